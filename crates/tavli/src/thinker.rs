//! The self-taught player's choice of play, at each level, with or without a cube.

use std::time::Duration;

use tablero_core::{Advice, Assessment, Budget, Chances, Comparison, ValueKind};
use tablero_search::Level;

use crate::dice::Roll;
use crate::engine::{Analysis, Odds, Rated, Rollout, Worth};
use crate::expert::expert_play;
use crate::game::{Move, Phase, State, Tavli};
use crate::levels::{LEVEL_ERROR, misjudge};
use crate::reasons::{Claim, Contrast, EXTRA_RIVALS, rivals};

/// The depth of the top level, and of the search that picks the plays to roll out.
pub(crate) const FULL_DEPTH: u32 = 3;
/// The most plays that are rolled out.
const ROLLED_OUT: usize = 4;
/// The most candidates that advice lists.
const CANDIDATES: usize = 10;
/// The most of those that the best is set against.
const RIVALS: u32 = 6;
/// What is kept back from a time limit to weigh the shots after each play that is explained.
const MEASURING_TIME: Duration = Duration::from_micros(600);

pub(crate) enum Thinker {
    Best,
    Level(Level),
    /// Rolls the close plays out this many times each.
    Rollouts(usize),
}

/// The checkers, and what the side on turn is playing for.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub(crate) game: &'a Tavli,
    pub(crate) state: &'a State,
    pub(crate) worth: Worth,
}

impl Thinker {
    /// How far it misjudges a move, in points.
    pub(crate) fn error(&self) -> f32 {
        if let Self::Level(level) = self { level.pick(LEVEL_ERROR) } else { 0.0 }
    }

    /// How deep it looks, unless only time limits that.
    pub(crate) fn depth(&self, budget: &Budget) -> Option<u32> {
        match self {
            Self::Best => budget.depth,
            _ if self.error() > 0.0 => Some(1),
            _ => Some(budget.depth.map_or(FULL_DEPTH, |depth| depth.min(FULL_DEPTH))),
        }
    }

    /// Chooses a play of the dice that have been rolled.
    pub(crate) fn choose(&self, situation: &Situation, budget: &Budget) -> Assessment<Move> {
        let Situation { state, worth, .. } = situation;
        let Phase::Moving(roll) = state.phase else {
            unreachable!("a player is asked only once the dice are rolled")
        };
        let meter = budget.start();
        let kept_back = if budget.explain { explaining_time(budget) } else { Duration::ZERO };
        let time_left = || {
            budget.time.map(|time| time.mul_f64(0.97).saturating_sub(meter.elapsed() + kept_back))
        };
        let explain = budget.explain || matches!(self, Self::Rollouts(_));
        let search =
            Budget { depth: self.depth(budget), explain, time: time_left(), ..budget.clone() };
        let mut found = worth.analyse(&state.board, roll, None, &search);
        let mut rolled = None;
        if let (&Self::Level(level), true) = (self, self.error() > 0.0) {
            misjudge(state, level, budget.seed, &mut found.plays);
            found.finalists = 1;
            found.exact = false;
        } else if let (Self::Rollouts(trials), false) = (self, found.exact) {
            let budget = Budget { time: time_left(), ..budget.clone() };
            rolled = roll_out_finalists(worth, &mut found, *trials, &budget);
        }
        let mut assessment = situation.report(&found, None);
        if budget.explain {
            situation.explain_best(&found, budget, &mut assessment);
        }
        let advice = &mut assessment.advice;
        if let (Some(best), Some(chances)) = (rolled, &mut advice.probabilities) {
            advice.margin = Some(best.margin.into());
            chances.doubles_margin = Some(best.doubles_margin.into());
        }
        assessment
    }
}

/// Leaves only the close plays, ranked by their rollouts, and returns that of the best.
fn roll_out_finalists(
    worth: &Worth,
    found: &mut Analysis,
    trials: usize,
    budget: &Budget,
) -> Option<Rollout> {
    found.finalists = found.finalists.clamp(2, ROLLED_OUT).min(found.plays.len());
    found.plays.truncate(found.finalists);
    let share = budget.part(1.0 / found.finalists as f64);
    let mut rollouts = Vec::new();
    for rated in &mut found.plays {
        let rollout = worth.roll_out(rated, trials, &share);
        rated.odds = rollout.odds;
        rated.value = rollout.value;
        found.nodes += rollout.nodes;
        rollouts.push(rollout);
    }
    found.plays.sort_by(|a, b| b.value.total_cmp(&a.value));
    rollouts.into_iter().max_by(|a, b| a.value.total_cmp(&b.value))
}

