//! What even the weakest levels see.

mod common;

use common::{advise, ask, text};
use serde_json::json;

fn choices(game: &str, level: u8, moves: &[&str]) -> Vec<String> {
    let player = format!("level:{level}");
    let choice = |seed: u64| {
        let request =
            json!({"op": "advise", "game": game, "moves": moves, "player": player, "seed": seed});
        text(&ask(request)["move"])
    };
    (0..20).map(choice).collect()
}

#[test]
fn a_four_is_blocked_and_a_win_is_taken() {
    let four = ["c5", "b5", "d5", "a1", "e5", "a3", "f5"];
    for level in 1..=3 {
        assert_eq!(choices("gomoku", level, &four), ["g5"; 20]);
        assert_eq!(choices("gomoku", level, &[&four[..], &["j9"]].concat()), ["g5"; 20]);
    }
}

#[test]
fn the_first_level_plays_beside_the_other_side_and_not_always_alike() {
    let mut replies = choices("gomoku", 1, &["e5"]);
    let beside = ["d4", "d5", "d6", "e4", "e6", "f4", "f5", "f6"];
    assert!(replies.iter().all(|reply| beside.contains(&reply.as_str())), "{replies:?}");
    replies.dedup();
    assert!(replies.len() > 4);
}

#[test]
fn a_beginner_at_escoba_takes_a_short_sum_and_overlooks_a_long_one() {
    let takes = |table: &str, seed: u64| {
        let position = format!("hand=5o,Ro,Rc table={table} held=3");
        let advice = advise("escoba", &position, json!({"player": "level:1", "seed": seed}));
        text(&advice["move"]).contains('+')
    };
    assert!((0..10).all(|seed| takes("Re,7c,7e,7b", seed)));
    assert!(!(0..10).any(|seed| takes("2e,2c,6e,7b", seed)));
}

#[test]
fn with_one_seed_a_middling_level_still_thinks_about_most_moves() {
    let on_impulse = |first: char, second: char| {
        let moves = [first.to_string(), second.to_string()];
        let request =
            json!({"op": "advise", "game": "connect4", "moves": moves, "player": "level:4"});
        ask(request)["reasons"][0]["code"] == "at_random"
    };
    let openings = ('1'..='7').flat_map(|first| ('1'..='7').map(move |second| (first, second)));
    let impulses = openings.filter(|&(first, second)| on_impulse(first, second)).count();
    assert!((1..20).contains(&impulses), "{impulses} of 49");
}
