//! Reading the games of a file: PDN, one of our records, or a run's results.

use serde_json::{Map, Value};
use tablero_core::text::{fold, unknown};
use tablero_core::{Code, Result, bail, error, msg};

use super::{GameRead, Request, failure};
use crate::pdn::{self, Replayed};
use crate::{Lang, Record, Table};

pub(super) fn read(request: &Request, lang: Lang) -> Result<Vec<GameRead>> {
    let text = request
        .text
        .as_deref()
        .ok_or_else(|| error!(BadRequest, "error-missing", field = "text"))?;
    let text = text.trim_start_matches('\u{feff}');
    let looks_like_json =
        text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
            && text.contains("\"format\"");
    let reader = Reader { lang, wants_pdn: request.pdn == Some(true) };
    let games: Vec<GameRead> =
        match request.format.as_deref().map(fold).as_deref().unwrap_or(if looks_like_json {
            "record"
        } else {
            "pdn"
        }) {
            "record" => reader.records(text),
            "pdn" => {
                let forced =
                    request.game.as_deref().map(|game| Table::new(game, None, 0)).transpose()?;
                if let Some(table) = forced.as_ref().filter(|table| !table.is_draughts()) {
                    bail!(BadRequest, "error-pdn-draughts-only", game = table.game());
                }
                pdn::games(text)
                    .map(|game| reader.pdn_game(&game, forced.as_ref().map(Table::game)))
                    .collect()
            }
            other => {
                return Err(Code::BadRequest.because(unknown(
                    msg!("kind-format"),
                    other,
                    &["pdn", "record"],
                )));
            }
        };
    if games.is_empty() { Err(error!(BadRequest, "error-no-games")) } else { Ok(games) }
}

struct Reader {
    lang: Lang,
    wants_pdn: bool,
}

impl Reader {
    fn failed(&self, error: &tablero_core::Error) -> GameRead {
        GameRead { error: Some(failure(error, self.lang)["error"].take()), ..GameRead::default() }
    }

    fn pdn_game(&self, game: &pdn::Game, forced: Option<&str>) -> GameRead {
        let read = pdn::replay(game, forced).map(|replayed| {
            let pdn = self.wants_pdn.then(|| pdn::write(game, &replayed));
            let Replayed { game, inferred, start, moves, end, .. } = replayed;
            let moves = moves.into_iter().map(|(full, _)| full).collect();
            GameRead {
                game: Some(game),
                inferred,
                start: Some(start),
                moves: Some(moves),
                end: Some(end),
                pdn,
                ..GameRead::default()
            }
        });
        let tags: Map<String, Value> =
            game.tags.iter().map(|(name, value)| (name.clone(), value.as_str().into())).collect();
        GameRead { tags, ..read.unwrap_or_else(|error| self.failed(&error)) }
    }

    /// One JSON document after another: a record, or a results file's plan and games.
    fn records(&self, text: &str) -> Vec<GameRead> {
        let mut games = Vec::new();
        for document in serde_json::Deserializer::from_str(text).into_iter::<Value>() {
            let read = match document {
                Ok(plan) if plan["format"] == "tablero-results" => continue,
                Ok(json) => self.record(json.get("record").unwrap_or(&json)),
                Err(cause) => Err(tablero_store::damaged("JSON".as_ref(), cause)),
            };
            games.push(read.unwrap_or_else(|error| self.failed(&error)));
        }
        games
    }

    fn record(&self, json: &Value) -> Result<GameRead> {
        let record = Record::parse(&json.to_string(), "JSON".as_ref())?;
        let table = record.replay()?;
        Ok(GameRead {
            game: Some(table.game().to_owned()),
            start: Some(Table::new(table.game(), table.start(), 0)?.position()),
            moves: Some(table.record().events),
            end: Some(table.position()),
            tags: record
                .seats
                .iter()
                .enumerate()
                .map(|(seat, player)| (format!("Seat{}", seat + 1), player.as_str().into()))
                .collect(),
            pdn: self.wants_pdn.then(|| record.to_pdn()).transpose()?,
            ..GameRead::default()
        })
    }
}
