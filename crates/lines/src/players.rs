//! Which search plays which line game, and proves it.

use tablero_core::{Advice, Assessment, Budget, Game, Meter, Player, Reason, Result, ValueKind};
use tablero_search::{Engine, Found, Level, Mcts, Searchable, Solution, WIN, coach, impulse};

use crate::board::{Cell, Shape};
use crate::five::{Five, Weights};
use crate::four::Four;
use crate::game::{Lines, State};
use crate::proof::{MAX_CELLS, Proof, Prover};
use crate::search::SMALL_BOARD;

/// The part of a budget for the first look, which finds the quick wins.
const GLANCE: f64 = 0.04;
/// The most moves besides the best that a proof is sought for: every column of Connect Four.
const OTHERS_PROVEN: usize = 8;
/// The part of a budget after which no more of them are, which leaves time to answer within it.
const USED: f64 = 0.95;
/// The part of the budget for a line that the solver may take, before the tuned search gives one.
const SOLVING: f64 = 0.8;

impl Lines {
    fn is_duel_to_win(&self) -> bool {
        self.marks == 2 && !self.misere
    }

    /// The search for five in a row, on a board too large to prove.
    fn five(&self, budget: &Budget) -> Option<Five> {
        let board = &self.board;
        let suits = board.shape == Shape::Flat
            && board.k == 5
            && !self.gravity
            && board.cells() > SMALL_BOARD;
        (suits && self.is_duel_to_win()).then(|| {
            Five::new(board.width, board.height, self.exact, Weights::embedded(budget.aids.learned))
        })
    }

    fn four(&self) -> Option<Four> {
        (self.gravity && self.board.k == 4 && self.is_duel_to_win())
            .then(|| Four::new(self.board.width, self.board.height))?
    }

    fn is_provable(&self) -> bool {
        self.is_duel_to_win() && !self.gravity && !self.exact && self.board.cells() <= MAX_CELLS
    }

    /// The value by proof-number search, which does not find the length of a win.
    fn prove(&self, state: &State, budget: &Budget) -> Solution<Cell> {
        let cells = |mark| {
            (0..self.board.cells())
                .filter(|&cell| state.at(cell) == Some(mark))
                .map(|cell| 1 << cell)
                .sum()
        };
        let mover = self.mark_to_move(state);
        let mut prover = Prover::new(&self.board, budget.start(), budget.threads);
        let marks = (cells(mover), cells(1 - mover));
        let (outcome, mv) = match prover.prove(marks, true) {
            Some(Proof::Succeeds(cell)) => (Some(1), Some(cell)),
            Some(Proof::Fails) => match prover.prove(marks, false) {
                Some(Proof::Succeeds(cell)) => (Some(0), Some(cell)),
                Some(Proof::Fails) => (Some(-1), None),
                None => (None, None),
            },
            None => (None, None),
        };
        Solution { outcome, plies: None, mv, nodes: prover.nodes }
    }

    pub(crate) fn best_player(&self, level: Option<Level>) -> Box<dyn Player<Self>> {
        if self.marks > 2 {
            return Box::new(Mcts(level));
        }
        Box::new(Specialist { engine: Engine::new(level), level, four: None })
    }

    pub(crate) fn solution(&self, state: &State, budget: &Budget) -> Result<Solution<Cell>> {
        if self.verdict(state).is_some() {
            return tablero_search::solve(self, state, &[], budget);
        }
        if let Some(mut four) = self.four() {
            return Ok(four.solve(state, budget));
        }
        if !self.is_provable() {
            return match self.five(budget) {
                Some(five) => tablero_search::solve(&five, &five.set_up(state), &[], budget),
                None => tablero_search::solve(self, state, &[], budget),
            };
        }
        let meter = budget.start();
        let proven = self.prove(state, &budget.part(0.9));
        if proven.outcome == Some(0) {
            return Ok(proven);
        }
        // The usual search is given a little time to find how long a win is.
        let rest = budget.rest(&meter, proven.nodes);
        let nodes =
            rest.nodes.into_iter().chain(proven.outcome.map(|_| 500_000 + 4 * proven.nodes)).min();
        let searched = tablero_search::solve(self, state, &[], &Budget { nodes, ..rest })?;
        let nodes = proven.nodes + searched.nodes;
        Ok(Solution { nodes, ..if searched.outcome.is_some() { searched } else { proven } })
    }
}

/// A decided game of Connect Four, played to its end by the solver.
fn play_out(four: &mut Four, game: &Lines, state: &State, budget: &Budget) -> Option<Found<Cell>> {
    let meter = budget.start();
    let mut now = state.clone();
    let mut line = Vec::new();
    let mut nodes = 0;
    while game.verdict(&now).is_none() {
        let mut urgent = Vec::new();
        game.expand(&now, 0, &mut urgent);
        // A win or a block needs no search, but the first position's outcome must be known.
        let cell = match urgent[..] {
            [cell] if !line.is_empty() => cell,
            _ => {
                let solution = four.choose(&now, &budget.rest(&meter, nodes));
                nodes += solution.nodes;
                solution.outcome.filter(|&outcome| outcome != 0)?;
                solution.mv.or(solution.plies.and(urgent.first().copied()))?
            }
        };
        line.push(cell);
        now = game.play(&now, cell);
    }
    let plies = line.len() as i32;
    let score = if plies % 2 == 1 { WIN - plies } else { plies - WIN };
    let others = Vec::new();
    let found = Found {
        line,
        score,
        exact: true,
        from_table: false,
        others,
        complete: true,
        depth: 1,
        nodes,
    };
    now.completed.map(|_| found)
}

