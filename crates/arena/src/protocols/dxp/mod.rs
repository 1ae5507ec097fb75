//! DamExchange, as Moby Dam and Scan speak it: messages of fixed-width fields over TCP, each ended by
//! a zero byte. The *initiator* asks for games, and the *follower* accepts them.

mod client;
mod link;
mod message;
mod server;

pub(crate) use client::Client;
pub use server::{check, serve};

/// The port that DXP programs use unless told otherwise.
pub const PORT: u16 = 27531;

/// A message read and written again, for the fuzzer.
#[doc(hidden)]
pub fn respelt(text: &str) -> Option<String> {
    message::Message::read(text).map(|message| message.write())
}
