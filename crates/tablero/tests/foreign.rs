//! Files as other programs and sites write them.

mod common;

use common::{ask, assert_refused, text};
use serde_json::{Value, json};

fn games(request: Value) -> Vec<Value> {
    let reply = ask(request);
    reply["games"].as_array().unwrap_or_else(|| panic!("{reply}")).clone()
}

fn read(file: &str) -> Vec<Value> {
    games(json!({"op": "read", "text": file}))
}

#[track_caller]
fn assert_read(found: &Value, game: &str, moves: &str) {
    let played = found["moves"].as_array().unwrap_or_else(|| panic!("{found}"));
    let played: Vec<String> = played.iter().map(text).collect();
    assert_eq!([text(&found["game"]), played.join(", ")], [game, moves]);
}

fn players(file: &str) -> Vec<String> {
    let review = &games(json!({"op": "review", "text": file, "depth": 1}))[0];
    review["summary"]["sides"]
        .as_array()
        .unwrap()
        .iter()
        .map(|side| text(&side["player"]))
        .collect()
}

fn mat(variation: &str, lines: &str) -> String {
    format!(
        "; [Variation \"{variation}\"]\n\n7 point match\n\n Game 1\n east : 0                  west : 0\n{lines}"
    )
}

#[test]
fn a_resignation_is_read_in_either_column_and_after_a_repeated_number() {
    let first = "  1) 61: 13/7 8/7           42: 8/4 6/4\n";
    for (last, seat, events) in [
        ("  2) 31: 8/5 6/5             Losses 2 point\n      Wins 2 point", 1, 6),
        ("  2)  Losses 1 point                  Wins 1 point and the match", 0, 4),
        ("  2) 31: 8/5 6/5      2)  Losses 1 point      Wins 1 point", 0, 6),
        ("                             Losses 1 point\n      Wins 1 point", 1, 4),
    ] {
        let found = &read(&mat("Backgammon", &format!("{first}{last}")))[0];
        assert_eq!(found["ending"], json!({"by": "resignation", "seat": seat}), "{last}");
        assert_eq!(found["moves"].as_array().unwrap().len(), events);
    }
    let unrolled = read(&mat("Backgammon", "  1)  Losses 1 point        Wins 1 point"));
    assert_read(&unrolled[0], "portes", "");
    assert_eq!(unrolled[0]["outcome"], "White resigns. Black wins.");
}

#[test]
fn a_single_game_needs_no_heading() {
    let file = " far east                  west\n  1)                        42: 8/4 6/4\n  2) 61: 13/7 8/7\n";
    assert_read(&read(file)[0], "portes", "BD42, 8/4 6/4, D61, 13/7 8/7");
    assert_eq!(players(file), ["far east", "west"]);
}

#[test]
fn a_variation_of_backgammon_is_obeyed_or_refused() {
    let nackgammon = "B:W24x2,23x2,13x4,8x3,6x4:B24x2,23x2,13x4,8x3,6x4";
    for file in [
        mat("NackGammon", "  1)                        21: 23/21 23/22"),
        "(;GM[6]RU[Crawford:Nackgammon];B[21bdbc])".to_owned(),
    ] {
        let found = &read(&file)[0];
        assert_read(found, "portes", "D21, 23/22 23/21");
        assert_eq!(found["start"], nackgammon);
    }
    assert_read(&read(&mat("Plakoto", "  1) 21: 24/23 24/22"))[0], "plakoto", "WD21, 24/23 24/22");
    assert_refused(
        &read(&mat("HyperGammon (3)", "  1) 21: 24/21"))[0],
        "unknown_game",
        "HyperGammon",
    );
    assert_refused(&read("(;GM[6]RU[Hypergammon3];B[21ad])")[0], "unknown_game", "Hypergammon3");
}

