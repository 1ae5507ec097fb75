//! Judging plays with the nets, and looking ahead over the dice.

use tablero_core::Meter;
use tablero_core::cpu::accelerated;
use tablero_nn::{FixedScratch, FixedSums, Sparse, Sums};

use super::bearoff;
use super::brain::Brain;
use super::inputs::{self, Features};
use super::odds::{Odds, Stakes};
use super::outputs;
use crate::backgammon;
use crate::board::{Board, OFF};
use crate::dice::{Roll, THROWS};
use crate::movegen::Play;
use crate::rules::{Rules, Variant};

/// When looking ahead, the main net sees at most so many of a roll's plays, and only those whose scout
/// score, a log-probability of being best, is so near the top.
pub(super) type Breadth = (usize, f32);
const SHORTLIST: usize = 5;
pub(super) const WIDE: Breadth = (SHORTLIST, 2.2);
/// For the last of several rolls, which is nearly all the work. What it misses, it misses alike for
/// each of the plays that are being compared.
const NARROW: Breadth = (3, 1.2);
pub(super) const CACHE_SLOTS: usize = 1 << 12;

/// The breadth for the next roll, where `rolls` are left with this one.
pub(super) fn breadth_after(rolls: u32) -> Breadth {
    if rolls == 2 { NARROW } else { WIDE }
}

pub(super) fn cache_key(board: &Board, rolls: u32, breadth: Breadth) -> u64 {
    board.key() ^ u64::from(rolls) << 32 ^ (breadth.0 as u64) << 48
}

/// A play with the odds it gives the side that makes it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rated {
    /// The play.
    pub play: Play,
    /// The odds after it.
    pub odds: Odds,
    /// Their worth at the stakes being played for.
    pub value: f32,
}

/// One thread's means of judging positions.
///
/// All of a position's plays, for every roll, are judged as small changes to that position: the
/// *focus*, whose first-layer sums are worked out once.
#[derive(Debug)]
pub struct Judge<'a> {
    rules: Rules,
    /// Whether the odds tell triples from doubles.
    triples: bool,
    brain: &'a Brain,
    focus: Board,
    /// Whether the bear-off tables hold the focus, and so all that follows from it.
    is_in_tables: bool,
    features: Features,
    net_sums: FixedSums,
    scout_sums: Sums,
    input: Sparse,
    scratch: FixedScratch,
    plays: Vec<Play>,
    /// Results of looking ahead, by board, depth and stakes.
    cache: Vec<(u64, Odds)>,
    nodes: u64,
}

impl<'a> Judge<'a> {
    /// A judge of games under `rules`.
    pub fn new(rules: Rules, brain: &'a Brain) -> Self {
        Self {
            rules,
            triples: false,
            brain,
            focus: Board::default(),
            is_in_tables: false,
            features: Features::default(),
            net_sums: FixedSums::default(),
            scout_sums: Sums::default(),
            input: Sparse::default(),
            scratch: FixedScratch::default(),
            plays: Vec::with_capacity(128),
            cache: Vec::new(),
            nodes: 0,
        }
    }

    /// A judge of backgammon, whose odds include the triples.
    pub fn backgammon(brain: &'a Brain) -> Self {
        Self { triples: true, ..Self::new(Variant::Portes.into(), brain) }
    }

    /// How many positions it has looked at.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Every play of `roll` with its odds, best first.
    pub fn rate_all(&mut self, board: &Board, roll: Roll, stakes: Stakes) -> Vec<Rated> {
        self.set_focus(board);
        self.list_plays(roll);
        let mut rated: Vec<Rated> =
            (0..self.plays.len()).map(|at| self.rate(self.plays[at], stakes)).collect();
        // When the game is decided every play is as good, and the natural one bears off most.
        let off = |rated: &Rated| rated.play.board.me.count[OFF];
        rated.sort_by(|a, b| b.value.total_cmp(&a.value).then(off(b).cmp(&off(a))));
        rated
    }

    /// The best play of each roll, in the order of [`Roll::ALL`].
    pub fn best_plays(&mut self, board: &Board, stakes: Stakes) -> [Rated; 21] {
        self.best_within(board, stakes, WIDE)
    }

    /// The best of some `plays` of one roll from the focus, if there are any, judged quickly.
    pub(crate) fn best_among(
        &mut self,
        plays: impl Iterator<Item = Play>,
        stakes: Stakes,
    ) -> Option<Rated> {
        self.plays.clear();
        self.plays.extend(plays);
        (!self.plays.is_empty()).then(|| self.best_listed(stakes, NARROW))
    }

    fn best_within(&mut self, board: &Board, stakes: Stakes, breadth: Breadth) -> [Rated; 21] {
        self.set_focus(board);
        Roll::ALL.map(|roll| {
            self.list_plays(roll);
            self.best_listed(stakes, breadth)
        })
    }

    #[inline(always)]
    fn best_listed(&mut self, stakes: Stakes, breadth: Breadth) -> Rated {
        let mut best = Rated { value: f32::NEG_INFINITY, ..Rated::default() };
        self.for_likely_plays(breadth, |play, odds| {
            let value = odds.value(stakes);
            if value > best.value {
                best = Rated { play, odds, value };
            }
        });
        best
    }

    /// Lists the plays of `roll` from the focus.
    #[inline(always)]
    pub(super) fn list_plays(&mut self, roll: Roll) {
        self.rules.plays(&self.focus, roll, &mut self.plays);
        self.nodes += self.plays.len() as u64;
    }

