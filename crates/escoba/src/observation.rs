//! A view as an array, for learning agents.

use tablero_search::encoding::Observer;

use crate::cards::Cards;
use crate::game::{Escoba, View};

const SUITS: usize = 4;
const RANKS: usize = 10;
/// The hand, the table, the observer's pile, the other piles, and "I am to move".
const PLANES: usize = 5;
pub(crate) const SHAPE: [usize; 3] = [SUITS, RANKS, PLANES];

pub(crate) fn observe(game: &Escoba, view: &View, observer: Observer, out: &mut [f32]) {
    let deal = view.deal();
    let own_pile = deal.piles[game.rules.team(observer.seat)];
    let all_piles = deal.piles.iter().fold(Cards::NONE, |all, &pile| all | pile);
    let for_the_mover = if observer.is_mover { Cards::ALL } else { Cards::NONE };
    let planes: [Cards; PLANES] =
        [deal.hands[observer.seat], deal.table, own_pile, all_piles - own_pile, for_the_mover];
    for (plane, cards) in planes.into_iter().enumerate() {
        for card in cards.iter() {
            let place = usize::from(card.suit()) * RANKS + usize::from(card.value()) - 1;
            out[place * PLANES + plane] = 1.0;
        }
    }
}
