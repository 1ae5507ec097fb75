//! The self-taught player and its levels.

use rand::Rng as _;
use tablero_core::random::{noise, stream};
use tablero_core::scene::Piece;
use tablero_core::{
    Advice, Assessment, Budget, Comparison, Message, Player, Result, Seat, ValueKind, msg,
};
use tablero_search::Training;
use tablero_search::coach::Measured;
use tablero_search::encoding::{ActionParts, Actions, Layout, Observer, Version};
use tablero_search::sketch::{HAND, Palette, Sketch, TABLE, Written};
use tablero_search::textbook::Plain;
use tablero_search::{Level, Playable};

use crate::cards::Cards;
use crate::count::Prize;
use crate::deal::Deal;
use crate::engine::{Search, Valued, Valuer, search};
use crate::expert::Expert;
use crate::game::{Escoba, Move, State, View};
use crate::reasons::{Claim, Contrast, caveat, facts, measured};
use crate::{actions, observation};

/// The share of the captured cards that each level has forgotten, and takes for unseen.
const LEVEL_FORGETS: [f64; 10] = [0.95, 0.85, 0.7, 0.55, 0.4, 0.28, 0.17, 0.08, 0.0, 0.0];
/// How far each level misjudges a play, in points.
const LEVEL_ERROR: [f32; 10] = [4.0, 1.2, 0.7, 0.46, 0.32, 0.22, 0.14, 0.08, 0.0, 0.0];
/// The most table cards that each level can add up to find a capture.
const LEVEL_SUMS: [u32; 10] = [2, 3, 4, 40, 40, 40, 40, 40, 40, 40];
/// How much a level likes to take something, in units of its error.
const GREED: f32 = 3.0;
/// The positions that the top level looks at. The levels below it do not look ahead.
const TOP_LEVEL_NODES: u64 = 20_000;
/// The most candidates that advice lists.
const CANDIDATES: usize = 10;

struct Thinker(Option<Level>);

/// The choice of a level that forgets cards, overlooks long sums and misjudges plays.
fn guess(game: &Escoba, view: &View, level: Level, budget: &Budget) -> Advice<Move> {
    let mut rng = stream(budget.seed, 0);
    let mut state = view.state.clone();
    for pile in &mut state.deal.piles {
        *pile = pile
            .iter()
            .filter(|_| !rng.random_bool(level.pick(LEVEL_FORGETS)))
            .fold(Cards::NONE, |kept, card| kept | card);
    }
    let found = search(&game.rules, &state, false, None, budget);
    let seeming = |valued: &Valued| {
        let taken = valued.play.taken.len();
        let is_seen = taken <= level.pick(LEVEL_SUMS);
        let bias = noise(&mut rng) + if taken > 0 { GREED } else { 0.0 };
        (is_seen, valued.margin + level.pick(LEVEL_ERROR) * bias, valued.play)
    };
    let chosen =
        found.plays.iter().map(seeming).max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let play = chosen.map_or(found.plays[0].play, |(.., play)| play);
    let facts = facts(&game.rules, view.deal(), play);
    let mut reasons: Vec<Message> = facts.into_iter().map(|reason| reason.message).collect();
    reasons.extend(reasons.is_empty().then(|| Claim::Indifferent.into()));
    reasons.extend(caveat(view.deal()).map(Message::from));
    Advice { reasons, depth: 1, nodes: found.nodes, ..Advice::bare(Move::Play(play)) }
}

impl Player<Escoba> for Thinker {
    fn advise(
        &mut self,
        game: &Escoba,
        view: &View,
        _: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<Move>> {
        let rules = &game.rules;
        let found = match self.0 {
            Some(level) if level.pick(LEVEL_ERROR) > 0.0 => {
                return Ok(guess(game, view, level, budget).into());
            }
            Some(level) => {
                let nodes = Some(budget.nodes.unwrap_or(u64::MAX).min(TOP_LEVEL_NODES));
                search(
                    rules,
                    &view.state,
                    level.number() == 10,
                    None,
                    &Budget { nodes, ..budget.clone() },
                )
            }
            None => search(rules, &view.state, budget.depth != Some(1), None, budget),
        };
        let mut assessment = report(view.deal(), &found);
        if budget.explain {
            explain(game, &view.state, &found, &mut assessment);
        }
        Ok(assessment)
    }

    fn compare(
        &mut self,
        game: &Escoba,
        view: &View,
        mv: Move,
        budget: &Budget,
    ) -> Option<Comparison<Move>> {
        let (Move::Play(play), rules, deal) = (mv, &game.rules, view.deal()) else { return None };
        let found = search(
            rules,
            &view.state,
            budget.depth != Some(1),
            Some(play),
            &Budget { explain: true, ..budget.clone() },
        );
        let asked = *found.plays.iter().find(|valued| valued.play == play)?;
        let value = asked.margin.into();
        let kind = ValueKind::exact_if(found.solution.is_some());
        let mut best = report(deal, &found);
        let mut drawbacks = Vec::new();
        if play == found.plays[0].play {
            explain(game, &view.state, &found, &mut best);
        } else {
            best.revise(mv, value, kind);
            let contrast = Contrast::new(game, &view.state, &found);
            best.grounds = Some(contrast.grounds(&best.advice, Some(play)));
            drawbacks = contrast.drawbacks(asked);
        }
        Some(Comparison { best, value, kind, line: vec![mv], drawbacks })
    }
}

fn explain(game: &Escoba, state: &State, found: &Search, assessment: &mut Assessment<Move>) {
    assessment.grounds = Some(Contrast::new(game, state, found).grounds(&assessment.advice, None));
}

fn report(deal: &Deal, found: &Search) -> Assessment<Move> {
    // A play ranked lower is never shown with more points, so that the list reads best first.
    let mut ceiling = f32::INFINITY;
    let candidates = found.plays.iter().take(CANDIDATES).map(|valued| {
        ceiling = ceiling.min(valued.margin);
        (Move::Play(valued.play), f64::from(ceiling))
    });
    let mut advice = Advice {
        exact: found.solution.is_some(),
        nodes: found.nodes,
        ..Advice::ranked(candidates.collect())
    };
    advice.depth =
        if found.worlds > 0 { deal.held.iter().copied().map(u32::from).sum() } else { 1 };
    if let Some(line) = &found.solution {
        advice.line = line.iter().copied().map(Move::Play).collect();
    }
    let kind = |(&(_, shown), valued): (&(Move, f64), &Valued)| {
        ValueKind::exact_if(advice.exact && shown == f64::from(valued.margin))
    };
    let kinds = advice.candidates.iter().zip(&found.plays).map(kind).collect();
    Assessment { kinds, ..advice.into() }
}

impl Plain for Escoba {
    /// The lead in escobas, plus each prize's share by the lead in its cards, plus any lead in the game.
    fn heuristic(&self, state: &State, seat: Seat) -> f64 {
        let rules = &self.rules;
        let team = self.rules.team(seat);
        let share = |prize: Prize| {
            let counts = state.deal.piles.map(|pile| (pile & prize.cards()).len() as u8);
            rules.margin(counts, team) / prize.cards().len() as f32
        };
        (rules.margin(state.score, team)
            + rules.margin(state.deal.escobas, team)
            + Prize::ALL.map(share).iter().sum::<f32>())
        .into()
    }

