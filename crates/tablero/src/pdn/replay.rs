//! Holding a game's main line against the rules, and finding out which rules those are.

use tablero_core::{Error, Result, Turn, bail, error, msg};

use super::{GAME_TYPES, Game, Item};
use crate::Table;

/// The variants tried on a game that names none, likeliest first.
const NUMERIC: [&str; 7] =
    ["english", "international", "spanish", "italian", "pool", "russian", "brazilian"];
const ALGEBRAIC: [&str; 7] =
    ["russian", "brazilian", "turkish", "spanish", "italian", "english", "pool"];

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

/// Replays `game` as the variant `forced`, or the one that it names, or else the first that fits.
pub(crate) fn replay(game: &Game, forced: Option<&str>) -> Result<Replayed> {
    game.fault.clone().map_or(Ok(()), Err)?;
    let named = forced.or(game
        .tag("Variant")
        .filter(|name| Table::new(name, None, 0).is_ok_and(|table| table.is_draughts())));
    let named = named
        .map(Ok)
        .or_else(|| game.tag("GameType").map(|tag| variant_of(tag, game.line)))
        .transpose()?;
    let mut moves = game.body.iter().filter_map(|item| {
        if let Item::Move { text, .. } = item { Some(text.as_str()) } else { None }
    });
    let algebraic = match moves.next() {
        Some(first) => first.starts_with(|letter: char| letter.is_ascii_alphabetic()),
        None => {
            game.tag("FEN").is_some_and(|fen| fen.contains(['a', 'c', 'd', 'e', 'f', 'g', 'h']))
        }
    };
    let variants = if named.is_some() {
        named.as_slice()
    } else if algebraic {
        &ALGEBRAIC
    } else {
        &NUMERIC
    };
    // A FEN may leave open whose move it is.
    let starts: Vec<Option<String>> = match game.tag("FEN").map(|fen| (fen, fen.strip_prefix('?')))
    {
        Some((_, Some(pieces))) => vec![Some(format!("W{pieces}")), Some(format!("B{pieces}"))],
        fen => vec![fen.map(|(fen, _)| fen.to_owned())],
    };
    let mut furthest: Option<(usize, Error)> = None;
    for (variant, start) in
        variants.iter().flat_map(|variant| starts.iter().map(move |start| (variant, start)))
    {
        match attempt(game, variant, start.as_deref()) {
            Ok(replayed) => return Ok(Replayed { inferred: named.is_none(), ..replayed }),
            // Rules under which an ambiguous capture happens to be clear would be a guess at it.
            Err(Failure { ambiguous: true, error, .. }) => return Err(error),
            Err(Failure { progress, error, .. })
                if furthest.as_ref().is_none_or(|(best, _)| progress > *best) =>
            {
                furthest = Some((progress, error))
            }
            Err(_) => {}
        }
    }
    Err(furthest.expect("at least one variant was tried").1)
}

fn variant_of(tag: &str, line: usize) -> Result<&'static str> {
    match GAME_TYPES.iter().find(|(number, _)| tag.split(',').next().map(str::trim) == Some(number))
    {
        Some((_, name)) => Ok(name),
        None => bail!(UnknownGame, "error-pdn-game-type", line = line, text = tag),
    }
}

struct Failure {
    /// 0 for a position that does not fit, and otherwise one more than the moves that did.
    progress: usize,
    ambiguous: bool,
    error: Error,
}

fn attempt(
    game: &Game,
    variant: &str,
    start: Option<&str>,
) -> std::result::Result<Replayed, Failure> {
    let bad_position = |cause: Error| {
        let error = cause.code.because(msg!(
            "error-pdn-position",
            line = game.line,
            game = variant,
            cause = cause.message
        ));
        Failure { progress: 0, ambiguous: false, error }
    };
    let mut table = Table::new(variant, start, 0).map_err(bad_position)?;
    let mut replayed = Replayed::at(&table);
    for item in &game.body {
        match item {
            Item::SetUp(fen) if replayed.moves.is_empty() => {
                table
                    .reset(Some(fen.trim().trim_start_matches("FEN").trim()))
                    .map_err(bad_position)?;
                replayed = Replayed::at(&table);
            }
            Item::SetUp(_) => return Err(bad_position(error!(BadRequest, "error-pdn-set-up"))),
            Item::Move { text, line } => replayed.play(&mut table, text).map_err(|cause| {
                let (progress, ambiguous) =
                    (replayed.moves.len() + 1, cause.message.id == "error-ambiguous");
                let number =
                    (replayed.moves.len() + usize::from(!replayed.first_side_starts)) / 2 + 1;
                let error = cause.code.because(msg!(
                    "error-pdn-move",
                    line = *line,
                    number = number,
                    text = text.as_str(),
                    game = variant,
                    cause = cause.message
                ));
                Failure { progress, ambiguous, error }
            })?,
            _ => {}
        }
    }
    Ok(Replayed { end: table.position(), ..replayed })
}

impl Replayed {
    pub(super) fn at(table: &Table) -> Self {
        let (game, start) = (table.game().to_owned(), table.position());
        Self {
            game,
            inferred: false,
            end: start.clone(),
            start,
            first_side_starts: table.turn() != Turn::Seat(1),
            moves: Vec::new(),
        }
    }

    pub(super) fn play(&mut self, table: &mut Table, text: &str) -> Result<()> {
        // At the board a draw by repetition or by a count has to be claimed, and games go on past it.
        if table.turn() == Turn::Over {
            table.reset(Some(&table.position()))?;
        }
        let full = table.play(text)?.text.clone();
        let mut shortest = full.clone();
        if let [from, _, .., to] = full.split('x').collect::<Vec<_>>()[..] {
            table.undo();
            let short = format!("{from}x{to}");
            match table.play(&short).map(drop) {
                Ok(()) => shortest = short,
                Err(_) => table.play(&full).map(drop)?,
            }
        }
        self.moves.push((full, shortest));
        Ok(())
    }
}
