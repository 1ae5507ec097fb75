//! Iterative deepening at the root, and the threads.

use std::time::Duration;

use rand::seq::SliceRandom;
use tablero_core::random::{mix, stream};
use tablero_core::{Aids, Budget, Meter, ValueKind};

use super::ending::Ending;
use super::worker::{Shared, Worker};
use super::{Candidate, Found, Score, Searchable, WIN, is_proven, likely, unproven};

const MAX_DEPTH: i32 = 120;
/// The part of the budget spent on the best move when the others are to be valued too.
const MAIN_SHARE: f64 = 0.85;
/// The part of the budget spent at all, which leaves time to answer within it.
const USED_SHARE: f64 = 0.97;
/// How many runners-up are valued beyond the first few plies.
const RUNNERS_UP: usize = 4;
/// On a game clock, no new depth is begun after this share of the usual time. The first is for a
/// choice that has just changed or soured, and the last for one that has stood for four depths.
const PATIENCE: [f64; 5] = [1.6, 1.1, 0.8, 0.65, 0.5];
/// How deep to look for the move that best tests the other side in a drawn ending.
const DRAWN_DEPTH: u32 = 12;

pub(super) fn search<G: Searchable>(
    shared: &Shared<G>,
    root: &G::State,
    budget: &Budget,
    meter: &Meter,
) -> Found<G::Move> {
    let game = shared.game;
    let mut moves = Vec::new();
    let all_that_matter = game.expand(root, MAX_DEPTH, &mut moves);
    let judge = game.judge(root, Aids { learned: false, ..shared.aids });
    let mut ending = Ending::new(game, &judge, &shared.repeated, meter.share(MAIN_SHARE));
    let in_order = ordered(game, root, &moves, budget.seed, 0);

    let mut found = match ending.solve(root, &in_order, budget.explain) {
        Some(drawn) if drawn.score == 0 => press(shared, root, drawn, budget, meter),
        Some(decided) => decided,
        None => {
            let task = Task { moves: &moves, all_that_matter, aids: shared.aids, spent: 0 };
            search_moves(shared, root, &task, budget, meter)
        }
    };
    ending.extend(root, &mut found.line);
    found
}

/// To a table all moves that keep a draw are alike, so a search without it chooses among them.
fn press<G: Searchable>(
    shared: &Shared<G>,
    root: &G::State,
    drawn: Found<G::Move>,
    budget: &Budget,
    meter: &Meter,
) -> Found<G::Move> {
    let holding = drawn.candidates().filter(|candidate| candidate.score == 0);
    let moves: Vec<_> = holding.map(|candidate| candidate.mv).collect();
    let aids = Aids { tables: false, ..shared.aids };
    let task = Task { moves: &moves, all_that_matter: true, aids, spent: drawn.nodes };
    let depth = Some(budget.depth.unwrap_or(DRAWN_DEPTH).min(DRAWN_DEPTH));
    let budget = Budget { depth, explain: false, ..budget.clone() };
    let Found { line, depth, nodes, .. } = search_moves(shared, root, &task, &budget, meter);
    Found { depth, nodes, ..drawn.overruled(line[0], 0) }
}

/// The root's moves that a search is to choose among.
struct Task<'a, M> {
    moves: &'a [M],
    /// Whether the moves left out are certainly no better.
    all_that_matter: bool,
    aids: Aids,
    /// The nodes that have gone before it.
    spent: u64,
}

/// The seed decides between equal moves, and sends each thread its own way.
fn ordered<G: Searchable>(
    game: &G,
    root: &G::State,
    moves: &[G::Move],
    seed: u64,
    thread: usize,
) -> Vec<G::Move> {
    let mut moves = moves.to_vec();
    moves.shuffle(&mut stream(seed, thread as u64));
    moves.sort_by_cached_key(|&mv| -game.ordering_score(root, mv));
    moves
}

