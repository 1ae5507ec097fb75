//! Endings of nine men's morris, once every piece is placed, numbered for the tables.

use std::sync::LazyLock;

use tablero_search::endgame::{Endgame, Slice, Tables, placings, rank, unrank};

use crate::board::{NINE, each};
use crate::game::{Morris, Side, State};

/// The pieces in the table that a search makes for itself, that the command makes unless told, and
/// that it makes at most.
pub(crate) const SMALL: u32 = 6;
pub(crate) const USUAL: u32 = 8;
pub(crate) const MOST: u32 = 10;

const POINTS: u32 = 24;

/// The mover's pieces and the other side's are a slice's two decimal digits.
fn counts(slice: Slice) -> [u32; 2] {
    [slice as u32 / 10, slice as u32 % 10]
}

impl Morris {
    /// The tables that every such game in this process shares.
    pub(crate) fn tables(&self) -> Option<&'static Tables<Self>> {
        fn open(flying: bool) -> Tables<Morris> {
            Tables::open(Morris { board: &NINE, men: 9, flying, net_in_training: None }, MOST)
        }
        static TABLES: [LazyLock<Tables<Morris>>; 2] =
            [LazyLock::new(|| open(false)), LazyLock::new(|| open(true))];
        self.removes().then(|| &*TABLES[usize::from(self.flying)])
    }
}

impl Endgame for Morris {
    type Position = State;

    const SLICES: usize = 100;

    fn folder(&self) -> String {
        if self.flying { "morris" } else { "morris_no_flying" }.to_owned()
    }

    fn file(&self, slice: Slice) -> String {
        format!("{}-{slice}.bin", self.folder())
    }

    fn slices(&self, pieces: u32) -> Vec<Slice> {
        (0..Self::SLICES)
            .filter(|&slice| {
                self.stage(slice) == pieces && counts(slice).iter().all(|&count| count >= 3)
            })
            .collect()
    }

    fn stage(&self, slice: Slice) -> u32 {
        counts(slice).iter().sum()
    }

    #[inline(always)]
    fn mirror(&self, slice: Slice) -> Slice {
        slice % 10 * 10 + slice / 10
    }

    fn size(&self, slice: Slice) -> usize {
        let [mine, theirs] = counts(slice);
        placings(POINTS, mine) * placings(POINTS - mine, theirs)
    }

    #[inline(always)]
    fn slice(&self, state: &State) -> Slice {
        (10 * state.sides[0].count() + state.sides[1].count()) as Slice
    }

    #[inline(always)]
    fn index(&self, state: &State) -> usize {
        let me = u64::from(state.sides[0].points);
        let foe = u64::from(state.sides[1].points);
        let all = u64::from(self.board.all);
        rank(me, all) * placings(POINTS - me.count_ones(), foe.count_ones()) + rank(foe, all & !me)
    }

    #[inline(always)]
    fn position(&self, slice: Slice, index: usize) -> Option<State> {
        let [mine, theirs] = counts(slice);
        let all = u64::from(self.board.all);
        let ways = placings(POINTS - mine, theirs);
        let me = unrank(index / ways, mine, all);
        let sides = [me, unrank(index % ways, theirs, all & !me)];
        Some(State::new(sides.map(|points| Side { points: points as u32, in_hand: 0 }), 0))
    }

    #[inline(always)]
    fn finished(&self, state: &State) -> Option<u8> {
        self.has_lost(state).then_some(0)
    }

    #[inline(always)]
    fn children(&self, state: &State, children: &mut Vec<State>) {
        let [me, foe] = state.sides;
        self.each_step(me, self.empty(state), |from, to, closes| {
            let mut push = |taken| {
                children.push(State::new(
                    [
                        Side { points: foe.points ^ taken, ..foe },
                        Side { points: me.points ^ from ^ to, ..me },
                    ],
                    0,
                ))
            };
            if closes { each(self.removable(foe)).for_each(push) } else { push(0) }
        });
    }

    #[inline(always)]
    fn parents(&self, state: &State, parents: &mut Vec<State>) {
        let [me, foe] = state.sides;
        // A piece that stands in a mill would have removed one on arriving.
        for to in each(foe.points & !self.board.milled(foe.points)) {
            for from in each(self.reach(foe, to) & self.empty(state)) {
                parents.push(State::new([Side { points: foe.points ^ from ^ to, ..foe }, me], 0));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng as _;
    use tablero_core::random::stream;
    use tablero_core::{Budget, Game};

    use super::*;

    /// Whether the mover wins (if `plies` is odd) or loses within `plies`, by plain search forward.
    fn ends(game: &Morris, state: &State, plies: u8) -> bool {
        if game.has_lost(state) || plies == 0 {
            return game.has_lost(state) && plies.is_multiple_of(2);
        }
        let mut moves = Vec::new();
        game.moves(state, &mut moves);
        let mut replies = moves.iter().map(|&mv| ends(game, &game.play(state, mv), plies - 1));
        if plies % 2 == 1 { replies.any(|lost| lost) } else { replies.all(|won| won) }
    }

    #[test]
    fn sampled_entries_agree_with_a_forward_search() {
        for (flying, horizon) in [(true, 4), (false, 7)] {
            let game = Morris { board: &NINE, men: 9, flying, net_in_training: None };
            let tables = Tables::in_folder(game.clone(), None, 0);
            let mut rng = stream(1, 0);
            let mut near = 0;
            tables.prepare(SMALL, |_| true, &Budget::default().start());
            for _ in 0..300 {
                let state = game.position(33, rng.random_range(0..game.size(33))).unwrap();
                let found = (0..=horizon).find(|&plies| ends(&game, &state, plies));
                assert_eq!(
                    tables.get(&state).unwrap().filter(|&plies| plies <= horizon),
                    found,
                    "{state:?}"
                );
                near += usize::from(found.is_some());
            }
            assert!(near >= 20, "{near}");
        }
    }
}
