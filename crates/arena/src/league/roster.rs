//! A league's roster: its settings and entrants, read from TOML and checked before anything is played.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use tablero::host::{bail, error, plain};
use tablero::limits::MAX_TIME_MS;
use tablero::{Error, Result, Table};
use tablero_store::cannot_read;
use toml::Spanned;

use super::fingerprint::{code_named, code_within, fingerprint};
use crate::process::Confines;
use crate::{Entrant, Limits, Plan};

/// The memory that a bot may fill, unless its roster says otherwise.
pub const USUAL_MEMORY_MB: u64 = 512;
const MAX_ENTRIES: usize = 200;
const MAX_NAME_CHARACTERS: usize = 60;

/// A whole number that a roster may give, and what it is otherwise.
struct Setting {
    name: &'static str,
    range: RangeInclusive<u64>,
    default: u64,
}

const GAMES: Setting = Setting { name: "games", range: 1..=100_000, default: 10 };
const TIME_MS: Setting = Setting { name: "time_ms", range: 1..=MAX_TIME_MS, default: 100 };
const GRACE_MS: Setting = Setting { name: "grace_ms", range: 0..=MAX_TIME_MS, default: 1000 };
const MEMORY_MB: Setting =
    Setting { name: "memory_mb", range: 1..=1 << 20, default: USUAL_MEMORY_MB };
const REVIEW_NODES: Setting =
    Setting { name: "review_nodes", range: 0..=10_000_000, default: 2_000 };
const ROUNDS: Setting = Setting { name: "rounds", range: 1..=MAX_ENTRIES as u64, default: 0 };
const OPENING_PLIES: Setting = Setting { name: "opening_plies", range: 0..=40, default: 0 };

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Schedule {
    #[default]
    #[serde(alias = "round-robin")]
    RoundRobin,
    Swiss,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRoster {
    title: Option<String>,
    game: Spanned<String>,
    games: Option<Spanned<i64>>,
    time_ms: Option<Spanned<i64>>,
    grace_ms: Option<Spanned<i64>>,
    memory_mb: Option<Spanned<i64>>,
    #[serde(default)]
    format: Schedule,
    rounds: Option<Spanned<i64>>,
    #[serde(default)]
    seed: u64,
    opening_plies: Option<Spanned<i64>>,
    review_nodes: Option<Spanned<i64>>,
    #[serde(default)]
    levels: Vec<Spanned<i64>>,
    #[serde(default)]
    players: Vec<WrittenEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenEntry {
    name: Spanned<String>,
    player: Spanned<String>,
    folder: Option<Spanned<PathBuf>>,
    #[serde(default)]
    files: Vec<Spanned<PathBuf>>,
}

impl WrittenEntry {
    fn of_level(level: &Spanned<i64>) -> Self {
        let name = Spanned::new(level.span(), format!("level:{}", level.get_ref()));
        Self { player: name.clone(), name, folder: None, files: Vec::new() }
    }
}

/// A roster's file, for naming the line of a fault.
struct Source<'a> {
    path: &'a Path,
    text: &'a str,
}

impl Source<'_> {
    fn fault_at(&self, span: Range<usize>, cause: Error) -> Error {
        let line = 1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        let path = self.path.display().to_string();
        error!(BadRequest, "error-roster-line", path = path, line = line, cause = cause.message)
    }

    /// The parser's complaint, with a hint where the line shows one of the usual slips.
    fn syntax_fault(&self, cause: &toml::de::Error) -> Error {
        let span = cause.span().unwrap_or_default();
        let before = self.text.get(..span.start).unwrap_or_default();
        let line = self.text[before.rfind('\n').map_or(0, |end| end + 1)..]
            .lines()
            .next()
            .unwrap_or_default();
        let is_among_players = before.contains("[[players]]");
        let hint = match line.trim() {
            "[players]" | "[player]" | "[[player]]" => "brackets",
            line if line.contains(['“', '”', '‘', '’', '«', '\u{a0}']) => "typography",
            line if line.contains('\\') => "backslash",
            _ if is_among_players && cause.message().starts_with("unknown field") => "order",
            _ => "none",
        };
        let cause =
            cause.message().replace("i64", "a whole number").replace("u64", "a whole number");
        self.fault_at(span, error!(BadRequest, "error-roster-syntax", cause = cause, hint = hint))
    }

    /// What `check` makes of `value`.
    fn read<T, U>(&self, value: &Spanned<T>, check: impl FnOnce(&T) -> Result<U>) -> Result<U> {
        check(value.get_ref()).map_err(|cause| self.fault_at(value.span(), cause))
    }

    fn number(
        &self,
        given: &Option<Spanned<i64>>,
        Setting { name, range, default }: Setting,
    ) -> Result<u64> {
        let Some(given) = given else { return Ok(default) };
        self.read(given, |&number| {
            let values = format!("{}-{}", range.start(), range.end());
            u64::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
                error!(
                    BadRequest,
                    "error-option-value",
                    option = name,
                    value = number.to_string(),
                    values = values
                )
            })
        })
    }
}

/// One of a league's players.
pub(super) struct Entry {
    pub(super) name: String,
    /// Its name and fingerprint. A game counts only for the identity that played it.
    pub(super) identity: String,
    /// Whether it is one of ours, there to measure the others by.
    pub(super) is_yardstick: bool,
}

