//! The kernels for AVX2. A block of sums stays in registers while every row is added to it.

use std::arch::x86_64::*;

use bytemuck::{cast, cast_mut, cast_ref};

use super::Lane;
use crate::Sparse;
use crate::quantised::{FIRST, Pair, Row, SECOND};

/// For each byte, the positions of its set bits, packed to the front.
static SET_BITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut bits = byte as u8;
        let mut found = 0;
        while bits != 0 {
            table[byte][found] = bits.trailing_zeros() as u8;
            bits &= bits - 1;
            found += 1;
        }
        byte += 1;
    }
    table
};

/// The sums of the `N` lanes from `column` on.
#[inline]
#[target_feature(enable = "avx2")]
fn block<const N: usize>(
    column: usize,
    base: &[Lane],
    weights: &[Lane],
    input: &Sparse,
) -> [__m256; N] {
    let mut sums = [_mm256_setzero_ps(); N];
    for (sum, start) in sums.iter_mut().zip(&base[column..][..N]) {
        *sum = cast(*start);
    }
    for (index, value) in input.iter() {
        let value = _mm256_set1_ps(value);
        let start = index * base.len() + column;
        for (sum, weight) in sums.iter_mut().zip(&weights[start..start + N]) {
            *sum = _mm256_add_ps(*sum, _mm256_mul_ps(cast(*weight), value));
        }
    }
    sums
}

#[target_feature(enable = "avx2")]
pub(super) fn add_rows(out: &mut [Lane], base: &[Lane], weights: &[Lane], input: &Sparse) {
    let mut column = 0;
    macro_rules! blocks_of {
        ($($lanes:literal),+) => {$(
            for _ in 0..(base.len() - column) / $lanes {
                let sums = block::<$lanes>(column, base, weights, input);
                for (out, sum) in out[column..][..$lanes].iter_mut().zip(sums) {
                    *out = cast(sum);
                }
                column += $lanes;
            }
        )+};
    }
    blocks_of!(12, 8, 4, 1);
}

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn keep_positive(out: &mut Sparse, sums: &[Lane]) {
    let mut len = 0;
    let mut first = _mm256_setzero_si256();
    for &lane in sums {
        let lane: __m256 = cast(lane);
        let positive = _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_GT_OQ>(lane, _mm256_setzero_ps()));
        let order = _mm_cvtsi64_si128(i64::from_le_bytes(SET_BITS[positive as u8 as usize]));
        let order = _mm256_cvtepu8_epi32(order);
        let values: [f32; 8] = cast(_mm256_permutevar8x32_ps(lane, order));
        let indices: [u32; 8] = cast(_mm256_add_epi32(first, order));
        out.value[len..len + 8].copy_from_slice(&values);
        out.index[len..len + 8].copy_from_slice(&indices);
        len += positive.count_ones() as usize;
        first = _mm256_add_epi32(first, _mm256_set1_epi32(8));
    }
    out.len = len;
}

#[target_feature(enable = "avx2")]
pub(super) fn score(base: &[Lane], weights: &[Lane], input: &Sparse, output: &[Lane]) -> f32 {
    let zero = _mm256_setzero_ps();
    let mut totals = [zero; 2];
    for (at, factors) in output.chunks_exact(8).enumerate() {
        let sums = block::<8>(at * 8, base, weights, input);
        for (lane, (sum, factor)) in sums.into_iter().zip(factors).enumerate() {
            let term = _mm256_mul_ps(_mm256_max_ps(sum, zero), cast(*factor));
            totals[lane % 2] = _mm256_add_ps(totals[lane % 2], term);
        }
    }
    cast::<_, Lane>(_mm256_add_ps(totals[0], totals[1])).sum()
}

#[inline]
#[target_feature(enable = "avx2,bmi1")]
pub(super) fn add_planes<const N: usize>(
    sums: &mut Row,
    rows: &[[Row; 64]; N],
    old: &[u64; N],
    new: &[u64; N],
) {
    let sums: &mut [__m256i; FIRST / 16] = cast_mut(sums);
    let mut kept = *sums;
    for ((rows, old), new) in rows.iter().zip(old).zip(new) {
        let mut changed = old ^ new;
        while changed != 0 {
            let bit = changed.trailing_zeros() as usize;
            let sign = _mm256_set1_epi16((new >> bit & 1) as i16 * 2 - 1);
            let row: &[__m256i; FIRST / 16] = cast_ref(&rows[bit]);
            for (sum, weights) in kept.iter_mut().zip(row) {
                *sum = _mm256_add_epi16(*sum, _mm256_sign_epi16(*weights, sign));
            }
            changed &= changed - 1;
        }
    }
    *sums = kept;
}

/// Few neurons fire, so only the pairs in which one does are multiplied.
#[inline]
#[target_feature(enable = "avx2,bmi1")]
pub(super) fn second_layer(
    sums: &Row,
    pairs: &[Pair; FIRST / 2],
    bias: &[i32; SECOND],
) -> [i32; SECOND] {
    let zero = _mm256_setzero_si256();
    let mut fired = *cast_ref::<_, [__m256i; FIRST / 16]>(sums);
    let mut masks = [0u8; FIRST / 16];
    for (values, mask) in fired.iter_mut().zip(&mut masks) {
        *values = _mm256_max_epi16(*values, zero);
        *mask = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(*values, zero))) as u8;
    }
    let fired: &[i32; FIRST / 2] = cast_ref(&fired);
    let mut out: [__m256i; SECOND / 8] = cast(*bias);
    for (word, mut bits) in cast::<_, [u64; FIRST / 128]>(masks).into_iter().enumerate() {
        while bits != 0 {
            let pair = 64 * word + bits.trailing_zeros() as usize;
            let weights: &[__m256i; SECOND / 8] = cast_ref(&pairs[pair]);
            for (out, weights) in out.iter_mut().zip(weights) {
                *out = _mm256_add_epi32(
                    *out,
                    _mm256_madd_epi16(*weights, _mm256_set1_epi32(fired[pair])),
                );
            }
            bits &= bits - 1;
        }
    }
    cast(out)
}
