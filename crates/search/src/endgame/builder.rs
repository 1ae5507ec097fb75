//! Working out a slice and its mirror together. The work can be put down and taken up again, so that
//! a search can do it in its spare time.

use tablero_core::Meter;
use tablero_core::cpu::accelerated;

use super::{Distance, Endgame, Slice};

/// Positions between two looks at the clock.
const POLL: usize = 1 << 10;

#[derive(Debug)]
pub(super) struct Builder {
    /// One slice, if it is its own mirror, and otherwise two.
    pub(super) slices: Vec<Slice>,
    /// Where each slice starts in the arrays, and then their end.
    starts: Vec<usize>,
    /// One more than a distance, or 0. Until the end it is provisional: the quickest win found so
    /// far, or else the slowest loss.
    codes: Vec<u8>,
    /// The moves not yet known to lose. It never reaches 0 in a position that is not lost.
    open: Vec<u8>,
    /// The distance whose positions are being played backward. `None` during the first, forward pass.
    distance: Option<u8>,
    next: usize,
    furthest: u8,
}

fn is_win(code: u8) -> bool {
    code != 0 && code.is_multiple_of(2)
}

impl Builder {
    pub(super) fn new<E: Endgame>(game: &E, slice: Slice) -> Self {
        let mut slices = vec![slice, game.mirror(slice)];
        slices.dedup();
        let mut starts = vec![0];
        slices.iter().for_each(|&slice| starts.push(starts[starts.len() - 1] + game.size(slice)));
        let size = starts[slices.len()];
        Self {
            slices,
            starts,
            codes: vec![0; size],
            open: vec![0; size],
            distance: None,
            next: 0,
            furthest: 0,
        }
    }

    /// Works until the slices are done or `meter` is spent, and returns whether they are done.
    /// `known` gives the positions of earlier stages; if it fails, so does this.
    pub(super) fn advance<E: Endgame>(
        &mut self,
        game: &E,
        known: impl Fn(&E::Position) -> Option<Distance>,
        meter: &Meter,
    ) -> Option<bool> {
        let longest = game.longest(self.slices[0]);
        let mut relatives = Vec::new();
        accelerated(
            #[inline(always)]
            || {
                for step in 1usize.. {
                    if step % POLL == 0 && meter.is_spent(0) {
                        break;
                    }
                    let rest = &self.codes[self.next..];
                    let found = match self.distance {
                        None => (!rest.is_empty()).then_some(0),
                        Some(distance) => memchr::memchr(distance + 1, rest),
                    };
                    let Some(at) = found.map(|skipped| self.next + skipped) else {
                        let distance = self.distance.map_or(0, |distance| distance + 1);
                        if distance >= self.furthest.min(longest) {
                            return Some(true);
                        }
                        self.distance = Some(distance);
                        self.next = 0;
                        continue;
                    };
                    self.next = at + 1;
                    let side = usize::from(at >= self.starts[1]);
                    let Some(position) = game.position(self.slices[side], at - self.starts[side])
                    else {
                        continue;
                    };
                    relatives.clear();
                    if self.distance.is_none() {
                        self.look_ahead(game, &known, &position, at, &mut relatives)?;
                    } else if is_win(self.codes[at]) || self.open[at] == 0 {
                        game.parents(&position, &mut relatives);
                        let start = self.starts[self.slices.len() - 1 - side];
                        for parent in &relatives {
                            self.tell(start + game.index(parent), self.codes[at]);
                        }
                    }
                }
                Some(false)
            },
        )
    }

    /// Notes what the moves that leave the slices are worth, and counts those that stay.
    #[inline(always)]
    fn look_ahead<E: Endgame>(
        &mut self,
        game: &E,
        known: &impl Fn(&E::Position) -> Option<Distance>,
        position: &E::Position,
        at: usize,
        children: &mut Vec<E::Position>,
    ) -> Option<()> {
        let mut inside = 0;
        let mut win = u8::MAX;
        let mut loss = 0;
        let mut draw = false;
        match game.finished(position) {
            Some(0) => {}
            Some(distance) => win = distance,
            None => game.children(position, children),
        }
        let mirror = game.mirror(game.slice(position));
        for child in children {
            if game.slice(child) == mirror {
                inside += 1;
                continue;
            }
            let distance =
                game.finished(child).map_or_else(|| known(child), |over| Some(Some(over)))?;
            match distance.filter(|&distance| distance < super::LONGEST) {
                Some(distance) if distance % 2 == 0 => win = win.min(distance + 1),
                Some(distance) => loss = loss.max(distance + 1),
                None => draw = true,
            }
        }
        let wins = win != u8::MAX;
        self.codes[at] = if wins {
            win + 1
        } else if draw {
            0
        } else {
            loss + 1
        };
        self.open[at] = if inside == 0 { 0 } else { inside + u8::from(wins || draw) };
        self.furthest = self.furthest.max(self.codes[at]);
        Some(())
    }

    /// Tells a position that one of its moves leads to `code`.
    #[inline(always)]
    fn tell(&mut self, at: usize, code: u8) {
        let own = &mut self.codes[at];
        let open = &mut self.open[at];
        if *open == 0 {
            return;
        }
        if is_win(code) {
            *open -= 1;
            if *open == 0 {
                *own = (*own).max(code + 1);
            }
        } else if !is_win(*own) || code + 1 < *own {
            *own = code + 1;
        }
        self.furthest = self.furthest.max(*own);
    }

    /// Each slice with its finished codes.
    pub(super) fn finish<E: Endgame>(mut self, game: &E) -> impl Iterator<Item = (Slice, Vec<u8>)> {
        let longest = game.longest(self.slices[0]);
        for (code, open) in self.codes.iter_mut().zip(self.open) {
            let settled = *code <= longest + 1 && (is_win(*code) || open == 0);
            *code = if settled { *code } else { 0 };
        }
        let second = self.codes.split_off(self.starts[1]);
        self.codes.shrink_to_fit();
        self.slices.into_iter().zip([self.codes, second])
    }
}
