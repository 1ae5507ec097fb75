//! Playing one game of a run.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use tablero::host::{mix, stream};
use tablero::{Budget, Cancel, PlayerSpec, Result, Seat, Table, Turn};

use crate::contestant::{Allowance, Contestant, Entrant, Fault};
use crate::forfeit::Failure;
use crate::plan::{Fixture, Plan};
use crate::process::Confines;
use crate::results::{Conduct, Played};

/// An opening is the most even of this many random ones, as a search of so many nodes judges them.
/// A wide game has fewer even openings, and gets a try for every eight of its first moves.
const OPENING_TRIES: usize = 4;
const OPENING_NODES: u64 = 2000;
/// A move is an overrun if it is later than this, which allows for the pipes and the system's timers.
const LATENESS_ALLOWED: Duration = Duration::from_millis(10);

/// One thread's players. Each is started when first needed and kept from game to game, but started
/// afresh after a fault.
pub(crate) struct Bench<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) entrants: &'a [Entrant],
    /// By player; empty where none is confined.
    pub(crate) confines: &'a [Confines],
    pub(crate) cancel: &'a Cancel,
    /// By player, and by which of its seats in a game: partners must not share what they see.
    pub(crate) running: HashMap<(usize, usize), Box<dyn Contestant>>,
}

/// The table with the round's opening played.
fn open(plan: &Plan, seed: u64) -> Result<Table> {
    let mut table = Table::new(&plan.game, plan.position.as_deref(), seed)?;
    let mut rng = stream(seed, u64::MAX);
    let plies = plan.opening_plies.unwrap_or(if plan.position.is_some() {
        0
    } else {
        table.opening_plies()
    });
    let mut best = (f64::INFINITY, table.record());
    for _ in 0..if plies > 0 { OPENING_TRIES.max(table.legal_moves().len() / 8) } else { 0 } {
        for _ in 0..plies {
            table.roll_and_deal();
            if let Some(mv) = table.legal_moves().choose(&mut rng) {
                table.play(mv)?;
            }
        }
        table.roll_and_deal();
        let budget = Budget { nodes: Some(OPENING_NODES), explain: false, ..Budget::default() };
        // An opening that ends the game gets no advice, and is passed over.
        if let Some(value) =
            table.advise(&PlayerSpec::default(), &budget).ok().and_then(|advice| advice.value)
            && value.abs() < best.0
        {
            best = (value.abs(), table.record());
        }
        table.reset(plan.position.as_deref())?;
    }
    best.1.replay()
}

/// A game in progress. Its lists are by seat.
struct Sitting {
    table: Table,
    /// Places in the plan's list of players.
    players: Vec<usize>,
    contestants: Vec<Box<dyn Contestant>>,
    allowance: Allowance,
    thinking: Vec<Duration>,
    overruns: Vec<u64>,
    conduct: Vec<Conduct>,
    reasons: BTreeMap<usize, String>,
}

impl Sitting {
    /// The player at `seat`, and how many earlier seats it has.
    fn key(&self, seat: Seat) -> (usize, usize) {
        let player = self.players[seat];
        (player, self.players[..seat].iter().filter(|&&other| other == player).count())
    }

