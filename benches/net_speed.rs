//! Evaluations a second of each kind of net, on every instruction set that this processor has.
//!
//! The set is chosen once in a process, so each measurement is a run of this program. The sets take
//! turns, and the figures are medians.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use rand::Rng as _;
use tablero_core::random::stream;
use tablero_nn::{Evaluator, Quantised, Scratch, Sparse, Sums, instruction_set, read_nets};

const SETS: [&str; 5] = ["avx512", "avx2", "sse2", "neon", "portable"];
const NETS: [&str; 3] = ["draughts/international", "tavli/portes", "escoba/escoba"];
const ROUNDS: usize = 9;
const EVALUATIONS: usize = 200_000;
/// The positions that are evaluated in turn, and how many inputs each has on and has changed.
const POSITIONS: usize = 1024;
const INPUTS_ON: usize = 40;
const INPUTS_CHANGED: usize = 12;

fn weights(name: &str) -> Vec<u8> {
    let (family, net) = name.split_once('/').expect("a family and a net");
    let crates = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    fs::read(format!("{crates}/{family}/data/{net}.safetensors"))
        .expect("the net is in the checkout")
}

fn per_second(mut evaluate: impl FnMut(usize)) -> f64 {
    let started = Instant::now();
    (0..EVALUATIONS).for_each(|number| evaluate(number % POSITIONS));
    EVALUATIONS as f64 / started.elapsed().as_secs_f64()
}

/// Positions a step or two from the start of International, as neighbouring leaves are.
fn integer_speed(file: &[u8]) -> f64 {
    const HOME_ROWS: u64 = 0x1f_fbff;
    const COUNTS: u64 = 1 << 20 | 1 << 41 | 1 << 42 | 1 << 50;
    let mut rng = stream(1, 0);
    let mut stepped = || HOME_ROWS ^ 1 << rng.random_range(16..21) ^ 1 << rng.random_range(22..27);
    let planes: Vec<[u64; 5]> =
        (0..POSITIONS).map(|_| [stepped(), stepped().reverse_bits() >> 10, 0, 0, COUNTS]).collect();
    let mut net = Evaluator::new(Quantised::embedded(file));
    per_second(|at| _ = black_box(net.evaluate(planes[at], 0, 1)))
}

/// Random changes to one random input, as the plays of a position are.
fn float_speed(file: &[u8]) -> f64 {
    let net = read_nets(file).expect("the net is sound").remove(0);
    let mut rng = stream(1, 0);
    let mut input = |count| {
        let mut input = Sparse::default();
        (0..count).for_each(|_| input.push(rng.random_range(0..net.inputs()), rng.random()));
        input
    };
    let mut sums = Sums::default();
    net.accumulate(&input(INPUTS_ON), &mut sums);
    let changes: Vec<Sparse> = (0..POSITIONS).map(|_| input(INPUTS_CHANGED)).collect();
    let mut scratch = Scratch::default();
    per_second(|at| _ = black_box(net.finish(&sums, &changes[at], &mut scratch)))
}

/// `None` if the processor lacks `set`.
fn measured_on(set: &str, net: &str) -> Option<f64> {
    let run = Command::new(env::current_exe().ok()?).arg(net).env("TABLERO_SIMD", set).output();
    String::from_utf8(run.ok()?.stdout).ok()?.strip_prefix(set)?.trim().parse().ok()
}

fn main() {
    if let Some(net) = env::args().nth(1) {
        let speed = if net.starts_with("draughts") { integer_speed } else { float_speed };
        return println!("{} {}", instruction_set(), speed(&weights(&net)));
    }
    for net in NETS {
        let rounds: Vec<_> = (0..ROUNDS).map(|_| SETS.map(|set| measured_on(set, net))).collect();
        for (at, set) in SETS.iter().enumerate() {
            let mut speeds: Vec<f64> = rounds.iter().filter_map(|round| round[at]).collect();
            speeds.sort_by(f64::total_cmp);
            if let Some(median) = speeds.get(ROUNDS / 2) {
                println!("{net} on {set}: {:.2} million a second", median / 1e6);
            }
        }
    }
}
