//! States as arrays and moves as numbers, for learning agents. `docs/python.md` gives the layouts.

use std::collections::HashMap;

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use tablero::host::{check_seat, error};
use tablero::scene::{Colour, Layout, Piece, Scene};
use tablero::{Seat, Table};

use crate::raised;
use crate::state::State;

/// The actions of tavli and Escoba, whose moves go by their places in the list.
const LISTED: usize = 4096;
/// Draughts: the actions for captures that share both ends with another.
const SPARE: usize = 64;
const CARD_FIELDS: [&str; 4] = ["hand", "table", "mine", "theirs"];

/// The arrays and action numbers of one game.
#[pyclass(frozen)]
pub struct Encoder {
    game: String,
    #[pyo3(get)]
    shape: Vec<usize>,
    #[pyo3(get)]
    action_count: usize,
    /// Each cell's number, in the first seat's scene.
    cells: HashMap<String, usize>,
    /// How many cells name an action; 0 where moves are listed.
    digits: u32,
    /// Each seat's side, and whether it has the white pieces.
    seats: Vec<(usize, bool)>,
    sides: usize,
}

impl Encoder {
    fn check<'a>(&self, state: &'a State) -> tablero::Result<&'a tablero::State> {
        let is_ours = state.0.game() == self.game;
        is_ours.then_some(&state.0).ok_or_else(|| {
            error!(
                BadRequest,
                "error-other-game",
                found = state.0.game(),
                wanted = self.game.as_str()
            )
        })
    }

    fn numbers(&self, state: &tablero::State) -> Vec<usize> {
        let (count, mut numbers) = (self.cells.len(), Vec::new());
        let mut spare = count * count..;
        for index in 0..state.move_count() {
            let names = if self.digits > 0 { state.move_cells(index) } else { Vec::new() };
            let cells: Vec<usize> = names.iter().map(|name| self.cells[name]).collect();
            let number = match (self.digits, &cells[..]) {
                (0, _) => index,
                (_, []) => 0,
                (1, [cell, ..]) => *cell,
                (2, [first, ..]) => first * count + cells[cells.len() - 1],
                _ => cells.iter().rev().fold(0, |number, cell| number * (count + 1) + cell + 1),
            };
            let is_taken = self.digits == 2 && numbers.contains(&number);
            numbers.push(if is_taken { spare.next().unwrap_or(0) } else { number });
        }
        numbers
    }

    fn is_own(&self, colour: Colour, seat: Seat) -> bool {
        (colour == Colour::White) == self.seats[seat].1
    }

    fn fill(&self, state: &tablero::State, seat: Seat, out: &mut [f32]) {
        let (Scene { layout, cells, .. }, position) =
            (state.scene(seat), state.position(Some(seat)));
        let is_mover = f32::from(state.turn().seat() == Some(seat));
        match layout {
            Layout::Cards { .. } => {
                for (field, list) in position.split(' ').filter_map(|field| field.split_once('=')) {
                    let Some(plane) = CARD_FIELDS.iter().position(|known| *known == field) else {
                        continue;
                    };
                    for card in list.split([',', '/']) {
                        let rank = card.get(..1).and_then(|rank| "1234567SCR".find(rank));
                        let place = rank.zip(card.get(1..).and_then(|suit| "oceb".find(suit)));
                        place.inspect(|(rank, suit)| out[(suit * 10 + rank) * 5 + plane] = 1.0);
                    }
                }
                out.chunks_mut(5).for_each(|card| card[4] = is_mover);
            }
            Layout::Points { sides, dice, .. } => {
                for (cell, point) in cells.iter().zip(out.chunks_mut(4)) {
                    for &piece in &cell.pieces {
                        let side = usize::from(piece != Piece::Man(sides[0].colour));
                        point[side] += 1.0 / 15.0;
                        point[2 + side] = f32::from(Some(&piece) != cell.pieces.last());
                    }
                }
                let spare = [sides[0].bar, sides[1].bar, sides[0].off, sides[1].off];
                out[96..100].copy_from_slice(&spare.map(|count| f32::from(count) / 15.0));
                dice.into_iter()
                    .flatten()
                    .enumerate()
                    .for_each(|(die, face)| out[99 + 6 * die + usize::from(face)] = 1.0);
                let variant = ["portes", "plakoto", "fevga"]
                    .iter()
                    .position(|name| self.game.starts_with(name) || position.contains(name));
                (out[112 + variant.unwrap_or(0)], out[115]) = (1.0, is_mover);
            }
            _ => {
                let (width, planes) = (self.shape[1], self.shape[2]);
                let hands = position
                    .split_once(":H")
                    .and_then(|(_, hands)| hands.split_once('-'))
                    .filter(|_| self.digits == 3);
                let hands = hands.map_or([0.0; 2], |hands| {
                    <[&str; 2]>::from(hands).map(|men| men.parse().unwrap_or(0.0) / 9.0)
                });
                for cell in cells {
                    let out = &mut out[(cell.y * width + cell.x) * planes..][..planes];
                    if self.digits == 3 {
                        (out[2], out[3]) = (hands[seat], hands[1 - seat]);
                    }
                    match cell.pieces.first() {
                        Some(&Piece::Mark(mark)) => {
                            out[(mark + self.sides - self.seats[seat].0) % self.sides] = 1.0
                        }
                        Some(&Piece::Man(colour)) => {
                            out[usize::from(!self.is_own(colour, seat))] = 1.0
                        }
                        Some(&Piece::King(colour)) => {
                            out[2 + usize::from(!self.is_own(colour, seat))] = 1.0
                        }
                        _ => {}
                    }
                    (out[planes - 2], out[planes - 1]) = (1.0, is_mover);
                }
            }
        }
        out.iter_mut().for_each(|value| *value = value.min(1.0));
    }
}

