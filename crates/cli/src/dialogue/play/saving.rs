//! Saving a game, and keeping it when it ends or is left.

use std::path::PathBuf;

use tablero::Record;
use tablero::host::{error, msg};

use super::Game;
use crate::dialogue::saves;

impl Game<'_> {
    /// Keeps a finished game that a person played, for `review` and `practice`.
    pub(super) fn keep(&self) {
        match (self.has_people()).then(|| saves::keep(&self.room.record())) {
            Some(Ok(path)) => {
                self.console.say(&msg!("play-kept", path = path.display().to_string()))
            }
            Some(Err(error)) => self.console.complain(&error),
            None => {}
        }
    }

    pub(super) fn save(&mut self, named: Option<PathBuf>) {
        let path = named
            .or(self.save_path.clone())
            .unwrap_or_else(|| saves::usual_path("play", self.table().game()));
        if self.save_path.as_ref() != Some(&path) {
            if path.exists() && Record::load(&path).is_err() {
                return self.console.complain(&error!(
                    BadRequest,
                    "error-would-overwrite",
                    path = path.display().to_string()
                ));
            }
            saves::set_aside(&path);
        }
        match saves::save(&self.room.record(), &path) {
            Ok(()) => {
                self.console.say(&msg!(
                    "saved",
                    command = "play",
                    path = path.display().to_string()
                ));
                self.save_path = Some(path);
            }
            Err(error) => self.console.complain(&error),
        }
    }

    /// Keeps an unfinished game, in the usual file: one that was saved by name stays as it was saved.
    pub(super) fn leave(&mut self) -> bool {
        let usual = saves::usual_path("play", self.table().game());
        let unsaved = self
            .save_path
            .as_deref()
            .is_none_or(|path| Record::load(path).ok() != Some(self.room.record()));
        if unsaved && self.has_people() && self.room.ply() > 0 {
            self.save(Some(usual));
        }
        false
    }
}
