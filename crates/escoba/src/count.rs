//! The count at the end of a deal.

use crate::cards::{Card, Cards};
use crate::deal::Deal;
use crate::rules::{MAX_TEAMS, Rules, SetentaTable};

/// The points that go to whoever has most of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prize {
    SevenOfOros,
    /// Most sevens, or the setenta.
    Sevens,
    Oros,
    Cards,
}

/// The best card of one suit in `pile`, by the setenta's table; 0 if it has none.
#[inline(always)]
pub(crate) fn best_of_suit(table: &SetentaTable, pile: Cards, suit: u8) -> u8 {
    (pile & Cards(Cards::OROS.0 << suit))
        .iter()
        .map(|card| table[usize::from(card.value() - 1)])
        .max()
        .unwrap_or(0)
}

impl Prize {
    pub(crate) const ALL: [Self; 4] = [Self::SevenOfOros, Self::Sevens, Self::Oros, Self::Cards];

    /// The cards that count toward it, the setenta aside.
    #[inline(always)]
    pub(crate) fn cards(self) -> Cards {
        [Card::SEVEN_OF_OROS.into(), Cards::SEVENS, Cards::OROS, Cards::ALL][self as usize]
    }

    /// What `pile` has toward it. A setenta without all four suits is 0.
    #[inline(always)]
    pub(crate) fn tally(self, rules: &Rules, pile: Cards) -> u32 {
        match (self, &rules.setenta) {
            (Self::Sevens, Some(table)) => {
                let best = [0, 1, 2, 3].map(|suit| u32::from(best_of_suit(table, pile, suit)));
                if best.contains(&0) { 0 } else { best.iter().sum() }
            }
            _ => (pile & self.cards()).len(),
        }
    }

    /// The side with more than every other.
    #[inline(always)]
    pub(crate) fn winner(self, rules: &Rules, piles: &[Cards; MAX_TEAMS]) -> Option<usize> {
        sole_leader(piles.map(|pile| self.tally(rules, pile)))
    }

    /// Whether the cards in nobody's pile can still change who has it, or whether anybody does.
    pub(crate) fn is_open(self, rules: &Rules, piles: &[Cards; MAX_TEAMS]) -> bool {
        let open = piles.iter().fold(Cards::ALL, |open, &pile| open - pile);
        let winner_if_all_go_to = |team: usize| {
            let mut piles = *piles;
            piles[team] |= open;
            self.winner(rules, &piles)
        };
        (1..rules.teams()).any(|team| winner_if_all_go_to(team) != winner_if_all_go_to(0))
    }

    /// The side that has it whatever becomes of the cards in nobody's pile.
    pub(crate) fn secured_by(self, rules: &Rules, piles: &[Cards; MAX_TEAMS]) -> Option<usize> {
        let open = piles.iter().fold(Cards::ALL, |open, &pile| open - pile);
        let out_of_reach = |team: usize, other: usize| {
            self.tally(rules, piles[team]) > self.tally(rules, piles[other] | open)
        };
        (0..rules.teams()).find(|&team| {
            (0..rules.teams()).all(|other| other == team || out_of_reach(team, other))
        })
    }
}

/// The place of the one number that is above the others.
#[inline(always)]
pub(crate) fn sole_leader<T: Ord + Copy>([a, b, c]: [T; MAX_TEAMS]) -> Option<usize> {
    [a > b.max(c), b > a.max(c), c > a.max(b)].into_iter().position(|leads| leads)
}

impl Deal {
    /// The piles once the last to capture has taken what is left.
    #[inline(always)]
    pub(crate) fn final_piles(&self, rules: &Rules) -> [Cards; MAX_TEAMS] {
        let mut piles = self.piles;
        piles[self.heir(rules)] |= self.table;
        piles
    }

    /// Each side's points for a finished deal.
    #[inline(always)]
    pub fn points(&self, rules: &Rules) -> [u8; MAX_TEAMS] {
        let piles = self.final_piles(rules);
        let mut points = self.escobas;
        for prize in Prize::ALL {
            if let Some(team) = prize.winner(rules, &piles) {
                points[team] += 1;
            }
        }
        points
    }
}
