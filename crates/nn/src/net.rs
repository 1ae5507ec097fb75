//! A network and its forward pass.

use tablero_core::Rng;
use tablero_core::random::noise;

use crate::Sparse;
use crate::kernels::{add_rows, keep_positive};
use crate::lane::{Lane, Lanes};
use crate::sparse::CAPACITY;

/// Adding this rounds to a whole number and leaves that number in the low bits.
pub(crate) const ROUND: f32 = 12_582_912.0;

/// One layer: a row of weights for each input, and the bias as a last row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    /// The outputs, in lanes of eight.
    pub(crate) width: usize,
    pub(crate) rows: Lanes,
}

impl Layer {
    pub(crate) fn inputs(&self) -> usize {
        self.rows.len() / self.width - 1
    }

    /// The weight from an input to an output. One past the last input is the bias.
    pub(crate) fn weight(&self, from: usize, to: usize) -> f32 {
        self.rows[from * self.width + to / 8].0[to % 8]
    }

    #[inline(always)]
    pub(crate) fn bias(&self) -> &[Lane] {
        &self.rows[self.rows.len() - self.width..]
    }
}

/// A network with ReLU between its layers and eight linear outputs.
#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    pub(crate) layers: Vec<Layer>,
}

/// The first layer's sums for one position, from which its neighbours are evaluated.
#[derive(Clone, Debug, Default)]
pub struct Sums(pub(crate) Lanes);

/// Working memory for a forward pass, so that none is allocated.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Scratch {
    sums: [Lane; CAPACITY / 8],
    fired: Sparse,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { sums: [Lane::default(); CAPACITY / 8], fired: Sparse::default() }
    }
}

impl Net {
    /// An untrained network. Each hidden size is a multiple of 8, up to 512.
    pub fn random(inputs: usize, hidden: &[usize], rng: &mut Rng) -> Self {
        assert!(hidden.iter().all(|&size| size % 8 == 0 && size <= CAPACITY));
        let sizes = [&[inputs], hidden, &[8]].concat();
        let layers = sizes.windows(2).enumerate().map(|(at, pair)| {
            // He's initialisation, except that only a few dozen of the first inputs are ever on.
            let deviation = if at == 0 { 0.08 } else { (1.0 / pair[0] as f32).sqrt() };
            let width = pair[1] / 8;
            let lane = |_| Lane(std::array::from_fn(|_| noise(rng) * deviation));
            let bias = std::iter::repeat_n(Lane::default(), width);
            Layer { width, rows: (0..pair[0] * width).map(lane).chain(bias).collect() }
        });
        Self { layers: layers.collect() }
    }

    /// A network with no hidden layer, and every weight zero.
    pub fn linear(inputs: usize) -> Self {
        Self { layers: vec![Layer { width: 1, rows: Lanes::zeros(inputs + 1) }] }
    }

    /// This network inside `wider`, which has as many layers and none narrower. The neurons that it
    /// gains keep their weights in and have none out, so its answers stay the same.
    pub fn widened(&self, mut wider: Self) -> Option<Self> {
        let fits = |(old, new): (&Layer, &Layer)| old.width <= new.width;
        let alike = self.inputs() == wider.inputs() && self.layers.len() == wider.layers.len();
        if !alike || !self.layers.iter().zip(&wider.layers).all(fits) {
            return None;
        }
        for (old, new) in self.layers.iter().zip(&mut wider.layers) {
            let bias = new.inputs();
            for (at, row) in new.rows.chunks_mut(new.width).enumerate() {
                let kept = &mut row[..old.width];
                if at < old.inputs() {
                    kept.copy_from_slice(&old.rows[at * old.width..][..old.width]);
                } else if at == bias {
                    kept.copy_from_slice(old.bias());
                } else {
                    kept.fill(Lane::default());
                }
            }
        }
        Some(wider)
    }

    /// The sizes of its hidden layers.
    pub fn hidden(&self) -> Vec<usize> {
        self.layers[1..].iter().map(Layer::inputs).collect()
    }

    /// Makes one of the eight outputs `value`, whatever the input.
    pub fn reset_output(&mut self, output: usize, value: f32) {
        let last = self.layers.len() - 1;
        let rows = &mut self.layers[last].rows;
        rows.iter_mut().for_each(|row| row.0[output] = 0.0);
        let bias = rows.len() - 1;
        rows[bias].0[output] = value;
    }

