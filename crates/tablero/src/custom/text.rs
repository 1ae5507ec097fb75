//! The notation of a game that has only `Display` and `FromStr`.

use std::fmt::Display;
use std::str::FromStr;

use tablero_core::scene::Layout;
use tablero_core::text::{fold, unknown};
use tablero_core::{Code, Game, Message, Notation, Result, Scene, Seat, Turn, error, msg};

/// A game whose states and moves write themselves.
pub(super) trait Written:
    Game<State: Display + FromStr<Err: Display>, View: Display, Move: Display>
{
}

/// The one wrapper of all such games, so that they share this notation.
#[derive(Clone)]
pub(super) struct Custom<K>(pub(super) K);

impl<K> Notation for Custom<K>
where
    Self: Written,
{
    fn read_position(&self, text: &str) -> Result<Self::State> {
        let state = text.trim().parse::<Self::State>();
        state.map_err(|cause| error!(BadPosition, "verbatim", text = cause.to_string()))
    }

    fn write_position(&self, state: &Self::State) -> String {
        state.to_string()
    }

    fn write_view(&self, view: &Self::View) -> String {
        view.to_string()
    }

    fn read_move(&self, state: &Self::State, text: &str) -> Result<Self::Move> {
        let mut moves = Vec::new();
        if let Turn::Chance(_) = self.turn(state) {
            let mut chances = Vec::new();
            self.chances(state, &mut chances);
            moves.extend(chances.into_iter().map(|(event, _)| event));
        } else {
            self.moves(state, &mut moves);
        }
        let names: Vec<String> = moves.iter().map(ToString::to_string).collect();
        let exact = names.iter().position(|name| name == text);
        let found = exact.or_else(|| names.iter().position(|name| fold(name) == fold(text)));
        found.map(|at| moves[at]).ok_or_else(|| {
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            Code::IllegalMove.because(unknown(msg!("kind-move"), text, &names))
        })
    }

    fn write_move(&self, _: &Self::State, mv: Self::Move) -> String {
        mv.to_string()
    }

    /// No board: only the position's text.
    fn scene(&self, view: &Self::View, _: Seat) -> Scene {
        let layout = Layout::Grid { columns: Vec::new(), rows: Vec::new(), chequered: false };
        Scene { layout, cells: Vec::new(), notes: vec![msg!("verbatim", text = view.to_string())] }
    }

    fn clicks(&self, _: &Self::State, _: Self::Move, _: Seat) -> Vec<String> {
        Vec::new()
    }

    fn seat_name(&self, seat: Seat) -> Message {
        msg!("seat-number", number = seat + 1)
    }

    fn chance_prompt(&self, _: &Self::State, seat: Seat) -> Option<Message> {
        Some(msg!("custom-ask-roll", side = self.seat_name(seat)))
    }

    fn remarks(&self, state: &Self::State, mv: Self::Move) -> Vec<Message> {
        let Turn::Chance(seat) = self.turn(state) else { return Vec::new() };
        vec![msg!("custom-rolls", side = self.seat_name(seat), roll = mv.to_string())]
    }
}
