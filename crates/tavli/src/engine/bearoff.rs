//! Tables for the last phase, when both sides are bearing off. It is the same in all three games.
//!
//! The one-sided table has, for every home board, the chance of needing each number of rolls when
//! played for the fewest on average. That ignores playing to the
//! opponent's position, which the two-sided table does exactly, for up to six checkers each.

use tablero_core::{DataFile, data_file};

use super::odds::Odds;
use crate::board::{Board, CHECKERS, HOME, OFF, Side};
use crate::dice::Roll;
use crate::rules::Rules;

/// The checkers on points 1 to 6.
type Home = [u8; 6];

const TWO_SIDED_CHECKERS: u8 = 6;
/// The home boards of up to six checkers, and of up to fourteen.
const TWO_SIDED_HOMES: usize = 924;
const ONE_SIDED_HOMES: usize = 38_760;
/// Longer bear-offs are rarer than one in a million, and are counted as this long.
const MAX_ROLLS: usize = 24;

/// What [`bearoff_tables`] computes.
static TABLES: DataFile = data_file!("bearoff-1.bin");

/// The chances that start at entry `first` of the tables.
#[inline(always)]
fn chances(first: usize) -> impl Iterator<Item = f32> {
    let entries = TABLES.bytes().as_chunks::<2>().0[first..].iter();
    entries.map(|entry| f32::from(u16::from_le_bytes(*entry)) / 65535.0)
}

/// Computes the tables, as little-endian 16-bit fractions: the two-sided one, and then the
/// one-sided ones for doubles of four steps and of two.
pub fn bearoff_tables() -> Vec<u8> {
    let one_sided = [4, 2].into_iter().flat_map(one_sided_table).flatten();
    let entries = two_sided_table().into_iter().chain(one_sided);
    entries.flat_map(|chance| ((chance * 65535.0).round() as u16).to_le_bytes()).collect()
}

/// `CHOOSE[n][k]` is n over k.
const CHOOSE: [[u32; 7]; 22] = {
    let mut table = [[0; 7]; 22];
    let mut at = 0;
    while at < 22 * 7 {
        let n = at / 7;
        let k = at % 7;
        table[n][k] = if k == 0 {
            1
        } else if n == 0 {
            0
        } else {
            table[n - 1][k - 1] + table[n - 1][k]
        };
        at += 1;
    }
    table
};

/// Numbers the home boards so that fewer checkers come first and every step leads to a lower number.
#[inline(always)]
fn rank(home: &Home) -> usize {
    let mut behind = 0;
    let terms = home.iter().rev().enumerate().map(|(at, &checkers)| {
        behind += usize::from(checkers);
        CHOOSE[behind + at][at + 1]
    });
    terms.sum::<u32>() as usize
}

/// The first `count` home boards in order of rank.
fn homes(count: usize) -> Vec<Home> {
    let unrank = |mut rank: usize| {
        let mut behind = [0; 7];
        for at in (0..6).rev() {
            behind[at + 1] =
                (0..16).take_while(|n| CHOOSE[n + at][at + 1] as usize <= rank).count() - 1;
            rank -= CHOOSE[behind[at + 1] + at][at + 1] as usize;
        }
        std::array::from_fn(|point| (behind[6 - point] - behind[5 - point]) as u8)
    };
    (0..count).map(unrank).collect()
}

/// The ranks that one step of `die` can lead to.
fn steps(home: Home, die: u8) -> impl Iterator<Item = usize> {
    let die = usize::from(die);
    let rear = home.iter().rposition(|&n| n > 0).unwrap_or(0);
    (rear.min(die - 1)..=rear).filter(move |&from| home[from] > 0).map(move |from| {
        let mut next = home;
        next[from] -= 1;
        if from >= die {
            next[from - die] += 1;
        }
        rank(&next)
    })
}

/// For one home board, the least-cost board that each die leads to in one, two, three and four steps.
type Reach = [[u16; 4]; 6];

