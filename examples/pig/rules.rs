//! Pig, a game of one die. Roll as often as you dare and add up, or hold and bank the sum. A 1 loses
//! the sum and the turn. The first to 30 wins.

use std::fmt;
use std::str::FromStr;

use tablero::custom::DiceRules;
use tablero::{Seat, Turn};

const TARGET: u8 = 30;

/// A position, written as the two banks, the seat to move and its sum: `12-7 0 5`. A last `!` says that
/// the die is in the air.
#[derive(Clone, Debug, Default)]
pub struct Pig {
    banks: [u8; 2],
    mover: Seat,
    sum: u8,
    is_rolling: bool,
}

/// A choice, or what the die shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Roll,
    Hold,
    Face(u8),
}

impl Pig {
    fn with_sum(&self, seat: Seat) -> u8 {
        self.banks[seat] + if seat == self.mover { self.sum } else { 0 }
    }

    fn passed(&self, banks: [u8; 2]) -> Self {
        Self { banks, mover: 1 - self.mover, ..Self::default() }
    }
}

impl DiceRules for Pig {
    type Move = Move;

    fn turn(&self) -> Turn {
        match self.is_rolling {
            _ if self.with_sum(self.mover) >= TARGET => Turn::Over,
            true => Turn::Chance(self.mover),
            false => Turn::Seat(self.mover),
        }
    }

    fn moves(&self) -> Vec<Move> {
        if self.sum == 0 { vec![Move::Roll] } else { vec![Move::Roll, Move::Hold] }
    }

    fn rolls(&self) -> Vec<(Move, f64)> {
        (1..=6).map(|face| (Move::Face(face), 1.0 / 6.0)).collect()
    }

    fn play(&self, mv: Move) -> Self {
        match mv {
            Move::Roll => Self { is_rolling: true, ..*self },
            Move::Hold => self.passed([0, 1].map(|seat| self.with_sum(seat))),
            Move::Face(1) => self.passed(self.banks),
            Move::Face(face) => Self { sum: self.sum + face, is_rolling: false, ..*self },
        }
    }

    fn value(&self) -> f64 {
        match (self.turn(), self.mover) {
            (Turn::Over, 0) => 1.0,
            (Turn::Over, _) => -1.0,
            _ => (f64::from(self.with_sum(0)) - f64::from(self.with_sum(1))) / f64::from(TARGET),
        }
    }

    fn observe(&self, seat: Seat) -> Vec<f32> {
        let share = |points: u8| f32::from(points.min(TARGET)) / f32::from(TARGET);
        [self.banks[seat], self.banks[1 - seat], self.sum].map(share).into()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Roll => write!(out, "roll"),
            Self::Hold => write!(out, "hold"),
            Self::Face(face) => write!(out, "{face}"),
        }
    }
}

impl fmt::Display for Pig {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { banks: [first, second], mover, sum, is_rolling } = self;
        write!(out, "{first}-{second} {mover} {sum}{}", if *is_rolling { "!" } else { "" })
    }
}

impl FromStr for Pig {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers =
            text.trim_end_matches('!').split(['-', ' ']).map(|number| number.parse().ok());
        match numbers.collect::<Option<Vec<u8>>>().as_deref() {
            Some(&[first @ ..TARGET, second @ ..TARGET, mover @ ..2, sum @ ..100]) => {
                let is_rolling = text.ends_with('!');
                Ok(Self { banks: [first, second], mover: mover.into(), sum, is_rolling })
            }
            _ => Err("Write the two banks, the seat to move and its sum, as in 12-7 0 5."),
        }
    }
}
