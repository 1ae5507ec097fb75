//! Asking a game's players for advice, and weighing another move against it.

use std::sync::Arc;

use tablero_core::{
    Advice, Assessment, Budget, Comparison, Meter, Player, Reason, Result, Seat, Tone, Turn,
    ValueKind, bail,
};
use tablero_search::Playable;
use tablero_search::coach::falls_behind;

use super::explanation::{Advised, cost, messages, on_the_board, spoken, written, written_line};
use crate::game_tree::{self, Link, Node};
use crate::heuristic::Method;
use crate::{Judgement, PlayerSpec, State, Verdict};

/// The part of a budget that goes on finding the best move. The rest is for the other.
const BEST_SHARE: f64 = 0.55;
/// The part of a budget that a forced move gets, since it is looked at only for its value.
const FORCED_SHARE: f64 = 0.3;

/// [`Players`] with their game's type erased. Each state must be of that game.
pub(crate) trait AnyPlayers: Send {
    fn admit(&mut self, state: &State, spec: &PlayerSpec) -> Result<()>;
    fn seat_textbook(
        &mut self,
        state: &State,
        seat: Seat,
        spec: &PlayerSpec,
        method: &Method,
    ) -> Result<()>;
    fn assess(
        &mut self,
        state: &State,
        seat: Seat,
        spec: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Advised>;
    fn judge(&mut self, state: &State, seat: Seat, mv: &str, budget: &Budget) -> Result<Judgement>;
}

/// One game's players. Each is kept for one seat, with what it has learnt.
pub(crate) struct Players<G: Playable>(Vec<Seated<G>>);

struct Seated<G: Playable> {
    seat: Seat,
    spec: PlayerSpec,
    player: Box<dyn Player<G>>,
}

impl<G: Playable> Default for Players<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

fn typed<G: Playable>(state: &State) -> Arc<Link<G>> {
    game_tree::typed(state).expect("players are asked only about their own game")
}

impl<G: Playable> AnyPlayers for Players<G> {
    fn admit(&mut self, state: &State, spec: &PlayerSpec) -> Result<()> {
        self.seated(&typed::<G>(state).game, 0, spec).map(drop)
    }

    fn seat_textbook(
        &mut self,
        state: &State,
        seat: Seat,
        spec: &PlayerSpec,
        method: &Method,
    ) -> Result<()> {
        let player = Box::new(method.textbook::<G>(state)?);
        self.0.insert(0, Seated { seat, spec: *spec, player });
        Ok(())
    }

    fn assess(
        &mut self,
        state: &State,
        seat: Seat,
        spec: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Advised> {
        let node = typed(state);
        let player = self.mover(&node, seat, spec)?;
        let share = if budget.explain { player.explaining_share() } else { 0.0 };
        let meter = budget.start();
        let mut assessment = self.think(&node, seat, spec, &for_choosing(budget, share))?;
        if budget.explain {
            let budget = for_explaining(budget, share, &meter);
            self.explain(&node, seat, spec, &mut assessment, None, &budget)?;
        }
        Ok(written(&node, seat, assessment, budget.explain))
    }

    fn judge(&mut self, state: &State, seat: Seat, mv: &str, budget: &Budget) -> Result<Judgement> {
        let node = typed::<G>(state);
        let game = &*node.game;
        let mv = game.read_move(&node.state, mv)?;
        let is_forced = node.moves().len() == 1;
        let budget = &budget.part(if is_forced { FORCED_SHARE } else { 1.0 });
        let spec = PlayerSpec::default();
        let player = self.mover(&node, seat, &spec)?;
        let share = player.explaining_share();
        let meter = budget.start();
        let Comparison { mut best, value, kind, line, mut drawbacks } =
            match player.compare(game, &node.view(seat), mv, budget) {
                Some(comparison) => comparison,
                None => self.refute(&node, seat, mv, &for_choosing(budget, share))?,
            };
        let is_best = mv == best.advice.mv;
        if !is_best {
            best.revise(mv, value, kind);
        }
        let exact = kind == ValueKind::Exact;
        let asked = Advice { value: Some(value), exact, line: line.clone(), ..Advice::bare(mv) };
        let asked = (!is_best).then_some(&asked);
        let budget = for_explaining(budget, share, &meter);
        drawbacks.extend(self.explain(&node, seat, &spec, &mut best, asked, &budget)?);
        // The second search can think better of a move than the first thought of its own choice.
        let top = best.advice.value.unwrap_or(value).max(value);
        let standings = [top, value].map(|value| game.standing(value));
        let verdict =
            if is_forced { Verdict::Forced } else { Verdict::of(standings[0] - standings[1]) };
        drawbacks.retain(|_| verdict > Verdict::Best);
        if drawbacks.is_empty() && verdict >= Verdict::Inaccuracy {
            drawbacks.push(falls_behind(game.spoken(&node.state, best.advice.mv)));
        }
        let tone = if verdict >= Verdict::Inaccuracy { Tone::Bad } else { Tone::Note };
        let shapes = game.shapes(&node.state, mv, seat, tone);
        let faults = on_the_board(&*node, seat, drawbacks, &shapes);
        let Advised { advice: best, kinds, explanation } = written(&node, seat, best, true);
        Ok(Judgement {
            mv: node.name(mv),
            spoken: spoken(&node, mv),
            shown: game.shown(&node.state, mv),
            shapes,
            value,
            loss: top - value,
            cost: cost(game, top, value, &faults),
            verdict,
            line: written_line(&node, &line),
            drawbacks: messages(&faults),
            faults,
            best,
            explanation: explanation.expect("it was asked for"),
            kind,
            candidate_kinds: kinds,
            standings,
        })
    }
}

impl<G: Playable> Players<G> {
    /// The player for a seat, or why it cannot play this game.
    fn seated(&mut self, game: &G, seat: Seat, spec: &PlayerSpec) -> Result<&mut dyn Player<G>> {
        let known = self.0.iter().position(|seated| seated.seat == seat && seated.spec == *spec);
        let place = known.unwrap_or(self.0.len());
        if known.is_none() {
            self.0.push(Seated { seat, spec: *spec, player: spec.create(game)? });
        }
        Ok(self.0[place].player.as_mut())
    }

