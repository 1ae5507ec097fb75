//! Counting leaves in bulk: the last ply is counted from bitboards, without listing its moves.

use tablero_core::cpu::accelerated;
use tablero_core::{Meter, Seat};
use tablero_search::Tally;

use crate::bits::{Bits, in_line_if_narrow};
use crate::capture::Chains;
use crate::game::State;
use crate::geometry::each_direction;
use crate::movegen::{AnyRules, English, Generator, International, Preset};
use crate::position::{Move, Position};
use crate::rules::{Choice, Rules};

/// Leaves are held to the meter in subtrees of this depth: smaller ones are too quick to be worth it.
const TALLIED_DEPTH: u32 = 3;

struct Count<'a, B, const STRAIGHT: bool, P> {
    game: &'a Generator<B, STRAIGHT>,
    preset: P,
    tally: Tally<'a>,
    stack: Vec<Move<B>>,
}

impl<B: Bits, const STRAIGHT: bool> Generator<B, STRAIGHT> {
    /// The positions `depth` plies on, with no regard to draws.
    pub(crate) fn count_leaves(&self, state: &State<B>, depth: u32, meter: &Meter) -> Option<u64> {
        let game = self;
        let stack = Vec::with_capacity(512);
        let tally = Tally::new(meter);
        if const { !STRAIGHT && B::LAST < u64::BITS } {
            if self.rules == Rules::ENGLISH {
                return Count { game, preset: English, tally, stack }.from(state, depth);
            }
            if self.rules == Rules::INTERNATIONAL {
                return Count { game, preset: International, tally, stack }.from(state, depth);
            }
        }
        Count { game, preset: AnyRules, tally, stack }.from(state, depth)
    }

    /// How many moves there are, where the most pieces must be taken and men's chains of two or
    /// three are the longest. So short a chain cannot meet itself, nor end as another does.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn count_short_chains(&self, position: &Position<B>) -> Option<u32> {
        let geometry = &self.geometry;
        let empty = self.empty(position);
        let most_pieces =
            self.rules.choice == Choice::MostPieces && self.rules.men_capture_backward;
        if !most_pieces || self.kings_can_capture(position, self.flights(position)) {
            return None;
        }
        let mut take_offs = [B::NONE; 4];
        let mut first = [B::NONE; 4];
        let mut second = [B::NONE; 4];
        let jump = |from: B, direction| geometry.step(geometry.step(from, direction), direction);
        each_direction!(direction => {
            take_offs[direction] = self.take_offs(position.foe, empty, direction);
            first[direction] = jump(position.me & !position.kings & take_offs[direction], direction);
        });
        // Where chains meet on a square, its bit would stand for more than one.
        let overlap = |[a, b, c, d]: [B; 4]| a & b | c & d | (a | b) & (c | d);
        let onward = |landed: [B; 4], direction: usize| {
            (landed[direction] | landed[direction ^ 1] | landed[direction ^ 3])
                & take_offs[direction]
        };
        let mut twos = 0;
        let mut threes = 0;
        let mut third = [B::NONE; 4];
        each_direction!(direction => {
            second[direction] = jump(onward(first, direction), direction);
            twos += second[direction].count();
        });
        each_direction!(direction => {
            third[direction] = jump(onward(second, direction), direction);
            threes += third[direction].count();
        });
        let mut doubtful = overlap(first);
        let turning = take_offs[0] | take_offs[1] | take_offs[2] | take_offs[3];
        doubtful = doubtful & turning;
        if threes > 0 {
            doubtful |= overlap(second);
            each_direction!(direction => {
                // A fourth jump may end where the man began.
                let vacant = empty | position.me;
                let arrived = third[direction] | third[direction ^ 1] | third[direction ^ 3];
                doubtful |= arrived & self.take_offs(position.foe, vacant, direction);
            });
        }
        (!doubtful.any()).then_some(if threes > 0 { threes } else { twos })
    }
}

