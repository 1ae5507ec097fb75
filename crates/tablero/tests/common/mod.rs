//! Asking the API from tests.
#![allow(dead_code)]

use serde_json::{Value, json};
use tablero::Lang;

pub fn ask(request: Value) -> Value {
    tablero::api::answer_line(&request.to_string(), Lang::En)
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).to_owned()
}

/// One field of each item of a list, sorted.
pub fn column(list: &Value, field: &str) -> Vec<String> {
    let items = list.as_array().unwrap_or_else(|| panic!("{list} is no list"));
    let mut column: Vec<String> =
        items.iter().map(|item| text(if field.is_empty() { item } else { &item[field] })).collect();
    column.sort();
    column
}

pub fn moves(game: &str, position: &str) -> Value {
    let reply = ask(json!({"op": "moves", "game": game, "position": position}));
    assert!(reply["error"].is_null(), "{game} {position}: {reply}");
    reply
}

/// The legal moves, sorted and joined by ", ".
pub fn legal(game: &str, position: &str) -> String {
    column(&moves(game, position)["moves"], "move").join(", ")
}

/// The reply to `moves` after playing a list.
pub fn after(game: &str, position: &str, played: &[&str]) -> Value {
    ask(json!({"op": "moves", "game": game, "position": position, "moves": played}))
}

#[track_caller]
pub fn assert_refused(reply: &Value, code: &str, words: &str) {
    assert_eq!(reply["error"]["code"], code, "{reply}");
    assert!(text(&reply["error"]["message"]).contains(words), "{reply}");
}

/// The advice for a position, with more fields of the request.
pub fn advise(game: &str, position: &str, mut request: Value) -> Value {
    (request["op"], request["game"], request["position"]) =
        (json!("advise"), json!(game), json!(position));
    let reply = ask(request);
    assert!(reply["error"].is_null(), "{game} {position}: {reply}");
    reply
}

pub fn codes(advice: &Value) -> Vec<String> {
    column(&advice["reasons"], "code")
}