    fn mover(
        &mut self,
        node: &Link<G>,
        seat: Seat,
        spec: &PlayerSpec,
    ) -> Result<&mut dyn Player<G>> {
        if !node.knows_mover() {
            bail!(BadPosition, "error-hand-unknown");
        }
        self.seated(&node.game, seat, spec)
    }

    fn think(
        &mut self,
        node: &Link<G>,
        seat: Seat,
        spec: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Assessment<G::Move>> {
        self.mover(node, seat, spec)?.advise(&node.game, &node.view(seat), &node.past(), budget)
    }

    fn explain(
        &mut self,
        node: &Link<G>,
        seat: Seat,
        spec: &PlayerSpec,
        best: &mut Assessment<G::Move>,
        asked: Option<&Advice<G::Move>>,
        budget: &Budget,
    ) -> Result<Vec<Reason>> {
        let player = self.mover(node, seat, spec)?;
        Ok(player.explain(&node.game, &node.view(seat), &node.past(), best, asked, budget))
    }

    /// Compares by searching the position after `mv`, where the other side's advice is the refutation.
    fn refute(
        &mut self,
        node: &Arc<Link<G>>,
        seat: Seat,
        mv: G::Move,
        budget: &Budget,
    ) -> Result<Comparison<G::Move>> {
        let game = &*node.game;
        let meter = budget.start();
        let mut best = self.think(node, seat, &PlayerSpec::default(), &budget.part(BEST_SHARE))?;
        if best.advice.mv == mv {
            return Ok(Comparison {
                value: best.advice.value.unwrap_or(0.0),
                kind: ValueKind::exact_if(best.advice.exact),
                line: best.advice.line.clone(),
                drawbacks: Vec::new(),
                best,
            });
        }
        let shallower = budget.depth.map(|depth| depth.saturating_sub(1).max(1));
        let rest = Budget { depth: shallower, ..budget.rest(&meter, best.advice.nodes) };
        let after = node.clone().after(mv);
        let answer = match after.turn() {
            Turn::Seat(next) => {
                Some(self.think(&after, next, &PlayerSpec::default(), &rest)?.advice)
            }
            _ => None,
        };

        let has_two_sides = (0..game.seats()).all(|seat| game.team(seat) < 2);
        let (value, kind) = match (&answer, best.listed(mv)) {
            (_, Some(proven @ (_, ValueKind::Exact))) => proven,
            (None, _) if after.is_third_occurrence => (0.0, ValueKind::exact_if(has_two_sides)),
            (None, _) => (game.estimate(&node.view(seat), mv), ValueKind::exact_if(has_two_sides)),
            (Some(answer), _) if has_two_sides => {
                (-answer.value.unwrap_or(0.0), ValueKind::exact_if(answer.exact))
            }
            // With more sides, one's gain is not the other's loss, so the first search's value must do.
            (Some(_), Some(listed)) => listed,
            (Some(_), None) => {
                (best.advice.candidates.last().map_or(0.0, |last| last.1), ValueKind::Estimate)
            }
        };
        // No estimate stands against a proof that nothing is better.
        let (value, kind) = match best.advice.value.filter(|&top| best.advice.exact && value > top)
        {
            Some(top) => (top, ValueKind::Bound),
            None => (value, kind),
        };
        let mut line = vec![mv];
        if let Some(answer) = answer {
            line.extend(answer.line);
            best.advice.nodes += answer.nodes;
        }
        Ok(Comparison { best, value, kind, line, drawbacks: Vec::new() })
    }
}

/// `budget` less the `share` of its time that explaining needs.
fn for_choosing(budget: &Budget, share: f64) -> Budget {
    Budget { time: budget.time.map(|time| time.mul_f64(1.0 - share)), ..budget.clone() }
}

/// That share, or as much of it as `meter` has left.
fn for_explaining(budget: &Budget, share: f64, meter: &Meter) -> Budget {
    Budget { time: budget.part(share).time.min(budget.rest(meter, 0).time), ..budget.clone() }
}
