//! Setting one position, and marking the answers.

use tablero::host::msg;
use tablero::{Budget, Judgement, PlayerSpec, Result, Seat, Table, Turn, Verdict};

use crate::dialogue::words::Word::{self, Help, Hint, Moves, Quit, Remove, Skip};
use crate::dialogue::{Console, coach};

/// The last is only for a mistake that is on the schedule.
const WORDS: [Word; 6] = [Hint, Skip, Moves, Help, Quit, Remove];

/// A puzzle or a mistake.
#[derive(Default)]
pub(super) struct Exercise {
    pub(super) game: String,
    pub(super) position: String,
    /// Both sides' moves. If there are none, a search finds the best move.
    pub(super) solution: Vec<String>,
    /// What to do, in words.
    pub(super) task: Option<String>,
    /// The move that was played in the game.
    pub(super) played: Option<String>,
    pub(super) is_scheduled: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Tried { solved: bool },
    Removed,
    Left,
}

/// What came of asking for one move.
enum Answer {
    Right { is_unaided: bool, is_the_solutions: bool },
    Ends(Outcome),
}

pub(super) fn pose(exercise: &Exercise, budget: &Budget, console: &mut Console) -> Result<Outcome> {
    let mut table = Table::new(&exercise.game, Some(&exercise.position), 0)?;
    let Turn::Seat(seat) = table.turn() else { return Ok(Outcome::Removed) };
    let solution = match &exercise.solution[..] {
        [] => vec![table.advise(&PlayerSpec::default(), budget)?.mv],
        known => known.to_vec(),
    };
    let words = &WORDS[..WORDS.len() - usize::from(!exercise.is_scheduled)];
    let mut solved = true;
    for (at, mv) in solution.iter().enumerate() {
        if table.turn() != Turn::Seat(seat) {
            let side = table.seat_name(table.turn().seat().unwrap_or(seat));
            console.say(&msg!("practice-reply", side = side, mv = mv.as_str()));
            table.play(mv)?;
            continue;
        }
        console.show(&table, seat);
        if at == 0 {
            exercise
                .played
                .as_deref()
                .inspect(|&mv| console.say(&msg!("practice-played", mv = mv)));
            exercise.task.as_deref().inspect(|task| console.print(task));
        }
        match ask(&mut table, seat, &solution[at..], words, budget, console)? {
            Answer::Right { is_unaided, is_the_solutions } => {
                solved &= is_unaided;
                if !is_the_solutions {
                    break;
                }
            }
            Answer::Ends(outcome) => return Ok(outcome),
        }
        table.play(mv)?;
    }
    Ok(Outcome::Tried { solved })
}

/// Asks until the first move of `line` is found, or one as good.
fn ask(
    table: &mut Table,
    seat: Seat,
    line: &[String],
    words: &[Word],
    budget: &Budget,
    console: &mut Console,
) -> Result<Answer> {
    let best = &line[0];
    let side = table.seat_name(seat);
    let legal = table.legal_moves();
    let mut is_unaided = true;
    console.stress(&msg!("practice-find", side = side.clone()));
    loop {
        let Some(typed) = console.ask(&side, &legal, words) else {
            return Ok(Answer::Ends(Outcome::Left));
        };
        match Word::read(&typed, words).map(|(word, _)| word) {
            Some(Quit) => return Ok(Answer::Ends(Outcome::Left)),
            Some(Remove) => return Ok(Answer::Ends(Outcome::Removed)),
            Some(Skip) => {
                let Judgement { best, explanation, .. } = table.judge(best, budget)?;
                coach::show(console, table, &explanation.shapes, &explanation.reasons);
                coach::advise(console, &best.mv, &explanation);
                if line.len() > 1 {
                    console.say(&msg!("practice-solution", moves = line.join(", ")));
                }
                return Ok(Answer::Ends(Outcome::Tried { solved: false }));
            }
            Some(Hint) => {
                is_unaided = false;
                let cell = table.cells_of(best, seat)?.first().cloned().unwrap_or_default();
                console.say(&msg!("practice-hint", cell = cell));
            }
            Some(Moves) => console.print(&legal.join(", ")),
            Some(_) => console.say(&msg!("practice-help")),
            None if typed.is_empty() => {}
            None => match table.judge(&typed, budget) {
                Ok(judged) if judged.verdict <= Verdict::Good || judged.mv == *best => {
                    let is_the_solutions = judged.mv == *best;
                    console.stress(&msg!("practice-right"));
                    // The reasons would give the rest of the solution away.
                    if !is_the_solutions || line.len() <= 2 {
                        coach::reveal(console, &judged);
                    }
                    return Ok(Answer::Right { is_unaided, is_the_solutions });
                }
                Ok(judged) => {
                    is_unaided = false;
                    coach::comment(console, &judged);
                    coach::refute_in_a_puzzle(console, &judged);
                    console.say(&msg!("practice-again"));
                }
                Err(error) => console.complain(&error),
            },
        }
    }
}
