//! `serve`, through its routes.

mod client;
#[path = "../common/mod.rs"]
mod common;
mod durability;
mod fairness;
mod guards;
mod tables;

use client::{Server, ok};
use serde_json::json;

#[test]
fn every_request_of_the_api_gets_the_reply_that_the_program_gives() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let document = ok(server.get("/openapi.json", ""));
    for op in tablero::api::OPS {
        let mut request = json!({ "op": op, "id": 7, "game": "english", "depth": 2, "lang": "es" });
        if ["read", "review", "import"].contains(op) {
            request["text"] = "1. 11-15 23-19 *".into();
        }
        if *op == "progress" {
            request["text"] = tablero::host::Profile::default().text().into();
        }
        if *op == "study" {
            request["study"] = json!({ "game": "english", "moves": [{ "move": "11-15" }] });
        }
        if *op == "write" {
            request["game"] = "backgammon".into();
        }
        if *op == "solve" {
            request["game"] = "tictactoe".into();
        }
        let mut replies = [
            ok(server.post(&format!("/v1/{op}"), "", request.clone())),
            tablero::api::answer_line(&request.to_string(), tablero::Lang::En),
        ];
        replies.iter_mut().for_each(|reply| reply["ms"] = 0.into());
        assert_eq!(replies[0], replies[1]);
        assert!(document["paths"][format!("/v1/{op}")]["post"]["responses"]["200"]["content"]["application/json"]["schema"].is_object());
    }
    let (status, reply) = server.post("/v1/moves", "", json!({ "game": "ajedrez", "lang": "es" }));
    assert_eq!((status, &reply["error"]["code"]), (400, &json!("unknown_game")));
    assert!(reply["error"]["message"].as_str().unwrap().contains("juego"));
    server.await_metric(r#"tablero_requests_total{route="/v1/moves",status="400"} 1"#);
}

#[test]
fn a_server_is_a_player_for_matches_and_for_advice() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    for (game, player) in [("english", "level:4"), ("portes", "expert"), ("escoba", "expert")] {
        let [far, near] = [format!("remote:{}#{player}", server.url), player.to_owned()]
            .map(|player| common::json(&["match", game, &player, "random", "--games", "4", "--depth", "9"])["pairings"][0].take());
        assert_eq!(far["forfeits"], json!([{}, {}]));
        assert!(
            game == "english" && far["wins"].as_u64() > Some(2) || far["points"] == near["points"]
        );
    }
    let remote = format!("Remote:{}/", server.url);
    let [far, near] = [remote.as_str(), "best"].map(|player| {
        let args = ["advise", "tictactoe", "XX./OO./...", "--why-not", "a1", "--player", player];
        let printed = common::run(&args, "").out;
        printed.lines().filter(|line| !line.contains(" ms")).collect::<Vec<_>>().join("\n")
    });
    common::assert_has(&far, &["Play c3", "It wins", "a1"]);
    assert_eq!(far, near);
    let refused = common::run(&["advise", "tictactoe", "XXX", "--player", &remote], "");
    assert_eq!(refused.code, Some(2), "{}", refused.err);
    // The server speaks no TLS, so the handshake is begun and fails.
    let secure =
        common::run(&["advise", "tictactoe", "--player", &remote.replace("http", "https")], "");
    assert!(secure.code == Some(1) && secure.err.contains("https://127.0.0.1"), "{}", secure.err);
}
