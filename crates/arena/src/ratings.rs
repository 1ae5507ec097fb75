//! Ratings fitted over all the games at once, by the Bradley-Terry model.
//!
//! A normal prior keeps the rating of a player who wins or loses everything finite.

use crate::Interval;

/// The mean of the ratings.
const CENTRE: f64 = 1500.0;
/// The prior's standard deviation, in Elo. It is wide enough to matter only where the games say little.
const PRIOR_DEVIATION: f64 = 600.0;
/// Elo for each unit of log-odds.
const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
const NORMAL_95: f64 = 1.96;
/// The fit ends when no rating moves by this many logits, or after so many sweeps.
const TOLERANCE: f64 = 1e-6;
const MOST_SWEEPS: usize = 5_000;

/// The games between two players.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meeting {
    pub(crate) players: [usize; 2],
    pub(crate) games: f64,
    /// The first one's share of them.
    pub(crate) score: f64,
}

/// Each player's rating. An interval holds the other ratings as they are.
pub(crate) fn fit(players: usize, meetings: &[Meeting]) -> Vec<Interval> {
    let mut opponents = vec![Vec::new(); players];
    for &Meeting { players: [first, second], games, score } in meetings {
        opponents[first].push((second, games, score));
        opponents[second].push((first, games, 1.0 - score));
    }
    let prior_precision = (ELO_PER_LOGIT / PRIOR_DEVIATION).powi(2);
    let mut strengths = vec![0.0; players];
    let mut precisions = vec![prior_precision; players];
    for _ in 0..MOST_SWEEPS {
        let mut largest_step = 0f64;
        for player in 0..players {
            let mut slope = -prior_precision * strengths[player];
            precisions[player] = prior_precision;
            for &(opponent, games, score) in &opponents[player] {
                let expected = 1.0 / (1.0 + f64::exp(strengths[opponent] - strengths[player]));
                slope += games * (score - expected);
                precisions[player] += games * expected * (1.0 - expected);
            }
            // Newton's step, held short so that it cannot overshoot where the curve is flat.
            let step = (slope / precisions[player]).clamp(-1.0, 1.0);
            strengths[player] += step;
            largest_step = largest_step.max(step.abs());
        }
        let mean = strengths.iter().sum::<f64>() / players as f64;
        strengths.iter_mut().for_each(|strength| *strength -= mean);
        if largest_step < TOLERANCE {
            break;
        }
    }
    let rating = |(strength, precision): (f64, f64)| {
        let mean = CENTRE + ELO_PER_LOGIT * strength;
        let margin = NORMAL_95 * ELO_PER_LOGIT / precision.sqrt();
        Interval { mean, low: mean - margin, high: mean + margin }
    };
    strengths.into_iter().zip(precisions).map(rating).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_games_give_the_logistic_differences_even_between_players_who_never_met() {
        let meeting = |players, score| Meeting { players, games: 10_000.0, score };
        let ratings = fit(3, &[meeting([0, 1], 0.75), meeting([1, 2], 0.64)]);
        for (stronger, weaker, lead) in [(0, 1, 190.8), (1, 2, 100.0), (0, 2, 290.8)] {
            assert!((ratings[stronger].mean - ratings[weaker].mean - lead).abs() < 0.5);
        }
    }

    #[test]
    fn a_sweep_is_finite_and_a_longer_one_counts_for_more() {
        let lead = |games| fit(2, &[Meeting { players: [0, 1], games, score: 1.0 }])[0];
        assert!(CENTRE < lead(2.0).mean && lead(2.0).mean < lead(1000.0).mean);
        assert!(lead(1000.0).high < 3000.0);
    }
}