impl Situation<'_> {
    /// The best play beside `mv`.
    pub(crate) fn compare(&self, mv: Move, budget: &Budget) -> Option<Comparison<Move>> {
        let Self { game, state, worth } = self;
        let (Phase::Moving(roll), Move::Play(steps)) = (state.phase, mv) else { return None };
        let board = state.after(steps);
        // A fourth roll takes half a second, and seldom finishes in less.
        let hurried = budget.time.is_some_and(|time| time.as_millis() < 500);
        let budget = Budget {
            depth: budget.depth.or(hurried.then_some(FULL_DEPTH)),
            explain: true,
            time: budget.part(0.95).time.map(|time| time.saturating_sub(explaining_time(budget))),
            ..budget.part(0.95)
        };
        let found = worth.analyse(&state.board, roll, Some(&board), &budget);
        let place = found.plays.iter().position(|rated| rated.play.board == board)?;
        let mut line = vec![mv];
        if place > 0 && state.variant.outcome(&board).is_none() {
            let replies = worth.flipped().valuer().own_roll(&board.flipped()).plays;
            let (roll, reply) = Roll::ALL
                .into_iter()
                .zip(replies)
                .max_by(|a, b| a.1.value.total_cmp(&b.1.value))?;
            line.extend([Move::Roll(1 - state.seat, roll), Move::Play(reply.play.steps)]);
        }
        let rated = &found.plays[place];
        let kind = self.value_kind(&found, rated);
        // The play that was asked about is searched whatever it is worth, so it caps no other's value.
        let mut best = self.report(&found, (place > 0).then_some(place));
        let mut drawbacks = Vec::new();
        if place == 0 {
            self.explain_best(&found, &budget, &mut best);
        } else {
            best.revise(mv, rated.value.into(), kind);
            best.chances.push((mv, self.chances(rated.odds)));
            let contrast = Contrast::new(game, state, found.plays[0].play.steps).at(worth);
            best.grounds = Some(contrast.grounds(&best.advice, &found.plays[0], &[rated], None));
            drawbacks = contrast.drawbacks(&found.plays[0], rated);
        }
        Some(Comparison { best, value: rated.value.into(), kind, line, drawbacks })
    }

    /// The net's own value of the play `mv`.
    pub(crate) fn estimate(&self, mv: Move) -> f64 {
        let Phase::Moving(roll) = self.state.phase else { return 0.0 };
        let plays = self.worth.valuer().rate_all(&self.state.board, roll);
        let rated = plays.iter().find(|rated| Move::Play(rated.play.steps) == mv);
        rated.map_or(0.0, |rated| rated.value.into())
    }

    /// The best of the plays' [estimates](Self::estimate).
    pub(crate) fn best_estimate(&self) -> f64 {
        let Phase::Moving(roll) = self.state.phase else { return 0.0 };
        let plays = self.worth.valuer().rate_all(&self.state.board, roll);
        plays.iter().map(|rated| f64::from(rated.value)).fold(f64::NEG_INFINITY, f64::max)
    }

    /// `odds` as they are reported.
    pub(crate) fn chances(&self, odds: Odds) -> Chances {
        match self.worth {
            Worth::Cubeless(..) => odds.probabilities().into(),
            Worth::Cubeful(..) => Chances::with_triples(odds.probabilities(), odds.triples()),
        }
    }

    fn value_kind(&self, found: &Analysis, rated: &Rated) -> ValueKind {
        ValueKind::exact_if(found.exact && self.worth.is_known(&rated.play.board))
    }

    /// The best plays of `found`, less the one at the place `left_out`.
    fn report(&self, found: &Analysis, left_out: Option<usize>) -> Assessment<Move> {
        let places =
            (0..found.plays.len().min(CANDIDATES)).filter(|&place| Some(place) != left_out);
        let listed = places.map(|place| &found.plays[place]);
        // A play dropped early keeps its shallower value, but never outranks one that was kept.
        let mut ceiling = f32::INFINITY;
        let candidates = listed.clone().map(|rated| {
            ceiling = ceiling.min(rated.value);
            (Move::Play(rated.play.steps), f64::from(ceiling))
        });
        let advice = Advice {
            exact: found.exact,
            depth: found.depth,
            nodes: found.nodes,
            probabilities: Some(found.plays[0].odds.probabilities()),
            ..Advice::ranked(candidates.collect())
        };
        let kinds = listed.clone().map(|rated| self.value_kind(found, rated)).collect();
        let chances = listed.map(|rated| (Move::Play(rated.play.steps), self.chances(rated.odds)));
        Assessment { kinds, chances: chances.collect(), ..advice.into() }
    }

    /// Sets the best play against the next best few.
    fn explain_best(&self, found: &Analysis, budget: &Budget, assessment: &mut Assessment<Move>) {
        let Self { game, state, worth } = self;
        let best = &found.plays[0];
        let rivals = rivals(state, &found.plays, affordable_rivals(budget) as usize);
        let contrast = Contrast::new(game, state, best.play.steps).at(worth);
        // A weak level may have passed over a better play, and then its own values explain nothing.
        let is_a_slip =
            found.depth == 1 && found.plays.iter().any(|rated| rated.value > best.value);
        let rivals = if is_a_slip { &rivals[..1] } else { &rivals[..] };
        let mut grounds =
            contrast.grounds(&assessment.advice, best, rivals, expert_play(game, state));
        if is_a_slip {
            grounds.reasons = contrast.facts(Some(rivals[0].play.steps));
        }
        if grounds.reasons.is_empty() {
            grounds.reasons.push(Claim::Hunch.stated());
        }
        assessment.grounds = Some(grounds);
    }
}

/// How many rivals can be measured in an eighth of the time limit, though always one.
fn affordable_rivals(budget: &Budget) -> u32 {
    let affordable = |time: Duration| (time / 8).div_duration_f64(MEASURING_TIME) as u32;
    budget.time.map_or(RIVALS, affordable).clamp(1, RIVALS)
}

/// The best play is measured too, and perhaps some that do without a hit or a new point.
fn explaining_time(budget: &Budget) -> Duration {
    MEASURING_TIME * (affordable_rivals(budget) + 1 + EXTRA_RIVALS as u32)
}
