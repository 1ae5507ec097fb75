//! `tablero._tablero`: the compiled part of the Python package, which `python/tablero` wraps.

mod arena;
mod batch;
mod encoder;
mod heuristic;
mod state;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use pyo3::prelude::*;
use tablero::api::{self, Request};
use tablero::{Cancel, Error, Lang};

/// How often a search looks up to see whether Ctrl-C was pressed.
const LOOK_UP: Duration = Duration::from_millis(40);
const STACK_BYTES: usize = 8 << 20;

/// The exception of `tablero.errors` for a failure.
fn raised_in(lang: Lang, error: &Error) -> PyErr {
    Python::attach(|py| {
        let made = py
            .import("tablero.errors")?
            .call_method1("from_code", (error.code.name(), lang.word(&error.message)))?;
        Ok(PyErr::from_value(made))
    })
    .unwrap_or_else(|failure: PyErr| failure)
}

fn raised(error: Error) -> PyErr {
    raised_in(Lang::En, &error)
}

/// The first exception of a Python function that the engine called. Clones share it.
#[derive(Clone, Default)]
struct FirstException(Arc<Mutex<Option<PyErr>>>);

impl FirstException {
    fn note(&self, thrown: PyErr) {
        let _ = self.0.lock().map(|mut first| _ = first.get_or_insert(thrown));
    }

    fn raise(&self) -> PyResult<()> {
        self.0.lock().ok().and_then(|mut first| first.take()).map_or(Ok(()), Err)
    }
}

/// Runs `work` on a thread of its own without the interpreter's lock. A signal sets `cancel`, and is
/// raised once the work has stopped.
fn interruptibly<T: Send>(
    py: Python,
    cancel: &Cancel,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        std::thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(
                scope,
                move || {
                    let _running = running;
                    work()
                },
            )?;
            while ended.recv_timeout(LOOK_UP) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| cancel.cancel())?;
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}

fn json_error(cause: serde_json::Error) -> PyErr {
    raised(tablero::host::error!(BadRequest, "verbatim", text = cause.to_string()))
}

fn read_request(json: &str) -> PyResult<Request> {
    Request::from_json(serde_json::from_str(json).map_err(json_error)?).map_err(raised)
}

/// Answers a request of the API, in JSON. A `heuristic` values the leaves of a textbook search.
#[pyfunction]
#[pyo3(signature = (json, heuristic = None))]
fn answer(py: Python, json: &str, heuristic: Option<Py<PyAny>>) -> PyResult<String> {
    let mut request = read_request(json)?;
    let exception = FirstException::default();
    if let Some(function) = heuristic {
        heuristic::attach(&mut request, function, exception.clone());
    }
    let lang = request.lang.as_deref().and_then(|code| code.parse().ok()).unwrap_or_default();
    let reply = interruptibly(py, &request.cancel, || {
        api::Service::default().answer_json(&request, lang).map(|reply| reply.to_string())
    })?;
    exception.raise()?;
    reply.map_err(|error| raised_in(lang, &error))
}

/// A file's text, in whichever usual encoding it was saved.
#[pyfunction]
fn read_text(path: PathBuf) -> PyResult<String> {
    tablero_store::read_text(&path).map_err(raised)
}

/// Replaces a file in one step.
#[pyfunction]
fn write_atomically(path: PathBuf, text: &str) -> PyResult<()> {
    tablero_store::write_atomically(&path, text.as_bytes()).map_err(raised)
}

/// Runs the `tablero` command, and returns its exit status.
#[pyfunction]
fn main(py: Python, words: Vec<OsString>) -> u8 {
    py.detach(|| tablero_cli::main(words))
}

#[pymodule]
mod _tablero {
    #[pymodule_export]
    use super::arena::{Contest, play_out};
    #[pymodule_export]
    use super::batch::{Games, cores, reply_to, values};
    #[pymodule_export]
    use super::encoder::Encoder;
    #[pymodule_export]
    use super::state::{Move, Moves, State};
    #[pymodule_export]
    use super::{answer, main, read_text, write_atomically};
}
