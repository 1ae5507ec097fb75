//! Steps and single jumps, worked out for all of a side's pieces at once.

use tablero_core::Seat;

use crate::bits::{Bits, in_line_if_narrow};
use crate::geometry::{Direction, Geometry, each_direction};
use crate::position::{Move, Position};
use crate::rules::{Choice, Rules};

/// All that finding moves needs to know: a variant and its board.
#[derive(Clone, Copy, Debug)]
pub struct Generator<B, const STRAIGHT: bool> {
    pub(crate) rules: Rules,
    pub(crate) geometry: Geometry<B, STRAIGHT>,
}

/// Rules that are known when compiling. Code that is generic over this is compiled once more for
/// them, with their tests and shifts folded away.
pub(crate) trait Preset: Copy {
    const RULES: Option<Rules>;

    /// `game`, whose rules must be these, as the compiler is to see it.
    #[inline(always)]
    fn apply<B: Bits, const STRAIGHT: bool>(
        game: &Generator<B, STRAIGHT>,
    ) -> Generator<B, STRAIGHT> {
        match Self::RULES {
            Some(rules) => Generator { rules, geometry: game.geometry.of_size(rules.size as u32) },
            None => *game,
        }
    }
}

macro_rules! presets {
    ($($name:ident = $rules:expr),+) => {$(
        #[derive(Clone, Copy)]
        pub(crate) struct $name;

        impl Preset for $name {
            const RULES: Option<Rules> = $rules;
        }
    )+};
}
presets!(
    AnyRules = None,
    English = Some(Rules::ENGLISH),
    International = Some(Rules::INTERNATIONAL)
);

impl<B: Bits, const STRAIGHT: bool> Generator<B, STRAIGHT> {
    #[inline(always)]
    pub(crate) fn empty(&self, position: &Position<B>) -> B {
        self.geometry.all ^ position.me ^ position.foe
    }

    /// The position with the board turned, if need be, so that `seat` plays up it. The board must
    /// fit 64 bits.
    #[inline(always)]
    pub(crate) fn upright(&self, position: &Position<B>, seat: Seat) -> Position<u64> {
        let spare = self.geometry.all.digest().leading_zeros();
        let [me, foe, kings] =
            [position.me.digest(), position.foe.digest(), position.kings.digest()];
        if seat == 0 {
            return Position { me, foe, kings };
        }
        Position {
            me: me.reverse_bits() >> spare,
            foe: foe.reverse_bits() >> spare,
            kings: kings.reverse_bits() >> spare,
        }
    }

    #[inline(always)]
    pub(crate) fn men_capture(&self, seat: Seat, direction: Direction) -> bool {
        Geometry::<B, STRAIGHT>::men_move(seat, direction) || self.rules.men_capture_backward
    }

    /// The opposing pieces that a man may take.
    #[inline(always)]
    pub(crate) fn prey_of_men(&self, position: &Position<B>) -> B {
        if self.rules.men_capture_kings { position.foe } else { position.foe & !position.kings }
    }

    /// The squares from which one of `prey` can be jumped in `direction`.
    #[inline(always)]
    pub(crate) fn take_offs(&self, prey: B, empty: B, direction: Direction) -> B {
        self.geometry.step(self.geometry.step(empty, direction ^ 2) & prey, direction ^ 2)
    }

