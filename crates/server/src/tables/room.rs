//! One table in memory: the game, who sits where, the clocks and the offers. It does no I/O.

use std::time::Duration;

use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::Serialize;
use tablero::{Ending, Event, Seat, Table, Turn};
use tablero_core::{Result, msg};
use tokio::time::Instant;

use super::log::{Deed, Entry, HUMAN, Proposal, Setup};
use crate::fair::{Dice, Step, digest, random_hex};
use crate::refusal::{Answer, Refusal};

/// The most entries of one table, which only endless offers could reach. Moves go on regardless.
const MAX_ENTRIES: u32 = 20_000;

/// A proposal that waits for an answer.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct Offer {
    proposal: Proposal,
    /// The seats that want it, the proposer first.
    seats: Vec<Seat>,
}

/// What the server itself has to do at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    /// Move for a computer.
    Think(Seat),
    /// End the game when this seat's time runs out.
    Flag(Seat, Instant),
}

pub(crate) struct Room {
    pub(crate) id: String,
    pub(crate) setup: Setup,
    pub(crate) table: Table,
    pub(crate) dice: Dice,
    pub(crate) joined: Vec<bool>,
    /// Each seat's time when its turn began.
    clocks: Vec<Duration>,
    /// When this turn began. It is not stored, so the time that a server is down costs nobody.
    since: Instant,
    pub(crate) offer: Option<Offer>,
    pub(crate) sequel: Option<String>,
    /// The entries so far.
    pub(crate) version: u32,
    /// Counts the changes to the game itself, so that a search can tell that it is no longer wanted.
    pub(crate) turns: u32,
}

fn is_move(event: &Event) -> bool {
    matches!(event.turn, Turn::Seat(_))
}

impl Room {
    pub(crate) fn new(id: String, setup: Setup) -> Result<Self> {
        let start = Duration::from_millis(setup.clock.map_or(0, |clock| clock.start_ms));
        Ok(Self {
            id,
            table: Table::new(&setup.game, setup.position.as_deref(), 0)?,
            dice: Dice::new(&setup.secret),
            joined: setup.seats.iter().map(|sitter| sitter.player != HUMAN).collect(),
            clocks: vec![start; setup.seats.len()],
            since: Instant::now(),
            offer: None,
            sequel: None,
            version: 0,
            turns: 0,
            setup,
        })
    }

    /// The seat that holds `token`. No token is an onlooker, but a wrong one is refused.
    pub(crate) fn viewer(&self, token: Option<&str>) -> Answer<Option<Seat>> {
        let seat_of = |token| {
            let key = Some(digest(token));
            let seat = self.setup.seats.iter().position(|sitter| sitter.key == key);
            seat.ok_or_else(|| Refusal::new(StatusCode::UNAUTHORIZED, msg!("error-wrong-token")))
        };
        token.map(seat_of).transpose()
    }

