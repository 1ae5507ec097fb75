//! Taking entries back, and changing earlier ones.

use tablero::host::{error, msg};
use tablero::{Result, Table, Turn};

use super::{FACE_DOWN, Follower};

impl Follower<'_> {
    pub(super) fn rewind(&mut self, keep: usize) {
        while self.table.events().len() > keep {
            self.table.undo();
        }
    }

    /// The places of the events that someone saw.
    pub(super) fn entries(&self) -> Vec<usize> {
        (0..self.table.events().len())
            .filter(|&at| self.table.events()[at].text != FACE_DOWN)
            .collect()
    }

    /// Takes back the last thing typed, and all that followed from it. Returns whether there was any.
    pub(super) fn undo(&mut self) -> bool {
        let typed = self
            .entries()
            .into_iter()
            .rfind(|&at| self.table.events()[at].turn != Turn::Seat(self.seat));
        typed.inspect(|&at| {
            self.console
                .say(&msg!("companion-undone", text = self.table.events()[at].text.as_str()))
        });
        self.rewind(typed.unwrap_or(0));
        typed.is_some()
    }

    pub(super) fn replace_own_move(&mut self, text: &str) -> Result<()> {
        let own = self.table.events().iter().rposition(|event| event.turn == Turn::Seat(self.seat));
        self.replace(own.ok_or_else(|| error!(BadRequest, "nothing-to-undo"))?, text)
    }

    pub(super) fn fix(&mut self, text: &str) -> Result<()> {
        let (number, text) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let entry = number
            .parse::<usize>()
            .ok()
            .and_then(|number| self.entries().get(number.checked_sub(1)?).copied());
        self.replace(
            entry
                .filter(|_| !text.is_empty() && text != FACE_DOWN)
                .ok_or_else(|| error!(BadRequest, "error-fix"))?,
            text,
        )
    }

    /// Changes one event, if all that came after it is still possible.
    fn replace(&mut self, at: usize, text: &str) -> Result<()> {
        let events = self.table.events();
        let mut table = Table::new(self.table.game(), self.table.start(), 0)?;
        for (place, event) in events.iter().enumerate() {
            let played = table.play(if place == at { text } else { &event.text }).map(drop);
            played.map_err(|cause| {
                if place == at {
                    cause
                } else {
                    error!(
                        IllegalMove,
                        "error-fix-conflict",
                        text = event.text.as_str(),
                        cause = cause.message
                    )
                }
            })?;
        }
        self.console.say(&msg!(
            "companion-fixed",
            old = events[at].text.as_str(),
            new = table.events()[at].text.as_str()
        ));
        self.table = table;
        self.console.show(&self.table, self.seat);
        Ok(())
    }
}
