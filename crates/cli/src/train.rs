//! `train`: making the weights and tables again.

use std::path::{Path, PathBuf};

use serde_json::json;
use tablero::host::{Bank, Training, bail, error, fold, msg, unknown};
use tablero::limits::at_most;
use tablero::{Code, Result, Table};
use tablero_store::{cannot_write, write_atomically};
use tablero_train::connect4::make_book;
use tablero_train::ideas::Family;
use tablero_train::{
    Stage, Subject, Trainer, make_bearoff_tables, make_match_equities, make_openings,
};

use crate::args::subjects::{IDEAS, MATCH_EQUITIES, OPENINGS, PUZZLES, TABLES};
use crate::args::{Method, Thinking, Train};
use crate::output::{Output, interrupt, progress_bar, show};

/// The deepest book that can be made.
const MAX_BOOK_PLIES: usize = 12;

pub fn train(args: &Train, out: Output) -> Result<()> {
    if args.threads.is_some() {
        let threads = Thinking { threads: args.threads, ..Thinking::default() }
            .request("train")
            .budget()?
            .threads;
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build_global()
            .map_err(|cause| error!(Failure, "error-memory", cause = cause.to_string()))?;
    }
    match (&args.game, args.subject.as_str()) {
        (Some(game), TABLES) => return make_tables(game, args.pieces, out),
        (Some(game), OPENINGS) => return grow_book(game, args, out),
        (Some(game), PUZZLES) => return mine_puzzles(game, args, out),
        (family, IDEAS) => return fit_ideas(family.as_deref().unwrap_or_default(), args, out),
        (Some(game), _) => bail!(BadRequest, "error-usage", cause = game.as_str()),
        _ => {}
    }
    let name = &args.subject;
    let folder = run_folder(name, args);
    let method = match args.method {
        Method::Td => tablero_train::Method::Td,
        Method::Lookahead => tablero_train::Method::Lookahead,
    };
    let stage = Stage {
        method,
        games: args.games,
        rate: args.rate,
        final_rate: args.final_rate,
        seed: args.seed,
    };
    let subject = Subject::named(name);
    if let Some(games) = args.curve {
        let curve = subject.and_then(|subject| subject.learning_curve(&folder, games.max(1)));
        print_curve(
            &curve.ok_or_else(|| error!(BadRequest, "error-tavli-only", flag = "--curve"))??,
            out,
        );
        return Ok(());
    }
    if let Some(subject) = subject.as_ref().filter(|subject| subject.training == Training::Net) {
        return run(subject.trainer(method, args.seed)?.as_mut(), name, stage, &folder, out);
    }
    let folder = make_folder(name, args)?;
    out.wrote(&match subject {
        Some(_) => solve_openings(&folder.join(format!("{name}-book-1.bin")), args.plies)?,
        None if name == MATCH_EQUITIES => make_match_equities(&folder)?,
        None => make_bearoff_tables(&folder)?,
    });
    Ok(())
}

/// The folder of a run on `subject`.
fn run_folder(subject: &str, args: &Train) -> PathBuf {
    args.dir.clone().unwrap_or_else(|| PathBuf::from("runs").join(subject))
}

/// The same, made if need be.
fn make_folder(subject: &str, args: &Train) -> Result<PathBuf> {
    let folder = run_folder(subject, args);
    std::fs::create_dir_all(&folder).map_err(|cause| cannot_write(&folder, cause))?;
    Ok(folder)
}

fn fit_ideas(name: &str, args: &Train, out: Output) -> Result<()> {
    let is_unknown =
        || Code::BadRequest.because(unknown(msg!("kind-family"), name, &Family::names()));
    let family = Family::named(&fold(name)).ok_or_else(is_unknown)?;
    if args.positions == 0 {
        bail!(BadRequest, "error-at-least-one", name = "positions");
    }
    let folder = make_folder(IDEAS, args)?;
    let (path, fits) = family.fit(args.positions, args.seed, &folder)?;
    for fit in fits {
        let percent = (100.0 * fit.explained).round();
        out.note(&out.word(&msg!(
            "train-ideas",
            table = fit.table,
            pairs = fit.pairs,
            percent = percent
        )));
    }
    out.wrote(&path);
    Ok(())
}

