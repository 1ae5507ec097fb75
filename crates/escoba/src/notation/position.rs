//! Positions: what one seat can see, as `hand=7o,3c table=1b,4c mine= theirs= held=2 ...`.
//!
//! Lists by side (`theirs`, `escobas`, `score`) or by seat (`held`) run in order of play from the
//! viewer. `docs/escoba.md` describes each field.

use std::collections::BTreeMap;

use tablero_core::text::{fold, unknown};
use tablero_core::{Code, Error, Game, Result, Seat, bail, error, msg};

use super::cards::{list, read_cards};
use super::plays::{read_shape, total};
use crate::cards::Cards;
use crate::deal::{Deal, Play};
use crate::game::{Escoba, State};
use crate::history::rewind;
use crate::rules::{MAX_TEAMS, Rules};

const FIELDS: [&str; 12] = [
    "hand", "table", "mine", "theirs", "held", "escobas", "last", "score", "seat", "mano",
    "history", "others",
];
/// The values of `last`, by how many seats after the viewer the side sits.
const SIDES: [&str; 3] = ["mine", "theirs", "third"];

/// The sides in order of play from `seat`.
fn teams_from(rules: &Rules, seat: Seat) -> impl Iterator<Item = usize> {
    (0..rules.teams()).map(move |steps| rules.team(rules.after(seat, steps)))
}

/// How many seats after the mano the viewer sits, judging by the hands, if the viewer is to move.
fn place_by_hands(own: u8, others: &[u8]) -> usize {
    others.iter().filter(|&&held| held < own).count()
}

/// Whose view a position is written from: the seat to move or, if its hand is not known, one whose hand is.
pub(super) fn viewer(rules: &Rules, deal: &Deal) -> Seat {
    let mut seats = (0..rules.players).map(|steps| rules.after(deal.turn, steps));
    seats.find(|&seat| deal.hands[seat].len() == u32::from(deal.held[seat])).unwrap_or(deal.turn)
}

/// The field for the hands that the viewer cannot see, if any of their cards is known.
pub(super) fn write_others(rules: &Rules, deal: &Deal) -> String {
    let viewer = viewer(rules, deal);
    let hands = (1..rules.players).map(|steps| list(deal.hands[rules.after(viewer, steps)], ","));
    let hands: Vec<String> = hands.collect();
    if hands.concat().is_empty() { String::new() } else { format!(" others={}", hands.join("/")) }
}

pub(super) fn write(game: &Escoba, state: &State, seat: Seat) -> String {
    let rules = &game.rules;
    let deal = &state.deal;
    let join = |parts: Vec<String>, separator: &str| parts.join(separator);
    let by_team = |numbers: [u8; MAX_TEAMS]| {
        join(teams_from(rules, seat).map(|team| numbers[team].to_string()).collect(), "-")
    };
    let piles: Vec<String> =
        teams_from(rules, seat).map(|team| list(deal.piles[team], ",")).collect();
    let held: Vec<u8> =
        (1..rules.players).map(|steps| deal.held[rules.after(seat, steps)]).collect();
    let last = teams_from(rules, seat)
        .position(|team| Some(team as u8) == deal.last)
        .map_or("none", |steps| SIDES[steps]);
    let mut text = format!(
        "hand={} table={} mine={} theirs={} held={} escobas={} last={last}",
        list(deal.hands[seat], ","),
        list(deal.table, ","),
        piles[0],
        piles[1..].join("/"),
        join(held.iter().map(u8::to_string).collect(), "-"),
        by_team(deal.escobas),
    );
    if rules.target > 0 {
        text += &format!(" score={}", by_team(state.score));
    }
    if deal.mano != 0 || seat != place_by_hands(deal.held[seat], &held) {
        text += &format!(" seat={seat} mano={}", deal.mano);
    }
    if !state.history.is_empty() {
        text +=
            &format!(" history={}", join(state.history.iter().map(Play::to_string).collect(), ","));
    }
    text
}

/// The `name=value` pairs. A value runs to the next name, so cards may be spelt with spaces.
struct Fields(BTreeMap<String, String>);

impl Fields {
    fn read(text: &str) -> Result<Self> {
        let mut fields: Vec<(String, String)> = Vec::new();
        for word in fold(text)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .replace(" =", "=")
            .split(' ')
        {
            match (word.split_once('='), fields.last_mut()) {
                (Some((name, _)), _) if !FIELDS.contains(&name) => {
                    return Err(Code::BadPosition.because(unknown(
                        msg!("kind-field"),
                        name,
                        &FIELDS,
                    )));
                }
                (Some((name, value)), _) => fields.push((name.to_owned(), value.to_owned())),
                (None, Some((_, value))) => *value = format!("{value} {word}"),
                (None, None) => break,
            }
        }
        let mut map = BTreeMap::new();
        for (name, value) in fields {
            if map.insert(name.clone(), value.trim().to_owned()).is_some() {
                bail!(BadPosition, "error-option-twice", option = name);
            }
        }
        if !map.contains_key("hand") || !map.contains_key("table") {
            bail!(BadPosition, "error-escoba-position");
        }
        Ok(Self(map))
    }

    fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    fn invalid(&self, name: &str, values: String) -> Error {
        error!(
            BadPosition,
            "error-option-value",
            option = name,
            value = self.text(name),
            values = values
        )
    }

    /// `count` numbers up to `most`, joined by hyphens, if the field is there.
    fn numbers(&self, name: &str, count: usize, most: u8) -> Result<Option<Vec<u8>>> {
        let read = |text: &String| {
            let numbers = text
                .split(['-', ','])
                .map(|number| number.trim().parse().ok().filter(|&number| number <= most));
            let numbers =
                numbers.collect::<Option<Vec<u8>>>().filter(|numbers| numbers.len() == count);
            numbers.ok_or_else(|| self.invalid(name, vec![format!("[0..{most}]"); count].join("-")))
        };
        self.0.get(name).map(read).transpose()
    }
}

pub(super) fn read(game: &Escoba, text: &str) -> Result<State> {
    read_state(game, text).map_err(|error| Code::BadPosition.because(error.message))
}

fn read_state(game: &Escoba, text: &str) -> Result<State> {
    let rules = &game.rules;
    let fields = Fields::read(text)?;
    let mut seen = Cards::NONE;
    let mut cards = |text: &str| {
        let before = seen;
        for card in read_cards(rules, text)? {
            if seen.has(card) {
                bail!(BadPosition, "error-card-twice", card = card.name());
            }
            seen |= card;
        }
        Ok(seen - before)
    };
    let hand = cards(fields.text("hand"))?;
    let (mut deal, seat) = read_seating(rules, &fields, hand)?;
    deal.table = cards(fields.text("table"))?;
    let piles: Vec<&str> = [fields.text("mine")]
        .into_iter()
        .chain(fields.text("theirs").splitn(rules.teams() - 1, '/'))
        .collect();
    for (team, pile) in teams_from(rules, seat).zip(piles) {
        deal.piles[team] = cards(pile)?;
    }
    for (steps, text) in (1..).zip(fields.text("others").splitn(rules.players - 1, '/')) {
        let other = rules.after(seat, steps);
        deal.hands[other] = cards(text)?;
        if deal.hands[other].len() > deal.held[other].into() {
            bail!(BadPosition, "error-other-hand", held = deal.held[other]);
        }
    }
    let mut state = game.start();
    state.history = read_history(rules, fields.text("history"), &mut deal)?;
    for (name, most, counts) in
        [("escobas", 20, &mut deal.escobas), ("score", 200, &mut state.score)]
    {
        for (team, count) in teams_from(rules, seat)
            .zip(fields.numbers(name, rules.teams(), most)?.unwrap_or_default())
        {
            counts[team] = count;
        }
    }
    let last = match fields.text("last") {
        "" | "none" => None,
        side => {
            let team = teams_from(rules, seat)
                .zip(SIDES)
                .find(|&(_, name)| name == side)
                .map(|(team, _)| team as u8);
            Some(team.ok_or_else(|| {
                fields.invalid("last", format!("{}|none", SIDES[..rules.teams()].join("|")))
            })?)
        }
    };
    deal.last = last.or(deal.last);

    // Unseen cards that do not make up whole rounds must have been captured, and not listed.
    let known: u32 = deal.hands.iter().map(|hand| hand.len()).sum();
    let hidden = deal.held.iter().copied().map(u32::from).sum::<u32>() - known;
    let spare = deal.unseen().len().checked_sub(hidden).ok_or_else(|| {
        error!(BadPosition, "error-too-few-unseen", unseen = deal.unseen().len(), held = hidden)
    })?;
    deal.deck = deck_size(rules, &deal, spare as u8);
    if u32::from(deal.deck) > spare {
        bail!(BadPosition, "error-held", own = hand.len());
    }
    let deals = rewind(rules, &before_dealing(rules, &deal), &state.history)
        .ok_or_else(|| error!(BadPosition, "error-history"))?;
    deal.passed = deals[deals.len() - 1].passed;
    if !fields.0.contains_key("escobas") {
        for (before, &play) in deals.iter().zip(&state.history) {
            deal.escobas[rules.team(before.turn)] += u8::from(before.sweeps(play));
        }
    }
    state.deal = deal;
    if deal.is_over() {
        // A finished game's score already has the last deal in it.
        state.over = rules.target > 0 && state.score.iter().any(|&points| points >= rules.target);
        if !state.over {
            game.settle(&mut state);
        }
    }
    Ok(state)
}

