//! Counting leaves in bulk: the last ply is counted from bitboards, without listing its moves.

use tablero_core::cpu::accelerated;
use tablero_core::{Meter, Seat};

use crate::bits::Bits;
use crate::capture::Chains;
use crate::game::{Draughts, Move, Position, State};
use crate::geometry::each_direction;

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    /// The positions `depth` plies on, with no regard to draws.
    pub(crate) fn count_leaves(&self, state: &State<B>, depth: u32, meter: &Meter) -> Option<u64> {
        let stack = &mut Vec::with_capacity(512);
        match depth {
            0 => Some(1),
            1 => Some(self.count_moves(&state.position, state.seat, stack)),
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
        accelerated(
            #[inline(always)]
            || match seat {
                0 => self.children::<0>(position, depth, meter, stack),
                _ => self.children::<1>(position, depth, meter, stack),
            },
        )
    }

    #[inline(always)]
    fn children<const SEAT: Seat>(
        &self,
        position: &Position<B>,
        depth: u32,
        meter: &Meter,
        stack: &mut Vec<Move<B>>,
    ) -> Option<u64> {
        let (first, mut leaves) = (stack.len(), 0);
        if depth == 2 && !self.can_capture(position, SEAT) {
            self.each_step(
                position,
                SEAT,
                #[inline(always)]
                |mv| leaves += self.count_moves(&position.after(mv), 1 - SEAT, stack),
            );
            return Some(leaves);
        }
        self.legal_moves(position, SEAT, stack);
        for at in first..stack.len() {
            let next = position.after(stack[at]);
            leaves += match depth {
                2 => self.count_moves(&next, 1 - SEAT, stack),
                _ => self.descend(&next, 1 - SEAT, depth - 1, meter, stack)?,
            };
        }
        stack.truncate(first);
        Some(leaves)
    }

    #[inline(always)]
    fn count_moves(&self, position: &Position<B>, seat: Seat, stack: &mut Vec<Move<B>>) -> u64 {
        if !self.kings_can_capture(position) {
            if !self.capturing_men(position, seat).any() {
                return self.count_steps(position, seat).into();
            }
            if let Some(count) = self.count_single_jumps(position, seat) {
                return count.into();
            }
        }
        self.count_chains(position, seat, stack)
    }

    #[inline(never)]
    fn count_chains(&self, position: &Position<B>, seat: Seat, stack: &mut Vec<Move<B>>) -> u64 {
        let first = stack.len();
        Chains::follow(self, position, seat, stack);
        stack.drain(first..).len() as u64
    }

    /// The men's captures, if each surely takes one piece and no rule prefers one to another.
    #[inline(always)]
    fn count_single_jumps(&self, position: &Position<B>, seat: Seat) -> Option<u32> {
        let (geometry, empty) = (&self.geometry, self.empty(position));
        let (men, prey) = (position.me & !position.kings, self.prey_of_men(position));
        let (mut count, mut landings, mut onward, mut victims) = (0, B::NONE, B::NONE, B::NONE);
        each_direction!(direction => {
            if self.men_capture(seat, direction) {
                // The square that a man has just left is not in `empty`, so it cannot jump back.
                let take_offs = self.take_offs(prey, empty, direction);
                let taken = geometry.step(men & take_offs, direction);
                count += taken.count();
                victims |= taken;
                landings |= geometry.step(taken, direction);
                onward |= take_offs;
            }
        });
        if self.rules.crowns_in_passing {
            onward |= geometry.far_row[seat];
        }
        (!landings.meets(onward) && !victims.meets(position.kings)).then_some(count)
    }
}
