//! What a Hub engine says of its search: `info` with the expected line, and `done`.

use std::time::Duration;

use tablero::{Advice, Analysis, Budget, PlayerSpec, Result, Table, Turn};

use super::write_move;
use crate::protocols::numbered::Board;
use crate::protocols::thinker::Output;

/// The positions looked at for a move to ponder on, when the search has left none.
const PONDER_NODES: u64 = 500;

/// As much of `line` as can be played on `table`, in Hub's notation.
fn written(table: &mut Table, line: &[String]) -> Result<Vec<String>> {
    let mut moves = Vec::new();
    for mv in line {
        let board = Board::of(table)?;
        if table.play(mv).is_err() {
            break;
        }
        moves.push(write_move(&board.jump(mv)));
    }
    moves.iter().for_each(|_| _ = table.undo());
    Ok(moves)
}

pub(super) fn info(table: &mut Table, advice: &Advice<String>, time: Duration) -> Result<String> {
    Ok(format!(
        "info depth={} score={:.2} nodes={} time={:.3} pv=\"{}\"",
        advice.depth,
        advice.value.unwrap_or(0.0) / 100.0,
        advice.nodes,
        time.as_secs_f64(),
        written(table, &advice.line)?.join(" ")
    ))
}

pub(super) fn done(table: &mut Table, advice: &Advice<String>) -> Result<String> {
    let mv = write_move(&Board::of(table)?.jump(&advice.mv));
    table.play(&advice.mv)?;
    let ponder = expected_reply(table, advice.line.get(1)).map(|reply| format!(" ponder={reply}"));
    table.undo();
    Ok(format!("done move={mv}{}", ponder.unwrap_or_default()))
}

/// The reply to ponder on, if it leaves something to think about.
fn expected_reply(table: &mut Table, foreseen: Option<&String>) -> Option<String> {
    let budget = Budget { nodes: Some(PONDER_NODES), explain: false, ..Budget::default() };
    // A level makes no endgame tables, which would take longer than the move did.
    let guess = || Some(table.advise(&"level:10".parse().ok()?, &budget).ok()?.mv);
    let reply = foreseen.cloned().or_else(guess)?;
    let jump = Board::of(table).ok()?.jump(&reply);
    table.play(&reply).ok()?;
    let goes_on = table.turn() != Turn::Over;
    table.undo();
    goes_on.then(|| write_move(&jump))
}

/// Searches one depth after another within `budget`, and reports each that is finished.
pub(super) fn analyse(
    table: &mut Table,
    player: &PlayerSpec,
    budget: &Budget,
    output: &Output,
) -> Result<Advice<String>> {
    let meter = budget.start();
    let mut for_notation = table.record().replay()?;
    let report = |analysis: &Analysis| {
        if let Ok(line) = info(&mut for_notation, &analysis.advice, meter.elapsed()) {
            output.say(&line);
        }
    };
    Ok(table.analyse(player, budget, 1, report)?.advice)
}
