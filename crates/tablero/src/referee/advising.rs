//! Asking a game's players for advice, and weighing another move against it.

use tablero_core::{Advice, Budget, Comparison, Message, Result, Seat, Turn, bail, msg};
use tablero_search::Playable;

use super::{Referee, Typed};
use crate::{Judgement, PlayerSpec, Verdict};

/// The part of a budget that goes on finding the best move. The rest is for the other.
const BEST_SHARE: f64 = 0.55;

impl<G: Playable> Typed<G> {
    pub(super) fn think(
        &mut self,
        seat: Seat,
        spec: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Advice<G::Move>> {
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
        mut advice: Advice<G::Move>,
        explained: bool,
    ) -> Advice<String> {
        let (game, name) = (&self.game, |mv| self.game.write_move(&self.state, mv));
        let value = advice
            .value
            .or_else(|| explained.then(|| game.estimate(&game.view(&self.state, seat), advice.mv)));
        if advice.candidates.is_empty() {
            advice.candidates.extend(value.map(|value| (advice.mv, value)));
        }
        let wanted = if explained { usize::MAX } else { 1 };
        Advice {
            mv: name(advice.mv),
            value,
            exact: advice.exact,
            reasons: advice.reasons,
            candidates: advice
                .candidates
                .into_iter()
                .take(wanted)
                .map(|(mv, value)| (name(mv), value))
                .collect(),
            line: self.written_line(&advice.line[..advice.line.len().min(wanted)]),
            depth: advice.depth,
            nodes: advice.nodes,
            probabilities: advice.probabilities,
            margin: advice.margin,
        }
    }

    /// Compares by searching the position after `mv`, where the other side's advice is the refutation.
    fn refute(&mut self, seat: Seat, mv: G::Move, budget: &Budget) -> Result<Comparison<G::Move>> {
        let (spec, meter) = (PlayerSpec::default(), budget.start());
        let best = self.think(seat, &spec, &budget.part(BEST_SHARE))?;
        let sides = (0..self.game.seats())
            .map(|seat| self.game.team(seat))
            .max()
            .map_or(0, |last| last + 1);
        if best.mv == mv {
            return Ok(Comparison {
                value: best.value.unwrap_or(0.0),
                line: best.line.clone(),
                drawbacks: Vec::new(),
                best,
            });
        }
        // With more sides, one's gain is not the other's loss, so the first search's value must do.
        let listed =
            best.candidates.iter().find(|candidate| candidate.0 == mv).or(best.candidates.last());
        let (mut value, at_a_glance) = (
            listed.map_or(0.0, |candidate| candidate.1),
            self.game.estimate(&self.game.view(&self.state, seat), mv),
        );
        let (mut line, mut drawbacks) = (vec![mv], Vec::new());
        let shallower = budget.depth.map(|depth| depth.saturating_sub(1).max(1));
        self.apply(mv);
        let answer = match self.turn() {
            Turn::Seat(next) => Some(self.think(
                next,
                &spec,
                &Budget { depth: shallower, ..budget.rest(&meter, best.nodes) },
            )),
            _ => None,
        };
        match &answer {
            Some(Ok(answer)) => {
                value = if sides == 2 { -answer.value.unwrap_or(0.0) } else { value };
                line.extend(&answer.line);
                let name = self.game.write_move(&self.state, answer.mv);
                let pointed = answer.reasons.iter().filter(|reason| {
                    !["scores_highest", "best_in_playouts", "others_lose", "only_move"]
                        .contains(&reason.code())
                });
                let facts: Vec<Message> = pointed.take(2).cloned().collect();
                let reason = match &facts[..] {
                    [first, second] => {
                        Some(msg!("both", first = first.clone(), second = second.clone()))
                    }
                    _ => facts.first().cloned(),
                };
                drawbacks.extend(
                    reason.map(|reason| msg!("against-answer", mv = name, reason = reason)),
                );
            }
            _ => value = if self.is_third_occurrence() { 0.0 } else { at_a_glance },
        }
        self.undo();
        answer.transpose()?;
        Ok(Comparison { best, value, line, drawbacks })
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
        let Comparison { best, value, line, mut drawbacks } =
            own.map_or_else(|| self.refute(seat, mv, budget), Ok)?;
        // The second search can think better of a move than the first thought of its own choice.
        let top = best.value.unwrap_or(value).max(value);
        let standings = [top, value].map(|value| self.game.standing(value));
        let verdict = if legal.len() == 1 {
            Verdict::Forced
        } else {
            Verdict::of(standings[0] - standings[1])
        };
        drawbacks.retain(|_| verdict > Verdict::Best);
        Ok(Judgement {
            mv: self.game.write_move(&self.state, mv),
            value,
            loss: top - value,
            verdict,
            line: self.written_line(&line),
            drawbacks,
            best: self.written(seat, best, true),
            standings,
        })
    }
}