/// Fills in `reach[at]` from the lower ranks, and gives the least-cost board after each roll.
fn best_after(
    home: Home,
    at: usize,
    doubles: u8,
    reach: &mut [Reach],
    cost: impl Fn(usize) -> f32,
) -> [usize; 21] {
    let mut best = [[(f32::INFINITY, 0); 6]; 6];
    let mut along = [[(f32::INFINITY, 0); 4]; 6];
    let offer = |slot: &mut (f32, u16), rank: u16| {
        let cost = cost(rank.into());
        if cost < slot.0 {
            *slot = (cost, rank);
        }
    };
    for die in 0..6 {
        for next in steps(home, die as u8 + 1) {
            offer(&mut along[die][0], next as u16);
            (1..4).for_each(|more| offer(&mut along[die][more], reach[next][die][more - 1]));
            (0..6).for_each(|other| {
                offer(&mut best[die.max(other)][die.min(other)], reach[next][other][0])
            });
        }
    }
    reach[at] = along.map(|die| die.map(|(_, rank)| rank));
    Roll::ALL.map(|roll| {
        let high = usize::from(roll.high - 1);
        let low = usize::from(roll.low - 1);
        usize::from(if high == low {
            along[high][usize::from(doubles) - 1].1
        } else {
            best[high][low].1
        })
    })
}

/// For each home board, the chance of being off in exactly each number of rolls.
fn one_sided_table(doubles: u8) -> Vec<[f32; MAX_ROLLS]> {
    let mut table = vec![[0.0; MAX_ROLLS]; ONE_SIDED_HOMES];
    let mut mean = vec![0.0; ONE_SIDED_HOMES];
    let mut reach = vec![Reach::default(); ONE_SIDED_HOMES];
    table[0][0] = 1.0;
    for (at, home) in homes(ONE_SIDED_HOMES).into_iter().enumerate().skip(1) {
        let mut after = [0.0; MAX_ROLLS];
        let mut rolls = 1.0;
        for (roll, next) in
            Roll::ALL.iter().zip(best_after(home, at, doubles, &mut reach, |rank| mean[rank]))
        {
            let chance = roll.ways() as f32 / 36.0;
            rolls += chance * mean[next];
            after.iter_mut().zip(&table[next]).for_each(|(sum, share)| *sum += chance * share);
        }
        table[at][1..].copy_from_slice(&after[..MAX_ROLLS - 1]);
        table[at][MAX_ROLLS - 1] += after[MAX_ROLLS - 1];
        mean[at] = rolls;
    }
    table
}

/// The chance that the side on roll wins, by the rank of its home board and then the other's.
fn two_sided_table() -> Vec<f32> {
    const N: usize = TWO_SIDED_HOMES;
    let homes = homes(N);
    let mut wins = vec![0.0f32; N * N];
    wins[..N].fill(1.0);
    // What is best to reach depends on the opposing board, so each has its own memory of it.
    let mut reach = vec![vec![Reach::default(); N]; N];
    for total in 2..2 * N - 1 {
        for mine in total.saturating_sub(N - 1).max(1)..total.min(N) {
            let theirs = total - mine;
            let they_win = |rank: usize| wins[theirs * N + rank];
            let best = best_after(homes[mine], mine, 4, &mut reach[theirs], they_win);
            let lost: f32 = Roll::ALL
                .iter()
                .zip(best)
                .map(|(roll, rank)| roll.ways() as f32 * they_win(rank))
                .sum();
            wins[mine * N + theirs] = 1.0 - lost / 36.0;
        }
    }
    wins
}

/// Both sides' ranks, if each is home with at most `most` checkers left.
#[inline(always)]
fn ranks(board: &Board, most: u8) -> Option<(usize, usize)> {
    let ranked = |side: &Side| {
        let ready = CHECKERS - side.count[OFF] <= most && side.with(1) & !HOME == 0;
        ready.then(|| rank(&std::array::from_fn(|at| side.count[at + 1])))
    };
    Some((ranked(&board.me)?, ranked(&board.foe)?))
}

