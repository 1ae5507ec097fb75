//! Many games of one kind, stepped together on several threads.

use rand::Rng as _;
use rayon::ThreadPool;
use tablero_core::random::stream;
use tablero_core::{Result, Rng, Seat, Turn, bail, error};

use crate::analyser::mover;
use crate::game_tree::Episode;
use crate::{Encoding, State};

/// Fewer games than this are not worth waking a thread for.
const GAMES_A_THREAD: usize = 128;

/// One of a batch's games. Its chance is its own, so the number of threads makes no difference.
struct Slot {
    episode: Box<dyn Episode>,
    /// The state that the episode began at, unless that is the game's start.
    origin: Option<State>,
    rng: Rng,
    /// The action of each legal move.
    actions: Vec<usize>,
}

impl Slot {
    fn await_move(&mut self, encoding: &Encoding) {
        self.episode.await_move(&mut self.rng, &encoding.numbering, &mut self.actions);
    }

    fn mover(&self) -> Seat {
        self.episode.turn().seat().unwrap_or(0)
    }

    fn state(&self, start: &State) -> State {
        self.origin.as_ref().unwrap_or(start).at(self.episode.node())
    }
}

/// Games in each of which a seat is to move. A finished one starts again.
pub struct Batch {
    encoding: Encoding,
    start: State,
    slots: Vec<Slot>,
    workers: Workers,
}

impl Batch {
    /// `size` games at their start, with dice and deals by `seed`.
    pub fn new(encoding: Encoding, size: usize, seed: u64, threads: usize) -> Result<Self> {
        let start = encoding.start();
        let slot = |number: usize| {
            let episode = start.node.clone().episode();
            let mut slot = Slot {
                episode,
                origin: None,
                rng: stream(seed, number as u64),
                actions: Vec::new(),
            };
            slot.await_move(&encoding);
            slot
        };
        let slots = (0..size).map(slot).collect();
        Ok(Self {
            encoding,
            start,
            slots,
            workers: Workers::new(threads.min(size / GAMES_A_THREAD))?,
        })
    }

    /// How many games it has.
    pub fn size(&self) -> usize {
        self.slots.len()
    }

    /// Each game's position, with the way to it.
    pub fn states(&self) -> Vec<State> {
        self.slots.iter().map(|slot| slot.state(&self.start)).collect()
    }

    /// Goes on from `states`, of which there may be more or fewer than before.
    pub fn set_states(&mut self, states: &[State]) -> Result<()> {
        for state in states {
            self.encoding.check(state)?;
            if state.turn() == Turn::Over {
                bail!(BadPosition, "error-game-over");
            }
        }
        let mut earlier: Vec<Rng> = self.slots.drain(..).rev().map(|slot| slot.rng).collect();
        for (number, state) in states.iter().enumerate() {
            let seed = self
                .slots
                .first_mut()
                .filter(|_| earlier.is_empty())
                .map_or(0, |first| first.rng.random());
            let rng = earlier.pop().unwrap_or_else(|| stream(seed, number as u64));
            let episode = state.node.clone().episode();
            let mut slot = Slot { episode, origin: Some(state.clone()), rng, actions: Vec::new() };
            slot.await_move(&self.encoding);
            self.slots.push(slot);
        }
        Ok(())
    }

    /// Each game's seat to move.
    pub fn movers(&self) -> impl Iterator<Item = Seat> {
        self.slots.iter().map(Slot::mover)
    }

    /// Writes each game as its mover sees it, to an array of zeros.
    pub fn observe(&mut self, out: &mut [f32]) {
        let version = self.encoding.version;
        self.workers.each(&mut self.slots, out, |_, slot, out| {
            slot.episode.observe(slot.mover(), version, out);
        });
    }

    /// Writes a 1 for each legal action, to an array of zeros. That is too little work to share out.
    pub fn mask(&self, out: &mut [u8]) {
        for (slot, mask) in self.slots.iter().zip(out.chunks_mut(self.encoding.action_count())) {
            for &action in &slot.actions {
                if let Some(flag) = mask.get_mut(action) {
                    *flag = 1;
                }
            }
        }
    }

