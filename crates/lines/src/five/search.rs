//! How the tuned search sees five in a row: threats narrow the moves, and chains of fours are read
//! out at every leaf.

use std::cmp::Reverse;

use tablero_core::{Aids, Budget, Game, Result, Seat, Turn};
use tablero_search::{Engine, Found, Score, Searchable, Selectivity, Tuning, WIN};

use super::patterns::{FIVE, FOUR, Pattern, Shapes, THREE, TWO, at_least, is_fork};
use super::stones::{Five, Rows, Stones};
use super::weights::{self, FIVES, FORKS, FOURS, URGENCY, VALUE};
use crate::board::Cell;

/// The most fours tried in reading out one position.
const MAX_FOURS: u32 = 60;

/// Whether a stone makes a four and, along another line, the start of the next.
#[inline(always)]
fn leads_on(shapes: Shapes) -> bool {
    is_fork(shapes) || at_least(shapes, FOUR) != 0 && !at_least(shapes, THREE).is_power_of_two()
}

impl Five {
    /// [`Engine::search`], compiled once here for every crate that needs it.
    pub fn search(
        &self,
        engine: &mut Engine,
        stones: &Stones,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Found<Cell>> {
        engine.search(self, stones, past, budget)
    }

    /// The cells whose shapes pass `test`. Most fail, so they are tested many at a time.
    #[inline(always)]
    fn cells<'a>(
        &self,
        stones: &'a Stones,
        test: impl Fn([Shapes; 2]) -> bool + 'a,
    ) -> impl Iterator<Item = Cell> + 'a {
        let mut blocks =
            stones.shapes.as_chunks::<16>().0[..self.spots.len().div_ceil(16)].iter().enumerate();
        let mut first = 0;
        let mut passed = 0u32;
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while passed == 0 {
                    let (number, block) = blocks.next()?;
                    first = 16 * number;
                    for (at, &shapes) in block.iter().enumerate() {
                        passed |= u32::from(test(shapes)) << at;
                    }
                }
                let cell = first + passed.trailing_zeros() as usize;
                passed &= passed - 1;
                Some(cell)
            },
        )
    }

    #[inline(always)]
    fn making<'a>(
        &self,
        stones: &'a Stones,
        side: Seat,
        least: Pattern,
    ) -> impl Iterator<Item = Cell> + 'a {
        self.cells(
            stones,
            #[inline(always)]
            move |[first, second]| {
                at_least(
                    ((u32::from(first) | u32::from(second) << 16) >> (16 * side)) as Shapes,
                    least,
                ) != 0
            },
        )
    }

    /// The plies in which `side` wins by fours alone, starting on `cell`, if the answers make no
    /// four of their own.
    fn by_fours(
        &self,
        rows: &mut Rows,
        cell: Cell,
        shapes: Shapes,
        side: Seat,
        tries: &mut u32,
    ) -> Option<Score> {
        if is_fork(shapes) {
            return Some(3);
        }
        *tries = tries.checked_sub(1)?;
        self.toggle(rows, cell, side);
        let direction = at_least(shapes, FOUR).trailing_zeros() as usize / 4;
        let block =
            self.neighbours(rows, cell, direction).find(|(_, patterns)| patterns[side] == FIVE);
        let mut plies = None;
        if let Some((block, _)) =
            block.filter(|&(block, _)| at_least(self.shapes(rows, block, 1 - side), FOUR) == 0)
        {
            self.toggle(rows, block, 1 - side);
            plies = (0..4).find_map(|direction| {
                let mut fours = self
                    .neighbours(rows, cell, direction)
                    .filter(|(_, patterns)| patterns[side] >= FOUR);
                fours.find_map(|(next, _)| {
                    let shapes =
                        Some(self.shapes(rows, next, side)).filter(|&shapes| leads_on(shapes))?;
                    self.by_fours(rows, next, shapes, side, tries)
                })
            });
            self.toggle(rows, block, 1 - side);
        }
        self.toggle(rows, cell, side);
        plies.map(|plies| plies + 2)
    }

    /// Appends all that can meet the other side's forks: a four, or a stone that spoils every one.
    fn defences(&self, stones: &Stones, side: Seat, moves: &mut Vec<Cell>) {
        let first = moves.len();
        let mut rows = stones.rows;
        moves.extend(self.making(stones, side, FOUR));
        let forks = || {
            self.making(stones, 1 - side, FOUR)
                .filter(|&cell| is_fork(stones.shapes[cell][1 - side]))
        };
        let forks: arrayvec::ArrayVec<Cell, 8> = forks().take(8).collect();
        let fours = at_least(stones.shapes[forks[0]][1 - side], FOUR);
        let lines = (0..4).filter(|direction| fours >> (4 * direction + 3) & 1 == 1);
        let near = lines.flat_map(|direction| self.neighbours(&stones.rows, forks[0], direction));
        for cell in near.map(|(cell, _)| cell).chain([forks[0]]) {
            self.toggle(&mut rows, cell, side);
            let spoilt = forks
                .iter()
                .all(|&fork| fork == cell || !is_fork(self.shapes(&rows, fork, 1 - side)));
            if spoilt && !moves[first..].contains(&cell) {
                moves.push(cell);
            }
            self.toggle(&mut rows, cell, side);
        }
        if moves.len() == first {
            moves.push(forks[0]);
        }
    }

    #[inline(always)]
    fn urgency(&self, stones: &Stones, cell: Cell) -> i32 {
        let side = stones.placed % 2;
        let shapes = stones.shapes[cell];
        i32::from(self.weights.tally(shapes[side])[URGENCY])
            + i32::from(self.weights.tally(shapes[1 - side])[URGENCY + 1])
    }

    /// The value of the shapes for the side to move.
    #[inline(always)]
    pub fn standing(&self, stones: &Stones) -> Score {
        let side = stones.placed % 2;
        Score::from(stones.totals[side][VALUE]) + Score::from(stones.totals[1 - side][VALUE + 1])
    }

    /// The cells in line with a stone, each with its urgency and the net's inputs for it.
    pub fn choices(&self, stones: &Stones) -> Vec<(Cell, i32, Vec<usize>)> {
        let inputs = |cell: Cell| {
            (0..2)
                .flat_map(|role| {
                    weights::inputs(stones.shapes[cell][(stones.placed + role) % 2], role)
                })
                .collect()
        };
        self.in_line(stones).map(|cell| (cell, self.urgency(stones, cell), inputs(cell))).collect()
    }

    #[inline(always)]
    fn in_line<'a>(&self, stones: &'a Stones) -> impl Iterator<Item = Cell> + 'a {
        self.cells(
            stones,
            #[inline(always)]
            |shapes| at_least(shapes[0], TWO) | at_least(shapes[1], TWO) != 0,
        )
    }
}

