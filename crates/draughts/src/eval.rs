//! The plain evaluation, which holds on every board size: material first, then the shape of the men.

use tablero_core::{Game, Seat};
use tablero_search::Score;

use crate::bits::Bits;
use crate::game::{Draughts, State};
use crate::geometry::each_direction;
use crate::movegen::Generator;
use crate::position::Position;
use crate::rules::Blocked;

#[inline(always)]
fn count<B: Bits>(squares: B) -> Score {
    squares.count() as Score
}

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    /// The value for `seat`, to move, in hundredths of a man.
    #[inline(always)]
    pub(crate) fn assess(&self, position: &Position<B>, seat: Seat) -> Score {
        let mine = self.material(position);
        let theirs = self.material(&position.flipped());
        if self.rules.blocked == Blocked::Wins {
            // Playing to lose, what counts is to have safe moves in hand and the other side none.
            let steps =
                |position, seat| self.count_steps(position, seat, self.flights(position)) as Score;
            let moves = steps(position, seat) - steps(&position.flipped(), 1 - seat);
            return (mine - theirs) / 8 + 6 * moves;
        }
        let pieces = count(position.me | position.foe);
        let full = 2 * self.areas.men;
        // The same lead is worth more the fewer pieces are left, so the side ahead trades.
        let lead = (mine - theirs) * (3 * full - pieces.min(full)) / (2 * full);
        let late = 2 * pieces < full;
        let shape =
            self.shape(position, seat, late) - self.shape(&position.flipped(), 1 - seat, late);
        let chase = if late && position.kings.any() { self.chase(position, lead) } else { 0 };
        lead + shape + chase
    }

    /// What a net's output is added to. It keeps a side that is sure to win from dawdling.
    #[inline(always)]
    pub(crate) fn groundwork(&self, position: &Position<B>) -> Score {
        if self.rules.blocked == Blocked::Wins {
            return 0;
        }
        let lead = self.material(position) - self.material(&position.flipped());
        let late = count(position.me | position.foe) < self.areas.men;
        lead + if late && position.kings.any() { self.chase(position, lead) } else { 0 }
    }

    /// A net's `score`, with a reward for exchanging in an ending that it is sure of. Kings that step
    /// win by exchanges, and to the net a sure win is much the same before one as after it.
    #[inline(always)]
    pub(crate) fn with_exchanges(&self, position: &Position<B>, score: Score) -> Score {
        const MOST_PIECES: Score = 10;
        const PER_PIECE_GONE: Score = 25;
        /// The reward starts at this score, and is whole so much further on.
        const FAIRLY_SURE: Score = 80;
        const RAMP: Score = 64;
        let pieces = count(position.me | position.foe);
        if self.rules.kings_fly || pieces > MOST_PIECES {
            return score;
        }
        let leader = (count(position.me) - count(position.foe)).signum();
        let sureness = (score.abs() - FAIRLY_SURE).clamp(0, RAMP);
        score + leader * PER_PIECE_GONE * (MOST_PIECES + 1 - pieces) * sureness / RAMP
    }

    /// Whether neither side has made more than a few moves or lost more than a piece.
    pub(crate) fn is_opening(&self, state: &State<B>) -> bool {
        let start = self.start().position;
        let Position { me, foe, kings } = state.position;
        let start = start.me | start.foe;
        let pieces = me | foe;
        !kings.any() && pieces.count() + 2 >= start.count() && (start & !pieces).count() <= 5
    }

    #[inline(always)]
    fn material(&self, position: &Position<B>) -> Score {
        let kings = count(position.me & position.kings);
        // A flying king rules the board, and a second adds less than the first.
        100 * count(position.me)
            + if self.rules.kings_fly { 130 * kings + 80 * kings.min(1) } else { 35 * kings }
    }

    #[inline(always)]
    fn shape(&self, position: &Position<B>, seat: Seat, late: bool) -> Score {
        let areas = &self.areas;
        let empty = self.empty(position);
        let men = position.me & !position.kings;
        let mut safe_moves = 0;
        let mut supported = 0;
        each_direction!(direction => {
            let steps = self.geometry.step(Generator::<B, STRAIGHT>::movers(position, seat, direction), direction) & empty;
            // A step is unsafe if it ends face to face with an opposing piece.
            safe_moves += count(steps & !self.geometry.step(position.foe, direction ^ 2));
            if direction < 2 {
                supported += count(men & self.geometry.step(men, direction));
            }
        });
        let advance: Score = (0..4).map(|bit| count(men & areas.advance[seat][bit]) << bit).sum();
        let lopsided = (2 * count(men & areas.left) - count(men)).abs();
        let guarded =
            if (position.foe & !position.kings).any() { count(men & areas.guard[seat]) } else { 0 };
        3 * safe_moves + 2 * supported + 5 * count(position.me & areas.centre)
            - 3 * count(position.me & areas.edge)
            - 2 * lopsided
            + if late { 2 * advance + 9 * guarded } else { 11 * guarded }
    }

    /// Kings that step must walk up to their prey, which is further than a search sees.
    #[inline(always)]
    fn chase(&self, position: &Position<B>, lead: Score) -> Score {
        if self.rules.kings_fly || lead.abs() < 60 {
            return 0;
        }
        let Position { me, foe, kings } = if lead > 0 { *position } else { position.flipped() };
        let mut near = foe;
        let mut closeness = 0;
        for ring in 0..6 {
            let inner = near;
            each_direction!(direction => { near |= self.geometry.step(inner, direction) & self.geometry.all; });
            closeness += Score::from(ring > 0) * count(near & me & kings);
        }
        lead.signum() * 4 * closeness
    }
}
