//! Trying plays in *worlds*: guesses at the hidden hands, weighed by the evidence.
//!
//! In a world every seat plays out the hand from its own view alone, so nobody is credited with
//! seeing another's cards, and the net values what is left of the deal.

use rand::Rng as _;
use rand::seq::SliceRandom;
use tablero_core::random::stream;
use tablero_core::{Budget, Meter, Rng};

use super::inference::{Evidence, Style};
use super::last_hand::Solver;
use super::search::Valued;
use super::valuer::Valuer;
use crate::cards::Cards;
use crate::deal::Deal;
use crate::expert::{Narrowed, narrow};
use crate::rules::Rules;
use crate::stakes::Stakes;

/// Beyond this many worlds the answer no longer moves.
const MAX_WORLDS: usize = 12_000;
/// A world lighter than this is played out only now and then, and counted as this heavy.
const LIGHT: f32 = 0.25;
/// A last hand that needs more positions than this is left to the net.
const LAST_HAND_NODES: u64 = 2000;
const CACHE: usize = 1 << 13;

/// A margin and a worth.
type Outcome = [f32; 2];

/// What the plays came to.
#[derive(Default)]
pub(super) struct Tally {
    /// For each play, the weighted sum of its outcomes.
    sums: Vec<Outcome>,
    weight: f32,
    /// Worlds considered, and those played out.
    drawn: usize,
    pub(super) worlds: usize,
    pub(super) nodes: u64,
}

impl Tally {
    fn add(&mut self, weight: f32, outcomes: &[Outcome]) {
        let sums = self.sums.as_flattened_mut().iter_mut();
        sums.zip(outcomes.as_flattened()).for_each(|(sum, part)| *sum += weight * part);
    }

    pub(super) fn merged(mut self, other: Self) -> Self {
        self.add(1.0, &other.sums);
        self.weight += other.weight;
        self.drawn += other.drawn;
        self.worlds += other.worlds;
        self.nodes += other.nodes;
        self
    }

    /// The mean margin and worth of the play at `place`.
    pub(super) fn mean(&self, place: usize) -> Outcome {
        self.sums[place].map(|sum| sum / self.weight)
    }
}

/// The worlds that fit what the seat to move has seen.
pub(super) struct Worlds<'a> {
    rules: &'a Rules,
    deal: &'a Deal,
    stakes: &'a Stakes,
    evidence: Evidence,
    /// See [`possible_hands`].
    hands: Vec<Cards>,
    seed: u64,
    threads: usize,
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

