//! The two nets that play one game.

use std::sync::OnceLock;

use tablero_core::{DataFile, Rng, data_file};
use tablero_nn::{FileError, FixedNet, Net, Ranker, read_nets, write_nets};

use super::inputs::{NET_INPUTS, SCOUT_INPUTS};
use super::odds::DOUBLE_AND_TRIPLE;
use crate::rules::Variant;

/// The sizes of the main net's hidden layers.
const HIDDEN: [usize; 3] = [512, 128, 32];
/// About one double in twenty-five is a triple.
const USUAL_TRIPLE_LOGIT: f32 = -3.2;

/// A main net that gives a position's odds, and a scout that picks the plays worth asking it about.
#[derive(Clone, Debug)]
pub struct Brain {
    net: Net,
    /// The main net as it plays.
    pub(super) rounded: FixedNet,
    pub(super) scout: Ranker,
}

impl Brain {
    /// A brain that knows nothing yet.
    pub fn untrained(rng: &mut Rng) -> Self {
        let net = Net::random(NET_INPUTS, &HIDDEN, rng);
        let scout = Net::random(SCOUT_INPUTS, &[128], rng);
        Self::new(net, scout).expect("these sizes fit")
    }

    /// The same brain, ready to learn more. A main net narrower than a new one is widened, which
    /// leaves its odds as they are; such nets know no triples, and start from the usual share.
    pub fn full_sized(self, rng: &mut Rng) -> Self {
        let wider = self.net.widened(Net::random(NET_INPUTS, &HIDDEN, rng));
        let Some(mut net) = wider.filter(|_| self.net.hidden() != HIDDEN) else { return self };
        for (_, triple) in DOUBLE_AND_TRIPLE {
            net.reset_output(triple, USUAL_TRIPLE_LOGIT);
        }
        Self { rounded: FixedNet::new(&net), net, ..self }
    }

    /// Joins two nets, if they have the right shapes.
    pub fn new(net: Net, scout: Net) -> Result<Self, FileError> {
        let fits = net.inputs() == NET_INPUTS && scout.inputs() == SCOUT_INPUTS;
        let scout = Ranker::new(scout).filter(|_| fits).ok_or(FileError::Shape)?;
        Ok(Self { rounded: FixedNet::new(&net), net, scout })
    }

    /// The main net and the scout.
    pub fn nets(&self) -> [&Net; 2] {
        [&self.net, self.scout.net()]
    }

    /// Reads a weights file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, FileError> {
        let [net, scout] = read_nets(file)?.try_into().map_err(|_| FileError::Shape)?;
        Self::new(net, scout)
    }

    /// Its weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        write_nets(&self.nets())
    }

    /// The brain that ships with the program, read on first use.
    pub fn embedded(variant: Variant) -> &'static Self {
        static BRAINS: [OnceLock<Brain>; 3] = [const { OnceLock::new() }; 3];
        static FILES: [DataFile; 3] = [
            data_file!("portes.safetensors"),
            data_file!("plakoto.safetensors"),
            data_file!("fevga.safetensors"),
        ];
        let read = || Self::from_bytes(FILES[variant as usize].bytes());
        BRAINS[variant as usize].get_or_init(|| read().expect("embedded weights are whole"))
    }
}
