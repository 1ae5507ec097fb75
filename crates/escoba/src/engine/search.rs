//! Choosing a play from one seat's view.
//!
//! The net's best few plays are each tried in [worlds](super::worlds), and the last hand is solved.

use rayon::prelude::*;
use tablero_core::{Budget, Meter};

use super::inference::Evidence;
use super::last_hand::Solver;
use super::valuer::{Forecast, Valuer};
use super::worlds::{Tally, Worlds};
use crate::deal::{Deal, Play};
use crate::expert::expert_play;
use crate::game::State;
use crate::rules::Rules;
use crate::stakes::Stakes;

/// The most plays that are tried in worlds, and how far behind the net's favourite they may be.
const SHORTLIST: usize = 7;
const SHORTLIST_MARGIN: f32 = 1.2;
/// With fewer worlds than this, the net's own opinion still counts for as much as they do.
const NET_WORLDS: f32 = 25.0;
/// The most positions looked at to show how a rival play ends the deal: a few milliseconds.
const PLAY_OUT_NODES: u64 = 50_000;

/// A play and what the seat can expect of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Valued {
    pub(crate) play: Play,
    /// The expected point difference of the deal.
    pub(crate) margin: f32,
    /// What plays are ranked by: see [`Stakes`].
    pub(crate) worth: f32,
}

/// What a search found.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    /// The plays, best first.
    pub(crate) plays: Vec<Valued>,
    /// The rest of the deal under best play, if it was solved.
    pub(crate) solution: Option<Vec<Play>>,
    pub(crate) worlds: usize,
    pub(crate) nodes: u64,
}

fn rank(plays: &mut [Valued]) {
    plays.sort_by(|a, b| b.worth.total_cmp(&a.worth));
}

/// Values the plays of the seat to move in `state`, whose other hands are face down. With
/// `use_worlds` off, it asks only the net and the last-hand solver. The play `kept`, or else the
/// expert's, is tried however poor it looks, so that advice can say why it is not the best.
pub(crate) fn search(
    rules: &Rules,
    state: &State,
    use_worlds: bool,
    kept: Option<Play>,
    budget: &Budget,
) -> Search {
    let meter = budget.start().share(0.96);
    let deal = &state.deal;
    let team = rules.team(deal.turn);
    let stakes = Stakes::new(rules, state.score);
    if let Some(solved) = solve_last_hand(rules, deal, &stakes, &meter.share(0.5)) {
        return solved;
    }
    let mut valuer = Valuer::embedded(*rules, 0);
    let valued = |play, next: &Deal, forecast: Forecast| Valued {
        play,
        margin: forecast.margin(rules, team),
        worth: stakes.worth(next, &forecast, team),
    };
    let mut plays = Vec::new();
    valuer.each_option(deal, |play, next, forecast| plays.push(valued(play, next, forecast)));
    // Of plays that differ only in a plain suit, just one has been valued.
    if let Some(play) = kept.filter(|&play| plays.iter().all(|valued| valued.play != play)) {
        let next = deal.after(rules, play);
        plays.push(valued(play, &next, valuer.forecast(&next, deal.turn)));
    }
    plays.sort_by(|a, b| b.margin.total_cmp(&a.margin));
    let mut close = plays
        .iter()
        .take(SHORTLIST)
        .filter(|valued| valued.margin > plays[0].margin - SHORTLIST_MARGIN)
        .count();
    let obvious = kept.unwrap_or_else(|| expert_play(rules, deal));
    if let Some(at) = plays[close..].iter().position(|valued| valued.play == obvious) {
        plays[close..=close + at].rotate_right(1);
        close += 1;
    }
    if !use_worlds || close == 1 && !budget.explain {
        rank(&mut plays);
        return Search { plays, solution: None, worlds: 0, nodes: valuer.nodes };
    }

    // On a crowded table a single play-out is slow, and so is writing the answer. Both take about as
    // long as the first look did, so that much is kept in hand for each.
    let time = budget.time.map(|time| time.saturating_sub(3 * meter.elapsed()));
    let meter = Budget { time, ..budget.clone() }.start().share(0.96);
    let evidence = Evidence::gather(rules, deal, &state.history, &mut valuer, &meter);
    let worlds = Worlds::new(rules, deal, &stakes, evidence, budget);
    let work = |thread| worlds.try_plays(&plays[..close], thread, &meter);
    let tally = match budget.threads {
        0 | 1 => work(0),
        threads => {
            let tallies: Vec<Tally> = (0..threads).into_par_iter().map(work).collect();
            tallies.into_iter().reduce(Tally::merged).unwrap_or_default()
        }
    };
    let tried = tally.worlds as f32;
    let trust = if worlds.are_covered_by(&tally) { 1.0 } else { tried / (tried + NET_WORLDS) };
    for (at, valued) in plays[..close].iter_mut().enumerate().filter(|_| tally.worlds > 0) {
        let [margin, worth] = tally.mean(at);
        valued.margin += trust * (margin - valued.margin);
        valued.worth += trust * (worth - valued.worth);
    }
    rank(&mut plays[..close]);
    Search { plays, solution: None, worlds: tally.worlds, nodes: valuer.nodes + tally.nodes }
}

/// With the deck out and one opponent, the unseen cards are their hand, and the rest is certain.
fn solve_last_hand(rules: &Rules, deal: &Deal, stakes: &Stakes, meter: &Meter) -> Option<Search> {
    let hidden = (0..rules.players)
        .filter(|&seat| seat != deal.turn && deal.held[seat] > 0)
        .collect::<Vec<_>>();
    let held = hidden.iter().map(|&seat| u32::from(deal.held[seat])).sum::<u32>();
    if deal.deck > 0 || hidden.len() > 1 || deal.unseen().len() != held {
        return None;
    }
    let mut open = *deal;
    let team = rules.team(deal.turn);
    hidden.iter().for_each(|&seat| open.hands[seat] = deal.unseen());
    let worth = |points, team| stakes.final_worth(points, team);
    let mut solver =
        Solver { rules, worth: &worth, nodes: 0, give_up: &|nodes| meter.is_spent(nodes) };
    let mut plays = Vec::new();
    for play in deal.plays(rules) {
        let points = solver.points(&open.after(rules, play))?;
        plays.push(Valued { play, margin: rules.margin(points, team), worth: worth(points, team) });
    }
    rank(&mut plays);
    let equal: Vec<Play> = (plays.iter().take_while(|valued| valued.worth == plays[0].worth))
        .map(|valued| valued.play)
        .collect();
    if equal.len() > 1
        && let Some((trap, _)) = solver.best_trap(&open, &equal)
    {
        plays[..=trap].rotate_right(1);
    }
    let line = solver.line(&open, plays[0].play);
    Some(Search { plays, solution: Some(line), worlds: 1, nodes: solver.nodes })
}

/// `play` and the best plays after it to the end of a deal that [`search`] has solved.
pub(crate) fn play_out(rules: &Rules, state: &State, play: Play) -> Option<Vec<Play>> {
    let mut open = state.deal;
    let hidden = (0..rules.players).find(|&seat| seat != open.turn && open.held[seat] > 0);
    hidden.inspect(|&seat| open.hands[seat] = state.deal.unseen());
    let stakes = Stakes::new(rules, state.score);
    let worth = |points, team| stakes.final_worth(points, team);
    let give_up = |nodes| nodes > PLAY_OUT_NODES;
    let line = Solver { rules, worth: &worth, nodes: 0, give_up: &give_up }.line(&open, play);
    (line.len() == open.held.iter().map(|&held| usize::from(held)).sum::<usize>()).then_some(line)
}
