//! Driving a Hub engine.

use tablero::{Seat, Table};

use super::{arguments, read_move, write_move, write_position};
use crate::forfeit::Failure;
use crate::process::{Launch, Process, START_TIME};
use crate::protocols::numbered::{self, Board};
use crate::protocols::own_name;
use crate::{Allowance, Aside, Contestant, Evidence, Fault};

pub(crate) struct Client {
    process: Process,
    name: Option<String>,
}

impl Client {
    pub(crate) fn start(launch: Launch) -> Result<Self, Failure> {
        let mut name = None;
        let mut hear = |line: &str| {
            if let Some(id) = line.strip_prefix("id ") {
                name = arguments(id).get("name").and_then(|own| own_name(own));
            }
        };
        let process = Process::greeted(launch, |process| {
            for (question, answer) in [("hub", "wait"), ("init", "ready")] {
                process.send(question);
                process.wait_for(answer, START_TIME, &mut hear)?;
            }
            Ok(())
        })?;
        Ok(Self { process, name })
    }
}

/// The position before the latest run of kings' steps, and those steps: all that can repeat.
fn position(table: &mut Table) -> tablero::Result<String> {
    let mut board = Board::of(table)?;
    let mut undone = Vec::new();
    let mut steps = Vec::new();
    while let Some(text) =
        table.events().last().map(|event| event.text.clone()).filter(|text| !text.contains('x'))
    {
        table.undo();
        let before = Board::of(table)?;
        let jump = before.jump(&text);
        undone.push(text);
        if !before.letters('b').as_bytes()[jump.from - 1].is_ascii_uppercase() {
            break;
        }
        steps.insert(0, write_move(&jump));
        board = before;
    }
    undone.iter().rev().try_for_each(|text| table.play(text).map(drop))?;
    let moves =
        if steps.is_empty() { String::new() } else { format!(" moves=\"{}\"", steps.join(" ")) };
    Ok(format!("pos pos={}{moves}", write_position(&board)))
}

impl Contestant for Client {
    fn begin(&mut self, _: &Table, _: Seat, _: &Allowance) -> Result<(), Fault> {
        self.process.send("new-game");
        self.process.send("ping");
        self.process.wait_for("pong", START_TIME, |_| {}).map(drop)
    }

    fn choose(
        &mut self,
        table: &mut Table,
        seat: Seat,
        allowance: &Allowance,
    ) -> Result<String, Fault> {
        let limits = allowance.limits;
        let seconds = |ms: u64| ms as f64 / 1000.0;
        self.process.send(&position(table)?);
        // Hub adds the increment before each move, where our clock has added it already.
        let clock = allowance.clocks.get(seat).zip(limits.clock).map(|(left, clock)| {
            let increment = clock.increment_ms.min(left.as_millis() as u64);
            format!(
                "time={} inc={}",
                seconds(left.as_millis() as u64 - increment),
                seconds(increment)
            )
        });
        let levels = [
            limits.depth.map(|depth| format!("depth={depth}")),
            limits.nodes.map(|nodes| format!("nodes={nodes}")),
            limits.time_ms.map(|ms| format!("move-time={}", seconds(ms))),
            clock,
        ];
        self.process
            .send(&format!("level {}", levels.into_iter().flatten().collect::<Vec<_>>().join(" ")));
        self.process.send("go think");
        let answer = self.process.wait_for("done", allowance.patience(seat), |_| {})?;
        let jump = arguments(&answer)
            .get("move")
            .and_then(|text| read_move(text))
            .ok_or(Fault::Protocol(format!("done {answer}")))?;
        Ok(numbered::find(table, &jump)?)
    }

    fn aside(&self) -> Aside {
        Aside { name: self.name.clone(), ..Aside::default() }
    }

    fn evidence(&mut self) -> Evidence {
        self.process.evidence()
    }
}
