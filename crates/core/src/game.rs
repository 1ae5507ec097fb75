//! The rules of a game, and how it is written down.

use std::fmt::Debug;

use arrayvec::ArrayVec;

use crate::scoring::{MatchScore, Settlement};
use crate::{Arg, Error, Message, Result, Rng, Scene, Shape, Tone, bail};

/// A place at the table, counted from 0 in order of play.
pub type Seat = usize;

/// Refuses a seat that a table of `seats` does not have.
pub fn check_seat(seat: Seat, seats: usize) -> Result<()> {
    if seat >= seats {
        bail!(BadRequest, "error-no-seat", seat = seat, last = seats - 1);
    }
    Ok(())
}

/// The most seats any game has.
pub const MAX_SEATS: usize = 6;

/// What each seat ends a game with. More is better.
pub type Scores = ArrayVec<f64, MAX_SEATS>;

/// Who acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A seat chooses one of [`Game::moves`].
    Seat(Seat),
    /// One of [`Game::chances`] happens: a roll for this seat, or a card dealt in its round.
    Chance(Seat),
    /// Nobody: [`Game::scores`] has the result.
    Over,
}

impl Turn {
    /// The seat that moves, rolls or is dealt to.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) | Self::Chance(seat) => Some(seat),
            Self::Over => None,
        }
    }
}

/// The rules of a game with its options fixed. States are small values, and a move makes a new one.
pub trait Game: Clone + Send + Sync + 'static {
    /// Everything about a position, hidden parts included.
    type State: Clone + Debug + Send + Sync;
    /// What one seat knows of a state. Where nothing is hidden, the state itself.
    type View: Clone + Debug + Send + Sync;
    /// A seat's whole turn, or one chance event.
    type Move: Copy + Debug + PartialEq + Send + Sync;

    /// How many seats play.
    fn seats(&self) -> usize {
        2
    }

    /// The side that `seat` plays for. Partners share one, and so their score.
    fn team(&self, seat: Seat) -> usize {
        seat
    }

    /// The state before anything has been played, rolled or dealt.
    fn start(&self) -> Self::State;

    /// Who acts in `state`.
    fn turn(&self, state: &Self::State) -> Turn;

    /// Appends the legal moves of the seat to move: at least one, and no two with the same result.
    fn moves(&self, state: &Self::State, moves: &mut Vec<Self::Move>);

    /// Appends each thing that chance can do in `state`, with its probability.
    fn chances(&self, _state: &Self::State, _chances: &mut Vec<(Self::Move, f64)>) {}

    /// The state after a legal move or chance event.
    fn play(&self, state: &Self::State, mv: Self::Move) -> Self::State;

    /// The result of a finished game.
    fn scores(&self, state: &Self::State) -> Scores;

    /// How far ahead a seat finished, in the unit of the game's values.
    fn margin(&self, scores: &Scores, seat: Seat) -> f64 {
        scores[seat]
    }

    /// What `seat` may see of `state`.
    fn view(&self, state: &Self::State, seat: Seat) -> Self::View;

    /// A state that `view` could be a view of, with whatever is hidden drawn at random.
    fn imagine(&self, view: &Self::View, rng: &mut Rng) -> Self::State;

    /// Identifies the position in games that its third occurrence draws; `None` in the others.
    ///
    /// A state holds no history, so whoever keeps the game's record applies this rule.
    fn repetition_key(&self, _state: &Self::State) -> Option<u64> {
        None
    }
}

/// Touches on the board that make no legal move.
#[derive(Clone, Debug, PartialEq)]
pub struct Misplay {
    /// The rule that they break.
    pub cause: Message,
    /// Where they lead, if their one fault is to pass over a compulsory capture, as happens at real tables.
    pub position: Option<String>,
}

impl From<Error> for Misplay {
    fn from(error: Error) -> Self {
        Self { cause: error.message, position: None }
    }
}

/// A game's text and picture. Whatever is read is checked here, once.
pub trait Notation: Game {
    /// Reads and validates a position.
    fn read_position(&self, text: &str) -> Result<Self::State>;

    /// What was left out in reading the position `text`, if it says more than this game has.
    fn passed_over(&self, _text: &str) -> Option<Message> {
        None
    }

    /// Writes the position as the seat to move knows it.
    fn write_position(&self, state: &Self::State) -> String;

    /// Writes all that is known of the position, the other seats' cards too.
    fn write_whole(&self, state: &Self::State) -> String {
        self.write_position(state)
    }

    /// Writes the position as one seat sees it.
    fn write_view(&self, view: &Self::View) -> String;

    /// Reads a move or chance event, and refuses with its cause one that is not legal in `state`.
    fn read_move(&self, state: &Self::State, text: &str) -> Result<Self::Move>;

