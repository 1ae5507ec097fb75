//! The coach at the command line: in play, in practice, and reviewing files.

mod common;

use common::{run, run_in};

#[test]
fn the_coach_is_silent_until_asked_for() {
    let said = run(&["play", "tictactoe", "--against", "human"], "b2\nb1\n").out;
    assert!(!said.contains("blunder") && !said.contains("Better"), "{said}");
    let said = run(&["play", "tictactoe", "--against", "human"], "b2\nb1\na1\nwhy\n").out;
    assert!(said.contains("b1: blunder") && said.contains("Better is"), "{said}");
}

#[test]
fn no_move_is_called_better_than_an_equal_one() {
    let said = run(&["play", "tictactoe", "--against", "human"], "why a1\nwhy c3\n").out;
    assert!(said.contains("As good is") && !said.contains("Better"), "{said}");
}

#[test]
fn the_coach_offers_to_take_a_blunder_back_whatever_the_opponents_level() {
    let args = [
        "play",
        "tictactoe",
        "--position",
        ".../.X./...",
        "--as",
        "o",
        "--against",
        "level:1",
        "--nodes",
        "1",
        "--coach",
    ];
    let said = run(&args, "b1\nwhy\nyes\na1\n").out;
    let order = [
        "b1: blunder",
        "Take it back?",
        "It lets X win by force",
        "Taken back.",
        "a1: best",
        "O plays a1",
    ]
    .map(|words| said.find(words));
    assert!(
        order.iter().all(Option::is_some)
            && order.is_sorted()
            && !said.contains("O plays b1")
            && !said.contains("Better"),
        "{said}"
    );
}

#[test]
fn a_finished_game_is_kept_and_its_mistakes_become_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), &["practice"], "").code, Some(2));
    let played = run_in(
        folder.path(),
        &["play", "tictactoe", "--position", "X../.X./O..", "--as", "o"],
        "b1\nno\n",
    );
    assert!(played.out.contains("tablero review"), "{}", played.out);
    let said = run_in(folder.path(), &["practice"], "a2\nhint\nc1\n").out;
    let order = ["b1 was played here", "a2: blunder", "Look at c1", "Right.", "0 of 1"]
        .map(|words| said.find(words));
    assert!(order.iter().all(Option::is_some) && order.is_sorted(), "{said}");
}

#[test]
fn a_mistake_is_put_off_once_tried_and_progress_travels_in_a_file() {
    let [here, there] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let game = ["play", "tictactoe", "--position", "X../.X./O..", "--as", "o"];
    run_in(here.path(), &game, "b1\nno\n");
    assert!(run_in(here.path(), &["practice"], "c1\n").out.contains("1 of 1"));
    assert!(!run_in(here.path(), &["practice"], "").out.contains("Puzzle 1"));

    let file = here.path().join("mine.json");
    let file = file.to_str().unwrap();
    run_in(here.path(), &["progress", "--export", file], "");
    let imported = run_in(there.path(), &["progress", "--import", file, "--json"], "").out;
    assert_eq!(imported, run_in(here.path(), &["progress", "--json"], "").out);
    assert!(imported.contains("X../.X./O.."), "{imported}");
}

#[test]
fn a_puzzle_of_several_moves_plays_the_replies_and_is_rated() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["practice", "english", "--theme", "shot", "--rating", "1500", "--count", "1"];
    let args = [&args[..], &["--seed", "1"]].concat();
    let skipped = run(&args, "skip\n").out;
    let solution = skipped.lines().find_map(|line| line.strip_prefix("The solution: ")).unwrap();
    let own_moves: Vec<&str> = solution.trim_end_matches('.').split(", ").step_by(2).collect();
    let said = run_in(folder.path(), &args, &(own_moves.join("\n") + "\n")).out;
    assert!(own_moves.len() > 1 && said.contains("1 of 1"), "{said}");
    assert!(run_in(folder.path(), &["progress"], "").out.contains("1 of 1"));
}

#[test]
fn puzzles_from_self_play_can_be_skipped() {
    let said = run(&["practice", "tictactoe", "--count", "2", "--seed", "1"], "skip\nskip\n").out;
    assert!(
        said.contains("Puzzle 2") && said.matches("Play ").count() == 2 && said.contains("0 of 2"),
        "{said}"
    );
}

#[test]
fn a_review_goes_to_the_terminal_or_a_page_and_obeys_no_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = "[GameType \"21\"]\n[White \"\u{1b}[2Jwiper\"]\n1. 11-15 24-19 2. 15x24 28x19 3. 12-16 19x12 *\n[GameType \"21\"]\n1. 11-19 *";
    std::fs::write(folder.path().join("a.pdn"), file).unwrap();
    let mut command = common::command(folder.path(), &["review", "a.pdn", "--nodes", "20000"]);
    let output = command.env("CLICOLOR_FORCE", "1").output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        said.contains("12-16??")
            && said.contains("[2Jwiper")
            && !said.contains("\u{1b}[2J")
            && said.contains("Turning points: 3. 12-16"),
        "{said}"
    );
    assert!(errors.contains("11-19") && output.status.code() == Some(2), "{errors}");
    run_in(folder.path(), &["review", "a.pdn", "--nodes", "20000", "--html", "a.html"], "");
    assert!(std::fs::read_to_string(folder.path().join("a.html")).unwrap().contains("<svg"));
}

#[test]
fn tables_made_by_command_are_used_and_a_damaged_one_is_named_and_made_again() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        run_in(folder.path(), &["train", "tables", "checkers:size=6", "--pieces", "5"], "").code,
        Some(0)
    );
    let advise = || {
        run_in(
            folder.path(),
            &["advise", "checkers:size=6", "B:WK1,K2:BK16,K17,K18", "--depth", "1"],
            "",
        )
    };
    assert!(advise().out.contains("(proven)") && advise().err.is_empty());
    let file = folder.path().join("tables-1/checkers-6/checkers-6-0203.bin");
    let sound = std::fs::read(&file).unwrap();
    let (header, entries) = sound.split_at(100);
    let flipped = header.iter().copied().chain(entries.iter().map(|byte| !byte)).collect();
    for damaged in [b"junk".to_vec(), flipped] {
        std::fs::write(&file, damaged).unwrap();
        let finished = advise();
        assert_eq!(finished.err.matches("checkers-6-0203.bin").count(), 1, "{}", finished.err);
        assert_eq!((finished.code, &std::fs::read(&file).unwrap()), (Some(0), &sound));
    }
    assert!(
        run_in(folder.path(), &["train", "tables", "english", "--pieces", "9"], "")
            .err
            .contains("2 to 7")
    );
    assert!(
        run_in(folder.path(), &["train", "tables", "portes"], "").err.contains("no endgame tables")
    );
}

#[test]
fn a_table_of_version_1_is_used() {
    let args = ["advise", "checkers:size=6", "B:WK1,K2,K3,K4:BK17", "--depth", "1", "--json"];
    let [with, without] = ["tests/fixtures", "tests"]
        .map(|cache| run_in(&std::path::absolute(cache).unwrap(), &args, ""));
    assert!(with.out.contains("\"exact\":true") && with.err.is_empty(), "{}", with.out);
    assert!(without.out.contains("\"exact\":false"));
}