impl<B: Bits, const STRAIGHT: bool, P: Preset> Count<'_, B, STRAIGHT, P> {
    fn from(&mut self, state: &State<B>, depth: u32) -> Option<u64> {
        match depth {
            0 => Some(1),
            1 => Some(self.moves(&P::apply(self.game), state.position, state.seat)),
            _ => self.descend(&state.position, state.seat, depth),
        }
    }

    fn descend(&mut self, position: &Position<B>, seat: Seat, depth: u32) -> Option<u64> {
        let leaves = accelerated(
            #[inline(always)]
            || match seat {
                0 => self.children::<0>(position, depth),
                _ => self.children::<1>(position, depth),
            },
        )?;
        match depth {
            TALLIED_DEPTH => self.tally.add(leaves),
            _ if leaves == 0 => self.tally.add(0),
            _ => Some(leaves),
        }
    }

    #[inline(always)]
    fn children<const SEAT: Seat>(&mut self, position: &Position<B>, depth: u32) -> Option<u64> {
        let game = P::apply(self.game);
        let first = self.stack.len();
        let mut leaves = 0;
        match game.single_jumps(position, SEAT, game.flights(position)) {
            Some(victims) if depth == 2 => {
                let rules = &game.rules;
                let kings_matter = position.foe.meets(position.kings)
                    || !rules.men_capture_kings
                    || matches!(rules.choice, Choice::MostKings | Choice::Italian);
                return Some(match kings_matter {
                    true => self.replies::<SEAT, true>(&game, position, victims),
                    false => self.replies::<SEAT, false>(&game, position, victims),
                });
            }
            Some(victims) => game.each_simple_move(
                position,
                SEAT,
                victims,
                #[inline(always)]
                |mv| self.stack.push(mv),
            ),
            None => _ = Chains::follow(self.game, self.preset, position, SEAT, &mut self.stack),
        }
        for at in first..self.stack.len() {
            let next = position.after(self.stack[at]);
            leaves += match depth {
                2 => self.moves(&game, next, 1 - SEAT),
                _ => self.descend(&next, 1 - SEAT, depth - 1)?,
            };
        }
        self.stack.truncate(first);
        Some(leaves)
    }

    /// The replies to all of a position's simple moves. Without `KINGS`, every piece is taken for a man.
    #[inline(always)]
    fn replies<const SEAT: Seat, const KINGS: bool>(
        &mut self,
        game: &Generator<B, STRAIGHT>,
        position: &Position<B>,
        victims: [B; 4],
    ) -> u64 {
        let mut leaves = 0;
        game.each_simple_move(
            position,
            SEAT,
            victims,
            #[inline(always)]
            |mv| {
                let next = position.after(mv);
                let kings = if KINGS { next.kings } else { B::NONE };
                leaves += self.moves(game, Position { kings, ..next }, 1 - SEAT);
            },
        );
        leaves
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn moves(&mut self, game: &Generator<B, STRAIGHT>, position: Position<B>, seat: Seat) -> u64 {
        in_line_if_narrow::<B, _>(
            #[inline(always)]
            || {
                let flights = game.flights(&position);
                let Some(victims) = game.single_jumps(&position, seat, flights) else {
                    return self.chains(&{ position }, seat);
                };
                // Both are counted, because which of them applies is too hard for the processor to predict.
                let jumps = victims.iter().map(|victims| victims.count()).sum::<u32>();
                let steps = game.count_steps(&position, seat, flights);
                std::hint::select_unpredictable(jumps > 0, jumps, steps).into()
            },
        )
    }

    #[inline(never)]
    fn chains(&mut self, position: &Position<B>, seat: Seat) -> u64 {
        accelerated(
            #[inline(always)]
            || {
                if let Some(count) = P::apply(self.game).count_short_chains(position) {
                    return count.into();
                }
                let first = self.stack.len();
                Chains::follow(self.game, self.preset, position, seat, &mut self.stack);
                self.stack.drain(first..).len() as u64
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng as _;
    use tablero_core::Budget;
    use tablero_core::random::stream;

    use super::*;
    use crate::Draughts;

    #[test]
    fn counting_in_bulk_equals_listing_the_moves_on_crowded_boards() {
        let mut rng = stream(1, 0);
        let meter = Budget::default().start();
        for rules in [
            Rules::INTERNATIONAL,
            Rules::BRAZILIAN,
            Rules::ENGLISH,
            Rules::RUSSIAN,
            Rules::SPANISH,
            Rules::ITALIAN,
        ] {
            let game = Draughts::<u64>::new(rules);
            for round in 0..60_000 {
                let mut some = |halvings| {
                    (0..halvings).fold(game.geometry.all, |set, _| set & rng.random::<u64>())
                };
                let me = some(3) & !game.geometry.far_row[0];
                let kings = some(4 + round % 3);
                let foe = (some(2) | some(3)) & !me & !game.geometry.far_row[1];
                let state = game.state(Position { me, foe, kings: kings & (me | foe) }, 0);
                let mut listed = Vec::new();
                game.legal_moves(&state.position, 0, &mut listed);
                let mut replies = Vec::new();
                for &mv in &listed {
                    game.legal_moves(&state.position.after(mv), 1, &mut replies);
                }
                assert_eq!(
                    [1, 2].map(|depth| game.count_leaves(&state, depth, &meter)),
                    [listed, replies].map(|moves| Some(moves.len() as u64)),
                    "{state:?}"
                );
            }
        }
    }
}
