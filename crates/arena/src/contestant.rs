//! Whoever takes a seat in a game: one of our players, or an outside engine.

use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use tablero::host::error;
use tablero::{Budget, Cancel, Ending, Error, PlayerSpec, Result, Seat, Table};

use crate::forfeit::{Evidence, Failure, Forfeit, excerpt};
use crate::plan::Limits;
use crate::process::{Confines, Launch};
use crate::protocols::numbered::Board;
use crate::protocols::{dxp, gomocup, hub, json, remote, ugi};

/// How long an outside engine may think when no time is set.
const PATIENCE: Duration = Duration::from_secs(120);

/// Why a contestant forfeits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It ended, or could not be started.
    Crash(String),
    /// It did not answer in time.
    Timeout(String),
    /// It wrote far too much.
    Flood(String),
    /// Its move was against the rules.
    IllegalMove(String),
    /// It said something that its protocol does not allow.
    Protocol(String),
    /// It gave up.
    Resigned,
}

/// The rules have refused what the other side sent.
impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::IllegalMove(tablero::Lang::En.word(&error.message))
    }
}

impl Fault {
    /// That of a move which the rules have refused.
    pub(crate) fn illegal(mv: &str, refusal: &Error) -> Self {
        Self::IllegalMove(format!("{}: {}", excerpt(mv), tablero::Lang::En.word(&refusal.message)))
    }

    /// How the game ends when `seat` is at fault.
    pub fn ending(self, seat: Seat) -> Ending {
        let (cause, detail) = match self {
            Self::Crash(detail) => ("crash", detail),
            Self::Timeout(detail) => ("timeout", detail),
            Self::Flood(detail) => ("flood", detail),
            Self::IllegalMove(detail) => ("illegal_move", detail),
            Self::Protocol(detail) => ("protocol", detail),
            Self::Resigned => return Ending::Resignation { seat },
        };
        Ending::Forfeit {
            seat,
            cause: cause.to_owned(),
            detail: detail.chars().take(400).collect(),
        }
    }
}

/// What a contestant may spend on the move at hand.
#[derive(Clone, Debug, Default)]
pub struct Allowance {
    /// The limits of every move.
    pub limits: Limits,
    /// Each seat's time left, if there is a clock.
    pub clocks: Vec<Duration>,
    /// Threads for our own players to search on.
    pub threads: usize,
    /// Seeds its random choices.
    pub seed: u64,
    /// Set when the move is no longer wanted.
    pub cancel: Cancel,
}

impl Allowance {
    /// The limits for our own search by `seat`. A clock is spread over about thirty more moves.
    pub fn budget(&self, seat: Seat) -> Budget {
        let Limits { time_ms, clock, nodes, depth, .. } = self.limits;
        let increment = Duration::from_millis(clock.map_or(0, |clock| clock.increment_ms));
        let share =
            self.clocks.get(seat).map(|&left| (left / 30 + increment * 9 / 10).min(left / 2));
        let time = share.into_iter().chain(time_ms.map(Duration::from_millis)).min();
        let overtime = self.clocks.get(seat).zip(share).filter(|_| time_ms.is_none());
        Budget {
            time,
            overtime: overtime.map(|(&left, share)| (2 * share).min((left / 2 - share) / 2)),
            nodes,
            depth,
            threads: self.threads.max(1),
            seed: self.seed,
            explain: false,
            cancel: self.cancel.clone(),
            ..Budget::default()
        }
    }

    /// How long an outside engine at `seat` is waited for. The grace is for a time a move, not a clock.
    pub(crate) fn patience(&self, seat: Seat) -> Duration {
        let grace = Duration::from_millis(self.limits.grace_ms);
        let for_a_move = self.limits.time_ms.map(|ms| Duration::from_millis(ms) + grace);
        self.clocks
            .get(seat)
            .copied()
            .into_iter()
            .chain(for_a_move)
            .min()
            .unwrap_or(PATIENCE + grace)
    }
}

