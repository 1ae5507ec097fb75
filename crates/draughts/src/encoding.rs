//! Positions as planes and moves as numbers, straight from the bitboards.

use tablero_search::encoding::{COMMON_PLANES, Observer};

use crate::bits::Bits;
use crate::game::{Draughts, State};
use crate::position::{Move, Position};

/// The planes of the pieces: the observer's men, the other side's, and then their kings.
pub(crate) const MEN_AND_KINGS: usize = 4;
const PLANES: usize = MEN_AND_KINGS + COMMON_PLANES;

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    /// Fills rows and columns of planes, with the board turned to the observer.
    pub(crate) fn write_planes(&self, state: &State<B>, observer: Observer, out: &mut [f32]) {
        let is_own_turn = observer.seat == state.seat;
        let Position { me, foe, kings } =
            if is_own_turn { state.position } else { state.position.flipped() };
        let pieces: [B; MEN_AND_KINGS] = [me & !kings, foe & !kings, me & kings, foe & kings];
        let size = self.rules.size;
        for square in self.squares.iter() {
            let row = if observer.seat == 0 { size - 1 - square.y } else { square.y };
            let column = if observer.seat == 0 { square.x } else { size - 1 - square.x };
            let planes = &mut out[(row * size + column) * PLANES..][..PLANES];
            planes[..MEN_AND_KINGS]
                .copy_from_slice(&pieces.map(|set| set.meets(square.bit).into()));
            planes[MEN_AND_KINGS..].copy_from_slice(&[1.0, observer.is_mover.into()]);
        }
    }

    /// `from × N + to`, for `N` squares.
    pub(crate) fn action_by_ends(&self, mv: Move<B>) -> usize {
        let place = |square: B| usize::from(self.places[square.lowest() as usize]);
        place(mv.from) * self.squares.len() + place(mv.to)
    }
}
