//! What a seat knows just after its play, as the net's input. Changing it means training again.

use tablero_core::Seat;
use tablero_core::cpu::accelerated;
use tablero_nn::Sparse;

use crate::cards::{Card, Cards};
use crate::count::best_of_suit;
use crate::deal::Deal;
use crate::reasons::chance_of_holding;
use crate::rules::Rules;

/// How many inputs the net has.
pub const INPUTS: usize = 421;

/// Hands out consecutive ranges of inputs.
struct Writer<'a> {
    input: &'a mut Sparse,
    next: usize,
}

impl Writer<'_> {
    #[inline(always)]
    fn number(&mut self, value: f32) {
        self.input.push(self.next, value);
        self.next += 1;
    }

    /// One of `size` inputs, the last standing for all above it. Choice 0 is silent.
    #[inline(always)]
    fn one_of(&mut self, size: usize, choice: u32) {
        self.input.push(self.next + (choice as usize).min(size - 1), f32::from(choice != 0));
        self.next += size;
    }

    #[inline(always)]
    fn bits(&mut self, size: usize, mut bits: u64) {
        while bits != 0 {
            self.input.push(self.next + bits.trailing_zeros() as usize, 1.0);
            bits &= bits - 1;
        }
        self.next += size;
    }

    /// Only oros are special, so for each value: whether its oro is there, and how many others.
    #[inline(always)]
    fn cards(&mut self, cards: Cards) {
        let ones = Cards::OROS.0;
        let others = (cards.0 >> 1 & ones) + (cards.0 >> 2 & ones) + (cards.0 >> 3 & ones);
        let low = others & ones;
        let high = others >> 1 & ones;
        self.bits(40, cards.0 & ones | (low & !high) << 1 | (high & !low) << 2 | (low & high) << 3);
    }
}

/// Sets `input` to what `seat` knows of `deal`, which it has just played in.
pub fn net_input(rules: &Rules, deal: &Deal, seat: Seat, input: &mut Sparse) {
    input.clear();
    let mut out = Writer { input, next: 0 };
    accelerated(
        #[inline(always)]
        || {
            let deal = deal.seen_by(seat);
            write_cards(&deal, seat, &mut out);
            write_piles(rules, &deal, seat, &mut out);
        },
    );
    debug_assert!(out.next <= INPUTS, "{}", out.next);
}

#[inline(always)]
fn write_cards(deal: &Deal, seat: Seat, out: &mut Writer) {
    let hand = deal.hands[seat];
    let table = deal.table;
    let unseen = deal.unseen();
    out.cards(hand);
    out.cards(table);
    out.cards(unseen);
    out.one_of(18, table.sum() + 1);
    out.one_of(8, table.len());
    let takers = table.taking_values();
    out.bits(11, takers.into());
    out.bits(11, deal.passed[deal.turn].into());
    out.bits(11, deal.passed[seat].into());

    // What the next seat may do: by the cards alone, and if it lacks what it has passed over.
    let held = if deal.is_between_hands() { 3 } else { deal.held[deal.turn].into() };
    let mut prizes = [Card::SEVEN_OF_OROS.into(), Cards::SEVENS, Cards::OROS].map(|kind| {
        let reach = |card: Card| {
            (table - card)
                .iter()
                .fold(1u32 << card.value(), |sums, other| (sums | sums << other.value()) & 0xffff)
        };
        let sums = (table & kind).iter().fold(0, |sums, card| sums | reach(card));
        Cards::of_values((sums as u16).reverse_bits()) | Cards::of_values(takers) & kind
    });
    for pool in [unseen, unseen - Cards::of_values(deal.passed[deal.turn])] {
        for wanted in [table.sweepers(), Cards::of_values(takers), prizes[0], prizes[1], prizes[2]]
        {
            out.number(2.0 * chance_of_holding((pool & wanted).len(), pool.len(), held));
        }
    }
    // And what the seat's own cards could do if the table stayed as it is, or gained one card.
    prizes = prizes.map(|cards| cards & hand);
    for cards in
        [table.sweepers() & hand, Cards::of_values(takers) & hand, prizes[0], prizes[1], prizes[2]]
    {
        out.number(f32::from(!cards.is_empty()));
    }
    let completing = hand.iter().fold(Cards::NONE, |all, card| all | (table | card).sweepers());
    out.number(2.0 * chance_of_holding((unseen & completing).len(), unseen.len(), held));
}

#[inline(always)]
fn write_piles(rules: &Rules, deal: &Deal, seat: Seat, out: &mut Writer) {
    out.one_of(3, rules.players as u32 - 2);
    out.number(rules.forced.into());
    out.one_of(7, u32::from(deal.deck) / (3 * rules.players as u32) + 1);
    out.one_of(4, deal.held[seat].into());
    out.one_of(4, rules.after(seat, rules.players - deal.mano) as u32);
    out.number(f32::from(rules.after(seat, 1) == deal.mano));
    let teams = [0, 1, 2].map(|steps| rules.team(rules.after(seat, steps)));
    let piles = teams.map(|team| deal.piles[team]);
    for (team, pile) in teams.into_iter().zip(piles).take(rules.teams()) {
        out.number(f32::from(deal.heir(rules) == team));
        out.number(pile.has(Card::SEVEN_OF_OROS).into());
        out.one_of(7, (pile & Cards::OROS).len());
        out.one_of(22, pile.len());
        out.number(pile.len() as f32 / 12.0);
        out.one_of(4, if rules.setenta.is_none() { (pile & Cards::SEVENS).len() } else { 0 });
    }
    out.next += 36 * (3 - rules.teams());
    let rival = |kind: Cards| {
        piles[1..rules.teams()].iter().map(|&pile| (pile & kind).len()).max().unwrap_or(0)
    };
    out.one_of(25, (12 + piles[0].len()).saturating_sub(rival(Cards::ALL)));
    out.one_of(11, (5 + (piles[0] & Cards::OROS).len()).saturating_sub(rival(Cards::OROS)));

    let Some(table) = &rules.setenta else { return };
    out.one_of(3, 1 + u32::from(table[9] == 1));
    let best = |pile: Cards| {
        [0, 1, 2, 3].map(|suit| f32::from(best_of_suit(table, pile, suit)) / f32::from(table[6]))
    };
    let total = |pile: Cards| best(pile).iter().sum::<f32>();
    for pile in piles.into_iter().take(rules.teams()) {
        out.one_of(5, (pile & Cards::SEVENS).len());
        out.one_of(5, (pile & Cards::of_value(6)).len());
        out.number(total(pile) - 3.0);
        // What the cards still in play could add to it.
        for cards in [deal.hands[seat], deal.table, deal.unseen()] {
            out.number(2.0 * (total(pile | cards) - total(pile)).min(1.0));
        }
    }
    out.next += 14 * (3 - rules.teams());
    let lead = total(piles[0])
        - piles[1..rules.teams()].iter().map(|&pile| total(pile)).fold(0.0, f32::max);
    out.one_of(17, (8.5 + lead * 16.0).max(0.0) as u32);
}
