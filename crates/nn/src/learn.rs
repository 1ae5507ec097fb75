//! Gradient descent on a [`Net`].
//!
//! General frameworks multiply whole matrices. Here a tenth of the inputs and a fraction of the
//! neurons are on, and the backward pass touches only their rows, as the forward pass does.

use tablero_core::cpu::accelerated;

use crate::kernels::{add_rows, keep_positive};
use crate::soap::Soap;
use crate::{Lane, Net, Sparse};

/// A network being trained by Adam, or by SOAP, with decoupled weight decay.
#[derive(Debug)]
pub struct Learner {
    net: Net,
    state: Vec<LayerState>,
    steps: i32,
    examples: u32,
    firing_cost: f32,
    /// An optimiser for each layer, if SOAP is used.
    soap: Option<Vec<Soap>>,
}

#[derive(Debug)]
struct LayerState {
    gradient: Vec<Lane>,
    mean: Vec<Lane>,
    square: Vec<Lane>,
    /// The last example's sums, then the loss's gradient at them.
    sums: Vec<Lane>,
    /// The last example's input to this layer. The first layer's is the caller's.
    input: Sparse,
}

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.01;

impl Learner {
    /// Starts training from `net`.
    pub fn new(net: Net) -> Self {
        let zeros = |count| vec![Lane::default(); count];
        let state = net.layers.iter().map(|layer| LayerState {
            gradient: zeros(layer.rows.len()),
            mean: zeros(layer.rows.len()),
            square: zeros(layer.rows.len()),
            sums: zeros(layer.width),
            input: Sparse::default(),
        });
        Self { state: state.collect(), net, steps: 0, examples: 0, firing_cost: 0.0, soap: None }
    }

    /// Adds to the loss `cost` times the first layer's output, so that few of its neurons fire and
    /// the net is quick.
    pub fn sparse(self, cost: f32) -> Self {
        Self { firing_cost: cost, ..self }
    }

    /// Trains by SOAP, which learns far more from a batch than Adam does. A step costs about as much
    /// as a thousand examples, so it suits batches of several thousand.
    pub fn preconditioned(self) -> Self {
        let layers = self.net.layers.iter();
        let soap = layers.map(|layer| Soap::new(layer.inputs() + 1, layer.width * 8)).collect();
        Self { soap: Some(soap), ..self }
    }

    /// The network as it now is.
    pub fn net(&self) -> &Net {
        &self.net
    }

    /// Adds one example to the batch. `slope` gives the loss's gradient at the outputs it is shown.
    pub fn observe(&mut self, input: &Sparse, slope: impl FnOnce(Lane) -> Lane) {
        for (at, layer) in self.net.layers.iter().enumerate() {
            let (before, rest) = self.state.split_at_mut(at);
            let LayerState { sums, input: fired, .. } = &mut rest[0];
            if let Some(previous) = before.last() {
                keep_positive(fired, &previous.sums);
            }
            add_rows(sums, layer.bias(), &layer.rows, if at == 0 { input } else { fired });
        }
        let last = self.state.len() - 1;
        let outputs = &mut self.state[last].sums[0];
        // Tiny slopes would only breed denormal numbers, which are slow.
        *outputs = Lane(slope(*outputs).0.map(|x| if x.abs() < 1e-8 { 0.0 } else { x }));
        self.examples += 1;
        accelerated(
            #[inline(always)]
            || self.propagate(input),
        );
    }

