//! The library's [`Encoding`], a batch at a time and without the interpreter's lock.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use tablero::host::error;
use tablero::{Encoding, Seat};

use crate::raised;
use crate::state::State;

/// The arrays and action numbers of one game.
#[pyclass(frozen)]
pub struct Encoder(Encoding);

#[pymethods]
impl Encoder {
    #[new]
    fn new(game: &str) -> PyResult<Self> {
        Encoding::new(game).map(Self).map_err(raised)
    }

    #[getter]
    fn shape(&self) -> Vec<usize> {
        self.0.shape().to_vec()
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.0.action_count()
    }

    /// The action of each legal move, in order.
    fn actions(&self, state: &State) -> PyResult<Vec<usize>> {
        self.0.actions(&state.0).map_err(raised)
    }

    /// 32-bit floats: each state as its seat sees it.
    fn observe<'py>(
        &self,
        py: Python<'py>,
        states: Vec<Py<State>>,
        seats: Vec<Seat>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let size = self.0.shape().iter().product::<usize>();
        let mut values = vec![0.0; size * states.len()];
        let fill = |((state, &seat), out): ((&Py<State>, &Seat), &mut [f32])| {
            self.0.observe(&state.get().0, seat, out)
        };
        py.detach(|| {
            states.iter().zip(&seats).zip(values.chunks_mut(size.max(1))).try_for_each(fill)
        })
        .map_err(raised)?;
        Ok(PyByteArray::new(py, &values.into_iter().flat_map(f32::to_ne_bytes).collect::<Vec<_>>()))
    }

    /// A byte for each action of each state: 1 if it is legal.
    fn masks<'py>(
        &self,
        py: Python<'py>,
        states: Vec<Py<State>>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let mut masks = vec![0; self.action_count() * states.len()];
        let mark = |(state, mask): (&Py<State>, &mut [u8])| {
            let numbers = self.0.actions(&state.get().0)?;
            numbers
                .into_iter()
                .filter(|&number| number < self.action_count())
                .for_each(|number| mask[number] = 1);
            Ok(())
        };
        py.detach(|| states.iter().zip(masks.chunks_mut(self.action_count())).try_for_each(mark))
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
            let state = &state.get().0;
            let index = self.0.actions(state)?.iter().position(|&number| number as i64 == action);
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
