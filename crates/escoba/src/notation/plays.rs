//! Plays: `3c` lays a card, and `7o+4c+4b` plays the first card and takes the others.

use std::fmt;

use tablero_core::{Error, Message, Result, bail, error, msg};

use super::cards::read_cards;
use crate::cards::{Card, Cards};
use crate::deal::{Deal, Play};
use crate::game::Due;
use crate::rules::Rules;

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.card)?;
        self.taken.iter().try_for_each(|card| write!(f, "+{card}"))
    }
}

/// Says where a card is that cannot be where it was claimed to be.
fn elsewhere(deal: &Deal, card: Card) -> Error {
    match () {
        () if deal.table.has(card) => {
            error!(IllegalMove, "error-card-on-table", card = card.name())
        }
        () if deal.piles.iter().any(|pile| pile.has(card)) => {
            error!(IllegalMove, "error-card-captured", card = card.name())
        }
        () => error!(IllegalMove, "error-card-in-hand", card = card.name()),
    }
}

/// A card off the deck, or `?` for one dealt to a hand unseen.
pub(super) fn read_dealt(rules: &Rules, deal: &Deal, due: Due, text: &str) -> Result<Option<Card>> {
    if text.trim() == "?" && due != Due::Table {
        return Ok(None);
    }
    match *read_cards(rules, text)?.as_slice() {
        [card] if deal.unseen().has(card) => Ok(Some(card)),
        [card] => Err(elsewhere(deal, card)),
        _ => Err(error!(IllegalMove, "error-one-card")),
    }
}

/// The cards of a play, with none twice, but not yet held against a deal.
pub(super) fn read_shape(rules: &Rules, text: &str) -> Result<Play> {
    let cards = read_cards(rules, text)?;
    let Some((&card, rest)) = cards.split_first() else {
        bail!(IllegalMove, "error-card", text = text)
    };
    let mut taken = Cards::NONE;
    for &other in rest {
        if other == card || taken.has(other) {
            bail!(IllegalMove, "error-card-twice", card = other.name());
        }
        taken |= other;
    }
    Ok(Play { card, taken })
}

/// A play whose cards are all where it says, whatever they add up to.
fn read_placed(rules: &Rules, deal: &Deal, text: &str) -> Result<Play> {
    let play = read_shape(rules, text)?;
    if !deal.playable().has(play.card) {
        // Someone who can see the hand is told only that, never where else the card is.
        let hand = deal.hands[deal.turn];
        if hand.len() == u32::from(deal.held[deal.turn]) {
            bail!(IllegalMove, "error-not-in-hand", card = play.card.name(), hand = hand.names());
        }
        return Err(elsewhere(deal, play.card));
    }
    match (play.taken - deal.table).iter().next() {
        Some(card) => Err(error!(IllegalMove, "error-not-on-table", card = card.name())),
        None => Ok(play),
    }
}

pub(super) fn total(play: Play) -> u32 {
    (play.taken | play.card).sum()
}

pub(super) fn read_play(rules: &Rules, deal: &Deal, text: &str) -> Result<Play> {
    let play = read_placed(rules, deal, text)?;
    if !play.taken.is_empty() && total(play) != 15 {
        bail!(IllegalMove, "error-not-fifteen", sum = total(play));
    }
    if play.taken.is_empty()
        && rules.forced
        && deal.table.taking_values() >> play.card.value() & 1 == 1
    {
        bail!(IllegalMove, "error-must-take", card = play.card.name());
    }
    Ok(play)
}

/// Asks for more, if `text` is the start of a capture that the table can complete.
pub(super) fn follow_up(rules: &Rules, deal: &Deal, text: &str) -> Option<Message> {
    let play = read_placed(rules, deal, text).ok()?;
    let mut possible = false;
    (deal.table - play.taken).each_making(
        15u32.checked_sub(total(play))? as u8,
        Cards::NONE,
        &mut |_| possible = true,
    );
    possible.then(|| match play.taken.is_empty() {
        true if rules.forced => msg!("ask-taken-forced", card = play.card.name()),
        true => msg!("ask-taken", card = play.card.name()),
        false => {
            msg!("ask-more-taken", cards = (play.taken | play.card).names(), sum = total(play))
        }
    })
}
