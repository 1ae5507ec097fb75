//! `advise`: the move and its reasons, from this program or from a server.
//!
//! Both are printed from the reply's JSON, so that a server's advice reads just as ours does.

use serde_json::{Value, from_value};
use tablero::api::CubeInfo;
use tablero::host::msg;
use tablero::{Message, Result, api};
use tablero_arena::Entrant;

use crate::args::Advise;
use crate::draw::{BOLD, DIM};
use crate::output::Output;
use crate::outsider;
use crate::reasons::{self, Told};
use crate::report::{at, show};
use crate::review::verdict_on;

/// How many moves are listed after the best: all the other columns of Connect Four.
const OTHERS: usize = 6;

pub fn advise(args: Advise, out: Output) -> Result<()> {
    let game = args.setting.game.clone();
    let mut request = at(args.setting, args.thinking.request("advise"));
    request.player = args.player;
    request.why_not = args.why_not;
    request.lang = Some(out.lang.code().to_owned());
    let reply = match request.player.as_deref().map(str::parse).transpose()? {
        None | Some(Entrant::Builtin(_)) => api::answer(&request, out.lang)?.to_json(),
        Some(Entrant::Remote(server)) if !server.is_bot(&game)? => server.ask(&request)?,
        Some(entrant) => return outsider::advise(&entrant, &request, out),
    };
    if out.json {
        out.print(&reply.to_string());
        return Ok(());
    }
    show(&request, &text(&reply["from"]), &marked(&reply), out)?;
    items(&reply["notes"]).for_each(|note| out.print(&text(note)));
    print_advice(&reply, args.more, out);
    reply.get("why_not").inspect(|asked| print_why_not(asked, args.more, out));
    Ok(())
}

/// A server's text must not steer the terminal.
fn text(field: &Value) -> String {
    field.as_str().unwrap_or_default().replace(char::is_control, " ")
}

fn number(field: &Value) -> f64 {
    field.as_f64().unwrap_or_default()
}

fn items(field: &Value) -> impl Iterator<Item = &Value> {
    field.as_array().into_iter().flatten()
}

/// The cells of the move and of its first reason, or those of the move that was asked about.
fn marked(reply: &Value) -> Vec<String> {
    let subject = reply.get("why_not").unwrap_or(reply);
    let shapes =
        [&subject["reasons"][0], subject, reply].into_iter().flat_map(|of| items(&of["shapes"]));
    shapes
        .flat_map(|shape| [&shape["from"], &shape["to"]])
        .filter(|cell| cell.is_string())
        .map(text)
        .collect()
}

fn line(of: &Value) -> Vec<String> {
    items(&of["line"]).map(text).collect()
}

fn print_reasons(of: &Value, more: bool, out: Output) {
    let told = |reason: &Value| Told {
        code: text(&reason["code"]),
        text: text(&reason["text"]),
        line: line(reason),
    };
    if reasons::print(items(&of["reasons"]).map(told).collect(), more, 2, out) {
        out.print(&format!("  {DIM}{}{DIM:#}", out.word(&msg!("advice-more"))));
    }
}

/// What to do, with a move named in a way that can be typed, and its words if they say more.
pub fn headline(spoken: &str, typed: &str, shown: Option<String>) -> (Message, Option<String>) {
    const CALLS: [&str; 6] = ["roll", "double", "take", "drop", "accept", "refuse"];
    if shown.is_some() && CALLS.contains(&typed) {
        return (msg!("advice-call", name = typed), None);
    }
    let name = shown.unwrap_or_else(|| typed.to_owned());
    let words = (!spoken.ends_with(&name)).then(|| format!("  ({spoken})"));
    (msg!("advice-play", mv = name), words)
}

