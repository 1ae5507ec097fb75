//! A game's mined puzzles. `docs/formats.md` describes the file.

use tablero_core::random::mix;
use tablero_core::{DataFile, Result, bail, data_file};

use super::theme::Theme;
use super::{Puzzle, rating};
use crate::catalogue::family_of;

const HEAD: &str = "tablero-puzzles\t1";
/// A rating is met by any of this share of the puzzles, the nearest to it.
const NEAR_SHARE: f64 = 0.12;
const FEWEST_NEAR: usize = 8;
const FULL_BANK: usize = 100;

macro_rules! banks {
    ($($game:literal),+) => { [$(($game, data_file!(concat!("puzzles-", $game, ".tsv")))),+] };
}

/// A family's course is that of its first game here.
static SHIPPED: [(&str, DataFile); 10] = banks!(
    "english",
    "international",
    "portes",
    "plakoto",
    "fevga",
    "escoba",
    "connect4",
    "gomoku",
    "morris",
    "chinese-checkers"
);

/// One game's puzzles.
pub struct Bank {
    pub(super) game: String,
    pub(super) puzzles: Vec<Banked>,
}

pub(super) struct Banked {
    pub(super) theme: &'static Theme,
    /// The level that solves it half the time.
    pub(super) difficulty: f64,
    pub(super) position: String,
    pub(super) solution: Vec<String>,
}

/// The game whose bank teaches `game`'s ideas: itself, or one of its family.
pub(crate) fn course_for(game: &str) -> Option<&'static str> {
    let names = || SHIPPED.iter().map(|&(name, _)| name);
    let own = names().find(|&name| name == crate::catalogue::name_of(game));
    own.or_else(|| names().find(|name| family_of(name) == family_of(game)))
}

impl Bank {
    /// The bank that the program has for `game`, with its usual options.
    pub fn shipped(game: &str) -> Option<Self> {
        let (_, file) = SHIPPED.iter().find(|(name, _)| *name == game)?;
        let text = str::from_utf8(file.bytes()).expect("a bank is text");
        let rows = text.strip_prefix(HEAD).expect("a bank of this version").trim().lines();
        let read = |row: &str| {
            let mut fields = row.split('\t');
            Some(Banked {
                theme: Theme::named(game, fields.next()?).ok()?,
                difficulty: fields.next()?.parse().ok()?,
                position: fields.next()?.to_owned(),
                solution: fields.map(str::to_owned).collect(),
            })
        };
        let puzzles = rows.map(|row| read(row).expect("a row of a bank")).collect();
        Some(Self { game: game.to_owned(), puzzles })
    }

    /// The bank as a file, by theme and then from the easiest up.
    pub fn text(&self) -> String {
        let row = |Banked { theme, difficulty, position, solution }: &Banked| {
            format!("{}\t{difficulty:.2}\t{position}\t{}\n", theme.code, solution.join("\t"))
        };
        let mut rows: Vec<String> = self.puzzles.iter().map(row).collect();
        rows.sort();
        format!("{HEAD}\n{}", rows.concat())
    }

    /// How many puzzles it has.
    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    /// Its puzzles.
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.puzzles.iter().map(|Banked { theme, difficulty, position, solution }| Puzzle {
            rating: Some(rating::of_difficulty(&self.game, *difficulty)),
            ..Puzzle::new(&self.game, position.clone(), solution.clone(), theme)
        })
    }

    /// A small bank is there for its course, and would soon repeat itself.
    pub(super) fn serves(&self, theme: Option<&Theme>) -> bool {
        let has_theme = self.puzzles.iter().any(|banked| Some(banked.theme) == theme);
        self.count() >= FULL_BANK || has_theme
    }

    pub(super) fn choose(
        &self,
        theme: Option<&Theme>,
        rating: Option<u32>,
        seed: u64,
    ) -> Result<Puzzle> {
        let is_wanted = |puzzle: &Puzzle| theme.is_none_or(|theme| theme.code == puzzle.theme);
        let mut puzzles: Vec<Puzzle> = self.puzzles().filter(is_wanted).collect();
        if puzzles.is_empty() {
            let theme = theme.map_or("", |theme| theme.code);
            bail!(BadRequest, "error-no-such-puzzle", game = self.game.as_str(), theme = theme);
        }
        if let Some(wanted) = rating {
            let distance = |puzzle: &Puzzle| puzzle.rating.unwrap_or(0).abs_diff(wanted);
            let mut distances: Vec<u32> = puzzles.iter().map(distance).collect();
            let near = FEWEST_NEAR.max((NEAR_SHARE * puzzles.len() as f64) as usize);
            distances.sort_unstable();
            let furthest = distances[near.min(puzzles.len()) - 1];
            puzzles.retain(|puzzle| distance(puzzle) <= furthest);
        }
        Ok(puzzles.swap_remove((mix(seed, 0) % puzzles.len() as u64) as usize))
    }
}
