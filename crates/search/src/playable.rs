//! What a game adds to its rules to enter the catalogue: its players.

use std::path::PathBuf;

use rand::seq::IndexedRandom;
use tablero_core::random::stream;
use tablero_core::scene::Cube;
use tablero_core::{
    Advice, Assessment, Budget, Cancel, Forecast, Game, Message, Meter, Notation, Player, Result,
    Seat, Turn,
};

use crate::Solution;
use crate::claim::Claim;
use crate::coach::Measured;
use crate::encoding::{self, ActionParts, Actions, Observer, Version};
use crate::endgame::Progress;
use crate::sketch::{Palette, Sketch, Written};
use crate::textbook::{Plain, Weights};

/// A strength from 1, a beginner, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=10).contains(&number).then_some(Self(number))
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its entry in a table of settings, weakest first.
    pub fn pick<T: Copy>(self, settings: [T; 10]) -> T {
        settings[usize::from(self.0 - 1)]
    }
}

/// A kind of file that other programs write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileFormat {
    /// Portable Draughts Notation, whose positions and moves Hub and DXP carry too.
    Pdn,
    /// A backgammon match as JellyFish wrote them.
    Mat,
    /// Smart Game Format.
    Sgf,
    /// Piskvork's games of gomoku.
    Psq,
}

impl FileFormat {
    /// Its name in requests.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pdn => "pdn",
            Self::Mat => "mat",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }
}

/// What `tablero train` makes for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Training {
    /// Weights, by self-play.
    Net,
    /// A book of solved openings.
    Book,
}

