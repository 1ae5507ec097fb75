//! The two boards, as their mills. Points are joined where they follow each other in one.

use std::sync::LazyLock;

/// A bit for each point.
pub(crate) type Points = u32;

#[derive(Debug)]
pub(crate) struct Board {
    /// Each point's name, in order of bit.
    pub(crate) names: Vec<&'static str>,
    pub(crate) all: Points,
    pub(crate) mills: Vec<Points>,
    pub(crate) links: Vec<[usize; 2]>,
    near: [Points; 32],
    /// For each point, the other two of each mill through it. The places left over match nothing.
    partners: [[Points; 4]; 32],
}

pub(crate) static THREE: LazyLock<Board> =
    LazyLock::new(|| Board::new("a1b1c1 a2b2c2 a3b3c3 a1a2a3 b1b2b3 c1c2c3 a1b2c3 a3b2c1"));
pub(crate) static NINE: LazyLock<Board> = LazyLock::new(|| {
    Board::new(
        "a1d1g1 b2d2f2 c3d3e3 a4b4c4 e4f4g4 c5d5e5 b6d6f6 a7d7g7 \
         a1a4a7 b2b4b6 c3c4c5 d1d2d3 d5d6d7 e3e4e5 f2f4f6 g1g4g7",
    )
});

/// Each point as a set of its own.
#[inline(always)]
pub(crate) fn each(mut points: Points) -> impl Iterator<Item = Points> {
    std::iter::from_fn(move || {
        let point = points & points.wrapping_neg();
        points ^= point;
        (point != 0).then_some(point)
    })
}

impl Board {
    fn new(mills: &'static str) -> Self {
        let mut board = Self {
            names: Vec::new(),
            all: 0,
            mills: Vec::new(),
            links: Vec::new(),
            near: [0; _],
            partners: [[Points::MAX; 4]; _],
        };
        for mill in mills.split_whitespace() {
            let points = [0, 2, 4].map(|at| {
                let name = &mill[at..at + 2];
                board.names.iter().position(|&known| known == name).unwrap_or_else(|| {
                    board.names.push(name);
                    board.names.len() - 1
                })
            });
            let mill: Points = points.iter().map(|point| 1 << point).sum();
            for [a, b] in [[points[0], points[1]], [points[1], points[2]]] {
                board.links.push([a, b]);
                (board.near[a], board.near[b]) = (board.near[a] | 1 << b, board.near[b] | 1 << a);
            }
            for point in points {
                board.partners[point].rotate_right(1);
                board.partners[point][0] = mill ^ 1 << point;
            }
            board.mills.push(mill);
            board.all |= mill;
        }
        board
    }

    pub(crate) fn name(&self, point: Points) -> String {
        self.names[point.trailing_zeros() as usize].to_owned()
    }

    pub(crate) fn names(&self, points: Points) -> Vec<String> {
        let mut names: Vec<String> = each(points).map(|point| self.name(point)).collect();
        names.sort();
        names
    }

    /// The points joined to `point`.
    #[inline(always)]
    pub(crate) fn near(&self, point: Points) -> Points {
        self.near[point.trailing_zeros() as usize % 32]
    }

    /// Whether `point` is in a mill with two of `own`.
    #[inline(always)]
    pub(crate) fn closes(&self, own: Points, point: Points) -> bool {
        self.partners[point.trailing_zeros() as usize % 32]
            .iter()
            .fold(false, |found, &pair| found | (own & pair == pair))
    }

    /// Those of `own` that are in mills.
    #[inline(always)]
    pub(crate) fn milled(&self, own: Points) -> Points {
        self.mills.iter().fold(0, |all, &mill| all | if own & mill == mill { mill } else { 0 })
    }

    /// The points that `own` lacks of the mills where it has the other two.
    #[inline(always)]
    pub(crate) fn gaps(&self, own: Points) -> Points {
        let missing = self.mills.iter().map(|mill| mill & !own);
        missing.fold(0, |all, gap| all | if gap & gap.wrapping_sub(1) == 0 { gap } else { 0 })
    }
}
