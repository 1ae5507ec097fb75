//! A node of one game's tree. The history, the rule of repetition and the result are kept here alone.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use tablero_core::scene::Cube;
use tablero_core::scoring::MatchScore;
use tablero_core::{
    Budget, Forecast, Message, Meter, Misplay, Result, Rng, Scene, Scores, Seat, Shape, Tone, Turn,
    bail, random,
};
use tablero_search::coach::Measured;
use tablero_search::encoding::{Observer, Version};
use tablero_search::sketch::{Palette, Sketch, Written};
use tablero_search::{Playable, Solution};

use super::Node;
use crate::api::TreeReply;
use crate::encoding::Numbering;
use crate::heuristic::Method;
use crate::{Event, State, search_tree};

/// Room for the legal moves of most positions.
const USUAL_MOVES: usize = 16;

/// One position in a chain that leads back to the root.
pub(crate) struct Link<G: Playable> {
    pub(crate) game: Arc<G>,
    pub(crate) state: G::State,
    /// The parent, and what happened there.
    before: Option<(Arc<Link<G>>, G::Move)>,
    repetition_key: Option<u64>,
    pub(crate) is_third_occurrence: bool,
    /// Kept only for callers that pick moves by their places.
    listed_moves: OnceLock<Vec<G::Move>>,
}

/// `game` at its start.
pub(crate) fn root<G: Playable>(game: G) -> Arc<dyn Node> {
    let start = game.start();
    Link::root(Arc::new(game), start)
}

/// The node of `state`, if its game is a `G`.
pub(crate) fn typed<G: Playable>(state: &State) -> Option<Arc<Link<G>>> {
    let node: Arc<dyn Any + Send + Sync> = state.node.clone();
    node.downcast().ok()
}

impl<G: Playable> Link<G> {
    pub(crate) fn root(game: Arc<G>, state: G::State) -> Arc<Self> {
        Arc::new(Self {
            repetition_key: game.repetition_key(&state),
            game,
            state,
            before: None,
            is_third_occurrence: false,
            listed_moves: OnceLock::new(),
        })
    }

    pub(crate) fn after(self: Arc<Self>, mv: G::Move) -> Arc<Self> {
        let state = self.game.play(&self.state, mv);
        let repetition_key = self.game.repetition_key(&state);
        let is_third_occurrence = repetition_key.is_some()
            && self.chain().filter(|link| link.repetition_key == repetition_key).nth(1).is_some();
        Arc::new(Self {
            game: self.game.clone(),
            state,
            before: Some((self, mv)),
            repetition_key,
            is_third_occurrence,
            listed_moves: OnceLock::new(),
        })
    }

    /// This link and those before it.
    fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |link| link.before.as_ref().map(|(parent, _)| &**parent))
    }

    /// Each earlier state and what happened in it, latest first.
    fn steps_back(&self) -> impl Iterator<Item = (&G::State, G::Move)> {
        let steps = self.chain().filter_map(|link| link.before.as_ref());
        steps.map(|(parent, mv)| (&parent.state, *mv))
    }

    /// The latest step that a seat chose.
    fn last_move(&self) -> Option<(&G::State, G::Move)> {
        self.steps_back().find(|(state, _)| matches!(self.game.turn(state), Turn::Seat(_)))
    }

    /// The repetition keys of the earlier positions, oldest first, in games that have them.
    pub(crate) fn past(&self) -> Vec<u64> {
        let mut keys: Vec<u64> =
            self.chain().skip(1).map_while(|link| link.repetition_key).collect();
        keys.reverse();
        keys
    }

    /// The legal moves; none unless a seat is to move.
    pub(crate) fn moves(&self) -> Vec<G::Move> {
        let mut moves = Vec::new();
        if let Turn::Seat(_) = self.turn() {
            moves.reserve(USUAL_MOVES);
            self.game.moves(&self.state, &mut moves);
        }
        moves
    }

    fn listed_moves(&self) -> &[G::Move] {
        self.listed_moves.get_or_init(|| self.moves())
    }

    pub(crate) fn view(&self, seat: Seat) -> G::View {
        self.game.view(&self.state, seat)
    }

    pub(crate) fn name(&self, mv: G::Move) -> String {
        self.game.write_move(&self.state, mv)
    }

    fn labelled(&self, moves: Vec<G::Move>) -> Vec<(String, Option<Message>)> {
        moves.into_iter().map(|mv| (self.name(mv), self.game.shown(&self.state, mv))).collect()
    }
}

/// A long game would otherwise be dropped by a recursion as deep.
impl<G: Playable> Drop for Link<G> {
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some((mut parent, _)) = before {
            before = Arc::get_mut(&mut parent).and_then(|parent| parent.before.take());
        }
    }
}

impl<G: Playable> Node for Link<G> {
    fn game(&self) -> &dyn super::AnyGame {
        &*self.game
    }

