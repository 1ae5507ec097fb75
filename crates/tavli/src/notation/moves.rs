//! Rolls and plays, read as people write them: `24/13`, `24-18-13`, `8/5(2)`, `13/7*`, `bar/20`.

use tablero_core::text::fold;
use tablero_core::{Result, bail, error};

use super::refusal::refusal;
use crate::board::{BAR, OFF, Points};
use crate::dice::Roll;
use crate::game::{Move, Opening, Phase, State, Tavli};
use crate::movegen::{Play, Steps};
use crate::rules::Variant;

/// A checker's way from one place to another, by one die or several.
pub(super) type Leg = (usize, usize);

pub(crate) fn place_name(place: usize) -> String {
    match place {
        OFF => "off".to_owned(),
        BAR => "bar".to_owned(),
        point => point.to_string(),
    }
}

pub(super) fn write_play(variant: Variant, steps: Steps) -> String {
    let mut legs: Vec<Leg> =
        steps.iter().map(|(from, die)| (from, from.saturating_sub(die.into()))).collect();
    // Rear checkers first is the custom, but in Fevga the order can matter.
    if variant != Variant::Fevga {
        legs.sort_by(|a, b| b.cmp(a));
    }
    let legs: Vec<String> = legs
        .into_iter()
        .map(|(from, to)| format!("{}/{}", place_name(from), place_name(to)))
        .collect();
    if legs.is_empty() { "pass".to_owned() } else { legs.join(" ") }
}

/// Two dice, with or without something between them.
pub(super) fn read_dice(text: &str) -> Option<Roll> {
    match *text.replace([' ', '-', ',', '/'], "").as_bytes() {
        [a, b] => Roll::new(a.wrapping_sub(b'0'), b.wrapping_sub(b'0')),
        _ => None,
    }
}

/// `D31` or `3-1`. At the opening a `W` or `B` in front says who starts, and White does by default.
pub(super) fn read_roll(game: &Tavli, state: &State, text: &str) -> Result<Move> {
    let typed = fold(text);
    let opening = state.phase == Phase::Opening;
    let named = ["w", "b"]
        .into_iter()
        .enumerate()
        .find_map(|(seat, letter)| Some((seat, typed.strip_prefix(letter)?)));
    let (seat, dice) =
        named.filter(|&(seat, _)| opening || seat == state.seat).unwrap_or((state.seat, &typed));
    let roll = read_dice(dice.trim_start_matches([' ', ':', 'd']))
        .ok_or_else(|| error!(IllegalMove, "error-dice", text = text))?;
    if opening && game.opening == Opening::Roll && roll.is_double() {
        bail!(IllegalMove, "error-opening-double");
    }
    Ok(Move::Roll(seat, roll))
}

/// The legs of a typed play, or `None` if it is not one.
fn read_legs(typed: &str) -> Option<Vec<Leg>> {
    let place = |name: &str| match name.trim_end_matches(['*', 'p']) {
        "bar" | "b" | "barra" => Some(BAR),
        "off" | "o" | "out" | "fuera" | "εξω" => Some(OFF),
        number => number.parse().ok().filter(|&place| place <= BAR),
    };
    let mut legs = Vec::new();
    let spaced = typed
        .replace([',', ';'], " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace('-', "/");
    for word in spaced.replace(" /", "/").replace("/ ", "/").replace(" (", "(").split(' ') {
        let (path, times) = word.split_once(['(', 'x']).unwrap_or((word, "1"));
        let times = times
            .trim_end_matches([')', '*'])
            .parse()
            .ok()
            .filter(|times| (1..=4).contains(times))?;
        let places = path
            .split('/')
            .map(place)
            .collect::<Option<Vec<_>>>()
            .filter(|places| places.len() > 1)?;
        for _ in 0..times {
            legs.extend(places.windows(2).map(|pair| (pair[0], pair[1])));
        }
    }
    (legs.len() <= 8).then_some(legs)
}

/// Finds the legal play that leaves the mover's checkers where the text does.
pub(super) fn read_play(game: &Tavli, state: &State, text: &str) -> Result<Steps> {
    let typed = fold(text);
    let legs = match typed.as_str() {
        "pass" | "paso" | "πασο" => Vec::new(),
        _ => {
            read_legs(&typed).ok_or_else(|| error!(IllegalMove, "error-tavli-move", text = text))?
        }
    };
    let mut count = state.board.me.count;
    for &(from, to) in &legs {
        count[from] = count[from].wrapping_sub(1);
        count[to] = count[to].wrapping_add(1);
    }
    // What is left open is which blots were hit on the way. A blot on a named point is one.
    let blots = state.variant.mirror(state.board.foe.with(1) & !state.board.foe.with(2));
    let hits = |play: &Play| blots & !state.variant.mirror(play.board.foe.with(1));
    let landings: Points = legs.iter().fold(0, |all, &(_, to)| all | 1 << to);
    let named = if state.variant == Variant::Portes { blots & landings } else { 0 };
    let mut plays = game.plays(state);
    plays.retain(|play| {
        play.board.me.count == count
            && hits(play) & named == named
            && legs.iter().all(|(from, to)| from > to)
    });
    let expected = named.count_ones().max(typed.matches('*').count() as u32);
    if plays.iter().any(|play| hits(play).count_ones() == expected) {
        plays.retain(|play| hits(play).count_ones() == expected);
    }
    match plays.as_slice() {
        [play] => Ok(play.steps),
        [] => Err(refusal(game, state, legs)),
        several => {
            let choices: Vec<String> =
                several.iter().map(|play| write_play(state.variant, play.steps)).collect();
            Err(error!(IllegalMove, "error-ambiguous", text = text, choices = choices.join(", ")))
        }
    }
}
