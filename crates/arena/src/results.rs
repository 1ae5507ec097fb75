//! The results file: a line for the plan, then a line for each game, written as it ends.

use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tablero::host::bail;
use tablero::{Record, Result};
use tablero_store::{Stamp, cannot_write, damaged};

use crate::Plan;

const STAMP: Stamp = Stamp { format: "tablero-results", version: 1 };

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    plan: Plan,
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
    pub(crate) record: Record,
}

pub(crate) struct Results {
    path: PathBuf,
    file: File,
}

impl Results {
    /// Opens or creates the file of `plan`, and shows `found` the games already in it.
    pub(crate) fn open(
        path: &Path,
        plan: &Plan,
        mut found: impl FnMut(&Played) -> bool,
    ) -> Result<Self> {
        let name = || path.display().to_string();
        let failed = |cause| cannot_write(path, cause);
        let file =
            File::options().read(true).append(true).create(true).open(path).map_err(failed)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!(Failure, "error-in-use", path = name());
        }
        let header =
            Header { format: STAMP.format.to_owned(), version: STAMP.version, plan: plan.clone() };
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
                let played = serde_json::from_str(&line).ok().filter(&mut found);
                played.ok_or_else(|| {
                    tablero::host::error!(
                        BadRequest,
                        "error-results-line",
                        path = name(),
                        line = number
                    )
                })?;
            } else {
                STAMP.check(path, &line)?;
                if serde_json::from_str::<Header>(&line).map_err(|cause| damaged(path, cause))?.plan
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

    pub(crate) fn append(&mut self, played: &Played) -> Result<()> {
        self.write(&json_line(played))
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