    /// Writes a move or chance event that is legal in `state`.
    fn write_move(&self, state: &Self::State, mv: Self::Move) -> String;

    /// The board as one seat sees it.
    fn scene(&self, view: &Self::View, seat: Seat) -> Scene;

    /// The names of the cells that a hand would touch to make the move, in `seat`'s scene.
    fn clicks(&self, state: &Self::State, mv: Self::Move, seat: Seat) -> Vec<String>;

    /// A move as it is drawn in `seat`'s scene. By default, arrows along the cells that it touches.
    fn shapes(&self, state: &Self::State, mv: Self::Move, seat: Seat, tone: Tone) -> Vec<Shape> {
        match self.clicks(state, mv, seat).as_slice() {
            [cell] => vec![Shape::cell(cell, tone)],
            path => path.windows(2).map(|leg| Shape::arrow(&leg[0], &leg[1], tone)).collect(),
        }
    }

    /// A move as it is named in a sentence. Where that is not its notation, it is a message whose
    /// `name` is the notation.
    fn spoken(&self, state: &Self::State, mv: Self::Move) -> Arg {
        self.write_move(state, mv).into()
    }

    /// A move as a list shows it to people, where that is not its notation. It can be typed too.
    fn shown(&self, _state: &Self::State, _mv: Self::Move) -> Option<Message> {
        None
    }

    /// The same in the other side's numbers, where each side has its own.
    fn shown_across(&self, _state: &Self::State, _mv: Self::Move) -> Option<String> {
        None
    }

    /// Why no move is made by touching `cells` of `seat`'s scene, if there is more to say than that none is.
    fn misplay(&self, state: &Self::State, _seat: Seat, cells: &[String]) -> Option<Misplay> {
        let refusal = (cells.len() > 1).then(|| self.read_move(state, &cells.join("-")).err());
        refusal.flatten().map(Misplay::from)
    }

    /// Every way of making each legal move by hand, as the cells of `seat`'s scene that are touched.
    /// No way is the start of another, except that cards may be picked in any order.
    fn ways(&self, state: &Self::State, seat: Seat) -> Vec<(Self::Move, Vec<String>)> {
        let mut moves = Vec::new();
        self.moves(state, &mut moves);
        moves.into_iter().map(|mv| (mv, self.clicks(state, mv, seat))).collect()
    }

    /// The legal moves that are said and not made by hand, such as a double.
    fn calls(&self, _state: &Self::State) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The offers to resign for a stake that may be made now. They are read and played as moves,
    /// though [`Game::moves`] does not list them.
    fn resignations(&self, _state: &Self::State) -> Vec<Self::Move> {
        Vec::new()
    }

    /// What a seat is called: a colour, a mark or a place.
    fn seat_name(&self, seat: Seat) -> Message;

    /// How to ask `seat`, at a real table, for the chance event that is due. `None` if that seat
    /// does not see it, and the event is then written `?`.
    fn chance_prompt(&self, _state: &Self::State, _seat: Seat) -> Option<Message> {
        None
    }

    /// The events in one typed line: several where cards are being dealt, and otherwise one.
    fn split_events(&self, _state: &Self::State, text: &str) -> Result<Vec<String>> {
        Ok(vec![text.to_owned()])
    }

    /// If `text` may be only the start of a move, the question that asks for the rest.
    fn follow_up(&self, _state: &Self::State, _text: &str) -> Option<Message> {
        None
    }

    /// The name of the card that `mv` deals, if it deals one.
    fn dealt_card(&self, _mv: Self::Move) -> Option<Message> {
        None
    }

    /// The cards that a view has not seen, in games that have any.
    fn unseen(&self, _view: &Self::View) -> Option<Message> {
        None
    }

    /// What an onlooker should be told of a move or chance event beyond its notation.
    fn remarks(&self, _state: &Self::State, _mv: Self::Move) -> Vec<Message> {
        Vec::new()
    }

    /// What is called out at a feat.
    fn cheer(&self, _state: &Self::State, _mv: Self::Move) -> Option<Message> {
        None
    }

    /// A few words on how a seat stands, for a place beside its name.
    fn holdings(&self, _state: &Self::State, _seat: Seat) -> Option<Message> {
        None
    }

    /// The score, in a match.
    fn match_score(&self, _state: &Self::State) -> Option<MatchScore> {
        None
    }

    /// What `mv` settles, if it ends a game or deal that is played for points.
    fn settlement(&self, _state: &Self::State, _mv: Self::Move) -> Option<Settlement> {
        None
    }

    /// Whether the figures of its cards go by their printed numbers, 10 to 12.
    fn has_printed_faces(&self) -> bool {
        false
    }
}
