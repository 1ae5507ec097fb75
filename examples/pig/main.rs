//! The whole `tablero` program with one more game: `cargo run --example pig -- play pig`.

mod rules;

use std::process::ExitCode;

fn main() -> ExitCode {
    tablero::custom::register_with_dice::<rules::Pig>("pig").expect("the name is free");
    tablero_cli::main(std::env::args_os().collect()).into()
}
