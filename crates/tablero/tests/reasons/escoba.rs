//! The claims about Escoba, on cards counted from the text of positions.

use tablero::{Budget, Message, Table};

use crate::{Case, Facts, sorted};

type Cards = Vec<String>;

fn field(position: &str, name: &str) -> Cards {
    let value = position.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    value
        .unwrap_or_default()
        .split(',')
        .filter(|card| !card.is_empty())
        .map(str::to_owned)
        .collect()
}

fn value(card: &str) -> usize {
    "1234567SCR".find(&card[..1]).unwrap() + 1
}

fn sum(cards: &[String]) -> usize {
    cards.iter().map(|card| value(card)).sum()
}

/// How many are sevens (`7`), oros (`o`), or anything (``).
fn count(cards: &[String], kind: &str) -> usize {
    cards.iter().filter(|card| card.contains(kind)).count()
}

fn unseen(position: &str) -> Cards {
    let seen = ["hand", "table", "mine", "theirs"].map(|name| field(position, name)).concat();
    let deck = "1234567SCR"
        .chars()
        .flat_map(|rank| "oceb".chars().map(move |suit| format!("{rank}{suit}")));
    deck.filter(|card| !seen.contains(card)).collect()
}

/// The cards that a play takes to the pile, and those that it leaves on the table.
fn outcome(position: &str, play: &str) -> (Cards, Cards) {
    let cards: Cards = play.split('+').map(str::to_owned).collect();
    let table = field(position, "table");
    if cards.len() == 1 {
        (Vec::new(), [table, cards].concat())
    } else {
        (cards.clone(), table.into_iter().filter(|card| !cards.contains(card)).collect())
    }
}

/// The unseen cards that would sweep the table after a play, and the chance in percent of one in the next hand.
fn risk(position: &str, play: &str) -> (usize, f64) {
    let unseen = unseen(position);
    let left = outcome(position, play).1;
    let sweepers =
        unseen.iter().filter(|card| !left.is_empty() && value(card) + sum(&left) == 15).count();
    let held = Some(field(position, "held")[0].parse().unwrap())
        .filter(|&held| held > 0)
        .unwrap_or(3.min(unseen.len()));
    (
        sweepers,
        100.0
            - 100.0
                * (0..held)
                    .map(|drawn| {
                        (unseen.len() - drawn).saturating_sub(sweepers) as f64
                            / (unseen.len() - drawn) as f64
                    })
                    .product::<f64>(),
    )
}

/// The final margin for `seat` under best play, once the unseen cards are the other hand.
fn minimax(case: &Case, position: &str, seat: usize, plays: &[String]) -> f64 {
    let value = |play: &String| {
        let mut table: Table = case.at(position);
        table.play(play).unwrap();
        table.margin(seat).unwrap_or_else(|| {
            let theirs = table.view(1 - seat).replacen(
                "hand= ",
                &format!("hand={} ", unseen(position).join(",")),
                1,
            );
            -minimax(case, &theirs, 1 - seat, &case.at(&theirs).legal_moves())
        })
    };
    plays.iter().map(value).fold(f64::MIN, f64::max)
}

