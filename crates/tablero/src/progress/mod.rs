//! A player's progress. A profile is only a list of what was done, and ratings and schedules are worked
//! out from it, so two profiles merge without loss. `docs/formats.md` describes the file.

mod levels;
mod ratings;
mod schedule;

use std::path::Path;

pub(crate) use levels::level_rating;
pub(crate) use ratings::Skill;
pub(crate) use schedule::Scheduled;
use serde::{Deserialize, Serialize};
use tablero_core::{Result, error};
use tablero_store::{Stamp, parse_json};

const STAMP: Stamp = Stamp { format: "tablero-progress", version: 1 };

/// All that one player has done.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Profile {
    format: String,
    version: u32,
    entries: Vec<Entry>,
}

/// One thing that was done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// When, in milliseconds since 1970.
    pub time: u64,
    /// The game, with its options.
    pub game: String,
    /// What.
    pub did: Activity,
}

/// What an [`Entry`] tells of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant's line says what its fields are")]
pub enum Activity {
    /// A whole game, known by `id`, against a `level`, with a `score` of 1, a half or 0.
    Game { id: String, level: u8, score: f64 },
    /// The review of the game `id`: the player's `accuracy`, and the theme `missed` by each mistake.
    Review { id: String, accuracy: Option<f64>, missed: Vec<String> },
    /// A mistake to practise: where it was made, and what was `played`.
    Mistake { position: String, played: Option<String> },
    /// A try at such a mistake.
    Attempt { position: String, solved: bool },
    /// Such a mistake is no longer wanted.
    Removal { position: String },
    /// A try at a rated puzzle, whose position has this `key`.
    Puzzle { key: u32, rating: u32, solved: bool },
}

impl Default for Profile {
    fn default() -> Self {
        Self { format: STAMP.format.to_owned(), version: STAMP.version, entries: Vec::new() }
    }
}

impl Profile {
    /// Reads the `text` of a profile that came from `path`.
    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        STAMP.check(path, text)?;
        let profile: Self = parse_json(path, text)?;
        let is_sound = |entry: &Entry| match entry.did {
            Activity::Game { level, score, .. } => {
                (1..=levels::TOP).contains(&level) && (0.0..=1.0).contains(&score)
            }
            _ => true,
        };
        match profile.entries.iter().position(|entry| !is_sound(entry)) {
            Some(at) => Err(error!(BadRequest, "error-progress-entry", number = at + 1)),
            None => Ok(profile),
        }
    }

    /// The profile as a file.
    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a profile is plain data") + "\n"
    }

    /// What was done, in the order that it was added.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Adds an entry, unless it is there already.
    pub fn add(&mut self, entry: Entry) {
        if !self.entries.contains(&entry) {
            self.entries.push(entry);
        }
    }

    fn in_order(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.entries.iter().collect();
        entries.sort_by_cached_key(|entry| entry.time);
        entries
    }
}
