//! The kernels in vectors.
//!
//! They are written for 512 bits, which `fearless_simd` cuts into as many registers as the processor
//! needs. A block of sums stays in registers while every row is added to it.

use bytemuck::{cast, cast_mut, cast_ref, cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f32x16, i16x32, i32x16};

use crate::quantised::{FIRST, Layers, Row, SECOND, WEIGHT_BITS};
use crate::{Lane, Sparse};

/// The 32-bit numbers in a vector, and the 16-bit ones.
const WIDTH: usize = 16;
const SHORT_WIDTH: usize = 32;

/// How many vectors of sums leave the processor a few registers for the rest.
const fn largest_block<S: Simd>() -> usize {
    let registers = if S::f32s::LEN == WIDTH || cfg!(target_arch = "aarch64") { 32 } else { 16 };
    registers * 3 / 4 * S::f32s::LEN / WIDTH
}

/// The sums of the `N` vectors from the number at `column` on.
#[inline(always)]
fn block<S: Simd, V: SimdFloat<S, Element = f32>, const N: usize>(
    simd: S,
    column: usize,
    base: &[f32],
    weights: &[f32],
    input: &Sparse,
) -> [V; N] {
    let mut sums = [V::splat(simd, 0.0); N];
    for (sum, start) in sums.iter_mut().zip(base[column..][..N * V::LEN].chunks_exact(V::LEN)) {
        *sum = V::from_slice(simd, start);
    }
    for (index, value) in input.iter() {
        let start = index * base.len() + column;
        let row = &weights[start..start + N * V::LEN];
        for (at, sum) in sums.iter_mut().enumerate() {
            *sum += V::from_slice(simd, &row[at * V::LEN..][..V::LEN]) * value;
        }
    }
    sums
}

/// Does as many blocks of `N` vectors as fit from `column` on, and returns the column after them.
#[inline(always)]
fn add_blocks<S: Simd, V: SimdFloat<S, Element = f32>, const N: usize>(
    simd: S,
    mut column: usize,
    out: &mut [f32],
    base: &[f32],
    weights: &[f32],
    input: &Sparse,
) -> usize {
    for out in out[column..].chunks_exact_mut(N * V::LEN) {
        let sums = block::<S, V, N>(simd, column, base, weights, input);
        for (out, sum) in out.chunks_exact_mut(V::LEN).zip(&sums) {
            sum.store_slice(out);
        }
        column += N * V::LEN;
    }
    column
}

#[inline]
pub(super) fn add_rows<S: Simd>(
    simd: S,
    out: &mut [Lane],
    base: &[Lane],
    weights: &[Lane],
    input: &Sparse,
) {
    let out = cast_slice_mut(out);
    let base = cast_slice(base);
    let weights = cast_slice(weights);
    simd.vectorize(
        #[inline(always)]
        || {
            let mut column = 0;
            macro_rules! blocks_of {
                ($($size:literal),+) => {$(
                    if const { $size <= largest_block::<S>() } {
                        column = add_blocks::<S, f32x16<S>, $size>(simd, column, out, base, weights, input);
                    }
                )+};
            }
            blocks_of!(16, 12, 8, 6, 4, 2, 1);
            add_blocks::<S, f32x8<S>, 1>(simd, column, out, base, weights, input);
        },
    );
}

/// Appends the positive entries of as many whole vectors as `sums` has from `column` on, and returns
/// the column after them.
#[inline(always)]
fn pack_positive<S: Simd, V: SimdFloat<S, Element = f32, Bits: SimdBase<S, Mask = V::Mask>>>(
    simd: S,
    mut column: usize,
    out: &mut Sparse,
    sums: &[f32],
) -> usize {
    let mut len = out.len;
    let mut indices = V::Bits::from_fn(simd, |at| (column + at) as u32);
    for values in sums[column..].chunks_exact(V::LEN) {
        let values = V::from_slice(simd, values);
        let positive = values.simd_gt(0.0);
        values.compress(positive).store_slice(&mut out.value[len..len + V::LEN]);
        indices.compress(positive).store_slice(&mut out.index[len..len + V::LEN]);
        len += positive.to_bitmask().count_ones() as usize;
        indices += V::LEN as u32;
        column += V::LEN;
    }
    out.len = len;
    column
}

/// Packing is slow across registers, so this kernel alone takes one register at a time.
#[inline]
pub(super) fn keep_positive<S: Simd>(simd: S, out: &mut Sparse, sums: &[Lane]) {
    let sums: &[f32] = cast_slice(sums);
    simd.vectorize(
        #[inline(always)]
        || {
            out.clear();
            let packed = pack_positive::<S, S::f32s>(simd, 0, out, sums);
            for (index, sum) in sums.iter().enumerate().skip(packed) {
                out.push(index, sum.max(0.0));
            }
        },
    );
}

