//! Ratings and the schedule of mistakes, from a profile.

mod common;

use common::{ask, assert_refused, column};
use serde_json::{Value, json};

const DAY: u64 = 24 * 60 * 60 * 1000;

fn report(done: impl IntoIterator<Item = (u64, Value)>) -> Value {
    let entries: Vec<Value> = done
        .into_iter()
        .map(|(time, did)| json!({"time": time, "game": "english", "did": did}))
        .collect();
    let profile = json!({"format": "tablero-progress", "version": 1, "entries": entries});
    ask(json!({"op": "progress", "text": profile.to_string()}))
}

fn game(id: u64, level: u8, score: f64) -> (u64, Value) {
    (id, json!({"game": {"id": id.to_string(), "level": level, "score": score}}))
}

#[test]
fn version_1_opens_whole() {
    let report = ask(json!({"op": "progress", "text": include_str!("fixtures/progress-1.json")}));
    let [portes, english] = [0, 1].map(|at| &report["games"][at]);
    assert_eq!([&portes["game"], &portes["puzzles"]["count"]], [&json!("portes"), &json!(1)]);
    assert_eq!(english["play"]["score"], 1.0);
    assert_eq!(english["accuracy"], json!([{"time": 2000, "accuracy": 71.5}]));
    assert_eq!(
        [&english["missed"][0]["theme"], &english["missed"][0]["count"]],
        [&json!("shot"), &json!(2)]
    );
    assert_eq!(column(&report["mistakes"], "position"), ["B:W22:B9"]);
}

#[test]
fn the_next_level_follows_the_results() {
    let next = |level: u8, scores: [f64; 2]| {
        let games = (0..20).map(|id| game(id, level, scores[id as usize % 2]));
        report(games)["games"][0]["next_level"].as_u64().unwrap()
    };
    assert_eq!(next(5, [1.0, 0.0]), 5);
    assert!(next(5, [1.0, 1.0]) > 5);
    assert_eq!(next(2, [0.0, 0.0]), 1);
    let missed = (1, json!({"puzzle": {"key": 1, "rating": 400, "solved": false}}));
    assert_eq!(report([missed])["games"][0]["next_level"], 1);
}

#[test]
fn a_game_that_two_devices_noted_counts_once() {
    let (_, did) = game(1, 3, 1.0);
    assert_eq!(report([(1, did.clone()), (2, did)])["games"][0]["play"]["count"], 1);
}

#[test]
fn a_mistake_comes_back_ever_later_until_it_is_missed_again() {
    let mut done = vec![(0, json!({"mistake": {"position": "B:W22:B9", "played": "9-14"}}))];
    let mut now = 0;
    let mut gap_after = |solved: bool| {
        done.push((now, json!({"attempt": {"position": "B:W22:B9", "solved": solved}})));
        let due = report(done.clone())["mistakes"][0]["due"].as_u64().unwrap();
        due - std::mem::replace(&mut now, due)
    };
    let gaps = [true, true, true, false].map(&mut gap_after);
    assert!(DAY < gaps[0] && gaps[0] < gaps[1] && gaps[1] < gaps[2], "{gaps:?}");
    assert!(gaps[3] < gaps[1], "{gaps:?}");
}

#[test]
fn a_damaged_or_later_profile_is_refused_with_its_cause() {
    assert_refused(&report([game(1, 3, 1.0), game(2, 11, 1.0)]), "bad_request", "2");
    let later = json!({"format": "tablero-progress", "version": 2, "entries": []});
    let refused = ask(json!({"op": "progress", "text": later.to_string()}));
    assert!(common::text(&refused["error"]["message"]).contains("version"), "{refused}");
}
