//! Holding a game's main line against a variant's rules.

use tablero_core::{Arg, Error, Meter, Result, Turn, error, msg};

use super::layout::Layout;
use super::{Game, Item};
use crate::files::check_time;
use crate::{State, Table};

/// The most ways of reading ambiguous captures that are followed at once.
const MAX_READINGS: usize = 32;

/// A game whose main line is legal.
#[derive(Clone, Debug)]
pub(crate) struct Replayed {
    pub(crate) game: String,
    /// Whether the variant was inferred from the moves.
    pub(crate) inferred: bool,
    pub(crate) start: String,
    /// Whether the side that starts the game normally is to move at `start`.
    pub(super) first_side_starts: bool,
    /// Each move in full, and in the shortest form that names only it.
    pub(crate) moves: Vec<(String, String)>,
    pub(crate) end: String,
}

/// Why a game does not fit a variant.
#[derive(Clone)]
pub(super) struct Failure {
    /// 0 for a position that does not fit, and otherwise one more than the moves that did.
    pub(super) progress: usize,
    /// Whether it is only that a capture could be made in several ways.
    pub(super) ambiguous: bool,
    pub(super) error: Error,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { progress: 0, ambiguous: false, error }
    }
}

type Attempt<T> = std::result::Result<T, Failure>;

/// Replays `game` under the first of `variants` and `layouts` that fit, and returns it with our names for
/// its squares. If none does, the failure is that of the one that got furthest.
pub(super) fn replay(
    game: &Game,
    variants: &[&str],
    layouts: &[Layout],
    meter: &Meter,
) -> Attempt<(Game, Replayed)> {
    let mut furthest: Option<Failure> = None;
    for variant in variants {
        for layout in layouts {
            let mut table = Table::new(variant, None, 0)?;
            let translated = layout.translate(game, &table);
            for start in starts(&translated) {
                let attempt = Replay { written: game, game: &translated, variant, meter };
                match attempt.from(&mut table, start.as_deref()) {
                    Ok(replayed) => return Ok((translated, replayed)),
                    // Rules under which an ambiguous capture happens to be clear would be a guess at it.
                    Err(failure) if failure.ambiguous => return Err(failure),
                    Err(failure) => {
                        let earlier = furthest.filter(|best| best.progress >= failure.progress);
                        furthest = earlier.or(Some(failure));
                    }
                }
            }
        }
    }
    Err(furthest.expect("at least one variant was tried"))
}

/// A FEN may leave open whose move it is.
fn starts(game: &Game) -> Vec<Option<String>> {
    let fen = game.tag("FEN");
    match fen.and_then(|fen| fen.strip_prefix('?')) {
        Some(pieces) => vec![Some(format!("W{pieces}")), Some(format!("B{pieces}"))],
        None => vec![fen.map(str::to_owned)],
    }
}

/// One try at a game.
struct Replay<'a> {
    /// As the file has it, for the errors.
    written: &'a Game,
    game: &'a Game,
    variant: &'a str,
    meter: &'a Meter,
}

impl Replay<'_> {
    /// An ambiguous capture is read in every way, until later moves leave only one.
    fn from(&self, table: &mut Table, start: Option<&str>) -> Attempt<Replayed> {
        self.set_up(table, start)?;
        let mut readings = vec![(table.fork(), Replayed::at(table))];
        let mut ambiguity = None;
        let moves = self.game.body.iter().zip(&self.written.body).filter_map(|items| match items {
            (Item::Move { text, line }, Item::Move { text: written, .. }) => {
                Some((text, written, *line))
            }
            _ => None,
        });
        for (text, written, line) in moves {
            check_time(self.meter)?;
            let mut refusal = None;
            for (mut table, mut replayed) in std::mem::take(&mut readings) {
                let Err(cause) = replayed.play(&mut table, text) else {
                    readings.push((table, replayed));
                    continue;
                };
                for choice in choices(&cause) {
                    let mut reading = (table.fork(), replayed.clone());
                    reading.1.play(&mut reading.0, choice)?;
                    readings.push(reading);
                }
                let failure = self.failure(&replayed, written, line, cause);
                if failure.ambiguous { &mut ambiguity } else { &mut refusal }
                    .get_or_insert(failure);
            }
            match (readings.len(), refusal) {
                (0, Some(refusal)) => return Err(refusal),
                (1, _) => ambiguity = None,
                (count, _) if count > MAX_READINGS => break,
                _ => {}
            }
        }
        if let Some(ambiguity) = ambiguity {
            return Err(ambiguity);
        }
        let (table, replayed) = readings.swap_remove(0);
        Ok(Replayed { end: table.position(), ..replayed })
    }

    /// Goes to the game's start: its FEN, or a set-up before its first move.
    fn set_up(&self, table: &mut Table, start: Option<&str>) -> Attempt<()> {
        let located = |cause: Error| {
            cause.code.because(msg!(
                "error-pdn-position",
                line = self.game.line,
                game = self.variant,
                cause = cause.message
            ))
        };
        table.reset(start).map_err(located)?;
        let mut moved = false;
        for item in &self.game.body {
            match item {
                Item::Move { .. } => moved = true,
                Item::SetUp(_) if moved => {
                    return Err(located(error!(BadRequest, "error-pdn-set-up")).into());
                }
                Item::SetUp(fen) => {
                    let fen = fen.trim().trim_start_matches("FEN").trim();
                    table.reset(Some(fen)).map_err(located)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn failure(&self, replayed: &Replayed, text: &str, line: usize, cause: Error) -> Failure {
        let plies = replayed.moves.len();
        let ambiguous = choices(&cause).next().is_some();
        let error = cause.code.because(msg!(
            "error-pdn-move",
            line = line,
            number = (plies + usize::from(!replayed.first_side_starts)) / 2 + 1,
            text = text,
            game = self.variant,
            cause = cause.message
        ));
        Failure { progress: plies + 1, ambiguous, error }
    }
}

/// The captures that an ambiguous one was refused for standing for. Any other refusal has none.
fn choices(refusal: &Error) -> impl Iterator<Item = &str> {
    let listed = match (refusal.message.id, refusal.message.arg("choices")) {
        ("error-ambiguous", Some(Arg::Text(choices))) => Some(choices),
        _ => None,
    };
    listed.into_iter().flat_map(|choices| choices.split(", "))
}

impl Replayed {
    pub(super) fn at(table: &Table) -> Self {
        let start = table.position();
        Self {
            game: table.game().to_owned(),
            inferred: false,
            end: start.clone(),
            start,
            first_side_starts: table.turn() != Turn::Seat(1),
            moves: Vec::new(),
        }
    }

    pub(super) fn play(&mut self, table: &mut Table, text: &str) -> Result<()> {
        table.waive_draw()?;
        let before = table.state().clone();
        let full = table.play(text)?.text.clone();
        let shortest = shortest(&before, &full);
        self.moves.push((full, shortest));
        Ok(())
    }
}

/// A move of `state`, with only the ends of a capture if those name it alone.
pub(super) fn shortest(state: &State, full: &str) -> String {
    let ends = match full.split('x').collect::<Vec<_>>()[..] {
        [from, _, .., to] => Some(format!("{from}x{to}")),
        _ => None,
    };
    ends.filter(|ends| state.play(ends).is_ok()).unwrap_or_else(|| full.to_owned())
}
