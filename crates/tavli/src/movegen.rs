//! The legal plays of a roll, each resulting position once, into a list that is reused.

use arrayvec::ArrayVec;
use tablero_core::cpu::accelerated;

use crate::board::{BAR, Board, Points, START_QUARTER, each, rearmost};
use crate::dice::Roll;
use crate::rules::{Rules, Variant};

/// Up to four steps in a legal order. None is a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steps {
    from: [u8; 4],
    /// 0 after the last step.
    die: [u8; 4],
}

impl Steps {
    /// Each step's starting point and die.
    pub(crate) fn iter(self) -> impl Iterator<Item = (usize, u8)> {
        self.from.map(usize::from).into_iter().zip(self.die).take_while(|&(_, die)| die != 0)
    }
}

/// A legal play and the board it leaves, still seen by the side that made it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Play {
    /// The board after it.
    pub board: Board,
    /// How it gets there.
    pub steps: Steps,
}

impl Rules {
    /// Replaces `plays` with the legal plays of `roll`: a lone pass if nothing can move.
    pub fn plays(self, board: &Board, roll: Roll, plays: &mut Vec<Play>) {
        self.plays_ignoring_walls(board, roll, plays);
        if self.variant == Variant::Fevga {
            leave_a_way_out(board, plays);
        }
    }

    pub(crate) fn plays_ignoring_walls(self, board: &Board, roll: Roll, plays: &mut Vec<Play>) {
        accelerated(
            #[inline(always)]
            || match self.variant {
                Variant::Portes => Generator::<0>::run(board, roll, self.doubles, plays),
                Variant::Plakoto => Generator::<1>::run(board, roll, self.doubles, plays),
                Variant::Fevga => Generator::<2>::run(board, roll, self.doubles, plays),
            },
        );
    }
}

/// Fevga: an opponent whose checkers all stand on one point may not be walled in, if any play
/// avoids it.
fn leave_a_way_out(board: &Board, plays: &mut Vec<Play>) {
    let theirs = board.foe.with(1);
    if !theirs.is_power_of_two() || rearmost(theirs) <= 6 {
        return;
    }
    let wall = Variant::Fevga.mirror(0b11_1111 << (rearmost(theirs) - 6));
    let leaves_a_gap = |play: &Play| play.board.me.with(1) & wall != wall;
    if plays.iter().any(leaves_a_gap) {
        plays.retain(leaves_a_gap);
    }
}

/// A play in the making.
#[derive(Clone, Copy)]
struct Partial {
    play: Play,
    occupied: Points,
}

/// The generator, compiled once for each variant.
struct Generator<'a, const VARIANT: usize> {
    open: Points,
    plays: &'a mut Vec<Play>,
}

