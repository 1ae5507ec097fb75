//! Tablero's server: the API over HTTP, tables that it referees and stores, and the web app.
//! `docs/server.md` describes it.

mod http;
mod metrics;
mod pool;
mod refusal;
mod storage;
mod tables;
mod wall;

use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use http::openapi::document as openapi;
pub use storage::backup;
use tablero::Result;
use tablero::host::error;
pub use tablero_room::{Checked, verify};
use tokio_util::sync::CancellationToken;
#[doc(hidden)]
pub use wall::Wall;

use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::storage::Storage;
use crate::tables::Tables;

/// How a server is set up.
#[derive(Clone, Debug)]
pub struct Config {
    /// The address or name to listen on.
    pub host: String,
    /// The port; 0 for any that is free.
    pub port: u16,
    /// The folder of the database.
    pub data: PathBuf,
    /// Names, besides `localhost` and addresses, that requests may give as their host.
    pub allowed_hosts: Vec<String>,
    /// Searches at once for requests, and as many again for the computers at tables.
    pub threads: usize,
    /// The longest that a request may search.
    pub max_time: Duration,
    /// Tables in memory at once.
    pub max_tables: usize,
    /// Connections at once.
    pub max_connections: usize,
    /// Requests a second from one address; by default, what suits `host`.
    pub rate: Option<u32>,
}

/// How a server keeps any one client, and old tables, from filling it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Housekeeping {
    /// Connections at once from one address; by default, what suits the host.
    pub connections_per_address: Option<NonZeroUsize>,
    /// The days after its last change that a table is deleted; by default never.
    pub expire_days: Option<NonZeroU32>,
}

/// What all requests share.
struct App {
    config: Config,
    housekeeping: Housekeeping,
    tables: Arc<Tables>,
    /// For requests that search.
    searches: Pool,
    /// For requests that only apply the rules, so that they never wait behind a search.
    lookups: Pool,
    metrics: Arc<Metrics>,
    stopping: CancellationToken,
}

/// Serves until an interrupt or a termination signal, logging to standard error. `ready` is told the
/// address once requests are taken.
pub fn serve(config: Config, ready: impl FnOnce(SocketAddr)) -> Result<()> {
    serve_with(config, Housekeeping::default(), ready)
}

/// [`serve`], with `housekeeping` of one's own.
pub fn serve_with(
    config: Config,
    housekeeping: Housekeeping,
    ready: impl FnOnce(SocketAddr),
) -> Result<()> {
    // Lines are dropped rather than let a full pipe stall the games.
    let (log, _flush) = tracing_appender::non_blocking::NonBlockingBuilder::default()
        .buffered_lines_limit(4096)
        .finish(std::io::stderr());
    let _ = tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_writer(log)
        .try_init();
    let runtime = tokio::runtime::Runtime::new()
        .map_err(|cause| error!(Failure, "error-memory", cause = cause.to_string()))?;
    runtime.block_on(async {
        let listener = http::listen::bind(&config).await?;
        let (storage, writer) = Storage::open(&config.data)?;
        let metrics = Arc::<Metrics>::default();
        let stopping = CancellationToken::new();
        let tables =
            Tables::open(storage.clone(), &config, metrics.clone(), stopping.clone()).await?;
        let searches = Pool::background(config.threads)?;
        let lookups = Pool::foreground(config.threads)?;
        http::listen::run(
            listener,
            Arc::new(App { config, housekeeping, tables, searches, lookups, metrics, stopping }),
            ready,
        )
        .await;
        storage.close();
        let _ = writer.join();
        Ok(())
    })
}
