//! Answering each operation.

use std::time::Instant;

use serde_json::json;
use tablero_core::text::{fold, unknown};
use tablero_core::{Budget, Code, Game, Meter, Result, Turn, bail, error, msg};
use tablero_search::Leaves;
use tablero_search::textbook::Algorithm;

use super::{AdviseReply, GameInfo, MoveInfo, MovesReply, Reason, Reply, Request, TreeReply};
use crate::limits::{MAX_DEPTH, SAFETY_TIME, SOLVE_TIME};
use crate::record::play_all;
use crate::{Lang, PlayerSpec, Table, catalogue, tree};

/// Answers a request. `lang` serves one that names no language.
pub fn answer(request: &Request, lang: Lang) -> Result<Reply> {
    let lang = request.lang.as_deref().map_or(Ok(lang), str::parse)?;
    match fold(&request.op).as_str() {
        "games" => Ok(Reply::Games { games: games(lang)? }),
        "moves" => Ok(Reply::Moves(moves(&set_up(request)?))),
        "advise" => advise(request, lang).map(Reply::Advise),
        "solve" => solve(request),
        "perft" => perft(request),
        "tree" => search_tree(request).map(Reply::Tree),
        "read" => super::read::read(request, lang).map(|games| Reply::Read { games }),
        "" => bail!(BadRequest, "error-missing", field = "op"),
        other => Err(Code::BadRequest.because(unknown(
            msg!("kind-op"),
            other,
            &["games", "moves", "advise", "solve", "perft", "tree", "read"],
        ))),
    }
}

fn set_up(request: &Request) -> Result<Table> {
    let game = request
        .game
        .as_deref()
        .ok_or_else(|| error!(BadRequest, "error-missing", field = "game"))?;
    let position = request.position.as_deref().filter(|position| !position.trim().is_empty());
    let mut table = Table::new(game, position, request.seed.unwrap_or(0))?;
    play_all(&mut table, request.moves.as_deref().unwrap_or_default())?;
    Ok(table)
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_micros() as f64 / 1000.0
}

/// Drops the digits that are only the noise of single precision, and the sign of a zero.
fn tidy(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}

fn games(lang: Lang) -> Result<Vec<GameInfo>> {
    let describe = |name| {
        let entry = catalogue::find(name)?;
        let options = entry.options.iter().map(|option| {
            (option.name.to_owned(), json!({ "default": option.default, "values": option.values }))
        });
        Ok(GameInfo {
            name: entry.name,
            description: lang.word(&entry.description),
            options: options.collect(),
        })
    };
    catalogue::names().into_iter().map(describe).collect()
}

fn moves(table: &Table) -> MovesReply {
    let (mut moves, mut chances) = (Vec::new(), Vec::new());
    let to_move = match table.turn() {
        Turn::Seat(seat) => {
            let listed = table.referee.moves(!table.hides_information());
            moves.extend(listed.into_iter().map(|(mv, position)| MoveInfo {
                mv,
                position,
                ..MoveInfo::default()
            }));
            Some(seat)
        }
        Turn::Chance(seat) => {
            chances.extend(table.referee.chances().into_iter().map(|(mv, chance)| MoveInfo {
                mv,
                probability: Some(chance),
                ..MoveInfo::default()
            }));
            Some(seat)
        }
        Turn::Over => None,
    };
    let result = table.scores().map(|scores| json!({ "scores": scores }));
    MovesReply {
        position: table.position(),
        position_id: table.referee.position_id(),
        to_move,
        result,
        moves,
        chances,
    }
}

