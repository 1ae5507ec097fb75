//! Each way of proving, against trying every move.

use std::collections::HashMap;

use rand::seq::SliceRandom;
use tablero_core::Budget;
use tablero_core::random::stream;

use super::threats::Threats;
use super::*;

struct EveryMove<'a> {
    lines: &'a [u64],
    cells: u64,
    known: HashMap<(Marks, bool), bool>,
}

impl EveryMove<'_> {
    fn succeeds(&mut self, marks: Marks, attacking: bool) -> bool {
        if let Some(&known) = self.known.get(&(marks, attacking)) {
            return known;
        }
        let empty = self.cells & !(marks.0 | marks.1);
        let found = empty == 0 && !attacking
            || each(empty).any(|cell| self.succeeds_by(cell, marks, attacking));
        self.known.insert((marks, attacking), found);
        found
    }

    fn succeeds_by(&mut self, cell: Cell, (mine, theirs): Marks, attacking: bool) -> bool {
        assert!((self.cells & !(mine | theirs)) >> cell & 1 == 1, "{cell} is not free");
        let mine = mine | 1 << cell;
        self.lines.iter().any(|line| line & !mine == 0)
            || !self.succeeds((theirs, mine), !attacking)
    }
}

/// A position in which nobody has a line or could complete one at once, if `seed` leads to one.
fn quiet(lines: &[u64], cells: usize, empty: usize, seed: u64) -> Option<Marks> {
    let mut free: Vec<Cell> = (0..cells).collect();
    let mut marks: Marks = (0, 0);
    free.shuffle(&mut stream(seed, 0));
    while free.len() > empty {
        let is_quiet = |&cell: &Cell| {
            gaps(lines, (marks.0 | 1 << cell, marks.1)).all(|gap| gap.count_ones() > 1)
        };
        let cell = free.remove(free.iter().position(is_quiet)?);
        marks = (marks.1, marks.0 | 1 << cell);
    }
    Some(marks)
}

#[test]
fn every_proof_agrees_with_trying_every_move() {
    let rectangles =
        [(4, 3, 3), (12, 1, 3), (6, 2, 3), (4, 4, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4), (6, 5, 4)];
    let boards = rectangles.map(|(width, height, k)| Board::rectangle(width, height, k));
    let mut blocked = 0;
    let mut threatened = 0;
    let mut outcomes = [0; 2];
    for board in boards.iter().chain([&Board::polar()]) {
        for seed in 0..80 {
            let threads = 1 + seed as usize % 3;
            let mut prover = Prover::new(board, Budget::default().start(), threads);
            let lines = prover.lines.clone();
            let Some(marks) = quiet(&lines, board.cells(), 9 + seed as usize % 4, seed) else {
                continue;
            };
            let cells = (1 << board.cells()) - 1;
            let mut truth = EveryMove { lines: &lines, cells, known: HashMap::new() };
            for attacking in [true, false] {
                let by_threats =
                    Threats::new(&lines).win(&lines, marks, cells).filter(|_| attacking);
                let by_blocking = prover.by_blocking(marks, attacking);
                let by_numbers =
                    prover.by_numbers(threads, |search| search.prove(marks, attacking)).unwrap();
                let proofs = [
                    by_threats.map(|win| Proof::Succeeds(win.first)),
                    by_blocking,
                    Some(by_numbers),
                ];
                for proof in proofs.into_iter().flatten() {
                    let is_true = match proof {
                        Proof::Succeeds(cell) => truth.succeeds_by(cell, marks, attacking),
                        Proof::Fails => !truth.succeeds(marks, attacking),
                    };
                    assert!(
                        is_true,
                        "{proofs:?} of {marks:?} on {board:?}, attacking: {attacking}"
                    );
                }
                blocked += usize::from(by_blocking.is_some());
                threatened += usize::from(by_threats.is_some());
                outcomes[usize::from(by_numbers == Proof::Fails)] += 1;
            }
        }
    }
    assert!([blocked, threatened, outcomes[0], outcomes[1]].iter().all(|&count| count > 50));
}

/// Real boards seldom have so few cells and so many lines that the bound and the pairs are hard pressed.
#[test]
fn blocking_is_claimed_only_where_it_works_whatever_the_lines() {
    fn blocks(gaps: &[u64], known: &mut HashMap<Vec<u64>, bool>) -> bool {
        if let Some(&known) = known.get(gaps) {
            return known;
        }
        let cells = gaps.iter().fold(0, |all, gap| all | gap);
        let holds = gaps.iter().all(|gap| gap.count_ones() > 1)
            && each(cells).all(|taken| {
                each(cells ^ 1 << taken).any(|answer| {
                    let left = gaps.iter().filter(|&gap| gap >> answer & 1 == 0);
                    blocks(&left.map(|gap| gap & !(1 << taken)).collect::<Vec<_>>(), known)
                })
            });
        known.insert(gaps.to_vec(), holds);
        holds
    }
    let mut rng = stream(0, 0);
    let mut cells = (0..11).collect::<Vec<Cell>>();
    let known = SharedMap::new(1);
    let meter = Budget::default().start();
    let team = Team::new(1, &meter, 0);
    let mut blocker = Blocker::new(&known, &team);
    let mut counts = [[0; 2]; 2];
    for round in 0..1500 {
        let mut gap = |number: usize| -> u64 {
            let size = if number < round % 3 { 2 } else { 3 + number % 3 };
            cells.partial_shuffle(&mut rng, size).0.iter().map(|cell| 1 << cell).sum()
        };
        let gaps: Vec<u64> = (0..6 + round % 17).map(&mut gap).collect();
        let truth = blocks(&gaps, &mut HashMap::new());
        counts[usize::from(truth)][usize::from(blocker.holds(gaps, &[]))] += 1;
    }
    let [[refused, wrongly_claimed], [missed, claimed]] = counts;
    assert!(wrongly_claimed == 0 && refused > 200 && claimed > 200 && missed < 20, "{counts:?}");
}

#[test]
fn the_empty_boards_of_known_games_are_proven() {
    for (width, height, k, won) in
        [(5, 5, 4, false), (6, 5, 4, true), (6, 6, 5, false), (7, 6, 5, false)]
    {
        for threads in [1, 4] {
            let board = Board::rectangle(width, height, k);
            let mut prover = Prover::new(&board, Budget::default().start(), threads);
            assert_eq!(prover.prove((0, 0), true).map(|proof| proof != Proof::Fails), Some(won));
        }
    }
}
