//! Endgame tables: the distance to the end of every position with few pieces, by retrograde analysis.
//!
//! Positions with the same material make a *slice*, which holds a byte for each. Counts of moves
//! toward a draw are left to the game, which knows how long a win may take.

mod builder;
mod tables;

pub use tables::{Progress, Tables};

/// A slice's number. Its mirror has the two sides' material exchanged.
pub type Slice = usize;

/// The longest distance that a byte holds. A longer win counts as a draw.
pub const LONGEST: u8 = 254;

/// What a table says of a position: the plies to the end, if it is no draw. The side to move wins if
/// they are odd.
pub type Distance = Option<u8>;

/// A game whose endings can be numbered and played backward.
pub trait Endgame: Clone + Send + Sync + 'static {
    /// The pieces, as the side to move sees them.
    type Position: Copy;

    /// More than any slice's number.
    const SLICES: usize;

    /// The folder for this game's files.
    fn folder(&self) -> String;

    /// The file for a slice.
    fn file(&self, slice: Slice) -> String;

    /// The slices with just so many pieces.
    fn slices(&self, pieces: u32) -> Vec<Slice>;

    /// A move leads to the slice's mirror, or else to a slice of a lower stage.
    fn stage(&self, slice: Slice) -> u32;

    /// The same material with the other side to move.
    fn mirror(&self, slice: Slice) -> Slice;

    /// How many numbers a slice uses.
    fn size(&self, slice: Slice) -> usize;

    /// The most plies that the rules allow for winning with this material.
    fn longest(&self, _slice: Slice) -> u8 {
        LONGEST
    }

    /// The slice of a position.
    fn slice(&self, position: &Self::Position) -> Slice;

    /// The number of a position in its slice.
    fn index(&self, position: &Self::Position) -> usize;

    /// The position with a number, if that number is used.
    fn position(&self, slice: Slice, index: usize) -> Option<Self::Position>;

    /// If the game is over: 0 for a loss, and 1 for a win, as if it took one more ply.
    fn finished(&self, position: &Self::Position) -> Option<u8>;

    /// Appends the position after each legal move.
    fn children(&self, position: &Self::Position, children: &mut Vec<Self::Position>);

    /// Appends each position of the mirror slice from which a move might lead here. One whose own
    /// moves all leave the slices is passed over, so a forced capture need not be looked for.
    fn parents(&self, position: &Self::Position, parents: &mut Vec<Self::Position>);
}

/// With 32-bit addresses the largest entries saturate. No table that fits in memory needs them.
const BINOMIAL: [[usize; 10]; 65] = {
    let mut table = [[0usize; 10]; 65];
    let mut n = 0;
    while n < 65 {
        table[n][0] = 1;
        let mut k = 1;
        while n > 0 && k < 10 {
            table[n][k] = table[n - 1][k - 1].saturating_add(table[n - 1][k]);
            k += 1;
        }
        n += 1;
    }
    table
};

/// The ways of putting `count` like pieces, at most nine, on `squares` squares.
#[inline(always)]
pub fn placings(squares: u32, count: u32) -> usize {
    BINOMIAL[squares as usize][count as usize]
}

/// The number of a set among the subsets of `area` of its size.
#[inline(always)]
pub fn rank(mut set: u64, area: u64) -> usize {
    let mut rank = 0;
    let mut count = 0;
    while set != 0 {
        count += 1;
        rank += placings((area & (set - 1) & !set).count_ones(), count);
        set &= set - 1;
    }
    rank
}

/// The subset of `area` with `count` members and this [`rank`].
#[inline(always)]
pub fn unrank(mut rank: usize, count: u32, area: u64) -> u64 {
    let mut set = 0;
    for left in (1..=count).rev() {
        let mut rest = area;
        let mut place = 0;
        while placings(place + 1, left) <= rank {
            rest = rest & (rest - 1);
            place += 1;
        }
        rank -= placings(place, left);
        set |= rest & rest.wrapping_neg();
    }
    set
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_subset_has_its_own_number() {
        for area in [0b1101_1011_0110u64, u64::MAX << 50] {
            for count in 0..=4 {
                for number in 0..placings(area.count_ones(), count) {
                    let set = unrank(number, count, area);
                    assert_eq!(
                        (set & !area, set.count_ones(), rank(set, area)),
                        (0, count, number)
                    );
                }
            }
        }
    }
}
