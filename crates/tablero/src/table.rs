//! A game in progress.

use std::path::PathBuf;

use tablero_core::random::stream;
use tablero_core::{
    Advice, Assessment, Budget, Cancel, Message, Result, Scene, Scores, Seat, Turn, bail, error,
    msg,
};

use crate::limits::{MAX_TEXT_BYTES, at_most};
use crate::referee::{Facts, Referee};
use crate::{Ending, Judgement, PlayerSpec, Record, catalogue};

/// A move, a roll or a dealt card, once it has happened.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// Whose turn it was.
    pub turn: Turn,
    /// Its notation.
    pub text: String,
    /// The name of the card, if one was dealt. It may be a seat's secret.
    pub card: Option<Message>,
    /// What everyone at the table may be told of it.
    pub remarks: Vec<Message>,
    /// Whether it is a card that only the seat of `turn` may see.
    pub is_secret: bool,
}

/// A game of any kind in progress. It refuses what the rules forbid, and then nothing changes.
pub struct Table {
    game: String,
    start: Option<String>,
    seed: u64,
    facts: Facts,
    pub(crate) referee: Box<dyn Referee>,
    events: Vec<Event>,
    ending: Option<Ending>,
}

impl Table {
    /// Sets up `game` at its start or at `position`. `seed` decides the dice and deals to come.
    pub fn new(game: &str, position: Option<&str>, seed: u64) -> Result<Self> {
        at_most("game", game.len(), MAX_TEXT_BYTES)?;
        let entry = catalogue::find(game)?;
        let (game, facts) = (entry.spec(), entry.referee.facts());
        let mut table = Self {
            game,
            start: None,
            seed,
            facts,
            referee: entry.referee,
            events: Vec::new(),
            ending: None,
        };
        table.reset(position).map(|()| table)
    }

    /// Starts again at the game's start or at `position`. Players keep what they have worked out.
    pub fn reset(&mut self, position: Option<&str>) -> Result<()> {
        at_most("position", position.map_or(0, str::len), MAX_TEXT_BYTES)?;
        self.referee.set_up(position)?;
        (self.start, self.ending) = (position.map(|_| self.position()), None);
        self.events.clear();
        Ok(())
    }

    /// The game's name, with the options that are not at their defaults.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The position that it was set up at, unless that is the game's own start.
    pub fn start(&self) -> Option<&str> {
        self.start.as_deref()
    }

    /// How many seats play.
    pub fn seats(&self) -> usize {
        self.facts.seats.len()
    }

    /// The side that a seat plays for, counted from 0. Partners share one.
    pub fn team(&self, seat: Seat) -> usize {
        self.facts.seats[seat].0
    }

    /// What a seat is called.
    pub fn seat_name(&self, seat: Seat) -> Message {
        self.facts.seats[seat].1.clone()
    }

    /// Whether seats hold cards that the others cannot see.
    pub fn hides_information(&self) -> bool {
        self.facts.hides_information
    }

    /// Whether the game is one of draughts, which PDN, Hub and DXP carry.
    pub fn is_draughts(&self) -> bool {
        self.facts.is_draughts
    }

    /// How many random plies make a match's games differ.
    pub fn opening_plies(&self) -> usize {
        self.facts.opening_plies
    }

    /// Who acts next.
    pub fn turn(&self) -> Turn {
        if self.ending.is_some() { Turn::Over } else { self.referee.turn() }
    }

    /// The position as the seat to move knows it.
    pub fn position(&self) -> String {
        self.referee.position(None)
    }

    /// The position as `seat` may see it.
    pub fn view(&self, seat: Seat) -> String {
        self.referee.position(Some(seat))
    }

    /// The board as `seat` may see it.
    pub fn scene(&self, seat: Seat) -> Scene {
        self.referee.scene(seat)
    }

    /// The cells of `seat`'s scene that the latest move touched, in order.
    pub fn last_cells(&self, seat: Seat) -> Vec<String> {
        self.referee.last_cells(seat)
    }

    /// The cards that `seat` has not seen, in a card game.
    pub fn unseen(&self, seat: Seat) -> Option<Message> {
        self.referee.unseen(seat)
    }

    /// The legal moves; none unless a seat is to move.
    pub fn legal_moves(&self) -> Vec<String> {
        let moves = matches!(self.turn(), Turn::Seat(_)).then(|| self.referee.moves(false));
        moves.into_iter().flatten().map(|(text, _)| text).collect()
    }

    /// The rolls or cards that can come, each with its probability; none unless it is chance's turn.
    pub fn chances(&self) -> Vec<(String, f64)> {
        if matches!(self.turn(), Turn::Chance(_)) { self.referee.chances() } else { Vec::new() }
    }

    /// The same game as a seat or an onlooker has seen it: every other card was dealt face down.
    pub fn seen_by(&self, seat: Option<Seat>) -> Result<Self> {
        let mut record = self.record();
        record.seed = 0;
        for (text, event) in record.events.iter_mut().zip(&self.events) {
            if event.is_secret && Some(event.turn) != seat.map(Turn::Chance) {
                "?".clone_into(text);
            }
        }
        record.replay()
    }

    /// All that has happened, in order. In a card game this includes every seat's cards.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Plays a move, or enters a roll or a dealt card.
    pub fn play(&mut self, text: &str) -> Result<&Event> {
        at_most("move", text.len(), MAX_TEXT_BYTES)?;
        if self.turn() == Turn::Over {
            bail!(IllegalMove, "error-game-over");
        }
        self.events.push(self.referee.play(text)?);
        Ok(&self.events[self.events.len() - 1])
    }

