//! What games say they can do: being set up by hand, being encoded, and being analysed deeper and deeper.

mod common;

use common::ask;
use serde_json::{Map, Value, json};
use tablero::api::Service;
use tablero::{Analyser, Budget, Encoding, GameTree, Lang, State};

/// The state after `plies` of arbitrary play.
fn under_way(game: &str, plies: usize) -> State {
    let start = State::new(game, None).unwrap().roll_and_deal(1);
    (0..plies).fold(start, |state, ply| {
        state.child(ply * 7 % state.move_count()).roll_and_deal(ply as u64)
    })
}

/// The sketch that a screen would make of `board` with nothing touched.
fn sketch_of(board: &Value) -> Value {
    let cells = board["scene"]["cells"].as_array().unwrap().iter();
    let mut places: Map<String, Value> =
        cells.map(|cell| (cell["name"].as_str().unwrap().into(), cell["pieces"].clone())).collect();
    let sides = board["scene"]["layout"]["sides"].as_array().into_iter().flatten();
    let on_the_bar =
        |side: &Value| vec![side["piece"].clone(); side["bar"].as_u64().unwrap() as usize];
    places.insert("bar".into(), sides.flat_map(on_the_bar).collect());
    places.extend(board["palette"]["in_hand"].as_array().map(|hand| ("hand".into(), json!(hand))));
    json!({ "mover": board["to_move"], "places": places })
}

#[test]
fn an_untouched_sketch_is_the_same_board_in_every_game() {
    let games = ask(json!({ "op": "games" }))["games"].take();
    for game in games.as_array().unwrap().iter().filter(|game| game["hidden"] == false) {
        let plies = if game["chance"] == true { 21 } else { 3 };
        let position = under_way(game["name"].as_str().unwrap(), plies).position(None);
        let mut request = json!({ "op": "board", "game": game["name"], "position": position });
        let board = ask(request.clone());
        request["sketch"] = sketch_of(&board);
        let made = ask(request);
        let pieces = |board: &Value| {
            let cells = board["scene"]["cells"].as_array().unwrap_or_else(|| panic!("{board}"));
            cells.iter().map(|cell| cell["pieces"].clone()).collect::<Vec<_>>()
        };
        assert_eq!(pieces(&made), pieces(&board), "{position}");
        assert_eq!(made["to_move"], board["to_move"], "{position}");
        assert_eq!(made["palette"], board["palette"], "{position}");
    }
}

#[test]
fn a_sketch_is_held_to_the_rules_and_loses_no_piece() {
    let made = |game: &str, places: Value| {
        ask(json!({ "op": "board", "game": game, "sketch": { "places": places } }))
    };
    let cards = made("escoba", json!({ "hand": ["7o"], "table": ["Sb", "1c"] }));
    assert!(cards["position"].as_str().unwrap().starts_with("hand=7o table=1c,Sb "), "{cards}");
    assert_eq!(made("connect4", json!({}))["game"], "mnk:width=7,height=6,k=4,gravity=true");
    for (game, places) in [
        ("english", json!({ "33": ["w"] })),
        ("english", json!({ "9": ["X"] })),
        ("english", json!({ "1": ["w"], "9": ["b"] })),
        ("english", json!({ "20": ["w"], "9": ["b"], "bar": ["b"] })),
        ("tictactoe", json!({ "a1": ["X", "O"] })),
        ("portes", json!({ "6": vec!["w"; 16], "7": ["b"] })),
    ] {
        assert_eq!(made(game, places.clone())["error"]["code"], "bad_position", "{places}");
    }
}

#[test]
fn an_observation_is_laid_out_as_the_manual_says() {
    let ones = |game: &str, position: &str, seat| {
        let encoding = Encoding::new(game).unwrap();
        let mut out = vec![0.5; encoding.shape().iter().product()];
        encoding.observe(&State::new(game, Some(position)).unwrap(), seat, &mut out).unwrap();
        out.into_iter().enumerate().filter(|&(_, value)| value > 0.0).collect::<Vec<_>>()
    };
    let fifteenth = 1.0 / 15.0;
    assert_eq!(
        ones("plakoto", "W:W2x15:B23p,24x14:D31", 0),
        [
            (1, 14.0 / 15.0),
            (4, 1.0),
            (5, fifteenth),
            (7, 1.0),
            (102, 1.0),
            (106, 1.0),
            (113, 1.0),
            (115, 1.0)
        ]
    );
    let cards = ones("escoba", "hand=7o table=1c", 0);
    let held = cards.iter().filter(|(at, _)| at % 5 < 4).map(|&(at, _)| at);
    assert_eq!(held.collect::<Vec<_>>(), [6 * 5, 10 * 5 + 1]);
    // The point a7 comes first: no man, three and two in hand, a cell, and Black's turn.
    assert_eq!(
        ones("morris", "B:Wd2:Bd6:H2-3", 1)[..4],
        [(2, 3.0 / 9.0), (3, 2.0 / 9.0), (4, 1.0), (5, 1.0)]
    );
}

