//! One thread's principal variation search.

use tablero_core::cpu::accelerated;
use tablero_core::{Aids, Cancel, Meter};

use super::table::{Entry, Table};
use super::{
    MAX_PLY, Repeated, Score, Searchable, WIN, distance, is_proven, likely, seen_from, unproven,
};

const HISTORY_SLOTS: usize = 1 << 12;
/// History is the recent share of a move's tries that cut, out of this.
const HISTORY_ONE: i32 = 1 << 12;
/// Moves generated between two looks at the clock.
const POLL: i64 = 1024;

/// What all threads of a search share.
pub(super) struct Shared<'a, G> {
    pub(super) game: &'a G,
    pub(super) table: &'a Table,
    pub(super) past: &'a [u64],
    pub(super) repeated: Repeated,
    /// The nodes that the first depth may take whatever the clock or the level says.
    pub(super) assured_nodes: u64,
    /// The largest error added to a root move's score, to weaken play. At the leaves it would favour
    /// sacrifices, which leave the other side no errors to choose among.
    pub(super) blur: Score,
    pub(super) seed: u64,
    pub(super) aids: Aids,
    /// Whether every move is searched to its full depth, so that a win found is the quickest.
    pub(super) exhaustive: bool,
    /// Whether a threat at the horizon is answered before evaluating.
    pub(super) answers_threats: bool,
    /// Set when the main thread has its answer.
    pub(super) done: Cancel,
}

pub(super) struct Worker<'a, G: Searchable> {
    pub(super) game: &'a G,
    pub(super) shared: &'a Shared<'a, G>,
    pub(super) judge: G::Judge,
    pub(super) meter: Meter,
    /// The meter does not stop the search before this many nodes.
    pub(super) assured_nodes: u64,
    /// Mixed into the transposition table's keys.
    salt: u64,
    /// Once set, every score returned is meaningless.
    pub(super) stopped: bool,
    /// Whether no move was ever left out on a guess.
    pub(super) sound: bool,
    pub(super) nodes: u64,
    until_poll: i64,
    /// The moves of every node on the current line, and beside each its rank and its place.
    moves: Vec<G::Move>,
    order: Vec<i64>,
    /// The keys of the game's earlier positions and then of the current line.
    path: Vec<u64>,
    history: Vec<i32>,
    /// The best line from each ply.
    lines: Vec<Vec<G::Move>>,
}

impl<'a, G: Searchable> Worker<'a, G> {
    pub(super) fn new(
        shared: &'a Shared<'a, G>,
        root: &G::State,
        aids: Aids,
        meter: Meter,
    ) -> Self {
        Self {
            game: shared.game,
            shared,
            judge: shared.game.judge(root, aids),
            meter,
            assured_nodes: 0,
            salt: shared.repeated.salt(),
            stopped: false,
            sound: true,
            nodes: 0,
            until_poll: 0,
            moves: Vec::with_capacity(1024),
            order: Vec::with_capacity(1024),
            path: [shared.past, &[shared.game.key(root)]].concat(),
            history: vec![HISTORY_ONE / 2; 2 * HISTORY_SLOTS],
            lines: vec![Vec::new(); MAX_PLY + 1],
        }
    }

    /// The score of a root move for its mover, searched `depth` plies in all.
    pub(super) fn try_move(
        &mut self,
        root: &G::State,
        mv: G::Move,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        -self.search(&self.game.play(root, mv), depth - 1, 1, -beta, -alpha)
    }

    /// Whether a root move ends the game in a draw.
    pub(super) fn is_drawn_by(&self, root: &G::State, mv: G::Move) -> bool {
        let next = self.game.play(root, mv);
        self.game.verdict(&next) == Some(0) || self.shared.repeated.contains(self.game.key(&next))
    }

    /// The line that the last [`Self::try_move`] expects, if its score was inside the window.
    pub(super) fn line(&self, mv: G::Move) -> Vec<G::Move> {
        [&[mv], self.lines[1].as_slice()].concat()
    }

    #[inline(always)]
    fn search(
        &mut self,
        state: &G::State,
        depth: i32,
        ply: usize,
        alpha: Score,
        beta: Score,
    ) -> Score {
        if depth <= 0 {
            return self.quiesce(state, ply, alpha, beta, self.shared.answers_threats);
        }
        accelerated(
            #[inline(always)]
            || self.node(state, depth, ply, alpha, beta),
        )
    }

    /// Counts a node, and gives its score if the game is over, repeats a position or is in a table.
    #[inline(always)]
    fn enter(&mut self, state: &G::State, ply: usize) -> Option<Score> {
        self.nodes += 1;
        self.lines[ply].clear();
        if let Some(verdict) = self.game.verdict(state) {
            return Some(verdict * (WIN - ply as Score));
        }
        let reversible = self.game.reversible_plies(state);
        if reversible >= 4 {
            let key = self.game.key(state);
            let mut earlier = self.path.iter().rev().take(reversible).skip(3).step_by(2);
            if earlier.any(|&earlier| earlier == key) {
                return Some(0);
            }
        }
        if let Some(score) = self.game.look_up(&self.judge, state) {
            let might_repeat = self.shared.repeated.is_within_reach(self.game, state, ply);
            return Some(seen_from(if might_repeat { likely(score) } else { score }, ply as Score));
        }
        (ply + 1 >= MAX_PLY).then_some(0)
    }

