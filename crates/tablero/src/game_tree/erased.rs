//! Games and their positions with the types erased. This is the only place where that is done.

use std::any::Any;
use std::path::PathBuf;
use std::sync::Arc;

use tablero_core::scene::Cube;
use tablero_core::scoring::MatchScore;
use tablero_core::{
    Budget, Cancel, Forecast, Message, Meter, Misplay, Result, Rng, Scene, Scores, Seat, Shape,
    Turn,
};
use tablero_search::coach::Measured;
use tablero_search::encoding::{ActionParts, Layout, Version};
use tablero_search::endgame::Progress;
use tablero_search::sketch::{Palette, Sketch, Written};
use tablero_search::{FileFormat, Playable, Solution, Training};

use crate::analyser::{AnyPlayers, Players};
use crate::api::TreeReply;
use crate::encoding::Numbering;
use crate::heuristic::Method;
use crate::{Event, State};

/// What does not change in the course of a game. [`Playable`] says what each of these means.
pub(crate) trait AnyGame: Any + Send + Sync {
    fn seats(&self) -> usize;
    fn team(&self, seat: Seat) -> usize;
    fn seat_name(&self, seat: Seat) -> Message;
    fn hides_information(&self) -> bool;
    fn file_formats(&self) -> &'static [FileFormat];
    fn training(&self) -> Option<Training>;
    fn encoding(&self, version: Version) -> Layout;
    fn action_parts(&self) -> Option<ActionParts>;
    fn widest_margin(&self) -> f64;
    fn has_chance(&self) -> bool;
    fn has_near_side(&self) -> bool;
    fn has_printed_faces(&self) -> bool;
    fn opening_plies(&self) -> usize;
    fn margin(&self, scores: &Scores, seat: Seat) -> f64;
    fn standing(&self, value: f64) -> f64;
    fn expected_score(&self, value: f64) -> f64;
    fn lesson(&self) -> Vec<Message>;
    fn make_tables(
        &self,
        pieces: Option<u32>,
        cancel: &Cancel,
        progress: Progress,
    ) -> Option<Result<PathBuf>>;
    /// Room for its players, with none seated yet.
    fn players(&self) -> Box<dyn AnyPlayers>;
}

impl<G: Playable> AnyGame for G {
    fn seats(&self) -> usize {
        tablero_core::Game::seats(self)
    }

    fn team(&self, seat: Seat) -> usize {
        tablero_core::Game::team(self, seat)
    }

    fn seat_name(&self, seat: Seat) -> Message {
        tablero_core::Notation::seat_name(self, seat)
    }

    fn hides_information(&self) -> bool {
        Playable::hides_information(self)
    }

    fn file_formats(&self) -> &'static [FileFormat] {
        Playable::file_formats(self)
    }

    fn training(&self) -> Option<Training> {
        Playable::training(self)
    }

    fn encoding(&self, version: Version) -> Layout {
        Playable::encoding(self, version)
    }

    fn action_parts(&self) -> Option<ActionParts> {
        Playable::action_parts(self)
    }

    fn widest_margin(&self) -> f64 {
        Playable::widest_margin(self)
    }

    fn has_chance(&self) -> bool {
        Playable::has_chance(self)
    }

    fn has_near_side(&self) -> bool {
        Playable::has_near_side(self)
    }

    fn has_printed_faces(&self) -> bool {
        tablero_core::Notation::has_printed_faces(self)
    }

    fn opening_plies(&self) -> usize {
        Playable::opening_plies(self)
    }

    fn margin(&self, scores: &Scores, seat: Seat) -> f64 {
        tablero_core::Game::margin(self, scores, seat)
    }

    fn standing(&self, value: f64) -> f64 {
        Playable::standing(self, value)
    }

    fn expected_score(&self, value: f64) -> f64 {
        Playable::expected_score(self, value)
    }

    fn lesson(&self) -> Vec<Message> {
        Playable::lesson(self)
    }

    fn make_tables(
        &self,
        pieces: Option<u32>,
        cancel: &Cancel,
        progress: Progress,
    ) -> Option<Result<PathBuf>> {
        Playable::make_tables(self, pieces, cancel, progress)
    }

    fn players(&self) -> Box<dyn AnyPlayers> {
        Box::new(Players::<G>::default())
    }
}

/// A position and the way that led to it. It never changes, so any number of lines may share it.
pub(crate) trait Node: Any + Send + Sync {
    fn game(&self) -> &dyn AnyGame;

    // Other nodes.

