//! The variants, as data.

use tablero_core::scene::Colour;
use tablero_core::{Options, Result, bail};

/// Which of several captures may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Free,
    /// A king's capture before a man's.
    KingFirst,
    MostPieces,
    /// Most pieces, then most kings.
    MostKings,
    /// Most pieces, then with a king, then most kings, then a king earliest.
    Italian,
}

/// What becomes of a side that has pieces but no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blocked {
    Loses,
    /// It wins, as does a side with no pieces.
    Wins,
    /// More pieces win, then more kings.
    Count,
}

/// Which federation's limits on small endings apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endings {
    Unlimited,
    International,
    Russian,
    /// Three kings that hold the long diagonal have twelve moves to catch one.
    Forzosa,
    /// Three kings have thirteen moves to catch one.
    ThirteenCount,
    /// One piece each is a draw.
    OneEach,
}

/// One variant of draughts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) size: usize,
    pub(crate) first: Colour,
    pub(crate) men_capture_backward: bool,
    pub(crate) men_capture_kings: bool,
    pub(crate) kings_fly: bool,
    pub(crate) choice: Choice,
    /// Whether a man that reaches the far row in mid-chain goes on as a king.
    pub(crate) crowns_in_passing: bool,
    pub(crate) blocked: Blocked,
    /// The moves each, with no capture and no man moved, that draw.
    pub(crate) quiet_moves: u8,
    pub(crate) endings: Endings,
    /// Whether the counts are those of before their correction: see [`Self::with_former_counts`].
    pub(crate) former_counts: bool,
    /// Whether the corner at a player's left is a square that is not played on.
    pub(crate) mirrored: bool,
    /// Whether square 1 is on the first player's back row, not the far one.
    pub(crate) numbered_from_first: bool,
    /// Whether squares are written `c3`, not `22`.
    pub(crate) algebraic: bool,
}

impl Rules {
    /// English draughts, or American checkers.
    pub const ENGLISH: Self = Self {
        size: 8,
        first: Colour::Black,
        men_capture_backward: false,
        men_capture_kings: true,
        kings_fly: false,
        choice: Choice::Free,
        crowns_in_passing: false,
        blocked: Blocked::Loses,
        quiet_moves: 40,
        endings: Endings::Unlimited,
        former_counts: false,
        mirrored: false,
        numbered_from_first: true,
        algebraic: false,
    };

    /// Italian draughts.
    pub const ITALIAN: Self = Self {
        first: Colour::White,
        men_capture_kings: false,
        choice: Choice::Italian,
        mirrored: true,
        numbered_from_first: false,
        ..Self::ENGLISH
    };

    /// Spanish draughts.
    pub const SPANISH: Self = Self {
        first: Colour::White,
        kings_fly: true,
        choice: Choice::MostKings,
        quiet_moves: 20,
        endings: Endings::Forzosa,
        mirrored: true,
        ..Self::ENGLISH
    };

    /// Czech draughts.
    pub const CZECH: Self = Self {
        first: Colour::White,
        kings_fly: true,
        choice: Choice::KingFirst,
        quiet_moves: 25,
        numbered_from_first: false,
        algebraic: true,
        ..Self::ENGLISH
    };

    /// American pool checkers.
    pub const POOL: Self = Self {
        men_capture_backward: true,
        kings_fly: true,
        endings: Endings::ThirteenCount,
        ..Self::ENGLISH
    };

    /// International draughts.
    pub const INTERNATIONAL: Self = Self {
        size: 10,
        first: Colour::White,
        choice: Choice::MostPieces,
        quiet_moves: 25,
        endings: Endings::International,
        numbered_from_first: false,
        ..Self::POOL
    };

    /// Brazilian draughts.
    pub const BRAZILIAN: Self = Self {
        size: 8,
        quiet_moves: 15,
        endings: Endings::Russian,
        algebraic: true,
        ..Self::INTERNATIONAL
    };

    /// Russian draughts.
    pub const RUSSIAN: Self =
        Self { choice: Choice::Free, crowns_in_passing: true, ..Self::BRAZILIAN };

    /// Russian draughts played to lose.
    pub const PODDAVKI: Self = Self { blocked: Blocked::Wins, ..Self::RUSSIAN };

    /// Turkish draughts, for a board played along ranks and files.
    pub const TURKISH: Self = Self {
        men_capture_backward: false,
        quiet_moves: 25,
        endings: Endings::OneEach,
        ..Self::BRAZILIAN
    };

    /// Checkers on any even size.
    pub fn checkers(options: &mut Options) -> Result<Self> {
        let size = options.number("size", 4..=16, 8)?;
        if size % 2 != 0 {
            bail!(BadRequest, "error-odd-size", size = size);
        }
        let blocked = options.choice(
            "blocked",
            &[("loses", Blocked::Loses), ("count", Blocked::Count)],
            Blocked::Loses,
        )?;
        Ok(Self { size, blocked, choice: Choice::KingFirst, ..Self::ENGLISH })
    }

    /// The variant with the longer counts toward a draw that stored games may have been played under:
    /// Spanish with 40 quiet moves and no forzosa, no count for a lone king on the long diagonal, and
    /// Russian's five moves starting again at a crowning or a capture. `None` where nothing differs.
    pub(crate) fn with_former_counts(self) -> Option<Self> {
        let former = Self { former_counts: true, ..self };
        match self.endings {
            _ if self.former_counts => None,
            Endings::Forzosa => {
                Some(Self { quiet_moves: 40, endings: Endings::Unlimited, ..former })
            }
            Endings::International | Endings::Russian => Some(former),
            Endings::Unlimited | Endings::ThirteenCount | Endings::OneEach => None,
        }
    }

    /// Whether the two have the same moves and the same wins, whatever their counts toward a draw.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        let Self { quiet_moves, endings, former_counts, .. } = *other;
        Self { quiet_moves, endings, former_counts, ..*self } == *other
    }

    /// The men that a side starts with.
    pub(crate) fn men(size: usize, straight: bool) -> u32 {
        (if straight { 2 * size } else { size * (size - 2) / 4 }) as u32
    }

    /// Whether the board needs a [`Wide`](crate::Wide) word.
    pub fn is_wide(&self) -> bool {
        self.size > 10
    }
}
