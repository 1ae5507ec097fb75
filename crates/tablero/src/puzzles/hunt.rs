//! Looking for puzzles in games between weak levels, whose mistakes leave things to find.

use tablero_core::random::mix;
use tablero_core::{Budget, Result, Turn, bail};

use super::theme::{Extent, PLAIN, Theme};
use super::verify::{FIRST_GAP, lead, stands_out, verify};
use super::{Puzzle, rating};
use crate::limits::PUZZLE_NODES;
use crate::{PlayerSpec, Table, Verdict};

/// The levels that play, in turn.
const PLAYERS: [&str; 4] = ["level:3", "level:4", "level:5", "level:6"];
/// A game is left after this many moves.
const GAME_MOVES: u64 = 160;
/// The first moves are much the same in every game, and would make the same puzzle.
const OPENING_MOVES: u64 = 3;
/// How far a first look goes. What it cannot see, a person would not see either.
const GLANCE_DEPTH: u32 = 9;

/// A fresh puzzle is sought in this many games.
const FRESH_GAMES: u64 = 30;
const FRESH_GLANCE_NODES: u64 = 3_000;
/// Once it has a puzzle with no theme, it looks at only so many more for a better one.
const FURTHER_FINDS: usize = 4;
/// The part of a time limit that one search may take, and that the whole hunt may.
const LOOK_SHARE: f64 = 0.02;
const HUNT_SHARE: f64 = 0.8;
/// How often each level tries a fresh puzzle.
const FRESH_TRIES: u64 = 2;

/// A position in which, at a glance, one move is far ahead.
pub(super) struct Find {
    pub(super) position: String,
    pub(super) theme: &'static Theme,
    best: String,
    lead: f64,
    /// Whether it is worth the time to verify.
    pub(super) is_promising: bool,
}

/// One game between two weak players.
pub(super) struct SelfPlay {
    table: Table,
    player: PlayerSpec,
    seed: u64,
    moves: u64,
}

impl SelfPlay {
    pub(super) fn new(game: &str, seed: u64) -> Result<Self> {
        let player = PLAYERS[(seed % PLAYERS.len() as u64) as usize].parse()?;
        Ok(Self { table: Table::new(game, None, seed)?, player, seed, moves: 0 })
    }

    pub(super) fn moves(&self) -> u64 {
        self.moves
    }

    /// Plays one move. Returns whether a seat is then to move.
    pub(super) fn advance(&mut self, budget: &Budget) -> Result<bool> {
        self.table.roll_and_deal();
        let seed = mix(self.seed, self.moves);
        let advice =
            self.table.advise(&self.player, &Budget { explain: false, seed, ..budget.clone() })?;
        self.table.play(&advice.mv)?;
        self.table.roll_and_deal();
        self.moves += 1;
        Ok(self.table.turn() != Turn::Over && self.moves < GAME_MOVES)
    }

    /// Looks at the present position, which is a find if the second best move is a mistake.
    pub(super) fn glance(&mut self, budget: &Budget) -> Result<Option<Find>> {
        let table = &mut self.table;
        if self.moves < OPENING_MOVES || table.state().move_count() < 2 {
            return Ok(None);
        }
        let depth = if table.rules().has_chance() { 1 } else { GLANCE_DEPTH };
        let budget = Budget { depth: Some(depth), ..budget.clone() };
        let (advice, explanation) = table.explain(&PlayerSpec::default(), &budget)?;
        let lead = lead(table, &advice);
        let themed = Theme::shown_by(table.game(), &explanation.reasons);
        let theme = themed.map_or(&PLAIN, |(theme, _)| theme);
        let is_promising = stands_out(table, &advice, FIRST_GAP);
        let find = Find { position: table.position(), theme, best: advice.mv, lead, is_promising };
        Ok((Verdict::of(lead) >= Verdict::Mistake).then_some(find))
    }
}

/// A rated puzzle of `wanted`, or of any theme. If the hunt ends before one has been verified, it is
/// the clearest position that was seen.
pub(super) fn fresh_puzzle(game: &str, wanted: Option<&Theme>, budget: &Budget) -> Result<Puzzle> {
    let is_unlimited = budget.depth.is_none() && budget.nodes.is_none();
    let nodes = budget.nodes.or(is_unlimited.then_some(PUZZLE_NODES));
    let clock = Budget { nodes: None, ..budget.clone() }.start();
    let look_until = |share: f64| {
        let left = budget.part(share).rest(&clock, 0).time;
        let time = left.min(budget.part(LOOK_SHARE).time);
        Budget { time, nodes, explain: true, ..budget.clone() }
    };
    let look = || look_until(HUNT_SHARE);
    let glance =
        || Budget { nodes: Some(FRESH_GLANCE_NODES.min(nodes.unwrap_or(u64::MAX))), ..look() };
    // Taking a win that is there for the taking is no puzzle, unless that is asked for.
    let is_wanted = |theme: &Theme| {
        wanted.map_or(!(theme.is_basic && theme.extent == Extent::Win), |wanted| wanted == theme)
    };
    let mut clearest: Option<Find> = None;
    let mut verified: Option<Puzzle> = None;
    let mut further_finds = 0;
    'hunt: for number in 0..FRESH_GAMES {
        let mut play = SelfPlay::new(game, mix(budget.seed, number))?;
        while play.advance(&glance())? {
            if clock.share(HUNT_SHARE).is_spent(0) || further_finds > FURTHER_FINDS {
                break 'hunt;
            }
            let Some(find) = play.glance(&glance())?.filter(|find| is_wanted(find.theme)) else {
                continue;
            };
            further_finds += usize::from(verified.is_some());
            if find.is_promising
                && let Some(puzzle) = verify(game, find.position.clone(), &look)?
                && is_wanted(Theme::named(game, puzzle.theme)?)
            {
                let has_point = puzzle.theme != PLAIN.code || wanted.is_some();
                verified = Some(puzzle);
                if has_point {
                    break 'hunt;
                }
            }
            if clearest.as_ref().is_none_or(|clearest| find.lead > clearest.lead) {
                clearest = Some(find);
            }
        }
    }
    if budget.cancel.is_cancelled() {
        bail!(Failure, "error-cancelled");
    }
    let is_late = clock.share(HUNT_SHARE).is_spent(0);
    let unverified =
        clearest.map(|find| Puzzle::new(game, find.position, vec![find.best], find.theme));
    match verified.or(unverified) {
        Some(puzzle) => {
            let difficulty = rating::difficulty(&puzzle, FRESH_TRIES, &|| look_until(0.95))?;
            Ok(Puzzle { rating: Some(rating::of_difficulty(game, difficulty)), ..puzzle })
        }
        None if is_late => bail!(Limit, "error-no-puzzle-in-time", game = game),
        None => bail!(Limit, "error-no-puzzle", game = game),
    }
}
