//! Backgammon's players: tavli's for the checkers, and the same search for the cube.

use tablero_core::scene::Cube;
use tablero_core::{
    Advice, Assessment, Budget, Comparison, Forecast, Game, Message, Notation, Player, Reason,
    Result, Seat, ValueKind, msg,
};
use tablero_search::coach::Measured;
use tablero_search::encoding::{ActionParts, Actions, Layout, Observer, Version};
use tablero_search::sketch::{Palette, Sketch, Written};
use tablero_search::textbook::Plain;
use tablero_search::{FileFormat, Level, Playable};

use super::contest::{Contest, MAX_CUBE, MAX_LENGTH};
use super::decision::Decision;
use super::game::{Backgammon, Doubling, Move, State, TRIPLE};
use super::position;
use crate::board::Board;
use crate::expert::Expert;
use crate::forecast::{forecast, luck};
use crate::game::{self, Phase};
use crate::notation::write_sketch;
use crate::thinker::{FULL_DEPTH, Situation, Thinker};
use crate::{actions, observation};

/// The numbers that an observation has beyond those of Portes.
const CONTEST_INPUTS: usize = 10;
/// The actions that follow those of the checkers.
const CALLS: [Move; 6] =
    [Move::Roll, Move::Double, Move::Take, Move::Drop, Move::Accept, Move::Refuse];
/// The leads, as shares of its own pips, at which the expert doubles and at which it would drop.
const RACE_WINDOW: [f32; 2] = [0.08, 0.12];

impl Backgammon {
    fn situation<'a>(&'a self, state: &'a State) -> Situation<'a> {
        Situation { game: &self.portes, state: &state.checkers, worth: state.worth() }
    }

    fn chosen_play(&self, thinker: &Thinker, state: &State, budget: &Budget) -> Assessment<Move> {
        self.lifted(state, thinker.choose(&self.situation(state), budget))
    }

    /// Advice on a play of Portes, as advice in backgammon.
    fn lifted(&self, state: &State, advice: Assessment<game::Move>) -> Assessment<Move> {
        let mut advice = advice.map(Move::Checkers);
        self.mend_lines(state, advice.grounds.iter_mut().flat_map(|grounds| &mut grounds.reasons));
        advice
    }

    /// A `line` of Portes, with `roll` wherever a side could have doubled.
    fn without_doubling(&self, state: &State, line: &[Move]) -> Vec<Move> {
        let mut state = *state;
        let mut full = Vec::new();
        for &mv in line {
            let declined = (state.doubling == Doubling::Deciding).then_some(Move::Roll);
            for mv in declined.into_iter().chain([mv]) {
                state = self.play(&state, mv);
                full.push(mv);
            }
        }
        full
    }

    /// The same for the written lines of `reasons`.
    fn mend_lines<'a>(&self, state: &State, reasons: impl Iterator<Item = &'a mut Reason>) {
        for reason in reasons {
            let mut state = *state;
            for text in std::mem::take(&mut reason.line) {
                for event in self.split_events(&state, &text).unwrap_or_default() {
                    state =
                        self.read_move(&state, &event).map_or(state, |mv| self.play(&state, mv));
                    reason.line.push(event);
                }
            }
        }
    }
}

/// A cube decision has nothing to gain from a fourth roll but a long wait.
fn for_the_cube(budget: &Budget, depth: Option<u32>) -> Budget {
    Budget { depth: depth.or(Some(FULL_DEPTH)), ..budget.part(0.85) }
}

