//! The claims about Escoba, on cards counted from the text of positions.

use tablero::{Table, Tone};

use crate::ideas::{self, Idea, Tally};
use crate::{Case, Claim, Facts, sorted};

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

/// The unseen cards that pass `test`, and the chance in percent of one in the next hand.
fn chance(position: &str, test: impl Fn(&str) -> bool) -> (usize, f64) {
    let unseen = unseen(position);
    let wanted = unseen.iter().filter(|card| test(card)).count();
    let held = field(position, "held")[0].parse().unwrap();
    let held = if held > 0 { held } else { 3.min(unseen.len()) };
    let misses = |drawn: usize| {
        (unseen.len() - drawn).saturating_sub(wanted) as f64 / (unseen.len() - drawn) as f64
    };
    (wanted, 100.0 - 100.0 * (0..held).map(misses).product::<f64>())
}

/// The same for the cards that would sweep the table after a play.
fn risk(position: &str, play: &str) -> (usize, f64) {
    let left = outcome(position, play).1;
    chance(position, |card| !left.is_empty() && value(card) + sum(&left) == 15)
}

/// Every set of cards on `table` that makes fifteen with `card`.
fn captures(table: &[String], card: &str) -> Vec<Cards> {
    let subset = |bits: u32| -> Cards {
        (0..table.len()).filter(|at| bits >> at & 1 == 1).map(|at| table[at].clone()).collect()
    };
    (1..1 << table.len()).map(subset).filter(|cards| sum(cards) + value(card) == 15).collect()
}

const PRIZES: [(&str, &str, usize); 4] = [
    ("prize-seven-of-oros", "7o", 1),
    ("prize-sevens", "7", 4),
    ("prize-oros", "o", 10),
    ("prize-cards", "", 40),
];

/// The prizes of which `pile` has over half.
fn secured(pile: &[String]) -> Vec<String> {
    let won = PRIZES.iter().filter(|(_, kind, all)| 2 * count(pile, kind) > *all);
    won.map(|prize| prize.0.to_owned()).collect()
}

/// How a deal ends after `line`, for the mover and for the other side.
struct Ending {
    piles: [Cards; 2],
    escobas: [usize; 2],
    /// Whether the mover captures last, if anyone captures in the line.
    has_last: Option<bool>,
}

impl Ending {
    fn after(position: &str, line: &[String]) -> Self {
        let mut table = field(position, "table");
        let mut ending = Self {
            piles: ["mine", "theirs"].map(|name| field(position, name)),
            escobas: [0; 2],
            has_last: None,
        };
        for (ply, play) in line.iter().enumerate() {
            let cards: Cards = play.split('+').map(str::to_owned).collect();
            if cards.len() == 1 {
                table.extend(cards);
                continue;
            }
            table.retain(|card| !cards.contains(card));
            ending.escobas[ply % 2] += usize::from(table.is_empty());
            ending.piles[ply % 2].extend(cards);
            ending.has_last = Some(ply % 2 == 0);
        }
        let had_last = || field(position, "last").first().is_some_and(|side| side == "mine");
        let has_last = *ending.has_last.get_or_insert_with(had_last);
        ending.piles[usize::from(!has_last)].extend(table);
        ending
    }
}

const IDEAS: [Idea; 20] = [
    ("starves_sevens", "feeds_seven", false),
    ("escoba", "no_escoba", true),
    ("takes_seven_of_oros", "misses_seven_of_oros", true),
    ("wins_sevens", "misses_sevens", true),
    ("wins_oros", "misses_oros", true),
    ("wins_cards", "fewer_cards", true),
    ("secures", "leaves_open", true),
    ("safer_table", "risk", false),
    ("keeps", "gives_away", false),
    ("shields", "exposes", false),
    ("feeds_less", "feeds", false),
    ("keeps_capture", "no_capture_left", true),
    ("waits_for_escoba", "no_escoba_chance", true),
    ("keeps_variety", "keeps_pair", true),
    ("saves_for_later", "spends", true),
    ("ends_with_escoba", "ends_without_escoba", true),
    ("prevents_escoba", "concedes_escoba", false),
    ("wins_point", "misses_point", true),
    ("denies_point", "concedes_point", false),
    ("last_capture", "loses_last_capture", true),
];

