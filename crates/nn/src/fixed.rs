//! A [`Net`] of any shape in fixed point, for play.
//!
//! These nets are too large for the processor's nearest cache, so their speed is that of fetching
//! rows. Weights of 16 bits halve what is fetched.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};

use crate::kernels::{add_fixed_rows, keep_fixed_positive};
use crate::net::{Layer, ROUND};
use crate::sparse::CAPACITY;
use crate::{Lane, Net, Sparse};

/// The binary places of an input or an activation, which therefore stops at 32.
const VALUE_BITS: u32 = 10;
/// The binary places of a weight, in a net whose weights are all below 8.
const MOST_WEIGHT_BITS: u32 = 12;
/// The neurons in half a strip. Rows are padded to whole strips.
pub(crate) const HALF: usize = 16;

/// The weights from one input to a strip of neurons, in pairs of one from each half.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct StripWeights(pub(crate) [[i16; 2]; HALF]);

/// The sums of a strip of neurons, by halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct StripSums(pub(crate) [[i32; HALF]; 2]);

/// A [`Sparse`] in fixed point. A value is in the low 16 bits of its word, and the rest are zero.
#[derive(Clone, Debug)]
pub(crate) struct FixedSparse {
    pub(crate) len: usize,
    pub(crate) index: [u32; CAPACITY],
    pub(crate) value: [u32; CAPACITY],
}

impl Default for FixedSparse {
    fn default() -> Self {
        Self { len: 0, index: [0; CAPACITY], value: [0; CAPACITY] }
    }
}

impl FixedSparse {
    /// Becomes `input`, rounded.
    #[inline(always)]
    pub(crate) fn round(&mut self, input: &Sparse) {
        self.len = input.len;
        self.index[..input.len].copy_from_slice(&input.index[..input.len]);
        for (fixed, value) in self.value.iter_mut().zip(&input.value[..input.len]) {
            let scaled = (value * unit(VALUE_BITS)).clamp(i16::MIN.into(), i16::MAX.into());
            *fixed = (scaled + ROUND).to_bits() & u32::from(u16::MAX);
        }
    }

    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, u32)> + '_ {
        let entries = self.index[..self.len].iter().zip(&self.value[..self.len]);
        entries.map(|(&index, &value)| (index as usize, value))
    }
}

/// What stands for 1 with so many binary places.
#[inline(always)]
fn unit(bits: u32) -> f32 {
    (1 << bits) as f32
}

#[derive(Clone, Debug)]
struct FixedLayer {
    rows: Vec<StripWeights>,
    bias: Vec<StripSums>,
}

impl FixedLayer {
    fn new(layer: &Layer, weight_bits: u32) -> Self {
        let neurons = layer.width * 8;
        let strips = neurons.div_ceil(2 * HALF);
        let rounded = |input: usize, strip: usize, half: usize, place: usize, bits: u32| {
            let neuron = (2 * strip + half) * HALF + place;
            let weight = if neuron < neurons { layer.weight(input, neuron) } else { 0.0 };
            (weight * unit(bits)).round()
        };
        let weights = |at: usize| {
            StripWeights(from_fn(|place| {
                from_fn(|half| rounded(at / strips, at % strips, half, place, weight_bits) as i16)
            }))
        };
        let sum_bits = weight_bits + VALUE_BITS;
        let bias = |strip: usize| {
            StripSums(from_fn(|half| {
                from_fn(|place| rounded(layer.inputs(), strip, half, place, sum_bits) as i32)
            }))
        };
        Self {
            rows: (0..layer.inputs() * strips).map(weights).collect(),
            bias: (0..strips).map(bias).collect(),
        }
    }
}

/// A [`Net`] with its weights rounded to 16 bits.
#[derive(Clone, Debug)]
pub struct FixedNet {
    layers: Vec<FixedLayer>,
    /// The binary places of its weights.
    weight_bits: u32,
}

/// The first layer's sums for one position, from which its neighbours are evaluated.
#[derive(Clone, Debug, Default)]
pub struct FixedSums(Vec<StripSums>);

/// Working memory for a forward pass, so that none is allocated.
#[derive(Clone, Debug, Default)]
pub struct FixedScratch {
    sums: [StripSums; CAPACITY / (2 * HALF)],
    entries: FixedSparse,
}

