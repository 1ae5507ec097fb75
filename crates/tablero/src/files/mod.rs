//! The games in a file, whatever its format: our records, PDN, backgammon's `.mat` and SGF, gomoku's
//! `.psq`, and plain lists of moves.

mod backgammon;
mod list;
mod psq;
mod reader;
mod records;
mod study;

pub(crate) use backgammon::{GameOfMatch, contest, games_of, matches, write, write_sgf_tree};
pub(crate) use reader::Reader;
pub use study::{Study, StudyMove};
use tablero_core::{Budget, Cancel, Error, Message, Meter, Result, bail, msg};

use crate::pdn::{self, Replayed};
use crate::record::end_as_stored;
use crate::{Ending, GameTree, Record, Table};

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
    /// In backgammon, the points that the ending cost.
    pub(crate) stake: Option<u8>,
    /// Who sits at each seat, as far as the file says.
    pub(crate) players: Vec<String>,
    /// The file's comments, in order, each with the number of events before it.
    pub(crate) comments: Vec<(usize, String)>,
    /// What was passed over in reading it.
    pub(crate) notes: Vec<Message>,
    /// The game as it stood in a file of PDN.
    pub(crate) pdn: Option<(pdn::Game, Replayed)>,
    /// What it has besides its main line, in a format other than PDN.
    pub(crate) variations: Variations,
}

/// A game's variations as its file has them. They are held against the rules only when they are wanted.
#[derive(Clone, Debug, Default)]
pub(crate) enum Variations {
    #[default]
    None,
    Sgf(Vec<backgammon::Branch>),
    Study(Box<Study>),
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
        if at + 1 < self.events.len() {
            table.resume_under_former_counts();
            table.waive_draw()?;
        }
        Ok(())
    }

    /// The table at the game's end.
    pub(crate) fn last_table(&self) -> Result<Table> {
        let mut table = self.table(self.events.len())?;
        end_as_stored(&mut table, self.ending.as_ref(), self.stake)?;
        Ok(table)
    }

    /// What the file says after event number `at`.
    pub(crate) fn comments_after(&self, at: usize) -> impl Iterator<Item = &str> {
        let first = self.comments.partition_point(|&(before, _)| before <= at);
        let comments =
            self.comments[first..].iter().take_while(move |(before, _)| *before == at + 1);
        comments.map(|(_, text)| text.as_str())
    }

    /// The game with its variations and comments. Moves that the rules refuse are kept as comments.
    pub(crate) fn to_tree(&self) -> Result<GameTree> {
        let mut tree = GameTree::new(self.table(0)?.state());
        match (&self.pdn, &self.variations) {
            (Some((game, replayed)), _) => pdn::grow(&mut tree, game, replayed),
            (_, Variations::Sgf(branches)) => backgammon::grow(&mut tree, branches),
            (_, Variations::Study(study)) => return study.tree(),
            (_, Variations::None) => self.grow(&mut tree),
        }
        Ok(tree)
    }

    fn grow(&self, tree: &mut GameTree) {
        let mut line = vec![tree.root()];
        for (at, event) in self.events.iter().enumerate() {
            match tree.play(line[at], event) {
                Ok(node) => line.push(node),
                Err(_) => {
                    tree.add_comment(line[at], &self.events[at..].join(" "));
                    break;
                }
            }
        }
        for (before, text) in &self.comments {
            tree.add_comment(line[(line.len() - 1).min(*before)], text);
        }
    }

    /// The game in PDN's terms, if it is one of draughts.
    pub(crate) fn to_pdn(&self) -> Result<(pdn::Game, Replayed)> {
        if let Some(original) = &self.pdn {
            return Ok(original.clone());
        }
        pdn::from_table(&self.last_table()?, &self.players)
    }
}

/// A game that was read or refused. Its tags are known either way.
pub(crate) type Reading = (Tags, std::result::Result<Filed, Error>);

/// Reads every game in `text`. `game` says which game a file of PDN or a list of moves holds.
/// Backgammon keeps its cube unless `game` says otherwise, and a match comes as its single games.
pub(crate) fn read(
    text: &str,
    format: Option<&str>,
    game: Option<&str>,
    cancel: &Cancel,
) -> Result<Vec<Reading>> {
    let meter = Budget { cancel: cancel.clone(), ..Budget::default() }.start();
    read_within(text, format, game, meter)
}

/// [`read`], until `meter` runs out.
pub(crate) fn read_within(
    text: &str,
    format: Option<&str>,
    game: Option<&str>,
    meter: Meter,
) -> Result<Vec<Reading>> {
    let mut reader = Reader::new(format, game, meter)?.with_cube();
    let mut games = Vec::new();
    reader.feed(text, &mut |game| games.push(game))?;
    reader.finish(&mut |game| games.push(game))?;
    let singly = |(tags, filed): Reading| match filed.and_then(games_of) {
        Ok(games) => games.into_iter().map(|game| (tags.clone(), Ok(game))).collect(),
        Err(error) => vec![(tags, Err(error))],
    };
    Ok(games.into_iter().flat_map(singly).collect())
}

/// Ends a reading that is out of time or has been cancelled.
pub(crate) fn check_time(meter: &Meter) -> Result<()> {
    if meter.is_cancelled() {
        bail!(Failure, "error-cancelled");
    }
    if meter.is_spent(0) {
        bail!(Limit, "error-read-time");
    }
    Ok(())
}

/// The refusal of `text`, which is on a `line` of a file.
fn in_line(cause: Error, line: usize, text: &str) -> Error {
    cause.code.because(msg!("error-file-play", line = line, text = text, cause = cause.message))
}

fn from_pdn((game, replayed): (pdn::Game, Replayed)) -> Result<Filed> {
    Ok(Filed {
        game: replayed.game.clone(),
        inferred: replayed.inferred,
        start: Some(replayed.start.clone()),
        events: replayed.moves.iter().map(|(full, _)| full.clone()).collect(),
        end: replayed.end.clone(),
        players: game.players(pdn::colours(&replayed.game)?),
        comments: game.comments(),
        pdn: Some((game, replayed)),
        ..Filed::default()
    })
}
