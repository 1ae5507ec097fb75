//! Being a DXP engine, as the follower.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use tablero::host::error;
use tablero::scene::Colour;
use tablero::{Budget, Cancel, Result, Seat, Table, Turn};

use super::link::Link;
use super::message::Message;
use crate::Fault;
use crate::protocols::Setup;
use crate::protocols::numbered::{self, Board};

/// Checks that DXP can carry the game, and returns its table.
pub fn check(setup: &Setup) -> Result<Table> {
    let mut table = Table::new(&setup.game, None, setup.seed)?;
    table.admits(&setup.player)?;
    Board::of(&table).map(|_| table)
}

/// Plays the games asked for on `stream` until the other side closes it or wants no more.
pub fn serve(setup: &Setup, stream: TcpStream) -> Result<()> {
    let table = check(setup)?;
    match Link::new(stream, &Cancel::default()).and_then(|link| Server { setup, link, table }.run())
    {
        Ok(()) | Err(Fault::Crash(_)) => Ok(()),
        Err(fault) => Err(error!(Failure, "error-dxp-peer", cause = format!("{fault:?}"))),
    }
}

struct Server<'a> {
    setup: &'a Setup,
    link: Link,
    table: Table,
}

impl Server<'_> {
    fn run(mut self) -> std::result::Result<(), Fault> {
        loop {
            let Message::Request { follower, minutes, moves, position } =
                self.link.receive(Duration::MAX)?
            else {
                continue;
            };
            let seat = self.set_up(follower, position.as_deref());
            self.link.send(&Message::Accept { code: if seat.is_ok() { 0 } else { 2 } })?;
            if let Ok(seat) = seat
                && self.play(seat, minutes, moves)?
            {
                return Ok(());
            }
        }
    }

    fn set_up(&mut self, follower: Colour, position: Option<&str>) -> Result<Seat> {
        let start = Table::new(&self.setup.game, None, self.setup.seed)?;
        let board = Board::of(&start)?;
        self.table = Table::new(
            &self.setup.game,
            position.map(|letters| board.fen(letters)).transpose()?.as_deref(),
            self.setup.seed,
        )?;
        Ok(usize::from(follower != board.mover))
    }

    /// Plays one game with `minutes` for every `moves` moves. Returns whether it was the last.
    fn play(&mut self, seat: Seat, minutes: f64, moves: u64) -> std::result::Result<bool, Fault> {
        let period = Duration::from_secs_f64(60.0 * if minutes > 0.0 { minutes } else { 1.0 });
        // Older programs read only whole numbers, so fractions go only to one that has sent some.
        let mut reads_fractions = minutes.fract() > 0.0;
        let mut left = period;
        let mut made = 0;
        let mut ended = false;
        let first_mover = Board::of(&self.table)?.mover;
        let mut our_turn = self.table.turn() == Turn::Seat(seat);
        loop {
            if our_turn && !ended && self.table.turn() == Turn::Over {
                let reason = self.table.winners().map_or(0, |winners| {
                    winners.first().map_or(2, |&winner| if winner == seat { 3 } else { 1 })
                });
                self.link.send(&Message::End { reason, last: false })?;
                ended = true;
            } else if our_turn && !ended {
                let to_go = if moves == 0 { 40 } else { moves - made % moves };
                let started = Instant::now();
                let threads = self.setup.threads;
                let budget = Budget {
                    time: Some(left.mul_f64(0.95) / to_go as u32),
                    threads,
                    seed: self.setup.seed,
                    explain: false,
                    ..Budget::default()
                };
                let mv = self.table.advise(&self.setup.player, &budget)?.mv;
                let jump = Board::of(&self.table)?.jump(&mv);
                self.table.play(&mv)?;
                let seconds = started.elapsed().as_secs_f64();
                let seconds = if reads_fractions { seconds } else { seconds.floor() };
                self.link.send(&Message::Move { seconds, jump })?;
                made += 1;
                left = left.saturating_sub(started.elapsed())
                    + if to_go == 1 { period } else { Duration::ZERO };
            }
            match self.link.receive(Duration::MAX)? {
                Message::Move { jump, seconds } => {
                    reads_fractions |= seconds.fract() > 0.0;
                    // After our own move ended the game by rule, the other side may still play on.
                    if self.table.turn() != Turn::Over {
                        self.table.play(&numbered::find(&self.table, &jump)?)?;
                    }
                    our_turn = true;
                }
                Message::End { last, .. } => {
                    if !ended {
                        self.link.send(&Message::End { reason: 0, last })?;
                    }
                    return Ok(last);
                }
                Message::BackRequest { number, mover } => {
                    let ply = (2 * number + usize::from(mover == Colour::Black))
                        .checked_sub(2 + usize::from(first_mover == Colour::Black));
                    let ply = ply.filter(|&ply| ply <= self.table.events().len());
                    while ply.is_some_and(|ply| self.table.events().len() > ply) {
                        self.table.undo();
                    }
                    self.link
                        .send(&Message::BackAccept { code: if ply.is_some() { 0 } else { 2 } })?;
                    our_turn = self.table.turn() == Turn::Seat(seat);
                }
                other => return Err(Fault::Protocol(format!("{other:?}"))),
            }
        }
    }
}