/// What came with a contestant's latest move.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Aside {
    /// What it calls itself.
    pub name: Option<String>,
    /// Its own reason for the move.
    pub reason: Option<String>,
    /// The part of the time that is not held against it: its start, and the referee's work on the question.
    pub excused: Duration,
}

/// Plays one seat, game after game.
pub trait Contestant: Send {
    /// Gets ready for the game on `table`, before any clock runs.
    fn begin(
        &mut self,
        _table: &Table,
        _seat: Seat,
        _allowance: &Allowance,
    ) -> std::result::Result<(), Fault> {
        Ok(())
    }

    /// Its move, for `seat`, which is to move.
    fn choose(
        &mut self,
        table: &mut Table,
        seat: Seat,
        allowance: &Allowance,
    ) -> std::result::Result<String, Fault>;

    /// Hears that the game is over.
    fn finish(&mut self, _table: &Table, _seat: Seat) -> std::result::Result<(), Fault> {
        Ok(())
    }

    /// What came with its latest move.
    fn aside(&self) -> Aside {
        Aside::default()
    }

    /// What it has said and been told since the last call.
    fn evidence(&mut self) -> Evidence {
        Evidence::default()
    }
}

impl Contestant for PlayerSpec {
    fn choose(
        &mut self,
        table: &mut Table,
        seat: Seat,
        allowance: &Allowance,
    ) -> std::result::Result<String, Fault> {
        let advice = table.advise(self, &allowance.budget(seat));
        advice
            .map(|advice| advice.mv)
            .map_err(|error| Fault::Timeout(tablero::Lang::En.word(&error.message)))
    }
}

/// A program's own player. It is given the table as its seat has seen it, and a seed for the move.
pub type Chooser = Arc<dyn Fn(&Table, u64) -> std::result::Result<String, Fault> + Send + Sync>;

impl Contestant for Chooser {
    fn choose(
        &mut self,
        table: &mut Table,
        seat: Seat,
        allowance: &Allowance,
    ) -> std::result::Result<String, Fault> {
        let seen = table.hides_information().then(|| table.seen_by(Some(seat))).transpose()?;
        self(seen.as_ref().unwrap_or(table), allowance.seed)
    }
}

/// A player as named on the command line, or given by a program.
#[derive(Clone)]
#[non_exhaustive]
pub enum Entrant {
    /// One of ours.
    Builtin(PlayerSpec),
    /// `ugi:COMMAND`, as a program and its arguments.
    Ugi(Vec<String>),
    /// `hub:COMMAND`.
    Hub(Vec<String>),
    /// `gomocup:COMMAND`.
    Gomocup(Vec<String>),
    /// `dxp:HOST:PORT`, where an engine listens.
    Dxp(String),
    /// `remote:URL`, where `tablero serve` listens.
    Remote(remote::Client),
    /// A function.
    Own(Chooser),
    /// `json:COMMAND`.
    Json(Vec<String>),
}

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // Quotes group words as a shell's do, but no shell is run and nothing is expanded.
        let words = |command: &str| {
            shlex::split(command)
                .filter(|words| !words.is_empty())
                .ok_or_else(|| error!(BadRequest, "error-command", text = command))
        };
        match text.trim().split_once(':').map(|(kind, rest)| (kind.to_lowercase(), rest)) {
            Some((kind, command)) if kind == "json" => words(command).map(Self::Json),
            Some((kind, command)) if kind == "ugi" => words(command).map(Self::Ugi),
            Some((kind, command)) if kind == "hub" => words(command).map(Self::Hub),
            Some((kind, command)) if kind == "gomocup" => words(command).map(Self::Gomocup),
            Some((kind, address)) if kind == "dxp" => Ok(Self::Dxp(address.to_owned())),
            Some((kind, url)) if kind == "remote" => remote::Client::new(url).map(Self::Remote),
            _ => text.parse().map(Self::Builtin).map_err(|error: Error| {
                let name = text.split(':').next().unwrap_or_default().trim();
                let is_command =
                    name.contains([' ', '.', '/']) && error.message.id != "error-level";
                if is_command {
                    error!(BadRequest, "error-no-protocol", text = text)
                } else {
                    error
                }
            }),
        }
    }
}

