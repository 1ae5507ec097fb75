//! `advise`: the move and its reasons, from this program or from a server.
//!
//! Both are printed from the reply's JSON, so that a server's advice reads just as ours does.

use serde_json::Value;
use tablero::{Result, api};
use tablero_arena::Entrant;
use tablero_core::msg;

use crate::args::Advise;
use crate::draw::{BOLD, DIM};
use crate::output::Output;
use crate::report::{at, show};
use crate::review::{bullets, expected, verdict_on};

/// How many moves are listed after the best.
const OTHERS: usize = 4;

pub fn advise(args: Advise, out: Output) -> Result<()> {
    let mut request = at(args.setting, args.thinking.request("advise"));
    (request.player, request.why_not) = (args.player, args.why_not);
    request.lang = Some(out.lang.code().to_owned());
    let reply = match request.player.as_deref().map(str::parse).transpose()? {
        Some(Entrant::Remote(server)) => server.ask(&request)?,
        _ => api::answer(&request, out.lang)?.to_json(),
    };
    if out.json {
        out.print(&reply.to_string());
        return Ok(());
    }
    show(&request, &text(&reply["from"]), reply["move"].as_str(), out)?;
    print_advice(&reply, out);
    reply.get("why_not").inspect(|asked| print_why_not(asked, out));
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

fn print_reasons(of: &Value, out: Output) {
    bullets(items(&of["reasons"]).map(|reason| text(&reason["text"])), 2, out);
}

fn line(of: &Value) -> Vec<String> {
    items(&of["line"]).map(text).collect()
}

fn print_advice(reply: &Value, out: Output) {
    let title = out.word(&msg!("advice-play", mv = text(&reply["move"])));
    out.print(&format!("\n{BOLD}{title}{BOLD:#}"));
    print_reasons(reply, out);
    out.print("");

    let values: Vec<(String, f64)> = items(&reply["candidates"])
        .filter_map(|candidate| Some((text(&candidate["move"]), candidate["value"].as_f64()?)))
        .collect();
    let decimals = if values.iter().all(|(_, value)| value.fract() == 0.0) { 0 } else { 3 };
    let margin = reply["margin"].as_f64().map(|margin| format!(" ± {}", out.decimal(margin, 3)));
    out.say(&msg!(
        "advice-value",
        value = out.signed(number(&reply["value"]), decimals) + &margin.unwrap_or_default(),
        exact = u8::from(reply["exact"] == true)
    ));
    if let Some(chances) = reply.get("probabilities") {
        let percent = |name: &str| out.decimal(100.0 * number(&chances[name]), 1);
        out.say(&msg!(
            "advice-chances",
            win = percent("win"),
            double = percent("win_double"),
            lost = percent("lose_double")
        ));
    }
    expected(&line(reply), 0, out);
    if values.len() > 1 {
        out.say(&msg!("advice-others"));
    }
    for (mv, value) in values.iter().skip(1).take(OTHERS) {
        out.print(&format!("  {:>7}  {mv}", out.signed(*value, decimals)));
    }
    let [depth, nodes, ms] = ["depth", "nodes", "ms"].map(|name| number(&reply[name]).round());
    let effort = out.word(&msg!("advice-effort", depth = depth, nodes = nodes, ms = ms));
    out.print(&format!("{DIM}{effort}{DIM:#}"));
}

fn print_why_not(asked: &Value, out: Output) {
    let title = verdict_on(&text(&asked["move"]), &text(&asked["verdict"]), number(&asked["loss"]));
    out.print(&format!("\n{BOLD}{}{BOLD:#}", out.word(&title)));
    print_reasons(asked, out);
    expected(&line(asked), 2, out);
}
