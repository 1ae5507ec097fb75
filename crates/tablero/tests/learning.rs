//! Encodings, sampled hands and heuristics of one's own.

mod common;

use std::collections::HashMap;

use serde_json::json;
use tablero::scene::{Colour, Piece};
use tablero::{Encoding, State, Turn};

/// The states of random games in which a seat is to move.
fn positions(game: &str, games: u64) -> Vec<State> {
    let mut states = Vec::new();
    for seed in 0..games {
        let mut state = State::new(game, None).unwrap().roll_and_deal(seed);
        while let (Turn::Seat(_), true) = (state.turn(), states.len() < 150 * (seed as usize + 1)) {
            states.push(state.clone());
            let luck = tablero::host::mix(seed, states.len() as u64);
            state = state.child(luck as usize % state.move_count()).roll_and_deal(luck);
        }
    }
    states
}

fn observe(encoding: &Encoding, state: &State, seat: usize) -> Vec<f32> {
    let mut out = vec![0.0; encoding.shape().iter().product()];
    encoding.observe(state, seat, &mut out).unwrap();
    out
}

#[test]
fn the_planes_and_actions_of_a_board_are_those_of_its_scene() {
    for game in ["english", "italian", "turkish", "checkers:size=16", "connect4", "qubic", "polar"]
    {
        let encoding = Encoding::new(game).unwrap();
        let table = tablero::Table::new(game, None, 0).unwrap();
        let &[_, columns, planes] = encoding.shape() else { panic!("{game}") };
        for state in positions(game, 2) {
            for seat in 0..2 {
                let is_foe = |colour: Colour| colour.name() != table.seat_name(seat);
                let mut expected = vec![0.0; encoding.shape().iter().product()];
                for cell in state.scene(seat).cells {
                    let at = (cell.y * columns + cell.x) * planes;
                    match cell.pieces.first() {
                        Some(&Piece::Mark(mark)) => expected[at + usize::from(mark != seat)] = 1.0,
                        Some(&Piece::Man(colour)) => {
                            expected[at + usize::from(is_foe(colour))] = 1.0
                        }
                        Some(&Piece::King(colour)) => {
                            expected[at + 2 + usize::from(is_foe(colour))] = 1.0
                        }
                        _ => {}
                    }
                    expected[at + planes - 2] = 1.0;
                    expected[at + planes - 1] = (state.turn() == Turn::Seat(seat)).into();
                }
                assert_eq!(observe(&encoding, &state, seat), expected, "{game}");
            }
            let names: Vec<String> =
                state.scene(0).cells.into_iter().map(|cell| cell.name).collect();
            for (index, action) in encoding.actions(&state).unwrap().into_iter().enumerate() {
                let cells = state.move_cells(index);
                let is_spare = action >= names.len().pow(2);
                assert!(is_spare || names[action % names.len()] == cells[cells.len() - 1]);
                assert!(is_spare || cells.len() == 1 || names[action / names.len()] == cells[0]);
            }
        }
    }
}

#[test]
fn an_action_of_tavli_is_the_places_that_its_dice_are_played_from() {
    for game in ["portes", "plakoto", "fevga:doubles=2", "backgammon:match=5"] {
        let encoding = Encoding::with_version(game, 2).unwrap();
        let parts = encoding.action_parts().unwrap();
        let parts: Vec<&[u8]> = parts.chunks(parts.len() / encoding.action_count()).collect();
        assert_eq!(parts.iter().collect::<std::collections::HashSet<_>>().len(), parts.len());
        let mut calls = HashMap::new();
        for state in positions(game, 4) {
            let mut actions = encoding.actions(&state).unwrap();
            for (index, &action) in actions.iter().enumerate() {
                let name = state.move_name(index);
                if !name.contains('/') {
                    assert_eq!(*calls.entry(name).or_insert(action), action);
                    continue;
                }
                let mut named: Vec<usize> = name
                    .split(' ')
                    .map(|step| step.split('/').next().unwrap().parse().unwrap_or(25))
                    .collect();
                let counted = parts[action]
                    .iter()
                    .enumerate()
                    .flat_map(|(part, &count)| vec![part % 26; count.into()]);
                let mut sources: Vec<usize> = counted.filter(|&source| source > 0).collect();
                named.sort_unstable();
                sources.sort_unstable();
                assert_eq!(named, sources, "{name}");
            }
            actions.sort_unstable();
            actions.dedup();
            assert_eq!(actions.len(), state.move_count());
        }
    }
    let opening = State::new("portes", None).unwrap().play("WD31").unwrap();
    let index =
        (0..opening.move_count()).find(|&index| opening.move_name(index) == "8/5 6/5").unwrap();
    assert_eq!(Encoding::with_version("portes", 2).unwrap().actions(&opening).unwrap()[index], 214);
}

