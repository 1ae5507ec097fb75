//! The counts of moves that draw a game of draughts, and stored games that ran on under longer ones.

mod common;

use common::{ask, moves};
use rand::seq::SliceRandom;
use serde_json::json;
use tablero::{Ending, Record, Table, Turn};
use tablero_core::random::stream;

/// Plays kings' steps that `allowed` passes, each to a new position where nothing can be captured, until
/// the game is over or has lasted `plies`. `play` plays a move.
fn stroll(
    table: &mut Table,
    plies: usize,
    allowed: impl Fn(&Table, &str) -> bool,
    play: impl Fn(&mut Table, &str),
) {
    let mut rng = stream(1, 0);
    let mut seen = vec![table.position()];
    while table.events().len() < plies {
        let before = Table::new(table.game(), Some(&table.position()), 0).unwrap();
        let is_quiet = |mv: &&String| {
            let mut after = Table::new(table.game(), Some(&before.position()), 0).unwrap();
            after.play(mv).unwrap();
            let by_king =
                before.position().contains(&format!("K{}", mv.split('-').next().unwrap()));
            by_king
                && !seen.contains(&after.position())
                && !after.legal_moves().concat().contains('x')
        };
        let mut moves = before.legal_moves();
        moves.shuffle(&mut rng);
        let mv =
            moves.iter().filter(|mv| allowed(&before, mv)).find(is_quiet).expect("a quiet move");
        play(table, mv);
        seen.push(table.position());
    }
}

/// The plies until the game is drawn, by moves that `allowed` passes.
fn plies_to_draw(
    game: &str,
    position: &str,
    first: &[&str],
    allowed: impl Fn(&Table, &str) -> bool,
) -> usize {
    let mut table = Table::new(game, Some(position), 0).unwrap();
    first.iter().for_each(|mv| _ = table.play(mv).unwrap());
    let drawn_at = std::cell::Cell::new(None);
    let play = |table: &mut Table, mv: &str| {
        table.play(mv).unwrap();
        if table.turn() == Turn::Over {
            assert_eq!(table.scores(), Some(vec![0.0, 0.0]));
            drawn_at.set(Some(table.events().len()));
        }
    };
    let mut plies = table.events().len();
    while drawn_at.get().is_none() {
        plies += 1;
        table.reset(Some(position)).unwrap();
        first.iter().for_each(|mv| _ = table.play(mv).unwrap());
        stroll(&mut table, plies, &allowed, play);
    }
    plies
}

const DIAGONAL_OF_TEN: [&str; 10] = ["5", "10", "14", "19", "23", "28", "32", "37", "41", "46"];
const DIAGONAL_OF_EIGHT: [&str; 8] = ["a1", "b2", "c3", "d4", "e5", "f6", "g7", "h8"];
const SPANISH_DIAGONAL: [&str; 8] = ["1", "5", "10", "14", "19", "23", "28", "32"];

/// Lets only the seats `on` land on `diagonal`, and makes them.
fn keeping<'a>(diagonal: &'a [&str], on: &'a [usize]) -> impl Fn(&Table, &str) -> bool + 'a {
    move |table, mv| {
        diagonal.contains(&mv.rsplit('-').next().unwrap())
            == on.contains(&table.turn().seat().unwrap())
    }
}

#[test]
fn quiet_moves_draw_as_each_variant_counts_them() {
    for (game, position, plies) in [
        ("english", "B:WK32,K29:BK1,K4", 80),
        ("spanish", "W:WK2,K3:BK30,K31", 40),
        ("czech", "W:WKa1,Kc1:BKb8,Kd8", 50),
        ("international", "W:WK46,K47:BK1,K2", 50),
        ("russian", "W:WKa1,Kc1:BKb8,Kd8", 30),
        ("international", "W:WK46,K47:BK1", 10),
    ] {
        assert_eq!(plies_to_draw(game, position, &[], |_, _| true), plies, "{game}");
    }
    assert_eq!(moves("turkish", "W:Wa2:BKh7")["result"]["scores"], json!([0.0, 0.0]));
}

