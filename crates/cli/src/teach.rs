//! The commands that show: `tree`, `diagram` and `rules`.

use tablero::Result;
use tablero::api::{self, Reply, Request, TreeNode};
use tablero::host::{error, msg};

use crate::args::{Diagram, Rules, Thinking, Tree, TreeFormat};
use crate::draw::{BOLD, DIM};
use crate::output::Output;
use crate::report::{ask, at, show};

/// The most nodes of a tree that are printed as text.
const TREE_NODES: usize = 400;
/// The width that a lesson is wrapped to.
const WIDTH: usize = 78;

pub fn tree(args: Tree, out: Output) -> Result<()> {
    let mut request = Thinking { depth: args.depth, time_ms: args.time_ms, ..Thinking::default() }
        .request("tree");
    request.game = args.game;
    request.position = args.position;
    request.moves = Some(args.moves);
    request.algorithm = args.algorithm;
    let read = |text: &String| {
        serde_json::from_str(text)
            .map_err(|_| error!(BadRequest, "error-leaves", text = text.as_str()))
    };
    request.leaves = args.leaves.as_ref().map(read).transpose()?;
    request.format = (args.drawn_as != TreeFormat::Text).then(|| format!("{:?}", args.drawn_as));
    let Some(Reply::Tree(reply)) = ask(&request, out)? else { return Ok(()) };
    if let Some(picture) = reply.dot.as_ref().or(reply.svg.as_ref()) {
        out.print(picture.trim_end());
        return Ok(());
    }
    let levels = reply.tree.levels_within(TREE_NODES);
    out.print(&branches(&reply.tree, "", levels, out));
    if reply.truncated || reply.tree.count(levels) < reply.tree.count(usize::MAX) {
        out.say(&msg!("tree-truncated", most = TREE_NODES));
    }
    out.say(&msg!(
        "tree-result",
        value = tablero::host::rounded(reply.value),
        mv = reply.mv.as_ref().map_or("-".to_owned(), label)
    ));
    reply.efforts().iter().for_each(|effort| out.say(effort));
    Ok(())
}

fn label(mv: &serde_json::Value) -> String {
    mv.as_str().map_or_else(|| format!("#{mv}"), str::to_owned)
}

fn branches(node: &TreeNode, indent: &str, levels: usize, out: Output) -> String {
    let mut text = node.mv.as_ref().map(|mv| label(mv) + " ").unwrap_or_default();
    let kind = if node.kind == "leaf" { String::new() } else { format!("{} ", node.kind) };
    text += &format!("{DIM}{kind}{DIM:#}{BOLD}{}{BOLD:#}", node.shown_value());
    text.extend(node.window().map(|window| format!("  {DIM}{window}{DIM:#}")));
    for (at, child) in node.children.iter().enumerate().filter(|_| levels > 0) {
        let (twig, trunk) = if at + 1 == node.children.len() && node.cut == 0 {
            ("└─ ", "   ")
        } else {
            ("├─ ", "│  ")
        };
        text += &format!(
            "\n{indent}{twig}{}",
            branches(child, &format!("{indent}{trunk}"), levels - 1, out)
        );
    }
    if node.cut > 0 && levels > 0 {
        let names: Vec<String> = node
            .cut_moves
            .iter()
            .map(label)
            .chain((node.cut > node.cut_moves.len()).then(|| "…".to_owned()))
            .collect();
        text += &format!(
            "\n{indent}└╌ ✂ {}: {}",
            out.word(&msg!("tree-cut", count = node.cut)),
            names.join(", ")
        );
    }
    text
}

pub fn diagram(args: Diagram, out: Output) -> Result<()> {
    let mut request = at(args.setting, args.thinking.request("advise"));
    request.why_not = args.why_not;
    if (args.why || request.why_not.is_some())
        && let Reply::Advise(advice) = api::answer(&request, out.lang)?
    {
        request.shapes = Some(advice.shapes_to_show());
        // The advice may be for dice or cards that the seed drew.
        request.position = Some(advice.from);
        request.moves = None;
    }
    request.op = "diagram".to_owned();
    if let Some(Reply::Diagram { svg, .. }) = ask(&request, out)? {
        out.print(&svg);
    }
    Ok(())
}

pub fn rules(args: Rules, out: Output) -> Result<()> {
    let mut request = Request::new("rules");
    request.game = Some(args.game);
    let Some(Reply::Rules { title, rules, position, .. }) = ask(&request, out)? else {
        return Ok(());
    };
    out.print(&format!("{BOLD}{title}{BOLD:#}\n"));
    let options = textwrap::Options::new(WIDTH).initial_indent("• ").subsequent_indent("  ");
    rules.iter().for_each(|rule| out.print(&textwrap::fill(rule, &options)));
    show(&request, &position, &[], out)
}
