//! The rule-based player. Six named strategies each score the board that a play leaves, in about
//! the worth of a pip, and the best total is played.

use tablero_core::{Advice, Budget, Message, Notation, Player, Result};

use crate::board::{BAR, Board, HOME, OFF, Points, each, longest_run, rearmost};
use crate::engine::quick_shots;
use crate::game::{Move, State, Tavli};
use crate::reasons::{Comparison, Reason};
use crate::rules::Variant;

/// What it is worth to hold each point, by variant.
const POINT_WORTH: [[u8; 25]; 3] = [
    [0, 2, 5, 9, 13, 17, 18, 12, 9, 7, 5, 4, 2, 5, 2, 2, 3, 3, 8, 8, 13, 11, 8, 5, 4],
    [0, 0, 1, 2, 3, 4, 5, 5, 5, 5, 5, 5, 5, 6, 7, 8, 9, 10, 12, 13, 13, 12, 11, 10, 10],
    [0, 1, 1, 2, 3, 4, 6, 9, 11, 12, 12, 11, 4, 5, 6, 8, 10, 12, 14, 15, 14, 13, 11, 9, 6],
];

/// The board after a play, with what the strategies all ask of it.
struct Sight {
    variant: Variant,
    board: Board,
    /// The mover's held points that an opposing checker has yet to pass.
    blocks: Points,
}

type Strategy = (fn(&Sight) -> f32, Reason);

const STRATEGIES: [Strategy; 6] = [
    (make_points, Reason::ForPoints),
    (avoid_blots, Reason::ForSafety),
    (hit_or_pin, Reason::ForAttack),
    (guard_the_mother, Reason::ForMother),
    (build_blocks, Reason::ForBlocks),
    (race, Reason::ForRace),
];

/// Make and keep points, and do not heap checkers where they do nothing.
fn make_points(sight: &Sight) -> f32 {
    let Sight { variant, board, blocks } = sight;
    if !variant.in_contact(board) {
        return 0.0;
    }
    let worth = |point: usize| {
        f32::from(POINT_WORTH[*variant as usize][point])
            * if blocks >> point & 1 == 1 { 1.0 } else { 0.3 }
    };
    let tall = if *variant == Variant::Fevga { 2 } else { 3 };
    let heaps: u8 = board.me.count[1..24].iter().map(|count| count.saturating_sub(tall)).sum();
    each(variant.held(&board.me, &board.foe)).map(worth).sum::<f32>() - 1.5 * f32::from(heaps)
}

/// Leave no blots in range, least of all where being caught costs most.
fn avoid_blots(Sight { variant, board, .. }: &Sight) -> f32 {
    let theirs = board.flipped();
    // `depth` sums the opponent's numbers for the points where blots are caught.
    let shots = quick_shots(*variant, &theirs, variant.open(&theirs));
    let (hits, depth) = (shots.hits as f32, shots.depth as f32);
    let their_home = (variant.held(&board.foe, &board.me) & HOME).count_ones() as f32;
    match variant {
        Variant::Portes => -(1.3 * depth + hits * (4.0 + 1.5 * their_home * their_home)) / 36.0,
        _ => -(hits * 125.0 - 4.6 * depth) / 36.0,
    }
}

/// Hit blots, and pin as deep in the opponent's start as can be.
fn hit_or_pin(Sight { variant, board, blocks }: &Sight) -> f32 {
    let home = (blocks & HOME).count_ones() as f32;
    let pins = each(board.foe.pinned).map(|point| 6.0 + 0.19 * (point * point) as f32);
    match variant {
        Variant::Portes => {
            f32::from(board.foe.count[BAR]) * (6.0 + 1.2 * home * home)
                + board.foe.pips() as f32 * 0.7
        }
        _ => pins.sum(),
    }
}

/// Plakoto: never leave the mother alone while the opponent has checkers that can reach her.
fn guard_the_mother(Sight { variant, board, .. }: &Sight) -> f32 {
    let hunters = board.foe.checkers_on(0x1ffc).min(4) as f32;
    match board.me.count[24] {
        _ if *variant != Variant::Plakoto => 0.0,
        1 => -25.0 - 25.0 * hunters,
        2 => -1.5 * hunters,
        _ => 0.0,
    }
}