    /// The `fault` of the contestant at `seat`, with its evidence.
    fn failure(&mut self, seat: Seat, fault: Fault) -> (Seat, Failure) {
        (seat, Failure { fault, evidence: self.contestants[seat].evidence() })
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

impl Bench<'_> {
    fn set_out(&self, fixture: Fixture) -> Result<Sitting> {
        let limits = self.plan.limits;
        let table = open(self.plan, fixture.seed)?;
        let seats = table.seats();
        let player = |seat| fixture.players[usize::from(table.team(seat) != fixture.side)];
        let clocks = limits.clock.map(|clock| vec![Duration::from_millis(clock.start_ms); seats]);
        let clocks = clocks.unwrap_or_default();
        Ok(Sitting {
            players: (0..seats).map(player).collect(),
            contestants: Vec::new(),
            allowance: Allowance {
                limits,
                clocks,
                threads: 1,
                seed: 0,
                cancel: self.cancel.clone(),
            },
            thinking: vec![Duration::ZERO; seats],
            overruns: vec![0; seats],
            conduct: vec![Conduct::default(); seats],
            reasons: BTreeMap::new(),
            table,
        })
    }

    fn seat_all(&mut self, sitting: &mut Sitting) -> std::result::Result<(), (Seat, Failure)> {
        // A tournament of many engines keeps only those in play running.
        self.running.retain(|(player, _), _| sitting.players.contains(player));
        for seat in 0..sitting.table.seats() {
            let player = sitting.players[seat];
            let confines = self.confines.get(player).cloned().unwrap_or_default();
            let start = || self.entrants[player].start_within(&confines, self.cancel);
            let contestant = self.running.remove(&sitting.key(seat)).map_or_else(start, Ok);
            sitting.contestants.push(contestant.map_err(|failure| (seat, failure))?);
            let begun = sitting.contestants[seat].begin(&sitting.table, seat, &sitting.allowance);
            begun.map_err(|fault| sitting.failure(seat, fault))?;
        }
        Ok(())
    }

    /// Plays until the game is over, a seat is at fault or the run is cancelled.
    fn play_out(
        &self,
        fixture: Fixture,
        sitting: &mut Sitting,
    ) -> std::result::Result<(), (Seat, Failure)> {
        while let (Turn::Seat(seat), false) = (sitting.table.turn(), self.cancel.is_cancelled()) {
            let Sitting { table, contestants, allowance, conduct, .. } = sitting;
            let event = table.events().len();
            allowance.seed = mix(mix(fixture.seed, fixture.side as u64), event as u64);
            let asked = Instant::now();
            let chosen = contestants[seat].choose(table, seat, allowance);
            let aside = contestants[seat].aside();
            let spent = asked.elapsed().saturating_sub(aside.excused);
            let turn = chosen.and_then(|text| take_turn(&text, spent, table, seat, allowance));
            conduct[seat].moves += 1;
            conduct[seat].slowest_ms = conduct[seat].slowest_ms.max(milliseconds(spent));
            sitting.thinking[seat] += spent;
            sitting.overruns[seat] += u64::from(self.is_overrun(sitting.players[seat], spent));
            turn.map_err(|fault| sitting.failure(seat, fault))?;
            sitting.reasons.extend(aside.reason.map(|reason| (event, reason)));
        }
        Ok(())
    }

    /// Plays a fixture. `None` if the run was cancelled first.
    pub(crate) fn play(&mut self, fixture: Fixture) -> Result<Option<Played>> {
        let started = Instant::now();
        let mut sitting = self.set_out(fixture)?;
        let opening = NonZeroUsize::new(sitting.table.events().len());
        let seated = self.seat_all(&mut sitting);
        sitting.table.roll_and_deal();
        let failed = seated.and_then(|()| self.play_out(fixture, &mut sitting)).err();
        if self.cancel.is_cancelled() {
            return Ok(None);
        }
        let broken = failed
            .as_ref()
            .filter(|(_, failure)| failure.fault != Fault::Resigned)
            .map(|(seat, _)| *seat);
        let mut incident = None;
        if let Some((seat, failure)) = failed.filter(|_| sitting.table.turn() != Turn::Over) {
            sitting.conduct[seat].stderr.clone_from(&failure.evidence.stderr);
            let (ending, circumstances) = failure.verdict(&sitting.table, seat);
            sitting.table.end(ending)?;
            incident = broken.map(|_| circumstances);
        }

        let mut record = sitting.table.record();
        record.seats =
            sitting.players.iter().map(|&player| self.plan.players[player].clone()).collect();
        for (seat, mut contestant) in
            std::mem::take(&mut sitting.contestants).into_iter().enumerate()
        {
            sitting.conduct[seat].stderr += &contestant.evidence().stderr;
            if let Some(name) = contestant.aside().name {
                record.seats[seat] = name;
            }
            if broken != Some(seat) && contestant.finish(&sitting.table, seat).is_ok() {
                self.running.insert(sitting.key(seat), contestant);
            }
        }
        let Sitting { table, players, thinking, overruns, conduct, reasons, .. } = sitting;
        Ok(Some(Played {
            index: fixture.index,
            scores: table.scores().unwrap_or_default(),
            margins: (0..table.seats()).filter_map(|seat| table.margin(seat)).collect(),
            players,
            ms: milliseconds(started.elapsed()),
            thinking_ms: thinking.into_iter().map(milliseconds).collect(),
            overruns: if overruns.iter().any(|&count| count > 0) { overruns } else { Vec::new() },
            opening,
            reasons,
            incident,
            conduct,
            record,
        }))
    }

    fn is_overrun(&self, player: usize, spent: Duration) -> bool {
        let allowed = match &self.entrants[player] {
            Entrant::Builtin(spec) if spec.has_own_limits() => spec.time(),
            _ => self.plan.limits.time_ms.map(Duration::from_millis),
        };
        allowed.is_some_and(|allowed| spent > allowed + LATENESS_ALLOWED)
    }
}

/// Charges the time `spent` on the move `text` to its seat's clock, and plays it.
fn take_turn(
    text: &str,
    spent: Duration,
    table: &mut Table,
    seat: Seat,
    allowance: &mut Allowance,
) -> std::result::Result<(), Fault> {
    if let (Some(left), Some(clock)) = (allowance.clocks.get_mut(seat), allowance.limits.clock) {
        if spent > *left {
            return Err(Fault::Timeout(format!(
                "{} ms spent with {} ms on the clock",
                spent.as_millis(),
                left.as_millis()
            )));
        }
        *left = *left - spent + Duration::from_millis(clock.increment_ms);
    }
    table.play(text).map_err(|error| Fault::illegal(text, &error))?;
    table.roll_and_deal();
    Ok(())
}
