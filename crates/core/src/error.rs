//! Failures that name their cause in any language.

use std::fmt;

use crate::Message;

/// The result of anything that reads what a user wrote.
pub type Result<T> = std::result::Result<T, Error>;

/// The kind of a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Code {
    /// A request, option or file is malformed.
    BadRequest,
    /// No game has that name.
    UnknownGame,
    /// A position is malformed or impossible.
    BadPosition,
    /// A move is malformed or against the rules.
    IllegalMove,
    /// More was asked than a stated limit allows.
    Limit,
    /// The input was fine, but the system failed: a disk, a pipe, another program.
    Failure,
}

impl Code {
    /// The name that the API reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::BadRequest => "bad_request",
            Self::UnknownGame => "unknown_game",
            Self::BadPosition => "bad_position",
            Self::IllegalMove => "illegal_move",
            Self::Limit => "limit",
            Self::Failure => "failure",
        }
    }

    /// A failure of this kind.
    pub fn because(self, message: Message) -> Error {
        Error { code: self, message }
    }
}

/// A failure, with its cause and its mend still to be worded.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    /// The kind.
    pub code: Code,
    /// The cause and the mend.
    pub message: Message,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.code.name(), self.message)
    }
}

impl std::error::Error for Error {}

/// Builds an [`Error`] from a [`Code`] variant and the arguments of [`msg!`](crate::msg).
#[macro_export]
macro_rules! error {
    ($code:ident, $($message:tt)+) => {
        $crate::Code::$code.because($crate::msg!($($message)+))
    };
}

/// Returns an [`error!`].
#[macro_export]
macro_rules! bail {
    ($($error:tt)+) => {
        return Err($crate::error!($($error)+))
    };
}
