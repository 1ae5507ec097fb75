//! The move-count rules that draw a game. `docs/draughts.md` gives their sources.

use crate::areas::Areas;
use crate::bits::Bits;
use crate::movegen::Generator;
use crate::position::{Material, Move, Position};
use crate::rules::{Endings, Rules};

/// The fewest moves each that any federation allows for a small ending.
const SHORTEST_ENDING: u8 = 5;
/// The moves in which three kings that hold the long diagonal must catch one, in Spanish draughts.
const FORZOSA: u8 = 12;
/// The pieces in the endings that the long diagonal has a say in: three against one.
const DIAGONAL_PIECES: u32 = 4;

/// The counts toward a draw, in plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clocks {
    /// Since the last capture or move of a man.
    pub(crate) quiet: u8,
    /// Left to win a small ending in.
    ending: Option<u8>,
    /// Left to win in, since one side took the long diagonal.
    diagonal: Option<u8>,
}

/// Whether the counts leave time for a win that a table promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    Sure,
    /// Only if the right capture or move comes in time, as it nearly always does.
    Likely,
    TooSlow,
}

impl Clocks {
    pub(crate) fn new<B: Bits>(rules: &Rules, areas: &Areas<B>, position: &Position<B>) -> Self {
        Self {
            quiet: 0,
            ending: ending_plies(rules.endings, position.material()),
            diagonal: diagonal_plies(rules, areas, position),
        }
    }

    #[inline(always)]
    pub(crate) fn is_draw(self, rules: &Rules) -> bool {
        self.quiet >= 2 * rules.quiet_moves || self.ending == Some(0) || self.diagonal == Some(0)
    }

    /// The plies that can be played before any count runs out, whatever they are.
    pub(crate) fn plies_assured(self, rules: &Rules) -> u8 {
        let shortest_ending = match rules.endings {
            Endings::Unlimited | Endings::OneEach => u8::MAX,
            Endings::ThirteenCount => 2 * 13,
            Endings::Forzosa => 2 * FORZOSA,
            Endings::International | Endings::Russian => 2 * SHORTEST_ENDING,
        };
        self.plies_left(rules).min(shortest_ending)
    }

    /// The plies left on the counts that are running.
    pub(crate) fn plies_left(self, rules: &Rules) -> u8 {
        let quiet = (2 * rules.quiet_moves).saturating_sub(self.quiet);
        [self.ending, self.diagonal].into_iter().flatten().fold(quiet, u8::min)
    }

    /// A number that no other clocks have.
    pub(crate) fn key(self) -> u64 {
        let [ending, diagonal] = [self.ending, self.diagonal].map(|left| left.unwrap_or(u8::MAX));
        u32::from_le_bytes([self.quiet, ending, diagonal, 0]).into()
    }

    /// The prospect of a win in `plies`, with so many `pieces` on the board.
    pub(crate) fn prospect(self, rules: &Rules, pieces: u32, plies: u8) -> Prospect {
        let deadline = match rules.endings {
            Endings::Forzosa => self.diagonal,
            _ => self.ending.filter(|_| ending_runs_on(rules, pieces)),
        };
        // The tables themselves allow for International's endings, but not for the long diagonal.
        let all_allowed_for = rules.endings == Endings::International && pieces < DIAGONAL_PIECES;
        let sure = if all_allowed_for { self.plies_left(rules) } else { self.plies_assured(rules) };
        match deadline {
            Some(left) if plies > left => Prospect::TooSlow,
            _ if plies <= sure => Prospect::Sure,
            _ => Prospect::Likely,
        }
    }

