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
