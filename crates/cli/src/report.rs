//! The commands that make one request and print its reply.

use std::time::Duration;

use tablero::api::{self, AdviseReply, Reply, Request};
use tablero::limits::{MAX_LINE_BYTES, SOLVE_TIME};
use tablero::{Result, Table, Turn};
use tablero_core::{error, msg};
use tablero_store::read_whole_line;

use crate::args::{Advise, Perft, Read, Setting, Solve, Thinking};
use crate::draw::{self, BOLD, DIM};
use crate::output::{Output, interrupt, watching};

impl Thinking {
    /// A request for `op` with these limits.
    pub fn request(&self, op: &str) -> Request {
        let mut request = Request::new(op);
        (request.time_ms, request.depth, request.nodes) = (self.time_ms, self.depth, self.nodes);
        (request.threads, request.seed) = (self.threads, self.seed);
        request
    }
}

pub fn at(setting: Setting, mut request: Request) -> Request {
    (request.game, request.position, request.moves) =
        (Some(setting.game), setting.position, Some(setting.moves));
    request
}

/// The reply, unless it was wanted as JSON and so has been printed.
pub fn ask(request: &Request, out: Output) -> Result<Option<Reply>> {
    api::answer(request, out.lang).map(|reply| unless_json(reply, out))
}

fn unless_json(reply: Reply, out: Output) -> Option<Reply> {
    if out.json {
        out.print(&reply.to_json().to_string());
    }
    Some(reply).filter(|_| !out.json)
}

/// Draws a position as the seat to move sees it.
pub fn show(request: &Request, position: &str, marked: Option<&str>, out: Output) -> Result<()> {
    let mut table = Table::new(request.game.as_deref().unwrap_or_default(), Some(position), 0)?;
    let seat = if let Turn::Seat(seat) | Turn::Chance(seat) = table.turn() { seat } else { 0 };
    let (scene, name) = (table.scene(seat), table.seat_name(seat));
    let over = table.turn() == Turn::Over;
    let clicks =
        marked.and_then(|mv| table.play(mv).map(drop).ok()).map(|()| table.last_cells(seat));
    out.print(&draw::scene(&scene, &clicks.unwrap_or_default(), out));
    out.say(&if over { crate::dialogue::result(&table) } else { msg!("play-turn", side = name) });
    Ok(())
}

pub fn games(out: Output) -> Result<()> {
    let Some(Reply::Games { games }) = ask(&Request::new("games"), out)? else { return Ok(()) };
    for game in games {
        out.print(&format!("{BOLD}{:17} {BOLD:#}{}", game.name, game.description));
        for (name, option) in game.options {
            let text = |field: &str| option[field].as_str().unwrap_or_default().to_owned();
            out.print(&format!(
                "{DIM}{:20}{name}={} ({}){DIM:#}",
                "",
                text("values"),
                text("default")
            ));
        }
    }
    out.say(&msg!("games-footer"));
    Ok(())
}

pub fn moves(args: Setting, out: Output) -> Result<()> {
    let request = at(args, Request::new("moves"));
    let Some(Reply::Moves(reply)) = ask(&request, out)? else { return Ok(()) };
    show(&request, &reply.position, None, out)?;
    out.print(&reply.position);
    reply.position_id.inspect(|id| out.print(&format!("GNU Backgammon ID: {id}")));
    reply.moves.iter().chain(&reply.chances).for_each(|info| out.print(&format!("  {}", info.mv)));
    Ok(())
}

pub fn advise(args: Advise, out: Output) -> Result<()> {
    let mut request = at(args.setting, args.thinking.request("advise"));
    (request.player, request.why_not) = (args.player, args.why_not);
    let Some(Reply::Advise(reply)) = ask(&request, out)? else { return Ok(()) };
    show(&request, &reply.from, Some(&reply.mv), out)?;
    print_advice(&reply, out);
    reply.why_not.iter().for_each(|asked| crate::review::print_why_not(asked, out));
    Ok(())
}

fn print_advice(reply: &AdviseReply, out: Output) {
    out.print(&format!(
        "\n{BOLD}{}{BOLD:#}",
        out.word(&msg!("advice-play", mv = reply.mv.as_str()))
    ));
    reply.reasons.iter().for_each(|reason| out.print(&format!("  • {}", reason.text)));
    let values =
        || reply.candidates.iter().filter_map(|candidate| Some((&candidate.mv, candidate.value?)));
    let decimals = if values().all(|(_, value)| value.fract() == 0.0) { 0 } else { 3 };
    let margin =
        reply.margin.map(|margin| format!(" ± {}", out.decimal(margin, 3))).unwrap_or_default();
    out.print("");
    out.say(&msg!(
        "advice-value",
        value = out.signed(reply.value, decimals) + &margin,
        exact = u8::from(reply.exact)
    ));
    if let Some(chances) = &reply.probabilities {
        let percent = |name: &str| out.decimal(100.0 * chances[name].as_f64().unwrap_or(0.0), 1);
        out.say(&msg!(
            "advice-chances",
            win = percent("win"),
            double = percent("win_double"),
            lost = percent("lose_double")
        ));
    }
    if reply.line.len() > 1 {
        out.say(&msg!("advice-line", line = reply.line.join(" ")));
    }
    if reply.candidates.len() > 1 {
        out.say(&msg!("advice-others"));
        values().skip(1).take(4).for_each(|(mv, value)| {
            out.print(&format!("  {:>7}  {mv}", out.signed(value, decimals)))
        });
    }
    out.print(&format!(
        "{DIM}{}{DIM:#}",
        out.word(&msg!(
            "advice-effort",
            depth = reply.depth,
            nodes = reply.nodes,
            ms = reply.ms.round()
        ))
    ));
}

