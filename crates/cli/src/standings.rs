//! The outcome of a match, a tournament or a league, for the terminal.

use std::collections::BTreeMap;

use tablero::host::{msg, plain};
use tablero::{Arg, Message};
use tablero_arena::{Forfeit, Interval, Pairing, Report};

use crate::columns;
use crate::draw::BOLD;
use crate::output::Output;

/// With more pairings than this, they are printed only on request.
const FEW_PAIRINGS: usize = 6;

/// One line of the closing table.
pub struct Line {
    pub name: String,
    pub rating: Interval,
    pub score: f64,
    pub games: u64,
    pub forfeits: u64,
}

pub fn print_table(lines: Vec<Line>, out: Output) {
    let heads = [
        msg!("column-name"),
        msg!("column-rating"),
        msg!("column-score"),
        msg!("column-games"),
        msg!("column-forfeits"),
    ];
    let row = |(place, line): (usize, Line)| {
        vec![
            out.word(&msg!("match-standing", place = place, player = line.name)),
            format!("{:.0} ± {:>3.0}", line.rating.mean, line.rating.high - line.rating.mean),
            out.decimal(100.0 * line.score, 1) + "%",
            line.games.to_string(),
            line.forfeits.to_string(),
        ]
    };
    columns::print(
        heads.iter().map(|head| out.word(head)).collect(),
        (1..).zip(lines).map(row).collect(),
        out,
    );
}

/// How often `player` forfeited by each cause.
pub fn forfeit_count(player: &str, by_cause: &BTreeMap<String, u64>) -> Message {
    let count = |(cause, &count): (&String, &u64)| {
        Arg::from(msg!("match-cause", count = count, cause = msg!("cause", cause = cause.as_str())))
    };
    msg!("match-forfeits", player = player, causes = by_cause.iter().map(count).collect::<Vec<_>>())
}

pub fn print_forfeit(forfeit: &Forfeit, out: Output) {
    forfeit.lines(out.lang).iter().for_each(|line| out.print(&format!("  {line}")));
}

/// What `player` calls itself, unless another goes by that too.
fn called(report: &Report, player: &str) -> String {
    let is_taken = |name: &str| {
        report.names.iter().filter(|own| own.name == name).count() > 1
            || report.ratings.iter().any(|rated| rated.player == name)
    };
    let own = report.names.iter().find(|own| own.player == player && !is_taken(&own.name));
    plain(own.map_or(player, |own| &own.name))
}

fn forfeits_of(report: &Report, player: &str) -> BTreeMap<String, u64> {
    let mut by_cause = BTreeMap::new();
    let sides = report
        .summary
        .pairings
        .iter()
        .flat_map(|pairing| pairing.players.iter().zip(&pairing.forfeits));
    for (cause, count) in
        sides.filter(|(name, _)| *name == player).flat_map(|(_, forfeits)| forfeits)
    {
        *by_cause.entry(cause.clone()).or_default() += count;
    }
    by_cause
}

fn print_pairing(report: &Report, pairing: &Pairing, out: Output) {
    let range = |interval: Interval, show: &dyn Fn(f64) -> String| {
        format!("{} [{} … {}]", show(interval.mean), show(interval.low), show(interval.high))
    };
    let title = msg!(
        "match-pairing",
        first = called(report, &pairing.players[0]),
        second = called(report, &pairing.players[1]),
        games = pairing.games,
        wins = pairing.wins,
        draws = pairing.draws,
        losses = pairing.losses
    );
    let figures = msg!(
        "match-figures",
        score = range(pairing.score, &|share| out.decimal(100.0 * share, 1) + "%"),
        elo = range(pairing.elo, &|elo| out.signed(elo, 0)),
        points = range(pairing.points, &|points| out.signed(points, 3))
    );
    out.print(&format!("{BOLD}{}{BOLD:#}\n  {}", out.word(&title), out.word(&figures)));
}

/// The faults come first, and with more than two players a table comes last.
pub fn print_report(report: &Report, all_pairings: bool, out: Output) {
    let summary = &report.summary;
    for forfeits in report.forfeits.chunk_by(|one, next| one.player == next.player) {
        let player = &forfeits[0].player;
        let count = forfeit_count(&called(report, player), &forfeits_of(report, player));
        out.print(&format!("{BOLD}{}{BOLD:#}", out.word(&count)));
        forfeits.iter().for_each(|forfeit| print_forfeit(forfeit, out));
    }
    if all_pairings || summary.pairings.len() <= FEW_PAIRINGS {
        summary.pairings.iter().for_each(|pairing| print_pairing(report, pairing, out));
    }
    for late in &report.overruns {
        out.say(&msg!("match-overruns", player = called(report, &late.player), moves = late.moves));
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
    if summary.standings.len() > 2 {
        let mut lines: Vec<Line> = (summary.standings.iter().zip(&report.ratings))
            .map(|(standing, rated)| Line {
                name: called(report, &standing.player),
                rating: rated.rating,
                score: standing.score.mean,
                games: standing.games,
                forfeits: forfeits_of(report, &standing.player).values().sum(),
            })
            .collect();
        lines.sort_by_key(|line| -line.rating.mean.round() as i64);
        out.print("");
        print_table(lines, out);
    }
}
