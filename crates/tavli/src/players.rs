//! The self-taught player and its levels.

use tablero_core::random::{noise, stream};
use tablero_core::scene::Piece;
use tablero_core::{
    Advice, Assessment, Budget, Comparison, Game, Message, Notation, Player, Result, Seat,
    ValueKind, msg,
};
use tablero_search::encoding::{Actions, Layout, Observer};
use tablero_search::sketch::{Palette, Sketch, Written};
use tablero_search::textbook::Plain;
use tablero_search::{FileFormat, Level, Playable, Training};

use crate::board::{BAR, OFF};
use crate::dice::Roll;
use crate::engine::{Analysis, Brain, Judge, Rated, analyse, is_known, roll_out};
use crate::expert::Expert;
use crate::game::colour;
use crate::game::{Move, Phase, State, Tavli};
use crate::notation::position_id;
use crate::reasons::{Contrast, Reason, attacked, shots};
use crate::rules::Variant;
use crate::{notation, observation};

/// How far each level misjudges a play, in points. The top level looks ahead instead.
const LEVEL_ERROR: [f32; 10] = [0.6, 0.32, 0.2, 0.14, 0.1, 0.07, 0.048, 0.03, 0.01, 0.0];
/// The depth of the top level, and of the search that picks the plays to roll out.
const FULL_DEPTH: u32 = 3;
/// The most plays that are rolled out.
const ROLLED_OUT: usize = 4;
/// The most candidates that advice lists.
const CANDIDATES: usize = 10;

enum Thinker {
    Best,
    Level(Level),
    /// Rolls the close plays out this many times each.
    Rollouts(usize),
}

/// Misjudges as beginners do: at random, but also too keen to hit and too afraid of blots.
fn misjudge(state: &State, error: f32, seed: u64, plays: &mut [Rated]) {
    let variant = state.variant;
    let mut rng = stream(seed, 0);
    for rated in plays.iter_mut() {
        let after = &rated.play.board;
        let blots = variant.blots(&after.me, &after.foe).count_ones()
            * u32::from(variant.in_contact(after));
        let habit = attacked(variant, &state.board, after).count_ones() as f32 - 0.5 * blots as f32;
        // Nobody overlooks the play that wins.
        let wins = variant.outcome(after).is_some_and(|points| points > 0);
        rated.value += error * if wins { 100.0 } else { noise(&mut rng) + habit };
    }
    plays.sort_by(|a, b| b.value.total_cmp(&a.value));
}

