//! `match` and `tournament`.

use std::sync::Once;

use tablero::Result;
use tablero::host::{error, msg};
use tablero_arena::{Clock, Files, Format, Limits, Plan, Sprt};

use crate::args::{Contest, Match, Tournament};
use crate::output::{Output, interrupt, progress_bar};
use crate::overwrite::{self, Kind};
use crate::standings;

/// The time for a move when no limit is given.
const DEFAULT_TIME_MS: u64 = 100;

pub fn play_match(args: Match, out: Output) -> Result<()> {
    let sprt = args.sprt.as_deref().map(read_sprt).transpose()?;
    contest(
        Plan { sprt, ..plan(args.game, args.players, &args.contest)? },
        &args.contest,
        true,
        out,
    )
}

pub fn tournament(args: Tournament, out: Output) -> Result<()> {
    let schedule = if args.gauntlet { Format::Gauntlet } else { Format::RoundRobin };
    contest(
        Plan { schedule, ..plan(args.game, args.players, &args.contest)? },
        &args.contest,
        args.pairings,
        out,
    )
}

fn numbers(text: &str, separator: char) -> Option<Vec<f64>> {
    text.split(separator)
        .map(|number| number.trim().parse().ok().filter(|number: &f64| number.is_finite()))
        .collect()
}

fn read_sprt(text: &str) -> Result<Sprt> {
    match numbers(text, ',').as_deref() {
        Some(&[elo0, elo1]) => Ok(Sprt { elo0, elo1, alpha: 0.05, beta: 0.05 }),
        Some(&[elo0, elo1, alpha, beta]) => Ok(Sprt { elo0, elo1, alpha, beta }),
        _ => Err(error!(BadRequest, "error-sprt")),
    }
}

fn read_clock(text: &str) -> Result<Clock> {
    let ms = |seconds: f64| (seconds * 1000.0).round() as u64;
    match numbers(text, '+').as_deref() {
        Some(&[start]) if start > 0.0 => Ok(Clock { start_ms: ms(start), increment_ms: 0 }),
        Some(&[start, increment]) if start > 0.0 && increment >= 0.0 => {
            Ok(Clock { start_ms: ms(start), increment_ms: ms(increment) })
        }
        _ => Err(error!(BadRequest, "error-clock", text = text)),
    }
}

fn plan(game: String, players: Vec<String>, args: &Contest) -> Result<Plan> {
    let thinking = &args.thinking;
    let clock = args.clock.as_deref().map(read_clock).transpose()?;
    let unlimited = clock.is_none() && thinking.nodes.is_none() && thinking.depth.is_none();
    let time_ms = thinking.time_ms.or(unlimited.then_some(DEFAULT_TIME_MS));
    Ok(Plan {
        game,
        position: args.position.clone(),
        players,
        schedule: Format::RoundRobin,
        limits: Limits {
            time_ms,
            clock,
            nodes: thinking.nodes,
            depth: thinking.depth,
            grace_ms: args.grace_ms,
        },
        opening_plies: args.opening_plies,
        seed: thinking.seed.unwrap_or(0),
        sprt: None,
    })
}

fn contest(plan: Plan, args: &Contest, all_pairings: bool, out: Output) -> Result<()> {
    let threads = args.thinking.threads.unwrap_or_else(crate::output::all_threads);
    if let Some(pdn) = &args.pdn {
        overwrite::check(pdn, Kind::Pdn, args.out.as_deref(), args.force)?;
    }
    let bar = progress_bar(args.games);
    let start = Once::new();
    let report = tablero_arena::Contest::new(&plan, &[])?.run_and_report(
        args.games,
        threads,
        Files { results: args.out.as_deref(), pdn: args.pdn.as_deref() },
        interrupt(),
        &|progress| {
            start.call_once(|| {
                if progress.done > 0 {
                    bar.suspend(|| {
                        out.note(&out.word(&msg!("match-resumed", count = progress.done)))
                    });
                }
            });
            bar.set_length(progress.total);
            bar.set_position(progress.done);
        },
    );
    bar.finish_and_clear();
    let report = report?;
    if out.json {
        out.print(&serde_json::to_string(&report).expect("a report is plain data"));
    } else {
        standings::print_report(&report, all_pairings, out);
    }
    if interrupt().is_cancelled() {
        Err(error!(Failure, "error-interrupted", saved = u8::from(args.out.is_some())))
    } else {
        Ok(())
    }
}
