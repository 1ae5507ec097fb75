//! `advise`: what to play and why, and why not another move.

use serde_json::json;
use tablero_core::{Aids, Budget, Result, RollForecast, Turn, ValueKind, bail, msg};

use super::{Context, Operation, passed_over, set_up};
use crate::analyser::{Advised, before_the_roll};
use crate::api::parts::{Chances, tidy};
use crate::api::{AdviseReply, MoveInfo, Reason, Reply, Request, Shape, WhyNot};
use crate::heuristic::Heuristic;
use crate::limits::{MAX_LINES, at_most};
use crate::text::rounded;
use crate::{Analyser, PlayerSpec, State, Table};

/// The part of the budget that the other moves' lines take, where those are wanted.
const LINES_SHARE: f64 = 0.2;

pub(super) struct Advise {
    table: Table,
    budget: Budget,
    player: PlayerSpec,
    why_not: Option<String>,
    lines: usize,
    heuristic: Option<Heuristic>,
}

impl Operation for Advise {
    const NAME: &str = "advise";
    const SEARCHES: bool = true;

    fn from_request(request: &Request) -> Result<Self> {
        let mut table = set_up(request)?;
        let budget = request.budget()?;
        let player = request.player.as_deref().map_or(Ok(PlayerSpec::default()), str::parse)?;
        if budget.depth == Some(0) {
            bail!(BadRequest, "error-at-least-one", name = "depth");
        }
        if request.why_not.is_some() && player != PlayerSpec::default() {
            bail!(BadRequest, "error-why-not-player");
        }
        // With no position there is nothing to advise on but a first roll or deal, drawn by the seed.
        if table.start().is_none() && table.events().is_empty() {
            table.roll_and_deal();
        }
        let lines = at_most("lines", request.lines.unwrap_or(0), MAX_LINES)?;
        let heuristic = request.heuristic.clone();
        if heuristic.is_some() {
            player.method()?;
        }
        Ok(Self { table, budget, player, why_not: request.why_not.clone(), lines, heuristic })
    }

    fn answer(self, context: Context) -> Result<Reply> {
        let Self { mut table, budget, player, why_not, lines, heuristic } = self;
        let whole_budget = player.budget(&context.rest_of(&budget));
        let has_other_lines = lines > 1 && !table.rules().has_chance();
        let budget = match has_other_lines {
            true => whole_budget.part(1.0 - LINES_SHARE),
            false => context.rest_of(&budget),
        };
        let lang = context.lang;
        // A search held to a depth or to nodes repeats exactly, so it must start from nothing.
        let is_timed = budget.depth.is_none() && budget.nodes.is_none();
        let mut fresh = Analyser::default();
        let analyser = if is_timed && player == PlayerSpec::default() {
            &mut *context.analyser
        } else {
            &mut fresh
        };
        if let Some(heuristic) = &heuristic {
            analyser.judge_by(table.state(), &player, heuristic)?;
        }

        let forecast = match table.turn() {
            Turn::Chance(seat) if why_not.is_none() => {
                table.node().forecast(&player.budget(&budget)).map(|forecast| (seat, forecast))
            }
            _ => None,
        };
        let judged = why_not.map(|mv| analyser.judge(table.state(), &mv, &budget)).transpose()?;
        let why_not = judged.as_ref().map(|judged| WhyNot::new(judged, lang));
        let Advised { advice, kinds, explanation } = match (judged, &forecast) {
            (Some(judged), _) => Advised {
                advice: judged.best,
                kinds: judged.candidate_kinds,
                explanation: Some(judged.explanation),
            },
            (_, Some((seat, forecast))) => before_the_roll(table.node(), *seat, forecast),
            _ => analyser.assess(table.state(), &player, &Budget { explain: true, ..budget })?,
        };
        let explanation = explanation.expect("it was asked for");
        let rules = table.rules();
        let chances_after = |mv: &str| {
            let found = explanation.chances.iter().find(|(candidate, _)| candidate == mv);
            found.map(|&(_, chances)| chances)
        };
        let triples = chances_after(&advice.mv).and_then(|chances| chances.triples);
        let chances = advice.probabilities.map(|odds| match triples {
            Some(triples) => tablero_core::Chances::with_triples(odds, triples),
            None => odds.into(),
        });
        let candidate = |((mv, value), kind): ((String, f64), ValueKind)| MoveInfo {
            shown: table
                .shown(&mv)
                .or(explanation.shown.clone().filter(|_| mv == advice.mv))
                .map(|shown| lang.word(&shown)),
            probabilities: chances_after(&mv).map(|chances| json!(Chances::from(chances))),
            mv,
            value: Some(tidy(value)),
            kind: Some(kind.code()),
            expected_score: (!rules.has_chance()).then(|| rounded(rules.expected_score(value))),
            ..MoveInfo::default()
        };
        let mut candidates: Vec<MoveInfo> =
            advice.candidates.iter().cloned().zip(kinds).map(candidate).collect();
        for candidate in candidates.iter_mut().take(lines) {
            candidate.line = if candidate.mv == advice.mv {
                advice.line.clone()
            } else if has_other_lines {
                let budget = whole_budget.part(LINES_SHARE / (lines - 1) as f64);
                line_after(analyser, table.state(), &candidate.mv, &player, &budget)?
            } else {
                vec![candidate.mv.clone()]
            };
        }
        let from = table.position();
        let xgid = table.node().xgid();
        let mover = table.turn().seat().unwrap_or(0);
        if forecast.is_none() {
            table.play(&advice.mv)?;
        }
        let roll = |RollForecast { roll, probability, spoken, value, .. }| MoveInfo {
            mv: roll,
            shown: Some(lang.word(&msg!("spoken-written", name = spoken))),
            value: Some(tidy(value)),
            probability: Some(probability),
            ..MoveInfo::default()
        };
        Ok(Reply::Advise(Box::new(AdviseReply {
            mv: advice.mv,
            spoken: lang.word(&explanation.spoken),
            shapes: Shape::all(&explanation.shapes),
            from,
            position: table.view(mover),
            value: tidy(advice.value.unwrap_or(0.0)),
            margin: advice.margin.map(tidy),
            exact: advice.exact,
            expected_score: rounded(explanation.expected_score),
            outlook: lang.word(&explanation.outlook),
            choice: explanation.choice.code(),
            rival: explanation.rival,
            probabilities: chances.map(|chances| json!(Chances::from(chances))),
            cube: explanation.cube.map(Into::into),
            reasons: Reason::worded(&explanation.reasons, lang),
            why_not,
            candidates,
            rolls: forecast
                .into_iter()
                .flat_map(|(_, forecast)| forecast.rolls)
                .map(roll)
                .collect(),
            xgid,
            notes: passed_over(&table, lang),
            line: advice.line,
            depth: advice.depth,
            nodes: advice.nodes,
            ms: context.milliseconds(),
        })))
    }
}

/// `mv`, and the play that `player` expects after it.
fn line_after(
    analyser: &mut Analyser,
    state: &State,
    mv: &str,
    player: &PlayerSpec,
    budget: &Budget,
) -> Result<Vec<String>> {
    let next = state.play(mv)?;
    let mut line = vec![mv.to_owned()];
    if let Turn::Seat(_) = next.turn() {
        // With no explanation, a forced reply would not be searched.
        let explain = next.move_count() == 1;
        // A book gives a move and no line.
        let aids = Aids { book: false, ..budget.aids };
        let budget = Budget { explain, aids, ..budget.clone() };
        line.extend(analyser.advise(&next, player, &budget)?.line);
    }
    Ok(line)
}
