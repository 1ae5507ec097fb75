//! Gomocup, the protocol of gomoku engines. A cell is `x,y`, counted from 0 at the top left.

mod client;
mod server;

pub(crate) use client::Client;
pub use server::serve;
use tablero::host::bail;
use tablero::scene::Piece;
use tablero::{Result, Seat, Table};

/// The board of a game of gomoku.
pub(crate) struct Board {
    size: usize,
    exact: bool,
    /// Each cell's name, its `x,y`, and the seat whose stone is on it.
    cells: Vec<(String, String, Option<Seat>)>,
}

impl Board {
    pub(crate) fn of(table: &Table) -> Result<Self> {
        if table.game().split(':').next() != Some("gomoku") {
            bail!(BadRequest, "error-gomoku-only", game = table.game());
        }
        let cells = table.scene(0).cells.into_iter().map(|cell| {
            let seat = if let [Piece::Mark(seat)] = cell.pieces[..] { Some(seat) } else { None };
            (cell.name, format!("{},{}", cell.x, cell.y), seat)
        });
        let cells: Vec<_> = cells.collect();
        Ok(Self { size: cells.len().isqrt(), exact: table.game().contains("exact"), cells })
    }

    fn place(&self, name: &str) -> Option<&str> {
        self.cells.iter().find(|cell| cell.0 == name).map(|cell| cell.1.as_str())
    }

    fn name(&self, place: &str) -> Option<&str> {
        let place = place.replace(' ', "");
        self.cells.iter().find(|cell| cell.1 == place).map(|cell| cell.0.as_str())
    }
}