/// A game with everything that the catalogue offers for it.
pub trait Playable: Notation + Plain {
    /// The other programs' kinds of file that can hold it.
    fn file_formats(&self) -> &'static [FileFormat] {
        &[]
    }

    /// What can be learnt or worked out for it beforehand.
    fn training(&self) -> Option<Training> {
        None
    }

    /// Its arrays and action numbers for learning agents; by default, those of marks put on cells.
    fn encoding(&self, _version: Version) -> encoding::Layout {
        encoding::board_layout(self, encoding::sides(self), Actions::Cell)
    }

    /// Writes a view to an array of zeros, as [`encoding`](Self::encoding) lays it out.
    fn observe(&self, view: &Self::View, observer: Observer, out: &mut [f32]) {
        encoding::observe_board(self, view, observer, out, |_| {});
    }

    /// A move's number, in a game that has numbers of its own or can find them without naming cells.
    fn action(&self, _state: &Self::State, _mv: Self::Move) -> Option<usize> {
        None
    }

    /// What each of its own actions is made of.
    fn action_parts(&self) -> Option<ActionParts> {
        None
    }

    /// The value of `state` for `seat` by `weights` for its pieces, in a game of men and kings.
    fn weigh(&self, _state: &Self::State, _seat: Seat, _weights: Weights) -> Option<f64> {
        None
    }

    /// The most that a seat can finish ahead by.
    fn widest_margin(&self) -> f64 {
        1.0
    }

    /// What a position like `state` can be set up with, if one can be.
    fn palette(&self, _state: &Self::State) -> Option<Palette> {
        None
    }

    /// A sketch made from its [`palette`](Self::palette), as a position. What a scene does not show
    /// comes from `original`.
    fn write_sketch(&self, _original: &Self::State, _sketch: &Sketch) -> Option<Written> {
        None
    }

    /// Whether dice or cards have a part in it.
    fn has_chance(&self) -> bool {
        matches!(self.turn(&self.start()), Turn::Chance(_))
    }

    /// Whether its board has a side for each seat, so that a player may want it turned.
    fn has_near_side(&self) -> bool {
        false
    }

    /// The cells of `seat`'s scene that the seat to move knows by other names, each with that name.
    fn aliases(&self, _state: &Self::State, _seat: Seat) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Whether a position is written as the moves that led to it, so that one position has many texts.
    fn writes_positions_as_moves(&self) -> bool {
        false
    }

    /// The same game under the longer counts toward a draw that it once had, if they have been
    /// corrected since. Stored games may have run on under those.
    fn with_former_counts(&self) -> Option<Self> {
        None
    }

    /// Its own player: at full strength, or held to a level.
    fn player(&self, level: Option<Level>) -> Box<dyn Player<Self>>;

    /// Its rule-based player, if it has one.
    fn expert(&self) -> Option<Box<dyn Player<Self>>> {
        None
    }

    /// Its player that settles close choices by playing each out `trials` times, if it has one.
    fn rollouts(&self, _trials: usize) -> Option<Box<dyn Player<Self>>> {
        None
    }

    /// [`solve`](crate::solve), for a game that has a value to prove.
    fn solve(
        &self,
        _state: &Self::State,
        _past: &[u64],
        _budget: &Budget,
    ) -> Option<Result<Solution<Self::Move>>> {
        None
    }

    /// Writes its endgame tables of up to so many pieces to the cache, if it has any.
    fn make_tables(
        &self,
        _pieces: Option<u32>,
        _cancel: &Cancel,
        _progress: Progress,
    ) -> Option<Result<PathBuf>> {
        None
    }

    /// A quick value of a move for its mover, shown for players that form none.
    fn estimate(&self, view: &Self::View, mv: Self::Move) -> f64;

    /// The best [`estimate`](Self::estimate) among the legal `moves`.
    fn best_estimate(&self, view: &Self::View, moves: &[Self::Move]) -> f64 {
        moves.iter().map(|&mv| self.estimate(view, mv)).fold(f64::NEG_INFINITY, f64::max)
    }

    /// How a side stands before it rolls, in games that can tell.
    fn forecast(&self, _state: &Self::State, _budget: &Budget) -> Option<Forecast> {
        None
    }

    /// How much better the `roll` is than the mean of what could have come, for the side that gets it.
    fn luck(&self, _state: &Self::State, _roll: Self::Move) -> Option<f64> {
        None
    }

    /// A value on the scale that all games share, where losing 0.1 is an inaccuracy, 0.2 a mistake
    /// and 0.3 a blunder.
    fn standing(&self, value: f64) -> f64;

    /// A value as the mover's expected score, from 0 to 1.
    fn expected_score(&self, value: f64) -> f64 {
        (0.5 + self.standing(value) / 2.0).clamp(0.0, 1.0)
    }

    /// A lead or a loss of this `value` in the game's own words, such as "about a man".
    fn amount(&self, _value: f64) -> Option<Message> {
        None
    }

    /// How a move does by each of the game's own ideas, if it has any.
    fn measure(&self, _view: &Self::View, _mv: Self::Move) -> Option<Measured> {
        None
    }

    /// With dice or cards, the points that `seat` is ahead by in the games or deals that are finished.
    fn banked(&self, _state: &Self::State, _seat: Seat) -> Option<f64> {
        None
    }

    /// The points that `seat` loses by giving up: one, or more if it is certain to lose more.
    fn resignation_stake(&self, _state: &Self::State, _seat: Seat) -> u8 {
        1
    }

    /// Its rules with the options chosen, a sentence or two at a time.
    fn lesson(&self) -> Vec<Message>;

    /// Whether seats hold secrets, so that the position after a move is not the mover's to know.
    fn hides_information(&self) -> bool {
        false
    }

    /// Whether the state holds all that the seat to move knows. A position typed from another
    /// seat's view does not.
    fn knows_mover(&self, _state: &Self::State) -> bool {
        true
    }

    /// How many random plies make a match's games differ, where no dice or cards do.
    fn opening_plies(&self) -> usize {
        0
    }

    /// The position's identifier in another program's notation, where there is a common one.
    fn position_id(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// The position with its cube and score, as eXtreme Gammon writes them.
    fn xgid(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// The doubling cube, while one is in use.
    fn cube(&self, _state: &Self::State) -> Option<Cube> {
        None
    }

    /// [`perft`](crate::perft), which a game may count faster.
    fn perft(&self, state: &Self::State, depth: u32, meter: &Meter) -> Option<u64> {
        crate::perft(self, state, depth, meter)
    }
}

/// Plays any legal move, each as likely as the next.
#[derive(Clone, Copy, Debug)]
pub struct Random;

impl<G: Game> Player<G> for Random {
    fn advise(
        &mut self,
        game: &G,
        view: &G::View,
        _: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<G::Move>> {
        let mut rng = stream(budget.seed, 0);
        let mut moves = Vec::new();
        game.moves(&game.imagine(view, &mut rng), &mut moves);
        let mv = *moves.choose(&mut rng).expect("a seat to move has a move");
        Ok(Advice { reasons: vec![Claim::AtRandom.into()], ..Advice::bare(mv) }.into())
    }
}
