//! Reading and writing draughts files.

mod common;

use common::{ask, assert_refused, text};
use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tablero::{Table, Turn};
use tablero_core::random::stream;

const ANNOTATED: &str = include_str!("fixtures/annotated.pdn");

fn read(file: &str) -> Vec<Value> {
    let reply = ask(json!({"op": "read", "text": file, "pdn": true}));
    reply["games"].as_array().unwrap_or_else(|| panic!("{reply}")).clone()
}

#[test]
fn comments_annotations_and_variations_are_kept() {
    let game = &read(ANNOTATED)[0];
    assert_eq!(
        (&game["game"], &game["tags"]["Event"]),
        (&json!("international"), &json!("A \"quiet\" evening"))
    );
    assert_eq!(game["moves"], json!(["32-28", "19-23", "28x19", "14x23", "37-32"]));
    let written = text(&game["pdn"]);
    let moves = "1. 32-28! {Takes the centre.} 1... 19-23 ( 1... 18-23 2. 33-29 ( 2. 37-32?? {loses two} ) ) 2. 28x19 14x23 $1 3. 37-32 *";
    assert!(written.split_whitespace().collect::<Vec<_>>().join(" ").ends_with(moves), "{written}");
    assert_eq!(read(&written)[0]["pdn"], game["pdn"]);
}

#[test]
fn the_variant_is_inferred_from_the_moves_and_that_is_said() {
    for (file, game) in [
        ("1. 11-15 22-18 2. 15x22", "english"),
        ("1.32-28 19-23 1/2-1/2", "international"),
        ("[FEN \"W:WK1:B19,30\"] 1. 1x28", "spanish"),
        ("[FEN \"W:W22,29:B9,4.\"]\n1. c3-d4 b6-c5 2. d4:b6", "russian"),
        ("1. a3-a4 h6-h5", "turkish"),
        ("[FEN \"?:W30:B1\"] 1... 1-6", "english"),
    ] {
        let found = &read(file)[0];
        assert!(found["inferred"] == true && found["game"] == game, "{found}");
    }
    assert_eq!(
        ask(json!({"op": "read", "text": "1. c3-d4", "game": "brazilian"}))["games"][0]["game"],
        "brazilian"
    );
}

#[test]
fn one_broken_game_names_its_line_and_move_and_the_rest_are_read() {
    let file = "My games\n\n[GameType \"21\"]\n1. 11-15 24-20\n2. 15-24 *\n[Round \"2\"]\n1. 11-15 {never closed\n[Round \"3\"]\n1. 11-15 (9-13\n[GameType \"40\"] 1. 32-28 *\n[Result \"4-6\"]\n01. 09-13 4-6";
    let games = read(file);
    assert_refused(&games[0], "illegal_move", "Line 5, move 2, '15-24'");
    assert_refused(&games[1], "bad_request", "Line 7");
    assert_refused(&games[2], "bad_request", "Line 9");
    assert_refused(&games[3], "unknown_game", "'40'");
    assert_eq!((games.len(), &games[4]["moves"]), (5, &json!(["9-13"])));
    assert_refused(&ask(json!({"op": "read", "text": "only words"})), "bad_request", "No game");
    assert_refused(&read(&format!("1. 11-15 {}", "(".repeat(100_000)))[0], "limit", "200");
}

#[test]
fn an_ambiguous_capture_is_never_guessed() {
    for choice in ["30x21x14", "30x23x14"] {
        assert_refused(&read("[FEN \"W:W30:B26,18,25,17,1\"] 1. 30x14")[0], "illegal_move", choice);
    }
    assert!(
        text(&read("[FEN \"W:W30:B26,18,25,17,1\"] 1. 30x23x14")[0]["pdn"]).contains("30x23x14")
    );
}

#[test]
fn line_ends_spaces_and_a_byte_order_mark_change_nothing() {
    for variant in [
        ANNOTATED.replace('\n', "\r\n"),
        ANNOTATED.replace('\n', "\r"),
        format!("\u{feff}{ANNOTATED}\u{1a}"),
        ANNOTATED.replace("19-23", "19 - 23").replace("14x23", "14 x23"),
    ] {
        assert_eq!(read(&variant), read(ANNOTATED));
    }
}

#[test]
fn a_game_of_any_variant_is_written_and_reads_back_the_same() {
    for game in [
        "english",
        "international",
        "brazilian",
        "spanish",
        "italian",
        "russian",
        "poddavki",
        "pool",
        "czech",
        "turkish",
        "checkers:size=12",
    ] {
        for seed in 0..8 {
            let mut table = Table::new(game, None, 0).unwrap();
            let mut rng = stream(seed, 0);
            while table.turn() != Turn::Over {
                table.play(table.legal_moves().choose(&mut rng).unwrap()).unwrap();
            }
            let mut record = table.record();
            record.seats = vec!["\"] [Evil \"x\n".to_owned(), "back\\".to_owned()];
            let found = &read(&record.to_pdn().unwrap())[0];
            assert_eq!(
                [&found["game"], &found["moves"], &found["final"]],
                [&json!(game), &json!(record.events), &json!(table.position())]
            );
            assert_eq!(found["tags"].as_object().unwrap().len(), 4, "{found}");
            assert_eq!(read(&serde_json::to_string(&record).unwrap())[0]["final"], found["final"]);
        }
    }
}

#[test]
fn a_garbled_file_gives_games_or_errors_and_what_is_written_reads_back() {
    let mut rng = stream(1, 0);
    for _ in 0..3000 {
        let mut letters: Vec<char> = ANNOTATED.chars().collect();
        for _ in 0..3 {
            let at = rng.random_range(0..letters.len());
            letters[at] =
                *"[]{}()\"\\/%$!.*-x: 1\nñ×".chars().collect::<Vec<_>>().choose(&mut rng).unwrap();
        }
        let reply =
            ask(json!({"op": "read", "text": letters.iter().collect::<String>(), "pdn": true}));
        for game in
            reply["games"].as_array().into_iter().flatten().filter(|game| game["error"].is_null())
        {
            assert_eq!(read(&text(&game["pdn"]))[0]["final"], game["final"], "{}", game["pdn"]);
        }
    }
}
