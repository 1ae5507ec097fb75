//! Listing the games of a file.

use serde_json::{Map, Value};
use tablero_core::{Result, error};

use super::{GameRead, Request, failure};
use crate::files::{self, Filed, Reading, Tags};
use crate::{Lang, pdn};

pub(super) fn games(request: &Request) -> Result<Vec<Reading>> {
    let text = request
        .text
        .as_deref()
        .ok_or_else(|| error!(BadRequest, "error-missing", field = "text"))?;
    files::read(text, request.format.as_deref(), request.game.as_deref())
}

pub(super) fn tag_map(tags: &Tags) -> Map<String, Value> {
    tags.iter().map(|(name, value)| (name.clone(), value.as_str().into())).collect()
}

pub(super) fn read(request: &Request, lang: Lang) -> Result<Vec<GameRead>> {
    let describe = |filed: Filed| {
        let pdn = (request.pdn == Some(true)).then(|| filed.to_pdn()).transpose()?;
        Ok(GameRead {
            start: Some(filed.table(0)?.position()),
            game: Some(filed.game),
            inferred: filed.inferred,
            moves: Some(filed.events),
            end: Some(filed.end),
            pdn: pdn.map(|(game, replayed)| pdn::write(&game, &replayed)),
            ..GameRead::default()
        })
    };
    let failed = |error| GameRead {
        error: Some(failure(&error, lang)["error"].take()),
        ..GameRead::default()
    };
    let read = |(tags, filed): Reading| GameRead {
        tags: tag_map(&tags),
        ..filed.and_then(describe).unwrap_or_else(failed)
    };
    Ok(games(request)?.into_iter().map(read).collect())
}
