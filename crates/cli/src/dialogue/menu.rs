//! What `tablero` alone does on a terminal.

use tablero::api::{self, Reply, Request};
use tablero::host::{error, msg};
use tablero::{PlayerSpec, Result, Table};

use super::words::Word;
use super::{Console, companion, play, read_seat, seat_choices};
use crate::args::{Companion, Play};
use crate::draw::BOLD;
use crate::output::Output;

/// Asks until `read` accepts the answer. `None` if the person leaves.
fn choose<T>(
    console: &mut Console,
    question: &tablero::Message,
    choices: &[String],
    read: impl Fn(&str) -> Result<T>,
) -> Option<T> {
    loop {
        let line = console
            .ask(question, choices, &[Word::Quit])
            .filter(|line| Word::read(line, &[Word::Quit]).is_none())?;
        match read(&line) {
            Ok(choice) => return Some(choice),
            Err(error) => console.complain(&error),
        }
    }
}

pub fn menu(out: Output) -> Result<()> {
    let Reply::Games { games } = api::answer(&Request::new("games"), out.lang)? else {
        return Ok(());
    };
    let console = &mut Console::new(out);
    let names = games.iter().map(|game| game.name.to_owned()).collect::<Vec<_>>();
    console.stress(&msg!("help-tablero"));
    for (at, game) in games.iter().enumerate() {
        console.print(&format!(
            "{:>3}  {BOLD}{:17} {BOLD:#}{}",
            at + 1,
            game.name,
            game.description
        ));
    }
    let numbered = |line: &str| names.get(line.parse::<usize>().ok()?.checked_sub(1)?);
    let Some(table) = choose(console, &msg!("menu-game"), &names, |line| {
        Table::new(numbered(line).map_or(line, String::as_str), None, 0)
    }) else {
        return Ok(());
    };
    let game = Some(table.game().to_owned());
    let mode = |line: &str| {
        ["1", "2", "3"]
            .into_iter()
            .position(|mode| mode == line)
            .or(line.is_empty().then_some(0))
            .ok_or_else(|| error!(BadRequest, "error-menu"))
    };
    match choose(console, &msg!("menu-mode"), &[], mode) {
        Some(0) => {
            let level = |line: &str| format!("level:{}", if line.is_empty() { "5" } else { line });
            let against = choose(console, &msg!("menu-level"), &[], |line| {
                level(line).parse::<PlayerSpec>().map(|_| level(line))
            });
            let question = msg!("ask-side", seats = seat_choices(&table));
            let side = against.as_ref().and_then(|_| {
                choose(console, &question, &[], |line| {
                    read_seat(&table, if line.is_empty() { "1" } else { line })
                })
            });
            side.map_or(Ok(()), |seat| {
                play(
                    &Play { game, against, side: Some((seat + 1).to_string()), ..Play::default() },
                    console,
                )
            })
        }
        Some(1) => {
            play(&Play { game, against: Some("human".to_owned()), ..Play::default() }, console)
        }
        Some(_) => companion(&Companion { game, ..Companion::default() }, console),
        None => Ok(()),
    }
}
