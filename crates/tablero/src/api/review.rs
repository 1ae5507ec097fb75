//! The reply to `review`, and to `advise` when it is asked why not another move.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};
use tablero_core::{Message, Result, Seat, msg};

use super::parts::{Cause, tidy};
use super::{CubeInfo, MatchReviewed, Rating, Reason, Score, Shape};
use crate::coach::review::{Judged, Kind, Review};
use crate::files::{Filed, contest};
use crate::puzzles::Theme;
use crate::text::rounded;
use crate::{Judgement, Lang, Verdict, pdn};

/// The most plies of a refutation that are shown.
const LINE_PLIES: usize = 8;

/// A move that was asked about, beside the best.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WhyNot {
    /// The move.
    #[serde(rename = "move")]
    pub mv: String,
    /// The move as a list shows it to people.
    pub shown: String,
    /// The move as a sentence names it.
    pub spoken: String,
    /// The move as it is drawn.
    pub shapes: Vec<Shape>,
    /// Its value for the mover.
    pub value: f64,
    /// Whether that value is `exact`, an `estimate` or a `bound`, as for a candidate.
    pub kind: &'static str,
    /// How far that is below the best's.
    pub loss: f64,
    /// The same as a player would say it, if it is anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<String>,
    /// What that makes it.
    pub verdict: Verdict,
    /// The move and its refutation.
    pub line: Vec<String>,
    /// What speaks against it, weightiest first.
    pub reasons: Vec<Reason>,
}

impl WhyNot {
    pub(super) fn new(judged: &Judgement, lang: Lang) -> Self {
        Self {
            mv: judged.mv.clone(),
            shown: judged.shown.as_ref().map_or_else(|| judged.mv.clone(), |mv| lang.word(mv)),
            spoken: lang.word(&judged.spoken),
            shapes: Shape::all(&judged.shapes),
            cost: judged.cost.as_ref().map(|cost| lang.word(cost)),
            value: tidy(judged.value),
            kind: judged.kind.code(),
            loss: tidy(judged.loss),
            verdict: judged.verdict,
            line: judged.line.iter().take(LINE_PLIES).cloned().collect(),
            reasons: Reason::worded(&judged.faults, lang),
        }
    }
}

/// One move of a game, judged.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MoveReviewed {
    /// Its place among the game's moves, from 1. A cube decision has that of the move after it.
    pub ply: usize,
    /// How many moves, rolls and dealt cards came before it.
    pub event: usize,
    /// Its number on a scoresheet, where a turn of every seat is one move.
    pub number: usize,
    /// That number as it is written before the move: `12.`, or `12…` for a later seat.
    pub label: String,
    /// Who made it.
    pub seat: Seat,
    /// The position before it, as that seat saw it.
    pub position: String,
    /// The move.
    #[serde(rename = "move")]
    pub mv: String,
    /// The move as a list shows it to people.
    pub shown: String,
    /// The dice that it plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<[u8; 2]>,
    /// In backgammon, how much better those dice were than the mean, in normalised equity.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub luck: Option<f64>,
    /// For a cube decision, what each course was worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cube: Option<CubeInfo>,
    /// The move as a sentence names it.
    pub spoken: String,
    /// The move as it is drawn.
    pub shapes: Vec<Shape>,
    /// Its value for the mover.
    pub value: f64,
    /// How the first seat stands after it, in the measure that all games share.
    pub balance: f64,
    /// The best move.
    pub best: String,
    /// The best move as a list shows it.
    pub best_shown: String,
    /// The best move as a sentence names it.
    pub best_spoken: String,
    /// The best move as it is drawn.
    pub best_shapes: Vec<Shape>,
    /// How much the choice mattered, as in advice.
    pub choice: &'static str,
    /// From 0 to 1 for the mover, after the best move.
    pub expected_score: f64,
    /// How far the move's value is below the best's.
    pub loss: f64,
    /// The same as a player would say it, if it is anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<String>,
    /// What that makes it.
    pub verdict: Verdict,
    /// For a mistake or a blunder, the theme of puzzles that it missed, if it is one of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<&'static str>,
    /// Why the best move is best.
    pub reasons: Vec<Reason>,
    /// What speaks against the move, if it is not the best.
    pub drawbacks: Vec<Reason>,
    /// The move and the play expected after it.
    pub line: Vec<String>,
    /// What the file says after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
}

