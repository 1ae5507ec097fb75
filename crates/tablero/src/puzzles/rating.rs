//! Rating a puzzle by how the levels do on it.

use tablero_core::random::mix;
use tablero_core::{Budget, Result};

use super::Puzzle;
use super::verify::Look;
use crate::progress::level_rating;
use crate::{PlayerSpec, Table};

/// The top level is not asked: it is as strong as the search that found the solution.
const TRIED_LEVELS: u8 = 9;

/// The level, with a fraction, that would solve `puzzle` half the time: a half, and for each level the
/// share of its `tries` that fail.
pub(super) fn difficulty(puzzle: &Puzzle, tries: u64, look: Look) -> Result<f64> {
    let mut failures = 0;
    for level in 1..=TRIED_LEVELS {
        let player = format!("level:{level}").parse()?;
        for attempt in 0..tries {
            let budget = Budget { explain: false, seed: mix(level.into(), attempt), ..look() };
            failures += u32::from(!solves(puzzle, &player, &budget)?);
        }
    }
    Ok(0.5 + f64::from(failures) / tries as f64)
}

fn solves(puzzle: &Puzzle, player: &PlayerSpec, budget: &Budget) -> Result<bool> {
    let mut table = Table::new(&puzzle.game, Some(&puzzle.position), 0)?;
    let solver = table.turn();
    for mv in &puzzle.solution {
        if table.turn() == solver && table.advise(player, budget)?.mv != *mv {
            return Ok(false);
        }
        table.play(mv)?;
    }
    Ok(true)
}

/// A difficulty on the scale of the levels' own ratings.
pub(super) fn of_difficulty(game: &str, difficulty: f64) -> u32 {
    level_rating(game, difficulty).round() as u32
}
