//! `board`: a game as a screen shows it, or a position that has been set up on one.

use tablero_core::{Error, Result, Seat, Turn, check_seat, msg};

use super::{Context, Operation, choice, set_up};
use crate::Table;
use crate::api::{Board, Reply, Request};
use crate::limits::at_most;

const MOST_TOUCHES: usize = 200;
const CHANCES: [(&str, Chance); 2] = [("draw", Chance::Draw), ("unseen", Chance::DealUnseen)];

pub(super) struct ShowBoard {
    table: Table,
    seat: Option<Seat>,
    chance: Option<Chance>,
    touched: Vec<String>,
    flaw: Option<Error>,
}

/// What to do when chance is due.
#[derive(Clone, Copy)]
enum Chance {
    Draw,
    DealUnseen,
}

impl Operation for ShowBoard {
    const NAME: &str = "board";
    const SEARCHES: bool = false;

    fn from_request(request: &Request) -> Result<Self> {
        let mut table = set_up(request)?;
        let mut flaw = None;
        if let Some(sketch) = &request.sketch {
            match sketch.set_up(&table, request.seed.unwrap_or(0)) {
                Ok(made) => table = made,
                Err(error) if sketch.draft => flaw = sketch.surplus(table.game()).or(Some(error)),
                Err(error) => return Err(error),
            }
        }
        request.seat.map_or(Ok(()), |seat| check_seat(seat, table.seats()))?;
        let chance = choice(request.chance.as_deref(), msg!("kind-option"), &CHANCES)?;
        let touched = request.touched.clone().unwrap_or_default();
        at_most("touched", touched.len(), MOST_TOUCHES)?;
        Ok(Self { table, seat: request.seat, chance, touched, flaw })
    }

    fn answer(self, Context { lang, .. }: Context) -> Result<Reply> {
        let Self { mut table, seat, chance, touched, flaw } = self;
        match chance {
            None => {}
            Some(Chance::Draw) => _ = table.roll_and_deal(),
            Some(Chance::DealUnseen) => {
                while matches!(table.turn(), Turn::Chance(_))
                    && table.chance_prompt(seat.unwrap_or(0)).is_none()
                {
                    table.play("?")?;
                }
            }
        }
        // A typed position of cards is one seat's view, and the others' hands are not known.
        let knows =
            |seat: &Seat| table.hides_information() && table.view(*seat) == table.position();
        let seat = seat.or_else(|| (0..table.seats()).find(knows));
        let board = Board::new(&table, seat.unwrap_or(0), true, lang);
        Ok(Reply::Board(Box::new(board.with_extras(&table, &touched, flaw.as_ref(), lang)?)))
    }
}
