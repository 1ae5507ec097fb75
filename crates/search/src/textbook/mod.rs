//! Minimax and alpha-beta as they are taught: no move ordering, no table, and the first of equal
//! moves wins.
//!
//! Values are for the seat at the root. Its side maximises, every other minimises, and chance
//! takes the mean, across which alpha-beta cuts nothing.

mod player;
mod trace;

use std::sync::Arc;

use tablero_core::{Game, Meter, Seat, Turn};

pub use trace::{Kind, Step, Trace};

/// A game's plain heuristic.
pub trait Plain: Game {
    /// The value of an unfinished game for `seat`, where the search stops.
    fn heuristic(&self, _state: &Self::State, _seat: Seat) -> f64 {
        0.0
    }

    /// What a finished game's margin is multiplied by, so that a win outranks any heuristic value.
    fn win_scale(&self) -> f64 {
        1.0
    }

    /// Whether chance has few enough outcomes to search through. If not, the search stops there.
    fn searches_chance(&self) -> bool {
        true
    }
}

/// What a finished game's margin is multiplied by beside a [`Heuristic`], whose range is not known.
pub const WIN_BESIDE_OWN_HEURISTIC: f64 = 1_000_000.0;

/// Stands in for a game's own [`heuristic`](Plain::heuristic).
pub type Heuristic<G> = Arc<dyn Fn(&<G as Game>::State, Seat) -> f64 + Send + Sync>;

/// What the pieces of draughts are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights {
    /// A man.
    pub man: u32,
    /// A king away from the edge.
    pub king: u32,
    /// A king on the edge.
    pub edge_king: u32,
}

impl Weights {
    /// Those of the plain heuristic.
    pub const USUAL: Self = Self { man: 100, king: 150, edge_king: 125 };
}

/// The two algorithms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// Visits every node.
    Minimax,
    /// Finds the same value and move, and cuts when alpha ≥ beta.
    AlphaBeta,
}

/// What a search found.
#[derive(Clone, Debug)]
pub struct Outcome<M> {
    /// The root's value.
    pub value: f64,
    /// The best line, as far as the first chance event.
    pub line: Vec<M>,
    /// The root's moves in order, with their values. Where alpha-beta cut, these are upper bounds.
    pub children: Vec<(M, f64)>,
    /// Nodes visited, the root included.
    pub nodes: u64,
    /// Leaves evaluated.
    pub leaves: u64,
    /// Whether every leaf was a finished game.
    pub complete: bool,
}

/// One of the algorithms, and what it values its leaves by. As a player it searches to the budget's
/// depth or, without one, as deep as the budget has room for. Where cards are hidden, it searches one
/// random guess at them.
pub struct Textbook<G: Game> {
    /// Which.
    pub algorithm: Algorithm,
    /// A heuristic in place of the game's.
    pub heuristic: Option<Heuristic<G>>,
}

impl<G: Plain> Textbook<G> {
    /// `algorithm`, with the game's own heuristic.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, heuristic: None }
    }

    /// Searches `depth` moves ahead; chance events do not count. `None` if `meter` runs out.
    ///
    /// ```
    /// use tablero_core::{Budget, Game};
    /// use tablero_search::textbook::{Algorithm, Textbook};
    /// use tablero_search::{Branch, Leaves};
    ///
    /// let fork = |values: [f64; 3]| Branch::Fork(values.map(Branch::Leaf).to_vec());
    /// let game = Leaves::new(&Branch::Fork([[3., 12., 8.], [2., 4., 6.], [14., 5., 2.]].map(fork).to_vec()));
    /// let meter = Budget::default().start();
    /// let found = Textbook::new(Algorithm::AlphaBeta).search(&game, &game.start(), 2, &meter, None).unwrap();
    /// assert_eq!((found.value, found.line[0], found.leaves), (3.0, 0, 7));
    /// ```
    pub fn search(
        &self,
        game: &G,
        state: &G::State,
        depth: u32,
        meter: &Meter,
        trace: Option<&mut Trace<G::Move>>,
    ) -> Option<Outcome<G::Move>> {
        let root = match game.turn(state) {
            Turn::Seat(seat) | Turn::Chance(seat) => seat,
            Turn::Over => 0,
        };
        let outcome = Outcome {
            value: 0.0,
            line: Vec::new(),
            children: Vec::new(),
            nodes: 0,
            leaves: 0,
            complete: true,
        };
        let mut walk = Walk {
            game,
            textbook: self,
            root,
            meter,
            trace,
            outcome,
            moves: Vec::new(),
            lines: Vec::new(),
        };
        let value = walk.visit(state, None, 0, depth, (f64::NEG_INFINITY, f64::INFINITY))?;
        Some(Outcome { value, line: walk.lines.swap_remove(0), ..walk.outcome })
    }
}

