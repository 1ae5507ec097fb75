//! Finding the mistakes to practise.

use std::path::Path;
use std::time::UNIX_EPOCH;

use tablero::api::{self, GameReviewed, Reply, Request};
use tablero::host::{Activity, Entry, bail, fold, msg};
use tablero::limits::REVIEW_TIME;
use tablero::{Budget, Lang, Puzzle, Result, Seat, Table, Verdict};
use tablero_room::HUMAN;
use tablero_store::read_text;

use super::pose::Exercise;
use crate::args::Practice;
use crate::dialogue::{Console, read_seat, saves};
use crate::output::{all_threads, progress_bar};
use crate::progress;

/// What a review may spend on each move.
fn for_review(args: &Practice, budget: &Budget) -> Budget {
    Budget {
        time: Some(args.thinking.time_ms.and(budget.time).unwrap_or(REVIEW_TIME)),
        threads: args.thinking.threads.unwrap_or_else(all_threads),
        ..budget.clone()
    }
}

fn is_named(side: &str, table: &Table, seat: Seat, player: &str) -> bool {
    fold(side) == fold(player) || read_seat(table, side) == Ok(seat)
}

/// The mistakes in a file, the worst first. They may be anybody's, so they are not put on the schedule.
pub(super) fn in_file(path: &Path, args: &Practice, budget: &Budget) -> Result<Vec<Exercise>> {
    let text = read_text(path)?;
    let has_people = text.contains(&format!("\"{HUMAN}\""));
    let whose = |table: &Table, seat: Seat, player: &str| match &args.side {
        Some(side) => is_named(side, table, seat, player),
        None => player == HUMAN || !has_people,
    };
    let bar = progress_bar(0);
    let found = Puzzle::from_mistakes(&text, whose, &for_review(args, budget), |done, total| {
        bar.set_length(total);
        bar.inc(done);
    });
    bar.finish_and_clear();
    let exercise = |Puzzle { game, position, played, solution, .. }| Exercise {
        game,
        position,
        played,
        solution,
        ..Exercise::default()
    };
    Ok(found?.into_iter().map(exercise).collect())
}

/// Reviews the latest games that are new, and returns the person's mistakes that are due.
pub(super) fn due(args: &Practice, budget: &Budget, console: &Console) -> Result<Vec<Exercise>> {
    let games = saves::latest_games();
    let profile = progress::load()?;
    if games.is_empty() && profile.entries().is_empty() {
        bail!(BadRequest, "error-nothing-played");
    }
    let bar = progress_bar(games.len() as u64);
    for path in games {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_its_review =
            |entry: &Entry| matches!(&entry.did, Activity::Review { id, .. } if *id == name);
        if !profile.entries().iter().any(is_its_review) {
            progress::add(review(&path, &name, args, &for_review(args, budget))?)?;
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    let (due, later): (Vec<_>, Vec<_>) = (progress::load()?.report(console.out.lang).mistakes)
        .into_iter()
        .partition(|mistake| mistake.due <= progress::now());
    if due.is_empty() {
        console.say(&msg!("progress-mistakes", due = 0, count = later.len()));
    }
    let exercise = |mistake: api::MistakeDue| Exercise {
        game: mistake.game,
        position: mistake.position,
        played: mistake.played,
        is_scheduled: true,
        ..Exercise::default()
    };
    Ok(due.into_iter().map(exercise).collect())
}

/// What a kept game adds to the profile.
fn review(path: &Path, id: &str, args: &Practice, budget: &Budget) -> Result<Vec<Entry>> {
    let mut request = Request::new("review");
    request.text = read_text(path).ok();
    request.time_ms = budget.time.map(|time| time.as_millis() as u64);
    request.threads = Some(budget.threads);
    request.cancel = budget.cancel.clone();
    let games = match api::answer(&request, Lang::En) {
        Ok(Reply::Review { games, .. }) => games,
        Err(error) if budget.cancel.is_cancelled() => return Err(error),
        // A damaged file must not keep the others from being practised.
        _ => Vec::new(),
    };
    let written = path.metadata().and_then(|file| file.modified()).ok();
    let age = written.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let time = age.map_or(u64::MAX, |age| age.as_millis() as u64).min(progress::now());
    let Some(game) = games.first().and_then(|first| first.game.clone()) else {
        return Ok(Vec::new());
    };
    let table = Table::new(&game, None, 0)?;
    let is_own = |reviewed: &GameReviewed, seat: Seat| {
        let player = &reviewed.summary.sides[seat].player;
        args.side.as_ref().map_or(player == HUMAN, |side| is_named(side, &table, seat, player))
    };
    let mut accuracies = Vec::new();
    let mut missed = Vec::new();
    let mut done = Vec::new();
    for reviewed in &games {
        let sides = reviewed.summary.sides.iter().enumerate();
        accuracies.extend(
            sides.filter(|(seat, _)| is_own(reviewed, *seat)).filter_map(|(_, side)| side.accuracy),
        );
        for judged in reviewed.decisions() {
            if judged.verdict >= Verdict::Mistake && is_own(reviewed, judged.seat) {
                missed.extend(judged.theme.map(str::to_owned));
                done.push(Activity::Mistake {
                    position: judged.position.clone(),
                    played: Some(judged.mv.clone()),
                });
            }
        }
    }
    let accuracy =
        (!accuracies.is_empty()).then(|| accuracies.iter().sum::<f64>() / accuracies.len() as f64);
    done.push(Activity::Review { id: id.to_owned(), accuracy, missed });
    Ok(done.into_iter().map(|did| Entry { time, game: game.clone(), did }).collect())
}
