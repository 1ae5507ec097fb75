//! One game of any type behind one interface, with its history, spoken to in text.

mod advising;

use std::path::PathBuf;
use std::sync::Arc;

use tablero_core::{
    Assessment, Budget, Cancel, Message, Meter, Player, Result, Rng, Scene, Scores, Seat, Turn,
    bail, random,
};
use tablero_search::endgame::Progress;
use tablero_search::textbook::Algorithm;
use tablero_search::{Playable, Solution};

use crate::api::TreeReply;
use crate::state::{self, Node};
use crate::{Event, Judgement, PlayerSpec, tree};

/// What does not change in the course of a game.
#[derive(Clone, Debug)]
pub(crate) struct Facts {
    /// Each seat's side and name.
    pub(crate) seats: Vec<(usize, Message)>,
    pub(crate) hides_information: bool,
    pub(crate) is_draughts: bool,
    pub(crate) opening_plies: usize,
}

pub(crate) trait Referee: Send {
    fn facts(&self) -> Facts;
    /// Starts afresh from a position.
    fn set_up(&mut self, position: Option<&str>) -> Result<()>;
    /// The present position and its repetitions, with new players and nothing to take back.
    fn fork(&self) -> Box<dyn Referee>;
    /// The same game under its former counts toward a draw, if it had others and is not over by them.
    fn under_former_counts(&self) -> Option<Box<dyn Referee>>;
    fn turn(&self) -> Turn;
    /// The scores of a game that its rules have ended.
    fn scores(&self) -> Scores;
    fn margin(&self, scores: &Scores, seat: Seat) -> f64;
    /// The position for one seat, or for the seat to move.
    fn position(&self, seat: Option<Seat>) -> String;
    fn position_id(&self) -> Option<String>;
    fn scene(&self, seat: Seat) -> Scene;
    fn last_cells(&self, seat: Seat) -> Vec<String>;
    fn unseen(&self, seat: Seat) -> Option<Message>;
    /// The legal moves, each with the position after it if that is asked for.
    fn moves(&self, with_positions: bool) -> Vec<(String, Option<String>)>;
    /// Each way of making each legal move by hand, in `seat`'s scene.
    fn ways(&self, seat: Seat) -> Vec<(String, Vec<String>)>;
    /// The present position, with no history.
    fn node(&self) -> Arc<dyn Node>;
    fn chances(&self) -> Vec<(String, f64)>;
    fn chance_prompt(&self, seat: Seat) -> Option<Message>;
    fn split_events(&self, text: &str) -> Result<Vec<String>>;
    fn follow_up(&self, text: &str) -> Option<Message>;
    fn play(&mut self, text: &str) -> Result<Event>;
    fn play_chance(&mut self, rng: &mut Rng) -> Event;
    fn undo(&mut self);
    /// Makes the player ready for a seat, or says why it cannot play this game.
    fn seat_player(&mut self, seat: Seat, spec: &PlayerSpec) -> Result<usize>;
    fn advise(
        &mut self,
        seat: Seat,
        spec: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Assessment<String>>;
    fn judge(&mut self, seat: Seat, text: &str, budget: &Budget) -> Result<Judgement>;
    fn knows_mover(&self) -> bool;
    fn standing(&self, value: f64) -> f64;
    fn banked(&self, seat: Seat) -> Option<f64>;
    fn lesson(&self) -> Vec<Message>;
    fn solve(&self, budget: &Budget) -> Result<Solution<String>>;
    fn make_tables(
        &self,
        pieces: Option<u32>,
        cancel: &Cancel,
        progress: Progress,
    ) -> Option<Result<PathBuf>>;
    fn perft(&self, depth: u32, meter: &Meter) -> Option<u64>;
    fn tree(&self, algorithm: Algorithm, depth: u32, meter: &Meter) -> Option<TreeReply>;
}

pub(crate) fn referee<G: Playable>(game: G) -> Box<dyn Referee> {
    Box::new(Typed::new(game.start(), game))
}

struct Typed<G: Playable> {
    game: G,
    state: G::State,
    /// Each earlier state, and what happened in it.
    earlier: Vec<(G::State, G::Move)>,
    /// The repetition keys of `earlier`, in games that have them.
    keys: Vec<u64>,
    /// Players are kept from move to move, each for one seat, with what they have learnt.
    players: Vec<(Seat, PlayerSpec, Box<dyn Player<G>>)>,
}

impl<G: Playable> Typed<G> {
    fn new(state: G::State, game: G) -> Self {
        Self { game, state, earlier: Vec::new(), keys: Vec::new(), players: Vec::new() }
    }

