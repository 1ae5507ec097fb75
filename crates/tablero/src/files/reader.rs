//! Finding the games in text that comes a block at a time, so that a file of any size takes little memory.

use serde_json::Value;
use tablero_core::text::{fold, unknown};
use tablero_core::{Code, Result, bail, msg};

use super::backgammon::Transcript;
use super::{Reading, Tags, mat, pdn_game, records, sgf};
use crate::limits::MAX_GAME_BYTES;
use crate::{Table, pdn};

const FORMATS: [&str; 4] = ["pdn", "record", "mat", "sgf"];
/// A game is taken to be whole once another starts at least this far from the end of what has come.
const MARGIN: usize = 1 << 16;

/// A game that has been parsed, but not held against the rules.
enum Parsed {
    Pdn(pdn::Game),
    Backgammon(Transcript),
    Record(Result<Value>),
}

pub(crate) struct Reader {
    format: Option<String>,
    /// The variant of draughts that a PDN file is said to hold.
    forced: Option<String>,
    /// From the start of the first game that has not been given out, which is on `line`.
    text: String,
    line: usize,
    /// The length at which `text` is next parsed. It doubles while one game goes on.
    due: usize,
    /// The tags of a `.mat` file's head, which hold for all its games.
    tags: Tags,
    found: bool,
}

fn guess_format(text: &str) -> &'static str {
    match () {
        () if records::is_recognised(text) => "record",
        () if sgf::is_recognised(text) => "sgf",
        () if mat::is_recognised(text) => "mat",
        () => "pdn",
    }
}

impl Reader {
    pub(crate) fn new(format: Option<&str>, game: Option<&str>) -> Result<Self> {
        let format = format.map(fold);
        if let Some(other) = format.as_deref().filter(|format| !FORMATS.contains(format)) {
            return Err(Code::BadRequest.because(unknown(msg!("kind-format"), other, &FORMATS)));
        }
        let forced = game
            .map(|game| Table::new(game, None, 0))
            .transpose()?
            .map(|table| table.game().to_owned());
        Ok(Self {
            format,
            forced,
            text: String::new(),
            line: 1,
            due: 2 * MARGIN,
            tags: Tags::new(),
            found: false,
        })
    }

    /// Takes more text, and gives `each` the games that are now whole.
    pub(crate) fn feed(&mut self, block: &str, each: &mut dyn FnMut(Reading)) -> Result<()> {
        self.text +=
            &block.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{a0}'], " ");
        if self.text.len() < self.due {
            return Ok(());
        }
        let mut games = self.parse()?;
        let whole =
            games.iter().skip(1).take_while(|(start, _)| start + MARGIN <= self.text.len()).count();
        let unfinished = games.split_off(whole);
        self.give(games, each);
        if let Some((start, game)) = unfinished.into_iter().next() {
            if let Parsed::Backgammon(transcript) = game {
                self.tags = transcript.tags;
            }
            self.line += self.text[..start].matches('\n').count();
            self.text.drain(..start);
        }
        if self.text.len() > MAX_GAME_BYTES + MARGIN {
            bail!(Limit, "error-game-size", line = self.line, megabytes = MAX_GAME_BYTES >> 20);
        }
        self.due = 2 * self.text.len().max(MARGIN);
        Ok(())
    }

    pub(crate) fn finish(mut self, each: &mut dyn FnMut(Reading)) -> Result<()> {
        let games = self.parse()?;
        self.give(games, each);
        if !self.found {
            bail!(BadRequest, "error-no-games");
        }
        Ok(())
    }

    /// The games in the text, each with where it starts.
    fn parse(&mut self) -> Result<Vec<(usize, Parsed)>> {
        let (text, line) = (self.text.as_str(), self.line);
        let backgammon = |game: Transcript| (game.start, Parsed::Backgammon(game));
        Ok(match self.format.get_or_insert_with(|| guess_format(text).to_owned()).as_str() {
            "record" => records::documents(text, line)
                .into_iter()
                .map(|(start, json)| (start, Parsed::Record(json)))
                .collect(),
            "mat" => {
                mat::games(text, line, self.tags.clone()).into_iter().map(backgammon).collect()
            }
            "sgf" => sgf::games(text, line).into_iter().map(backgammon).collect(),
            _ => {
                self.forced
                    .as_deref()
                    .map_or(Ok(()), |game| pdn::admit(&Table::new(game, None, 0)?))?;
                pdn::games(text, line).map(|game| (game.start, Parsed::Pdn(game))).collect()
            }
        })
    }

    fn give(&mut self, games: Vec<(usize, Parsed)>, each: &mut dyn FnMut(Reading)) {
        self.found |= !games.is_empty();
        for (_, game) in games {
            each(match game {
                Parsed::Pdn(game) => pdn_game(game, self.forced.as_deref()),
                Parsed::Backgammon(transcript) => transcript.replay(),
                Parsed::Record(document) => records::replay(document),
            });
        }
    }
}
