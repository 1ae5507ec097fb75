//! A game of backgammon as a file tells it, played through as Portes.

use tablero_core::{Error, Result, Seat, msg};

use super::{Filed, Reading, Tags};
use crate::Table;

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
    Comment(String),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Transcript {
    /// The byte that it starts at.
    pub(super) start: usize,
    pub(super) tags: Tags,
    /// White and Black.
    pub(super) players: [String; 2],
    /// Each with its line in the file.
    pub(super) actions: Vec<(usize, Action)>,
    /// The first thing in it that could not be parsed.
    pub(super) fault: Option<Error>,
}

impl Transcript {
    pub(super) fn replay(self) -> Reading {
        let names = ["White", "Black"].map(str::to_owned).into_iter().zip(self.players.clone());
        (self.tags.iter().cloned().chain(names).collect(), self.play())
    }

    fn play(&self) -> Result<Filed> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let mut rolls = self.actions.iter().filter_map(|(_, action)| {
            if let Action::Roll { dice, .. } = action { Some(dice) } else { None }
        });
        // Some sites let a game open with a double.
        let opens_double = rolls.next().is_some_and(|dice| dice[..1] == dice[1..]);
        let mut table =
            Table::new(if opens_double { "portes:opening=coin" } else { "portes" }, None, 0)?;
        let (mut comments, mut notes, mut later_rolls) =
            (Vec::new(), Vec::new(), rolls.count() + 1);
        for (line, action) in &self.actions {
            match action {
                Action::Comment(text) => comments.push((table.events().len(), text.clone())),
                Action::Double { seat } => notes.push(msg!(
                    "review-cube",
                    side = table.seat_name(*seat),
                    number = table.events().len() / 2 + 1
                )),
                Action::Roll { seat, dice, play } => {
                    later_rolls -= 1;
                    let in_line = |cause: Error| {
                        cause.code.because(msg!(
                            "error-file-play",
                            line = *line,
                            text = format!("{dice}: {play}"),
                            cause = cause.message
                        ))
                    };
                    table.play(&format!("{}{dice}", ["w", "b"][*seat])).map_err(in_line)?;
                    match table.play(if play.is_empty() { "pass" } else { play }).map(drop) {
                        // The last to roll may give up instead of playing.
                        Err(_) if play.is_empty() && later_rolls == 0 => _ = table.undo(),
                        played => played.map_err(in_line)?,
                    }
                }
            }
        }
        Ok(Filed { comments, notes, ..Filed::of(&table, self.players.to_vec()) })
    }
}
