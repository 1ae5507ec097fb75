//! Positions as arrays and moves as numbers, for learning agents. `docs/learning.md` gives the layouts.

use tablero_core::scene::Piece;
use tablero_core::{Notation, Scene, Seat};

/// The planes that follow those of the pieces: "is a cell", and "I am to move".
pub const COMMON_PLANES: usize = 2;

/// Which of a game's encodings is meant. One that has been released never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// The first, in which an action of tavli or Escoba is a place in a list.
    One,
    /// The second, in which an action always means the same and an observation has all that a seat knows.
    Two,
}

/// How a game's moves are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actions {
    /// By their places in the list of legal moves.
    Listed,
    /// By the one cell that they touch.
    Cell,
    /// By their first and last cells, with `spare` numbers for moves that share both.
    FromTo {
        /// How many there are.
        spare: usize,
    },
    /// By up to three cells.
    ThreeCells,
    /// By the game's own [`action`](crate::Playable::action).
    Own {
        /// How many there are.
        count: usize,
    },
}

/// What each action is made of: a row for each, with a count for each part that actions have in common.
#[derive(Clone, Debug)]
pub struct ActionParts {
    /// The length of a row.
    pub width: usize,
    /// The rows, one after another.
    pub counts: Vec<u8>,
}

impl ActionParts {
    /// Rows of zeros.
    pub fn new(actions: usize, width: usize) -> Self {
        Self { width, counts: vec![0; actions * width] }
    }

    /// Counts `part` once more in `action`.
    pub fn add(&mut self, action: usize, part: usize) {
        self.counts[action * self.width + part] += 1;
    }
}

/// A game's arrays and action numbers.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The dimensions of an observation.
    pub shape: Vec<usize>,
    /// How moves are numbered.
    pub actions: Actions,
}

/// Who observes a position.
#[derive(Clone, Copy, Debug)]
pub struct Observer {
    /// Their seat.
    pub seat: Seat,
    /// Whether it is their turn.
    pub is_mover: bool,
    /// The encoding that they observe by.
    pub version: Version,
}

/// How many sides play `game`.
pub fn sides<G: Notation>(game: &G) -> usize {
    (0..game.seats()).map(|seat| game.team(seat) + 1).max().unwrap_or(1)
}

/// The columns and the rows that a scene's cells take up.
fn extent(scene: &Scene) -> (usize, usize) {
    let columns = scene.cells.iter().map(|cell| cell.x + 1).max().unwrap_or(0);
    let rows = scene.cells.iter().map(|cell| cell.y + 1).max().unwrap_or(0);
    (columns, rows)
}

/// The layout of a board with so many planes for its pieces.
pub fn board_layout<G: Notation>(game: &G, piece_planes: usize, actions: Actions) -> Layout {
    let (columns, rows) = extent(&game.scene(&game.view(&game.start(), 0), 0));
    Layout { shape: vec![rows, columns, piece_planes + COMMON_PLANES], actions }
}

/// Fills an array of [`board_layout`] from the observer's scene. The planes are those of the sides, the
/// observer's first, and then those of their kings. `each_cell` may add to a cell's planes.
pub fn observe_board<G: Notation>(
    game: &G,
    view: &G::View,
    Observer { seat, is_mover, .. }: Observer,
    out: &mut [f32],
    each_cell: impl Fn(&mut [f32]),
) {
    let scene = game.scene(view, seat);
    let (columns, rows) = extent(&scene);
    let sides = sides(game);
    let own_name = game.seat_name(seat);
    for cell in &scene.cells {
        let planes = out.len() / (columns * rows);
        let out = &mut out[(cell.y * columns + cell.x) * planes..][..planes];
        each_cell(out);
        let plane = match cell.pieces.first() {
            Some(&Piece::Mark(mark)) => Some((mark + sides - game.team(seat)) % sides),
            Some(&Piece::Man(colour)) => Some(usize::from(colour.name() != own_name)),
            Some(&Piece::King(colour)) => Some(sides + usize::from(colour.name() != own_name)),
            _ => None,
        };
        if let Some(plane) = plane {
            out[plane] = 1.0;
        }
        out[planes - COMMON_PLANES..].copy_from_slice(&[1.0, f32::from(is_mover)]);
    }
}
