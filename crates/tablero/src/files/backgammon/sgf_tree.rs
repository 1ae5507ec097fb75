//! From SGF to a game tree with its variations and comments, and back.

use tablero_core::{Result, bail};
use tablero_search::FileFormat;

use super::matches::GameOfMatch;
use super::replay::SEAT_LETTERS;
use super::sgf::MARKS;
use super::write::{
    not_backgammon, sgf_dice, sgf_event, sgf_players, sgf_set_up, sgf_terms, sgf_text,
};
use super::{Action, Branch, contest};
use crate::files::{Filed, Tags};
use crate::{GameTree, NodeId, Table};

/// The tags that SGF has a property for, besides the players.
const PROPERTIES: [(&str, &str); 3] = [("Event", "EV"), ("Date", "DT"), ("Site", "PC")];

/// Where a line has got to.
#[derive(Clone, Copy)]
struct Place {
    node: NodeId,
    /// Whether the rules have refused one of its plays, so that the rest can only be told.
    is_broken: bool,
}

/// Adds a game's `branches` to a tree that has only its root.
pub(crate) fn grow(tree: &mut GameTree, branches: &[Branch]) {
    let mut ends: Vec<Place> = Vec::new();
    for branch in branches {
        let start = Place { node: tree.root(), is_broken: false };
        let mut place = branch.parent.map_or(start, |parent| ends[parent]);
        for action in &branch.actions {
            place = follow(tree, place, action);
        }
        // Dice that are played later need no node of their own.
        if let Some(Action::Dice { seat, dice }) = branch.actions.last()
            && !place.is_broken
        {
            enter(tree, place.node, &[roll(*seat, dice)]);
        }
        ends.push(place);
    }
}

fn roll(seat: usize, dice: &str) -> String {
    format!("{}{dice}", SEAT_LETTERS[seat].to_lowercase())
}

fn follow(tree: &mut GameTree, place: Place, action: &Action) -> Place {
    let has_cube = contest(tree.state(tree.root())).is_some();
    let entries = match action {
        Action::Roll { seat, dice, play } if play.is_empty() => {
            vec![roll(*seat, dice), "pass".into()]
        }
        Action::Roll { seat, dice, play } => vec![roll(*seat, dice), play.clone()],
        Action::Double { .. } if has_cube => vec!["double".into()],
        Action::Take if has_cube => vec!["take".into()],
        Action::Drop if has_cube => vec!["drop".into()],
        Action::Comment(text) => {
            tree.add_comment(place.node, text);
            return place;
        }
        Action::Mark(mark) if !place.is_broken && place.node != tree.root() => {
            tree.add_mark(place.node, mark);
            return place;
        }
        _ => return place,
    };
    match (!place.is_broken).then(|| enter(tree, place.node, &entries)).flatten() {
        Some(node) => Place { node, ..place },
        // The last to roll may give up instead of playing.
        None if entries.last().is_some_and(|last| last == "pass") => place,
        None => {
            tree.add_comment(place.node, &format!("({})", entries.join(" ")));
            Place { is_broken: true, ..place }
        }
    }
}

/// The node after all of `entries`, unless the rules refuse any.
fn enter(tree: &mut GameTree, start: NodeId, entries: &[String]) -> Option<NodeId> {
    let mut table = Table::at(tree.state(start).clone(), 0);
    // A set-up may already have the dice of its first play.
    let is_rolled = entries.len() > 1 && sgf_dice(&table).is_some();
    entries[usize::from(is_rolled)..].iter().try_for_each(|entry| table.enter(entry)).ok()?;
    table.events().iter().try_fold(start, |node, event| tree.play(node, &event.text).ok())
}

/// One game of backgammon or Portes as SGF. `filed` is the main line of `tree`.
pub(crate) fn write_sgf_tree(tree: &GameTree, filed: &Filed, tags: &Tags) -> Result<String> {
    let mut text = sgf_players(filed);
    text += &match GameOfMatch::of(filed) {
        Some(game) => sgf_terms(&game, 0, game.contest.score),
        None if filed.game == "portes" => "RU[Portes]".to_owned(),
        None => return Err(not_backgammon(filed, FileFormat::Sgf)),
    };
    for (name, value) in tags {
        let known = PROPERTIES.iter().find(|(tag, _)| tag == name);
        text.extend(known.map(|(_, property)| sgf_text(property, value)));
    }
    text += &remarks(tree, tree.root());
    text += &sgf_set_up(filed)?;

    enum Step {
        Bracket(char),
        Turn(String, Option<NodeId>),
    }
    // Every fork nests the main line too, so a long game is too deep for recursion.
    let mut steps = vec![Step::Bracket(')'), Step::Turn(String::new(), Some(tree.root()))];
    while let Some(step) = steps.pop() {
        match step {
            Step::Bracket(bracket) => text.push(bracket),
            Step::Turn(written, node) => {
                text += &written;
                let next = node.map_or(Ok(Vec::new()), |node| turns(tree, node))?;
                let forks = next.len() > 1;
                for (written, node) in next.into_iter().rev() {
                    steps.extend(forks.then_some(Step::Bracket(')')));
                    steps.push(Step::Turn(written, node));
                    steps.extend(forks.then_some(Step::Bracket('(')));
                }
            }
        }
    }
    Ok(text + "\n")
}

/// What can come after `node`, each as a node of SGF, and where play goes on from there. A roll and its
/// play are one.
fn turns(tree: &GameTree, node: NodeId) -> Result<Vec<(String, Option<NodeId>)>> {
    let mut found = Vec::new();
    let mut waiting: Vec<NodeId> = tree.children(node).iter().rev().copied().collect();
    while let Some(child) = waiting.pop() {
        let before = tree.state(tree.parent(child).expect("it is a child"));
        if before.event().is_some_and(|event| event.settles()) {
            bail!(BadRequest, "error-study-several-games");
        }
        let event = tree.event(child).unwrap_or_default();
        match sgf_event(&mut Table::at(before.clone(), 0), event)? {
            Some(written) => found.push((written + &remarks(tree, child), Some(child))),
            None if tree.children(child).is_empty() => {
                let dice = sgf_dice(&Table::at(tree.state(child).clone(), 0));
                found.extend(dice.map(|dice| (dice, None)));
            }
            None => waiting.extend(tree.children(child).iter().rev()),
        }
    }
    Ok(found)
}

fn remarks(tree: &GameTree, node: NodeId) -> String {
    let mark = MARKS.iter().find(|mark| tree.mark(node).split(' ').any(|sign| sign == mark.2));
    let mark = mark.map(|(name, value, _)| sgf_text(name, value));
    let said = format!("{} {}", tree.preface(node), tree.comment(node));
    let comment = Some(said.trim()).filter(|said| !said.is_empty()).map(|said| sgf_text("C", said));
    mark.into_iter().chain(comment).collect()
}
