//! The requests' shapes and errors, and stored games.

mod common;

use common::{ask, assert_refused};
use serde_json::json;
use tablero::{Ending, Lang, Record, Table};

#[test]
fn bad_requests_name_the_cause_and_the_mend() {
    for (request, code, words) in [
        (json!([1]), "bad_request", "JSON object"),
        (json!({}), "bad_request", "'op'"),
        (json!({"op": "advice"}), "bad_request", "Did you mean 'advise'"),
        (json!({"op": "moves"}), "bad_request", "'game'"),
        (json!({"op": "moves", "game": "plakotto"}), "unknown_game", "Did you mean 'plakoto'"),
        (json!({"op": "moves", "game": "mnk:widht=4"}), "bad_request", "Did you mean 'width'"),
        (json!({"op": "moves", "game": "mnk:width=21"}), "bad_request", "1-20"),
        (json!({"op": "moves", "game": "checkers:size=7"}), "bad_request", "even"),
        (json!({"op": "moves", "game": "english", "moves": "11-15"}), "bad_request", "list"),
        (
            json!({"op": "moves", "game": "english", "moves": ["11-15", "11-15"]}),
            "illegal_move",
            "Move 2",
        ),
        (
            json!({"op": "advise", "game": "english", "time_m": 5}),
            "bad_request",
            "Did you mean 'time_ms'",
        ),
        (
            json!({"op": "advise", "game": "english", "depth": -1}),
            "bad_request",
            "'depth' must be a whole number",
        ),
        (json!({"op": "advise", "game": "english", "depth": 999}), "limit", "64"),
        (json!({"op": "advise", "game": "english", "threads": 100_000}), "limit", "256"),
        (
            json!({"op": "advise", "game": "english", "player": "level:11"}),
            "bad_request",
            "level:1 to level:10",
        ),
        (
            json!({"op": "advise", "game": "english", "player": "expert"}),
            "bad_request",
            "Escoba and tavli",
        ),
        (
            json!({"op": "advise", "game": "english", "player": "ugi:touch x"}),
            "bad_request",
            "outside engine",
        ),
        (
            json!({"op": "advise", "game": "portes", "position": "W:W6:B6", "why_not": "6/off"}),
            "bad_position",
            ":D31",
        ),
        (
            json!({"op": "advise", "game": "tictactoe", "position": "XXX/OO./..."}),
            "bad_position",
            "over",
        ),
        (
            json!({"op": "perft", "game": "english", "depth": 40, "time_ms": 1}),
            "limit",
            "Lower the depth",
        ),
        (json!({"op": "tree", "game": "english"}), "limit", "Give a depth"),
        (json!({"op": "tree", "leaves": [[1], []]}), "bad_request", "[]"),
        (json!({"op": "games", "lang": "fr"}), "bad_request", "en, es, el"),
        (
            json!({"op": "moves", "game": "escoba", "position": "hand=7o", "lang": "es"}),
            "bad_position",
            "la mano y la mesa",
        ),
        (
            json!({"op": "moves", "game": "escoba", "depth": "x", "lang": "el"}),
            "bad_request",
            "ακέραιος",
        ),
    ] {
        assert_refused(&ask(request), code, words);
    }
    assert_refused(
        &tablero::api::answer_line(&"[".repeat(100_000), Lang::En),
        "bad_request",
        "JSON",
    );
}

#[test]
fn names_forgive_case_spaces_and_accents() {
    assert_eq!(Table::new(" MNK : Width = 4 , k=3", None, 0).unwrap().game(), "mnk:width=4");
    assert_eq!(Table::new("Πλακωτό", None, 0).unwrap().game(), "plakoto");
}

#[test]
fn an_id_is_echoed_and_control_characters_are_not() {
    let reply = ask(json!({"op": "moves", "game": "tictactoe", "moves": ["\u{1b}[2J"], "id": [7]}));
    assert_eq!(reply["id"], json!([7]));
    assert!(!reply["error"]["message"].as_str().unwrap().contains('\u{1b}'));
}

#[test]
fn a_tree_shows_its_bounds_and_cuts() {
    let reply = ask(
        json!({"op": "tree", "algorithm": "alphabeta", "leaves": [[3, 12, 8], [2, 4, 6], [14, 5, 2]]}),
    );
    assert_eq!(
        [&reply["value"], &reply["move"], &reply["nodes"], &reply["leaves"]],
        [&json!(3.0), &json!(0), &json!(11), &json!(7)]
    );
    let second = &reply["tree"]["children"][1];
    assert_eq!(
        (&second["kind"], &second["alpha"], &second["cut"]),
        (&json!("min"), &json!(3.0), &json!(2))
    );
}

#[test]
fn version_1_records_open() {
    let table = Record::load("tests/fixtures/record-1.json".as_ref()).unwrap().replay().unwrap();
    assert_eq!(table.position(), "W:W24x2,13x5,8x2,6x4,5x2:B24,18,13x4,11,8x3,6x5:D55");
    assert_eq!(
        (table.ending(), table.scores()),
        (Some(&Ending::Resignation { seat: 0 }), Some(vec![-1.0, 1.0]))
    );
}

#[test]
fn a_record_is_read_as_windows_saves_it_and_refused_when_damaged_or_too_new() {
    let folder = tempfile::tempdir().unwrap();
    let clean = include_str!("fixtures/record-1.json");
    let load = |bytes: &[u8]| {
        std::fs::write(folder.path().join("game.json"), bytes).unwrap();
        Record::load(&folder.path().join("game.json"))
            .map_err(|error| Lang::En.word(&error.message))
    };
    let utf16: Vec<u8> = format!("\u{feff}{}", clean.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(load(&utf16).unwrap(), load(clean.as_bytes()).unwrap());
    assert!(load(&clean.as_bytes()[..90]).unwrap_err().contains("game.json is damaged"));
    assert!(
        load(clean.replace("\"version\": 1", "\"version\": 2").as_bytes())
            .unwrap_err()
            .contains("later Tablero")
    );
}

#[test]
fn taking_a_move_back_rolls_no_new_dice() {
    let mut table = Table::new("fevga", None, 9).unwrap();
    table.roll_and_deal();
    let rolls = [0, 1].map(|_| {
        table.play(&table.legal_moves()[0]).unwrap();
        let roll = table.roll_and_deal()[0].text.clone();
        assert!(table.undo() && table.undo());
        roll
    });
    assert_eq!(rolls[0], rolls[1]);
}

#[test]
fn a_game_goes_by_its_title_in_any_language_and_a_relative_is_suggested() {
    for (typed, game) in [
        ("Nine men's morris", "morris"),
        ("chinese checkers:players=3", "chinese-checkers:players=3"),
        ("Connect-Four", "connect4"),
        ("DAMAS ESPANOLAS", "spanish"),
        ("Σκορ 4", "connect4"),
        ("τάβλι", "tavli"),
    ] {
        assert_eq!(Table::new(typed, None, 0).unwrap().game(), game);
    }
    let scopa = ask(json!({"op": "moves", "game": "Scopa"}));
    assert_refused(&scopa, "unknown_game", "Did you mean 'escoba'?");
}
