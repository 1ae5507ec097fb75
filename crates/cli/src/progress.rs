//! `progress`, and the profile that the terminal keeps.

use std::path::{Path, PathBuf};

use tablero::api::GameProgress;
use tablero::host::{Activity, Entry, Profile, msg};
use tablero::{Result, Table};
use tablero_room::HUMAN;
use tablero_store::{cannot_write, data_folder, read_text, write_atomically};

use crate::args::Progress;
use crate::output::Output;

const SHOWN_ACCURACIES: usize = 10;
const SHOWN_IDEAS: usize = 3;

fn usual_path() -> PathBuf {
    data_folder().join("progress.json")
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

fn read(path: &Path) -> Result<Profile> {
    Profile::parse(&read_text(path)?, path)
}

/// This user's profile.
pub fn load() -> Result<Profile> {
    let path = usual_path();
    if path.exists() { read(&path) } else { Ok(Profile::default()) }
}

/// Adds `entries` to this user's profile.
pub fn add(entries: impl IntoIterator<Item = Entry>) -> Result<()> {
    let mut profile = load()?;
    entries.into_iter().for_each(|entry| profile.add(entry));
    std::fs::create_dir_all(data_folder()).map_err(|cause| cannot_write(&data_folder(), cause))?;
    write_atomically(&usual_path(), profile.text().as_bytes())
}

/// The entry for a finished game between `seats`, if it was a person's against one level.
pub fn rated_game(id: &str, time: u64, table: &Table, seats: &[String]) -> Option<Entry> {
    let person = seats.iter().position(|seat| seat == HUMAN)?;
    let [_, _] = seats else { return None };
    let level = seats[1 - person].strip_prefix("level:")?.parse().ok()?;
    let score = match table.winners()?[..] {
        [] => 0.5,
        ref winners => f64::from(u8::from(winners.contains(&person))),
    };
    let did = Activity::Game { id: id.to_owned(), level, score };
    table.start().is_none().then(|| Entry { time, game: table.game().to_owned(), did })
}

pub fn progress(args: &Progress, out: Output) -> Result<()> {
    if let Some(path) = &args.import {
        add(read(path)?.entries().iter().cloned())?;
    }
    let profile = load()?;
    if let Some(path) = &args.export {
        write_atomically(path, profile.text().as_bytes())?;
        out.wrote(path);
        return Ok(());
    }
    let report = profile.report(out.lang);
    if out.json {
        out.print(&serde_json::json!(report).to_string());
        return Ok(());
    }
    if report.games.is_empty() {
        out.say(&msg!("progress-none"));
    }
    report.games.iter().for_each(|game| print_game(game, out));
    let due = report.mistakes.iter().filter(|mistake| mistake.due <= now()).count();
    out.say(&msg!("progress-mistakes", due = due, count = report.mistakes.len()));
    Ok(())
}

fn print_game(game: &GameProgress, out: Output) {
    let GameProgress { play, puzzles, .. } = game;
    let mut lines = Vec::new();
    if play.count > 0 {
        lines.push(msg!(
            "progress-play",
            rating = play.rating,
            margin = 2 * play.deviation,
            count = play.count,
            level = game.next_level
        ));
    }
    if puzzles.count > 0 {
        lines.push(msg!(
            "progress-puzzles",
            rating = puzzles.rating,
            solved = puzzles.score,
            count = puzzles.count
        ));
    }
    let latest = &game.accuracy[game.accuracy.len().saturating_sub(SHOWN_ACCURACIES)..];
    let figures: Vec<String> = latest.iter().map(|game| out.decimal(game.accuracy, 0)).collect();
    lines.extend(
        (!figures.is_empty()).then(|| msg!("progress-accuracy", figures = figures.join(" "))),
    );
    lines.extend(game.missed.iter().take(SHOWN_IDEAS).map(|idea| {
        let game = idea.puzzles_in.unwrap_or(&game.game);
        let command = format!("tablero practice {game} --theme {}", idea.theme);
        msg!("progress-missed", idea = idea.title.as_str(), count = idea.count, command = command)
    }));
    out.print(&out.word(&msg!("verbatim", text = game.game.as_str())));
    lines.iter().for_each(|line| out.print(&format!("  {}", out.word(line))));
}
