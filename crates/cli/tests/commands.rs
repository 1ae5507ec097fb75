//! The commands that report.

mod common;

use common::{Talk, assert_has, command, json, run};
use serde_json::Value;

#[test]
fn advice_is_drawn_and_explained_in_the_language_asked_for() {
    for (lang, words) in [("en", "It wins"), ("es", "Gana"), ("el", "Κερδίζει")] {
        let finished = run(&["advise", "tictactoe", "XX./OO./...", "--lang", lang], "");
        assert_has(&finished.out, &[" 3 │ X  X  · │", "c3", words]);
        assert!(!finished.out.contains('\u{1b}'), "colour went down a pipe");
    }
}

#[test]
fn the_locale_chooses_the_language() {
    let output = command(".".as_ref(), &["games"]).env("LC_ALL", "es_AR.UTF-8").output().unwrap();
    assert_has(&String::from_utf8(output.stdout).unwrap(), &["Tres en raya", "La escoba"]);
}

#[test]
fn the_longest_name_stands_apart_from_its_description() {
    assert_has(&run(&["games"], "").out, &["chinese-checkers  Chinese checkers"]);
}

#[test]
fn bad_input_exits_with_2_and_keeps_the_error_shape() {
    for (args, code) in [
        (&["advise", "chess"][..], "unknown_game"),
        (&["advise", "english", "B:W99:B1"], "bad_position"),
        (&["perft", "english", "many"], "bad_request"),
    ] {
        let plain = run(args, "");
        let as_json = run(&[args, &["--json"]].concat(), "");
        assert!(plain.code == Some(2) && plain.out.is_empty() && !plain.err.is_empty());
        assert_eq!(
            (
                as_json.code,
                serde_json::from_str::<Value>(&as_json.out).unwrap()["error"]["code"].as_str()
            ),
            (Some(2), Some(code))
        );
    }
}

#[test]
fn the_api_answers_each_line_at_once_and_carries_on_after_errors() {
    let mut api = Talk::start(".".as_ref(), &["api"]);
    for (request, reply) in [
        ("not json".to_owned(), "bad_request"),
        ("x".repeat(17 << 20), "limit"),
        (r#"{"op":"perft","game":"english","depth":4}"#.to_owned(), "1469"),
    ] {
        api.send(&request);
        assert_has(&api.until("\n"), &[reply]);
    }
}

#[test]
fn perft_and_tree_print_the_replies_of_the_api() {
    assert_eq!(json(&["perft", "checkers:size=6", "5"])["nodes"], 1271);
    assert_has(
        &run(&["tree", "--leaves", "[[3,12,8],[2,4,6],[14,5,2]]"], "").out,
        &["max 3", "min 2  α=3 β=∞", "✂ 2 cut: #1, #2", "9 leaves evaluated", "7 leaves evaluated"],
    );
}

#[test]
fn the_portable_code_gives_the_same_advice_as_the_fast_code() {
    for game in ["english", "turkish", "portes", "plakoto", "fevga", "escoba"] {
        let [fast, portable] = ["UNUSED", "TABLERO_PORTABLE"].map(|variable| {
            let output = command(".".as_ref(), &["advise", game, "--nodes", "60000", "--json"])
                .env(variable, "1")
                .output()
                .unwrap();
            let mut advice: Value = serde_json::from_slice(&output.stdout).unwrap();
            assert!(advice["ms"].take().is_number());
            advice
        });
        assert_eq!(fast, portable);
    }
}

#[test]
fn without_a_terminal_the_bare_command_prints_help() {
    assert_has(&run(&[], "").out, &["Usage", "companion"]);
}
