//! The `tablero` program: turns the command line and the terminal into requests, and replies into text.

mod arena;
mod args;
mod dialogue;
mod draw;
mod engine;
mod output;
mod report;
mod review;
mod teach;
mod train;

use std::io::IsTerminal;
use std::process::ExitCode;

use tablero::{Code, Result};

use crate::args::{Cli, Command};
use crate::output::Output;

fn main() -> ExitCode {
    let (cli, out) = args::parse();
    let outcome = run(cli, out);
    for damage in tablero_store::take_damage() {
        out.note(&format!(
            "tablero: {} {}",
            out.word(&damage.message),
            out.word(&tablero_core::msg!("train-table-passed-over"))
        ));
    }
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            out.fail(&error);
            ExitCode::from(if error.code == Code::Failure { 1 } else { 2 })
        }
    }
}

fn run(cli: Cli, out: Output) -> Result<()> {
    cli.lang.as_deref().map(str::parse::<tablero::Lang>).transpose()?;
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
        Some(Command::Advise(args)) => report::advise(args, out),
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
        Some(Command::Read(args)) => report::read(args, out),
        Some(Command::Api) => report::api(out),
        Some(Command::Match(args)) => arena::play_match(args, out),
        Some(Command::Tournament(args)) => arena::tournament(args, out),
        Some(Command::Engine(args)) => engine::serve(args, out),
        Some(Command::Train(args)) => train::train(&args, out),
    }
}