    /// The root of a new tree of the same game, at its start or at `position`.
    fn set_up(&self, position: Option<&str>) -> Result<Arc<dyn Node>>;
    /// What [`set_up`](Self::set_up) leaves out of `position`.
    fn passed_over(&self, position: &str) -> Option<Message>;
    fn parent(&self) -> Option<Arc<dyn Node>>;
    /// The node after the legal move with this place in the list.
    fn child(self: Arc<Self>, index: usize) -> Arc<dyn Node>;
    /// The node after a move, a roll or a dealt card.
    fn play(self: Arc<Self>, text: &str) -> Result<Arc<dyn Node>>;
    /// The node after whatever chance does.
    fn draw(self: Arc<Self>, rng: &mut Rng) -> Arc<dyn Node>;
    /// The same line under the game's former counts toward a draw, if it had others and goes on by them.
    fn under_former_counts(&self) -> Option<Arc<dyn Node>>;

    // The way here.

    /// What happened just before; nothing at a root.
    fn event(&self) -> Option<Event>;
    /// The notation of all that has happened since the root.
    fn history(&self) -> Vec<String>;
    /// The luck of the roll that has just come, in games that measure it.
    fn luck(&self) -> Option<f64>;
    fn last_cells(&self, seat: Seat) -> Vec<String>;
    /// The latest move as it is drawn in `seat`'s scene.
    fn last_shapes(&self, seat: Seat) -> Vec<Shape>;

    // How the game stands.

    fn turn(&self) -> Turn;
    /// The scores, once the rules have ended the game.
    fn scores(&self) -> Option<Scores>;
    fn banked(&self, seat: Seat) -> Option<f64>;
    fn resignation_stake(&self, seat: Seat) -> u8;
    fn knows_mover(&self) -> bool;
    /// The position for one seat, or for the seat to move.
    fn position(&self, seat: Option<Seat>) -> String;
    /// The position with every card that is known, whoever holds it.
    fn whole_position(&self) -> String;
    /// The same, with all that `seat` cannot see drawn anew.
    fn guessed_position(&self, seat: Seat, rng: &mut Rng) -> String;
    /// What is the same in two nodes just when their positions are, however they were reached.
    fn identity(&self) -> Vec<String>;
    fn position_id(&self) -> Option<String>;
    fn xgid(&self) -> Option<String>;
    fn cube(&self) -> Option<Cube>;
    fn match_score(&self) -> Option<MatchScore>;
    fn holdings(&self, seat: Seat) -> Option<Message>;
    fn scene(&self, seat: Seat) -> Scene;
    fn unseen(&self, seat: Seat) -> Option<Message>;
    fn palette(&self) -> Option<Palette>;
    fn write_sketch(&self, sketch: &Sketch) -> Option<Written>;

    // What can come next.

    fn move_count(&self) -> usize;
    fn move_name(&self, index: usize) -> String;
    fn move_cells(&self, index: usize) -> Vec<String>;
    /// The legal moves, each with the position after it if that is asked for.
    fn named_moves(&self, with_positions: bool) -> Vec<(String, Option<String>)>;
    /// Each way of making each legal move by hand, in `seat`'s scene.
    fn ways(&self, seat: Seat) -> Vec<(String, Vec<String>)>;
    /// The legal moves that are said and not made by hand, each as it is written and as it is shown.
    fn calls(&self) -> Vec<(String, Option<Message>)>;
    /// The same for the offers to resign that may be made.
    fn resignations(&self) -> Vec<(String, Option<Message>)>;
    /// How a list shows the legal move `mv`, where that is not its notation.
    fn shown(&self, mv: &str) -> Option<Message>;
    fn misplay(&self, seat: Seat, cells: &[String]) -> Option<Misplay>;
    fn aliases(&self, seat: Seat) -> Vec<(String, String)>;
    fn measure(&self, mv: &str) -> Option<Measured>;
    fn chances(&self) -> Vec<(String, f64)>;
    fn chance_prompt(&self, seat: Seat) -> Option<Message>;
    fn split_events(&self, text: &str) -> Result<Vec<String>>;
    fn follow_up(&self, text: &str) -> Option<Message>;

    // Searches that need no player.

    fn forecast(&self, budget: &Budget) -> Option<Forecast>;
    fn solve(&self, budget: &Budget) -> Result<Solution<String>>;
    fn perft(&self, depth: u32, meter: &Meter) -> Option<u64>;
    /// `state` is this node's own. `None` if `meter` runs out.
    fn search_tree(
        &self,
        state: &State,
        method: &Method,
        depth: u32,
        meter: &Meter,
    ) -> Result<Option<TreeReply>>;
    /// The mover's value, by one look at each move. A seat must be to move.
    #[cfg(not(target_family = "wasm"))]
    fn best_estimate(&self, seat: Seat) -> f64;

    // For learning agents.

    fn observe(&self, seat: Seat, version: Version, out: &mut [f32]);
    /// The action of each legal move.
    fn actions(&self, numbering: &Numbering) -> Vec<usize>;
    /// A game that goes on from here, in place.
    #[cfg(not(target_family = "wasm"))]
    fn episode(self: Arc<Self>) -> Box<dyn super::Episode>;
}
