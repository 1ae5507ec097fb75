//! `match` and `tournament`.

use tablero::host::{error, msg};
use tablero::{Arg, Result};
use tablero_arena::{Clock, Files, Format, Interval, Limits, Plan, Report, Sprt};

use crate::args::{Contest, Match, Tournament};
use crate::draw::BOLD;
use crate::output::{Output, interrupt, progress_bar};
use crate::overwrite::{self, Kind};

/// The time for a move when no limit is given.
const DEFAULT_TIME_MS: u64 = 100;

pub fn play_match(args: Match, out: Output) -> Result<()> {
    let sprt = args.sprt.as_deref().map(read_sprt).transpose()?;
    contest(Plan { sprt, ..plan(args.game, args.players, &args.contest)? }, &args.contest, out)
}

pub fn tournament(args: Tournament, out: Output) -> Result<()> {
    let schedule = if args.gauntlet { Format::Gauntlet } else { Format::RoundRobin };
    contest(Plan { schedule, ..plan(args.game, args.players, &args.contest)? }, &args.contest, out)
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

fn contest(plan: Plan, args: &Contest, out: Output) -> Result<()> {
    let threads = args.thinking.threads.unwrap_or_else(crate::output::all_threads);
    if let Some(pdn) = &args.pdn {
        overwrite::check(pdn, Kind::Pdn, args.out.as_deref(), args.force)?;
    }
    let bar = progress_bar(args.games);
    let report = tablero_arena::Contest::new(&plan, &[])?.run_and_report(
        args.games,
        threads,
        Files { results: args.out.as_deref(), pdn: args.pdn.as_deref() },
        interrupt(),
        &|progress| {
            bar.set_length(progress.total);
            bar.set_position(progress.done);
        },
    );
    bar.finish_and_clear();
    let report = report?;
    if out.json {
        out.print(&serde_json::to_string(&report).expect("a report is plain data"));
    } else {
        print_report(&report, out);
    }
    if interrupt().is_cancelled() {
        Err(error!(Failure, "error-interrupted", saved = u8::from(args.out.is_some())))
    } else {
        Ok(())
    }
}

fn print_report(Report { summary, overruns, .. }: &Report, out: Output) {
    let range = |interval: Interval, show: &dyn Fn(f64) -> String| {
        format!("{} [{} … {}]", show(interval.mean), show(interval.low), show(interval.high))
    };
    let figures = |score, elo, points| {
        let score = range(score, &|share| out.decimal(100.0 * share, 1) + "%");
        msg!(
            "match-figures",
            score = score,
            elo = range(elo, &|elo| out.signed(elo, 0)),
            points = range(points, &|points| out.signed(points, 3))
        )
    };
    for pairing in &summary.pairings {
        let [first, second] = pairing.players.clone();
        let title = msg!(
            "match-pairing",
            first = first,
            second = second,
            games = pairing.games,
            wins = pairing.wins,
            draws = pairing.draws,
            losses = pairing.losses
        );
        out.print(&format!(
            "{BOLD}{}{BOLD:#}\n  {}",
            out.word(&title),
            out.word(&figures(pairing.score, pairing.elo, pairing.points))
        ));
        for (player, forfeits) in pairing
            .players
            .iter()
            .zip(&pairing.forfeits)
            .filter(|(_, forfeits)| !forfeits.is_empty())
        {
            let causes: Vec<Arg> = forfeits
                .iter()
                .map(|(cause, count)| {
                    msg!(
                        "match-cause",
                        count = *count,
                        cause = msg!("cause", cause = cause.as_str())
                    )
                    .into()
                })
                .collect();
            out.print(&format!(
                "  {}",
                out.word(&msg!("match-forfeits", player = player.as_str(), causes = causes))
            ));
        }
    }
    if summary.standings.len() > 2 {
        out.print("");
        for (place, standing) in summary.standings.iter().enumerate() {
            let title = out.word(&msg!(
                "match-standing",
                place = place + 1,
                player = standing.player.as_str()
            ));
            out.print(&format!(
                "{BOLD}{title}{BOLD:#}\n  {}",
                out.word(&figures(standing.score, standing.elo, standing.points))
            ));
        }
    }
    for late in overruns {
        out.say(&msg!("match-overruns", player = late.player.as_str(), moves = late.moves));
    }
    if let Some(sprt) = summary.sprt {
        let [llr, lower, upper] =
            [sprt.llr, sprt.lower, sprt.upper].map(|ratio| out.signed(ratio, 2));
        out.say(&msg!(
            "match-sprt",
            llr = llr,
            lower = lower,
            upper = upper,
            verdict = sprt.verdict.unwrap_or("none")
        ));
    }
    out.say(&msg!(
        "match-footer",
        seed = summary.seed.to_string(),
        seconds = out.decimal(summary.ms as f64 / 1000.0, 1)
    ));
}
