//! The built-in players by name.

use std::str::FromStr;
use std::time::Duration;

use tablero_core::text::{fold, unknown};
use tablero_core::{Aids, Budget, Code, Error, Options, Player, Result, bail, error, msg};
use tablero_search::textbook::{Algorithm, Weights};
use tablero_search::{Level, Playable, Random};

use crate::heuristic::{Method, read_weights, weighted};
use crate::limits::{DEFAULT_TIME, MAX_DEPTH, MAX_TEXT_BYTES, MAX_TIME_MS, SAFETY_TIME, at_most};

const NAMES: [&str; 7] = ["best", "level", "random", "minimax", "alphabeta", "expert", "rollout"];
/// Players that would start a program or open a connection. Only the command line may name them.
const OUTSIDE: [&str; 6] = ["json", "ugi", "hub", "dxp", "gomocup", "remote"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Best,
    Level(Level),
    Random,
    Textbook(Algorithm),
    Expert,
    Rollout(usize),
}

/// A built-in player: `best`, `level:N`, `random`, `minimax`, `alphabeta`, `expert` or `rollout`.
///
/// The searching ones take `depth`, `nodes` and `time_ms`, as in `alphabeta:depth=6`. Limits given
/// there replace those of the request or match. `best` also takes `book=false`, `tables=false` and
/// `eval=plain`. In draughts, `minimax` and `alphabeta` take the weights `man`, `king` and `edge_king`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerSpec {
    kind: Kind,
    depth: Option<u32>,
    nodes: Option<u64>,
    time: Option<Duration>,
    aids: Aids,
    weights: Option<Weights>,
    table_bytes: Option<u64>,
}

impl FromStr for PlayerSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        at_most("player", text.len(), MAX_TEXT_BYTES)?;
        let typed = fold(text);
        if let Some(number) = typed.strip_prefix("level") {
            let level = number.trim_start_matches([':', ' ']).parse().ok().and_then(Level::new);
            return Ok(Self {
                kind: Kind::Level(
                    level.ok_or_else(|| error!(BadRequest, "error-level", text = text))?,
                ),
                ..Self::default()
            });
        }
        if typed.split_once(':').is_some_and(|(name, _)| OUTSIDE.contains(&name)) {
            bail!(BadRequest, "error-outside-player");
        }
        let (name, mut options) = Options::parse(text)?;
        let kind = match name.as_str() {
            "best" => Kind::Best,
            "random" => Kind::Random,
            "minimax" => Kind::Textbook(Algorithm::Minimax),
            "alphabeta" | "alpha-beta" => Kind::Textbook(Algorithm::AlphaBeta),
            "expert" => Kind::Expert,
            "rollout" => Kind::Rollout(options.number("trials", 2..=1_000_000, 216)?),
            _ => return Err(Code::BadRequest.because(unknown(msg!("kind-player"), &name, &NAMES))),
        };
        let mut spec = Self { kind, ..Self::default() };
        if !matches!(kind, Kind::Random | Kind::Expert) {
            spec.depth =
                options.optional("depth", 1..=MAX_DEPTH as usize)?.map(|depth| depth as u32);
            spec.nodes = options.optional("nodes", 1..=usize::MAX)?.map(|nodes| nodes as u64);
            spec.time = options
                .optional("time_ms", 0..=MAX_TIME_MS as usize)?
                .map(|ms| Duration::from_millis(ms as u64));
        }
        if let Kind::Textbook(_) = kind {
            spec.weights = read_weights(&mut options)?;
        }
        if kind == Kind::Best {
            spec.aids = Aids {
                book: options.switch_on("book")?,
                tables: options.switch_on("tables")?,
                learned: options.choice("eval", &[("learned", true), ("plain", false)], true)?,
            };
        }
        options.finish(&name).map(|_| spec)
    }
}

impl PlayerSpec {
    /// The time for a move that it was given in its name, if any.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// Whether its name gives limits, which replace those of a request or match.
    pub fn has_own_limits(&self) -> bool {
        self.depth.is_some() || self.nodes.is_some() || self.time.is_some()
    }

    /// The same player, with a transposition table of at most `bytes`.
    #[must_use]
    pub fn with_table_limit(self, bytes: u64) -> Self {
        Self { table_bytes: Some(bytes), ..self }
    }

    /// Its search, if that is one that a heuristic can be given to.
    pub(crate) fn method(&self) -> Result<Method> {
        let Kind::Textbook(algorithm) = self.kind else {
            bail!(BadRequest, "error-heuristic-player")
        };
        Ok(Method { algorithm, weights: self.weights, own: None })
    }

    pub(crate) fn create<G: Playable>(&self, game: &G) -> Result<Box<dyn Player<G>>> {
        let mut player = self.of_its_kind(game)?;
        if let Some(bytes) = self.table_bytes {
            player.limit_table(bytes);
        }
        Ok(player)
    }

    fn of_its_kind<G: Playable>(&self, game: &G) -> Result<Box<dyn Player<G>>> {
        match self.kind {
            Kind::Best => Ok(game.player(None)),
            Kind::Level(level) => Ok(game.player(Some(level))),
            Kind::Random => Ok(Box::new(Random)),
            Kind::Textbook(algorithm) => Ok(Box::new(weighted(game, algorithm, self.weights)?)),
            Kind::Expert => game.expert().ok_or_else(|| error!(BadRequest, "error-no-expert")),
            Kind::Rollout(trials) => {
                game.rollouts(trials).ok_or_else(|| error!(BadRequest, "error-no-rollouts"))
            }
        }
    }

    /// `budget` with this player's own limits, and always a time, so that no search runs for ever.
    pub(crate) fn budget(&self, budget: &Budget) -> Budget {
        let (depth, nodes, time) = match self.has_own_limits() {
            true => (self.depth, self.nodes, self.time),
            false => (budget.depth, budget.nodes, budget.time),
        };
        let bounded = depth.is_some()
            || nodes.is_some()
            || matches!(self.kind, Kind::Level(_) | Kind::Rollout(_));
        Budget {
            depth,
            nodes,
            time: time.or(Some(if bounded { SAFETY_TIME } else { DEFAULT_TIME })),
            overtime: budget.overtime.filter(|_| !self.has_own_limits()),
            aids: Aids {
                book: budget.aids.book && self.aids.book,
                tables: budget.aids.tables && self.aids.tables,
                learned: budget.aids.learned && self.aids.learned,
            },
            ..budget.clone()
        }
    }
}
