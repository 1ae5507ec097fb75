//! The requests that `tablero api` answers, and their replies. `docs/api.md` describes each field.
//!
//! ```
//! use tablero::Lang;
//!
//! let reply = tablero::api::answer_line(r#"{"op": "perft", "game": "english", "depth": 3}"#, Lang::En);
//! assert_eq!(reply["nodes"], 302);
//! ```

mod answer;
mod board;
mod read;
mod reply;
mod request;
mod review;
mod scene;
mod teach;
mod tree;

use serde_json::Value;

pub use answer::{OPS, answer};
pub use board::{Board, Log};
pub use read::read_each;
pub use reply::*;
pub use request::{Progress, Request};
pub use review::{GameReviewed, MoveReviewed, SideReviewed, Summary, WhyNot};
pub use tree::{Effort, TreeNode, TreeReply};

use crate::{Error, Lang};

/// Answers one request in JSON. A failure is a reply too. `lang` serves requests that name none.
pub fn answer_line(line: &str, lang: Lang) -> Value {
    let json = Request::read_json(line);
    let field = |name: &str| json.as_ref().ok().and_then(|json| json.get(name)).cloned();
    let (id, asked) = (field("id"), field("lang"));
    let lang = asked.and_then(|code| code.as_str()?.parse().ok()).unwrap_or(lang);
    let reply = json.and_then(Request::from_json).and_then(|request| answer(&request, lang));
    let mut reply = reply.map_or_else(|error| failure(&error, lang), |reply| reply.to_json());
    if let Some(id) = id {
        reply["id"] = id;
    }
    reply
}

/// The reply that reports `error`.
pub fn failure(error: &Error, lang: Lang) -> Value {
    serde_json::json!({ "error": { "code": error.code.name(), "message": lang.word(&error.message) } })
}
