//! The web app's files. A release has them inside it, and a debug build reads them from the checkout.

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use crate::refusal::Answer;

#[derive(rust_embed::Embed)]
#[folder = "../../web/app"]
struct Files;

pub(super) async fn serve(uri: Uri, headers: HeaderMap) -> Answer<Response> {
    let file = Files::get(uri.path().strip_prefix("/app/").unwrap_or("index.html"))
        .ok_or_else(super::not_found)?;
    let tag = format!("\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    let is_fresh = headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let head = [
        (header::CONTENT_TYPE, format!("{}; charset=utf-8", file.metadata.mimetype())),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::ETAG, tag),
    ];
    Ok(if is_fresh {
        (StatusCode::NOT_MODIFIED, head).into_response()
    } else {
        (head, file.data).into_response()
    })
}