impl MoveReviewed {
    /// Its `reasons`, unless its drawbacks have said the same, as those of a cube decision do.
    pub fn merits(&self) -> &[Reason] {
        if self.cube.is_some() && !self.drawbacks.is_empty() { &[] } else { &self.reasons }
    }

    /// The move as a scoresheet has it, after its dice: `31: 8/5 6/5`.
    pub fn entry(&self) -> String {
        self.dice.map_or_else(
            || self.shown.clone(),
            |[high, low]| format!("{high}{low}: {}", self.shown),
        )
    }

    /// What one picture of it shows: the move, the best move, and the first thing against the move.
    pub fn shapes_to_show(&self) -> Vec<Shape> {
        Shape::beside_the_first(&self.drawbacks, &[&self.shapes, &self.best_shapes])
    }
}

/// How one seat played.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SideReviewed {
    /// What the seat is called.
    pub name: String,
    /// Who sat there, if the file says.
    pub player: String,
    /// From 0 to 100, over the moves where it had a choice.
    pub accuracy: Option<f64>,
    /// The sum of its moves' losses.
    pub loss: f64,
    /// Its inaccuracies.
    pub inaccuracies: usize,
    /// Its mistakes.
    pub mistakes: usize,
    /// Its blunders.
    pub blunders: usize,
    /// With dice or cards, the points that the other sides' losses exceed its own side's by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<f64>,
    /// The rest of its result; in backgammon, the luck of its rolls less that of the other side's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub luck: Option<f64>,
    /// In backgammon, its error rates and performance ratings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
}

impl SideReviewed {
    /// Its player's name, or else its own.
    pub fn called(&self) -> &str {
        if self.player.is_empty() { &self.name } else { &self.player }
    }
}

/// A game in short.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Summary {
    /// Each seat.
    pub sides: Vec<SideReviewed>,
    /// The plies of the three costliest mistakes, in order.
    pub turning_points: Vec<usize>,
}

/// One game of a file, judged, or else an error.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameReviewed {
    /// The game that is played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The file's tags for it.
    #[schemars(with = "std::collections::BTreeMap<String, String>")]
    pub tags: Map<String, Value>,
    /// Its moves.
    pub moves: Vec<MoveReviewed>,
    /// In backgammon, its cube decisions: every double and its answer, and each close or missed double.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cube: Option<Vec<MoveReviewed>>,
    /// In backgammon, the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    /// On the last game of a match of backgammon, the whole match.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub whole_match: Option<MatchReviewed>,
    /// The game in short.
    pub summary: Summary,
    /// What was passed over, such as the cube.
    pub notes: Vec<String>,
    /// The game as annotated PDN, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pdn: Option<String>,
    /// The `code` and `message` of what kept it from being reviewed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Cause>")]
    pub error: Option<Value>,
}

impl GameReviewed {
    /// Its moves and cube decisions, in the order that they were made.
    pub fn decisions(&self) -> Vec<&MoveReviewed> {
        let mut decisions: Vec<_> = self.cube.iter().flatten().chain(&self.moves).collect();
        decisions.sort_by_key(|judged| judged.ply);
        decisions
    }

    /// The moves that are its turning points.
    pub fn turning_points(&self) -> impl Iterator<Item = &MoveReviewed> {
        self.moves.iter().filter(|judged| self.summary.turning_points.contains(&judged.ply))
    }

    /// Its number in the file, and its players.
    pub fn title(&self, number: usize) -> Message {
        let names = self.summary.sides.iter().map(SideReviewed::called);
        msg!("read-title", number = number, players = names.collect::<Vec<_>>().join(" – "))
    }
}

