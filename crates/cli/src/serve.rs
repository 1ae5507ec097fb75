//! `serve`, `backup` and `verify`.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;
use tablero::Result;
use tablero::host::{bail, msg};
use tablero::limits::{MAX_THREADS, MAX_TIME_MS, at_most};
use tablero_server::{Config, Housekeeping};

use crate::args::{Backup, Serve, Verify};
use crate::output::{Output, all_threads};

fn data_folder(chosen: Option<PathBuf>) -> PathBuf {
    chosen.unwrap_or_else(tablero_store::data_folder)
}

pub fn serve(args: Serve, out: Output) -> Result<()> {
    let threads = at_most("threads", args.threads.unwrap_or_else(all_threads), MAX_THREADS)?;
    let counts = [
        ("threads", threads),
        ("max-tables", args.max_tables),
        ("max-connections", args.max_connections),
    ];
    if let Some((name, _)) = counts.into_iter().find(|&(_, count)| count == 0) {
        bail!(BadRequest, "error-at-least-one", name = name);
    }
    let config = Config {
        host: args.host,
        port: args.port,
        data: data_folder(args.data),
        allowed_hosts: args.allow_host,
        threads,
        max_time: Duration::from_millis(at_most("max-time-ms", args.max_time_ms, MAX_TIME_MS)?),
        max_tables: args.max_tables,
        max_connections: args.max_connections,
        rate: args.rate.map(Into::into),
    };
    let mut housekeeping = Housekeeping::default();
    housekeeping.connections_per_address = args.max_connections_per_address;
    housekeeping.expire_days = args.expire_days;
    tablero_server::serve_with(config, housekeeping, |address| {
        let url = format!("http://{address}");
        out.report(&json!({ "url": url }), &msg!("serve-ready", url = url.as_str()));
    })
}

pub fn backup(args: Backup, out: Output) -> Result<()> {
    tablero_server::backup(&data_folder(args.data), &args.file)?;
    out.wrote(&args.file);
    Ok(())
}

pub fn verify(args: &Verify, out: Output) -> Result<()> {
    let checked = tablero_server::verify(&tablero_store::read_text(&args.file)?)?;
    let commitment = checked.commitment.as_str();
    let entropy = checked.entropy.join(", ");
    out.report(
        &json!(checked),
        &msg!("serve-verified", draws = checked.draws, commitment = commitment, entropy = entropy),
    );
    Ok(())
}
