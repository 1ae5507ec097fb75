//! Intervals, Elo and the sequential probability ratio test, all over pairs of games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, StudentsT};
use tablero::Result;
use tablero::host::bail;

/// An estimate with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interval {
    /// The estimate.
    pub mean: f64,
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Interval {
    pub(crate) fn clamped(self, least: f64, most: f64) -> Self {
        Self { low: self.low.max(least), high: self.high.min(most), ..self }
    }
}

/// The widest rating difference that is reported, which is a score of 99.9%.
const MAX_ELO: f64 = 1200.0;

/// The rating difference at which the stronger side expects `score`.
pub(crate) fn elo(score: f64) -> f64 {
    (400.0 * (score / (1.0 - score)).log10()).clamp(-MAX_ELO, MAX_ELO)
}

/// Results of pairs, which take few distinct values, as how often each came up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sample(BTreeMap<i64, u64>);

/// Values are kept as whole numbers of this fraction, which every mean of a pair is.
const UNIT: f64 = 7200.0;

impl Sample {
    pub(crate) fn add(&mut self, value: f64) {
        *self.0.entry((value * UNIT).round() as i64).or_default() += 1;
    }

    fn counts(&self) -> impl Iterator<Item = (f64, f64)> + Clone {
        self.0.iter().map(|(&value, &count)| (value as f64 / UNIT, count as f64))
    }

    /// Student's interval of the mean. If every pair came out the same, that says nothing, and the
    /// interval instead allows the share of `least` or `most` results that could have gone unseen.
    pub(crate) fn interval(&self, least: f64, most: f64) -> Interval {
        let pairs: f64 = self.counts().map(|(_, count)| count).sum();
        let mean = self.counts().map(|(value, count)| value * count).sum::<f64>() / pairs;
        if self.0.len() < 2 {
            let unseen = 1.0 - 0.05f64.powf(1.0 / pairs);
            return Interval {
                mean,
                low: mean - unseen * (mean - least).max(0.0),
                high: mean + unseen * (most - mean).max(0.0),
            };
        }
        let variance =
            self.counts().map(|(value, count)| count * (value - mean).powi(2)).sum::<f64>()
                / (pairs - 1.0);
        let margin = student(pairs - 1.0) * (variance / pairs).sqrt();
        Interval { mean, low: mean - margin, high: mean + margin }
    }
}

/// The 97.5th percentile of Student's t.
fn student(degrees: f64) -> f64 {
    let distribution = StudentsT::new(0.0, 1.0, degrees).expect("two results make one degree");
    distribution.inverse_cdf(0.975)
}

/// A test of whether the first player is `elo1` stronger, against its being only `elo0` stronger.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    /// The null hypothesis, in logistic Elo.
    pub elo0: f64,
    /// The alternative.
    pub elo1: f64,
    /// The chance of accepting the alternative wrongly.
    pub alpha: f64,
    /// The chance of rejecting it wrongly.
    pub beta: f64,
}

/// Where a test stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SprtState {
    /// The log-likelihood ratio.
    pub llr: f64,
    /// Below this, `h0` is accepted.
    pub lower: f64,
    /// Above this, `h1` is.
    pub upper: f64,
    /// `h0` or `h1`, once one is accepted.
    pub verdict: Option<&'static str>,
}

impl Sprt {
    pub(crate) fn check(&self) -> Result<()> {
        let risks = [self.alpha, self.beta].iter().all(|risk| *risk > 0.0 && *risk < 0.5);
        if !(risks && -1000.0 <= self.elo0 && self.elo0 < self.elo1 && self.elo1 <= 1000.0) {
            bail!(BadRequest, "error-sprt");
        }
        Ok(())
    }

    /// The generalised test: each hypothesis is given the distribution of pair scores that best
    /// fits the sample among those with its mean.
    pub(crate) fn judge(&self, scores: &Sample) -> SprtState {
        // A trace of both extremes keeps every mean reachable.
        let counts = scores.counts().chain([(0.0, 1e-3), (1.0, 1e-3)]);
        let log_likelihood = |elo: f64| {
            let mean = 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
            // The best fit weighs each score by 1 / (1 + θ(score - mean)); bisection finds θ.
            let mut low = -1.0 / (1.0 - mean);
            let mut high = 1.0 / mean;
            for _ in 0..50 {
                let theta = (low + high) / 2.0;
                let excess: f64 = counts
                    .clone()
                    .map(|(score, count)| count * (score - mean) / (1.0 + theta * (score - mean)))
                    .sum();
                (low, high) = if excess > 0.0 { (theta, high) } else { (low, theta) };
            }
            counts
                .clone()
                .map(|(score, count)| -count * (1.0 + (low + high) / 2.0 * (score - mean)).ln())
                .sum::<f64>()
        };
        let llr = log_likelihood(self.elo1) - log_likelihood(self.elo0);
        let lower = (self.beta / (1.0 - self.alpha)).ln();
        let upper = ((1.0 - self.beta) / self.alpha).ln();
        let verdict = (llr >= upper).then_some("h1").or((llr <= lower).then_some("h0"));
        SprtState { llr, lower, upper, verdict }
    }
}

#[cfg(test)]
mod tests {
    //! The expected figures are those that fastchess (github.com/Disservin/fastchess) holds itself to.

    use super::*;

    /// Pairs that scored 0, ¼, ½, ¾ and 1.
    fn pairs(counts: [u64; 5]) -> Sample {
        Sample(
            (0..5)
                .map(|quarters| (quarters * UNIT as i64 / 4, counts[quarters as usize]))
                .collect(),
        )
    }

    #[test]
    fn elo_and_its_interval_match_worked_examples() {
        for (counts, expected, margin) in [
            ([34, 54, 63, 64, 75], 55.58, 27.65),
            ([332, 433, 498, 333, 334], -8.64, 10.33),
            ([7895, 8757, 5685, 568, 9999], -21.04, 2.95),
        ] {
            let score = pairs(counts).interval(0.0, 1.0);
            assert!((elo(score.mean) - expected).abs() < 0.01);
            // Student's t is a shade wider than the normal quantile that they use.
            assert!(((elo(score.high) - elo(score.low)) / 2.0 / margin - 1.0).abs() < 0.01);
        }
    }

    #[test]
    fn the_likelihood_ratio_matches_worked_examples() {
        for (counts, elo0, elo1, llr) in [
            ([223, 9863, 21279, 10037, 246], 0.5, 2.5, -3.07),
            ([871, 26175, 55983, 26678, 821], 0.0, 2.0, -4.98),
        ] {
            let state = Sprt { elo0, elo1, alpha: 0.05, beta: 0.05 }.judge(&pairs(counts));
            assert!((state.llr - llr).abs() < 0.01, "{state:?}");
            assert!((state.upper - 2.944).abs() < 0.001 && state.verdict == Some("h0"));
        }
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        let mut sweep = Sample::default();
        (0..50).for_each(|_| sweep.add(1.0));
        let Interval { low, high, .. } = sweep.interval(0.0, 1.0);
        assert!((low - 0.9418).abs() < 1e-3 && high == 1.0);
    }

    #[test]
    fn students_t_matches_its_table() {
        for (degrees, t) in [(5.0, 2.571), (9.0, 2.262), (49.0, 2.010)] {
            assert!((student(degrees) - t).abs() < 0.004);
        }
    }
}