pub fn solve(args: Solve, out: Output) -> Result<()> {
    let thinking = Thinking { time_ms: args.time_ms, threads: args.threads, ..Thinking::default() };
    let mut request = at(args.setting, thinking.request("solve"));
    (request.book, request.cancel) = (Some(!args.no_book), interrupt().clone());
    let time = args.time_ms.map_or(SOLVE_TIME, Duration::from_millis);
    let watch = |bar: &indicatif::ProgressBar| {
        crate::output::show(bar, bar.elapsed().as_millis() as u64, time.as_millis() as u64);
        bar.set_message(out.word(&msg!("solve-progress", nodes = request.cancel.nodes())));
    };
    let reply = watching(watch, || api::answer(&request, out.lang))?;
    if let Some(Reply::Solve { outcome, plies, mv, nodes, ms }) = unless_json(reply, out) {
        out.say(&msg!("solve-outcome", outcome = outcome));
        plies
            .filter(|&plies| plies > 0)
            .inspect(|&plies| out.say(&msg!("solve-plies", plies = plies)));
        mv.inspect(|mv| out.say(&msg!("advice-play", mv = mv.as_str())));
        out.say(&msg!("solve-effort", nodes = nodes, ms = ms.round()));
    }
    Ok(())
}

pub fn perft(args: Perft, out: Output) -> Result<()> {
    let thinking =
        Thinking { depth: args.plies.or(args.depth), time_ms: args.time_ms, ..Thinking::default() };
    let request = at(
        Setting { game: args.game, position: args.position, moves: Vec::new() },
        thinking.request("perft"),
    );
    if let Some(Reply::Perft { nodes, ms }) = ask(&request, out)? {
        out.say(&msg!(
            "perft-result",
            nodes = nodes.to_string(),
            ms = out.decimal(ms, 1),
            speed = out.decimal(nodes as f64 / ms.max(0.001) / 1000.0, 1)
        ));
    }
    Ok(())
}

/// Lists a file's games or writes them as PDN. Those that cannot be read are named on standard error.
pub fn read(args: Read, out: Output) -> Result<()> {
    let mut request = Request::new("read");
    (request.text, request.game) = (Some(tablero_store::read_text(&args.file)?), args.game);
    (request.format, request.pdn) = (args.format, Some(args.pdn));
    let Some(Reply::Read { games }) = ask(&request, out)? else { return Ok(()) };
    for (at, game) in games.iter().enumerate() {
        let named = game.tags.iter().filter(|(tag, _)| {
            ["White", "Black"].contains(&tag.as_str()) || tag.starts_with("Seat")
        });
        let players: Vec<&str> =
            named.filter_map(|(_, name)| name.as_str()).filter(|name| !name.is_empty()).collect();
        let title = msg!("read-title", number = at + 1, players = players.join(" – "));
        match (&game.error, &game.pdn) {
            (Some(error), _) => out.note(&format!(
                "{} ✗ {}",
                out.word(&title).trim_end(),
                error["message"].as_str().unwrap_or_default()
            )),
            (_, Some(pdn)) => out.write(pdn),
            _ => {
                let [name, end] =
                    [&game.game, &game.end].map(|text| text.as_deref().unwrap_or_default());
                let plies = game.moves.as_ref().map_or(0, Vec::len);
                out.say(&title);
                out.print(&format!(
                    "   {}",
                    out.word(&msg!(
                        "read-game",
                        game = name,
                        inferred = u8::from(game.inferred),
                        plies = plies,
                        position = end
                    ))
                ));
            }
        }
    }
    match games.iter().filter(|game| game.error.is_some()).count() {
        0 => Ok(()),
        count => Err(error!(BadRequest, "error-unread-games", count = count, total = games.len())),
    }
}

/// Answers one request a line until the input ends.
pub fn api(out: Output) -> Result<()> {
    let mut input = std::io::stdin().lock();
    let unreadable = |cause: std::io::Error| {
        error!(Failure, "error-read", path = "stdin", cause = cause.to_string())
    };
    while let Some(line) = read_whole_line(&mut input, MAX_LINE_BYTES).map_err(unreadable)? {
        if !line.trim().is_empty() {
            out.print(&api::answer_line(&line, out.lang).to_string());
        }
    }
    Ok(())
}
