//! `practice`: a game's puzzles, its course, or a person's own mistakes.

mod mistakes;
mod pose;

use std::collections::HashSet;

use tablero::api::{self, PuzzleReply, Reply, Request};
use tablero::host::{Activity, Entry, mix, msg};
use tablero::limits::REVIEW_TIME;
use tablero::{Budget, Result, Table};

use self::pose::{Exercise, Outcome, pose};
use super::{Console, coach};
use crate::args::Practice;
use crate::output::interrupt;
use crate::progress;

/// In a small game the same position can come up again, so more are drawn than are wanted.
const DRAWS_A_PUZZLE: u64 = 4;

/// One run of `practice`.
struct Sitting<'a> {
    console: &'a mut Console,
    /// For judging an answer.
    budget: Budget,
    tried: usize,
    solved: usize,
}

pub fn practice(args: &Practice, console: &mut Console) -> Result<()> {
    let seed = args.thinking.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let asked =
        Budget { seed, cancel: interrupt().clone(), ..args.thinking.request("advise").budget()? };
    let budget = coach::full_strength(&Budget { time: asked.time.or(Some(REVIEW_TIME)), ..asked });
    let mut sitting = Sitting { console, budget, tried: 0, solved: 0 };
    match &args.game {
        Some(game) if args.course => sitting.course(game)?,
        Some(game) => sitting.puzzles(Table::new(game, None, 0)?.game(), args)?,
        None => sitting.mistakes(args)?,
    }
    let Sitting { console, tried, solved, .. } = sitting;
    console.say(&msg!("practice-score", solved = solved, count = tried));
    if console.out.json {
        console.out.print(&serde_json::json!({ "solved": solved, "puzzles": tried }).to_string());
    }
    Ok(())
}

impl Sitting<'_> {
    fn set(&mut self, exercise: &Exercise) -> Result<Outcome> {
        let game = exercise.game.as_str();
        self.console.stress(&msg!("practice-title", number = self.tried + 1, game = game));
        let outcome = pose(exercise, &self.budget, self.console)?;
        if let Outcome::Tried { solved } = outcome {
            self.tried += 1;
            self.solved += usize::from(solved);
        }
        Ok(outcome)
    }

    /// Sets a rated puzzle and notes the result. Returns whether the person is still there.
    fn set_rated(&mut self, game: &str, puzzle: PuzzleReply) -> Result<bool> {
        let PuzzleReply { position, solution, task, key, rating, .. } = puzzle;
        let game = game.to_owned();
        let exercise =
            Exercise { game, position, solution, task: Some(task), ..Exercise::default() };
        let Outcome::Tried { solved } = self.set(&exercise)? else { return Ok(false) };
        self.console.say(&msg!("practice-theme", theme = puzzle.title, rating = rating));
        note(&exercise.game, Activity::Puzzle { key, rating, solved })?;
        Ok(true)
    }

    fn puzzles(&mut self, game: &str, args: &Practice) -> Result<()> {
        let mut seen = HashSet::new();
        for draw in 0..args.count.saturating_mul(DRAWS_A_PUZZLE) {
            let skills = progress::load()?.report(self.console.out.lang).games;
            let own = skills.iter().find(|skill| game.split(':').next() == Some(&skill.game));
            let mut request = Request::new("puzzle");
            request.game = Some(game.to_owned());
            request.theme.clone_from(&args.theme);
            // A newcomer starts with the easiest.
            request.rating =
                args.rating.or(Some(own.map_or(0, |own| own.puzzles.rating.max(0) as u32)));
            request.seed = Some(mix(self.budget.seed, draw));
            request.cancel = interrupt().clone();
            if let Reply::RatedPuzzle(puzzle) = api::answer(&request, self.console.out.lang)?
                && seen.insert(puzzle.key)
                && (!self.set_rated(game, puzzle)? || self.tried as u64 == args.count)
            {
                break;
            }
        }
        Ok(())
    }

    fn course(&mut self, game: &str) -> Result<()> {
        let mut request = Request::new("course");
        request.game = Some(game.to_owned());
        let Reply::Course(course) = api::answer(&request, self.console.out.lang)? else {
            unreachable!("the reply to `course`")
        };
        for lesson in course.lessons {
            self.console.stress(&msg!("verbatim", text = lesson.title));
            self.console.print(&lesson.text);
            for puzzle in lesson.puzzles {
                if !self.set_rated(course.game, puzzle)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn mistakes(&mut self, args: &Practice) -> Result<()> {
        let exercises = match &args.from {
            Some(path) => mistakes::in_file(path, args, &self.budget)?,
            None => mistakes::due(args, &self.budget, self.console)?,
        };
        for exercise in exercises.into_iter().take(args.count as usize) {
            let position = exercise.position.clone();
            let did = match self.set(&exercise)? {
                Outcome::Tried { solved } => Activity::Attempt { position, solved },
                Outcome::Removed => Activity::Removal { position },
                Outcome::Left => break,
            };
            if exercise.is_scheduled {
                note(&exercise.game, did)?;
            }
        }
        Ok(())
    }
}

fn note(game: &str, did: Activity) -> Result<()> {
    progress::add([Entry { time: progress::now(), game: game.to_owned(), did }])
}
