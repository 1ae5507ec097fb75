//! Keeping a command from writing over a file that it reads, or one of another kind than it writes.

use std::fs::File;
use std::path::Path;

use tablero::api::{self, Request};
use tablero::host::bail;
use tablero::{Lang, Record, Result};

/// What a command writes.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Page,
    Pdn,
    Record,
}

impl Kind {
    fn is_held_by(self, path: &Path) -> bool {
        let first_block =
            File::open(path).ok().and_then(|file| tablero_store::blocks(file).next()?.ok());
        // A file that cannot be read is named by the error of writing to it.
        let Some(text) = first_block.filter(|text| !text.trim().is_empty()) else { return true };
        match self {
            Self::Page => text.trim_start().to_lowercase().starts_with("<!doctype html"),
            Self::Pdn => has_game_of_pdn(text),
            Self::Record => Record::load(path).is_ok(),
        }
    }
}

/// Whether `text` is PDN with a game of draughts that can be read.
fn has_game_of_pdn(text: String) -> bool {
    let mut request = Request::new("read");
    request.format = Some("pdn".to_owned());
    let mut found = false;
    let read = api::read_each(&request, Lang::En, [Ok(text)], |game| found |= game.error.is_none());
    read.is_ok() && found
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    resolved(one) == resolved(other)
}

/// Refuses to write `kind` to `path` if that holds something else or is the command's `other` file.
pub fn check(path: &Path, kind: Kind, other: Option<&Path>, forced: bool) -> Result<()> {
    let name = path.display().to_string();
    if !forced && other.is_some_and(|other| is_same_file(path, other)) {
        bail!(BadRequest, "error-same-file", path = name);
    }
    if !forced && path.is_file() && !kind.is_held_by(path) {
        let kind = format!("{kind:?}").to_lowercase();
        bail!(BadRequest, "error-other-kind", path = name, kind = kind);
    }
    Ok(())
}