impl Entrant {
    /// Checks that it can play the game on `table`.
    pub fn check(&self, table: &mut Table) -> Result<()> {
        // A mistyped command is the user's slip, and not a hundred forfeits.
        let exists = |words: &[String]| match (which::which(&words[0]), words[0].as_str()) {
            (Ok(_), _) => Ok(()),
            (_, file) if Path::new(file).is_file() => {
                Err(error!(BadRequest, "error-no-runner", file = file))
            }
            (_, program) => Err(error!(BadRequest, "error-no-program", program = program)),
        };
        match self {
            Self::Builtin(spec) => table.admits(spec),
            Self::Json(words) | Self::Ugi(words) => exists(words),
            Self::Hub(words) => Board::of(table).and_then(|_| exists(words)),
            Self::Gomocup(words) => gomocup::Board::of(table).and_then(|_| exists(words)),
            Self::Dxp(_) => Board::of(table).map(drop),
            Self::Remote(client) => client.check(table),
            Self::Own(_) => Ok(()),
        }
    }

    /// Starts it. An outside engine is stopped when the contestant is dropped.
    pub fn start(&self, cancel: &Cancel) -> std::result::Result<Box<dyn Contestant>, Fault> {
        self.start_within(&Confines::default(), cancel).map_err(|failure| failure.fault)
    }

    pub(crate) fn start_within(
        &self,
        confines: &Confines,
        cancel: &Cancel,
    ) -> std::result::Result<Box<dyn Contestant>, Failure> {
        let launch = |words| Launch { words, confines, cancel };
        Ok(match self {
            Self::Builtin(spec) => Box::new(*spec),
            Self::Json(words) => Box::new(json::Client::start(launch(words))?),
            Self::Ugi(words) => Box::new(ugi::Client::start(launch(words))?),
            Self::Hub(words) => Box::new(hub::Client::start(launch(words))?),
            Self::Gomocup(words) => Box::new(gomocup::Client::start(launch(words))?),
            Self::Dxp(address) => Box::new(dxp::Client::connect(address, cancel)?),
            Self::Remote(client) => Box::new(client.seated()),
            Self::Own(chooser) => Box::new(chooser.clone()),
        })
    }

    /// The program and its arguments, if it is one that is run.
    pub(crate) fn command(&mut self) -> Option<&mut Vec<String>> {
        match self {
            Self::Json(words) | Self::Ugi(words) | Self::Hub(words) | Self::Gomocup(words) => {
                Some(words)
            }
            _ => None,
        }
    }

    /// Starts it, and asks it for one legal move for `seat`, which is to move. The error is its forfeit,
    /// under `name`, or `None` if it resigned.
    pub fn ask(
        &self,
        name: &str,
        table: &mut Table,
        seat: Seat,
        allowance: &Allowance,
    ) -> std::result::Result<Answer, Option<Box<Forfeit>>> {
        let answer = self.start_within(&Confines::default(), &allowance.cancel).and_then(
            |mut contestant| {
                let chosen = contestant
                    .begin(table, seat, allowance)
                    .and_then(|()| contestant.choose(table, seat, allowance));
                let legal = chosen.and_then(|text| {
                    let after =
                        table.state().play(&text).map_err(|error| Fault::illegal(&text, &error))?;
                    Ok(after.event().map_or(text, |event| event.text))
                });
                let evidence = contestant.evidence();
                match legal {
                    Ok(mv) => Ok(Answer { mv, aside: contestant.aside(), evidence }),
                    Err(fault) => Err(Failure { fault, evidence }),
                }
            },
        );
        answer.map_err(|failure| {
            let (ending, incident) = failure.verdict(table, seat);
            Forfeit::of(name, &ending, incident).map(Box::new)
        })
    }
}

/// A contestant's move in one position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The move.
    pub mv: String,
    /// What came with it.
    pub aside: Aside,
    /// What was said on the way to it.
    pub evidence: Evidence,
}