fn advise(request: &Request, lang: Lang) -> Result<AdviseReply> {
    let (started, mut table, mut budget) = (Instant::now(), set_up(request)?, request.budget()?);
    let player: PlayerSpec =
        request.player.as_deref().map_or(Ok(PlayerSpec::default()), str::parse)?;
    if budget.depth == Some(0) {
        bail!(BadRequest, "error-at-least-one", name = "depth");
    }
    // With no position there is nothing to advise on but a first roll or deal, drawn by the seed.
    if table.start().is_none() && table.events().is_empty() {
        table.roll_and_deal();
    }
    budget.time = budget.time.map(|time| time.saturating_sub(started.elapsed()));
    let (from, advice) = (table.position(), table.advise(&player, &budget)?);
    let (Turn::Seat(mover) | Turn::Chance(mover)) = table.play(&advice.mv)?.turn else {
        unreachable!("a finished game refuses moves")
    };
    let chances = |odds: tablero_core::Probabilities| {
        let mut chances = json!({ "win": tidy(odds.win), "win_double": tidy(odds.win_double), "lose_double": tidy(odds.lose_double), "draw": tidy(odds.draw) });
        odds.doubles_margin.inspect(|&margin| chances["doubles_margin"] = tidy(margin).into());
        chances
    };
    Ok(AdviseReply {
        mv: advice.mv,
        from,
        position: table.view(mover),
        value: tidy(advice.value.unwrap_or(0.0)),
        margin: advice.margin.map(tidy),
        exact: advice.exact,
        probabilities: advice.probabilities.map(chances),
        reasons: advice
            .reasons
            .iter()
            .map(|reason| Reason { code: reason.code(), text: lang.word(reason) })
            .collect(),
        candidates: advice
            .candidates
            .into_iter()
            .map(|(mv, value)| MoveInfo { mv, value: Some(tidy(value)), ..MoveInfo::default() })
            .collect(),
        line: advice.line,
        depth: advice.depth,
        nodes: advice.nodes,
        ms: milliseconds(started),
    })
}

fn solve(request: &Request) -> Result<Reply> {
    let (started, table, budget) = (Instant::now(), set_up(request)?, request.budget()?);
    let time = budget.time.or(Some(if budget.nodes.is_some() { SAFETY_TIME } else { SOLVE_TIME }));
    let solution = table.referee.solve(&Budget { time, depth: None, ..budget })?;
    let outcome = solution
        .outcome
        .map_or("unknown", |outcome| ["loss", "draw", "win"][(outcome + 1) as usize]);
    Ok(Reply::Solve {
        outcome,
        plies: solution.plies,
        mv: solution.mv,
        nodes: solution.nodes,
        ms: milliseconds(started),
    })
}

/// The meter of a count or search that must finish to be of any use.
fn patience(request: &Request) -> Result<Meter> {
    let budget = request.budget()?;
    Ok(Budget { time: budget.time.or(Some(SAFETY_TIME)), ..budget }.start())
}

fn perft(request: &Request) -> Result<Reply> {
    let (table, meter) = (set_up(request)?, patience(request)?);
    let (started, depth) = (
        Instant::now(),
        request.depth.ok_or_else(|| error!(BadRequest, "error-missing", field = "depth"))?,
    );
    let nodes = table
        .referee
        .perft(depth, &meter)
        .ok_or_else(|| error!(Limit, "error-too-deep", depth = depth))?;
    Ok(Reply::Perft { nodes, ms: milliseconds(started) })
}

fn search_tree(request: &Request) -> Result<TreeReply> {
    let algorithm = match fold(request.algorithm.as_deref().unwrap_or("alphabeta")).as_str() {
        "minimax" => Algorithm::Minimax,
        "alphabeta" | "alpha-beta" => Algorithm::AlphaBeta,
        other => {
            return Err(Code::BadRequest.because(unknown(
                msg!("kind-algorithm"),
                other,
                &["minimax", "alphabeta"],
            )));
        }
    };
    let (meter, depth) = (patience(request)?, request.depth.unwrap_or(MAX_DEPTH));
    let grown = match &request.leaves {
        Some(_) if request.game.is_some() => bail!(BadRequest, "error-leaves-and-game"),
        Some(leaves) => {
            let game = Leaves::new(&tree::read_leaves(leaves, 0)?);
            tree::grow(&game, &game.start(), algorithm, MAX_DEPTH, &meter, |_, branch| {
                branch.into()
            })
        }
        None if request.depth.is_none() => {
            // A small game is searched to its end. Any other says at once that it needs a depth.
            let brief = Budget { nodes: Some(2_000_000), ..Budget::default() }.start();
            return set_up(request)?
                .referee
                .tree(algorithm, depth, &brief)
                .ok_or_else(|| error!(Limit, "error-needs-depth"));
        }
        None => set_up(request)?.referee.tree(algorithm, depth, &meter),
    };
    grown.ok_or_else(|| error!(Limit, "error-too-deep", depth = depth))
}
