//! Asking a game's players for advice, and weighing another move against it.

use std::any::Any;
use std::sync::Arc;

use tablero_core::{
    Advice, Assessment, Budget, Comparison, Message, Player, Result, Seat, Turn, ValueKind, bail,
    msg,
};
use tablero_search::Playable;

use crate::game_tree::{Link, Node};
use crate::{Judgement, PlayerSpec, State, Verdict};

/// The part of a budget that goes on finding the best move. The rest is for the other.
const BEST_SHARE: f64 = 0.55;
/// The part of a budget that a forced move gets, since it is looked at only for its value.
const FORCED_SHARE: f64 = 0.3;
/// The reasons for an answer that say nothing of the move that it answers.
const BLAND: [&str; 4] = ["scores_highest", "best_in_playouts", "others_lose", "only_move"];

/// [`Players`] with their game's type erased. Each state must be of that game.
pub(crate) trait AnyPlayers: Send {
    fn admit(&mut self, state: &State, spec: &PlayerSpec) -> Result<()>;
    fn assess(
        &mut self,
        state: &State,
        seat: Seat,
        spec: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Assessment<String>>;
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
    let node: Arc<dyn Any + Send + Sync> = state.node.clone();
    node.downcast().expect("players are asked only about their own game")
}

impl<G: Playable> AnyPlayers for Players<G> {
    fn admit(&mut self, state: &State, spec: &PlayerSpec) -> Result<()> {
        self.seated(&typed::<G>(state).game, 0, spec).map(drop)
    }

    fn assess(
        &mut self,
        state: &State,
        seat: Seat,
        spec: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Assessment<String>> {
        let node = typed(state);
        let assessment = self.think(&node, seat, spec, budget)?;
        Ok(written(&node, seat, assessment, budget.explain))
    }

    fn judge(&mut self, state: &State, seat: Seat, mv: &str, budget: &Budget) -> Result<Judgement> {
        let node = typed::<G>(state);
        let game = &*node.game;
        let mv = game.read_move(&node.state, mv)?;
        let is_forced = node.moves().len() == 1;
        let budget = &budget.part(if is_forced { FORCED_SHARE } else { 1.0 });
        let player = self.mover(&node, seat, &PlayerSpec::default())?;
        let Comparison { mut best, value, kind, line, mut drawbacks } =
            match player.compare(game, &node.view(seat), mv, budget) {
                Some(comparison) => comparison,
                None => self.refute(&node, seat, mv, budget)?,
            };
        if mv != best.advice.mv {
            best.revise(mv, value, kind);
        }
        // The second search can think better of a move than the first thought of its own choice.
        let top = best.advice.value.unwrap_or(value).max(value);
        let standings = [top, value].map(|value| game.standing(value));
        let verdict =
            if is_forced { Verdict::Forced } else { Verdict::of(standings[0] - standings[1]) };
        drawbacks.retain(|_| verdict > Verdict::Best);
        let Assessment { advice: best, kinds } = written(&node, seat, best, true);
        Ok(Judgement {
            mv: node.name(mv),
            value,
            loss: top - value,
            verdict,
            line: written_line(&node, &line),
            drawbacks,
            best,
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
        let drawbacks = answer.iter().filter_map(|answer| drawback(&after, answer)).collect();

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
        Ok(Comparison { best, value, kind, line, drawbacks })
    }
}

/// What the other side's `answer` at `node` says against the move that led there.
fn drawback<G: Playable>(node: &Link<G>, answer: &Advice<G::Move>) -> Option<Message> {
    let mut facts = answer.reasons.iter().filter(|reason| !BLAND.contains(&reason.code()));
    let first = facts.next()?.clone();
    let reason = match facts.next() {
        Some(second) => msg!("both", first = first, second = second.clone()),
        None => first,
    };
    Some(msg!("against-answer", mv = node.name(answer.mv), reason = reason))
}

fn written_line<G: Playable>(node: &Link<G>, line: &[G::Move]) -> Vec<String> {
    let mut state = node.state.clone();
    let write = |&mv: &G::Move| {
        let text = node.game.write_move(&state, mv);
        state = node.game.play(&state, mv);
        text
    };
    line.iter().map(write).collect()
}

/// The advice in notation. If it is to be `explained` it has a value, whoever gave it.
fn written<G: Playable>(
    node: &Link<G>,
    seat: Seat,
    Assessment { mut advice, mut kinds }: Assessment<G::Move>,
    explained: bool,
) -> Assessment<String> {
    let estimate = || node.game.estimate(&node.view(seat), advice.mv);
    let value = advice.value.or_else(|| explained.then(estimate));
    if advice.candidates.is_empty() {
        advice.candidates.extend(value.map(|value| (advice.mv, value)));
        kinds.extend(value.map(|_| ValueKind::Estimate));
    }
    if !explained {
        advice.candidates.truncate(1);
        kinds.truncate(1);
    }
    let advice = Advice {
        mv: node.name(advice.mv),
        value,
        exact: advice.exact,
        reasons: advice.reasons,
        candidates: advice.candidates.iter().map(|&(mv, value)| (node.name(mv), value)).collect(),
        line: written_line(node, &advice.line),
        depth: advice.depth,
        nodes: advice.nodes,
        probabilities: advice.probabilities,
        margin: advice.margin,
    };
    Assessment { advice, kinds }
}
