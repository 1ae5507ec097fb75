//! The chances of a game's five outcomes, and what each is worth.

use tablero_core::Probabilities;
use tablero_core::random::mix;
use tablero_nn::Lane;

/// The points won in each outcome, in the order that [`Odds`] and [`Stakes`] list them.
const POINTS: [i8; 5] = [1, -1, 2, -2, 0];

/// One side's chances of a single win, a single loss, a double win, a double loss and a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds(pub Lane);

#[inline(always)]
fn swap_sides(Lane([win, loss, double_win, double_loss, draw, ..]): Lane) -> Lane {
    Lane([loss, win, double_loss, double_win, draw, 0.0, 0.0, 0.0])
}

impl Odds {
    /// The odds of a game that has ended with `points` won.
    pub fn certain(points: i8) -> Self {
        Self(Lane(std::array::from_fn(|at| f32::from(POINTS.get(at) == Some(&points)))))
    }

    /// The odds where only a single win or loss is left.
    pub(crate) fn single(win: f32) -> Self {
        Self(Lane([win, 1.0 - win, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]))
    }

    /// The other side's odds.
    #[inline(always)]
    pub fn flipped(self) -> Self {
        Self(swap_sides(self.0))
    }

    /// Adds `weight` times `other`.
    #[inline(always)]
    pub fn add(&mut self, other: Self, weight: f32) {
        self.0.add_scaled(&other.0, weight);
    }

    /// The expected worth at `stakes`.
    #[inline(always)]
    pub fn value(self, stakes: Stakes) -> f32 {
        let Self(Lane(chances)) = self;
        let Stakes(Lane(worths)) = stakes;
        Lane(std::array::from_fn(|outcome| chances[outcome] * worths[outcome])).sum()
    }

    /// The odds as they are reported, where wins include double wins.
    pub fn probabilities(self) -> Probabilities {
        let Self(Lane(chances)) = self;
        let [win, _, win_double, lose_double, draw, ..] =
            chances.map(|p| f64::from(p).clamp(0.0, 1.0));
        Probabilities {
            win: (win + win_double).min(1.0),
            win_double,
            lose_double,
            draw,
            doubles_margin: None,
        }
    }
}

/// What each outcome is worth to one side. The other side's worth is the negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stakes(Lane);

impl Stakes {
    /// A game played for its own points.
    pub const POINTS: Self = Self(Lane([1.0, -1.0, 2.0, -2.0, 0.0, 0.0, 0.0, 0.0]));

    /// Stakes from the worth of winning each number of points.
    pub(crate) fn new(worth: impl Fn(i8) -> f32) -> Self {
        Self(Lane(std::array::from_fn(|at| POINTS.get(at).map_or(0.0, |&points| worth(points)))))
    }

    /// The worth of the best outcome.
    pub(super) fn most(self) -> f32 {
        let Self(Lane(worths)) = self;
        worths.into_iter().fold(0.0, f32::max)
    }

    /// Tells stakes apart in a cache.
    pub(super) fn key(self) -> u64 {
        // A single win and a single loss are always worth 1 and -1.
        let Self(Lane([_, _, double_win, double_loss, draw, ..])) = self;
        [double_win, double_loss, draw]
            .iter()
            .fold(0, |key, worth| mix(key, (worth + 0.0).to_bits().into()))
    }

    /// The other side's stakes.
    #[inline(always)]
    pub fn flipped(self) -> Self {
        Self(Lane(swap_sides(self.0).0.map(|worth| -worth)))
    }
}
