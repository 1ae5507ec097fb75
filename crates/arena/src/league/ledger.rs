//! A league's folder: the games that were played and the rounds that were drawn.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use tablero::host::{bail, error};
use tablero::{Error, Result};
use tablero_store::{Stamp, cannot_write};

use super::swiss::unordered;
use super::{PAGE, Roster, STANDINGS};
use crate::results::{Conduct, Played, Results};

const GAMES: Stamp = Stamp { format: "tablero-league", version: 1 };
const ROUNDS: Stamp = Stamp { format: "tablero-league-rounds", version: 1 };

/// What must stay the same for games to count together.
#[derive(PartialEq, Serialize, Deserialize)]
struct Terms {
    game: String,
    time_ms: Option<u64>,
    opening_plies: Option<usize>,
    seed: u64,
}

/// A line of the results. The game's `index` counts within the meeting, and its `players` are places in `entries`.
#[derive(Serialize, Deserialize)]
struct GameLine {
    /// The two identities, in the order of their names.
    entries: [String; 2],
    conduct: Vec<Conduct>,
    #[serde(rename = "game")]
    played: Played,
}

#[derive(Serialize, Deserialize)]
struct RoundLine {
    round: usize,
    meetings: Vec<[String; 2]>,
}

/// A game between two of the present entries.
#[derive(Clone)]
pub(super) struct Game {
    /// Their places in the roster, in the order of their names.
    pub(super) players: [usize; 2],
    /// Its own `players` are places in the roster too.
    pub(super) played: Played,
    /// The first one's share of it.
    pub(super) score: f64,
}

impl Game {
    pub(super) fn new(players: [usize; 2], played: Played, roster: &Roster) -> Self {
        Self { players, score: played.first_players_score(roster.sides), played }
    }

    fn key(&self) -> ([usize; 2], u64) {
        (self.players, self.played.index)
    }
}

/// All that has been played and drawn among the present entries. The files keep the rest too.
pub(super) struct Ledger {
    pub(super) games: Vec<Game>,
    /// The players and the number of each of those games.
    done: HashSet<([usize; 2], u64)>,
    /// By round, counted from 1.
    pub(super) drawn: HashMap<usize, Vec<[usize; 2]>>,
    results: Results,
    rounds: Option<Results>,
}

fn in_league_terms(error: Error, folder: &Path) -> Error {
    match error.message.id {
        "error-other-plan" => {
            error!(BadRequest, "error-other-league", path = folder.display().to_string())
        }
        _ => error,
    }
}

impl GameLine {
    fn is_sound(&self, seats: usize) -> bool {
        let Played { players, scores, margins, thinking_ms, .. } = &self.played;
        let lengths =
            [players.len(), scores.len(), margins.len(), thinking_ms.len(), self.conduct.len()];
        lengths == [seats; 5] && players.iter().all(|&player| player < 2)
    }

    /// The game, unless one of its entries has left or changed.
    fn among(self, roster: &Roster) -> Option<Game> {
        let place =
            |identity: &String| roster.entries.iter().position(|entry| entry.identity == *identity);
        let players = [place(&self.entries[0])?, place(&self.entries[1])?];
        let by_seat = self.played.players.iter().map(|&player| players[player]).collect();
        Some(Game::new(
            players,
            Played { players: by_seat, conduct: self.conduct, ..self.played },
            roster,
        ))
    }
}

impl Ledger {
    pub(super) fn open(folder: &Path, roster: &Roster, replays_forfeits: bool) -> Result<Self> {
        let results_path = folder.join("results.jsonl");
        let in_the_way =
            [PAGE, STANDINGS].map(|name| folder.join(name)).into_iter().find(|path| path.exists());
        if let Some(path) = in_the_way.filter(|_| !results_path.exists()) {
            bail!(BadRequest, "error-not-a-league", path = path.display().to_string());
        }
        std::fs::create_dir_all(folder).map_err(|cause| cannot_write(folder, cause))?;
        let plan = &roster.plan;
        let terms = Terms {
            game: plan.game.clone(),
            time_ms: plan.limits.time_ms,
            opening_plies: plan.opening_plies,
            seed: plan.seed,
        };
        // A game that was played again is in the file twice, and the later counts.
        let mut latest = BTreeMap::new();
        let found_game = |line: GameLine| {
            let is_sound = line.is_sound(roster.teams.len());
            let game = Some(line).filter(|line| is_sound && line.played.index < roster.games);
            let game = game.and_then(|line| line.among(roster));
            latest.extend(game.map(|game| (game.key(), game)));
            is_sound
        };
        let results = Results::open(&results_path, GAMES, &terms, found_game);
        let results = results.map_err(|error| in_league_terms(error, folder))?;
        latest.retain(|_, game| !(replays_forfeits && game.played.incident.is_some()));
        let (done, games) = latest.into_iter().unzip();

        let mut drawn: HashMap<usize, Vec<[usize; 2]>> = HashMap::new();
        let place = |name: &String| roster.entries.iter().position(|entry| entry.name == *name);
        let found_round = |line: RoundLine| {
            let meetings =
                line.meetings.iter().filter_map(|[one, other]| Some([place(one)?, place(other)?]));
            drawn.entry(line.round).or_default().extend(meetings.map(unordered));
            true
        };
        let open_rounds =
            |_| Results::open(&folder.join("rounds.jsonl"), ROUNDS, &terms, found_round);
        let rounds = roster
            .rounds
            .map(open_rounds)
            .transpose()
            .map_err(|error| in_league_terms(error, folder))?;
        Ok(Self { games, done, drawn, results, rounds })
    }

    pub(super) fn has(&self, players: [usize; 2], number: u64) -> bool {
        self.done.contains(&(players, number))
    }

    pub(super) fn add(&mut self, game: Game, roster: &Roster) -> Result<()> {
        let which = |&player: &usize| usize::from(player != game.players[0]);
        self.results.append(&GameLine {
            entries: game.players.map(|player| roster.entries[player].identity.clone()),
            conduct: game.played.conduct.clone(),
            played: Played {
                players: game.played.players.iter().map(which).collect(),
                ..game.played.clone()
            },
        })?;
        self.done.insert(game.key());
        self.games.push(game);
        Ok(())
    }

    pub(super) fn draw(
        &mut self,
        round: usize,
        meetings: Vec<[usize; 2]>,
        roster: &Roster,
    ) -> Result<()> {
        let names =
            |players: &[usize; 2]| players.map(|player| roster.entries[player].name.clone());
        if let Some(rounds) = self.rounds.as_mut().filter(|_| !meetings.is_empty()) {
            rounds.append(&RoundLine { round, meetings: meetings.iter().map(names).collect() })?;
        }
        self.drawn.entry(round).or_default().extend(meetings);
        Ok(())
    }
}
