//! Making sure that a position is a puzzle: that it has one solution, and a point that can be seen.

use tablero_core::{Advice, Budget, Result, Turn, ValueKind};
use tablero_search::Training;

use super::Puzzle;
use super::theme::{Extent, PLAIN, Theme};
use crate::{PlayerSpec, Table};

/// The standing that any other first move must give away. It is well above the least that makes a
/// mistake, so that a longer search agrees.
pub(super) const FIRST_GAP: f64 = 0.28;
/// The same for the solver's later moves.
const LATER_GAP: f64 = 0.15;
/// Beside a proven win, a move with more standing than this may well win too.
const NO_WIN: f64 = 0.25;
/// A side with less standing than this is losing anyway.
const LOST: f64 = -0.35;
/// The other moves that are each judged as an answer would be.
const RIVALS: usize = 6;
/// The longest solution.
const MAX_PLIES: usize = 9;
/// A win this near is plain, as with an open three, so a solution may stop where it has several ways.
const PLAIN_WIN_PLIES: usize = 3;

/// Gives the budget for each search.
pub(super) type Look<'a> = &'a dyn Fn() -> Budget;

/// The puzzle at `position`, searched afresh and with no history, if it is one.
pub(super) fn verify(game: &str, position: String, look: Look) -> Result<Option<Puzzle>> {
    let mut table = Table::new(game, Some(&position), 0)?;
    let (advice, explanation) = table.explain(&PlayerSpec::default(), &look())?;
    let is_lost = !table.rules().has_chance() && standing(&table, &advice) < LOST;
    let themed = Theme::shown_by(game, &explanation.reasons);
    let theme = themed.map_or(&PLAIN, |(theme, _)| theme);
    let solution = match (theme.extent, themed) {
        _ if is_lost || !stands_out(&table, &advice, FIRST_GAP) => None,
        (Extent::Win, _) => winning_line(&mut table, advice.clone(), look)?,
        (Extent::Line, Some((_, reason))) => shown_line(&reason.line, &advice),
        _ => Some(vec![advice.mv.clone()]),
    };
    let Some(mut solution) = solution else { return Ok(None) };
    while table.undo() {}
    if !is_only_good_move(&mut table, &advice, FIRST_GAP, look)? {
        return Ok(None);
    }
    let solver = table.turn();
    table.play(&advice.mv)?;
    for (at, mv) in solution.iter().enumerate().skip(1) {
        let is_choice = table.turn() == solver && table.state().move_count() > 1;
        if is_choice && !is_only_win_at_once(&table, mv)? {
            let advice = table.advise(&PlayerSpec::default(), &look())?;
            if advice.mv != *mv || !is_only_good_move(&mut table, &advice, LATER_GAP, look)? {
                if theme.extent != Extent::Win || solution.len() - at > PLAIN_WIN_PLIES {
                    return Ok(None);
                }
                solution.truncate(at);
                break;
            }
        }
        table.play(mv)?;
    }
    Ok(Some(Puzzle::new(game, position, solution, theme)))
}

/// Whether `mv` wins the game and no other move does. Slower wins are then no rivals.
fn is_only_win_at_once(table: &Table, mv: &str) -> Result<bool> {
    let state = table.state();
    let mover = state.turn().seat().unwrap_or(0);
    let wins = |mv: &str| -> Result<bool> {
        Ok(state.play(mv)?.margins().is_some_and(|margins| margins[mover] > 0.0))
    };
    if table.rules().has_chance() || !wins(mv)? {
        return Ok(false);
    }
    let winning = table.legal_moves().iter().map(|mv| wins(mv)).collect::<Result<Vec<bool>>>()?;
    Ok(winning.into_iter().filter(|&wins| wins).count() == 1)
}

fn standing(table: &Table, advice: &Advice<String>) -> f64 {
    table.rules().standing(advice.value.unwrap_or(0.0))
}

fn is_proven_win(table: &Table, advice: &Advice<String>) -> bool {
    advice.exact && !table.rules().has_chance() && standing(table, advice) > 0.0
}

/// The standing that the runner-up gives away.
pub(super) fn lead(table: &Table, advice: &Advice<String>) -> f64 {
    let runner_up = advice.candidates.get(1).map(|&(_, value)| table.rules().standing(value));
    runner_up.map_or(0.0, |other| standing(table, advice) - other)
}

/// The most standing that a rival of the advised move may have.
fn rivals_limit(table: &Table, advice: &Advice<String>, gap: f64) -> f64 {
    if is_proven_win(table, advice) { NO_WIN } else { standing(table, advice) - gap }
}

/// Whether the search that gave `advice` puts every other move at least `gap` behind.
pub(super) fn stands_out(table: &Table, advice: &Advice<String>, gap: f64) -> bool {
    let lead = lead(table, advice);
    lead >= gap && standing(table, advice) - lead <= rivals_limit(table, advice, gap)
}

/// A reason's line, or else the search's own where that is proven, if it is short enough to be seen.
fn shown_line(of_reason: &[String], advice: &Advice<String>) -> Option<Vec<String>> {
    let line = if of_reason.is_empty() && advice.exact { &advice.line } else { of_reason };
    let is_fit = line.first() == Some(&advice.mv) && (2..=MAX_PLIES).contains(&line.len());
    is_fit.then(|| line.to_vec())
}

/// Plays a proven win out against the best defence, unless that takes too long.
fn winning_line(
    table: &mut Table,
    mut advice: Advice<String>,
    look: Look,
) -> Result<Option<Vec<String>>> {
    if !is_proven_win(table, &advice) || advice.line.len() > MAX_PLIES {
        return Ok(None);
    }
    let solver = table.turn().seat();
    let mut line = Vec::new();
    while line.len() < MAX_PLIES {
        table.play(&advice.mv)?;
        line.push(advice.mv);
        if table.turn() == Turn::Over {
            return Ok((table.winners() == Some(Vec::from_iter(solver))).then_some(line));
        }
        advice = table.advise(&PlayerSpec::default(), &Budget { explain: false, ..look() })?;
    }
    Ok(None)
}

/// Whether every move but the advised one gives away at least `gap`.
fn is_only_good_move(
    table: &mut Table,
    advice: &Advice<String>,
    gap: f64,
    look: Look,
) -> Result<bool> {
    // Where the game is solved, only a proof will do.
    let needs_proof = table.rules().training() == Some(Training::Book);
    if !stands_out(table, advice, gap) || needs_proof && !advice.exact {
        return Ok(false);
    }
    let most = rivals_limit(table, advice, gap);
    for (other, _) in advice.candidates.iter().skip(1).take(RIVALS) {
        let budget = look();
        if budget.start().is_spent(0) {
            return Ok(false);
        }
        let judged = table.judge(other, &budget)?;
        let [best, own] = judged.standings;
        let is_unproven = needs_proof && judged.kind != ValueKind::Exact;
        if judged.best.mv != advice.mv || best - own < gap || own > most || is_unproven {
            return Ok(false);
        }
    }
    Ok(true)
}