    /// The men that can capture.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn capturing_men(&self, position: &Position<B>, seat: Seat) -> B {
        let prey = self.prey_of_men(position);
        let empty = self.empty(position);
        let mut squares = B::NONE;
        each_direction!(direction => {
            if self.men_capture(seat, direction) {
                squares |= self.take_offs(prey, empty, direction);
            }
        });
        squares & position.me & !position.kings
    }

    /// Whether a king can capture, given the position's [`Self::flights`].
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn kings_can_capture(&self, position: &Position<B>, flights: [B; 4]) -> bool {
        let kings = position.me & position.kings;
        let empty = self.empty(position);
        let mut found = B::NONE;
        if kings.any() {
            each_direction!(direction => {
                found |= (kings | flights[direction]) & self.take_offs(position.foe, empty, direction);
            });
        }
        found.any()
    }

    /// The squares that the mover's kings can fly over in each direction: none where kings do not fly.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn flights(&self, position: &Position<B>) -> [B; 4] {
        let kings = position.me & position.kings;
        let empty = self.empty(position);
        let mut flights = [B::NONE; 4];
        if self.rules.kings_fly && STRAIGHT && kings.any() {
            each_direction!(direction => { flights[direction] = self.geometry.slide(kings, direction, empty); });
        } else if self.rules.kings_fly {
            for king in kings.each() {
                each_direction!(direction => { flights[direction] |= self.geometry.slide_one(king, direction, empty); });
            }
        }
        flights
    }

    /// The same for one king in one direction.
    #[inline(always)]
    pub(crate) fn flight_of(&self, king: B, direction: Direction, empty: B) -> B {
        if self.rules.kings_fly { self.geometry.slide_one(king, direction, empty) } else { B::NONE }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn can_capture(&self, position: &Position<B>, seat: Seat) -> bool {
        in_line_if_narrow::<B, _>(
            #[inline(always)]
            || {
                self.capturing_men(position, seat).any()
                    || self.kings_can_capture(position, self.flights(position))
            },
        )
    }

    /// The pieces that move in `direction`.
    #[inline(always)]
    pub(crate) fn movers(position: &Position<B>, seat: Seat, direction: Direction) -> B {
        if Geometry::<B, STRAIGHT>::men_move(seat, direction) {
            position.me
        } else {
            position.me & position.kings
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn can_move(&self, position: &Position<B>, seat: Seat) -> bool {
        let mut reached = B::NONE;
        each_direction!(direction => {
            reached |= self.geometry.step(Self::movers(position, seat, direction), direction);
        });
        reached.meets(self.empty(position)) || self.can_capture(position, seat)
    }

    /// Calls `visit` with each move that takes nothing.
    #[inline(always)]
    pub(crate) fn each_step(
        &self,
        position: &Position<B>,
        seat: Seat,
        mut visit: impl FnMut(Move<B>),
    ) {
        let geometry = &self.geometry;
        let empty = self.empty(position);
        let kings = position.me & position.kings;
        let men = position.me & !position.kings;
        each_direction!(direction => {
            if Geometry::<B, STRAIGHT>::men_move(seat, direction) {
                for to in (geometry.step(men, direction) & empty).each() {
                    let king = to.meets(geometry.far_row[seat]);
                    visit(Move { from: geometry.step(to, direction ^ 2), to, taken: B::NONE, king });
                }
            }
        });
        for from in kings.each() {
            let mut reached = B::NONE;
            each_direction!(direction => {
                reached |= geometry.step(from, direction) & empty | self.flight_of(from, direction, empty);
            });
            for to in reached.each() {
                visit(Move { from, to, taken: B::NONE, king: true });
            }
        }
    }

    /// How many moves [`Self::each_step`] would give.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn count_steps(&self, position: &Position<B>, seat: Seat, flights: [B; 4]) -> u32 {
        let mut count = 0;
        let empty = self.empty(position);
        each_direction!(direction => {
            let steps = self.geometry.step(Self::movers(position, seat, direction), direction) & empty;
            count += (steps | flights[direction]).count();
        });
        count
    }

    /// For each direction, the pieces that men can jump in it: often none. `None` if a king can
    /// capture, a chain may go on, or the rules may prefer one capture to another.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn single_jumps(
        &self,
        position: &Position<B>,
        seat: Seat,
        flights: [B; 4],
    ) -> Option<[B; 4]> {
        let geometry = &self.geometry;
        let empty = self.empty(position);
        let men = position.me & !position.kings;
        let prey = self.prey_of_men(position);
        let mut victims = [B::NONE; 4];
        let mut landings = B::NONE;
        let mut onward = B::NONE;
        each_direction!(direction => {
            if self.men_capture(seat, direction) {
                // The square that a man has just left is not in `empty`, so it cannot jump back.
                let take_offs = self.take_offs(prey, empty, direction);
                victims[direction] = geometry.step(men & take_offs, direction);
                landings |= geometry.step(victims[direction], direction);
                onward |= take_offs;
            }
        });
        if self.rules.crowns_in_passing {
            onward |= geometry.far_row[seat];
        }
        let kings_matter = position.kings.any()
            && (self.kings_can_capture(position, flights)
                || self.rules.choice == Choice::MostKings
                    && victims.iter().any(|victims| victims.meets(position.kings)));
        (!landings.meets(onward) && !kings_matter).then_some(victims)
    }

    /// Calls `visit` with each legal move, given the position's [`Self::single_jumps`].
    #[inline(always)]
    pub(crate) fn each_simple_move(
        &self,
        position: &Position<B>,
        seat: Seat,
        victims: [B; 4],
        mut visit: impl FnMut(Move<B>),
    ) {
        if !(victims[0] | victims[1] | victims[2] | victims[3]).any() {
            return self.each_step(position, seat, visit);
        }
        each_direction!(direction => {
            for taken in victims[direction].each() {
                let from = self.geometry.step(taken, direction ^ 2);
                let to = self.geometry.step(taken, direction);
                visit(Move { from, to, taken, king: to.meets(self.geometry.far_row[seat]) });
            }
        });
    }
}
