//! Positions and moves. A move is a place in its position's list, and becomes text only when asked.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyString, PyType};
use tablero::host::{hides_information, identity};
use tablero::{Record, Seat, Turn};

use crate::raised;

fn random_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0)
}

/// A position of any game. It never changes, and can be hashed and pickled.
#[pyclass(frozen, module = "tablero")]
pub struct State(pub(crate) tablero::State);

impl State {
    pub(crate) fn replayed(
        game: &str,
        position: Option<&str>,
        events: &[String],
    ) -> tablero::Result<Self> {
        events
            .iter()
            .try_fold(tablero::State::new(game, position)?, |state, text| state.play(text))
            .map(Self)
    }
}

#[pymethods]
impl State {
    #[new]
    #[pyo3(signature = (game, position = None, moves = Vec::new()))]
    fn new(game: &str, position: Option<&str>, moves: Vec<Bound<PyAny>>) -> PyResult<Self> {
        let events =
            moves.iter().map(|mv| Ok(mv.str()?.to_string())).collect::<PyResult<Vec<_>>>()?;
        Self::replayed(game, position, &events).map_err(raised)
    }

    /// The game's name, with its options.
    #[getter]
    fn game(&self) -> &str {
        self.0.game()
    }

    /// How many seats play.
    #[getter]
    fn seats(&self) -> usize {
        self.0.seats()
    }

    /// The position as the seat to move knows it.
    #[getter]
    fn position(&self) -> String {
        self.0.position(None)
    }

    /// The position that it was set up at, unless that is the game's own start.
    #[getter]
    fn start(&self) -> Option<String> {
        self.0.record().start
    }

    /// Every move, roll and dealt card since the start.
    #[getter]
    fn history(&self) -> Vec<String> {
        self.0.record().events
    }

    /// The seat to move, to roll or to be dealt to; None once the game is over.
    #[getter]
    fn to_move(&self) -> Option<Seat> {
        self.0.turn().seat()
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.turn() == Turn::Over
    }

    /// Whether a roll or a card is due.
    #[getter]
    fn is_chance(&self) -> bool {
        matches!(self.0.turn(), Turn::Chance(_))
    }

    /// The legal moves; none when chance is due or the game is over.
    #[getter]
    fn moves(this: Bound<Self>) -> Moves {
        Moves { count: this.get().0.move_count(), state: this.unbind() }
    }

    /// The rolls or cards that can come, each with its probability.
    #[getter]
    fn chances(&self) -> Vec<(String, f64)> {
        self.0.chances()
    }

    /// Each seat's score; None until the game is over.
    #[getter]
    fn scores(&self) -> Option<Vec<f64>> {
        self.0.scores()
    }

    /// How far ahead each seat finished; None until the game is over.
    #[getter]
    fn margins(&self) -> Option<Vec<f64>> {
        self.0.margins()
    }

