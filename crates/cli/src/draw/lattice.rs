//! Boards of points joined by lines: morris, and the polar board with its rings drawn square.

use tablero::scene::Cell;

use super::{DIM, MARKED, WOOD, ink, paint, token};

/// A point's place on the canvas, in characters from the left and lines from the top.
type Place = (usize, usize);

/// Draws `cells` at their `places`, with a line along each of `links`.
fn canvas(
    cells: &[Cell],
    places: &[Place],
    links: impl Iterator<Item = [usize; 2]>,
    ground: Option<u8>,
    marked: &[String],
) -> Vec<String> {
    let (width, height) = places
        .iter()
        .fold((0, 0), |(width, height), &(x, y)| (width.max(x + 2), height.max(y + 1)));
    let faint = |text: &str| {
        paint(text, ink(if ground.is_some() { 180 } else { 244 }).bg_color(ground.map(Into::into)))
    };
    let mut canvas = vec![vec![faint(" "); width]; height];
    for [a, b] in links {
        let (x, y) = places[a];
        let (dx, dy) = (
            places[b].0 as isize - places[a].0 as isize,
            places[b].1 as isize - places[a].1 as isize,
        );
        let (stroke, steps) = match (dx, dy) {
            (_, 0) => ("─", dx.abs()),
            (0, _) => ("│", dy.abs()),
            _ => (if dx * dy > 0 { "╲" } else { "╱" }, dy.abs()),
        };
        for step in 1..steps {
            canvas[y.wrapping_add_signed(dy * step / steps)]
                [x.wrapping_add_signed(dx * step / steps)] = faint(stroke);
        }
    }
    for (cell, &(x, y)) in cells.iter().zip(places) {
        let ground = if marked.contains(&cell.name) { Some(MARKED) } else { ground };
        let empty = || {
            paint(
                &format!("{:^3}", cell.name),
                ink(if ground.is_some() { 223 } else { 244 }).bg_color(ground.map(Into::into)),
            )
        };
        let text = cell.pieces.last().map_or_else(empty, |&piece| token(piece, ground));
        canvas[y][x - 1..=x + 1].clone_from_slice(&[String::new(), text, String::new()]);
    }
    canvas.into_iter().map(|row| row.concat()).collect()
}

pub(super) fn points(
    cells: &[Cell],
    size: usize,
    links: &[[usize; 2]],
    marked: &[String],
) -> Vec<String> {
    let (across, down) = if size > 3 { (5, 2) } else { (8, 4) };
    let places: Vec<Place> =
        cells.iter().map(|cell| (1 + across * cell.x, down * cell.y)).collect();
    let label = |y: usize| {
        if y.is_multiple_of(down) { (size - y / down).to_string() } else { String::new() }
    };
    let rows =
        canvas(cells, &places, links.iter().copied(), Some(WOOD), marked).into_iter().enumerate();
    let columns: String = (b'a'..)
        .take(size)
        .map(|letter| format!(" {:<1$}", char::from(letter), across - 1))
        .collect();
    rows.map(|(y, row)| format!("{:>3} {row}", label(y)))
        .chain([format!("    {}", columns.trim_end())])
        .collect()
}

/// Sector `x` of ring `y` lies `y + 1` steps from the centre, clockwise from straight up.
pub(super) fn rings(cells: &[Cell], rings: usize, marked: &[String]) -> Vec<String> {
    const COMPASS: [(isize, isize); 8] =
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    let place = |cell: &Cell| {
        let out = |step: isize| rings.wrapping_add_signed(step * (cell.y as isize + 1));
        (1 + 4 * out(COMPASS[cell.x].0), 2 * out(COMPASS[cell.x].1))
    };
    let find = |x, y| cells.iter().position(|cell| (cell.x, cell.y) == (x, y));
    let links = cells.iter().enumerate().flat_map(|(at, cell)| {
        [find((cell.x + 1) % COMPASS.len(), cell.y), find(cell.x, cell.y + 1)]
            .into_iter()
            .flatten()
            .map(move |next| [at, next])
    });
    let rows = canvas(cells, &cells.iter().map(place).collect::<Vec<_>>(), links, None, marked);
    rows.into_iter().map(|row| format!("   {row}")).collect()
}

/// The star, with each free hole's number and each row's letter.
pub(super) fn star(cells: &[Cell], marked: &[String]) -> Vec<String> {
    let row = |row: &[Cell]| {
        let hole = |cell: &Cell| {
            let ground = marked.contains(&cell.name).then_some(MARKED);
            let empty =
                || paint(&format!("{:^3}", &cell.name[1..]), DIM.bg_color(ground.map(Into::into)));
            cell.pieces.last().map_or_else(empty, |&piece| token(piece, ground))
        };
        format!(
            "  {} {}{}",
            &row[0].name[..1],
            " ".repeat(2 * row[0].x),
            row.iter().map(hole).collect::<Vec<_>>().join(" ")
        )
    };
    cells.chunk_by(|a, b| a.y == b.y).rev().map(row).collect()
}
