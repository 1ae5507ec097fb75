//! The move-count rules that draw a game. `docs/draughts.md` gives their sources.

use crate::bits::Bits;
use crate::endgame::Material;
use crate::game::{Move, Position};
use crate::rules::{Endings, Rules};

/// The fewest moves each that any federation allows for a small ending.
const SHORTEST_ENDING: u8 = 5;

/// The counts toward a draw, in plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clocks {
    /// Since the last capture or move of a man.
    pub(crate) quiet: u8,
    /// Left to win a small ending in.
    ending: Option<u8>,
}

/// Whether the counts leave time for a win that a table promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    Sure,
    /// Only if a capture or a man's move comes in time, as it nearly always does.
    Likely,
    TooSlow,
}

impl Clocks {
    pub(crate) fn new<B: Bits>(rules: &Rules, position: &Position<B>) -> Self {
        Self { quiet: 0, ending: ending_plies(rules.endings, position.material()) }
    }

    #[inline(always)]
    pub(crate) fn is_draw(self, rules: &Rules) -> bool {
        self.quiet >= 2 * rules.quiet_moves || self.ending == Some(0)
    }

    /// The plies that can be played before any count runs out, whatever they are.
    pub(crate) fn plies_assured(self, rules: &Rules) -> u8 {
        let shortest_ending = match rules.endings {
            Endings::Unlimited | Endings::OneEach => u8::MAX,
            Endings::ThirteenCount => 2 * 13,
            Endings::International | Endings::Russian => 2 * SHORTEST_ENDING,
        };
        self.plies_left(rules).min(shortest_ending)
    }

    fn plies_left(self, rules: &Rules) -> u8 {
        (2 * rules.quiet_moves).saturating_sub(self.quiet).min(self.ending.unwrap_or(u8::MAX))
    }

    /// The prospect of a win in `plies`. The tables themselves allow for [`whole_ending_plies`].
    pub(crate) fn prospect(self, rules: &Rules, plies: u8) -> Prospect {
        let runs_on = rules.endings == Endings::International;
        match self.ending {
            Some(left) if runs_on && plies > left => Prospect::TooSlow,
            _ if plies
                <= if runs_on { self.plies_left(rules) } else { self.plies_assured(rules) } =>
            {
                Prospect::Sure
            }
            _ => Prospect::Likely,
        }
    }

    /// The clocks after `mv`, which led to `position`.
    #[inline(always)]
    pub(crate) fn after<B: Bits>(
        self,
        rules: &Rules,
        mv: Move<B>,
        by_king: bool,
        position: &Position<B>,
    ) -> Self {
        let quiet = if by_king && !mv.taken.any() { self.quiet.saturating_add(1) } else { 0 };
        let mut ending = self.ending.map(|left| left.saturating_sub(1));
        if rules.endings != Endings::Unlimited && (mv.taken.any() || mv.king != by_king) {
            let fresh = ending_plies(rules.endings, position.material());
            // The FMJD's count runs on through captures and crownings; the others start again.
            let running = ending.filter(|_| rules.endings == Endings::International);
            ending = fresh.into_iter().chain(running).min();
        }
        Self { quiet, ending }
    }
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
    let (fewer, kings) = ((men + own_kings).min(their_men + their_kings), own_kings + their_kings);
    let (pieces, crowned) = (men + their_men + kings, own_kings > 0 && their_kings > 0);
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