    fn is_third_occurrence(&self) -> bool {
        self.game
            .repetition_key(&self.state)
            .is_some_and(|key| self.keys.iter().filter(|&&earlier| earlier == key).count() >= 2)
    }

    fn apply(&mut self, mv: G::Move) -> Event {
        let (game, state) = (&self.game, &self.state);
        let is_secret = game.hides_information()
            && matches!(game.turn(state), Turn::Chance(_))
            && (0..game.seats()).any(|seat| game.chance_prompt(state, seat).is_none());
        let event = Event {
            is_secret,
            turn: game.turn(state),
            text: game.write_move(state, mv),
            card: game.dealt_card(mv),
            remarks: game.remarks(state, mv),
        };
        self.advance(mv);
        event
    }

    fn advance(&mut self, mv: G::Move) {
        self.keys.extend(self.game.repetition_key(&self.state));
        let next = self.game.play(&self.state, mv);
        self.earlier.push((std::mem::replace(&mut self.state, next), mv));
    }
}

impl<G: Playable> Referee for Typed<G> {
    fn facts(&self) -> Facts {
        let game = &self.game;
        let seats = (0..game.seats()).map(|seat| (game.team(seat), game.seat_name(seat))).collect();
        Facts {
            seats,
            hides_information: game.hides_information(),
            is_draughts: G::IS_DRAUGHTS,
            opening_plies: game.opening_plies(),
        }
    }

    fn set_up(&mut self, position: Option<&str>) -> Result<()> {
        self.state =
            position.map_or_else(|| Ok(self.game.start()), |text| self.game.read_position(text))?;
        self.earlier.clear();
        self.keys.clear();
        Ok(())
    }

    fn fork(&self) -> Box<dyn Referee> {
        Box::new(Self {
            keys: self.keys.clone(),
            ..Self::new(self.state.clone(), self.game.clone())
        })
    }

    fn under_former_counts(&self) -> Option<Box<dyn Referee>> {
        let game = self.game.with_former_counts()?;
        let (first, _) = self.earlier.first()?;
        let start = game.read_position(&self.game.write_position(first)).ok()?;
        let mut former = Self::new(start, game);
        self.earlier.iter().for_each(|&(_, mv)| former.advance(mv));
        (former.turn() != Turn::Over).then(|| Box::new(former) as Box<dyn Referee>)
    }

    fn turn(&self) -> Turn {
        if self.is_third_occurrence() { Turn::Over } else { self.game.turn(&self.state) }
    }

    fn scores(&self) -> Scores {
        if self.is_third_occurrence() {
            (0..self.game.seats()).map(|_| 0.0).collect()
        } else {
            self.game.scores(&self.state)
        }
    }

    fn margin(&self, scores: &Scores, seat: Seat) -> f64 {
        self.game.margin(scores, seat)
    }

    fn position(&self, seat: Option<Seat>) -> String {
        match seat {
            Some(seat) => self.game.write_view(&self.game.view(&self.state, seat)),
            None => self.game.write_position(&self.state),
        }
    }

    fn position_id(&self) -> Option<String> {
        self.game.position_id(&self.state)
    }

    fn scene(&self, seat: Seat) -> Scene {
        self.game.scene(&self.game.view(&self.state, seat), seat)
    }

    fn last_cells(&self, seat: Seat) -> Vec<String> {
        let last =
            self.earlier.iter().rfind(|(state, _)| matches!(self.game.turn(state), Turn::Seat(_)));
        last.map(|(state, mv)| self.game.clicks(state, *mv, seat)).unwrap_or_default()
    }

    fn unseen(&self, seat: Seat) -> Option<Message> {
        self.game.unseen(&self.game.view(&self.state, seat))
    }

