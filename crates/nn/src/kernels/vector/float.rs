//! The kernels of a [`crate::Net`].

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f32x16};

use super::{WIDTH, largest_block};
use crate::{Lane, Sparse};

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
pub(in crate::kernels) fn add_rows<S: Simd>(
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
pub(in crate::kernels) fn keep_positive<S: Simd>(simd: S, out: &mut Sparse, sums: &[Lane]) {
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
pub(in crate::kernels) fn score<S: Simd>(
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