impl Player<Backgammon> for Thinker {
    fn advise(
        &mut self,
        game: &Backgammon,
        state: &State,
        _: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<Move>> {
        Ok(match Decision::weigh(state, &for_the_cube(budget, self.depth(budget))) {
            Some(decision) => decision.assessment(game, state, self.error(), budget),
            None => game.chosen_play(self, state, budget),
        })
    }

    fn compare(
        &mut self,
        game: &Backgammon,
        state: &State,
        mv: Move,
        budget: &Budget,
    ) -> Option<Comparison<Move>> {
        let explained = Budget { explain: true, ..for_the_cube(budget, budget.depth) };
        let decision = Decision::weigh(state, &explained);
        let best = match (&decision, mv) {
            (Some(decision), _) => decision.assessment(game, state, 0.0, &explained),
            (None, Move::Checkers(play)) => {
                let mut comparison =
                    game.situation(state).compare(play, budget)?.map(Move::Checkers);
                comparison.line = game.without_doubling(state, &comparison.line);
                let grounds =
                    comparison.best.grounds.iter_mut().flat_map(|grounds| &mut grounds.reasons);
                game.mend_lines(state, grounds.chain(&mut comparison.drawbacks));
                return Some(comparison);
            }
            (None, _) => game.chosen_play(self, state, budget),
        };
        let value = match mv {
            Move::Resign(stake) => -state.contest.wager(1 - state.on_roll()).win(stake),
            _ => decision.as_ref()?.options.iter().find(|(option, _)| *option == mv)?.1,
        };
        // What speaks for one of two choices speaks against the other.
        let against = best.grounds.as_ref().filter(|_| decision.is_some() && mv != best.advice.mv);
        let drawbacks = against.map(|grounds| grounds.reasons.clone()).unwrap_or_default();
        Some(Comparison {
            best,
            value: value.into(),
            kind: ValueKind::Estimate,
            line: vec![mv],
            drawbacks,
        })
    }
}

/// Plays the checkers as in Portes, and the cube by the rule of thumb for races.
impl Player<Backgammon> for Expert {
    fn advise(
        &mut self,
        game: &Backgammon,
        state: &State,
        past: &[u64],
        budget: &Budget,
    ) -> Result<Assessment<Move>> {
        let Board { me, foe } = state.checkers.board;
        let lead = foe.pips() as f32 / me.pips() as f32 - 1.0;
        let is_race = !state.checkers.variant.in_contact(&state.checkers.board);
        let [doubles, drops] = RACE_WINDOW.map(|least| is_race && lead >= least);
        let mv = match (state.resignation, state.doubling) {
            (Some(stake), _) if stake >= state.stake_at_risk(state.on_roll()) => Move::Accept,
            (Some(_), _) => Move::Refuse,
            (_, Doubling::Deciding) if doubles => Move::Double,
            (_, Doubling::Deciding) => Move::Roll,
            (_, Doubling::Offered) if drops => Move::Drop,
            (_, Doubling::Offered) => Move::Take,
            (_, Doubling::Settled) => {
                let play = self.advise(&game.portes, &state.checkers, past, budget)?;
                return Ok(game.lifted(state, play));
            }
        };
        let reasons = vec![crate::reasons::Claim::ForRace.into()];
        Ok(Advice { reasons, ..Advice::bare(mv) }.into())
    }
}

impl Plain for Backgammon {
    /// The lead in pips, times the cube, and the lead in the score.
    fn heuristic(&self, state: &State, seat: Seat) -> f64 {
        let Contest { length, cube, .. } = state.contest;
        let race = self.portes.heuristic(&state.checkers, seat) * f64::from(cube);
        (self.banked(state, seat).unwrap_or(0.0) + race) / f64::from(length.max(1))
    }
}

impl Playable for Backgammon {
    fn encoding(&self, version: Version) -> Layout {
        let actions = match version {
            Version::One => Actions::Listed,
            Version::Two => Actions::Own { count: actions::COUNT + CALLS.len() },
        };
        Layout { shape: vec![observation::SIZE + CONTEST_INPUTS], actions }
    }

    fn action(&self, state: &State, mv: Move) -> Option<usize> {
        match mv {
            Move::Checkers(play) => actions::number(&state.checkers, play),
            _ => CALLS.iter().position(|&call| call == mv).map(|call| actions::COUNT + call),
        }
    }

    fn action_parts(&self) -> Option<ActionParts> {
        Some(actions::parts(CALLS.len()))
    }

    fn widest_margin(&self) -> f64 {
        let cube = if self.terms.has_cube() { MAX_CUBE } else { 1 };
        if self.terms.length > 0 { 1.0 } else { f64::from(cube) * f64::from(TRIPLE) }
    }

    fn observe(&self, state: &State, observer: Observer, out: &mut [f32]) {
        let (checkers, rest) = out.split_at_mut(observation::SIZE);
        observation::observe(&state.checkers, observer, checkers);
        let contest = &state.contest;
        let needs = |seat| f32::from(contest.needs(seat)) / f32::from(MAX_LENGTH);
        let inputs: [f32; CONTEST_INPUTS] = [
            contest.cube.ilog2() as f32 / MAX_CUBE.ilog2() as f32,
            contest.may_double(observer.seat).into(),
            contest.may_double(1 - observer.seat).into(),
            needs(observer.seat),
            needs(1 - observer.seat),
            contest.is_crawford_game.into(),
            contest.only_singles().into(),
            (state.doubling == Doubling::Deciding).into(),
            (state.doubling == Doubling::Offered).into(),
            f32::from(state.resignation.unwrap_or(0)) / 3.0,
        ];
        rest.copy_from_slice(&inputs);
    }

    fn palette(&self, state: &State) -> Option<Palette> {
        self.portes.palette(&state.checkers)
    }