/// The sizes of the hands, from the mano round to the dealer.
fn hand_sizes(rules: &Rules, deal: &Deal) -> Vec<u8> {
    (0..rules.players).map(|steps| deal.held[rules.after(deal.mano, steps)]).collect()
}

/// The cards dealt so far, if the hands are being dealt: three to each seat in turn.
fn being_dealt(rules: &Rules, deal: &Deal) -> Option<u8> {
    let sizes = hand_sizes(rules, deal);
    let dealt: u8 = sizes.iter().sum();
    let fits =
        (0..).zip(&sizes).all(|(place, &size)| size == dealt.saturating_sub(3 * place).min(3));
    (fits && !sizes.is_sorted()).then_some(dealt)
}

/// The deal as it was before any cards that are being dealt.
fn before_dealing(rules: &Rules, deal: &Deal) -> Deal {
    match being_dealt(rules, deal) {
        Some(dealt) => {
            Deal { hands: Default::default(), held: [0; 4], deck: deal.deck + dealt, ..*deal }
        }
        None => *deal,
    }
}

/// The cards still to be dealt, when `spare` cards are unseen and in no hand.
fn deck_size(rules: &Rules, deal: &Deal, spare: u8) -> u8 {
    let round = 3 * rules.players as u8;
    match being_dealt(rules, deal) {
        Some(dealt) => ((spare + dealt) / round * round).clamp(round, 36) - dealt,
        // The first table is being laid.
        None if deal.is_between_hands() && spare > 36 => spare,
        None if deal.is_between_hands() => spare / round * round,
        None => (spare / round * round).min(36 - round),
    }
}

/// Who sits where, and whose turn it is, from the sizes of the hands. Returns the viewer's seat too.
fn read_seating(rules: &Rules, fields: &Fields, hand: Cards) -> Result<(Deal, Seat)> {
    let players = rules.players;
    let own = hand.len() as u8;
    if own > 3 {
        bail!(BadPosition, "error-hand-size", count = own);
    }
    let seat_number =
        |name| Ok(fields.numbers(name, 1, players as u8 - 1)?.map(|number| usize::from(number[0])));
    let seat: Option<Seat> = seat_number("seat")?;
    let mano: Seat = seat_number("mano")?.unwrap_or(0);
    let given = fields.numbers("held", players - 1, 3)?;
    let plays = fields.text("history").split(',').filter(|play| !play.trim().is_empty()).count();
    let place = match (seat, &given) {
        (Some(seat), _) => rules.after(seat, players - mano),
        (None, Some(others)) => place_by_hands(own, others),
        (None, None) => plays % players,
    };
    let others = given.unwrap_or_else(|| {
        (1..players).map(|steps| own.saturating_sub((place + steps >= players).into())).collect()
    });
    let mut deal = Deal::undealt(mano);
    let seat = rules.after(mano, place);
    deal.hands[seat] = hand;
    for (steps, held) in [own].into_iter().chain(others).enumerate() {
        deal.held[rules.after(seat, steps)] = held;
    }
    if being_dealt(rules, &deal).is_some() {
        return Ok((deal, seat));
    }
    // From the mano round to the dealer, those who have played this round hold one card fewer.
    let in_order = hand_sizes(rules, &deal);
    if !in_order.is_sorted() || in_order[players - 1] > in_order[0] + 1 {
        bail!(BadPosition, "error-held", own = own);
    }
    deal.turn =
        rules.after(mano, in_order.iter().filter(|&&held| held < in_order[players - 1]).count());
    Ok((deal, seat))
}

/// Reads the latest plays, and puts what they captured in the piles if it is not there already.
fn read_history(
    rules: &Rules,
    text: &str,
    deal: &mut Deal,
) -> Result<arrayvec::ArrayVec<Play, 36>> {
    let plays = text
        .split(',')
        .filter(|play| !play.trim().is_empty())
        .map(|play| read_shape(rules, play))
        .collect::<Result<Vec<_>>>()?;
    let mut seat = deal.turn;
    for play in plays.iter().rev() {
        seat = rules.after(seat, rules.players - 1);
        if !play.taken.is_empty() {
            if total(*play) != 15 {
                bail!(BadPosition, "error-not-fifteen", sum = total(*play));
            }
            deal.piles[rules.team(seat)] |= (play.taken | play.card) & deal.unseen();
            deal.last = deal.last.or(Some(rules.team(seat) as u8));
        }
    }
    plays.as_slice().try_into().map_err(|_| error!(BadPosition, "error-history"))
}
