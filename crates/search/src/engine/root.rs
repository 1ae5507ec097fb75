//! Iterative deepening at the root, and the threads.

use rand::seq::SliceRandom;
use tablero_core::random::stream;
use tablero_core::{Budget, Meter};

use super::worker::{Shared, Worker};
use super::{Score, Searchable, WIN, is_proven};

const MAX_DEPTH: i32 = 120;
/// The part of the budget spent on the best move when the others are to be valued too.
const MAIN_SHARE: f64 = 0.85;
/// The part of the budget spent at all, which leaves time to answer within it.
const USED_SHARE: f64 = 0.97;
/// How many runners-up are valued beyond the first few plies.
const RUNNERS_UP: usize = 4;

/// What the tuned search found.
#[derive(Clone, Debug)]
pub struct Found<M> {
    /// The best move and the play expected after it.
    pub line: Vec<M>,
    /// Its score.
    pub score: Score,
    /// Whether the score is proven.
    pub exact: bool,
    /// The other moves, best first, if explanations were wanted. They are searched less deeply.
    pub others: Vec<(M, Score)>,
    /// Whether every move that could matter was searched, so that forced wins and losses are real.
    pub sound: bool,
    /// The last depth that was finished.
    pub depth: u32,
    /// Positions visited by all threads.
    pub nodes: u64,
}

pub(super) fn search<G: Searchable>(
    shared: &Shared<G>,
    root: &G::State,
    budget: &Budget,
    meter: &Meter,
) -> Found<G::Move> {
    let limit = budget.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH as u32) as i32);
    let mut moves = Vec::new();
    let sound = shared.game.expand(root, &mut moves);
    // The seed decides between equal moves, and sends each thread its own way.
    let shuffled = |thread: usize| {
        let mut moves = moves.clone();
        moves.shuffle(&mut stream(budget.seed, thread as u64));
        moves.sort_by_key(|&mv| -shared.game.promise(root, mv));
        moves
    };
    std::thread::scope(|scope| {
        let helper = |thread| {
            let mut moves = shuffled(thread);
            let help = move || {
                let mut worker = Worker::new(shared, root);
                let depths = (1 + thread as i32 % 2..=MAX_DEPTH).step_by(1 + thread % 2);
                deepen(&mut worker, root, &mut moves, depths, None);
                worker.nodes
            };
            // If the system has no thread to spare, the search goes on with fewer.
            std::thread::Builder::new().spawn_scoped(scope, help).ok()
        };
        let helpers: Vec<_> = (1..budget.threads).filter_map(helper).collect();
        let mut worker = Worker::new(shared, root);
        worker.sound = sound;
        let limit = if moves.len() == 1 && !budget.explain { 1 } else { limit };
        let main = meter.share(if budget.explain { MAIN_SHARE } else { USED_SHARE });
        let mut found = deepen(&mut worker, root, &mut shuffled(0), 1..=limit, Some(main));
        if budget.explain {
            found.others = value_others(&mut worker, root, &found, meter.share(USED_SHARE));
        }
        shared.done.cancel();
        let helped: u64 = helpers.into_iter().map(|helper| helper.join().unwrap_or(0)).sum();
        Found { nodes: worker.nodes + helped, sound: worker.sound, ..found }
    })
}

/// Searches each of `depths` in turn. The first is always finished, so that there is a move.
fn deepen<G: Searchable>(
    worker: &mut Worker<G>,
    root: &G::State,
    moves: &mut [G::Move],
    depths: impl Iterator<Item = i32>,
    meter: Option<Meter>,
) -> Found<G::Move> {
    let mut found = Found {
        line: vec![moves[0]],
        score: 0,
        exact: false,
        others: Vec::new(),
        sound: true,
        depth: 0,
        nodes: 0,
    };
    for depth in depths {
        // Aspiration: expect the last score, and widen the window while that proves wrong.
        let mut margin = if depth < 5 || is_proven(found.score) { 2 * WIN } else { 12 };
        loop {
            let window = ((found.score - margin).max(-WIN), (found.score + margin).min(WIN));
            let score = search_root(worker, root, moves, depth, window, &mut found);
            if worker.stopped {
                return found;
            }
            if window.0 < score && score < window.1 {
                break;
            }
            margin *= 3;
        }
        found.depth = depth as u32;
        worker.meter.clone_from(&meter);
        // Pruning can hide a quicker win, so a proof is given twice its length to find one.
        let decided = is_proven(found.score) && depth >= 2 * (WIN - found.score.abs()) - 1;
        let exhausted = worker.game.plies_left(root).is_some_and(|left| depth >= left);
        found.exact =
            (worker.sound || found.score == WIN - 1) && (exhausted || is_proven(found.score));
        if decided || exhausted {
            break;
        }
    }
    found
}

/// One pass over the root's moves. A better move goes to the front and into `found` at once, so
/// that a pass cut short still counts.
fn search_root<G: Searchable>(
    worker: &mut Worker<G>,
    root: &G::State,
    moves: &mut [G::Move],
    depth: i32,
    (mut alpha, beta): (Score, Score),
    found: &mut Found<G::Move>,
) -> Score {
    let mut best = -WIN;
    for at in 0..moves.len() {
        let mv = moves[at];
        let mut score =
            if at == 0 { beta } else { worker.try_move(root, mv, depth, alpha, alpha + 1) };
        if score > alpha {
            score = worker.try_move(root, mv, depth, alpha, beta);
        }
        if worker.stopped {
            break;
        }
        best = best.max(score);
        if score > alpha {
            alpha = score;
            moves[..=at].rotate_right(1);
            if score < beta || found.line[0] != mv {
                found.line = if score < beta { worker.line(mv) } else { vec![mv] };
            }
            found.exact &= is_proven(score);
            found.score = score;
        }
        if score >= beta {
            break;
        }
    }
    best
}

/// Values the other legal moves with what is left of the budget.
fn value_others<G: Searchable>(
    worker: &mut Worker<G>,
    root: &G::State,
    found: &Found<G::Move>,
    meter: Meter,
) -> Vec<(G::Move, Score)> {
    let mut moves = Vec::new();
    worker.game.moves(root, &mut moves);
    let mut others: Vec<_> =
        moves.into_iter().filter(|&mv| mv != found.line[0]).map(|mv| (mv, found.score)).collect();
    let short_game = worker.game.plies_left(root).is_some_and(|left| left <= found.depth as i32);
    (worker.stopped, worker.meter) = (false, Some(meter));
    let mut valued = 0;
    'deepening: for depth in 1..=found.depth as i32 {
        let count = if depth <= 3 || short_game { others.len() } else { RUNNERS_UP };
        for (at, (mv, score)) in others.iter_mut().enumerate().take(count) {
            let deeper = worker.try_move(root, *mv, depth, -WIN, WIN);
            if worker.stopped {
                break 'deepening;
            }
            // The main search, which went deeper, found none of these better than its choice.
            *score = deeper.min(found.score);
            valued = valued.max(at + 1);
        }
        others.sort_by_key(|&(_, score)| -score);
    }
    others.truncate(valued);
    others.sort_by_key(|&(_, score)| -score);
    others
}
