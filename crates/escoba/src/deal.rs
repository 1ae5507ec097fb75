//! One deal: the cards' places, and what a play does to them.

use tablero_core::{Rng, Seat};

use crate::cards::{Card, Cards};
use crate::rules::{DealtEscoba, MAX_TEAMS, Rules};

/// A card played, and what it takes: nothing if it stays on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Play {
    /// The card from the hand.
    pub card: Card,
    /// The cards from the table.
    pub taken: Cards,
}

/// Where the cards are, as far as is known. Those in no set are in the deck or a hidden hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    /// Each seat's known cards, and how many it holds in all.
    pub(crate) hands: [Cards; 4],
    pub(crate) held: [u8; 4],
    pub(crate) table: Cards,
    pub(crate) piles: [Cards; MAX_TEAMS],
    pub(crate) escobas: [u8; MAX_TEAMS],
    /// The side that captured last.
    pub(crate) last: Option<u8>,
    /// Cards still to be dealt.
    pub(crate) deck: u8,
    pub(crate) mano: Seat,
    pub(crate) turn: Seat,
    /// For each seat, the values that could have captured when it laid a card of its present hand.
    pub(crate) passed: [u16; 4],
}

impl Deal {
    /// A shuffled deck, before any card is dealt.
    pub(crate) fn undealt(mano: Seat) -> Self {
        Self { deck: 40, mano, turn: mano, ..Self::default() }
    }

    /// A first table and hands, dealt at random.
    pub fn random(rules: &Rules, rng: &mut Rng) -> Self {
        let mut deal = Self { table: { Cards::ALL }.draw(4, rng), deck: 36, ..Self::undealt(0) };
        deal.claim_dealt_escoba(rules);
        deal.refill(rules, rng);
        deal
    }

    /// The seat to play.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// Each side's escobas so far.
    pub fn escobas(&self) -> [u8; MAX_TEAMS] {
        self.escobas
    }

    /// The cards whose place is not known.
    #[inline(always)]
    pub(crate) fn unseen(&self) -> Cards {
        self.hands
            .iter()
            .chain(&self.piles)
            .fold(Cards::ALL - self.table, |unseen, &seen| unseen - seen)
    }

    /// The same deal with every hand but one face down.
    #[inline(always)]
    pub fn seen_by(&self, seat: Seat) -> Self {
        let mut hands = [Cards::NONE; 4];
        hands[seat] = self.hands[seat];
        Self { hands, ..*self }
    }

    /// Turns the hidden hands into random unseen cards.
    pub fn guess_hands(&mut self, rng: &mut Rng) {
        let mut unseen = self.unseen();
        for (hand, held) in self.hands.iter_mut().zip(self.held) {
            *hand |= unseen.draw(u32::from(held) - hand.len(), rng);
        }
    }

    /// Whether every hand is empty.
    #[inline(always)]
    pub fn is_between_hands(&self) -> bool {
        self.held == [0; 4]
    }

    /// Whether the deck is out.
    pub fn is_last_hand(&self) -> bool {
        self.deck == 0
    }

    /// Whether the last card has been played.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.deck == 0 && self.is_between_hands()
    }

    /// Deals three random unseen cards to each seat, if the hands are empty and the deck is not.
    pub fn refill(&mut self, rules: &Rules, rng: &mut Rng) {
        if self.is_between_hands() && self.deck > 0 {
            self.held[..rules.players].fill(3);
            self.deck -= 3 * rules.players as u8;
            self.guess_hands(rng);
        }
    }

    /// Gives a first table of 15 or 30 to whoever the rules say. Returns that seat.
    pub(crate) fn claim_dealt_escoba(&mut self, rules: &Rules) -> Option<Seat> {
        let seat = match rules.dealt_escoba {
            DealtEscoba::Dealer if self.table.sum() == 15 || self.table.sum() == 30 => {
                self.dealer(rules)
            }
            DealtEscoba::Mano if self.table.sum() == 15 || self.table.sum() == 30 => self.mano,
            _ => return None,
        };
        let team = rules.team(seat);
        self.escobas[team] += (self.table.sum() / 15) as u8;
        self.piles[team] |= std::mem::take(&mut self.table);
        self.last = Some(team as u8);
        Some(seat)
    }

    fn dealer(&self, rules: &Rules) -> Seat {
        rules.after(self.mano, rules.players - 1)
    }

    /// The side that takes what is left at the end.
    #[inline(always)]
    pub(crate) fn heir(&self, rules: &Rules) -> usize {
        self.last.map_or(rules.team(self.dealer(rules)), usize::from)
    }

    /// Calls `visit` with each legal play. Where the hand is hidden, any unseen card may be played.
    #[inline(always)]
    pub fn each_play(&self, rules: &Rules, mut visit: impl FnMut(Play)) {
        let takers = self.table.taking_values();
        for card in self.playable().iter() {
            let takes = takers >> card.value() & 1 == 1;
            if takes {
                self.table.each_making(15 - card.value(), Cards::NONE, &mut |taken| {
                    visit(Play { card, taken })
                });
            }
            if !(takes && rules.forced) {
                visit(Play { card, taken: Cards::NONE });
            }
        }
    }

    /// [`Self::each_play`], less the plays that differ from another only in which of copas, espadas
    /// and bastos they use. Those suits are all alike unless the setenta is played.
    #[inline(always)]
    pub(crate) fn each_distinct_play(&self, rules: &Rules, mut visit: impl FnMut(Play)) {
        const PLAIN: u64 = Cards::ALL.0 ^ Cards::OROS.0;
        // Whether `used` leaves out a plain card of `all` that comes before one of its own value.
        let skips = |used: Cards, all: Cards| {
            let left = (all - used).0 & PLAIN;
            (left << 1 & (Cards::OROS.0 * 0b1100) | left << 2 & (Cards::OROS.0 * 0b1000)) & used.0
                != 0
        };
        let hand = self.playable();
        self.each_play(rules, |play| {
            if rules.setenta.is_some()
                || !(skips(play.taken, self.table) || skips(play.card.into(), hand))
            {
                visit(play);
            }
        });
    }

    /// The legal plays.
    pub fn plays(&self, rules: &Rules) -> Vec<Play> {
        let mut plays = Vec::new();
        self.each_play(rules, |play| plays.push(play));
        plays
    }

    /// The cards that the seat to move has, or may have.
    #[inline(always)]
    pub(crate) fn playable(&self) -> Cards {
        let hand = self.hands[self.turn];
        if hand.len() < self.held[self.turn].into() { hand | self.unseen() } else { hand }
    }

    /// Whether `play` takes the whole table.
    #[inline(always)]
    pub(crate) fn sweeps(&self, play: Play) -> bool {
        !play.taken.is_empty() && play.taken == self.table
    }

    /// The deal after a legal play.
    #[inline(always)]
    pub fn after(&self, rules: &Rules, play: Play) -> Self {
        let mut next = *self;
        let team = rules.team(self.turn);
        next.hands[self.turn] -= play.card;
        next.held[self.turn] -= 1;
        next.turn = rules.after(self.turn, 1);
        if play.taken.is_empty() {
            next.passed[self.turn] |= self.table.taking_values();
            next.table |= play.card;
        } else {
            next.escobas[team] += u8::from(self.sweeps(play));
            next.table -= play.taken;
            next.piles[team] |= play.taken | play.card;
            next.last = Some(team as u8);
        }
        if next.held[self.turn] == 0 {
            next.passed[self.turn] = 0;
        }
        next
    }
}
