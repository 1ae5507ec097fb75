//! The kernel of a [`crate::Quantised`] net.

use bytemuck::{cast, cast_mut, cast_ref};
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::{SHORT_WIDTH, WIDTH};
use crate::quantised::{FIRST, Layers, Row, SECOND, WEIGHT_BITS};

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
pub(in crate::kernels) fn evaluate<S: Simd>(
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
