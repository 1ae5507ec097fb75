//! A variant's endgame tables, as the search uses them.

use std::any::Any;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use tablero_core::{Cancel, Meter, Result};
use tablero_search::endgame::{Progress, Tables};
use tablero_search::{LIKELY_WIN, Score, WIN};

use crate::bits::Bits;
use crate::draws::Prospect;
use crate::endgame::material;
use crate::game::{Draughts, State};
use crate::movegen::Generator;
use crate::rules::{Blocked, Rules};

type Shared<const STRAIGHT: bool> = Arc<Tables<Generator<u64, STRAIGHT>>>;

/// The tables that one search may use, and the most pieces that they hold.
#[derive(Debug)]
pub(crate) struct Shelf<const STRAIGHT: bool> {
    tables: Shared<STRAIGHT>,
    pieces: u32,
}

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    /// The pieces in the tables that a search makes for itself, that the command makes unless told,
    /// and that it makes at most. `None` where there are no tables.
    fn table_sizes(&self) -> Option<[u32; 3]> {
        match self.geometry.all.count() {
            _ if self.rules.is_wide() || self.rules.blocked == Blocked::Count => None,
            ..=32 => Some([4, 5, 7]),
            _ => Some([3, 4, 5]),
        }
    }

    fn open_tables(&self, most: u32) -> Tables<Generator<u64, STRAIGHT>> {
        Tables::open(Draughts::new(self.rules).generator, most)
    }

    /// Every game of a variant in this process shares one set.
    fn tables(&self, most: u32) -> Option<Shared<STRAIGHT>> {
        static OPEN: Mutex<Vec<(Rules, Arc<dyn Any + Send + Sync>)>> = Mutex::new(Vec::new());
        let mut open = OPEN.lock().ok()?;
        if !open.iter().any(|(rules, _)| *rules == self.rules) {
            open.push((self.rules, Arc::new(self.open_tables(most))));
        }
        open.iter().find(|(rules, _)| *rules == self.rules)?.1.clone().downcast().ok()
    }

    /// Whether one capture or none leads from `root` to the small tables.
    fn is_near(root: &State<B>, small: u32) -> bool {
        (root.position.me | root.position.foe).count() <= small + 1
    }

    pub(crate) fn make_small_tables(&self, root: &State<B>, meter: &Meter) -> Option<()> {
        let [small, _, most] = self.table_sizes().filter(|sizes| Self::is_near(root, sizes[0]))?;
        let tables = self.tables(most).filter(|tables| tables.stored_pieces() < small)?;
        let now = root.position.material();
        let reachable = |slice| {
            let later = material(slice);
            [0, 2].iter().all(|&men| {
                later[men] <= now[men] && later[men] + later[men + 1] <= now[men] + now[men + 1]
            })
        };
        tables.prepare(small, reachable, meter);
        Some(())
    }

    /// Small tables serve only the searches that would make them, so that what was asked earlier
    /// does not change an answer.
    pub(crate) fn shelf(&self, root: &State<B>) -> Option<Shelf<STRAIGHT>> {
        let [small, _, most] = self.table_sizes()?;
        let tables = self.tables(most)?;
        let pieces = tables.stored_pieces().max(if Self::is_near(root, small) { small } else { 0 });
        (pieces > 0).then_some(Shelf { tables, pieces })
    }

    #[inline(always)]
    pub(crate) fn probe(&self, shelf: &Shelf<STRAIGHT>, state: &State<B>) -> Option<Score> {
        if (state.position.me | state.position.foe).count() > shelf.pieces {
            return None;
        }
        self.score_in(&shelf.tables, state)
    }

    fn score_in(
        &self,
        tables: &Tables<Generator<u64, STRAIGHT>>,
        state: &State<B>,
    ) -> Option<Score> {
        let Some(distance) = tables.get(&self.upright(&state.position, state.seat))? else {
            return Some(0);
        };
        let sign = if distance % 2 == 1 { 1 } else { -1 };
        // Where the blocked side wins, the tables count its win as one more ply.
        let plies = distance - u8::from(self.rules.blocked == Blocked::Wins);
        let pieces = (state.position.me | state.position.foe).count();
        Some(match state.clocks.prospect(&self.rules, pieces, plies) {
            Prospect::Sure => sign * (WIN - Score::from(plies)),
            Prospect::Likely => sign * (LIKELY_WIN - Score::from(plies)),
            Prospect::TooSlow => 0,
        })
    }

    pub(crate) fn store_tables(
        &self,
        pieces: Option<u32>,
        cancel: &Cancel,
        progress: Progress,
    ) -> Option<Result<PathBuf>> {
        let [_, usual, most] = self.table_sizes()?;
        Some(self.open_tables(most).store(pieces.unwrap_or(usual), 2..=most, cancel, progress))
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng as _;
    use tablero_core::random::stream;
    use tablero_core::{Budget, Game};
    use tablero_search::endgame::Endgame;

    use super::*;
    use crate::position::Position;

    /// Whether the mover can force a win (1) or is forced to lose (-1) within `plies`, by plain
    /// search forward. It shares only the rules with the tables.
    fn forced<const STRAIGHT: bool>(
        game: &Draughts<u64, STRAIGHT>,
        state: &State<u64>,
        plies: Score,
        result: i32,
    ) -> bool {
        if let Some(found) = game.result(state) {
            return found == result;
        }
        let mut moves = Vec::new();
        game.moves(state, &mut moves);
        let mut replies =
            moves.iter().map(|&mv| forced(game, &game.play(state, mv), plies - 1, -result));
        plies > 0 && if result > 0 { replies.any(|lost| lost) } else { replies.all(|won| won) }
    }

    fn check<const STRAIGHT: bool>(rules: Rules, pieces: u32, horizon: Score) {
        let game = Draughts::<u64, STRAIGHT>::new(rules);
        let tables = Tables::in_folder(game.generator, None, 0);
        tables.prepare(pieces, |_| true, &Budget::default().start());
        check_near_wins(&game, &tables, pieces, horizon, 400);
        check_against_replies(&game, &tables, pieces, 2_000);
    }

    /// Positions that go on, from each slice of so many pieces in turn.
    fn samples<const STRAIGHT: bool>(
        game: &Draughts<u64, STRAIGHT>,
        pieces: u32,
        count: usize,
    ) -> impl Iterator<Item = State<u64>> {
        let mut rng = stream(1, 0);
        game.slices(pieces).into_iter().cycle().take(count).filter_map(move |slice| {
            let position = game.position(slice, rng.random_range(0..game.size(slice)))?;
            let seat = rng.random_range(0..2);
            let state = game.state(game.upright(&position, seat), seat);
            game.result(&state).is_none().then_some(state)
        })
    }

    /// Each entry must follow from those of the positions after its moves, which checks long wins too.
    fn check_against_replies<const STRAIGHT: bool>(
        game: &Draughts<u64, STRAIGHT>,
        tables: &Tables<Generator<u64, STRAIGHT>>,
        pieces: u32,
        count: usize,
    ) {
        let worth = |plies: u8| (WIN - Score::from(plies)) * if plies % 2 == 1 { 1 } else { -1 };
        for state in samples(game, pieces, count) {
            let position = game.upright(&state.position, state.seat);
            let longest = game.longest(game.slice(&position));
            let mut children = Vec::new();
            game.children(&position, &mut children);
            let through = |child: &Position<u64>| {
                let left = game.finished(child).or_else(|| tables.get(child).unwrap());
                left.filter(|&plies| plies < longest).map_or(0, |plies| worth(plies + 1))
            };
            let stored = tables.get(&position).unwrap().map_or(0, worth);
            assert_eq!(Some(stored), children.iter().map(through).max(), "{state:?}");
        }
    }

    /// Near wins must have their exact length, and the other entries no near win.
    fn check_near_wins<const STRAIGHT: bool>(
        game: &Draughts<u64, STRAIGHT>,
        tables: &Tables<Generator<u64, STRAIGHT>>,
        pieces: u32,
        horizon: Score,
        count: usize,
    ) {
        let rules = game.rules;
        let mut near = 0;
        for state in samples(game, pieces, count) {
            let score = game.score_in(tables, &state).unwrap();
            let plies = WIN - score.abs();
            if plies <= horizon {
                near += 1;
                let wins = |plies| forced(game, &state, plies, score.signum());
                assert!(wins(plies) && !wins(plies - 1), "{rules:?} {state:?} {score}");
            } else {
                assert!(
                    [1, -1].iter().all(|&result| !forced(game, &state, horizon, result)),
                    "{rules:?} {state:?}"
                );
            }
        }
        assert!(near >= 20, "{rules:?}: {near}");
    }

    #[test]
    fn sampled_entries_agree_with_a_forward_search() {
        for rules in [Rules::ENGLISH, Rules::ITALIAN] {
            check::<false>(rules, 3, 10);
        }
        for rules in [
            Rules::SPANISH,
            Rules::RUSSIAN,
            Rules::PODDAVKI,
            Rules::POOL,
            Rules::BRAZILIAN,
            Rules::CZECH,
        ] {
            check::<false>(rules, 3, 7);
        }
        check::<false>(Rules::INTERNATIONAL, 3, 6);
        check::<true>(Rules::TURKISH, 3, 5);
    }

    #[test]
    #[ignore = "needs `train tables english --pieces 6` and `international --pieces 5`"]
    fn the_large_tables_in_the_cache_are_sound() {
        for (rules, pieces, horizon) in [(Rules::ENGLISH, 6, 8), (Rules::INTERNATIONAL, 5, 5)] {
            let game = Draughts::<u64>::new(rules);
            let tables = game.open_tables(pieces);
            assert_eq!(tables.stored_pieces(), pieces);
            check_near_wins(&game, &tables, pieces, horizon, 2_000);
            check_against_replies(&game, &tables, pieces, 1_000_000);
        }
    }

    #[test]
    fn stored_tables_equal_those_in_memory_and_a_damaged_one_is_made_again() {
        let game = Draughts::<u64>::new(Rules::ENGLISH);
        let folder = tempfile::tempdir().unwrap();
        let open = || Tables::in_folder(game.generator, Some(folder.path().into()), 7);
        let store = || {
            open()
                .store(3, 2..=3, &Cancel::default(), &|done, total| assert!(done <= total))
                .unwrap()
        };
        store();
        let file = folder.path().join(game.file(0o0201));
        let sound = std::fs::read(&file).unwrap();
        std::fs::write(&file, [&sound[..sound.len() - 1], &[255]].concat()).unwrap();
        store();
        assert_eq!(std::fs::read(&file).unwrap(), sound);

        let stored = open();
        let made = Tables::in_folder(game.generator, None, 0);
        made.prepare(3, |_| true, &Budget::default().start());
        assert_eq!(stored.stored_pieces(), 3);
        for slice in game.slices(3) {
            let positions: Vec<Position<u64>> =
                (0..game.size(slice)).filter_map(|at| game.position(slice, at)).collect();
            assert!(positions.iter().all(|position| {
                made.get(position).is_some_and(|found| stored.get(position) == Some(found))
            }));
        }
    }
}
