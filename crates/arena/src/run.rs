//! Playing a plan on several threads.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use tablero::host::{bail, widest_margin};
use tablero::limits::{MAX_THREADS, at_most};
use tablero::{Cancel, Result, Table};

use crate::contestant::{Chooser, Entrant};
use crate::game::Bench;
use crate::plan::Plan;
use crate::process::Confines;
use crate::results::{Played, Results, STAMP, append_pdn};
use crate::standings::{Report, Standings, Summary};

const MAX_GAMES: u64 = 100_000_000;

/// Where a run's games are written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Files<'a> {
    /// The results, which a later run resumes from.
    pub results: Option<&'a Path>,
    /// A copy of each draughts game as PDN.
    pub pdn: Option<&'a Path>,
}

/// How far a run has got.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// Games finished, earlier runs' included.
    pub done: u64,
    /// Games planned.
    pub total: u64,
}

/// A plan that has been checked, with its players ready to start.
pub struct Contest {
    plan: Plan,
    entrants: Vec<Entrant>,
    confines: Vec<Confines>,
    pairings: Vec<[usize; 2]>,
    /// Each seat's side.
    teams: Vec<usize>,
    sides: usize,
    widest_margin: f64,
    is_draughts: bool,
}

impl Contest {
    /// Checks `plan`. A player whose name is in `own` is that function, and the rest are read from their names.
    pub fn new(plan: &Plan, own: &[(&str, Chooser)]) -> Result<Self> {
        plan.check()?;
        let mut table = Table::new(&plan.game, plan.position.as_deref(), 0)?;
        if table.hides_information() && plan.position.is_some() {
            bail!(BadRequest, "error-hidden-start");
        }
        let plan = Plan {
            game: table.game().to_owned(),
            position: table.start().map(str::to_owned),
            ..plan.clone()
        };
        let entrant = |name: &String| match own.iter().find(|(own, _)| own == name) {
            Some((_, chooser)) => Ok(Entrant::Own(chooser.clone())),
            None => name.parse(),
        };
        let entrants = plan.players.iter().map(entrant).collect::<Result<Vec<Entrant>>>()?;
        entrants.iter().try_for_each(|entrant| entrant.check(&mut table))?;
        let teams: Vec<usize> = (0..table.seats()).map(|seat| table.team(seat)).collect();
        let sides = teams.iter().max().map_or(1, |last| last + 1);
        Ok(Self {
            pairings: plan.pairings(),
            plan,
            entrants,
            teams,
            sides,
            confines: Vec::new(),
            widest_margin: widest_margin(table.state()),
            is_draughts: table.is_draughts(),
        })
    }

    /// Ends any outside program that fills more than `megabytes` of memory, with all that it has started.
    #[must_use]
    pub fn with_memory_limit(self, megabytes: u64) -> Self {
        let confines = Confines { memory_mb: Some(megabytes), folder: None };
        Self { confines: vec![confines; self.entrants.len()], ..self }
    }

    /// How many games there are in all, with `games` for each pairing rounded up to whole pairs.
    pub fn total(&self, games: u64) -> Result<u64> {
        if at_most("games", games, MAX_GAMES)? == 0 {
            bail!(BadRequest, "error-at-least-one", name = "games");
        }
        Ok(games.div_ceil(self.sides as u64) * (self.sides * self.pairings.len()) as u64)
    }

    fn bench<'a>(&'a self, cancel: &'a Cancel) -> Bench<'a> {
        Bench {
            plan: &self.plan,
            entrants: &self.entrants,
            confines: &self.confines,
            cancel,
            running: HashMap::new(),
        }
    }

    /// Plays the games with these numbers on this thread, for a run that is shared among machines.
    pub fn play(&self, numbers: Range<u64>, cancel: &Cancel) -> Result<Vec<Played>> {
        let mut bench = self.bench(cancel);
        let play =
            |index| bench.play(self.plan.fixture(&self.pairings, self.sides, index)).transpose();
        numbers.map_while(play).collect()
    }

