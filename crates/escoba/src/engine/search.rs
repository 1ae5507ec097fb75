//! Choosing a play from one seat's view.
//!
//! The net's best few plays are each tried in many *worlds*: guesses at the hidden hands, weighed
//! by the evidence. In a world every seat plays out the hand from its own view alone, so nobody is
//! credited with seeing another's cards, and the net values what is left of the deal.

use rand::Rng as _;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use tablero_core::random::stream;
use tablero_core::{Budget, Meter, Rng};

use super::inference::{Evidence, Style};
use super::last_hand::Solver;
use super::valuer::{Forecast, Valuer, embedded_net};
use crate::cards::Cards;
use crate::deal::{Deal, Play};
use crate::expert::{Narrowed, expert_play, narrow};
use crate::game::State;
use crate::rules::Rules;
use crate::stakes::Stakes;

/// The most plays that are tried in worlds, and how far behind the net's favourite they may be.
const SHORTLIST: usize = 5;
const SHORTLIST_MARGIN: f32 = 0.55;
/// Beyond this many worlds the answer no longer moves.
const MAX_WORLDS: usize = 12_000;
/// With fewer worlds than this, the net's own opinion still counts for as much as they do.
const NET_WORLDS: f32 = 25.0;
/// A world lighter than this is played out only now and then, and counted as this heavy.
const LIGHT: f32 = 0.25;
const CACHE: usize = 1 << 13;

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
    let (meter, deal) = (budget.start().share(0.96), &state.deal);
    let (team, stakes) = (rules.team(deal.turn), Stakes::new(rules, state.score));
    if let Some(solved) = solve_last_hand(rules, deal, &stakes, &meter.share(0.5)) {
        return solved;
    }
    let mut valuer = Valuer::new(*rules, embedded_net(), 0);
    let mut plays = Vec::new();
    valuer.each_option(deal, |play, next, forecast| {
        plays.push(Valued {
            play,
            margin: forecast.margin(rules, team),
            worth: stakes.worth(next, &forecast, team),
        });
    });
    // Of plays that differ only in a plain suit, just one has been valued.
    if let Some(play) = kept.filter(|&play| plays.iter().all(|valued| valued.play != play)) {
        let next = deal.after(rules, play);
        let forecast = valuer.forecast(&next, deal.turn);
        plays.push(Valued {
            play,
            margin: forecast.margin(rules, team),
            worth: stakes.worth(&next, &forecast, team),
        });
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
    let (hands, threads) = (possible_hands(rules, deal, budget.seed), budget.threads.max(1));
    let work = |thread: usize| {
        let mut worker = Worker {
            rules,
            stakes: &stakes,
            evidence: evidence.clone(),
            valuer: Valuer::new(*rules, embedded_net(), CACHE),
            narrowed: Vec::new(),
            rng: stream(budget.seed, 1 + thread as u64),
            meter: &meter,
            threads: threads as u64,
        };
        worker.run(deal, &plays[..close], &hands, thread)
    };
    let tallies: Vec<Tally> =
        if threads == 1 { vec![work(0)] } else { (0..threads).into_par_iter().map(work).collect() };
    let (worlds, weight) = (
        tallies.iter().map(|tally| tally.worlds).sum::<usize>(),
        tallies.iter().map(|tally| tally.weight).sum::<f32>(),
    );
    let complete =
        !hands.is_empty() && tallies.iter().map(|tally| tally.drawn).sum::<usize>() >= hands.len();
    let trust = if complete { 1.0 } else { worlds as f32 / (worlds as f32 + NET_WORLDS) };
    for (at, valued) in plays[..close].iter_mut().enumerate().filter(|_| worlds > 0) {
        let mean =
            |part: usize| tallies.iter().map(|tally| tally.sums[at][part]).sum::<f32>() / weight;
        valued.margin += trust * (mean(0) - valued.margin);
        valued.worth += trust * (mean(1) - valued.worth);
    }
    rank(&mut plays[..close]);
    Search {
        plays,
        solution: None,
        worlds,
        nodes: valuer.nodes + tallies.iter().map(|tally| tally.nodes).sum::<u64>(),
    }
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
    let (mut open, team) = (*deal, rules.team(deal.turn));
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
    let mut line = vec![plays[0].play];
    open = open.after(rules, line[0]);
    while let Some(play) = (!open.is_over()).then(|| solver.best_play(&open)).flatten() {
        line.push(play);
        open = open.after(rules, play);
    }
    Some(Search { plays, solution: Some(line), worlds: 1, nodes: solver.nodes })
}