fn search_moves<G: Searchable>(
    shared: &Shared<G>,
    root: &G::State,
    task: &Task<G::Move>,
    budget: &Budget,
    meter: &Meter,
) -> Found<G::Move> {
    let moves_for = |thread| ordered(shared.game, root, task.moves, budget.seed, thread);
    let limit = match budget.depth {
        _ if task.moves.len() == 1 && !budget.explain => 1,
        Some(depth) => depth.min(MAX_DEPTH as u32) as i32,
        None => MAX_DEPTH,
    };
    let aids = task.aids;
    let main = meter.share(if budget.explain { MAIN_SHARE } else { USED_SHARE });
    std::thread::scope(|scope| {
        let helper = |thread| {
            let mut moves = moves_for(thread);
            let meter = main.clone();
            let help = move || {
                let mut worker = Worker::new(shared, root, aids, meter);
                let depths = (1 + thread as i32 % 2..=MAX_DEPTH).step_by(1 + thread % 2);
                deepen(&mut worker, root, &mut moves, depths, None);
                worker.nodes
            };
            // If the system has no thread to spare, the search goes on with fewer.
            std::thread::Builder::new().spawn_scoped(scope, help).ok()
        };
        let helpers: Vec<_> = (1..budget.threads).filter_map(helper).collect();
        let mut worker = Worker::new(shared, root, aids, main.clone());
        worker.sound = task.all_that_matter;
        worker.nodes = task.spent;
        worker.assured_nodes = shared.assured_nodes;

        let mut moves = moves_for(0);
        let usual_time = budget.overtime.and(budget.time);
        let mut found = deepen(&mut worker, root, &mut moves, 1..=limit, usual_time);
        let is_searched = found.depth > 0;
        if !is_searched {
            found = glance(&mut worker, root, &moves);
        }
        if !task.all_that_matter && found.score < 0 {
            found.score = unproven(found.score);
            found.exact = false;
        }
        if budget.explain && is_searched {
            found = value_others(&mut worker, root, found, meter.share(USED_SHARE));
        }
        shared.done.cancel();
        let helped: u64 = helpers.into_iter().map(|helper| helper.join().unwrap_or(0)).sum();
        Found { nodes: worker.nodes + helped, complete: worker.sound, ..found }
    })
}

/// Ranks the moves by evaluation alone, where the captures are too many to follow within the budget.
fn glance<G: Searchable>(
    worker: &mut Worker<G>,
    root: &G::State,
    moves: &[G::Move],
) -> Found<G::Move> {
    let game = worker.game;
    let candidate = |&mv: &G::Move| {
        let next = game.play(root, mv);
        let verdict = game.verdict(&next);
        let evaluate = || likely(game.evaluate(&mut worker.judge, &next));
        let score = -verdict.map_or_else(evaluate, |verdict| verdict * (WIN - 1));
        // A draw at once is exact for its move, but proves nothing of the position.
        Candidate { mv, score, kind: ValueKind::exact_if(score == WIN - 1) }
    };
    let mut candidates: Vec<_> = moves.iter().map(candidate).collect();
    candidates.sort_by_cached_key(|candidate| -candidate.score);
    worker.nodes += moves.len() as u64;
    Found { depth: 1, ..Found::ranked(candidates) }
}

/// Searches each of `depths` in turn, until the worker is stopped.
fn deepen<G: Searchable>(
    worker: &mut Worker<G>,
    root: &G::State,
    moves: &mut [G::Move],
    depths: impl Iterator<Item = i32>,
    usual_time: Option<Duration>,
) -> Found<G::Move> {
    let mut found = Found::unsearched(moves[0]);
    let mut steady = 0;
    for depth in depths {
        let choice = found.line[0];
        let score = found.score;
        // Aspiration: expect the last score, and widen the window while that proves wrong.
        let mut margin =
            if depth < 5 || is_proven(found.score) { 2 * WIN } else { G::TUNING.aspiration };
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
        worker.assured_nodes = 0;
        // Pruning can hide a quicker win, so a proof is given twice its length to find one.
        let distance = WIN - found.score.abs();
        let decided = is_proven(found.score)
            && depth >= if worker.shared.exhaustive { distance } else { 2 * distance - 1 };
        let exhausted = worker.game.plies_left(root).is_some_and(|left| depth >= left);
        found.exact = is_proven(found.score) || exhausted && worker.sound && found.score == 0;
        steady = if found.line[0] == choice && found.score > score - 10 { steady + 1 } else { 0 };
        let enough = usual_time.is_some_and(|usual| {
            worker.meter.elapsed() > usual.mul_f64(PATIENCE[steady.min(PATIENCE.len() - 1)])
        });
        if decided || exhausted || enough {
            break;
        }
    }
    found
}

