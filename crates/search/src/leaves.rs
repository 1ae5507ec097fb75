//! A game that is only a typed tree of numbers, as in a textbook exercise.

use tablero_core::{Game, Rng, Scores, Turn};

use crate::textbook::Plain;

/// A tree as it is typed.
#[derive(Clone, Debug)]
pub enum Branch {
    /// A value for the player at the root.
    Leaf(f64),
    /// A choice of at least one branch.
    Fork(Vec<Branch>),
}

#[derive(Clone, Debug)]
struct Node {
    value: f64,
    children: Vec<usize>,
}

/// A [`Branch`] as a game: the first seat maximises, and a move is a branch's number from 0.
#[derive(Clone, Debug)]
pub struct Leaves(Vec<Node>);

impl Leaves {
    /// The game of `root`.
    pub fn new(root: &Branch) -> Self {
        let mut leaves = Self(Vec::new());
        leaves.add(root);
        leaves
    }

    fn add(&mut self, branch: &Branch) -> usize {
        let at = self.0.len();
        self.0.push(Node { value: 0.0, children: Vec::new() });
        match branch {
            Branch::Leaf(value) => self.0[at].value = *value,
            Branch::Fork(branches) => {
                self.0[at].children = branches.iter().map(|branch| self.add(branch)).collect()
            }
        }
        at
    }
}

impl Game for Leaves {
    /// A node, and the seat to move there.
    type State = (usize, usize);
    type View = Self::State;
    type Move = usize;

    fn start(&self) -> Self::State {
        (0, 0)
    }

    fn turn(&self, &(node, seat): &Self::State) -> Turn {
        if self.0[node].children.is_empty() { Turn::Over } else { Turn::Seat(seat) }
    }

    fn moves(&self, &(node, _): &Self::State, moves: &mut Vec<usize>) {
        moves.extend(0..self.0[node].children.len());
    }

    fn play(&self, &(node, seat): &Self::State, branch: usize) -> Self::State {
        (self.0[node].children[branch], 1 - seat)
    }

    fn scores(&self, &(node, _): &Self::State) -> Scores {
        [self.0[node].value, -self.0[node].value].into_iter().collect()
    }

    fn view(&self, state: &Self::State, _: usize) -> Self::View {
        *state
    }

    fn imagine(&self, view: &Self::View, _: &mut Rng) -> Self::State {
        *view
    }
}

impl Plain for Leaves {}
