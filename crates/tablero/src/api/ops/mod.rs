//! The operations. Each is a type that takes from a [`Request`] the fields that concern it, checked, and
//! passes over the rest.

mod advise;
mod board;
mod count;
mod games;
mod moves;
mod practice;
pub(super) mod read;
mod review;
mod show;
mod study;
mod tree;
mod write;

use std::time::Duration;

use tablero_core::text::{fold, unknown};
use tablero_core::{Budget, Code, Error, Meter, Result, bail, error, msg};

use super::{Reply, Request};
use crate::limits::SAFETY_TIME;
use crate::record::play_all;
use crate::{Analyser, Lang, Table};

/// The operations.
pub const OPS: &[&str] = &{
    let mut names = [""; OPERATIONS.len()];
    let mut at = 0;
    while at < names.len() {
        names[at] = OPERATIONS[at].name;
        at += 1;
    }
    names
};

const OPERATIONS: [Listed; 17] = [
    list::<games::Games>(),
    list::<moves::Moves>(),
    list::<advise::Advise>(),
    list::<count::Solve>(),
    list::<count::Perft>(),
    list::<tree::Tree>(),
    list::<read::Read>(),
    list::<review::Review>(),
    list::<show::Diagram>(),
    list::<show::Rules>(),
    list::<board::ShowBoard>(),
    list::<practice::Puzzle>(),
    list::<write::Write>(),
    list::<practice::Course>(),
    list::<practice::Progress>(),
    list::<study::Import>(),
    list::<study::Check>(),
];

/// One kind of request.
trait Operation: Sized {
    /// Its name in `op`.
    const NAME: &str;
    /// Whether it may take long, or only applies the rules.
    const SEARCHES: bool;

    fn from_request(request: &Request) -> Result<Self>;

    fn answer(self, context: Context) -> Result<Reply>;
}

/// What an operation has besides its request.
pub(super) struct Context<'a> {
    pub(super) lang: Lang,
    /// Kept from earlier requests.
    pub(super) analyser: &'a mut Analyser,
    /// Started when the request came, since setting a game up counts against its time.
    pub(super) stopwatch: Meter,
}

impl Context<'_> {
    fn milliseconds(&self) -> f64 {
        self.stopwatch.elapsed().as_micros() as f64 / 1000.0
    }

    /// `budget`, less the time that has passed.
    fn rest_of(&self, budget: &Budget) -> Budget {
        budget.rest(&self.stopwatch, 0)
    }
}

pub(super) struct Listed {
    name: &'static str,
    pub(super) searches: bool,
    pub(super) answer: fn(&Request, Context) -> Result<Reply>,
}

const fn list<O: Operation>() -> Listed {
    Listed {
        name: O::NAME,
        searches: O::SEARCHES,
        answer: |request, context| O::from_request(request)?.answer(context),
    }
}

pub(super) fn find(op: &str) -> Result<Listed> {
    let name = fold(op);
    if name.is_empty() {
        bail!(BadRequest, "error-missing", field = "op");
    }
    let found = OPERATIONS.into_iter().find(|listed| listed.name == name);
    found.ok_or_else(|| Code::BadRequest.because(unknown(msg!("kind-op"), &name, OPS)))
}

fn missing(field: &str) -> Error {
    error!(BadRequest, "error-missing", field = field)
}

/// The request's game at its position, after its moves.
fn set_up(request: &Request) -> Result<Table> {
    let game = request.game.as_deref().ok_or_else(|| missing("game"))?;
    let position = request.position.as_deref().filter(|position| !position.trim().is_empty());
    let mut table = Table::new(game, position, request.seed.unwrap_or(0))?;
    play_all(&mut table, request.moves.as_deref().unwrap_or_default())?;
    Ok(table)
}

/// What was left out of the position that `table` was set up at.
fn passed_over(table: &Table, lang: Lang) -> Vec<String> {
    table.state().passed_over().map(|note| lang.word(note)).into_iter().collect()
}

/// The request's budget, with `usual` as its time if it names none.
fn budget_within(request: &Request, usual: Duration) -> Result<Budget> {
    let budget = request.budget()?;
    Ok(Budget { time: budget.time.or(Some(usual)), ..budget })
}

/// The budget of a count or search that must finish to be of any use.
fn patience(request: &Request) -> Result<Budget> {
    budget_within(request, SAFETY_TIME)
}

/// The value that a field's text stands for among `choices`, if the field is given.
fn choice<T: Copy>(
    text: Option<&str>,
    kind: tablero_core::Message,
    choices: &[(&str, T)],
) -> Result<Option<T>> {
    let Some(typed) = text.map(fold) else { return Ok(None) };
    let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
    match choices.iter().find(|(name, _)| *name == typed) {
        Some(&(_, value)) => Ok(Some(value)),
        None => Err(Code::BadRequest.because(unknown(kind, &typed, &names))),
    }
}
