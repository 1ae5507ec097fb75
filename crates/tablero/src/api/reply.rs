//! The replies, as they are written in JSON.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::parts::{Cause, Chances, CubeInfo, GameOption, Scored};
use super::{Board, GameReviewed, Reason, Shape, TreeReply, WhyNot};
use super::{Course, GameImported, ProgressReply, PuzzleReply, Study};
use crate::Seat;

/// The reply to any request.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reply {
    /// To `games`.
    #[schemars(title = "games")]
    Games {
        /// The catalogue.
        games: Vec<GameInfo>,
    },
    /// To `moves`.
    #[schemars(title = "moves")]
    Moves(MovesReply),
    /// To `advise`.
    #[schemars(title = "advise")]
    Advise(Box<AdviseReply>),
    /// To `solve`.
    #[schemars(title = "solve")]
    Solve {
        /// `win`, `draw`, `loss` or `unknown`, for the side to move.
        outcome: &'static str,
        /// The plies to the end under best play, where known.
        plies: Option<u32>,
        /// A move that keeps the outcome.
        #[serde(rename = "move")]
        mv: Option<String>,
        /// Positions looked at.
        nodes: u64,
        /// The time taken.
        ms: f64,
    },
    /// To `perft`.
    #[schemars(title = "perft")]
    Perft {
        /// The leaves.
        nodes: u64,
        /// The time taken.
        ms: f64,
    },
    /// To `tree`.
    #[schemars(title = "tree")]
    Tree(Box<TreeReply>),
    /// To `read`.
    #[schemars(title = "read")]
    Read {
        /// The file's games, in order.
        games: Vec<GameRead>,
    },
    /// To `review`.
    #[schemars(title = "review")]
    Review {
        /// The file's games, in order.
        games: Vec<GameReviewed>,
        /// All of them as one page, if that was asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        html: Option<String>,
    },
    /// To `diagram`.
    #[schemars(title = "diagram")]
    Diagram {
        /// The position.
        position: String,
        /// Its picture.
        svg: String,
    },
    /// To `board`.
    #[schemars(title = "board")]
    Board(Box<Board>),
    /// To `puzzle`, from [`answer`](super::answer), when the request has no `theme` or `rating`.
    #[schemars(skip)]
    Puzzle {
        /// A position in which one move is clearly best.
        position: String,
        /// That move.
        best: String,
    },
    /// To `rules`.
    #[schemars(title = "rules")]
    Rules {
        /// A line about the game.
        title: String,
        /// Its rules, a sentence or two at a time.
        rules: Vec<String>,
        /// A position to go with them.
        position: String,
        /// Its picture.
        svg: String,
    },
    /// To `write`.
    #[schemars(title = "write")]
    Write {
        /// The file's contents.
        text: String,
    },
    /// To `puzzle`, in full.
    #[schemars(title = "puzzle")]
    RatedPuzzle(PuzzleReply),
    /// To `course`.
    #[schemars(title = "course")]
    Course(Course),
    /// To `progress`.
    #[schemars(title = "progress")]
    Progress(ProgressReply),
    /// To `import`.
    #[schemars(title = "import")]
    #[non_exhaustive]
    Import {
        /// The file's games, in order.
        games: Vec<GameImported>,
    },
    /// To `study`.
    #[schemars(title = "study")]
    #[non_exhaustive]
    Study {
        /// The study, with each move in full and as it is shown.
        study: Box<Study>,
        /// The same as a file, if a `format` was asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    },
}

impl Reply {
    /// The reply as JSON.
    pub fn to_json(&self) -> Value {
        serde_json::to_value(self).expect("a reply is plain data")
    }
}

/// A game of the catalogue.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameInfo {
    /// Its name in requests.
    pub name: &'static str,
    /// What it is called.
    pub title: String,
    /// `lines`, `morris`, `halma`, `draughts`, `tavli`, `escoba`, or `custom` for a registered game.
    pub family: &'static str,
    /// A line about it.
    pub description: String,
    /// Its options by name, each with its `default` and the `values` that it takes.
    #[schemars(with = "BTreeMap<String, GameOption>")]
    pub options: Map<String, Value>,
    /// The other programs' kinds of file that can hold it: `pdn`, `mat`, `sgf` or `psq`.
    pub formats: Vec<&'static str>,
    /// Whether it has dice or cards.
    pub chance: bool,
    /// Whether seats hold cards that the others cannot see.
    pub hidden: bool,
    /// Whether its board has a side for each seat, so that a player may want it turned.
    pub near_side: bool,
}

