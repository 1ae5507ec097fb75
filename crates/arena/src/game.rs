//! Playing one game of a run.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use tablero::host::{mix, stream};
use tablero::{Budget, Cancel, Lang, PlayerSpec, Result, Seat, Table, Turn};

use crate::contestant::{Allowance, Contestant, Entrant, Fault};
use crate::plan::{Fixture, Plan};
use crate::results::Played;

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

impl Bench<'_> {
    /// Plays a fixture. `None` if the run was cancelled first.
    pub(crate) fn play(&mut self, fixture: Fixture) -> Result<Option<Played>> {
        let started = Instant::now();
        let limits = self.plan.limits;
        let mut table = open(self.plan, fixture.seed)?;
        let players: Vec<usize> = (0..table.seats())
            .map(|seat| fixture.players[usize::from(table.team(seat) != fixture.side)])
            .collect();
        let key = |seat: Seat| {
            (
                players[seat],
                players[..seat].iter().filter(|&&player| player == players[seat]).count(),
            )
        };
        // A tournament of many engines keeps only those in play running.
        self.running.retain(|(player, _), _| players.contains(player));
        let clocks = limits
            .clock
            .map(|clock| vec![Duration::from_millis(clock.start_ms); table.seats()])
            .unwrap_or_default();
        let mut allowance =
            Allowance { limits, clocks, threads: 1, seed: 0, cancel: self.cancel.clone() };
        let mut thinking = vec![Duration::ZERO; table.seats()];
        let mut overruns = vec![0; table.seats()];

        let mut seated = Vec::new();
        let mut outcome = (0..table.seats()).try_for_each(|seat| {
            let mut contestant = self
                .running
                .remove(&key(seat))
                .map_or_else(|| self.entrants[players[seat]].start(self.cancel), Ok)
                .map_err(|fault| (seat, fault))?;
            contestant.begin(&table, seat, &allowance).map_err(|fault| (seat, fault))?;
            seated.push(contestant);
            Ok(())
        });
        table.roll_and_deal();
        while let (Turn::Seat(seat), Ok(()), false) =
            (table.turn(), &outcome, self.cancel.is_cancelled())
        {
            allowance.seed =
                mix(mix(fixture.seed, fixture.side as u64), table.events().len() as u64);
            let asked = Instant::now();
            let chosen = seated[seat].choose(&mut table, seat, &allowance);
            let spent = asked.elapsed();
            thinking[seat] += spent;
            overruns[seat] += u64::from(self.is_overrun(players[seat], spent));
            outcome = chosen
                .and_then(|text| take_turn(&text, spent, &mut table, seat, &mut allowance))
                .map_err(|fault| (seat, fault));
        }
        if self.cancel.is_cancelled() {
            return Ok(None);
        }
        let broken = outcome
            .as_ref()
            .err()
            .filter(|(_, fault)| *fault != Fault::Resigned)
            .map(|(seat, _)| *seat);
        if let (Err((seat, fault)), false) = (outcome, table.turn() == Turn::Over) {
            table.end(fault.ending(seat))?;
        }
        for (seat, mut contestant) in seated.into_iter().enumerate() {
            if broken != Some(seat) && contestant.finish(&table, seat).is_ok() {
                self.running.insert(key(seat), contestant);
            }
        }

        let mut record = table.record();
        record.seats = players.iter().map(|&player| self.plan.players[player].clone()).collect();
        let milliseconds = |time: &Duration| time.as_micros() as f64 / 1000.0;
        Ok(Some(Played {
            index: fixture.index,
            scores: table.scores().unwrap_or_default(),
            margins: (0..table.seats()).filter_map(|seat| table.margin(seat)).collect(),
            players,
            ms: milliseconds(&started.elapsed()),
            thinking_ms: thinking.iter().map(milliseconds).collect(),
            overruns: if overruns.iter().any(|&count| count > 0) { overruns } else { Vec::new() },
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
    table.play(text).map_err(|error| {
        Fault::IllegalMove(format!("{text}: {}", Lang::En.word(&error.message)))
    })?;
    table.roll_and_deal();
    Ok(())
}
