//! What a stone on a cell would make along one line, looked up from its neighbours there.

use std::sync::OnceLock;

/// From nothing possible up to five. A closed shape needs one more stone to become the next closed
/// one, and an open shape the next open one; a wide one has several ways to.
pub(crate) type Pattern = u8;
pub(crate) const DEAD: Pattern = 0;
const ONE: Pattern = 1;
const OPEN_ONE: Pattern = 2;
pub(crate) const TWO: Pattern = 3;
const OPEN_TWO: Pattern = 4;
const WIDE_TWO: Pattern = 5;
pub(crate) const THREE: Pattern = 6;
const OPEN_THREE: Pattern = 7;
const WIDE_THREE: Pattern = 8;
pub(crate) const FOUR: Pattern = 9;
pub(crate) const OPEN_FOUR: Pattern = 10;
pub(crate) const FIVE: Pattern = 11;
pub(crate) const PATTERNS: usize = 12;

/// One side's patterns on a cell, four bits for each direction.
pub(crate) type Shapes = u16;

#[inline(always)]
pub(crate) fn along(shapes: Shapes, direction: usize) -> Pattern {
    (shapes >> (4 * direction) & 15) as Pattern
}

/// A bit for each direction whose pattern is at least `least`.
#[inline(always)]
pub(crate) fn at_least(shapes: Shapes, least: Pattern) -> u16 {
    let low = (shapes & 0x7777) + (7 - u16::from(least - 1) % 8) * 0x1111;
    0x8888 & if least > 8 { shapes & low } else { shapes | low }
}

/// Whether a stone here makes two fives possible, which cannot both be stopped.
#[inline(always)]
pub(crate) fn is_fork(shapes: Shapes) -> bool {
    let fours = at_least(shapes, FOUR);
    fours & fours.wrapping_sub(1) | at_least(shapes, OPEN_FOUR) != 0
}

/// Both sides' patterns for every arrangement of a cell's neighbours along a line.
#[derive(Debug)]
pub(crate) struct Lookup {
    /// How many neighbours on each side matter: one more where six in a row is no win.
    pub(crate) reach: usize,
    /// Two bits for each neighbour: 0 empty, 1 and 2 the sides, 3 off the board. Side 0's pattern is
    /// the low half of the byte.
    table: Vec<u8>,
}

/// One side's view of a line, as the bits of its own stones and of what it cannot use.
struct Classifier {
    reach: usize,
    exact: bool,
    ternary: Vec<usize>,
    known: Vec<Option<Pattern>>,
}

impl Classifier {
    fn classify(&mut self, own: usize, blocked: usize) -> Pattern {
        let place = self.ternary[own] + 2 * self.ternary[blocked];
        if let Some(pattern) = self.known[place] {
            return pattern;
        }
        let middle = self.reach;
        let run = (own >> middle).trailing_ones()
            + (own << (usize::BITS as usize - middle)).leading_ones();
        let pattern = if run >= 5 {
            if run == 5 || !self.exact { FIVE } else { DEAD }
        } else {
            let mut next = [0; PATTERNS];
            for cell in (middle - 4..=middle + 4).filter(|cell| (own | blocked) >> cell & 1 == 0) {
                next[usize::from(self.classify(own | 1 << cell, blocked))] += 1;
            }
            let ways = |patterns: &[Pattern]| {
                patterns.iter().map(|&pattern| next[usize::from(pattern)]).sum::<u32>()
            };
            let steps = [
                (ways(&[FIVE]) >= 2, OPEN_FOUR),
                (ways(&[FIVE]) >= 1, FOUR),
                (ways(&[OPEN_FOUR]) >= 2, WIDE_THREE),
                (ways(&[OPEN_FOUR]) >= 1, OPEN_THREE),
                (ways(&[FOUR]) >= 1, THREE),
                (ways(&[OPEN_THREE, WIDE_THREE]) >= 3, WIDE_TWO),
                (ways(&[OPEN_THREE, WIDE_THREE]) >= 1, OPEN_TWO),
                (ways(&[THREE]) >= 1, TWO),
                (ways(&[OPEN_TWO, WIDE_TWO]) >= 1, OPEN_ONE),
                (ways(&[TWO]) >= 1, ONE),
            ];
            steps.iter().find(|step| step.0).map_or(DEAD, |step| step.1)
        };
        *self.known[place].insert(pattern)
    }
}

