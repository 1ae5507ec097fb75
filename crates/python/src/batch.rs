//! Games that are stepped together, values for many states, and an environment's opponent.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use tablero::host::{self, error};
use tablero::{Analyser, Budget};

use crate::encoder::{Encoder, array};
use crate::state::State;
use crate::{raised, read_request};

fn unwrapped(states: &[Py<State>]) -> Vec<tablero::State> {
    states.iter().map(|state| state.get().0.clone()).collect()
}

/// The library's batch. Arrays come and go as their bytes.
#[pyclass]
pub struct Games {
    batch: host::Batch,
    observation_size: usize,
    action_count: usize,
    seats: usize,
}

#[pymethods]
impl Games {
    #[new]
    fn new(
        encoder: &Encoder,
        seats: usize,
        size: usize,
        seed: u64,
        threads: usize,
    ) -> PyResult<Self> {
        Ok(Self {
            batch: host::Batch::new(encoder.0.clone(), size, seed, threads).map_err(raised)?,
            observation_size: encoder.0.shape().iter().product(),
            action_count: encoder.0.action_count(),
            seats,
        })
    }

    fn __len__(&self) -> usize {
        self.batch.size()
    }

    fn states(&self) -> Vec<State> {
        self.batch.states().into_iter().map(State).collect()
    }

    fn set_states(&mut self, states: Vec<Py<State>>) -> PyResult<()> {
        self.batch.set_states(&unwrapped(&states)).map_err(raised)
    }

    fn movers<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        let movers: Vec<i64> = self.batch.movers().map(|seat| seat as i64).collect();
        PyByteArray::new(py, bytemuck::cast_slice(&movers))
    }

    fn observations<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        array(py, self.batch.size() * self.observation_size, |out| {
            self.batch.observe(out);
            Ok(())
        })
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        array(py, self.batch.size() * self.action_count, |out| {
            self.batch.mask(out);
            Ok(())
        })
    }

    fn random_actions<'py>(&self, py: Python<'py>, seed: u64) -> PyResult<Bound<'py, PyByteArray>> {
        array(py, self.batch.size(), |out| {
            self.batch.random_actions(seed, out);
            Ok(())
        })
    }

    /// For each game, 32-bit floats: each seat's reward, and then whether it ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<Bound<'py, PyByteArray>> {
        let actions: Vec<i64> = bytemuck::pod_collect_to_vec(actions);
        array(py, self.batch.size() * (self.seats + 1), |out| self.batch.step(&actions, out))
    }
}

/// How many cores this process may use.
#[pyfunction]
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// 32-bit floats: what the engine's evaluation makes of each state.
#[pyfunction]
pub fn values(py: Python, states: Vec<Py<State>>, threads: usize) -> PyResult<Bound<PyByteArray>> {
    let mut states = unwrapped(&states);
    array(py, states.len(), |out| host::values(&mut states, threads, out))
}

/// The state after the move of the player that an `advise` request names, within its limits.
#[pyfunction]
pub fn reply_to(py: Python, state: &State, json: &str) -> PyResult<State> {
    let request = read_request(json)?;
    let reply = || {
        let player = request
            .player
            .as_deref()
            .ok_or_else(|| error!(BadRequest, "error-missing", field = "player"))?;
        let budget = Budget { explain: false, ..request.budget()? };
        state.0.play(&Analyser::default().advise(&state.0, &player.parse()?, &budget)?.mv)
    };
    py.detach(reply).map(State).map_err(raised)
}
