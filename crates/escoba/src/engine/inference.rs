//! What the others' plays say about their hands.
//!
//! A guess at a hand is weighed by how likely its owner was to play as they did with it. That
//! depends on what kind of player they are, which their earlier hands, now all shown, tell in turn.
//! Someone seen to pass up captures is not assumed to lack the cards for one.

use rand::Rng as _;
use tablero_core::{Meter, Rng, Seat};
use tablero_nn::exp;

use super::valuer::{CROWDED, Valuer};
use crate::deal::{Deal, Play};
use crate::expert::{Narrowed, narrow};
use crate::history::rewind;
use crate::rules::Rules;

/// How a seat is taken to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// As the net does.
    Studied,
    /// By rules of thumb, as the expert does.
    ByRule,
    /// Anyhow.
    Careless,
}

const STYLES: [Style; 3] = [Style::Studied, Style::ByRule, Style::Careless];
const PRIOR: [f32; 3] = [0.5, 0.45, 0.05];
/// How often any player departs from their style.
const LAPSES: f32 = 0.04;
/// A play this much worse than another is `e` times less likely from a studied player.
const TEMPERATURE: f32 = 0.05;

/// The evidence of a deal's history, from one seat's side.
#[derive(Clone, Debug)]
pub(super) struct Evidence {
    rules: Rules,
    /// For each seat, the weight of each style after its finished hands.
    styles: [[f32; 3]; 4],
    /// The other seats' plays from the hands that they still hold.
    recent: Vec<(Deal, Play)>,
    narrowed: Narrowed,
}

impl Evidence {
    pub(super) fn gather(
        rules: &Rules,
        now: &Deal,
        history: &[Play],
        valuer: &mut Valuer,
        meter: &Meter,
    ) -> Self {
        let mut evidence =
            Self { rules: *rules, styles: [PRIOR; 4], recent: Vec::new(), narrowed: Vec::new() };
        for (deal, &play) in
            rewind(rules, now, history).unwrap_or_default().into_iter().zip(history)
        {
            if deal.turn == now.turn || deal.table.len() > CROWDED {
                continue;
            }
            if deal.hands[deal.turn].len() < deal.held[deal.turn].into() {
                evidence.recent.push((deal, play));
            } else if !meter.is_spent(0) {
                let chances = evidence.chances(&deal, play, valuer);
                let weights = &mut evidence.styles[deal.turn];
                let total: f32 =
                    weights.iter().zip(chances).map(|(weight, chance)| weight * chance).sum();
                *weights = std::array::from_fn(|style| weights[style] * chances[style] / total);
            }
        }
        evidence
    }

    /// How likely each style is to make `play`.
    fn chances(&mut self, deal: &Deal, play: Play, valuer: &mut Valuer) -> [f32; 3] {
        let rules = &self.rules;
        let team = self.rules.team(deal.turn);
        let chosen = valuer.forecast(&deal.after(rules, play), deal.turn).margin(rules, team);
        let mut options = 0.0;
        let mut rivals = 0.0;
        valuer.each_option(deal, |_, _, forecast| {
            options += 1.0;
            rivals += exp((forecast.margin(rules, team) - chosen) / TEMPERATURE);
        });
        narrow(rules, deal, &mut self.narrowed);
        let by_rule = f32::from(self.narrowed.iter().any(|(allowed, _)| *allowed == play))
            / self.narrowed.len() as f32;
        [1.0 / rivals.max(1.0), by_rule, 1.0 / options]
            .map(|chance| (1.0 - LAPSES) * chance + LAPSES / options)
    }

    /// For each seat and style, how well a guess at the hidden hands fits what was played.
    pub(super) fn fit(&mut self, world: &Deal, valuer: &mut Valuer) -> Fit {
        let mut styles = self.styles;
        for at in 0..self.recent.len() {
            let (mut deal, play) = self.recent[at];
            let seat: Seat = deal.turn;
            deal.hands[seat] |= world.hands[seat];
            let chances = self.chances(&deal, play, valuer);
            styles[seat] = std::array::from_fn(|style| styles[seat][style] * chances[style]);
        }
        Fit(styles)
    }
}

/// See [`Evidence::fit`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit([[f32; 3]; 4]);

impl Fit {
    /// The weight of the guess, from 0 to 1, and a style for each seat drawn to fit it.
    pub(super) fn weigh(&self, rng: &mut Rng) -> (f32, [Style; 4]) {
        let weight = self.0.iter().map(|weights| weights.iter().sum::<f32>()).product();
        let draw = |weights: [f32; 3]| {
            let lot = rng.random::<f32>() * weights.iter().sum::<f32>();
            STYLES[usize::from(lot > weights[0]) + usize::from(lot > weights[0] + weights[1])]
        };
        (weight, self.0.map(draw))
    }
}
