//! A request, and the checks that all requests share.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablero_core::text::unknown;
use tablero_core::{Budget, Code, Result, bail, error, msg};

use crate::limits::{MAX_DEPTH, MAX_LINE_BYTES, MAX_THREADS, MAX_TIME_MS, at_most};

/// One request. Each operation reads the fields that concern it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Request {
    /// `games`, `moves`, `advise`, `solve`, `perft`, `tree` or `read`.
    pub op: String,
    /// Anything; it is copied to the reply.
    pub id: Option<Value>,
    /// `en`, `es` or `el`.
    pub lang: Option<String>,
    /// The game, with any options.
    pub game: Option<String>,
    /// Where to start, if not at the game's own start.
    pub position: Option<String>,
    /// Moves, rolls and dealt cards to play from there.
    pub moves: Option<Vec<String>>,
    /// Who advises.
    pub player: Option<String>,
    /// The time allowed.
    pub time_ms: Option<u64>,
    /// How deep to look.
    pub depth: Option<u32>,
    /// The positions that a search may look at.
    pub nodes: Option<u64>,
    /// Threads to search on.
    pub threads: Option<usize>,
    /// Seeds every random choice.
    pub seed: Option<u64>,
    /// Whether `solve` may use an opening book. No game has one.
    pub book: Option<bool>,
    /// `minimax` or `alphabeta`.
    pub algorithm: Option<String>,
    /// A tree as nested lists of numbers, in place of a game.
    pub leaves: Option<Value>,
    /// The contents of a file of games.
    pub text: Option<String>,
    /// `pdn` or `record`, if it is not to be guessed.
    pub format: Option<String>,
    /// Whether each game that is read is also wanted as PDN.
    pub pdn: Option<bool>,
}

impl Request {
    /// A request for `op` with no field set.
    pub fn new(op: &str) -> Self {
        Self { op: op.to_owned(), ..Self::default() }
    }

    pub(super) fn read_json(line: &str) -> Result<Value> {
        at_most("request", line.len(), MAX_LINE_BYTES)?;
        serde_json::from_str(line.trim_start_matches('\u{feff}'))
            .map_err(|cause| error!(BadRequest, "error-json", column = cause.column()))
    }

    pub(super) fn from_json(json: Value) -> Result<Self> {
        let Value::Object(fields) = &json else { bail!(BadRequest, "error-json", column = 1) };
        let blank = serde_json::to_value(Self::default()).unwrap_or_default();
        let known: Vec<&str> = blank
            .as_object()
            .into_iter()
            .flat_map(|blank| blank.keys())
            .map(String::as_str)
            .collect();
        if let Some(stray) = fields.keys().find(|name| !known.contains(&name.as_str())) {
            return Err(Code::BadRequest.because(unknown(msg!("kind-field"), stray, &known)));
        }
        serde_path_to_error::deserialize(json).map_err(|cause| match cause.path().to_string() {
            field if field == "pdn" || field == "book" => {
                error!(BadRequest, "error-field-switch", field = field)
            }
            field if field.starts_with("moves") => {
                error!(BadRequest, "error-field-list", field = "moves")
            }
            field if ["time_ms", "depth", "nodes", "threads", "seed"].contains(&field.as_str()) => {
                error!(BadRequest, "error-field-number", field = field)
            }
            field => error!(BadRequest, "error-field-text", field = field),
        })
    }

    /// Its limits, checked.
    pub fn budget(&self) -> Result<Budget> {
        if self.threads == Some(0) {
            bail!(BadRequest, "error-at-least-one", name = "threads");
        }
        Ok(Budget {
            time: self
                .time_ms
                .map(|ms| at_most("time_ms", ms, MAX_TIME_MS))
                .transpose()?
                .map(Duration::from_millis),
            depth: self.depth.map(|depth| at_most("depth", depth, MAX_DEPTH)).transpose()?,
            nodes: self.nodes,
            threads: at_most("threads", self.threads.unwrap_or(1), MAX_THREADS)?,
            seed: self.seed.unwrap_or(0),
            ..Budget::default()
        })
    }
}