impl<'a> Worlds<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        deal: &'a Deal,
        stakes: &'a Stakes,
        evidence: Evidence,
        budget: &Budget,
    ) -> Self {
        let seed = budget.seed;
        let threads = budget.threads.max(1);
        let hands = possible_hands(rules, deal, seed);
        Self { rules, deal, stakes, evidence, hands, seed, threads }
    }

    /// Whether every possible hand has been considered.
    pub(super) fn are_covered_by(&self, tally: &Tally) -> bool {
        !self.hands.is_empty() && tally.drawn >= self.hands.len()
    }

    /// Tries `plays` in one thread's share of the worlds.
    pub(super) fn try_plays(&self, plays: &[Valued], thread: usize, meter: &Meter) -> Tally {
        let hands = &self.hands;
        let opponent = self.deal.turn ^ 1;
        let mut worker = Worker {
            worlds: self,
            valuer: Valuer::embedded(*self.rules, CACHE),
            narrowed: Vec::new(),
            rng: stream(self.seed, 1 + thread as u64),
        };
        let mut tally = Tally { sums: vec![[0.0; 2]; plays.len()], ..Tally::default() };
        // The opponent's style and the last hand's cards are drawn by lot, so a hand is worth a few visits.
        let limit =
            if hands.is_empty() { MAX_WORLDS } else { (hands.len() * 40).clamp(400, MAX_WORLDS) };
        let mut evidence = self.evidence.clone();
        let mut outcomes = Vec::with_capacity(plays.len());
        // A hand's fit is the same at each visit, and so is its play-out in each style, until the last
        // hand's cards are drawn.
        let mut heaviest = 0.0f32;
        let mut fits = vec![None; hands.len()];
        let mut known: Vec<[Option<Vec<Outcome>>; 2]> = vec![Default::default(); hands.len()];
        'worlds: for number in (thread..limit).step_by(self.threads) {
            let mut world = *self.deal;
            let hand = number.checked_rem(hands.len());
            match hand {
                Some(hand) => world.hands[opponent] = hands[hand],
                None => world.guess_hands(&mut worker.rng),
            }
            let fit = hand
                .and_then(|hand| fits[hand])
                .unwrap_or_else(|| evidence.fit(&world, &mut worker.valuer));
            hand.inspect(|&hand| fits[hand] = Some(fit));
            let (weight, styles) = fit.weigh(&mut worker.rng);
            heaviest = heaviest.max(weight);
            if weight >= worker.rng.random::<f32>() * LIGHT * heaviest {
                let luck = Luck { styles, last_hand: worker.draw_last_hand(&world) };
                let style = usize::from(styles[opponent] == Style::Studied);
                let kept =
                    hand.filter(|_| luck.last_hand.is_none()).map(|hand| &mut known[hand][style]);
                outcomes.clear();
                outcomes.extend(kept.iter().flat_map(|kept| kept.iter().flatten()));
                for valued in &plays[outcomes.len()..] {
                    if meter.is_spent(worker.valuer.nodes * self.threads as u64) {
                        break 'worlds;
                    }
                    outcomes.push(worker.play_out(world.after(self.rules, valued.play), &luck));
                }
                kept.map(|kept| kept.get_or_insert_with(|| outcomes.clone()));
                let weight = weight.max(LIGHT * heaviest);
                tally.add(weight, &outcomes);
                tally.weight += weight;
                tally.worlds += 1;
            }
            tally.drawn += 1;
        }
        Tally { nodes: worker.valuer.nodes, ..tally }
    }
}

/// What is drawn by lot for a world, besides the hands.
struct Luck {
    styles: [Style; 4],
    /// The two hands to come, if they are the last: that one is solved, not left to the net.
    last_hand: Option<[Cards; 2]>,
}

struct Worker<'a> {
    worlds: &'a Worlds<'a>,
    valuer: Valuer<'a>,
    narrowed: Narrowed,
    rng: Rng,
}

impl Worker<'_> {
    fn draw_last_hand(&mut self, world: &Deal) -> Option<[Cards; 2]> {
        let mut deck = world.unseen();
        (self.worlds.rules.players == 2 && world.deck == 6 && deck.len() == 6)
            .then(|| [deck.draw(3, &mut self.rng), deck])
    }

    /// The deal after the play that the seat to move is taken to make.
    fn step(&mut self, deal: &Deal, luck: &Luck) -> Deal {
        let rules = self.worlds.rules;
        if deal.turn == self.worlds.deal.turn || luck.styles[deal.turn] == Style::Studied {
            return self.valuer.follow(deal);
        }
        narrow(rules, deal, &mut self.narrowed);
        deal.after(rules, self.narrowed[0].0)
    }

    fn play_out(&mut self, mut deal: Deal, luck: &Luck) -> Outcome {
        let Worlds { rules, stakes, .. } = *self.worlds;
        while !deal.is_between_hands() {
            deal = self.step(&deal, luck);
        }
        let team = rules.team(self.worlds.deal.turn);
        if let Some([first, second]) = luck.last_hand {
            let last = Deal {
                hands: [first, second, Cards::NONE, Cards::NONE],
                held: [3, 3, 0, 0],
                deck: 0,
                ..deal
            };
            let worth = |points, team| stakes.final_worth(points, team);
            let mut solver = Solver {
                rules,
                worth: &worth,
                nodes: 0,
                give_up: &|nodes| nodes > LAST_HAND_NODES,
            };
            let points = match luck.styles[self.worlds.deal.turn ^ 1] {
                Style::Studied => solver.points(&last),
                _ => solver.points_against_rules(&last, team),
            };
            self.valuer.nodes += solver.nodes / 8;
            if let Some(points) = points {
                return [rules.margin(points, team), worth(points, team)];
            }
        }
        let forecast = self.valuer.forecast(&deal, rules.after(deal.turn, rules.players - 1));
        [forecast.margin(rules, team), stakes.worth(&deal, &forecast, team)]
    }
}
