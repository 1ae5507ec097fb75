//! The claims about line games, on lines found here by walking the board.

use std::collections::{BTreeMap, BTreeSet};

use tablero::Message;
use tablero::scene::{Layout, Piece};

use crate::{Case, Facts, sorted};

type Place = [i32; 3];

#[derive(Clone)]
struct Grid {
    names: BTreeMap<String, Place>,
    marks: BTreeMap<Place, Option<usize>>,
    k: i32,
    polar: bool,
    exact: bool,
    gravity: bool,
}

impl Grid {
    fn of(case: &Case) -> Self {
        let scene = case.at(&case.position).scene(0);
        let size = if let Layout::Layers { size } = scene.layout { size } else { usize::MAX };
        let place = |cell: &tablero::scene::Cell| {
            [cell.x % size, cell.y, cell.x / size].map(|at| at as i32)
        };
        let mark =
            |pieces: &[Piece]| if let [Piece::Mark(mark)] = pieces { Some(*mark) } else { None };
        let named = |names: &[&str]| names.iter().any(|name| case.game.contains(name));
        Self {
            names: scene.cells.iter().map(|cell| (cell.name.clone(), place(cell))).collect(),
            marks: scene.cells.iter().map(|cell| (place(cell), mark(&cell.pieces))).collect(),
            k: if named(&["gomoku", "polar"]) {
                5
            } else {
                3 + i32::from(named(&["connect4", "qubic", "k=4"]))
            },
            polar: named(&["polar"]),
            exact: named(&["exact"]),
            gravity: named(&["connect4"]),
        }
    }

    fn is_playable(&self, [x, y, z]: Place) -> bool {
        self.marks[&[x, y, z]].is_none()
            && !(self.gravity && self.marks.get(&[x, y + 1, z]) == Some(&None))
    }

    fn playable(&self) -> impl Iterator<Item = Place> {
        self.marks.keys().copied().filter(|&place| self.is_playable(place))
    }

    /// Where a move goes: a cell, or a column's number.
    fn target(&self, mv: &str) -> Place {
        self.names.get(mv).copied().unwrap_or_else(|| {
            self.playable().find(|place| (place[0] + 1).to_string() == mv).unwrap()
        })
    }

    fn with(&self, place: Place, mark: usize) -> Self {
        let mut next = self.clone();
        next.marks.insert(place, Some(mark));
        next
    }

    /// Each line through a place, with the two places beyond its ends.
    fn lines(&self, through: Place) -> BTreeSet<(Vec<Place>, [Place; 2])> {
        let mut lines = BTreeSet::new();
        for direction in (14..27).map(|code| [code / 9 - 1, code / 3 % 3 - 1, code % 3 - 1]) {
            let at = |steps: i32| {
                let [x, y, z] = [0, 1, 2].map(|axis| through[axis] + steps * direction[axis]);
                [if self.polar { x.rem_euclid(8) } else { x }, y, z]
            };
            for first in (1 - self.k..=0).filter(|&first| {
                [first, first + self.k - 1].iter().all(|&end| self.marks.contains_key(&at(end)))
            }) {
                lines.insert((
                    sorted((first..first + self.k).map(at)),
                    [at(first - 1), at(first + self.k)],
                ));
            }
        }
        lines
    }

    fn completes(&self, place: Place, mark: usize) -> bool {
        let own = |other: &Place| *other == place || self.marks.get(other) == Some(&Some(mark));
        self.marks[&place].is_none()
            && self
                .lines(place)
                .iter()
                .any(|(line, ends)| line.iter().all(own) && !(self.exact && ends.iter().any(own)))
    }

    fn threats(&self, mark: usize) -> Vec<Place> {
        self.playable().filter(|&place| self.completes(place, mark)).collect()
    }

    fn forks(&self, place: Place, mark: usize) -> bool {
        let nearly = |(line, _): &(Vec<Place>, _)| {
            line.iter().filter(|other| self.marks[*other] == Some(mark)).count() as i32
                >= self.k - 2
        };
        self.is_playable(place)
            && (self.gravity || self.lines(place).iter().any(nearly))
            && self.with(place, mark).threats(mark).len() > 1
    }
}

pub(crate) fn check(case: &Case, reason: &Message) -> Option<bool> {
    let before = Grid::of(case);
    let marks = if case.game.contains("players=3") { 3 } else { 2 };
    let me = case.seat;
    let next = (case.seat + 1) % marks;
    let played = before.target(&case.advice.mv);
    let after = before.with(played, me);
    let places = |name: &str| sorted(reason.texts(name).iter().map(|cell| before.names[cell]));
    let mark = || "XOY".find(&reason.text("mark")).unwrap();
    let lines_of = |owner: usize, least: usize| {
        let fits = |line: &[Place]| {
            let held: Vec<usize> = line.iter().filter_map(|place| before.marks[place]).collect();
            held.len() >= least && held.iter().all(|&mark| mark == owner)
        };
        before.lines(played).iter().filter(|(line, _)| fits(line)).count()
    };
    Some(match reason.code() {
        "wins" => {
            case.wins_at_once()
                && before.lines(played).iter().any(|(line, _)| {
                    *line == places("cells")
                        && line.iter().all(|place| after.marks[place] == Some(me))
                })
        }
        "blocks" => mark() != me && before.completes(played, mark()),
        "fork" => after.threats(me) == places("cells") && places("cells").len() > 1,
        "threatens" => after.threats(me) == places("cell"),
        "forcing" => {
            let moves = reason.texts("moves");
            let mut now = before.clone();
            let forced = moves.iter().enumerate().all(|(ply, mv)| {
                let place = now.target(mv);
                let sound =
                    ply % 2 == 0 || now.completes(place, me) && now.threats(next).is_empty();
                now = now.with(place, (me + ply) % 2);
                sound
            });
            forced && moves[0] == case.advice.mv && case.after(&moves).winners() == Some(vec![me])
        }
        "prepares_fork" => {
            after.forks(places("cell")[0], me)
                && !before.playable().any(|place| before.forks(place, me))
        }
        "stops_fork" => {
            before.forks(places("cell")[0], mark())
                && !after.playable().any(|place| after.forks(place, mark()))
        }
        "later_threat" => {
            after.completes(places("cell")[0], me)
                && !after.is_playable(places("cell")[0])
                && !before.completes(places("cell")[0], me)
        }
        "avoids_under" => places("cells").iter().all(|&[x, y, z]| {
            [x, y, z] != played
                && before.is_playable([x, y, z])
                && before.with([x, y, z], me).completes([x, y - 1, z], next)
        }),
        "open_lines" => lines_of(me, 0) == reason.count("count"),
        "spoils_lines" => lines_of(mark(), 1) == reason.count("count"),
        "avoids_line" => before.threats(me) == places("cells") && !before.completes(played, me),
        "safe_cells" => [(me, "mine"), (next, "theirs")].iter().all(|&(mark, name)| {
            after.playable().count() - after.threats(mark).len() == reason.count(name)
        }),
        other => panic!("no check for {other}"),
    })
}
