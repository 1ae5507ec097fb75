//! Filling a bank by self-play.

use std::collections::HashSet;

use rayon::prelude::*;
use tablero_core::random::mix;
use tablero_core::{Budget, Cancel, Result};

use super::bank::{Bank, Banked};
use super::hunt::SelfPlay;
use super::rating::difficulty;
use super::theme::{PLAIN, Theme};
use super::verify::verify;
use crate::Table;

const GLANCE_NODES: u64 = 12_000;
/// For each search that verifies. With dice or cards a position costs more, and they stop at a depth.
const VERIFYING_NODES: u64 = 250_000;
const VERIFYING_NODES_WITH_CARDS: u64 = 80_000;
const VERIFYING_ROLLS: u32 = 3;
/// How often each level tries each puzzle.
const TRIES: u64 = 6;
/// Games are played in rounds, so that a bank does not depend on the number of threads.
const ROUND: u64 = 16;
/// After a puzzle, a game goes on for its solution and this many moves more before it gives another.
const APART: u64 = 2;
/// The share of a bank that one theme may have at first, and that a basic one may.
const THEME_SHARE: f64 = 0.28;
const BASIC_SHARE: f64 = 0.1;
/// Where the other themes are rare, both grow by this factor after a round with fewer finds than this.
const EASING: f64 = 1.04;
const LEAN_ROUND: usize = 6;

/// What a bank is to hold.
#[derive(Clone, Copy)]
struct Quota {
    count: usize,
    /// How far the themes' shares have grown.
    ease: f64,
}

impl Bank {
    /// Mines up to `count` puzzles from up to `games` games, and stops early if it is cancelled.
    /// `progress` is shown the bank after each round.
    pub fn mine(
        game: &str,
        count: usize,
        games: u64,
        seed: u64,
        cancel: &Cancel,
        mut progress: impl FnMut(&Self) -> Result<()>,
    ) -> Result<Self> {
        let table = Table::new(game, None, 0)?;
        let rules = table.rules();
        let budget = Budget { explain: true, ..Budget::default() };
        let look = match (rules.hides_information(), rules.has_chance()) {
            (true, _) => Budget { nodes: Some(VERIFYING_NODES_WITH_CARDS), ..budget },
            (_, true) => Budget { depth: Some(VERIFYING_ROLLS), ..budget },
            _ => Budget { nodes: Some(VERIFYING_NODES), ..budget },
        };
        let mut bank = Self { game: table.game().to_owned(), puzzles: Vec::new() };
        let mut positions = HashSet::new();
        let mut quota = Quota { count, ease: 1.0 };
        for first in (0..games).step_by(ROUND as usize) {
            let before = bank.count();
            let round = (first..games.min(first + ROUND)).into_par_iter();
            let found = round.map(|number| bank.mine_game(quota, mix(seed, number), &look));
            for banked in found.collect::<Result<Vec<_>>>()?.into_iter().flatten() {
                if bank.wants(banked.theme, quota) && positions.insert(banked.position.clone()) {
                    bank.puzzles.push(banked);
                }
            }
            if bank.count() - before < LEAN_ROUND {
                quota.ease *= EASING;
            }
            progress(&bank)?;
            if bank.count() == count || cancel.is_cancelled() {
                break;
            }
        }
        Ok(bank)
    }

    fn wants(&self, theme: &Theme, Quota { count, ease }: Quota) -> bool {
        let share = if theme.is_basic { BASIC_SHARE } else { THEME_SHARE };
        let held = self.puzzles.iter().filter(|banked| banked.theme == theme).count();
        *theme != PLAIN && self.count() < count && (held as f64) < ease * share * count as f64
    }

    fn mine_game(&self, quota: Quota, seed: u64, look: &Budget) -> Result<Vec<Banked>> {
        let glance = Budget { nodes: Some(GLANCE_NODES), ..Budget::default() };
        let mut play = SelfPlay::new(&self.game, seed)?;
        let mut found = Vec::new();
        let mut next_allowed = 0;
        while play.advance(&glance)? {
            if play.moves() >= next_allowed
                && let Some(find) = play.glance(&glance)?
                && find.is_promising
                && self.wants(find.theme, quota)
                && let Some(puzzle) = verify(&self.game, find.position, &|| look.clone())?
            {
                next_allowed = play.moves() + puzzle.solution.len() as u64 + APART;
                found.push(Banked {
                    theme: Theme::named(&self.game, puzzle.theme)?,
                    difficulty: difficulty(&puzzle, TRIES, &|| look.clone())?,
                    position: puzzle.position,
                    solution: puzzle.solution,
                });
            }
        }
        Ok(found)
    }
}
