//! A learning curve that shows strength: what each checkpoint's choices lose, as the last one sees it.

use std::path::Path;

use rayon::prelude::*;
use tablero_core::random::stream;
use tablero_core::{Budget, Result};
use tablero_store::{damaged, read_bytes};
use tablero_tavli::engine::{Brain, Judge, Stakes};
use tablero_tavli::{Board, Roll, Variant};

use crate::{Checkpoint, Manifest};

/// For each checkpoint of the run in `folder`, the games played and its mean loss in points a
/// decision, without look-ahead. The decisions come from `games` games of the last checkpoint, which
/// also judges each choice by looking two rolls ahead.
pub fn learning_curve(variant: Variant, folder: &Path, games: u64) -> Result<Vec<(u64, f64)>> {
    let curve = Manifest::read(folder)?.curve;
    let load = |checkpoint: &Checkpoint| {
        let path = folder.join(format!("{}.safetensors", checkpoint.games));
        Brain::from_bytes(&read_bytes(&path)?).map_err(|cause| damaged(&path, cause))
    };
    let brains = curve.iter().map(load).collect::<Result<Vec<_>>>()?;
    let decisions: Vec<Vec<f32>> =
        (0..games).into_par_iter().flat_map_iter(|game| losses(variant, &brains, game)).collect();
    let mean = |at: usize| {
        decisions.iter().map(|losses| f64::from(losses[at])).sum::<f64>() / decisions.len() as f64
    };
    Ok(curve.iter().enumerate().map(|(at, checkpoint)| (checkpoint.games, mean(at))).collect())
}

/// For each decision of one game, each brain's loss.
fn losses(variant: Variant, brains: &[Brain], game: u64) -> Vec<Vec<f32>> {
    let mut judges: Vec<Judge> =
        brains.iter().map(|brain| Judge::new(variant.into(), brain)).collect();
    let mut rng = stream(u64::MAX, game);
    let meter = Budget::default().start();
    let mut board = variant.start();
    let mut decisions = Vec::new();
    while let (None, Some(last)) = (variant.outcome(&board), judges.len().checked_sub(1)) {
        let roll = Roll::throw(&mut rng);
        let plays = judges[last].rate_all(&board, roll, Stakes::POINTS);
        if plays.len() > 1 {
            let choices: Vec<Board> = judges
                .iter_mut()
                .map(|judge| judge.rate_all(&board, roll, Stakes::POINTS)[0].play.board)
                .collect();
            let mut value = |board: &Board| {
                judges[last]
                    .look_ahead(board, 2, Stakes::POINTS, &meter)
                    .unwrap_or_default()
                    .value(Stakes::POINTS)
            };
            let values: Vec<f32> = choices.iter().map(&mut value).collect();
            let best = values.iter().copied().fold(value(&plays[1].play.board), f32::max);
            decisions.push(values.iter().map(|value| best - value).collect());
        }
        board = plays[0].play.board.flipped();
    }
    decisions
}