impl Searchable for Five {
    const SELECTIVITY: Selectivity = Selectivity {
        full_moves: 3,
        steepness: 22,
        margin_per_ply: Some(18),
        futility_per_ply: Some(55),
    };

    const TUNING: Tuning = Tuning {
        aspiration: 50,
        more_full_moves_in_pv: 1,
        futility_depth: 8,
        probcut_depth: 4,
        probcut_shortfall: Some(0),
        answers_threats: false,
        ..Tuning::USUAL
    };

    type Judge = ();

    fn judge(&self, _: &Stones, _: Aids) {}

    fn variety(&self, stones: &Stones) -> Score {
        if stones.placed < 4 { 30 } else { 0 }
    }

    #[inline(always)]
    fn key(&self, stones: &Stones) -> u64 {
        stones.key
    }

    #[inline(always)]
    fn verdict(&self, stones: &Stones) -> Option<Score> {
        (self.turn(stones) == Turn::Over).then_some(-Score::from(stones.won))
    }

    #[inline(always)]
    fn evaluate(&self, (): &mut (), stones: &Stones) -> Score {
        let side = stones.placed % 2;
        if stones.totals[side][FORKS] > 0 {
            return WIN - 3;
        }
        if self.reads_fours && stones.totals[side][FOURS] > 0 {
            let mut tries = MAX_FOURS;
            for cell in
                self.making(stones, side, FOUR).filter(|&cell| leads_on(stones.shapes[cell][side]))
            {
                if let Some(plies) = self.by_fours(
                    &mut { stones.rows },
                    cell,
                    stones.shapes[cell][side],
                    side,
                    &mut tries,
                ) {
                    return WIN - plies;
                }
            }
        }
        self.standing(stones).clamp(-10_000, 10_000)
    }

    #[inline(always)]
    fn is_forcing(&self, stones: &Stones) -> bool {
        stones.totals[0][FIVES] | stones.totals[1][FIVES] != 0
    }

    #[inline(always)]
    fn is_threatened(&self, stones: &Stones) -> bool {
        stones.totals[1 - stones.placed % 2][FORKS] > 0
    }

