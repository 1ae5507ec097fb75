//! Writing backgammon as `.mat` and as SGF, the way that GNU Backgammon reads them.

use std::iter::repeat_n;

use tablero_core::scene::{Colour, Layout, Piece};
use tablero_core::{Result, Scene, Seat, Turn, bail, error};
use tablero_search::FileFormat;
use tablero_tavli::backgammon::Contest;

use super::matches::{GameOfMatch, contest, matches};
use crate::Table;
use crate::files::Filed;
use crate::text::plain;

const BAR: u8 = 25;
/// The width of the left column of a `.mat` file, after the move's number.
const COLUMN: usize = 32;
const SEAT_LETTERS: [char; 2] = ['W', 'B'];

/// One checker's step, on its owner's points, where 0 is off the board.
#[derive(Clone, Copy)]
struct Step {
    from: u8,
    to: u8,
    hits: bool,
}

/// What a side does in one turn.
enum Decision {
    Play { dice: String, steps: Vec<Step> },
    Double { value: u16 },
    Take,
    Drop,
}

/// The games as one file. A `.mat` file holds one match.
pub(crate) fn write(games: &[Filed], format: FileFormat) -> Result<String> {
    let of_match = |filed| GameOfMatch::of(filed).ok_or_else(|| not_backgammon(filed, format));
    let games = games.iter().map(of_match).collect::<Result<Vec<_>>>()?;
    let count = matches(&games).count();
    if format == FileFormat::Mat && count > 1 {
        bail!(BadRequest, "error-several-matches", count = count);
    }
    matches(&games).map(if format == FileFormat::Mat { mat } else { sgf }).collect()
}

pub(super) fn not_backgammon(filed: &Filed, format: FileFormat) -> tablero_core::Error {
    error!(BadRequest, "error-not-backgammon", game = filed.game.as_str(), format = format.name())
}

fn decisions(game: &GameOfMatch) -> Result<Vec<(Seat, Decision)>> {
    let mut table = game.filed.table(0)?;
    let mut cube = game.contest.cube;
    let mut decisions = Vec::new();
    for event in &game.filed.events {
        let mut decided = decision(&mut table, event)?;
        if let Some((_, Decision::Double { value })) = &mut decided {
            cube *= 2;
            *value = cube;
        }
        decisions.extend(decided);
        table.play(event)?;
    }
    Ok(decisions)
}

/// What `event` decides on `table`, if files tell of it. A double is given no value.
fn decision(table: &mut Table, event: &str) -> Result<Option<(Seat, Decision)>> {
    let Turn::Seat(seat) = table.turn() else { return Ok(None) };
    let decision = match event {
        "double" => Some(Decision::Double { value: 0 }),
        "take" => Some(Decision::Take),
        "drop" => Some(Decision::Drop),
        play if play == "pass" || play.contains('/') => played(table, seat, play)?,
        _ => None,
    };
    Ok(decision.map(|decision| (seat, decision)))
}

fn played(table: &mut Table, seat: Seat, play: &str) -> Result<Option<Decision>> {
    let scene = table.scene(seat);
    let Layout::Points { dice: Some([high, low]), .. } = scene.layout else { return Ok(None) };
    let point = |name: &str| if name == "bar" { BAR } else { name.parse().unwrap_or(0) };
    let mut steps: Vec<Step> = Vec::new();
    for ends in table.cells_of(play, seat)?.chunks(2) {
        let to = point(&ends[1]);
        let is_first_there = steps.iter().all(|step| step.to != to);
        let hits = is_first_there && checkers(&scene, 1 - seat, to) == 1;
        steps.push(Step { from: point(&ends[0]), to, hits });
    }
    Ok(Some(Decision::Play { dice: format!("{high}{low}"), steps }))
}

/// How many checkers `seat` has on a point of `scene`.
fn checkers(scene: &Scene, seat: Seat, point: u8) -> usize {
    let piece = Piece::Man([Colour::White, Colour::Black][seat]);
    let cell = scene.cells.iter().find(|cell| cell.name == point.to_string());
    cell.map_or(0, |cell| cell.pieces.iter().filter(|&&held| held == piece).count())
}

