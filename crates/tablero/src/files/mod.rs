//! The games in a file, whatever its format: our records, PDN, and backgammon's `.mat` and SGF.

mod backgammon;
mod mat;
mod reader;
mod records;
mod sgf;

pub(crate) use reader::Reader;
use tablero_core::{Error, Message, Result, Turn};

use crate::pdn::{self, Replayed};
use crate::{Ending, Record, Table};

/// A game's tags, as names and values.
pub(crate) type Tags = Vec<(String, String)>;

/// One game of a file, whose main line is legal.
#[derive(Clone, Debug, Default)]
pub(crate) struct Filed {
    pub(crate) game: String,
    /// Whether the file did not say which game, so that it was inferred from the moves.
    pub(crate) inferred: bool,
    /// Where it starts, if the file says.
    pub(crate) start: Option<String>,
    /// Its moves, rolls and dealt cards.
    pub(crate) events: Vec<String>,
    pub(crate) end: String,
    pub(crate) ending: Option<Ending>,
    /// Who sits at each seat, as far as the file says.
    pub(crate) players: Vec<String>,
    /// The file's comments, each with the number of events before it.
    pub(crate) comments: Vec<(usize, String)>,
    /// What was passed over in reading it.
    pub(crate) notes: Vec<Message>,
    /// The game as it stood in a file of PDN.
    pub(crate) pdn: Option<(pdn::Game, Replayed)>,
}

impl Filed {
    pub(crate) fn of(table: &Table, players: Vec<String>) -> Self {
        let Record { game, start, events, ending, .. } = table.record();
        Self { game, start, events, ending, end: table.position(), players, ..Self::default() }
    }

    /// The table after the first `events`.
    pub(crate) fn table(&self, events: usize) -> Result<Table> {
        let mut table = Table::new(&self.game, self.start.as_deref(), 0)?;
        (0..events).try_for_each(|at| self.advance(&mut table, at))?;
        Ok(table)
    }

    /// Plays event number `at` on a table that has had those before it.
    pub(crate) fn advance(&self, table: &mut Table, at: usize) -> Result<()> {
        table.play(&self.events[at])?;
        // At the board a draw by repetition or by a count has to be claimed, and games go on past it.
        if table.turn() == Turn::Over && at + 1 < self.events.len() {
            table.reset(Some(&table.position()))?;
        }
        Ok(())
    }

    /// The game in PDN's terms, if it is one of draughts.
    pub(crate) fn to_pdn(&self) -> Result<(pdn::Game, Replayed)> {
        if let Some(original) = &self.pdn {
            return Ok(original.clone());
        }
        let mut table = self.table(self.events.len())?;
        self.ending.clone().map_or(Ok(()), |ending| table.end(ending))?;
        pdn::from_table(&table, &self.players)
    }
}

/// A game that was read or refused. Its tags are known either way.
pub(crate) type Reading = (Tags, std::result::Result<Filed, Error>);

/// Reads every game in `text`. `game` says which variant of draughts a PDN file holds.
pub(crate) fn read(text: &str, format: Option<&str>, game: Option<&str>) -> Result<Vec<Reading>> {
    let (mut reader, mut games) = (Reader::new(format, game)?, Vec::new());
    reader.feed(text, &mut |game| games.push(game))?;
    reader.finish(&mut |game| games.push(game))?;
    Ok(games)
}

fn pdn_game(game: pdn::Game, forced: Option<&str>) -> Reading {
    let tags = game.tags.clone();
    let filed = pdn::replay(&game, forced).and_then(|replayed| {
        let colours = pdn::colours(&replayed.game)?;
        Ok(Filed {
            game: replayed.game.clone(),
            inferred: replayed.inferred,
            start: Some(replayed.start.clone()),
            events: replayed.moves.iter().map(|(full, _)| full.clone()).collect(),
            end: replayed.end.clone(),
            players: colours.map(|colour| game.tag(colour).unwrap_or_default().to_owned()).to_vec(),
            comments: game.comments(),
            pdn: Some((game, replayed)),
            ..Filed::default()
        })
    });
    (tags, filed)
}
