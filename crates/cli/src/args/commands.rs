//! The commands and their arguments.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::classroom::{Bot, League};
use super::subjects::Subjects;

#[derive(Debug, Parser)]
#[command(name = "tablero", version)]
pub struct Cli {
    #[arg(long, global = true, value_name = "en|es|el")]
    pub lang: Option<String>,
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    Games,
    Play(Play),
    Advise(Advise),
    Companion(Companion),
    Moves(Setting),
    Solve(Solve),
    Perft(Perft),
    Tree(Tree),
    Read(Read),
    Write(Write),
    Review(Review),
    Practice(Practice),
    Progress(Progress),
    Diagram(Diagram),
    Rules(Rules),
    Match(Match),
    Tournament(Tournament),
    League(League),
    #[command(subcommand)]
    Bot(Bot),
    Engine(Engine),
    Train(Train),
    Api,
    Serve(Serve),
    Backup(Backup),
    Verify(Verify),
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}

#[derive(Debug, Args)]
pub struct Serve {
    #[arg(long, default_value = "127.0.0.1")]
    pub host: String,
    #[arg(long, default_value_t = 8015)]
    pub port: u16,
    #[arg(long, value_name = "FOLDER")]
    pub data: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    pub allow_host: Vec<String>,
    #[arg(id = "searches", long = "threads", value_name = "THREADS")]
    pub threads: Option<usize>,
    #[arg(long, value_name = "MS", default_value_t = 30_000)]
    pub max_time_ms: u64,
    #[arg(long, value_name = "TABLES", default_value_t = 10_000)]
    pub max_tables: usize,
    #[arg(long, value_name = "CONNECTIONS", default_value_t = 10_000)]
    pub max_connections: usize,
    #[arg(long, value_name = "CONNECTIONS")]
    pub max_connections_per_address: Option<NonZeroUsize>,
    #[arg(long, value_name = "DAYS")]
    pub expire_days: Option<NonZeroU32>,
    #[arg(id = "request_rate", long = "rate", value_name = "REQUESTS")]
    pub rate: Option<NonZeroU32>,
}

#[derive(Debug, Args)]
pub struct Backup {
    pub file: PathBuf,
    #[arg(long, value_name = "FOLDER")]
    pub data: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Verify {
    pub file: PathBuf,
}

#[derive(Debug, Args)]
pub struct Setting {
    pub game: String,
    pub position: Option<String>,
    #[arg(long = "move", short, value_name = "MOVE")]
    pub moves: Vec<String>,
}

#[derive(Debug, Default, Args)]
pub struct Thinking {
    #[arg(long, value_name = "MS")]
    pub time_ms: Option<u64>,
    #[arg(long)]
    pub depth: Option<u32>,
    #[arg(long)]
    pub nodes: Option<u64>,
    #[arg(long)]
    pub threads: Option<usize>,
    #[arg(long)]
    pub seed: Option<u64>,
}

#[derive(Debug, Default, Args)]
pub struct Play {
    #[arg(required_unless_present = "resume")]
    pub game: Option<String>,
    #[arg(long)]
    pub position: Option<String>,
    #[arg(long, value_name = "PLAYER", conflicts_with = "seats")]
    pub against: Option<String>,
    #[arg(long = "as", value_name = "SEAT", conflicts_with = "seats")]
    pub side: Option<String>,
    #[arg(long = "seat", value_name = "PLAYER")]
    pub seats: Vec<String>,
    #[arg(long)]
    pub coach: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "position"])]
    pub resume: Option<PathBuf>,
    #[command(flatten)]
    pub thinking: Thinking,
}

#[derive(Debug, Default, Args)]
pub struct Companion {
    #[arg(required_unless_present = "resume")]
    pub game: Option<String>,
    #[arg(long = "as", value_name = "SEAT")]
    pub side: Option<String>,
    #[arg(long)]
    pub player: Option<String>,
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "side"])]
    pub resume: Option<PathBuf>,
    #[command(flatten)]
    pub thinking: Thinking,
}

#[derive(Debug, Args)]
pub struct Advise {
    #[command(flatten)]
    pub setting: Setting,
    #[arg(long)]
    pub player: Option<String>,
    #[arg(long, value_name = "MOVE")]
    pub why_not: Option<String>,
    #[arg(long)]
    pub more: bool,
    #[command(flatten)]
    pub thinking: Thinking,
}

#[derive(Debug, Args)]
pub struct Diagram {
    #[command(flatten)]
    pub setting: Setting,
    #[arg(long, conflicts_with = "why_not")]
    pub why: bool,
    #[arg(long, value_name = "MOVE")]
    pub why_not: Option<String>,
    #[command(flatten)]
    pub thinking: Thinking,
}

#[derive(Debug, Args)]
pub struct Solve {
    #[command(flatten)]
    pub setting: Setting,
    #[arg(long, value_name = "MS")]
    pub time_ms: Option<u64>,
    #[arg(long)]
    pub threads: Option<usize>,
    #[arg(long)]
    pub no_book: bool,
}

#[derive(Debug, Args)]
pub struct Perft {
    pub game: String,
    #[arg(value_name = "DEPTH", required_unless_present = "depth")]
    pub plies: Option<u32>,
    #[arg(long, conflicts_with = "plies")]
    pub depth: Option<u32>,
    #[arg(long)]
    pub position: Option<String>,
    #[arg(long, value_name = "MS")]
    pub time_ms: Option<u64>,
}

