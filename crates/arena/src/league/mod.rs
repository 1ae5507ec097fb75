//! A league: a roster of bots that is played off in a folder, goes on from where it stopped, and is shown
//! as one page. `docs/league.md` describes it. It is the program's, and no part of the library's interface.

mod fingerprint;
mod ledger;
mod logs;
mod page;
mod replays;
mod roster;
mod swiss;
mod table;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};

pub use roster::{Roster, USUAL_MEMORY_MB};
pub use table::{Row, Table};
use tablero::host::{frames, mix, remarks};
use tablero::{Cancel, Lang, Result};
use tablero_store::write_atomically;

use self::ledger::{Game, Ledger};
use self::logs::Logs;
use self::replays::{Replays, Reviews};
use crate::game::Bench;
use crate::plan::Fixture;
use crate::run::on_threads;
use crate::{Entrant, Progress};

/// The name of the page in a league's folder.
pub const PAGE: &str = "index.html";
const STANDINGS: &str = "standings.csv";
/// A thread takes up to this many games of one meeting, so that its bots are started once for all of them.
const GAMES_AT_A_TIME: usize = 10;

/// What the threads share.
struct Books {
    ledger: Ledger,
    logs: Logs,
    reviews: Reviews,
    replays: Replays,
    /// The games that there will be in all, as far as is known.
    total: u64,
    is_running: bool,
}

/// A roster and its folder.
pub struct League {
    roster: Roster,
    folder: PathBuf,
    lang: Lang,
    /// Tells this run from an earlier one, to a page that has been left open.
    run_id: u32,
    books: Mutex<Books>,
}

