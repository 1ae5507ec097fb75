//! A game of one deal or of several to a target, with the dealing done card by card.

use arrayvec::ArrayVec;
use tablero_core::{Game, Options, Result, Rng, Scores, Seat, Turn};

use crate::cards::Card;
use crate::count::sole_leader;
use crate::deal::{Deal, Play};
use crate::rules::{MAX_TEAMS, Rules};

/// Escoba under one table's rules. Seat 0 is mano in the first deal.
#[derive(Clone, Copy, Debug)]
pub struct Escoba {
    pub(crate) rules: Rules,
}

/// The deal in hand and the score. Beside a real table, some hands are not known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) deal: Deal,
    /// The latest plays of the deal, as far back as they are known.
    pub(crate) history: ArrayVec<Play, 36>,
    /// Each side's points from finished deals.
    pub(crate) score: [u8; MAX_TEAMS],
    pub(crate) over: bool,
}

/// A state with every hand but one face down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) state: State,
    pub(crate) seat: Seat,
}

impl View {
    /// The cards that the seat can see.
    pub fn deal(&self) -> &Deal {
        &self.state.deal
    }
}

/// A card dealt or played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The next card off the deck, or `None` for one that is dealt unseen.
    Deal(Option<Card>),
    /// A seat's play.
    Play(Play),
}

/// Where a dealt card goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    Table,
    Hand(Seat),
}

impl Escoba {
    /// The game with these options.
    pub fn new(options: &mut Options) -> Result<Self> {
        Rules::new(options).map(|rules| Self { rules })
    }

    /// Its rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where the next card goes, if one is due: four to the table, then three to each seat in turn.
    pub(crate) fn due(&self, deal: &Deal) -> Option<Due> {
        if deal.deck > 36 {
            return Some(Due::Table);
        }
        let dealt = usize::from(36 - deal.deck) % (3 * self.rules.players);
        (dealt > 0 || deal.deck > 0 && deal.is_between_hands())
            .then(|| Due::Hand(self.rules.after(deal.mano, dealt / 3)))
    }

    /// Scores a finished deal, and ends the game or starts the next deal.
    pub(crate) fn settle(&self, state: &mut State) {
        let rules = &self.rules;
        let points = state.deal.points(&self.rules);
        state.score = std::array::from_fn(|team| state.score[team].saturating_add(points[team]));
        // Sides level at the top play on.
        state.over = rules.target == 0
            || sole_leader(state.score).is_some_and(|team| state.score[team] >= rules.target);
        if !state.over {
            state.deal = Deal::undealt(rules.after(state.deal.mano, 1));
            state.history.clear();
        }
    }
}

impl Game for Escoba {
    type State = State;
    type View = View;
    type Move = Move;

    fn seats(&self) -> usize {
        self.rules.players
    }

    fn team(&self, seat: Seat) -> usize {
        self.rules.team(seat)
    }

    fn start(&self) -> State {
        State {
            deal: Deal::undealt(0),
            history: ArrayVec::new(),
            score: [0; MAX_TEAMS],
            over: false,
        }
    }

    fn turn(&self, state: &State) -> Turn {
        match self.due(&state.deal) {
            _ if state.over => Turn::Over,
            Some(Due::Table) => Turn::Chance(state.deal.mano),
            Some(Due::Hand(seat)) => Turn::Chance(seat),
            None => Turn::Seat(state.deal.turn),
        }
    }

    fn moves(&self, state: &State, moves: &mut Vec<Move>) {
        state.deal.each_play(&self.rules, |play| moves.push(Move::Play(play)));
    }

    fn chances(&self, state: &State, chances: &mut Vec<(Move, f64)>) {
        let unseen = state.deal.unseen();
        chances.extend(
            unseen.iter().map(|card| (Move::Deal(Some(card)), 1.0 / f64::from(unseen.len()))),
        );
    }

    fn play(&self, state: &State, mv: Move) -> State {
        let mut next = state.clone();
        match mv {
            Move::Deal(card) => {
                let deal = &mut next.deal;
                let card = card.map(Into::into).unwrap_or(crate::Cards::NONE);
                match self.due(deal) {
                    Some(Due::Hand(seat)) => {
                        deal.hands[seat] |= card;
                        deal.held[seat] += 1;
                    }
                    _ => deal.table |= card,
                }
                deal.deck -= 1;
                if deal.deck == 36 {
                    deal.claim_dealt_escoba(&self.rules);
                }
            }
            Move::Play(play) => {
                next.deal = state.deal.after(&self.rules, play);
                next.history.push(play);
                if next.deal.is_over() {
                    self.settle(&mut next);
                }
            }
        }
        next
    }

    /// The points of each seat's side.
    fn scores(&self, state: &State) -> Scores {
        (0..self.seats()).map(|seat| f64::from(state.score[self.team(seat)])).collect()
    }

    fn margin(&self, scores: &Scores, seat: Seat) -> f64 {
        let points =
            std::array::from_fn(
                |team| if team < self.rules.teams() { scores[team] as u8 } else { 0 },
            );
        self.rules.margin(points, self.team(seat)).into()
    }

    fn view(&self, state: &State, seat: Seat) -> View {
        View { state: State { deal: state.deal.seen_by(seat), ..state.clone() }, seat }
    }

    fn imagine(&self, view: &View, rng: &mut Rng) -> State {
        let mut state = view.state.clone();
        state.deal.guess_hands(rng);
        state
    }
}
