//! A position as it is set up by hand on a screen.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tablero_core::scene::Piece;
use tablero_core::text::unknown;
use tablero_core::{Code, Error, Result, Seat, check_seat, error, msg};
use tablero_search::sketch::{self, SPARE_PLACES};

use crate::{Lang, Table};

/// Pieces as they were put on the first seat's scene.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Sketch {
    /// The seat to move, where the palette has `movers`.
    pub mover: Seat,
    /// The pieces in each cell, or in `bar`, `hand` or `table`, from the bottom up.
    pub places: BTreeMap<String, Vec<String>>,
    /// Whether it may be unfinished, so that what is wrong with it comes back as a `flaw` and not an error.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub draft: bool,
}

/// What keeps a sketch from being a position.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(super) struct Flaw {
    cause: String,
    /// Whether a piece is where none can be, so that adding others would not mend it.
    impossible: bool,
}

/// The refusals that only taking a piece away can mend.
const IMPOSSIBLE: [&str; 10] = [
    "error-sketch-too-many",
    "error-too-many-pieces",
    "error-uncrowned",
    "error-shared-point",
    "error-no-bar",
    "error-no-pins",
    "error-false-pin",
    "error-hand-size",
    "error-floating",
    "error-sketch-misplaced",
];

impl Flaw {
    pub(super) fn new(error: &Error, lang: Lang) -> Self {
        // These refusals say how to write a position, which is no help at a board.
        let cause = match error.message.id {
            "error-uncrowned" => msg!("error-sketch-uncrowned"),
            "error-shared-point" | "error-no-pins" | "error-false-pin" => {
                msg!("error-sketch-shared")
            }
            "error-morris-count" | "error-peg-count" | "error-hole" => msg!("error-sketch-too-few"),
            _ => error.message.clone(),
        };
        Self { cause: lang.word(&cause), impossible: IMPOSSIBLE.contains(&error.message.id) }
    }
}

/// What a position can be set up with.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(super) struct Palette {
    pieces: Vec<String>,
    /// The piece that stands for each seat; none where the pieces decide whose turn it is.
    movers: Vec<String>,
    /// The pieces that are now in `hand`, in games where some wait to be placed.
    in_hand: Option<Vec<String>>,
}

fn codes(pieces: Vec<Piece>) -> Vec<String> {
    pieces.into_iter().map(Piece::code).collect()
}

impl From<sketch::Palette> for Palette {
    fn from(palette: sketch::Palette) -> Self {
        Self {
            pieces: codes(palette.pieces),
            movers: codes(palette.movers),
            in_hand: palette.in_hand.map(codes),
        }
    }
}

impl Sketch {
    /// The refusal of more pieces of a kind than the game starts with. A game may name another fault
    /// first, such as that the other side has none yet.
    pub(super) fn surplus(&self, game: &str) -> Option<Error> {
        let start = Table::new(game, None, 0).ok()?;
        let palette = start.node().palette()?;
        let on_board = start.scene(0).cells.into_iter().flat_map(|cell| cell.pieces);
        let supply = codes(on_board.chain(palette.in_hand.into_iter().flatten()).collect());
        let placed = || self.places.values().flatten();
        codes(palette.movers).iter().find_map(|code| {
            let most = supply.iter().filter(|other| *other == code).count();
            let is_over = most > 0 && placed().filter(|other| *other == code).count() > most;
            is_over.then(|| error!(BadPosition, "error-sketch-too-many", most = most))
        })
    }

    /// A table at this position, with whatever else `original` has, such as the score of a match.
    pub(super) fn set_up(&self, original: &Table, seed: u64) -> Result<Table> {
        let no_editor = || error!(BadRequest, "error-no-sketch", game = original.game());
        let palette = original.node().palette().ok_or_else(no_editor)?;
        check_seat(self.mover, original.seats())?;
        let cells = original.scene(0).cells;
        let known_places: Vec<&str> =
            cells.iter().map(|cell| cell.name.as_str()).chain(SPARE_PLACES).collect();
        let known_pieces = codes(palette.pieces.clone());
        let known_pieces: Vec<&str> = known_pieces.iter().map(String::as_str).collect();
        let refusal =
            |kind, name: &str, known| Code::BadPosition.because(unknown(kind, name, known));
        let piece = |code: &String| match known_pieces.iter().position(|known| known == code) {
            Some(at) => Ok(palette.pieces[at]),
            None => Err(refusal(msg!("kind-piece"), code, &known_pieces)),
        };

        let mut checked = sketch::Sketch { mover: self.mover, places: BTreeMap::new() };
        for (name, pieces) in &self.places {
            if !known_places.contains(&name.as_str()) {
                return Err(refusal(msg!("kind-place"), name, &known_places));
            }
            checked.places.insert(name.clone(), pieces.iter().map(piece).collect::<Result<_>>()?);
        }
        let written = original.node().write_sketch(&checked).ok_or_else(no_editor)?;
        let game = written.game.as_deref().unwrap_or(original.game());
        let table = Table::new(game, Some(&written.position), seed)?;
        checked.check_kept_in(&table.scene(0), table.node().palette())?;
        Ok(table)
    }
}
