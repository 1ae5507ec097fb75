//! The banks of puzzles, the course, and puzzles for games that have no bank.

mod common;

use std::collections::BTreeSet;

use common::{ask, assert_refused, text};
use serde_json::json;
use tablero::api::{self, Reply, Request};
use tablero::host::Bank;
use tablero::{Budget, Cancel, Lang, PlayerSpec, Puzzle, Table, Turn};

const LARGE_BANKS: [&str; 9] = [
    "english",
    "international",
    "portes",
    "plakoto",
    "fevga",
    "escoba",
    "connect4",
    "gomoku",
    "morris",
];

fn bank(game: &str) -> Vec<Puzzle> {
    Bank::shipped(game).unwrap().puzzles().collect()
}

#[test]
fn each_bank_is_large_and_varied_and_all_are_small_together() {
    let mut bytes = Bank::shipped("chinese-checkers").unwrap().text().len();
    for game in LARGE_BANKS {
        let puzzles = bank(game);
        let positions: BTreeSet<_> = puzzles.iter().map(|puzzle| &puzzle.position).collect();
        let themes: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.theme).collect();
        assert!(positions.len() >= 300 && themes.len() >= 4, "{game}: {themes:?}");
        bytes += Bank::shipped(game).unwrap().text().len();
    }
    assert!(bytes < 1_000_000);
}

#[test]
fn every_solution_can_be_played_and_a_promised_win_is_then_plain() {
    for game in LARGE_BANKS.into_iter().chain(["chinese-checkers"]) {
        for puzzle in bank(game) {
            let mut table = Table::new(game, Some(&puzzle.position), 0).unwrap();
            let Turn::Seat(solver) = table.turn() else { panic!("{puzzle:?}") };
            assert!(table.legal_moves().len() > 1 && puzzle.solution.len() <= 9, "{puzzle:?}");
            for mv in &puzzle.solution {
                assert!(table.legal_moves().contains(mv), "{mv} in {puzzle:?}");
                table.play(mv).unwrap();
            }
            if ["finish", "line", "fork", "crossing", "forcing", "shut_in"].contains(&puzzle.theme)
            {
                let plain = Budget { depth: Some(3), ..Budget::default() };
                for _ in 0..3 {
                    if table.turn() != Turn::Over {
                        let advice = table.advise(&PlayerSpec::default(), &plain).unwrap();
                        table.play(&advice.mv).unwrap();
                    }
                }
                assert_eq!(table.winners(), Some(vec![solver]), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn a_puzzle_is_chosen_by_theme_and_rating() {
    let rated = |rating: u32, seed: u64| {
        let puzzle = ask(
            json!({"op": "puzzle", "game": "english", "theme": "shot", "rating": rating, "seed": seed}),
        );
        assert_eq!([&puzzle["theme"], &puzzle["best"]], [&json!("shot"), &puzzle["solution"][0]]);
        puzzle["rating"].as_u64().unwrap()
    };
    for seed in 0..5 {
        assert!(rated(0, seed) < rated(3000, seed));
    }
    let misspelt = ask(json!({"op": "puzzle", "game": "english", "theme": "shoot"}));
    assert_refused(&misspelt, "bad_request", "shot");
}

#[test]
fn a_request_with_no_theme_or_rating_still_gets_the_released_variant() {
    let mut request = Request::new("puzzle");
    request.game = Some("morris".into());
    assert!(matches!(api::answer(&request, Lang::En), Ok(Reply::Puzzle { .. })));
}

#[test]
fn a_game_with_no_bank_gets_a_rated_puzzle_from_self_play() {
    let puzzle = ask(json!({"op": "puzzle", "game": "tictactoe", "seed": 3}));
    let advice = ask(json!({
        "op": "advise", "game": "tictactoe", "position": puzzle["position"], "depth": 9
    }));
    assert_eq!(advice["move"], puzzle["solution"][0]);
    assert!(puzzle["rating"].as_u64().unwrap() > 0);
}

#[test]
fn every_game_has_a_course_whose_puzzles_show_each_lesson() {
    for game in ask(json!({"op": "games"}))["games"].as_array().unwrap() {
        let course = ask(json!({"op": "course", "game": game["name"], "lang": "el"}));
        let lessons = course["lessons"].as_array().unwrap_or_else(|| panic!("{course}"));
        assert!(lessons.len() >= 2, "{}", game["name"]);
        for lesson in lessons {
            assert!(!text(&lesson["text"]).is_ascii());
            assert_eq!(lesson["puzzles"][0]["theme"], lesson["theme"]);
        }
    }
}

#[test]
fn mining_repeats_exactly_and_reports_as_it_goes() {
    let mine = || {
        let mut reports = 0;
        let bank = Bank::mine("tictactoe", 10, 4, 1, &Cancel::default(), |_| {
            reports += 1;
            Ok(())
        });
        (bank.unwrap().text(), reports)
    };
    let (text, reports) = mine();
    assert!(text.starts_with("tablero-puzzles\t1\n") && text.lines().count() > 1, "{text}");
    assert_eq!(mine(), (text, reports));
    assert_eq!(reports, 1);
}
