//! The user's folders.

use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

fn chosen(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// Where saved games and the server's database are kept: `TABLERO_DATA`, or else the system's place for data.
pub fn data_folder() -> PathBuf {
    let usual = || Some(choose_native_strategy().ok()?.data_dir().join("tablero"));
    chosen("TABLERO_DATA").or_else(usual).unwrap_or_default()
}

/// Where tables are kept: `TABLERO_CACHE`, or else the system's place for caches.
pub fn cache_folder() -> Option<PathBuf> {
    chosen("TABLERO_CACHE")
        .or_else(|| Some(choose_native_strategy().ok()?.cache_dir().join("tablero")))
}
