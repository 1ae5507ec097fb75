//! When each mistake comes back, by FSRS: soon after a failure, and ever later after successes.

use fsrs::{FSRS, MemoryState};

use super::{Activity, Profile};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// A mistake comes back when the chance of getting it right has fallen to this.
const RETENTION: f32 = 0.9;
/// Nothing is put off for longer.
const MOST_DAYS: f32 = 3650.0;

/// A mistake that is being practised.
pub(crate) struct Scheduled<'a> {
    pub(crate) game: &'a str,
    pub(crate) position: &'a str,
    pub(crate) played: Option<&'a str>,
    /// When it is next to be tried.
    pub(crate) due: u64,
    /// What is remembered of it, and when it was last tried.
    memory: Option<(MemoryState, u64)>,
}

impl Scheduled<'_> {
    fn attempt(&mut self, model: &FSRS, time: u64, solved: bool) {
        let days = self.memory.map_or(0, |(_, tried)| (time - tried) / DAY_MS);
        let memory = self.memory.map(|(memory, _)| memory);
        let Ok(next) = model.next_states(memory, RETENTION, days.try_into().unwrap_or(u32::MAX))
        else {
            return;
        };
        let next = if solved { next.good } else { next.again };
        self.memory = Some((next.memory, time));
        self.due = time.saturating_add((next.interval.min(MOST_DAYS) * DAY_MS as f32) as u64);
    }
}

impl Profile {
    /// The mistakes that are being practised, the soonest due first.
    pub(crate) fn schedule(&self) -> Vec<Scheduled<'_>> {
        let model = FSRS::default();
        let mut mistakes: Vec<Scheduled> = Vec::new();
        for entry in self.in_order() {
            let place = |position: &str| {
                mistakes
                    .iter()
                    .position(|known| known.game == entry.game && known.position == position)
            };
            match &entry.did {
                Activity::Mistake { position, played } => match place(position) {
                    // One that is made again is due at once.
                    Some(at) => mistakes[at].due = mistakes[at].due.min(entry.time),
                    None => mistakes.push(Scheduled {
                        game: &entry.game,
                        position,
                        played: played.as_deref(),
                        due: entry.time,
                        memory: None,
                    }),
                },
                Activity::Attempt { position, solved } => {
                    if let Some(at) = place(position) {
                        mistakes[at].attempt(&model, entry.time, *solved);
                    }
                }
                Activity::Removal { position } => _ = place(position).map(|at| mistakes.remove(at)),
                _ => {}
            }
        }
        mistakes.sort_by_cached_key(|mistake| mistake.due);
        mistakes
    }
}
