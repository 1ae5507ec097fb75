//! Iterative deepening at the root, and the threads.

use std::time::Duration;

use rand::seq::SliceRandom;
use tablero_core::random::{mix, stream};
use tablero_core::{Aids, Budget, Meter};

use super::worker::{Shared, Worker};
use super::{Score, Searchable, WIN, is_proven, seen_from, unproven};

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
/// The most plies that a table adds to the expected line.
const TABLE_PLIES: usize = 30;
/// How deep to look for the move that best tests the other side in a drawn ending.
const DRAWN_DEPTH: i32 = 12;

/// What the tuned search found.
#[derive(Clone, Debug)]
pub struct Found<M> {
    /// The best move and the play expected after it.
    pub line: Vec<M>,
    /// Its score.
    pub score: Score,
    /// Whether the score is proven.
    pub exact: bool,
    /// Whether the score is an endgame table's for the position itself.
    pub from_table: bool,
    /// The other moves, best first, if explanations were wanted. They are searched less deeply.
    pub others: Vec<(M, Score)>,
    /// Whether no move was ever left out on a guess.
    pub complete: bool,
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
    let sound = shared.game.expand(root, MAX_DEPTH, &mut moves);
    // To a table all moves that keep a draw are alike, so a search without it chooses among them.
    let (game, judge) = (shared.game, shared.game.judge(root, shared.aids));
    let drawn = game.look_up(&judge, root) == Some(0);
    let holds =
        |&mv: &G::Move| known(game, &judge, &game.play(root, mv)).is_none_or(|score| score <= 0);
    if drawn && moves.iter().any(holds) {
        moves.retain(holds);
    }
    let aids = Aids { tables: shared.aids.tables && !drawn, ..shared.aids };
    let limit = if drawn { limit.min(DRAWN_DEPTH) } else { limit };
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
                let mut worker = Worker::new(shared, root, aids);
                let depths = (1 + thread as i32 % 2..=MAX_DEPTH).step_by(1 + thread % 2);
                deepen(&mut worker, root, &mut moves, depths, None, None);
                worker.nodes
            };
            // If the system has no thread to spare, the search goes on with fewer.
            std::thread::Builder::new().spawn_scoped(scope, help).ok()
        };
        let helpers: Vec<_> = (1..budget.threads).filter_map(helper).collect();
        let mut worker = Worker::new(shared, root, aids);
        worker.sound = sound;
        let limit = if moves.len() == 1 && !budget.explain { 1 } else { limit };
        let main = meter.share(if budget.explain { MAIN_SHARE } else { USED_SHARE });
        let usual = budget.overtime.and(budget.time);
        let mut found = deepen(&mut worker, root, &mut shuffled(0), 1..=limit, Some(main), usual);
        if !sound && found.score < 0 {
            (found.score, found.exact) = (unproven(found.score), false);
        }
        if drawn {
            found.line.truncate(1);
            (found.score, found.exact, found.from_table, worker.judge) = (0, true, true, judge);
        }
        if budget.explain {
            extend_by_table(&worker, root, &mut found.line);
            found.others = value_others(&mut worker, root, &found, meter.share(USED_SHARE));
        }
        shared.done.cancel();
        let helped: u64 = helpers.into_iter().map(|helper| helper.join().unwrap_or(0)).sum();
        Found { nodes: worker.nodes + helped, complete: worker.sound, ..found }
    })
}

/// Searches each of `depths` in turn. The first is always finished, so that there is a move.
fn deepen<G: Searchable>(
    worker: &mut Worker<G>,
    root: &G::State,
    moves: &mut [G::Move],
    depths: impl Iterator<Item = i32>,
    meter: Option<Meter>,
    usual_time: Option<Duration>,
) -> Found<G::Move> {
    let (tabled, mut steady) = (worker.game.look_up(&worker.judge, root), 0);
    let mut found = Found {
        line: vec![moves[0]],
        score: 0,
        exact: false,
        from_table: false,
        others: Vec::new(),
        complete: true,
        depth: 0,
        nodes: 0,
    };
    for depth in depths {
        let (choice, score) = (found.line[0], found.score);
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
        let distance = WIN - found.score.abs();
        let decided = is_proven(found.score)
            && depth >= if worker.shared.exhaustive { distance } else { 2 * distance - 1 };
        let exhausted = worker.game.plies_left(root).is_some_and(|left| depth >= left);
        found.exact = is_proven(found.score) || exhausted && worker.sound && found.score == 0;
        found.from_table = tabled == Some(found.score);
        steady = if found.line[0] == choice && found.score > score - 10 { steady + 1 } else { 0 };
        let enough = usual_time.zip(meter.as_ref()).is_some_and(|(usual, meter)| {
            meter.elapsed() > usual.mul_f64(PATIENCE[steady.min(PATIENCE.len() - 1)])
        });
        if decided || exhausted || enough || found.from_table {
            break;
        }
    }
    found
}

/// The score of a game that is over or in a table.
fn known<G: Searchable>(game: &G, judge: &G::Judge, state: &G::State) -> Option<Score> {
    game.verdict(state).map(|verdict| verdict * WIN).or_else(|| game.look_up(judge, state))
}

/// Goes on from the end of a line that has reached a table's win, with the best play of both sides.
fn extend_by_table<G: Searchable>(worker: &Worker<G>, root: &G::State, line: &mut Vec<G::Move>) {
    let game = worker.game;
    let mut state = line.iter().fold(root.clone(), |state, &mv| game.play(&state, mv));
    let known = |state: &G::State| known(game, &worker.judge, state);
    for _ in 0..TABLE_PLIES {
        let mut moves = Vec::new();
        if game.verdict(&state).is_none() && known(&state).is_some_and(|score| score != 0) {
            game.moves(&state, &mut moves);
        }
        let worth = |&mv: &G::Move| known(&game.play(&state, mv)).map(|score| -seen_from(score, 1));
        let Some(best) = moves.into_iter().max_by_key(worth) else { return };
        line.push(best);
        state = game.play(&state, best);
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
    let (mut best, shared) = (-WIN, worker.shared);
    let variety = if shared.aids.book { worker.game.variety(root) } else { 0 }.max(2 * shared.blur);
    for at in 0..moves.len() {
        let mv = moves[at];
        // Proofs are compared as they are.
        let variety = if is_proven(alpha) && alpha > -WIN { 0 } else { variety };
        let whim = (mix(shared.seed, worker.game.slot(mv) as u64) % (variety + 1) as u64) as Score
            - variety / 2;
        let mut try_move = |beta| match worker.try_move(root, mv, depth, alpha - whim, beta - whim)
        {
            score if is_proven(score) => score,
            score => score + whim,
        };
        let mut score = if at == 0 { beta } else { try_move(alpha + 1) };
        if score > alpha {
            score = try_move(beta);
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