impl League {
    /// Opens or makes `folder`, and takes up the games that are already there, but for the forfeited
    /// ones if it `replays_forfeits`.
    pub fn open(roster: Roster, folder: &Path, replays_forfeits: bool, lang: Lang) -> Result<Self> {
        let ledger = Ledger::open(folder, &roster, replays_forfeits)?;
        let reviews = Reviews::open(
            &folder.join("reviews.jsonl"),
            &roster.plan.game,
            roster.review_nodes,
            lang,
        )?;
        let total = ledger.games.len() as u64;
        Ok(Self {
            books: Mutex::new(Books {
                ledger,
                logs: Logs::open(&folder.join("logs"), &roster)?,
                reviews,
                replays: Replays::default(),
                total,
                is_running: true,
            }),
            run_id: std::process::id(),
            folder: folder.to_owned(),
            roster,
            lang,
        })
    }

    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().expect("no thread panics while scoring")
    }

    /// How the league stands.
    pub fn table(&self) -> Table {
        Table::new(&self.roster, &self.books().ledger.games)
    }

    /// The games that count so far, and how many there will be.
    pub fn progress(&self) -> Progress {
        let books = self.books();
        Progress { done: books.ledger.games.len() as u64, total: books.total }
    }

    /// Plays the missing games, or some of them if `cancel` is set, and writes the standings and the page.
    pub fn run(&self, threads: usize, cancel: &Cancel) -> Result<()> {
        let earlier = self.books().ledger.games.clone();
        share_out(&earlier, threads, cancel, || |game: &Game| self.replay(game))?;
        // A DXP engine plays one game at a time.
        let has_dxp = self.roster.entrants.iter().any(|entrant| matches!(entrant, Entrant::Dxp(_)));
        let threads = if has_dxp { 1 } else { threads };
        match self.roster.rounds {
            None => self.play(&self.all_meetings(), 0, threads, cancel)?,
            Some(rounds) => {
                for round in (1..=rounds).take_while(|_| !cancel.is_cancelled()) {
                    self.play(&self.draw(round)?, rounds - round, threads, cancel)?;
                }
            }
        }
        self.books().is_running = false;
        write_atomically(&self.folder.join(STANDINGS), &self.table().to_csv())?;
        write_atomically(&self.folder.join(PAGE), self.page(false).as_bytes())
    }

    /// Everyone with everyone, in an order in which all have played about equally at any time.
    fn all_meetings(&self) -> Vec<[usize; 2]> {
        let count = self.roster.entries.len();
        let mut meetings = self.roster.plan.pairings();
        meetings.sort_by_key(|[one, other]| (one + other) % count);
        meetings
    }

    /// The meetings of a Swiss round. Those that were drawn before stand.
    fn draw(&self, round: usize) -> Result<Vec<[usize; 2]>> {
        let ranking: Vec<usize> = self.table().rows.iter().map(|row| row.player).collect();
        let ledger = &mut self.books().ledger;
        let met: HashSet<[usize; 2]> = ledger.drawn.values().flatten().copied().collect();
        let drawn = ledger.drawn.get(&round).map(Vec::as_slice).unwrap_or_default();
        ledger.draw(round, swiss::complete_round(&ranking, drawn, &met), &self.roster)?;
        Ok(ledger.drawn[&round].clone())
    }

    /// The games of `meetings` that have not been played. They go by the players' names, so the roster's
    /// order makes no difference.
    fn missing(&self, meetings: &[[usize; 2]]) -> Vec<Vec<Fixture>> {
        let Roster { plan, sides, games, .. } = &self.roster;
        let ledger = &self.books().ledger;
        let mut jobs = Vec::new();
        for &(mut players) in meetings {
            players.sort_by_key(|&player| &plan.players[player]);
            // With the same openings and dice in every meeting, a few of them would decide the league.
            let names = players.iter().flat_map(|&player| plan.players[player].bytes().chain([0]));
            let meeting_seed = names.fold(plan.seed, |seed, byte| mix(seed, byte.into()));
            let fixture = |index: u64| Fixture {
                index,
                players,
                side: index as usize % sides,
                seed: mix(meeting_seed, index / *sides as u64),
            };
            let fixtures: Vec<Fixture> =
                (0..*games).filter(|&index| !ledger.has(players, index)).map(fixture).collect();
            jobs.extend(fixtures.chunks(GAMES_AT_A_TIME).map(<[_]>::to_vec));
        }
        jobs
    }

    fn play(
        &self,
        meetings: &[[usize; 2]],
        later_rounds: usize,
        threads: usize,
        cancel: &Cancel,
    ) -> Result<()> {
        let Roster { plan, entrants, confines, games, .. } = &self.roster;
        let jobs = self.missing(meetings);
        let to_come = jobs.iter().flatten().count() as u64
            + (later_rounds * entrants.len().div_ceil(2)) as u64 * games;
        let done = self.progress().done;
        self.books().total = done + to_come;
        share_out(&jobs, threads, cancel, || {
            let mut bench = Bench { plan, entrants, confines, cancel, running: HashMap::new() };
            move |fixtures: &Vec<Fixture>| {
                for &fixture in fixtures.iter().take_while(|_| !cancel.is_cancelled()) {
                    if let Some(played) = bench.play(fixture)? {
                        self.enter(Game::new(fixture.players, played, &self.roster))?;
                    }
                }
                Ok(())
            }
        })
    }

    fn enter(&self, mut game: Game) -> Result<()> {
        let names = &self.roster.plan.players;
        game.played.record.seats =
            game.played.players.iter().map(|&player| names[player].clone()).collect();
        let mut books = self.books();
        books.logs.note(&game, &self.roster, self.lang)?;
        game.played.conduct.iter_mut().for_each(|conduct| conduct.stderr = String::new());
        books.ledger.add(game.clone(), &self.roster)?;
        drop(books);
        self.replay(&game)
    }

    /// Reviews a game, unless that has been done, and adds it to the page.
    fn replay(&self, game: &Game) -> Result<()> {
        let record = &game.played.record;
        let kept = self.books().reviews.of(record);
        let mut remarks = match (kept, self.roster.review_nodes) {
            (Some(kept), _) => kept,
            (None, 0) => Vec::new(),
            (None, nodes) => {
                let made = remarks(record, nodes, self.lang)?;
                self.books().reviews.keep(record, made.clone())?;
                made
            }
        };
        // Nobody chose the moves of a random opening.
        remarks.retain(|remark| remark.event >= game.played.opening.map_or(0, usize::from));
        let frames = frames(record, &remarks, self.lang)?;
        let outcome = self.lang.word(&record.replay()?.outcome());
        self.books().replays.add(game, outcome, frames, &remarks, self.lang);
        Ok(())
    }
}

/// Gives each of `jobs` to one of `threads`, each of which has a `worker` of its own.
fn share_out<J: Sync, W: FnMut(&J) -> Result<()>>(
    jobs: &[J],
    threads: usize,
    cancel: &Cancel,
    worker: impl Fn() -> W + Sync,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    on_threads(threads, cancel, || {
        let mut work = worker();
        std::iter::from_fn(|| jobs.get(next.fetch_add(1, Ordering::Relaxed)))
            .try_for_each(&mut work)
    })
}
