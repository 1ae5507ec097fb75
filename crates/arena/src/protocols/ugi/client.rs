//! Driving a UGI engine.

use tablero::{Seat, Table, Turn};

use super::word;
use crate::forfeit::Failure;
use crate::process::{Launch, Process, START_TIME};
use crate::protocols::own_name;
use crate::{Allowance, Aside, Contestant, Evidence, Fault};

pub(crate) struct Client {
    process: Process,
    /// The options that it declared, in lower case.
    options: Vec<String>,
    name: Option<String>,
}

impl Client {
    pub(crate) fn start(launch: Launch) -> Result<Self, Failure> {
        let mut options = Vec::new();
        let mut name = None;
        let hear = |line: &str| {
            if let Some(own) = line.strip_prefix("id name ") {
                name = own_name(own);
            }
            let line = line.to_lowercase();
            let option = line.strip_prefix("option name ").and_then(|rest| rest.split(' ').next());
            options.extend(option.map(str::to_owned));
        };
        let process = Process::greeted(launch, |process| {
            process.send("ugi");
            process.wait_for("ugiok", START_TIME, hear).map(drop)
        })?;
        Ok(Self { process, options, name })
    }

    fn declares(&self, option: &str) -> bool {
        self.options.iter().any(|declared| declared == option)
    }
}

/// With dice or cards, or if it `wants_fen`, the seat's view. Otherwise the start and the moves, so that repetitions show.
fn position(table: &Table, seat: Seat, wants_fen: bool) -> String {
    if wants_fen
        || table.hides_information()
        || table.events().iter().any(|event| matches!(event.turn, Turn::Chance(_)))
    {
        return format!("position fen {}", table.view(seat));
    }
    let start = table.start().map_or("startpos".to_owned(), |start| format!("fen {start}"));
    let moves: String =
        table.events().iter().map(|event| format!(" {}", word(&event.text))).collect();
    format!("position {start}{}{moves}", if moves.is_empty() { "" } else { " moves" })
}

impl Contestant for Client {
    fn begin(&mut self, table: &Table, _: Seat, _: &Allowance) -> Result<(), Fault> {
        if self.declares("game") {
            self.process.send(&format!("setoption name Game value {}", table.game()));
        }
        for command in [None, Some("uginewgame")] {
            command.into_iter().chain(["isready"]).for_each(|line| self.process.send(line));
            self.process.wait_for("readyok", START_TIME, |_| {})?;
        }
        Ok(())
    }

    fn choose(
        &mut self,
        table: &mut Table,
        seat: Seat,
        allowance: &Allowance,
    ) -> Result<String, Fault> {
        let limits = allowance.limits;
        let mut go = "go".to_owned();
        for (at, left) in allowance.clocks.iter().enumerate() {
            go += &format!(
                " p{0}time {1} p{0}inc {2}",
                at + 1,
                left.as_millis(),
                limits.clock.map_or(0, |clock| clock.increment_ms)
            );
        }
        for (name, limit) in [
            ("movetime", limits.time_ms),
            ("depth", limits.depth.map(u64::from)),
            ("nodes", limits.nodes),
        ] {
            go.extend(limit.map(|limit| format!(" {name} {limit}")));
        }
        if self.declares("legalmoves") {
            go += " searchmoves";
            go.extend(table.legal_moves().iter().map(|mv| format!(" {}", word(mv))));
        }
        self.process.send(&position(table, seat, self.declares("fen")));
        self.process.send(&go);
        let answer = self.process.wait_for("bestmove", allowance.patience(seat), |_| {})?;
        Ok(answer.split(" ponder").next().unwrap_or_default().to_owned())
    }

    fn aside(&self) -> Aside {
        Aside { name: self.name.clone(), ..Aside::default() }
    }

    fn evidence(&mut self) -> Evidence {
        self.process.evidence()
    }
}
