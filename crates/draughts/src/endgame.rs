//! Endings with few pieces, numbered for the tables. The side to move always plays up the board.

use std::cell::RefCell;

use tablero_search::endgame::{Endgame, LONGEST, Slice, placings, rank, unrank};

use crate::bits::Bits;
use crate::draws::whole_ending_plies;
use crate::geometry::{Geometry, each_direction};
use crate::movegen::Generator;
use crate::position::{Material, Move, Position};
use crate::rules::{Blocked, Rules};

pub(crate) fn material(slice: Slice) -> Material {
    [9, 6, 3, 0].map(|shift| slice as u32 >> shift & 7)
}

impl<const STRAIGHT: bool> Generator<u64, STRAIGHT> {
    /// Where each side's men can stand.
    #[inline(always)]
    fn men_areas(&self) -> [u64; 2] {
        self.geometry.far_row.map(|row| self.geometry.all & !row)
    }

    /// The ways of placing each group. Men are placed without regard to each other, so a few
    /// numbers go unused; kings go on the squares that are left.
    #[inline(always)]
    fn ways(&self, [men, kings, their_men, their_kings]: Material) -> [usize; 4] {
        let area = self.men_areas()[0].count();
        let free = self.geometry.all.count() - men - their_men;
        [
            placings(area, men),
            placings(free, kings),
            placings(area, their_men),
            placings(free - kings, their_kings),
        ]
    }
}

impl<const STRAIGHT: bool> Endgame for Generator<u64, STRAIGHT> {
    type Position = Position<u64>;

    const SLICES: usize = 1 << 12;

    fn folder(&self) -> String {
        self.rules.name().map_or_else(|| format!("checkers-{}", self.rules.size), str::to_owned)
    }

    fn file(&self, slice: Slice) -> String {
        format!("{}-{slice:04o}.bin", self.folder())
    }

    fn slices(&self, pieces: u32) -> Vec<Slice> {
        let fits = |&slice: &Slice| {
            let [men, kings, their_men, their_kings] = material(slice);
            let sides = [men + kings, their_men + their_kings];
            sides[0] + sides[1] == pieces
                && sides
                    .iter()
                    .all(|side| (1..=Rules::men(self.rules.size, STRAIGHT)).contains(side))
        };
        (0..Self::SLICES).filter(fits).collect()
    }

    fn stage(&self, slice: Slice) -> u32 {
        let counts = material(slice);
        16 * counts.iter().sum::<u32>() + counts[0] + counts[2]
    }

    #[inline(always)]
    fn mirror(&self, slice: Slice) -> Slice {
        slice % 64 * 64 + slice / 64
    }

    fn size(&self, slice: Slice) -> usize {
        self.ways(material(slice)).iter().product()
    }

    fn longest(&self, slice: Slice) -> u8 {
        whole_ending_plies(&self.rules, material(slice)).unwrap_or(LONGEST)
    }

    #[inline(always)]
    fn slice(&self, position: &Position<u64>) -> Slice {
        position.material().iter().fold(0, |slice, &count| slice << 3 | count as usize)
    }

    #[inline(always)]
    fn index(&self, position: &Position<u64>) -> usize {
        let Position { me, foe, kings } = *position;
        let [men, kings, their_men, their_kings] =
            [me & !kings, me & kings, foe & !kings, foe & kings];
        let ways = self.ways(position.material());
        let areas = self.men_areas();
        let free = self.geometry.all & !(men | their_men);
        // Kings count fastest, so that their moves stay near in memory.
        let of_men = rank(men, areas[0]) * ways[2] + rank(their_men, areas[1]);
        (of_men * ways[1] + rank(kings, free)) * ways[3] + rank(their_kings, free & !kings)
    }

    #[inline(always)]
    fn position(&self, slice: Slice, index: usize) -> Option<Position<u64>> {
        let counts = material(slice);
        let areas = self.men_areas();
        let ways = self.ways(counts);
        let of_men = index / (ways[1] * ways[3]);
        let of_kings = index % (ways[1] * ways[3]);
        let men = unrank(of_men / ways[2], counts[0], areas[0]);
        let their_men = unrank(of_men % ways[2], counts[2], areas[1]);
        if men.meets(their_men) {
            return None;
        }
        let free = self.geometry.all & !(men | their_men);
        let kings = unrank(of_kings / ways[3], counts[1], free);
        let their_kings = unrank(of_kings % ways[3], counts[3], free & !kings);
        Some(Position { me: men | kings, foe: their_men | their_kings, kings: kings | their_kings })
    }

    #[inline(always)]
    fn finished(&self, position: &Position<u64>) -> Option<u8> {
        (!self.can_move(position, 0)).then_some(u8::from(self.rules.blocked == Blocked::Wins))
    }

    #[inline(always)]
    fn children(&self, position: &Position<u64>, children: &mut Vec<Position<u64>>) {
        thread_local!(static MOVES: RefCell<Vec<Move<u64>>> = const { RefCell::new(Vec::new()) });
        let mut moves = MOVES.take();
        self.legal_moves_in_line(position, 0, &mut moves);
        for mv in moves.drain(..) {
            children.push(self.upright(&position.after(mv), 1));
        }
        MOVES.set(moves);
    }

    #[inline(always)]
    fn parents(&self, position: &Position<u64>, parents: &mut Vec<Position<u64>>) {
        let after = self.upright(&position.flipped(), 1);
        let empty = self.empty(&after);
        let Position { me, foe, kings } = after;
        for to in me.each() {
            let mut origins = 0;
            let king = to & kings;
            each_direction!(direction => {
                let piece = if Geometry::<u64, STRAIGHT>::men_move(0, direction ^ 2) { to } else { king };
                origins |= self.geometry.step(piece, direction) & empty;
                if king.any() {
                    origins |= self.flight_of(king, direction, empty);
                }
            });
            for from in origins.each() {
                let crown = if king.any() { from | to } else { 0 };
                parents.push(Position { me: me ^ from ^ to, foe, kings: kings ^ crown });
            }
        }
    }
}
