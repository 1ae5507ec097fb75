//! A Python function as the heuristic of minimax and alpha-beta.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tablero::api::Request;
use tablero::host::set_heuristic;

use crate::FirstException;
use crate::state::State;

/// Has `request` call `function` with each leaf and the searching seat. An exception ends the search.
pub(crate) fn attach(request: &mut Request, function: Py<PyAny>, exception: FirstException) {
    let cancel = request.cancel.clone();
    set_heuristic(request, move |state, seat| {
        let value_of_leaf = |py: Python| {
            let value: f64 = function.bind(py).call1((State(state.clone()), seat))?.extract()?;
            if !value.is_finite() {
                let position = state.position(None);
                return Err(PyValueError::new_err(format!(
                    "the heuristic gave {value} for {position}"
                )));
            }
            Ok(value)
        };
        if cancel.is_cancelled() {
            return 0.0;
        }
        Python::attach(value_of_leaf).unwrap_or_else(|thrown| {
            exception.note(thrown);
            cancel.cancel();
            0.0
        })
    });
}
