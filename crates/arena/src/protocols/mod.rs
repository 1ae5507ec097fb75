//! Engine protocols, each in both directions: as a client that drives an outside engine, and as a
//! server that offers our players to other programs. `docs/protocols.md` describes them.

pub mod dxp;
pub mod gomocup;
pub mod hub;
pub(crate) mod json;
pub(crate) mod numbered;
pub mod remote;
mod thinker;
pub mod ugi;

pub use thinker::Setup;

/// What an engine calls itself, made fit to show.
fn own_name(text: &str) -> Option<String> {
    const MOST_CHARACTERS: usize = 60;
    let name: String = tablero::host::plain(text).trim().chars().take(MOST_CHARACTERS).collect();
    Some(name).filter(|name| !name.is_empty())
}
