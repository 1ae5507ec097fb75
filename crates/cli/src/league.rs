//! `league`.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tablero::Result;
use tablero::host::{bail, msg};
use tablero::limits::{MAX_THREADS, at_most};
use tablero_arena::league::{League, PAGE, Roster, Row};
use tablero_server::Wall;

use crate::args;
use crate::output::{Output, all_threads, interrupt, show, watching};
use crate::standings::{Line, forfeit_count, print_table};

/// How often a finished league that is still on show looks for Ctrl-C.
const IDLE_TICK: Duration = Duration::from_millis(100);

/// The live page, and at `/news/TEXTS/GAMES` what has happened since.
fn page_at(league: &League, path: &str) -> Option<(&'static str, String)> {
    if matches!(path, "/" | "/index.html") {
        return Some(("text/html; charset=utf-8", league.page(true)));
    }
    let (texts, games) = path.strip_prefix("/news/")?.split_once('/')?;
    Some(("application/json", league.news(texts.parse().ok()?, games.parse().ok()?)))
}

fn print_outcome(league: &League, played: u64, args: &args::League, out: Output) {
    let rows = league.table().rows;
    let games = league.progress().done;
    let page = args.folder.join(PAGE).display().to_string();
    if out.json {
        return out.print(
            &json!({ "games": games, "played": played, "page": page, "standings": rows })
                .to_string(),
        );
    }
    for row in rows.iter().filter(|row| row.forfeited() > 0) {
        out.say(&forfeit_count(&row.name, &row.forfeits));
    }
    out.say(&msg!("league-written", games = games, played = played, page = page));
    out.print("");
    let line = |row: Row| Line {
        forfeits: row.forfeited(),
        name: row.name,
        rating: row.rating,
        score: row.score,
        games: row.games,
    };
    print_table(rows.into_iter().map(line).collect(), out);
}

pub fn league(args: &args::League, out: Output) -> Result<()> {
    let threads =
        at_most("threads", args.threads.map_or_else(all_threads, usize::from), MAX_THREADS)?;
    let league = Arc::new(League::open(
        Roster::read(&args.roster)?,
        &args.folder,
        args.replay_forfeits,
        out.lang,
    )?);
    let cancel = interrupt();
    let shown = league.clone();
    let wall =
        args.serve.then(|| Wall::open(args.port, move |path| page_at(&shown, path))).transpose()?;
    if let Some(wall) = &wall {
        let url = format!("http://{}", wall.address);
        out.report(&json!({ "url": url }), &msg!("league-live", url = url.as_str()));
    }
    out.note(&out.word(&msg!("league-no-sandbox")));
    let earlier = league.progress().done;
    let watch = |bar: &indicatif::ProgressBar| {
        let progress = league.progress();
        show(bar, progress.done, progress.total);
        bar.set_message(format!("{}/{}", progress.done, progress.total));
    };
    watching(watch, || league.run(threads, cancel))?;
    print_outcome(&league, league.progress().done - earlier, args, out);
    if cancel.is_cancelled() {
        bail!(Failure, "error-interrupted", saved = 1);
    }
    while wall.is_some() && !cancel.is_cancelled() {
        std::thread::sleep(IDLE_TICK);
    }
    Ok(())
}
