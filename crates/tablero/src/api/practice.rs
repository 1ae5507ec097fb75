//! The replies to `puzzle`, `course` and `progress`.

use schemars::JsonSchema;
use serde::Serialize;
use tablero_core::{Result, greatest_first};

use crate::progress::{Profile, Scheduled, Skill};
use crate::puzzles::{Theme, course_for, theme_name, theme_task};
use crate::{Lang, Puzzle, State};

/// A position with one right answer.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct PuzzleReply {
    /// The position.
    pub position: String,
    /// The best move.
    pub best: String,
    /// Both sides' moves, from the best move to where the gain is plain.
    pub solution: Vec<String>,
    /// The code of its idea.
    pub theme: &'static str,
    /// What that idea is called.
    pub title: String,
    /// What the solver is to do.
    pub task: String,
    /// The rating of a player who solves it half the time.
    pub rating: u32,
    /// The position's key, as in a `board`.
    pub key: u32,
}

impl PuzzleReply {
    pub(super) fn new(puzzle: Puzzle, lang: Lang) -> Result<Self> {
        Ok(Self {
            key: State::new(&puzzle.game, Some(&puzzle.position))?.key(),
            position: puzzle.position,
            best: puzzle.best,
            solution: puzzle.solution,
            theme: puzzle.theme,
            title: lang.word(&theme_name(puzzle.theme)),
            task: lang.word(&theme_task(puzzle.theme)),
            rating: puzzle.rating.unwrap_or(0),
        })
    }
}

/// A game's basic ideas, in the order to learn them.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Course {
    /// The game that its puzzles are of: the one asked for, or another of its family.
    pub game: &'static str,
    /// One for each theme.
    pub lessons: Vec<Lesson>,
}

/// One idea, and the first puzzles that show it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Lesson {
    /// The idea's code.
    pub theme: &'static str,
    /// What it is called.
    pub title: String,
    /// What a beginner should know of it.
    pub text: String,
    /// How many puzzles the bank has of it.
    pub count: usize,
    /// The easiest few.
    pub puzzles: Vec<PuzzleReply>,
}

/// What a profile shows.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ProgressReply {
    /// Each game that has been tried, the latest first.
    pub games: Vec<GameProgress>,
    /// The mistakes that are being practised, the soonest due first.
    pub mistakes: Vec<MistakeDue>,
}

/// How a player is getting on in one game.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameProgress {
    /// Its name, without options.
    pub game: String,
    /// Against the levels.
    pub play: Rated,
    /// In its puzzles.
    pub puzzles: Rated,
    /// The level that would give an even game.
    pub next_level: u8,
    /// Of each reviewed game, the oldest first.
    pub accuracy: Vec<Accuracy>,
    /// The ideas that were missed, the commonest first.
    pub missed: Vec<Missed>,
}

/// A Glicko-2 rating.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Rated {
    /// The rating.
    pub rating: i32,
    /// Its deviation. The true rating is very likely within twice this.
    pub deviation: u32,
    /// The games or puzzles that it comes from.
    pub count: usize,
    /// The points scored in them.
    pub score: f64,
}

/// How accurately one game was played.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Accuracy {
    /// When, in milliseconds since 1970.
    pub time: u64,
    /// From 0 to 100.
    pub accuracy: f64,
}

/// An idea that mistakes have missed.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Missed {
    /// Its code.
    pub theme: &'static str,
    /// What it is called.
    pub title: String,
    /// How often.
    pub count: usize,
    /// The game whose bank has puzzles for this game's ideas.
    pub puzzles_in: Option<&'static str>,
}

/// A mistake, and when to try it again.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MistakeDue {
    /// The game, with its options.
    pub game: String,
    /// Where it was made.
    pub position: String,
    /// What was played.
    pub played: Option<String>,
    /// When, in milliseconds since 1970.
    pub due: u64,
}

impl Profile {
    /// The ratings and the schedule that follow from it.
    pub fn report(&self, lang: Lang) -> ProgressReply {
        let due = |Scheduled { game, position, played, due, .. }| MistakeDue {
            game: game.to_owned(),
            position: position.to_owned(),
            played: played.map(str::to_owned),
            due,
        };
        ProgressReply {
            games: self.skills().iter().map(|skill| GameProgress::new(skill, lang)).collect(),
            mistakes: self.schedule().into_iter().map(due).collect(),
        }
    }
}

impl GameProgress {
    fn new(skill: &Skill, lang: Lang) -> Self {
        let [play, puzzles] = [&skill.against_levels, &skill.in_puzzles].map(|results| Rated {
            rating: results.rating.rating.round() as i32,
            deviation: results.rating.deviation.round() as u32,
            count: results.count,
            score: results.score,
        });
        let missed = skill.missed.iter().filter_map(|&(code, count)| {
            let theme = Theme::named(skill.game, code).ok()?.code;
            let title = lang.word(&theme_name(theme));
            Some(Missed { theme, title, count, puzzles_in: course_for(skill.game) })
        });
        let mut missed: Vec<Missed> = missed.collect();
        greatest_first(&mut missed, |missed| missed.count as f64);
        let accuracy = skill.accuracies.iter().map(|&(time, accuracy)| Accuracy { time, accuracy });
        Self {
            game: skill.game.to_owned(),
            play,
            puzzles,
            next_level: skill.next_level(),
            accuracy: accuracy.collect(),
            missed,
        }
    }
}