pub(crate) fn describe_move(filed: &Filed, judged: &Judged, lang: Lang) -> MoveReviewed {
    let WhyNot {
        mv,
        shown,
        spoken,
        shapes,
        cost,
        value,
        loss,
        verdict,
        line,
        reasons: drawbacks,
        ..
    } = WhyNot::new(&judged.judgement, lang);
    let comments: Vec<&str> = filed.comments_after(judged.event).collect();
    let explanation = &judged.judgement.explanation;
    MoveReviewed {
        ply: judged.ply,
        event: judged.event,
        theme: Theme::missed(&filed.game, &judged.judgement)
            .filter(|_| verdict >= Verdict::Mistake)
            .map(|theme| theme.code),
        number: judged.number,
        label: format!("{}{}", judged.number, if judged.seat == 0 { "." } else { "…" }),
        seat: judged.seat,
        position: judged.position.clone(),
        shown,
        dice: judged.dice,
        luck: judged.luck.map(tidy),
        cube: explanation.cube.map(Into::into),
        balance: tidy(judged.balance()),
        best: judged.judgement.best.mv.clone(),
        best_shown: explanation
            .shown
            .as_ref()
            .map_or_else(|| judged.judgement.best.mv.clone(), |mv| lang.word(mv)),
        best_spoken: lang.word(&explanation.spoken),
        best_shapes: Shape::all(&explanation.shapes),
        choice: explanation.choice.code(),
        expected_score: rounded(explanation.expected_score),
        reasons: Reason::worded(&explanation.reasons, lang),
        comment: (!comments.is_empty()).then(|| comments.join(" ")),
        mv,
        spoken,
        shapes,
        cost,
        value,
        loss,
        verdict,
        drawbacks,
        line,
    }
}

/// The game with a mark, a comment and the better line after each faulty move.
fn annotated(filed: &Filed, review: &Review, lang: Lang) -> Result<String> {
    let (mut game, replayed) = filed.to_pdn()?;
    let mut notes = Vec::new();
    for Judged { event, judgement, .. } in
        review.moves.iter().filter(|judged| judged.judgement.verdict >= Verdict::Inaccuracy)
    {
        let verdict = msg!("review-comment", verdict = judgement.verdict.name());
        let better = msg!("review-better", mv = judgement.best.mv.as_str());
        let said: Vec<String> = [&verdict]
            .into_iter()
            .chain(judgement.drawbacks.first())
            .chain([&better])
            .map(|message| lang.word(message))
            .collect();
        let better = &judgement.best.line[..judgement.best.line.len().min(LINE_PLIES)];
        let mark = judgement.verdict.mark();
        notes.push(pdn::Note { ply: *event, mark, comment: said.join(" "), better });
    }
    game.annotate(notes);
    Ok(pdn::write(&game, &replayed))
}

pub(super) fn describe(
    filed: &Filed,
    review: &Review,
    wants_pdn: bool,
    lang: Lang,
) -> Result<GameReviewed> {
    let table = filed.table(0)?;
    let is_backgammon = contest(table.state()).is_some();
    let described = |kind: Kind| {
        let of_kind = review.moves.iter().filter(|judged| judged.kind == kind);
        of_kind.map(|judged| describe_move(filed, judged, lang)).collect()
    };
    let side = |(seat, account): (Seat, &crate::coach::review::Account)| {
        let count = |verdict| {
            review
                .moves
                .iter()
                .filter(|judged| judged.seat == seat && judged.judgement.verdict == verdict)
                .count()
        };
        SideReviewed {
            name: lang.word(&table.seat_name(seat)),
            player: filed.players.get(seat).cloned().unwrap_or_default(),
            accuracy: account.accuracy.map(rounded),
            loss: tidy(account.loss),
            inaccuracies: count(Verdict::Inaccuracy),
            mistakes: count(Verdict::Mistake),
            blunders: count(Verdict::Blunder),
            skill: account.skill_and_luck.map(|[skill, _]| tidy(skill)),
            luck: account.skill_and_luck.map(|[_, luck]| tidy(luck)),
            rating: is_backgammon.then(|| Rating::of(review, seat)),
        }
    };
    Ok(GameReviewed {
        game: Some(filed.game.clone()),
        moves: described(Kind::Move),
        cube: is_backgammon.then(|| described(Kind::Cube)),
        summary: Summary {
            sides: review.accounts.iter().enumerate().map(side).collect(),
            turning_points: review.turning_points.clone(),
        },
        notes: filed.notes.iter().map(|note| lang.word(note)).collect(),
        pdn: wants_pdn.then(|| annotated(filed, review, lang)).transpose()?,
        ..GameReviewed::default()
    })
}
