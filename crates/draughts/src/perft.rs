//! Counting leaves in bulk: the last ply is counted from bitboards, without listing its moves.

use tablero_core::cpu::accelerated;
use tablero_core::{Meter, Seat};

use crate::bits::Bits;
use crate::capture::Chains;
use crate::game::{Move, Position, State};
use crate::movegen::Generator;
use crate::rules::Rules;

impl<B: Bits, const STRAIGHT: bool> Generator<B, STRAIGHT> {
    /// The positions `depth` plies on, with no regard to draws.
    pub(crate) fn count_leaves(&self, state: &State<B>, depth: u32, meter: &Meter) -> Option<u64> {
        let stack = &mut Vec::with_capacity(512);
        match depth {
            0 => Some(1),
            1 => Some(self.count_moves(self, state.position, state.seat, stack)),
            _ => self.descend(&state.position, state.seat, depth, meter, stack),
        }
    }

    fn descend(
        &self,
        position: &Position<B>,
        seat: Seat,
        depth: u32,
        meter: &Meter,
        stack: &mut Vec<Move<B>>,
    ) -> Option<u64> {
        if depth > 4 && meter.is_spent(0) {
            return None;
        }
        // The commonest rules are compiled once more, as constants. That frees enough registers to matter.
        macro_rules! with {
            ($known:expr) => {
                accelerated(
                    #[inline(always)]
                    || match seat {
                        0 => self.children::<0>(&$known, position, depth, meter, stack),
                        _ => self.children::<1>(&$known, position, depth, meter, stack),
                    },
                )
            };
        }
        let fixed =
            |rules: Rules| Self { rules, geometry: self.geometry.of_size(rules.size as u32) };
        match self.rules {
            Rules { size: 8, men_capture_kings: true, kings_fly: false, .. } => {
                with!(fixed(Rules::ENGLISH))
            }
            Rules { size: 10, kings_fly: true, .. } => with!(fixed(Rules::INTERNATIONAL)),
            _ => with!(*self),
        }
    }

    /// `quick` finds steps and single jumps just as `self` does.
    #[inline(always)]
    fn children<const SEAT: Seat>(
        &self,
        quick: &Self,
        position: &Position<B>,
        depth: u32,
        meter: &Meter,
        stack: &mut Vec<Move<B>>,
    ) -> Option<u64> {
        let (first, mut leaves) = (stack.len(), 0);
        match quick.single_jumps(position, SEAT) {
            Some(victims) if depth == 2 => {
                quick.each_simple_move(
                    position,
                    SEAT,
                    victims,
                    #[inline(always)]
                    |mv| leaves += self.count_moves(quick, position.after(mv), 1 - SEAT, stack),
                );
                return Some(leaves);
            }
            Some(victims) => quick.each_simple_move(position, SEAT, victims, |mv| stack.push(mv)),
            None => _ = Chains::follow(self, position, SEAT, stack),
        }
        for at in first..stack.len() {
            let next = position.after(stack[at]);
            leaves += match depth {
                2 => self.count_moves(quick, next, 1 - SEAT, stack),
                _ => self.descend(&next, 1 - SEAT, depth - 1, meter, stack)?,
            };
        }
        stack.truncate(first);
        Some(leaves)
    }

    #[inline(always)]
    fn count_moves(
        &self,
        quick: &Self,
        position: Position<B>,
        seat: Seat,
        stack: &mut Vec<Move<B>>,
    ) -> u64 {
        let Some(victims) = quick.single_jumps(&position, seat) else {
            return self.count_chains(&{ position }, seat, stack);
        };
        // Both are counted, because which of them applies is too hard for the processor to predict.
        let (jumps, steps) = (
            victims.iter().map(|victims| victims.count()).sum::<u32>(),
            quick.count_steps(&position, seat),
        );
        std::hint::select_unpredictable(jumps > 0, jumps, steps).into()
    }

    #[inline(never)]
    fn count_chains(&self, position: &Position<B>, seat: Seat, stack: &mut Vec<Move<B>>) -> u64 {
        let first = stack.len();
        accelerated(
            #[inline(always)]
            || Chains::follow(self, position, seat, stack),
        );
        stack.drain(first..).len() as u64
    }
}
