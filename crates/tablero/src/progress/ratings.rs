//! How well a player plays each game, by Glicko-2, and what they miss.

use std::collections::HashSet;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::levels::{even_level, level_rating};
use super::{Activity, Entry, Profile};
use crate::catalogue::name_of;

/// A newcomer is taken to be as good as this level, until results say otherwise.
const FIRST_LEVEL: f64 = 2.0;
/// How uncertain the rating of a level or a puzzle is.
const ANCHOR_DEVIATION: f64 = 60.0;
/// A rating grows less certain with each such time away, up to a year of them.
const IDLE_PERIOD_MS: u64 = 7 * 24 * 60 * 60 * 1000;
const MOST_IDLE_PERIODS: u64 = 52;

/// One player in one game, whatever its options.
pub(crate) struct Skill<'a> {
    pub(crate) game: &'a str,
    pub(crate) against_levels: Results,
    pub(crate) in_puzzles: Results,
    /// Of each reviewed game, with its time.
    pub(crate) accuracies: Vec<(u64, f64)>,
    /// Each theme that was missed, and how often.
    pub(crate) missed: Vec<(&'a str, usize)>,
}

/// A rating, and what it comes from.
pub(crate) struct Results {
    pub(crate) rating: Glicko2Rating,
    pub(crate) count: usize,
    pub(crate) score: f64,
    latest: Option<u64>,
}

impl Results {
    fn new(game: &str) -> Self {
        let rating =
            Glicko2Rating { rating: level_rating(game, FIRST_LEVEL), ..Glicko2Rating::new() };
        Self { rating, count: 0, score: 0.0, latest: None }
    }

    fn add(&mut self, time: u64, opponent: f64, score: f64) {
        let idle = self.latest.replace(time).map_or(0, |latest| (time - latest) / IDLE_PERIOD_MS);
        for _ in 0..idle.min(MOST_IDLE_PERIODS) {
            self.rating = decay_deviation(&self.rating);
        }
        let anchor =
            Glicko2Rating { rating: opponent, deviation: ANCHOR_DEVIATION, ..Glicko2Rating::new() };
        let outcome = match score {
            ..0.5 => Outcomes::LOSS,
            0.5 => Outcomes::DRAW,
            _ => Outcomes::WIN,
        };
        self.rating = glicko2(&self.rating, &anchor, &outcome, &Glicko2Config::new()).0;
        self.count += 1;
        self.score += score;
    }
}

impl<'a> Skill<'a> {
    fn new(game: &'a str) -> Self {
        Self {
            game,
            against_levels: Results::new(game),
            in_puzzles: Results::new(game),
            accuracies: Vec::new(),
            missed: Vec::new(),
        }
    }

    /// The level to play next: the one that would give an even game. Before any game, puzzles tell.
    pub(crate) fn next_level(&self) -> u8 {
        let has_played = self.against_levels.count > 0;
        let results = if has_played { &self.against_levels } else { &self.in_puzzles };
        even_level(self.game, results.rating.rating)
    }

    fn add(&mut self, entry: &'a Entry) {
        match &entry.did {
            Activity::Game { level, score, .. } => {
                let opponent = level_rating(self.game, f64::from(*level));
                self.against_levels.add(entry.time, opponent, *score);
            }
            Activity::Puzzle { rating, solved, .. } => {
                // No puzzle is rated so high, and a damaged entry must not wreck the rating.
                let rating = f64::from(*rating).min(level_rating(self.game, 11.0));
                self.in_puzzles.add(entry.time, rating, u8::from(*solved).into());
            }
            Activity::Review { accuracy, missed, .. } => {
                self.accuracies.extend(accuracy.map(|accuracy| (entry.time, accuracy)));
                missed.iter().for_each(|theme| self.miss(theme));
            }
            _ => {}
        }
    }

    fn miss(&mut self, theme: &'a str) {
        match self.missed.iter_mut().find(|(known, _)| *known == theme) {
            Some((_, count)) => *count += 1,
            None => self.missed.push((theme, 1)),
        }
    }
}

impl Profile {
    /// The player's skill in each game that they have tried, the latest first.
    pub(crate) fn skills(&self) -> Vec<Skill<'_>> {
        let mut skills: Vec<Skill> = Vec::new();
        // Two devices may each have noted the same game.
        let mut games = HashSet::new();
        let mut reviews = HashSet::new();
        for entry in self.in_order() {
            let counts = match &entry.did {
                Activity::Game { id, .. } => games.insert(id),
                Activity::Review { id, .. } => reviews.insert(id),
                other => matches!(other, Activity::Puzzle { .. }),
            };
            if counts {
                let game = name_of(&entry.game);
                let known = skills.iter().position(|skill| skill.game == game);
                let mut skill = known.map_or_else(|| Skill::new(game), |at| skills.remove(at));
                skill.add(entry);
                skills.insert(0, skill);
            }
        }
        skills
    }
}
