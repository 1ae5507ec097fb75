//! A board as its cells and the lines that win on it.

/// A cell's number: row by row from the bottom left.
pub(crate) type Cell = usize;

/// The longest side.
pub(crate) const MAX_SIDE: usize = 20;

#[derive(Debug)]
pub(crate) struct Board {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The length of a winning line.
    pub(crate) k: usize,
    /// Every `k` cells in a row. A longer run contains one of these, so it wins too.
    pub(crate) lines: Vec<Vec<Cell>>,
    /// For each cell, the lines that it is on.
    through: Vec<Vec<usize>>,
    /// For each cell, those up to two steps away along a row, column or diagonal.
    pub(crate) near: Vec<Vec<Cell>>,
}

impl Board {
    pub(crate) fn rectangle(width: usize, height: usize, k: usize) -> Self {
        const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
        let walk = |cell: Cell, (dx, dy): (isize, isize), steps: isize| {
            let x = (cell % width).checked_add_signed(dx * steps).filter(|&x| x < width)?;
            let y = (cell / width).checked_add_signed(dy * steps).filter(|&y| y < height)?;
            Some(y * width + x)
        };
        let (mut lines, mut through, mut near) =
            (Vec::new(), vec![Vec::new(); width * height], Vec::new());
        for cell in 0..width * height {
            for direction in DIRECTIONS.into_iter().take(if k == 1 { 1 } else { 4 }) {
                if let Some(line) = (0..k as isize)
                    .map(|steps| walk(cell, direction, steps))
                    .collect::<Option<Vec<_>>>()
                {
                    line.iter().for_each(|&cell| through[cell].push(lines.len()));
                    lines.push(line);
                }
            }
            let around = DIRECTIONS
                .into_iter()
                .flat_map(|direction| [-2, -1, 1, 2].map(|steps| walk(cell, direction, steps)));
            near.push(around.flatten().collect());
        }
        Self { width, height, k, lines, through, near }
    }

    pub(crate) fn cells(&self) -> usize {
        self.width * self.height
    }

    pub(crate) fn lines_through(&self, cell: Cell) -> impl ExactSizeIterator<Item = &[Cell]> {
        self.through[cell].iter().map(|&line| self.lines[line].as_slice())
    }

    pub(crate) fn column_name(column: usize) -> char {
        char::from(b'a' + column as u8)
    }

    pub(crate) fn name(&self, cell: Cell) -> String {
        format!("{}{}", Self::column_name(cell % self.width), cell / self.width + 1)
    }
}
