//! The move-count rules that draw a game. `docs/games.md` gives their sources.

use crate::bits::Bits;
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

impl Clocks {
    pub(crate) fn new<B: Bits>(rules: &Rules, position: &Position<B>) -> Self {
        Self { quiet: 0, ending: ending_plies(rules.endings, position) }
    }

    #[inline(always)]
    pub(crate) fn is_draw(self, rules: &Rules) -> bool {
        self.quiet >= 2 * rules.quiet_moves || self.ending == Some(0)
    }

    /// The plies that can be played before any count runs out, whatever they are.
    pub(crate) fn plies_assured(self, rules: &Rules) -> u8 {
        let shortest_ending = if matches!(rules.endings, Endings::Unlimited | Endings::OneEach) {
            u8::MAX
        } else {
            2 * SHORTEST_ENDING
        };
        (2 * rules.quiet_moves)
            .saturating_sub(self.quiet)
            .min(self.ending.unwrap_or(u8::MAX))
            .min(shortest_ending)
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
            let fresh = ending_plies(rules.endings, position);
            // The FMJD's count runs on through captures and crownings; the others start again.
            let running = ending.filter(|_| rules.endings == Endings::International);
            ending = fresh.map(|fresh| fresh.min(running.unwrap_or(fresh)));
        }
        Self { quiet, ending }
    }
}

/// The plies allowed for an ending with this material.
#[inline(always)]
fn ending_plies<B: Bits>(
    endings: Endings,
    &Position { me, foe, kings }: &Position<B>,
) -> Option<u8> {
    let (fewer, pieces) = (me.count().min(foe.count()), (me | foe).count());
    let crowned = me.meets(kings) && foe.meets(kings);
    let moves = match endings {
        Endings::OneEach if fewer == 1 && pieces == 2 => 0,
        _ if !crowned => return None,
        Endings::International | Endings::Russian if pieces <= 3 => SHORTEST_ENDING,
        Endings::International if fewer == 1 && pieces == 4 => 16,
        Endings::Russian if fewer == 1 && kings.count() >= 4 => 15,
        Endings::Russian if pieces <= 5 => 30,
        Endings::Russian if pieces <= 7 => 60,
        Endings::ThirteenCount if fewer == 1 && pieces == 4 && kings.count() == 4 => 13,
        _ => return None,
    };
    Some(2 * moves)
}
