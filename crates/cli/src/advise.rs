//! `advise`: the move and its reasons, from this program or from a server.
//!
//! Both are printed from the reply's JSON, so that a server's advice reads just as ours does.

use serde_json::Value;
use tablero::host::msg;
use tablero::{Result, api};
use tablero_arena::Entrant;

use crate::args::Advise;
use crate::draw::{BOLD, DIM};
use crate::output::Output;
use crate::report::{at, show};
use crate::review::{bullets, expected, verdict_on};

/// How many moves are listed after the best: all the other columns of Connect Four.
const OTHERS: usize = 6;

pub fn advise(args: Advise, out: Output) -> Result<()> {
    let mut request = at(args.setting, args.thinking.request("advise"));
    request.player = args.player;
    request.why_not = args.why_not;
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

    let candidates: Vec<&Value> = items(&reply["candidates"]).collect();
    let is_whole = |candidate: &&Value| number(&candidate["value"]).fract() == 0.0;
    let decimals = if candidates.iter().all(is_whole) { 0 } else { 3 };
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
    if candidates.len() > 1 {
        out.say(&msg!("advice-others"));
    }
    for candidate in candidates.iter().skip(1).take(OTHERS) {
        let value = out.signed(number(&candidate["value"]), decimals);
        let mv = text(&candidate["move"]);
        // Beside an estimate, another needs no label.
        let is_plain = reply["exact"] != true && candidate["kind"] == "estimate";
        let kind = candidate["kind"].as_str().filter(|_| !is_plain);
        let label = kind
            .map(|kind| format!(" {DIM}{}{DIM:#}", out.word(&msg!("advice-kind", kind = kind))));
        out.print(&format!("  {value:>7}  {mv}{}", label.unwrap_or_default()));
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
