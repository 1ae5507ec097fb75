//! The web app's files. A release has them inside it, and a debug build reads them from the checkout.

use std::sync::LazyLock;

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use tablero_room::digest;

use crate::refusal::Answer;

const TAG_DIGITS: usize = 24;

#[derive(rust_embed::Embed)]
#[folder = "../../web/app"]
struct Files;

/// The one file of the app that is made and not written: its texts, from the library's Fluent files.
static TEXTS: LazyLock<String> =
    LazyLock::new(|| format!("export const TEXTS = {};\n", tablero::host::web_texts()));

pub(super) async fn serve(uri: Uri, headers: HeaderMap) -> Answer<Response> {
    let name = uri.path().strip_prefix("/app/").unwrap_or("index.html");
    if name == "texts.js" {
        return Ok(cached(TEXTS.as_str(), "text/javascript", &digest(&TEXTS), &headers));
    }
    let file = Files::get(name).ok_or_else(super::not_found)?;
    let hash = hex::encode(file.metadata.sha256_hash());
    Ok(cached(file.data, file.metadata.mimetype(), &hash, &headers))
}

/// A file, or word that the client's copy is still good.
fn cached(body: impl IntoResponse, kind: &str, hash: &str, request: &HeaderMap) -> Response {
    let tag = format!("\"{}\"", &hash[..TAG_DIGITS]);
    let is_fresh = request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let head = [
        (header::CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::ETAG, tag),
    ];
    if is_fresh {
        (StatusCode::NOT_MODIFIED, head).into_response()
    } else {
        (head, body).into_response()
    }
}
