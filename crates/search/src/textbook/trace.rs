//! A record of the nodes that a textbook search visited, kept to a size that can be shown.

/// What happens at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The root's side chooses.
    Max,
    /// Another side chooses.
    Min,
    /// Dice are rolled.
    Chance,
    /// The search stops and evaluates.
    Leaf,
}

/// One visited node.
#[derive(Clone, Debug)]
pub struct Step<M> {
    /// Its distance from the root.
    pub level: usize,
    /// The move that led to it.
    pub via: Option<M>,
    /// What happens there.
    pub kind: Kind,
    /// The value that it returned.
    pub value: f64,
    /// Alpha on entering it.
    pub alpha: f64,
    /// Beta on entering it.
    pub beta: f64,
    /// How many of its moves were never visited.
    pub cut: usize,
}

/// The top levels of a search tree: as many whole levels as fit in a cap.
#[derive(Clone, Debug)]
pub struct Trace<M> {
    /// The nodes, each after its children.
    pub steps: Vec<Step<M>>,
    /// The first level that was left out, if any was.
    pub dropped: Option<usize>,
    cap: usize,
}

impl<M> Trace<M> {
    /// An empty trace that will keep at most `cap` nodes, and always the root.
    pub fn new(cap: usize) -> Self {
        Self { steps: Vec::new(), dropped: None, cap: cap.max(1) }
    }

    pub(super) fn record(&mut self, step: Step<M>) {
        if self.dropped.is_some_and(|dropped| step.level >= dropped) {
            return;
        }
        self.steps.push(step);
        if self.steps.len() > self.cap {
            self.dropped = self.steps.iter().map(|step| step.level).max();
            self.steps.retain(|step| Some(step.level) < self.dropped);
        }
    }
}
