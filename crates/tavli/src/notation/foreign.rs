//! Backgammon programs' position identifiers: GNU Backgammon's, and eXtreme Gammon's XGID.
//! Their cube and match fields are ignored, since Portes has neither.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use tablero_core::{Result, Seat, error};

use super::moves::read_dice;
use crate::board::{BAR, Board};
use crate::dice::Roll;

/// The words that programs print before their identifiers.
const LABELS: [&str; 7] = ["gnu", "backgammon", "gnubg", "gnubgid", "position", "match", "id"];

/// A position as read, before its borne-off checkers are counted and it is checked.
pub(super) struct Imported {
    pub(super) board: Board,
    pub(super) seat: Seat,
    pub(super) roll: Option<Roll>,
}

/// GNU Backgammon's Position ID: for the side not on roll and then the side on roll, for each
/// point and then the bar, a 1 for each checker and then a 0.
pub(crate) fn position_id(board: &Board) -> String {
    let mut bits = 0u128;
    let mut at = 0;
    for &count in board.foe.count[1..=BAR].iter().chain(&board.me.count[1..=BAR]) {
        bits |= ((1 << count) - 1) << at;
        at += count + 1;
    }
    BASE64.encode(&bits.to_le_bytes()[..10])
}

/// `None` if `text` does not look like either kind of identifier.
pub(super) fn read(text: &str) -> Option<Result<Imported>> {
    let fields = without_labels(text);
    let (first, rest) = fields.split_once(':').unwrap_or((&fields, ""));
    let imported = match first.split_at_checked(5) {
        Some((tag, points)) if tag.eq_ignore_ascii_case("xgid=") => read_xgid(points, rest),
        _ if first.len() == 26 => read_xgid(first, rest),
        _ if first.len() == 14 => read_gnubg(first, rest),
        _ => return None,
    };
    Some(imported.ok_or_else(|| error!(BadPosition, "error-position-id", text = text)))
}

/// The identifiers joined by colons, however they were labelled or spaced when they were copied.
fn without_labels(text: &str) -> String {
    let words =
        text.split(|letter: char| letter.is_whitespace() || [':', ',', ';'].contains(&letter));
    let is_label = |word: &str| LABELS.iter().any(|label| word.eq_ignore_ascii_case(label));
    words.filter(|word| !word.is_empty() && !is_label(word)).collect::<Vec<_>>().join(":")
}

/// Dice that follow an identifier, as `D31`.
fn added_dice(field: &str) -> Option<Roll> {
    read_dice(field.trim_start_matches(['D', 'd']))
}

fn decode(text: &str) -> Option<u128> {
    let mut bytes = [0; 16];
    BASE64.decode_slice(text, &mut bytes).ok().map(|_| u128::from_le_bytes(bytes))
}

/// A Position ID, then a Match ID, dice as `D31`, both or neither.
fn read_gnubg(id: &str, rest: &str) -> Option<Imported> {
    let mut bits = decode(id)?;
    let mut board = Board::default();
    for count in board.foe.count[1..=BAR].iter_mut().chain(&mut board.me.count[1..=BAR]) {
        *count = bits.trailing_ones() as u8;
        bits >>= *count + 1;
    }
    let mut fields = rest.split(':').filter(|field| !field.is_empty()).peekable();
    let mut seat = 0;
    let mut roll = None;
    if let Some(match_id) = fields.next_if(|field| field.len() == 12) {
        let bits = decode(match_id)?;
        // Its player 1 sits at the bottom, as White does here.
        seat = usize::from(bits >> 6 & 1 == 0);
        roll = Roll::new((bits >> 15) as u8 & 7, (bits >> 18) as u8 & 7);
    }
    if fields.peek().is_some() {
        roll = Some(added_dice(&fields.collect::<String>())?);
    }
    (bits == 0).then_some(Imported { board, seat, roll })
}

/// Twenty-six places from the top player's bar to the bottom one's, then `cube:owner:turn:dice:...`.
/// Dice added at the end, as `D31`, stand for its own.
fn read_xgid(places: &str, rest: &str) -> Option<Imported> {
    let mut board = Board::default();
    for (at, letter) in places.bytes().enumerate().take(26) {
        match letter {
            b'A'..=b'P' if at > 0 => board.me.count[at] = letter - b'A' + 1,
            b'a'..=b'p' if at < BAR => board.foe.count[BAR - at] = letter - b'a' + 1,
            b'-' => {}
            _ => return None,
        }
    }
    let mut fields = rest.split(':').skip(2);
    let seat =
        fields.next().and_then(|turn| ["1", "-1"].into_iter().position(|sign| sign == turn))?;
    let roll = match fields.next()? {
        "00" | "D" | "B" | "R" => None,
        dice => Some(read_dice(dice)?),
    };
    let roll = match fields.last().filter(|field| field.starts_with(['D', 'd'])) {
        Some(field) => Some(added_dice(field)?),
        None => roll,
    };
    (places.len() == 26).then_some(Imported {
        board: if seat == 0 { board } else { board.flipped() },
        seat,
        roll,
    })
}