    fn moves(&self, with_positions: bool) -> Vec<(String, Option<String>)> {
        let (game, state, mut moves) = (&self.game, &self.state, Vec::new());
        game.moves(state, &mut moves);
        let after = |mv| with_positions.then(|| game.write_position(&game.play(state, mv)));
        moves.into_iter().map(|mv| (game.write_move(state, mv), after(mv))).collect()
    }

    fn ways(&self, seat: Seat) -> Vec<(String, Vec<String>)> {
        let ways = self.game.ways(&self.state, seat).into_iter();
        ways.map(|(mv, cells)| (self.game.write_move(&self.state, mv), cells)).collect()
    }

    fn node(&self) -> Arc<dyn Node> {
        state::root(self.game.clone(), self.state.clone())
    }

    fn chances(&self) -> Vec<(String, f64)> {
        let mut chances = Vec::new();
        self.game.chances(&self.state, &mut chances);
        chances
            .into_iter()
            .map(|(event, probability)| (self.game.write_move(&self.state, event), probability))
            .collect()
    }

    fn chance_prompt(&self, seat: Seat) -> Option<Message> {
        self.game.chance_prompt(&self.state, seat)
    }

    fn split_events(&self, text: &str) -> Result<Vec<String>> {
        self.game.split_events(&self.state, text)
    }

    fn follow_up(&self, text: &str) -> Option<Message> {
        self.game.follow_up(&self.state, text)
    }

    fn play(&mut self, text: &str) -> Result<Event> {
        self.game.read_move(&self.state, text).map(|mv| self.apply(mv))
    }

    fn play_chance(&mut self, rng: &mut Rng) -> Event {
        self.apply(random::draw(&self.game, &self.state, rng))
    }

    fn undo(&mut self) {
        if let Some((state, _)) = self.earlier.pop() {
            self.state = state;
            self.keys.pop();
        }
    }

    fn seat_player(&mut self, seat: Seat, spec: &PlayerSpec) -> Result<usize> {
        if let Some(at) =
            self.players.iter().position(|(own, known, _)| (*own, known) == (seat, spec))
        {
            return Ok(at);
        }
        self.players.push((seat, *spec, spec.create(&self.game)?));
        Ok(self.players.len() - 1)
    }

    fn advise(
        &mut self,
        seat: Seat,
        spec: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Assessment<String>> {
        let advice = self.think(seat, spec, &spec.budget(budget))?;
        Ok(self.written(seat, advice, budget.explain))
    }

    fn judge(&mut self, seat: Seat, text: &str, budget: &Budget) -> Result<Judgement> {
        let mv = self.game.read_move(&self.state, text)?;
        self.weigh(
            seat,
            mv,
            &PlayerSpec::default().budget(&Budget { explain: true, ..budget.clone() }),
        )
    }

    fn knows_mover(&self) -> bool {
        self.game.knows_mover(&self.state)
    }

    fn standing(&self, value: f64) -> f64 {
        self.game.standing(value)
    }

    fn banked(&self, seat: Seat) -> Option<f64> {
        self.game.banked(&self.state, seat)
    }

    fn lesson(&self) -> Vec<Message> {
        self.game.lesson()
    }

    fn solve(&self, budget: &Budget) -> Result<Solution<String>> {
        if self.is_third_occurrence() {
            return Ok(Solution { outcome: Some(0), plies: Some(0), mv: None, nodes: 1 });
        }
        let Some(solution) = self.game.solve(&self.state, &self.keys, budget) else {
            bail!(BadRequest, "error-cannot-solve")
        };
        let Solution { outcome, plies, mv, nodes } = solution?;
        Ok(Solution {
            outcome,
            plies,
            mv: mv.map(|mv| self.game.write_move(&self.state, mv)),
            nodes,
        })
    }

    fn make_tables(
        &self,
        pieces: Option<u32>,
        cancel: &Cancel,
        progress: Progress,
    ) -> Option<Result<PathBuf>> {
        self.game.make_tables(pieces, cancel, progress)
    }

    fn perft(&self, depth: u32, meter: &Meter) -> Option<u64> {
        self.game.perft(&self.state, depth, meter)
    }

    fn tree(&self, algorithm: Algorithm, depth: u32, meter: &Meter) -> Option<TreeReply> {
        tree::grow(&self.game, &self.state, algorithm, depth, meter, |state, mv| {
            self.game.write_move(state, mv).into()
        })
    }
}
