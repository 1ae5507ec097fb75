//! A view as an array, for learning agents.

use tablero_search::encoding::Observer;

use crate::cards::{Card, Cards};
use crate::game::View;
use crate::rules::Rules;

const SUITS: usize = 4;
const RANKS: usize = 10;
pub(crate) const DECK: usize = SUITS * RANKS;
/// The hand, the table, the observer's pile, the other piles, and "I am to move".
const PLANES: usize = 5;
/// The shape of the first version.
pub(crate) const SHAPE: [usize; 3] = [SUITS, RANKS, PLANES];

const HAND_SIZE: f32 = 3.0;
const PLAYS_IN_A_DEAL: f32 = 36.0;
/// No side can make more escobas in a deal, nor more points.
const MOST_ESCOBAS: u8 = 20;
pub(crate) const MOST_POINTS: u8 = MOST_ESCOBAS + 4;

/// A card's place in a row of the deck: by suit, and then by value.
pub(crate) fn place(card: Card) -> usize {
    usize::from(card.suit()) * RANKS + usize::from(card.value()) - 1
}

/// The first version: where the cards are.
pub(crate) fn observe_cards(rules: &Rules, view: &View, observer: Observer, out: &mut [f32]) {
    let deal = view.deal();
    let own_pile = deal.piles[rules.team(observer.seat)];
    let all_piles = deal.piles.iter().fold(Cards::NONE, |all, &pile| all | pile);
    let for_the_mover = if observer.is_mover { Cards::ALL } else { Cards::NONE };
    let planes: [Cards; PLANES] =
        [deal.hands[observer.seat], deal.table, own_pile, all_piles - own_pile, for_the_mover];
    for (plane, cards) in planes.into_iter().enumerate() {
        cards.iter().for_each(|card| out[place(card) * PLANES + plane] = 1.0);
    }
}

/// The size of the second version.
pub(crate) fn size_of_all(rules: &Rules) -> usize {
    const OWN_ROWS: usize = 4;
    const FOR_EACH: usize = DECK + 3;
    OWN_ROWS * DECK + (rules.teams() + rules.players) * FOR_EACH + 1
}

/// Hands out consecutive parts of an array.
struct Writer<'a>(&'a mut [f32]);

impl<'a> Writer<'a> {
    fn next(&mut self, size: usize) -> &'a mut [f32] {
        self.0.split_off_mut(..size).expect("the array has the size of the layout")
    }

    fn cards(&mut self, cards: Cards) {
        let row = self.next(DECK);
        cards.iter().for_each(|card| row[place(card)] = 1.0);
    }

    fn numbers<const N: usize>(&mut self, numbers: [f32; N]) {
        self.next(N).copy_from_slice(&numbers);
    }
}

/// The second version: all that the seat knows. Sides and seats run in order of play from its own.
pub(crate) fn observe_all(rules: &Rules, view: &View, observer: Observer, out: &mut [f32]) {
    let deal = view.deal();
    let history = &view.state.history;
    let seat_after = |steps| rules.after(observer.seat, steps);
    // The latest play is 1, and each before it a thirty-sixth less.
    let recency = |plays_ago: usize| 1.0 - plays_ago as f32 / PLAYS_IN_A_DEAL;
    let share = |count: u8, most: u8| f32::from(count.min(most)) / f32::from(most);
    let mut out = Writer(out);
    out.cards(deal.hands[observer.seat]);
    out.cards(deal.table);
    out.cards(deal.unseen());
    let when_taken = out.next(DECK);
    for (plays_ago, play) in history.iter().rev().enumerate() {
        play.taken.iter().for_each(|card| when_taken[place(card)] = recency(plays_ago));
    }
    for team in (0..rules.teams()).map(|steps| rules.team(seat_after(steps))) {
        out.cards(deal.piles[team]);
        out.numbers([
            share(deal.escobas[team], MOST_ESCOBAS),
            share(view.state.score[team], rules.target + MOST_POINTS),
            (deal.last == Some(team as u8)).into(),
        ]);
    }
    for seat in (0..rules.players).map(seat_after) {
        let when_played = out.next(DECK);
        let since_its_last = rules.after(deal.turn, rules.players - 1 - seat);
        let its_plays =
            history.iter().rev().enumerate().skip(since_its_last).step_by(rules.players);
        for (plays_ago, play) in its_plays {
            when_played[place(play.card)] = recency(plays_ago);
        }
        out.numbers([
            f32::from(deal.held[seat]) / HAND_SIZE,
            (deal.mano == seat).into(),
            (deal.turn == seat).into(),
        ]);
    }
    out.numbers([share(deal.deck, DECK as u8)]);
}