/// Against one opponent, every hand that they could hold, shuffled: going through these beats
/// drawing at random. Against more, none.
fn possible_hands(rules: &Rules, deal: &Deal, seed: u64) -> Vec<Cards> {
    if rules.players > 2 {
        return Vec::new();
    }
    let unseen = deal.unseen();
    let mut hands = vec![Cards::NONE];
    for _ in 0..deal.held[1 - deal.turn] {
        let higher = |hand: Cards| {
            unseen
                .iter()
                .filter(move |&card| Cards::from(card).0 > hand.0)
                .map(move |card| hand | card)
        };
        hands = hands.into_iter().flat_map(higher).collect();
    }
    hands.shuffle(&mut stream(seed, 0));
    hands
}

#[derive(Default)]
struct Tally {
    /// For each play, its weighted sums of margin and worth.
    sums: Vec<[f32; 2]>,
    weight: f32,
    /// Worlds considered, and those played out.
    drawn: usize,
    worlds: usize,
    nodes: u64,
}

struct Worker<'a> {
    rules: &'a Rules,
    stakes: &'a Stakes,
    evidence: Evidence,
    valuer: Valuer<'a>,
    narrowed: Narrowed,
    rng: Rng,
    meter: &'a Meter,
    threads: u64,
}

impl Worker<'_> {
    fn run(&mut self, deal: &Deal, plays: &[Valued], hands: &[Cards], thread: usize) -> Tally {
        let mut tally = Tally { sums: vec![[0.0; 2]; plays.len()], ..Tally::default() };
        // The opponent's style and the last hand's cards are drawn by lot, so a hand is worth a few visits.
        let limit =
            if hands.is_empty() { MAX_WORLDS } else { (hands.len() * 40).clamp(400, MAX_WORLDS) };
        let mut results = Vec::with_capacity(plays.len());
        let mut heaviest = 0.0f32;
        'worlds: for number in (thread..limit).step_by(self.threads as usize) {
            let mut world = *deal;
            match hands.len() {
                0 => world.guess_hands(&mut self.rng),
                count => world.hands[1 - deal.turn] = hands[number % count],
            }
            let (weight, styles) = self.evidence.weigh(&world, &mut self.valuer, &mut self.rng);
            heaviest = heaviest.max(weight);
            if weight < self.rng.random::<f32>() * LIGHT * heaviest {
                tally.drawn += 1;
                continue;
            }
            let (weight, last_hand) = (weight.max(LIGHT * heaviest), self.draw_last_hand(&world));
            results.clear();
            for valued in plays {
                if self.meter.is_spent(self.valuer.nodes * self.threads) {
                    break 'worlds;
                }
                results.push(self.play_out(&world, valued.play, styles, last_hand));
            }
            for (sums, result) in tally.sums.iter_mut().zip(&results) {
                *sums = [sums[0] + weight * result[0], sums[1] + weight * result[1]];
            }
            (tally.weight, tally.drawn, tally.worlds) =
                (tally.weight + weight, tally.drawn + 1, tally.worlds + 1);
        }
        Tally { nodes: self.valuer.nodes, ..tally }
    }

    /// The two hands to come, if they are the last: that one is solved, not left to the net.
    fn draw_last_hand(&mut self, world: &Deal) -> Option<[Cards; 2]> {
        let mut deck = world.unseen();
        (self.rules.players == 2 && world.deck == 6 && deck.len() == 6)
            .then(|| [deck.draw(3, &mut self.rng), deck])
    }

    /// The margin and worth of `play` in one world.
    fn play_out(
        &mut self,
        world: &Deal,
        play: Play,
        styles: [Style; 4],
        last_hand: Option<[Cards; 2]>,
    ) -> [f32; 2] {
        let (rules, me) = (self.rules, world.turn);
        let (mut deal, mut last_seat) = (world.after(rules, play), me);
        while !deal.is_between_hands() {
            last_seat = deal.turn;
            deal = if deal.turn == me || styles[deal.turn] == Style::Studied {
                self.valuer.follow(&deal)
            } else {
                narrow(rules, &deal, &mut self.narrowed);
                deal.after(rules, self.narrowed[0].0)
            };
        }
        let team = rules.team(me);
        if let Some([first, second]) = last_hand {
            let last = Deal {
                hands: [first, second, Cards::NONE, Cards::NONE],
                held: [3, 3, 0, 0],
                deck: 0,
                ..deal
            };
            let worth = |points, team| self.stakes.final_worth(points, team);
            let mut solver =
                Solver { rules, worth: &worth, nodes: 0, give_up: &|nodes| nodes > 2000 };
            let points = solver.points(&last);
            self.valuer.nodes += solver.nodes / 8;
            if let Some(points) = points {
                return [rules.margin(points, team), worth(points, team)];
            }
        }
        let forecast: Forecast = self.valuer.forecast(&deal, last_seat);
        [forecast.margin(rules, team), self.stakes.worth(&deal, &forecast, team)]
    }
}