    /// The clocks after `mv`, which led to `position`.
    #[inline(always)]
    pub(crate) fn after<B: Bits, const STRAIGHT: bool>(
        self,
        Generator { rules, .. }: &Generator<B, STRAIGHT>,
        areas: &Areas<B>,
        mv: Move<B>,
        by_king: bool,
        position: &Position<B>,
    ) -> Self {
        let quiet = if by_king && !mv.taken.any() { self.quiet.saturating_add(1) } else { 0 };
        // Every count but that of quiet moves and Turkish's one piece each waits for a king.
        if rules.endings == Endings::Unlimited
            || !STRAIGHT
                && !position.kings.any()
                && self.ending.is_none()
                && self.diagonal.is_none()
        {
            return Self { quiet, ending: None, diagonal: None };
        }
        let mut ending = self.ending.map(|left| left.saturating_sub(1));
        if mv.taken.any() || mv.king != by_king {
            let pieces_before = (position.me | position.foe | mv.taken).count();
            let running = ending.filter(|_| ending_runs_on(rules, pieces_before));
            ending =
                ending_plies(rules.endings, position.material()).into_iter().chain(running).min();
        }
        let running = self.diagonal.map(|left| left.saturating_sub(1));
        let diagonal = match (rules.endings, diagonal_plies(rules, areas, position)) {
            // The forzosa is won by leaving the diagonal and giving up kings, so nothing stops it.
            (Endings::Forzosa, fresh) => running.or(fresh),
            (_, fresh) => fresh.and(running).or(fresh),
        };
        Self { quiet, ending, diagonal }
    }
}

/// Whether the count for an ending of so many pieces runs on through captures and crownings.
#[inline(always)]
fn ending_runs_on(rules: &Rules, pieces: u32) -> bool {
    match rules.endings {
        Endings::International => true,
        Endings::Russian => pieces <= 3 && !rules.former_counts,
        _ => false,
    }
}

/// The plies allowed for three pieces against a lone king, if the long diagonal shortens them.
#[inline(always)]
fn diagonal_plies<B: Bits>(
    rules: &Rules,
    areas: &Areas<B>,
    &Position { me, foe, kings }: &Position<B>,
) -> Option<u8> {
    if (me | foe).count() != DIAGONAL_PIECES || rules.former_counts {
        return None;
    }
    let (lone, three) = if me.count() == 1 { (me, foe) } else { (foe, me) };
    if lone.count() != 1 || !lone.meets(kings) || !three.meets(kings) {
        return None;
    }
    let diagonal = areas.long_diagonal;
    let moves = match rules.endings {
        Endings::Forzosa if kings.count() == DIAGONAL_PIECES && three.meets(diagonal) => FORZOSA,
        Endings::International | Endings::Russian
            if lone.meets(diagonal) && !three.meets(diagonal) =>
        {
            SHORTEST_ENDING
        }
        _ => return None,
    };
    Some(2 * moves)
}

/// The plies in which an ending with this material must be won, where nothing starts the count again.
pub(crate) fn whole_ending_plies(rules: &Rules, material: Material) -> Option<u8> {
    let runs_on = matches!(rules.endings, Endings::International | Endings::OneEach);
    ending_plies(rules.endings, material).filter(|_| runs_on)
}

/// The plies allowed for an ending with this material.
#[inline(always)]
fn ending_plies(
    endings: Endings,
    [men, own_kings, their_men, their_kings]: Material,
) -> Option<u8> {
    let fewer = (men + own_kings).min(their_men + their_kings);
    let kings = own_kings + their_kings;
    let pieces = men + their_men + kings;
    let crowned = own_kings > 0 && their_kings > 0;
    let moves = match endings {
        Endings::OneEach if fewer == 1 && pieces == 2 => 0,
        _ if !crowned => return None,
        Endings::International | Endings::Russian if pieces <= 3 => SHORTEST_ENDING,
        Endings::International if fewer == 1 && pieces == 4 => 16,
        Endings::Russian if fewer == 1 && kings >= 4 => 15,
        Endings::Russian if pieces <= 5 => 30,
        Endings::Russian if pieces <= 7 => 60,
        Endings::ThirteenCount if fewer == 1 && pieces == 4 && kings == 4 => 13,
        _ => return None,
    };
    Some(2 * moves)
}
