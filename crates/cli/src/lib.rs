//! The `tablero` program, as a function so that the Python package can run it too. It turns the command line and the terminal into requests, and replies into text.

mod advise;
mod arena;
mod args;
mod bot;
mod columns;
mod dialogue;
mod draw;
mod engine;
mod league;
mod manual;
mod output;
mod outsider;
mod overwrite;
mod progress;
mod read;
mod reasons;
mod report;
mod review;
mod serve;
mod standings;
mod teach;
mod train;

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::Path;

use tablero::{Code, Result};

use crate::args::{Bot, Cli, Command};
use crate::output::Output;

/// Runs a command line, whose first word is the program's name, and returns the exit status.
pub fn main(words: Vec<OsString>) -> u8 {
    let (cli, out) = args::parse(&as_named(words));
    let outcome = run(cli, out);
    for damage in tablero_store::take_damage() {
        out.note(&format!(
            "tablero: {} {}",
            out.word(&damage.message),
            out.word(&tablero::host::msg!("train-table-passed-over"))
        ));
    }
    for error in tablero_store::finish_mending() {
        out.note(&format!("tablero: {}", out.word(&error.message)));
    }
    match outcome {
        Ok(()) => 0,
        Err(error) => {
            out.fail(&error);
            if error.code == Code::Failure { 1 } else { 2 }
        }
    }
}

/// Piskvork runs only programs whose names start with `pbrain-`, and gives them no arguments.
fn as_named(mut words: Vec<OsString>) -> Vec<OsString> {
    let name = words.first().and_then(|path| Path::new(path).file_name()).unwrap_or_default();
    if name.to_string_lossy().to_lowercase().starts_with("pbrain-") {
        words.splice(1..1, ["engine", "gomoku", "--protocol", "gomocup"].map(OsString::from));
    }
    words
}

fn run(cli: Cli, out: Output) -> Result<()> {
    cli.lang.as_deref().map(str::parse::<tablero::Lang>).transpose()?;
    tablero::host::check_simd_limit()?;
    match cli.command {
        None if std::io::stdin().is_terminal() && std::io::stdout().is_terminal() => {
            dialogue::menu(out)
        }
        None => {
            out.print(&args::command(out.lang).render_help().to_string());
            Ok(())
        }
        Some(Command::Games) => report::games(out),
        Some(Command::Play(args)) => dialogue::play(&args, &mut dialogue::Console::new(out)),
        Some(Command::Companion(args)) => {
            dialogue::companion(&args, &mut dialogue::Console::new(out))
        }
        Some(Command::Advise(args)) => advise::advise(args, out),
        Some(Command::Moves(args)) => report::moves(args, out),
        Some(Command::Solve(args)) => report::solve(args, out),
        Some(Command::Perft(args)) => report::perft(args, out),
        Some(Command::Tree(args)) => teach::tree(args, out),
        Some(Command::Diagram(args)) => teach::diagram(args, out),
        Some(Command::Rules(args)) => teach::rules(args, out),
        Some(Command::Review(args)) => review::review(args, out),
        Some(Command::Practice(args)) => {
            dialogue::practice(&args, &mut dialogue::Console::new(out))
        }
        Some(Command::Progress(args)) => progress::progress(&args, out),
        Some(Command::Read(args)) => read::read(args, out),
        Some(Command::Write(args)) => read::write(args, out),
        Some(Command::Serve(args)) => serve::serve(args, out),
        Some(Command::Backup(args)) => serve::backup(args, out),
        Some(Command::Verify(args)) => serve::verify(&args, out),
        Some(Command::Completions { shell }) => {
            manual::completions(shell, out);
            Ok(())
        }
        Some(Command::Man) => {
            manual::man(out);
            Ok(())
        }
        Some(Command::Api) => report::api(out),
        Some(Command::Match(args)) => arena::play_match(args, out),
        Some(Command::Tournament(args)) => arena::tournament(args, out),
        Some(Command::League(args)) => league::league(&args, out),
        Some(Command::Bot(Bot::New(args))) => bot::new(args, out),
        Some(Command::Bot(Bot::Check(args))) => bot::check(&args, out),
        Some(Command::Engine(args)) => engine::serve(args, out),
        Some(Command::Train(args)) => train::train(&args, out),
    }
}
