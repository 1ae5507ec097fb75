//! The value net: what a seat can expect from the rest of the deal, just after its play.

use std::sync::{LazyLock, OnceLock};

use tablero_core::random::mix;
use tablero_core::{DataFile, Seat, data_file};
use tablero_nn::{FileError, FixedNet, FixedScratch, Lane, Net, Scratch, Sparse, read_nets};

use super::inputs::{INPUTS, net_input};
use crate::deal::{Deal, Play};
use crate::rules::Rules;

/// A table with more cards than this comes only of passing up captures.
pub(super) const CROWDED: u32 = 10;

/// Reads a weights file.
pub fn read_net(file: &[u8]) -> Result<Net, FileError> {
    read_nets(file)?.pop().filter(|net| net.inputs() == INPUTS).ok_or(FileError::Shape)
}

/// The net that ships with the program, read on first use.
pub fn embedded_net() -> &'static Net {
    static FILE: DataFile = data_file!("escoba.safetensors");
    static NET: OnceLock<Net> = OnceLock::new();
    NET.get_or_init(|| read_net(FILE.bytes()).expect("embedded weights are whole"))
}

/// The points that each side is expected to end the deal with, escobas so far included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast(pub [f32; 3]);

impl Forecast {
    /// A side's points less the mean of the others'.
    #[inline(always)]
    pub fn margin(&self, rules: &Rules, team: usize) -> f32 {
        self.0[team] - (self.0.iter().sum::<f32>() - self.0[team]) / (rules.teams() - 1) as f32
    }
}

/// A net with the memory that it works in.
#[derive(Debug)]
enum ForwardPass<'a> {
    /// A net that is still learning changes too often to be rounded.
    Float(&'a Net, Scratch),
    Fixed(&'a FixedNet, FixedScratch),
}

impl ForwardPass<'_> {
    fn evaluate(&mut self, input: &Sparse) -> Lane {
        match self {
            Self::Float(net, scratch) => net.evaluate(input, scratch),
            Self::Fixed(net, scratch) => net.evaluate(input, scratch),
        }
    }
}

/// One thread's means of asking the net. Its outputs are the points still to come for the seat's
/// own side and each side after it.
#[derive(Debug)]
pub struct Valuer<'a> {
    rules: Rules,
    net: ForwardPass<'a>,
    input: Sparse,
    /// A search meets the same sight in many of its worlds. Empty for no cache.
    cache: Vec<(u64, [f32; 3])>,
    /// Positions valued.
    pub(crate) nodes: u64,
}

impl<'a> Valuer<'a> {
    /// A valuer that remembers `cache` answers: 0, or a power of two.
    pub fn new(rules: Rules, net: &'a Net, cache: usize) -> Self {
        Self::with(rules, ForwardPass::Float(net, Scratch::default()), cache)
    }

    /// The same for the net that ships with the program, in fixed point.
    pub(crate) fn embedded(rules: Rules, cache: usize) -> Self {
        static ROUNDED: LazyLock<FixedNet> = LazyLock::new(|| FixedNet::new(embedded_net()));
        Self::with(rules, ForwardPass::Fixed(&ROUNDED, FixedScratch::default()), cache)
    }

    fn with(rules: Rules, net: ForwardPass<'a>, cache: usize) -> Self {
        let cache = vec![Default::default(); cache];
        Self { rules, net, input: Sparse::default(), cache, nodes: 0 }
    }

    /// What `seat` expects, having just played into `deal`. It uses only what that seat can see.
    pub fn forecast(&mut self, deal: &Deal, seat: Seat) -> Forecast {
        self.nodes += 1;
        if deal.is_over() {
            return Forecast(deal.points(&self.rules).map(f32::from));
        }
        let small = u64::from(deal.passed[seat]) << 32
            | u64::from(deal.passed[deal.turn]) << 16
            | (deal.heir(&self.rules) << 2 | seat) as u64;
        // Two chains of mixing, which the processor overlaps.
        let key = mix(mix(mix(0, small), deal.hands[seat].0), deal.table.0)
            ^ mix(mix(mix(1, deal.piles[0].0), deal.piles[1].0), deal.piles[2].0);
        let slot = key as usize & self.cache.len().wrapping_sub(1);
        let to_come = match self.cache.get(slot) {
            Some(&(cached, to_come)) if cached == key => to_come,
            _ => {
                net_input(&self.rules, deal, seat, &mut self.input);
                let [own, next, third, ..] = self.net.evaluate(&self.input).0;
                self.cache
                    .get_mut(slot)
                    .into_iter()
                    .for_each(|entry| *entry = (key, [own, next, third]));
                [own, next, third]
            }
        };
        let mut points = deal.escobas.map(f32::from);
        for (steps, to_come) in to_come.into_iter().enumerate().take(self.rules.teams()) {
            points[self.rules.team(self.rules.after(seat, steps))] += to_come;
        }
        Forecast(points)
    }

    /// Calls `visit` with each play of the seat to move, the deal after it, and what it expects.
    /// Of plays that differ only in which plain suits they use, one stands for all.
    pub fn each_option(&mut self, deal: &Deal, mut visit: impl FnMut(Play, &Deal, Forecast)) {
        let rules = self.rules;
        // A crowded table has thousands of captures, too many to tell apart for the setenta's sake.
        let setenta = rules.setenta.filter(|_| deal.table.len() <= CROWDED);
        deal.each_distinct_play(&Rules { setenta, ..rules }, |play| {
            let next = deal.after(&rules, play);
            visit(play, &next, self.forecast(&next, deal.turn));
        });
    }

    /// The deal after the play that the seat to move likes best.
    pub(super) fn follow(&mut self, deal: &Deal) -> Deal {
        let rules = self.rules;
        let team = self.rules.team(deal.turn);
        let mut options = 0;
        let mut best = (f32::NEG_INFINITY, *deal);
        deal.each_distinct_play(&rules, |play| {
            (options, best.1) = (options + 1, deal.after(&rules, play))
        });
        if options > 1 {
            self.each_option(deal, |_, next, forecast| {
                if forecast.margin(&rules, team) > best.0 {
                    best = (forecast.margin(&rules, team), *next);
                }
            });
        }
        best.1
    }
}
