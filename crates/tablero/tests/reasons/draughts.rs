//! The claims about draughts, on the board as the mover sees it.

use tablero::scene::{Colour, Piece};
use tablero::{Message, Table};

use crate::board::{Board, cells, passed};
use crate::{Case, Facts, sorted};

pub(crate) fn check(case: &Case, reason: &Message) -> Option<bool> {
    let mv = case.advice.mv.as_str();
    let line = &case.advice.line;
    let before = case.at(&case.position);
    let after = case.after(&[mv]);
    let colour = if case.position.starts_with('W') { Colour::White } else { Colour::Black };
    let board = |table: &Table| Board::of(table, case.seat);
    let side = |table: &Table, colour| {
        board(table).holding(
            |piece| matches!(piece, Some(Piece::Man(own) | Piece::King(own)) if own == colour),
        )
    };
    let lost = |table: &Table| {
        [colour, colour.other()]
            .map(|colour| side(&before, colour).len() - side(table, colour).len())
    };
    let captures = |table: &Table| table.legal_moves().first().is_some_and(|mv| mv.contains('x'));
    let if_passed = |table: &Table| case.at(&passed(&table.position()));
    let path = cells(mv);
    let start = board(&before);
    let from = path[0];
    let to = path[path.len() - 1];
    let size = start.0.iter().map(|cell| cell.y as i32 + 1).max().unwrap();
    let (x, y) = start.place(to);
    let is_there = || reason.text("square") == to;
    // The exchange lasts while the other side's every move is a capture.
    let exchange = || {
        let end = case.after(
            &line[..(1..line.len())
                .step_by(2)
                .find(|&ply| !line[ply].contains('x'))
                .unwrap_or(line.len())],
        );
        Some(lost(&end)).filter(|_| captures(&after) && !captures(&end))
    };
    let friend_at = |ahead: i32| {
        let (other_x, other_y) = start.place(&reason.text("square"));
        side(&after, colour).contains(&reason.text("square"))
            && y - other_y == ahead
            && (x - other_x).abs() <= 1
    };
    let nearest = |from: &str| {
        side(&before, colour.other())
            .iter()
            .map(|foe| start.place(foe))
            .map(|foe| (foe.0 - start.place(from).0).abs().max((foe.1 - start.place(from).1).abs()))
            .min()
    };
    Some(match reason.code() {
        "wins" => case.wins_at_once(),
        "captures" => {
            let gone = sorted(
                side(&before, colour.other())
                    .into_iter()
                    .filter(|foe| !side(&after, colour.other()).contains(foe)),
            );
            gone == sorted(reason.texts("squares")) && gone.len() == reason.count("count")
        }
        "crowns" => {
            is_there()
                && start.piece(from) == Some(Piece::Man(colour))
                && board(&after).piece(to) == Some(Piece::King(colour))
        }
        "shot" => {
            exchange() == Some([reason.count("gives"), reason.count("takes")])
                && reason.count("takes") > reason.count("gives")
        }
        "trades" => exchange() == Some([reason.count("count"); 2]),
        "trades_ahead" => {
            exchange() == Some([reason.count("count"); 2])
                && side(&before, colour).len() > side(&before, colour.other()).len()
        }
        "forces_capture" => captures(&case.at(&after.position())),
        "parries" => {
            if_passed(&before).legal_moves().contains(&reason.text("threat"))
                && reason.text("threat").contains('x')
                && !captures(&after)
        }
        "threatens" => {
            if_passed(&after).legal_moves().contains(&reason.text("threat"))
                && reason.text("threat").contains('x')
        }
        "wins_material" => (1..=line.len().min(2 * reason.count("moves")))
            .map(|plies| case.after(&line[..plies]))
            .any(|end| lost(&end)[1] == lost(&end)[0] + reason.count("count") && !captures(&end)),
        "breakthrough" => {
            let mut at = from;
            start.piece(from) == Some(Piece::Man(colour))
                && (0..line.len()).step_by(2).any(|ply| {
                    at = if cells(&line[ply])[0] == at {
                        cells(&line[ply]).pop().unwrap()
                    } else {
                        at
                    };
                    at == reason.text("square")
                        && board(&case.after(&line[..=ply])).piece(at) == Some(Piece::King(colour))
                })
        }
        "centre" => is_there() && [x, y].iter().all(|at| (size / 4..size - size / 4).contains(at)),
        "edge" => is_there() && [x, y].iter().any(|&at| at == 0 || at == size - 1),
        "nears_crown" => {
            is_there() && y == 1 && board(&after).piece(to) == Some(Piece::Man(colour))
        }
        "restricts" => case.at(&after.position()).legal_moves().len() == reason.count("count"),
        "frees" => {
            (if_passed(&after).legal_moves().len(), case.legal.len())
                == (reason.count("count"), reason.count("before"))
        }
        "safe" => {
            !captures(&after)
                && case.legal.iter().filter(|other| captures(&case.after(&[other]))).count()
                    == reason.count("count")
        }
        "supports" => friend_at(1),
        "backed" => friend_at(-1),
        "approaches" => {
            start.piece(from) == Some(Piece::King(colour))
                && nearest(to) == Some(reason.number("distance") as i32)
                && nearest(to) < nearest(from)
        }
        other => panic!("no check for {other}"),
    })
}