    fn searches_chance(&self) -> bool {
        false
    }
}

impl Playable for Escoba {
    fn training(&self) -> Option<Training> {
        Some(Training::Net)
    }

    fn encoding(&self, version: Version) -> Layout {
        match version {
            Version::One => Layout { shape: observation::SHAPE.into(), actions: Actions::Listed },
            Version::Two => Layout {
                shape: vec![observation::size_of_all(&self.rules)],
                actions: Actions::Own { count: actions::plays(&self.rules).len() },
            },
        }
    }

    fn observe(&self, view: &View, observer: Observer, out: &mut [f32]) {
        match observer.version {
            Version::One => observation::observe_cards(&self.rules, view, observer, out),
            Version::Two => observation::observe_all(&self.rules, view, observer, out),
        }
    }

    fn action(&self, _: &State, mv: Move) -> Option<usize> {
        let Move::Play(play) = mv else { return None };
        actions::number(&self.rules, play)
    }

    fn action_parts(&self) -> Option<ActionParts> {
        Some(actions::parts(&self.rules))
    }

    fn widest_margin(&self) -> f64 {
        (self.rules.target + observation::MOST_POINTS).into()
    }

    fn palette(&self, _: &State) -> Option<Palette> {
        let deck =
            Cards::ALL.iter().map(|card| Piece::Card { value: card.value(), suit: card.suit() });
        Some(Palette { pieces: deck.collect(), ..Palette::default() })
    }

    fn write_sketch(&self, _: &State, sketch: &Sketch) -> Option<Written> {
        let list =
            |place| sketch.at(place).iter().map(|card| card.code()).collect::<Vec<_>>().join(",");
        Some(format!("hand={} table={}", list(HAND), list(TABLE)).into())
    }

    fn player(&self, level: Option<Level>) -> Box<dyn Player<Self>> {
        Box::new(Thinker(level))
    }

    fn expert(&self) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Expert))
    }

    fn estimate(&self, view: &View, mv: Move) -> f64 {
        let (Move::Play(play), rules) = (mv, &self.rules) else { return 0.0 };
        let forecast =
            Valuer::embedded(*rules, 0).forecast(&view.deal().after(rules, play), view.seat);
        forecast.margin(rules, rules.team(view.seat)).into()
    }

    fn standing(&self, value: f64) -> f64 {
        0.4 * value
    }

    fn amount(&self, value: f64) -> Option<Message> {
        Some(msg!("amount-points", points = (value * 10.0).round().max(1.0) / 10.0))
    }

    fn measure(&self, view: &View, mv: Move) -> Option<Measured> {
        let Move::Play(play) = mv else { return None };
        Some(measured(&self.rules, view.deal(), play))
    }

    fn banked(&self, state: &State, seat: Seat) -> Option<f64> {
        Some(self.rules.margin(state.score, self.rules.team(seat)).into())
    }

    fn lesson(&self) -> Vec<Message> {
        let rules = &self.rules;
        let lesson = [
            Some(msg!("rule-escoba-deal")),
            (rules.players > 2).then(|| msg!("rule-escoba-players", players = rules.players)),
            Some(msg!("rule-escoba-play", forced = u8::from(rules.forced))),
            Some(msg!("rule-escoba-sweep")),
            Some(msg!("rule-escoba-dealt", who = rules.dealt_escoba as u8)),
            Some(msg!("rule-escoba-count", prize = Prize::Sevens.name(rules))),
            rules.setenta.map(|table| msg!("rule-escoba-setenta", values = table.to_vec())),
            Some(msg!("rule-escoba-end", target = rules.target)),
            Some(msg!("rule-notation", example = "3c, 7o+4c+4b")),
        ];
        lesson.into_iter().flatten().collect()
    }

    fn knows_mover(&self, State { deal, .. }: &State) -> bool {
        deal.playable() == deal.hands[deal.turn]
    }

    fn hides_information(&self) -> bool {
        true
    }
}