/// A league as it is to be played.
pub struct Roster {
    pub(super) title: Option<String>,
    /// Its players are the entries' names.
    pub(super) plan: Plan,
    /// Each seat's side.
    pub(super) teams: Vec<usize>,
    pub(super) sides: usize,
    /// For each two who meet: a whole number of pairs.
    pub(super) games: u64,
    /// Those of a Swiss league; `None` for a round robin.
    pub(super) rounds: Option<usize>,
    pub(super) review_nodes: u64,
    pub(super) entries: Vec<Entry>,
    pub(super) entrants: Vec<Entrant>,
    pub(super) confines: Vec<Confines>,
}

impl Roster {
    /// Reads the roster at `path`. An error names its line.
    pub fn read(path: &Path) -> Result<Self> {
        let text = tablero_store::read_text(path)?;
        let source = Source { path, text: &text };
        let written: WrittenRoster =
            toml::from_str(&text).map_err(|cause| source.syntax_fault(&cause))?;
        let mut table = source.read(&written.game, |game| Table::new(game, None, 0))?;
        let teams: Vec<usize> = (0..table.seats()).map(|seat| table.team(seat)).collect();
        let sides = teams.iter().max().map_or(1, |last| last + 1);
        let limits = Limits {
            time_ms: Some(source.number(&written.time_ms, TIME_MS)?),
            grace_ms: source.number(&written.grace_ms, GRACE_MS)?,
            ..Limits::default()
        };
        let opening_plies = source.number(&written.opening_plies, OPENING_PLIES)? as usize;
        let mut roster = Self {
            title: written.title.as_deref().map(plain),
            plan: Plan {
                seed: written.seed,
                opening_plies: written.opening_plies.is_some().then_some(opening_plies),
                ..Plan::new(table.game(), &[], limits)
            },
            teams,
            sides,
            games: source.number(&written.games, GAMES)?.next_multiple_of(sides as u64),
            rounds: None,
            review_nodes: source.number(&written.review_nodes, REVIEW_NODES)?,
            entries: Vec::new(),
            entrants: Vec::new(),
            confines: Vec::new(),
        };
        let memory_mb = source.number(&written.memory_mb, MEMORY_MB)?;
        let levels: Vec<WrittenEntry> = written.levels.iter().map(WrittenEntry::of_level).collect();
        let mut names = HashSet::new();
        for entry in written.players.iter().chain(&levels) {
            let name = source.read(&entry.name, |name| check_name(name, &mut names))?;
            roster.admit(name, entry, memory_mb, &source, &mut table)?;
        }
        if names.len() < 2 {
            return Err(
                source.fault_at(text.trim_end().len()..0, error!(BadRequest, "error-two-players"))
            );
        }
        roster.rounds = rounds(&written, names.len(), &source)?;
        Ok(roster)
    }

    fn admit(
        &mut self,
        name: String,
        written: &WrittenEntry,
        memory_mb: u64,
        source: &Source,
        table: &mut Table,
    ) -> Result<()> {
        let absolute =
            std::path::absolute(source.path).map_err(|cause| cannot_read(source.path, cause))?;
        let mut folder = absolute.parent().unwrap_or(&absolute).to_owned();
        let mut code = Vec::new();
        if let Some(own) = &written.folder {
            folder.push(own.get_ref());
            code = source
                .read(own, |own| code_within(&folder).map_err(|cause| cannot_read(own, cause)))?;
        }
        for file in &written.files {
            source.read(file, |file| tablero_store::read_bytes(&folder.join(file)))?;
            code.push(folder.join(file.get_ref()));
        }
        let (entrant, fingerprint) = source.read(&written.player, |player| {
            let mut entrant: Entrant = player.parse()?;
            let words = entrant.command().map(|words| &mut words[..]).unwrap_or_default();
            code.extend(code_named(words, &folder));
            // A path to a program is from the entrant's folder, wherever the league is run from.
            if let Some(program) =
                words.first_mut().filter(|program| program.contains(std::path::is_separator))
            {
                *program = folder.join(&program).display().to_string();
            }
            // One student's server being down forfeits its games, and does not hold up the class.
            if !matches!(entrant, Entrant::Remote(_)) {
                entrant.check(table)?;
            }
            Ok((entrant, fingerprint(player, &code)))
        })?;
        self.plan.players.push(name.clone());
        let is_yardstick = matches!(entrant, Entrant::Builtin(_));
        self.entries.push(Entry { identity: format!("{name}#{fingerprint}"), name, is_yardstick });
        self.entrants.push(entrant);
        self.confines.push(Confines { folder: Some(folder), memory_mb: Some(memory_mb) });
        Ok(())
    }
}

/// Names that differ only in case would share a log on some systems.
fn check_name(name: &str, earlier: &mut HashSet<String>) -> Result<String> {
    let name = name.trim();
    if name.is_empty() || name.chars().count() > MAX_NAME_CHARACTERS || plain(name) != name {
        bail!(BadRequest, "error-roster-name", most = MAX_NAME_CHARACTERS);
    }
    if !earlier.insert(name.to_lowercase()) {
        bail!(BadRequest, "error-roster-twice", name = name);
    }
    tablero::limits::at_most("players", earlier.len(), MAX_ENTRIES)?;
    Ok(name.to_owned())
}

/// By default a Swiss league has two rounds more than a knockout would.
fn rounds(written: &WrittenRoster, entries: usize, source: &Source) -> Result<Option<usize>> {
    if let (Some(rounds), Schedule::RoundRobin) = (&written.rounds, written.format) {
        return Err(source.fault_at(rounds.span(), error!(BadRequest, "error-roster-rounds")));
    }
    let default = u64::from(entries.next_power_of_two().ilog2()) + 2;
    let rounds = source.number(&written.rounds, Setting { default, ..ROUNDS })? as usize;
    Ok((written.format == Schedule::Swiss).then_some(rounds.min(entries - 1)))
}
