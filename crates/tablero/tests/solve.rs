//! Proven values.

mod common;

use common::{advise, after, ask, assert_refused, text};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tablero::Table;
use tablero_core::random::stream;

fn solve(game: &str, position: &str) -> Value {
    ask(json!({"op": "solve", "game": game, "position": position, "nodes": 20_000_000}))
}

#[test]
fn small_games_are_proven_from_the_start() {
    for (game, outcome) in [
        ("tictactoe", "draw"),
        ("mnk:misere=true", "draw"),
        ("mnk:width=4", "win"),
        ("mnk:width=4,height=4", "win"),
        ("mnk:width=4,height=4,k=4", "draw"),
        ("checkers:size=4", "draw"),
    ] {
        assert_eq!(solve(game, "")["outcome"], outcome, "{game}");
    }
}

#[test]
fn retrograde_distances_equal_a_forward_search() {
    let game = "checkers:size=4";
    let mut decided = 0;
    for seed in 0..60 {
        let mut table = Table::new(game, None, 0).unwrap();
        let mut rng = stream(seed, 0);
        for _ in 0..seed % 12 {
            table.legal_moves().choose(&mut rng).map(|mv| table.play(mv).unwrap());
        }
        let position = table.position();
        let solved = solve(game, &table.position());
        let won_within = |plies: u64| {
            advise(game, &position, json!({"player": "alphabeta", "depth": plies}))["value"]
                .as_f64()
                .unwrap()
                / 10_000.0
        };
        match solved["plies"].as_u64() {
            Some(0) => continue,
            Some(plies) => {
                assert_eq!(
                    won_within(plies),
                    if solved["outcome"] == "win" { 1.0 } else { -1.0 },
                    "{position}"
                );
                assert!(plies == 1 || won_within(plies - 1).abs() < 1.0, "{position}");
                decided += 1;
            }
            None => assert!(won_within(14).abs() < 1.0, "{position}"),
        }
        let next =
            solve(game, &text(&after(game, &position, &[&text(&solved["move"])])["position"]));
        assert_eq!(next["plies"].as_u64().map(|plies| plies + 1), solved["plies"].as_u64());
    }
    assert!(decided > 10);
}

#[test]
fn what_is_not_proven_is_unknown_and_chance_is_refused() {
    let reply = ask(json!({"op": "solve", "game": "english", "nodes": 50_000, "book": false}));
    assert!(
        reply["outcome"] == "unknown" && reply["move"].is_null() && reply["plies"].is_null(),
        "{reply}"
    );
    for game in ["portes", "escoba", "mnk:players=3"] {
        assert_refused(&solve(game, ""), "bad_request", "two sides");
    }
}
