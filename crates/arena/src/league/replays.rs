//! Every game of a league in the form that its page replays, and the store of their reviews.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tablero::host::{Frame, Remark};
use tablero::{Lang, Record, Result};
use tablero_store::{Stamp, cannot_write};

use super::fingerprint::digest;
use super::ledger::Game;
use crate::results::Results;

const STAMP: Stamp = Stamp { format: "tablero-league-reviews", version: 1 };

#[derive(Serialize, Deserialize)]
struct ReviewLine {
    /// A digest of the game's events.
    game: String,
    remarks: Vec<Remark>,
}

/// The reviews that have been made, so that a league which resumes need not make them again.
pub(super) struct Reviews {
    by_game: HashMap<String, Vec<Remark>>,
    file: Results,
}

impl Reviews {
    /// A file that is damaged, or was made otherwise, is started again.
    pub(super) fn open(path: &Path, game: &str, nodes: u64, lang: Lang) -> Result<Self> {
        let terms = json!({ "game": game, "nodes": nodes, "lang": lang.code() });
        let read = || {
            let mut by_game = HashMap::new();
            let file = Results::open(path, STAMP, &terms, |line: ReviewLine| {
                by_game.insert(line.game, line.remarks);
                true
            })?;
            Ok(Self { by_game, file })
        };
        read().or_else(|_: tablero::Error| {
            std::fs::remove_file(path).map_err(|cause| cannot_write(path, cause))?;
            read()
        })
    }

    pub(super) fn of(&self, record: &Record) -> Option<Vec<Remark>> {
        self.by_game.get(&digest(&record.events)).cloned()
    }

    pub(super) fn keep(&mut self, record: &Record, remarks: Vec<Remark>) -> Result<()> {
        let line = ReviewLine { game: digest(&record.events), remarks };
        self.file.append(&line)?;
        self.by_game.insert(line.game, line.remarks);
        Ok(())
    }
}

/// Thousands of games share most of their texts and the parts of their pictures. Each is kept once, and
/// goes by its number. Both lists only grow, so a live page asks for what follows those that it has.
#[derive(Default)]
pub(super) struct Replays {
    texts: Vec<String>,
    numbers: HashMap<String, usize>,
    /// Each as JSON.
    games: Vec<String>,
}

impl Replays {
    fn number(&mut self, text: String) -> usize {
        *self.numbers.entry(text).or_insert_with_key(|text| {
            self.texts.push(text.clone());
            self.texts.len() - 1
        })
    }

    fn number_all(&mut self, texts: Vec<String>) -> Vec<usize> {
        texts.into_iter().map(|text| self.number(text)).collect()
    }

    /// A frame as the list that `web/league/page.js` reads. Of its pieces it has those that have come or gone.
    fn pack(
        &mut self,
        frame: Frame,
        on_board: &mut HashSet<usize>,
        remark: Option<&Remark>,
        reason: Option<&String>,
    ) -> Value {
        let pieces: HashSet<usize> = self.number_all(frame.picture.pieces).into_iter().collect();
        let mut changed: Vec<usize> = pieces.symmetric_difference(on_board).copied().collect();
        changed.sort_unstable();
        *on_board = pieces;
        let (seat, mv) = frame.choice.unzip();
        let mut packed = vec![
            json!(self.number(frame.picture.ground)),
            json!(changed),
            json!(self.number_all(frame.picture.shapes)),
            json!(self.number_all(frame.notes)),
            json!(seat),
            json!(mv.map(|mv| self.number(mv))),
            json!(remark.map(|remark| remark.balance)),
            json!(reason.map(|reason| self.number(reason.clone()))),
            json!(remark.and_then(|remark| remark.fault.as_ref())),
            json!(
                remark
                    .filter(|remark| remark.fault.is_some())
                    .map(|remark| self.number_all(remark.sentences.clone()))
            ),
        ];
        while packed.pop_if(|last| last.is_null()).is_some() {}
        packed.into()
    }

    pub(super) fn add(
        &mut self,
        game: &Game,
        outcome: String,
        frames: Vec<Frame>,
        remarks: &[Remark],
        lang: Lang,
    ) {
        let played = &game.played;
        let opening = played.opening.map_or(0, usize::from);
        let opening_moves = frames.iter().filter(|frame| frame.event < opening).count();
        let mut on_board = HashSet::new();
        let pack = |frame: Frame| {
            let remark = remarks.iter().find(|remark| remark.event == frame.event);
            let reason = played.reasons.get(&frame.event);
            self.pack(frame, &mut on_board, remark, reason)
        };
        let frames: Vec<Value> = frames.into_iter().map(pack).collect();
        let forfeit = played.forfeit(|seat| played.record.seats.get(seat)).map(|(seat, forfeit)| {
            json!({ "seat": seat, "cause": forfeit.cause, "lines": self.number_all(forfeit.lines(lang)) })
        });
        let replay = json!({
            "players": game.players,
            "number": played.index,
            "seats": played.players,
            "score": game.score,
            "outcome": self.number(outcome),
            "opening": opening_moves,
            "forfeit": forfeit,
            "frames": frames,
        });
        self.games.push(replay.to_string());
    }

    /// The fields `texts` and `games` of a JSON object, less so many of each.
    pub(super) fn fields_after(&self, texts: usize, games: usize) -> String {
        let texts = json!(self.texts.get(texts..).unwrap_or_default());
        format!(
            r#""texts":{texts},"games":[{}]"#,
            self.games.get(games..).unwrap_or_default().join(",")
        )
    }
}
