//! `diagram` and `rules`: a position as a picture, alone or beside the game's rules.

use tablero_core::{Budget, Result, Turn};

use super::{Context, Operation, set_up};
use crate::api::{Reply, Request};
use crate::picture::{self, Highlight};
use crate::{Lang, Table, catalogue};

/// The most moves played to give a lesson's empty board something to show.
const EXAMPLE_PLIES: usize = 16;
const EXAMPLE_NODES: u64 = 2_000;
const EXAMPLE_PLAYOUTS: u64 = 10;

pub(super) struct Diagram {
    table: Table,
}

impl Operation for Diagram {
    const NAME: &str = "diagram";
    const SEARCHES: bool = false;

    fn from_request(request: &Request) -> Result<Self> {
        Ok(Self { table: set_up(request)? })
    }

    fn answer(self, Context { lang, .. }: Context) -> Result<Reply> {
        Ok(Reply::Diagram { position: self.table.position(), svg: drawn(&self.table, lang) })
    }
}

pub(super) struct Rules {
    table: Table,
    /// Only its time and its switch count.
    budget: Budget,
}

impl Operation for Rules {
    const NAME: &str = "rules";
    const SEARCHES: bool = false;

    fn from_request(request: &Request) -> Result<Self> {
        Ok(Self { table: set_up(request)?, budget: request.time_limit() })
    }

    fn answer(self, Context { lang, .. }: Context) -> Result<Reply> {
        let Self { mut table, budget } = self;
        table.roll_and_deal();
        if table.scene(0).cells.iter().all(|cell| cell.pieces.is_empty()) {
            play_example(&mut table, &budget)?;
        }
        Ok(Reply::Rules {
            title: lang.word(&catalogue::find(table.game())?.description),
            rules: table.rules().lesson().iter().map(|rule| lang.word(rule)).collect(),
            position: table.position(),
            svg: drawn(&table, lang),
        })
    }
}

/// The board with the last move marked. Cards are shown as the seat to move sees them.
fn drawn(table: &Table, lang: Lang) -> String {
    let seat = table.turn().seat().filter(|_| table.hides_information()).unwrap_or(0);
    picture::scene(&table.scene(seat), &[(Highlight::Last, table.last_cells(seat))], lang)
        .into_string()
}

/// Plays the first moves of a game, so that its picture is not of an empty board.
fn play_example(table: &mut Table, budget: &Budget) -> Result<()> {
    let players = ["best".parse()?, "random".parse()?];
    let meter = budget.start();
    // With more than two seats a node is a whole playout.
    let each = if table.seats() > 2 { EXAMPLE_PLAYOUTS } else { EXAMPLE_NODES };
    while let (Turn::Seat(seat), true) = (table.turn(), table.events().len() < EXAMPLE_PLIES) {
        let budget = Budget {
            nodes: Some(each),
            seed: table.events().len() as u64,
            explain: false,
            ..budget.rest(&meter, 0)
        };
        let mv = table.advise(&players[usize::from(table.team(seat) > 0)], &budget)?.mv;
        table.play(&mv)?;
    }
    Ok(())
}
