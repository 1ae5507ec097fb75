//! The queue that the simulator in `fsrs` needs in order to compile.
//!
//! The crate of this name is copyleft, and all that Tablero depends on is permissive. Tablero calls only
//! the scheduler, which has no queue, so this one is plain and not fast.

/// Items, of which the one with the greatest priority comes out first.
#[derive(Default)]
pub struct PriorityQueue<I, P> {
    /// From the least priority up.
    entries: Vec<(I, P)>,
}

impl<I: Eq, P: Ord> PriorityQueue<I, P> {
    pub fn new() -> Self {
        Self { entries: Vec::new() }
    }

    /// Adds an item, or gives it a new priority.
    pub fn push(&mut self, item: I, priority: P) {
        self.entries.retain(|(other, _)| *other != item);
        let place = self.entries.partition_point(|(_, other)| *other < priority);
        self.entries.insert(place, (item, priority));
    }

    pub fn change_priority(&mut self, item: &I, priority: P) {
        if let Some(place) = self.entries.iter().position(|(other, _)| other == item) {
            let (item, _) = self.entries.remove(place);
            self.push(item, priority);
        }
    }

    pub fn peek(&self) -> Option<(&I, &P)> {
        self.entries.last().map(|(item, priority)| (item, priority))
    }

    pub fn pop(&mut self) -> Option<(I, P)> {
        self.entries.pop()
    }
}
