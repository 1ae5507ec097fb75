//! Where games are kept when no file is named.

use std::path::PathBuf;

use tablero::{Record, Result};
use tablero_store::cannot_write;

/// The usual file for a game that `command` left unfinished. `TABLERO_DATA` moves the folder.
pub fn usual_path(command: &str, game: &str) -> PathBuf {
    let folder = std::env::var_os("TABLERO_DATA")
        .map(PathBuf::from)
        .or_else(|| Some(dirs::data_dir()?.join("tablero")));
    folder
        .unwrap_or_default()
        .join(format!("{command}-{}.json", game.split(':').next().unwrap_or(game)))
}

/// Saves, making the folder if need be.
pub fn save(record: &Record, path: &std::path::Path) -> Result<()> {
    path.parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .map_err(|cause| cannot_write(path, cause))?;
    record.save(path)
}

/// Moves an unfinished game out of the way of a new one, to the same name with `.old` added.
pub fn set_aside(path: &std::path::Path) {
    if is_unfinished(path) {
        // If it cannot be moved, it cannot be overwritten either.
        let _ = std::fs::rename(path, path.with_extension("old.json"));
    }
}

/// Whether `path` holds a game that was begun and not finished.
pub fn is_unfinished(path: &std::path::Path) -> bool {
    Record::load(path)
        .and_then(|record| record.replay())
        .is_ok_and(|table| !table.events().is_empty() && table.scores().is_none())
}
