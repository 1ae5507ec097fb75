//! The requests that `tablero api` answers, and their replies. `docs/api.md` describes each field.
//!
//! ```
//! use tablero::Lang;
//!
//! let reply = tablero::api::answer_line(r#"{"op": "perft", "game": "english", "depth": 3}"#, Lang::En);
//! assert_eq!(reply["nodes"], 302);
//! ```

mod board;
mod ops;
mod parts;
mod practice;
mod rating;
mod reason;
mod reply;
mod request;
mod review;
mod scene;
mod scoring;
mod sketch;
mod study;
mod tree;

pub use board::{Board, Log};
pub use ops::OPS;
pub use ops::read::read_each;
pub use parts::CubeInfo;
pub use practice::*;
pub use rating::{ErrorRate, MatchReviewed, Rating, Score};
pub use reason::{Reason, Shape, ShapeKind, Tone};
pub use reply::*;
pub use request::{Progress, Request};
pub(crate) use review::describe_move;
pub use review::{GameReviewed, MoveReviewed, SideReviewed, Summary, WhyNot};
use serde_json::{Value, json};
pub use sketch::Sketch;
pub use study::GameImported;
pub use tree::{Effort, TreeNode, TreeReply};

use self::ops::Context;
use self::parts::Cause;
pub use crate::files::{Study, StudyMove};
use crate::{Analyser, Budget, Error, Lang, Result};

/// Answers one request after another with one [`Analyser`], so that advice which is limited only by time
/// builds on earlier searches. Any other request gets the same reply as it would alone.
#[derive(Default)]
pub struct Service {
    analyser: Analyser,
}

impl Service {
    /// As [`answer`].
    pub fn answer(&mut self, request: &Request, lang: Lang) -> Result<Reply> {
        let is_plain = request.theme.is_none() && request.rating.is_none();
        Ok(match self.answer_in_full(request, lang)? {
            // Programs match on this variant, to which no field can be added.
            Reply::RatedPuzzle(PuzzleReply { position, best, .. }) if is_plain => {
                Reply::Puzzle { position, best }
            }
            reply => reply,
        })
    }

    /// As [`answer`], with the reply as JSON.
    pub fn answer_json(&mut self, request: &Request, lang: Lang) -> Result<Value> {
        self.answer_in_full(request, lang).map(|reply| reply.to_json())
    }

    fn answer_in_full(&mut self, request: &Request, lang: Lang) -> Result<Reply> {
        let context = Context {
            lang: request.lang.as_deref().map_or(Ok(lang), str::parse)?,
            analyser: &mut self.analyser,
            stopwatch: Budget::default().start(),
        };
        (ops::find(&request.op)?.answer)(request, context)
    }

    /// As [`answer_line`].
    pub fn answer_line(&mut self, line: &str, lang: Lang) -> Value {
        let json = Request::read_json(line);
        let field = |name: &str| json.as_ref().ok().and_then(|json| json.get(name)).cloned();
        let id = field("id");
        let lang = field("lang").and_then(|code| code.as_str()?.parse().ok()).unwrap_or(lang);
        let reply =
            json.and_then(Request::from_json).and_then(|request| self.answer_json(&request, lang));
        let mut reply = reply.unwrap_or_else(|error| failure(&error, lang));
        if let Some(id) = id {
            reply["id"] = id;
        }
        reply
    }
}

/// Answers a request. `lang` serves one that names no language.
pub fn answer(request: &Request, lang: Lang) -> Result<Reply> {
    Service::default().answer(request, lang)
}

/// Answers one request in JSON. A failure is a reply too. `lang` serves requests that name none.
pub fn answer_line(line: &str, lang: Lang) -> Value {
    Service::default().answer_line(line, lang)
}

/// Whether the operation `op` may take long. The others only apply the rules.
pub fn searches(op: &str) -> bool {
    ops::find(op).is_ok_and(|operation| operation.searches)
}

/// The reply that reports `error`.
pub fn failure(error: &Error, lang: Lang) -> Value {
    json!({ "error": Cause::new(error, lang) })
}
