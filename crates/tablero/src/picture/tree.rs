//! A textbook search as DOT and as SVG: ▲ maximises, ▼ minimises, ● is chance, and dashes were cut.

use maud::{Markup, html};
use serde_json::Value;
use tablero_core::msg;

use super::{FAINT, INK, Point, frame, label, line};
use crate::Lang;
use crate::api::{TreeNode, TreeReply};
use crate::limits::MAX_DRAWN_NODES;
use crate::text::plain;

const LEVEL: i32 = 104;
const CUT: &str = "#c8372d";

fn name(mv: &Value) -> String {
    mv.as_str().map_or_else(|| format!("#{mv}"), plain)
}

/// A node's cut moves are drawn as one branch.
fn cut_label(node: &TreeNode) -> Option<String> {
    let first = node.cut_moves.first().map(name)?;
    Some(if node.cut > 1 { format!("{first} +{}", node.cut - 1) } else { first })
}

/// The levels that are drawn, and the lines to go under the picture.
fn extent(reply: &TreeReply, lang: Lang) -> (usize, Vec<String>) {
    let levels = reply.tree.levels_within(MAX_DRAWN_NODES);
    let shortened = reply.truncated || reply.tree.count(levels) < reply.tree.count(usize::MAX);
    let notes = reply
        .efforts()
        .into_iter()
        .chain(shortened.then(|| msg!("tree-truncated", most = MAX_DRAWN_NODES)));
    (levels, notes.map(|note| lang.word(&note)).collect())
}

pub(crate) fn dot(reply: &TreeReply, lang: Lang) -> String {
    fn quoted(text: &str) -> String {
        format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
    }
    fn write(node: &TreeNode, levels: usize, lines: &mut Vec<String>) -> usize {
        let id = lines.len();
        let shape = ["triangle", "invtriangle", "circle", "box"][kind(node)];
        lines.push(format!("  n{id} [shape={shape}, label={}];", quoted(&node.shown_value())));
        for child in node.children.iter().filter(|_| levels > 0) {
            let to = write(child, levels - 1, lines);
            let texts: Vec<String> = child.mv.iter().map(name).chain(child.window()).collect();
            lines.push(format!("  n{id} -> n{to} [label={}];", quoted(&texts.join("\n"))));
        }
        if let Some(cut) = cut_label(node).filter(|_| levels > 0) {
            lines.push(format!("  c{id} [shape=none, label=\"✂\", fontcolor=red];"));
            lines.push(format!(
                "  n{id} -> c{id} [style=dashed, color=red, label={}];",
                quoted(&cut)
            ));
        }
        id
    }
    let (levels, notes) = extent(reply, lang);
    let mut lines = Vec::new();
    write(&reply.tree, levels, &mut lines);
    format!(
        "digraph search {{\n  ordering=out; label={};\n{}\n}}\n",
        quoted(&notes.join("\n")),
        lines.join("\n")
    )
}

fn kind(node: &TreeNode) -> usize {
    ["max", "min", "chance"].iter().position(|&kind| kind == node.kind).unwrap_or(3)
}

/// The width that a node and its own labels need.
fn room(texts: &[Option<String>]) -> i32 {
    let longest = texts
        .iter()
        .flatten()
        .flat_map(|text| text.split(' ').map(|word| word.chars().count()))
        .max();
    (16 + 7 * longest.unwrap_or(0) as i32).max(52)
}

/// Words one under another, ending at `bottom`.
fn stacked(text: &str, (x, bottom): Point, colour: &str) -> Markup {
    html! { g stroke=(super::PAPER) stroke-width="3" paint-order="stroke" {
        @for (word, y) in text.split(' ').rev().zip(0..) { (label((x, bottom - 12 * y), 11, colour, word)) }
    } }
}

/// Draws a subtree to the right of `left`, which it moves on. Returns it and its root's place.
fn subtree(node: &TreeNode, level: i32, levels: usize, left: &mut i32) -> (Markup, Point) {
    let y = 40 + LEVEL * level;
    let start = *left;
    let mv = node.mv.as_ref().map(name);
    let value = node.shown_value();
    let children: Vec<_> = node
        .children
        .iter()
        .filter(|_| levels > 0)
        .map(|child| subtree(child, level + 1, levels - 1, left))
        .collect();
    let cut = cut_label(node).filter(|_| levels > 0).map(|text| {
        let width = room(&[Some(text.clone())]);
        *left += width;
        (text, (*left - width / 2, y + LEVEL))
    });
    *left = (*left).max(start + room(&[mv.clone(), Some(value.clone()), node.window()]));
    let x = (start + *left) / 2;
    let half = (6 + 4 * value.chars().count() as i32).max(17);
    let chosen =
        node.children.iter().position(|child| child.value == node.value).filter(|_| kind(node) < 2);
    let markup = html! {
        @for (at, (_, end)) in children.iter().enumerate() { (line((x, y), (end.0, end.1 - 16), if chosen == Some(at) { INK } else { "#b9ab90" }, if chosen == Some(at) { 2 } else { 1 })) }
        @if let Some((text, end)) = &cut {
            g stroke-dasharray="4 5" { (line((x, y), (end.0, end.1 - 16), CUT, 1)) }
            (label(*end, 20, CUT, "✂"))
            (stacked(text, (end.0, end.1 - 26), CUT))
        }
        @for (child, _) in &children { (child) }
        g stroke=(INK) {
            @match kind(node) {
                0 => path d=(format!("M{x} {}l{} 36h{}Z", y - 23, half + 6, -2 * half - 12)) fill="#cfe6d2" {},
                1 => path d=(format!("M{x} {}l{} -36h{}Z", y + 23, half + 6, -2 * half - 12)) fill="#f6d9cf" {},
                2 => ellipse cx=(x) cy=(y) rx=(half) ry="16" fill="#d9e2f3" {},
                _ => rect x=(x - half) y=(y - 13) width=(2 * half) height="26" rx="3" fill="#fff" {},
            }
        }
        g font-weight="bold" { (label((x, y + [2, -2, 0, 0][kind(node)]), 12, INK, &value)) }
        @if let Some(mv) = &mv { (stacked(mv, (x, y - 30), INK)) }
        @if let Some(window) = node.window() { (stacked(&window, (x, y + 43), FAINT)) }
    };
    (markup, (x, y))
}

pub(crate) fn svg(reply: &TreeReply, lang: Lang) -> String {
    fn depth(node: &TreeNode) -> usize {
        node.children.iter().map(|child| 1 + depth(child)).max().unwrap_or(0)
    }
    let (levels, notes) = extent(reply, lang);
    let mut right = 12;
    let (tree, _) = subtree(&reply.tree, 0, levels, &mut right);
    let bottom = 112 + LEVEL * depth(&reply.tree).min(levels) as i32;
    let widest =
        notes.iter().map(|note| 12 + 7 * note.chars().count() as i32).fold(right, i32::max);
    let body = html! { (tree) @for (note, at) in notes.iter().zip(0..) { text x="14" y=(bottom + 20 * at) font-size="13" fill=(INK) { (note) } } };
    frame((widest + 12, bottom + 20 * notes.len() as i32), &lang.word(&msg!("title-tree")), &body)
        .into_string()
}
