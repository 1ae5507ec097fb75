//! Turning finished games into scores. Games count in whole pairs and in order, so the figures and
//! the moment that a test stops do not depend on which thread finished first.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use crate::Forfeit;
use crate::plan::Plan;
use crate::ratings::{self, Meeting};
use crate::results::Played;
use crate::stats::{Interval, Sample, SprtState, elo};

/// How one player did against another.
#[derive(Clone, Debug, Serialize)]
pub struct Pairing {
    /// The two. The figures are the first one's.
    pub players: [String; 2],
    /// Games counted.
    pub games: u64,
    /// Games in which it finished ahead of the others, on balance.
    pub wins: u64,
    /// Games in which it finished level.
    pub draws: u64,
    /// Games in which it finished behind.
    pub losses: u64,
    /// Its share of the games, a draw counting a half.
    pub score: Interval,
    /// The rating difference that this share implies.
    pub elo: Interval,
    /// Its lead in points a game.
    pub points: Interval,
    /// For each of the two, its forfeits by cause.
    pub forfeits: [BTreeMap<String, u64>; 2],
}

/// How one player did against all that it met.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    /// Its name.
    pub player: String,
    /// Games counted.
    pub games: u64,
    /// Its share of the games.
    pub score: Interval,
    /// Its rating against the mean of its opponents.
    pub elo: Interval,
    /// Its lead in points a game.
    pub points: Interval,
}

/// The outcome of a run. Intervals are 95%, over pairs of games.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// The game.
    pub game: String,
    /// The seed that repeats the run.
    pub seed: u64,
    /// Each pairing that has finished a pair.
    pub pairings: Vec<Pairing>,
    /// The players, best first.
    pub standings: Vec<Standing>,
    /// Where the sequential test stands, if one was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<SprtState>,
    /// This run's wall time.
    pub ms: u64,
    /// The share of the games' time in which no player was choosing a move.
    pub overhead: f64,
}

/// How often a player took longer than the time for a move.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Overruns {
    /// Its name.
    pub player: String,
    /// The moves that it was late with.
    pub moves: u64,
}

/// A player's rating, fitted over all the games.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// Its name.
    pub player: String,
    /// In Elo, where the players' mean is 1500.
    pub rating: Interval,
}

/// What an engine calls itself.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct OwnName {
    /// As it was named.
    pub player: String,
    /// As it names itself.
    pub name: String,
}

/// All that is reported of a run.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The scores.
    #[serde(flatten)]
    pub summary: Summary,
    /// The players that were late with any move.
    pub overruns: Vec<Overruns>,
    /// The players, in the order of the summary's standings.
    pub ratings: Vec<Rating>,
    /// The engines that gave a name.
    pub names: Vec<OwnName>,
    /// Each player's first forfeit of each cause.
    pub forfeits: Vec<Forfeit>,
}

/// One game for the first player of its pairing.
struct Outcome {
    score: f64,
    points: f64,
    /// Which of the two forfeited, and why.
    forfeit: Option<(usize, String)>,
}

#[derive(Clone, Default)]
struct Tally {
    scores: Sample,
    points: Sample,
    /// Losses, draws and wins.
    counts: [u64; 3],
    forfeits: [BTreeMap<String, u64>; 2],
}

impl Tally {
    fn add_pair(&mut self, games: &[Outcome], mirrored: bool) {
        let mean =
            |part: fn(&Outcome) -> f64| games.iter().map(part).sum::<f64>() / games.len() as f64;
        let score = mean(|game| game.score);
        let points = mean(|game| game.points);
        self.scores.add(if mirrored { 1.0 - score } else { score });
        self.points.add(if mirrored { -points } else { points });
        for game in games {
            self.counts[(game.score.total_cmp(&0.5) as i8 + 1) as usize] += 1;
            if let Some((player, cause)) = &game.forfeit {
                *self.forfeits[*player].entry(cause.clone()).or_default() += 1;
            }
        }
    }

