//! `json:` bots, their starters, and what is told of their faults.
#![cfg(unix)]

mod common;

use std::path::Path;

use common::{Talk, assert_has, json, json_in, run, run_in, write};
use serde_json::{Value, json};

/// The lines that a bot which first `asks` is sent about a position.
fn sent(setting: &[&str], asks: &[Value]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let keep = r#"read -r line; printf '%s\n' "$line" >> sent"#;
    let questions =
        asks.iter().map(|asked| format!("echo '{}'; {keep}\n", json!({ "ask": asked })));
    write(folder.path(), "bot.sh", &format!("{keep}\n{}", questions.collect::<String>()));
    run_in(folder.path(), &[&["advise"], setting, &["--player", "json:sh bot.sh"]].concat(), "");
    let lines = std::fs::read_to_string(folder.path().join("sent")).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn option<'a>(turn: &'a Value, mv: &str) -> &'a Value {
    turn["moves"].as_array().unwrap().iter().find(|option| option["move"] == mv).unwrap()
}

#[test]
fn a_bot_is_sent_the_board_and_where_each_move_leads() {
    let turn = &sent(&["tictactoe", "XX./OO./...", "--time-ms", "5000"], &[])[0];
    assert_eq!(
        [&turn["game"], &turn["seat"], &turn["time_ms"]],
        [&json!("tictactoe"), &json!(0), &json!(5000)]
    );
    assert_eq!(
        [&turn["mine"], &turn["cells"]["a3"], &turn["cells"]["c3"]],
        [&json!(["X"]), &json!(["X"]), &json!([])]
    );
    assert_eq!(turn["coordinates"]["c3"], json!([2, 0]));
    let win = option(turn, "c3");
    assert!(
        win["position"] == "XXX/OO./..." && win["cells"]["c3"][0] == "X" && win["result"] == 1.0
    );
    assert!(option(turn, "a1")["result"].is_null() && option(turn, "a1")["to_move"] == 1);

    let turn = &sent(&["portes", "B:W24,6x14:B4,6x14:D31"], &[])[0];
    let hit = turn["moves"]
        .as_array()
        .unwrap()
        .iter()
        .find(|option| option["cells"]["bar"] == json!(["w"]));
    assert!(turn["mine"] == json!(["b"]) && hit.unwrap()["cells"]["1"][0] == "b");
}

#[test]
fn a_bot_can_ask_for_any_position_and_for_the_chances() {
    let lines =
        sent(&["english"], &[json!("W:W18:B14"), json!(["11-15", "22-18"]), json!("no"), json!(3)]);
    assert_eq!(option(&lines[1], "18x9")["result"], -1.0);
    assert_eq!(option(&lines[2], "15x22")["cells"]["18"], json!([]));
    assert!(
        lines[3]["error"]["code"] == "bad_position" && lines[4]["error"]["code"] == "bad_request"
    );

    let lines = sent(&["portes", "-m", "WD31"], &[json!(["8/5 6/5"])]);
    let rolls = lines[1]["moves"].as_array().unwrap();
    let total: f64 = rolls.iter().map(|roll| roll["probability"].as_f64().unwrap()).sum();
    assert!(rolls.len() == 21 && (total - 1.0).abs() < 1e-9);
}

#[test]
fn nothing_that_a_bot_is_sent_or_can_ask_depends_on_the_other_hand() {
    let heard = |theirs: &str| {
        let deal = format!("1o 2o 3o 4o 5o 6o 7o {theirs}");
        let moves = deal.split(' ').flat_map(|card| ["-m", card]);
        sent(
            &["escoba"].into_iter().chain(moves).collect::<Vec<_>>(),
            &[json!(["5o"]), json!(["5o", "Rb"])],
        )
    };
    let lines = heard("1c 2c 3c");
    assert_eq!(lines, heard("Rb Re Rc"));
    assert!(
        lines[0]["cells"]["hand"] == json!(["5o", "6o", "7o"]) && lines[0]["history"][9] == "?"
    );
    assert!(lines[2]["cells"]["table"].as_array().unwrap().contains(&json!("Rb")));
}

#[test]
fn a_bots_own_reason_and_name_are_shown_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let answer = r#"{"move": 4, "reason": "\u001b[2Jthe middle", "name": "Centre"}"#;
    write(
        folder.path(),
        "bot.sh",
        &format!("while read -r line; do printf '%s\\n' '{answer}'; done"),
    );
    let bot = "json:sh bot.sh";
    let advice = run_in(folder.path(), &["advise", "connect4", "--player", bot], "").out;
    assert_has(&advice, &["Centre plays 4.\n   [2Jthe middle"]);
    let played = run_in(folder.path(), &["play", "connect4", "--against", bot], "1\nquit\n").out;
    assert_has(&played, &["plays 4.\nIts reason:  [2Jthe middle"]);
    let met = run_in(folder.path(), &["match", "connect4", bot, "random", "--games", "2"], "").out;
    assert!(met.contains("Centre against random"), "{met}");
}

/// What `bot check` makes of a bot that runs `script` for each line.
fn checked(script: &str, options: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "bot.sh", &format!("while read -r line; do {script}; done"));
    let args = [&["bot", "check", "sh bot.sh", "connect4", "--json"], options].concat();
    let finished = run_in(folder.path(), &args, "");
    assert_eq!(finished.code, Some(1), "{}", finished.err);
    serde_json::from_str::<Value>(&finished.out).unwrap()["faults"][0].take()
}