#[derive(Debug, Args)]
pub struct Tree {
    #[arg(required_unless_present = "leaves")]
    pub game: Option<String>,
    pub position: Option<String>,
    #[arg(long = "move", short, value_name = "MOVE")]
    pub moves: Vec<String>,
    #[arg(long, value_name = "LISTS")]
    pub leaves: Option<String>,
    #[arg(long, value_name = "minimax|alphabeta")]
    pub algorithm: Option<String>,
    #[arg(long = "format", value_name = "FORMAT", default_value = "text", ignore_case = true)]
    pub drawn_as: TreeFormat,
    #[arg(long)]
    pub depth: Option<u32>,
    #[arg(long, value_name = "MS")]
    pub time_ms: Option<u64>,
}

#[derive(Debug, Args)]
pub struct Read {
    pub file: PathBuf,
    #[arg(long)]
    pub game: Option<String>,
    #[arg(long, value_name = "pdn|record|mat|sgf|psq|list")]
    pub format: Option<String>,
    #[arg(long)]
    pub pdn: bool,
}

#[derive(Debug, Args)]
pub struct Write {
    pub file: PathBuf,
    #[arg(long, value_name = "mat|sgf", default_value = "mat")]
    pub to: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum TreeFormat {
    Text,
    Dot,
    Svg,
}

#[derive(Debug, Args)]
pub struct Review {
    #[command(flatten)]
    pub read: Read,
    #[arg(long = "html", value_name = "FILE")]
    pub page: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
    #[arg(long)]
    pub more: bool,
    #[command(flatten)]
    pub thinking: Thinking,
}

#[derive(Debug, Args)]
pub struct Practice {
    #[arg(id = "puzzles_of", value_name = "GAME")]
    pub game: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "puzzles_of")]
    pub from: Option<PathBuf>,
    #[arg(id = "whose", long = "as", value_name = "SEAT|NAME", conflicts_with = "puzzles_of")]
    pub side: Option<String>,
    #[arg(long, default_value_t = 10)]
    pub count: u64,
    #[arg(long, requires = "puzzles_of")]
    pub theme: Option<String>,
    #[arg(long, requires = "puzzles_of")]
    pub rating: Option<u32>,
    #[arg(long, requires = "puzzles_of", conflicts_with_all = ["theme", "rating"])]
    pub course: bool,
    #[command(flatten)]
    pub thinking: Thinking,
}

#[derive(Debug, Args)]
pub struct Progress {
    #[arg(long, value_name = "FILE")]
    pub import: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub export: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Rules {
    pub game: String,
}

#[derive(Debug, Args)]
pub struct Contest {
    #[arg(long, default_value_t = 100)]
    pub games: u64,
    #[arg(long, value_name = "SECONDS[+INCREMENT]")]
    pub clock: Option<String>,
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    pub grace_ms: u64,
    #[arg(long)]
    pub position: Option<String>,
    #[arg(long, value_name = "PLIES")]
    pub opening_plies: Option<usize>,
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    #[arg(id = "pdn_file", long = "pdn", value_name = "FILE")]
    pub pdn: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub thinking: Thinking,
}

#[derive(Debug, Args)]
pub struct Match {
    pub game: String,
    #[arg(value_name = "PLAYER", required = true, num_args = 2)]
    pub players: Vec<String>,
    #[arg(long, value_name = "ELO0,ELO1[,ALPHA,BETA]", allow_hyphen_values = true)]
    pub sprt: Option<String>,
    #[command(flatten)]
    pub contest: Contest,
}

#[derive(Debug, Args)]
pub struct Tournament {
    pub game: String,
    #[arg(value_name = "PLAYER", required = true, num_args = 2..)]
    pub players: Vec<String>,
    #[arg(long)]
    pub gauntlet: bool,
    #[arg(long)]
    pub pairings: bool,
    #[command(flatten)]
    pub contest: Contest,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Protocol {
    Ugi,
    Hub,
    Dxp,
    Gomocup,
}

#[derive(Debug, Args)]
pub struct Engine {
    pub game: String,
    #[arg(long, default_value = "ugi", ignore_case = true)]
    pub protocol: Protocol,
    #[arg(long)]
    pub player: Option<String>,
    #[arg(long)]
    pub threads: Option<usize>,
    #[arg(long)]
    pub seed: Option<u64>,
    #[arg(long, default_value = "127.0.0.1")]
    pub host: String,
    #[arg(long, default_value_t = tablero_arena::protocols::dxp::PORT)]
    pub port: u16,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Method {
    Td,
    Lookahead,
}

#[derive(Debug, Args)]
pub struct Train {
    #[arg(ignore_case = true, value_parser = Subjects)]
    pub subject: String,
    #[arg(long, value_name = "FOLDER")]
    pub dir: Option<PathBuf>,
    #[arg(long, default_value = "td")]
    pub method: Method,
    #[arg(id = "self_play", long = "games", value_name = "GAMES", default_value_t = 100_000)]
    pub games: u64,
    #[arg(long, default_value_t = 0.001)]
    pub rate: f32,
    #[arg(long, value_name = "RATE", default_value_t = 0.0005)]
    pub final_rate: f32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    #[arg(long)]
    pub threads: Option<usize>,
    #[arg(long, value_name = "GAMES")]
    pub curve: Option<u64>,
    #[arg(id = "tables_of", value_name = "GAME", required_if_eq_any([("subject", "tables"), ("subject", "openings"), ("subject", "puzzles")]))]
    pub game: Option<String>,
    #[arg(long, requires = "tables_of")]
    pub pieces: Option<u32>,
    #[arg(id = "book_plies", long = "plies", value_name = "PLIES", default_value_t = 8)]
    pub plies: usize,
    #[arg(long, default_value_t = 4000)]
    pub positions: u64,
    #[arg(id = "bank_size", long = "count", value_name = "PUZZLES", default_value_t = 360)]
    pub count: usize,
}
