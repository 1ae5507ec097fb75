//! The Universal Game Interface, for every game.

mod client;
mod server;

pub(crate) use client::Client;
pub use server::serve;

/// A move as one word: a tavli play's steps are joined by commas, which its notation also reads.
fn word(mv: &str) -> String {
    mv.replace(' ', ",")
}
