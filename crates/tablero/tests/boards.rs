//! The rules and players of gomoku, Connect Four, the cube, the polar board, morris and Chinese checkers.

mod common;

use common::{advise, after, ask, assert_refused, codes, legal, moves, text};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tablero::{Budget, Table, Turn};
use tablero_core::random::stream;

fn scores(game: &str, position: &str, played: &[&str]) -> Value {
    let reply = after(game, position, played);
    assert!(reply["error"].is_null(), "{reply}");
    reply["result"]["scores"].clone()
}

fn solve(game: &str, position: &str) -> Value {
    ask(
        json!({"op": "solve", "game": game, "position": position, "book": false, "nodes": 20_000_000}),
    )
}

#[test]
fn the_counts_of_positions_are_the_known_ones() {
    for (game, depth, nodes) in [
        ("connect4", 7, 823_536),
        ("cube", 4, 421_200),
        ("three-morris", 8, 705_312),
        ("morris", 5, 5_140_800),
        ("chinese-checkers", 2, 196),
    ] {
        assert_eq!(
            ask(json!({"op": "perft", "game": game, "depth": depth}))["nodes"],
            nodes,
            "{game}"
        );
    }
}

#[test]
fn six_in_a_row_wins_only_freestyle() {
    let six = ["a1", "a3", "b1", "c3", "c1", "e3", "e1", "g3", "f1", "i3", "d1"];
    assert_eq!(
        (scores("gomoku", "", &six), scores("gomoku:rule=exact", "", &six)),
        (json!([1.0, -1.0]), Value::Null)
    );
    let position = text(&after("gomoku:rule=exact", "", &six)["position"]);
    assert!(moves("gomoku:rule=exact", &position)["result"].is_null());
}

#[test]
fn lines_run_through_a_cube_and_round_the_polar_board() {
    assert_eq!(scores("cube", "", &["a1-1", "a2-1", "B2 2", "a3-1", "c33"]), json!([1.0, -1.0]));
    let wins = |own: [&str; 5]| {
        !scores(
            "polar",
            "",
            &own.iter()
                .zip(["d1", "d2", "f1", "f2", ""])
                .flat_map(|(own, other)| [*own, other])
                .take(9)
                .collect::<Vec<_>>(),
        )
        .is_null()
    };
    assert!(
        wins(["g3", "h3", "a3", "b3", "c3"])
            && wins(["b1", "a2", "h3", "g4", "f5"])
            && !wins(["a3", "a2", "a1", "e1", "e2"])
    );
}

#[test]
fn connect_four_is_written_as_its_columns() {
    assert_eq!(
        (&after("connect4", "44", &["5", "c"])["position"], legal("connect4", "444444").as_str()),
        (&json!("4453"), "1, 2, 3, 5, 6, 7")
    );
    assert_refused(&after("connect4", "4444444", &[]), "bad_position", "disc 7");
    assert_refused(&after("connect4", "12121212", &[]), "bad_position", "went on");
    assert_refused(&after("connect4", "", &["8"]), "illegal_move", "1 to 7");
}

/// The outcome and the plies to the end, by trying everything.
fn minimax(table: &mut Table) -> (i32, i32) {
    let Turn::Seat(_) = table.turn() else {
        return (-i32::from(!table.winners().unwrap().is_empty()), 0);
    };
    let moves = table.legal_moves();
    let value = |mv: String| {
        table.play(&mv).unwrap();
        let (outcome, plies) = minimax(table);
        table.undo();
        (-outcome, plies + 1)
    };
    moves.into_iter().map(value).max_by_key(|&(outcome, plies)| outcome * (100 - plies)).unwrap()
}