impl FixedNet {
    /// Rounds `net`, to as many binary places as its largest weight leaves.
    pub fn new(net: &Net) -> Self {
        let weights = net.layers.iter().flat_map(|layer| layer.rows.iter()).flat_map(|lane| lane.0);
        let largest = weights.map(f32::abs).fold(0.0, f32::max);
        let fits = |&bits: &u32| largest * unit(bits) <= i16::MAX.into();
        let weight_bits = (1..=MOST_WEIGHT_BITS).rfind(fits).unwrap_or(1);
        let layers = net.layers.iter().map(|layer| FixedLayer::new(layer, weight_bits)).collect();
        Self { layers, weight_bits }
    }

    /// Sets `sums` to the first layer's answer to `input`.
    pub fn accumulate(&self, input: &Sparse, sums: &mut FixedSums, scratch: &mut FixedScratch) {
        let first = &self.layers[0];
        sums.0.resize(first.bias.len(), StripSums::default());
        scratch.entries.round(input);
        add_fixed_rows(&mut sums.0, &first.bias, &first.rows, &scratch.entries);
    }

    /// The outputs for the input that `sums` came from, plus `change`.
    #[inline]
    pub fn finish(&self, sums: &FixedSums, change: &Sparse, scratch: &mut FixedScratch) -> Lane {
        self.forward(&sums.0, change, scratch)
    }

    /// The outputs for `input`.
    pub fn evaluate(&self, input: &Sparse, scratch: &mut FixedScratch) -> Lane {
        self.forward(&self.layers[0].bias, input, scratch)
    }

    fn forward(&self, base: &[StripSums], input: &Sparse, scratch: &mut FixedScratch) -> Lane {
        let FixedScratch { sums, entries } = scratch;
        let mut strips = base.len();
        entries.round(input);
        add_fixed_rows(&mut sums[..strips], base, &self.layers[0].rows, entries);
        for layer in &self.layers[1..] {
            keep_fixed_positive(entries, &sums[..strips], self.weight_bits);
            strips = layer.bias.len();
            add_fixed_rows(&mut sums[..strips], &layer.bias, &layer.rows, entries);
        }
        let [outputs, _] = &sums[0].0;
        Lane(from_fn(|at| outputs[at] as f32 / unit(self.weight_bits + VALUE_BITS)))
    }
}

#[cfg(test)]
mod tests {
    use tablero_core::Rng;
    use tablero_core::random::{noise, stream};

    use super::*;
    use crate::Scratch;

    const INPUTS: usize = 40;

    fn random_input(rng: &mut Rng) -> Sparse {
        let mut input = Sparse::default();
        (0..INPUTS).for_each(|index| input.push(index, noise(rng)));
        input
    }

    fn largest_gap(net: &Net, input: &Sparse) -> f32 {
        let wanted = net.evaluate(input, &mut Scratch::default());
        let found = FixedNet::new(net).evaluate(input, &mut FixedScratch::default());
        wanted.0.iter().zip(found.0).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
    }

    #[test]
    fn it_gives_what_the_unrounded_net_gives_in_any_shape() {
        let mut rng = stream(1, 0);
        for hidden in [&[][..], &[8], &[72, 24], &[512, 128, 32]] {
            let net = Net::random(INPUTS, hidden, &mut rng);
            let gap = largest_gap(&net, &random_input(&mut rng));
            assert!(gap < 0.003, "{gap} with {hidden:?}");
        }
    }

    #[test]
    fn a_large_weight_is_not_cut_short() {
        let mut net = Net::linear(INPUTS);
        net.layers[0].rows[3].0[0] = -100.0;
        let mut input = Sparse::default();
        input.push(3, 1.0);
        assert_eq!(largest_gap(&net, &input), 0.0);
    }

    #[test]
    fn a_change_gives_what_a_fresh_pass_gives() {
        let mut rng = stream(1, 0);
        let net = FixedNet::new(&Net::random(INPUTS, &[64, 16], &mut rng));
        let mut input = random_input(&mut rng);
        let mut sums = FixedSums::default();
        let mut scratch = FixedScratch::default();
        net.accumulate(&input, &mut sums, &mut scratch);
        let change = random_input(&mut rng);
        change.iter().for_each(|(index, value)| input.push(index, value));
        assert_eq!(net.finish(&sums, &change, &mut scratch), net.evaluate(&input, &mut scratch));
    }
}