#[test]
fn three_pieces_have_five_moves_against_a_king_that_holds_the_long_diagonal() {
    for (game, diagonal, white, [on, off], usual) in [
        ("international", &DIAGONAL_OF_TEN[..], "K47,K48,K49", ["K5", "K1"], 32),
        ("international", &DIAGONAL_OF_TEN, "K47,36,45", ["K5", "K1"], 32),
        ("russian", &DIAGONAL_OF_EIGHT, "Kc1,Ke1,Kg1", ["Kh8", "Kb8"], 30),
        ("brazilian", &DIAGONAL_OF_EIGHT, "Kc1,Ke1,Kg1", ["Kh8", "Kb8"], 30),
    ] {
        let holding =
            plies_to_draw(game, &format!("W:W{white}:B{on}"), &[], keeping(diagonal, &[1]));
        let elsewhere =
            plies_to_draw(game, &format!("W:W{white}:B{off}"), &[], keeping(diagonal, &[]));
        assert_eq!([holding, elsewhere], [10, usual], "{game}");
    }
}

#[test]
fn the_forzosa_lasts_twelve_moves_from_when_three_kings_take_the_long_diagonal() {
    let off_it = || keeping(&SPANISH_DIAGONAL, &[]);
    assert_eq!(plies_to_draw("spanish", "W:WK1,K2,K3:BK29", &[], off_it()), 24);
    assert_eq!(plies_to_draw("spanish", "W:WK2,K3,K4:BK30", &[], off_it()), 40);
    assert_eq!(plies_to_draw("spanish", "W:WK2,K3,K4:BK30", &["2-5"], off_it()), 25);
}

#[test]
fn a_crowning_does_not_restart_the_five_moves_of_a_russian_ending() {
    let mut table = Table::new("russian", Some("W:WKc1,e7:BKh2"), 0).unwrap();
    for mv in "c1-d2 h2-g1 d2-c1 g1-h2 e7-f8 h2-g1 c1-d2 g1-a7 d2-e1".split(' ') {
        table.play(mv).unwrap();
        assert_ne!(table.turn(), Turn::Over, "{mv}");
    }
    table.play("a7-b8").unwrap();
    assert_eq!(table.scores(), Some(vec![0.0, 0.0]));
}

/// A record of `plies` quiet moves, as it was stored when the counts were longer.
fn stored(
    game: &str,
    position: &str,
    plies: usize,
    allowed: impl Fn(&Table, &str) -> bool,
) -> Record {
    let mut table = Table::new(game, Some(position), 0).unwrap();
    stroll(&mut table, plies, allowed, |table, mv| {
        table.resume_under_former_counts();
        table.play(mv).unwrap();
    });
    table.record()
}

#[test]
fn a_stored_game_that_ran_past_a_corrected_count_keeps_its_result() {
    let resigned = Some(Ending::Resignation { seat: 1 });
    let spanish = |plies| stored("spanish", "W:WK2,K3:BK30,K31", plies, |_, _| true);
    let diagonal = |plies| {
        stored("international", "W:WK47,K48,K49:BK5", plies, keeping(&DIAGONAL_OF_TEN, &[1]))
    };
    for (mut record, ending, scores) in [
        (spanish(60), None, None),
        (spanish(80), None, Some(vec![0.0, 0.0])),
        (spanish(40), resigned.clone(), Some(vec![1.0, -1.0])),
        (spanish(40), None, Some(vec![0.0, 0.0])),
        (diagonal(32), None, Some(vec![0.0, 0.0])),
        (diagonal(20), resigned.clone(), Some(vec![1.0, -1.0])),
    ] {
        record.ending = ending;
        let table = record.replay().unwrap();
        assert_eq!((table.record(), table.scores()), (record.clone(), scores));
        let text = serde_json::to_string(&record).unwrap();
        let read = &ask(json!({"op": "read", "text": text, "pdn": true}))["games"][0];
        assert_eq!(
            [&read["moves"], &read["final"]],
            [&json!(record.events), &json!(table.position())]
        );
        let reviewed = ask(json!({"op": "review", "text": text, "depth": 1}));
        assert_eq!(reviewed["games"][0]["moves"].as_array().unwrap().len(), record.events.len());
    }
}

#[test]
fn a_new_game_cannot_be_played_past_the_count() {
    let mut record = stored("spanish", "W:WK2,K3:BK30,K31", 41, |_, _| true);
    let last = record.events.pop().unwrap();
    assert!(record.replay().unwrap().play(&last).is_err());
}
