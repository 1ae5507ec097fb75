//! The kernels of a [`crate::FixedNet`].

use bytemuck::{cast_ref, cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16, u32x16};

use super::largest_block;
use crate::fixed::{FixedSparse, StripSums, StripWeights};

/// A strip's sums are two vectors, and its factors and products take a third of the room.
const fn most_strips<S: Simd>() -> usize {
    largest_block::<S>() / 3
}

/// Processors multiply 16-bit numbers in pairs and add each pair's products. With zero as one of the
/// factors, that gives the 32-bit products of one half of a strip.
#[inline(always)]
fn add_row<S: Simd, const N: usize>(
    simd: S,
    sums: &mut [[i32x16<S>; 2]; N],
    row: &[StripWeights],
    value: u32,
) {
    let value = u32x16::splat(simd, value);
    let for_low: i16x32<S> = value.bitcast();
    let for_high: i16x32<S> = (value << i16::BITS).bitcast();
    for ([low, high], weights) in sums.iter_mut().zip(row) {
        let weights = i16x32::load_array_ref(simd, cast_ref(weights));
        *low += weights.pairwise_dot_product(for_low);
        *high += weights.pairwise_dot_product(for_high);
    }
}

/// Does as many blocks of `N` strips as fit from `column` on, and returns the column after them.
#[inline(always)]
fn add_blocks<S: Simd, const N: usize>(
    simd: S,
    mut column: usize,
    out: &mut [StripSums],
    base: &[StripSums],
    weights: &[StripWeights],
    input: &FixedSparse,
) -> usize {
    for out in out[column..].chunks_exact_mut(N) {
        let mut sums = [[i32x16::splat(simd, 0); 2]; N];
        for ([low, high], start) in sums.iter_mut().zip(&base[column..][..N]) {
            *low = i32x16::load_array_ref(simd, &start.0[0]);
            *high = i32x16::load_array_ref(simd, &start.0[1]);
        }
        let row_starts = weights[column..].windows(N);
        let row =
            |index: usize| row_starts.clone().nth(index * base.len()).expect("an input has a row");
        let mut entries = input.iter();
        if const { N == 1 && most_strips::<S>() > 1 } {
            // Each addition would wait for the last, so every other row has sums of its own.
            let mut others = [[i32x16::splat(simd, 0); 2]; N];
            while let Some((index, value)) = entries.next() {
                add_row(simd, &mut sums, row(index), value);
                let Some((index, value)) = entries.next() else { break };
                add_row(simd, &mut others, row(index), value);
            }
            sums[0][0] += others[0][0];
            sums[0][1] += others[0][1];
        } else {
            for (index, value) in entries {
                add_row(simd, &mut sums, row(index), value);
            }
        }
        for (out, [low, high]) in out.iter_mut().zip(&sums) {
            low.store_array(&mut out.0[0]);
            high.store_array(&mut out.0[1]);
        }
        column += N;
    }
    column
}

#[inline]
pub(in crate::kernels) fn add_fixed_rows<S: Simd>(
    simd: S,
    out: &mut [StripSums],
    base: &[StripSums],
    weights: &[StripWeights],
    input: &FixedSparse,
) {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut column = 0;
            macro_rules! blocks_of {
                ($($size:literal),+) => {$(
                    if const { $size <= most_strips::<S>() } {
                        column = add_blocks::<S, $size>(simd, column, out, base, weights, input);
                    }
                )+};
            }
            blocks_of!(8, 6, 4, 2, 1);
            debug_assert_eq!(column, out.len());
        },
    );
}

/// Packing is slow across registers, so this takes one register at a time.
#[inline]
pub(in crate::kernels) fn keep_fixed_positive<S: Simd>(
    simd: S,
    out: &mut FixedSparse,
    sums: &[StripSums],
    shift: u32,
) {
    simd.vectorize(
        #[inline(always)]
        || {
            let lanes = S::i32s::LEN;
            let one_half: i32 = (1 << shift) / 2;
            let mut len = 0;
            let mut indices = S::i32s::from_fn(simd, |at| at as i32);
            let out_values: &mut [i32] = cast_slice_mut(&mut out.value);
            let out_indices: &mut [i32] = cast_slice_mut(&mut out.index);
            for sums in cast_slice(sums).chunks_exact(lanes) {
                let rounded = (S::i32s::from_slice(simd, sums) + one_half) >> shift;
                let values = rounded.min(i32::from(i16::MAX));
                let positive = values.simd_gt(0);
                values.compress(positive).store_slice(&mut out_values[len..len + lanes]);
                indices.compress(positive).store_slice(&mut out_indices[len..len + lanes]);
                len += positive.to_bitmask().count_ones() as usize;
                indices += lanes as i32;
            }
            out.len = len;
        },
    );
}
