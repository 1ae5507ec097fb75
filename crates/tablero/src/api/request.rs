//! A request, and the checks that all requests share.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablero_core::text::unknown;
use tablero_core::{Aids, Budget, Cancel, Code, Result, bail, error, msg};

use super::{Shape, Sketch, Study};
use crate::heuristic::Heuristic;
use crate::limits::{MAX_DEPTH, MAX_LINE_BYTES, MAX_THREADS, MAX_TIME_MS, at_most};

/// One request. Each operation reads the fields that concern it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The operation. Over HTTP, the path gives it.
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
    /// A move to compare with the advice.
    pub why_not: Option<String>,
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
    /// Whether `advise` and `solve` may use an opening book.
    pub book: Option<bool>,
    /// `minimax` or `alphabeta`.
    pub algorithm: Option<String>,
    /// A tree as nested lists of numbers, in place of a game.
    pub leaves: Option<Value>,
    /// The contents of a file of games, or of a player's progress.
    pub text: Option<String>,
    /// A file's `pdn`, `record`, `mat`, `sgf`, `psq` or `list`, if it is not to be guessed; for `write`, `mat` or `sgf`; for `study`, `pdn`, `sgf` or `study`; a tree's `dot` or `svg`.
    pub format: Option<String>,
    /// Whether each game that is read is also wanted as PDN.
    pub pdn: Option<bool>,
    /// Whether a review is also wanted as a page.
    pub html: Option<bool>,
    /// The seat that a `board` is shown to; by default, the one to move where cards are hidden.
    pub seat: Option<usize>,
    /// What `board` does when chance is due: `draw` by the seed, or deal the cards `unseen` by `seat`.
    pub chance: Option<String>,
    /// For `board`: pieces set up by hand, in place of those of the position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sketch: Option<Sketch>,
    /// For `board`: cells that were touched and make no move, to be told why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub touched: Option<Vec<String>>,
    /// For `diagram`: a reason's shapes, to draw on the mover's scene in place of the last move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shapes: Option<Vec<Shape>>,
    /// For `advise`: how many of the best candidates are to have a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<usize>,
    /// For `puzzle`: the idea that it is to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// For `puzzle`: about how hard it is to be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<u32>,
    /// For `study`: a game with its variations and comments.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub study: Option<Study>,
    /// Lets the caller watch the search, and end it early.
    #[serde(skip)]
    pub cancel: Cancel,
    /// Lets the caller watch a review.
    #[serde(skip)]
    pub progress: Progress,
    /// Values the leaves of `minimax` and `alphabeta`, in `advise` and `tree`.
    #[serde(skip)]
    pub(crate) heuristic: Option<Heuristic>,
}

/// How far a review has got. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Counts>);

#[derive(Debug, Default)]
struct Counts {
    done: AtomicU64,
    total: AtomicU64,
}

impl Progress {
    pub(super) fn add(&self, done: u64, total: u64) {
        self.0.done.fetch_add(done, Relaxed);
        self.0.total.store(total, Relaxed);
    }

    /// The events that are done, and their total.
    pub fn get(&self) -> (u64, u64) {
        (self.0.done.load(Relaxed), self.0.total.load(Relaxed))
    }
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

    /// Reads a request, and names any field that is unknown or of the wrong type.
    pub fn from_json(json: Value) -> Result<Self> {
        let Value::Object(fields) = &json else { bail!(BadRequest, "error-json", column = 1) };
        // These are not written when empty, so that requests can go to a server that lacks them.
        let blank = Self {
            sketch: Some(Sketch::default()),
            touched: Some(Vec::new()),
            shapes: Some(Vec::new()),
            lines: Some(0),
            theme: Some(String::new()),
            rating: Some(0),
            study: Some(Study::default()),
            ..Self::default()
        };
        let blank = serde_json::to_value(blank).unwrap_or_default();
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
            field if ["pdn", "book", "html"].contains(&field.as_str()) => {
                error!(BadRequest, "error-field-switch", field = field)
            }
            field if ["sketch", "shapes", "study"].iter().any(|name| field.starts_with(name)) => {
                error!(BadRequest, "error-body", cause = cause.to_string())
            }
            field if field.starts_with("touched") => {
                error!(BadRequest, "error-field-list", field = "touched")
            }
            field if field.starts_with("moves") => {
                error!(BadRequest, "error-field-list", field = "moves")
            }
            field
                if ["time_ms", "depth", "nodes", "threads", "seed", "seat", "lines", "rating"]
                    .contains(&field.as_str()) =>
            {
                error!(BadRequest, "error-field-number", field = field)
            }
            field => error!(BadRequest, "error-field-text", field = field),
        })
    }

    /// Its time and its switch alone, for an operation that passes over the other limits.
    pub(super) fn time_limit(&self) -> Budget {
        let time = self.time_ms.map(Duration::from_millis);
        Budget { time, cancel: self.cancel.clone(), ..Budget::default() }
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
            aids: Aids { book: self.book.unwrap_or(true), ..Aids::default() },
            cancel: self.cancel.clone(),
            ..Budget::default()
        })
    }
}
