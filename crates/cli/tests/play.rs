//! `play`, driven as a person would drive it.

mod common;

use common::{Talk, assert_has, run, run_in};

#[test]
fn two_people_play_a_whole_game_with_slips_a_hint_and_an_undo() {
    let finished = run(
        &["play", "tictactoe", "--against", "human"],
        "b2\nb2\nz9\nhnit\na1\nundo\na2\na1\nb1\nhint\nc3\nyes\nresign\nno\n",
    );
    assert_eq!(finished.code, Some(0));
    let story = [
        "X to move.",
        "Moves: a1, a2",
        "b2 is taken",
        "no cell",
        "Did you mean 'hint'",
        "Taken back.",
        "Play c3",
        "It wins",
        "X wins.",
        "Play again?",
        "X resigns. O wins.",
    ];
    assert_has(&finished.out, &story);
}

#[test]
fn a_person_plays_each_family_to_the_end_against_the_computer() {
    for game in ["mnk:width=4,height=4", "english", "plakoto", "escoba"] {
        let folder = tempfile::tempdir().unwrap();
        let mut talk = Talk::start(
            folder.path(),
            &[
                "play",
                game,
                "--as",
                "2",
                "--against",
                "level:1",
                "--seed",
                "3",
                "--nodes",
                "2000",
                "--time-ms",
                "200",
            ],
        );
        let mut screen = talk.until(" > ");
        while !screen.contains("Play again?") {
            let hint = talk.answer("hint");
            screen = talk.answer(hint.split_once("Play ").unwrap().1.lines().next().unwrap());
            assert!(!screen.contains('✗'), "{screen}");
        }
        assert!(screen.contains("wins.") || screen.contains("drawn."), "{screen}");
    }
}

#[test]
fn a_saved_game_resumes_with_the_same_dice_to_come() {
    let folder = tempfile::tempdir().unwrap();
    let start = [
        "play",
        "portes",
        "--position",
        "W:W24x2,6x13:B24x2,6x13:D21",
        "--against",
        "human",
        "--seed",
        "5",
    ];
    let straight = run_in(folder.path(), &start, "24/21\nsave my game.json\n").out;
    let resumed = run_in(folder.path(), &["play", "--resume", "my game.json"], "").out;
    let last_board =
        |text: &str| text.rsplit_once('┌').unwrap().1.split("Black >").next().unwrap().to_owned();
    assert_eq!(last_board(&straight), last_board(&resumed));
}

#[test]
fn the_end_of_input_leaves_cleanly_and_keeps_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let finished = run_in(folder.path(), &["play", "english", "--against", "human"], "11-15\n");
    assert_eq!(finished.code, Some(0));
    assert_has(
        &run_in(folder.path(), &["play", "--resume", "play-english.json"], "").out,
        &["White to move."],
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_cleanly_while_the_computer_thinks() {
    let folder = tempfile::tempdir().unwrap();
    let mut talk = Talk::start(folder.path(), &["play", "english", "--time-ms", "600000"]);
    talk.until(" > ");
    talk.send("11-15");
    talk.until("plays 11-15.");
    talk.signal("-INT");
    talk.until("--resume");
    assert_eq!(talk.0.wait().unwrap().code(), Some(0));
}

#[test]
fn saving_spares_other_files_and_a_save_starts_no_program() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    assert_has(
        &run_in(folder.path(), &["play", "tictactoe"], "save notes.txt\n").out,
        &["is no saved game"],
    );
    assert_eq!(std::fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");

    let record = r#"{"format":"tablero-record","version":1,"game":"tictactoe","seats":["ugi:touch planted","human"],"events":[]}"#;
    std::fs::write(folder.path().join("sent.json"), record).unwrap();
    assert_eq!(run_in(folder.path(), &["play", "--resume", "sent.json"], "").code, Some(2));
    assert!(!folder.path().join("planted").exists());
}

#[test]
fn the_computer_keeps_a_lead_in_the_match_and_a_lost_double_is_resigned_double() {
    let leading = ["play", "tavli", "--position", "W:W1:B1:D21:Gportes:S0-6"];
    assert_has(&run(&leading, "draw\n").out, &["The draw is declined."]);
    let lost = ["play", "portes", "--position", "W:W20x15:B1:D21"];
    assert_has(&run(&lost, "resign\nno\n").out, &["White resigns. Black wins 2 points."]);
}

#[test]
fn in_backgammon_enter_rolls_and_resigning_offers_a_stake() {
    let start = "W:W24x2,13x5,8x3,6x5:B24x2,13x5,8x3,6x5";
    let finished = run(
        &["play", "backgammon", "--position", start, "--against", "human"],
        "hint\ndouble\ntake\nresign\nresign 1\nrefuse\nresign double\naccept\nundo\nundo\nquit\n",
    );
    let story = [
        "Moves: roll, double",
        "far from a double",
        "White doubles to 2.",
        "Black takes",
        "resign single, resign double, resign triple",
        "Black refuses",
        "Black wins a gammon: 4 points.",
    ];
    assert_has(&finished.out, &story);
    let rolled = run(&["play", "backgammon", "--position", start], "\nquit\n");
    assert_has(&rolled.out, &["White rolls"]);
}