    fn set_up(&self, position: Option<&str>) -> Result<Arc<dyn Node>> {
        let state = match position {
            Some(text) => self.game.read_position(text)?,
            None => self.game.start(),
        };
        Ok(Self::root(self.game.clone(), state))
    }

    fn passed_over(&self, position: &str) -> Option<Message> {
        self.game.passed_over(position)
    }

    fn parent(&self) -> Option<Arc<dyn Node>> {
        let (parent, _) = self.before.as_ref()?;
        Some(parent.clone())
    }

    fn child(self: Arc<Self>, index: usize) -> Arc<dyn Node> {
        let mv = self.listed_moves()[index];
        self.after(mv)
    }

    fn play(self: Arc<Self>, text: &str) -> Result<Arc<dyn Node>> {
        let mv = self.game.read_move(&self.state, text)?;
        Ok(self.after(mv))
    }

    fn draw(self: Arc<Self>, rng: &mut Rng) -> Arc<dyn Node> {
        let mv = random::draw(&*self.game, &self.state, rng);
        self.after(mv)
    }

    fn under_former_counts(&self) -> Option<Arc<dyn Node>> {
        let former = self.game.with_former_counts()?;
        let steps: Vec<_> = self.steps_back().collect();
        let (first, _) = steps.last()?;
        let start = former.read_position(&self.game.write_position(first)).ok()?;
        let root = Self::root(Arc::new(former), start);
        let replayed = steps.iter().rev().fold(root, |link, &(_, mv)| link.after(mv));
        (replayed.turn() != Turn::Over).then_some(replayed)
    }

    fn event(&self) -> Option<Event> {
        let game = &self.game;
        let (state, mv) = self.steps_back().next()?;
        let turn = game.turn(state);
        let is_secret = game.hides_information()
            && matches!(turn, Turn::Chance(_))
            && (0..game.seats()).any(|seat| game.chance_prompt(state, seat).is_none());
        Some(Event {
            is_secret,
            is_call: [game.calls(state), game.resignations(state)].concat().contains(&mv),
            turn,
            text: game.write_move(state, mv),
            shown: game.shown(state, mv),
            card: game.dealt_card(mv),
            remarks: game.remarks(state, mv),
            shown_across: game.shown_across(state, mv),
            cheer: game.cheer(state, mv),
            settled: game
                .settlement(state, mv)
                .map(|result| Box::new((result, self.match_score()))),
        })
    }

    fn history(&self) -> Vec<String> {
        let mut history: Vec<String> =
            self.steps_back().map(|(state, mv)| self.game.write_move(state, mv)).collect();
        history.reverse();
        history
    }

    fn luck(&self) -> Option<f64> {
        let (state, roll) = self.steps_back().next()?;
        self.game.luck(state, roll)
    }

    fn last_cells(&self, seat: Seat) -> Vec<String> {
        self.last_move().map(|(state, mv)| self.game.clicks(state, mv, seat)).unwrap_or_default()
    }

    fn last_shapes(&self, seat: Seat) -> Vec<Shape> {
        let shapes = |(state, mv)| self.game.shapes(state, mv, seat, Tone::Note);
        self.last_move().map(shapes).unwrap_or_default()
    }

    fn turn(&self) -> Turn {
        if self.is_third_occurrence { Turn::Over } else { self.game.turn(&self.state) }
    }

    fn scores(&self) -> Option<Scores> {
        if self.is_third_occurrence {
            return Some((0..self.game.seats()).map(|_| 0.0).collect());
        }
        (self.turn() == Turn::Over).then(|| self.game.scores(&self.state))
    }

    fn banked(&self, seat: Seat) -> Option<f64> {
        self.game.banked(&self.state, seat)
    }

    fn resignation_stake(&self, seat: Seat) -> u8 {
        self.game.resignation_stake(&self.state, seat)
    }

    fn knows_mover(&self) -> bool {
        self.game.knows_mover(&self.state)
    }

    fn position(&self, seat: Option<Seat>) -> String {
        match seat {
            Some(seat) => self.game.write_view(&self.view(seat)),
            None => self.game.write_position(&self.state),
        }
    }

    fn whole_position(&self) -> String {
        self.game.write_whole(&self.state)
    }

    fn guessed_position(&self, seat: Seat, rng: &mut Rng) -> String {
        self.game.write_whole(&self.game.imagine(&self.view(seat), rng))
    }

    fn identity(&self) -> Vec<String> {
        let mut parts = vec![format!("{:?}", self.turn())];
        if self.game.writes_positions_as_moves() {
            parts.extend(self.scene(0).cells.iter().map(|cell| format!("{:?}", cell.pieces)));
        } else {
            parts.extend((0..self.game().seats()).map(|seat| self.position(Some(seat))));
        }
        parts
    }

    fn position_id(&self) -> Option<String> {
        self.game.position_id(&self.state)
    }

    fn xgid(&self) -> Option<String> {
        self.game.xgid(&self.state)
    }

    fn cube(&self) -> Option<Cube> {
        self.game.cube(&self.state)
    }

