//! The kernels in vectors.
//!
//! They are written for 512 bits, which `fearless_simd` cuts into as many registers as the processor
//! needs. A block of sums stays in registers while every row is added to it.

mod fixed;
mod float;
mod quantised;

use fearless_simd::prelude::*;

pub(super) use self::fixed::{add_fixed_rows, keep_fixed_positive};
pub(super) use self::float::{add_rows, keep_positive, score};
pub(super) use self::quantised::evaluate;

/// The 32-bit numbers in a vector, and the 16-bit ones.
const WIDTH: usize = 16;
const SHORT_WIDTH: usize = 32;

/// How many vectors of sums leave the processor a few registers for the rest.
const fn largest_block<S: Simd>() -> usize {
    let registers = if S::f32s::LEN == WIDTH || cfg!(target_arch = "aarch64") { 32 } else { 16 };
    registers * 3 / 4 * S::f32s::LEN / WIDTH
}
