//! Outside engines: our own behind each protocol, and faulty ones.
#![cfg(unix)]

mod common;

use std::io::{BufRead, BufReader};

use common::{PROGRAM, Talk, assert_has, json, json_in, run};
use serde_json::{Value, json};

fn assert_played_cleanly(summary: &Value, games: u64) {
    let pairing = &summary["pairings"][0];
    assert_eq!(
        (&pairing["games"], &pairing["forfeits"]),
        (&json!(games), &json!([{}, {}])),
        "{summary}"
    );
}

#[test]
fn ugi_carries_every_family() {
    for game in [
        "mnk:width=4,height=4",
        "spanish",
        "tavli:target=2",
        "escoba:rules=spain,players=4,target=5",
    ] {
        let engine = format!("ugi:'{PROGRAM}' engine tictactoe --protocol ugi");
        let summary = json(&["match", game, &engine, "random", "--games", "4", "--nodes", "300"]);
        assert_played_cleanly(&summary, 4);
        assert!(summary["pairings"][0]["wins"].as_u64() >= Some(2), "{summary}");
    }
}

#[test]
fn hub_carries_draughts_under_a_clock() {
    for game in ["international", "russian"] {
        let engine = format!("hub:'{PROGRAM}' engine {game} --protocol hub");
        assert_played_cleanly(
            &json(&[
                "match", game, &engine, "level:4", "--games", "4", "--clock", "60+1", "--nodes",
                "1000",
            ]),
            4,
        );
    }
}

#[test]
fn dxp_carries_draughts_on_loopback() {
    let mut engine = Talk::start(
        ".".as_ref(),
        &["engine", "international", "--protocol", "dxp", "--port", "0", "--player", "level:3"],
    );
    let listening =
        BufReader::new(engine.0.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let address = listening.rsplit(' ').next().unwrap();
    assert!(address.starts_with("127.0.0.1:"));
    assert_played_cleanly(
        &json(&[
            "match",
            "international",
            &format!("dxp:{address}"),
            "level:3",
            "--games",
            "12",
            "--nodes",
            "1000",
        ]),
        12,
    );
}

#[test]
fn ugi_answers_during_a_search_and_stops_on_request() {
    let mut engine = Talk::start(".".as_ref(), &["engine", "english"]);
    engine.send("ugi\nposition startpos moves 11-15\nquery p1turn\ngo infinite\nisready\nping");
    let before = engine.until("pong\n");
    assert_has(&before, &["ugiok", "response false", "readyok"]);
    engine.send("stop");
    assert!(!before.contains("bestmove") && engine.until("bestmove 2").contains("info depth"));
    engine.send("position fen W:W:B1\nquery result\nposition fen nonsense\ngo depth 1");
    assert_has(&engine.until("bestmove none"), &["response p1win", "info string A position is"]);
}

#[test]
fn hub_answers_during_a_search_and_lists_captured_squares() {
    let mut engine = Talk::start(".".as_ref(), &["engine", "international", "--protocol", "hub"]);
    engine.send("hub\ninit\npos moves=\"32-28 19-23\"\nlevel infinite\ngo analyze\nping");
    assert!(!engine.until("pong\n").contains("done"));
    engine.send("stop");
    engine.until("done move=28x19x23 ponder=");
}

/// The engine greets properly, notes its own and its child's process numbers, and then does `fault`.
fn faulty(fault: &str) -> String {
    format!(
        "echo $$ >> pids; sleep 600 >/dev/null & echo $! >> pids\nwhile read -r word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) {fault};; esac; done"
    )
}

#[test]
fn a_faulty_engine_forfeits_with_the_cause_and_leaves_no_process_behind() {
    for (fault, cause, grace) in [
        ("exit 1", "crash", "60000"),
        ("sleep 600", "timeout", "50"),
        ("yes info string chatter", "flood", "60000"),
        ("tr '\\0' x < /dev/zero", "flood", "60000"),
        ("echo bestmove z9", "illegal_move", "60000"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("engine.sh"), faulty(fault)).unwrap();
        let args = [
            "match",
            "tictactoe",
            "ugi:sh engine.sh",
            "random",
            "--games",
            "4",
            "--time-ms",
            "5",
            "--grace-ms",
            grace,
            "--out",
            "r",
        ];
        let pairing = json_in(folder.path(), &args)["pairings"][0].clone();
        assert_eq!(
            (&pairing["losses"], &pairing["forfeits"]),
            (&json!(4), &json!([{ cause: 4 }, {}]))
        );
        assert_eq!(
            std::fs::read_to_string(folder.path().join("r"))
                .unwrap()
                .matches(&format!("\"cause\":\"{cause}\""))
                .count(),
            4
        );
        assert_all_end(&std::fs::read_to_string(folder.path().join("pids")).unwrap());
    }
}

fn assert_all_end(pids: &str) {
    let alive = |pid: &str| {
        std::fs::read_to_string(format!("/proc/{pid}/stat"))
            .is_ok_and(|stat| !stat.contains(") Z "))
    };
    let gone = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        !pids.lines().any(alive)
    });
    assert!(gone && !pids.is_empty(), "{pids}");
}

