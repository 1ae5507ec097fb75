//! What is kept of a forfeit, for its bot's author to see why it came about.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use tablero::host::{msg, plain};
use tablero::{Ending, Lang, Message, Seat, Table};

use crate::Fault;

const EXCHANGED_LINES: usize = 6;
const STDERR_LINES: usize = 12;
const LINE_CHARACTERS: usize = 300;

/// An outside program's line, made safe to show and cut to a length.
pub(crate) fn excerpt(line: &str) -> String {
    let mut letters = line.trim_end().chars();
    let kept: String = letters.by_ref().take(LINE_CHARACTERS).collect();
    plain(&kept) + if letters.next().is_some() { "…" } else { "" }
}

/// Adds a line that was sent (`>`) or received (`<`) to the latest ones.
pub(crate) fn note_exchange(exchanged: &mut VecDeque<String>, direction: char, line: &str) {
    if exchanged.len() == EXCHANGED_LINES {
        exchanged.pop_front();
    }
    exchanged.push_back(format!("{direction} {}", excerpt(line)));
}

/// What an outside player has said and been told.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Evidence {
    /// The latest lines, after `>` for those that it was sent and `<` for its own.
    pub exchanged: Vec<String>,
    /// The last of its standard error.
    pub stderr: String,
    /// Whether it was ended for the memory that it filled.
    pub is_over_memory: bool,
}

impl Evidence {
    /// The last lines of each kind under their titles.
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        quotations(&self.exchanged, &self.last_of_stderr(), lang)
    }

    fn last_of_stderr(&self) -> Vec<String> {
        let lines: Vec<&str> = self.stderr.lines().collect();
        lines[lines.len().saturating_sub(STDERR_LINES)..].iter().map(|line| excerpt(line)).collect()
    }
}

fn quotations(exchanged: &[String], stderr: &[String], lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for (title, quoted) in
        [(msg!("forfeit-stderr"), stderr), (msg!("forfeit-exchanged"), exchanged)]
    {
        lines.extend((!quoted.is_empty()).then(|| lang.word(&title)));
        lines.extend(quoted.iter().map(|line| format!("  {}", plain(line))));
    }
    lines
}

/// A fault with its evidence.
#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) fault: Fault,
    pub(crate) evidence: Evidence,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self { fault, evidence: Evidence::default() }
    }
}

impl Failure {
    /// How the game on `table` ends when `seat` is at fault, and the circumstances.
    pub(crate) fn verdict(self, table: &Table, seat: Seat) -> (Ending, Incident) {
        let mut ending = self.fault.ending(seat);
        if let (Ending::Forfeit { cause, .. }, true) = (&mut ending, self.evidence.is_over_memory) {
            "memory".clone_into(cause);
        }
        let incident = Incident {
            position: table.view(seat),
            stderr: self.evidence.last_of_stderr(),
            exchanged: self.evidence.exchanged,
        };
        (ending, incident)
    }
}

/// The circumstances of a forfeit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Incident {
    /// The position, as the player saw it.
    pub position: String,
    /// The latest lines, after `>` for those that it was sent and `<` for its own.
    pub exchanged: Vec<String>,
    /// The last lines of its standard error.
    pub stderr: Vec<String>,
}

/// A game that a player lost by a fault of its own.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Forfeit {
    /// Its name.
    pub player: String,
    /// `crash`, `timeout`, `flood`, `memory`, `illegal_move` or `protocol`.
    pub cause: String,
    /// What exactly went wrong.
    pub detail: String,
    /// The circumstances.
    #[serde(flatten)]
    pub incident: Incident,
}

impl Forfeit {
    /// That of `player`, if `ending` is one.
    pub(crate) fn of(player: &str, ending: &Ending, incident: Incident) -> Option<Self> {
        let Ending::Forfeit { cause, detail, .. } = ending else { return None };
        Some(Self {
            player: player.to_owned(),
            cause: cause.clone(),
            detail: detail.clone(),
            incident,
        })
    }

    /// The cause, to be worded.
    pub fn cause(&self) -> Message {
        msg!("cause", cause = self.cause.as_str())
    }

    /// The cause and the circumstances, a line at a time.
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let Incident { position, exchanged, stderr } = &self.incident;
        let mut lines = vec![lang.word(&msg!(
            "forfeit-cause",
            cause = self.cause(),
            detail = self.detail.as_str()
        ))];
        if !position.is_empty() {
            lines.push(format!("{} {}", lang.word(&msg!("forfeit-position")), plain(position)));
        }
        lines.extend(quotations(exchanged, stderr, lang));
        lines
    }
}