#[inline(always)]
fn score_in_blocks<S: Simd, const N: usize>(
    simd: S,
    base: &[f32],
    weights: &[f32],
    input: &Sparse,
    output: &[f32],
) -> f32 {
    let mut total = f32x16::splat(simd, 0.0);
    for (at, factors) in output.chunks_exact(N * WIDTH).enumerate() {
        let sums = block::<S, f32x16<S>, N>(simd, at * N * WIDTH, base, weights, input);
        for (sum, factors) in sums.iter().zip(factors.chunks_exact(WIDTH)) {
            total += sum.max(0.0) * f32x16::from_slice(simd, factors);
        }
    }
    let (even, odd) = total.split();
    Lane((even + odd).to_array()).sum()
}

#[inline]
pub(super) fn score<S: Simd>(
    simd: S,
    base: &[Lane],
    weights: &[Lane],
    input: &Sparse,
    output: &[Lane],
) -> f32 {
    let base = cast_slice(base);
    let weights = cast_slice(weights);
    let output = cast_slice(output);
    simd.vectorize(
        #[inline(always)]
        || {
            if const { largest_block::<S>() >= 8 } && output.len().is_multiple_of(8 * WIDTH) {
                score_in_blocks::<S, 8>(simd, base, weights, input, output)
            } else if const { largest_block::<S>() >= 4 } {
                score_in_blocks::<S, 4>(simd, base, weights, input, output)
            } else {
                score_in_blocks::<S, 2>(simd, base, weights, input, output)
            }
        },
    )
}

/// A [`Row`] as the vectors that it is loaded in.
type Shorts = [[i16; SHORT_WIDTH]; FIRST / SHORT_WIDTH];

#[inline(always)]
fn first_layer<S: Simd>(
    simd: S,
    net: &Layers,
    sums: &Row,
    old: &[u64],
    new: &[u64],
) -> [i16x32<S>; FIRST / SHORT_WIDTH] {
    let mut kept = [i16x32::splat(simd, 0); _];
    for (kept, sums) in kept.iter_mut().zip(cast_ref::<_, Shorts>(sums)) {
        *kept = i16x32::load_array_ref(simd, sums);
    }
    for ((rows, old), new) in net.rows.iter().zip(old).zip(new) {
        let mut changed = old ^ new;
        while changed != 0 {
            let bit = changed.trailing_zeros() as usize;
            let sign = (new >> bit & 1) as i16 * 2 - 1;
            for (kept, weights) in kept.iter_mut().zip(cast_ref::<_, Shorts>(&rows[bit])) {
                *kept += i16x32::load_array_ref(simd, weights) * sign;
            }
            changed &= changed - 1;
        }
    }
    kept
}

/// Few neurons fire, so only the pairs in which one does are multiplied.
#[inline(always)]
fn second_layer<S: Simd>(
    simd: S,
    net: &Layers,
    sums: &[i16x32<S>; FIRST / SHORT_WIDTH],
) -> [i32x16<S>; SECOND / WIDTH] {
    let mut fired = [[0; WIDTH]; FIRST / SHORT_WIDTH];
    let mut firing = 0u128;
    for (at, (fired, sums)) in fired.iter_mut().zip(sums).enumerate() {
        let pairs: i32x16<S> = sums.max(0).bitcast();
        pairs.store_array(fired);
        firing |= u128::from(pairs.simd_gt(0).to_bitmask()) << (at * WIDTH);
    }
    let fired: &[i32; FIRST / 2] = cast_ref(&fired);
    let [low, high] = cast(net.second_bias);
    let mut hidden = [i32x16::load_array(simd, low), i32x16::load_array(simd, high)];
    for (word, mut bits) in [firing as u64, (firing >> 64) as u64].into_iter().enumerate() {
        while bits != 0 {
            let pair = 64 * word + bits.trailing_zeros() as usize;
            let values: i16x32<S> = i32x16::splat(simd, fired[pair]).bitcast();
            let weights: &[[i16; SHORT_WIDTH]; SECOND / WIDTH] = cast_ref(&net.pairs[pair]);
            for (hidden, weights) in hidden.iter_mut().zip(weights) {
                *hidden += i16x32::load_array_ref(simd, weights).pairwise_dot_product(values);
            }
            bits &= bits - 1;
        }
    }
    hidden
}

#[inline]
pub(super) fn evaluate<S: Simd>(
    simd: S,
    net: &Layers,
    sums: &mut Row,
    old: &[u64],
    new: &[u64],
) -> i32 {
    simd.vectorize(
        #[inline(always)]
        || {
            let first = first_layer(simd, net, sums, old, new);
            for (sums, first) in cast_mut::<_, Shorts>(sums).iter_mut().zip(&first) {
                first.store_array(sums);
            }
            let second = second_layer(simd, net, &first);
            let mut total = i32x16::splat(simd, 0);
            for (hidden, weights) in second.iter().zip(net.output.chunks_exact(WIDTH)) {
                total += (hidden.max(0) >> WEIGHT_BITS) * i32x16::from_slice(simd, weights);
            }
            total.reduce_sum().wrapping_add(net.output_bias)
        },
    )
}