pub(crate) fn check(case: &Case, reason: &Message) -> Option<bool> {
    let position = case.position.as_str();
    let mv = &case.advice.mv;
    let advice = &case.advice;
    let (won, left) = outcome(position, mv);
    let piles = ["mine", "theirs"].map(|name| field(position, name));
    let is_last = unseen(position).is_empty() && field(position, "hand").len() == 1;
    let swept = !won.is_empty() && left.is_empty();
    let expert = case.player == "expert";
    let prizes = [
        ("prize-seven-of-oros", "7o", 1),
        ("prize-sevens", "7", 4),
        ("prize-oros", "o", 10),
        ("prize-cards", "", 40),
    ];
    let secured = |pile: &[String]| {
        prizes
            .iter()
            .filter(|(_, kind, all)| 2 * count(pile, kind) > *all)
            .map(|prize| prize.0.to_owned())
            .collect::<Vec<_>>()
    };
    let mine_after = [piles[0].clone(), won.clone()].concat();
    // The expert's tests in order, as the rules give them. More is better.
    let merits = |play: &str| {
        let (won, left) = outcome(position, play);
        let open = |cards: &[String], (name, kind, _): (&str, &str, usize)| {
            count(cards, kind) as i32
                * i32::from(
                    !piles.iter().any(|pile| secured(pile).iter().any(|prize| prize == name)),
                )
        };
        [
            i32::from(!won.is_empty()),
            i32::from(!won.is_empty() && left.is_empty()),
            count(&won, "7o") as i32,
            open(&won, prizes[1]),
            open(&won, prizes[2]),
            open(&won, prizes[3]),
            -(count(&left, "7o") as i32),
            i32::from(!(5..=15).contains(&sum(&left))),
        ]
    };
    let rivals = |tests: usize| {
        case.legal
            .iter()
            .filter(|other| *other != mv && merits(other)[..tests] == merits(mv)[..tests])
            .collect::<Vec<_>>()
    };
    let decides = |test: usize| {
        !rivals(test).is_empty()
            && rivals(test).iter().all(|other| merits(other)[test] < merits(mv)[test])
    };
    let leaves = |test: &dyn Fn(&[String]) -> bool| {
        rivals(8).iter().any(|other| test(&outcome(position, other).1))
    };
    let worth = |play: &str| {
        advice.candidates.iter().find(|(name, _)| name == play).map(|(_, value)| *value)
    };
    Some(match reason.code() {
        "only_move" => case.legal.len() == 1 || expert && rivals(1).is_empty(),
        "escoba" => swept,
        "takes_seven_of_oros" => count(&won, "7o") == 1,
        "more_sevens" => decides(3),
        "more_oros" => decides(4),
        "more_cards" => decides(5),
        "keeps_seven_of_oros" => decides(6),
        "denies_escoba" => decides(7),
        "sets_up_escoba" => {
            sum(&left) < 5 && !rivals(8).is_empty() && !leaves(&|other| sum(other) >= sum(&left))
        }
        "leaves_fewer_sevens" => leaves(&|other| count(other, "7") > count(&left, "7")),
        "leaves_fewer_oros" => leaves(&|other| count(other, "o") > count(&left, "o")),
        "repeats_face_card" => ["S", "C", "R"].iter().any(|face| {
            count(&left, face) > 1 && leaves(&|other| count(other, face) < count(&left, face))
        }),
        "indifferent" => case.legal.len() > 1 || !expert,
        "takes" => [("", "cards"), ("7", "sevens"), ("o", "oros")]
            .iter()
            .all(|(kind, name)| count(&won, kind) == reason.count(name)),
        "secures" => reason.texts("prizes").iter().all(|prize| {
            secured(&mine_after).contains(prize) && !secured(&piles[0]).contains(prize)
        }),
        "no_escoba" => sum(&left) == reason.count("sum") && risk(position, mv).0 == 0,
        "escoba_risk" => {
            (risk(position, mv).0, unseen(position).len())
                == (reason.count("cards"), reason.count("unseen"))
                && (risk(position, mv).1 - reason.number("percent")).abs() < 0.051
        }
        "why_not" => {
            let obvious = case
                .at(position)
                .advise(&"expert".parse().unwrap(), &Budget::default())
                .unwrap()
                .mv;
            let gap = worth(&obvious)
                .is_none_or(|value| advice.value.unwrap() - value >= reason.number("gap") - 0.006);
            obvious == reason.text("other")
                && gap
                && (is_last
                    || (risk(position, &obvious).1 - reason.number("percent")).abs() < 0.051)
        }
        "still_open" => {
            let is_open = |&&(_, kind, all): &&(&str, &str, usize)| {
                let tallies = [count(&mine_after, kind), count(&piles[1], kind)];
                tallies.iter().all(|tally| 2 * tally <= all) && tallies[0] + tallies[1] < all
            };
            let open = prizes.iter().filter(is_open).map(|prize| prize.0.to_owned());
            sorted(open) == sorted(reason.texts("prizes"))
                && [("7", "sevens"), ("o", "oros")]
                    .iter()
                    .all(|(kind, name)| count(&unseen(position), kind) == reason.count(name))
        }
        "solved" if case.game == "escoba" => [&case.legal[..], std::slice::from_ref(mv)]
            .iter()
            .all(|plays| minimax(case, position, case.seat, plays) == reason.number("margin")),
        "solved" => return None,
        "plays_for_game" => {
            case.game.contains("target") && case.legal.contains(&reason.text("other"))
        }
        "piles_unknown" => {
            !(unseen(position).len() - field(position, "held")[0].parse::<usize>().unwrap())
                .is_multiple_of(6)
                || piles.iter().all(Vec::is_empty)
        }
        other => panic!("no check for {other}"),
    })
}
