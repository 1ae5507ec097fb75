//! Plays as numbers that always mean the same, for learning agents: the card, and what it takes.
//!
//! Copas, espadas and bastos are all alike unless the setenta is played. So without it, plays that
//! differ only in those suits are one action, which makes the list over twenty times shorter.

use std::sync::LazyLock;

use tablero_search::encoding::ActionParts;

use crate::cards::{Card, Cards};
use crate::deal::Play;
use crate::observation::{DECK, place};
use crate::rules::Rules;

const COPAS: u8 = 1;

/// The play that stands for all that differ from `play` only in their plain suits.
fn representative(play: Play) -> Play {
    let mut taken = play.taken & Cards::OROS;
    for card in (play.taken - Cards::OROS).iter() {
        let earlier = ((taken - Cards::OROS) & Cards::of_value(card.value())).len() as u8;
        taken |= Card::new(card.value(), COPAS + earlier);
    }
    Play { card: Card::new(play.card.value(), play.card.suit().min(COPAS)), taken }
}

/// The order of the actions. Laying a card comes before its captures.
fn order(play: &Play) -> (usize, u64) {
    (place(play.card), play.taken.0)
}

fn every_play(as_listed: fn(Play) -> Play) -> Vec<Play> {
    let mut plays = Vec::new();
    for card in Cards::ALL.iter() {
        let mut list = |taken| plays.push(as_listed(Play { card, taken }));
        list(Cards::NONE);
        (Cards::ALL - card).each_making(15 - card.value(), Cards::NONE, &mut list);
    }
    plays.sort_unstable_by_key(order);
    plays.dedup();
    plays
}

/// The play of each action.
pub(crate) fn plays(rules: &Rules) -> &'static [Play] {
    static BY_SUITS: LazyLock<Vec<Play>> = LazyLock::new(|| every_play(|play| play));
    static BY_OROS: LazyLock<Vec<Play>> = LazyLock::new(|| every_play(representative));
    if rules.setenta.is_some() { &BY_SUITS } else { &BY_OROS }
}

pub(crate) fn number(rules: &Rules, play: Play) -> Option<usize> {
    let listed = if rules.setenta.is_some() { play } else { representative(play) };
    plays(rules).binary_search_by_key(&order(&listed), order).ok()
}

/// The card that is played, and then those that are taken.
pub(crate) fn parts(rules: &Rules) -> ActionParts {
    let plays = plays(rules);
    let mut parts = ActionParts::new(plays.len(), 2 * DECK);
    for (action, play) in plays.iter().enumerate() {
        parts.add(action, place(play.card));
        play.taken.iter().for_each(|card| parts.add(action, DECK + place(card)));
    }
    parts
}
