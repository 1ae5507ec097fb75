//! Backgammon's files. Each format is parsed into [`Transcript`]s, which are then played through.

pub(super) mod mat;
mod matches;
mod replay;
pub(super) mod sgf;
mod sgf_tree;
mod write;

pub(crate) use matches::{GameOfMatch, contest, games_of, matches};
pub(super) use replay::Wanted;
pub(super) use sgf_tree::grow;
pub(crate) use sgf_tree::write_sgf_tree;
use tablero_core::{Error, Seat};
pub(crate) use write::write;

use super::Tags;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Action {
    /// The two dice as digits, and the play in the mover's own numbers, which may be empty.
    Roll {
        seat: Seat,
        dice: String,
        play: String,
    },
    Double {
        seat: Seat,
    },
    Take,
    Drop,
    /// A redouble by the side that takes, which keeps the cube.
    Beaver,
    Resign {
        seat: Seat,
    },
    /// The game's result. Where the moves do not end the game, the other side resigned.
    Win {
        seat: Seat,
        points: u16,
    },
    Comment(String),
    /// Dice that are shown before they are played.
    Dice {
        seat: Seat,
        dice: String,
    },
    /// What is thought of the latest play, such as `?!`.
    Mark(&'static str),
}

/// A run of play in SGF, up to where it forks.
#[derive(Clone, Debug)]
pub(crate) struct Branch {
    /// The earlier one that it goes on from.
    parent: Option<usize>,
    actions: Vec<Action>,
}

/// What a game is played for, as far as its file says.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Terms {
    /// 0 for money.
    length: u16,
    score: [u16; 2],
    /// Whether the game before it began with a side one point from home, if that game is known.
    follows_match_point: Option<bool>,
    /// Whether the file calls it the Crawford game, in a format that says so.
    is_crawford_game: Option<bool>,
    lacks_crawford_rule: bool,
    jacoby: bool,
    is_cubeless: bool,
}

impl Terms {
    fn is_at_match_point(&self) -> bool {
        self.score.iter().any(|&points| self.length.checked_sub(points) == Some(1))
    }
}

/// A position that a game is set up at.
#[derive(Clone, Debug, Default)]
struct SetUp {
    /// Each seat's checkers on its own points, with the bar as 25; `None` for the usual start.
    checkers: Option<[[u8; 26]; 2]>,
    on_roll: Option<Seat>,
    dice: Option<String>,
    cube: Option<String>,
    owner: Option<Seat>,
}

/// One game, as a file tells it.
#[derive(Clone, Debug, Default)]
pub(super) struct Transcript {
    /// The byte that it starts at.
    pub(super) start: usize,
    pub(super) tags: Tags,
    pub(super) terms: Terms,
    /// The variation that it names, and on which line.
    variation: Option<(usize, String)>,
    /// White and Black.
    players: [String; 2],
    set_up: SetUp,
    /// Each with its line in the file.
    actions: Vec<(usize, Action)>,
    /// In SGF, all its lines, in the file's order.
    branches: Vec<Branch>,
    /// The first thing in it that could not be parsed.
    fault: Option<Error>,
}
