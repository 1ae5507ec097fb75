//! The legal moves: the quick way where no capture goes on, and otherwise by following each chain.

use tablero_core::Seat;

use crate::bits::{Bits, in_line_if_narrow};
use crate::capture::Chains;
use crate::movegen::{AnyRules, Generator};
use crate::position::{Move, Position};

impl<B: Bits, const STRAIGHT: bool> Generator<B, STRAIGHT> {
    /// Appends the legal moves.
    #[inline(never)]
    pub(crate) fn legal_moves(&self, position: &Position<B>, seat: Seat, moves: &mut Vec<Move<B>>) {
        self.legal_moves_in_line(position, seat, moves);
    }

    /// The same for an inner loop.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn legal_moves_in_line(
        &self,
        position: &Position<B>,
        seat: Seat,
        moves: &mut Vec<Move<B>>,
    ) {
        in_line_if_narrow::<B, _>(
            #[inline(always)]
            || match self.single_jumps(position, seat, self.flights(position)) {
                Some(victims) => {
                    self.each_simple_move(position, seat, victims, |mv| moves.push(mv))
                }
                None => _ = Chains::follow(self, AnyRules, position, seat, moves),
            },
        )
    }
}