    /// Moves each weight `share` of the way to that of `other`, a network of the same shape.
    pub fn move_toward(&mut self, other: &Self, share: f32) {
        for (own, other) in self.layers.iter_mut().zip(&other.layers) {
            for (own, other) in own.rows.iter_mut().zip(other.rows.iter()) {
                *own =
                    Lane(std::array::from_fn(|at| own.0[at] + (other.0[at] - own.0[at]) * share));
            }
        }
    }

    /// How many inputs it takes.
    pub fn inputs(&self) -> usize {
        self.layers[0].inputs()
    }

    /// Sets `sums` to the first layer's answer to `input`.
    pub fn accumulate(&self, input: &Sparse, sums: &mut Sums) {
        let first = &self.layers[0];
        if sums.0.len() != first.width {
            sums.0 = Lanes::zeros(first.width);
        }
        add_rows(&mut sums.0, first.bias(), &first.rows, input);
    }

    /// The outputs for the input that `sums` came from, plus `change`.
    #[inline]
    pub fn finish(&self, sums: &Sums, change: &Sparse, scratch: &mut Scratch) -> Lane {
        self.forward(&sums.0, change, scratch)
    }

    /// The outputs for `input`.
    pub fn evaluate(&self, input: &Sparse, scratch: &mut Scratch) -> Lane {
        self.forward(self.layers[0].bias(), input, scratch)
    }

    fn forward(&self, base: &[Lane], input: &Sparse, scratch: &mut Scratch) -> Lane {
        let Scratch { sums, fired } = scratch;
        let mut width = base.len();
        add_rows(&mut sums[..width], base, &self.layers[0].rows, input);
        for layer in &self.layers[1..] {
            keep_positive(fired, &sums[..width]);
            width = layer.width;
            add_rows(&mut sums[..width], layer.bias(), &layer.rows, fired);
        }
        sums[0]
    }
}

/// Turns logits into probabilities. `allowed` is 1 for each possible outcome and 0 for the rest.
#[inline(always)]
pub fn softmax(logits: Lane, allowed: Lane) -> Lane {
    let mut shares = [0.0; 8];
    for ((share, logit), allowed) in shares.iter_mut().zip(logits.0).zip(allowed.0) {
        *share = exp(logit) * allowed;
    }
    let scale = 1.0 / Lane(shares).sum();
    Lane(shares.map(|share| share * scale))
}

/// `e^x` to five digits. Unlike the system's, it vectorises and is the same everywhere.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    let x = x.clamp(-40.0, 40.0);
    let shifted = x * std::f32::consts::LOG2_E + ROUND;
    let r = x - (shifted - ROUND) * std::f32::consts::LN_2;
    let series = 1.0 + r * (1.0 + r * (0.5 + r * (1.0 / 6.0 + r * (1.0 / 24.0 + r / 120.0))));
    series * f32::from_bits(shifted.to_bits().wrapping_add(127) << 23)
}

#[cfg(test)]
mod tests {
    use tablero_core::random::stream;

    use super::*;

    #[test]
    fn exp_is_good_to_five_digits() {
        for x in (-300..300).map(|x| x as f32 / 10.0) {
            assert!((exp(x) / x.exp() - 1.0).abs() < 1e-5, "{x}");
        }
    }

    #[test]
    fn a_widened_net_answers_as_before() {
        let mut rng = stream(2, 0);
        let narrow = Net::random(3, &[16, 8], &mut rng);
        let wide = narrow.widened(Net::random(3, &[32, 24], &mut rng)).unwrap();
        let mut input = Sparse::default();
        (0..3).for_each(|at| input.push(at, noise(&mut rng)));
        let mut scratch = Scratch::default();
        assert_eq!(wide.hidden(), [32, 24]);
        assert_eq!(wide.evaluate(&input, &mut scratch), narrow.evaluate(&input, &mut scratch));
        assert_eq!(wide.widened(narrow), None);
    }

    #[test]
    fn a_change_gives_what_a_fresh_pass_gives() {
        let net = Net::random(10, &[64, 16], &mut stream(1, 0));
        let sparse = |entries: &[(usize, f32)]| {
            let mut sparse = Sparse::default();
            entries.iter().for_each(|&(index, value)| sparse.push(index, value));
            sparse
        };
        let mut sums = Sums::default();
        let mut scratch = Scratch::default();
        net.accumulate(&sparse(&[(1, 1.0), (4, 0.5)]), &mut sums);
        let changed = net.finish(&sums, &sparse(&[(1, -1.0), (7, 1.0)]), &mut scratch);
        let fresh = net.evaluate(&sparse(&[(4, 0.5), (7, 1.0)]), &mut scratch);
        assert!(changed.0.iter().zip(fresh.0).all(|(a, b)| (a - b).abs() < 1e-6));
    }
}