fn print_advice(reply: &Value, more: bool, out: Output) {
    let shown = reply["candidates"][0].get("shown").map(text);
    let (lead, words) = headline(&text(&reply["spoken"]), &text(&reply["move"]), shown);
    out.print(&format!("\n{BOLD}{}{BOLD:#}", out.word(&lead)));
    words.inspect(|words| out.print(words));
    print_reasons(reply, more, out);
    out.print("");
    reply.get("outlook").inspect(|outlook| out.print(&text(outlook)));
    if let Some(chances) = reply.get("probabilities") {
        let percent = |name: &str| out.decimal(100.0 * number(&chances[name]), 1);
        out.say(&msg!(
            "advice-chances",
            win = percent("win"),
            double = percent("win_double"),
            lost = percent("lose_double")
        ));
        if chances.get("win_triple").is_some() {
            out.say(&msg!(
                "advice-triples",
                won = percent("win_triple"),
                lost = percent("lose_triple")
            ));
        }
    }
    if let Ok(cube) = from_value::<CubeInfo>(reply["cube"].clone()) {
        out.say(&cube.told(out.lang));
    }
    // Points are how players speak of tavli and cards, and an engine's own unit is not.
    let is_in_points = reply["candidates"][0].get("expected_score").is_none();
    if more || is_in_points {
        let margin =
            reply["margin"].as_f64().map(|margin| format!(" ± {}", out.decimal(margin, 3)));
        let value = number(&reply["value"]);
        out.say(&msg!(
            "advice-value",
            value = out.signed(value, if value.fract() == 0.0 { 0 } else { 3 })
                + &margin.unwrap_or_default(),
            exact = u8::from(reply["exact"] == true)
        ));
    }
    let expected = line(reply);
    if more && expected.len() > 1 {
        out.print(&format!(
            "{DIM}{}{DIM:#}",
            out.word(&msg!("advice-line", line = expected.join(" ")))
        ));
    }
    if reply.get("cube").is_none() {
        print_candidates(reply, out);
    }
    if more {
        print_rolls(reply, out);
    }
    reply.get("xgid").inspect(|xgid| out.print(&format!("{DIM}{}{DIM:#}", text(xgid))));
    let [depth, nodes, ms] = ["depth", "nodes", "ms"].map(|name| number(&reply[name]).round());
    let effort = out.word(&msg!("advice-effort", depth = depth, nodes = nodes, ms = ms));
    out.print(&format!("{DIM}{effort}{DIM:#}"));
}

fn print_candidates(reply: &Value, out: Output) {
    if items(&reply["candidates"]).count() > 1 {
        out.say(&msg!("advice-others"));
        let columns = reply.get("probabilities").map(|chances| match chances.get("win_triple") {
            Some(_) => msg!("advice-columns"),
            None => msg!("advice-columns-tavli"),
        });
        columns.inspect(|columns| out.print(&format!("  {DIM}{}{DIM:#}", out.word(columns))));
    }
    for candidate in items(&reply["candidates"]).skip(1).take(OTHERS) {
        let worth = match candidate["expected_score"].as_f64() {
            Some(score) => format!("{:.0}%", 100.0 * score),
            None => out.signed(number(&candidate["value"]), 3),
        };
        let mv = text(candidate.get("shown").unwrap_or(&candidate["move"]));
        // Beside an estimate, another needs no label.
        let is_plain = reply["exact"] != true && candidate["kind"] == "estimate";
        let kind = candidate["kind"].as_str().filter(|_| !is_plain);
        let label = kind
            .map(|kind| format!(" {DIM}{}{DIM:#}", out.word(&msg!("advice-kind", kind = kind))));
        let chances = chance_columns(&candidate["probabilities"], out);
        out.print(&format!("  {worth:>7}  {chances}{mv}{}", label.unwrap_or_default()));
    }
}

/// A candidate's chances in percent, if it has any: its wins, and then its bigger losses.
fn chance_columns(chances: &Value, out: Output) -> String {
    let group = |names: &[&str]| {
        let shares = names.iter().filter_map(|name| chances[name].as_f64());
        let cells: String =
            shares.map(|share| format!("{:>5}", out.decimal(100.0 * share, 1))).collect();
        if cells.is_empty() { cells } else { format!("·{cells} ") }
    };
    let columns =
        group(&["win", "win_double", "win_triple"]) + &group(&["lose_double", "lose_triple"]);
    if columns.is_empty() { columns } else { format!("{DIM}{columns}{DIM:#} ") }
}

fn print_rolls(reply: &Value, out: Output) {
    reply.get("rolls").inspect(|_| out.say(&msg!("advice-rolls")));
    for roll in items(&reply["rolls"]) {
        let dice = text(&roll["move"]);
        let value = out.signed(number(&roll["value"]), 3);
        out.print(&format!(
            "  {value:>7}  {}: {}",
            dice.trim_start_matches('D'),
            text(&roll["shown"])
        ));
    }
}

fn print_why_not(asked: &Value, more: bool, out: Output) {
    let title = out.word(&verdict_on(
        &text(asked.get("shown").unwrap_or(&asked["move"])),
        &text(&asked["verdict"]),
    ));
    out.print(format!("\n{BOLD}{title}{BOLD:#} {}", text(&asked["cost"])).trim_end());
    print_reasons(asked, more, out);
}
