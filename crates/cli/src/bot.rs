//! `bot new` and `bot check`.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use serde_json::json;
use tablero::Result;
use tablero::host::{bail, error, msg};
use tablero_arena::{Contest, Entrant, Limits, Plan, Report};

use crate::args::{CheckBot, Language, NewBot};
use crate::draw::BOLD;
use crate::output::{Output, interrupt};
use crate::standings::print_forfeit;

/// How late a move may be, as in a league.
const GRACE_MS: u64 = 1000;
/// A bot that forfeits this many games in a row at the start is tried no further.
const FIRST_GAMES: u64 = 2;
/// Where the remote starter listens.
const REMOTE_PLAYER: &str = "remote:http://127.0.0.1:8017";

struct Starter {
    file: &'static str,
    /// The program that runs it.
    runner: &'static str,
    text: &'static str,
}

fn starter(language: Language, is_remote: bool) -> Result<Starter> {
    macro_rules! starter {
        ($runner:literal, $file:literal) => {
            Starter {
                file: $file,
                runner: $runner,
                text: include_str!(concat!("../starters/", $file)),
            }
        };
    }
    Ok(match language {
        Language::Python if is_remote => starter!("python3", "server.py"),
        _ if is_remote => bail!(BadRequest, "error-remote-starter"),
        Language::Python => starter!("python3", "bot.py"),
        Language::Java => starter!("java -Xmx256m", "Bot.java"),
        Language::Prolog => starter!("swipl", "bot.pl"),
        Language::Javascript => starter!("node", "bot.js"),
    })
}

/// Writes a file that is not there yet.
fn create(path: &Path, text: &str) -> Result<()> {
    let write = || {
        std::fs::create_dir_all(path.parent().unwrap_or(path))?;
        File::create_new(path)?.write_all(text.as_bytes())
    };
    write().map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => {
            error!(BadRequest, "error-starter-exists", path = path.display().to_string())
        }
        _ => tablero_store::cannot_write(path, cause),
    })
}

fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}

pub fn new(args: NewBot, out: Output) -> Result<()> {
    let Starter { file, runner, text } = starter(args.language, args.remote)?;
    let path = match args.path {
        Some(path) if path.extension().is_some() && !path.is_dir() => path,
        Some(folder) => folder.join(file),
        None => PathBuf::from(file),
    };
    create(&path, text)?;
    let path = path.display().to_string();
    let command = format!("{runner} {}", quoted(&path));
    let player = if args.remote { REMOTE_PLAYER.to_owned() } else { format!("json:{command}") };
    if out.json {
        out.print(&json!({ "file": path, "command": command, "player": player }).to_string());
        return Ok(());
    }
    out.say(&msg!("bot-written", path = path));
    if args.remote {
        out.print(&format!("  {command} &"));
    }
    out.print(&format!(
        "  tablero bot check {} checkers",
        quoted(if args.remote { &player } else { &command })
    ));
    out.print(&format!("  tablero match checkers {} level:1", quoted(&player)));
    Ok(())
}

/// A command with no protocol before it is that of a `json:` bot.
fn as_player(command: &str) -> String {
    match command.parse() {
        Ok(Entrant::Builtin(_)) | Err(_) if !command.trim_start().starts_with("remote:") => {
            format!("json:{}", command.trim_start().trim_start_matches("json:"))
        }
        _ => command.to_owned(),
    }
}

fn try_out(args: &CheckBot) -> Result<Report> {
    let limits = Limits { time_ms: Some(args.time_ms), grace_ms: GRACE_MS, ..Limits::default() };
    let plan = Plan {
        seed: args.seed,
        ..Plan::new(&args.game, &[&as_player(&args.command), "random"], limits)
    };
    let contest = Contest::new(&plan, &[])?.with_memory_limit(args.memory_mb);
    let started = Instant::now();
    let first = contest.total(FIRST_GAMES.min(args.games))?;
    let mut games = contest.play(0..first, interrupt())?;
    let opening = contest.summarise(&games, started.elapsed());
    let forfeited: u64 =
        opening.pairings.iter().flat_map(|pairing| pairing.forfeits[0].values()).sum();
    if forfeited < first {
        games.extend(contest.play(first..contest.total(args.games)?, interrupt())?);
    }
    if interrupt().is_cancelled() {
        bail!(Failure, "error-interrupted", saved = 0);
    }
    Ok(contest.report(&games, started.elapsed()))
}

pub fn check(args: &CheckBot, out: Output) -> Result<()> {
    let report = try_out(args)?;
    let pairing = &report.summary.pairings[0];
    let forfeited: u64 = pairing.forfeits[0].values().sum();
    let is_remote = matches!(args.command.parse(), Ok(Entrant::Remote(_)));
    let advice = |cause: &str| {
        out.word(&if is_remote {
            msg!("bot-advice-remote")
        } else {
            msg!("bot-advice", cause = cause)
        })
    };
    let late = report
        .overruns
        .iter()
        .find(|late| late.player == pairing.players[0])
        .map_or(0, |late| late.moves);
    if out.json {
        let mut faults = json!(report.forfeits);
        for (at, forfeit) in report.forfeits.iter().enumerate() {
            faults[at]["advice"] = advice(&forfeit.cause).into();
        }
        out.print(&json!({ "games": pairing.games, "wins": pairing.wins, "forfeits": forfeited, "overruns": late, "faults": faults }).to_string());
    } else {
        for forfeit in &report.forfeits {
            let count = pairing.forfeits[0].get(&forfeit.cause).copied().unwrap_or(1);
            out.print(&format!(
                "{BOLD}{}{BOLD:#}",
                out.word(&msg!("match-cause", count = count, cause = forfeit.cause()))
            ));
            print_forfeit(forfeit, out);
            out.print(&format!("{}\n", advice(&forfeit.cause)));
        }
        if late > 0 && forfeited == 0 {
            out.say(&msg!("bot-late", moves = late, ms = args.time_ms));
        }
        if forfeited == 0 {
            out.say(&msg!(
                "bot-sound",
                games = pairing.games,
                wins = pairing.wins,
                draws = pairing.draws,
                losses = pairing.losses
            ));
        }
    }
    if forfeited > 0 {
        bail!(Failure, "error-bot-faults", count = forfeited, games = pairing.games);
    }
    Ok(())
}