/// The players' names on one line each, with something in place of any that is missing.
fn names(filed: &Filed) -> [String; 2] {
    let name = |seat: Seat| {
        let words = filed.players.get(seat).map(|name| plain(name)).unwrap_or_default();
        let name = words.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() { ["White", "Black"][seat].to_owned() } else { name }
    };
    match [name(0), name(1)] {
        [white, black] if white.eq_ignore_ascii_case(&black) => [white + " 1", black + " 2"],
        names => names,
    }
}

fn is_nackgammon(filed: &Filed) -> bool {
    filed.game.contains("start=nackgammon")
}

/// The first position of a game, unless its checkers and cube are as games usually start.
fn set_up(filed: &Filed) -> Result<Option<Table>> {
    let table = filed.table(0)?;
    let usual = Table::new(&filed.game, None, 0)?;
    let is_usual = table.scene(0).cells == usual.scene(0).cells
        && contest(table.state()).is_none_or(|contest| contest.cube == 1)
        && matches!(table.turn(), Turn::Chance(_));
    Ok((!is_usual).then_some(table))
}

fn mat(games: &[GameOfMatch]) -> Result<String> {
    let GameOfMatch { filed, contest, .. } = games[0];
    // A colon ends a name, and a quote a tag.
    let [white, black] = names(filed).map(|name| name.replace([':', '"', ';'], " "));
    let switch = |is_on: bool| if is_on { "On" } else { "Off" };
    let mut tags = vec![
        ("Player 1", white.as_str()),
        ("Player 2", black.as_str()),
        ("Variation", if is_nackgammon(filed) { "NackGammon" } else { "Backgammon" }),
        match contest.length {
            0 => ("Jacoby", switch(contest.jacoby)),
            _ => ("Crawford", switch(contest.has_crawford_rule())),
        },
    ];
    tags.extend((!contest.has_cube()).then_some(("CubeLimit", "1")));
    let mut text: String =
        tags.iter().map(|(name, value)| format!("; [{name} \"{value}\"]\n")).collect();
    text += &format!("\n {} point match\n", contest.length);
    for (number, (game, score)) in (1..).zip(games.iter().zip(GameOfMatch::scores(games))) {
        if set_up(game.filed)?.is_some() {
            bail!(BadRequest, "error-mat-set-up");
        }
        let left = format!("{white} : {}", score[0]);
        text += &format!("\n Game {number}\n {left:COLUMN$}     {black} : {}\n", score[1]);
        text += &mat_moves(game, score)?;
    }
    Ok(text)
}

fn mat_moves(game: &GameOfMatch, score: [u16; 2]) -> Result<String> {
    let mut rows: Vec<[String; 2]> = Vec::new();
    for (seat, decision) in decisions(game)? {
        if seat == 0 || rows.last().is_none_or(|row| !row[1].is_empty()) {
            rows.push(Default::default());
        }
        let last = rows.len() - 1;
        rows[last][seat] = match decision {
            Decision::Play { dice, steps } => {
                let leg = |step: &Step| {
                    format!(" {}/{}{}", step.from, step.to, if step.hits { "*" } else { "" })
                };
                format!("{dice}:{}", steps.iter().map(leg).collect::<String>())
            }
            Decision::Double { value } => format!(" Doubles => {value}"),
            Decision::Take => " Takes".to_owned(),
            Decision::Drop => " Drops".to_owned(),
        };
    }
    // GNU Backgammon misreads a drop on a line that is not padded to the second column.
    let row = |(number, [left, right]): (usize, [String; 2])| {
        format!("{number:3}) {left:COLUMN$} {right}\n")
    };
    let mut text: String = (1..).zip(rows).map(row).collect();
    if let Some((winner, points)) = game.result {
        let indent = if winner == 0 { 6 } else { 7 + COLUMN };
        let plural = if points == 1 { "" } else { "s" };
        let wins_match = (1..=score[winner].saturating_add(points)).contains(&game.contest.length);
        let and = if wins_match { " and the match" } else { "" };
        text += &format!("{:indent$}Wins {points} point{plural}{and}\n", "");
    }
    Ok(text)
}

/// SGF's letter for a point of `seat`.
fn letter(seat: Seat, point: u8) -> char {
    char::from(match point {
        0 => b'z',
        BAR => b'y',
        _ if seat == 0 => b'a' + point - 1,
        _ => b'y' - point,
    })
}

fn sgf(games: &[GameOfMatch]) -> Result<String> {
    let numbered = games.iter().zip(GameOfMatch::scores(games)).enumerate();
    numbered.map(|(number, (game, score))| sgf_game(game, number, score)).collect()
}

