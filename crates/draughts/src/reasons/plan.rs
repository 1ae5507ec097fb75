//! The plan, for where several moves are about as good.

use tablero_core::{Game, Reason};
use tablero_search::Playable;
use tablero_search::coach::Inquiry;
use tablero_search::coach::material::Tactics;

use super::terrain::Terrain;
use crate::game::{Draughts, State};
use crate::position::{Move, Position};
use crate::searches::Searches;

tablero_core::claims! {
    /// The plan of a side with this `lead` in pieces, in this `phase`, and the kind of `step` that the
    /// move is.
    Plan { lead: i32, standing: &'static str, phase: &'static str, step: &'static str } = "draughts-plan",
}

/// The standing from which a side's plan is to use its lead, or to hold out.
const CLEAR_EDGE: f64 = 0.25;
/// A man within this many rows of the far one is heading for a king.
const LAST_ROWS: i32 = 2;

impl<B: Searches<STRAIGHT>, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    pub(super) fn plan(&self, inquiry: &Inquiry<Self>, tactics: &Tactics<Self>) -> Reason {
        let Position { me, foe, kings } = inquiry.state.position;
        let lead = me.count() as i32 - foe.count() as i32 + tactics.better.at(0).net();
        let edge = self.standing(inquiry.better.value);
        let standing = match lead.signum() {
            -1 if me.count() == 1 && me.meets(kings) => "defending",
            1 if edge >= CLEAR_EDGE => "ahead",
            -1 if edge <= -CLEAR_EDGE && me.meets(kings) => "defending",
            -1 if edge <= -CLEAR_EDGE => "behind",
            0 if edge >= CLEAR_EDGE && (me & kings).count() > (foe & kings).count() => "more_kings",
            0 if edge >= CLEAR_EDGE => "pressing",
            0 if edge <= -CLEAR_EDGE => "pressed",
            _ => "level",
        };
        let step = self.step(inquiry.state, inquiry.better.mv());
        Claim::Plan { lead, standing, phase: self.phase(inquiry.state), step }.stated()
    }

    /// What a man's quiet move does on the face of it.
    fn step(&self, state: &State<B>, mv: Move<B>) -> &'static str {
        let terrain = Terrain { game: self, position: state.position, seat: state.seat };
        if mv.taken.any() || !mv.from.meets(terrain.men()) {
            return "other";
        }
        let [from, to] = [mv.from, mv.to].map(|square| terrain.places(square)[0]);
        let last = terrain.size() - 1;
        let off_centre = |column: i32| (2 * column - last).abs();
        match () {
            _ if to.1 == last => "crowns",
            _ if to.1 >= last - LAST_ROWS && to.1 > from.1 => "runs",
            _ if from.1 == 0 => "home",
            _ if terrain.is_at_side(to) => "wing",
            _ if off_centre(to.0) < off_centre(from.0) => "centre",
            _ => "other",
        }
    }

    /// `opening`, `middle`, `ending` or, once there is one, `kings`.
    pub(super) fn phase(&self, state: &State<B>) -> &'static str {
        let Position { me, foe, kings } = state.position;
        let start = self.start().position;
        let tenths_left = 10 * (me | foe).count() / (start.me | start.foe).count();
        match tenths_left {
            _ if kings.any() => "kings",
            8.. => "opening",
            5.. => "middle",
            _ => "ending",
        }
    }
}
