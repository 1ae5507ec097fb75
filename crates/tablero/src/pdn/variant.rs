//! The variant that a game's `Variant` and `GameType` tags name. Each is obeyed or refused.

use tablero_core::text::fold;
use tablero_core::{Result, bail, error};

use super::Game;
use crate::Table;

/// The `GameType` number of each variant; the first for a variant is the one written. Portuguese
/// draughts, 28, is Spanish on a turned board, and 99 is lidraughts' International from a position.
pub(super) const GAME_TYPES: [(&str, &str); 11] = [
    ("20", "international"),
    ("21", "english"),
    ("22", "italian"),
    ("23", "pool"),
    ("24", "spanish"),
    ("25", "russian"),
    ("26", "brazilian"),
    ("28", "spanish"),
    ("29", "czech"),
    ("30", "turkish"),
    ("99", "international"),
];

/// What sites call the variants, where the catalogue does not know the name.
const SITE_NAMES: [(&str, &str); 3] =
    [("american", "english"), ("portuguese", "spanish"), ("polish", "international")];

/// Values of `Variant` that mean the site's usual game, and so leave it to `GameType` or the moves.
const UNSPECIFIC: [&str; 5] = ["standard", "normal", "fromposition", "draughts", "?"];

/// Variants with no number of their own, each with the one whose number they may carry.
const RELATIVES: [(&str, &str); 2] = [("poddavki", "russian"), ("checkers", "english")];

/// The variant that `game` says it is, if it says.
pub(super) fn named(game: &Game) -> Result<Option<String>> {
    let is_specific = |name: &&str| !UNSPECIFIC.contains(&fold(name).replace(' ', "").as_str());
    let name = game.tag("Variant").filter(is_specific);
    let by_name = name.map(|name| by_name(name, game.line)).transpose()?;
    let Some(game_type) = game.tag("GameType") else { return Ok(by_name) };
    let by_number = by_number(game_type, game.line)?;
    let Some((name, variant)) = name.zip(by_name) else { return Ok(Some(by_number.to_owned())) };
    let bare = variant.split(':').next().unwrap_or_default();
    if bare != by_number && !RELATIVES.contains(&(bare, by_number)) {
        bail!(
            BadRequest,
            "error-pdn-two-variants",
            line = game.line,
            name = name,
            text = game_type
        );
    }
    Ok(Some(variant))
}

/// A name may have several parts, as in `American/English`.
fn by_name(name: &str, line: usize) -> Result<String> {
    let variant = |part: &str| {
        let part = fold(part);
        let bare = part.trim_end_matches(" draughts").trim_end_matches(" checkers");
        let own = SITE_NAMES.iter().find(|(site, _)| *site == bare).map_or(bare, |(_, own)| own);
        let table = Table::new(&part, None, 0).or_else(|_| Table::new(own, None, 0)).ok()?;
        table.is_draughts().then(|| table.game().to_owned())
    };
    let found = name.split('/').find_map(variant);
    found.ok_or_else(|| error!(UnknownGame, "error-file-variant", line = line, text = name))
}

fn by_number(game_type: &str, line: usize) -> Result<&'static str> {
    let number = game_type.split(',').next().unwrap_or_default().trim();
    match GAME_TYPES.iter().find(|(known, _)| *known == number) {
        Some((_, variant)) => Ok(variant),
        None => bail!(UnknownGame, "error-pdn-game-type", line = line, text = game_type),
    }
}