fn sgf_game(game: &GameOfMatch, number: usize, score: [u16; 2]) -> Result<String> {
    let mut text = sgf_players(game.filed) + &sgf_terms(game, number, score);
    text += &sgf_set_up(game.filed)?;
    text.extend(decisions(game)?.into_iter().map(sgf_node));
    Ok(text + ")\n")
}

/// A property with any text as its value.
pub(super) fn sgf_text(name: &str, text: &str) -> String {
    format!("{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]"))
}

/// The start of a game, as far as who plays it.
pub(super) fn sgf_players(filed: &Filed) -> String {
    let [white, black] = names(filed);
    format!(
        "(;FF[4]GM[6]CA[UTF-8]AP[Tablero:1]{}{}",
        sgf_text("PW", &white),
        sgf_text("PB", &black)
    )
}

/// The match, its rules and the game's result.
pub(super) fn sgf_terms(game: &GameOfMatch, number: usize, [white, black]: [u16; 2]) -> String {
    let contest = game.contest;
    let mut text = format!("MI[length:{}][game:{number}][ws:{white}][bs:{black}]", contest.length);
    let rules = [
        (!contest.has_cube(), "NoCube"),
        (contest.length > 0 && contest.has_crawford_rule(), "Crawford"),
        (contest.is_crawford_game, "CrawfordGame"),
        (contest.length == 0 && contest.jacoby, "Jacoby"),
        (is_nackgammon(game.filed), "Nackgammon"),
    ];
    let rules: Vec<&str> = rules.iter().filter(|(holds, _)| *holds).map(|rule| rule.1).collect();
    if !rules.is_empty() {
        text += &format!("RU[{}]", rules.join(":"));
    }
    if let Some((winner, points)) = game.result {
        let how = if game.is_resigned { "R" } else { "" };
        text += &format!("RE[{}+{points}{how}]", SEAT_LETTERS[winner]);
    }
    text
}

/// The node for `event` on `table`, if it has one.
pub(super) fn sgf_event(table: &mut Table, event: &str) -> Result<Option<String>> {
    Ok(decision(table, event)?.map(sgf_node))
}

fn sgf_node((seat, decision): (Seat, Decision)) -> String {
    let value = match decision {
        Decision::Play { dice, steps } => {
            let ends = steps.iter().flat_map(|step| [step.from, step.to]);
            dice + &ends.map(|point| letter(seat, point)).collect::<String>()
        }
        Decision::Double { .. } => "double".to_owned(),
        Decision::Take => "take".to_owned(),
        Decision::Drop => "drop".to_owned(),
    };
    format!("\n;{}[{value}]", SEAT_LETTERS[seat])
}

/// The node for dice that have been rolled on `table` and not played, if there are any.
pub(super) fn sgf_dice(table: &Table) -> Option<String> {
    let Turn::Seat(seat) = table.turn() else { return None };
    let Layout::Points { dice: Some([high, low]), .. } = table.scene(seat).layout else {
        return None;
    };
    Some(format!("\n;PL[{}]DI[{high}{low}]", SEAT_LETTERS[seat]))
}

/// The nodes that set up the first position, unless it is the usual one.
pub(super) fn sgf_set_up(filed: &Filed) -> Result<String> {
    let Some(table) = set_up(filed)? else { return Ok(String::new()) };
    let on_roll = SEAT_LETTERS[table.turn().seat().unwrap_or(0)];
    let mut text = format!("\n;PL[{on_roll}]AE[a:y]");
    for (seat, side) in SEAT_LETTERS.into_iter().enumerate() {
        let scene = table.scene(seat);
        let Layout::Points { sides: [own, _], .. } = scene.layout else { continue };
        let on_points = (1..BAR).flat_map(|point| repeat_n(point, checkers(&scene, seat, point)));
        let places = on_points.chain(repeat_n(BAR, own.bar.into()));
        text += &format!("A{side}");
        text.extend(places.map(|point| format!("[{}]", letter(seat, point))));
    }
    if let Some(Contest { owner: Some(owner), cube, .. }) = contest(table.state()) {
        let owner = SEAT_LETTERS[owner].to_ascii_lowercase();
        text += &format!("\n;CV[{cube}]\n;CP[{owner}]");
    }
    text.extend(sgf_dice(&table));
    Ok(text)
}
