//! Listing the games of a file.

use serde_json::{Map, Value, json};
use tablero_core::{Budget, Result, error};

use super::{GameRead, Request, failure};
use crate::files::{Filed, Reader, Reading, Tags};
use crate::{Lang, pdn};

pub(super) fn text(request: &Request) -> Result<&str> {
    request.text.as_deref().ok_or_else(|| error!(BadRequest, "error-missing", field = "text"))
}

pub(super) fn tag_map(tags: &Tags) -> Map<String, Value> {
    tags.iter().map(|(name, value)| (name.clone(), value.as_str().into())).collect()
}

pub(super) fn read(request: &Request, lang: Lang) -> Result<Vec<GameRead>> {
    let mut games = Vec::new();
    read_each(request, lang, [text(request)], |game| games.push(game)).map(|()| games)
}

/// Answers `read` for text that comes in `blocks`, giving `each` game as it is found, in level memory.
pub fn read_each(
    request: &Request,
    lang: Lang,
    blocks: impl IntoIterator<Item = Result<impl AsRef<str>>>,
    mut each: impl FnMut(GameRead),
) -> Result<()> {
    let describe = |filed: Filed| {
        let pdn = (request.pdn == Some(true)).then(|| filed.to_pdn()).transpose()?;
        let ended = filed.ending.as_ref().map(|_| filed.last_table()).transpose()?;
        Ok(GameRead {
            ending: filed.ending.as_ref().map(|ending| json!(ending)),
            outcome: ended.map(|table| lang.word(&table.outcome())),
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
    let mut found = |(tags, filed): Reading| {
        each(GameRead { tags: tag_map(&tags), ..filed.and_then(describe).unwrap_or_else(failed) })
    };
    let meter = Budget { nodes: None, ..request.budget()? }.start();
    let mut reader = Reader::new(request.format.as_deref(), request.game.as_deref(), meter)?;
    blocks.into_iter().try_for_each(|block| reader.feed(block?.as_ref(), &mut found))?;
    reader.finish(&mut found)
}
