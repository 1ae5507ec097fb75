//! How a file names the squares and the colours, where that is not as the variant does here.

use std::collections::HashMap;

use tablero_core::scene::Cell;
use tablero_core::{Result, bail};

use super::{Game, Item};
use crate::Table;

/// A corner of the board, as the side that moves first sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Corner {
    right: bool,
    top: bool,
}

impl Corner {
    const BOTTOM_LEFT: Self = Self { right: false, top: false };
    const TOP_LEFT: Self = Self { right: false, top: true };

    /// The corner with this digit in a `GameType`.
    fn numbered(digit: &str) -> Option<Self> {
        let number = digit.parse::<u8>().ok().filter(|&number| number < 4)?;
        Some(Self { right: number % 2 == 1, top: number >= 2 })
    }
}

/// One way of naming a board. Whatever is `None` is as the variant has it here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Layout {
    white_first: Option<bool>,
    /// Where square 1 is.
    numbers_from: Option<Corner>,
    /// Where a1 is.
    letters_from: Option<Corner>,
    /// Whether the bottom left square is played on. A board that differs from ours is its mirror image.
    corner_is_played: Option<bool>,
}

impl Layout {
    /// The side that moves first has a1 in its corner, as in chess.
    const FIRST_AT_A1: Self = Self {
        white_first: None,
        numbers_from: None,
        letters_from: Some(Corner::BOTTOM_LEFT),
        corner_is_played: Some(true),
    };

    /// PlayStrategy sets up every variant as International is.
    const PLAY_STRATEGY: Self =
        Self { white_first: Some(true), numbers_from: Some(Corner::TOP_LEFT), ..Self::FIRST_AT_A1 };

    /// The layouts that `game` may be in, the likeliest first. `table` has its variant, which the file
    /// has named.
    pub(super) fn possible(game: &Game, table: &Table) -> Result<Vec<Self>> {
        let declared = game.tag("GameType").map(|tag| Self::declared(tag, table, game.line));
        let mut layouts = Vec::from_iter(declared.transpose()?.flatten());
        layouts.extend(game.tag("P1").map(|_| Self::PLAY_STRATEGY));
        // Programs fill in the further fields carelessly, so the variant's own names are tried too.
        layouts.push(Self::default());
        layouts.extend((game.is_algebraic() == Some(true)).then_some(Self::FIRST_AT_A1));
        Ok(layouts)
    }

    /// What a `GameType` such as `23,B,8,8,A1,1` says after its number: the first mover, the width, the
    /// height, the notation with its first corner, and 1 if the bottom left square is not played on.
    fn declared(game_type: &str, table: &Table, line: usize) -> Result<Option<Self>> {
        let typed = game_type.to_uppercase().replace(' ', "");
        let fields: Vec<&str> = typed.split(',').collect();
        let [_, first, width, height, rest @ ..] = &fields[..] else { return Ok(None) };
        let size = side_length(&table.scene(0).cells).to_string();
        if *width != size || *height != size {
            bail!(UnknownGame, "error-pdn-game-type", line = line, text = game_type);
        }
        let (kind, corner) = rest.first().and_then(|field| field.split_at_checked(1)).unzip();
        let corner = corner.and_then(Corner::numbered);
        let white_first = *first == "W";
        let is_numeric = kind == Some("N");
        // A numeric FEN above algebraic moves counts from Black's side.
        let usual_numbers = (white_first && !is_white_first(table)).then_some(Corner::TOP_LEFT);
        Ok(Some(Self {
            white_first: Some(white_first),
            numbers_from: if is_numeric { corner } else { usual_numbers },
            letters_from: corner.filter(|_| !is_numeric),
            corner_is_played: rest.get(1).map(|inverted| *inverted == "0"),
        }))
    }

    /// `game` with the names that its variant, which `table` has at its start, uses here.
    pub(super) fn translate(self, game: &Game, table: &Table) -> Game {
        let mut game = game.clone();
        if self == Self::default() {
            return game;
        }
        let swaps_colours = self.white_first.is_some_and(|white| white != is_white_first(table));
        let names = Names { layout: self, squares: self.squares(table), swaps_colours };
        for (name, value) in &mut game.tags {
            if name.eq_ignore_ascii_case("FEN") {
                *value = names.fen(value);
            }
            *name = names.tag(name);
        }
        names.rename(&mut game.body);
        game
    }