    /// Gives `each` those of the listed plays that may be best, with their odds.
    #[inline(always)]
    pub(super) fn for_likely_plays(&mut self, breadth: Breadth, mut each: impl FnMut(Play, Odds)) {
        // The tables judge a play as quickly as the scout does.
        let shortlist = (!self.is_in_tables).then(|| self.shortlist(breadth));
        for place in 0..shortlist.map_or(self.plays.len(), |(_, len)| len) {
            let play = self.plays[shortlist.map_or(place, |(top, _)| top[place].1)];
            each(play, self.odds_after(play));
        }
    }

    /// The odds of the side that has just left `board`, looking `rolls` rolls ahead (at least one).
    /// `None` if `meter` runs out first.
    pub fn look_ahead(
        &mut self,
        board: &Board,
        rolls: u32,
        stakes: Stakes,
        meter: &Meter,
    ) -> Option<Odds> {
        self.expect(board, rolls, stakes, WIDE, meter)
    }

    fn expect(
        &mut self,
        board: &Board,
        rolls: u32,
        stakes: Stakes,
        breadth: Breadth,
        meter: &Meter,
    ) -> Option<Odds> {
        if let Some(points) = self.outcome(board) {
            return Some(Odds::certain(points));
        }
        if let Some(odds) = bearoff::exact(self.rules, board) {
            return Some(odds);
        }
        if meter.is_spent(self.nodes) {
            return None;
        }
        if self.cache.is_empty() {
            self.cache.resize(CACHE_SLOTS, Default::default());
        }
        let key = cache_key(board, rolls, breadth) ^ stakes.key();
        let slot = key as usize % CACHE_SLOTS;
        if self.cache[slot].0 == key {
            return Some(self.cache[slot].1);
        }
        let mut theirs = Odds::default();
        let next = breadth_after(rolls);
        for (roll, reply) in
            Roll::ALL.into_iter().zip(self.best_within(&board.flipped(), stakes.flipped(), breadth))
        {
            let odds = match rolls {
                1 => reply.odds,
                _ => self.expect(&reply.play.board, rolls - 1, stakes.flipped(), next, meter)?,
            };
            theirs.add(odds, roll.ways() as f32 / THROWS);
        }
        self.cache[slot] = (key, theirs.flipped());
        Some(theirs.flipped())
    }

    /// Makes `board` the position whose plays are judged.
    pub(crate) fn set_focus(&mut self, board: &Board) {
        self.focus = *board;
        self.is_in_tables = bearoff::odds(self.rules, board).is_some();
        if self.is_in_tables {
            return;
        }
        inputs::scout_input(board, &mut self.input);
        self.brain.scout.net().accumulate(&self.input, &mut self.scout_sums);
        self.features = accelerated(
            #[inline(always)]
            || inputs::both_features(self.rules.variant, board),
        );
        inputs::push_feature_changes(&Features::default(), &self.features, &mut self.input);
        self.brain.rounded.accumulate(&self.input, &mut self.net_sums, &mut self.scratch);
    }

    /// The scout's best few of `self.plays` as scores and indices, best first, and how many they are.
    fn shortlist(&mut self, (most, margin): Breadth) -> ([(f32, usize); SHORTLIST], usize) {
        let mut top = [(f32::NEG_INFINITY, 0); SHORTLIST];
        if self.plays.len() == 1 {
            return (top, 1);
        }
        accelerated(
            #[inline(always)]
            || {
                for (at, play) in self.plays.iter().enumerate() {
                    self.input.clear();
                    inputs::push_checker_changes(&self.focus, &play.board, &mut self.input);
                    let mut entry = (self.brain.scout.score(&self.scout_sums, &self.input), at);
                    for place in &mut top {
                        let above = entry.0 > place.0;
                        (*place, entry) = std::hint::select_unpredictable(
                            above,
                            (entry, *place),
                            (*place, entry),
                        );
                    }
                }
            },
        );
        (top, top[..most].iter().filter(|entry| entry.0 >= top[0].0 - margin).count().max(1))
    }

    fn rate(&mut self, play: Play, stakes: Stakes) -> Rated {
        let odds = self.odds_after(play);
        Rated { play, odds, value: odds.value(stakes) }
    }

    fn odds_after(&mut self, play: Play) -> Odds {
        accelerated(
            #[inline(always)]
            || self.odds(&play.board),
        )
    }

    /// The odds of the side that has just left `board`, a near neighbour of the focus.
    #[inline(always)]
    fn odds(&mut self, board: &Board) -> Odds {
        let variant = self.rules.variant;
        if let Some(points) = self.outcome(board) {
            return Odds::certain(points);
        }
        if let Some(odds) = bearoff::odds(self.rules, board) {
            return odds;
        }
        self.input.clear();
        inputs::push_checker_changes(&self.focus, board, &mut self.input);
        inputs::push_feature_changes(
            &self.features,
            &inputs::both_features(variant, board),
            &mut self.input,
        );
        let logits = self.brain.rounded.finish(&self.net_sums, &self.input, &mut self.scratch);
        outputs::odds(variant, board, logits, self.triples)
    }

    /// The points that the side that has just left `board` has won, once the game is over.
    #[inline(always)]
    pub(super) fn outcome(&self, board: &Board) -> Option<i8> {
        if self.triples { backgammon::outcome(board) } else { self.rules.variant.outcome(board) }
    }
}
