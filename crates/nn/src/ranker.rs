//! The quickest kind of network: one hidden layer and one output, for sorting moves.

use crate::kernels::score;
use crate::lane::{Lane, Lanes};
use crate::{Net, Sparse, Sums};

/// The first output of a network with one hidden layer, less its bias, in a single pass.
#[derive(Clone, Debug)]
pub struct Ranker {
    net: Net,
    output: Lanes,
}

impl Ranker {
    /// Prepares `net`, if it has exactly one hidden layer and that is a multiple of 64 wide.
    pub fn new(net: Net) -> Option<Self> {
        let [hidden, last] = net.layers.as_slice() else { return None };
        let column = |rows: &[Lane]| Lane(std::array::from_fn(|at| rows[at].0[0]));
        let output = last.rows.chunks_exact(8).map(column).collect();
        (hidden.width % 8 == 0).then_some(Self { net, output })
    }

    /// The network it was made from.
    pub fn net(&self) -> &Net {
        &self.net
    }

    /// The score of the input that `sums` came from, plus `change`.
    #[inline]
    pub fn score(&self, sums: &Sums, change: &Sparse) -> f32 {
        score(&sums.0, &self.net.layers[0].rows, change, &self.output)
    }
}
