//! Every reason's claim is checked afresh, from the text of positions and moves alone, over a
//! thousand seeded positions of each family.

mod board;
mod draughts;
mod escoba;
mod halma;
mod lines;
mod morris;
mod search;
mod tavli;

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::IndexedRandom;
use tablero::{Advice, Arg, Budget, Message, Seat, Table, Turn};
use tablero_core::random::stream;

const POSITIONS: usize = 1000;
/// Reasons that say nothing of the move itself.
const VAGUE: [&str; 7] = [
    "scores_highest",
    "best_in_playouts",
    "at_random",
    "hunch",
    "indifferent",
    "piles_unknown",
    "still_open",
];

/// A position, and the advice given there.
struct Case {
    game: String,
    position: String,
    seat: Seat,
    player: &'static str,
    legal: Vec<String>,
    advice: Advice<String>,
}

impl Case {
    fn at(&self, position: &str) -> Table {
        Table::new(&self.game, Some(position), 0)
            .unwrap_or_else(|error| panic!("{position}: {error}"))
    }

    fn after<S: AsRef<str>>(&self, moves: &[S]) -> Table {
        let mut table = self.at(&self.position);
        moves.iter().for_each(|mv| _ = table.play(mv.as_ref()).unwrap());
        table
    }

    fn wins_at_once(&self) -> bool {
        self.after(&[&self.advice.mv]).winners().is_some_and(|winners| winners.contains(&self.seat))
    }
}

/// Reading a reason's facts.
trait Facts {
    fn number(&self, name: &str) -> f64;
    fn texts(&self, name: &str) -> Vec<String>;

    fn count(&self, name: &str) -> usize {
        self.number(name) as usize
    }

    fn text(&self, name: &str) -> String {
        self.texts(name).remove(0)
    }
}

impl Facts for Message {
    fn number(&self, name: &str) -> f64 {
        self.text(name).parse().unwrap()
    }

    fn texts(&self, name: &str) -> Vec<String> {
        fn flatten(arg: &Arg) -> Vec<String> {
            match arg {
                Arg::Number(number) => vec![number.to_string()],
                Arg::Text(text) => vec![text.clone()],
                Arg::Message(message) => vec![message.id.to_owned()],
                Arg::List(items) => items.iter().flat_map(flatten).collect(),
            }
        }
        flatten(self.arg(name).unwrap_or_else(|| panic!("{self} has no {name}")))
    }
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}

/// Whether a claim holds, or `None` if it is too deep to check.
type Check = fn(&Case, &Message) -> Option<bool>;

