//! A training run: stages of self-play, checkpoints, and the manifest that records them.

use std::fs;
use std::path::Path;
use std::time::Instant;

use serde::{Deserialize, Serialize};
use tablero_core::random::mix;
use tablero_core::{Result, bail};
use tablero_store::{Stamp, damaged, read_bytes, read_text, write_atomically};

const STAMP: Stamp = Stamp { format: "tablero-training", version: 1 };
/// Games played between two rounds of learning.
const ROUND: u64 = 16;
/// Checkpoints in a stage.
const CHECKPOINTS: u64 = 20;

/// Where a net's targets come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// Temporal difference: what came next in the game. Cheap and noisy, so best from nothing.
    Td,
    /// The same with better targets: every roll looked at in tavli, a deeper search in draughts.
    Lookahead,
}

/// A stretch of training with one method and a falling learning rate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// Where the targets come from.
    pub method: Method,
    /// Games of self-play.
    pub games: u64,
    /// The learning rate at the start.
    pub rate: f32,
    /// The learning rate at the end.
    pub final_rate: f32,
    /// Seeds the first weights, the dice and the batches.
    pub seed: u64,
}

/// A stage and how far it has got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// What was asked for.
    #[serde(flatten)]
    pub stage: Stage,
    /// Games played so far.
    pub played: u64,
    /// Wall time spent.
    pub seconds: u64,
}

/// A point on the learning curve. Its weights are kept as `GAMES.safetensors`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    /// Games played in all stages so far.
    pub games: u64,
    /// Root mean square gap, in points, between the net and its targets on positions new to it.
    pub error: f64,
}

/// How a set of weights was made: `manifest.json` in the run's folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    format: String,
    version: u32,
    /// The game that is learnt.
    pub game: String,
    /// The stages, in order.
    pub stages: Vec<Progress>,
    /// The checkpoints, in order.
    pub curve: Vec<Checkpoint>,
}

impl Manifest {
    /// Reads the manifest of the run in `folder`.
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join("manifest.json");
        let text = read_text(&path)?;
        STAMP.check(&path, &text)?;
        serde_json::from_str(&text).map_err(|cause| damaged(&path, cause))
    }
}

/// Something that learns a game by playing itself.
pub trait Trainer {
    /// Takes up the weights of a checkpoint.
    fn load(&mut self, weights: &[u8]) -> std::result::Result<(), tablero_nn::FileError>;

    /// Its weights file.
    fn weights(&self) -> Vec<u8>;

    /// Plays one game for each seed and learns from them. Returns the mean squared error that it
    /// made on them beforehand.
    fn round(&mut self, method: Method, seeds: &[u64], rate: f32) -> f64;
}

/// Trains `trainer` for one stage in `folder`, going on from the last checkpoint there if any.
///
/// If the folder's last stage is this same one, it is resumed, not repeated. `report` is told the
/// games played in the stage after each round, and each new checkpoint.
pub fn train(
    trainer: &mut dyn Trainer,
    game: &str,
    stage: Stage,
    folder: &Path,
    mut report: impl FnMut(u64, Option<&Checkpoint>),
) -> Result<Manifest> {
    fs::create_dir_all(folder).map_err(|cause| tablero_store::cannot_write(folder, cause))?;
    let mut manifest = match folder.join("manifest.json").exists() {
        true => Manifest::read(folder)?,
        false => Manifest {
            format: STAMP.format.into(),
            version: STAMP.version,
            game: game.into(),
            stages: Vec::new(),
            curve: Vec::new(),
        },
    };
    if manifest.game != game {
        bail!(
            BadRequest,
            "error-other-run",
            path = folder.display().to_string(),
            game = manifest.game
        );
    }
    let latest = folder.join(format!("{game}.safetensors"));
    if !manifest.curve.is_empty() {
        trainer.load(&read_bytes(&latest)?).map_err(|cause| damaged(&latest, cause))?;
    }
    if manifest.stages.last().is_none_or(|last| last.stage != stage) {
        manifest.stages.push(Progress { stage, played: 0, seconds: 0 });
    }
    let current = manifest.stages.len() - 1;
    let earlier: u64 = manifest.stages[..current].iter().map(|progress| progress.played).sum();
    let mut played = manifest.stages[current].played;
    while played < stage.games {
        let started = Instant::now();
        let until = stage.games.min(played + stage.games.div_ceil(CHECKPOINTS));
        let mut squares = 0.0;
        let mut rounds = 0.0;
        while played < until {
            let done = played as f32 / stage.games as f32;
            let rate = stage.rate + (stage.final_rate - stage.rate) * done;
            let games = played..until.min(played + ROUND);
            let seeds: Vec<u64> =
                games.clone().map(|game| mix(mix(stage.seed, 1), earlier + game)).collect();
            squares += trainer.round(stage.method, &seeds, rate);
            rounds += 1.0;
            played = games.end;
            report(played, None);
        }
        let checkpoint = Checkpoint {
            games: earlier + played,
            error: ((squares / rounds).sqrt() * 1e5).round() / 1e5,
        };
        let weights = trainer.weights();
        write_atomically(&folder.join(format!("{}.safetensors", checkpoint.games)), &weights)?;
        write_atomically(&latest, &weights)?;
        manifest.stages[current].played = played;
        manifest.stages[current].seconds += started.elapsed().as_secs();
        manifest.curve.push(checkpoint);
        let text =
            serde_json::to_string_pretty(&manifest).expect("a manifest is plain data") + "\n";
        write_atomically(&folder.join("manifest.json"), text.as_bytes())?;
        report(played, manifest.curve.last());
    }
    Ok(manifest)
}
