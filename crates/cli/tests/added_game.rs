//! A game with dice that the front ends have never heard of plays in the terminal and on the server.
//!
//! This has no harness, so that it can run itself as the program with the game added.

#[path = "../../../examples/pig/rules.rs"]
mod pig;

#[allow(dead_code, reason = "the server's own tests use the rest")]
#[path = "server/client.rs"]
mod client;
mod common;

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use client::{Server, ok};
use common::{Talk, assert_has};
use serde_json::json;

const AS_PROGRAM: &str = "TABLERO_TEST_AS_PROGRAM";

fn main() -> ExitCode {
    if std::env::var_os(AS_PROGRAM).is_some() {
        tablero::custom::register_with_dice::<pig::Pig>("pig").unwrap();
        return tablero_cli::main(std::env::args_os().collect()).into();
    }
    let folder = tempfile::tempdir().unwrap();
    it_plays_in_the_terminal(folder.path());
    it_plays_on_the_server(folder.path());
    ExitCode::SUCCESS
}

fn program(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(args).args(["--lang", "en"]).env(AS_PROGRAM, "").env("TABLERO_DATA", folder);
    command
}

fn it_plays_in_the_terminal(folder: &Path) {
    let mut play = program(folder, &["play", "pig", "--seed", "1", "--nodes", "500"]);
    let mut talk = Talk(play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    let mut story = talk.until(" > ");
    while !story.contains("Play again?") {
        let hint = talk.answer("hint");
        story += &talk.answer(hint.split_once("Play ").unwrap().1.lines().next().unwrap());
    }
    assert_has(&story, &["Player 1 plays roll.", "Player 1 rolls", " wins."]);
}

fn it_plays_on_the_server(folder: &Path) {
    let server = Server::of(program(folder, &["serve", "--json", "--port", "0"]), folder);
    let games = ok(server.post("/v1/games", "", json!({})))["games"].take();
    assert_eq!(games.as_array().unwrap().last().unwrap()["chance"], true);

    // One point from home with the other side as near, to hold is to hand over the game.
    let asked = json!({ "game": "pig", "position": "20-29 0 9", "why_not": "hold", "depth": 4 });
    let advice = ok(server.post("/v1/advise", "", asked));
    assert_eq!([&advice["move"], &advice["why_not"]["verdict"]], ["roll", "blunder"]);

    let table = server.open(json!({ "game": "pig", "seats": ["human", "level:4"] }));
    let mut answered = 0;
    for view in server.watch(&table, &table.tokens[0]).unwrap() {
        if !view["result"].is_null() {
            break;
        }
        if view["to_move"] == 0 && view["version"].as_u64() > Some(answered) {
            answered = view["version"].as_u64().unwrap();
            ok(server.step(&table).unwrap());
        }
    }
    let proof = ok(server.get(&format!("{}/proof", table.path), ""));
    assert!(ok(server.post("/v1/verify", "", proof))["draws"].as_u64() >= Some(5));
}