#[pymethods]
impl Encoder {
    #[new]
    fn new(game: &str) -> PyResult<Self> {
        let table = Table::new(game, None, 0).map_err(raised)?;
        let Scene { layout, cells, .. } = table.scene(0);
        let seats: Vec<_> = (0..table.seats())
            .map(|seat| (table.team(seat), table.seat_name(seat) == Colour::White.name()))
            .collect();
        let (count, sides) = (cells.len(), seats.iter().map(|seat| seat.0 + 1).max().unwrap_or(1));
        let (width, height) =
            cells.iter().fold((0, 0), |(x, y), cell| (x.max(cell.x + 1), y.max(cell.y + 1)));
        let (digits, action_count, shape) = match layout {
            Layout::Cards { .. } => (0, LISTED, vec![4, 10, 5]),
            Layout::Points { .. } => (0, LISTED, vec![116]),
            Layout::Lattice { .. } => (3, (count + 1).pow(3), vec![height, width, 6]),
            Layout::Star { .. } => (2, count * count, vec![height, width, sides + 2]),
            _ if table.is_draughts() => (2, count * count + SPARE, vec![height, width, 6]),
            _ => (1, count, vec![height, width, sides + 2]),
        };
        let cells = cells.into_iter().map(|cell| cell.name).zip(0..).collect();
        Ok(Self { game: table.game().to_owned(), shape, action_count, cells, digits, seats, sides })
    }

    /// The action of each legal move, in order.
    fn actions(&self, state: &State) -> PyResult<Vec<usize>> {
        Ok(self.numbers(self.check(state).map_err(raised)?))
    }

    /// 32-bit floats: each state as its seat sees it.
    fn observe<'py>(
        &self,
        py: Python<'py>,
        states: Vec<Py<State>>,
        seats: Vec<Seat>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let size = self.shape.iter().product();
        let mut values = vec![0.0; size * states.len()];
        let fill = |((state, &seat), out): ((&Py<State>, &Seat), &mut [f32])| {
            check_seat(seat, self.seats.len())?;
            self.check(state.get()).map(|state| self.fill(state, seat, out))
        };
        py.detach(|| states.iter().zip(&seats).zip(values.chunks_mut(size)).try_for_each(fill))
            .map_err(raised)?;
        Ok(PyByteArray::new(py, &values.into_iter().flat_map(f32::to_ne_bytes).collect::<Vec<_>>()))
    }

    /// A byte for each action of each state: 1 if it is legal.
    fn masks<'py>(
        &self,
        py: Python<'py>,
        states: Vec<Py<State>>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let mut masks = vec![0; self.action_count * states.len()];
        let mark = |(state, mask): (&Py<State>, &mut [u8])| {
            let numbers = self.numbers(self.check(state.get())?);
            numbers
                .into_iter()
                .filter(|&number| number < self.action_count)
                .for_each(|number| mask[number] = 1);
            Ok(())
        };
        py.detach(|| states.iter().zip(masks.chunks_mut(self.action_count)).try_for_each(mark))
            .map_err(raised)?;
        Ok(PyByteArray::new(py, &masks))
    }

    /// Each state after its action, and after the dice or cards that its seed then gives.
    fn step(
        &self,
        py: Python,
        states: Vec<Py<State>>,
        actions: Vec<i64>,
        seeds: Vec<u64>,
    ) -> PyResult<Vec<State>> {
        let step = |((state, &action), &seed): ((&Py<State>, &i64), &u64)| {
            let state = self.check(state.get())?;
            let index = self.numbers(state).iter().position(|&number| number as i64 == action);
            let index = index.ok_or_else(|| {
                error!(
                    IllegalMove,
                    "error-action",
                    action = action.to_string(),
                    position = state.position(None)
                )
            })?;
            Ok(State(state.child(index).roll_and_deal(seed)))
        };
        py.detach(|| {
            states.iter().zip(&actions).zip(&seeds).map(step).collect::<tablero::Result<_>>()
        })
        .map_err(raised)
    }
}
