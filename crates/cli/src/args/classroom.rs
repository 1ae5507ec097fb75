//! The arguments of `bot` and `league`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};

#[derive(Debug, Subcommand)]
pub enum Bot {
    New(NewBot),
    Check(CheckBot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Language {
    Python,
    Java,
    Prolog,
    Javascript,
}

#[derive(Debug, Args)]
pub struct NewBot {
    #[arg(id = "starter_path", value_name = "FILE|FOLDER")]
    pub path: Option<PathBuf>,
    #[arg(long, default_value = "python", ignore_case = true)]
    pub language: Language,
    #[arg(long)]
    pub remote: bool,
}

#[derive(Debug, Args)]
pub struct CheckBot {
    #[arg(id = "bot_command", value_name = "COMMAND")]
    pub command: String,
    pub game: String,
    #[arg(long, default_value_t = 10)]
    pub games: u64,
    #[arg(long, value_name = "MS", default_value_t = 100)]
    pub time_ms: u64,
    #[arg(long, value_name = "MB", default_value_t = tablero_arena::league::USUAL_MEMORY_MB, value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    pub memory_mb: u64,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

#[derive(Debug, Args)]
pub struct League {
    pub roster: PathBuf,
    #[arg(id = "league_folder", long = "out", value_name = "DIR")]
    pub folder: PathBuf,
    #[arg(long)]
    pub replay_forfeits: bool,
    #[arg(long)]
    pub serve: bool,
    #[arg(long, default_value_t = 8016, requires = "serve")]
    pub port: u16,
    #[arg(long)]
    pub threads: Option<NonZeroUsize>,
}
