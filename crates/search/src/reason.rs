//! Reasons that come from the search itself, whatever the game.

tablero_core::reasons! {
    /// No other move is legal.
    OnlyMove = "search-only_move",
    /// The search proved a win within this many of the mover's own moves.
    ForcedWin { moves: i32 } = "search-forced_win",
    /// Every move loses, and this one holds out longest.
    DelaysLoss { moves: i32 } = "search-delays_loss",
    /// An endgame table wins in this many moves, unless a count of moves draws first.
    TableWin { moves: i32 } = "search-table_win",
    /// By that table every move loses, and this one holds out longest.
    TableLoss { moves: i32 } = "search-table_loss",
    /// Best play on both sides draws.
    ProvenDraw = "search-proven_draw",
    /// These other moves were proved to lose.
    OthersLose { moves: Vec<String> } = "search-others_lose",
    /// It had the best value at this depth.
    ScoresHighest { depth: u32 } = "search-scores_highest",
    /// It did best in this many simulated games.
    BestInPlayouts { games: u64 } = "search-best_in_playouts",
    /// It was drawn by lot.
    AtRandom = "search-at_random",
}