#[test]
fn the_special_solvers_agree_with_trying_everything() {
    let mut rng = stream(1, 0);
    for (game, empty) in [
        ("connect4", 10),
        ("connect4:width=6,height=5", 10),
        ("connect4:width=8,height=7", 9),
        ("mnk:width=4,height=4,k=4", 7),
        ("mnk:width=4,height=3", 7),
    ] {
        for _ in 0..25 {
            let mut table = Table::new(game, None, 0).unwrap();
            while table.scene(0).cells.iter().filter(|cell| cell.pieces.is_empty()).count() > empty
            {
                let mv = table.legal_moves().choose(&mut rng).unwrap().clone();
                table.play(&mv).unwrap();
                if table.turn() == Turn::Over {
                    (0..5).for_each(|_| _ = table.undo());
                }
            }
            let (outcome, plies) = minimax(&mut table);
            let position = table.position();
            let solved = solve(game, &position);
            assert_eq!(
                solved["outcome"],
                ["loss", "draw", "win"][(outcome + 1) as usize],
                "{game} {position}"
            );
            assert!(outcome == 0 || solved["plies"] == plies, "{game} {position} {plies} {solved}");
            table.play(&text(&solved["move"])).unwrap();
            assert_eq!(minimax(&mut table).0, -outcome, "{game} {position}");
        }
    }
}

#[test]
fn solve_proves_the_small_games_from_the_empty_board() {
    let games = [
        ("mnk:width=5,height=5,k=4", "draw"),
        ("mnk:width=6,height=5,k=4", "win"),
        ("cube", "win"),
        ("three-morris", "win"),
        ("connect4:width=5,height=4", "draw"),
        ("connect4:width=6,height=4", "loss"),
    ];
    for (game, outcome) in games {
        assert_eq!(solve(game, "")["outcome"], outcome, "{game}");
    }
    let short = ask(json!({"op": "solve", "game": "connect4", "book": false, "nodes": 1000}));
    assert_eq!(
        (&short["outcome"], &short["plies"], &short["move"]),
        (&json!("unknown"), &Value::Null, &Value::Null)
    );
}

#[test]
fn gomoku_reads_out_a_chain_of_fours_and_stops_an_open_three() {
    let advice = |played: &[&str]| {
        ask(json!({"op": "advise", "game": "gomoku:size=15", "moves": played, "nodes": 20_000}))
    };
    assert!(
        ["g8", "k8"].contains(&text(&advice(&["h8", "a1", "i8", "a15", "j8"])["move"]).as_str())
    );
    let chain = advice(&["e5", "d5", "f5", "a1", "g5", "a15", "h6", "o1", "h7", "o15"]);
    assert!(chain["exact"] == true && codes(&chain).contains(&"forced_win".into()), "{chain}");
}

#[test]
fn a_mill_removes_one_piece_that_is_in_no_mill_unless_all_are() {
    let mill = |black: &str| {
        legal("morris", &format!("W:Wa1,d1,g4,b4:B{black}"))
            .split(", ")
            .filter(|mv| mv.contains('x'))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        (mill("a7,d7,g7,d5").as_str(), mill("a7,d7,g7").as_str()),
        ("g4-g1xd5", "g4-g1xa7 g4-g1xd7 g4-g1xg7")
    );
    assert_refused(
        &after("morris", "W:Wa1,d1,g4,b4:Ba7,d7,g7,d5,c3", &["g4-g1xa7"]),
        "illegal_move",
        "c3 and d5",
    );
    assert_eq!(scores("morris", "W:Wa1,d1,g4,b4:Ba7,d7,g7", &["g4-g1xa7"]), json!([1.0, -1.0]));
}

#[test]
fn three_pieces_fly_unless_that_is_turned_off_and_a_blocked_side_loses() {
    let position = "W:Wa1,d2,g7:Bb4,c4,d5,e4";
    assert!(after("morris", position, &["a1-e3"])["error"].is_null());
    assert_refused(
        &after("morris:flying=false", position, &["a1-e3"]),
        "illegal_move",
        "No line joins",
    );
    assert_eq!(scores("morris", "W:Wa1,d1,g1,a4:Ba7,b4,d2,g4", &[]), json!([-1.0, 1.0]));
    assert_refused(&after("morris", "W:Wa1:B:H8-9", &[]), "bad_position", "places first");
}

#[test]
fn the_third_occurrence_draws_morris() {
    let shuffle = ["a1-a4", "g7-g4", "a4-a1", "g4-g7"];
    assert_eq!(
        scores("morris", "W:Wa1,d2,d6,c3:Bg7,b6,f2,e5", &[shuffle, shuffle].concat()),
        json!([0.0, 0.0])
    );
}

