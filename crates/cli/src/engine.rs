//! `engine`: one of our players behind a protocol.

use std::io::{stdin, stdout};
use std::net::TcpListener;

use tablero::Result;
use tablero::host::{error, msg};
use tablero_arena::protocols::{Setup, dxp, gomocup, hub, ugi};

use crate::args::{Engine, Protocol, Thinking};
use crate::output::Output;

pub fn serve(args: Engine, out: Output) -> Result<()> {
    let budget = Thinking { threads: args.threads, seed: args.seed, ..Thinking::default() }
        .request("advise")
        .budget()?;
    let player = args.player.as_deref().unwrap_or("best").parse()?;
    let setup = Setup { game: args.game, player, threads: budget.threads, seed: budget.seed };
    match args.protocol {
        Protocol::Ugi => ugi::serve(setup, stdin().lock(), stdout(), out.lang),
        Protocol::Hub => hub::serve(setup, stdin().lock(), stdout(), out.lang),
        Protocol::Gomocup => gomocup::serve(setup, stdin().lock(), stdout(), out.lang),
        Protocol::Dxp => listen(&setup, &args.host, args.port, out),
    }
}

/// Serves one connection after another. A peer that misbehaves is reported and dropped.
fn listen(setup: &Setup, host: &str, port: u16, out: Output) -> Result<()> {
    dxp::check(setup)?;
    let failed = |cause: std::io::Error| {
        error!(
            Failure,
            "error-listen",
            address = format!("{host}:{port}"),
            cause = cause.to_string()
        )
    };
    let listener = TcpListener::bind((host, port)).map_err(failed)?;
    out.note(&out.word(&msg!(
        "engine-listening",
        address = listener.local_addr().map_err(failed)?.to_string()
    )));
    for stream in listener.incoming() {
        if let Err(error) = dxp::serve(setup, stream.map_err(failed)?) {
            out.note(&out.word(&error.message));
        }
    }
    Ok(())
}
