//! Who sits at each seat of a game in the terminal.

use tablero::host::{bail, error, fold};
use tablero::{PlayerSpec, Record, Result, Table};
use tablero_arena::{Contestant, Entrant};
use tablero_room::HUMAN;

use super::read_seat;
use crate::args::Play;
use crate::output::interrupt;

/// Who sits where: as the flags say, or else as the save does.
pub(super) fn seating(args: &Play, table: &Table, saved: Option<Record>) -> Result<Vec<String>> {
    let seats = match saved.filter(|record| !record.seats.is_empty()) {
        _ if !args.seats.is_empty() => args.seats.clone(),
        Some(record) if args.against.is_none() && args.side.is_none() => {
            // A file may come from anyone, so it never gets to start a program.
            record
                .seats
                .iter()
                .filter(|seat| *seat != HUMAN)
                .try_for_each(|seat| seat.parse::<PlayerSpec>().map(drop))?;
            record.seats
        }
        _ => {
            let own = args.side.as_deref().map_or(Ok(0), |side| read_seat(table, side))?;
            (0..table.seats())
                .map(|seat| {
                    if seat == own { HUMAN } else { args.against.as_deref().unwrap_or("best") }
                        .to_owned()
                })
                .collect()
        }
    };
    if seats.len() != table.seats() {
        bail!(BadRequest, "error-seat-count", seats = table.seats(), given = seats.len());
    }
    let is_human =
        |seat: &str| [HUMAN, "person", "humano", "ανθρωποσ"].contains(&fold(seat).as_str());
    Ok(seats
        .into_iter()
        .map(|seat| if is_human(&seat) { HUMAN.to_owned() } else { seat })
        .collect())
}

/// The player at each seat; `None` for a person.
pub(super) fn computers(
    seats: &[String],
    table: &mut Table,
) -> Result<Vec<Option<Box<dyn Contestant>>>> {
    let mut start = |name: &String| {
        let entrant: Entrant = name.parse()?;
        entrant.check(table)?;
        entrant.start(interrupt()).map_err(|fault| {
            error!(
                Failure,
                "error-cannot-start",
                player = name.as_str(),
                cause = format!("{fault:?}")
            )
        })
    };
    seats.iter().map(|name| (name != HUMAN).then(|| start(name)).transpose()).collect()
}
