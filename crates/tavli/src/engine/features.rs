//! What a player counts but a net finds hard to learn from checkers alone: shots, primes, escapes,
//! timing, pins. Changing anything here means training again.

use crate::board::{
    BAR, BOARD, Board, HOME, OFF, Points, START_QUARTER, each, longest_run, rearmost,
};
use crate::rules::Variant;

/// Features for each side.
pub(super) const PER_SIDE: usize = 24;

/// For each pattern of closed points in the twelve ahead of a checker (the nearest in the top
/// bit), the throws out of 36 that it can play in full.
static ESCAPES: [u8; 4096] = {
    let mut table = [0; 4096];
    let mut closed = 0;
    while closed < 4096 {
        let mut throw = 0;
        while throw < 36 {
            let a = throw / 6 + 1;
            let b = throw % 6 + 1;
            let halted = closed >> (12 - a) & closed >> (12 - b) | closed >> (12 - a - b);
            table[closed] += (!halted & 1) as u8;
            throw += 1;
        }
        closed += 1;
    }
    table
};

#[inline(always)]
fn escapes(closed: Points, point: usize) -> u32 {
    ESCAPES[(u64::from(closed) << 12 >> point) as usize & 0xfff].into()
}

/// The rolls as columns, so that all are worked out at once. Padding has no ways.
const HIGH: [u32; 16] = [2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 1];
const LOW: [u32; 16] = [1, 1, 2, 1, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 5, 1];
const WAYS: [u32; 16] = [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0];
const DOUBLE: [u32; 8] = [1, 2, 3, 4, 5, 6, 1, 1];
const DOUBLE_WAYS: [u32; 8] = [1, 1, 1, 1, 1, 1, 0, 0];

/// Counts over the mover's 36 throws. The rule of most dice is ignored, so they are close, not exact.
#[derive(Default)]
pub(crate) struct Shots {
    /// Throws that reach a blot.
    pub(crate) hits: u32,
    /// The same, each weighed by the number of the rearmost point it reaches a blot on.
    pub(crate) depth: u32,
    /// Throws that reach either of two blots.
    choices: u32,
    /// Throws that bring two checkers to a new point among the first nine.
    points: u32,
    /// Die faces that move nothing.
    dead_faces: u32,
}

#[inline(always)]
pub(crate) fn shots(variant: Variant, board: &Board, open: Points) -> Shots {
    let me = &board.me;
    let targets = variant.mirror(variant.blots(&board.foe, me));
    let wanted = 0x3fe & !me.with(2);
    let waiting = u32::from(me.count[BAR]);
    let movable = me.with(1) & BOARD & !me.pinned;
    let first = if waiting > 0 { 1 << BAR } else { movable };
    let all_if = |condition: bool| u32::from(condition).wrapping_neg();
    // The exponent of a float finds the top bit in a way that vectorises.
    let top = |points: Points| ((points | 1) as i32 as f32).to_bits() / (1 << 23) - 127;
    let mut shots = Shots::default();
    let mut count = |reach: Points, made: Points, ways: u32| {
        let hit = reach & targets;
        shots.hits += ways & all_if(hit != 0);
        shots.depth += ways * top(hit);
        shots.choices += ways & all_if(hit & hit.wrapping_sub(1) != 0);
        shots.points += ways & all_if(made & wanted != 0);
    };
    for at in 0..16 {
        let high = first >> HIGH[at] & open;
        let low = first >> LOW[at] & open;
        let then = |landed: Points, die: u32| {
            (landed | movable) >> die & open & all_if(landed != 0 && waiting < 2)
        };
        count(high | low | then(high, LOW[at]) | then(low, HIGH[at]), high & low, WAYS[at]);
    }
    let mut dead_faces = 0;
    for at in 0..8 {
        let mut reach = first >> DOUBLE[at] & open;
        let moves = all_if(reach != 0);
        dead_faces += DOUBLE_WAYS[at] & !moves;
        for step in 1..4 {
            reach |= (reach | movable) >> DOUBLE[at] & open & moves & all_if(step >= waiting);
        }
        count(reach, 0, DOUBLE_WAYS[at]);
    }
    Shots { dead_faces, ..shots }
}

