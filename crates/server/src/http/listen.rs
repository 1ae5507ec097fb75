//! Connections: taking them up to a limit, and letting them finish at the end.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tablero::Result;
use tablero::host::{error, msg};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;
use tower_service::Service;

use super::connections::{Connections, Counted};
use super::guard::Guard;
use crate::{App, Config};

/// How long a connection may take over a request's head, or stay idle.
const HEAD_TIME: Duration = Duration::from_secs(30);
/// How long the requests in hand get to finish after a signal.
const GRACE: Duration = Duration::from_secs(5);
/// How long a refused connection is kept, for its client to read why.
const LINGER: Duration = Duration::from_millis(500);
const SWEEP_EVERY: Duration = Duration::from_secs(10);
const EXPIRE_EVERY: Duration = Duration::from_secs(60 * 60);
/// Connections from one address, unless the server is on loopback. A class may share one address.
const CONNECTIONS_PER_ADDRESS: usize = 500;

/// A connection. It counts against the limits until the last clone, which may be a WebSocket's, is dropped.
#[derive(Clone)]
pub(super) struct Peer {
    pub(super) address: IpAddr,
    _counted: Arc<(TaskTrackerToken, Counted)>,
}

pub(crate) async fn bind(config: &Config) -> Result<TcpListener> {
    // The usual soft limit of 1,024 files is far below the limit on connections.
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
    let address = format!("{}:{}", config.host, config.port);
    let bound = TcpListener::bind((config.host.as_str(), config.port)).await;
    bound.map_err(|cause| {
        error!(Failure, "error-cannot-serve", address = address, cause = cause.to_string())
    })
}

/// Resolves at an interrupt or a termination signal. They are caught from this call on.
fn signal() -> impl Future<Output = ()> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        signal(SignalKind::interrupt()).ok().zip(signal(SignalKind::terminate()).ok())
    };
    async move {
        #[cfg(unix)]
        if let Some((mut interrupt, mut terminate)) = signals {
            tokio::select! { _ = interrupt.recv() => return, _ = terminate.recv() => return }
        }
        let _ = tokio::signal::ctrl_c().await;
    }
}

pub(crate) async fn run(listener: TcpListener, app: Arc<App>, ready: impl FnOnce(SocketAddr)) {
    let mut signal = std::pin::pin!(signal());
    let open = TaskTracker::new();
    let address = listener.local_addr().expect("a bound socket has an address");
    let guard = Arc::new(Guard::new(app.clone(), address.ip().is_loopback()));
    let router = super::router(app.clone(), guard.clone());
    let mut sweeps = tokio::time::interval(SWEEP_EVERY);
    let connections = Connections::default();
    let usual = if address.ip().is_loopback() { usize::MAX } else { CONNECTIONS_PER_ADDRESS };
    let per_address = app.housekeeping.connections_per_address.map_or(usual, usize::from);
    if let Some(days) = app.housekeeping.expire_days {
        tokio::spawn(expire(app.clone(), days.into()));
    }
    tracing::info!(%address, "listening");
    ready(address);
    loop {
        app.metrics.connections.set(open.len() as i64);
        tokio::select! {
            () = &mut signal => break,
            _ = sweeps.tick() => {
                app.tables.sweep();
                guard.sweep();
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, from)) => {
                    let address = from.ip().to_canonical();
                    let has_room = open.len() < app.config.max_connections;
                    match connections.admit(address, per_address).filter(|_| has_room) {
                        Some(counted) => {
                            let peer = Peer { address, _counted: Arc::new((open.token(), counted)) };
                            tokio::spawn(converse(stream, peer, router.clone(), app.clone()));
                        }
                        None => _ = tokio::spawn(refuse(stream)),
                    }
                }
                Err(cause) => {
                    tracing::error!(%cause, "accept");
                    tokio::time::sleep(LINGER).await;
                }
            }
        }
    }
    tracing::info!("stopping");
    drop(listener);
    app.stopping.cancel();
    open.close();
    let _ = tokio::time::timeout(GRACE, open.wait()).await;
}

async fn expire(app: Arc<App>, days: u32) {
    loop {
        if let Err(refusal) = app.tables.expire(days).await {
            tracing::error!(cause = %refusal.message, "expiry");
        }
        tokio::time::sleep(EXPIRE_EVERY).await;
    }
}

async fn converse(stream: TcpStream, peer: Peer, router: axum::Router, app: Arc<App>) {
    let _ = stream.set_nodelay(true);
    let service = hyper::service::service_fn(move |mut request| {
        request.extensions_mut().insert(peer.clone());
        router.clone().call(request)
    });
    let mut builder = http1::Builder::new();
    let builder = builder.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME);
    let mut connection =
        std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

/// Answers 503 without reading the request.
async fn refuse(mut stream: TcpStream) {
    let body =
        super::guard::body("unavailable", &msg!("error-busy"), tablero::Lang::En).to_string();
    let head = "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nRetry-After: 1\r\nConnection: close";
    let _ = tokio::time::timeout(LINGER, async {
        stream
            .write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).as_bytes())
            .await?;
        stream.shutdown().await?;
        // Closing with the request unread would reset the connection, and lose the answer.
        tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
    })
    .await;
}
