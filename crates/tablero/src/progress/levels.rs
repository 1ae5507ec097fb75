//! The ratings of the levels, which anchor those of players and puzzles.

use crate::catalogue::family_of;

pub(super) const TOP: u8 = 10;

/// Level 1 is set at 400, and each step above is the mean lead in Elo that `benches/levels.py` measures
/// in the family's games that have a bank. The last two steps of Chinese checkers are guesses.
fn ratings(game: &str) -> [u16; TOP as usize] {
    match family_of(game) {
        "tavli" => [400, 780, 1080, 1270, 1390, 1470, 1520, 1570, 1610, 1640],
        "escoba" => [400, 530, 555, 580, 600, 620, 640, 660, 695, 725],
        "lines" => [400, 960, 1220, 1430, 1630, 1790, 1910, 2000, 2080, 2230],
        "morris" => [400, 510, 700, 880, 1040, 1320, 1590, 1830, 2010, 2240],
        "halma" => [400, 1230, 1870, 2510, 2880, 3220, 3470, 3730, 3900, 4100],
        _ => [400, 640, 890, 1140, 1430, 1760, 2070, 2340, 2570, 3070],
    }
}

/// The rating of a level, which may have a fraction.
pub(crate) fn level_rating(game: &str, level: f64) -> f64 {
    let ratings = ratings(game).map(f64::from);
    let below = (level as usize).clamp(1, ratings.len() - 1);
    let step = ratings[below] - ratings[below - 1];
    ratings[below - 1] + step * (level - below as f64)
}

/// The level that a player of this rating would have an even game with.
pub(super) fn even_level(game: &str, rating: f64) -> u8 {
    let distance = |&level: &u8| (level_rating(game, level.into()) - rating).abs() as u32;
    (1..=TOP).min_by_key(distance).unwrap_or(1)
}
