//! The command line. Its help is in the `program.ftl` texts, as `help-COMMAND` and `help-arg-NAME`.

use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use tablero::{Lang, Message};
use tablero_core::error;

use crate::output::Output;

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
    Review(Review),
    Practice(Practice),
    Diagram(Setting),
    Rules(Rules),
    Match(Match),
    Tournament(Tournament),
    Engine(Engine),
    Train(Train),
    Api,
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
    #[arg(long, value_name = "pdn|record|mat|sgf")]
    pub format: Option<String>,
    #[arg(long)]
    pub pdn: bool,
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
    #[command(flatten)]
    pub thinking: Thinking,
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
pub enum Subject {
    Portes,
    Plakoto,
    Fevga,
    Escoba,
    Bearoff,
    English,
    International,
    Brazilian,
    Spanish,
    Italian,
    Russian,
    Poddavki,
    Pool,
    Turkish,
    Gomoku,
    Morris,
    Connect4,
    Tables,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Method {
    Td,
    Lookahead,
}

#[derive(Debug, Args)]
pub struct Train {
    #[arg(ignore_case = true)]
    pub subject: Subject,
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
    #[arg(id = "tables_of", value_name = "GAME", required_if_eq("subject", "tables"))]
    pub game: Option<String>,
    #[arg(long, requires = "tables_of")]
    pub pieces: Option<u32>,
    #[arg(id = "book_plies", long = "plies", value_name = "PLIES", default_value_t = 8)]
    pub plies: usize,
}

/// The command line with its help in `lang`.
pub fn command(lang: Lang) -> clap::Command {
    fn describe(command: clap::Command, lang: Lang) -> clap::Command {
        let text = |id: String| lang.word(&Message { id: id.leak(), args: Vec::new() });
        let about = text(format!("help-{}", command.get_name()));
        let command = command.about(about).mut_args(|arg| {
            let help = text(format!("help-arg-{}", arg.get_id()));
            arg.help(help)
        });
        command.mut_subcommands(|command| describe(command, lang))
    }
    describe(Cli::command(), lang)
}

/// Reads the command line, or exits with help or an error.
pub fn parse() -> (Cli, Output) {
    // The language and format are needed first, to report a faulty command line in them.
    let words: Vec<String> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let after_flag = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    let asked = after_flag.or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")));
    let variable = || {
        ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    };
    let lang = asked
        .map(str::to_owned)
        .or_else(variable)
        .or_else(sys_locale::get_locale)
        .and_then(|code| code.parse().ok());
    let out =
        Output { lang: lang.unwrap_or_default(), json: words.iter().any(|word| word == "--json") };
    // The help is worded only if it is needed.
    match Cli::try_parse().or_else(|_| Cli::from_arg_matches(&command(out.lang).try_get_matches()?))
    {
        Ok(cli) => (cli, out),
        Err(fault) if out.json && fault.use_stderr() => {
            let cause = fault.to_string().split_whitespace().skip(1).collect::<Vec<_>>().join(" ");
            out.fail(&error!(BadRequest, "error-usage", cause = cause));
            std::process::exit(2)
        }
        Err(fault) => fault.exit(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help_in_every_language() {
        for lang in [Lang::En, Lang::Es, Lang::El] {
            let mut root = command(lang);
            root.clone().debug_assert();
            let mut pages = vec![root.render_help()];
            pages.extend(root.get_subcommands_mut().map(clap::Command::render_help));
            for page in pages.iter().map(ToString::to_string) {
                assert!(!page.contains("help-"), "{page}");
            }
        }
    }
}
