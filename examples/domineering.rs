//! A new game that gets search, `solve` and matches: `cargo run --release --example domineering`.
//!
//! In Domineering, on 5×5, one side lays dominoes upright and the other flat. Whoever cannot, loses.

use std::fmt;
use std::str::FromStr;

use tablero::custom::{Rules, register};
use tablero::{Budget, Cancel, Lang, Table, api};
use tablero_arena::{Contest, Files, Limits, Plan};

const SIZE: u32 = 5;
const CELLS: u32 = SIZE * SIZE;

/// A bit for each covered cell, row by row.
#[derive(Clone, Debug, Default, Hash)]
struct Board(u32);

/// A domino, by its upper or left cell.
#[derive(Clone, Copy, Debug, Hash, PartialEq)]
struct Domino(u32);

impl Board {
    fn cells(seat: usize, Domino(cell): Domino) -> u32 {
        1 << cell | 1 << (cell + [SIZE, 1][seat])
    }

    fn places(&self, seat: usize) -> impl Iterator<Item = Domino> {
        let fits = move |&cell: &u32| [cell / SIZE, cell % SIZE][seat] < SIZE - 1;
        (0..CELLS).filter(fits).map(Domino).filter(move |&mv| self.0 & Self::cells(seat, mv) == 0)
    }
}

impl Rules for Board {
    type Move = Domino;

    fn mover(&self) -> usize {
        self.0.count_ones() as usize / 2 % 2
    }

    fn moves(&self) -> Vec<Domino> {
        self.places(self.mover()).collect()
    }

    fn play(&self, mv: Domino) -> Self {
        Self(self.0 | Self::cells(self.mover(), mv))
    }

    fn outcome(&self) -> Option<i32> {
        self.places(self.mover()).next().is_none().then_some(-1)
    }

    fn evaluate(&self) -> i32 {
        let room = |seat| self.places(seat).count() as i32;
        30 * (room(self.mover()) - room(1 - self.mover()))
    }

    fn plies_left(&self) -> Option<u32> {
        Some((CELLS - self.0.count_ones()) / 2)
    }
}

impl fmt::Display for Domino {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + (self.0 % SIZE) as u8), SIZE - self.0 / SIZE)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..CELLS).try_for_each(|cell| f.write_str([".", "#"][(self.0 >> cell & 1) as usize]))
    }
}

impl FromStr for Board {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() != CELLS as usize || !text.chars().all(|cell| ".#".contains(cell)) {
            return Err("A position is 25 cells, each . or #");
        }
        Ok(Self(text.match_indices('#').map(|(cell, _)| 1 << cell).sum()))
    }
}

fn main() -> tablero::Result<()> {
    register::<Board>("domineering")?;

    let mut table = Table::new("domineering", None, 0)?;
    table.play("b4")?;
    let advice = table.advise(&"best".parse()?, &Budget::default())?;
    println!("After b4, play {}. {}", advice.mv, Lang::En.word(&advice.reasons[0]));

    let solved = api::answer_line(r#"{"op": "solve", "game": "domineering"}"#, Lang::En);
    println!("For the first player, the game is a {}.", solved["outcome"]);

    let limits = Limits { nodes: Some(20_000), ..Limits::default() };
    let contest = Contest::new(&Plan::new("domineering", &["best", "level:3"], limits), &[])?;
    let summary = contest.run(40, 1, Files::default(), &Cancel::default(), &|_| {})?;
    println!("best scores {:.0}% against level:3.", 100.0 * summary.pairings[0].score.mean);
    Ok(())
}

/// Domineering on 5×5 is known to be a win for the second player.
#[test]
fn the_example_runs_and_the_first_player_loses() {
    main().unwrap();
    let request = r#"{"op": "solve", "game": "domineering", "nodes": 100000000}"#;
    assert_eq!(api::answer_line(request, Lang::En)["outcome"], "loss");
}
