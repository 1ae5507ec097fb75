//! What the servers share: a table that searches in the background while commands are still heard.

use std::io::Write;
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tablero::host::mix;
use tablero::{Advice, Aids, Budget, Cancel, PlayerSpec, Result, Table};

/// The game that an engine plays, and how.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The game, with its options.
    pub game: String,
    /// Who chooses its moves.
    pub player: PlayerSpec,
    /// Threads to search on.
    pub threads: usize,
    /// Seeds its random choices.
    pub seed: u64,
}

/// Where both the command loop and the search write their lines.
#[derive(Clone)]
pub(super) struct Output(Arc<Mutex<dyn Write + Send>>);

impl Output {
    pub(super) fn new(output: impl Write + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(output)))
    }

    /// If the other end is gone, so is our input, and the command loop ends by itself.
    pub(super) fn say(&self, line: &str) {
        if let Ok(mut output) = self.0.lock() {
            let _ = writeln!(output, "{line}").and_then(|()| output.flush());
        }
    }
}

pub(super) struct Thinker {
    pub(super) setup: Setup,
    /// Away while a search has it.
    table: Option<Table>,
    search: Option<(JoinHandle<Table>, Cancel)>,
    /// Whether the search goes on until it is stopped.
    endless: bool,
}

impl Thinker {
    pub(super) fn new(setup: Setup) -> Result<Self> {
        let mut table = Table::new(&setup.game, None, setup.seed)?;
        table.admits(&setup.player)?;
        Ok(Self { setup, table: Some(table), search: None, endless: false })
    }

    /// Ends the search, which then gives its answer.
    pub(super) fn stop(&self) {
        self.search.iter().for_each(|(_, cancel)| cancel.cancel());
    }

    /// Ends the search after `time`.
    pub(super) fn stop_after(&self, time: Duration) {
        if let Some(cancel) = self.search.as_ref().map(|(_, cancel)| cancel.clone()) {
            std::thread::spawn(move || {
                std::thread::sleep(time);
                cancel.cancel();
            });
        }
    }

    /// The table, once any search has finished with it.
    pub(super) fn table(&mut self) -> &mut Table {
        if self.endless {
            self.stop();
        }
        if let Some((search, _)) = self.search.take() {
            self.table =
                Some(search.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        self.table.as_mut().expect("the table is here unless a search has it")
    }

    /// Goes back to `start`. The players keep what they have learnt, unless this is a new game.
    pub(super) fn set_up(&mut self, start: Option<&str>, new_game: bool) -> Result<&mut Table> {
        self.table();
        if new_game {
            self.table = Some(Table::new(&self.setup.game, start, self.setup.seed)?);
        } else {
            self.table().reset(start)?;
        }
        Ok(self.table())
    }

    /// Searches in the background, and then calls `answer` with the advice and the time taken. An
    /// endless search keeps its answer until it is stopped.
    pub(super) fn go(
        &mut self,
        budget: Budget,
        endless: bool,
        answer: impl FnOnce(&mut Table, Result<Advice<String>>, Duration) + Send + 'static,
    ) {
        self.go_by(budget, endless, Table::advise, answer);
    }

    /// [`go`](Self::go), with `advise` to do the searching.
    pub(super) fn go_by(
        &mut self,
        budget: Budget,
        endless: bool,
        advise: impl FnOnce(&mut Table, &PlayerSpec, &Budget) -> Result<Advice<String>> + Send + 'static,
        answer: impl FnOnce(&mut Table, Result<Advice<String>>, Duration) + Send + 'static,
    ) {
        let seed = mix(self.setup.seed, self.table().events().len() as u64);
        let time = if endless {
            Some(Duration::from_millis(tablero::limits::MAX_TIME_MS))
        } else {
            budget.time
        };
        let budget = Budget {
            time,
            seed,
            threads: self.setup.threads,
            explain: false,
            // A search without end is for analysis, which a book would cut short.
            aids: Aids { book: budget.aids.book && !endless, ..budget.aids },
            cancel: Cancel::default(),
            ..budget
        };
        let mut table = self.table.take().expect("just fetched");
        let player = self.setup.player;
        let cancel = budget.cancel.clone();
        let search = std::thread::spawn(move || {
            let started = Instant::now();
            let advice = advise(&mut table, &player, &budget);
            while endless && !budget.cancel.is_cancelled() {
                std::thread::sleep(Duration::from_millis(2));
            }
            answer(&mut table, advice, started.elapsed());
            table
        });
        self.search = Some((search, cancel));
        self.endless = endless;
    }
}
