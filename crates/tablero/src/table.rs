//! A game in progress.

use std::path::PathBuf;

use tablero_core::random::stream;
use tablero_core::scoring::{MatchScore, Settlement};
use tablero_core::{
    Advice, Budget, Cancel, Message, Result, Scene, Scores, Seat, Turn, bail, error, msg,
};
use tablero_search::FileFormat;

use crate::game_tree::{AnyGame, Node};
use crate::limits::at_most;
use crate::{Analyser, Analysis, Ending, Explanation, Judgement, PlayerSpec, Record, State};

/// A move, a roll or a dealt card, once it has happened.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// Whose turn it was.
    pub turn: Turn,
    /// Its notation.
    pub text: String,
    /// How a list shows it to people, where that is not its notation: `13/7*` for `13/8 8/7`.
    pub shown: Option<Message>,
    /// The name of the card, if one was dealt. It may be a seat's secret.
    pub card: Option<Message>,
    /// What everyone at the table may be told of it.
    pub remarks: Vec<Message>,
    /// Whether it is a move that is said and not made by hand, such as a double.
    pub is_call: bool,
    /// Whether it is a card that only the seat of `turn` may see.
    pub is_secret: bool,
    /// How a list shows it in the other side's numbers, where each side has its own.
    pub(crate) shown_across: Option<String>,
    /// What is called out at it.
    pub(crate) cheer: Option<Message>,
    /// What it settles, and the match's score after that.
    pub(crate) settled: Option<Box<(Settlement, Option<MatchScore>)>>,
}

impl Event {
    /// Whether it ends a game or deal that is played for points, as each of a match's is.
    pub fn settles(&self) -> bool {
        self.settled.is_some()
    }
}

/// A game of any kind in progress. It refuses what the rules forbid, and then nothing changes.
pub struct Table {
    /// The end of its line in the game tree.
    state: State,
    /// That line, in words.
    events: Vec<Event>,
    seed: u64,
    ending: Option<Ending>,
    /// The points that the ending costs its loser.
    stake: u8,
    pub(crate) analyser: Analyser,
}

impl Table {
    /// Sets up `game` at its start or at `position`. `seed` decides the dice and deals to come.
    pub fn new(game: &str, position: Option<&str>, seed: u64) -> Result<Self> {
        Ok(Self::at(State::new(game, position)?, seed))
    }

    /// A table at `state`, with no events.
    pub(crate) fn at(state: State, seed: u64) -> Self {
        let analyser = Analyser::default();
        Self { state, events: Vec::new(), seed, ending: None, stake: 1, analyser }
    }

    /// Starts again at the game's start or at `position`. Players keep what they have worked out.
    pub fn reset(&mut self, position: Option<&str>) -> Result<()> {
        self.state = self.state.restarted(position)?;
        self.ending = None;
        self.events.clear();
        Ok(())
    }

    /// The present position, with the way to it. It knows of no resignation, forfeit or agreement.
    pub fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn node(&self) -> &dyn Node {
        &*self.state.node
    }

    pub(crate) fn rules(&self) -> &dyn AnyGame {
        self.node().game()
    }

    /// The game's name, with the options that are not at their defaults.
    pub fn game(&self) -> &str {
        self.state.game()
    }

    /// The position that it was set up at, unless that is the game's own start.
    pub fn start(&self) -> Option<&str> {
        self.state.start()
    }

    /// How many seats play.
    pub fn seats(&self) -> usize {
        self.rules().seats()
    }

    /// The side that a seat plays for, counted from 0. Partners share one.
    pub fn team(&self, seat: Seat) -> usize {
        self.rules().team(seat)
    }

    /// What a seat is called.
    pub fn seat_name(&self, seat: Seat) -> Message {
        self.rules().seat_name(seat)
    }

    /// Whether seats hold cards that the others cannot see.
    pub fn hides_information(&self) -> bool {
        self.rules().hides_information()
    }