    fn score_and_elo(&self) -> (Interval, Interval) {
        let score = self.scores.interval(0.0, 1.0).clamped(0.0, 1.0);
        // A sweep is taken to be half a game short of one, but never below its own interval.
        let short = 0.5 / self.games() as f64;
        let mean = score.mean.clamp(short.min(score.high), (1.0 - short).max(score.low));
        (score, Interval { mean: elo(mean), low: elo(score.low), high: elo(score.high) })
    }

    fn games(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The lead in points a game, where none can be won by more than `widest`.
    fn points(&self, widest: f64) -> Interval {
        self.points.interval(-1.0, 1.0).clamped(-widest, widest)
    }
}

pub(crate) struct Standings<'a> {
    plan: &'a Plan,
    pairings: Vec<[usize; 2]>,
    /// Each seat's side.
    teams: Vec<usize>,
    sides: usize,
    /// Finished games that wait for an earlier one.
    waiting: BTreeMap<u64, Outcome>,
    counted: u64,
    by_pairing: Vec<Tally>,
    by_player: Vec<Tally>,
    /// By player.
    overruns: Vec<u64>,
    own_names: BTreeMap<usize, String>,
    /// By player and cause, each with its game's number.
    first_forfeits: BTreeMap<(usize, String), (u64, Forfeit)>,
    /// The most that a game can be won by, or has been.
    widest_margin: f64,
    sprt: Option<SprtState>,
    wall_ms: f64,
    thinking_ms: f64,
}

