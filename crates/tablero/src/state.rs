//! Positions as cheap values that never change.

use std::sync::{Arc, OnceLock};

use tablero_core::random::{self, stream};
use tablero_core::{Notation, Result, Scene, Seat, Turn, bail};

use crate::limits::{MAX_TEXT_BYTES, at_most};
use crate::{Record, Table};

/// A position of any game, with the way that led to it. A move makes a new one, and cloning is cheap.
///
/// Moves go by their places in the list of legal moves, so no text is made unless it is asked for.
///
/// ```
/// fn leaves(state: &tablero::State, depth: u32) -> usize {
///     match depth {
///         0 => 1,
///         _ => (0..state.move_count()).map(|mv| leaves(&state.child(mv), depth - 1)).sum(),
///     }
/// }
/// assert_eq!(leaves(&tablero::State::new("english", None)?, 4), 1469);
/// # Ok::<(), tablero::Error>(())
/// ```
#[derive(Clone)]
pub struct State {
    /// The game and its start.
    origin: Arc<Record>,
    node: Arc<dyn Node>,
}

impl State {
    /// `game` at its start or at `position`.
    pub fn new(game: &str, position: Option<&str>) -> Result<Self> {
        let table = Table::new(game, position, 0)?;
        Ok(Self { origin: Arc::new(table.record()), node: table.referee.node() })
    }

    /// The game's name, with the options that are not at their defaults.
    pub fn game(&self) -> &str {
        &self.origin.game
    }

    /// How many seats play.
    pub fn seats(&self) -> usize {
        self.node.seats()
    }

    /// Who acts next.
    pub fn turn(&self) -> Turn {
        self.node.turn()
    }

    /// How many legal moves there are; none unless a seat is to move.
    pub fn move_count(&self) -> usize {
        self.node.move_count()
    }

    /// The notation of a legal move. Panics unless `index` is below [`move_count`](Self::move_count).
    pub fn move_name(&self, index: usize) -> String {
        self.node.move_name(index)
    }

    /// The cells of the mover's scene that a legal move touches. Panics as [`move_name`](Self::move_name) does.
    pub fn move_cells(&self, index: usize) -> Vec<String> {
        self.node.move_cells(index)
    }

    /// The state after a legal move. Panics as [`move_name`](Self::move_name) does.
    #[must_use]
    pub fn child(&self, index: usize) -> Self {
        self.at(self.node.clone().child(index))
    }

    /// The state after a move, a roll or a dealt card, given as text.
    pub fn play(&self, text: &str) -> Result<Self> {
        at_most("move", text.len(), MAX_TEXT_BYTES)?;
        if self.turn() == Turn::Over {
            bail!(IllegalMove, "error-game-over");
        }
        self.node.clone().play(text).map(|node| self.at(node))
    }

    /// The rolls or cards that can come, each with its probability; none unless it is chance's turn.
    pub fn chances(&self) -> Vec<(String, f64)> {
        self.node.chances()
    }

    /// The state after rolling and dealing by `seed` until a seat is to move.
    #[must_use]
    pub fn roll_and_deal(&self, seed: u64) -> Self {
        let (mut node, mut rng) = (self.node.clone(), None);
        while let Turn::Chance(_) = node.turn() {
            node = node.draw(rng.get_or_insert_with(|| stream(seed, 0)));
        }
        self.at(node)
    }

    /// Each seat's score, once the game is over.
    pub fn scores(&self) -> Option<Vec<f64>> {
        self.node.outcome().map(|(scores, _)| scores)
    }

    /// How far ahead each seat finished, once the game is over.
    pub fn margins(&self) -> Option<Vec<f64>> {
        self.node.outcome().map(|(_, margins)| margins)
    }

    /// The position as `seat` may see it, or by default the seat to move.
    pub fn position(&self, seat: Option<Seat>) -> String {
        self.node.position(seat)
    }

    /// The board as `seat` may see it.
    pub fn scene(&self, seat: Seat) -> Scene {
        self.node.scene(seat)
    }

    /// The game so far. [`Record::replay`] makes a [`Table`] of it, which gives advice.
    pub fn record(&self) -> Record {
        let mut record = Record::clone(&self.origin);
        record.events = self.node.events();
        record
    }

    fn at(&self, node: Arc<dyn Node>) -> Self {
        Self { origin: self.origin.clone(), node }
    }
}

