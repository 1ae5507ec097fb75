//! Playing a DXP engine, as the initiator.

use std::net::{TcpStream, ToSocketAddrs};

use tablero::{Cancel, Seat, Table, Turn};

use super::link::Link;
use super::message::{Message, letter, time_field};
use crate::process::START_TIME;
use crate::protocols::numbered::{self, Board, Follower};
use crate::{Allowance, Contestant, Fault};

/// The moves that a game's clock is said to be for.
const MOVES_ON_A_CLOCK: u64 = 75;
/// About how many moves a time a move is given for.
const MOVES_AT_A_RATE: u64 = 150;
/// The least that the field for minutes holds.
const LEAST_MINUTES: f64 = 0.01;

/// The minutes that a request can carry for `ms`.
fn minutes(ms: u64) -> f64 {
    time_field(ms as f64 / 60_000.0, 3).parse().unwrap_or(0f64).max(LEAST_MINUTES)
}

pub(crate) struct Client {
    link: Link,
    /// The game as far as the engine knows it; `None` once the engine has ended it.
    known: Option<Follower>,
}

impl Client {
    pub(crate) fn connect(address: &str, cancel: &Cancel) -> Result<Self, Fault> {
        let failed = |cause: std::io::Error| Fault::Crash(format!("{address}: {cause}"));
        let mut stream = Err(std::io::ErrorKind::NotFound.into());
        for address in address.to_socket_addrs().map_err(failed)? {
            stream = stream
                .or_else(|_: std::io::Error| TcpStream::connect_timeout(&address, START_TIME));
        }
        Ok(Self { link: Link::new(stream.map_err(failed)?, cancel)?, known: None })
    }

    /// Sends the other side's moves that the engine has not heard of.
    fn relay(&mut self, table: &Table, seat: Seat) -> Result<(), Fault> {
        let Some(known) = &mut self.known else { return Ok(()) };
        let jumps = known.catch_up(table)?;
        let events = &table.events()[table.events().len() - jumps.len()..];
        let theirs =
            jumps.into_iter().zip(events).filter(|(_, event)| event.turn != Turn::Seat(seat));
        theirs
            .into_iter()
            .try_for_each(|(jump, _)| self.link.send(&Message::Move { seconds: 0.0, jump }))
    }
}

impl Contestant for Client {
    fn begin(&mut self, table: &Table, seat: Seat, allowance: &Allowance) -> Result<(), Fault> {
        // DXP knows only minutes for a number of moves, so ask for the nearest thing.
        let (minutes, moves) = match (allowance.limits.clock, allowance.limits.time_ms) {
            (Some(clock), _) => {
                (minutes(clock.start_ms + MOVES_ON_A_CLOCK * clock.increment_ms), MOVES_ON_A_CLOCK)
            }
            (None, Some(ms)) => {
                let minutes = minutes(MOVES_AT_A_RATE * ms);
                (minutes, (minutes * 60_000.0 / ms.max(1) as f64).round() as u64)
            }
            (None, None) => (1.0, MOVES_AT_A_RATE),
        };
        let board = Board::of(table)?;
        let position = Some(format!("{}{}", letter(board.mover), board.letters('z')));
        self.link.send(&Message::Request {
            follower: board.colour(table, seat),
            minutes,
            moves,
            position,
        })?;
        match self.link.receive(START_TIME)? {
            Message::Accept { code: 0 } => self.known = Some(Follower::new(table)?),
            other => return Err(Fault::Protocol(format!("the game was not accepted: {other:?}"))),
        }
        Ok(())
    }

    fn choose(
        &mut self,
        table: &mut Table,
        seat: Seat,
        allowance: &Allowance,
    ) -> Result<String, Fault> {
        self.relay(table, seat)?;
        let mut restarted = false;
        loop {
            match self.link.receive(allowance.patience(seat))? {
                Message::Move { jump, .. } => return Ok(numbered::find(table, &jump)?),
                Message::BackRequest { .. } => self.link.send(&Message::BackAccept { code: 1 })?,
                Message::End { reason, .. } => {
                    self.link.send(&Message::End { reason: 0, last: false })?;
                    self.known = None;
                    if reason == 1 {
                        return Err(Fault::Resigned);
                    }
                    // It claims a result that the rules have not given, so it is asked to play on from here.
                    if std::mem::replace(&mut restarted, true) {
                        return Err(Fault::Protocol("it will not play on".to_owned()));
                    }
                    self.begin(table, seat, allowance)?;
                }
                other => return Err(Fault::Protocol(format!("{other:?}"))),
            }
        }
    }

    fn finish(&mut self, table: &Table, seat: Seat) -> Result<(), Fault> {
        if self.known.is_none() {
            return Ok(());
        }
        // Only the side to move may end a game. If that is the engine, it moves or ends it first.
        self.relay(table, seat)?;
        let last_was_ours =
            table.events().last().is_some_and(|event| event.turn != Turn::Seat(seat));
        if last_was_ours && matches!(self.link.receive(START_TIME)?, Message::End { .. }) {
            return self.link.send(&Message::End { reason: 0, last: false });
        }
        self.link.send(&Message::End { reason: 0, last: false })?;
        while !matches!(self.link.receive(START_TIME)?, Message::End { .. }) {}
        Ok(())
    }
}