impl<'a> Standings<'a> {
    pub(crate) fn new(plan: &'a Plan, teams: Vec<usize>, widest_margin: f64) -> Self {
        let pairings = plan.pairings();
        Self {
            plan,
            sides: teams.iter().max().map_or(1, |last| last + 1),
            teams,
            waiting: BTreeMap::new(),
            counted: 0,
            by_pairing: vec![Tally::default(); pairings.len()],
            by_player: vec![Tally::default(); plan.players.len()],
            overruns: vec![0; plan.players.len()],
            pairings,
            own_names: BTreeMap::new(),
            first_forfeits: BTreeMap::new(),
            widest_margin,
            sprt: plan.sprt.map(|sprt| sprt.judge(&Sample::default())),
            wall_ms: 0.0,
            thinking_ms: 0.0,
        }
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|state| state.verdict.is_some())
    }

    /// Takes a finished game. Returns whether it fits the plan's game.
    pub(crate) fn add(&mut self, played: &Played) -> bool {
        if played.scores.len() != self.teams.len() || played.margins.len() != self.teams.len() {
            return false;
        }
        let side = played.first_players_side(self.sides);
        let score = played.first_players_score(self.sides);
        let forfeit = played.forfeit(|seat| self.plan.players.get(*played.players.get(seat)?));
        let forfeit = forfeit.map(|(seat, forfeit)| {
            let cause = forfeit.cause.clone();
            let key = (played.players[seat], cause.clone());
            if self.first_forfeits.get(&key).is_none_or(|&(index, _)| played.index < index) {
                self.first_forfeits.insert(key, (played.index, forfeit));
            }
            (usize::from(self.teams.get(seat) != Some(&side)), cause)
        });
        for (&player, name) in played.players.iter().zip(&played.record.seats) {
            if self.plan.players.get(player).is_some_and(|given| given != name) {
                self.own_names.insert(player, name.clone());
            }
        }
        self.widest_margin = self.widest_margin.max(played.margins[side].abs());
        for (&player, &count) in played.players.iter().zip(&played.overruns) {
            let Some(total) = self.overruns.get_mut(player) else { return false };
            *total = total.saturating_add(count);
        }
        self.wall_ms += played.ms;
        self.thinking_ms += played.thinking_ms.iter().sum::<f64>();
        self.waiting.insert(played.index, Outcome { score, points: played.margins[side], forfeit });

        let sides = self.sides as u64;
        while !self.is_decided() && self.waiting.range(..self.counted + sides).count() == self.sides
        {
            let games: Vec<Outcome> =
                (0..sides).filter_map(|_| self.waiting.pop_first()).map(|(_, game)| game).collect();
            let pairing = (self.counted / sides) as usize % self.pairings.len();
            self.by_pairing[pairing].add_pair(&games, false);
            for (place, player) in self.pairings[pairing].into_iter().enumerate() {
                self.by_player[player].add_pair(&games, place == 1);
            }
            self.counted += sides;
            self.sprt = self.plan.sprt.map(|sprt| sprt.judge(&self.by_player[0].scores));
        }
        true
    }

    pub(crate) fn report(&self, elapsed: Duration) -> Report {
        let late = self.plan.players.iter().zip(&self.overruns).filter(|(_, moves)| **moves > 0);
        let overruns = late.map(|(player, &moves)| Overruns { player: player.clone(), moves });
        let own_name = |(&player, name): (&usize, &String)| OwnName {
            player: self.plan.players[player].clone(),
            name: name.clone(),
        };
        let ratings = self.ratings();
        let rating = |player: usize| Rating {
            player: self.plan.players[player].clone(),
            rating: ratings[player],
        };
        Report {
            summary: self.summary(elapsed),
            overruns: overruns.collect(),
            ratings: self.by_score().into_iter().map(rating).collect(),
            names: self.own_names.iter().map(own_name).collect(),
            forfeits: self.first_forfeits.values().map(|(_, forfeit)| forfeit.clone()).collect(),
        }
    }

    fn ratings(&self) -> Vec<Interval> {
        let met = self.pairings.iter().zip(&self.by_pairing).filter(|(_, tally)| tally.games() > 0);
        let meeting = |(&players, tally): (&[usize; 2], &Tally)| Meeting {
            players,
            games: tally.games() as f64,
            score: tally.score_and_elo().0.mean,
        };
        ratings::fit(self.plan.players.len(), &met.map(meeting).collect::<Vec<_>>())
    }

    /// The players who have played, the highest score first.
    fn by_score(&self) -> Vec<usize> {
        let players = 0..self.by_player.len();
        let mut players: Vec<usize> =
            players.filter(|&player| self.by_player[player].games() > 0).collect();
        let score = |player: usize| self.by_player[player].score_and_elo().0.mean;
        players.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
        players
    }

    fn summary(&self, elapsed: Duration) -> Summary {
        let name = |player: usize| self.plan.players[player].clone();
        let has_games = |tally: &Tally| tally.counts != [0; 3];
        let pairings =
            self.pairings.iter().zip(&self.by_pairing).filter(|(_, tally)| has_games(tally)).map(
                |(players, tally)| {
                    let [losses, draws, wins] = tally.counts;
                    let (score, elo) = tally.score_and_elo();
                    let points = tally.points(self.widest_margin);
                    let forfeits = tally.forfeits.clone();
                    Pairing {
                        players: players.map(name),
                        games: losses + draws + wins,
                        wins,
                        draws,
                        losses,
                        score,
                        elo,
                        points,
                        forfeits,
                    }
                },
            );
        let standing = |player: usize| {
            let tally = &self.by_player[player];
            let (score, elo) = tally.score_and_elo();
            let points = tally.points(self.widest_margin);
            Standing { player: name(player), games: tally.games(), score, elo, points }
        };
        let standings = self.by_score().into_iter().map(standing).collect();
        Summary {
            game: self.plan.game.clone(),
            seed: self.plan.seed,
            pairings: pairings.collect(),
            standings,
            sprt: self.sprt,
            ms: elapsed.as_millis() as u64,
            overhead: if self.wall_ms > 0.0 { 1.0 - self.thinking_ms / self.wall_ms } else { 0.0 },
        }
    }
}
