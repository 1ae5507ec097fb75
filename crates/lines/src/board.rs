//! A board as its cells and the lines that win on it.

/// A cell's number: row by row from the bottom left.
pub(crate) type Cell = usize;

/// The longest side.
pub(crate) const MAX_SIDE: usize = 20;

/// How a board's rows are put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Flat,
    /// The rows of one layer after another.
    Cube,
    /// Each row is a ring, and each column a sector.
    Polar,
}

#[derive(Debug)]
pub(crate) struct Board {
    pub(crate) shape: Shape,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The length of a winning line.
    pub(crate) k: usize,
    /// Every `k` cells in a row, in order. A longer run contains one of these.
    pub(crate) lines: Vec<Vec<Cell>>,
    /// Each cell's column and row in a scene, from the top left.
    pub(crate) places: Vec<(usize, usize)>,
    /// For each cell, the lines that it is on.
    through: Vec<Vec<usize>>,
}

impl Board {
    pub(crate) fn new(
        shape: Shape,
        (width, height): (usize, usize),
        k: usize,
        lines: Vec<Vec<Cell>>,
    ) -> Self {
        let mut through = vec![Vec::new(); width * height];
        for (number, line) in lines.iter().enumerate() {
            line.iter().for_each(|&cell| through[cell].push(number));
        }
        let place = |cell: Cell| match (shape, cell % width, cell / width) {
            (Shape::Flat, x, row) => (x, height - 1 - row),
            (Shape::Cube, x, row) => (row / k * k + x, k - 1 - row % k),
            (Shape::Polar, sector, ring) => (sector, ring),
        };
        let places = (0..width * height).map(place).collect();
        Self { shape, width, height, k, lines, places, through }
    }

    /// The columns of a scene, in which a cube's layers lie side by side.
    pub(crate) fn columns_in_view(&self) -> usize {
        if self.shape == Shape::Cube { self.width * self.k } else { self.width }
    }

    pub(crate) fn cells(&self) -> usize {
        self.width * self.height
    }

    pub(crate) fn lines_through(&self, cell: Cell) -> impl ExactSizeIterator<Item = &[Cell]> {
        self.through[cell].iter().map(|&line| self.lines[line].as_slice())
    }

    /// On a flat board, the cell some steps along a direction.
    #[inline]
    pub(crate) fn walk(&self, cell: Cell, (dx, dy): (isize, isize), steps: isize) -> Option<Cell> {
        let x = (cell % self.width).checked_add_signed(dx * steps).filter(|&x| x < self.width)?;
        let y = (cell / self.width).checked_add_signed(dy * steps).filter(|&y| y < self.height)?;
        Some(y * self.width + x)
    }

    /// On a flat board, the cells just beyond the ends of a line.
    pub(crate) fn beyond(&self, line: &[Cell]) -> impl Iterator<Item = Cell> {
        let apart = |of: fn(Cell, usize) -> usize| {
            of(line[1], self.width) as isize - of(line[0], self.width) as isize
        };
        let direction = (apart(|cell, width| cell % width), apart(|cell, width| cell / width));
        [-1, line.len() as isize]
            .map(|steps| self.walk(line[0], direction, steps))
            .into_iter()
            .flatten()
    }

    pub(crate) fn column_name(column: usize) -> char {
        char::from(b'a' + column as u8)
    }

    pub(crate) fn name(&self, cell: Cell) -> String {
        let column = Self::column_name(cell % self.width);
        let row = cell / self.width;
        match self.shape {
            Shape::Cube => format!("{column}{}-{}", row % self.k + 1, row / self.k + 1),
            _ => format!("{column}{}", row + 1),
        }
    }
}
