//! From PDN to a game tree with its variations and comments, and back.

use tablero_core::Result;

use super::replay::shortest;
use super::write::{from_table, write};
use super::{Game, Item, Replayed};
use crate::files::Tags;
use crate::{GameTree, NodeId};

/// Adds `game` to a tree that has only its root.
pub(crate) fn grow(tree: &mut GameTree, game: &Game, replayed: &Replayed) {
    let mut main_line = replayed.moves.iter().map(|(full, _)| full.as_str());
    let root = tree.root();
    let opening = game.body.iter().take_while(|item| !matches!(item, Item::Move { .. })).count();
    // A set-up there is the game's start.
    for item in game.body[..opening].iter().filter(|item| !matches!(item, Item::SetUp(_))) {
        tree.add_comment(root, &as_text(std::slice::from_ref(item)));
    }
    grow_line(tree, root, root, &game.body[opening..], &mut main_line);
}

/// Plays `items` on from `start`, taking their moves from `moves` if that has any. What cannot be played
/// becomes a comment: on the latest move, or on `rival` if there is none.
fn grow_line(
    tree: &mut GameTree,
    start: NodeId,
    rival: NodeId,
    items: &[Item],
    moves: &mut dyn Iterator<Item = &str>,
) {
    let mut latest: Option<NodeId> = None;
    // A comment that does not come straight after a move belongs to the next one.
    let mut follows_move = false;
    let mut preface: Vec<&str> = Vec::new();
    let mut variations = Vec::new();
    let mut unplayed: &[Item] = &[];
    for (at, item) in items.iter().enumerate() {
        match (item, latest) {
            (Item::Move { text, .. }, _) => {
                let Ok(node) = tree.play(latest.unwrap_or(start), moves.next().unwrap_or(text))
                else {
                    unplayed = &items[at..];
                    break;
                };
                preface.drain(..).for_each(|text| tree.add_preface(node, text));
                latest = Some(node);
                follows_move = true;
            }
            (Item::Annotation(mark), Some(node)) => tree.add_mark(node, mark),
            (Item::Comment(text), Some(node)) if follows_move => tree.add_comment(node, text),
            (Item::Comment(text) | Item::Annotation(text), _) => preface.push(text),
            (Item::Variation(items), Some(node)) => {
                variations.push((node, items));
                follows_move = false;
            }
            (Item::Variation(_) | Item::SetUp(_), _) => {
                unplayed = &items[at..];
                break;
            }
        }
    }
    let end = latest.unwrap_or(rival);
    preface.into_iter().for_each(|text| tree.add_comment(end, text));
    if !unplayed.is_empty() {
        tree.add_comment(end, &format!("({})", as_text(unplayed)));
    }
    // They come last, since one that starts as this line does would otherwise take its place.
    for (node, items) in variations {
        let before = tree.parent(node).expect("a move has a position before it");
        grow_line(tree, before, node, items, &mut std::iter::empty());
    }
}

fn as_text(items: &[Item]) -> String {
    let word = |item: &Item| match item {
        Item::Move { text, .. } | Item::Annotation(text) | Item::Comment(text) => text.clone(),
        Item::Variation(items) => format!("({})", as_text(items)),
        Item::SetUp(fen) => format!("/{fen}/"),
    };
    items.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// `tree` as PDN.
pub(crate) fn write_tree(tree: &GameTree, tags: &Tags) -> Result<String> {
    let (played, replayed) = from_table(&tree.main_table()?, &[])?;
    let mut game = Game { tags: tags.clone(), ..Game::default() };
    if game.tag("Result").is_none() {
        game.tags.extend(played.tags);
    }
    game.body.extend(comment(tree.comment(tree.root())));
    game.body
        .extend(tree.children(tree.root()).first().map_or(Vec::new(), |&first| line(tree, first)));
    Ok(write(&game, &replayed))
}

/// Nothing in PDN can stand for a brace in a comment, so a bracket does.
fn comment(text: &str) -> Option<Item> {
    let words: Vec<&str> = text.split_whitespace().collect();
    (!words.is_empty()).then(|| Item::Comment(words.join(" ").replace('{', "(").replace('}', ")")))
}

/// The line that starts with the move to `first`, with its variations.
fn line(tree: &GameTree, first: NodeId) -> Vec<Item> {
    let mut items = Vec::new();
    for node in std::iter::successors(Some(first), |&node| tree.children(node).first().copied()) {
        let before = tree.parent(node).expect("a move has a position before it");
        let text = shortest(tree.state(before), tree.event(node).unwrap_or_default());
        items.extend(comment(tree.preface(node)));
        items.push(Item::Move { text, line: 0 });
        items.extend(
            tree.mark(node).split_whitespace().map(|mark| Item::Annotation(mark.to_owned())),
        );
        items.extend(comment(tree.comment(node)));
        if let [main, others @ ..] = tree.children(before)
            && *main == node
        {
            items.extend(others.iter().map(|&other| Item::Variation(line(tree, other))));
        }
    }
    items
}
