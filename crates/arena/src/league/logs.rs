//! Each entrant's log: its standard error and its forfeits, up to a size.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use tablero::host::{msg, plain};
use tablero::{Lang, Result};
use tablero_store::cannot_write;

use super::Roster;
use super::fingerprint::digest;
use super::ledger::Game;

/// A log takes no more standard error past the first size, and no more forfeits past the second.
const STDERR_BYTES: u64 = 256 << 10;
const MOST_BYTES: u64 = 512 << 10;
/// The longest file name that is written out in full.
const NAME_BYTES: usize = 200;
/// Windows keeps these for devices, with or without a digit and whatever the ending.
const DEVICES: [&str; 6] = ["aux", "com", "con", "lpt", "nul", "prn"];

/// A file name for `name` alone, which leads nowhere else. What might is written as in a URL.
fn file_name(name: &str) -> String {
    let stem = name
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end_matches(|last: char| last.is_numeric() || last == ' ');
    let has_odd_start =
        name.starts_with(['.', '-']) || DEVICES.contains(&stem.to_lowercase().as_str());
    let mut file = String::new();
    for (at, letter) in name.char_indices() {
        let is_safe = letter.is_alphanumeric() || " -_.".contains(letter);
        if file.len() > NAME_BYTES {
            file += &format!("~{}", digest([name]));
            break;
        } else if is_safe && !(at == 0 && has_odd_start) {
            file.push(letter);
        } else {
            file.extend(letter.to_string().bytes().map(|byte| format!("%{byte:02X}")));
        }
    }
    file + ".log"
}

pub(super) struct Logs {
    /// By entry.
    paths: Vec<PathBuf>,
}

impl Logs {
    /// Makes any log that is missing.
    pub(super) fn open(folder: &Path, roster: &Roster) -> Result<Self> {
        std::fs::create_dir_all(folder).map_err(|cause| cannot_write(folder, cause))?;
        let logs = Self {
            paths: roster.entries.iter().map(|entry| folder.join(file_name(&entry.name))).collect(),
        };
        (0..logs.paths.len()).try_for_each(|player| logs.append(player, |_| String::new()))?;
        Ok(logs)
    }

    /// Adds what `text` gives for the log's present size.
    fn append(&self, player: usize, text: impl FnOnce(u64) -> String) -> Result<()> {
        let path = &self.paths[player];
        let append = || {
            let mut file = File::options().append(true).create(true).open(path)?;
            file.write_all(text(file.metadata()?.len()).as_bytes())
        };
        append().map_err(|cause| cannot_write(path, cause))
    }

    /// Writes what each seat said in `game`, and how it forfeited.
    pub(super) fn note(&self, game: &Game, roster: &Roster, lang: Lang) -> Result<()> {
        let played = &game.played;
        let forfeit = played.forfeit(|seat| played.record.seats.get(seat));
        for (seat, (&player, conduct)) in played.players.iter().zip(&played.conduct).enumerate() {
            let opponent =
                &roster.entries[game.players[usize::from(player == game.players[0])]].name;
            self.append(player, |size| {
                let mut lines: Vec<String> = Vec::new();
                if size < STDERR_BYTES {
                    lines.extend(conduct.stderr.lines().map(plain));
                }
                if let Some((_, forfeit)) =
                    forfeit.as_ref().filter(|(at, _)| *at == seat && size < MOST_BYTES)
                {
                    let mut forfeit = forfeit.clone();
                    if !lines.is_empty() {
                        forfeit.incident.stderr.clear();
                    }
                    lines.extend(forfeit.lines(lang));
                }
                if lines.is_empty() {
                    return String::new();
                }
                let title = lang.word(&msg!(
                    "league-log-game",
                    number = played.index + 1,
                    opponent = opponent.as_str()
                ));
                let mut text = format!(
                    "== {}: {title}\n{}\n",
                    roster.entries[player].identity,
                    lines.join("\n")
                );
                if size < STDERR_BYTES && size + text.len() as u64 >= STDERR_BYTES {
                    text += &format!("== {}\n", lang.word(&msg!("league-log-full")));
                }
                text
            })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_becomes_one_plain_file_name() {
        for (name, file) in [
            ("Ομάδα 3", "Ομάδα 3.log"),
            ("../up", "%2E.%2Fup.log"),
            ("level:3", "level%3A3.log"),
            ("level%3A3", "level%253A3.log"),
            ("COM1", "%43OM1.log"),
        ] {
            assert_eq!(file_name(name), file);
        }
        let long = |last: &str| file_name(&("🂡".repeat(59) + last));
        assert!(long("a").len() < 255 && long("a") != long("b"));
    }
}
