//! What Tablero's own front ends share with the library: its way of making messages and errors, of
//! matching typed names, and of deriving seeds. It is no part of the interface that releases keep.

pub use tablero_core::random::{mix, stream};
pub use tablero_core::text::{fold, nearest, unknown};
pub use tablero_core::{bail, check_seat, error, msg};
