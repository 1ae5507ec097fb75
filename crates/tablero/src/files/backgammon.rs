//! A game of backgammon as a file tells it, played through as Portes unless it names another.

use tablero_core::text::fold;
use tablero_core::{Error, Result, Seat, Turn, bail, msg};

use super::{Filed, Reading, Tags, in_line};
use crate::{Ending, Table};

/// Each side's checkers at the start of Nackgammon.
const NACKGAMMON: &str = "24x2,23x2,13x4,8x3,6x4";
/// The other games that the same files can hold.
const OTHER_TAVLI: [&str; 2] = ["plakoto", "fevga"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// The two dice as digits, and the play in the mover's own numbers, which may be empty.
    Roll {
        seat: Seat,
        dice: String,
        play: String,
    },
    Double {
        seat: Seat,
    },
    Resign {
        seat: Seat,
    },
    Comment(String),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Transcript {
    /// The byte that it starts at.
    pub(super) start: usize,
    pub(super) tags: Tags,
    /// The variation that it names, and on which line.
    pub(super) variation: Option<(usize, String)>,
    /// White and Black.
    pub(super) players: [String; 2],
    /// Each with its line in the file.
    pub(super) actions: Vec<(usize, Action)>,
    /// The first thing in it that could not be parsed.
    pub(super) fault: Option<Error>,
}

impl Transcript {
    /// `forced` may say that a file which names no variation holds another game of tavli.
    pub(super) fn replay(self, forced: Option<&str>) -> Reading {
        let names = ["White", "Black"].map(str::to_owned).into_iter().zip(self.players.clone());
        (self.tags.iter().cloned().chain(names).collect(), self.play(forced))
    }

    /// Each roll's seat and dice.
    fn rolls(&self) -> impl Iterator<Item = (Seat, &str)> {
        self.actions.iter().filter_map(|(_, action)| match action {
            Action::Roll { seat, dice, .. } => Some((*seat, dice.as_str())),
            _ => None,
        })
    }

    fn set_up(&self, forced: Option<&str>) -> Result<Table> {
        let (line, named) = self.variation.clone().unwrap_or_default();
        let variation = fold(&named).replace([' ', '-'], "");
        let first_roll = self.rolls().next();
        let game = match variation.as_str() {
            "" => forced.filter(|game| OTHER_TAVLI.contains(game)).unwrap_or("portes"),
            "backgammon" | "standard" | "standardbackgammon" | "portes" => "portes",
            "nackgammon" => {
                let mover = ["W", "B"][first_roll.map_or(0, |(seat, _)| seat)];
                return Table::new(
                    "portes",
                    Some(&format!("{mover}:W{NACKGAMMON}:B{NACKGAMMON}")),
                    0,
                );
            }
            other if OTHER_TAVLI.contains(&other) => other,
            _ => bail!(UnknownGame, "error-file-variant", line = line, text = named),
        };
        // Some sites let a game open with a double.
        let opens_double = first_roll.is_some_and(|(_, dice)| dice[..1] == dice[1..]);
        let opening = if opens_double { ":opening=coin" } else { "" };
        Table::new(&format!("{game}{opening}"), None, 0)
    }

    fn play(&self, forced: Option<&str>) -> Result<Filed> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let mut table = self.set_up(forced)?;
        let mut comments = Vec::new();
        let mut notes = Vec::new();
        let mut later_rolls = self.rolls().count();
        let mut resigned = None;
        for (line, action) in &self.actions {
            match action {
                Action::Comment(text) => comments.push((table.events().len(), text.clone())),
                Action::Double { seat } => notes.push(msg!(
                    "review-cube",
                    side = table.seat_name(*seat),
                    number = table.events().len() / 2 + 1
                )),
                // One that is followed by more play was refused.
                Action::Resign { seat } => resigned = Some(*seat).filter(|_| later_rolls == 0),
                Action::Roll { seat, dice, play } => {
                    later_rolls -= 1;
                    let located = |cause| in_line(cause, *line, &format!("{dice}: {play}"));
                    table.play(&format!("{}{dice}", ["w", "b"][*seat])).map_err(located)?;
                    match table.play(if play.is_empty() { "pass" } else { play }).map(drop) {
                        // The last to roll may give up instead of playing.
                        Err(_) if play.is_empty() && later_rolls == 0 => _ = table.undo(),
                        played => played.map_err(located)?,
                    }
                }
            }
        }
        if let Some(seat) = resigned.filter(|_| table.turn() != Turn::Over) {
            table.end(Ending::Resignation { seat })?;
        }
        Ok(Filed { comments, notes, ..Filed::of(&table, self.players.to_vec()) })
    }
}
