//! A small server on loopback that only shows pages, for a league on the wall.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::http::uri::Authority;
use axum::http::{Request, Response, StatusCode, header};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tablero::Result;
use tablero::host::error;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

/// The media type and the text at a path, if there is any.
type Pages = dyn Fn(&str) -> Option<(&'static str, String)> + Send + Sync;

/// It serves until it is dropped.
pub struct Wall {
    /// Where it listens.
    pub address: SocketAddr,
    _runtime: Runtime,
}

impl Wall {
    /// Starts to serve `pages` on `port`, or with 0 on any that is free.
    pub fn open(
        port: u16,
        pages: impl Fn(&str) -> Option<(&'static str, String)> + Send + Sync + 'static,
    ) -> Result<Self> {
        let wanted = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        let open = || {
            let runtime = tokio::runtime::Builder::new_multi_thread()
                .worker_threads(1)
                .enable_all()
                .build()?;
            let listener = runtime.block_on(TcpListener::bind(wanted))?;
            let address = listener.local_addr()?;
            runtime.spawn(accept(listener, Arc::new(pages)));
            Ok(Self { address, _runtime: runtime })
        };
        open().map_err(|cause: std::io::Error| {
            error!(
                Failure,
                "error-cannot-serve",
                address = wanted.to_string(),
                cause = cause.to_string()
            )
        })
    }
}

async fn accept(listener: TcpListener, pages: Arc<Pages>) {
    loop {
        let Ok((stream, _)) = listener.accept().await else { continue };
        let pages = pages.clone();
        let service = hyper::service::service_fn(move |request| {
            std::future::ready(answer(&request, &*pages))
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(connection);
    }
}

/// Another site can point a name of its own at this machine, but it cannot own an address.
fn is_for_us<B>(request: &Request<B>) -> bool {
    let host = request
        .headers()
        .get(header::HOST)
        .and_then(|host| Authority::try_from(host.as_bytes()).ok());
    host.is_some_and(|host| {
        host.host().eq_ignore_ascii_case("localhost") || host.host().parse::<IpAddr>().is_ok()
    })
}

fn answer<B>(request: &Request<B>, pages: &Pages) -> axum::http::Result<Response<String>> {
    let response = Response::builder()
        .header(header::CACHE_CONTROL, "no-store")
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    if !is_for_us(request) {
        return response.status(StatusCode::FORBIDDEN).body(String::new());
    }
    match pages(request.uri().path()) {
        Some((media_type, text)) => response.header(header::CONTENT_TYPE, media_type).body(text),
        None => response.status(StatusCode::NOT_FOUND).body(String::new()),
    }
}