    /// Pushes the moves of `state`, and returns where they start and whether all that matter are there.
    #[inline(always)]
    fn expand(&mut self, state: &G::State, depth: i32) -> (usize, bool) {
        let first = self.moves.len();
        let complete = self.game.expand(state, depth, &mut self.moves);
        self.sound &= complete;
        self.until_poll -= (self.moves.len() - first) as i64 + 4;
        if self.until_poll < 0 {
            self.poll();
        }
        (first, complete)
    }

    #[cold]
    fn poll(&mut self) {
        // Small node budgets are the weak levels, so they are watched closely.
        self.until_poll = POLL.min(self.nodes as i64 / 8);
        let spent = self.nodes >= self.assured_nodes && self.meter.is_spent(self.nodes);
        self.stopped |= spent || self.shared.done.is_cancelled();
    }

    #[inline(always)]
    fn extend_line(&mut self, ply: usize, mv: G::Move) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].insert(0, mv);
    }

    /// Plays out forced sequences, and one answer to a threat if asked, before evaluating.
    fn quiesce(
        &mut self,
        state: &G::State,
        ply: usize,
        mut alpha: Score,
        beta: Score,
        answers_threat: bool,
    ) -> Score {
        accelerated(
            #[inline(always)]
            || {
                if let Some(score) = self.enter(state, ply) {
                    return score;
                }
                let game = self.game;
                let forcing = game.is_forcing(state);
                if !(forcing || answers_threat && game.is_threatened(state)) {
                    return self.evaluate(state, ply);
                }
                let (first, complete) = self.expand(state, 0);
                let mut best = -WIN;
                let is_pv_node = beta - alpha > 1;
                self.path.push(0);
                for at in first..self.moves.len() {
                    let mv = self.moves[at];
                    best = best.max(-self.quiesce(
                        &game.play(state, mv),
                        ply + 1,
                        -beta,
                        -alpha,
                        answers_threat && forcing,
                    ));
                    if best >= beta || self.stopped {
                        break;
                    }
                    if is_pv_node && best > alpha {
                        alpha = best;
                        self.extend_line(ply, mv);
                    }
                }
                self.path.pop();
                self.moves.truncate(first);
                if complete { best } else { unproven(best) }
            },
        )
    }

    #[inline(always)]
    fn evaluate(&mut self, state: &G::State, ply: usize) -> Score {
        seen_from(self.game.evaluate(&mut self.judge, state), ply as Score)
    }

    #[inline(always)]
    fn node(
        &mut self,
        state: &G::State,
        depth: i32,
        ply: usize,
        alpha: Score,
        beta: Score,
    ) -> Score {
        let game = self.game;
        let table = self.shared.table;
        let key = game.key(state);
        let table_key = key ^ self.salt;
        table.prefetch(table_key);
        if let Some(score) = self.enter(state, ply) {
            return score;
        }
        let is_pv_node = beta - alpha > 1;
        let soonest_win = WIN - ply as Score - 1;
        if soonest_win <= alpha {
            return soonest_win;
        }
        let entry = table.get(table_key, ply);
        if let Some(Entry { score, depth: seen, at_least, at_most, .. }) = entry
            && !is_pv_node
            && (at_least && score >= beta && (seen >= depth || score > 0 && is_proven(score))
                || at_most && score <= alpha && (seen >= depth || score < 0 && is_proven(score)))
            // The proof may have been made with more moves left on the counts.
            && (!is_proven(score) || distance(score) as usize <= ply.saturating_add(game.plies_on_counts(state)))
        {
            return score;
        }
        // A search that can reach the end of every line prunes nothing, so that it proves its score.
        let selective =
            !self.shared.exhaustive && game.plies_left(state).is_none_or(|left| depth < left);
        if selective
            && !is_pv_node
            && beta.abs() < WIN / 2
            && let Some(score) = self.prune(state, depth, ply, beta)
        {
            return score;
        }

        let hint = entry.and_then(|entry| entry.best);
        let is_reduced = selective
            && hint.is_none()
            && G::TUNING.unhinted_reduction_depth.is_some_and(|least| depth >= least)
            && !game.is_forcing(state);
        let searched = depth - i32::from(is_reduced);
        let (first, complete) = self.expand(state, searched);
        self.path.push(key);
        let (score, best) =
            self.try_moves(state, first, hint, (searched, selective), ply, (alpha, beta));
        self.path.pop();
        self.moves.truncate(first);
        let score = if complete { score } else { unproven(score) };
        if !self.stopped {
            let best = if score > alpha { Some(best) } else { hint };
            table.put(
                table_key,
                ply,
                Entry { score, depth, best, at_least: score > alpha, at_most: score < beta },
            );
        }
        score
    }

    /// A score of at least `beta`, if the evaluation or a shallow search makes one likely enough.
    #[inline(always)]
    fn prune(&mut self, state: &G::State, depth: i32, ply: usize, beta: Score) -> Option<Score> {
        let tuning = G::TUNING;
        let futility = G::SELECTIVITY.futility_per_ply.filter(|_| depth <= tuning.futility_depth);
        let probcut = G::SELECTIVITY.margin_per_ply.filter(|_| depth >= tuning.probcut_depth);
        let shortfall = probcut.and(tuning.probcut_shortfall);
        if futility.or(shortfall).is_some()
            && !self.game.is_forcing(state)
            && !self.game.is_threatened(state)
        {
            let score = self.evaluate(state, ply);
            match futility {
                Some(_) if is_proven(score) => return Some(score),
                Some(margin) if score - margin * depth >= beta => {
                    return Some(score - margin * depth);
                }
                _ if shortfall.is_some_and(|most| score < beta - most) => return None,
                _ => {}
            }
        }
        let margin = probcut? * depth + tuning.probcut_margin;
        let score =
            self.search_again(state, depth * tuning.probcut_tenths / 10, ply, beta + margin);
        (score >= beta + margin).then(|| if is_proven(score) { score } else { score - margin })
    }

    #[inline(never)]
    fn search_again(&mut self, state: &G::State, depth: i32, ply: usize, beta: Score) -> Score {
        self.search(state, depth, ply, beta - 1, beta)
    }

    /// Searches the moves from `first` on, best guess first. Returns the best score and its move's place.
    #[inline(always)]
    fn try_moves(
        &mut self,
        state: &G::State,
        first: usize,
        hint: Option<usize>,
        (depth, selective): (i32, bool),
        ply: usize,
        (mut alpha, beta): (Score, Score),
    ) -> (Score, usize) {
        let game = self.game;
        let count = self.moves.len() - first;
        let is_pv_node = beta - alpha > 1;
        let history = |mv| ply % 2 * HISTORY_SLOTS + game.slot(mv) % HISTORY_SLOTS;
        let base = self.order.len();
        for (place, &mv) in self.moves[first..].iter().enumerate() {
            let rank = if hint == Some(place) {
                i32::MAX
            } else {
                self.history[history(mv)] + game.ordering_score(state, mv)
            };
            self.order.push(order_key(rank, place));
        }
        let reducible = selective && depth >= 2 && !game.is_forcing(state);
        // A forced move costs no depth.
        let next_depth = depth - i32::from(count > 1);
        let mut best = -WIN;
        let mut best_tried = 0;
        for tried in 0..count {
            let rest = &mut self.order[base + tried..base + count];
            let top = (0..rest.len()).max_by_key(|&at| rest[at]).unwrap_or(0);
            rest.swap(0, top);
            let mv = self.moves[first + place_of(rest[0])];
            let next = game.play(state, mv);
            let full_moves = G::SELECTIVITY.full_moves
                + G::TUNING.more_full_moves_in_pv * usize::from(is_pv_node);
            let mut reduction = 0;
            if reducible && tried >= full_moves {
                let lateness = (depth.ilog2() * (tried + 1).ilog2()) as i32;
                reduction = 1
                    + i32::from(!is_pv_node && tried >= full_moves + 3)
                    + lateness * G::SELECTIVITY.steepness / 32;
            }
            let mut narrow = tried > 0 && is_pv_node;
            let score = loop {
                let ceiling = if narrow { alpha + 1 } else { beta };
                let score = -self.search(&next, next_depth - reduction, ply + 1, -ceiling, -alpha);
                match score > alpha {
                    true if reduction > 0 => reduction = 0,
                    true if narrow && score < beta => narrow = false,
                    _ => break score,
                }
            };
            if score > best {
                best = score;
                best_tried = tried;
            }
            if score >= beta || self.stopped {
                break;
            }
            if score > alpha {
                alpha = score;
                self.extend_line(ply, mv);
            }
        }
        if best >= beta && count > 1 {
            for tried in 0..=best_tried {
                let share = &mut self.history
                    [history(self.moves[first + place_of(self.order[base + tried])])];
                *share += (i32::from(tried == best_tried) * HISTORY_ONE - *share)
                    >> G::TUNING.history_decay_bits;
            }
        }
        let place = place_of(self.order[base + best_tried]);
        self.order.truncate(base);
        (best, place)
    }
}

/// A move's rank and its place in the list as one number, which is larger for the move to try first.
/// Of equal ranks the earlier place wins.
#[inline(always)]
fn order_key(rank: i32, place: usize) -> i64 {
    i64::from(rank) << u32::BITS | i64::from(!(place as u32))
}

#[inline(always)]
fn place_of(order_key: i64) -> usize {
    !(order_key as u32) as usize
}