impl Player<Tavli> for Thinker {
    fn advise(
        &mut self,
        game: &Tavli,
        state: &State,
        _: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<Move>> {
        let Phase::Moving(roll) = state.phase else {
            unreachable!("a player is asked only once the dice are rolled")
        };
        let meter = budget.start();
        let rules = game.rules(state);
        let brain = Brain::embedded(state.variant);
        let stakes = game.stakes(state);
        let error = if let Self::Level(level) = self { level.pick(LEVEL_ERROR) } else { 0.0 };
        let depth = match self {
            Self::Best => budget.depth,
            _ if error > 0.0 => Some(1),
            _ => Some(budget.depth.map_or(FULL_DEPTH, |depth| depth.min(FULL_DEPTH))),
        };
        let explain = budget.explain || matches!(self, Self::Rollouts(_));
        let left = |share: f64| {
            budget
                .time
                .map(|time| time.mul_f64(0.97).saturating_sub(meter.elapsed()).mul_f64(share))
        };
        let mut found = analyse(
            rules,
            brain,
            &state.board,
            roll,
            stakes,
            None,
            &Budget { depth, explain, time: left(1.0), ..budget.clone() },
        );
        let mut rolled = None;
        if error > 0.0 {
            misjudge(state, error, budget.seed, &mut found.plays);
            found.plays.iter_mut().for_each(|rated| rated.value = rated.odds.value(stakes));
            found.finalists = 1;
            found.exact = false;
        } else if let (Self::Rollouts(trials), false) = (self, found.exact) {
            let count = found.finalists.min(ROLLED_OUT);
            let share = Budget {
                time: left(1.0 / count as f64),
                nodes: budget.nodes.map(|nodes| nodes / count as u64),
                ..budget.clone()
            };
            let rollouts: Vec<_> = found.plays[..count]
                .iter()
                .map(|rated| roll_out(rules, brain, &rated.play.board, stakes, *trials, &share))
                .collect();
            for (rated, rollout) in found.plays.iter_mut().zip(&rollouts) {
                rated.odds = rollout.odds;
                rated.value = rollout.value;
                found.nodes += rollout.nodes;
            }
            found.plays.truncate(count);
            found.plays.sort_by(|a, b| b.value.total_cmp(&a.value));
            found.finalists = count;
            rolled = rollouts.into_iter().max_by(|a, b| a.value.total_cmp(&b.value));
        }
        let mut assessment = report(game, state, &found, budget.explain.then_some(1));
        let advice = &mut assessment.advice;
        if let (Some(best), Some(chances)) = (rolled, &mut advice.probabilities) {
            advice.margin = Some(best.margin.into());
            chances.doubles_margin = Some(best.doubles_margin.into());
        }
        Ok(assessment)
    }

    fn compare(
        &mut self,
        game: &Tavli,
        state: &State,
        mv: Move,
        budget: &Budget,
    ) -> Option<Comparison<Move>> {
        let (Phase::Moving(roll), Move::Play(steps)) = (state.phase, mv) else { return None };
        let rules = game.rules(state);
        let brain = Brain::embedded(state.variant);
        let stakes = game.stakes(state);
        let board = state.after(steps);
        // A fourth roll takes half a second, and seldom finishes in less.
        let hurried = budget.time.is_some_and(|time| time.as_millis() < 500);
        let budget = Budget {
            depth: budget.depth.or(hurried.then_some(FULL_DEPTH)),
            explain: true,
            ..budget.part(0.95)
        };
        let found = analyse(rules, brain, &state.board, roll, stakes, Some(&board), &budget);
        let place = found.plays.iter().position(|rated| rated.play.board == board)?;
        let mut line = vec![mv];
        let mut drawbacks = Vec::new();
        if place > 0 && state.variant.outcome(&board).is_none() {
            let replies = Judge::new(rules, brain).best_plays(&board.flipped(), stakes.flipped());
            let (roll, reply) = Roll::ALL
                .into_iter()
                .zip(replies)
                .max_by(|a, b| a.1.value.total_cmp(&b.1.value))?;
            line.extend([Move::Roll(1 - state.seat, roll), Move::Play(reply.play.steps)]);
            drawbacks.extend(
                Some(shots(rules, &board))
                    .filter(|&shots| shots > 0)
                    .map(|shots| msg!("against-shots", shots = shots)),
            );
            let mv = game.write_move(state, line[2]);
            drawbacks.push(msg!("against-roll", high = roll.high, low = roll.low, mv = mv));
        }
        let best = report(game, state, &found, Some(place.max(1)));
        let rated = &found.plays[place];
        let kind = value_kind(game, state, &found, rated);
        Some(Comparison { best, value: rated.value.into(), kind, line, drawbacks })
    }
}

fn value_kind(game: &Tavli, state: &State, found: &Analysis, rated: &Rated) -> ValueKind {
    ValueKind::exact_if(found.exact && is_known(game.rules(state), &rated.play.board))
}

/// The advice, with reasons that set the best play against the one in the place `beside`, if any.
fn report(
    game: &Tavli,
    state: &State,
    found: &Analysis,
    beside: Option<usize>,
) -> Assessment<Move> {
    // A play dropped early keeps its shallower value, but never outranks one that was kept.
    let mut ceiling = f32::INFINITY;
    let candidates = found.plays.iter().take(CANDIDATES).map(|rated| {
        ceiling = ceiling.min(rated.value);
        (Move::Play(rated.play.steps), f64::from(ceiling))
    });
    let advice = Advice {
        exact: found.exact,
        reasons: beside.map(|place| reasons(game, state, found, place)).unwrap_or_default(),
        depth: found.depth,
        nodes: found.nodes,
        probabilities: Some(found.plays[0].odds.probabilities()),
        ..Advice::ranked(candidates.collect())
    };
    let kinds =
        found.plays.iter().take(CANDIDATES).map(|rated| value_kind(game, state, found, rated));
    Assessment { advice, kinds: kinds.collect() }
}

fn reasons(game: &Tavli, state: &State, found: &Analysis, beside: usize) -> Vec<Message> {
    let best = &found.plays[0];
    let second = found.plays.get(beside);
    let name = |rated: &Rated| game.write_move(state, Move::Play(rated.play.steps));
    let other = second.map(|second| (&second.play.board, name(second)));
    let mut reasons = Contrast {
        rules: game.rules(state),
        before: &state.board,
        chosen: &best.play.board,
        other,
    }
    .facts();
    reasons.truncate(3);
    if let Some(second) = second.filter(|second| second.value <= best.value) {
        let percent = |share: f64| (share * 1000.0).round() / 10.0;
        let ours = best.odds.probabilities();
        let theirs = second.odds.probabilities();
        let doubles_count =
            |seat: Seat| game.target.is_none_or(|target| state.score[seat] + 1 < target);
        if doubles_count(state.seat) && ours.win_double > theirs.win_double + 0.02 {
            reasons.push(Reason::MoreDoubles {
                percent: percent(ours.win_double),
                less: percent(theirs.win_double),
                other: name(second),
            });
        } else if doubles_count(1 - state.seat) && ours.lose_double < theirs.lose_double - 0.02 {
            reasons.push(Reason::SavesDouble {
                percent: percent(ours.lose_double),
                more: percent(theirs.lose_double),
                other: name(second),
            });
        }
        let gap = (f64::from(best.value - second.value) * 1000.0).round() / 1000.0;
        reasons.push(Reason::ScoresHighest { gap, other: name(second) });
    }
    if reasons.is_empty() {
        reasons.push(Reason::Hunch);
    }
    reasons.into_iter().map(Message::from).collect()
}

impl Plain for Tavli {
    /// The lead in pips, as a share of the most that a side can have.
    fn heuristic(&self, state: &State, seat: Seat) -> f64 {
        let lead = (f64::from(state.board.foe.pips()) - f64::from(state.board.me.pips())) / 400.0;
        let ahead = f64::from(state.score[seat]) - f64::from(state.score[1 - seat]);
        // In a match, a game's point outweighs any lead in pips.
        (ahead + if seat == state.seat { lead } else { -lead })
            / f64::from(self.target.unwrap_or(1))
    }
}

impl Playable for Tavli {
    fn training(&self) -> Option<Training> {
        self.target.is_none().then_some(Training::Net)
    }