/// Checks the advice of `best` and of `others` along games of good and random moves. Every reason of
/// the family must come up, and those of the search that are `also` expected. A game with a position
/// after it is just that position, for a reason too rare to turn up by itself.
fn survey(family: &str, games: &[&str], others: &[&'static str], check: Check, also: &[&str]) {
    let mut rng = stream(1, 0);
    let mut confirmed = BTreeMap::<&str, usize>::new();
    let mut free = 0;
    let mut concrete = 0;
    let played = games.iter().filter(|game| !game.contains(' ')).count();
    for game in games {
        let (game, start) =
            game.split_once(' ').map_or((*game, None), |(game, start)| (game, Some(start)));
        let mut table = Table::new(game, start, rng.random()).unwrap();
        let mut seen = 0;
        while seen < if start.is_some() { 1 } else { POSITIONS.div_ceil(played) } {
            table.roll_and_deal();
            let Turn::Seat(seat) = table.turn() else {
                table = Table::new(game, None, rng.random()).unwrap();
                continue;
            };
            // The checks know only the position, so the advice is given without its history too.
            let position = table.position();
            let legal = table.legal_moves();
            let mut chosen = None;
            let asked = if start.is_some() {
                others
            } else {
                std::slice::from_ref(others.choose(&mut rng).unwrap())
            };
            for &player in ["best"].iter().chain(asked) {
                let mut fresh = Table::new(game, Some(&position), 0).unwrap();
                let budget = Budget { nodes: Some(1500), seed: rng.random(), ..Budget::default() };
                let advice = fresh.advise(&player.parse().unwrap(), &budget).unwrap();
                let case = Case {
                    game: game.to_owned(),
                    position: position.clone(),
                    seat,
                    player,
                    legal: legal.clone(),
                    advice,
                };
                for reason in &case.advice.reasons {
                    let holds = if reason.id.starts_with("search-") {
                        search::check(&case, reason)
                    } else {
                        check(&case, reason)
                    };
                    assert!(
                        holds != Some(false),
                        "{game} {position} {player} {:?}: {reason}",
                        case.advice.line
                    );
                    *confirmed.entry(reason.id).or_default() += usize::from(holds.is_some());
                }
                if player == "best" && legal.len() > 1 {
                    free += 1;
                    concrete += usize::from(
                        case.advice.reasons.iter().any(|reason| !VAGUE.contains(&reason.code())),
                    );
                }
                chosen.get_or_insert(case.advice.mv);
            }
            let mv = chosen
                .filter(|_| rng.random_ratio(4, 5))
                .unwrap_or_else(|| legal.choose(&mut rng).unwrap().clone());
            table.play(&mv).unwrap();
            seen += 1;
        }
    }
    let ids = include_str!("../../locales/en/reasons.ftl")
        .lines()
        .filter_map(|line| line.split_once(" = "))
        .map(|(id, _)| id);
    let unseen: Vec<&str> = ids
        .filter(|id| id.starts_with(family) || also.contains(id))
        .filter(|id| confirmed.get(id).is_none_or(|&count| count == 0))
        .collect();
    println!("{family}: {concrete} of {free} choices have a concrete reason");
    assert!(10 * concrete >= 9 * free, "only {concrete} of {free} choices have a concrete reason");
    assert!(unseen.is_empty(), "never confirmed: {unseen:?}");
}

#[test]
fn every_claim_about_line_games_is_true() {
    let games = [
        "tictactoe",
        "connect4",
        "connect4:width=5,height=4",
        "gomoku:size=8",
        "gomoku:size=8,rule=exact",
        "cube",
        "qubic",
        "polar",
        "mnk:width=4,height=4,misere=true",
        "mnk:width=5,height=5,k=4,players=3",
    ];
    let also = [
        "search-only_move",
        "search-forced_win",
        "search-delays_loss",
        "search-proven_draw",
        "search-others_lose",
        "search-scores_highest",
        "search-best_in_playouts",
        "search-at_random",
    ];
    survey("lines-", &games, &["level:1", "level:4"], lines::check, &also);
}

#[test]
fn every_claim_about_morris_is_true() {
    survey(
        "morris-",
        &["morris", "morris", "morris:flying=false", "three-morris"],
        &["level:3"],
        morris::check,
        &[],
    );
}

#[test]
fn every_claim_about_chinese_checkers_is_true() {
    survey(
        "halma-",
        &["chinese-checkers", "chinese-checkers:players=3"],
        &["level:2"],
        halma::check,
        &[],
    );
}

#[test]
fn every_claim_about_draughts_is_true() {
    let games = [
        "english",
        "international",
        "russian",
        "spanish",
        "italian",
        "poddavki",
        "turkish",
        "checkers:size=6",
    ];
    survey("draughts-", &games, &["level:3"], draughts::check, &[]);
}

#[test]
fn every_claim_about_tavli_is_true() {
    survey(
        "tavli-",
        &[
            "portes",
            "plakoto",
            "fevga",
            "plakoto W:W24x9,13x4,7x2:B24,23x8,22x6:D65",
            "plakoto W:W24x3,22x2,21x2,19x4,18x3,5:B24x5,21,20p,19x2,17x4,14x2:D22",
            "portes W:W21,8x2,6x4,5x4,4x4:B6x2,1x6:D65",
        ],
        &["expert", "level:1"],
        tavli::check,
        &[],
    );
}

#[test]
fn every_claim_about_escoba_is_true() {
    survey(
        "escoba-",
        &["escoba", "escoba:rules=spain,target=4", "escoba hand=7o,3c table=1b,4c,5e held=2"],
        &["expert", "expert", "expert", "level:2"],
        escoba::check,
        &[],
    );
}