struct Walk<'a, G: Game> {
    game: &'a G,
    textbook: &'a Textbook<G>,
    root: Seat,
    meter: &'a Meter,
    trace: Option<&'a mut Trace<G::Move>>,
    outcome: Outcome<G::Move>,
    moves: Vec<G::Move>,
    /// The best line from the node being visited at each level.
    lines: Vec<Vec<G::Move>>,
}

impl<G: Plain> Walk<'_, G> {
    fn visit(
        &mut self,
        state: &G::State,
        via: Option<G::Move>,
        level: usize,
        depth: u32,
        window: (f64, f64),
    ) -> Option<f64> {
        self.outcome.nodes += 1;
        if self.outcome.nodes.is_multiple_of(256) && self.meter.is_spent(self.outcome.nodes) {
            return None;
        }
        self.lines.resize_with(self.lines.len().max(level + 1), Vec::new);
        self.lines[level].clear();
        let game = self.game;
        let mut cut = 0;
        let (kind, value) = match game.turn(state) {
            Turn::Over => {
                let own = self.textbook.heuristic.as_ref();
                let scale = own.map_or_else(|| game.win_scale(), |_| WIN_BESIDE_OWN_HEURISTIC);
                (Kind::Leaf, game.margin(&game.scores(state), self.root) * scale)
            }
            Turn::Seat(seat) if depth > 0 => {
                let kind =
                    if game.team(seat) == game.team(self.root) { Kind::Max } else { Kind::Min };
                let value;
                (value, cut) = self.choose(state, kind == Kind::Max, level, depth, window)?;
                (kind, value)
            }
            Turn::Chance(_) if depth > 0 && game.searches_chance() => {
                (Kind::Chance, self.average(state, level, depth)?)
            }
            _ => {
                self.outcome.complete = false;
                match &self.textbook.heuristic {
                    Some(own) => (Kind::Leaf, own(state, self.root)),
                    None => (Kind::Leaf, game.heuristic(state, self.root)),
                }
            }
        };
        self.outcome.leaves += u64::from(kind == Kind::Leaf);
        if let Some(trace) = &mut self.trace {
            trace.record(Step { level, via, kind, value, alpha: window.0, beta: window.1, cut });
        }
        Some(value)
    }

    /// The value of a seat's turn, and how many of its moves were cut.
    fn choose(
        &mut self,
        state: &G::State,
        maximise: bool,
        level: usize,
        depth: u32,
        (mut alpha, mut beta): (f64, f64),
    ) -> Option<(f64, usize)> {
        let first = self.moves.len();
        self.game.moves(state, &mut self.moves);
        let end = self.moves.len();
        let mut best = if maximise { f64::NEG_INFINITY } else { f64::INFINITY };
        let mut cut = 0;
        for at in first..end {
            let mv = self.moves[at];
            let value = self.visit(
                &self.game.play(state, mv),
                Some(mv),
                level + 1,
                depth - 1,
                (alpha, beta),
            )?;
            if level == 0 {
                self.outcome.children.push((mv, value));
            }
            if if maximise { value > best } else { value < best } {
                best = value;
                self.lines.swap(level, level + 1);
                self.lines[level].insert(0, mv);
            }
            if self.textbook.algorithm == Algorithm::AlphaBeta {
                (alpha, beta) =
                    if maximise { (alpha.max(best), beta) } else { (alpha, beta.min(best)) };
                if alpha >= beta {
                    cut = end - at - 1;
                    break;
                }
            }
        }
        self.moves.truncate(first);
        Some((best, cut))
    }

    fn average(&mut self, state: &G::State, level: usize, depth: u32) -> Option<f64> {
        let mut chances = Vec::new();
        self.game.chances(state, &mut chances);
        let window = (f64::NEG_INFINITY, f64::INFINITY);
        let share = |(event, probability): (G::Move, f64)| {
            Some(
                probability
                    * self.visit(
                        &self.game.play(state, event),
                        Some(event),
                        level + 1,
                        depth,
                        window,
                    )?,
            )
        };
        chances.into_iter().map(share).sum()
    }
}