/// What can happen in a position.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MovesReply {
    /// The position.
    pub position: String,
    /// Its GNU Backgammon Position ID, in Portes and backgammon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position_id: Option<String>,
    /// The position with its cube and score as an XGID, in backgammon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub xgid: Option<String>,
    /// The seat to move, to roll or to be dealt to; none once the game is over.
    pub to_move: Option<Seat>,
    /// `{"scores": [...]}`, once the game is over.
    #[schemars(with = "Option<Scored>")]
    pub result: Option<Value>,
    /// The legal moves.
    pub moves: Vec<MoveInfo>,
    /// The rolls or cards that can come, when it is chance's turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chances: Vec<MoveInfo>,
    /// What was left out of the position that was given, such as a cube in Portes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// A move, roll or card, and what the reply has to say of it.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MoveInfo {
    /// Its notation.
    #[serde(rename = "move")]
    pub mv: String,
    /// How a list shows it to people, where that differs. For a roll, its best play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<String>,
    /// The position after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// Its value for the mover.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    /// Whether that value is `exact`, an `estimate`, or a `bound` that the true one does not exceed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<&'static str>,
    /// That value as an expected score from 0 to 1, in games without dice or cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected_score: Option<f64>,
    /// The move and the play expected after it, for as many candidates as `lines` asks for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<String>,
    /// How likely it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub probability: Option<f64>,
    /// In tavli and backgammon, the mover's chances after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Chances>")]
    pub probabilities: Option<Value>,
}

/// What to play, and why.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AdviseReply {
    /// The move.
    #[serde(rename = "move")]
    pub mv: String,
    /// The move as a sentence names it.
    pub spoken: String,
    /// The move as it is drawn. In tavli a step may start at `bar` or end at `off`.
    pub shapes: Vec<Shape>,
    /// The position that it is played in.
    pub from: String,
    /// The position after it, as the mover sees it.
    pub position: String,
    /// Its value for the mover.
    pub value: f64,
    /// Half the width of the value's 95% interval, for a rollout.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
    /// Whether the value is proven.
    pub exact: bool,
    /// From 0 to 1 for the mover: the chance of a win, and half that of a draw.
    pub expected_score: f64,
    /// How the mover stands, as a player would say it.
    pub outlook: String,
    /// `forced`, `only_good`, `clear`, or `open` when several moves are about as good.
    pub choice: &'static str,
    /// The move that the advice is contrasted with.
    pub rival: Option<String>,
    /// In tavli, the mover's chances: `win`, `win_double`, `lose_double` and `draw`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Chances>")]
    pub probabilities: Option<Value>,
    /// In backgammon, what each course of a cube decision is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cube: Option<CubeInfo>,
    /// Why, weightiest first.
    pub reasons: Vec<Reason>,
    /// The move that was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why_not: Option<WhyNot>,
    /// The moves that were weighed, best first.
    pub candidates: Vec<MoveInfo>,
    /// Where only the dice can come, each roll with its value, best first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<MoveInfo>,
    /// The position with its cube and score as an XGID, in backgammon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub xgid: Option<String>,
    /// What was left out of the position that was given, such as a cube in Portes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The expected course of play.
    pub line: Vec<String>,
    /// How far the search looked.
    pub depth: u32,
    /// How many positions it looked at.
    pub nodes: u64,
    /// The time taken.
    pub ms: f64,
}

impl AdviseReply {
    /// What one picture of it shows: the move and its first reason, or else the move that was asked
    /// about, the first thing against that, and the best move.
    pub fn shapes_to_show(&self) -> Vec<Shape> {
        match &self.why_not {
            Some(asked) => Shape::beside_the_first(&asked.reasons, &[&asked.shapes, &self.shapes]),
            None => Shape::beside_the_first(&self.reasons, &[&self.shapes]),
        }
    }
}

/// One game of a file: its main line, or else an error.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameRead {
    /// The game that is played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// Whether the file did not say which, so that it was inferred from the moves.
    pub inferred: bool,
    /// The first position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// The moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<String>>,
    /// The last position.
    #[serde(rename = "final", skip_serializing_if = "Option::is_none")]
    pub end: Option<String>,
    /// How it ended, if the file says that a side resigned or forfeited, or that they agreed a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Value>,
    /// In backgammon, the points lost by that ending.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stake: Option<u8>,
    /// That ending, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<String>,
    /// The file's tags for it.
    #[schemars(with = "BTreeMap<String, String>")]
    pub tags: Map<String, Value>,
    /// The whole game as PDN, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pdn: Option<String>,
    /// The `code` and `message` of what kept it from being read.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Cause>")]
    pub error: Option<Value>,
}
