//! What `train` may be asked for.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use tablero_train::Subject;

/// The bear-off tables of tavli.
pub const BEAROFF: &str = "bearoff";
/// Backgammon's match equity table.
pub const MATCH_EQUITIES: &str = "equities";
/// A game's endgame tables.
pub const TABLES: &str = "tables";
/// A game's opening book.
pub const OPENINGS: &str = "openings";
/// A game's bank of puzzles.
pub const PUZZLES: &str = "puzzles";
/// The weights of a family's ideas.
pub const IDEAS: &str = "ideas";

/// Asks the games only when `train` is used, so that other commands start as quickly as ever.
#[derive(Clone)]
pub struct Subjects;

fn names() -> impl Iterator<Item = &'static str> {
    Subject::names().into_iter().chain([BEAROFF, MATCH_EQUITIES, TABLES, OPENINGS, IDEAS, PUZZLES])
}

impl TypedValueParser for Subjects {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        let name = PossibleValuesParser::new(names()).parse_ref(command, arg, value)?;
        Ok(name.to_lowercase())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(names().map(PossibleValue::new)))
    }
}