#[test]
fn a_peg_hops_in_chains_and_a_full_goal_wins_even_with_a_peg_left_at_home() {
    assert_eq!(
        after("chinese-checkers", "", &["d1-e5", "n1-m5", "b1 d1 f4"])["error"],
        Value::Null
    );
    assert_refused(&after("chinese-checkers", "", &["a1-e7"]), "illegal_move", "cannot reach e7");
    let nearly = "X:Xm5,n2,n3,n4,o1,o2,o3,p1,p2,i5:Oq1,a1,b1,b2,c1,c2,c3,d1,d2,e1:M60";
    assert_eq!(scores("chinese-checkers", nearly, &["m5-n1"]), json!([1.0, -1.0]));
    assert_eq!(scores("chinese-checkers:limit=1", "", &["c1-e5", "n1-m5"]), json!([1.0, -1.0]));
    assert_refused(&after("chinese-checkers:players=5", "", &[]), "bad_request", "2|3|4|6");
}

#[test]
fn every_seat_of_six_gets_home_well_within_the_limit() {
    let mut table = Table::new("chinese-checkers:players=6", None, 0).unwrap();
    while table.turn() != Turn::Over {
        let mv = table
            .advise(
                &Default::default(),
                &Budget { nodes: Some(500), explain: false, ..Budget::default() },
            )
            .unwrap()
            .mv;
        table.play(&mv).unwrap();
    }
    assert!(
        table.winners().unwrap().len() == 1 && table.events().len() < 6 * 70,
        "{}",
        table.events().len()
    );
}

#[test]
fn the_tables_convert_a_won_ending_in_the_plies_that_they_promise() {
    for (game, position) in [
        ("english", "B:WK5:BK27,K32"),
        ("international", "W:W46,47:B1"),
        ("morris", "W:Wa1,c5,d3:Bc3,c4,d7"),
        ("poddavki", "W:WKa1,c3:Bh6"),
    ] {
        let solved =
            ask(json!({"op": "solve", "game": game, "position": position, "nodes": 100_000}));
        let mut table = Table::new(game, Some(position), 0).unwrap();
        let budget = Budget { depth: Some(1), ..Budget::default() };
        while table.turn() != Turn::Over && solved["outcome"] != "draw" {
            let mv = table.advise(&Default::default(), &budget).unwrap().mv;
            table.play(&mv).unwrap();
        }
        assert!(
            solved["plies"] == table.events().len() && table.events().len() > 6,
            "{game} {solved}"
        );
    }
    let drawn = advise("russian", "W:WKa1:BKh2,Kg1", json!({"depth": 6}));
    assert_eq!((&drawn["value"], &drawn["exact"]), (&json!(0.0), &json!(true)));
}

fn booked(position: &str) -> Value {
    ask(json!({"op": "solve", "game": "connect4", "position": position, "nodes": 1}))
}

#[test]
fn the_book_has_the_known_outcomes_of_the_first_moves() {
    let start = booked("");
    assert_eq!(
        (&start["outcome"], &start["plies"], &start["move"]),
        (&json!("win"), &json!(41), &json!("4"))
    );
    // For the second player, after each first move.
    let replies: Vec<String> =
        (1..=7).map(|column| text(&booked(&column.to_string())["outcome"])).collect();
    assert_eq!(replies, ["win", "win", "draw", "loss", "draw", "win", "win"]);
}

#[test]
#[ignore = "slow"]
fn the_book_agrees_with_the_solver_and_best_wins_from_the_first_move() {
    let mut rng = stream(2, 0);
    for _ in 0..6 {
        let mut table = Table::new("connect4", None, 0).unwrap();
        while table.turn() != Turn::Over {
            let position = table.position();
            if position.len() == 8 {
                assert_eq!(booked(&position)["outcome"], solve("connect4", &position)["outcome"]);
            }
            let mv = match table.turn() {
                Turn::Seat(0) => {
                    let advice = ask(
                        json!({"op": "advise", "game": "connect4", "position": position, "nodes": 20_000_000}),
                    );
                    assert_eq!(
                        (&advice["exact"], &advice["value"]),
                        (&json!(true), &json!(1.0)),
                        "{position}"
                    );
                    text(&advice["move"])
                }
                _ => table.legal_moves().choose(&mut rng).unwrap().clone(),
            };
            table.play(&mv).unwrap();
        }
        assert_eq!(table.winners().unwrap(), [0]);
    }
}
