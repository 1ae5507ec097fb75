//! The user's folders.

use std::path::PathBuf;

/// The system's places for our data and for our cache.
#[cfg(not(target_family = "wasm"))]
fn usual_folders() -> Option<(PathBuf, PathBuf)> {
    use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
    let system = choose_native_strategy().ok()?;
    Some((system.data_dir().join("tablero"), system.cache_dir().join("tablero")))
}

#[cfg(target_family = "wasm")]
fn usual_folders() -> Option<(PathBuf, PathBuf)> {
    None
}

fn chosen(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// Where saved games and the server's database are kept: `TABLERO_DATA`, or else the system's place for data.
pub fn data_folder() -> PathBuf {
    let usual = || usual_folders().map(|(data, _)| data);
    chosen("TABLERO_DATA").or_else(usual).unwrap_or_default()
}

/// Where tables are kept: `TABLERO_CACHE`, or else the system's place for caches.
pub fn cache_folder() -> Option<PathBuf> {
    chosen("TABLERO_CACHE").or_else(|| usual_folders().map(|(_, cache)| cache))
}
