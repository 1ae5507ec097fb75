//! Positions as cheap values that never change.

use std::sync::Arc;

use tablero_core::random::{mix, stream};
use tablero_core::{Message, Result, Scene, Seat, Turn, bail, check_seat};

use super::Node;
use crate::limits::{MAX_TEXT_BYTES, at_most};
use crate::{Event, Record, catalogue};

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
    origin: Arc<Origin>,
    pub(crate) node: Arc<dyn Node>,
}

/// What the root of a tree was made from.
struct Origin {
    game: String,
    start: Option<String>,
    /// What that position said which the game has no use for.
    passed_over: Option<Message>,
}

impl State {
    /// `game` at its start or at `position`.
    pub fn new(game: &str, position: Option<&str>) -> Result<Self> {
        at_most("game", game.len(), MAX_TEXT_BYTES)?;
        let entry = catalogue::find(game)?;
        Self::set_up(entry.spec(), &*entry.root, position)
    }

    /// The same game, begun again at its start or at `position`.
    pub(crate) fn restarted(&self, position: Option<&str>) -> Result<Self> {
        Self::set_up(self.origin.game.clone(), &*self.node, position)
    }

    fn set_up(game: String, any_node: &dyn Node, position: Option<&str>) -> Result<Self> {
        at_most("position", position.map_or(0, str::len), MAX_TEXT_BYTES)?;
        let node = any_node.set_up(position)?;
        let start = position.map(|_| node.whole_position());
        let passed_over = position.and_then(|position| node.passed_over(position));
        Ok(Self { origin: Arc::new(Origin { game, start, passed_over }), node })
    }

    /// The same game, begun at `root`.
    pub(crate) fn begun_at(&self, root: Arc<dyn Node>) -> Self {
        let start = Some(root.whole_position());
        let origin = Origin { game: self.origin.game.clone(), start, passed_over: None };
        Self { origin: Arc::new(origin), node: root }
    }

    /// A state that looks the same to `seat`, with the other hands drawn by `seed` from the cards that it
    /// has not seen. It is set up at that position, with no events. Where nothing is hidden, this state.
    pub fn sample_hidden(&self, seat: Seat, seed: u64) -> Result<Self> {
        check_seat(seat, self.seats())?;
        if !self.node.game().hides_information() || self.turn() == Turn::Over {
            return Ok(self.clone());
        }
        self.restarted(Some(&self.node.guessed_position(seat, &mut stream(seed, 0))))
    }

    /// The position that it was set up at, unless that is the game's own start.
    pub(crate) fn start(&self) -> Option<&str> {
        self.origin.start.as_deref()
    }

    /// What was left out of the position that it was set up at, such as an identifier's cube.
    pub(crate) fn passed_over(&self) -> Option<&Message> {
        self.origin.passed_over.as_ref()
    }

    /// The state before the last move, roll or dealt card; none at the start.
    pub fn parent(&self) -> Option<Self> {
        self.node.parent().map(|node| self.at(node))
    }

    /// The last move, roll or dealt card; none at the start.
    pub fn event(&self) -> Option<Event> {
        self.node.event()
    }

    /// With dice or cards, the points that `seat` is ahead by in the games or deals that are finished.
    pub fn banked(&self, seat: Seat) -> Option<f64> {
        self.node.banked(seat)
    }

    /// The game's name, with the options that are not at their defaults.
    pub fn game(&self) -> &str {
        &self.origin.game
    }

    /// How many seats play.
    pub fn seats(&self) -> usize {
        self.node.game().seats()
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
        let mut node = self.node.clone();
        let mut rng = None;
        while let Turn::Chance(_) = node.turn() {
            node = node.draw(rng.get_or_insert_with(|| stream(seed, 0)));
        }
        self.at(node)
    }

    /// Each seat's score, once the game is over.
    pub fn scores(&self) -> Option<Vec<f64>> {
        self.node.scores().map(|scores| scores.to_vec())
    }

    /// How far ahead each seat finished, once the game is over.
    pub fn margins(&self) -> Option<Vec<f64>> {
        let scores = self.node.scores()?;
        Some((0..self.seats()).map(|seat| self.node.game().margin(&scores, seat)).collect())
    }

    /// The position as `seat` may see it, or by default the seat to move.
    pub fn position(&self, seat: Option<Seat>) -> String {
        self.node.position(seat)
    }

    /// A number that two states of one game share when their positions are the same, however they were
    /// reached. Browsers store these, so they must not change.
    pub(crate) fn key(&self) -> u32 {
        let bytes = self.node.identity().into_iter().flat_map(String::into_bytes);
        bytes.fold(0, |key, byte| mix(key, byte.into())) as u32
    }

    /// The board as `seat` may see it.
    pub fn scene(&self, seat: Seat) -> Scene {
        let mut scene = self.node.scene(seat);
        scene.notes.extend(self.passed_over().cloned());
        scene
    }

    /// The game so far. [`Record::replay`] makes a [`Table`](crate::Table) of it.
    pub fn record(&self) -> Record {
        Record { events: self.node.history(), ..Record::at_start_of(self) }
    }

    pub(crate) fn at(&self, node: Arc<dyn Node>) -> Self {
        Self { origin: self.origin.clone(), node }
    }
}
