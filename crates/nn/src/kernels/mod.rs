//! The inner loops: once in vectors, for every instruction set, and once in plain Rust.
//!
//! All multiply and then add, in the same order and without fusing the two, so they agree to the
//! last bit and a seeded search repeats on any machine.

mod portable;
#[cfg(test)]
mod tests;
mod vector;

use std::sync::LazyLock;

use fearless_simd::Level;
use tablero_core::cpu;

use crate::fixed::{FixedSparse, StripSums, StripWeights};
use crate::quantised::{Layers, Row};
use crate::{Lane, Sparse};

/// The instructions that the kernels run on.
#[derive(Clone, Copy, Debug)]
enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse2(fearless_simd::Sse2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(target_feature = "simd128")]
    Simd128(fearless_simd::WasmSimd128),
    Portable,
}

impl Instructions {
    /// Those that this processor has, each with its name, the quickest first.
    fn available() -> impl Iterator<Item = (&'static str, Self)> {
        let level = Level::new();
        let sets = [
            #[cfg(target_arch = "x86_64")]
            ("avx512", level.as_avx512().map(Self::Avx512)),
            #[cfg(target_arch = "x86_64")]
            ("avx2", level.as_avx2().map(Self::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("sse2", level.as_sse2().map(Self::Sse2)),
            #[cfg(target_arch = "aarch64")]
            ("neon", level.as_neon().map(Self::Neon)),
            #[cfg(target_feature = "simd128")]
            ("simd128", level.as_wasm_simd128().map(Self::Simd128)),
            ("portable", Some(Self::Portable)),
        ];
        sets.into_iter().filter_map(|(name, set)| Some((name, set?)))
    }
}

fn best_allowed() -> (&'static str, Instructions) {
    let mut allowed = Instructions::available().filter(|(name, _)| cpu::allows(name));
    allowed.next().expect("the portable kernels are always allowed")
}

static CHOSEN: LazyLock<Instructions> = LazyLock::new(|| best_allowed().1);

/// The name of the instruction set that the nets run on, such as `avx2` or `neon`.
pub fn instruction_set() -> &'static str {
    best_allowed().0
}

/// Calls a kernel, as compiled for `$instructions`.
macro_rules! run {
    ($instructions:expr, $kernel:ident($($argument:expr),+)) => {
        match $instructions {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(simd) => vector::$kernel(simd, $($argument),+),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(simd) => vector::$kernel(simd, $($argument),+),
            #[cfg(target_arch = "x86_64")]
            Instructions::Sse2(simd) => vector::$kernel(simd, $($argument),+),
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(simd) => vector::$kernel(simd, $($argument),+),
            #[cfg(target_feature = "simd128")]
            Instructions::Simd128(simd) => vector::$kernel(simd, $($argument),+),
            Instructions::Portable => portable::$kernel($($argument),+),
        }
    };
}
#[cfg(test)]
use run;

/// Sets `out` to `base` plus each entry of `input` times its row of `weights`.
pub(crate) fn add_rows(out: &mut [Lane], base: &[Lane], weights: &[Lane], input: &Sparse) {
    run!(*CHOSEN, add_rows(out, base, weights, input))
}

/// Sets `out` to the positive entries of `sums`: a ReLU that also finds what the next layer can skip.
pub(crate) fn keep_positive(out: &mut Sparse, sums: &[Lane]) {
    run!(*CHOSEN, keep_positive(out, sums))
}

/// [`add_rows`], a ReLU and a dot product with `output` in one pass. Widths are multiples of 64.
pub(crate) fn score(base: &[Lane], weights: &[Lane], input: &Sparse, output: &[Lane]) -> f32 {
    run!(*CHOSEN, score(base, weights, input, output))
}

/// Brings the first layer's `sums` from the planes `old` to `new`, and gives the net's output. The
/// sums wrap, so the order of changes cannot matter.
pub(crate) fn evaluate(net: &Layers, sums: &mut Row, old: &[u64], new: &[u64]) -> i32 {
    run!(*CHOSEN, evaluate(net, sums, old, new))
}

/// [`add_rows`] in fixed point. The sums wrap.
pub(crate) fn add_fixed_rows(
    out: &mut [StripSums],
    base: &[StripSums],
    weights: &[StripWeights],
    input: &FixedSparse,
) {
    run!(*CHOSEN, add_fixed_rows(out, base, weights, input))
}

/// [`keep_positive`] in fixed point. Each sum is rounded by `shift` places, and capped to 16 bits.
pub(crate) fn keep_fixed_positive(out: &mut FixedSparse, sums: &[StripSums], shift: u32) {
    run!(*CHOSEN, keep_fixed_positive(out, sums, shift))
}
