//! What a game's history means for a proof.
//!
//! A side that wins can always do so without repeating a position of its own line. So the history
//! matters only through the positions that have stood twice, each of which now draws at once.

use super::Searchable;

/// The positions that would draw by repetition if play came back to them.
#[derive(Debug, Default)]
pub(crate) struct Repeated(Vec<u64>);

impl Repeated {
    /// Those among `root` and the positions of `past` that can still be reached from it.
    pub(crate) fn new<G: Searchable>(game: &G, root: &G::State, past: &[u64]) -> Self {
        let mut keys = past[past.len().saturating_sub(game.reversible_plies(root))..].to_vec();
        keys.push(game.key(root));
        keys.sort_unstable();
        let runs = keys.chunk_by(PartialEq::eq);
        Self(runs.filter(|run| run.len() > 1).map(|run| run[0]).collect())
    }

    pub(crate) fn contains(&self, key: u64) -> bool {
        self.0.contains(&key)
    }

    /// Whether any of them might be reached from `state`, which is `ply` plies from the root.
    #[inline(always)]
    pub(crate) fn is_within_reach<G: Searchable>(
        &self,
        game: &G,
        state: &G::State,
        ply: usize,
    ) -> bool {
        !self.0.is_empty() && game.reversible_plies(state) >= ply
    }

    /// What to mix into the transposition table's keys, so that a proof made under another history is
    /// not found.
    pub(crate) fn salt(&self) -> u64 {
        self.0.iter().fold(0, |salt, &key| tablero_core::random::mix(salt, key))
    }
}
