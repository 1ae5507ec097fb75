//! The library's [`Encoding`], a batch at a time and without the interpreter's lock.

use bytemuck::Pod;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use tablero::{Encoding, Seat};

use crate::raised;
use crate::state::State;

/// The bytes of `count` numbers, which are zeros until `fill` writes them.
pub(crate) fn array<T: Pod + Send>(
    py: Python,
    count: usize,
    fill: impl FnOnce(&mut [T]) -> tablero::Result<()> + Send,
) -> PyResult<Bound<PyByteArray>> {
    PyByteArray::new_with(py, count * size_of::<T>(), |bytes| {
        // An empty array has no allocation of its own, and so no alignment.
        let numbers = if count == 0 { &mut [] } else { bytemuck::cast_slice_mut(bytes) };
        py.detach(|| fill(numbers)).map_err(raised)
    })
}

/// The arrays and action numbers of one game.
#[pyclass(frozen)]
pub struct Encoder(pub(crate) Encoding);

#[pymethods]
impl Encoder {
    #[new]
    fn new(game: &str, version: u32) -> PyResult<Self> {
        Encoding::with_version(game, version).map(Self).map_err(raised)
    }

    #[getter]
    fn shape(&self) -> Vec<usize> {
        self.0.shape().to_vec()
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.0.action_count()
    }

    /// A byte for each part of each action.
    fn action_parts<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyByteArray>> {
        self.0.action_parts().map(|parts| PyByteArray::new(py, &parts))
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
        array(py, size * states.len(), |values: &mut [f32]| {
            let mut rows = states.iter().zip(seats).zip(values.chunks_mut(size.max(1)));
            rows.try_for_each(|((state, seat), out)| self.0.observe(&state.get().0, seat, out))
        })
    }

    /// A byte for each action of each state: 1 if it is legal.
    fn masks<'py>(
        &self,
        py: Python<'py>,
        states: Vec<Py<State>>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let count = self.action_count();
        array(py, count * states.len(), |masks: &mut [u8]| {
            for (state, mask) in states.iter().zip(masks.chunks_mut(count)) {
                let actions = self.0.actions(&state.get().0)?.into_iter();
                actions.filter(|&action| action < count).for_each(|action| mask[action] = 1);
            }
            Ok(())
        })
    }
}
