//! Being a Gomocup engine. The protocol has no way to stop a search, so each command is answered in turn.

use std::io::{BufRead, Write};
use std::time::Duration;

use tablero::host::{bail, error, mix};
use tablero::limits::{MAX_LINE_BYTES, MAX_TIME_MS};
use tablero::{Lang, Result, Table};
use tablero_store::{read_whole_line, with_line_feeds};

use super::Board;
use crate::protocols::Setup;
use crate::{Allowance, Limits};

/// What is kept back from a turn's time, for the answer to arrive in.
const RESERVE_MS: u64 = 10;
/// What is kept back from `max_memory`, for all but the transposition table.
const RESERVE_BYTES: u64 = 24 << 20;

/// Answers commands from `input` until `END` or its end.
pub fn serve(setup: Setup, input: impl BufRead, mut output: impl Write, lang: Lang) -> Result<()> {
    let mut table = Table::new(&setup.game, None, setup.seed)?;
    let Board { size, exact, .. } = Board::of(&table)?;
    table.admits(&setup.player)?;
    let mut server = Server {
        setup,
        table,
        size,
        exact,
        stones: Vec::new(),
        listing: None,
        limits: Limits::default(),
        left: None,
        timed: true,
        rule: Rule::Played,
    };
    let mut input = with_line_feeds(input);
    while let Ok(Some(line)) = read_whole_line(&mut input, MAX_LINE_BYTES) {
        let line = line.trim().to_lowercase();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let answer = match command {
            "end" => break,
            "" => continue,
            _ => server
                .obey(&line, command, rest.trim())
                .unwrap_or_else(|error| Some(format!("ERROR {}", lang.word(&error.message)))),
        };
        if answer.is_some_and(|answer| {
            writeln!(output, "{answer}").and_then(|()| output.flush()).is_err()
        }) {
            break;
        }
    }
    Ok(())
}

/// A stone's `x,y`, and whether it is ours.
type Stone = (String, bool);

/// What has become of the latest `INFO rule`. No `INFO` is answered, so a refusal has to wait.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rule {
    Played,
    ToBeRefused,
    Refused,
}

struct Server {
    setup: Setup,
    table: Table,
    size: usize,
    exact: bool,
    stones: Vec<Stone>,
    /// The lines of a `BOARD` so far.
    listing: Option<Vec<String>>,
    limits: Limits,
    left: Option<Duration>,
    /// Whether the match has a clock, so that the time left means anything.
    timed: bool,
    rule: Rule,
}

impl Server {
    fn obey(&mut self, line: &str, command: &str, rest: &str) -> Result<Option<String>> {
        let unclear = |text: &str| error!(BadRequest, "error-engine-command", text = text);
        if let Some(mut listing) = self.listing.take() {
            if command != "done" {
                // One more than any board holds is enough to have it refused.
                listing.truncate(self.size * self.size);
                self.listing = Some([listing, vec![line.replace(' ', "")]].concat());
                return Ok(None);
            }
            let stone = |line: &String| match line.rsplit_once(',') {
                Some((place, owner @ ("1" | "2"))) => Ok((place.to_owned(), owner == "1")),
                _ => Err(unclear(line)),
            };
            return self.think(listing.iter().map(stone).collect::<Result<_>>()?).map(Some);
        }
        if matches!(command, "start" | "rectstart" | "restart") && self.rule == Rule::ToBeRefused {
            self.check_rule()?;
        }
        match command {
            "start" | "rectstart" => {
                let (width, height) = rest.split_once(',').unwrap_or((rest, rest));
                let size = width.trim().parse().ok().filter(|_| width.trim() == height.trim());
                self.set_game(size.ok_or_else(|| unclear(line))?, self.exact)?;
                self.stones.clear();
            }
            "restart" => self.stones.clear(),
            "takeback" => {
                let at = self.stones.iter().position(|stone| stone.0 == rest.replace(' ', ""));
                self.stones.remove(at.ok_or_else(|| unclear(line))?);
            }
            "begin" => return self.think(Vec::new()).map(Some),
            "turn" => {
                return self
                    .think([self.stones.clone(), vec![(rest.replace(' ', ""), false)]].concat())
                    .map(Some);
            }
            "board" => {
                self.listing = Some(Vec::new());
                return Ok(None);
            }
            "info" => return self.note(rest).map(|()| None),
            "about" => {
                return Ok(Some(format!(
                    "name=\"Tablero\", version=\"{}\"",
                    env!("CARGO_PKG_VERSION")
                )));
            }
            _ => return Ok(Some(format!("UNKNOWN {}", command.escape_debug()))),
        }
        Ok(Some("OK".to_owned()))
    }