#[cfg(target_os = "linux")]
#[test]
fn an_engine_ends_with_a_run_that_is_killed_or_interrupted() {
    for signal in ["-KILL", "-INT"] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("engine.sh"),
            "echo $$ > new; mv new pids; exec sleep 600",
        )
        .unwrap();
        let mut running = Talk::start(
            folder.path(),
            &["match", "tictactoe", "ugi:sh engine.sh", "random", "--threads", "1"],
        );
        while !folder.path().join("pids").exists() {
            std::thread::yield_now();
        }
        running.signal(signal);
        assert!(!running.0.wait().unwrap().success());
        assert_all_end(&std::fs::read_to_string(folder.path().join("pids")).unwrap());
    }
}

#[test]
fn a_command_runs_without_a_shell_and_a_missing_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let summary = json_in(
        folder.path(),
        &[
            "match",
            "tictactoe",
            "ugi:echo hello > planted; touch planted",
            "random",
            "--games",
            "2",
        ],
    );
    assert!(
        summary["pairings"][0]["forfeits"][0]["crash"] == 2
            && !folder.path().join("planted").exists()
    );
    let finished = run(&["match", "tictactoe", "ugi:./no-such-engine", "random"], "");
    assert!(finished.code == Some(2) && finished.err.contains("no-such-engine"));
}

#[test]
#[ignore = "needs Python"]
fn the_example_bot_enters_a_tournament() {
    let bot = concat!("ugi:python3 '", env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.py'");
    for game in ["english", "portes", "escoba"] {
        assert_played_cleanly(
            &json(&[
                "tournament",
                game,
                bot,
                "random",
                "level:1",
                "--games",
                "2",
                "--grace-ms",
                "60000",
            ]),
            2,
        );
    }
}

#[test]
fn gomocup_is_spoken_in_both_directions() {
    let commands = "ABOUT\nSTART 30\nSTART 15\nINFO max_node 2000\nBOARD\n3,7,1\n0,0,2\n4,7,1\n0,2,2\n5,7,1\n2,7,2\n6,7,1\n0,4,2\nDONE\nRESTART\nTURN 99,0\nBEGIN\nTURN 7,7\nSWAP2BOARD\nEND\n";
    let said = common::run(&["engine", "gomoku", "--protocol", "gomocup"], commands).out;
    let answers: Vec<&str> =
        said.lines().map(|line| line.split([' ', '=']).next().unwrap()).collect();
    assert_eq!(answers, ["name", "ERROR", "OK", "7,7", "OK", "ERROR", "7,7", "ERROR", "UNKNOWN"]);

    let engine = format!("gomocup:'{}' engine gomoku --protocol gomocup", common::PROGRAM);
    let met = common::json(&[
        "match",
        "gomoku:rule=exact",
        &engine,
        "random",
        "--games",
        "4",
        "--nodes",
        "2000",
    ]);
    assert_eq!(met["pairings"][0]["wins"], 4, "{met}");
    assert!(common::run(&["match", "english", &engine, "random"], "").err.contains("only gomoku"));
}
