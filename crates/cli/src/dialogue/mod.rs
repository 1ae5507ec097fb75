//! The commands that talk with a person: the menu, `play`, `companion` and `practice`.

mod coach;
mod companion;
mod console;
mod menu;
mod play;
mod practice;
mod saves;
mod seating;
mod words;

pub use companion::companion;
pub use console::Console;
pub use menu::menu;
pub use play::play;
pub use practice::practice;
use tablero::host::{error, fold, msg};
use tablero::{Lang, Message, Result, Seat, Table};

/// The seats with their numbers, as a question offers them.
fn seat_choices(table: &Table) -> Vec<Message> {
    (0..table.seats())
        .map(|seat| msg!("seat-choice", number = seat + 1, side = table.seat_name(seat)))
        .collect()
}

/// A seat by its number from 1, or by its name in any language.
fn read_seat(table: &Table, text: &str) -> Result<Seat> {
    let typed = fold(text);
    let named = |seat: &Seat| {
        [Lang::En, Lang::Es, Lang::El]
            .iter()
            .any(|lang| fold(&lang.word(&table.seat_name(*seat))) == typed)
    };
    (0..table.seats())
        .find(|seat| typed == (seat + 1).to_string() || named(seat))
        .ok_or_else(|| error!(BadRequest, "error-seat", text = text, seats = seat_choices(table)))
}
