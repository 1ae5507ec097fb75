//! Answering the operations that show: `tree`, `diagram`, `rules` and `puzzle`.

use tablero_core::text::{fold, unknown};
use tablero_core::{Budget, Code, Game, Meter, Result, Turn, bail, error, msg};
use tablero_search::Leaves;
use tablero_search::textbook::Algorithm;

use super::answer::{patience, set_up};
use super::{Effort, Reply, Request, TreeReply};
use crate::limits::{MAX_DEPTH, PUZZLE_NODES};
use crate::picture::{self, Highlight};
use crate::{Lang, Puzzle, Table, catalogue, search_tree};

/// The most nodes searched for a tree with no depth, and for the other algorithm's count.
const BRIEF_NODES: u64 = 2_000_000;
/// The most moves played to give a lesson's empty board something to show.
const EXAMPLE_PLIES: usize = 16;
const EXAMPLE_NODES: u64 = 2_000;
const EXAMPLE_PLAYOUTS: u64 = 10;

pub(super) fn search_tree(request: &Request, lang: Lang) -> Result<TreeReply> {
    let algorithm = match fold(request.algorithm.as_deref().unwrap_or("alphabeta")).as_str() {
        "minimax" => Algorithm::Minimax,
        "alphabeta" | "alpha-beta" => Algorithm::AlphaBeta,
        other => {
            return Err(Code::BadRequest.because(unknown(
                msg!("kind-algorithm"),
                other,
                &["minimax", "alphabeta"],
            )));
        }
    };
    let format = request.format.as_deref().map(fold);
    if let Some(other) = format.as_deref().filter(|format| !["dot", "svg"].contains(format)) {
        return Err(Code::BadRequest.because(unknown(msg!("kind-format"), other, &["dot", "svg"])));
    }
    if request.leaves.is_some() && request.game.is_some() {
        bail!(BadRequest, "error-leaves-and-game");
    }
    let leaves = request
        .leaves
        .as_ref()
        .map(|leaves| search_tree::read_leaves(leaves, 0))
        .transpose()?
        .as_ref()
        .map(Leaves::new);
    let (table, depth) = (
        leaves.is_none().then(|| set_up(request)).transpose()?,
        request.depth.unwrap_or(MAX_DEPTH),
    );
    let grow = |algorithm, meter: &Meter| match &leaves {
        Some(game) => {
            search_tree::grow(game, &game.start(), algorithm, MAX_DEPTH, meter, |_, branch| {
                branch.into()
            })
        }
        None => table.as_ref()?.node().search_tree(algorithm, depth, meter),
    };
    let patience = patience(request)?;
    let brief = |nodes| patience.with_at_most(nodes);
    let mut reply = match (request.depth, &leaves) {
        // A small game is searched to its end. Any other says at once that it needs a depth.
        (None, None) => grow(algorithm, &brief(BRIEF_NODES))
            .ok_or_else(|| error!(Limit, "error-needs-depth"))?,
        _ => grow(algorithm, &patience)
            .ok_or_else(|| error!(Limit, "error-too-deep", depth = depth))?,
    };
    let effort = |reply: &TreeReply| Effort { nodes: reply.nodes, leaves: reply.leaves };
    let other =
        if algorithm == Algorithm::Minimax { Algorithm::AlphaBeta } else { Algorithm::Minimax };
    let mut efforts = [
        Some(effort(&reply)),
        grow(other, &brief(BRIEF_NODES.max(reply.nodes + 1))).as_ref().map(effort),
    ];
    efforts.rotate_left(usize::from(algorithm == Algorithm::AlphaBeta));
    [reply.minimax, reply.alphabeta] = efforts;
    reply.dot = (format.as_deref() == Some("dot")).then(|| picture::tree::dot(&reply, lang));
    reply.svg = (format.as_deref() == Some("svg")).then(|| picture::tree::svg(&reply, lang));
    Ok(reply)
}

/// The board with the last move marked. Cards are shown as the seat to move sees them.
fn drawn(table: &Table, lang: Lang) -> String {
    let seat = table.turn().seat().filter(|_| table.hides_information()).unwrap_or(0);
    picture::scene(&table.scene(seat), &[(Highlight::Last, table.last_cells(seat))], lang)
        .into_string()
}

pub(super) fn diagram(request: &Request, lang: Lang) -> Result<Reply> {
    let table = set_up(request)?;
    Ok(Reply::Diagram { position: table.position(), svg: drawn(&table, lang) })
}

/// Plays the first moves of a game, so that its picture is not of an empty board.
fn play_example(table: &mut Table, budget: &Budget) -> Result<()> {
    let players = ["best".parse()?, "random".parse()?];
    let meter = budget.start();
    // With more than two seats a node is a whole playout.
    let each = if table.seats() > 2 { EXAMPLE_PLAYOUTS } else { EXAMPLE_NODES };
    while let (Turn::Seat(seat), true) = (table.turn(), table.events().len() < EXAMPLE_PLIES) {
        let budget = Budget {
            time: budget.rest(&meter, 0).time,
            nodes: Some(each),
            seed: table.events().len() as u64,
            explain: false,
            cancel: budget.cancel.clone(),
            ..Budget::default()
        };
        let mv = table.advise(&players[usize::from(table.team(seat) > 0)], &budget)?.mv;
        table.play(&mv)?;
    }
    Ok(())
}

pub(super) fn rules(request: &Request, lang: Lang) -> Result<Reply> {
    let mut table = set_up(request)?;
    table.roll_and_deal();
    if table.scene(0).cells.iter().all(|cell| cell.pieces.is_empty()) {
        play_example(&mut table, &request.budget()?)?;
    }
    Ok(Reply::Rules {
        title: lang.word(&catalogue::find(table.game())?.description),
        rules: table.rules().lesson().iter().map(|rule| lang.word(rule)).collect(),
        position: table.position(),
        svg: drawn(&table, lang),
    })
}

pub(super) fn puzzle(request: &Request) -> Result<Reply> {
    let (table, mut budget) = (set_up(request)?, request.budget()?);
    if budget.depth.is_none() {
        budget.nodes.get_or_insert(PUZZLE_NODES);
    }
    let Puzzle { position, best, .. } = Puzzle::from_self_play(table.game(), &budget)?;
    Ok(Reply::Puzzle { position, best })
}