#[test]
fn an_analysis_shows_each_depth_with_several_lines_in_order() {
    for game in ["english", "morris", "gomoku", "portes"] {
        let state = under_way(game, 4);
        let budget = Budget { depth: Some(2), ..Budget::default() };
        let mut seen = Vec::new();
        let last = Analyser::default()
            .analyse(&state, &Default::default(), &budget, 3, |analysis| {
                seen.push(analysis.clone())
            })
            .unwrap();
        assert_eq!(seen.last(), Some(&last));
        assert!(seen.is_sorted_by(|one, next| one.advice.depth < next.advice.depth), "{game}");
        let mut firsts: Vec<&String> = last.lines.iter().map(|line| &line.moves[0]).collect();
        assert_eq!(firsts[0], &last.advice.mv);
        firsts.sort();
        firsts.dedup();
        assert_eq!(firsts.len(), state.move_count().min(3), "{game}");
        for line in &last.lines {
            line.moves.iter().fold(state.clone(), |state, mv| state.play(mv).unwrap());
        }
    }
}

#[test]
fn an_analyser_builds_on_its_earlier_searches_and_can_change_games() {
    let state = under_way("international", 10);
    let player = "best:depth=12,book=false".parse().unwrap();
    let mut analyser = Analyser::default();
    let [first, again] = [(); 2].map(|()| analyser.advise(&state, &player, &Budget::default()));
    assert!(again.unwrap().nodes < first.unwrap().nodes / 2);
    let other = State::new("tictactoe", Some("XX./OO./...")).unwrap();
    assert_eq!(analyser.advise(&other, &player, &Budget::default()).unwrap().mv, "c3");
}

#[test]
fn a_service_repeats_a_search_that_is_held_to_its_nodes() {
    let mut service = Service::default();
    let mut advise = |limit: &str| {
        let request = format!(r#"{{"op": "advise", "game": "russian", "book": false, {limit}}}"#);
        let mut reply = service.answer_line(&request, Lang::En);
        reply["ms"].take();
        reply
    };
    let first = advise(r#""nodes": 5000"#);
    advise(r#""time_ms": 20"#);
    assert_eq!(advise(r#""nodes": 5000"#), first);
}

#[test]
fn a_variation_has_its_own_repetitions_and_is_entered_once() {
    let mut tree = GameTree::new(&State::new("english", Some("W:WK29,K30:BK4,K3")).unwrap());
    let mut follow =
        |moves: &str| moves.split(' ').fold(tree.root(), |node, mv| tree.play(node, mv).unwrap());
    let round = "29-25 4-8 25-29 8-4";
    let repeated = follow(&format!("{round} {round}"));
    let varied = follow(&format!("{round} 30-26 4-8 26-30 8-11"));
    assert_eq!(tree.state(repeated).scores(), Some(vec![0.0, 0.0]));
    assert_eq!(tree.state(varied).scores(), None);

    let fork = tree.main_line()[4];
    let events: Vec<_> = tree.children(fork).iter().map(|&child| tree.event(child)).collect();
    assert_eq!(events, [Some("29-25"), Some("30-26")]);
    tree.remove(tree.children(fork)[0]);
    assert_eq!(tree.main_line().last(), Some(&varied));
}

#[test]
fn a_board_gives_the_movers_names_for_cells_where_they_differ() {
    let aliases = |game: &str, seat: usize| {
        let request = json!({"op": "board", "game": game, "seat": seat, "moves": ["WD31"]});
        ask(request)["aliases"].clone()
    };
    assert_eq!(aliases("portes", 1)["1"], "24");
    // Both sides go the same way round.
    assert_eq!(aliases("fevga", 1)["1"], "13");
    assert_eq!(aliases("portes", 0), Value::Null);
}
