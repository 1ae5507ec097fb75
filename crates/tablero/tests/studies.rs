//! Games with variations and comments, through `import` and `study`.

mod common;

use common::{ask, assert_refused, text};
use serde_json::{Value, json};

const NESTED: &str = r#"[Event "Club night"]
[White "Ñ"]
[Black "Ω"]
[Result "*"]
[GameType "21"]

{Before it all.} 1. 11-15! {The usual start.} 23-19 ({Quieter is} 1... 22-18 2. 15x22 25x18
(2... 26x17?! {away from the centre} 3. 8-11 (3. 9-14 $14)) 3. 8-11) (1... 24-20) 2. 8-11 *
"#;

fn import(file: &str) -> Value {
    let reply = ask(json!({"op": "import", "text": file}));
    assert!(reply["games"][0]["error"].is_null() && reply["error"].is_null(), "{reply}");
    reply["games"].clone()
}

fn write(study: &Value, format: &str) -> String {
    let reply = ask(json!({"op": "study", "study": study, "format": format}));
    assert!(reply["error"].is_null(), "{reply}");
    text(&reply["text"])
}

#[test]
fn pdn_with_nested_variations_and_comments_comes_back_the_same() {
    let study = &import(NESTED)[0]["study"];
    assert_eq!(study["comment"], "Before it all.");
    assert_eq!(
        study["moves"],
        json!([
            {"move": "11-15", "mark": "!", "comment": "The usual start."},
            {"move": "23-19"},
            {"move": "8-11"},
            {"move": "22-18", "after": 1, "preface": "Quieter is"},
            {"move": "15x22"},
            {"move": "25x18"},
            {"move": "8-11"},
            {"move": "26x17", "after": 5, "mark": "?!", "comment": "away from the centre"},
            {"move": "8-11"},
            {"move": "9-14", "after": 8, "mark": "$14"},
            {"move": "24-20", "after": 1},
        ])
    );
    for format in ["pdn", "study"] {
        assert_eq!(&import(&write(study, format))[0]["study"], study, "{format}");
    }
}

#[test]
fn sgf_keeps_other_plays_other_dice_and_the_cube() {
    let moves = json!([
        {"move": "WD31"},
        {"move": "8/5 6/5", "mark": "!", "comment": "The best point [of all] \\ here."},
        {"move": "roll"},
        {"move": "D65"},
        {"move": "24/18 18/13"},
        {"move": "D21", "after": 3},
        {"move": "double", "after": 2, "mark": "??"},
        {"move": "take"},
        {"move": "24/23 24/21", "after": 1},
    ]);
    let study = json!({"game": "backgammon", "moves": moves});
    assert_eq!(import(&write(&study, "sgf"))[0]["study"]["moves"], moves);
}

#[test]
fn a_comment_cannot_break_out_of_a_written_file() {
    let moves = json!([{"move": "11-15", "comment": "a } 23-19 { b"}]);
    let study = json!({"game": "english", "tags": [["Event", "\"] 1. 9-13"]], "moves": moves});
    let read = import(&write(&study, "pdn"));
    assert_eq!(read.as_array().unwrap().len(), 1);
    assert_eq!(read[0]["study"]["moves"].as_array().unwrap().len(), 1);
}

#[test]
fn a_variation_that_the_rules_refuse_is_kept_as_a_comment() {
    let read = import("[GameType \"21\"]\n1. 11-15 (1. 9-13 1-2 2. 5-9) 23-19 *");
    assert!(text(&read[0]["study"]["moves"][2]["comment"]).contains("1-2"), "{read}");
}

#[test]
fn version_1_of_a_study_opens_whole() {
    let file = include_str!("fixtures/study-1.json");
    assert_eq!(import(file)[0]["study"], serde_json::from_str::<Value>(file).unwrap()["study"]);
}

#[test]
fn a_position_has_one_key_however_it_was_reached() {
    let keys = |moves: &str| import(&format!("[GameType \"21\"]\n{moves} *"))[0]["keys"].clone();
    let one = keys("1. 9-13 24-20 2. 10-14 22-18");
    let other = keys("1. 10-14 24-20 2. 9-13 22-18");
    let board = ask(json!({"op": "board", "game": "english", "moves": ["9-13", "24-20", "10-14"]}));
    assert_ne!(one[1], other[1]);
    assert_eq!([&one[3], &other[3]], [&board["key"]; 2]);
    // Browsers have stored these.
    assert_eq!(one[0], 1_964_877_073);
}

#[test]
fn the_score_is_the_first_seats_whoever_that_is() {
    let score = |kind: u8, moves: &str, result: &str| {
        import(&format!("[GameType \"{kind}\"]\n[Result \"{result}\"]\n{moves} {result}"))[0]["score"]
            .clone()
    };
    assert_eq!(score(20, "1. 32-28", "0-2"), 0.0);
    assert_eq!(score(20, "1. 32-28", "1-1"), 0.5);
    assert_eq!(score(21, "1. 11-15", "*"), Value::Null);
}

#[test]
fn a_record_of_a_match_comes_game_by_game() {
    let events = ["WD31", "8/5 6/5", "double", "drop", "BD21", "13/11 6/5"];
    let record = json!({
        "format": "tablero-record", "version": 1, "game": "backgammon:match=3", "events": events
    });
    let games = import(&record.to_string());
    assert_eq!([&games[0]["score"], &games[1]["score"]], [&json!(0.0), &Value::Null]);
}

#[test]
fn a_wrong_move_in_a_study_is_named() {
    let study = json!({"game": "tictactoe", "moves": [{"move": "a1"}, {"move": "a1"}]});
    assert_refused(&ask(json!({"op": "study", "study": study})), "illegal_move", "Move 2");
}

#[test]
fn the_best_moves_each_have_a_line_that_can_be_played() {
    let advice = ask(json!({"op": "advise", "game": "english", "lines": 3, "nodes": 20_000}));
    for candidate in &advice["candidates"].as_array().unwrap()[..3] {
        assert_eq!(candidate["line"][0], candidate["move"]);
        assert!(candidate["line"].as_array().unwrap().len() > 2, "{candidate}");
        let played = ask(json!({"op": "moves", "game": "english", "moves": candidate["line"]}));
        assert!(played["error"].is_null(), "{played}");
    }
    assert!(advice["candidates"][3]["line"].is_null());
}

#[test]
fn a_draft_says_whether_more_pieces_could_mend_it() {
    let flaw = |game: &str, places: Value| {
        let sketch = json!({"places": places, "draft": true});
        ask(json!({"op": "board", "game": game, "sketch": sketch}))["flaw"]["impossible"].clone()
    };
    assert_eq!(flaw("english", json!({"1": ["w"]})), true);
    assert_eq!(flaw("english", json!({"22": ["w"], "9": ["b"]})), Value::Null);
    assert_eq!(flaw("portes", json!({"6": ["w", "b"]})), true);
    assert_eq!(flaw("portes", json!({"6": vec!["w"; 16]})), true);
    assert_eq!(flaw("morris", json!({"a1": ["b"], "hand": vec!["b"; 9]})), true);
    assert_eq!(flaw("morris", json!({"a1": ["b"], "hand": vec!["b"; 8]})), false);
    assert_eq!(flaw("connect4", json!({"a1": ["X"], "b2": ["X"]})), true);
    assert_eq!(flaw("tictactoe", json!({"a1": ["X"], "a2": ["X"]})), false);
}