/// Plays by proof where one can be had within the budget, and otherwise by the tuned search.
struct Specialist {
    engine: Engine,
    level: Option<Level>,
    four: Option<Four>,
}

impl Specialist {
    fn search(&mut self, game: &Lines, state: &State, budget: &Budget) -> Result<Found<Cell>> {
        if let Some(five) = game.five(budget) {
            // A beginner does not read out chains of fours.
            let five = five.reading_fours(self.level.is_none_or(|level| level.number() > 4));
            return self.engine.search(&five, &five.set_up(state), &[], budget);
        }
        let proves = self.level.is_none() && budget.depth.is_none();
        if proves && self.four.is_none() {
            self.four = game.four();
        }
        if !proves || self.four.is_none() && !game.is_provable() {
            return self.engine.search(game, state, &[], budget);
        }
        let meter = budget.start();
        let mut found = self.prove_best(game, state, budget)?;
        if budget.explain && found.exact {
            self.prove_others(game, state, &mut found, &budget.part(USED), &meter);
        }
        Ok(found)
    }

    fn prove_best(&mut self, game: &Lines, state: &State, budget: &Budget) -> Result<Found<Cell>> {
        let meter = budget.start();
        let mut found =
            self.engine.search(game, state, &[], &Budget { threads: 1, ..budget.part(GLANCE) })?;
        if found.exact {
            return Ok(found);
        }
        let rest = budget.rest(&meter, found.nodes);
        let proven = match &mut self.four {
            Some(four) => four.choose(state, &rest.part(0.9)),
            None => game.prove(state, &rest.part(0.5)),
        };
        let spent = found.nodes + proven.nodes;
        if proven.mv.is_none() {
            // In a lost position this only picks the most stubborn move, and need not take long.
            let rest =
                budget.rest(&meter, spent).part(if proven.outcome.is_some() { 0.3 } else { 1.0 });
            found = self.engine.search(game, state, &[], &rest)?;
            found.nodes += spent;
        } else {
            found.nodes = spent;
        }
        let Some(outcome) = proven.outcome.filter(|_| !found.exact) else { return Ok(found) };
        let plies = proven.plies.map_or(game.plies_left(state).unwrap_or(0), |plies| plies as i32);
        let cell = proven.mv.unwrap_or(found.line[0]);
        Ok(found.overruled(cell, outcome * (WIN - plies)))
    }

    /// Proves the outcome of the other moves, as far as `budget` goes after what `meter` has seen spent.
    fn prove_others(
        &mut self,
        game: &Lines,
        state: &State,
        found: &mut Found<Cell>,
        budget: &Budget,
        meter: &Meter,
    ) {
        let mut open = Vec::new();
        game.moves(state, &mut open);
        let place = |cell: Cell| found.others.iter().position(|other| other.mv == cell);
        let is_proven =
            |cell| place(cell).is_some_and(|at| found.others[at].kind == ValueKind::Exact);
        open.retain(|&cell| cell != found.line[0] && !is_proven(cell));
        open.sort_by_key(|&cell| place(cell).unwrap_or(usize::MAX));
        open.truncate(OTHERS_PROVEN);
        let plies_left = game.plies_left(state).unwrap_or(0);
        // Each first gets an even share, so that one hard move does not starve the easy ones.
        for share in [1.0 / open.len().max(1) as f64, 1.0] {
            open.retain(|&cell| {
                let rest = budget.rest(meter, found.nodes).part(share);
                let proof = self.outcome(game, &game.play(state, cell), &rest);
                found.nodes += proof.nodes;
                proof.outcome.inspect(|outcome| found.settle(cell, -outcome * (WIN - plies_left)));
                proof.outcome.is_none()
            });
        }
    }

    fn outcome(&mut self, game: &Lines, state: &State, budget: &Budget) -> Solution<Cell> {
        let unsearched = |outcome| Solution { outcome, plies: None, mv: None, nodes: 0 };
        match (game.verdict(state), &mut self.four) {
            (Some(verdict), _) => unsearched(Some(verdict)),
            _ if budget.start().is_spent(0) => unsearched(None),
            (None, Some(four)) => four.outcome(state, budget),
            (None, None) => game.prove(state, budget),
        }
    }
}

impl Player<Lines> for Specialist {
    fn advise(
        &mut self,
        game: &Lines,
        state: &State,
        _: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<Cell>> {
        if let Some(choice) = impulse(self.level, game, state, budget) {
            return Ok(choice);
        }
        Ok(self.search(game, state, budget)?.advice(game, state, budget))
    }

    fn explaining_share(&self) -> f64 {
        coach::SHARE
    }

    fn explain(
        &mut self,
        game: &Lines,
        state: &State,
        past: &[u64],
        best: &mut Assessment<Cell>,
        asked: Option<&Advice<Cell>>,
        budget: &Budget,
    ) -> Vec<Reason> {
        let five = game.five(budget);
        let mut search = |state: &State, _: &[u64], budget: &Budget| match &five {
            Some(five) => self.engine.probe(five, &five.set_up(state), &[], budget),
            None => {
                let four = self.four.as_mut().filter(|_| budget.depth.is_none());
                let meter = budget.start();
                let proof =
                    four.and_then(|four| play_out(four, game, state, &budget.part(SOLVING)));
                proof.or_else(|| self.engine.probe(game, state, &[], &budget.rest(&meter, 0)))
            }
        };
        coach::explain(game, state, past, best, asked, budget, &mut search)
    }

    fn limit_table(&mut self, bytes: u64) {
        self.engine.limit_table(bytes);
    }
}
