//! A connection that carries messages.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use tablero::Cancel;

use super::message::Message;
use crate::Fault;
use crate::process::TICK;

const MAX_MESSAGE_BYTES: usize = 4096;
/// The most chat messages heard while one answer is awaited.
const MAX_CHATS: usize = 10_000;

pub(super) struct Link {
    stream: TcpStream,
    received: Vec<u8>,
    cancel: Cancel,
}

fn lost(cause: impl ToString) -> Fault {
    Fault::Crash(cause.to_string())
}

impl Link {
    pub(super) fn new(stream: TcpStream, cancel: &Cancel) -> Result<Self, Fault> {
        stream.set_nodelay(true).map_err(lost)?;
        stream
            .set_read_timeout(Some(TICK))
            .and(stream.set_write_timeout(Some(Duration::from_secs(10))))
            .map_err(lost)?;
        Ok(Self { stream, received: Vec::new(), cancel: cancel.clone() })
    }

    pub(super) fn send(&mut self, message: &Message) -> Result<(), Fault> {
        self.stream.write_all((message.write() + "\0").as_bytes()).map_err(lost)
    }

    /// The next message that is not chat.
    pub(super) fn receive(&mut self, patience: Duration) -> Result<Message, Fault> {
        let started = Instant::now();
        let mut chats = 0;
        while chats < MAX_CHATS && self.received.len() < 2 * MAX_MESSAGE_BYTES {
            if let Some(end) = self.received.iter().position(|&byte| byte == 0) {
                // Fields are counted in bytes, so a name's accents must not shift them.
                let text: String = self
                    .received
                    .drain(..=end)
                    .take(end)
                    .map(|byte| if byte.is_ascii() { byte.into() } else { '?' })
                    .collect();
                match Message::read(&text).ok_or(Fault::Protocol(text))? {
                    Message::Chat => chats += 1,
                    message => return Ok(message),
                }
                continue;
            }
            if started.elapsed() > patience || self.cancel.is_cancelled() {
                return Err(Fault::Timeout(format!(
                    "no message within {} ms",
                    patience.as_millis()
                )));
            }
            let mut bytes = [0; MAX_MESSAGE_BYTES];
            match self.stream.read(&mut bytes) {
                Ok(0) => return Err(lost("the connection was closed")),
                Ok(count) => self.received.extend(&bytes[..count]),
                Err(cause)
                    if matches!(
                        cause.kind(),
                        ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
                    ) => {}
                Err(cause) => return Err(lost(cause)),
            }
        }
        Err(Fault::Flood("too much output".to_owned()))
    }
}