#[test]
fn an_action_of_escoba_is_one_play_but_for_suits_that_do_not_matter() {
    for (game, alike) in [("escoba", &['c', 'e', 'b'][..]), ("escoba:rules=argentina", &[])] {
        let encoding = Encoding::with_version(game, 2).unwrap();
        let mut meanings = HashMap::new();
        let mut numbers = HashMap::new();
        for state in positions(game, 10) {
            for (index, action) in encoding.actions(&state).unwrap().into_iter().enumerate() {
                let meaning = state.move_name(index).replace(alike, "x");
                assert!(action < encoding.action_count());
                assert_eq!(*numbers.entry(meaning.clone()).or_insert(action), action);
                assert_eq!(*meanings.entry(action).or_insert(meaning.clone()), meaning);
            }
        }
    }
}

#[test]
fn version_2_tells_apart_whatever_the_seat_can() {
    let differs = |game: &str, one: &str, other: &str| {
        [1, 2].map(|version| {
            let encoding = Encoding::with_version(game, version).unwrap();
            let seen = |position| observe(&encoding, &State::new(game, Some(position)).unwrap(), 0);
            seen(one) != seen(other)
        })
    };
    let deal = "hand=7o,3c table=1b,4c mine=5e,Rb held=2";
    for (one, other) in [
        ("escobas=1-0", "escobas=0-0"),
        ("score=3-1", "score=1-3"),
        ("last=mine", "last=theirs"),
        ("history=1b,4c", "history=4c,1b"),
    ] {
        assert_eq!(
            differs("escoba:target=21", &format!("{deal} {one}"), &format!("{deal} {other}")),
            [false, true],
            "{one}"
        );
    }
    let encoding = Encoding::with_version("tavli", 2).unwrap();
    let scores = positions("tavli", 1)
        .into_iter()
        .map(|state| observe(&encoding, &state, 0)[116..].iter().sum::<f32>());
    assert!(scores.fold(0.0, f32::max) >= 1.0 / 7.0);
}

#[test]
fn a_sampled_state_looks_the_same_to_its_seat_and_survives_its_record() {
    for game in ["escoba", "escoba:players=3,target=11", "escoba:rules=argentina,players=4"] {
        let encoding = Encoding::with_version(game, 2).unwrap();
        for (at, state) in positions(game, 1).into_iter().enumerate() {
            let seat = at / 3 % state.seats();
            let sampled = state.sample_hidden(seat, at as u64).unwrap();
            assert_eq!(sampled.position(Some(seat)), state.position(Some(seat)));
            assert_eq!(observe(&encoding, &sampled, seat), observe(&encoding, &state, seat));
            let replayed = sampled.record().replay().unwrap();
            for other in 0..state.seats() {
                assert_eq!(replayed.view(other), sampled.position(Some(other)));
                assert!(
                    sampled
                        .scene(other)
                        .cells
                        .iter()
                        .rev()
                        .take_while(|cell| cell.y == state.seats())
                        .all(|cell| !cell.name.is_empty())
                );
            }
        }
    }
    let first = &positions("escoba", 1)[0];
    let guess = |seed| first.sample_hidden(0, seed).unwrap().position(Some(1));
    assert!(guess(1) == guess(1) && guess(1) != guess(2));
}

#[test]
fn the_weights_of_draughts_drive_the_tree_and_the_players() {
    let position = "B:W29:B1,K4,K15";
    let value = |weights: &str| {
        let tree = json!({"op": "tree", "game": "checkers", "position": position, "depth": 0, "algorithm": format!("minimax:{weights}")});
        common::ask(tree)["value"].as_f64()
    };
    assert_eq!(
        ["", "man=1,king=10,edge_king=1000", "king=7"].map(value),
        [275.0, 1010.0, 14.0].map(Some)
    );
    let advised = |player| {
        common::ask(
            json!({"op": "advise", "game": "checkers", "position": "B:W29:BK8", "player": player}),
        )
    };
    assert!(
        ["8-3", "8-4", "8-12"]
            .contains(&advised("alphabeta:depth=1,edge_king=999")["move"].as_str().unwrap())
    );
    assert_eq!(advised("alphabeta:depth=1,edge_king=0")["move"], "8-11");
    let mut other = tablero::Table::new("morris", None, 0).unwrap();
    assert!(other.admits(&"minimax:man=3".parse().unwrap()).is_err());
}