/// What `seed` adds to a move's score so that play varies, from a range `variety` wide round zero.
pub(super) fn move_noise<G: Searchable>(game: &G, mv: G::Move, seed: u64, variety: Score) -> Score {
    (mix(seed, game.slot(mv) as u64) % (variety + 1) as u64) as Score - variety / 2
}

/// The plies that a first look at the root's move in place `at` goes without.
fn root_reduction<G: Searchable>(at: usize, depth: i32) -> i32 {
    const LEAST_DEPTH: i32 = 4;
    const MOVES_REDUCED_ONCE: usize = 4;
    match G::TUNING.full_moves_at_root {
        Some(full) if depth >= LEAST_DEPTH && at >= full => {
            1 + i32::from(at >= full + MOVES_REDUCED_ONCE)
        }
        _ => 0,
    }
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
    let shared = worker.shared;
    let variety = if shared.aids.book { worker.game.variety(root) } else { 0 }.max(2 * shared.blur);
    for at in 0..moves.len() {
        let mv = moves[at];
        // Proofs are compared as they are.
        let variety = if is_proven(alpha) && alpha > -WIN { 0 } else { variety };
        let noise = move_noise(worker.game, mv, shared.seed, variety);
        let reduction = if shared.exhaustive { 0 } else { root_reduction::<G>(at, depth) };
        let mut try_move =
            |depth, beta| match worker.try_move(root, mv, depth, alpha - noise, beta - noise) {
                score if is_proven(score) => score,
                score => score + noise,
            };
        let mut score = if at == 0 { beta } else { try_move(depth - reduction, alpha + 1) };
        if reduction > 0 && score > alpha {
            score = try_move(depth, alpha + 1);
        }
        if score > alpha {
            score = try_move(depth, beta);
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
    mut found: Found<G::Move>,
    meter: Meter,
) -> Found<G::Move> {
    let mut moves = Vec::new();
    worker.game.moves(root, &mut moves);
    moves.retain(|&mv| mv != found.line[0]);
    let unvalued = |mv| Candidate { mv, score: found.score, kind: ValueKind::Estimate };
    let mut others: Vec<_> = moves.into_iter().map(unvalued).collect();
    let plies_left = worker.game.plies_left(root).unwrap_or(i32::MAX);
    let short_game = plies_left <= found.depth as i32;
    worker.stopped = false;
    worker.meter = meter;
    let mut valued = 0;
    'deepening: for depth in 1..=found.depth as i32 {
        let count = if depth <= 3 || short_game { others.len() } else { RUNNERS_UP };
        for (at, other) in others.iter_mut().enumerate().take(count) {
            if other.kind == ValueKind::Exact {
                continue;
            }
            let score = worker.try_move(root, other.mv, depth, -WIN, WIN);
            if worker.stopped {
                break 'deepening;
            }
            let is_drawn = worker.is_drawn_by(root, other.mv)
                || score == 0 && depth >= plies_left && worker.sound;
            other.score = score;
            other.kind = ValueKind::exact_if(is_proven(score) || is_drawn);
            valued = valued.max(at + 1);
        }
        others.sort_by_cached_key(|other| -other.score.min(found.score));
    }
    others.truncate(valued);
    found.others = others;

    // Pruning can hide from the main search a win that these wider windows prove.
    let wins = |score: Score| is_proven(score) && score > 0;
    let proof = found.others.iter().copied().filter(|other| wins(other.score));
    match proof.max_by_key(|other| other.score).filter(|_| !wins(found.score)) {
        Some(proof) => found.overruled(proof.mv, proof.score),
        None => {
            found.rank_others();
            found
        }
    }
}