#[test]
fn each_fault_is_explained_with_its_evidence() {
    let patient = ["--time-ms", "60000", "--memory-mb", "50"];
    let crash = checked("seq 100 >&2; echo 'line 7: oops' >&2; exit 3", &patient);
    assert!(
        crash["cause"] == "crash" && crash["detail"] == "ended with status 3 before a move",
        "{crash}"
    );
    assert_eq!(crash["stderr"].as_array().unwrap()[10..], ["100", "line 7: oops"]);
    assert!(crash["exchanged"][0].as_str().unwrap().starts_with(r#"> {"game":"connect4""#));
    assert!(!crash["position"].as_str().unwrap().is_empty());

    for (script, options, cause, advice) in [
        ("sleep 600", &["--time-ms", "1"][..], "timeout", "flush"),
        ("echo thinking", &patient, "illegal_move", "debugging"),
        (r#"echo "{'move': 4}""#, &patient, "protocol", "double quotes"),
        ("tr '\\0' x < /dev/zero", &patient, "flood", "one line"),
        (r#"yes '{"ask": []}'"#, &patient, "flood", "one line"),
        ("head -c 400000000 /dev/zero | tail | sleep 600", &patient, "memory", "only grows"),
    ] {
        let fault = checked(script, options);
        assert!(
            fault["cause"] == cause && fault["advice"].as_str().unwrap().contains(advice),
            "{fault}"
        );
    }
}

#[test]
fn a_tournament_tells_of_faults_first_and_ends_on_a_short_finite_table() {
    let crasher = "json:sh -c 'echo no module >&2'";
    let args = [
        "tournament",
        "tictactoe",
        crasher,
        "best",
        "random",
        "level:1",
        "level:2",
        "--games",
        "4",
    ];
    let out = run(&args, "").out;
    assert_has(&out, &["Forfeits by json:sh", "16 × crash", "Position:", "no module", "\n1. best"]);
    assert!(
        out.lines().last().unwrap().starts_with("5. json:sh") && out.lines().count() < 20,
        "{out}"
    );
    let report = json(&args);
    for pairing in report["pairings"].as_array().unwrap() {
        for end in ["low", "mean", "high"] {
            assert!(
                pairing["elo"][end].is_number()
                    && pairing["points"][end].as_f64().unwrap().abs() <= 1.0
            );
        }
    }
}

#[test]
fn a_ugi_engine_goes_by_its_own_name_and_a_failed_handshake_is_shown() {
    let engine = format!("ugi:'{}' engine tictactoe", common::PROGRAM);
    let report =
        json(&["match", "tictactoe", &engine, "ugi:sh -c 'echo broken >&2'", "--games", "2"]);
    assert!(report["names"][0]["name"].as_str().unwrap().starts_with("Tablero"));
    assert!(
        report["pairings"][0]["players"][0] == engine
            && report["forfeits"][0]["stderr"][0] == "broken"
    );
    assert_eq!(json(&["advise", "tictactoe", "XX./OO./...", "--player", &engine])["move"], "c3");
}

#[test]
fn a_request_cannot_name_a_bot() {
    let reply =
        run(&["api"], r#"{"op": "advise", "game": "tictactoe", "player": "json:true"}"#).out;
    assert!(reply.contains("cannot be named here"), "{reply}");
}

#[test]
fn a_starter_is_not_written_over_a_file() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "bot.py", "mine");
    assert_eq!(run_in(folder.path(), &["bot", "new"], "").code, Some(2));
    assert_eq!(std::fs::read_to_string(folder.path().join("bot.py")).unwrap(), "mine");
}

fn starter(folder: &Path, language: &str) -> String {
    json_in(folder, &["bot", "new", "--language", language, "my bots"])["player"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
#[ignore = "needs Python, Java, SWI-Prolog and Node"]
fn the_starters_play_each_other_in_every_family() {
    let folder = tempfile::tempdir().unwrap();
    let starters =
        ["python", "java", "prolog", "javascript"].map(|language| starter(folder.path(), language));
    let players = starters.each_ref().map(String::as_str);
    for game in ["checkers:size=6", "backgammon", "escoba:players=4", "connect4", "morris"] {
        let args = [&["tournament", game], &players[..], &["--games", "2", "--grace-ms", "60000"]]
            .concat();
        let report = json_in(folder.path(), &args);
        assert!(
            report["forfeits"] == json!([]) && report["pairings"].as_array().unwrap().len() == 6,
            "{report}"
        );
    }
    for player in players {
        let advice =
            json_in(folder.path(), &["advise", "tictactoe", "XX./OO./...", "--player", player]);
        assert!(advice["move"] == "c3" && advice["reasons"][0]["text"].is_string(), "{advice}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_remote_starter_plays_over_loopback() {
    let folder = tempfile::tempdir().unwrap();
    json_in(folder.path(), &["bot", "new", "--remote"]);
    let mut server = std::process::Command::new("python3");
    server.args(["server.py", "0"]).current_dir(&folder).stdout(std::process::Stdio::piped());
    let mut server = Talk(server.spawn().unwrap());
    let greeting = server.until("\n");
    let player = greeting.split_whitespace().last().unwrap();
    assert_eq!(
        json(&["bot", "check", player, "escoba", "--games", "2", "--time-ms", "60000"])["forfeits"],
        0
    );
    assert_eq!(json(&["advise", "tictactoe", "XX./OO./...", "--player", player])["move"], "c3");
}