    fn encoding(&self) -> Layout {
        Layout { shape: vec![observation::SIZE], actions: Actions::Listed }
    }

    fn observe(&self, state: &State, observer: Observer, out: &mut [f32]) {
        observation::observe(state, observer, out);
    }

    fn palette(&self, _: &State) -> Option<Palette> {
        Some(Palette::of_movers((0..2).map(|seat| Piece::Man(colour(seat))).collect()))
    }

    fn write_sketch(&self, original: &State, sketch: &Sketch) -> Option<Written> {
        Some(notation::write_sketch(self, original, sketch).into())
    }

    fn has_near_side(&self) -> bool {
        true
    }

    fn aliases(&self, state: &State, seat: Seat) -> Vec<(String, String)> {
        if seat == state.seat {
            return Vec::new();
        }
        let alias = |point: usize| (point.to_string(), state.variant.opposite(point).to_string());
        (OFF + 1..BAR).map(alias).collect()
    }

    fn file_formats(&self) -> &'static [FileFormat] {
        let is_backgammon = self.first == Variant::Portes && self.target.is_none();
        if is_backgammon { &[FileFormat::Mat, FileFormat::Sgf] } else { &[] }
    }

    /// Whoever gives up a match loses the match, whatever the game stood at.
    fn resignation_stake(&self, state: &State, seat: Seat) -> u8 {
        if self.target.is_none() && self.is_lost_double(state, seat) { 2 } else { 1 }
    }

    fn player(&self, level: Option<Level>) -> Box<dyn Player<Self>> {
        Box::new(level.map_or(Thinker::Best, Thinker::Level))
    }

    fn expert(&self) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Expert))
    }

    fn rollouts(&self, trials: usize) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Thinker::Rollouts(trials)))
    }

    fn estimate(&self, state: &State, mv: Move) -> f64 {
        let (Phase::Moving(roll), mut judge) =
            (state.phase, Judge::new(self.rules(state), Brain::embedded(state.variant)))
        else {
            return 0.0;
        };
        let plays = judge.rate_all(&state.board, roll, self.stakes(state));
        plays
            .iter()
            .find(|rated| Move::Play(rated.play.steps) == mv)
            .map_or(0.0, |rated| rated.value.into())
    }

    fn standing(&self, value: f64) -> f64 {
        2.0 * value
    }

    fn banked(&self, state: &State, seat: Seat) -> Option<f64> {
        let ahead = f64::from(state.score[seat]) - f64::from(state.score[1 - seat]);
        Some(if self.target.is_none() && state.phase == Phase::Over {
            self.scores(state)[seat]
        } else {
            ahead
        })
    }

    fn lesson(&self) -> Vec<Message> {
        let own = |variant: Variant| match variant {
            Variant::Portes => vec![msg!("rule-portes")],
            Variant::Plakoto => vec![msg!("rule-plakoto"), msg!("rule-plakoto-mother")],
            Variant::Fevga => vec![msg!("rule-fevga"), msg!("rule-fevga-limits")],
        };
        let variants = Variant::ALL
            .into_iter()
            .filter(|&variant| self.target.is_some() || variant == self.first);
        let common = [
            msg!("rule-tavli-race"),
            msg!("rule-tavli-dice", steps = self.rules(&self.start()).doubles),
            msg!("rule-tavli-opening", opening = self.opening as u8),
        ];
        let ending = [
            Some(msg!("rule-tavli-end")),
            self.target.map(|target| msg!("rule-tavli-match", target = target)),
            Some(msg!("rule-notation", example = "24/18 13/11")),
        ];
        common
            .into_iter()
            .chain(variants.flat_map(own))
            .chain(ending.into_iter().flatten())
            .collect()
    }

    fn position_id(&self, state: &State) -> Option<String> {
        (state.variant == Variant::Portes && self.turn(state) != tablero_core::Turn::Over)
            .then(|| position_id(&state.board))
    }
}
