//! Where the pieces stand, and what a move does to them.

use crate::bits::Bits;

/// The mover's men and kings, and then the other side's. As octal digits they are a slice's number.
pub(crate) type Material = [u32; 4];

/// The pieces, seen by the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<B> {
    pub(crate) me: B,
    pub(crate) foe: B,
    pub(crate) kings: B,
}

impl<B: Bits> Position<B> {
    #[inline(always)]
    pub(crate) fn flipped(self) -> Self {
        Self { me: self.foe, foe: self.me, kings: self.kings }
    }

    #[inline(always)]
    pub(crate) fn material(&self) -> Material {
        let Self { me, foe, kings } = *self;
        [(me & !kings).count(), (me & kings).count(), (foe & !kings).count(), (foe & kings).count()]
    }

    /// The position after `mv`, seen by the other side.
    #[inline(always)]
    pub(crate) fn after(self, mv: Move<B>) -> Self {
        let king = if mv.king { mv.to } else { B::NONE };
        Self {
            me: self.foe ^ mv.taken,
            foe: self.me ^ mv.from ^ mv.to,
            kings: self.kings & !(mv.from | mv.taken) | king,
        }
    }
}

/// A step, or a whole chain of captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move<B> {
    pub(crate) from: B,
    pub(crate) to: B,
    pub(crate) taken: B,
    /// Whether the piece ends as a king.
    pub(crate) king: bool,
}

impl<B: Bits> Move<B> {
    /// Whether both lead to the same position, as a round trip does whichever piece makes it.
    #[inline(always)]
    pub(crate) fn same_result(&self, other: &Self) -> bool {
        self.taken == other.taken
            && self.from ^ self.to == other.from ^ other.to
            && (self.king == other.king || self.from != other.from)
    }
}
