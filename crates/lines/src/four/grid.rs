//! Connect Four on bitboards. Each column has a bit for each row from the bottom, and a spare on top.

/// The most columns.
pub(crate) const MAX_WIDTH: usize = 9;

/// The discs, as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Discs {
    pub(crate) mine: u64,
    pub(crate) all: u64,
}

impl Discs {
    #[inline(always)]
    pub(crate) fn after(self, disc: u64) -> Self {
        Self { mine: self.mine ^ self.all, all: self.all | disc }
    }

    /// A number that no other position has.
    #[inline(always)]
    pub(crate) fn key(self) -> u64 {
        self.mine + self.all
    }
}

/// A board that fits one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) width: u32,
    pub(crate) height: u32,
    bottom: u64,
    pub(crate) cells: u64,
    /// The top row and every second one below it: what a side gets by always answering in the
    /// column just played.
    pub(crate) answers: u64,
}

impl Grid {
    pub(crate) const STANDARD: Self = Self::new(7, 6).expect("49 bits");

    pub(crate) const fn new(width: u32, height: u32) -> Option<Self> {
        if width * (height + 1) > 64 || width as usize > MAX_WIDTH || height > 12 {
            return None;
        }
        let mut bottom = 0u64;
        let mut column = 0;
        while column < width {
            bottom |= 1 << (column * (height + 1));
            column += 1;
        }
        let rows = (1 << height) - 1;
        let alternate = if height.is_multiple_of(2) { 0xaaaa } else { 0x5555 };
        Some(Self {
            width,
            height,
            bottom,
            cells: bottom * rows,
            answers: bottom * (rows & alternate),
        })
    }

    #[inline(always)]
    pub(crate) fn size(&self) -> i32 {
        (self.width * self.height) as i32
    }

    #[inline(always)]
    pub(crate) fn column(&self, column: u32) -> u64 {
        ((1 << self.height) - 1) << (column * (self.height + 1))
    }

    #[inline(always)]
    pub(crate) fn column_of(&self, disc: u64) -> u32 {
        disc.trailing_zeros() / (self.height + 1)
    }

    #[inline(always)]
    pub(crate) fn playable(&self, all: u64) -> u64 {
        (all + self.bottom) & self.cells
    }

    pub(crate) fn wins_at_once(&self, discs: Discs) -> bool {
        self.threats(discs.mine, discs.all) & self.playable(discs.all) != 0
    }

    /// The position after each move that does not make four.
    pub(crate) fn children(self, discs: Discs) -> impl Iterator<Item = Discs> {
        let moves = self.playable(discs.all) & !self.threats(discs.mine, discs.all);
        (0..self.width)
            .map(move |column| moves & self.column(column))
            .filter(|&disc| disc != 0)
            .map(move |disc| discs.after(disc))
    }

    /// The same discs or key, with the columns in reverse.
    #[inline(always)]
    pub(crate) fn mirrored(&self, bits: u64) -> u64 {
        let stride = self.height + 1;
        (0..self.width)
            .fold(0, |out, column| out << stride | bits >> (column * stride) & ((1 << stride) - 1))
    }

    /// The empty cells where one more of `own` would make four.
    #[inline(always)]
    pub(crate) fn threats(&self, own: u64, all: u64) -> u64 {
        let mut found = own << 1 & own << 2 & own << 3;
        for step in [self.height, self.height + 1, self.height + 2] {
            let before = own << step & own << (2 * step);
            let after = own >> step & own >> (2 * step);
            found |= before & (own << (3 * step) | own >> step)
                | after & (own >> (3 * step) | own << step);
        }
        found & self.cells & !all
    }

    /// The leftmost cells of the fours in `own` that run by `step`.
    #[inline(always)]
    fn fours(own: u64, step: u32) -> u64 {
        let pairs = own & own >> step;
        pairs & pairs >> (2 * step)
    }

    #[inline(always)]
    fn slanting_fours(&self, own: u64) -> u64 {
        Self::fours(own, self.height) | Self::fours(own, self.height + 2)
    }

    #[inline(always)]
    fn has_four(&self, own: u64) -> bool {
        Self::fours(own, 1) | Self::fours(own, self.height + 1) | self.slanting_fours(own) != 0
    }

    /// Every cell above one of `cells` in its column.
    #[inline(always)]
    pub(crate) fn over(&self, cells: u64) -> u64 {
        let capped = cells | self.bottom << self.height;
        self.cells & !(capped ^ (capped - self.bottom))
    }

    /// The score of a win by the disc that is played when `discs` are on the board.
    #[inline(always)]
    pub(crate) fn win_at(&self, discs: i32) -> i32 {
        (self.size() + 1 - discs) / 2
    }

    /// The least score that the side *not* to move gets by only answering, if that is at least a
    /// draw. `threats` are its own.
    ///
    /// It answers on top of each disc, and pairs off the lowest cells of the columns that are out
    /// of step for that. The mover is granted all of those, and every cell that is not an answer.
    #[inline(always)]
    pub(crate) fn by_answering(&self, discs: Discs, threats: u64) -> Option<i32> {
        let empty = self.cells & !discs.all;
        let playable = self.playable(discs.all);
        let mut answers = self.answers;
        if empty.count_ones() % 2 == 1 {
            // One cell has no partner, so one column must end at a threat on one of the other rows.
            let spare = threats & !answers & !playable;
            if spare == 0 {
                return None;
            }
            answers ^= self.column(self.column_of(spare));
        }
        let taken = answers & empty & !playable;
        let theirs = discs.mine ^ discs.all | taken;
        let sure = threats & taken;
        let granted = (discs.mine | empty & !taken) & !self.over(sure);
        let rows = Self::fours(theirs, self.height + 1);
        if self.has_four(granted) {
            // A four wholly above a row of theirs, in the same columns, comes too late.
            let late = self.over(rows);
            let falling = Self::fours(granted, self.height) & !(late << 3 & late);
            let level =
                Self::fours(granted, self.height + 1) | Self::fours(granted, self.height + 2);
            if Self::fours(granted, 1) | falling | level & !late != 0 {
                return None;
            }
        }
        if sure != 0 {
            // At the latest, it wins with the cells above those threats still empty.
            return Some(self.win_at(self.size() - 1 - self.over(sure).count_ones() as i32));
        }
        Some(i32::from(rows | self.slanting_fours(theirs) != 0))
    }
}