/// Join held points into a wall in front of opposing checkers.
fn build_blocks(Sight { variant, board, blocks }: &Sight) -> f32 {
    let (length, front) = longest_run(variant.mirror(*blocks));
    let behind = board.foe.checkers_on(!0 << front).min(4) as f32;
    length.min(6).pow(2) as f32 * (0.6 + 0.25 * behind)
}

/// Keep the rear checkers coming while there is contact; after it, cross quarters and bear off.
fn race(Sight { variant, board, .. }: &Sight) -> f32 {
    let me = &board.me;
    if variant.in_contact(board) {
        // Checkers deep in the home board are out of the fight.
        let buried = f32::from(3 * me.count[1] + 2 * me.count[2] + me.count[3]);
        let lagging = match variant {
            Variant::Portes => 1.2 * me.checkers_on(!0 << 19) as f32 + 0.25 * me.pips_to(18) as f32,
            Variant::Plakoto => 0.12 * me.pips_to(12) as f32,
            Variant::Fevga => 1.2 * f32::from(me.count[24]) + 0.15 * me.pips_to(12) as f32,
        };
        return 4.0 * f32::from(me.count[OFF]) - buried - lagging;
    }
    let lead = board.foe.pips() as f32 - me.pips() as f32 - 4.0;
    let crossings = me.checkers_on(!0 << 7) + me.checkers_on(!0 << 13) + me.checkers_on(!0 << 19);
    let spread = (me.with(1) & HOME).count_ones() as f32;
    let waste = f32::from(me.count[1]) * 0.3;
    60.0 + (4.0 * lead).clamp(-90.0, 90.0) + 8.0 * f32::from(me.count[OFF])
        - 2.0 * crossings as f32
        - me.pips_to(6) as f32
        + 0.5 * spread
        - waste
}

fn scores(variant: Variant, board: Board) -> [f32; 6] {
    if let Some(points) = variant.outcome(&board) {
        return [0.0, 0.0, 0.0, 0.0, 0.0, 1000.0 * f32::from(points)];
    }
    let ahead = variant.mirror((1 << rearmost(board.foe.with(1))) - 1);
    let sight = Sight { variant, board, blocks: variant.held(&board.me, &board.foe) & ahead };
    STRATEGIES.map(|(score, _)| score(&sight))
}

/// Plays by the strategies, and names the one that most favours its choice over the next.
pub(crate) struct Expert;

impl Player<Tavli> for Expert {
    fn advise(
        &mut self,
        game: &Tavli,
        state: &State,
        _: &[u64],
        budget: &Budget,
    ) -> Result<Advice<Move>> {
        let mut plays: Vec<_> = game
            .plays(state)
            .into_iter()
            .map(|play| (play, scores(state.variant, play.board)))
            .collect();
        let total = |scores: &[f32; 6]| scores.iter().sum::<f32>();
        plays.sort_by(|a, b| total(&b.1).total_cmp(&total(&a.1)));
        let (best, second) = (&plays[0], plays.get(1));
        let mut advice = Advice {
            depth: 1,
            nodes: plays.len() as u64,
            ..Advice::bare(Move::Play(best.0.steps))
        };
        if budget.explain {
            let decisive = second.and_then(|second| {
                (0..6).max_by(|&a, &b| {
                    (best.1[a] - second.1[a]).total_cmp(&(best.1[b] - second.1[b]))
                })
            });
            let other = second
                .map(|(play, _)| (&play.board, game.write_move(state, Move::Play(play.steps))));
            let facts = Comparison {
                rules: game.rules(state),
                before: &state.board,
                chosen: &best.0.board,
                other,
            }
            .facts();
            let strategy = decisive.map(|at| STRATEGIES[at].1.clone());
            advice.reasons = strategy.into_iter().chain(facts).take(3).map(Message::from).collect();
        }
        Ok(advice)
    }
}
