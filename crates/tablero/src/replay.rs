//! A finished game as pictures and remarks, for a page that steps through it with no engine.

use serde::{Deserialize, Serialize};
use tablero_core::scene::Layout;
use tablero_core::{Budget, Result, Seat, Turn, msg};

use crate::api::{MoveReviewed, Shape, Tone, describe_move};
use crate::coach::review::review;
use crate::files::Filed;
use crate::picture::{self, Parts};
use crate::text::rounded;
use crate::{Lang, Record, Table, Verdict};

/// What a review says of one move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Remark {
    /// How many events came before the move.
    pub event: usize,
    /// How the first seat stands after it, in the measure that all games share.
    pub balance: f64,
    /// The code of its verdict, if it is an inaccuracy or worse.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
    /// Then what is wrong with it, the better move, and why that is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sentences: Vec<String>,
    /// And that move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub better: Option<String>,
}

impl Remark {
    fn new(judged: MoveReviewed, lang: Lang) -> Self {
        let MoveReviewed { event, verdict, .. } = judged;
        let balance = rounded(judged.balance);
        if verdict < Verdict::Inaccuracy {
            return Self { event, balance, fault: None, sentences: Vec::new(), better: None };
        }
        let sentences = [
            judged.drawbacks.first().map(|reason| reason.text.clone()),
            Some(lang.word(&msg!("review-better", mv = judged.best_spoken.as_str()))),
            judged.merits().first().map(|reason| reason.text.clone()),
        ];
        Self {
            event,
            balance,
            fault: Some(verdict.code().to_owned()),
            sentences: sentences.into_iter().flatten().collect(),
            better: Some(judged.best),
        }
    }
}

/// Reviews a game on one thread, with `nodes` for each move.
pub fn remarks(record: &Record, nodes: u64, lang: Lang) -> Result<Vec<Remark>> {
    let filed = Filed::of(&record.replay()?, Vec::new());
    let budget = Budget { nodes: Some(nodes), threads: 1, ..Budget::default() };
    let reviewed = review(&[&filed], &budget, &|_, _| {})?.pop().expect("one for each game")?;
    let remark = |judged| Remark::new(describe_move(&filed, judged, lang), lang);
    Ok(reviewed.moves.iter().map(remark).collect())
}

/// A position with the move that was made in it drawn on the board, or the last position.
#[derive(Clone, Debug)]
pub struct Frame {
    /// How many events came before it.
    pub event: usize,
    /// Who moves, and the move as a scoresheet has it.
    pub choice: Option<(Seat, String)>,
    /// The board.
    pub picture: Parts,
    /// What is not on the board.
    pub notes: Vec<String>,
}

/// Where cards are hidden it shows the mover's, and otherwise the board stays as the first seat sees it.
fn frame(table: &Table, mv: Option<&str>, remark: Option<&Remark>, lang: Lang) -> Result<Frame> {
    let mover = table.turn().seat().unwrap_or(0);
    let viewer = if table.hides_information() { mover } else { 0 };
    let scene = table.scene(viewer);
    let better = remark.and_then(|remark| remark.better.as_deref());
    let tone = if better.is_some() { Tone::Bad } else { Tone::Note };
    let mut shapes = Vec::new();
    for (mv, tone) in [(mv, tone), (better, Tone::Good)] {
        let Some(mv) = mv else { continue };
        let drawn = Shape::all(&table.state().play(mv)?.node.last_shapes(viewer));
        shapes.extend(drawn.into_iter().map(|shape| Shape { tone, ..shape }));
    }
    let entry = |mv: &str| {
        let shown = table.shown(mv).map_or_else(|| mv.to_owned(), |shown| lang.word(&shown));
        match scene.layout {
            Layout::Points { dice: Some([high, low]), .. } => format!("{high}{low}: {shown}"),
            _ => shown,
        }
    };
    Ok(Frame {
        event: table.events().len(),
        choice: mv.map(|mv| (mover, entry(mv))),
        picture: picture::parts(&scene, &shapes, lang),
        notes: scene.notes.iter().map(|note| lang.word(note)).collect(),
    })
}

/// A frame for each move of a game, and one for its end.
pub fn frames(record: &Record, remarks: &[Remark], lang: Lang) -> Result<Vec<Frame>> {
    let mut table = Table::new(&record.game, record.start.as_deref(), 0)?;
    let mut frames = Vec::new();
    for (event, text) in record.events.iter().enumerate() {
        if let Turn::Seat(_) = table.turn() {
            let remark = remarks.iter().find(|remark| remark.event == event);
            frames.push(frame(&table, Some(text), remark, lang)?);
        }
        table.play(text)?;
    }
    frames.push(frame(&table, None, None, lang)?);
    Ok(frames)
}
