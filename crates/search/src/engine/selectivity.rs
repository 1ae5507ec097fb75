//! The settings by which a game shapes the tuned search.

use super::Score;

/// How boldly a game's tree may be pruned.
#[derive(Clone, Copy, Debug)]
pub struct Selectivity {
    /// How many moves at a node are searched to full depth before the rest are reduced.
    pub full_moves: usize,
    /// How fast reductions grow with the depth and with a move's place in the order, in 32nds of a ply.
    pub steepness: i32,
    /// If the evaluation beats beta by this much for each of the last few plies, they are skipped.
    pub futility_per_ply: Option<Score>,
    /// If a shallow search beats beta by this much for each ply left, the deep one is skipped (ProbCut).
    pub margin_per_ply: Option<Score>,
}

/// The finer settings. It may grow, so write one as changes to [`Tuning::USUAL`].
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Half the width of the first aspiration window.
    pub aspiration: Score,
    /// How many more moves a node of the principal variation searches to full depth.
    pub more_full_moves_in_pv: usize,
    /// How many of the root's moves are searched to full depth at first, if not all.
    pub full_moves_at_root: Option<usize>,
    /// From this depth on, a node with no move in the transposition table is searched a ply less
    /// (internal iterative reduction).
    pub unhinted_reduction_depth: Option<i32>,
    /// The most plies that futility pruning skips.
    pub futility_depth: i32,
    /// The least depth at which ProbCut is tried.
    pub probcut_depth: i32,
    /// The depth of its shallow search, in tenths of the deep one's.
    pub probcut_tenths: i32,
    /// What it adds to its margin, whatever the depth.
    pub probcut_margin: Score,
    /// It is not tried where the evaluation falls short of beta by more than this.
    pub probcut_shortfall: Option<Score>,
    /// A move's history forgets one part in 2 to this power at each try.
    pub history_decay_bits: u32,
    /// Whether a threat at the horizon is answered before evaluating. A good evaluation knows what
    /// most threats come to, and the time is then better spent on depth.
    pub answers_threats: bool,
}

impl Tuning {
    /// What a game gets unless it says otherwise.
    pub const USUAL: Self = Self {
        aspiration: 12,
        more_full_moves_in_pv: 2,
        full_moves_at_root: None,
        unhinted_reduction_depth: None,
        futility_depth: 4,
        probcut_depth: 3,
        probcut_tenths: 4,
        probcut_margin: 0,
        probcut_shortfall: None,
        history_decay_bits: 5,
        answers_threats: true,
    };
}
