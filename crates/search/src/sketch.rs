//! Setting a position up by hand: what a game offers for it, and what comes back.

use std::collections::BTreeMap;

use tablero_core::scene::{Colour, Layout, Piece};
use tablero_core::{Result, Scene, Seat, bail};

/// Where hit checkers wait.
pub const BAR: &str = "bar";
/// A seat's cards, or the pieces that wait to be placed.
pub const HAND: &str = "hand";
/// The cards that are face up.
pub const TABLE: &str = "table";
/// The places that are no cell of a scene.
pub const SPARE_PLACES: [&str; 3] = [BAR, HAND, TABLE];

/// What a game's positions can be set up with.
#[derive(Clone, Debug, Default)]
pub struct Palette {
    /// The pieces.
    pub pieces: Vec<Piece>,
    /// The piece that stands for each seat; none where the pieces decide whose turn it is.
    pub movers: Vec<Piece>,
    /// The pieces that are now in [`HAND`], in games where some wait to be placed.
    pub in_hand: Option<Vec<Piece>>,
}

impl Palette {
    /// For a game in which each seat has one kind of piece.
    pub fn of_movers(movers: Vec<Piece>) -> Self {
        Self { pieces: movers.clone(), movers, in_hand: None }
    }
}

/// Pieces of a palette on the first seat's scene, not yet held against the rules.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// The seat to move.
    pub mover: Seat,
    /// What is in each cell or spare place, from the bottom up.
    pub places: BTreeMap<String, Vec<Piece>>,
}

/// A sketch in a game's notation, whose reader then checks it.
#[derive(Clone, Debug)]
pub struct Written {
    /// The position.
    pub position: String,
    /// The same rules under another name, if this game's own positions cannot be set up freely.
    pub game: Option<String>,
}

impl From<String> for Written {
    fn from(position: String) -> Self {
        Self { position, game: None }
    }
}

impl Sketch {
    /// What is in a place.
    pub fn at(&self, place: &str) -> &[Piece] {
        self.places.get(place).map_or(&[], Vec::as_slice)
    }

    /// How many of `piece` are in a place.
    pub fn count(&self, place: &str, piece: Piece) -> usize {
        self.at(place).iter().filter(|&&other| other == piece).count()
    }

    /// The cells that hold `piece`.
    pub fn cells_with(&self, piece: Piece) -> impl Iterator<Item = &str> {
        let places = self.places.iter().filter(move |(_, pieces)| pieces.contains(&piece));
        places.map(|(name, _)| name.as_str()).filter(|name| !SPARE_PLACES.contains(name))
    }

    /// The side to move and each side's men and kings, as in `W:W1,K2:B3`.
    pub fn men_and_kings(&self, mover: Colour) -> String {
        let list = |colour| {
            let men = self.cells_with(Piece::Man(colour)).map(str::to_owned);
            let kings = self.cells_with(Piece::King(colour)).map(|name| format!("K{name}"));
            men.chain(kings).collect::<Vec<_>>().join(",")
        };
        format!("{}:W{}:B{}", mover.letter(), list(Colour::White), list(Colour::Black))
    }

    /// Refuses a sketch of which the position that was made, with this `scene`, has left pieces out, as
    /// when two stand on one square.
    pub fn check_kept_in(&self, scene: &Scene, palette: Option<Palette>) -> Result<()> {
        let on_cells = scene.cells.iter().flat_map(|cell| &cell.pieces);
        let on_the_bar = match scene.layout {
            Layout::Points { sides, .. } => sides.iter().map(|side| usize::from(side.bar)).sum(),
            _ => 0,
        };
        let in_hand = palette.and_then(|palette| palette.in_hand).map_or(0, |pieces| pieces.len());
        let kept = on_cells.filter(|&&piece| piece != Piece::Back).count() + on_the_bar + in_hand;
        if kept != self.places.values().map(Vec::len).sum::<usize>() {
            bail!(BadPosition, "error-sketch-misplaced");
        }
        Ok(())
    }
}
