//! The kernels for any processor.

use super::Lane;
use crate::Sparse;
use crate::quantised::{FIRST, Pair, Row, SECOND};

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

pub(crate) fn add_planes<const N: usize>(
    sums: &mut Row,
    rows: &[[Row; 64]; N],
    old: &[u64; N],
    new: &[u64; N],
) {
    for ((rows, old), new) in rows.iter().zip(old).zip(new) {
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
}

pub(crate) fn second_layer(
    sums: &Row,
    pairs: &[Pair; FIRST / 2],
    bias: &[i32; SECOND],
) -> [i32; SECOND] {
    let mut out = *bias;
    for (at, &sum) in sums.0.iter().enumerate().filter(|&(_, &sum)| sum > 0) {
        for (out, weights) in out.iter_mut().zip(&pairs[at / 2].0) {
            *out = out.wrapping_add(i32::from(sum) * i32::from(weights[at % 2]));
        }
    }
    out
}
