//! Sets of squares, in a word as wide as the board needs.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use tablero_core::cpu::accelerated;
use tablero_core::random::mix;

/// The word for boards of 12×12 and up.
///
/// Its shifts are long, and every copy of them would be downloaded. So in WebAssembly the generator's larger
/// functions are inlined only where the compiler sees fit.
pub type Wide = ethnum::U256;

/// Runs `body` in line where a word is 64 bits. For a [`Wide`] one, where every copy takes seconds to
/// compile and gains little, it calls a single copy.
#[inline(always)]
pub(crate) fn in_line_if_narrow<B: Bits, R>(body: impl FnOnce() -> R) -> R {
    if const { B::LAST < u64::BITS } { body() } else { accelerated(body) }
}

/// A word that holds one bit for each square.
pub trait Bits:
    Copy
    + Debug
    + Eq
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitOrAssign
    + BitXorAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// No square.
    const NONE: Self;
    /// Square 0.
    const FIRST: Self;

    /// The number of the last square that the word has room for.
    const LAST: u32;

    /// How many squares.
    fn count(self) -> u32;

    /// The number of the lowest square.
    fn lowest(self) -> u32;

    /// Only the lowest square.
    fn lowest_bit(self) -> Self;

    /// Every square below the lowest: all of them, if there is none.
    fn below(self) -> Self;

    /// Every square above the highest: all of them, if there is none.
    fn above(self) -> Self;

    /// The set squeezed into 64 bits for hashing.
    fn digest(self) -> u64;

    /// Whether there is any square.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Whether the two share a square.
    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    /// Each square as a set of its own, lowest first.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let bit = self.lowest_bit();
            self ^= bit;
            bit.any().then_some(bit)
        })
    }
}

macro_rules! bits {
    ($word:ty, $none:expr, $first:expr, $digest:expr) => {
        impl Bits for $word {
            const NONE: Self = $none;
            const FIRST: Self = $first;
            const LAST: u32 = <$word>::BITS - 1;

            #[inline(always)]
            fn below(self) -> Self {
                self.wrapping_sub($first) & !self
            }

            #[inline(always)]
            fn above(self) -> Self {
                !<$word>::MAX.checked_shr(self.leading_zeros()).unwrap_or($none)
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn lowest_bit(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline(always)]
            fn digest(self) -> u64 {
                $digest(self)
            }
        }
    };
}

bits!(u64, 0, 1, std::convert::identity);
bits!(Wide, Wide::ZERO, Wide::ONE, |word: Wide| [0u32, 64, 128]
    .into_iter()
    .fold(0, |hash, from| mix(hash, (word >> from).as_u64())));