/// The exact odds of the side that has just left `board`, if the two-sided table has them.
#[inline(always)]
pub(super) fn exact(rules: Rules, board: &Board) -> Option<Odds> {
    let (mine, theirs) = ranks(board, TWO_SIDED_CHECKERS).filter(|_| rules.doubles == 4)?;
    chances(theirs * TWO_SIDED_HOMES + mine).next().map(|they_win| Odds::single(1.0 - they_win))
}

/// The odds of the side that has just left `board`, if both sides have begun to bear off.
#[inline(always)]
pub(super) fn odds(rules: Rules, board: &Board) -> Option<Odds> {
    let (mine, theirs) = ranks(board, CHECKERS - 1)?;
    exact(rules, board).or_else(|| {
        let row = |rank: usize| {
            let row = usize::from(rules.doubles == 2) * ONE_SIDED_HOMES + rank;
            chances(TWO_SIDED_HOMES.pow(2) + row * MAX_ROLLS).take(MAX_ROLLS)
        };
        // They roll first, so I win only by needing fewer rolls. Dividing by the totals undoes
        // the rounding, so that a certain win is exactly 1.
        let mut i_am_off = 0.0;
        let mut win = 0.0;
        let mut loss = 0.0;
        let mut they_are_off = 0.0;
        for (mine, theirs) in row(mine).zip(row(theirs)) {
            win += i_am_off * theirs;
            they_are_off += theirs;
            loss += they_are_off * mine;
            i_am_off += mine;
        }
        Some(Odds::single(win / (win + loss)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Variant;

    fn board(mine: Home, theirs: Home) -> Board {
        let side = |home: Home| {
            let mut side = Side::default();
            side.count[1..7].copy_from_slice(&home);
            side.count[OFF] = CHECKERS - home.iter().sum::<u8>();
            side
        };
        Board { me: side(mine), foe: side(theirs) }
    }

    /// The chance that the side on roll wins, by trying every play of every roll.
    fn brute_force(rules: Rules, board: &Board) -> f32 {
        let mut plays = Vec::new();
        let per_roll = Roll::ALL.map(|roll| {
            rules.plays(board, roll, &mut plays);
            let wins = plays.iter().map(|play| match rules.variant.outcome(&play.board) {
                Some(_) => 1.0,
                None => 1.0 - brute_force(rules, &play.board.flipped()),
            });
            wins.fold(0.0, f32::max) * roll.ways() as f32 / 36.0
        });
        per_roll.iter().sum()
    }

    #[test]
    fn ranks_number_the_homes_and_steps_lower_them() {
        for (at, home) in homes(ONE_SIDED_HOMES).into_iter().enumerate() {
            assert_eq!(rank(&home), at);
            assert!((1..=6).flat_map(|die| steps(home, die)).all(|next| next < at));
        }
    }

    #[test]
    fn the_embedded_table_is_the_computed_one() {
        assert!(bearoff_tables() == TABLES.bytes());
    }

    #[test]
    #[ignore = "slow"]
    fn both_tables_agree_with_brute_force() {
        let homes =
            [[0, 1, 0, 0, 1, 0], [2, 0, 1, 0, 0, 0], [0, 0, 0, 1, 0, 1], [1, 2, 1, 0, 0, 0]];
        for (doubles, tolerance) in [(4, 1e-4), (2, 5e-3)] {
            let rules = Rules { variant: Variant::Portes, doubles };
            for board in homes.iter().flat_map(|&mine| homes.map(|theirs| board(mine, theirs))) {
                let table = odds(rules, &board).unwrap().probabilities().win as f32;
                let truth = 1.0 - brute_force(rules, &board.flipped());
                assert!((table - truth).abs() < tolerance, "{table} {truth} {board:?}");
            }
        }
    }
}