    /// Each cell's pieces, from the bottom up, in the codes of the API's `board`.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyDict>> {
        let seat = self.0.turn().seat().filter(|_| hides_information(&self.0));
        let cells = pyo3::types::PyDict::new(py);
        for cell in
            self.0.scene(seat.unwrap_or(0)).cells.into_iter().filter(|cell| !cell.name.is_empty())
        {
            cells.set_item(
                cell.name,
                cell.pieces.into_iter().map(|piece| piece.code()).collect::<Vec<_>>(),
            )?;
        }
        Ok(cells)
    }

    /// The position as `seat` may see it.
    fn view(&self, seat: Seat) -> PyResult<String> {
        tablero::host::check_seat(seat, self.0.seats()).map_err(raised)?;
        Ok(self.0.position(Some(seat)))
    }

    /// The state after a move, a roll or a dealt card.
    #[pyo3(signature = (r#move, /))]
    fn play(this: &Bound<Self>, r#move: &Bound<PyAny>) -> PyResult<Self> {
        let state = &this.get().0;
        let text = match r#move.cast_exact::<Move>().map(Bound::get) {
            Ok(Move { state: own, index }) if own.is(this) => return Ok(Self(state.child(*index))),
            Ok(other) => other.__str__(),
            Err(_) => {
                r#move.extract().map_err(|_| PyTypeError::new_err("a move is a Move or a str"))?
            }
        };
        state.play(&text).map(Self).map_err(raised)
    }

    /// The state after rolling and dealing until a seat is to move. With no seed, it is random.
    #[pyo3(signature = (seed = None))]
    fn roll(&self, seed: Option<u64>) -> Self {
        Self(self.0.roll_and_deal(seed.unwrap_or_else(random_seed)))
    }

    /// A state that looks the same to `seat`, by default the mover, with the other hands drawn at random.
    #[pyo3(signature = (seat = None, seed = None))]
    fn sample_hidden(&self, seat: Option<Seat>, seed: Option<u64>) -> PyResult<Self> {
        let seat = seat.or(self.0.turn().seat()).unwrap_or(0);
        self.0.sample_hidden(seat, seed.unwrap_or_else(random_seed)).map(Self).map_err(raised)
    }

    fn __eq__(&self, other: &Self) -> bool {
        identity(&self.0) == identity(&other.0)
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        identity(&self.0).hash(&mut hasher);
        hasher.finish()
    }

    fn __repr__(&self) -> String {
        format!("State({:?}, {:?})", self.0.game(), self.position())
    }

    #[allow(clippy::type_complexity)]
    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> (Bound<'py, PyType>, (String, Option<String>, Vec<String>)) {
        let Record { game, start, events, .. } = this.get().0.record();
        (this.get_type(), (game, start, events))
    }

    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        this.py().import("tablero")?.call_method1("diagram", (this,))
    }
}

/// A position's legal moves, as a sequence.
#[pyclass(frozen, sequence, module = "tablero")]
pub struct Moves {
    state: Py<State>,
    count: usize,
}

impl Moves {
    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(
            py,
            (0..self.count).map(|index| Move { state: self.state.clone_ref(py), index }),
        )
    }
}

#[pymethods]
impl Moves {
    fn __len__(&self) -> usize {
        self.count
    }

    fn __getitem__<'py>(&self, place: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = place.py();
        if place.is_exact_instance_of::<PySlice>() {
            return self.list(py)?.as_any().get_item(place);
        }
        let place: isize = place.extract()?;
        let index = usize::try_from(place).ok().or_else(|| self.count.checked_add_signed(place));
        let index = index
            .filter(|&index| index < self.count)
            .ok_or_else(|| PyIndexError::new_err("no such move"))?;
        Bound::new(py, Move { state: self.state.clone_ref(py), index }).map(Bound::into_any)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyIterator>> {
        self.list(py)?.try_iter()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(self.list(py)?.repr()?.to_string())
    }

    fn index(&self, value: &Bound<PyAny>) -> PyResult<usize> {
        self.list(value.py())?.index(value)
    }

    fn count(&self, value: &Bound<PyAny>) -> PyResult<usize> {
        self.list(value.py())?.contains(value).map(usize::from)
    }
}

/// A legal move. It prints, compares, hashes and pickles as its notation.
#[pyclass(frozen, module = "tablero")]
pub struct Move {
    state: Py<State>,
    index: usize,
}

#[pymethods]
impl Move {
    fn __str__(&self) -> String {
        self.state.get().0.move_name(self.index)
    }

    fn __repr__(&self) -> String {
        format!("Move('{}')", self.__str__())
    }

    fn __eq__(&self, other: &Bound<PyAny>) -> PyResult<bool> {
        let is_move = other.is_instance_of::<Self>() || other.is_instance_of::<PyString>();
        Ok(is_move && other.str()? == self.__str__().as_str())
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        PyString::new(py, &self.__str__()).hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<PyString>(), (self.__str__(),))
    }
}
