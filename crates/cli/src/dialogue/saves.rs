//! Where games are kept when no file is named.

use std::path::PathBuf;

use tablero::{Record, Result};
use tablero_store::{cannot_write, data_folder};

use crate::progress;

/// The finished games that `practice` looks through.
const LATEST: usize = 10;

/// The usual file for a game that `command` left unfinished.
pub fn usual_path(command: &str, game: &str) -> PathBuf {
    data_folder().join(format!("{command}-{}.json", game.split(':').next().unwrap_or(game)))
}

/// Keeps a finished game in a file of its own, named for the time, and counts it in the player's rating.
pub fn keep(record: &Record) -> Result<PathBuf> {
    let now = progress::now();
    let id = format!("{now}-{}", record.game.split(':').next().unwrap_or_default());
    let path = data_folder().join("finished").join(format!("{id}.json"));
    save(record, &path)?;
    if let Some(entry) = progress::rated_game(&id, now, &record.replay()?, &record.seats) {
        progress::add([entry])?;
    }
    Ok(path)
}

/// The files of the latest finished games, the oldest first.
pub fn latest_games() -> Vec<PathBuf> {
    let files = std::fs::read_dir(data_folder().join("finished")).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = files
        .map(|file| file.path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "json"))
        .collect();
    paths.sort();
    paths.split_off(paths.len().saturating_sub(LATEST))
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
