//! A scene as JSON, for a browser to draw.

use schemars::JsonSchema;
use serde::Serialize;
use tablero_core::scene::{self, Piece, Scene, Spare};

use crate::Lang;

/// How the cells are arranged.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Layout {
    /// Squares, with the labels of the columns from the left and of the rows from the top.
    Grid { columns: Vec<String>, rows: Vec<String>, chequered: bool },
    /// The layers of a cube. A cell's `x` counts on from one to the next.
    Layers { size: usize },
    /// A cell's `x` is its sector of eight, clockwise from the top, and its `y` its ring.
    Rings { rings: usize },
    /// Points, and the pairs of cells that a line joins.
    Lattice { size: usize, links: Vec<[usize; 2]> },
    /// Chinese checkers, where `x` counts half holes, with the cells that each seat must fill.
    Star { goals: Vec<Vec<usize>> },
    /// Tavli. The viewer's side comes first, and `hits` says that a blot goes to the bar.
    Points { sides: [Side; 2], dice: Option<[u8; 2]>, hits: bool },
    /// Rows of cards, with their titles.
    Cards { rows: Vec<String> },
}

/// One side's checkers that are on no point.
#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Side {
    piece: String,
    bar: u8,
    off: u8,
}

/// A square, a point or a card's place.
#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Cell {
    name: String,
    x: usize,
    y: usize,
    /// From the bottom up: a mark such as `X`, a man `w` or `b`, a king `wk` or `bk`, a card such as `7o`, or `?`.
    pieces: Vec<String>,
}

/// What is on the table.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Scene")]
pub(super) struct SceneInfo {
    layout: Layout,
    cells: Vec<Cell>,
    /// What is not on the board: counts and the score.
    notes: Vec<String>,
}

impl SceneInfo {
    pub(super) fn new(scene: Scene, lang: Lang) -> Self {
        let side = |Spare { colour, bar, off }| Side { piece: Piece::Man(colour).code(), bar, off };
        let layout = match scene.layout {
            scene::Layout::Grid { columns, rows, chequered } => {
                Layout::Grid { columns, rows, chequered }
            }
            scene::Layout::Layers { size } => Layout::Layers { size },
            scene::Layout::Rings { rings } => Layout::Rings { rings },
            scene::Layout::Lattice { size, links } => Layout::Lattice { size, links },
            scene::Layout::Star { goals } => Layout::Star { goals },
            scene::Layout::Points { sides, dice, hits } => {
                Layout::Points { sides: sides.map(side), dice, hits }
            }
            scene::Layout::Cards { rows } => {
                Layout::Cards { rows: rows.iter().map(|row| lang.word(row)).collect() }
            }
        };
        let cell = |scene::Cell { name, x, y, pieces }| Cell {
            name,
            x,
            y,
            pieces: pieces.into_iter().map(Piece::code).collect(),
        };
        Self {
            layout,
            cells: scene.cells.into_iter().map(cell).collect(),
            notes: scene.notes.iter().map(|note| lang.word(note)).collect(),
        }
    }
}