    #[inline(always)]
    fn expand(&self, stones: &Stones, depth: i32, moves: &mut Vec<Cell>) -> bool {
        let side = stones.placed % 2;
        let first = moves.len();
        if let Some(side) =
            [side, 1 - side].into_iter().find(|&side| stones.totals[side][FIVES] > 0)
        {
            moves.extend(self.making(stones, side, FIVE).take(1));
        } else if stones.totals[side][FORKS] > 0 {
            moves.extend(
                self.making(stones, side, FOUR).find(|&cell| is_fork(stones.shapes[cell][side])),
            );
        } else if self.is_threatened(stones) {
            self.defences(stones, side, moves);
        } else {
            // Each is held with its urgency above it while they are sorted.
            for cell in self.in_line(stones) {
                moves.push(((self.urgency(stones, cell) + (1 << 15)) as usize) << 9 | cell);
            }
            let found = &mut moves[first..];
            let wanted = (4 + 3 * depth.max(0) as usize / 2).min(32);
            if found.len() > wanted {
                found.select_nth_unstable_by_key(wanted, |&packed| Reverse(packed));
                moves.truncate(first + wanted);
            }
            moves[first..].sort_unstable_by_key(|&packed| Reverse(packed));
            moves[first..].iter_mut().for_each(|packed| *packed &= 511);
            if moves.len() == first {
                let width = self.width;
                let height = self.spots.len() / self.width;
                let empty = (0..self.spots.len()).filter(|&cell| self.is_empty(&stones.rows, cell));
                moves.extend(empty.min_by_key(|cell| {
                    (cell % width).abs_diff(width / 2) + (cell / width).abs_diff(height / 2)
                }));
            }
            return moves.len() - first == self.spots.len() - stones.placed;
        }
        true
    }

    #[inline(always)]
    fn slot(&self, cell: Cell) -> usize {
        cell
    }

    #[inline(always)]
    fn ordering_score(&self, stones: &Stones, cell: Cell) -> i32 {
        5 * self.urgency(stones, cell)
    }

    #[inline(always)]
    fn plies_left(&self, stones: &Stones) -> Option<i32> {
        Some((self.spots.len() - stones.placed) as i32)
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use tablero_core::Options;
    use tablero_core::random::stream;

    use super::*;
    use crate::Lines;
    use crate::five::Weights;

    /// Whether the mover wins within `plies` by moves that each threaten five, under the plain rules.
    fn wins_by_fours(game: &Lines, state: &crate::State, plies: Score) -> bool {
        let mark = game.mark_to_move(state);
        let mut moves = Vec::new();
        game.moves(state, &mut moves);
        game.completions(state, mark).next().is_some()
            || plies >= 3
                && moves.iter().any(|&cell| {
                    let next = game.play(state, cell);
                    let block = game
                        .completions(&next, mark)
                        .next()
                        .filter(|_| game.completions(&next, 1 - mark).next().is_none());
                    block.is_some_and(|block| {
                        wins_by_fours(game, &game.play(&next, block), plies - 2)
                    })
                })
    }

    #[test]
    fn shapes_wins_and_defences_agree_with_the_plain_rules() {
        let mut rng = stream(1, 0);
        let mut chains = 0;
        let mut defended = 0;
        for round in 0..120 {
            let spec = ["gomoku:size=9", "gomoku:size=9,rule=exact"][round % 2];
            let game = Lines::gomoku(&mut Options::parse(spec).unwrap().1).unwrap();
            let five = Five::new(9, 9, game.exact, Weights::embedded(true));
            let mut state = game.start();
            let mut stones = five.start();
            while game.verdict(&state).is_none() {
                let side = stones.placed % 2;
                let mut moves = Vec::new();
                let mut kept = Vec::new();
                game.moves(&state, &mut moves);
                assert_eq!(stones.totals, five.set_up(&state).totals);
                assert_eq!(
                    stones.totals[side][FIVES] > 0,
                    game.completions(&state, side).next().is_some()
                );
                let score =
                    if five.is_forcing(&stones) { 0 } else { five.evaluate(&mut (), &stones) };
                if tablero_search::is_proven(score) {
                    chains += usize::from(score < WIN - 3);
                    assert!(wins_by_fours(&game, &state, WIN - score));
                } else if !five.is_forcing(&stones) && five.expand(&stones, 1, &mut kept) {
                    defended += 1;
                    assert!(moves.iter().all(|cell| kept.contains(cell)
                        || wins_by_fours(&game, &game.play(&state, *cell), 3)));
                }
                let cell = *moves.choose(&mut rng).unwrap();
                (state, stones) = (game.play(&state, cell), five.play(&stones, cell));
                assert_eq!(game.verdict(&state), five.verdict(&stones));
            }
        }
        assert!(chains > 50 && defended > 50, "{chains} {defended}");
    }
}
