//! The kernels in plain Rust, which say what the vector ones must give.

use crate::fixed::{FixedSparse, StripSums, StripWeights};
use crate::quantised::{Layers, Row, WEIGHT_BITS};
use crate::{Lane, Sparse};

pub(super) fn add_rows(out: &mut [Lane], base: &[Lane], weights: &[Lane], input: &Sparse) {
    out.copy_from_slice(base);
    for (index, value) in input.iter() {
        let row = &weights[index * base.len()..][..base.len()];
        out.iter_mut().zip(row).for_each(|(sum, weight)| sum.add_scaled(weight, value));
    }
}

pub(super) fn keep_positive(out: &mut Sparse, sums: &[Lane]) {
    out.clear();
    for (index, &sum) in bytemuck::cast_slice::<Lane, f32>(sums).iter().enumerate() {
        out.push(index, sum.max(0.0));
    }
}

pub(super) fn score(base: &[Lane], weights: &[Lane], input: &Sparse, output: &[Lane]) -> f32 {
    let mut totals = [Lane::default(); 2];
    for (column, (mut sum, factor)) in base.iter().copied().zip(output).enumerate() {
        for (index, value) in input.iter() {
            sum.add_scaled(&weights[index * base.len() + column], value);
        }
        totals[column % 2].add_product(&Lane(sum.0.map(|x| x.max(0.0))), factor);
    }
    let [mut total, odd] = totals;
    total.add_scaled(&odd, 1.0);
    total.sum()
}

pub(super) fn evaluate(net: &Layers, sums: &mut Row, old: &[u64], new: &[u64]) -> i32 {
    for ((rows, old), new) in net.rows.iter().zip(old).zip(new) {
        let mut changed = old ^ new;
        while changed != 0 {
            let bit = changed.trailing_zeros() as usize;
            let sign = if new >> bit & 1 == 1 { 1 } else { -1 };
            for (sum, weight) in sums.0.iter_mut().zip(&rows[bit].0) {
                *sum = sum.wrapping_add(weight.wrapping_mul(sign));
            }
            changed &= changed - 1;
        }
    }
    let mut hidden = net.second_bias;
    for (at, &sum) in sums.0.iter().enumerate().filter(|&(_, &sum)| sum > 0) {
        for (hidden, weights) in hidden.iter_mut().zip(&net.pairs[at / 2].0) {
            *hidden = hidden.wrapping_add(i32::from(sum) * i32::from(weights[at % 2]));
        }
    }
    hidden.iter().zip(&net.output).fold(net.output_bias, |total, (&sum, &weight)| {
        total.wrapping_add((sum.max(0) >> WEIGHT_BITS).wrapping_mul(weight))
    })
}

pub(super) fn add_fixed_rows(
    out: &mut [StripSums],
    base: &[StripSums],
    weights: &[StripWeights],
    input: &FixedSparse,
) {
    out.copy_from_slice(base);
    for (index, value) in input.iter() {
        let value = i32::from(value as i16);
        for (sums, weights) in out.iter_mut().zip(&weights[index * base.len()..]) {
            for (half, sums) in sums.0.iter_mut().enumerate() {
                for (sum, pair) in sums.iter_mut().zip(&weights.0) {
                    *sum = sum.wrapping_add(i32::from(pair[half]) * value);
                }
            }
        }
    }
}

pub(super) fn keep_fixed_positive(out: &mut FixedSparse, sums: &[StripSums], shift: u32) {
    let one_half = (1 << shift) / 2;
    out.len = 0;
    for (index, &sum) in bytemuck::cast_slice::<StripSums, i32>(sums).iter().enumerate() {
        let value = (sum.wrapping_add(one_half) >> shift).min(i16::MAX.into());
        out.index[out.len] = index as u32;
        out.value[out.len] = value as u32;
        out.len += usize::from(value > 0);
    }
}
