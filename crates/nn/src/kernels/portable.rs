//! The kernels for any processor.

use super::Lane;
use crate::Sparse;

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
