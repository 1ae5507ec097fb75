//! Holes as a row from the bottom and a place from the left, `e7`. A move is its two ends, `d1-e5`. A
//! position is the mark to move, each mark's pegs, and the move number: `X:Xa1,b1,…:Oq1,…:M1`.

use tablero_core::scene::{Cell, Layout, Piece, mark_letter};
use tablero_core::text::fold;
use tablero_core::{Code, Game, Message, Notation, Result, Scene, Seat, bail, error, msg};

use crate::game::{Halma, Move, PASS, State};
use crate::star::{HOLES, Hole, REACH, each, has};

const PEGS: u32 = 10;

impl Halma {
    fn hole(&self, name: &str, code: Code) -> Result<Hole> {
        let at = self.star.names.iter().position(|known| known == name);
        at.map(|at| at as Hole).ok_or_else(|| code.because(msg!("error-hole", text = name)))
    }
}

impl Notation for Halma {
    fn read_position(&self, text: &str) -> Result<State> {
        let malformed = || {
            error!(BadPosition, "error-star-position", example = self.write_position(&self.start()))
        };
        let seat_of = |letter: &str| {
            (0..self.seats())
                .find(|&seat| letter.eq_ignore_ascii_case(&mark_letter(seat).to_string()))
                .ok_or_else(malformed)
        };
        let text = fold(text).replace(' ', "");
        let mut fields = text.split(':');
        let seat = seat_of(fields.next().unwrap_or_default())?;
        let mut state = State { pegs: [0; _], seat, plies: seat };
        for field in fields {
            let (letter, rest) = field.split_at_checked(1).ok_or_else(malformed)?;
            if letter == "m" {
                let number = rest
                    .parse()
                    .ok()
                    .filter(|number| (1..=self.limit + 1).contains(number))
                    .ok_or_else(malformed)?;
                state.plies = (number - 1) * self.seats() + seat;
                continue;
            }
            let owner = seat_of(letter)?;
            for name in rest.split(',') {
                let hole = self.hole(name, Code::BadPosition)?;
                if has(state.all(), hole) {
                    bail!(BadPosition, "error-square-twice", square = name);
                }
                state.pegs[owner] |= 1 << hole;
            }
        }
        match (0..self.seats()).find(|&seat| state.pegs[seat].count_ones() != PEGS) {
            Some(seat) => bail!(
                BadPosition,
                "error-peg-count",
                side = self.seat_name(seat),
                count = state.pegs[seat].count_ones()
            ),
            None => Ok(state),
        }
    }

    fn write_position(&self, state: &State) -> String {
        let side = |seat| {
            format!(
                ":{}{}",
                mark_letter(seat),
                each(state.pegs[seat])
                    .map(|hole| self.star.name(hole))
                    .collect::<Vec<_>>()
                    .join(",")
            )
        };
        format!(
            "{}{}:M{}",
            mark_letter(state.seat),
            (0..self.seats()).map(side).collect::<String>(),
            state.plies / self.seats() + 1
        )
    }

    fn write_view(&self, view: &State) -> String {
        self.write_position(view)
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Move> {
        let typed = fold(text);
        let mut legal = Vec::new();
        self.moves(state, &mut legal);
        if typed == "pass" {
            return if legal == [PASS] {
                Ok(PASS)
            } else {
                Err(error!(IllegalMove, "error-star-pass"))
            };
        }
        // Every name starts with its one letter, so nothing need stand between them.
        let spaced: String = typed
            .chars()
            .flat_map(|letter| letter.is_alphabetic().then_some(' ').into_iter().chain([letter]))
            .collect();
        let names = spaced.split([' ', '-', ',', '>']).filter(|name| !name.is_empty());
        let holes =
            names.map(|name| self.hole(name, Code::IllegalMove)).collect::<Result<Vec<_>>>()?;
        let [from, ref stops @ .., to] = holes[..] else { bail!(IllegalMove, "error-star-move") };
        if !has(state.pegs[state.seat], from) {
            bail!(IllegalMove, "error-no-piece-on", point = self.star.name(from));
        }
        if has(state.all(), to) {
            bail!(IllegalMove, "error-cell-taken", cell = self.star.name(to));
        }
        let by_hops =
            self.star.destinations(from, state.all()) & !self.star.steps(from, state.all());
        let stray = stops.iter().chain([&to]).find(|&&hole| !has(by_hops, hole));
        match stray.filter(|_| !stops.is_empty() || !legal.contains(&Move { from, to })) {
            Some(&hole) => bail!(
                IllegalMove,
                "error-star-reach",
                from = self.star.name(from),
                to = self.star.name(hole)
            ),
            None => Ok(Move { from, to }),
        }
    }

    fn write_move(&self, _: &State, mv: Move) -> String {
        if mv == PASS {
            "pass".to_owned()
        } else {
            format!("{}-{}", self.star.name(mv.from), self.star.name(mv.to))
        }
    }

    fn scene(&self, state: &State, _: Seat) -> Scene {
        let cell = |hole: Hole| {
            let [down, _, _, _, right, _] = self.star.toward[usize::from(hole)];
            let pieces = state.owner(hole).map(Piece::Mark).into_iter().collect();
            Cell {
                name: self.star.name(hole),
                x: (2 * right + down + 12) as usize,
                y: (down + REACH) as usize,
                pieces,
            }
        };
        let tally = |seat| {
            msg!("count-tally", side = self.seat_name(seat), count = self.way_to_go(state, seat))
        };
        let rows =
            msg!("note-rows-to-go", tallies = (0..self.seats()).map(tally).collect::<Vec<_>>());
        let left = self.limit.saturating_sub(state.plies / self.seats());
        Scene {
            layout: Layout::Star {
                goals: (0..self.seats())
                    .map(|seat| each(self.goal(seat)).map(usize::from).collect())
                    .collect(),
            },
            cells: (0..HOLES as Hole).map(cell).collect(),
            notes: [rows]
                .into_iter()
                .chain((left <= 20).then(|| msg!("note-move-limit", moves = left)))
                .collect(),
        }
    }

    fn clicks(&self, state: &State, mv: Move, _: Seat) -> Vec<String> {
        let route =
            if mv == PASS { Vec::new() } else { self.star.route(mv.from, mv.to, state.all()) };
        route.into_iter().map(|hole| self.star.name(hole)).collect()
    }

    /// A peg may stop after any hop, so only the two ends are touched.
    fn ways(&self, state: &State, _: Seat) -> Vec<(Move, Vec<String>)> {
        let mut moves = Vec::new();
        self.moves(state, &mut moves);
        let ends = |mv: Move| {
            let holes = [mv.from, mv.to].into_iter().filter(|_| mv != PASS);
            (mv, holes.map(|hole| self.star.name(hole)).collect())
        };
        moves.into_iter().map(ends).collect()
    }

    fn seat_name(&self, seat: Seat) -> Message {
        msg!("seat-mark", mark = mark_letter(seat).to_string())
    }
}
