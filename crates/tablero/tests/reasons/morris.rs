//! The claims about morris, on mills found here from the lines that are drawn.

use tablero::scene::{Colour, Layout, Piece};
use tablero::{Message, Table};

use crate::board::{Board, cells};
use crate::{Case, Facts, sorted};

/// One side's view of a position.
struct Side {
    own: Vec<String>,
    free: Vec<String>,
    links: Vec<[String; 2]>,
    mills: Vec<[String; 3]>,
    placing: bool,
    flying: bool,
}

impl Side {
    fn of(case: &Case, table: &Table, seat: usize) -> Self {
        let board = Board::of(table, 0);
        let position = table.position();
        let Layout::Lattice { links, .. } = table.scene(0).layout else { unreachable!() };
        let links: Vec<[String; 2]> = links
            .iter()
            .flat_map(|&[a, b]| [[a, b], [b, a]])
            .map(|ends| ends.map(|at| board.0[at].name.clone()))
            .collect();
        let step = |[a, b]: &[String; 2]| {
            (board.place(b).0 - board.place(a).0, board.place(b).1 - board.place(a).1)
        };
        let pairs = links.iter().flat_map(|first| links.iter().map(move |second| (first, second)));
        let mills = pairs.filter(|(first, second)| {
            first[1] == second[0] && step(first) == step(second) && first[0] < second[1]
        });
        let own =
            board.holding(|piece| piece == Some(Piece::Man([Colour::White, Colour::Black][seat])));
        Self {
            mills: mills.map(|([a, b], [_, c])| [a.clone(), b.clone(), c.clone()]).collect(),
            placing: position
                .split_once(":H")
                .is_some_and(|(_, hands)| hands.split('-').nth(seat) != Some("0")),
            flying: case.game == "morris" && own.len() == 3,
            free: board.holding(|piece| piece.is_none()),
            links,
            own,
        }
    }

    fn joined(&self, from: &str, to: &str) -> bool {
        self.links.iter().any(|link| link == &[from, to])
    }

    /// Whether the other two of a mill through `point` are its own, with a piece on `lifted` gone.
    fn lacks_only(&self, point: &str, lifted: &str) -> bool {
        self.mills.iter().any(|mill| {
            mill.iter().any(|own| own == point)
                && mill
                    .iter()
                    .all(|other| other == point || other != lifted && self.own.contains(other))
        })
    }

    fn closings(&self) -> Vec<String> {
        let slides = |to: &str| {
            self.own
                .iter()
                .any(|from| (self.flying || self.joined(from, to)) && self.lacks_only(to, from))
        };
        sorted(
            self.free
                .iter()
                .filter(|to| if self.placing { self.lacks_only(to, "") } else { slides(to) })
                .cloned(),
        )
    }

    fn room(&self) -> usize {
        self.links
            .iter()
            .filter(|[from, to]| self.own.contains(from) && self.free.contains(to))
            .count()
    }
}

pub(crate) fn check(case: &Case, reason: &Message) -> Option<bool> {
    let mv = case.advice.mv.as_str();
    let none = [""; 0];
    let sides = |moves: &[&str]| {
        [case.seat, 1 - case.seat].map(|seat| Side::of(case, &case.after(moves), seat))
    };
    let [me, foe] = sides(&none);
    let [me_after, foe_after] = sides(&[mv]);
    let (from, to) = if me.placing { ("", cells(mv)[0]) } else { (cells(mv)[0], cells(mv)[1]) };
    let compares = |now: usize, before: usize| {
        (now, before) == (reason.count("count"), reason.count("before"))
    };
    Some(match reason.code() {
        "wins" => case.wins_at_once(),
        "mill" => {
            me.lacks_only(to, from)
                && foe.own.contains(&reason.text("point"))
                && foe_after.free.contains(&reason.text("point"))
        }
        "stops_mill" => foe.closings() == reason.texts("points") && foe_after.closings().is_empty(),
        "double_threat" => {
            me_after.closings() == reason.texts("points") && reason.texts("points").len() > 1
        }
        "opens_mill" => {
            me.lacks_only(from, "") && me_after.closings() == [from] && reason.text("point") == from
        }
        "threatens" => me_after.closings() == reason.texts("point"),
        "blocks_line" => reason.text("point") == to && foe.lacks_only(to, ""),
        "two_in_line" => {
            me_after.free.contains(&reason.text("point"))
                && me_after.lacks_only(&reason.text("point"), "")
                && !me.lacks_only(&reason.text("point"), "")
        }
        "restricts" => compares(foe_after.room(), foe.room()) && foe_after.room() < foe.room(),
        "frees" => compares(me_after.room(), me.room()) && me_after.room() > me.room(),
        "crossing" => {
            reason.text("point") == to && me.links.iter().filter(|link| link[0] == to).count() >= 4
        }
        "keeps_blocks" => reason.texts("points").iter().all(|point| {
            me.own.contains(point)
                && me_after.own.contains(point)
                && foe_after.lacks_only(point, "")
        }),
        "allows_no_mill" => {
            foe_after.closings().is_empty()
                && case
                    .legal
                    .iter()
                    .filter(|other| !sides(&[other])[1].closings().is_empty())
                    .count()
                    == reason.count("count")
        }
        other => panic!("no check for {other}"),
    })
}
