//! Positions to practise on: from a bank, from fresh self-play, or from a player's own mistakes.

mod bank;
mod hunt;
mod mining;
mod rating;
mod theme;
mod verify;

pub use bank::Bank;
pub(crate) use bank::course_for;
use tablero_core::{Budget, Result, Seat, bail, greatest_first};
pub(crate) use theme::Theme;
pub use theme::{theme_name, theme_task};

use crate::coach::review;
use crate::{Table, Verdict, files};

/// A position with a right answer. [`Table::judge`] marks an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game, with its options.
    pub game: String,
    /// The position, as the side to move sees it.
    pub position: String,
    /// The best move.
    pub best: String,
    /// The move that was played, if it comes from a game.
    pub played: Option<String>,
    /// Both sides' moves, from the best move to where the gain is plain.
    pub solution: Vec<String>,
    /// The code of its idea, such as `shot` or `fork`.
    pub theme: &'static str,
    /// The rating of a player who solves it half the time. A mistake from a game has none.
    pub rating: Option<u32>,
}

impl Puzzle {
    fn new(game: &str, position: String, solution: Vec<String>, theme: &Theme) -> Self {
        Self {
            game: game.to_owned(),
            position,
            best: solution[0].clone(),
            played: None,
            solution,
            theme: theme.code,
            rating: None,
        }
    }

    /// A puzzle from the game's bank, or from self-play if it has none. It is of `theme`, and from a
    /// bank it is near `rating`, where those are given. The budget's seed chooses it.
    ///
    /// ```
    /// use tablero::{Budget, Puzzle};
    ///
    /// let puzzle = Puzzle::find("english", Some("shot"), Some(1200), &Budget::default())?;
    /// assert_eq!(puzzle.theme, "shot");
    /// assert!(puzzle.solution.len() >= 3);
    /// # Ok::<(), tablero::Error>(())
    /// ```
    pub fn find(
        game: &str,
        theme: Option<&str>,
        rating: Option<u32>,
        budget: &Budget,
    ) -> Result<Self> {
        let table = Table::new(game, None, 0)?;
        let game = table.game();
        let theme = theme.map(|code| Theme::named(game, code)).transpose()?;
        if budget.start().is_spent(0) {
            bail!(Limit, "error-no-puzzle-in-time", game = game);
        }
        match Bank::shipped(game).filter(|bank| bank.serves(theme)) {
            Some(bank) => bank.choose(theme, rating, budget.seed),
            None => hunt::fresh_puzzle(game, theme, budget),
        }
    }

    /// The mistakes in a file of games, the worst first. `whose` says which seats count, given a
    /// table of the game, the seat and the name of its player; `progress` is told the events done,
    /// as they are done, and their total.
    pub fn from_mistakes(
        text: &str,
        whose: impl Fn(&Table, Seat, &str) -> bool,
        budget: &Budget,
        progress: impl Fn(u64, u64) + Sync,
    ) -> Result<Vec<Self>> {
        let read = files::read(text, None, None, &budget.cancel)?;
        let mut found = Vec::new();
        let games: Vec<_> = read.iter().filter_map(|(_, filed)| filed.as_ref().ok()).collect();
        if let ([], Err(error)) = (&games[..], &read[0].1) {
            return Err(error.clone());
        }
        for (game, review) in games.iter().zip(review::review(&games, budget, &progress)?) {
            let table = game.table(0)?;
            let counts =
                |seat: Seat| whose(&table, seat, game.players.get(seat).map_or("", String::as_str));
            for judged in review?.moves.into_iter().filter(|judged| {
                judged.judgement.verdict >= Verdict::Mistake && counts(judged.seat)
            }) {
                let lost = judged.standing_lost();
                let theme = Theme::missed(&game.game, &judged.judgement).unwrap_or(&theme::PLAIN);
                let solution = vec![judged.judgement.best.mv];
                let puzzle = Self::new(&game.game, judged.position, solution, theme);
                found.push((lost, Self { played: Some(judged.judgement.mv), ..puzzle }));
            }
        }
        greatest_first(&mut found, |found| found.0);
        Ok(found.into_iter().map(|(_, puzzle)| puzzle).collect())
    }

    /// A position from games between weak players in which the second best move is a mistake. The
    /// budget's time is for the whole hunt, its nodes and depth are for each judgement, and its seed
    /// chooses the games.
    pub fn from_self_play(game: &str, budget: &Budget) -> Result<Self> {
        hunt::fresh_puzzle(Table::new(game, None, 0)?.game(), None, budget)
    }
}
