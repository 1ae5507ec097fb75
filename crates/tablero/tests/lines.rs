//! Line games, and the searches held against each other on them.

mod common;

use common::{advise, after, ask, assert_refused, codes, legal, text};
use rand::seq::IndexedRandom;
use serde_json::json;
use tablero::{Budget, PlayerSpec, Table, Turn};
use tablero_core::random::stream;

#[test]
fn minimax_visits_549946_nodes_of_tic_tac_toe() {
    let reply = ask(json!({"op": "tree", "game": "tictactoe", "algorithm": "minimax"}));
    assert_eq!(
        (&reply["nodes"], &reply["leaves"], &reply["value"]),
        (&json!(549_946), &json!(255_168), &json!(0.0))
    );
}

/// Tries every move against every choice that `best` makes under three seeds. Returns the games played.
fn games_not_lost(table: &mut Table, own: usize) -> usize {
    let mut moves = match table.turn() {
        Turn::Seat(seat) if seat == own => (0..3)
            .map(|seed| {
                table
                    .advise(&PlayerSpec::default(), &Budget { seed, ..Budget::default() })
                    .unwrap()
                    .mv
            })
            .collect(),
        Turn::Seat(_) => table.legal_moves(),
        _ => {
            assert!(table.margin(own) >= Some(0.0), "{:?}", table.record());
            return 1;
        }
    };
    moves.dedup();
    let try_move = |mv: &String| {
        table.play(mv).unwrap();
        (games_not_lost(table, own), table.undo()).0
    };
    moves.iter().map(try_move).sum()
}

#[test]
fn best_never_loses_at_tic_tac_toe() {
    for own in 0..2 {
        assert!(games_not_lost(&mut Table::new("tictactoe", None, 0).unwrap(), own) > 50);
    }
}

fn random_position(game: &str, plies: usize, seed: u64) -> Option<String> {
    let mut table = Table::new(game, None, seed).unwrap();
    let mut rng = stream(seed, 0);
    for _ in 0..plies {
        table.roll_and_deal();
        table.play(table.legal_moves().choose(&mut rng)?).unwrap();
    }
    table.roll_and_deal();
    (table.turn() != Turn::Over).then(|| table.position())
}

#[test]
fn alpha_beta_equals_minimax_on_random_positions() {
    for (game, depth) in [
        ("tictactoe", 9),
        ("mnk:width=4,height=4,players=3", 4),
        ("english", 5),
        ("checkers:size=6", 7),
        ("plakoto", 2),
        ("escoba", 6),
    ] {
        for position in
            (0..40).filter_map(|seed| random_position(game, seed as usize % 25 + 1, seed))
        {
            let [full, cut] = ["minimax", "alphabeta"].map(|name| {
                advise(game, &position, json!({"player": format!("{name}:depth={depth}")}))
            });
            assert_eq!(
                (&full["value"], &full["move"]),
                (&cut["value"], &cut["move"]),
                "{game} {position}"
            );
            assert!(cut["nodes"].as_u64() <= full["nodes"].as_u64());
        }
    }
}

#[test]
fn what_the_tuned_search_calls_exact_is_the_textbook_value() {
    for game in [
        "mnk:width=4,height=4",
        "mnk:width=4,height=4,k=4",
        "mnk:width=4,height=4,misere=true",
        "mnk:width=4,height=4,gravity=true",
    ] {
        for position in
            (0..60).filter_map(|seed| random_position(game, 5 + seed as usize % 4, seed))
        {
            let tuned = advise(game, &position, json!({"depth": 16}));
            let plain = advise(game, &position, json!({"player": "alphabeta:depth=16"}));
            assert_eq!(
                (&tuned["exact"], &tuned["value"]),
                (&json!(true), &plain["value"]),
                "{game} {position}"
            );
        }
    }
}

#[test]
fn reasons_name_wins_blocks_and_forks() {
    for (position, mv, code) in [
        ("XX./OO./...", "c3", "wins"),
        ("XX./O../...", "c3", "blocks"),
        ("XO./.X./..O", "a", "fork"),
    ] {
        let advice = advise("tictactoe", position, json!({}));
        assert!(
            text(&advice["move"]).starts_with(mv) && codes(&advice).contains(&code.to_owned()),
            "{advice}"
        );
    }
}

#[test]
fn options_change_the_rules() {
    assert_eq!(legal("mnk:gravity=true", ".../O../X.."), "a3, b1, c1");
    assert_eq!(after("mnk:gravity=true", ".../O../X..", &["a"])["position"], "X../O../X..");
    assert_eq!(
        after("mnk:misere=true", "XX./OO./...", &["c3"])["result"]["scores"],
        json!([-1.0, 1.0])
    );
    assert_eq!(
        after("mnk:players=4,marks=2", "XX./OO./...", &["c3"])["result"]["scores"],
        json!([1.0, -1.0, 1.0, -1.0])
    );
    assert_eq!(
        after("mnk:players=3", "XX./OO./YY.", &["c2", "c3", "c1"])["result"]["scores"],
        json!([-1.0, -1.0, 1.0])
    );
}

#[test]
fn impossible_boards_and_moves_are_refused() {
    assert_refused(&after("tictactoe", "XX./.../...", &[]), "bad_position", "should have 1");
    assert_refused(&after("tictactoe", "XXX/OOO/...", &[]), "bad_position", "after a line");
    assert_refused(&after("mnk:gravity=true", "X../.../...", &[]), "bad_position", "marks fall");
    assert_refused(&after("tictactoe", "X../.../...", &["a3"]), "illegal_move", "taken");
    assert_refused(&after("tictactoe", "", &["d1"]), "illegal_move", "a1 to c3");
}
