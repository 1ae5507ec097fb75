//! Finding the variant of the games that name none. One file's games are taken to be of one variant,
//! since a slip in a game can be legal under other rules.

use std::cmp::Reverse;

use tablero_core::{Meter, Result};

use super::layout::Layout;
use super::replay::{Failure, Replayed, replay};
use super::{Game, variant};
use crate::Table;

/// The variants tried on games with numeric squares, likeliest first, and on those with algebraic ones.
const LIKELIEST: [[&str; 8]; 2] = [
    ["english", "international", "spanish", "italian", "pool", "russian", "brazilian", "czech"],
    ["russian", "brazilian", "czech", "turkish", "spanish", "italian", "english", "pool"],
];
/// The games that decide a file's variant.
const SAMPLE: usize = 100;
/// The moves that it takes to show that a game from a set-up is not of its file's variant.
const TELLING_PLIES: usize = 6;
/// The last square of the 8×8 variants.
const SMALL_BOARD: u32 = 32;

/// A file's variant for numeric games, and for algebraic ones, once it is known.
#[derive(Debug, Default)]
pub(crate) struct Inference([Option<&'static str>; 2]);

impl Inference {
    /// Learns from the next games of the file, unless earlier ones have settled it.
    pub(crate) fn learn(&mut self, games: &[&Game], meter: &Meter) {
        for (algebraic, known) in [false, true].into_iter().zip(&mut self.0) {
            if known.is_none() {
                let alike =
                    |game: &&Game| game.fault.is_none() && game.is_algebraic() == Some(algebraic);
                let sample: Vec<&Game> = games.iter().copied().filter(alike).take(SAMPLE).collect();
                *known = best_fit(&sample, &LIKELIEST[usize::from(algebraic)], meter);
            }
        }
    }

    /// Replays `game` as the variant `forced`, or the one that it names, or else its file's. Returns
    /// it with our names for its squares.
    pub(crate) fn replay(
        &self,
        game: &Game,
        forced: Option<&str>,
        meter: &Meter,
    ) -> Result<(Game, Replayed)> {
        game.fault.clone().map_or(Ok(()), Err)?;
        let named = variant::named(game);
        let Some(variant) =
            forced.map_or_else(|| named.clone(), |forced| Ok(Some(forced.to_owned())))?
        else {
            let (game, replayed) =
                self.replay_unnamed(game, meter).map_err(|failure| failure.error)?;
            return Ok((game, Replayed { inferred: true, ..replayed }));
        };
        let is_overruled = !named.is_ok_and(|named| named.is_none_or(|named| named == variant));
        let layouts = match is_overruled {
            true => vec![Layout::default()],
            false => Layout::possible(game, &Table::new(&variant, None, 0)?)?,
        };
        replay(game, &[&variant], &layouts, meter).map_err(|failure| failure.error)
    }

    fn replay_unnamed(
        &self,
        game: &Game,
        meter: &Meter,
    ) -> std::result::Result<(Game, Replayed), Failure> {
        let kind =
            usize::from(game.is_algebraic().unwrap_or(self.0[0].is_none() && self.0[1].is_some()));
        let alone = || replay(game, &LIKELIEST[kind], &[Layout::default()], meter);
        let Some(variant) = self.0[kind] else { return alone() };
        replay(game, &[variant], &[Layout::default()], meter).or_else(|failure| {
            match (failure.progress <= 1 && is_foreign(game)).then(alone) {
                Some(Ok(replayed)) => Ok(replayed),
                Some(Err(other)) if other.progress > failure.progress => Err(other),
                _ => Err(failure),
            }
        })
    }
}

/// The variant that most of the unnamed `games` fit. A bare position fits many, so it counts only for the
/// likeliest, and only in a tie. A tie that is left goes to the variant that the other games name.
fn best_fit(games: &[&Game], variants: &[&'static str], meter: &Meter) -> Option<&'static str> {
    let names: Vec<_> = games.iter().map(|game| variant::named(game)).collect();
    let is_unnamed = |at: &usize| matches!(names[*at], Ok(None));
    let unnamed: Vec<&Game> = (0..games.len()).filter(is_unnamed).map(|at| games[at]).collect();
    let times_named =
        |variant: &str| names.iter().flatten().flatten().filter(|named| *named == variant).count();
    let mut variants = variants.to_vec();
    variants.sort_by_key(|variant| Reverse(times_named(variant)));

    let (played, mut unclaimed): (Vec<&Game>, Vec<&Game>) =
        unnamed.into_iter().partition(|game| game.moves().next().is_some());
    let mut best = (None, (0, 0));
    for variant in variants {
        let fits = |game: &Game| {
            let replayed = replay(game, &[variant], &[Layout::default()], meter);
            replayed.err().is_none_or(|failure| failure.ambiguous)
        };
        let games = played.iter().filter(|game| fits(game)).count();
        let positions = unclaimed.extract_if(.., |game| fits(game)).count();
        if (games, positions) > best.1 {
            best = (Some(variant), (games, positions));
        }
        if games == played.len() && unclaimed.is_empty() {
            break;
        }
    }
    best.0
}

/// Whether `game`, which fails at its start under its file's variant, is plainly of another.
fn is_foreign(game: &Game) -> bool {
    let Some(fen) = game.tag("FEN") else { return true };
    let squares_beyond = |squares: &str| {
        let (first, last) = squares.split_once('-').unwrap_or((squares, squares));
        let first = first.parse::<u32>().ok()?.max(SMALL_BOARD + 1);
        last.parse::<u32>().ok()?.checked_sub(first).map(|more| u64::from(more) + 1)
    };
    let listed = fen.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    // One square off the board is a slip, but several are a larger board.
    listed.filter_map(squares_beyond).sum::<u64>() > 1 || game.moves().count() >= TELLING_PLIES
}
