//! What a run is to play: who meets whom, where they sit, and with what dice.

use serde::{Deserialize, Serialize};
use tablero::Result;
use tablero::host::{bail, mix};
use tablero::limits::{MAX_DEPTH, MAX_TIME_MS, at_most};

use crate::Sprt;

const MAX_PLAYERS: usize = 100;
const MAX_OPENING_PLIES: usize = 40;

/// Who meets whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// Everyone meets everyone.
    RoundRobin,
    /// The first player meets each of the others.
    Gauntlet,
}

/// A game clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Each seat's time at the start.
    pub start_ms: u64,
    /// What is added after each of its moves.
    pub increment_ms: u64,
}

/// What a player may spend on a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Time for each move.
    pub time_ms: Option<u64>,
    /// Time for the whole game.
    pub clock: Option<Clock>,
    /// Positions for each move.
    pub nodes: Option<u64>,
    /// Depth for each move.
    pub depth: Option<u32>,
    /// How far an outside engine may overrun the time for a move before it forfeits. A clock has none.
    pub grace_ms: u64,
}

/// Everything that decides how a run's games go. A results file belongs to one plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The game, with its options.
    pub game: String,
    /// Where games start, if not at the game's own start.
    pub position: Option<String>,
    /// The players, as they were named.
    pub players: Vec<String>,
    /// Who meets whom.
    pub schedule: Format,
    /// What they may spend.
    pub limits: Limits,
    /// Random plies played before the players take over; by default, what suits the game.
    pub opening_plies: Option<usize>,
    /// Seeds the openings, dice, deals and players.
    pub seed: u64,
    /// A test that ends a match of two players once it is decided.
    pub sprt: Option<Sprt>,
}

/// One game's place in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fixture {
    /// Its number in the run. Rounds come in order, so a longer run starts with the same games.
    pub(crate) index: u64,
    /// The two players, by their places in the plan.
    pub(crate) players: [usize; 2],
    /// The side that the first of them plays. The second plays every other.
    pub(crate) side: usize,
    /// The same for every game of a round.
    pub(crate) seed: u64,
}

impl Plan {
    /// A round robin from the game's start, with seed 0.
    pub fn new(game: &str, players: &[&str], limits: Limits) -> Self {
        Self {
            game: game.to_owned(),
            position: None,
            players: players.iter().map(|&player| player.to_owned()).collect(),
            schedule: Format::RoundRobin,
            limits,
            opening_plies: None,
            seed: 0,
            sprt: None,
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let Limits { time_ms, clock, depth, grace_ms, .. } = self.limits;
        let times = [
            time_ms,
            clock.map(|clock| clock.start_ms),
            clock.map(|clock| clock.increment_ms),
            Some(grace_ms),
        ];
        at_most("ms", times.into_iter().flatten().max().unwrap_or(0), MAX_TIME_MS)?;
        at_most("opening-plies", self.opening_plies.unwrap_or(0), MAX_OPENING_PLIES)?;
        if at_most("depth", depth.unwrap_or(1), MAX_DEPTH)? == 0 {
            bail!(BadRequest, "error-at-least-one", name = "depth");
        }
        if at_most("players", self.players.len(), MAX_PLAYERS)? < 2 {
            bail!(BadRequest, "error-two-players");
        }
        self.sprt.as_ref().map_or(Ok(()), Sprt::check)
    }

    /// The pairs of players that meet.
    pub(crate) fn pairings(&self) -> Vec<[usize; 2]> {
        let count = self.players.len();
        let hosts = if self.schedule == Format::Gauntlet { 1 } else { count };
        (0..hosts).flat_map(|first| (first + 1..count).map(move |second| [first, second])).collect()
    }

    /// Game number `index`, in a game of `sides` sides.
    pub(crate) fn fixture(&self, pairings: &[[usize; 2]], sides: usize, index: u64) -> Fixture {
        let pair = index / sides as u64;
        let count = pairings.len() as u64;
        let side = (index % sides as u64) as usize;
        Fixture {
            index,
            players: pairings[(pair % count) as usize],
            side,
            seed: mix(mix(self.seed, 0), pair / count),
        }
    }
}
