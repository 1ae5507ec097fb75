//! Games of the tuned search against itself, with a target for each quiet position: what its own
//! short search, and then the rest of the game, make of it.

use rand::Rng as _;
use rand::seq::IndexedRandom;
use tablero_core::random::stream;
use tablero_core::{Aids, Budget, Game, Result};
use tablero_nn::exp;
use tablero_search::{Engine, Found, Score, Searchable};

/// How much of a position's target comes from the next one's, not from its own search.
const LAMBDA: f32 = 0.75;
/// A game starts with up to this many random plies.
const OPENING_PLIES: usize = 10;
/// The share of later moves that are random, since a search also meets bad positions.
const SLIPS: f64 = 0.02;
/// Games that go on longer are only shuffling, and teach nothing more.
const MAX_PLIES: usize = 220;
/// A short game ends when one side's expected share of the point has been below this for so many
/// searches in a row, or after so many plies that could be taken back.
const HOPELESS: f32 = 0.04;
const HOPELESS_SEARCHES: usize = 3;
const SHORT_PATIENCE: usize = 5;

/// [`Engine::search`] for a game.
pub(crate) type Search<G> =
    fn(&G, &mut Engine, &<G as Game>::State, &[u64], &Budget) -> Result<Found<<G as Game>::Move>>;

/// How a game is played.
pub(crate) struct Settings<G: Searchable> {
    pub(crate) search: Search<G>,
    pub(crate) depth: u32,
    pub(crate) score_per_logit: Score,
    /// A game stalls after so many plies that could be taken back.
    pub(crate) patience: usize,
    /// Whether a stalled game counts as drawn. Otherwise the lead is left to the searches to judge.
    pub(crate) is_drawish: fn(&G, &G::State) -> bool,
    /// The share of games that are cut short. Endings are long, and would take most of the time.
    pub(crate) short_share: f64,
}

pub(crate) struct Step<G: Searchable> {
    pub(crate) state: G::State,
    /// The mover's expected share of the point.
    pub(crate) target: f32,
    /// The same by the search alone, and the move that it chose, unless there was only one.
    pub(crate) searched: Option<(f32, G::Move)>,
}

impl<G: Searchable> Step<G> {
    pub(crate) fn squared_error(&self) -> f64 {
        self.searched.map_or(0.0, |(searched, _)| f64::from(self.target - searched).powi(2))
    }
}

pub(crate) fn share(logit: f32) -> f32 {
    1.0 / (1.0 + exp(-logit))
}

/// Plays one game.
pub(crate) fn play<G: Searchable>(game: &G, settings: &Settings<G>, seed: u64) -> Vec<Step<G>> {
    let Settings { search, depth, score_per_logit, patience, is_drawish, short_share } = *settings;
    let is_short = stream(seed, 1).random_bool(short_share);
    let mut rng = stream(seed, 0);
    let mut engine = Engine::new(None);
    let aids = Aids { book: false, tables: false, learned: true };
    let budget = Budget { depth: Some(depth), seed, explain: false, aids, ..Budget::default() };
    let opening = rng.random_range(2..=OPENING_PLIES);
    let mut state = game.start();
    let mut past = Vec::new();
    let mut moves = Vec::new();
    let mut course = Vec::new();
    let stalled = |state: &G::State| game.reversible_plies(state) >= patience;
    let mut hopeless = 0;
    while game.verdict(&state).is_none() && past.len() < MAX_PLIES && !stalled(&state) {
        let is_settled =
            hopeless >= HOPELESS_SEARCHES || game.reversible_plies(&state) >= SHORT_PATIENCE;
        if is_short && is_settled {
            break;
        }
        moves.clear();
        if past.len() < 2 {
            game.moves(&state, &mut moves)
        } else {
            _ = game.expand(&state, i32::MAX / 4, &mut moves)
        }
        let mut mv = *moves.choose(&mut rng).expect("a game that goes on has a move");
        if past.len() >= opening {
            let slip = moves.len() > 1 && rng.random_bool(SLIPS);
            let found = (moves.len() > 1)
                .then(|| search(game, &mut engine, &state, &past, &budget).ok())
                .flatten();
            let searched = found
                .map(|found| (share(found.score as f32 / score_per_logit as f32), found.line[0]));
            if let Some((share, _)) = searched {
                hopeless = if share.min(1.0 - share) < HOPELESS { hopeless + 1 } else { 0 };
            }
            course.push((state.clone(), searched, slip));
            mv = searched.filter(|_| !slip).map_or(mv, |(_, best)| best);
        }
        past.push(game.key(&state));
        state = game.play(&state, mv);
    }

    let verdict =
        game.verdict(&state).or((stalled(&state) && is_drawish(game, &state)).then_some(0));
    let mut later = verdict.map(|verdict| (verdict + 1) as f32 / 2.0);
    let mut steps = Vec::new();
    for (state, searched, slip) in course.into_iter().rev() {
        let own = searched.map(|(share, _)| share);
        let sequel = later.filter(|_| !slip).map(|theirs| 1.0 - theirs);
        later =
            own.zip(sequel).map(|(own, sequel)| own + LAMBDA * (sequel - own)).or(own).or(sequel);
        steps.extend(later.filter(|_| !game.is_forcing(&state)).map(|target| Step {
            state,
            target,
            searched,
        }));
    }
    steps
}
