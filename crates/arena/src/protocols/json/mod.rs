//! `json:COMMAND`: a bot that is sent the board and where each move leads, as a line of JSON.

mod question;

use std::time::{Duration, Instant};

pub(crate) use question::Question;
use serde_json::Value;
use tablero::{Seat, Table};

use super::own_name;
use crate::forfeit::excerpt;
use crate::process::{Launch, Process};
use crate::{Allowance, Aside, Contestant, Evidence, Fault};

/// How long a bot may take to start and read its first line, besides the grace. There is no handshake to wait for.
const START_TIME: Duration = Duration::from_secs(10);
/// The referee's answers that a bot may leave unread.
const MOST_UNREAD_ANSWERS: usize = 64;

/// One of a bot's lines.
enum Said {
    Move { mv: String, reason: Option<String>, name: Option<String> },
    Ask(Value),
}

impl Said {
    fn read(line: &str) -> Result<Self, Fault> {
        if !line.starts_with(['{', '"']) {
            return Ok(Self::Move { mv: line.to_owned(), reason: None, name: None });
        }
        let mut said: Value = serde_json::from_str(line)
            .map_err(|cause| Fault::Protocol(format!("its answer is not JSON: {cause}")))?;
        if let Some(asked) = said.get_mut("ask") {
            return Ok(Self::Ask(asked.take()));
        }
        // A column of Connect Four may well come as a number.
        let text = |value: &Value| match value {
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        };
        let mv = text(&said).or_else(|| text(&said["move"]));
        Ok(Self::Move {
            mv: mv
                .ok_or_else(|| Fault::Protocol(r#"its answer has no text as "move""#.to_owned()))?,
            reason: text(&said["reason"])
                .map(|reason| excerpt(&reason))
                .filter(|reason| !reason.is_empty()),
            name: said["name"].as_str().and_then(own_name),
        })
    }
}

pub(crate) struct Client {
    process: Process,
    has_started: bool,
    aside: Aside,
}

impl Client {
    pub(crate) fn start(launch: Launch) -> Result<Self, Fault> {
        let process = Process::start(launch)?.ending_with(None);
        Ok(Self { process, has_started: false, aside: Aside::default() })
    }

    /// Sends `question`, and returns once the bot's time should run.
    fn put(&mut self, question: &Question, grace: Duration) -> Result<(), Fault> {
        let has_started = std::mem::replace(&mut self.has_started, true);
        if has_started && let Some(line) = self.process.stray_line() {
            return Err(Fault::Protocol(format!(
                "a second line after its move: {}",
                excerpt(&line)
            )));
        }
        self.process.send(&question.to_json());
        if !has_started && !self.process.await_life(START_TIME + grace) {
            return Err(Fault::Timeout(format!(
                "no sign of life in {} s",
                (START_TIME + grace).as_secs()
            )));
        }
        Ok(())
    }
}

impl Contestant for Client {
    fn choose(
        &mut self,
        table: &mut Table,
        seat: Seat,
        allowance: &Allowance,
    ) -> Result<String, Fault> {
        let began = Instant::now();
        let question = Question::new(table, seat, allowance)?;
        self.put(&question, Duration::from_millis(allowance.limits.grace_ms))?;
        self.aside.excused = began.elapsed();
        let patience = allowance.patience(seat);
        let deadline = Instant::now() + patience;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let line = self
                .process
                .wait("a move", left, |line| (!line.is_empty()).then(|| line.to_owned()));
            let line = line.map_err(|fault| match fault {
                Fault::Timeout(_) => {
                    Fault::Timeout(format!("waited {} ms for a move", patience.as_millis()))
                }
                other => other,
            })?;
            match Said::read(line.trim_start_matches('\u{feff}'))? {
                Said::Move { mv, reason, name } => {
                    self.aside.reason = reason;
                    self.aside.name = name.or(self.aside.name.take());
                    return Ok(mv);
                }
                Said::Ask(_) if self.process.backlog() > MOST_UNREAD_ANSWERS => {
                    return Err(Fault::Flood("it asks, and does not read the answers".to_owned()));
                }
                Said::Ask(asked) => self.process.send(&question.answer(&asked)),
            }
        }
    }

    fn aside(&self) -> Aside {
        self.aside.clone()
    }

    fn evidence(&mut self) -> Evidence {
        self.process.evidence()
    }
}
