//! A program written against release 1. It builds and takes apart the public types in full, so a field
//! or a variant that is added to one stops it compiling. It is never to be changed.

use std::time::Duration;

use tablero::api::{self, Reply, Request};
use tablero::scene::{Cell, Colour, Layout, Piece};
use tablero::{
    Advice, Aids, Arg, Budget, Cancel, Code, Ending, Error, Lang, Message, PlayerSpec, Scene,
    State, Table, Turn, Verdict,
};

fn budget() -> Budget {
    Budget {
        time: Some(Duration::from_secs(60)),
        overtime: None,
        nodes: Some(5_000),
        depth: None,
        threads: 1,
        seed: 7,
        explain: true,
        aids: Aids { book: true, tables: true, learned: true },
        cancel: Cancel::default(),
    }
}

#[test]
fn a_table_gives_advice_and_keeps_a_record() -> Result<(), Error> {
    let mut table = Table::new("tictactoe", Some("XX./OO./..."), 0)?;
    let player: PlayerSpec = "best".parse()?;
    let advice = table.advise(&player, &budget())?;
    let Advice { mv, value, exact, reasons, candidates, line, depth, nodes, probabilities, margin } =
        advice.clone();
    assert_eq!((mv.as_str(), exact), ("c3", true));
    let rebuilt =
        Advice { mv, value, exact, reasons, candidates, line, depth, nodes, probabilities, margin };
    assert_eq!(rebuilt, advice);
    assert_eq!(table.judge("a1", &budget())?.verdict, Verdict::Blunder);
    assert!(!table.is_draughts());

    match table.turn() {
        Turn::Seat(seat) => table.end(Ending::Resignation { seat })?,
        Turn::Chance(_) | Turn::Over => unreachable!(),
    }
    assert_eq!(table.record().replay()?.scores(), Some(vec![-1.0, 1.0]));
    assert!(table.undo());
    assert_eq!(table.play("c3")?.turn, Turn::Seat(0));

    let Error { code, message: Message { id: _, args } } = table.play("a1").unwrap_err();
    assert_eq!((code, args), (Code::IllegalMove, Vec::<(&str, Arg)>::new()));
    Ok(())
}

#[test]
fn a_state_is_walked_and_drawn() -> Result<(), Error> {
    let state = State::new("portes", None)?.roll_and_deal(3);
    assert_eq!(state.child(0).record().events[1], state.move_name(0));
    let Scene { layout, cells, notes: _ } = state.scene(0);
    match layout {
        Layout::Points { sides, dice, hits } => {
            assert!(sides[0].off == 0 && dice.is_some() && hits)
        }
        Layout::Grid { columns: _, rows: _, chequered: _ }
        | Layout::Layers { size: _ }
        | Layout::Rings { rings: _ }
        | Layout::Lattice { size: _, links: _ }
        | Layout::Star { goals: _ }
        | Layout::Cards { rows: _ } => unreachable!(),
    }
    let pieces = vec![Piece::Man(Colour::White); 5];
    assert_eq!(cells[5], Cell { name: "6".to_owned(), x: 6, y: 1, pieces });
    Ok(())
}

#[test]
fn a_request_may_have_fields_that_its_operation_ignores() -> Result<(), Error> {
    let mut request = Request::new("perft");
    request.game = Some("english".to_owned());
    request.depth = Some(3);
    request.player = Some("no such player".to_owned());
    request.format = Some("no such format".to_owned());
    request.text = Some("no file".to_owned());
    let Reply::Perft { nodes, ms: _ } = api::answer(&request, Lang::En)? else { unreachable!() };
    assert_eq!(nodes, 302);

    request.threads = Some(0);
    for op in ["games", "moves", "diagram", "rules", "board"] {
        op.clone_into(&mut request.op);
        assert!(api::answer(&request, Lang::En).is_ok(), "{op}");
    }
    let read = r#"{"op": "read", "text": "1. 11-15 *", "threads": 0, "depth": 999}"#;
    assert_eq!(api::answer_line(read, Lang::En)["games"][0]["game"], "english");
    Ok(())
}
