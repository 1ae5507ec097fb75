//! Numbers laid out for vector loads.

use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

/// Eight numbers, aligned for one vector load.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Lane(pub [f32; 8]);

impl Lane {
    /// Zeros, but for `value` in one place.
    #[inline(always)]
    pub fn only(place: usize, value: f32) -> Self {
        Self(std::array::from_fn(|at| if at == place { value } else { 0.0 }))
    }

    /// Adds `scale` times `other`.
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, scale: f32) {
        for (sum, term) in self.0.iter_mut().zip(other.0) {
            *sum += term * scale;
        }
    }

    /// Adds the element-wise product of `a` and `b`.
    #[inline(always)]
    pub(crate) fn add_product(&mut self, a: &Self, b: &Self) {
        for ((sum, a), b) in self.0.iter_mut().zip(a.0).zip(b.0) {
            *sum += a * b;
        }
    }

    /// The sum of the eight.
    #[inline(always)]
    pub fn sum(&self) -> f32 {
        let [a, b, c, d, e, f, g, h] = self.0;
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}

#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([Lane; 2]);

/// Lanes that start on a cache line, so that no 512-bit load straddles two.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lanes {
    lines: Vec<CacheLine>,
    len: usize,
}

impl Lanes {
    pub(crate) fn zeros(len: usize) -> Self {
        Self { lines: vec![CacheLine::default(); len.div_ceil(2)], len }
    }
}

impl FromIterator<Lane> for Lanes {
    fn from_iter<I: IntoIterator<Item = Lane>>(lanes: I) -> Self {
        let lanes = Vec::from_iter(lanes);
        let mut aligned = Self::zeros(lanes.len());
        aligned.copy_from_slice(&lanes);
        aligned
    }
}

impl Deref for Lanes {
    type Target = [Lane];

    #[inline(always)]
    fn deref(&self) -> &[Lane] {
        &bytemuck::cast_slice(&self.lines)[..self.len]
    }
}

impl DerefMut for Lanes {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Lane] {
        &mut bytemuck::cast_slice_mut(&mut self.lines)[..self.len]
    }
}

impl PartialEq for Lanes {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}