    /// The standings after the games that [`play`](Self::play) returned.
    pub fn summarise(&self, games: &[Played], elapsed: Duration) -> Summary {
        self.report(games, elapsed).summary
    }

    /// [`summarise`](Self::summarise), with the rest of the report.
    pub fn report(&self, games: &[Played], elapsed: Duration) -> Report {
        let mut standings = Standings::new(&self.plan, self.teams.clone(), self.widest_margin);
        for played in games {
            standings.add(played);
        }
        standings.report(elapsed)
    }

    /// Plays `games` games for each pairing, and returns the standings.
    ///
    /// Each game is appended to `files` as it ends, and games already in the results are not played again. If
    /// `cancel` is set, the games in progress are dropped and the standings so far returned.
    pub fn run(
        &self,
        games: u64,
        threads: usize,
        files: Files,
        cancel: &Cancel,
        report: &(dyn Fn(Progress) + Sync),
    ) -> Result<Summary> {
        self.run_and_report(games, threads, files, cancel, report).map(|report| report.summary)
    }

    /// [`run`](Self::run), with the rest of the report.
    pub fn run_and_report(
        &self,
        games: u64,
        threads: usize,
        files: Files,
        cancel: &Cancel,
        report: &(dyn Fn(Progress) + Sync),
    ) -> Result<Report> {
        let Self { plan, entrants, pairings, .. } = self;
        let total = self.total(games)?;
        if at_most("threads", threads, MAX_THREADS)? == 0 {
            bail!(BadRequest, "error-at-least-one", name = "threads");
        }
        // A DXP engine plays one game at a time.
        let threads = if entrants.iter().any(|entrant| matches!(entrant, Entrant::Dxp(_))) {
            1
        } else {
            threads
        };
        let mut standings = Standings::new(plan, self.teams.clone(), self.widest_margin);
        let mut done = HashSet::new();
        let resume = |path| {
            Results::open(path, STAMP, plan, |played: Played| {
                played.index >= total || !done.insert(played.index) || standings.add(&played)
            })
        };
        if files.pdn.is_some() && !self.is_draughts {
            bail!(BadRequest, "error-pdn-draughts-only", game = plan.game.as_str());
        }
        let results = files.results.map(resume).transpose()?;
        let finished = done.len() as u64;
        report(Progress { done: finished, total });

        let started = Instant::now();
        let next = AtomicU64::new(0);
        let shared = Mutex::new((standings, results, finished));
        let lock = || shared.lock().expect("no thread panics while scoring");
        let work = || -> Result<()> {
            let mut bench = self.bench(cancel);
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= total || lock().0.is_decided() {
                    return Ok(());
                }
                if done.contains(&index) {
                    continue;
                }
                let Some(played) = bench.play(plan.fixture(pairings, self.sides, index))? else {
                    return Ok(());
                };
                // Writing PDN replays the game, which the other threads need not wait for.
                let pdn = files.pdn.map(|_| played.record.to_pdn()).transpose()?;
                let (standings, results, finished) = &mut *lock();
                results.as_mut().map_or(Ok(()), |results| results.append(&played))?;
                files.pdn.zip(pdn).map_or(Ok(()), |(path, text)| append_pdn(path, &text))?;
                standings.add(&played);
                *finished += 1;
                report(Progress { done: *finished, total });
            }
        };
        on_threads(threads, cancel, work)?;
        Ok(lock().0.report(started.elapsed()))
    }
}

/// Runs `work` on each of so many threads. An error in one sets `cancel` for the others.
pub(crate) fn on_threads(
    threads: usize,
    cancel: &Cancel,
    work: impl Fn() -> Result<()> + Sync,
) -> Result<()> {
    std::thread::scope(|scope| {
        let workers: Vec<_> =
            (0..threads).map(|_| scope.spawn(|| work().inspect_err(|_| cancel.cancel()))).collect();
        workers.into_iter().try_for_each(|worker| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}
