//! A [`Net`] in small integers, for boards given as sets of squares.
//!
//! A search evaluates one near neighbour after another, so the first layer's sums are kept and only
//! the rows of the bits that changed are added or taken away.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use tablero_core::Rng;

use crate::{FileError, Net, Sparse, kernels, read_nets};

/// The sizes of the two hidden layers.
pub(crate) const FIRST: usize = 256;
pub(crate) const SECOND: usize = 32;
/// What stands for 1 in the first layer, and in the later weights.
const UNIT: i32 = 1 << 9;
const WEIGHT_UNIT: i32 = 1 << WEIGHT_BITS;
pub(crate) const WEIGHT_BITS: u32 = 10;

/// A value for each neuron of the first layer.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Row(pub(crate) [i16; FIRST]);

/// The second layer's weights from two neighbouring neurons of the first.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Pair(pub(crate) [[i16; 2]; SECOND]);

/// The rounded weights.
#[derive(Debug)]
pub(crate) struct Layers {
    /// For each plane, a row for each bit.
    pub(crate) rows: Box<[[Row; 64]]>,
    pub(crate) bias: Row,
    pub(crate) pairs: Box<[Pair; FIRST / 2]>,
    pub(crate) second_bias: [i32; SECOND],
    pub(crate) output: [i32; SECOND],
    pub(crate) output_bias: i32,
}

impl Layers {
    fn rounded(net: &Net, planes: usize) -> Result<Self, FileError> {
        let [first, second, last] = net.layers.as_slice() else { return Err(FileError::Shape) };
        if [first.inputs(), second.inputs(), last.inputs()] != [64 * planes, FIRST, SECOND] {
            return Err(FileError::Shape);
        }
        let rounded = |weight: f32, unit: i32| (weight * unit as f32).round();
        let row =
            |input| Row(std::array::from_fn(|to| rounded(first.weight(input, to), UNIT) as i16));
        let pair = |pair: usize| {
            Pair(std::array::from_fn(|to| {
                [0, 1].map(|half| rounded(second.weight(2 * pair + half, to), WEIGHT_UNIT) as i16)
            }))
        };
        let mut rows: Box<[[Row; 64]]> = bytemuck::zeroed_slice_box(planes);
        rows.as_flattened_mut().iter_mut().enumerate().for_each(|(input, slot)| *slot = row(input));
        Ok(Self {
            rows,
            bias: row(64 * planes),
            pairs: Box::new(std::array::from_fn(pair)),
            second_bias: std::array::from_fn(|to| {
                rounded(second.weight(FIRST, to), UNIT * WEIGHT_UNIT) as i32
            }),
            output: std::array::from_fn(|from| rounded(last.weight(from, 0), WEIGHT_UNIT) as i32),
            output_bias: rounded(last.weight(SECOND, 0), UNIT * WEIGHT_UNIT) as i32,
        })
    }
}

/// A net with one output, whose inputs are the bits of `PLANES` words.
#[derive(Debug)]
pub struct Quantised<const PLANES: usize> {
    pub(crate) layers: Layers,
}

/// A net with its first layer's sums for the last planes of each of two sides.
#[derive(Debug)]
pub struct Evaluator<const PLANES: usize> {
    net: Arc<Quantised<PLANES>>,
    last: [([u64; PLANES], Row); 2],
}

impl<const PLANES: usize> Quantised<PLANES> {
    /// An untrained net of the shape that [`Self::new`] takes.
    pub fn untrained(rng: &mut Rng) -> Net {
        Net::random(64 * PLANES, &[FIRST, SECOND], rng)
    }

    /// Sets `input` to what the unrounded net takes for `planes`.
    pub fn input(planes: &[u64; PLANES], input: &mut Sparse) {
        input.clear();
        for (plane, mut bits) in planes.iter().copied().enumerate() {
            while bits != 0 {
                input.push(64 * plane + bits.trailing_zeros() as usize, 1.0);
                bits &= bits - 1;
            }
        }
    }

    /// Rounds the weights that lead to `net`'s first output.
    pub fn new(net: &Net) -> Result<Self, FileError> {
        Layers::rounded(net, PLANES).map(|layers| Self { layers })
    }

    /// The net in a weights file that is part of the program.
    pub fn embedded(file: &[u8]) -> Arc<Self> {
        let net = read_nets(file).and_then(|nets| Self::new(nets.first().ok_or(FileError::Shape)?));
        net.expect("the embedded nets are tested").into()
    }
}

impl<const PLANES: usize> Evaluator<PLANES> {
    /// Starts from an empty board.
    pub fn new(net: Arc<Quantised<PLANES>>) -> Self {
        Self { last: [([0; PLANES], net.layers.bias); 2], net }
    }

    /// The output for `planes`, times `scale`. The `side` to move, 0 or 1, changes only how quickly
    /// it comes.
    #[inline(always)]
    pub fn evaluate(&mut self, planes: [u64; PLANES], side: usize, scale: i32) -> i32 {
        let (old, sums) = &mut self.last[side];
        let total = kernels::evaluate(&self.net.layers, sums, old, &planes);
        *old = planes;
        (i64::from(total) * i64::from(scale) / i64::from(UNIT * WEIGHT_UNIT)) as i32
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng as _;
    use tablero_core::random::stream;

    use super::*;
    use crate::Scratch;

    #[test]
    fn it_gives_what_the_unrounded_net_gives_whatever_came_before() {
        let mut rng = stream(1, 0);
        let net = Quantised::<2>::untrained(&mut rng);
        let rounded = Arc::new(Quantised::<2>::new(&net).unwrap());
        let mut last = Evaluator::new(rounded.clone());
        let mut input = Sparse::default();
        for _ in 0..200 {
            let planes = [(); 2].map(|()| rng.random::<u64>() & rng.random::<u64>());
            Quantised::input(&planes, &mut input);
            let wanted = 1000.0 * net.evaluate(&input, &mut Scratch::default()).0[0];
            let found = last.evaluate(planes, 0, 1000);
            assert!((found as f32 - wanted).abs() < 15.0, "{found} for {wanted}");
            assert_eq!(found, Evaluator::new(rounded.clone()).evaluate(planes, 1, 1000));
        }
    }

    #[test]
    fn a_net_of_another_shape_is_refused() {
        let net = Net::random(64, &[16], &mut stream(1, 0));
        assert_eq!(Quantised::<1>::new(&net).err(), Some(FileError::Shape));
    }
}