    /// The other programs' kinds of file that can hold this game.
    pub fn file_formats(&self) -> &'static [FileFormat] {
        self.rules().file_formats()
    }

    /// Whether the game is one of draughts, which PDN, Hub and DXP carry.
    pub fn is_draughts(&self) -> bool {
        self.file_formats().contains(&FileFormat::Pdn)
    }

    /// How many random plies make a match's games differ.
    pub fn opening_plies(&self) -> usize {
        self.rules().opening_plies()
    }

    /// Who acts next.
    pub fn turn(&self) -> Turn {
        if self.ending.is_some() { Turn::Over } else { self.node().turn() }
    }

    /// The position as the seat to move knows it.
    pub fn position(&self) -> String {
        self.node().position(None)
    }

    /// The position as `seat` may see it.
    pub fn view(&self, seat: Seat) -> String {
        self.node().position(Some(seat))
    }

    /// The board as `seat` may see it.
    pub fn scene(&self, seat: Seat) -> Scene {
        self.state.scene(seat)
    }

    /// The cells of `seat`'s scene that the latest move touched, in order.
    pub fn last_cells(&self, seat: Seat) -> Vec<String> {
        self.node().last_cells(seat)
    }

    /// The cards that `seat` has not seen, in a card game.
    pub fn unseen(&self, seat: Seat) -> Option<Message> {
        self.node().unseen(seat)
    }

    /// The legal moves; none unless a seat is to move.
    pub fn legal_moves(&self) -> Vec<String> {
        let moves = matches!(self.turn(), Turn::Seat(_)).then(|| self.node().named_moves(false));
        moves.into_iter().flatten().map(|(text, _)| text).collect()
    }

    /// How a list shows the legal move `mv` to people, where that is not its notation.
    pub fn shown(&self, mv: &str) -> Option<Message> {
        self.node().shown(mv)
    }

    /// The offers to resign for a stake that may be played now, which are not among the legal moves.
    pub fn resignations(&self) -> Vec<String> {
        let offers = self.ending.is_none().then(|| self.node().resignations());
        offers.into_iter().flatten().map(|(text, _)| text).collect()
    }

    /// The rolls or cards that can come, each with its probability; none unless it is chance's turn.
    pub fn chances(&self) -> Vec<(String, f64)> {
        if matches!(self.turn(), Turn::Chance(_)) { self.node().chances() } else { Vec::new() }
    }

    /// The same game as a seat or an onlooker has seen it: every other card was dealt face down.
    pub fn seen_by(&self, seat: Option<Seat>) -> Result<Self> {
        let mut seen = Self::new(self.game(), self.start(), 0)?;
        seen.catch_up(self, seat).map(|()| seen)
    }

    /// Brings a table that [`seen_by`](Self::seen_by) made for `seat` up to date with `whole`, in
    /// which nothing has been taken back since.
    pub fn catch_up(&mut self, whole: &Self, seat: Option<Seat>) -> Result<()> {
        for event in whole.events.iter().skip(self.events.len()) {
            let is_hidden = event.is_secret && Some(event.turn) != seat.map(Turn::Chance);
            self.resume_under_former_counts();
            self.play(if is_hidden { "?" } else { &event.text })?;
        }
        self.ending.clone_from(&whole.ending);
        self.stake = whole.stake;
        Ok(())
    }

    /// All that has happened, in order. In a card game this includes every seat's cards.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Plays a move, or enters a roll or a dealt card.
    pub fn play(&mut self, text: &str) -> Result<&Event> {
        if self.ending.is_some() {
            bail!(IllegalMove, "error-game-over");
        }
        self.advance(self.state.play(text)?);
        Ok(&self.events[self.events.len() - 1])
    }

    /// As [`play`](Self::play), but in backgammon dice may stand for `roll` and then those dice. It is
    /// for lines that are typed in whole, and not for a player who could so choose the dice.
    pub(crate) fn enter(&mut self, text: &str) -> Result<()> {
        let Err(refusal) = self.play(text).map(drop) else { return Ok(()) };
        let has_cube_moves = !self.hides_information() && self.turn() != Turn::Over;
        match self.split_events(text) {
            Ok(events) if has_cube_moves && events.len() != 1 => {
                events.iter().try_for_each(|event| self.play(event).map(drop))
            }
            _ => Err(refusal),
        }
    }

    fn advance(&mut self, child: State) {
        self.events.extend(child.node.event());
        self.state = child;
    }

    /// Reopens a game that has just been drawn by a count of moves which used to be longer, so that a
    /// stored game that went on from here can be replayed. The longer counts then hold to its end.
    /// Any other game is left as it is.
    pub fn resume_under_former_counts(&mut self) {
        if self.ending.is_none()
            && self.turn() == Turn::Over
            && let Some(node) = self.node().under_former_counts()
        {
            self.state = self.state.at(node);
            self.analyser = Analyser::default();
        }
    }

    /// Goes on from a draw by repetition or by a count of moves, which at the board and on some sites
    /// has to be claimed. The table starts again at its present position. Any other game is left as it is.
    pub fn waive_draw(&mut self) -> Result<()> {
        if self.ending.is_none() && self.winners().is_some_and(|winners| winners.is_empty()) {
            self.reset(Some(&self.position()))?;
        }
        Ok(())
    }

    /// A table at the present position, which knows what has been repeated but has no events.
    pub(crate) fn fork(&self) -> Self {
        Self { ending: self.ending.clone(), ..Self::at(self.state.clone(), self.seed) }
    }

    /// Rolls and deals until a seat is to move, and returns what happened.
    ///
    /// The game's `n`th chance event depends only on the seed, so taking a move back rolls no new dice.
    pub fn roll_and_deal(&mut self) -> &[Event] {
        let first = self.events.len();
        while let Turn::Chance(_) = self.turn() {
            let drawn =
                self.events.iter().filter(|event| matches!(event.turn, Turn::Chance(_))).count();
            let child = self.state.node.clone().draw(&mut stream(self.seed, drawn as u64));
            self.advance(self.state.at(child));
        }
        &self.events[first..]
    }

    /// Takes back the game's ending, if it had one outside the rules, or else its last event.
    /// Returns whether there was anything to take back.
    pub fn undo(&mut self) -> bool {
        if self.ending.take().is_some() {
            return true;
        }
        let parent = self.events.pop().and_then(|_| self.state.parent());
        parent.map(|parent| self.state = parent).is_some()
    }

    /// Ends the game by resignation, forfeit or agreement. A side that gives up loses one point, or more
    /// if it was certain to lose more.
    pub fn end(&mut self, ending: Ending) -> Result<()> {
        let loser = ending.loser().filter(|&seat| seat < self.seats());
        let stake = loser.map_or(1, |seat| self.node().resignation_stake(seat));
        self.end_for(ending, stake)
    }

    /// [`end`](Self::end), for a `stake` that was settled elsewhere, as in a stored game.
    pub fn end_for(&mut self, ending: Ending, stake: u8) -> Result<()> {
        if self.turn() == Turn::Over {
            bail!(IllegalMove, "error-game-over");
        }
        at_most("seat", ending.loser().unwrap_or(0), self.seats() - 1)?;
        if stake == 0 {
            bail!(BadRequest, "error-at-least-one", name = "stake");
        }
        self.ending = Some(ending);
        self.stake = stake;
        Ok(())
    }

    /// How the game ended, if not by its rules.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// The points lost by resignation or forfeit, if the game ended so.
    pub fn stake(&self) -> Option<u8> {
        self.ending.as_ref()?.loser().map(|_| self.stake)
    }

    /// Each seat's score, once the game is over. A side that resigns or forfeits loses the stake, and
    /// the others win it.
    pub fn scores(&self) -> Option<Vec<f64>> {
        let Some(ending) = &self.ending else { return self.state.scores() };
        let score = |seat| match ending.loser() {
            Some(loser) if self.team(seat) == self.team(loser) => -f64::from(self.stake),
            Some(_) => f64::from(self.stake),
            None => 0.0,
        };
        Some((0..self.seats()).map(score).collect())
    }

    /// The seats with the top score, once the game is over; none if it is drawn.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        let scores = self.scores()?;
        let top =
            (0..self.seats()).filter(|&seat| scores.iter().all(|&other| other <= scores[seat]));
        Some(
            Some(top.collect::<Vec<_>>())
                .filter(|top| top.len() < self.seats())
                .unwrap_or_default(),
        )
    }

    /// How a finished game ended.
    pub fn outcome(&self) -> Message {
        let winners: Vec<Message> = self
            .winners()
            .unwrap_or_default()
            .into_iter()
            .map(|seat| self.seat_name(seat))
            .collect();
        let outcome = if winners.is_empty() {
            msg!("result-draw")
        } else if let Some(points) = self.stake().filter(|&points| points > 1) {
            msg!("result-win-points", side = winners[0].clone(), points = points)
        } else {
            msg!("result-win", count = winners.len(), sides = winners)
        };
        match self.ending() {
            Some(Ending::Resignation { seat }) => {
                msg!("result-resigned", side = self.seat_name(*seat), outcome = outcome)
            }
            Some(Ending::Forfeit { seat, cause, detail }) => {
                msg!(
                    "result-forfeit",
                    side = self.seat_name(*seat),
                    cause = msg!("cause", cause = cause.as_str()),
                    detail = detail.as_str(),
                    outcome = outcome
                )
            }
            _ => outcome,
        }
    }

    /// How far ahead `seat` finished: the points won in tavli, the point difference in Escoba.
    pub fn margin(&self, seat: Seat) -> Option<f64> {
        let scores: Scores = self.scores()?.into_iter().collect();
        Some(if self.ending.is_some() { scores[seat] } else { self.rules().margin(&scores, seat) })
    }

    /// Checks that `player` can play this game.
    pub fn admits(&mut self, player: &PlayerSpec) -> Result<()> {
        self.analyser.admit(&self.state, player)
    }

    /// Asks `player` what the seat to move should play. It is shown only that seat's view.
    pub fn advise(&mut self, player: &PlayerSpec, budget: &Budget) -> Result<Advice<String>> {
        self.check_not_ended()?;
        self.analyser.advise(&self.state, player, budget)
    }

    /// [`Analyser::explain`], for the present position.
    pub fn explain(
        &mut self,
        player: &PlayerSpec,
        budget: &Budget,
    ) -> Result<(Advice<String>, Explanation)> {
        self.check_not_ended()?;
        self.analyser.explain(&self.state, player, budget)
    }

    /// [`Analyser::analyse`], for the present position.
    pub fn analyse(
        &mut self,
        player: &PlayerSpec,
        budget: &Budget,
        lines: usize,
        observer: impl FnMut(&Analysis),
    ) -> Result<Analysis> {
        self.check_not_ended()?;
        self.analyser.analyse(&self.state, player, budget, lines, observer)
    }

    /// Compares a move of the seat to move with the best, on what that seat can see. Nothing is played.
    pub fn judge(&mut self, mv: &str, budget: &Budget) -> Result<Judgement> {
        self.check_not_ended()?;
        self.analyser.judge(&self.state, mv, budget)
    }

    /// The cells of `seat`'s scene that a legal move would touch, in order.
    pub fn cells_of(&mut self, mv: &str, seat: Seat) -> Result<Vec<String>> {
        self.play(mv)?;
        let cells = self.last_cells(seat);
        self.undo();
        Ok(cells)
    }

    fn check_not_ended(&self) -> Result<()> {
        if self.ending.is_some() {
            bail!(BadPosition, "error-game-over");
        }
        Ok(())
    }

    /// How to ask `seat`, beside a real table, for the roll or card that is due. `None` for a card
    /// that it does not see, which is entered as `?`.
    pub fn chance_prompt(&self, seat: Seat) -> Option<Message> {
        self.node().chance_prompt(seat)
    }

    /// The events in one typed line: several where cards are being dealt, and otherwise one.
    pub fn split_events(&self, line: &str) -> Result<Vec<String>> {
        self.node().split_events(line)
    }

    /// If `text` may be only the start of a move, the question that asks for the rest.
    pub fn follow_up(&self, text: &str) -> Option<Message> {
        self.node().follow_up(text)
    }

    /// Writes this game's endgame tables of up to `pieces` to the user's cache, for later runs to use,
    /// and returns their folder. `progress` is told the positions done and their total.
    pub fn make_tables(
        &self,
        pieces: Option<u32>,
        cancel: &Cancel,
        progress: impl Fn(u64, u64) + Sync,
    ) -> Result<PathBuf> {
        let made = self.rules().make_tables(pieces, cancel, &progress);
        made.unwrap_or_else(|| Err(error!(BadRequest, "error-no-tables", game = self.game())))
    }

    /// The game so far, to be stored.
    pub fn record(&self) -> Record {
        Record {
            seed: self.seed,
            events: self.events.iter().map(|event| event.text.clone()).collect(),
            ending: self.ending.clone(),
            stake: self.stake().filter(|&points| points > 1),
            ..Record::at_start_of(&self.state)
        }
    }
}
