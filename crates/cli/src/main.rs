//! The `tablero` program.

fn main() -> std::process::ExitCode {
    tablero_cli::main(std::env::args_os().collect()).into()
}
