//! `train`: making the weights and tables again.

use std::path::{Path, PathBuf};

use serde_json::json;
use tablero::limits::at_most;
use tablero::{Result, Table};
use tablero_core::{Options, bail, error, msg};
use tablero_draughts::{Draughts, Rules};
use tablero_morris::Morris;
use tablero_store::{cannot_write, write_atomically};
use tablero_tavli::Variant;
use tablero_train::boards::BoardPupil;
use tablero_train::connect4::make_book;
use tablero_train::escoba::EscobaPupil;
use tablero_train::gomoku::GomokuPupil;
use tablero_train::tavli::{TavliPupil, learning_curve};
use tablero_train::{Pupil, Stage};

use crate::args::{Method, Subject, Thinking, Train};
use crate::output::{Output, interrupt, progress_bar, show};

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
    match (&args.game, args.subject) {
        (Some(game), Subject::Tables) => return make_tables(game, args.pieces, out),
        (Some(game), _) => bail!(BadRequest, "error-usage", cause = game.as_str()),
        _ => {}
    }
    let name = format!("{:?}", args.subject).to_lowercase();
    let folder = args.dir.clone().unwrap_or_else(|| PathBuf::from("runs").join(&name));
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
    let (variant, seed) =
        (Variant::ALL.into_iter().find(|variant| variant.name() == name), args.seed);
    if let Some(games) = args.curve {
        let variant =
            variant.ok_or_else(|| error!(BadRequest, "error-tavli-only", flag = "--curve"))?;
        return print_curve(variant, &folder, games.max(1), out);
    }
    let mut pupil: Box<dyn Pupil> = match (variant, Rules::learned(&name), args.subject) {
        (Some(variant), ..) => Box::new(TavliPupil::new(variant, method, seed)),
        (_, Some(rules), Subject::Turkish) => {
            Box::new(BoardPupil::new(Draughts::<u64, true>::new(rules), seed))
        }
        (_, Some(rules), _) => Box::new(BoardPupil::new(Draughts::<u64>::new(rules), seed)),
        (.., Subject::Morris) => {
            Box::new(BoardPupil::new(Morris::nine(&mut Options::default())?, seed))
        }
        (.., Subject::Gomoku) => Box::new(GomokuPupil::default()),
        (.., Subject::Escoba) if method != tablero_train::Method::Td => {
            bail!(BadRequest, "error-td-only")
        }
        (.., Subject::Escoba) => Box::new(EscobaPupil::new(seed)),
        _ => return compute(args, &folder, out),
    };
    run(pupil.as_mut(), &name, stage, &folder, out)
}

/// Makes the book or the bear-off tables, which need no learning.
fn compute(args: &Train, folder: &Path, out: Output) -> Result<()> {
    let is_book = matches!(args.subject, Subject::Connect4);
    let path = folder.join(if is_book { "connect4-book-1.bin" } else { "bearoff-1.bin" });
    std::fs::create_dir_all(folder).map_err(|cause| cannot_write(folder, cause))?;
    if is_book {
        let bar = progress_bar(0);
        make_book(&path, at_most("plies", args.plies, 12)?, |done, total| {
            show(&bar, done as u64, total as u64)
        })?;
        bar.finish_and_clear();
    } else {
        write_atomically(&path, &tablero_tavli::engine::bearoff_tables())?;
    }
    out.wrote(&path);
    Ok(())
}

fn make_tables(game: &str, pieces: Option<u32>, out: Output) -> Result<()> {
    let bar = progress_bar(0);
    let folder = Table::new(game, None, 0)?
        .make_tables(pieces, interrupt(), |done, total| show(&bar, done, total))?;
    bar.finish_and_clear();
    out.wrote(&folder);
    Ok(())
}

fn run(pupil: &mut dyn Pupil, name: &str, stage: Stage, folder: &Path, out: Output) -> Result<()> {
    if stage.games == 0 {
        bail!(BadRequest, "error-at-least-one", name = "games");
    }
    if ![stage.rate, stage.final_rate].iter().all(|rate| (0.0..=0.01).contains(rate)) {
        bail!(BadRequest, "error-rate");
    }
    let bar = progress_bar(stage.games);
    tablero_train::train(pupil, name, stage, folder, |played, checkpoint| {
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

fn print_curve(variant: Variant, folder: &Path, games: u64, out: Output) -> Result<()> {
    let curve = learning_curve(variant, folder, games)?;
    if out.json {
        out.print(&json!({ "curve": curve.iter().map(|(games, loss)| json!({ "games": games, "loss": loss })).collect::<Vec<_>>() }).to_string());
        return Ok(());
    }
    let worst = curve.iter().map(|&(_, loss)| loss).fold(f64::MIN_POSITIVE, f64::max);
    out.say(&msg!("train-curve"));
    for (games, loss) in curve {
        out.print(&format!(
            "{games:>9}  {}  {}",
            out.decimal(loss, 4),
            "█".repeat((50.0 * (loss / worst).sqrt()) as usize)
        ));
    }
    Ok(())
}
