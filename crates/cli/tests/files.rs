//! What the commands do to the user's files, and what they say of one that cannot be read.

mod common;

use std::fs;

use common::{assert_has, run_in};
use serde_json::Value;

const GAME: &str = "[Event \"Club night\"]\n1. 11-15 24-20 *\n";

#[test]
fn no_command_writes_over_an_input_or_a_file_of_another_kind_unless_forced() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), "");
    let contents = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for (name, text) in [("a.pdn", GAME), ("b.pdn", GAME), ("notes.txt", "Buy milk\n")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (line, cause) in [
        ("review --depth 1 --html a.pdn b.pdn", "no web page"),
        ("review --depth 1 --html ./b.pdn b.pdn", "named both"),
        ("match english random random --games 2 --pdn notes.txt", "no file of PDN"),
        ("match english random random --games 2 --pdn new --out new", "named both"),
        ("companion english --save a.pdn", "no saved game"),
    ] {
        let finished = run(line);
        assert_eq!(finished.code, Some(2), "{line}");
        assert_has(&finished.err, &[cause, "--force"]);
    }
    assert_eq!(["a.pdn", "b.pdn", "notes.txt"].map(contents), [GAME, GAME, "Buy milk\n"]);

    for line in [
        "review --depth 1 --html page.html b.pdn",
        "review --depth 1 --html page.html b.pdn",
        "review --depth 1 --html notes.txt --force b.pdn",
        "match english random random --games 2 --pdn a.pdn",
    ] {
        assert_eq!(run(line).code, Some(0), "{line}");
    }
    assert_eq!(contents("notes.txt"), contents("page.html"));
    assert!(contents("a.pdn").strip_prefix(GAME).unwrap().contains("GameType"));
}

#[test]
fn an_unread_game_fails_the_command_and_the_json_is_still_one_document() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.pdn"), format!("{GAME}1. 11-15 11-16 *")).unwrap();
    for args in [&["read"][..], &["review", "--depth", "1"]] {
        let finished = run_in(folder.path(), &[args, &["games.pdn", "--json"]].concat(), "");
        let games = serde_json::from_str::<Value>(&finished.out).unwrap()["games"].take();
        assert_eq!(finished.code, Some(2));
        assert!(games[0]["error"].is_null() && games[1]["error"]["code"] == "illegal_move");
    }
}
