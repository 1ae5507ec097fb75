//! The messages.

use tablero::scene::Colour;

use crate::protocols::numbered::Jump;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Message {
    /// Asks for a game of `moves` moves in `minutes`. The position is the mover's letter and the squares'.
    Request {
        follower: Colour,
        minutes: f64,
        moves: u64,
        position: Option<String>,
    },
    /// Code 0 accepts the game.
    Accept {
        code: u8,
    },
    Move {
        seconds: f64,
        jump: Jump,
    },
    /// Reason 1: the sender has lost; 2: a draw; 3: it has won. `last` asks for no more games.
    End {
        reason: u8,
        last: bool,
    },
    /// Asks to go back to a move number with a colour to move.
    BackRequest {
        number: usize,
        mover: Colour,
    },
    /// Code 0 agrees to go back.
    BackAccept {
        code: u8,
    },
    Chat,
}

pub(super) fn letter(colour: Colour) -> char {
    if colour == Colour::White { 'W' } else { 'Z' }
}

/// A time in a field of `width` letters, rounded down to fit. Scan and Moby Dam read a fraction there.
pub(super) fn time_field(time: f64, width: usize) -> String {
    let time = time.clamp(0.0, 10f64.powi(width as i32) - 1.0);
    let mut decimal = format!("{time:.6}").trim_start_matches('0').to_owned();
    decimal.truncate(width);
    match decimal.trim_end_matches('0').split_once('.') {
        Some((whole, fraction)) if !fraction.is_empty() => {
            format!("{:0>width$}", format!("{whole}.{fraction}"))
        }
        _ => format!("{:0width$}", time as u64),
    }
}

impl Message {
    pub(super) fn write(&self) -> String {
        let name = concat!("Tablero ", env!("CARGO_PKG_VERSION"));
        match self {
            Self::Request { follower, minutes, moves, position } => {
                let start =
                    position.as_ref().map_or("A".to_owned(), |position| format!("B{position}"));
                format!(
                    "R01{name:32}{}{}{:03}{start}",
                    letter(*follower),
                    time_field(*minutes, 3),
                    moves.min(&999)
                )
            }
            Self::Accept { code } => format!("A{name:32}{code}"),
            Self::Move { seconds, jump } => {
                let taken: String =
                    jump.taken.iter().map(|square| format!("{square:02}")).collect();
                format!(
                    "M{}{:02}{:02}{:02}{taken}",
                    time_field(*seconds, 4),
                    jump.from,
                    jump.to,
                    jump.taken.len()
                )
            }
            Self::End { reason, last } => format!("E{reason}{}", u8::from(*last)),
            Self::BackRequest { number, mover } => format!("B{number:03}{}", letter(*mover)),
            Self::BackAccept { code } => format!("K{code}"),
            Self::Chat => "C".to_owned(),
        }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let number =
            |at: usize, width: usize| text.get(at..at + width)?.trim().parse::<usize>().ok();
        let time = |at: usize, width: usize| {
            let time = text.get(at..at + width)?.trim().parse::<f64>().ok();
            time.filter(|time| (0.0..1e4).contains(time))
        };
        let colour = |at: usize| {
            [Colour::White, Colour::Black]
                .into_iter()
                .find(|&colour| text.get(at..).is_some_and(|rest| rest.starts_with(letter(colour))))
        };
        Some(match text.get(..1)? {
            "R" => {
                let position = text.get(42..)?.strip_prefix('B').map(str::to_owned);
                Self::Request {
                    follower: colour(35)?,
                    minutes: time(36, 3)?,
                    moves: number(39, 3)? as u64,
                    position,
                }
            }
            "A" => Self::Accept { code: number(33, 1)? as u8 },
            "M" => {
                let squares = [5, 7]
                    .into_iter()
                    .chain((0..number(9, 2)?).map(|nth| 11 + 2 * nth))
                    .map(|at| number(at, 2));
                Self::Move {
                    seconds: time(1, 4)?,
                    jump: Jump::new(&squares.collect::<Option<Vec<_>>>()?)?,
                }
            }
            "E" => Self::End { reason: number(1, 1)? as u8, last: number(2, 1)? == 1 },
            "B" => Self::BackRequest { number: number(1, 3)?, mover: colour(4)? },
            "K" => Self::BackAccept { code: number(1, 1)? as u8 },
            "C" => Self::Chat,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capture_lists_its_squares_in_any_order() {
        let expected = Message::Move {
            seconds: 12.0,
            jump: Jump { from: 5, to: 25, taken: vec![12, 20, 22, 23] },
        };
        assert_eq!(Message::read("M001205250423221220"), Some(expected.clone()));
        assert_eq!(expected.write(), "M001205250412202223");
        assert_eq!(Message::read("M0012052504"), None);
    }

    #[test]
    fn a_time_may_have_a_fraction() {
        for (time, field) in [
            (0.5, "0.5"),
            (0.25, ".25"),
            (1.59, "1.5"),
            (12.7, "012"),
            (100.0, "100"),
            (0.0, "000"),
            (5e3, "999"),
        ] {
            assert_eq!(time_field(time, 3), field);
        }
        let request = format!("R01{:32}W0.5075A", "peer");
        assert!(matches!(
            Message::read(&request),
            Some(Message::Request { minutes: 0.5, moves: 75, .. })
        ));
        assert!(matches!(Message::read("M0.25322800"), Some(Message::Move { seconds: 0.25, .. })));
    }
}
