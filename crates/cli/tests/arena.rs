//! Matches and tournaments among our own players.

mod common;

use std::path::Path;

use common::{Talk, assert_has, json, json_in, run, run_in};
use serde_json::Value;

/// The games of a results file by number, without their timings.
fn games(path: &Path) -> Vec<Value> {
    let text = std::fs::read_to_string(path).unwrap();
    let mut games: Vec<Value> =
        text.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect();
    games.iter_mut().for_each(|game| drop((game["ms"].take(), game["thinking_ms"].take())));
    games.sort_by_key(|game| game["index"].as_u64());
    games
}

#[test]
fn a_pair_has_the_same_opening_dice_or_deal_with_the_seats_swapped() {
    for (game, shared) in [("english", 4), ("portes", 1), ("escoba", 10), ("escoba:players=4", 16)]
    {
        let folder = tempfile::tempdir().unwrap();
        json_in(
            folder.path(),
            &[
                "match", game, "level:2", "random", "--games", "4", "--nodes", "100", "--out",
                "r.jsonl",
            ],
        );
        let games = games(&folder.path().join("r.jsonl"));
        let start =
            |at: usize| games[at]["record"]["events"].as_array().unwrap()[..shared].to_vec();
        assert!(
            start(0) == start(1)
                && start(2) == start(3)
                && games[0]["record"]["seed"] != games[2]["record"]["seed"]
        );
        assert_eq!(
            [&games[0]["record"]["seats"][0], &games[1]["record"]["seats"][0]],
            ["level:2", "random"]
        );
    }
}

#[test]
fn a_seed_repeats_a_run_whatever_the_threads() {
    let folder = tempfile::tempdir().unwrap();
    for game in ["russian", "plakoto", "escoba:players=3", "mnk:width=5,height=5,k=4,players=3"] {
        let [one, four] = ["1", "4"].map(|threads| {
            let file = format!("{}-{threads}", &game[..3]);
            let summary = json_in(
                folder.path(),
                &[
                    "tournament",
                    game,
                    "best",
                    "level:2",
                    "random",
                    "--games",
                    "6",
                    "--nodes",
                    "300",
                    "--seed",
                    "8",
                    "--threads",
                    threads,
                    "--out",
                    &file,
                ],
            );
            (summary["pairings"].clone(), games(&folder.path().join(file)))
        });
        assert!(one == four && one.1.len() == 18, "{game}");
    }
}

#[test]
fn a_killed_run_resumes_without_losing_or_repeating_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let args = |file| {
        [
            "match", "english", "level:5", "level:4", "--games", "300", "--nodes", "9999", "--out",
            file,
        ]
    };
    let path = folder.path().join("killed");
    let running = Talk::start(folder.path(), &args("killed"));
    while std::fs::read_to_string(&path).map_or(0, |text| text.lines().count()) < 10 {
        std::thread::yield_now();
    }
    drop(running);
    // The kill may also come in the middle of a line.
    let written = std::fs::read(&path).unwrap();
    std::fs::write(&path, &written[..written.len() - 20]).unwrap();

    let resumed = json_in(folder.path(), &args("killed"));
    let whole = json_in(folder.path(), &args("whole"));
    assert!(std::fs::read(&path).unwrap().starts_with(&written[..written.len() / 2]));
    assert_eq!(
        (games(&path), &resumed["pairings"]),
        (games(&folder.path().join("whole")), &whole["pairings"])
    );
}

#[test]
fn a_file_of_another_run_or_kind_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let play = |seed, file| {
        run_in(
            folder.path(),
            &[
                "match",
                "tictactoe",
                "random",
                "random",
                "--games",
                "2",
                "--seed",
                seed,
                "--out",
                file,
            ],
            "",
        )
    };
    std::fs::write(folder.path().join("notes"), "no line end").unwrap();
    assert_eq!(
        [play("1", "r").code, play("2", "r").code, play("1", "notes").code],
        [Some(0), Some(2), Some(2)]
    );
    assert_eq!(std::fs::read_to_string(folder.path().join("notes")).unwrap(), "no line end");
}

#[test]
fn draughts_games_are_also_written_as_pdn() {
    let folder = tempfile::tempdir().unwrap();
    json_in(
        folder.path(),
        &["match", "russian", "level:3", "random", "--games", "4", "--out", "r", "--pdn", "r.pdn"],
    );
    let written = std::fs::read_to_string(folder.path().join("r.pdn")).unwrap();
    assert_eq!(run_in(folder.path(), &["read", "r", "--pdn"], "").out, written);
    assert_has(
        &run_in(folder.path(), &["read", "r.pdn"], "").out,
        &["level:3 – random", "russian", "4. "],
    );
}

#[test]
fn a_match_says_when_its_games_come_from_an_earlier_run() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["match", "tictactoe", "random", "level:1", "--games", "4", "--out", "r.jsonl"];
    assert!(!run_in(folder.path(), &args, "").err.contains("already"));
    assert_has(&run_in(folder.path(), &args, "").err, &["already in the file, and are counted: 4"]);
}

#[test]
fn version_1_results_resume() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("r"), include_str!("fixtures/results-1.jsonl")).unwrap();
    let summary = json_in(
        folder.path(),
        &["match", "tictactoe", "best", "random", "--games", "2", "--out", "r"],
    );
    assert_eq!(
        std::fs::read_to_string(folder.path().join("r")).unwrap(),
        include_str!("fixtures/results-1.jsonl")
    );
    assert_eq!(summary["pairings"][0]["games"], 2);
}

#[test]
#[ignore = "slow"]
fn the_intervals_of_identical_players_cover_a_half_about_95_times_in_100() {
    let covers = |seed: &u32| {
        let summary = json(&[
            "match",
            "tictactoe",
            "random",
            "random",
            "--games",
            "200",
            "--opening-plies",
            "0",
            "--seed",
            &seed.to_string(),
        ]);
        let score = &summary["pairings"][0]["score"];
        score["low"].as_f64() <= Some(0.5) && Some(0.5) <= score["high"].as_f64()
    };
    let covered = (0..400).filter(covers).count();
    assert!((368..=392).contains(&covered), "{covered} of 400");
}

#[test]
fn a_sequential_test_stops_early_on_either_verdict() {
    for (players, verdict) in [(["expert", "random"], "h1"), (["random", "expert"], "h0")] {
        let summary = json(&[
            "match", "escoba", players[0], players[1], "--games", "100000", "--sprt", "0,30",
        ]);
        assert!(
            summary["sprt"]["verdict"] == verdict
                && summary["pairings"][0]["games"].as_u64() < Some(1000),
            "{summary}"
        );
    }
}

#[test]
fn a_gauntlet_pairs_only_the_first_player_and_ranks_all() {
    let finished = run(
        &[
            "tournament",
            "portes",
            "expert",
            "random",
            "best:depth=1",
            "--gauntlet",
            "--games",
            "60",
        ],
        "",
    );
    assert_has(
        &finished.out,
        &[
            "expert against random, 60 games",
            "expert against best:depth=1",
            "\n1. ",
            "\n2. ",
            "\n3. random",
        ],
    );
    assert!(!finished.out.contains("random against"));
}