fn tally(claim: &Claim, idea: &str, play: &str) -> Tally {
    let position = &claim.case.position;
    let (won, left) = outcome(position, play);
    let mut hand = field(position, "hand");
    hand.retain(|card| *card != play[..2]);
    let percent = |(_, percent): (usize, f64)| Tally::About(percent);
    let is_valuable = |card: &String| card.contains(['7', 'o']);
    let ending = || {
        let line = if play == claim.mv { claim.line().to_vec() } else { claim.texts("other_line") };
        Ending::after(position, &line)
    };
    match idea {
        "escoba" => Tally::count(!won.is_empty() && left.is_empty()),
        "takes_seven_of_oros" => Tally::those(&won, |card| card == "7o"),
        "wins_sevens" => Tally::those(&won, |card| card.contains('7')),
        "wins_oros" => Tally::those(&won, |card| card.contains('o')),
        "wins_cards" => Tally::count(won.len()),
        "secures" => {
            let pile = field(position, "mine");
            let had = secured(&pile);
            let newly =
                secured(&[pile, won].concat()).into_iter().filter(|prize| !had.contains(prize));
            Tally::count(newly.filter(|prize| prize != PRIZES[0].0).count())
        }
        "safer_table" => percent(risk(position, play)),
        "keeps" => Tally::those(&left, |card| *card == play && is_valuable(card)),
        "shields" => {
            let at_stake = claim.texts("cards");
            let takes_one = |cards: &Cards| cards.iter().any(|card| at_stake.contains(card));
            percent(chance(position, |card| captures(&left, card).iter().any(takes_one)))
        }
        "feeds_less" => percent(chance(position, |card| !captures(&left, card).is_empty())),
        "starves_sevens" => percent(chance(position, |card| {
            card.contains('7') && !captures(&left, card).is_empty()
        })),
        "keeps_capture" => Tally::those(&hand, |card| !captures(&left, card).is_empty()),
        "waits_for_escoba" => {
            let unseen = unseen(position);
            let sets_up = |laid: &&String| {
                hand.iter().any(|own| sum(&left) < 5 && sum(&left) + value(laid) + value(own) == 15)
            };
            Tally::About(
                100.0 * unseen.iter().filter(sets_up).count() as f64 / unseen.len().max(1) as f64,
            )
        }
        "keeps_variety" => {
            Tally::count((1..=10).filter(|&own| hand.iter().any(|card| value(card) == own)).count())
        }
        "saves_for_later" => Tally::those(&hand, is_valuable),
        "ends_with_escoba" => Tally::count(ending().escobas[0]),
        "prevents_escoba" => Tally::count(ending().escobas[1]),
        "wins_point" => Tally::Cells(secured(&ending().piles[0])),
        "denies_point" => Tally::Cells(secured(&ending().piles[1])),
        "last_capture" => Tally::count(ending().has_last == Some(true)),
        other => panic!("no tally for {other}"),
    }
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

pub(crate) fn check(reason: &Claim) -> Option<bool> {
    let case = reason.case;
    let position = case.position.as_str();
    let mv = &reason.mv;
    if case.explanation.reasons.contains(&reason.reason) {
        let is_held = |card: &String| field(position, "hand").contains(card) && !mv.contains(card);
        let mut marks = reason.reason.shapes.iter();
        if marks.any(|mark| mark.tone == Tone::Good && is_held(&mark.from)) {
            return Some(false);
        }
    }
    if reason.code() == "keeps" {
        let is_kept = |card: &String| {
            card.contains(['7', 'o'])
                && field(position, "hand").contains(card)
                && !mv.contains(card)
        };
        let cards = reason.texts("cells");
        return Some(cards.iter().all(is_kept) && cards.contains(&reason.text("other")));
    }
    // Under the setenta the prizes are counted otherwise.
    if reason.has("other") && reason.has("prizes") && case.game != "escoba" {
        return None;
    }
    if let Some(holds) = reason.has("other").then(|| ideas::check(reason, &IDEAS, tally)).flatten()
    {
        return Some(holds);
    }
    let (won, left) = outcome(position, mv);
    let piles = ["mine", "theirs"].map(|name| field(position, name));
    let swept = !won.is_empty() && left.is_empty();
    let expert = case.player == "expert";
    let prizes = PRIZES;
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
    Some(match reason.code() {
        "only_move" => case.legal.len() == 1 || expert && rivals(1).is_empty(),
        "no_difference" => {
            let values = |play: &str| sorted(play.split('+').map(value));
            case.legal.iter().all(|play| values(play) == values(mv))
        }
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
        "escoba_risk" => {
            (risk(position, mv).0, unseen(position).len())
                == (reason.count("cards"), reason.count("unseen"))
                && (risk(position, mv).1 - reason.number("percent")).abs() < 0.051
        }
        "revealed" => {
            let history = field(position, "history");
            let laid_lately =
                history.iter().rev().step_by(2).take(2).any(|play| !play.contains('+'));
            sum(&left) + reason.count("value") == 15 && laid_lately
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