    fn write_sketch(&self, original: &State, sketch: &Sketch) -> Option<Written> {
        let checkers = write_sketch(&self.portes, &original.checkers, sketch);
        let contest = if original.contest.is_over() { self.terms } else { original.contest };
        Some((checkers + &position::contest_fields(self, &contest)).into())
    }

    fn has_near_side(&self) -> bool {
        true
    }

    fn aliases(&self, state: &State, seat: Seat) -> Vec<(String, String)> {
        let mover = self.turn(state).seat().unwrap_or(seat);
        self.portes.aliases(&game::State { seat: mover, ..state.checkers }, seat)
    }

    fn file_formats(&self) -> &'static [FileFormat] {
        &[FileFormat::Mat, FileFormat::Sgf]
    }

    /// Whoever walks away from a match loses the match. For money it costs the cube, times what is
    /// certain to be lost.
    fn resignation_stake(&self, state: &State, seat: Seat) -> u8 {
        let stake = self.portes.resignation_stake(&state.checkers, seat);
        let points = if state.contest.length == 0 { state.contest.points(stake) } else { 1 };
        points.try_into().unwrap_or(u8::MAX)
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
        let glance = Budget { depth: Some(1), ..Budget::default() };
        match (Decision::weigh(state, &glance), mv) {
            (Some(Decision { options, .. }), _) => options
                .iter()
                .find(|(option, _)| *option == mv)
                .map_or(0.0, |(_, value)| (*value).into()),
            (None, Move::Checkers(play)) => self.situation(state).estimate(play),
            _ => 0.0,
        }
    }

    fn best_estimate(&self, state: &State, moves: &[Move]) -> f64 {
        match moves {
            [Move::Checkers(_), ..] => self.situation(state).best_estimate(),
            _ => moves.iter().map(|&mv| self.estimate(state, mv)).fold(f64::NEG_INFINITY, f64::max),
        }
    }

    fn forecast(&self, state: &State, budget: &Budget) -> Option<Forecast> {
        forecast(&self.situation(state), budget)
    }

    fn luck(&self, state: &State, mv: Move) -> Option<f64> {
        let Move::Checkers(game::Move::Roll(seat, roll)) = mv else { return None };
        let worth = crate::engine::Worth::Cubeful(state.contest, seat);
        Some(luck(&self.portes, &state.checkers, worth, roll))
    }

    fn standing(&self, value: f64) -> f64 {
        self.portes.standing(value)
    }

    fn expected_score(&self, value: f64) -> f64 {
        self.portes.expected_score(value)
    }

    fn amount(&self, value: f64) -> Option<Message> {
        self.portes.amount(value)
    }

    fn measure(&self, state: &State, mv: Move) -> Option<Measured> {
        let Move::Checkers(mv) = mv else { return None };
        self.portes.measure(&state.checkers, mv)
    }

    fn banked(&self, state: &State, seat: Seat) -> Option<f64> {
        Some(f64::from(state.contest.score[seat]) - f64::from(state.contest.score[1 - seat]))
    }

    fn lesson(&self) -> Vec<Message> {
        let terms = &self.terms;
        let is_match = terms.length > 0;
        let rules = [
            Some(msg!("rule-tavli-race")),
            Some(msg!(
                "rule-tavli-dice",
                steps = self.portes.rules(&self.start().checkers).doubles
            )),
            Some(msg!("rule-tavli-opening", opening = self.portes.opening as u8)),
            (self.start == Board::nackgammon()).then(|| msg!("rule-nackgammon")),
            Some(msg!("rule-backgammon-hits")),
            Some(msg!("rule-backgammon-end")),
            terms.has_cube().then(|| msg!("rule-backgammon-cube")),
            is_match.then(|| msg!("rule-backgammon-match", target = u32::from(terms.length))),
            (terms.length > 1 && terms.has_crawford_rule()).then(|| msg!("rule-crawford")),
            terms.only_singles().then(|| msg!("rule-jacoby")),
            Some(msg!("rule-backgammon-resign")),
            Some(msg!("rule-notation", example = "24/18 13/11")),
        ];
        rules.into_iter().flatten().collect()
    }

    fn position_id(&self, state: &State) -> Option<String> {
        self.portes.position_id(&state.checkers)
    }

    fn xgid(&self, state: &State) -> Option<String> {
        (state.checkers.phase != Phase::Over).then(|| position::xgid(state))
    }

    fn cube(&self, state: &State) -> Option<Cube> {
        let Contest { cube, owner, is_crawford_game, .. } = state.contest;
        let is_offered = state.doubling == Doubling::Offered;
        let shown = if is_offered { Cube::offered(cube * 2) } else { Cube::resting(cube, owner) };
        (state.contest.has_cube() && !is_crawford_game).then_some(shown)
    }
}