    #[inline(always)]
    fn propagate(&mut self, input: &Sparse) {
        for (at, layer) in self.net.layers.iter().enumerate().rev() {
            let (before, rest) = self.state.split_at_mut(at);
            let LayerState { gradient, sums: slopes, input: fired, .. } = &mut rest[0];
            let input = if at == 0 { input } else { &*fired };
            for (index, value) in input.iter().chain([(layer.inputs(), 1.0)]) {
                let row = &mut gradient[index * layer.width..][..layer.width];
                for (sum, slope) in row.iter_mut().zip(slopes.iter()) {
                    sum.add_scaled(slope, value);
                }
            }
            let Some(previous) = before.last_mut() else { break };
            let earlier: &mut [f32] = bytemuck::cast_slice_mut(&mut previous.sums);
            earlier.fill(0.0);
            for (index, _) in input.iter() {
                let mut dot = Lane::default();
                for (weight, slope) in layer.rows[index * layer.width..].iter().zip(slopes.iter()) {
                    dot.add_product(weight, slope);
                }
                earlier[index] = dot.sum() + if at == 1 { self.firing_cost } else { 0.0 };
            }
        }
    }

    /// Moves the weights against the batch's mean gradient, and starts a new batch.
    pub fn step(&mut self, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let scale = 1.0 / std::mem::take(&mut self.examples).max(1) as f32;
        let warm_up = (self.steps as f32 / 200.0).min(1.0);
        let shrink = 1.0 - rate * WEIGHT_DECAY;
        let Some(soap) = &mut self.soap else {
            return self.adam_step(scale, rate * warm_up, shrink);
        };
        for ((layer, state), soap) in self.net.layers.iter_mut().zip(&mut self.state).zip(soap) {
            let direction = soap.direction(&mut state.gradient, scale);
            let weights = bytemuck::cast_slice_mut::<Lane, f32>(&mut layer.rows);
            for (weight, direction) in weights.iter_mut().zip(direction.entries()) {
                *weight = *weight * shrink - rate * warm_up * direction;
            }
        }
    }

    fn adam_step(&mut self, scale: f32, rate: f32, shrink: f32) {
        let unbias =
            (1.0 - SQUARE_DECAY.powi(self.steps)).sqrt() / (1.0 - MEAN_DECAY.powi(self.steps));
        let stride = rate * unbias;
        for (layer, state) in self.net.layers.iter_mut().zip(&mut self.state) {
            let [weights, gradient, mean, square] =
                [&mut *layer.rows, &mut state.gradient, &mut state.mean, &mut state.square]
                    .map(bytemuck::cast_slice_mut::<Lane, f32>);
            accelerated(
                #[inline(always)]
                || {
                    let moments = mean.iter_mut().zip(square);
                    for ((weight, sum), (mean, square)) in
                        weights.iter_mut().zip(gradient).zip(moments)
                    {
                        // The offset keeps the moments of unused rows from decaying into denormals.
                        let slope = std::mem::take(sum) * scale + 1e-15;
                        *mean += (slope - *mean) * (1.0 - MEAN_DECAY);
                        *square += (slope * slope - *square) * (1.0 - SQUARE_DECAY);
                        *weight = *weight * shrink - stride * *mean / (square.sqrt() + 1e-7);
                    }
                },
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use tablero_core::random::stream;

    use super::*;
    use crate::Scratch;

    #[test]
    fn both_optimisers_learn_exclusive_or() {
        let learner = || Learner::new(Net::random(2, &[16, 8], &mut stream(3, 0)));
        learns_exclusive_or(learner());
        learns_exclusive_or(learner().preconditioned());
    }

    fn learns_exclusive_or(mut learner: Learner) {
        let examples = [0, 1, 2, 3].map(|bits: usize| {
            let mut input = Sparse::default();
            (0..2).for_each(|bit| input.push(bit, (bits >> bit & 1) as f32));
            (input, (bits.count_ones() % 2) as f32)
        });
        for _ in 0..2000 {
            for (input, target) in &examples {
                learner.observe(input, |out| Lane([out.0[0] - target, 0., 0., 0., 0., 0., 0., 0.]));
            }
            learner.step(0.003);
        }
        for (input, target) in &examples {
            let answer = learner.net().evaluate(input, &mut Scratch::default()).0[0];
            assert!((answer - target).abs() < 0.05, "{answer} for {target}");
        }
    }
}
