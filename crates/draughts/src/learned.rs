//! The evaluation that self-play taught each variant: a net's correction to the count of material.

use std::sync::{Arc, OnceLock};

use tablero_core::{Budget, DataFile, Result, data_file};
use tablero_nn::Evaluator;
use tablero_search::{Engine, Found, Learnable, Score};

use crate::bits::Bits;
use crate::game::{Draughts, Net, PLANES, State};
use crate::position::{Move, Position};
use crate::rules::{Blocked, Choice, Rules};
use crate::searches::Searches;

/// The most kings a side that the nets know. With more, they value even positions at up to forty men.
const MOST_FLYING_KINGS: u32 = 3;
const MOST_STEPPING_KINGS: u32 = 5;
/// The lead in pieces that usually beats a flying king on eight rows.
const WINNING_LEAD: u32 = 2;

macro_rules! embedded {
    ($($rules:ident $name:literal),+) => {
        [$((Rules::$rules, $name, data_file!(concat!($name, ".safetensors")))),+]
    };
}

const VARIANTS: usize = 10;

/// The variants that have a net, each with its name and weights.
static NETS: [(Rules, &str, DataFile); VARIANTS] = embedded![
    ENGLISH "english", INTERNATIONAL "international", BRAZILIAN "brazilian", SPANISH "spanish",
    ITALIAN "italian", RUSSIAN "russian", PODDAVKI "poddavki", POOL "pool", TURKISH "turkish",
    CZECH "czech"
];

impl Rules {
    pub(crate) fn name(&self) -> Option<&'static str> {
        NETS.iter().find(|net| net.0.plays_like(self)).map(|net| net.1)
    }

    /// Its embedded net. On eight rows `checkers` is near enough to English to use that one's.
    fn net(&self) -> Option<Arc<Net>> {
        static LOADED: [OnceLock<Arc<Net>>; VARIANTS] = [const { OnceLock::new() }; _];
        let english =
            Self { choice: Choice::Free, blocked: Blocked::Loses, ..*self } == Self::ENGLISH;
        let at = NETS
            .iter()
            .position(|net| net.0.plays_like(if english { &Self::ENGLISH } else { self }))?;
        let load = || {
            // A browser that has played the game at any level then has all its files offline.
            self.book();
            Net::embedded(NETS[at].2.bytes())
        };
        Some(LOADED[at].get_or_init(load).clone())
    }
}

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    /// The net for a search from `root`. There is none for more kings than self-play has shown it.
    pub(crate) fn evaluator(&self, root: &State<B>) -> Option<Evaluator<PLANES>> {
        let [_, kings, _, their_kings] = root.position.material();
        let most = if self.rules.kings_fly { MOST_FLYING_KINGS } else { MOST_STEPPING_KINGS };
        let embedded = || self.rules.net().filter(|_| kings.max(their_kings) <= most);
        self.net_in_training.clone().or_else(embedded).map(Evaluator::new)
    }

    /// The net's planes, and the score that its output is added to. The board is turned
    /// so that the mover plays up it.
    #[inline(always)]
    pub(crate) fn net_input(&self, state: &State<B>) -> ([u64; PLANES], Score) {
        let Position { me, foe, kings } = self.upright(&state.position, state.seat);
        let [men, their_men, kings, their_kings] =
            [me & !kings, foe & !kings, me & kings, foe & kings];
        let counts = 1 << men.count_ones()
            | 1 << (21 + their_men.count_ones())
            | 1 << (42 + kings.count_ones().min(7))
            | 1 << (50 + their_kings.count_ones().min(7));
        ([men, their_men, kings, their_kings, counts], self.groundwork(&state.position))
    }
}

impl<B: Searches<STRAIGHT>, const STRAIGHT: bool> Learnable<PLANES> for Draughts<B, STRAIGHT> {
    const PATIENCE: usize = 16;

    fn planes(&self, state: &State<B>) -> ([u64; PLANES], Score) {
        self.net_input(state)
    }

    /// Against a flying king, a lead of a piece or two is seldom enough.
    fn is_held(&self, state: &State<B>) -> bool {
        let Position { me, foe, kings } = state.position;
        let is_large = self.rules.size >= Rules::INTERNATIONAL.size;
        let winning_lead = if is_large { WINNING_LEAD + 1 } else { WINNING_LEAD };
        self.rules.kings_fly
            && !STRAIGHT
            && me.meets(kings)
            && foe.meets(kings)
            && me.count().abs_diff(foe.count()) < winning_lead
    }

    fn judged_by(&self, net: Arc<Net>) -> Self {
        Self { net_in_training: Some(net), ..self.clone() }
    }

    fn search(
        &self,
        engine: &mut Engine,
        state: &State<B>,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Found<Move<B>>> {
        B::search(self, engine, state, past, budget)
    }
}
