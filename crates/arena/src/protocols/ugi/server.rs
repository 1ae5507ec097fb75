//! Being a UGI engine.

use std::io::{BufRead, Write};
use std::time::Duration;

use tablero::host::error;
use tablero::limits::{MAX_DEPTH, MAX_LINE_BYTES, MAX_THREADS, MAX_TIME_MS};
use tablero::{Lang, Result, Table, Turn};
use tablero_store::read_whole_line;

use super::word;
use crate::protocols::thinker::{Output, Setup, Thinker};
use crate::{Allowance, Clock, Limits};

/// Answers commands from `input` until `quit` or its end.
pub fn serve(
    setup: Setup,
    mut input: impl BufRead,
    output: impl Write + Send + 'static,
    lang: Lang,
) -> Result<()> {
    let mut server =
        Server { thinker: Thinker::new(setup)?, output: Output::new(output), lang, lost: false };
    while let Ok(Some(line)) = read_whole_line(&mut input, MAX_LINE_BYTES) {
        let words: Vec<&str> = line.split_whitespace().collect();
        if words == ["quit"] {
            server.thinker.stop();
            break;
        }
        if let Err(error) = server.obey(&words) {
            server.output.say(&format!("info string {}", lang.word(&error.message)));
        }
    }
    server.thinker.table();
    Ok(())
}

struct Server {
    thinker: Thinker,
    output: Output,
    lang: Lang,
    /// Whether the last position was refused, so that there is none to search.
    lost: bool,
}

impl Server {
    fn obey(&mut self, words: &[&str]) -> Result<()> {
        match *words {
            ["ugi"] => self.introduce(),
            ["isready"] => self.output.say("readyok"),
            ["ping"] => self.output.say("pong"),
            ["stop"] => self.thinker.stop(),
            ["uginewgame"] => self.lost = self.thinker.set_up(None, true).is_err(),
            ["setoption", "name", name, "value", ref value @ ..] => {
                self.set_option(&name.to_lowercase(), &value.join(" "))?
            }
            ["position", ref rest @ ..] => {
                self.lost = true;
                let (start, moves) = rest
                    .split_at(rest.iter().position(|&word| word == "moves").unwrap_or(rest.len()));
                let fen = start.strip_prefix(&["fen"]).map(|fen| fen.join(" "));
                let table = self.thinker.set_up(fen.as_deref(), false)?;
                moves.iter().skip(1).try_for_each(|mv| table.play(mv).map(drop))?;
                self.lost = false;
            }
            ["query", question] => {
                let answer = query(self.thinker.table(), question)
                    .ok_or_else(|| error!(BadRequest, "error-engine-command", text = question))?;
                self.output.say(&format!("response {answer}"));
            }
            ["go", ..] if self.lost => self.output.say("bestmove none"),
            ["go", ref rest @ ..] => self.go(rest),
            [] => {}
            _ => return Err(error!(BadRequest, "error-engine-command", text = words.join(" "))),
        }
        Ok(())
    }

    fn introduce(&self) {
        let Setup { game, threads, .. } = &self.thinker.setup;
        self.output.say(concat!("id name Tablero ", env!("CARGO_PKG_VERSION")));
        self.output.say("id author The Tablero developers");
        self.output.say(&format!("option name Game type string default {game}"));
        self.output.say("option name Player type string default best");
        self.output.say(&format!(
            "option name Threads type spin default {threads} min 1 max {MAX_THREADS}"
        ));
        self.output.say("ugiok");
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<()> {
        self.thinker.table();
        let mut setup = self.thinker.setup.clone();
        match name {
            "game" => value.clone_into(&mut setup.game),
            "player" => setup.player = value.parse()?,
            "threads" => setup.threads = value.parse().unwrap_or(1).clamp(1, MAX_THREADS),
            // Programs set options such as the hash size without asking, and expect no complaint.
            _ => return Ok(()),
        }
        self.thinker = Thinker::new(setup)?;
        Ok(())
    }

    fn go(&mut self, words: &[&str]) {
        let Some(seat) = self.thinker.table().turn().seat() else {
            return self.output.say("bestmove none");
        };
        let number = |name: &str| {
            words
                .windows(2)
                .find(|pair| pair[0] == name)
                .and_then(|pair| pair[1].parse::<i64>().ok())
                .map(|number| number.max(0) as u64)
        };
        let time = |name: &str| number(name).map(|ms| ms.min(MAX_TIME_MS));
        let clock = time(&format!("p{}time", seat + 1)).map(|start_ms| Clock {
            start_ms,
            increment_ms: time(&format!("p{}inc", seat + 1)).unwrap_or(0),
        });
        let depth = number("depth").map(|depth| depth.clamp(1, MAX_DEPTH.into()) as u32);
        let limits =
            Limits { time_ms: time("movetime"), clock, nodes: number("nodes"), depth, grace_ms: 0 };
        let clocks = clock.map(|clock| Duration::from_millis(clock.start_ms)).into_iter().collect();
        let output = self.output.clone();
        let lang = self.lang;
        self.thinker.go(
            Allowance { limits, clocks, ..Allowance::default() }.budget(0),
            words.contains(&"infinite"),
            move |_, advice, time| match advice {
                Ok(advice) => {
                    output.say(&format!(
                        "info depth {} nodes {} time {} pv {}",
                        advice.depth,
                        advice.nodes,
                        time.as_millis(),
                        word(&advice.mv)
                    ));
                    output.say(&format!("bestmove {}", word(&advice.mv)));
                }
                Err(error) => {
                    output.say(&format!("info string {}\nbestmove none", lang.word(&error.message)))
                }
            },
        );
    }
}

fn query(table: &Table, question: &str) -> Option<String> {
    Some(match question {
        "gameover" => (table.turn() == Turn::Over).to_string(),
        "p1turn" => match table.turn() {
            Turn::Seat(seat) | Turn::Chance(seat) => seat == 0,
            Turn::Over => table.events().last().is_some_and(|event| event.turn != Turn::Seat(0)),
        }
        .to_string(),
        "result" => match table.winners().as_deref() {
            None => "none".to_owned(),
            Some([]) => "draw".to_owned(),
            Some([seat, ..]) => format!("p{}win", seat + 1),
        },
        _ => return None,
    })
}