#[test]
fn a_tag_that_names_a_variant_of_draughts_is_obeyed_or_refused() {
    for (tags, moves, game, expected) in [
        ("[Variant \"American/English\"]", "1. 9-14", "english", "9-14"),
        ("[Variant \"Brazilian Draughts\"]", "1. c3-d4", "brazilian", "c3-d4"),
        ("[Variant \"Standard\"] [GameType \"20\"]", "1. 32-28", "international", "32-28"),
        ("[Variant \"poddavki\"] [GameType \"25\"]", "1. c3-d4", "poddavki", "c3-d4"),
        ("[GameType \"29\"]", "1. c3-d4", "czech", "c3-d4"),
        ("[GameType \"99\"] [FEN \"W:W31:B20\"]", "1. 31-27", "international", "31-27"),
    ] {
        let found = &read(&format!("{tags} {moves}"))[0];
        assert_read(found, game, expected);
        assert_eq!(found["inferred"], false);
    }
    for (tags, code, words) in [
        ("[Variant \"Antidraughts\"]", "unknown_game", "'Antidraughts' is not played"),
        ("[Variant \"Frisian\"] [GameType \"20\"]", "unknown_game", "'Frisian'"),
        ("[Variant \"Russian\"] [GameType \"20\"]", "bad_request", "different games"),
        ("[GameType \"20,W,12,12,N2,0\"]", "unknown_game", "12,12"),
    ] {
        assert_refused(&read(&format!("{tags} 1. 32-28"))[0], code, words);
    }
}

#[test]
fn squares_and_colours_are_named_as_the_file_says() {
    for (tags, moves, game) in [
        (
            "[GameType \"23,W,8,8,A0,0\"] [White \"east\"] [Black \"west\"]",
            "1. g3-h4 b6-a5",
            "pool",
        ),
        (
            "[GameType \"23,B,8,8,A1,1\"] [Black \"east\"] [White \"west\"]",
            "1. g3-h4 b6-a5",
            "pool",
        ),
        (
            "[GameType \"21,W,8,8,N2,0\"] [White \"east\"] [Black \"west\"]",
            "1. 24-20 9-13",
            "english",
        ),
        (
            "[GameType \"21,B,8,8,N1,0\"] [Black \"east\"] [White \"west\"]",
            "1. 9-13 24-20",
            "english",
        ),
        ("[Variant \"American/English\"] [P1 \"east\"] [P2 \"west\"]", "1. g3-h4 b6-a5", "english"),
    ] {
        let file = format!("{tags} {moves}");
        let found = &games(json!({"op": "read", "text": file, "pdn": true}))[0];
        assert_read(found, game, "9-13, 24-20");
        assert_read(&read(&text(&found["pdn"]))[0], game, "9-13, 24-20");
        assert_eq!(
            [players(&file), players(&text(&found["pdn"]))],
            [["east", "west"]; 2],
            "{tags}"
        );
    }
    let set_up = &read("[GameType \"23,W,8,8,A0,0\"] [FEN \"W:WKa1,g3:B1-2\"] 1. g3-h4")[0];
    assert_eq!(set_up["start"], "B:W31,32:BK4,9");
}

#[test]
fn a_capture_may_be_written_jump_by_jump() {
    let file = "[GameType \"21\"] [FEN \"W:W30:B26,18,1\"] 1. 30x23 {on} 23x14 2. 1-5";
    assert_read(&read(file)[0], "english", "30x23x14, 1-5");
}

#[test]
fn a_later_move_settles_an_ambiguous_capture() {
    let file =
        |rest| format!("[GameType \"21\"] [FEN \"W:W30,32:B26,18,25,17,1\"] 1. 30x14 {rest}");
    assert_read(&read(&file("18-22"))[0], "english", "30x21x14, 18-22");
    assert_read(&read(&file("1-5 2. 32-28 17-21"))[0], "english", "30x23x14, 1-5, 32-28, 17-21");
    assert_refused(&read(&file("1-5"))[0], "illegal_move", "30x23x14, 30x21x14");
}

