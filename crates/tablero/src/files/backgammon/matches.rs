//! Backgammon's games, one by one and gathered into matches.

use tablero_core::{Result, Seat};
use tablero_tavli::backgammon::{self, Backgammon, Contest};

use crate::State;
use crate::files::{Filed, Variations};
use crate::game_tree::typed;

fn backgammon_state(state: &State) -> Option<backgammon::State> {
    typed::<Backgammon>(state).map(|link| link.state)
}

/// The terms, the score and the cube, if the game is backgammon.
pub(crate) fn contest(state: &State) -> Option<Contest> {
    backgammon_state(state).map(|state| state.contest())
}

/// A match of backgammon as its single games. A study, or any other game, stays whole.
pub(crate) fn games_of(whole: Filed) -> Result<Vec<Filed>> {
    let mut table = whole.table(0)?;
    let Some(mut score) = contest(table.state()).map(|contest| contest.score) else {
        return Ok(vec![whole]);
    };
    if matches!(whole.variations, Variations::Study(_)) {
        return Ok(vec![whole]);
    }
    let mut games = Vec::new();
    let mut rest = whole.clone();
    for (at, event) in whole.events.iter().enumerate() {
        table.play(event)?;
        let now = contest(table.state()).map_or(score, |contest| contest.score);
        let later = whole.events.len() - at - 1;
        if std::mem::replace(&mut score, now) != now && later > 0 {
            let events = rest.events.drain(..rest.events.len() - later).collect();
            let start = rest.start.replace(table.position());
            let game = whole.game.clone();
            let players = whole.players.clone();
            games.push(Filed {
                game,
                start,
                events,
                end: table.position(),
                players,
                ..Filed::default()
            });
        }
    }
    games.push(rest);
    Ok(games)
}

/// One game of backgammon, and where it stands in its match.
#[derive(Clone, Copy)]
pub(crate) struct GameOfMatch<'a> {
    pub(crate) filed: &'a Filed,
    /// As it stood when the game began.
    pub(crate) contest: Contest,
    /// The winner and the points, once it is over.
    pub(crate) result: Option<(Seat, u16)>,
    /// Whether a side gave it up.
    pub(crate) is_resigned: bool,
}

impl<'a> GameOfMatch<'a> {
    /// `None` unless `filed` is of backgammon.
    pub(crate) fn of(filed: &'a Filed) -> Option<Self> {
        let first = contest(filed.table(0).ok()?.state())?;
        let last = backgammon_state(filed.table(filed.events.len()).ok()?.state())?;
        let gained = |seat: Seat| last.contest().score[seat] - first.score[seat];
        let scored = (0..2).map(|seat| (seat, gained(seat))).find(|&(_, points)| points > 0);
        let given_up =
            filed.ending.as_ref().and_then(|ending| ending.loser()).map(|loser| {
                (1 - loser, filed.stake.map_or(0, u16::from).max(last.contest().cube))
            });
        let is_accepted = filed.events.last().is_some_and(|event| event == "accept");
        let is_resigned = is_accepted || scored.is_none() && given_up.is_some();
        Some(Self { filed, contest: first, result: scored.or(given_up), is_resigned })
    }

    fn follows(&self, earlier: &Self) -> bool {
        let points = |game: &Self| game.contest.score.iter().sum::<u16>();
        let length = self.contest.length;
        self.filed.players == earlier.filed.players
            && length == earlier.contest.length
            && (length == 0 || points(self) > points(earlier))
    }
}

/// The runs of `games` that are each one match, or one session for money.
pub(crate) fn matches<'a, 'b>(
    games: &'b [GameOfMatch<'a>],
) -> impl Iterator<Item = &'b [GameOfMatch<'a>]> {
    games.chunk_by(|earlier, later| later.follows(earlier))
}

impl GameOfMatch<'_> {
    /// The score before each of a match's `games`, and then after the last.
    pub(crate) fn scores(games: &[Self]) -> Vec<[u16; 2]> {
        let mut scores = Vec::new();
        let mut score = [0u16; 2];
        for game in games {
            if game.contest.length > 0 {
                score = game.contest.score;
            }
            scores.push(score);
            if let Some((winner, points)) = game.result {
                score[winner] = score[winner].saturating_add(points);
            }
        }
        scores.push(score);
        scores
    }
}
