//! Advice on any node of a game tree, from players that keep what they have worked out.

mod deepening;
mod explanation;
mod players;

pub use deepening::{Analysis, Line};
pub use explanation::Explanation;
pub(crate) use explanation::{Advised, before_the_roll};
pub(crate) use players::{AnyPlayers, Players};
use tablero_core::{Advice, Budget, Result, Seat, Turn, bail};

use crate::heuristic::{Heuristic, Method};
use crate::limits::{MAX_TEXT_BYTES, at_most};
use crate::{Judgement, PlayerSpec, State};

/// Gives advice and judges moves. Its transposition tables last until it is asked about another game,
/// so a later search goes faster, and may not repeat what a new analyser would say.
#[derive(Default)]
pub struct Analyser {
    /// The game that was last asked about, and its players.
    seated: Option<(String, Box<dyn AnyPlayers>)>,
}

impl Analyser {
    /// Asks `player` what the seat to move should play. It is shown only that seat's view.
    pub fn advise(
        &mut self,
        state: &State,
        player: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Advice<String>> {
        self.assess(state, player, budget).map(|assessment| assessment.advice)
    }

    /// As [`advise`](Self::advise), with each reason's shapes and line, and how the mover stands.
    ///
    /// ```
    /// use tablero::{Analyser, Budget, Choice, State};
    ///
    /// let state = State::new("tictactoe", Some("XX./O../..."))?;
    /// let (advice, why) = Analyser::default().explain(&state, &"best".parse()?, &Budget::default())?;
    /// assert_eq!(advice.mv, "c3");
    /// assert!(why.reasons.iter().any(|reason| reason.message.code() == "blocks"));
    /// assert_ne!(why.choice, Choice::Forced);
    /// # Ok::<(), tablero::Error>(())
    /// ```
    pub fn explain(
        &mut self,
        state: &State,
        player: &PlayerSpec,
        budget: &Budget,
    ) -> Result<(Advice<String>, Explanation)> {
        let advised = self.assess(state, player, &Budget { explain: true, ..budget.clone() })?;
        Ok((advised.advice, advised.explanation.expect("it was asked for")))
    }

    /// Compares a move of the seat to move with the best, on what that seat can see.
    pub fn judge(&mut self, state: &State, mv: &str, budget: &Budget) -> Result<Judgement> {
        at_most("move", mv.len(), MAX_TEXT_BYTES)?;
        let seat = mover(state)?;
        let budget = PlayerSpec::default().budget(&Budget { explain: true, ..budget.clone() });
        self.players(state).judge(state, seat, mv, &budget)
    }

    /// The advice, and what kind of value each of its candidates has.
    pub(crate) fn assess(
        &mut self,
        state: &State,
        player: &PlayerSpec,
        budget: &Budget,
    ) -> Result<Advised> {
        let seat = mover(state)?;
        self.players(state).assess(state, seat, player, &player.budget(budget))
    }

    /// Checks that `player` can play the game of `state`.
    pub(crate) fn admit(&mut self, state: &State, player: &PlayerSpec) -> Result<()> {
        self.players(state).admit(state, player)
    }

    /// Has the seat to move in `state` judge by `heuristic` whenever `player`, a textbook search, is asked.
    pub(crate) fn judge_by(
        &mut self,
        state: &State,
        player: &PlayerSpec,
        heuristic: &Heuristic,
    ) -> Result<()> {
        let seat = mover(state)?;
        let method = Method { own: Some(heuristic.clone()), ..player.method()? };
        self.players(state).seat_textbook(state, seat, player, &method)
    }

    fn players(&mut self, state: &State) -> &mut dyn AnyPlayers {
        self.seated.take_if(|(game, _)| game != state.game());
        let new = || (state.game().to_owned(), state.node.game().players());
        let (_, players) = self.seated.get_or_insert_with(new);
        players.as_mut()
    }
}

/// The seat to move, or why there is none.
pub(crate) fn mover(state: &State) -> Result<Seat> {
    let hides_information = state.node.game().hides_information();
    match state.turn() {
        Turn::Seat(seat) => Ok(seat),
        Turn::Chance(_) if hides_information => bail!(BadPosition, "error-deal-first"),
        Turn::Chance(_) => bail!(BadPosition, "error-roll-first"),
        Turn::Over => bail!(BadPosition, "error-game-over"),
    }
}
