//! What can be trained. The games say so themselves, and are found in the library's catalogue.

use std::path::{Path, PathBuf};

use tablero::State;
use tablero::host::{Training, game_names, training, typed_game};
use tablero_core::{Result, bail};
use tablero_draughts::Draughts;
use tablero_escoba::Escoba;
use tablero_lines::Lines;
use tablero_morris::Morris;
use tablero_store::write_atomically;
use tablero_tavli::backgammon::match_equities;
use tablero_tavli::engine::Brain;
use tablero_tavli::{Tavli, Variant};

use crate::boards::BoardTrainer;
use crate::escoba::EscobaTrainer;
use crate::gomoku::GomokuTrainer;
use crate::openings::Tree;
use crate::tavli::{TavliTrainer, learning_curve};
use crate::{Method, Trainer};

/// A game that has something to learn or to work out.
pub struct Subject {
    start: State,
    /// What that is.
    pub training: Training,
}

impl Subject {
    /// The names of all of them.
    pub fn names() -> Vec<&'static str> {
        game_names().into_iter().filter(|name| Self::named(name).is_some()).collect()
    }

    /// The game of exactly this name, if it is one.
    pub fn named(name: &str) -> Option<Self> {
        let start = State::new(name, None).ok().filter(|start| start.game() == name)?;
        training(&start).map(|training| Self { start, training })
    }

    /// Its net, ready to learn from nothing.
    pub fn trainer(&self, method: Method, seed: u64) -> Result<Box<dyn Trainer>> {
        let start = &self.start;
        Ok(if let Some(game) = typed_game::<Tavli>(start) {
            Box::new(TavliTrainer::new(game.variant(), method, seed))
        } else if let Some(game) = typed_game::<Draughts<u64>>(start) {
            Box::new(BoardTrainer::new(game, seed))
        } else if let Some(game) = typed_game::<Draughts<u64, true>>(start) {
            Box::new(BoardTrainer::new(game, seed))
        } else if let Some(game) = typed_game::<Morris>(start) {
            Box::new(BoardTrainer::new(game, seed))
        } else if typed_game::<Lines>(start).is_some() {
            Box::new(GomokuTrainer::default())
        } else if typed_game::<Escoba>(start).is_some() && method == Method::Td {
            Box::new(EscobaTrainer::new(seed))
        } else {
            bail!(BadRequest, "error-td-only")
        })
    }

    /// The games played and the loss at each checkpoint in `folder`, if the game has such a measure.
    pub fn learning_curve(&self, folder: &Path, games: u64) -> Option<Result<Vec<(u64, f64)>>> {
        typed_game::<Tavli>(&self.start).map(|game| learning_curve(game.variant(), folder, games))
    }
}

/// The text of an opening book for a game of draughts, from so many `positions`. `report` is told how
/// many are done.
pub fn make_openings(game: &str, positions: usize, report: &dyn Fn(u64)) -> Result<String> {
    /// How long each plausible move is searched.
    const NODES: u64 = 1_000_000;
    match typed_game::<Draughts<u64>>(&State::new(game, None)?) {
        Some(game) => Tree::new(game, NODES).grow(positions, report),
        None => bail!(BadRequest, "error-no-openings"),
    }
}

/// Writes the bear-off tables, which all the tavli games share, in `folder`.
pub fn make_bearoff_tables(folder: &Path) -> Result<PathBuf> {
    let path = folder.join("bearoff-1.bin");
    write_atomically(&path, &tablero_tavli::engine::bearoff_tables()).map(|()| path)
}

/// Writes backgammon's match equities, as the shipped net computes them, in `folder`.
pub fn make_match_equities(folder: &Path) -> Result<PathBuf> {
    /// How far the opening position is searched at each score.
    const ROLLS: u32 = 3;
    let path = folder.join("match-equities.txt");
    let table = match_equities(Brain::embedded(Variant::Portes), ROLLS);
    write_atomically(&path, table.as_bytes()).map(|()| path)
}