impl<const VARIANT: usize> Generator<'_, VARIANT> {
    const GAME: Variant = Variant::ALL[VARIANT];

    /// Tries the longest plays first, and settles for shorter ones only if there are none.
    #[inline(always)]
    fn run(board: &Board, roll: Roll, doubles: u8, plays: &mut Vec<Play>) {
        plays.clear();
        let play = Play { board: *board, steps: Steps::default() };
        let start = Partial { play, occupied: board.me.with(1) };
        let mut generator = Generator::<VARIANT> { open: Self::GAME.open(board), plays };
        let fallbacks = if roll.is_double() {
            [(roll.high, doubles), (roll.high, doubles - 1), (roll.high, 2), (roll.high, 1)]
        } else {
            generator.both_dice(&start, roll);
            [(roll.high, 1), (roll.low, 1), (0, 0), (0, 0)]
        };
        for (die, steps) in fallbacks {
            if generator.plays.is_empty() && (1..=doubles).contains(&steps) {
                generator.one_die(&start, die, 0, steps.into(), !0);
            }
        }
        if plays.is_empty() {
            plays.push(play);
        }
    }

    #[inline(always)]
    fn sources(&self, partial: &Partial, die: u8) -> Points {
        Self::GAME.sources(&partial.play.board.me, partial.occupied, self.open, die)
    }

    #[inline(always)]
    fn step(partial: &Partial, nth: usize, from: usize, die: u8) -> Partial {
        let mut next = *partial;
        let emptied = u32::from(partial.play.board.me.count[from] == 1) << from;
        next.occupied = (next.occupied ^ emptied | (1 << from) >> die) & !1;
        Self::GAME.step(&mut next.play.board, from, die);
        next.play.steps.from[nth] = from as u8;
        next.play.steps.die[nth] = die;
        next
    }

    /// Fevga: a play may not end with the whole starting quarter held.
    #[inline(always)]
    fn may_end(partial: &Partial) -> bool {
        Self::GAME != Variant::Fevga || partial.occupied & START_QUARTER != START_QUARTER
    }

    /// Plays of exactly `steps` steps of one die. Taking checkers from the rear forward, as
    /// `allowed` enforces, reaches each position once.
    fn one_die(&mut self, partial: &Partial, die: u8, nth: usize, steps: usize, allowed: Points) {
        // While Fevga's first checker runs there is no choice, and so no order to keep.
        let forced = Self::GAME == Variant::Fevga
            && (partial.occupied == 1 << 24
                || Self::GAME.first_checker_is_running(&partial.play.board.me, partial.occupied));
        for from in each(self.sources(partial, die) & allowed) {
            let next = Self::step(partial, nth, from, die);
            if nth + 1 < steps {
                self.one_die(&next, die, nth + 1, steps, if forced { !0 } else { (2 << from) - 1 });
            } else if Self::may_end(&next) {
                self.plays.push(next.play);
            }
        }
    }

    /// Plays of two different dice, in either order.
    #[inline(always)]
    fn both_dice(&mut self, start: &Partial, roll: Roll) {
        // `swapped[p]`: the sources of the high die that were played before the low die from `p`.
        let mut swapped = [0; BAR + 1];
        // Apart from swaps, only plays that chain two steps or bear off can repeat a position.
        let mut suspects = ArrayVec::<u16, 128>::new();
        for (first_die, second_die) in [(roll.high, roll.low), (roll.low, roll.high)] {
            for first in each(self.sources(start, first_die)) {
                let half = Self::step(start, 0, first, first_die);
                let skipped = if first_die == roll.low { swapped[first] } else { 0 };
                for second in each(self.sources(&half, second_die) & !skipped) {
                    if first_die == roll.high {
                        swapped[second] |= 1 << first;
                    }
                    let whole = Self::step(&half, 1, second, second_die);
                    if !Self::may_end(&whole) {
                        continue;
                    }
                    let first_end = first.saturating_sub(first_die.into());
                    let second_end = second.saturating_sub(second_die.into());
                    if first_end == second || second_end == first || first_end.min(second_end) == 0
                    {
                        let same =
                            |&at: &u16| self.plays[usize::from(at)].board == whole.play.board;
                        if suspects.iter().any(same) {
                            continue;
                        }
                        suspects.push(self.plays.len() as u16);
                    }
                    self.plays.push(whole.play);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::seq::IndexedRandom;
    use tablero_core::random::stream;

    use super::*;

    /// Every board that some order of `dice` reaches, with the dice used and the last of them.
    fn try_everything(
        variant: Variant,
        board: Board,
        open: Points,
        dice: &[u8],
        used: (usize, u8),
        found: &mut Vec<((usize, u8), Board)>,
    ) {
        found.push((used, board));
        for (at, &die) in
            dice.iter().enumerate().filter(|&(at, die)| at == 0 || dice[at - 1] != *die)
        {
            for from in each(variant.sources(&board.me, board.me.with(1), open, die)) {
                let mut next = board;
                variant.step(&mut next, from, die);
                try_everything(
                    variant,
                    next,
                    open,
                    &[&dice[..at], &dice[at + 1..]].concat(),
                    (used.0 + 1, if used.0 == 0 { die } else { 0 }),
                    found,
                );
            }
        }
    }

    #[test]
    fn the_generator_gives_each_position_of_a_plain_search_once() {
        let mut rng = stream(1, 0);
        let mut plays = Vec::new();
        for game in 0..120 {
            let rules = Rules {
                variant: Variant::ALL[game % 3],
                doubles: if game % 4 == 0 { 2 } else { 4 },
            };
            let variant = rules.variant;
            let mut board = rules.variant.start();
            while variant.outcome(&board).is_none() {
                let roll = Roll::throw(&mut rng);
                let mut found = Vec::new();
                let dice = if roll.is_double() {
                    vec![roll.high; rules.doubles.into()]
                } else {
                    vec![roll.high, roll.low]
                };
                try_everything(variant, board, variant.open(&board), &dice, (0, 0), &mut found);
                found.retain(|(used, end)| {
                    used.0 == 0
                        || variant != Variant::Fevga
                        || end.me.with(1) & START_QUARTER != START_QUARTER
                });
                let most = found.iter().map(|(used, _)| *used).max();
                let bytes = |board: &Board| bytemuck::bytes_of(board).to_vec();
                let expected: BTreeSet<_> = found
                    .iter()
                    .filter(|(used, _)| Some(*used) == most)
                    .map(|(_, end)| bytes(end))
                    .collect();

                rules.plays_ignoring_walls(&board, roll, &mut plays);
                assert_eq!(plays.len(), expected.len(), "{rules:?} {board:?} {roll}");
                assert!(
                    plays.iter().map(|play| bytes(&play.board)).collect::<BTreeSet<_>>()
                        == expected
                );
                board = plays.choose(&mut rng).unwrap().board.flipped();
            }
        }
    }
}
