//! Asking a game's players for advice, and weighing another move against it.

use tablero_core::{
    Advice, Assessment, Budget, Comparison, Message, Result, Seat, Turn, ValueKind, bail, msg,
};
use tablero_search::Playable;

use super::{Referee, Typed};
use crate::{Judgement, PlayerSpec, Verdict};

/// The part of a budget that goes on finding the best move. The rest is for the other.
const BEST_SHARE: f64 = 0.55;
/// The reasons for an answer that say nothing of the move that it answers.
const BLAND: [&str; 4] = ["scores_highest", "best_in_playouts", "others_lose", "only_move"];

impl<G: Playable> Typed<G> {
    pub(super) fn think(
        &mut self,
        seat: Seat,
        spec: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Assessment<G::Move>> {
        let player = self.ready(seat, spec)?;
        self.players[player].2.advise(
            &self.game,
            &self.game.view(&self.state, seat),
            &self.keys,
            budget,
        )
    }

    fn ready(&mut self, seat: Seat, spec: &PlayerSpec) -> Result<usize> {
        if !self.knows_mover() {
            bail!(BadPosition, "error-hand-unknown");
        }
        self.seat_player(seat, spec)
    }

    fn written_line(&self, line: &[G::Move]) -> Vec<String> {
        let mut state = self.state.clone();
        let write = |&mv: &G::Move| {
            let text = self.game.write_move(&state, mv);
            state = self.game.play(&state, mv);
            text
        };
        line.iter().map(write).collect()
    }

    /// The advice in notation. If it is to be `explained` it has a value, whoever gave it.
    pub(super) fn written(
        &self,
        seat: Seat,
        Assessment { mut advice, mut kinds }: Assessment<G::Move>,
        explained: bool,
    ) -> Assessment<String> {
        let name = |mv| self.game.write_move(&self.state, mv);
        let estimate = || self.game.estimate(&self.game.view(&self.state, seat), advice.mv);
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
            mv: name(advice.mv),
            value,
            exact: advice.exact,
            reasons: advice.reasons,
            candidates: advice.candidates.iter().map(|&(mv, value)| (name(mv), value)).collect(),
            line: self.written_line(&advice.line),
            depth: advice.depth,
            nodes: advice.nodes,
            probabilities: advice.probabilities,
            margin: advice.margin,
        };
        Assessment { advice, kinds }
    }

    /// Compares by searching the position after `mv`, where the other side's advice is the refutation.
    fn refute(&mut self, seat: Seat, mv: G::Move, budget: &Budget) -> Result<Comparison<G::Move>> {
        let meter = budget.start();
        let mut best = self.think(seat, &PlayerSpec::default(), &budget.part(BEST_SHARE))?;
        if best.advice.mv == mv {
            return Ok(Comparison {
                value: best.advice.value.unwrap_or(0.0),
                kind: ValueKind::exact_if(best.advice.exact),
                line: best.advice.line.clone(),
                drawbacks: Vec::new(),
                best,
            });
        }
        let at_a_glance = self.game.estimate(&self.game.view(&self.state, seat), mv);
        let shallower = budget.depth.map(|depth| depth.saturating_sub(1).max(1));
        let rest = Budget { depth: shallower, ..budget.rest(&meter, best.advice.nodes) };
        self.apply(mv);
        let answer = match self.turn() {
            Turn::Seat(next) => self.think(next, &PlayerSpec::default(), &rest).map(Some),
            _ => Ok(None),
        };
        let answer = answer.map(|answer| answer.map(|answer| answer.advice));
        let drawbacks =
            answer.iter().flatten().filter_map(|answer| self.drawback(answer)).collect();
        let at_the_end = if self.is_third_occurrence() { 0.0 } else { at_a_glance };
        self.undo();

        let answer = answer?;
        let listed = best.listed(mv);
        let has_two_sides = (0..self.game.seats()).all(|seat| self.game.team(seat) < 2);
        let (value, kind) = match (&answer, listed) {
            (_, Some(proven @ (_, ValueKind::Exact))) => proven,
            (None, _) => (at_the_end, ValueKind::exact_if(has_two_sides)),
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

    /// What the other side's `answer`, in the present position, says against the last move.
    fn drawback(&self, answer: &Advice<G::Move>) -> Option<Message> {
        let mut facts = answer.reasons.iter().filter(|reason| !BLAND.contains(&reason.code()));
        let first = facts.next()?.clone();
        let reason = match facts.next() {
            Some(second) => msg!("both", first = first, second = second.clone()),
            None => first,
        };
        let name = self.game.write_move(&self.state, answer.mv);
        Some(msg!("against-answer", mv = name, reason = reason))
    }

    pub(super) fn weigh(&mut self, seat: Seat, mv: G::Move, budget: &Budget) -> Result<Judgement> {
        let (player, mut legal) = (self.ready(seat, &PlayerSpec::default())?, Vec::new());
        self.game.moves(&self.state, &mut legal);
        // A forced move is looked at only for its value.
        let budget = &budget.part(if legal.len() == 1 { 0.3 } else { 1.0 });
        let own = self.players[player].2.compare(
            &self.game,
            &self.game.view(&self.state, seat),
            mv,
            budget,
        );
        let Comparison { mut best, value, kind, line, mut drawbacks } =
            own.map_or_else(|| self.refute(seat, mv, budget), Ok)?;
        if mv != best.advice.mv {
            best.revise(mv, value, kind);
        }
        // The second search can think better of a move than the first thought of its own choice.
        let top = best.advice.value.unwrap_or(value).max(value);
        let standings = [top, value].map(|value| self.game.standing(value));
        let verdict = if legal.len() == 1 {
            Verdict::Forced
        } else {
            Verdict::of(standings[0] - standings[1])
        };
        drawbacks.retain(|_| verdict > Verdict::Best);
        let Assessment { advice: best, kinds } = self.written(seat, best, true);
        Ok(Judgement {
            mv: self.game.write_move(&self.state, mv),
            value,
            loss: top - value,
            verdict,
            line: self.written_line(&line),
            drawbacks,
            best,
            kind,
            candidate_kinds: kinds,
            standings,
        })
    }
}
