//! The opening books that self-play made.

use tablero_core::{DataFile, data_file};
use tablero_search::{Score, book};

use crate::bits::Bits;
use crate::game::{Draughts, State};
use crate::position::Move;
use crate::rules::Rules;

static BOOKS: [(Rules, DataFile); 2] = [
    (Rules::ENGLISH, data_file!("openings-english.tsv")),
    (Rules::INTERNATIONAL, data_file!("openings-international.tsv")),
];

impl Rules {
    /// Its embedded book.
    pub(crate) fn book(&self) -> Option<&'static str> {
        let (_, file) = BOOKS.iter().find(|(rules, _)| rules.plays_like(self))?;
        str::from_utf8(file.bytes()).ok()
    }
}

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    pub(crate) fn look_up_opening(&self, state: &State<B>) -> Option<Vec<(Move<B>, Score)>> {
        // No book reaches a crowning.
        let text = self.rules.book().filter(|_| !state.position.kings.any())?;
        book::look_up(text, self, state)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::time::Duration;

    use tablero_core::{Aids, Budget, Game, Notation};
    use tablero_search::{Level, Playable};

    use super::*;

    #[test]
    fn every_entry_of_the_books_has_legal_moves_and_is_found() {
        for (rules, _) in &BOOKS {
            let game = Draughts::<u64>::new(*rules);
            let entries: Vec<&str> = rules.book().unwrap().lines().skip(1).collect();
            assert!(entries.len() > 100);
            for entry in entries {
                let state = game.read_position(entry.split('\t').next().unwrap()).unwrap();
                let moves = game.look_up_opening(&state).unwrap();
                assert_eq!(book::entry(&game, &state, &moves), entry);
            }
        }
    }

    #[test]
    fn only_the_best_player_in_a_game_uses_the_book_and_its_seed_varies_the_move() {
        let game = Draughts::<u64>::new(Rules::INTERNATIONAL);
        let start = game.start();
        let advice = |level: Option<Level>, budget: &Budget| {
            game.player(level).advise(&game, &start, &[], budget).unwrap().advice
        };
        let in_play = Budget { time: Some(Duration::ZERO), explain: false, ..Budget::default() };
        let booked = game.look_up_opening(&start).unwrap();
        let mut played = HashSet::new();
        for seed in 0..20 {
            let found = advice(None, &Budget { seed, ..in_play.clone() });
            assert!(found.nodes == 0 && booked.iter().any(|&(mv, _)| mv == found.line[0]));
            played.insert(game.write_move(&start, found.line[0]));
        }
        assert!(played.len() >= 3, "{played:?}");

        let aids = Aids { book: false, ..Aids::default() };
        assert!(advice(None, &Budget { aids, ..in_play.clone() }).nodes > 0);
        assert!(advice(None, &Budget { explain: true, ..in_play.clone() }).nodes > 0);
        assert!(advice(None, &Budget { depth: Some(2), ..in_play.clone() }).nodes > 0);
        assert!(advice(None, &Budget { nodes: Some(500), ..in_play.clone() }).nodes > 0);
        assert!(advice(Some(Level::new(10).unwrap()), &in_play).nodes > 0);
    }

    #[test]
    fn a_book_of_another_version_is_not_read() {
        let game = Draughts::<u64>::new(Rules::ENGLISH);
        let start = game.start();
        let later = Rules::ENGLISH.book().unwrap().replacen("\t1\n", "\t2\n", 1);
        assert!(game.look_up_opening(&start).is_some());
        assert!(book::look_up(&later, &game, &start).is_none());
    }
}
