//! Positions as PDN's FEN: `B:W21,K22:B1-12`.

use tablero_core::scene::Colour;
use tablero_core::text::fold;
use tablero_core::{Game, Result, Seat, bail, error};

use crate::bits::Bits;
use crate::capture::{Chains, Route};
use crate::game::{Draughts, State};
use crate::geometry::Square;
use crate::movegen::AnyRules;
use crate::position::Position;

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    pub(crate) fn colour(&self, seat: Seat) -> Colour {
        if seat == 0 { self.rules.first } else { self.rules.first.other() }
    }

    /// The square with this number or algebraic name; either is read in every variant.
    pub(crate) fn square(&self, name: &str) -> Option<&Square<B>> {
        let number = name.parse().ok();
        self.squares.iter().find(|square| Some(square.number) == number || square.algebraic == name)
    }

    /// The names of `squares`, in order of number or, if algebraic, of rank and then file.
    pub(crate) fn names(&self, squares: B) -> Vec<String> {
        let mut found: Vec<_> =
            self.squares.iter().filter(|square| square.bit.meets(squares)).collect();
        if self.rules.algebraic {
            found.sort_by_key(|square| (square.y, square.x));
        }
        found.into_iter().map(|square| self.name_of(square)).collect()
    }

    /// The name of the square whose bit is `bit`.
    pub(crate) fn name(&self, bit: B) -> String {
        let square = self.squares.iter().find(|square| square.bit.meets(bit));
        square.map(|square| self.name_of(square)).unwrap_or_default()
    }

    fn name_of(&self, square: &Square<B>) -> String {
        if self.rules.algebraic { square.algebraic.clone() } else { square.number.to_string() }
    }

    pub(crate) fn write_fen(&self, state: &State<B>) -> String {
        let Position { me, foe, kings } = state.position;
        let mover = self.colour(state.seat);
        let list = |colour: Colour| {
            let pieces = if colour == mover { me } else { foe };
            let crowned = self.names(pieces & kings);
            let names = self
                .names(pieces)
                .into_iter()
                .map(|name| if crowned.contains(&name) { format!("K{name}") } else { name });
            names.collect::<Vec<_>>().join(",")
        };
        format!("{}:W{}:B{}", mover.letter(), list(Colour::White), list(Colour::Black))
    }

    pub(crate) fn read_fen(&self, text: &str) -> Result<State<B>> {
        let malformed =
            || error!(BadPosition, "error-fen", example = self.write_fen(&self.start()));
        let typed = fold(text).replace(char::is_whitespace, "");
        let tagless =
            typed.strip_prefix("[fen").and_then(|tag| tag.strip_suffix(']')).unwrap_or(&typed);
        let fields: Vec<&str> =
            tagless.trim_matches('"').trim_end_matches('.').split(':').collect();
        // A turn's letter in front of a whole FEN is a common slip of programs that build one.
        if let [turn @ ("w" | "b"), again @ ("w" | "b"), first, second, ..] = fields[..]
            && [first, second].iter().all(|field| field.starts_with(['w', 'b']))
        {
            let turns = format!("{turn}:{again}").to_uppercase();
            bail!(BadPosition, "error-fen-turn-twice", turns = turns);
        }
        // Some programs add move counters as fields `H` and `F`.
        let [mover, first, second, counters @ ..] = fields.as_slice() else {
            return Err(malformed());
        };
        let side = |field: &str| {
            (0..2).find(|&seat| field.starts_with(self.colour(seat).letter().to_ascii_lowercase()))
        };
        let (Some(seat), Some(a), Some(b)) = (side(mover), side(first), side(second)) else {
            return Err(malformed());
        };
        if mover.len() != 1 || a == b || !counters.iter().all(|field| field.starts_with(['h', 'f']))
        {
            return Err(malformed());
        }
        let mut sides = [B::NONE; 2];
        let mut kings = B::NONE;
        for (owner, list) in [(a, first), (b, second)] {
            for item in list[1..].split(',').filter(|item| !item.is_empty()) {
                // `k1` is a square on the widest boards, and a king on square 1 everywhere.
                let (king, range) =
                    item.strip_prefix('k').map_or((false, item), |rest| (true, rest));
                let squares = self.read_range(range)?;
                if let Some(twice) = (squares & (sides[0] | sides[1])).each().next() {
                    bail!(BadPosition, "error-square-twice", square = self.name(twice));
                }
                sides[owner] |= squares;
                kings |= if king { squares } else { B::NONE };
            }
        }
        let state = self.state(Position { me: sides[seat], foe: sides[1 - seat], kings }, seat);
        self.validate(&state).map(|()| state)
    }

    fn read_range(&self, text: &str) -> Result<B> {
        let (low, high) = text.split_once('-').unwrap_or((text, text));
        let number = |name| self.square(name).map(|square| square.number);
        match (number(low), number(high)) {
            (Some(low), Some(high)) if low <= high => {
                Ok(self.squares[low - 1..high].iter().fold(B::NONE, |all, square| all | square.bit))
            }
            _ => Err(tablero_core::Code::BadPosition.because(self.no_such_square(text))),
        }
    }

    pub(crate) fn no_such_square(&self, text: &str) -> tablero_core::Message {
        let names = self.names(self.geometry.all);
        tablero_core::msg!(
            "error-square",
            text = text,
            first = names[0].as_str(),
            last = names[names.len() - 1].as_str()
        )
    }

    fn validate(&self, state: &State<B>) -> Result<()> {
        let most = self.start().position.me.count();
        for (position, seat) in
            [(state.position, state.seat), (state.position.flipped(), 1 - state.seat)]
        {
            if let Some(man) =
                (position.me & !position.kings & self.geometry.far_row[seat]).each().next()
            {
                bail!(BadPosition, "error-uncrowned", square = self.name(man));
            }
            if position.me.count() > most {
                bail!(
                    BadPosition,
                    "error-too-many-pieces",
                    side = self.colour(seat).name(),
                    count = position.me.count(),
                    most = most
                );
            }
            if !Chains::follow(self, AnyRules, &position, seat, &mut Vec::<Route<B>>::new()) {
                bail!(Limit, "error-too-many-chains");
            }
        }
        Ok(())
    }
}
