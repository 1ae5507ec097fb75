//! Engine protocols, each in both directions: as a client that drives an outside engine, and as a
//! server that offers our players to other programs. `docs/protocols.md` describes them.

pub mod dxp;
pub mod gomocup;
pub mod hub;
pub(crate) mod numbered;
pub mod remote;
mod thinker;
pub mod ugi;

pub use thinker::Setup;
