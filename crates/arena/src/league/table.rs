//! A league's figures: the crosstable, and the standings with their CSV.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Roster;
use super::ledger::Game;
use crate::Interval;
use crate::ratings::{self, Meeting};

/// Games, and the share of them that was won.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) games: u64,
    /// A draw counts a half.
    pub(super) points: f64,
}

/// One entrant's line of the standings.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    /// Its place in the roster.
    #[serde(skip)]
    pub(super) player: usize,
    /// Its name in the roster.
    pub name: String,
    /// Fitted over all the games, in Elo.
    pub rating: Interval,
    /// Games counted.
    pub games: u64,
    /// Those that it won.
    pub wins: u64,
    /// Those that it drew.
    pub draws: u64,
    /// Those that it lost.
    pub losses: u64,
    /// Its share of the games, a draw counting a half.
    pub score: f64,
    /// Its forfeits by cause.
    pub forfeits: BTreeMap<String, u64>,
    /// The moves that it was asked for.
    pub moves: u64,
    /// Those that it was late with.
    pub overruns: u64,
    /// Its mean time for a move.
    pub mean_ms: f64,
    /// Its longest.
    pub slowest_ms: f64,
}

impl Row {
    fn blank(player: usize, name: &str, rating: Interval) -> Self {
        Self {
            player,
            name: name.to_owned(),
            rating,
            games: 0,
            wins: 0,
            draws: 0,
            losses: 0,
            score: 0.0,
            forfeits: BTreeMap::new(),
            moves: 0,
            overruns: 0,
            mean_ms: 0.0,
            slowest_ms: 0.0,
        }
    }

    /// How many games it forfeited.
    pub fn forfeited(&self) -> u64 {
        self.forfeits.values().sum()
    }
}

/// How a league stands.
pub struct Table {
    /// Best first.
    pub rows: Vec<Row>,
    /// How each player did against each other, by their places in the roster.
    pub(super) cross: Vec<Vec<Tally>>,
}

fn crosstable(roster: &Roster, games: &[Game]) -> Vec<Vec<Tally>> {
    let count = roster.entries.len();
    let mut cross = vec![vec![Tally::default(); count]; count];
    for &Game { players: [first, second], score, .. } in games {
        for (own, other, points) in [(first, second, score), (second, first, 1.0 - score)] {
            cross[own][other].games += 1;
            cross[own][other].points += points;
        }
    }
    cross
}

fn fit_ratings(cross: &[Vec<Tally>]) -> Vec<Interval> {
    let mut meetings = Vec::new();
    for (own, row) in cross.iter().enumerate() {
        for (other, tally) in row[..own].iter().enumerate().filter(|(_, tally)| tally.games > 0) {
            let games = tally.games as f64;
            meetings.push(Meeting { players: [own, other], games, score: tally.points / games });
        }
    }
    ratings::fit(cross.len(), &meetings)
}

impl Table {
    pub(super) fn new(roster: &Roster, games: &[Game]) -> Self {
        let cross = crosstable(roster, games);
        let entries = roster.entries.iter().zip(fit_ratings(&cross)).enumerate();
        let mut rows: Vec<Row> = entries
            .map(|(player, (entry, rating))| Row::blank(player, &entry.name, rating))
            .collect();
        let mut thinking_ms = vec![0.0; rows.len()];
        for &Game { players, ref played, score } in games {
            for (&player, score) in players.iter().zip([score, 1.0 - score]) {
                let row = &mut rows[player];
                row.games += 1;
                row.wins += u64::from(score > 0.5);
                row.draws += u64::from(score == 0.5);
                row.losses += u64::from(score < 0.5);
            }
            for (seat, (&player, conduct)) in played.players.iter().zip(&played.conduct).enumerate()
            {
                let row = &mut rows[player];
                row.moves += conduct.moves;
                row.overruns += played.overruns.get(seat).unwrap_or(&0);
                row.slowest_ms = row.slowest_ms.max(conduct.slowest_ms);
                thinking_ms[player] += played.thinking_ms[seat];
            }
            if let Some((seat, forfeit)) =
                played.forfeit(|seat| roster.plan.players.get(*played.players.get(seat)?))
            {
                *rows[played.players[seat]].forfeits.entry(forfeit.cause).or_default() += 1;
            }
        }
        for row in &mut rows {
            let points: f64 = cross[row.player].iter().map(|tally| tally.points).sum();
            row.score = points / row.games.max(1) as f64;
            row.mean_ms = thinking_ms[row.player] / row.moves.max(1) as f64;
        }
        // Equal results give ratings that differ only in their last digits.
        let rank = |row: &Row| (row.games == 0, -(row.rating.mean * 100.0).round() as i64);
        rows.sort_by_key(rank);
        Self { rows, cross }
    }

    /// The standings, with a mark that tells a spreadsheet that they are in UTF-8.
    pub(super) fn to_csv(&self) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        for (place, row) in (1..).zip(&self.rows) {
            let fields = [
                ("place", format!("{place}")),
                ("name", as_text(&row.name)),
                ("rating", format!("{:.0}", row.rating.mean)),
                ("rating_low", format!("{:.0}", row.rating.low)),
                ("rating_high", format!("{:.0}", row.rating.high)),
                ("games", row.games.to_string()),
                ("wins", row.wins.to_string()),
                ("draws", row.draws.to_string()),
                ("losses", row.losses.to_string()),
                ("score", format!("{:.4}", row.score)),
                ("forfeits", row.forfeited().to_string()),
                ("overruns", row.overruns.to_string()),
                ("mean_ms", format!("{:.1}", row.mean_ms)),
                ("slowest_ms", format!("{:.1}", row.slowest_ms)),
            ];
            if place == 1 {
                writer
                    .write_record(fields.iter().map(|(column, _)| column))
                    .expect("memory takes any text");
            }
            writer
                .write_record(fields.iter().map(|(_, value)| value))
                .expect("memory takes any text");
        }
        writer.into_inner().expect("memory takes any text")
    }
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(name: &str) -> String {
    if name.starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name.to_owned() }
}