/// A [`Link`] with its game's type erased.
pub(crate) trait Node: Send + Sync {
    fn seats(&self) -> usize;
    fn turn(&self) -> Turn;
    fn move_count(&self) -> usize;
    fn move_name(&self, index: usize) -> String;
    fn move_cells(&self, index: usize) -> Vec<String>;
    fn child(self: Arc<Self>, index: usize) -> Arc<dyn Node>;
    fn play(self: Arc<Self>, text: &str) -> Result<Arc<dyn Node>>;
    fn chances(&self) -> Vec<(String, f64)>;
    fn draw(self: Arc<Self>, rng: &mut random::Rng) -> Arc<dyn Node>;
    /// The scores and the margins.
    fn outcome(&self) -> Option<(Vec<f64>, Vec<f64>)>;
    fn position(&self, seat: Option<Seat>) -> String;
    fn scene(&self, seat: Seat) -> Scene;
    fn events(&self) -> Vec<String>;
}

/// One position in a chain that leads back to the start.
struct Link<G: Notation> {
    game: Arc<G>,
    state: G::State,
    before: Option<(Arc<Link<G>>, G::Move)>,
    key: Option<u64>,
    is_third_occurrence: bool,
    moves: OnceLock<Vec<G::Move>>,
}

pub(crate) fn root<G: Notation>(game: G, state: G::State) -> Arc<dyn Node> {
    let key = game.repetition_key(&state);
    Arc::new(Link {
        game: Arc::new(game),
        state,
        before: None,
        key,
        is_third_occurrence: false,
        moves: OnceLock::new(),
    })
}

impl<G: Notation> Link<G> {
    /// This link and those before it.
    fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |link| link.before.as_ref().map(|(before, _)| &**before))
    }

    fn moves(&self) -> &[G::Move] {
        self.moves.get_or_init(|| {
            let mut moves = Vec::new();
            if let Turn::Seat(_) = self.turn() {
                moves.reserve(16);
                self.game.moves(&self.state, &mut moves);
            }
            moves
        })
    }

    fn after(self: Arc<Self>, mv: G::Move) -> Arc<dyn Node> {
        let (game, state) = (self.game.clone(), self.game.play(&self.state, mv));
        let key = game.repetition_key(&state);
        let is_third_occurrence =
            key.is_some() && self.chain().filter(|link| link.key == key).nth(1).is_some();
        Arc::new(Self {
            game,
            state,
            before: Some((self, mv)),
            key,
            is_third_occurrence,
            moves: OnceLock::new(),
        })
    }
}

/// A long game would otherwise be dropped by a recursion as deep.
impl<G: Notation> Drop for Link<G> {
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some((mut link, _)) = before {
            before = Arc::get_mut(&mut link).and_then(|link| link.before.take());
        }
    }
}

impl<G: Notation> Node for Link<G> {
    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn turn(&self) -> Turn {
        if self.is_third_occurrence { Turn::Over } else { self.game.turn(&self.state) }
    }

    fn move_count(&self) -> usize {
        self.moves().len()
    }

    fn move_name(&self, index: usize) -> String {
        self.game.write_move(&self.state, self.moves()[index])
    }

    fn move_cells(&self, index: usize) -> Vec<String> {
        self.game.clicks(&self.state, self.moves()[index], self.turn().seat().unwrap_or(0))
    }

    fn child(self: Arc<Self>, index: usize) -> Arc<dyn Node> {
        let mv = self.moves()[index];
        self.after(mv)
    }

    fn play(self: Arc<Self>, text: &str) -> Result<Arc<dyn Node>> {
        let mv = self.game.read_move(&self.state, text)?;
        Ok(self.after(mv))
    }

    fn chances(&self) -> Vec<(String, f64)> {
        let mut chances = Vec::new();
        if let Turn::Chance(_) = self.turn() {
            self.game.chances(&self.state, &mut chances);
        }
        chances
            .into_iter()
            .map(|(mv, chance)| (self.game.write_move(&self.state, mv), chance))
            .collect()
    }

    fn draw(self: Arc<Self>, rng: &mut random::Rng) -> Arc<dyn Node> {
        let mv = random::draw(&*self.game, &self.state, rng);
        self.after(mv)
    }

    fn outcome(&self) -> Option<(Vec<f64>, Vec<f64>)> {
        let seats = 0..self.game.seats();
        let scores = match self.turn() {
            Turn::Over if self.is_third_occurrence => seats.clone().map(|_| 0.0).collect(),
            Turn::Over => self.game.scores(&self.state),
            _ => return None,
        };
        Some((scores.to_vec(), seats.map(|seat| self.game.margin(&scores, seat)).collect()))
    }

    fn position(&self, seat: Option<Seat>) -> String {
        match seat {
            Some(seat) => self.game.write_view(&self.game.view(&self.state, seat)),
            None => self.game.write_position(&self.state),
        }
    }

    fn scene(&self, seat: Seat) -> Scene {
        self.game.scene(&self.game.view(&self.state, seat), seat)
    }

    fn events(&self) -> Vec<String> {
        let steps = self.chain().filter_map(|link| link.before.as_ref());
        let mut events: Vec<String> =
            steps.map(|(link, mv)| self.game.write_move(&link.state, *mv)).collect();
        events.reverse();
        events
    }
}
