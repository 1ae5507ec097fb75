//! Matches in which Python functions may play, and games played out for their data.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use pyo3::prelude::*;
use serde_json::{Value, json};
use tablero::host::mix;
use tablero::{Budget, Cancel, PlayerSpec, Record, Table, Turn};
use tablero_arena::{Chooser, Fault, Files, Plan, Played};

use crate::state::State;
use crate::{FirstException, interruptibly, json_error, raised, read_request};

/// A checked plan, for one run.
#[pyclass(frozen)]
pub struct Contest {
    contest: tablero_arena::Contest,
    cancel: Cancel,
    /// The first exception of a player. It ends the run, since a bug is no way to lose a game.
    exception: FirstException,
}

impl Contest {
    fn attend(
        &self,
        py: Python,
        work: impl FnOnce() -> tablero::Result<Value> + Send,
    ) -> PyResult<String> {
        let result = interruptibly(py, &self.cancel, work)?;
        self.exception.raise()?;
        result.map(|json| json.to_string()).map_err(raised)
    }
}

#[pymethods]
impl Contest {
    /// Each of `own` is given a state and a seed, and returns a move.
    #[new]
    fn new(plan: &str, own: HashMap<String, Py<PyAny>>) -> PyResult<Self> {
        let plan: Plan = serde_json::from_str(plan).map_err(json_error)?;
        let cancel = Cancel::default();
        let exception = FirstException::default();
        let chooser = |function: Py<PyAny>| -> Chooser {
            let cancel = cancel.clone();
            let exception = exception.clone();
            Arc::new(move |table, seed| {
                let Record { game, start, events, .. } = table.record();
                let state = State::replayed(&game, start.as_deref(), &events)?;
                Python::attach(|py| Ok(function.bind(py).call1((state, seed))?.str()?.to_string()))
                    .map_err(|thrown: PyErr| {
                        cancel.cancel();
                        exception.note(thrown);
                        Fault::Resigned
                    })
            })
        };
        let (names, choosers): (Vec<String>, Vec<Chooser>) =
            own.into_iter().map(|(name, function)| (name, chooser(function))).unzip();
        let own: Vec<_> = names.iter().map(String::as_str).zip(choosers).collect();
        Ok(Self {
            contest: tablero_arena::Contest::new(&plan, &own).map_err(raised)?,
            cancel,
            exception,
        })
    }

    fn total(&self, games: u64) -> PyResult<u64> {
        self.contest.total(games).map_err(raised)
    }

    fn run(
        &self,
        py: Python,
        games: u64,
        threads: usize,
        out: Option<PathBuf>,
    ) -> PyResult<String> {
        let files = Files { results: out.as_deref(), pdn: None };
        self.attend(py, || {
            self.contest
                .run_and_report(games, threads, files, &self.cancel, &|_| {})
                .map(|report| json!(report))
        })
    }

    fn play(&self, py: Python, first: u64, end: u64) -> PyResult<String> {
        self.attend(py, || self.contest.play(first..end, &self.cancel).map(|games| json!(games)))
    }

    fn summarise(&self, games: &str, seconds: f64) -> PyResult<String> {
        let games: Vec<Played> = serde_json::from_str(games).map_err(json_error)?;
        Ok(json!(self.contest.report(&games, Duration::from_secs_f64(seconds))).to_string())
    }
}

fn play_one(
    mut table: Table,
    player: &PlayerSpec,
    budget: &Budget,
    random_plies: usize,
) -> tablero::Result<Value> {
    let random = "random".parse()?;
    let mut steps = Vec::new();
    table.roll_and_deal();
    while let (Turn::Seat(seat), false) = (table.turn(), budget.cancel.is_cancelled()) {
        let budget =
            Budget { seed: mix(budget.seed, steps.len() as u64), explain: false, ..budget.clone() };
        let advice =
            table.advise(if steps.len() < random_plies { &random } else { player }, &budget)?;
        steps.push(json!({ "position": table.position(), "seat": seat, "move": advice.mv, "value": advice.value }));
        table.play(&advice.mv)?;
        table.roll_and_deal();
    }
    let margins: Option<Vec<f64>> = (0..table.seats()).map(|seat| table.margin(seat)).collect();
    Ok(json!({ "steps": steps, "margins": margins, "record": table.record() }))
}

/// Plays the games with these numbers to their ends, from the position of an `advise` request and with
/// its player at every seat.
#[pyfunction]
pub fn play_out(
    py: Python,
    json: &str,
    first: u64,
    end: u64,
    random_plies: usize,
) -> PyResult<String> {
    let request = read_request(json)?;
    let one = |number: u64| {
        let budget = request.budget()?;
        let seed = mix(mix(budget.seed, 0), number);
        let mut table = Table::new(
            request.game.as_deref().unwrap_or_default(),
            request.position.as_deref(),
            seed,
        )?;
        request.moves.iter().flatten().try_for_each(|text| table.play(text).map(drop))?;
        play_one(
            table,
            &request.player.as_deref().unwrap_or("best").parse()?,
            &Budget { seed, ..budget },
            random_plies,
        )
    };
    let numbers = (first..end).take_while(|_| !request.cancel.is_cancelled());
    let games: tablero::Result<Value> =
        interruptibly(py, &request.cancel, || numbers.map(one).collect())?;
    games.map(|games| games.to_string()).map_err(raised)
}
