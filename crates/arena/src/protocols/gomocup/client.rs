//! Driving a Gomocup engine.

use std::time::{Duration, Instant};

use tablero::{Cancel, Seat, Table};

use super::Board;
use crate::process::{Process, START_TIME};
use crate::{Allowance, Contestant, Fault};

/// Some engines drop a command that comes just after their move, while they still count as thinking.
const BREATH: Duration = Duration::from_millis(3);

pub(crate) struct Client {
    process: Process,
    answered: Instant,
}

impl Client {
    pub(crate) fn start(command: &[String], cancel: &Cancel) -> Result<Self, Fault> {
        Ok(Self {
            process: Process::start(command, cancel)?.ending_with("END"),
            answered: Instant::now(),
        })
    }

    fn let_it_breathe(&self) {
        std::thread::sleep(BREATH.saturating_sub(self.answered.elapsed()));
    }

    /// The next line that is not mere talk.
    fn answer(&mut self, patience: Duration) -> Result<String, Fault> {
        let answer = self.process.wait("an answer", patience, |line| {
            let word = line.split_whitespace().next()?.to_uppercase();
            (!["MESSAGE", "DEBUG", "SUGGEST"].contains(&word.as_str())).then(|| line.to_owned())
        });
        self.answered = Instant::now();
        answer
    }
}

impl Contestant for Client {
    fn begin(&mut self, table: &Table, _: Seat, allowance: &Allowance) -> Result<(), Fault> {
        let (board, limits) = (Board::of(table)?, allowance.limits);
        self.let_it_breathe();
        self.process.send(&format!("START {}", board.size));
        let answer = self.answer(START_TIME)?;
        if !answer.eq_ignore_ascii_case("ok") {
            return Err(Fault::Protocol(answer));
        }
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
            value.inspect(|value| self.process.send(&format!("INFO {name} {value}")));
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
        // Engines expect the stones in the order of play, and so by turns.
        let order = |name: &str| table.events().iter().position(|event| event.text == name);
        let mut stones = [0, 1].map(|owner| {
            board.cells.iter().filter(|cell| cell.2 == Some(owner)).collect::<Vec<_>>()
        });
        stones.iter_mut().for_each(|stones| stones.sort_by_key(|cell| order(&cell.0)));
        self.process.send("BOARD");
        for ply in 0..stones[0].len() + stones[1].len() {
            self.process.send(&format!(
                "{},{}",
                stones[ply % 2][ply / 2].1,
                if ply % 2 == seat { 1 } else { 2 }
            ));
        }
        self.process.send("DONE");
        let answer = self.answer(allowance.patience(seat))?;
        board.name(&answer).map(str::to_owned).ok_or(Fault::Protocol(answer))
    }
}
