//! The claims that come from the search, checked by plain minimax where that is within reach.

use tablero::{Budget, Choice, Seat, Table, Turn};

use crate::{Case, Claim, Facts};

/// Whether `seat`'s side can get at least `least` within `plies`. `None` once `effort` is spent.
fn can_get(
    table: &mut Table,
    seat: Seat,
    least: f64,
    plies: usize,
    effort: &mut usize,
) -> Option<bool> {
    *effort = effort.checked_sub(1)?;
    let Turn::Seat(mover) = table.turn() else { return Some(table.margin(seat)? >= least) };
    if plies == 0 {
        return Some(least <= 0.0);
    }
    let chooses = table.team(mover) == table.team(seat);
    for mv in table.legal_moves() {
        table.play(&mv).unwrap();
        let gets = can_get(table, seat, least, plies - 1, effort);
        table.undo();
        if gets? == chooses {
            return Some(chooses);
        }
    }
    Some(!chooses)
}

pub(crate) fn check(reason: &Claim) -> Option<bool> {
    let case = reason.case;
    let advice = &case.advice;
    let seat = case.seat;
    let gets =
        |mv: &str, least, plies| can_get(&mut case.after(&[mv]), seat, least, plies, &mut 3_000);
    let all_fail = |moves: &[String], least, plies| {
        moves.iter().try_fold(true, |all, mv| Some(all && !gets(mv, least, plies)?))
    };
    // Only a game that ends by filling its board can be searched to the end.
    let to_end = (!case.position.contains(':')).then_some(500);
    let start = case.at(&case.position);
    let standing = |value: f64| tablero::host::standing(start.state(), value);
    let gap = |value: f64| standing(advice.value.unwrap()) - standing(value);
    let others = advice.candidates.iter().filter(|(mv, _)| *mv != advice.mv);
    let gaps: Vec<(&String, f64)> = others.map(|(mv, value)| (mv, gap(*value))).collect();
    let choice = case.explanation.choice;
    match reason.code() {
        "only_move" => Some(case.legal.len() == 1),
        "forced_win" => gets(&advice.mv, 1.0, 2 * reason.count("moves") - 1),
        "delays_loss" => all_fail(&case.legal, 0.0, 2 * reason.count("moves")),
        "proven_draw" => Some(
            gets(&advice.mv, 0.0, to_end.unwrap_or(4))?
                && all_fail(&case.legal, 1.0, to_end.unwrap_or(3))?,
        ),
        "others_lose" => all_fail(&reason.texts("moves"), 0.0, to_end.unwrap_or(5))
            .filter(|&lose| lose || to_end.is_some()),
        "loses_by_force" => {
            let ends_lost = || case.after(reason.line()).margin(seat) < Some(0.0);
            let shown = reason.line().is_empty() || reason.line()[0] == reason.mv && ends_lost();
            let lost = all_fail(std::slice::from_ref(&reason.mv), 0.0, to_end.unwrap_or(5));
            if shown { lost.filter(|&lost| lost || to_end.is_some()) } else { Some(false) }
        }
        "misses_win" => {
            let wins = gets(&reason.text("other"), 1.0, to_end.unwrap_or(5));
            wins.filter(|&wins| wins || to_end.is_some())
        }
        "only_good" => Some(choice == Choice::OnlyGood && gaps.iter().all(|&(_, gap)| gap >= 0.2)),
        "equal_moves" => {
            let is_by_chance = case.game.starts_with("escoba") || advice.probabilities.is_some();
            let noticeable = if is_by_chance { 0.05 } else { 0.075 };
            let equal =
                gaps.iter().filter(|(_, gap)| *gap < noticeable).map(|(mv, _)| (*mv).clone());
            let equal: Vec<String> = equal.collect();
            let named = reason.texts("moves");
            Some(
                named.iter().all(|mv| equal.contains(mv))
                    && equal.len() == named.len() + reason.count("more"),
            )
        }
        "few_good" => {
            let named = reason.texts("moves");
            let is_as_told = |&(mv, gap): &(&String, f64)| {
                if named.contains(mv) { gap < 0.075 } else { gap >= 0.2 }
            };
            Some(gaps.len() + 1 == case.legal.len() && gaps.iter().all(is_as_told))
        }
        "won_game" => Some(case.explanation.expected_score >= 0.8),
        "lost_game" => Some(case.explanation.expected_score <= 0.2),
        "no_single_idea" => Some(case.explanation.rival == Some(reason.text("other"))),
        "falls_behind" => Some(advice.mv == reason.text("other") && advice.mv != reason.mv),
        "rival_fault" | "avoids_fault" => {
            Some(case.explanation.rival == Some(reason.text("other")))
        }
        "misses" => Some(advice.mv == reason.text("other")),
        "table_win" | "table_loss" => Some(lasts(case, reason)),
        "scores_highest" => Some(
            reason.count("depth") == advice.depth as usize
                && advice.candidates.iter().all(|(_, value)| Some(*value) <= advice.value),
        ),
        "best_in_playouts" => Some(reason.count("games") == advice.nodes as usize),
        "at_random" => Some(case.player.starts_with("level") && advice.nodes == 0),
        other => panic!("no check for {other}"),
    }
}

/// Whether best play on both sides, with the counts toward a draw set back at each move, ends as promised.
fn lasts(case: &Case, reason: &Claim) -> bool {
    let mut table = case.after(&[&case.advice.mv]);
    let mut plies = 1usize;
    while table.turn() != Turn::Over && plies < 300 {
        let mv = table
            .advise(&Default::default(), &Budget { depth: Some(1), ..Budget::default() })
            .unwrap()
            .mv;
        table.play(&mv).unwrap();
        table.reset(Some(&table.position())).unwrap();
        plies += 1;
    }
    let won = reason.code() == "table_win";
    plies.div_ceil(2) == reason.count("moves")
        && table.margin(case.seat) == Some(if won { 1.0 } else { -1.0 })
}

#[test]
#[ignore = "slow"]
fn a_table_win_too_long_to_be_sure_of_lasts_as_long_as_it_says() {
    for (position, code) in [("W:Wa1,b2,a3:Bg7", "table_win"), ("B:Wa1,b2,a3:Bh8", "table_loss")] {
        let mut table = Table::new("russian", Some(position), 0).unwrap();
        // With more nodes the win is played out against the counts, and so proven.
        let too_few_to_check = Budget { nodes: Some(20), ..Budget::default() };
        let (advice, explanation) = table.explain(&Default::default(), &too_few_to_check).unwrap();
        let case = Case {
            game: "russian".into(),
            position: position.into(),
            seat: usize::from(code == "table_loss"),
            player: "best",
            legal: table.legal_moves(),
            advice,
            explanation,
        };
        let mut reasons = case.explanation.reasons.iter();
        let reason = reasons.find(|reason| reason.message.code() == code);
        let reason = reason.unwrap_or_else(|| panic!("{:?}", case.advice)).clone();
        let claim = Claim { case: &case, mv: case.advice.mv.clone(), reason };
        assert_eq!((check(&claim), case.advice.exact), (Some(true), false));
    }
}