impl Lookup {
    pub(crate) fn get(exact: bool) -> &'static Self {
        static TABLES: [OnceLock<Lookup>; 2] = [const { OnceLock::new() }; _];
        TABLES[usize::from(exact)].get_or_init(|| Self::new(exact))
    }

    fn new(exact: bool) -> Self {
        let reach = 4 + usize::from(exact);
        let cells = 2 * reach as u32 + 1;
        let in_base =
            |bits: usize, base: usize| (0..cells).map(|at| (bits >> at & 1) * base.pow(at)).sum();
        let ternary = (0..1 << cells).map(|bits| in_base(bits, 3)).collect();
        let mut classifier =
            Classifier { reach, exact, ternary, known: vec![None; 3usize.pow(cells)] };
        let spread: Vec<usize> = (0..1 << (2 * reach)).map(|bits| in_base(bits, 4)).collect();
        let with_middle = |bits: usize| bits >> reach << (reach + 1) | bits & ((1 << reach) - 1);
        let mut table = vec![0; 1 << (4 * reach)];
        for (low, spread_low) in spread.iter().enumerate() {
            for (high, spread_high) in spread.iter().enumerate() {
                let mut pattern = |own: usize, other: usize| {
                    classifier.classify(with_middle(own & !other) | 1 << reach, with_middle(other))
                };
                table[spread_low + 2 * spread_high] = pattern(low, high) | pattern(high, low) << 4;
            }
        }
        Self { reach, table }
    }

    /// Both sides' patterns on the empty cell at `place` in a line.
    #[inline(always)]
    pub(crate) fn patterns(&self, line: u64, place: usize) -> [Pattern; 2] {
        let bits = 2 * self.reach;
        let window = line >> (2 * (place - self.reach));
        let half = (1 << bits) - 1;
        let both = self.table[(window & half | (window >> 2 & half << bits)) as usize];
        [both & 15, both >> 4]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// X's pattern on the `*` in a line.
    fn pattern(text: &str, exact: bool) -> Pattern {
        let text = format!("#####{text}#####");
        let line = text
            .bytes()
            .rev()
            .fold(0, |line, cell| line << 2 | "-XO#".find(char::from(cell)).unwrap_or(0) as u64);
        Lookup::get(exact).patterns(line, text.find('*').unwrap())[0]
    }

    #[test]
    fn shapes_get_their_usual_names() {
        let shapes = [
            ("XX*XX", FIVE),
            ("-XX*X-", OPEN_FOUR),
            ("X-X*X-X", OPEN_FOUR),
            ("OXX*X-", FOUR),
            ("--X*X--", WIDE_THREE),
            ("O-X*X--", OPEN_THREE),
            ("O-X*X-O", THREE),
            ("---X*---", WIDE_TWO),
            ("OX*XXO", DEAD),
        ];
        for (text, wanted) in shapes {
            assert_eq!(pattern(text, false), wanted, "{text}");
        }
        assert_eq!(
            [pattern("XX*XXX", false), pattern("XX*XXX", true), pattern("X-XX*X-", true)],
            [FIVE, DEAD, FOUR]
        );
    }

    #[test]
    fn four_directions_are_compared_at_once() {
        for shapes in (0..=u16::MAX).filter(|&shapes| (0..4).all(|at| along(shapes, at) <= FIVE)) {
            for least in [TWO, THREE, FOUR, OPEN_FOUR, FIVE] {
                let wanted: u16 =
                    (0..4).map(|at| u16::from(along(shapes, at) >= least) << (4 * at + 3)).sum();
                assert_eq!(at_least(shapes, least), wanted);
            }
        }
    }
}
