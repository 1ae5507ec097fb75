//! Files of results: a line for the plan, then a line for each game, written as it ends.

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tablero::host::bail;
use tablero::{Ending, Record, Result, Seat};
use tablero_store::{Stamp, cannot_write, damaged};

use crate::{Forfeit, Incident};

pub(crate) const STAMP: Stamp = Stamp { format: "tablero-results", version: 1 };

#[derive(Serialize, Deserialize)]
struct Header<P> {
    format: String,
    version: u32,
    plan: P,
}

/// How one seat went about a game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Conduct {
    /// The moves that it was asked for.
    pub(crate) moves: u64,
    pub(crate) slowest_ms: f64,
    /// The last of what it wrote there during the game.
    #[serde(skip)]
    pub(crate) stderr: String,
}

/// A finished game, which serialises as a line of a results file. Lists are by seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    pub(crate) index: u64,
    /// Places in the plan's list of players.
    pub(crate) players: Vec<usize>,
    pub(crate) scores: Vec<f64>,
    pub(crate) margins: Vec<f64>,
    /// The game's wall time, and the part of it that each seat spent choosing.
    pub(crate) ms: f64,
    pub(crate) thinking_ms: Vec<f64>,
    /// The moves on which each seat overran the time for a move; empty if none did.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) overruns: Vec<u64>,
    /// The events before the players took over, where an opening was played for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) opening: Option<NonZeroUsize>,
    /// The players' own reasons, by the number of events before each move.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) reasons: BTreeMap<usize, String>,
    /// The circumstances, if the game was forfeited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) incident: Option<Incident>,
    #[serde(skip)]
    pub(crate) conduct: Vec<Conduct>,
    pub(crate) record: Record,
}

impl Played {
    /// The side that the first player of its pairing had. The first seats are one of each side, so
    /// this is also a seat of that player's.
    pub(crate) fn first_players_side(&self, sides: usize) -> usize {
        (self.index % sides as u64) as usize
    }

    /// That player's share of the game: against each other side, 1 for finishing ahead and a half for level.
    pub(crate) fn first_players_score(&self, sides: usize) -> f64 {
        let own = self.first_players_side(sides);
        // A player with several seats does not win at one of them by forfeiting at another.
        if let Some(Ending::Forfeit { seat, .. }) = self.record.ending {
            return f64::from(self.players.get(seat) != self.players.get(own));
        }
        let against = |other: usize| match self.scores[own] - self.scores[other] {
            0.0 => 0.5,
            lead => f64::from(lead > 0.0),
        };
        (0..sides).filter(|&other| other != own).map(against).sum::<f64>() / (sides - 1) as f64
    }

    /// The seat that forfeited, if one did, and how. `name` gives a seat's player.
    pub(crate) fn forfeit<'a>(
        &self,
        name: impl FnOnce(Seat) -> Option<&'a String>,
    ) -> Option<(Seat, Forfeit)> {
        let ending @ Ending::Forfeit { seat, .. } = self.record.ending.as_ref()? else {
            return None;
        };
        Some((*seat, Forfeit::of(name(*seat)?, ending, self.incident.clone().unwrap_or_default())?))
    }
}

pub(crate) struct Results {
    path: PathBuf,
    file: File,
}

impl Results {
    /// Opens or creates the file of `plan`, and shows `found` the lines already in it, for it to say
    /// whether each makes sense.
    pub(crate) fn open<P: Serialize + DeserializeOwned + PartialEq, L: DeserializeOwned>(
        path: &Path,
        stamp: Stamp,
        plan: &P,
        mut found: impl FnMut(L) -> bool,
    ) -> Result<Self> {
        let name = || path.display().to_string();
        let failed = |cause| cannot_write(path, cause);
        let file =
            File::options().read(true).append(true).create(true).open(path).map_err(failed)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!(Failure, "error-in-use", path = name());
        }
        let header = Header { format: stamp.format.to_owned(), version: stamp.version, plan };
        let mut reader = BufReader::new(&file);
        let mut bytes = Vec::new();
        let mut kept = 0;
        let mut number = 0;
        let mut started = false;
        let mut unterminated = false;
        while reader.read_until(b'\n', &mut bytes).map_err(failed)? > 0 {
            let line = String::from_utf8_lossy(&bytes).replace('\u{feff}', "");
            let complete = bytes.ends_with(b"\n");
            number += 1;
            // A kill can cut the last line short. It is dropped, and its game played again.
            let ours = started || json_line(&header).starts_with(&line);
            if !complete && ours && serde_json::from_str::<serde::de::IgnoredAny>(&line).is_err() {
                break;
            }
            if line.trim().is_empty() {
            } else if started {
                if !serde_json::from_str(&line).is_ok_and(&mut found) {
                    bail!(BadRequest, "error-results-line", path = name(), line = number);
                }
            } else {
                stamp.check(path, &line)?;
                if serde_json::from_str::<Header<P>>(&line)
                    .map_err(|cause| damaged(path, cause))?
                    .plan
                    != *plan
                {
                    bail!(BadRequest, "error-other-plan", path = name());
                }
                started = true;
            }
            kept += bytes.len() as u64;
            unterminated = !complete;
            bytes.clear();
        }
        file.set_len(kept).map_err(failed)?;
        let mut results = Self { path: path.to_owned(), file };
        if unterminated {
            results.write("\n")?;
        }
        if !started {
            results.write(&json_line(&header))?;
        }
        Ok(results)
    }

    pub(crate) fn append(&mut self, line: &impl Serialize) -> Result<()> {
        self.write(&json_line(line))
    }

    fn write(&mut self, text: &str) -> Result<()> {
        self.file.write_all(text.as_bytes()).map_err(|cause| cannot_write(&self.path, cause))
    }
}

pub(crate) fn append_pdn(path: &Path, text: &str) -> Result<()> {
    let file = File::options().append(true).create(true).open(path);
    file.and_then(|mut file| file.write_all(text.as_bytes()))
        .map_err(|cause| cannot_write(path, cause))
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results are plain data") + "\n"
}