    fn match_score(&self) -> Option<MatchScore> {
        self.game.match_score(&self.state)
    }

    fn holdings(&self, seat: Seat) -> Option<Message> {
        self.game.holdings(&self.state, seat)
    }

    fn scene(&self, seat: Seat) -> Scene {
        self.game.scene(&self.view(seat), seat)
    }

    fn unseen(&self, seat: Seat) -> Option<Message> {
        self.game.unseen(&self.view(seat))
    }

    fn palette(&self) -> Option<Palette> {
        self.game.palette(&self.state)
    }

    fn write_sketch(&self, sketch: &Sketch) -> Option<Written> {
        self.game.write_sketch(&self.state, sketch)
    }

    fn move_count(&self) -> usize {
        self.listed_moves().len()
    }

    fn move_name(&self, index: usize) -> String {
        self.name(self.listed_moves()[index])
    }

    fn move_cells(&self, index: usize) -> Vec<String> {
        let mover = self.turn().seat().unwrap_or(0);
        self.game.clicks(&self.state, self.listed_moves()[index], mover)
    }

    fn named_moves(&self, with_positions: bool) -> Vec<(String, Option<String>)> {
        let position_after = |mv| self.game.write_position(&self.game.play(&self.state, mv));
        let named = |mv| (self.name(mv), with_positions.then(|| position_after(mv)));
        self.moves().into_iter().map(named).collect()
    }

    fn ways(&self, seat: Seat) -> Vec<(String, Vec<String>)> {
        let ways = self.game.ways(&self.state, seat).into_iter();
        ways.map(|(mv, cells)| (self.name(mv), cells)).collect()
    }

    fn calls(&self) -> Vec<(String, Option<Message>)> {
        self.labelled(self.game.calls(&self.state))
    }

    fn resignations(&self) -> Vec<(String, Option<Message>)> {
        self.labelled(self.game.resignations(&self.state))
    }

    fn shown(&self, mv: &str) -> Option<Message> {
        self.game.shown(&self.state, self.game.read_move(&self.state, mv).ok()?)
    }

    fn misplay(&self, seat: Seat, cells: &[String]) -> Option<Misplay> {
        let is_due = matches!(self.turn(), Turn::Seat(_)) && !cells.is_empty();
        is_due.then(|| self.game.misplay(&self.state, seat, cells)).flatten()
    }

    fn aliases(&self, seat: Seat) -> Vec<(String, String)> {
        self.game.aliases(&self.state, seat)
    }

    fn measure(&self, mv: &str) -> Option<Measured> {
        let mv = self.game.read_move(&self.state, mv).ok()?;
        self.game.measure(&self.view(self.turn().seat()?), mv)
    }

    fn chances(&self) -> Vec<(String, f64)> {
        let mut chances = Vec::new();
        if let Turn::Chance(_) = self.turn() {
            self.game.chances(&self.state, &mut chances);
        }
        chances.into_iter().map(|(mv, probability)| (self.name(mv), probability)).collect()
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

    fn forecast(&self, budget: &Budget) -> Option<Forecast> {
        self.game.forecast(&self.state, budget)
    }

    fn solve(&self, budget: &Budget) -> Result<Solution<String>> {
        if self.is_third_occurrence {
            return Ok(Solution { outcome: Some(0), plies: Some(0), mv: None, nodes: 1 });
        }
        let Some(solution) = self.game.solve(&self.state, &self.past(), budget) else {
            bail!(BadRequest, "error-cannot-solve")
        };
        let Solution { outcome, plies, mv, nodes } = solution?;
        Ok(Solution { outcome, plies, mv: mv.map(|mv| self.name(mv)), nodes })
    }

    fn perft(&self, depth: u32, meter: &Meter) -> Option<u64> {
        self.game.perft(&self.state, depth, meter)
    }

    fn search_tree(
        &self,
        state: &State,
        method: &Method,
        depth: u32,
        meter: &Meter,
    ) -> Result<Option<TreeReply>> {
        let name = |state: &G::State, mv| self.game.write_move(state, mv).into();
        let textbook = method.textbook(state)?;
        Ok(search_tree::grow(&*self.game, &self.state, &textbook, depth, meter, name))
    }

    #[cfg(not(target_family = "wasm"))]
    fn best_estimate(&self, seat: Seat) -> f64 {
        self.game.best_estimate(&self.view(seat), self.listed_moves())
    }

    fn observe(&self, seat: Seat, version: Version, out: &mut [f32]) {
        let observer = Observer { seat, is_mover: self.turn().seat() == Some(seat), version };
        self.game.observe(&self.view(seat), observer, out);
    }

    fn actions(&self, numbering: &Numbering) -> Vec<usize> {
        let mut actions = Vec::new();
        numbering.number(&*self.game, &self.state, self.listed_moves(), &mut actions);
        actions
    }

    #[cfg(not(target_family = "wasm"))]
    fn episode(self: Arc<Self>) -> Box<dyn super::Episode> {
        Box::new(super::episode::Playing::from(self))
    }
}
