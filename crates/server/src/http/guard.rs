//! What every request goes through: the checks on its host, origin and rate, the wording of a refusal,
//! the protective headers, and the log.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::{MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultKeyedRateLimiter, Quota};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use tablero::host::msg;
use tablero::{Lang, Message};

use super::extract::{language, received};
use super::listen::Peer;
use crate::App;
use crate::refusal::{Answer, Refusal};

/// Requests a second from one address, on loopback and elsewhere.
const RATES: [u32; 2] = [10_000, 50];
/// The seconds' worth that may come at once.
const BURST: NonZeroU32 = NonZeroU32::new(4).unwrap();

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) struct Guard {
    app: Arc<App>,
    rates: DefaultKeyedRateLimiter<IpAddr>,
}

impl Guard {
    pub(super) fn new(app: Arc<App>, on_loopback: bool) -> Self {
        let rate = app.config.rate.unwrap_or(RATES[usize::from(!on_loopback)]);
        let rate = NonZeroU32::new(rate).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST));
        Self { app, rates: DefaultKeyedRateLimiter::keyed(quota) }
    }

    /// Forgets the addresses that have gone quiet.
    pub(super) fn sweep(&self) {
        self.rates.retain_recent();
    }

    /// Another site can point a name of its own at this machine, but it cannot own an address.
    fn is_ours(&self, host: &str) -> bool {
        let (config, Ok(authority)) = (&self.app.config, host.parse::<Authority>()) else {
            return false;
        };
        let names = config.allowed_hosts.iter().chain([&config.host]).map(String::as_str);
        authority.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || names.chain(["localhost"]).any(|name| name.eq_ignore_ascii_case(authority.host()))
    }

    fn admit(&self, request: &Request) -> Answer<()> {
        let text = |name| {
            request
                .headers()
                .get(name)
                .map(|value: &HeaderValue| value.to_str().unwrap_or_default())
        };
        let peer = request.extensions().get::<Peer>();
        if peer.is_some_and(|peer| self.rates.check_key(&peer.address).is_err()) {
            return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, msg!("error-too-fast")));
        }
        let host = text(header::HOST).unwrap_or_default();
        if !self.is_ours(host) {
            return Err(Refusal::new(StatusCode::FORBIDDEN, msg!("error-host", host = host)));
        }
        let is_same = |origin: &str| {
            origin.split_once("://").is_some_and(|(_, site)| site.eq_ignore_ascii_case(host))
        };
        match text(header::ORIGIN).filter(|origin| !is_same(origin)) {
            Some(origin) => {
                Err(Refusal::new(StatusCode::FORBIDDEN, msg!("error-origin", origin = origin)))
            }
            None => Ok(()),
        }
    }
}

/// The body of a refusal.
#[derive(Serialize, JsonSchema)]
pub(super) struct Failure {
    error: Cause,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct Cause {
    code: &'static str,
    message: String,
}

pub(super) fn body(code: &'static str, message: &Message, lang: Lang) -> Value {
    json!(Failure { error: Cause { code, message: lang.word(message) } })
}

/// Gives a refusal its body, and keeps its headers.
fn worded(mut response: Response, lang: Lang) -> Response {
    let Some(refusal) = response.extensions_mut().remove::<Refusal>() else { return response };
    let (mut head, _) = response.into_parts();
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.extend(match refusal.status {
        StatusCode::UNAUTHORIZED => {
            Some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")))
        }
        StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
            Some((header::RETRY_AFTER, 1.into()))
        }
        _ => None,
    });
    (head, Json(body(refusal.code, &refusal.message, refusal.lang.unwrap_or(lang)))).into_response()
}

pub(super) async fn check(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let lang = language(request.uri(), request.headers());
    // Only the route's pattern is logged: never a table's id, a query or a header.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let method = request.method().clone();
    let response = match guard.admit(&request).and(received(request).await) {
        Ok(request) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let mut response = worded(response, lang);
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let route = route.as_ref().map_or("", MatchedPath::as_str);
    let status = response.status().as_u16();
    guard.app.metrics.count(route, status, started.elapsed().as_secs_f64());
    tracing::info!(%method, route, status, ms = started.elapsed().as_micros() as f64 / 1000.0, "request");
    response
}
