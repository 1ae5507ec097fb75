//! The most that can be asked. Past these comes a `limit` error.

use std::time::Duration;

/// How long a search thinks when given no limit at all.
pub const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// How long a review spends on each move when given no limit.
pub const REVIEW_TIME: Duration = Duration::from_millis(100);
/// The positions looked at in each judgement of a puzzle, when no limit is given.
pub const PUZZLE_NODES: u64 = 100_000;
/// How long `solve` tries when given no limit.
pub const SOLVE_TIME: Duration = Duration::from_secs(10);
/// How long a search, `perft` or `tree` may run when it has a depth or nodes but no time.
pub const SAFETY_TIME: Duration = Duration::from_secs(120);
/// The longest time for one request: a day.
pub const MAX_TIME_MS: u64 = 86_400_000;
/// The greatest depth.
pub const MAX_DEPTH: u32 = 64;
/// The most threads for one search or match.
pub const MAX_THREADS: usize = 256;
/// The longest request or typed line, in bytes.
pub const MAX_LINE_BYTES: usize = 16 << 20;
/// The longest single game in a file, in bytes.
pub const MAX_GAME_BYTES: usize = 4 << 20;
/// The most moves, rolls and cards of one study.
pub const MAX_STUDY_MOVES: usize = 50_000;
/// The deepest that variations may nest.
pub const MAX_NESTING: usize = 200;
/// The most lines that advice gives.
pub const MAX_LINES: usize = 5;
/// The most tags of one game.
pub const MAX_TAGS: usize = 100;
/// The longest position, move, game or player, in bytes.
pub const MAX_TEXT_BYTES: usize = 4096;
/// The most nodes of a search tree that a reply shows.
pub const MAX_TREE_NODES: usize = 10_000;
/// The most that a picture of it shows.
pub const MAX_DRAWN_NODES: usize = 200;

/// Refuses a number above its limit.
pub fn at_most<T: PartialOrd + ToString>(name: &str, value: T, most: T) -> crate::Result<T> {
    if value > most {
        tablero_core::bail!(
            Limit,
            "error-limit",
            name = name,
            value = value.to_string(),
            most = most.to_string()
        );
    }
    Ok(value)
}
