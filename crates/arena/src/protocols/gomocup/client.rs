//! Driving a Gomocup engine.

use std::time::{Duration, Instant};

use tablero::{Seat, Table};

use super::Board;
use crate::process::{Launch, Process, START_TIME};
use crate::{Allowance, Contestant, Evidence, Fault};

/// Some engines drop a command that comes just after their move, while they still count as thinking.
const BREATH: Duration = Duration::from_millis(3);

pub(crate) struct Client {
    process: Process,
    answered: Instant,
    /// The size of the board that it has been started on.
    size: Option<usize>,
    /// How many of this game's moves it knows, once it has made one.
    known: Option<usize>,
}

impl Client {
    pub(crate) fn start(launch: Launch) -> Result<Self, Fault> {
        Ok(Self {
            process: Process::start(launch)?.ending_with(Some("END")),
            answered: Instant::now(),
            size: None,
            known: None,
        })
    }

    fn let_it_breathe(&self) {
        std::thread::sleep(BREATH.saturating_sub(self.answered.elapsed()));
    }

    /// The next line that is not mere talk.
    fn answer(&mut self, patience: Duration) -> Result<String, Fault> {
        let answer = self.process.wait("an answer", patience, |line| {
            let word = line.split_whitespace().next()?.to_uppercase();
            (!["MESSAGE", "DEBUG"].contains(&word.as_str())).then(|| line.to_owned())
        });
        self.answered = Instant::now();
        answer
    }

    /// Gives a command that is answered `OK`, and returns any other answer.
    fn refusal_of(&mut self, command: &str) -> Result<Option<String>, Fault> {
        self.let_it_breathe();
        self.process.send(command);
        Ok(Some(self.answer(START_TIME)?).filter(|answer| !answer.eq_ignore_ascii_case("ok")))
    }

    /// Asks for a move: with the last stone if the engine knows the others, and otherwise with all.
    fn ask(&mut self, table: &Table, board: &Board, seat: Seat) {
        let events = table.events();
        if let Some(last) = events.last().filter(|_| self.known == Some(events.len() - 1)) {
            return self
                .process
                .send(&format!("TURN {}", board.place(&last.text).unwrap_or_default()));
        }
        // Engines expect the stones in the order of play, and so by turns.
        let order = |name: &str| events.iter().position(|event| event.text == name);
        let mut stones = Vec::new();
        for owner in [0, 1] {
            let mut own: Vec<_> = board.cells.iter().filter(|cell| cell.2 == Some(owner)).collect();
            own.sort_by_key(|cell| order(&cell.0));
            stones.extend(own.into_iter().enumerate().map(|(turn, cell)| (turn, owner, &cell.1)));
        }
        if stones.is_empty() {
            return self.process.send("BEGIN");
        }
        stones.sort();
        self.process.send("BOARD");
        for (_, owner, place) in stones {
            self.process.send(&format!("{place},{}", if owner == seat { 1 } else { 2 }));
        }
        self.process.send("DONE");
    }
}

impl Contestant for Client {
    fn begin(&mut self, table: &Table, _: Seat, allowance: &Allowance) -> Result<(), Fault> {
        let board = Board::of(table)?;
        let limits = allowance.limits;
        // Many engines clear their board only on `RESTART`, and some do not know it.
        let restarted = self.size == Some(board.size) && self.refusal_of("RESTART")?.is_none();
        if !restarted && let Some(refusal) = self.refusal_of(&format!("START {}", board.size))? {
            return Err(Fault::Protocol(refusal));
        }
        self.size = Some(board.size);
        self.known = None;
        let whole_game = limits.clock.map_or(0, |clock| clock.start_ms);
        let turn = limits.time_ms.or(limits.clock.map(|clock| clock.start_ms)).unwrap_or(5_000);
        let settings = [
            ("rule", Some(board.exact.into())),
            ("timeout_match", Some(whole_game)),
            ("timeout_turn", Some(turn)),
            ("max_depth", limits.depth.map(u64::from)),
            ("max_node", limits.nodes),
        ];
        for (name, value) in settings {
            if let Some(value) = value {
                self.process.send(&format!("INFO {name} {value}"));
            }
        }
        Ok(())
    }

    fn choose(
        &mut self,
        table: &mut Table,
        seat: Seat,
        allowance: &Allowance,
    ) -> Result<String, Fault> {
        let board = Board::of(table)?;
        let left = allowance.clocks.get(seat).map_or(i32::MAX as u128, |left| left.as_millis());
        self.let_it_breathe();
        self.process.send(&format!("INFO time_left {left}"));
        self.ask(table, &board, seat);
        let deadline = Instant::now() + allowance.patience(seat);
        let mut answer = self.answer(allowance.patience(seat))?;
        // An engine that only suggests a move has not made it until it is told to.
        if let Some(place) = answer.to_uppercase().strip_prefix("SUGGEST") {
            self.let_it_breathe();
            self.process.send(&format!("PLAY {}", place.trim()));
            answer = self.answer(deadline.saturating_duration_since(Instant::now()))?;
        }
        self.known = Some(table.events().len() + 1);
        board.name(&answer).map(str::to_owned).ok_or(Fault::Protocol(answer))
    }

    fn evidence(&mut self) -> Evidence {
        self.process.evidence()
    }
}