    /// Writes the action of a random legal move for each game.
    pub fn random_actions(&self, seed: u64, out: &mut [i64]) {
        let mut rng = stream(seed, 0);
        for (slot, action) in self.slots.iter().zip(out) {
            *action = slot.actions[rng.random_range(0..slot.actions.len())] as i64;
        }
    }

    /// Plays an action in each game, or in none if one is illegal. It writes a row for each game to an array
    /// of zeros: where the game has ended, each seat's margin and then a 1.
    pub fn step(&mut self, actions: &[i64], outcomes: &mut [f32]) -> Result<()> {
        let Self { encoding, start, slots, workers } = self;
        let place = |(slot, &action): (&Slot, &i64)| {
            slot.actions.iter().position(|&legal| legal as i64 == action).ok_or_else(|| {
                let position = slot.state(start).position(None);
                error!(
                    IllegalMove,
                    "error-action",
                    action = action.to_string(),
                    position = position
                )
            })
        };
        let places = slots.iter().zip(actions).map(place).collect::<Result<Vec<usize>>>()?;
        workers.each(slots, outcomes, |number, slot, outcome| {
            slot.episode.play(places[number]);
            slot.await_move(encoding);
            if slot.actions.is_empty() {
                let (has_ended, margins) = outcome.split_last_mut().expect("a row has a flag");
                *has_ended = 1.0;
                slot.episode.margins(margins);
                match slot.origin.take() {
                    Some(_) => slot.episode = start.node.clone().episode(),
                    None => slot.episode.restart(),
                }
                slot.await_move(encoding);
            }
        });
        Ok(())
    }
}

/// What the engine's evaluation expects each state's mover to gain, from one look at each move: points with
/// dice or cards, and otherwise from -1 to 1.
pub fn values(states: &mut [State], threads: usize, out: &mut [f32]) -> Result<()> {
    for state in states.iter() {
        mover(state)?;
        if !state.node.knows_mover() {
            bail!(BadPosition, "error-hand-unknown");
        }
    }
    Workers::new(threads.min(states.len() / GAMES_A_THREAD))?.each(states, out, |_, state, out| {
        let game = state.node.game();
        let value = state.node.best_estimate(state.turn().seat().unwrap_or(0));
        out[0] =
            if game.has_chance() { value } else { 2.0 * game.expected_score(value) - 1.0 } as f32;
    });
    Ok(())
}

/// The threads that help the calling one, if any do.
struct Workers(Option<ThreadPool>);

impl Workers {
    fn new(threads: usize) -> Result<Self> {
        let build = || rayon::ThreadPoolBuilder::new().num_threads(threads - 1).build();
        let pool = (threads > 1).then(build).transpose();
        pool.map(Self).map_err(|cause| error!(Failure, "error-memory", cause = cause.to_string()))
    }

    /// Calls `work` with each item, its number and its row of `rows`.
    fn each<I: Send, T: Send>(
        &self,
        items: &mut [I],
        rows: &mut [T],
        work: impl Fn(usize, &mut I, &mut [T]) + Sync,
    ) {
        if rows.is_empty() {
            return;
        }
        let width = rows.len() / items.len();
        let run = |first: usize, items: &mut [I], rows: &mut [T]| {
            for (number, (item, row)) in (first..).zip(items.iter_mut().zip(rows.chunks_mut(width)))
            {
                work(number, item, row);
            }
        };
        let Some(pool) = &self.0 else { return run(0, items, rows) };
        let share = items.len().div_ceil(pool.current_num_threads() + 1);
        let mut shares = items.chunks_mut(share).zip(rows.chunks_mut(share * width)).enumerate();
        let own = shares.next();
        pool.in_place_scope(|scope| {
            for (nth, (items, rows)) in shares {
                let run = &run;
                scope.spawn(move |_| run(nth * share, items, rows));
            }
            own.into_iter().for_each(|(_, (items, rows))| run(0, items, rows));
        });
    }
}