    pub(crate) fn seat(&self, token: Option<&str>) -> Answer<Seat> {
        self.viewer(token)?
            .ok_or_else(|| Refusal::new(StatusCode::UNAUTHORIZED, msg!("error-no-token")))
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = &Event> {
        self.table.events().iter().filter(|event| is_move(event))
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.setup.wait && self.joined.contains(&false) && !self.is_over()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.table.turn() == Turn::Over
    }

    fn people(&self) -> impl Iterator<Item = Seat> {
        (0..self.setup.seats.len()).filter(|&seat| self.setup.seats[seat].player == HUMAN)
    }

    /// The seat whose clock runs. Computers have none, and the game's first move is free.
    pub(crate) fn timed(&self) -> Option<Seat> {
        let runs = self.setup.clock.is_some() && self.moves().next().is_some();
        self.people().find(|&seat| runs && self.table.turn() == Turn::Seat(seat))
    }

    /// The time that this turn has cost so far.
    pub(crate) fn spent(&self) -> Duration {
        self.timed().map_or(Duration::ZERO, |_| self.since.elapsed())
    }

    /// A person's time left, if there is a clock.
    pub(crate) fn clock(&self, seat: Seat) -> Option<Duration> {
        let spent = if self.timed() == Some(seat) { self.spent() } else { Duration::ZERO };
        let has_one = self.setup.clock.is_some() && self.people().any(|person| person == seat);
        has_one.then(|| self.clocks[seat].saturating_sub(spent))
    }

    pub(crate) fn due(&self) -> Option<Due> {
        match self.table.turn() {
            _ if self.is_waiting() => None,
            Turn::Seat(seat) if self.setup.seats[seat].player != HUMAN => Some(Due::Think(seat)),
            _ => self.timed().map(|seat| Due::Flag(seat, self.since + self.clocks[seat])),
        }
    }

    /// Whether `text` is the move that `seat` has already made at `ply`, however it is spelt.
    pub(crate) fn repeats(&self, seat: Seat, ply: usize, text: &str) -> bool {
        let events = self.table.events().iter().enumerate();
        let Some((at, made)) = events.filter(|(_, event)| is_move(event)).nth(ply) else {
            return false;
        };
        let respelt = || {
            let mut record = self.table.record();
            record.events.truncate(at);
            record.ending = None;
            record
                .replay()
                .is_ok_and(|mut table| table.play(text).is_ok_and(|event| event.text == made.text))
        };
        made.turn == Turn::Seat(seat) && (made.text == text || respelt())
    }

    /// The same game with the seats moved on by one, once all have asked for it.
    pub(crate) fn agreed_rematch(&self) -> Option<Setup> {
        self.offer
            .as_ref()
            .filter(|offer| offer.proposal == Proposal::Rematch && self.is_agreed(offer))?;
        let mut setup = Setup { secret: random_hex(32), ..self.setup.clone() };
        setup.seats.rotate_left(1);
        Some(setup)
    }

    fn is_agreed(&self, offer: &Offer) -> bool {
        self.people().all(|seat| offer.seats.contains(&seat))
    }

    /// Does a new deed, and rolls or deals what follows. If it is refused, nothing has changed.
    pub(crate) fn perform(&mut self, deed: Deed) -> Answer<Entry> {
        self.admit(&deed)?;
        let mut entry = Entry { deed: self.apply(deed)?, drawn: Vec::new() };
        self.drop_stale_offer();
        while matches!(self.table.turn(), Turn::Chance(_)) && !self.is_waiting() {
            let text = self.dice.peek(&self.table);
            self.enter_draw(&text)?;
            entry.drawn.push(text);
        }
        Ok(entry)
    }

    /// Does a stored entry again.
    pub(crate) fn replay(&mut self, entry: Entry) -> Answer<()> {
        let goes_on = match entry.deed {
            Deed::Move { .. } | Deed::Resign { .. } | Deed::Flag { .. } => true,
            Deed::Offer { proposal, .. } => proposal != Proposal::Rematch,
            Deed::Open | Deed::Join { .. } | Deed::Decline | Deed::Sequel { .. } => false,
        };
        if goes_on {
            self.table.resume_under_former_counts();
        }
        self.apply(entry.deed)?;
        entry.drawn.iter().try_for_each(|text| self.enter_draw(text))
    }

    /// A draw that was offered with the move that ended the game is no longer on offer.
    pub(crate) fn drop_stale_offer(&mut self) {
        if self.is_over() {
            self.offer.take_if(|offer| offer.proposal == Proposal::Draw);
        }
    }

    fn enter_draw(&mut self, text: &str) -> Answer<()> {
        self.table.play(text)?;
        self.dice.note(Step::Draw(text.to_owned()));
        Ok(())
    }

    /// The rules of the house. A stored entry is not held to them again, so they can change.
    fn admit(&self, deed: &Deed) -> Answer<()> {
        let cause = match *deed {
            Deed::Join { seat, .. } if self.joined[seat] => msg!("error-seat-taken"),
            Deed::Open | Deed::Join { .. } | Deed::Sequel { .. } => return Ok(()),
            Deed::Offer { .. } if self.version >= MAX_ENTRIES => msg!("error-too-many-offers"),
            Deed::Decline if self.offer.is_none() => msg!("error-no-offer"),
            Deed::Decline => return Ok(()),
            Deed::Offer { proposal: Proposal::Rematch, .. }
                if !self.is_over() || self.sequel.is_some() =>
            {
                msg!("error-no-rematch")
            }
            Deed::Offer { proposal: Proposal::Rematch, .. } => return Ok(()),
            _ if self.is_over() => msg!("error-game-over"),
            Deed::Resign { .. } => return Ok(()),
            _ if self.is_waiting() => msg!("error-waiting"),
            Deed::Move { seat, .. } if self.table.turn() != Turn::Seat(seat) => {
                return Err(Refusal::new(StatusCode::FORBIDDEN, msg!("error-not-your-turn")));
            }
            Deed::Offer { proposal: Proposal::Draw, .. }
                if self.people().count() < self.table.seats() =>
            {
                msg!("error-no-draw")
            }
            Deed::Offer { proposal: Proposal::Takeback, .. } if self.table.hides_information() => {
                msg!("error-no-takeback-cards")
            }
            Deed::Offer { proposal: Proposal::Takeback, seat }
                if self.last_move_of(self.proposer(Proposal::Takeback, seat)).is_none() =>
            {
                msg!("error-no-takeback")
            }
            _ => return Ok(()),
        };
        Err(Refusal::conflict(cause))
    }

    fn proposer(&self, proposal: Proposal, seat: Seat) -> Seat {
        self.offer
            .as_ref()
            .filter(|offer| offer.proposal == proposal)
            .map_or(seat, |offer| offer.seats[0])
    }

    fn last_move_of(&self, seat: Seat) -> Option<usize> {
        self.table.events().iter().rposition(|event| event.turn == Turn::Seat(seat))
    }

    /// Returns the deed as it is to be stored, with a move in its usual spelling.
    fn apply(&mut self, mut deed: Deed) -> Answer<Deed> {
        match &mut deed {
            Deed::Open => {}
            Deed::Join { seat, name, entropy, key } => {
                let sitter = &mut self.setup.seats[*seat];
                (sitter.name, sitter.key, self.joined[*seat]) =
                    (name.clone(), Some(key.clone()), true);
                self.dice.note(Step::Entropy(entropy.clone()));
            }
            Deed::Move { seat, text, spent_ms } => {
                let bonus =
                    self.timed().and(self.setup.clock).map_or(0, |clock| clock.increment_ms);
                *text = self.table.play(text)?.text.clone();
                self.dice.note(Step::Move(text.clone()));
                self.clocks[*seat] = self.clocks[*seat]
                    .saturating_sub(Duration::from_millis(*spent_ms))
                    + Duration::from_millis(bonus);
                // A draw may be offered along with a move. Any other move answers it.
                let offer = self
                    .offer
                    .take()
                    .filter(|offer| offer.proposal == Proposal::Draw && offer.seats.contains(seat));
                self.next_turn();
                self.offer = offer;
            }
            Deed::Resign { seat } => self.end(Ending::Resignation { seat: *seat })?,
            Deed::Flag { seat } => {
                self.clocks[*seat] = Duration::ZERO;
                self.end(Ending::Forfeit {
                    seat: *seat,
                    cause: "timeout".to_owned(),
                    detail: "0:00".to_owned(),
                })?;
            }
            Deed::Offer { seat, proposal } => self.propose(*seat, *proposal)?,
            Deed::Decline => self.offer = None,
            Deed::Sequel { id } => (self.sequel, self.offer) = (Some(id.clone()), None),
        }
        self.version += 1;
        Ok(deed)
    }

    fn propose(&mut self, seat: Seat, proposal: Proposal) -> Answer<()> {
        let same = self.offer.take().filter(|offer| offer.proposal == proposal);
        let mut offer = same.unwrap_or(Offer { proposal, seats: Vec::new() });
        if !offer.seats.contains(&seat) {
            offer.seats.push(seat);
        }
        match (proposal, self.is_agreed(&offer)) {
            (Proposal::Draw, true) => self.end(Ending::Agreement)?,
            (Proposal::Takeback, true) => {
                let events = self.table.events().len();
                let count = events - self.last_move_of(offer.seats[0]).unwrap_or(events);
                (0..count).for_each(|_| _ = self.table.undo());
                self.dice.note(Step::Undo(count));
                self.next_turn();
            }
            _ => self.offer = Some(offer),
        }
        Ok(())
    }

    fn end(&mut self, ending: Ending) -> Answer<()> {
        self.table.end(ending)?;
        self.next_turn();
        Ok(())
    }

    fn next_turn(&mut self) {
        (self.since, self.offer, self.turns) = (Instant::now(), None, self.turns + 1);
    }
}