    /// Reopens a game that has just been drawn by a count of moves which used to be longer, so that a
    /// stored game that went on from here can be replayed. The longer counts then hold to its end.
    /// Any other game is left as it is.
    pub fn resume_under_former_counts(&mut self) {
        if self.ending.is_none()
            && self.turn() == Turn::Over
            && let Some(referee) = self.referee.under_former_counts()
        {
            self.referee = referee;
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
        Self {
            game: self.game.clone(),
            start: Some(self.position()),
            seed: self.seed,
            facts: self.facts.clone(),
            referee: self.referee.fork(),
            events: Vec::new(),
            ending: self.ending.clone(),
        }
    }

    /// Rolls and deals until a seat is to move, and returns what happened.
    ///
    /// The game's `n`th chance event depends only on the seed, so taking a move back rolls no new dice.
    pub fn roll_and_deal(&mut self) -> &[Event] {
        let first = self.events.len();
        while let Turn::Chance(_) = self.turn() {
            let drawn =
                self.events.iter().filter(|event| matches!(event.turn, Turn::Chance(_))).count();
            self.events.push(self.referee.play_chance(&mut stream(self.seed, drawn as u64)));
        }
        &self.events[first..]
    }

    /// Takes back the game's ending, if it had one outside the rules, or else its last event.
    /// Returns whether there was anything to take back.
    pub fn undo(&mut self) -> bool {
        self.ending.take().is_some() || self.events.pop().inspect(|_| self.referee.undo()).is_some()
    }

    /// Ends the game by resignation, forfeit or agreement.
    pub fn end(&mut self, ending: Ending) -> Result<()> {
        if self.turn() == Turn::Over {
            bail!(IllegalMove, "error-game-over");
        }
        at_most("seat", ending.loser().unwrap_or(0), self.seats() - 1)?;
        self.ending = Some(ending);
        Ok(())
    }

    /// How the game ended, if not by its rules.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Each seat's score, once the game is over. A side that resigns or forfeits gets -1, and the others 1.
    pub fn scores(&self) -> Option<Vec<f64>> {
        let given_up =
            |loser: Seat, seat: Seat| if self.team(seat) == self.team(loser) { -1.0 } else { 1.0 };
        match &self.ending {
            Some(ending) => Some(
                (0..self.seats())
                    .map(|seat| ending.loser().map_or(0.0, |loser| given_up(loser, seat)))
                    .collect(),
            ),
            None => (self.turn() == Turn::Over).then(|| self.referee.scores().to_vec()),
        }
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
        Some(if self.ending.is_some() { scores[seat] } else { self.referee.margin(&scores, seat) })
    }

    /// Checks that `player` can play this game.
    pub fn admits(&mut self, player: &PlayerSpec) -> Result<()> {
        self.referee.seat_player(0, player).map(drop)
    }

    /// Asks `player` what the seat to move should play. It is shown only that seat's view.
    pub fn advise(&mut self, player: &PlayerSpec, budget: &Budget) -> Result<Advice<String>> {
        self.assess(player, budget).map(|assessment| assessment.advice)
    }

    /// The advice, and what kind of value each of its candidates has.
    pub(crate) fn assess(
        &mut self,
        player: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Assessment<String>> {
        self.referee.advise(self.mover()?, player, budget)
    }

    /// Compares a move of the seat to move with the best, on what that seat can see. Nothing is played.
    pub fn judge(&mut self, mv: &str, budget: &Budget) -> Result<Judgement> {
        at_most("move", mv.len(), MAX_TEXT_BYTES)?;
        self.referee.judge(self.mover()?, mv, budget)
    }

    /// The cells of `seat`'s scene that a legal move would touch, in order.
    pub fn cells_of(&mut self, mv: &str, seat: Seat) -> Result<Vec<String>> {
        self.play(mv)?;
        let cells = self.last_cells(seat);
        self.undo();
        Ok(cells)
    }

    fn mover(&self) -> Result<Seat> {
        match self.turn() {
            Turn::Seat(seat) => Ok(seat),
            Turn::Chance(_) if self.hides_information() => bail!(BadPosition, "error-deal-first"),
            Turn::Chance(_) => bail!(BadPosition, "error-roll-first"),
            Turn::Over => bail!(BadPosition, "error-game-over"),
        }
    }

    /// How to ask `seat`, beside a real table, for the roll or card that is due. `None` for a card
    /// that it does not see, which is entered as `?`.
    pub fn chance_prompt(&self, seat: Seat) -> Option<Message> {
        self.referee.chance_prompt(seat)
    }

    /// The events in one typed line: several where cards are being dealt, and otherwise one.
    pub fn split_events(&self, line: &str) -> Result<Vec<String>> {
        self.referee.split_events(line)
    }

    /// If `text` may be only the start of a move, the question that asks for the rest.
    pub fn follow_up(&self, text: &str) -> Option<Message> {
        self.referee.follow_up(text)
    }

    /// Writes this game's endgame tables of up to `pieces` to the user's cache, for later runs to use,
    /// and returns their folder. `progress` is told the positions done and their total.
    pub fn make_tables(
        &self,
        pieces: Option<u32>,
        cancel: &Cancel,
        progress: impl Fn(u64, u64) + Sync,
    ) -> Result<PathBuf> {
        let made = self.referee.make_tables(pieces, cancel, &progress);
        made.unwrap_or_else(|| Err(error!(BadRequest, "error-no-tables", game = self.game())))
    }

    /// The game so far, to be stored.
    pub fn record(&self) -> Record {
        let events = self.events.iter().map(|event| event.text.clone()).collect();
        Record::new(self.game.clone(), self.start.clone(), self.seed, events, self.ending.clone())
    }
}