/// The features of `board.me`, each scaled to about the range 0 to 1.
#[inline(always)]
pub(super) fn features(variant: Variant, board: &Board) -> [f32; PER_SIDE] {
    let Board { me, foe } = board;
    let pips = me.pips() as f32;
    let their_pips = foe.pips() as f32;
    let mut out = [0.0; PER_SIDE];
    out[0] = pips / 150.0;
    out[1] = ((their_pips - pips) / (pips + their_pips + 8.0).sqrt() / 3.0).clamp(0.0, 3.0);
    out[2] = me.pips_to(6) as f32 / 80.0;
    out[3] = f32::from(me.count[OFF]).powi(2) / 150.0;
    let occupied = me.with(1);
    let rear = rearmost(occupied);
    out[4] = rear as f32 / 24.0;
    if !variant.in_contact(board) {
        out[5] = 1.0;
        return out;
    }

    let open = variant.open(board);
    let closed = BOARD & !open;
    let held = variant.held(me, foe);
    let shots = shots(variant, board, open);
    let (wall, wall_front) = longest_run(closed & ((1 << rear) - 1));
    let mut mobility = 0;
    let mut trapped = 0;
    for point in each(occupied & !HOME & !me.pinned) {
        let checkers = u32::from(me.count[point]);
        let free = escapes(closed, point);
        mobility += checkers * free * (point as u32 - 6);
        trapped += checkers.min(4) * (36 - free).pow(2);
    }
    out[6] = shots.dead_faces as f32 / 3.0;
    out[7] = escapes(closed, rear) as f32 / 36.0;
    out[8] = (wall * wall) as f32 / 25.0;
    out[9] = mobility as f32 / 2500.0;
    out[10] = trapped as f32 / 2500.0;
    out[11] =
        (36 - (14..=BAR).map(|point| escapes(closed, point)).min().unwrap_or(36)) as f32 / 24.0;
    // Pips that can be played without touching the checkers behind the wall.
    let behind = if wall >= 2 { wall_front.max(7) } else { BAR };
    let spare = me.pips_to(5)
        - me.pips_to(behind)
        - me.checkers_on(!0 << (behind + 1)) * (behind as u32 - 5);
    out[12] = spare as f32 / 60.0;

    if variant == Variant::Fevga {
        out[13] = held.count_ones() as f32 / 12.0;
        out[14] = (held & START_QUARTER).count_ones() as f32 / 5.0;
        out[15] = (held & 0x7_e000).count_ones() as f32 / 5.0;
        out[16] = (held & 0xfc0).count_ones() as f32 / 5.0;
        out[17] = me.pips_to(12) as f32 / 80.0;
        out[18] = me.pips_to(behind) as f32 * wall as f32 / 200.0;
        out[19] = wall_front as f32 / 24.0;
        // Die faces that only the last checker of a point can play, giving that point up.
        let spares = me.with(2);
        out[20] = (1..=6).filter(|die| spares >> die & open == 0).count() as f32 / 3.0;
        out[21] = (1..=6).filter(|die| 1 << rear >> die & open == 0).count() as f32 / 4.0;
        out[22] = (1..=6).map(|die| (spares >> die & open & !held).count_ones()).sum::<u32>()
            as f32
            / 10.0;
        out[23] = me.checkers_on(!0 << 13) as f32 / 10.0;
        return out;
    }

    out[13] = shots.hits as f32 / 24.0;
    out[14] = shots.depth as f32 / 300.0;
    out[15] = shots.choices as f32 / 12.0;
    out[16] = shots.points as f32 / 18.0;
    out[17] = me.pips_to(24usize.saturating_sub(rearmost(foe.with(1)))) as f32 / 150.0;
    out[18] = variant.blots(me, foe).count_ones() as f32 / 4.0;
    if variant == Variant::Portes {
        let shut = (closed & START_QUARTER).count_ones().pow(2) as f32 / 25.0;
        out[19] = shut;
        out[20] = shut * f32::from(me.count[BAR].min(3));
        out[21] = shut * out[18];
        out[22] = rearmost(held) as f32 / 24.0;
        out[23] = (25 - (held >> 17 << 17 | 1 << BAR).trailing_zeros()) as f32 / 6.0;
    } else {
        // The deepest pin holds for as long as its side has other pips to play.
        let pin = variant.mirror(foe.pinned).trailing_zeros() as usize;
        if pin < BAR {
            let time = me.pips_to(pin)
                - each(me.pinned).map(|point| point.saturating_sub(pin) as u32).sum::<u32>();
            out[19] = (25 - pin) as f32 / 20.0;
            out[20] = time as f32 / 120.0;
            out[21] = ((time as f32 - foe.pips_to(3) as f32) / 80.0 + 1.0).clamp(0.0, 2.5);
        }
        out[22] = (25 * shots.hits - shots.depth) as f32 / 300.0;
        // A mother left alone, by how many opposing checkers can still reach her.
        out[23] = f32::from(me.count[24] == 1) * (1.0 + foe.checkers_on(0x1ffc) as f32) / 4.0;
    }
    out
}