/// Where a game's puzzles or openings go, in a folder that is made if need be.
fn file_for(subject: &str, game: &str, args: &Train) -> Result<PathBuf> {
    let name = Table::new(game, None, 0)?.game().replace([':', ',', '='], "-");
    Ok(make_folder(subject, args)?.join(format!("{subject}-{name}.tsv")))
}

fn grow_book(game: &str, args: &Train, out: Output) -> Result<()> {
    if args.positions == 0 {
        bail!(BadRequest, "error-at-least-one", name = "positions");
    }
    let path = file_for(OPENINGS, game, args)?;
    let bar = progress_bar(args.positions);
    let book = make_openings(game, args.positions as usize, &|done| bar.set_position(done))?;
    bar.finish_and_clear();
    write_atomically(&path, book.as_bytes())?;
    out.wrote(&path);
    Ok(())
}

fn mine_puzzles(game: &str, args: &Train, out: Output) -> Result<()> {
    if args.count == 0 {
        bail!(BadRequest, "error-at-least-one", name = "count");
    }
    let path = file_for(PUZZLES, game, args)?;
    let bar = progress_bar(args.count as u64);
    let bank = Bank::mine(game, args.count, args.games, args.seed, interrupt(), |bank| {
        bar.set_position(bank.count() as u64);
        write_atomically(&path, bank.text().as_bytes())
    })?;
    bar.finish_and_clear();
    out.note(&out.word(&msg!("train-puzzles", count = bank.count())));
    out.wrote(&path);
    Ok(())
}

fn solve_openings(path: &Path, plies: usize) -> Result<PathBuf> {
    let bar = progress_bar(0);
    make_book(path, at_most("plies", plies, MAX_BOOK_PLIES)?, |done, total| {
        show(&bar, done as u64, total as u64)
    })?;
    bar.finish_and_clear();
    Ok(path.to_owned())
}

fn make_tables(game: &str, pieces: Option<u32>, out: Output) -> Result<()> {
    let bar = progress_bar(0);
    let folder = Table::new(game, None, 0)?
        .make_tables(pieces, interrupt(), |done, total| show(&bar, done, total))?;
    bar.finish_and_clear();
    out.wrote(&folder);
    Ok(())
}

fn run(
    trainer: &mut dyn Trainer,
    name: &str,
    stage: Stage,
    folder: &Path,
    out: Output,
) -> Result<()> {
    if stage.games == 0 {
        bail!(BadRequest, "error-at-least-one", name = "games");
    }
    if ![stage.rate, stage.final_rate].iter().all(|rate| (0.0..=0.01).contains(rate)) {
        bail!(BadRequest, "error-rate");
    }
    let bar = progress_bar(stage.games);
    tablero_train::train(trainer, name, stage, folder, |played, checkpoint| {
        bar.set_position(played);
        if let Some(checkpoint) = checkpoint {
            bar.suspend(|| {
                out.note(&out.word(&msg!(
                    "train-checkpoint",
                    games = checkpoint.games,
                    error = checkpoint.error
                )))
            });
        }
    })?;
    bar.finish_and_clear();
    out.wrote(&folder.join(format!("{name}.safetensors")));
    Ok(())
}

fn print_curve(curve: &[(u64, f64)], out: Output) {
    if out.json {
        out.print(&json!({ "curve": curve.iter().map(|(games, loss)| json!({ "games": games, "loss": loss })).collect::<Vec<_>>() }).to_string());
        return;
    }
    let worst = curve.iter().map(|&(_, loss)| loss).fold(f64::MIN_POSITIVE, f64::max);
    out.say(&msg!("train-curve"));
    for &(games, loss) in curve {
        out.print(&format!(
            "{games:>9}  {}  {}",
            out.decimal(loss, 4),
            "█".repeat((50.0 * (loss / worst).sqrt()) as usize)
        ));
    }
}
