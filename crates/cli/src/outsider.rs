//! `advise` with a bot or an engine of someone else's: its move in one position, and its own reason.

use serde_json::json;
use tablero::api::Request;
use tablero::host::{bail, error, msg, plain};
use tablero::limits::DEFAULT_TIME;
use tablero::{Result, Table, Turn};
use tablero_arena::{Allowance, Answer, Entrant, Limits};

use crate::draw::BOLD;
use crate::output::{Output, interrupt};
use crate::report::show;

/// How late the move may be.
const GRACE_MS: u64 = 1000;

/// The request's position. With none, a first roll or deal is drawn by its seed.
fn table_of(request: &Request) -> Result<Table> {
    let game = request.game.as_deref().unwrap_or_default();
    let mut table = Table::new(game, request.position.as_deref(), request.seed.unwrap_or(0))?;
    for text in request.moves.iter().flatten() {
        table.play(text)?;
    }
    if table.start().is_none() && table.events().is_empty() {
        table.roll_and_deal();
    }
    Ok(table)
}

fn allowance(request: &Request) -> Result<Allowance> {
    let budget = request.budget()?;
    let is_unlimited = budget.depth.is_none() && budget.nodes.is_none();
    let time_ms = request.time_ms.or(is_unlimited.then_some(DEFAULT_TIME.as_millis() as u64));
    Ok(Allowance {
        limits: Limits {
            time_ms,
            clock: None,
            nodes: budget.nodes,
            depth: budget.depth,
            grace_ms: GRACE_MS,
        },
        clocks: Vec::new(),
        threads: budget.threads,
        seed: budget.seed,
        cancel: interrupt().clone(),
    })
}

pub fn advise(entrant: &Entrant, request: &Request, out: Output) -> Result<()> {
    if request.why_not.is_some() {
        bail!(BadRequest, "error-why-not-player");
    }
    let player = request.player.as_deref().unwrap_or_default();
    let mut table = table_of(request)?;
    let seat = match table.turn() {
        Turn::Seat(seat) => seat,
        Turn::Chance(_) if table.hides_information() => bail!(BadPosition, "error-deal-first"),
        Turn::Chance(_) => bail!(BadPosition, "error-roll-first"),
        Turn::Over => bail!(BadPosition, "error-game-over"),
    };
    entrant.check(&mut table)?;
    let asked = entrant.ask(player, &mut table, seat, &allowance(request)?);
    let Answer { mv, aside, evidence, .. } = asked.map_err(|forfeit| {
        let lines = forfeit.iter().flat_map(|forfeit| forfeit.lines(out.lang));
        lines.for_each(|line| out.note(&line));
        let cause = forfeit.map_or(msg!("bot-resigned"), |forfeit| forfeit.cause());
        error!(Failure, "error-no-move", player = player, cause = cause)
    })?;
    evidence.stderr.lines().for_each(|line| out.note(&plain(line)));
    let name = aside.name.as_deref().unwrap_or(player);
    if out.json {
        let reasons: Vec<_> =
            aside.reason.iter().map(|text| json!({ "code": "own", "text": text })).collect();
        out.print(
            &json!({ "move": mv, "from": table.position(), "player": name, "reasons": reasons })
                .to_string(),
        );
        return Ok(());
    }
    show(request, &table.position(), &table.cells_of(&mv, seat)?, out)?;
    out.print(&format!("\n{BOLD}{}{BOLD:#}", out.word(&msg!("play-move", side = name, mv = mv))));
    aside.reason.inspect(|reason| out.print(&format!("  {reason}")));
    Ok(())
}
