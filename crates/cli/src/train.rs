//! `train`: making the weights and tables again.

use std::path::{Path, PathBuf};

use serde_json::json;
use tablero::Result;
use tablero_core::{bail, error, msg};
use tablero_store::{cannot_write, write_atomically};
use tablero_tavli::Variant;
use tablero_train::escoba::EscobaPupil;
use tablero_train::tavli::{TavliPupil, learning_curve};
use tablero_train::{Pupil, Stage};

use crate::args::{Method, Subject, Thinking, Train};
use crate::output::{Output, progress_bar};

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
    match (
        Variant::ALL.into_iter().find(|variant| variant.name() == name),
        args.subject,
        args.curve,
    ) {
        (Some(variant), _, Some(games)) => print_curve(variant, &folder, games.max(1), out),
        (Some(variant), _, None) => {
            run(&mut TavliPupil::new(variant, method, args.seed), &name, stage, &folder, out)
        }
        (None, _, Some(_)) => Err(error!(BadRequest, "error-tavli-only", flag = "--curve")),
        (None, Subject::Escoba, _) if method != tablero_train::Method::Td => {
            Err(error!(BadRequest, "error-tavli-only", flag = "--method lookahead"))
        }
        (None, Subject::Escoba, _) => {
            run(&mut EscobaPupil::new(args.seed), &name, stage, &folder, out)
        }
        (None, ..) => {
            let path = folder.join("bearoff-1.bin");
            std::fs::create_dir_all(&folder).map_err(|cause| cannot_write(&folder, cause))?;
            write_atomically(&path, &tablero_tavli::engine::bearoff_tables())?;
            done(&path, out);
            Ok(())
        }
    }
}

fn done(path: &Path, out: Output) {
    let path = path.display().to_string();
    out.print(&if out.json {
        json!({ "file": path }).to_string()
    } else {
        out.word(&msg!("train-done", path = path))
    });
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
    done(&folder.join(format!("{name}.safetensors")), out);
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