    fn check_rule(&mut self) -> Result<()> {
        if self.rule != Rule::Played {
            self.rule = Rule::Refused;
            bail!(BadRequest, "error-gomocup-rule");
        }
        Ok(())
    }

    fn set_game(&mut self, size: usize, exact: bool) -> Result<()> {
        let rule = if exact { "exact" } else { "freestyle" };
        self.table = Table::new(&format!("gomoku:size={size},rule={rule}"), None, self.setup.seed)?;
        self.size = size;
        self.exact = exact;
        Ok(())
    }

    /// Takes in a setting. Those that it does not know are to be ignored.
    fn note(&mut self, setting: &str) -> Result<()> {
        let Some((name, Ok(value))) =
            setting.split_once(' ').map(|(name, value)| (name, value.trim().parse::<u64>()))
        else {
            return Ok(());
        };
        match name {
            "timeout_turn" => {
                self.limits.time_ms = Some((value - RESERVE_MS.min(value / 4)).min(MAX_TIME_MS))
            }
            "timeout_match" => self.timed = value > 0,
            "time_left" => self.left = (value < MAX_TIME_MS).then(|| Duration::from_millis(value)),
            "max_node" => self.limits.nodes = (value > 0).then_some(value),
            "max_depth" => self.limits.depth = (value > 0).then_some(value.min(64) as u32),
            "max_memory" => {
                let bytes = if value == 0 { u64::MAX } else { value.saturating_sub(RESERVE_BYTES) };
                let player = self.setup.player.with_table_limit(bytes);
                // A new table lets go of the old player's memory.
                if std::mem::replace(&mut self.setup.player, player) != player {
                    self.set_game(self.size, self.exact)?;
                }
            }
            "rule" if value > 1 => self.rule = Rule::ToBeRefused,
            "rule" => {
                self.rule = Rule::Played;
                self.set_game(self.size, value == 1)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Plays among `stones`, and keeps them only if that can be done.
    fn think(&mut self, mut stones: Vec<Stone>) -> Result<String> {
        self.check_rule()?;
        let board = Board::of(&self.table)?;
        let seat = stones.len() % 2;
        let mut rows = vec![vec!['.'; self.size]; self.size];
        for (place, ours) in &stones {
            let at = board.cells.iter().position(|cell| cell.1 == *place);
            let at = at.ok_or_else(|| {
                error!(IllegalMove, "error-engine-command", text = place.as_str())
            })?;
            if std::mem::replace(
                &mut rows[at / self.size][at % self.size],
                if *ours == (seat == 0) { 'X' } else { 'O' },
            ) != '.'
            {
                bail!(IllegalMove, "error-cell-taken", cell = place.as_str());
            }
        }
        let rows: Vec<String> = rows.iter().rev().map(String::from_iter).collect();
        self.table.reset(Some(&format!("setup:{}", rows.join("/"))))?;
        let clocks = self.left.filter(|_| self.timed).map(|left| vec![left; 2]).unwrap_or_default();
        let seed = mix(self.setup.seed, stones.len() as u64);
        let allowance = Allowance {
            limits: self.limits,
            clocks,
            threads: self.setup.threads,
            seed,
            ..Allowance::default()
        };
        let advice = self.table.advise(&self.setup.player, &allowance.budget(seat))?;
        let place = board.place(&advice.mv).unwrap_or_default().to_owned();
        stones.push((place.clone(), true));
        self.stones = stones;
        Ok(place)
    }
}
