//! Answering each operation.

use std::time::Instant;

use serde_json::json;
use tablero_core::text::{fold, unknown};
use tablero_core::{Assessment, Budget, Code, Meter, Result, Turn, ValueKind, bail, error, msg};

use super::{AdviseReply, GameInfo, MoveInfo, MovesReply, Reason, Reply, Request, WhyNot, teach};
use crate::limits::{SAFETY_TIME, SOLVE_TIME};
use crate::record::play_all;
use crate::{Lang, PlayerSpec, Table, catalogue};

/// The operations.
pub const OPS: &[&str] = &[
    "games", "moves", "advise", "solve", "perft", "tree", "read", "review", "diagram", "rules",
    "board", "puzzle",
];

/// Answers a request. `lang` serves one that names no language.
pub fn answer(request: &Request, lang: Lang) -> Result<Reply> {
    let lang = request.lang.as_deref().map_or(Ok(lang), str::parse)?;
    match fold(&request.op).as_str() {
        "games" => Ok(Reply::Games { games: games(lang)? }),
        "moves" => Ok(Reply::Moves(moves(&set_up(request)?))),
        "advise" => advise(request, lang).map(|advice| Reply::Advise(advice.into())),
        "solve" => solve(request),
        "perft" => perft(request),
        "tree" => teach::search_tree(request, lang).map(|tree| Reply::Tree(tree.into())),
        "diagram" => teach::diagram(request, lang),
        "rules" => teach::rules(request, lang),
        "board" => super::board::answer(request, lang).map(|board| Reply::Board(board.into())),
        "puzzle" => teach::puzzle(request),
        "review" => super::review::answer(request, lang),
        "read" => super::read::read(request, lang).map(|games| Reply::Read { games }),
        "" => bail!(BadRequest, "error-missing", field = "op"),
        other => Err(Code::BadRequest.because(unknown(msg!("kind-op"), other, OPS))),
    }
}

pub(super) fn set_up(request: &Request) -> Result<Table> {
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
pub(super) fn tidy(value: f64) -> f64 {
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
            title: lang.word(&entry.title),
            family: entry.family,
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
            let listed = table.node().named_moves(!table.hides_information());
            moves.extend(listed.into_iter().map(|(mv, position)| MoveInfo {
                mv,
                position,
                ..MoveInfo::default()
            }));
            Some(seat)
        }
        Turn::Chance(seat) => {
            chances.extend(table.chances().into_iter().map(|(mv, chance)| MoveInfo {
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
        position_id: table.node().position_id(),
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
    let (from, asked) = (table.position(), request.why_not.as_deref());
    if asked.is_some() && player != PlayerSpec::default() {
        bail!(BadRequest, "error-why-not-player");
    }
    let judged = asked.map(|mv| table.judge(mv, &budget)).transpose()?;
    let why_not = judged.as_ref().map(|judged| WhyNot::new(judged, lang));
    let Assessment { advice, kinds } = match judged {
        Some(judged) => Assessment { advice: judged.best, kinds: judged.candidate_kinds },
        None => table.assess(&player, &budget)?,
    };
    let candidate = |((mv, value), kind): ((String, f64), ValueKind)| MoveInfo {
        mv,
        value: Some(tidy(value)),
        kind: Some(kind.code()),
        ..MoveInfo::default()
    };
    let mover = table.play(&advice.mv)?.turn.seat().expect("a finished game refuses moves");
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
        reasons: Reason::worded(&advice.reasons, lang),
        why_not,
        candidates: advice.candidates.into_iter().zip(kinds).map(candidate).collect(),
        line: advice.line,
        depth: advice.depth,
        nodes: advice.nodes,
        ms: milliseconds(started),
    })
}

fn solve(request: &Request) -> Result<Reply> {
    let (started, table, budget) = (Instant::now(), set_up(request)?, request.budget()?);
    let time = budget.time.or(Some(if budget.nodes.is_some() { SAFETY_TIME } else { SOLVE_TIME }));
    let time = time.map(|time| time.saturating_sub(started.elapsed()));
    let solution = table.node().solve(&Budget { time, depth: None, ..budget })?;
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
pub(super) fn patience(request: &Request) -> Result<Meter> {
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
        .node()
        .perft(depth, &meter)
        .ok_or_else(|| error!(Limit, "error-too-deep", depth = depth))?;
    Ok(Reply::Perft { nodes, ms: milliseconds(started) })
}
