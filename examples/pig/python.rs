//! The compiled part of the Python package with one more game. `python/tests/test_added_game.py` loads it.
#![allow(unsafe_code, reason = "it exports a function by name")]

mod rules;

use _tablero as _;

/// Adds the game, and returns whether that worked.
#[unsafe(no_mangle)]
pub extern "C" fn add_pig() -> bool {
    tablero::custom::register_with_dice::<rules::Pig>("pig").is_ok()
}
