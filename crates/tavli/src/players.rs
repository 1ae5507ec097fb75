//! What the catalogue offers for tavli.

use tablero_core::scene::Piece;
use tablero_core::{
    Assessment, Budget, Comparison, Forecast, Game, Message, Player, Result, Seat, msg,
};
use tablero_search::coach::Measured;
use tablero_search::encoding::{ActionParts, Actions, Layout, Observer, Version};
use tablero_search::sketch::{Palette, Sketch, Written};
use tablero_search::textbook::Plain;
use tablero_search::{FileFormat, Level, Playable, Training};

use crate::board::{BAR, OFF};
use crate::engine::Worth;
use crate::expert::Expert;
use crate::forecast::forecast;
use crate::game::{Move, Phase, State, Tavli, colour};
use crate::notation::position_id;
use crate::reasons::measured;
use crate::rules::Variant;
use crate::thinker::{Situation, Thinker};
use crate::{actions, notation, observation};

impl Tavli {
    fn situation<'a>(&'a self, state: &'a State) -> Situation<'a> {
        Situation {
            game: self,
            state,
            worth: Worth::Cubeless(self.rules(state), self.stakes(state)),
        }
    }
}

impl Player<Tavli> for Thinker {
    fn advise(
        &mut self,
        game: &Tavli,
        state: &State,
        _: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<Move>> {
        Ok(self.choose(&game.situation(state), budget))
    }

    fn compare(
        &mut self,
        game: &Tavli,
        state: &State,
        mv: Move,
        budget: &Budget,
    ) -> Option<Comparison<Move>> {
        game.situation(state).compare(mv, budget)
    }
}

impl Plain for Tavli {
    /// The lead in pips, as a share of the most that a side can have.
    fn heuristic(&self, state: &State, seat: Seat) -> f64 {
        let lead = (f64::from(state.board.foe.pips()) - f64::from(state.board.me.pips())) / 400.0;
        let ahead = f64::from(state.score[seat]) - f64::from(state.score[1 - seat]);
        // In a match, a game's point outweighs any lead in pips.
        (ahead + if seat == state.seat { lead } else { -lead })
            / f64::from(self.target.unwrap_or(1))
    }
}

impl Playable for Tavli {
    fn training(&self) -> Option<Training> {
        self.target.is_none().then_some(Training::Net)
    }

    fn encoding(&self, version: Version) -> Layout {
        match version {
            Version::One => Layout { shape: vec![observation::SIZE], actions: Actions::Listed },
            Version::Two => Layout {
                shape: vec![observation::SIZE + self.seats()],
                actions: Actions::Own { count: actions::COUNT },
            },
        }
    }

    /// The second version adds each side's share of the points that win the match.
    fn observe(&self, state: &State, observer: Observer, out: &mut [f32]) {
        let (checkers, score) = out.split_at_mut(observation::SIZE);
        observation::observe(state, observer, checkers);
        if let (Version::Two, Some(target)) = (observer.version, self.target) {
            let share = |seat: Seat| f32::from(state.score[seat].min(target)) / f32::from(target);
            score.copy_from_slice(&[observer.seat, 1 - observer.seat].map(share));
        }
    }

    fn action(&self, state: &State, mv: Move) -> Option<usize> {
        actions::number(state, mv)
    }

    fn action_parts(&self) -> Option<ActionParts> {
        Some(actions::parts(0))
    }

    fn widest_margin(&self) -> f64 {
        if self.target.is_some() { 1.0 } else { 2.0 }
    }

    fn palette(&self, _: &State) -> Option<Palette> {
        Some(Palette::of_movers((0..2).map(|seat| Piece::Man(colour(seat))).collect()))
    }

    fn write_sketch(&self, original: &State, sketch: &Sketch) -> Option<Written> {
        Some(notation::write_sketch(self, original, sketch).into())
    }

    fn has_near_side(&self) -> bool {
        true
    }

    fn aliases(&self, state: &State, seat: Seat) -> Vec<(String, String)> {
        if seat == state.seat {
            return Vec::new();
        }
        let alias = |point: usize| (point.to_string(), state.variant.opposite(point).to_string());
        (OFF + 1..BAR).map(alias).collect()
    }

    fn file_formats(&self) -> &'static [FileFormat] {
        let is_backgammon = self.first == Variant::Portes && self.target.is_none();
        if is_backgammon { &[FileFormat::Mat, FileFormat::Sgf] } else { &[] }
    }

    /// Whoever gives up a match loses the match, whatever the game stood at.
    fn resignation_stake(&self, state: &State, seat: Seat) -> u8 {
        if self.target.is_none() && self.is_lost_double(state, seat) { 2 } else { 1 }
    }

    fn player(&self, level: Option<Level>) -> Box<dyn Player<Self>> {
        Box::new(level.map_or(Thinker::Best, Thinker::Level))
    }

    fn expert(&self) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Expert))
    }

    fn rollouts(&self, trials: usize) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Thinker::Rollouts(trials)))
    }

    fn estimate(&self, state: &State, mv: Move) -> f64 {
        self.situation(state).estimate(mv)
    }

    fn best_estimate(&self, state: &State, _: &[Move]) -> f64 {
        self.situation(state).best_estimate()
    }

    fn forecast(&self, state: &State, budget: &Budget) -> Option<Forecast> {
        forecast(&self.situation(state), budget)
    }

    fn standing(&self, value: f64) -> f64 {
        2.0 * value
    }

    /// A win is worth about 1.25 points, since some are double.
    fn expected_score(&self, value: f64) -> f64 {
        (0.5 + value / 2.5).clamp(0.0, 1.0)
    }

    fn amount(&self, value: f64) -> Option<Message> {
        Some(msg!("amount-points", points = (value * 100.0).round().max(1.0) / 100.0))
    }

    fn measure(&self, state: &State, mv: Move) -> Option<Measured> {
        let Move::Play(steps) = mv else { return None };
        Some(measured(self, state, steps))
    }

    fn banked(&self, state: &State, seat: Seat) -> Option<f64> {
        let ahead = f64::from(state.score[seat]) - f64::from(state.score[1 - seat]);
        Some(if self.target.is_none() && state.phase == Phase::Over {
            self.scores(state)[seat]
        } else {
            ahead
        })
    }

    fn lesson(&self) -> Vec<Message> {
        let own = |variant: Variant| match variant {
            Variant::Portes => vec![msg!("rule-portes")],
            Variant::Plakoto => vec![msg!("rule-plakoto"), msg!("rule-plakoto-mother")],
            Variant::Fevga => vec![msg!("rule-fevga"), msg!("rule-fevga-limits")],
        };
        let variants = Variant::ALL
            .into_iter()
            .filter(|&variant| self.target.is_some() || variant == self.first);
        let common = [
            msg!("rule-tavli-race"),
            msg!("rule-tavli-dice", steps = self.rules(&self.start()).doubles),
            msg!("rule-tavli-opening", opening = self.opening as u8),
        ];
        let ending = [
            Some(msg!("rule-tavli-end")),
            self.target.map(|target| msg!("rule-tavli-match", target = target)),
            Some(msg!("rule-notation", example = "24/18 13/11")),
        ];
        common
            .into_iter()
            .chain(variants.flat_map(own))
            .chain(ending.into_iter().flatten())
            .collect()
    }

    fn position_id(&self, state: &State) -> Option<String> {
        (state.variant == Variant::Portes && self.turn(state) != tablero_core::Turn::Over)
            .then(|| position_id(&state.board))
    }
}