    /// Our name for each of the file's.
    fn squares(self, table: &Table) -> HashMap<String, String> {
        let cells = table.scene(0).cells;
        let last = side_length(&cells) - 1;
        let ours_is_played = cells.iter().any(|cell| (cell.x, cell.y) == (0, last));
        let mirrored = self.corner_is_played.is_some_and(|played| played != ours_is_played);
        // A scene counts its rows from the top.
        let steps_from = |corner: Corner, cell: &Cell| {
            let across = if corner.right != mirrored { last - cell.x } else { cell.x };
            let along = if corner.top { cell.y } else { last - cell.y };
            (along, across)
        };
        let mut squares = HashMap::new();
        if let Some(corner) = self.letters_from {
            for cell in &cells {
                let (rank, file) = steps_from(corner, cell);
                let name = format!("{}{}", char::from(b'a' + file as u8), rank + 1);
                squares.insert(name, cell.name.clone());
            }
        }
        if let Some(corner) = self.numbers_from {
            let mut in_order: Vec<&Cell> = cells.iter().collect();
            in_order.sort_by_key(|cell| steps_from(corner, cell));
            for (number, cell) in (1usize..).zip(in_order) {
                squares.insert(number.to_string(), cell.name.clone());
            }
        }
        squares
    }
}

fn side_length(cells: &[Cell]) -> usize {
    cells.iter().map(|cell| cell.y + 1).max().unwrap_or(1)
}

fn is_white_first(table: &Table) -> bool {
    table.position().starts_with('W')
}

/// Turns one layout's names into ours.
struct Names {
    layout: Layout,
    squares: HashMap<String, String>,
    swaps_colours: bool,
}

impl Names {
    /// A name that is no square in the file's layout is spoilt, so that it is not taken for one of ours.
    fn square(&self, name: &str) -> String {
        let is_number = name.starts_with(|first: char| first.is_ascii_digit());
        let corner = if is_number { self.layout.numbers_from } else { self.layout.letters_from };
        match self.squares.get(name.to_lowercase().trim_start_matches('0')) {
            Some(ours) => ours.clone(),
            None if corner.is_some() => format!("'{name}'"),
            None => name.to_owned(),
        }
    }

    fn mv(&self, mut text: &str) -> String {
        let is_sign = |letter: char| !letter.is_ascii_alphanumeric() || matches!(letter, 'x' | 'X');
        let is_digit = |letter: char| letter.is_ascii_digit();
        let mut renamed = String::new();
        while let Some(start) = text.find(|letter| !is_sign(letter)) {
            let digits = text[start..].find(is_digit).map_or(text.len(), |at| start + at);
            let end = text[digits..]
                .find(|letter| !is_digit(letter))
                .map_or(text.len(), |at| digits + at);
            // Algebraic squares may be run together, but numbers may not.
            renamed += if start == 0 && !renamed.is_empty() { "-" } else { &text[..start] };
            renamed += &self.square(&text[start..end]);
            text = &text[end..];
        }
        renamed
    }

    fn fen(&self, fen: &str) -> String {
        let fen = fen.trim().trim_start_matches("FEN").trim_end_matches('.').replace(' ', "");
        let field = |field: &str| {
            let (colour, pieces) = field.split_at_checked(1).unwrap_or_default();
            let colour = match (colour.to_uppercase().as_str(), self.swaps_colours) {
                ("W", false) | ("B", true) => "W",
                ("B", false) | ("W", true) => "B",
                _ => return field.to_owned(),
            };
            let items = pieces.split(',').filter(|item| !item.is_empty());
            let pieces: Vec<String> = items.flat_map(|item| self.pieces(item)).collect();
            format!("{colour}{}", pieces.join(","))
        };
        fen.split(':').map(field).collect::<Vec<_>>().join(":")
    }

    /// One item of a FEN's list: a square or a range of numbers, of men or of kings.
    fn pieces(&self, item: &str) -> Vec<String> {
        let squares = item.trim_start_matches(['K', 'k']);
        let crown = &item[..item.len() - squares.len()];
        let ends = squares.split_once('-');
        let range = ends.and_then(|(low, high)| Some(low.parse::<u8>().ok()?..=high.parse().ok()?));
        let squares = match range.filter(|range| !range.is_empty()) {
            Some(range) => range.map(|number| number.to_string()).collect(),
            None => vec![squares.to_owned()],
        };
        squares.iter().map(|square| format!("{crown}{}", self.square(square))).collect()
    }

    /// The name of a tag such as `White` or `BlackElo`.
    fn tag(&self, name: &str) -> String {
        let swapped =
            [("White", "Black"), ("Black", "White")].into_iter().find_map(|(own, other)| {
                let (colour, rest) = name.split_at_checked(own.len())?;
                colour.eq_ignore_ascii_case(own).then(|| format!("{other}{rest}"))
            });
        swapped.filter(|_| self.swaps_colours).unwrap_or_else(|| name.to_owned())
    }

    fn rename(&self, items: &mut [Item]) {
        for item in items {
            match item {
                Item::Move { text, .. } => *text = self.mv(text),
                Item::SetUp(fen) => *fen = self.fen(fen),
                Item::Variation(items) => self.rename(items),
                Item::Annotation(_) | Item::Comment(_) => {}
            }
        }
    }
}
