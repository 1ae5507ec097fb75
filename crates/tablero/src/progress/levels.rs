//! The ratings of the levels, which anchor those of players and puzzles.

use crate::catalogue::family_of;

pub(super) const TOP: u8 = 10;

/// Level 1 is set at 400, and each step above is the lead that `benches/levels.py` measures, in Elo.
fn ratings(game: &str) -> [u16; TOP as usize] {
    match family_of(game) {
        "tavli" => [400, 700, 900, 1030, 1120, 1200, 1260, 1310, 1350, 1380],
        "escoba" => [400, 550, 680, 770, 840, 900, 950, 1000, 1060, 1120],
        "lines" | "morris" => [400, 650, 880, 1080, 1270, 1450, 1600, 1740, 1860, 2000],
        _ => [400, 650, 900, 1150, 1400, 1650, 1900, 2130, 2350, 2700],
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
