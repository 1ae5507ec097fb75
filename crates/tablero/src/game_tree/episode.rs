//! A game that is played on in place, with no node made for each move. A batch steps many of these.

use std::sync::Arc;

use tablero_core::{Rng, Seat, Turn, random};
use tablero_search::Playable;
use tablero_search::encoding::{Observer, Version};

use super::{Link, Node};
use crate::encoding::Numbering;

/// [`Playing`] with its game's type erased.
pub(crate) trait Episode: Send + Sync {
    fn turn(&self) -> Turn;
    /// Makes the legal move with this place in the list.
    fn play(&mut self, index: usize);
    /// Rolls and deals until a seat is to move, and replaces `actions` with those of its legal moves.
    fn await_move(&mut self, rng: &mut Rng, numbering: &Numbering, actions: &mut Vec<usize>);
    /// Writes how far ahead each seat has finished.
    fn margins(&self, out: &mut [f32]);
    /// Writes the position as `seat`, which is to move, sees it.
    fn observe(&self, seat: Seat, version: Version, out: &mut [f32]);
    /// Goes back to the node that it began at.
    fn restart(&mut self);
    /// The node of the present position.
    fn node(&self) -> Arc<dyn Node>;
}

pub(super) struct Playing<G: Playable> {
    origin: Arc<Link<G>>,
    state: G::State,
    /// All that has happened since the origin.
    events: Vec<G::Move>,
    /// The repetition keys of the earlier positions.
    past: Vec<u64>,
    is_third_occurrence: bool,
    legal_moves: Vec<G::Move>,
}

impl<G: Playable> From<Arc<Link<G>>> for Playing<G> {
    fn from(origin: Arc<Link<G>>) -> Self {
        Self {
            state: origin.state.clone(),
            events: Vec::new(),
            past: origin.past(),
            is_third_occurrence: origin.is_third_occurrence,
            legal_moves: Vec::new(),
            origin,
        }
    }
}

impl<G: Playable> Playing<G> {
    fn advance(&mut self, event: G::Move) {
        let game = &*self.origin.game;
        self.past.extend(game.repetition_key(&self.state));
        self.state = game.play(&self.state, event);
        self.events.push(event);
        self.is_third_occurrence = game
            .repetition_key(&self.state)
            .is_some_and(|key| self.past.iter().filter(|&&earlier| earlier == key).count() >= 2);
    }
}

impl<G: Playable> Episode for Playing<G> {
    fn turn(&self) -> Turn {
        if self.is_third_occurrence { Turn::Over } else { self.origin.game.turn(&self.state) }
    }

    fn play(&mut self, index: usize) {
        self.advance(self.legal_moves[index]);
    }

    fn await_move(&mut self, rng: &mut Rng, numbering: &Numbering, actions: &mut Vec<usize>) {
        while let Turn::Chance(_) = self.turn() {
            self.advance(random::draw(&*self.origin.game, &self.state, rng));
        }
        self.legal_moves.clear();
        if self.turn() != Turn::Over {
            self.origin.game.moves(&self.state, &mut self.legal_moves);
        }
        numbering.number(&*self.origin.game, &self.state, &self.legal_moves, actions);
    }

    fn margins(&self, out: &mut [f32]) {
        let game = &*self.origin.game;
        let scores = (!self.is_third_occurrence).then(|| game.scores(&self.state));
        for (seat, margin) in out.iter_mut().enumerate() {
            *margin = scores.as_ref().map_or(0.0, |scores| game.margin(scores, seat) as f32);
        }
    }

    fn observe(&self, seat: Seat, version: Version, out: &mut [f32]) {
        let game = &*self.origin.game;
        game.observe(
            &game.view(&self.state, seat),
            Observer { seat, is_mover: true, version },
            out,
        );
    }

    fn restart(&mut self) {
        self.state.clone_from(&self.origin.state);
        self.events.clear();
        self.past.clear();
        self.past.extend(self.origin.past());
        self.is_third_occurrence = self.origin.is_third_occurrence;
    }

    fn node(&self) -> Arc<dyn Node> {
        self.events
            .iter()
            .fold::<Arc<Link<G>>, _>(self.origin.clone(), |link, &event| link.after(event))
    }
}
