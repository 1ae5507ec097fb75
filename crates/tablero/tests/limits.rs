//! Every operation obeys its limit and its cancel switch.

mod common;

use common::{ask, assert_refused};
use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Value, json};
use tablero::api::{Request, answer};
use tablero::{Lang, Table, Turn};
use tablero_core::Rng;
use tablero_core::random::stream;

/// A search looks at its limit between nodes, and may finish the node that it is at.
const SLACK: u64 = 600;

/// As many kings as the rules allow, or nearly, in two camps or all mixed up.
fn crowd_of_kings(squares: usize, most: usize, rng: &mut Rng) -> String {
    let mut free: Vec<usize> = (1..=squares).collect();
    free.shuffle(rng);
    free.truncate(2 * most - rng.random_range(0..4));
    if rng.random() {
        free.sort_unstable();
    }
    let (black, white) = free.split_at(free.len() / 2);
    let list =
        |squares: &[usize]| squares.iter().map(|square| format!("K{square},")).collect::<String>();
    format!("W:W{}:B{}", list(white), list(black))
}

fn random_position(game: &str, plies: usize, rng: &mut Rng) -> Option<String> {
    let mut table = Table::new(game, None, rng.random()).unwrap();
    for _ in 0..plies {
        table.roll_and_deal();
        table.play(table.legal_moves().choose(rng)?).unwrap();
    }
    table.roll_and_deal();
    (table.turn() != Turn::Over).then(|| table.position())
}

fn crowded_positions() -> Vec<(&'static str, String)> {
    let mut rng = stream(1, 0);
    let mut positions = vec![("international", "W:WK31-50:BK1-20".to_owned())];
    for _ in 0..4 {
        for (game, squares, most) in [
            ("international", 50, 20),
            ("russian", 32, 12),
            ("turkish", 64, 16),
            ("checkers:size=16", 128, 56),
        ] {
            positions.push((game, crowd_of_kings(squares, most, &mut rng)));
        }
        for (game, plies) in [
            ("gomoku:size=20", 90),
            ("mnk:width=20,height=20,k=20", 40),
            ("mnk:width=9,height=9,k=6,players=3", 20),
            ("qubic", 8),
            ("connect4", 10),
            ("morris", 14),
            ("chinese-checkers:players=6", 60),
            ("portes", 8),
            ("fevga", 12),
            ("escoba", 5),
        ] {
            positions
                .extend(random_position(game, plies, &mut rng).map(|position| (game, position)));
        }
    }
    positions
}

#[test]
fn every_operation_keeps_to_its_nodes_on_crowded_boards() {
    let mut answered = 0;
    for (game, position) in crowded_positions() {
        let Ok(table) = Table::new(game, Some(&position), 0) else { continue };
        let Some(mv) = table.legal_moves().pop() else { continue };
        for nodes in [1, 5_000] {
            for mut request in [
                json!({"op": "advise"}),
                json!({"op": "advise", "threads": 2}),
                json!({"op": "advise", "why_not": mv}),
                json!({"op": "advise", "player": "level:10"}),
                json!({"op": "advise", "player": "alphabeta"}),
                json!({"op": "solve"}),
                json!({"op": "tree", "depth": 30}),
                json!({"op": "perft", "depth": 30}),
            ] {
                request["game"] = json!(game);
                request["position"] = json!(position);
                request["nodes"] = json!(nodes);
                let reply = ask(request.clone());
                let Some(spent) = reply["nodes"].as_u64() else {
                    let is_unsolvable =
                        request["op"] == "solve" && reply["error"]["code"] == "bad_request";
                    assert!(
                        is_unsolvable || reply["error"]["code"] == "limit",
                        "{request}: {reply}"
                    );
                    continue;
                };
                // Each of a request's two searches looks once at every move, whatever its limit.
                let most = nodes + nodes / 8 + SLACK + 2 * table.legal_moves().len() as u64;
                assert!(spent <= most, "{request}: {spent}");
                answered += 1;
            }
        }
    }
    assert!(answered > 400, "{answered}");
}

/// Each of these would take minutes, or for ever.
fn endless_requests() -> Vec<Value> {
    let file = "1. 32-28 19-23 *\n".repeat(50_000);
    vec![
        json!({"op": "advise", "game": "international", "position": "W:WK31-50:BK1-20", "depth": 60}),
        json!({"op": "solve", "game": "gomoku:size=20", "nodes": u64::MAX}),
        json!({"op": "perft", "game": "mnk:width=20,height=20,k=20", "depth": 9}),
        json!({"op": "perft", "game": "international", "depth": 20}),
        json!({"op": "tree", "game": "international", "depth": 30}),
        json!({"op": "puzzle", "game": "mnk:width=20,height=20,k=20"}),
        json!({"op": "read", "text": file}),
        json!({"op": "review", "text": file}),
    ]
}

#[test]
fn a_request_that_is_cancelled_or_has_no_time_does_next_to_nothing() {
    let is_brief = |reply: &Value| {
        reply["error"].is_object()
            || reply["nodes"].as_u64() < Some(10_000) && reply["nodes"].is_u64()
    };
    for mut json in endless_requests() {
        let request = Request::from_json(json.clone()).unwrap();
        request.cancel.cancel();
        if let Ok(reply) = answer(&request, Lang::En) {
            assert!(is_brief(&reply.to_json()), "{}", json["op"]);
        }
        // A review's time is for each move.
        if json["op"] != "review" {
            json["time_ms"] = json!(0);
            assert!(is_brief(&ask(json.clone())), "{}", json["op"]);
        }
    }
    assert_refused(&ask(json!({"op": "read", "text": "1. 11-15", "time_ms": 0})), "limit", "time");
    assert_refused(&ask(json!({"op": "puzzle", "game": "english", "time_ms": 0})), "limit", "time");
}
