//! Playing a plan on several threads.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use tablero::limits::{MAX_THREADS, at_most};
use tablero::{Cancel, Table};
use tablero_core::{Result, bail};

use crate::contestant::Entrant;
use crate::game::Bench;
use crate::plan::Plan;
use crate::results::{Results, append_pdn};
use crate::standings::{Standings, Summary};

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

/// Plays `games` games for each pairing, rounded up to whole pairs, and returns the standings.
///
/// Each game is appended to `files` as it ends, and games already in the results are not played again. If
/// `cancel` is set, the games in progress are dropped and the standings so far returned.
pub fn run(
    plan: &Plan,
    games: u64,
    threads: usize,
    files: Files,
    cancel: &Cancel,
    report: &(dyn Fn(Progress) + Sync),
) -> Result<Summary> {
    plan.check()?;
    if at_most("games", games, MAX_GAMES)? == 0 || at_most("threads", threads, MAX_THREADS)? == 0 {
        bail!(
            BadRequest,
            "error-at-least-one",
            name = if games == 0 { "games" } else { "threads" }
        );
    }
    let mut table = Table::new(&plan.game, plan.position.as_deref(), 0)?;
    if table.hides_information() && plan.position.is_some() {
        bail!(BadRequest, "error-hidden-start");
    }
    let plan = &Plan {
        game: table.game().to_owned(),
        position: table.start().map(str::to_owned),
        ..plan.clone()
    };
    let entrants =
        plan.players.iter().map(|name| name.parse()).collect::<Result<Vec<Entrant>>>()?;
    entrants.iter().try_for_each(|entrant| entrant.check(&mut table))?;
    // A DXP engine plays one game at a time.
    let threads =
        if entrants.iter().any(|entrant| matches!(entrant, Entrant::Dxp(_))) { 1 } else { threads };

    let (pairings, teams) =
        (plan.pairings(), (0..table.seats()).map(|seat| table.team(seat)).collect::<Vec<_>>());
    let sides = teams.iter().max().map_or(1, |last| last + 1);
    let total = games.div_ceil(sides as u64) * (sides * pairings.len()) as u64;
    let (mut standings, mut done) = (Standings::new(plan, teams), HashSet::new());
    let resume = |path| {
        Results::open(path, plan, |played| {
            played.index >= total || !done.insert(played.index) || standings.add(played)
        })
    };
    if files.pdn.is_some() && !table.is_draughts() {
        bail!(BadRequest, "error-pdn-draughts-only", game = table.game());
    }
    let results = files.results.map(resume).transpose()?;
    let finished = done.len() as u64;
    report(Progress { done: finished, total });

    let (started, next) = (Instant::now(), AtomicU64::new(0));
    let shared = Mutex::new((standings, results, finished));
    let lock = || shared.lock().expect("no thread panics while scoring");
    let work = || -> Result<()> {
        let mut bench = Bench { plan, entrants: &entrants, cancel, running: HashMap::new() };
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= total || lock().0.is_decided() {
                return Ok(());
            }
            if done.contains(&index) {
                continue;
            }
            let Some(played) = bench.play(plan.fixture(&pairings, sides, index))? else {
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
    std::thread::scope(|scope| {
        let workers: Vec<_> =
            (0..threads).map(|_| scope.spawn(|| work().inspect_err(|_| cancel.cancel()))).collect();
        workers.into_iter().try_for_each(|worker| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })?;
    Ok(lock().0.summary(started.elapsed()))
}
