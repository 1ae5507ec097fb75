//! What a game's outcomes are worth at a match score.

use crate::engine::Stakes;
use crate::game::{State, Tavli};
use crate::rules::Variant;

/// The share of each game's wins that are double: `docs/tavli.md`.
const DOUBLE_SHARE: [f32; 3] = [0.275, 0.387, 0.164];

/// The chance of winning a match between equals, by points needed, the opponent's, and the game
/// to be played next. Needing none is a win.
fn match_equities(target: usize) -> Vec<Vec<[f32; 3]>> {
    let mut table = vec![vec![[0.0; 3]; target + 1]; target + 1];
    table[0].fill([1.0; 3]);
    for mine in 1..=target {
        for theirs in 1..=target {
            table[mine][theirs] = Variant::ALL.map(|variant| {
                let next = variant.next() as usize;
                let double = DOUBLE_SHARE[variant as usize];
                let either_wins = |points: usize| {
                    table[mine.saturating_sub(points)][theirs][next]
                        + table[mine][theirs.saturating_sub(points)][next]
                };
                ((1.0 - double) * either_wins(1) + double * either_wins(2)) / 2.0
            });
        }
    }
    table
}

impl Tavli {
    /// The stakes of the side on turn, scaled so that a single win is 1 and a single loss -1.
    pub(crate) fn stakes(&self, state: &State) -> Stakes {
        let Some(target) = self.target else { return Stakes::POINTS };
        let table = match_equities(target.into());
        let needs = |seat: usize, won: i8| {
            usize::from(target.saturating_sub(state.score[seat] + won.max(0) as u8))
        };
        let equity = |points: i8| {
            table[needs(state.seat, points)][needs(1 - state.seat, -points)]
                [state.variant.next() as usize]
        };
        let win = equity(1);
        let loss = equity(-1);
        // So far ahead or behind, the gap is lost to rounding, and points are as good a guide.
        if win - loss < 1e-4 {
            return Stakes::POINTS;
        }
        Stakes::new(|points| (2.0 * equity(points) - win - loss) / (win - loss))
    }
}

#[cfg(test)]
mod tests {
    use tablero_core::{Game, Options};

    use super::*;
    use crate::engine::Odds;

    #[test]
    fn a_double_is_worthless_one_point_from_home() {
        let game = Tavli::in_turn(&mut Options::default()).unwrap();
        let worth = |score, points| {
            Odds::certain(points).value(game.stakes(&State { score, ..game.start() }))
        };
        assert!((worth([6, 3], 2) - 1.0).abs() < 1e-5);
        assert!(worth([6, 3], -2) < -1.5);
        assert!((worth([3, 6], -2) + 1.0).abs() < 1e-5);
        assert!((worth([0, 0], 2) + worth([0, 0], -2)).abs() < 1e-5);
    }
}
