//! Our own JSON, one document after another: records, studies, or a results file's plan and games.

use serde_json::Value;
use tablero_core::{Result, error};

use super::{Filed, Reading, contest, study};
use crate::Record;

pub(super) fn is_recognised(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with('{')) && text.contains("\"tablero-")
}

/// Each game's document, with where it starts. A title is passed over, and so is the rest of a damaged line.
pub(super) fn documents(text: &str, first_line: usize) -> Vec<(usize, Result<Value>)> {
    let mut documents = Vec::new();
    let mut at = 0;
    let mut line = first_line;
    while let Some(start) = text[at..].find('{').map(|skipped| at + skipped) {
        line += text[at..start].matches('\n').count();
        let mut stream = serde_json::Deserializer::from_str(&text[start..]).into_iter::<Value>();
        let Some(document) = stream.next() else { break };
        let resumed = || text[start..].find("\n{").unwrap_or(text.len() - start);
        at = start + if document.is_ok() { stream.byte_offset() } else { resumed() };
        let is_plan = |json: &Value| {
            json["format"] == "tablero-results" || json["format"] == "tablero-league"
        };
        if !document.as_ref().is_ok_and(is_plan) {
            documents.push((
                start,
                document.map_err(|_| error!(BadRequest, "error-json-damaged", line = line)),
            ));
        }
        line += text[start..at].matches('\n').count();
    }
    documents
}

pub(super) fn replay(document: Result<Value>) -> Reading {
    if let Some(file) = document.as_ref().ok().filter(|json| json["format"] == study::STAMP.format)
    {
        return study::replay(file);
    }
    let filed = document.and_then(|json| {
        let within = json.get("record").or(json.pointer("/game/record"));
        let record = Record::parse(&within.unwrap_or(&json).to_string(), "JSON".as_ref())?;
        let table = record.replay()?;
        let stake = contest(table.state()).and(record.stake);
        Ok(Filed { stake, ..Filed::of(&table, record.seats) })
    });
    let players = filed.iter().flat_map(|filed| (1..).zip(&filed.players));
    (players.map(|(seat, player)| (format!("Seat{seat}"), player.clone())).collect(), filed)
}
