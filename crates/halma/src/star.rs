//! The 121 holes. They are numbered, and named, row by row from the bottom.

use std::sync::LazyLock;

pub(crate) type Hole = u8;
/// A bit for each hole.
pub(crate) type Holes = u128;

pub(crate) const HOLES: usize = 121;
/// Where a step off the star leads. It is never free, and never holds a peg to hop over.
const NOWHERE: Hole = HOLES as Hole;
/// The rows from the centre to a tip.
pub(crate) const REACH: i32 = 8;

#[derive(Debug)]
pub(crate) struct Star {
    /// Each hole's rows from the centre toward each arm's tip, clockwise from the bottom.
    pub(crate) toward: Vec<[i32; 6]>,
    pub(crate) names: Vec<String>,
    pub(crate) arms: [Holes; 6],
    /// Each hole's neighbour in each direction.
    near: [[Hole; 6]; 128],
}

pub(crate) static STAR: LazyLock<Star> = LazyLock::new(|| {
    let mut places = Vec::new();
    let mut names = Vec::new();
    for (row, r) in (-REACH..=REACH).rev().enumerate() {
        // The star is two triangles, one pointing up and one down.
        let inside = |q: &i32| {
            [1, -1].iter().any(|sign| [*q, r, -q - r].iter().all(|axis| sign * axis <= 4))
        };
        for (at, q) in (-REACH..=REACH).filter(inside).enumerate() {
            places.push((q, r));
            names.push(format!("{}{}", char::from(b'a' + row as u8), at + 1));
        }
    }
    let toward: Vec<[i32; 6]> =
        places.iter().map(|&(q, r)| [r, -q, -q - r, -r, q, q + r]).collect();
    let mut near = [[NOWHERE; 6]; 128];
    for (near, (q, r)) in near.iter_mut().zip(&places) {
        let hole = |(dq, dr)| {
            places
                .iter()
                .position(|&place| place == (q + dq, r + dr))
                .map_or(NOWHERE, |at| at as Hole)
        };
        *near = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)].map(hole);
    }
    let arms = std::array::from_fn(|arm| {
        (0..HOLES).filter(|&hole| toward[hole][arm] > 4).map(|hole| 1 << hole).sum()
    });
    Star { toward, names, arms, near }
});

#[inline(always)]
pub(crate) fn each(mut holes: Holes) -> impl Iterator<Item = Hole> {
    std::iter::from_fn(move || {
        let hole = (holes != 0).then(|| holes.trailing_zeros() as Hole);
        holes &= holes.wrapping_sub(1);
        hole
    })
}

#[inline(always)]
pub(crate) fn has(holes: Holes, hole: Hole) -> bool {
    holes >> (hole % 128) & 1 == 1
}

impl Star {
    pub(crate) fn name(&self, hole: Hole) -> String {
        self.names[usize::from(hole)].clone()
    }

    /// The free holes beside `from`.
    #[inline(always)]
    pub(crate) fn steps(&self, from: Hole, pegs: Holes) -> Holes {
        self.near[usize::from(from % 128)].iter().fold(0, |all, &to| all | 1 << (to % 128))
            & !pegs
            & !(1 << NOWHERE)
    }

    /// The free holes one hop from `from`.
    #[inline(always)]
    pub(crate) fn hops(&self, from: Hole, pegs: Holes) -> Holes {
        let mut found = 0;
        for (direction, &over) in self.near[usize::from(from % 128)].iter().enumerate() {
            if has(pegs, over) {
                found |= 1 << (self.near[usize::from(over % 128)][direction] % 128);
            }
        }
        found & !pegs & !(1 << NOWHERE)
    }

    /// Every hole that the peg on `from` can move to.
    #[inline(always)]
    pub(crate) fn destinations(&self, from: Hole, pegs: Holes) -> Holes {
        // Hops keep to every second hole, so the peg's own hole is never hopped over.
        let mut reached = self.hops(from, pegs);
        let mut waiting = reached;
        while waiting != 0 {
            let fresh = self.hops(waiting.trailing_zeros() as Hole, pegs) & !reached;
            reached |= fresh;
            waiting = waiting & (waiting - 1) | fresh;
        }
        reached | self.steps(from, pegs)
    }

    /// The holes of a shortest chain of hops, both ends included; just the ends for a step.
    pub(crate) fn route(&self, from: Hole, to: Hole, pegs: Holes) -> Vec<Hole> {
        let mut routes = vec![vec![from]];
        let mut seen = 0;
        let mut next = 0;
        while let Some(route) = routes.get(next).cloned() {
            let fresh = self.hops(route[route.len() - 1], pegs) & !seen;
            if has(fresh, to) {
                return [route, vec![to]].concat();
            }
            routes.extend(each(fresh).map(|hole| [&route[..], &[hole]].concat()));
            seen |= fresh;
            next += 1;
        }
        vec![from, to]
    }
}