#[test]
fn one_files_games_are_inferred_together() {
    // The first is also Russian. In the second a man declines to capture backward.
    let czech = read("1. c3-d4 f6-g5 *\n[FEN \"W:Wd4:Bc3,h8\"] 1. d4-e5 *");
    assert_read(&czech[0], "czech", "c3-d4, f6-g5");
    assert_read(&czech[1], "czech", "d4-e5");

    let boards = read("[FEN \"W:W31,29:B14,9\"] *\n[FEN \"W:W31-50:B1-20\"] *");
    assert_eq!([&boards[0]["game"], &boards[1]["game"]], ["english", "international"]);

    let problems = read(
        "[FEN \"B:W22:B9\"] *\n[FEN \"B:W23:B10\"] *\n[FEN \"B:WK19:B30\"] *\n[FEN \"W:W41,42:B7\"] *",
    );
    assert_read(&problems[1], "english", "");
    assert_refused(&problems[2], "bad_position", "crowning row");
    assert_read(&problems[3], "international", "");

    let mixed = read("1. 11-15 *\n1. 32-28 *\n1. 9-13 *");
    assert_eq!(
        mixed.iter().map(|game| text(&game["game"])).collect::<Vec<_>>(),
        ["english", "international", "english"]
    );
}

#[test]
fn russian_captures_are_written_with_a_colon() {
    for (game, capture) in [("russian", "d4:f6"), ("brazilian", "d4xf6")] {
        let request =
            json!({"op": "read", "text": "1. c3-d4 f6-e5 2. d4xf6", "game": game, "pdn": true});
        assert!(text(&games(request)[0]["pdn"]).contains(capture));
    }
}

#[test]
fn a_plain_list_is_read_for_any_game_that_is_named() {
    for (game, list, moves) in [
        ("morris", " 1.  a1   g7\n 2.  d1   d7\n 3.g1xg7 g7 *", "a1, g7, d1, d7, g1xg7, g7"),
        ("connect4", "4, 4, 3 # the centre\n5", "4, 4, 3, 5"),
        ("tictactoe", "1) b2 a1\n2) c3!", "b2, a1, c3"),
        ("fevga", "WD65 24/18 18/13\nD21: 24/21", "WD65, 24/18 18/13, D21, 24/22 22/21"),
    ] {
        assert_read(&games(json!({"op": "read", "text": list, "game": game}))[0], game, moves);
    }
    let taken = games(json!({"op": "read", "text": "b2 a1\nb2", "game": "tictactoe"}));
    assert_refused(&taken[0], "illegal_move", "Line 2");
}

#[test]
fn piskvork_counts_from_the_top_left() {
    let file = |stones| format!("Piskvorky 20x20, 11:11, 0\n{stones}east.zip\nwest.zip\n-1\n");
    assert_read(&read(&file("1,1,0\n2,20,15\n"))[0], "gomoku:size=20", "a20, b1");
    assert_eq!(players(&file("1,1,0\n")), ["east.zip", "west.zip"]);
    assert_refused(&read(&file("1,1,0\n2,?,0\n3,3,0\n"))[0], "bad_request", "Line 3");
    assert_refused(&read(&file("21,1,0\n"))[0], "bad_request", "21,1");
}

#[test]
fn a_game_that_is_too_long_costs_only_itself() {
    for megabytes in [5, 10] {
        let comment = "a long remark\n".repeat((megabytes << 20) / 14);
        let found = read(&format!(
            "[Round \"1\"]\n1. 11-15 *\n[Round \"2\"]\n1. 9-13 {{{comment}}} *\n[Round \"3\"]\n1. 10-14 *"
        ));
        assert_read(&found[0], "english", "11-15");
        assert_refused(&found[1], "limit", "line 3");
        assert_read(&found[2], "english", "10-14");
        assert_eq!((found.len(), &found[1]["tags"]["Round"]), (3, &json!("2")));
    }
}

#[test]
fn a_field_of_the_wrong_kind_is_named() {
    for (fields, name) in [
        (r#""version": "1", "events": []"#, "'version'"),
        (r#""version": 1, "events": [3]"#, "'events[0]'"),
    ] {
        let record = format!(r#"{{"format": "tablero-record", "game": "english", {fields}}}"#);
        assert_refused(&read(&record)[0], "bad_request", name);
    }
}
