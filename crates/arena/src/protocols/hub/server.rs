//! Being a Hub engine.

use std::collections::HashMap;
use std::io::{BufRead, Write};
use std::time::Duration;

use tablero::host::error;
use tablero::limits::{DEFAULT_TIME, MAX_DEPTH, MAX_LINE_BYTES, MAX_THREADS, MAX_TIME_MS};
use tablero::{Budget, Error, Lang, PlayerSpec, Result, Table};
use tablero_store::read_whole_line;

use super::{answers, arguments, read_move};
use crate::protocols::numbered::{self, Board};
use crate::protocols::thinker::{Output, Setup, Thinker};
use crate::{Allowance, Clock, Limits};

/// Answers commands from `input` until `quit` or its end. Unknown ones are ignored, as Hub asks.
pub fn serve(
    setup: Setup,
    mut input: impl BufRead,
    output: impl Write + Send + 'static,
    lang: Lang,
) -> Result<()> {
    let mut server = Server {
        thinker: Thinker::new(setup)?,
        output: Output::new(output),
        lang,
        level: HashMap::new(),
        searched: false,
        lost: false,
    };
    Board::of(server.thinker.table())?;
    while let Ok(Some(line)) = read_whole_line(&mut input, MAX_LINE_BYTES) {
        let (command, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        if command == "quit" {
            server.thinker.stop();
            break;
        }
        if let Err(error) = server.obey(command, arguments(rest)) {
            server.output.say(&complaint(&error, lang));
        }
    }
    server.thinker.table();
    Ok(())
}

fn complaint(error: &Error, lang: Lang) -> String {
    format!("error message=\"{}\"", lang.word(&error.message).replace('"', "'"))
}

struct Server {
    thinker: Thinker,
    output: Output,
    lang: Lang,
    /// The arguments of the `level` lines for the next search, or else of the last one.
    level: HashMap<String, String>,
    searched: bool,
    /// Whether the last position was refused, so that there is none to search.
    lost: bool,
}

impl Server {
    fn obey(&mut self, command: &str, arguments: HashMap<String, String>) -> Result<()> {
        let text = |name: &str| arguments.get(name).map_or("", String::as_str);
        match command {
            "hub" => {
                self.output.say(concat!(
                    "id name=Tablero version=",
                    env!("CARGO_PKG_VERSION"),
                    " author=\"The Tablero developers\""
                ));
                self.output.say(&format!(
                    "param name=threads value={} type=int min=1 max={MAX_THREADS}",
                    self.thinker.setup.threads
                ));
                self.output.say("param name=player value=best type=string\nwait");
            }
            "set-param" if text("name") == "threads" => {
                self.thinker.setup.threads =
                    text("value").parse().unwrap_or(1).clamp(1, MAX_THREADS)
            }
            "set-param" if text("name") == "player" => {
                self.thinker.setup.player = text("value").parse()?
            }
            "init" => self.output.say("ready"),
            "ping" => self.output.say("pong"),
            "stop" => self.thinker.stop(),
            "ponder-hit" => self.thinker.stop_after(self.budget().time.unwrap_or(DEFAULT_TIME)),
            "new-game" => self.lost = self.thinker.set_up(None, true).is_err(),
            "pos" => {
                self.lost = true;
                let fen = arguments
                    .get("pos")
                    .map(|letters| Board::of(self.thinker.table())?.fen(letters))
                    .transpose()?;
                let table = self.thinker.set_up(fen.as_deref(), false)?;
                for mv in text("moves").split_whitespace() {
                    let jump = read_move(mv)
                        .ok_or_else(|| error!(IllegalMove, "error-engine-command", text = mv))?;
                    table.play(&numbered::find(table, &jump)?)?;
                    // On some sites a draw has to be claimed, and that is the client's business.
                    table.waive_draw()?;
                }
                self.lost = false;
            }
            "level" => {
                if std::mem::take(&mut self.searched) {
                    self.level.clear();
                }
                self.level.extend(arguments);
            }
            "go" if self.lost => self.output.say("done"),
            "go" => {
                let infinite = self.level.contains_key("infinite");
                let analysing = infinite || arguments.contains_key("analyze");
                self.go(infinite || arguments.contains_key("ponder"), analysing);
            }
            _ => {}
        }
        Ok(())
    }

    fn budget(&self) -> Budget {
        let number = |name: &str| self.level.get(name).and_then(|text| text.parse::<f64>().ok());
        let to_ms = |seconds: f64| ((seconds * 1000.0) as u64).min(MAX_TIME_MS);
        let ms = |name: &str| number(name).map(to_ms);
        // Clients send the time left less the increment, which may be below zero.
        let clock = number("time").map(|time| {
            let left = to_ms(time + number("inc").unwrap_or(0.0).max(0.0));
            // With a number of moves to make, each gets its share in the same way as an increment.
            let moves = number("moves").map_or(0, |moves| moves as u64);
            let share = to_ms(time).checked_div(moves).unwrap_or(0).saturating_sub(left / 30);
            Clock { start_ms: left, increment_ms: ms("inc").unwrap_or(0) + share }
        });
        let depth = number("depth").map(|depth| (depth as u32).clamp(1, MAX_DEPTH));
        let limits = Limits {
            time_ms: ms("move-time"),
            clock,
            nodes: number("nodes").map(|nodes| nodes as u64),
            depth,
            grace_ms: 0,
        };
        Allowance {
            limits,
            clocks: clock.map(|clock| Duration::from_millis(clock.start_ms)).into_iter().collect(),
            ..Allowance::default()
        }
        .budget(0)
    }

    fn go(&mut self, endless: bool, analysing: bool) {
        let lang = self.lang;
        self.searched = true;
        let output = self.output.clone();
        let advise = move |table: &mut Table, player: &PlayerSpec, budget: &Budget| match analysing
        {
            true => answers::analyse(table, player, budget, &output),
            false => table.advise(player, budget),
        };
        let output = self.output.clone();
        self.thinker.go_by(self.budget(), endless, advise, move |table, advice, time| {
            let answer = advice.and_then(|advice| {
                Ok([answers::info(table, &advice, time)?, answers::done(table, &advice)?]
                    .join("\n"))
            });
            output
                .say(&answer.unwrap_or_else(|error| format!("{}\ndone", complaint(&error, lang))));
        });
    }
}
