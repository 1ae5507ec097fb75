//! Evaluations a second of each kind of net, on every instruction set that this processor has.
//!
//! The set is chosen once in a process, so each measurement is a run of this program. The sets take
//! turns, and the figures are medians, of the speeds and of each round's ratio to the next set.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use rand::Rng as _;
use tablero_core::Options;
use tablero_core::random::stream;
use tablero_escoba::engine::net_input;
use tablero_escoba::{Deal, Rules, expert_play};
use tablero_nn::{
    Evaluator, FixedNet, FixedScratch, FixedSums, Quantised, Sparse, instruction_set, read_nets,
};
use tablero_tavli::engine::{Brain, Judge, Stakes, needs_net};
use tablero_tavli::{Board, Variant};

const SETS: [&str; 5] = ["avx512", "avx2", "sse2", "neon", "portable"];
const NETS: [&str; 3] = ["draughts/international", "tavli/portes", "escoba/escoba"];
const ROUNDS: usize = 41;
/// How long a set runs to settle the caches and the clock, and then how long it is timed.
const STINT: Duration = Duration::from_millis(40);
/// The positions that are evaluated in turn.
const POSITIONS: usize = 1024;

fn weights(name: &str) -> Vec<u8> {
    let (family, net) = name.split_once('/').expect("a family and a net");
    let crates = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    fs::read(format!("{crates}/{family}/data/{net}.safetensors"))
        .expect("the net is in the checkout")
}

fn per_second(mut evaluate: impl FnMut(usize)) -> f64 {
    let mut stint = || {
        let started = Instant::now();
        let mut evaluations = 0;
        while started.elapsed() < STINT {
            (0..POSITIONS).for_each(&mut evaluate);
            evaluations += POSITIONS;
        }
        evaluations as f64 / started.elapsed().as_secs_f64()
    };
    stint();
    stint()
}

/// Positions a step or two from the start of International, as neighbouring leaves are.
fn draughts_speed(file: &[u8]) -> f64 {
    const HOME_ROWS: u64 = 0x1f_fbff;
    const COUNTS: u64 = 1 << 20 | 1 << 41 | 1 << 42 | 1 << 50;
    let mut rng = stream(1, 0);
    let mut stepped = || HOME_ROWS ^ 1 << rng.random_range(16..21) ^ 1 << rng.random_range(22..27);
    let planes: Vec<[u64; 5]> =
        (0..POSITIONS).map(|_| [stepped(), stepped().reverse_bits() >> 10, 0, 0, COUNTS]).collect();
    let mut net = Evaluator::new(Quantised::embedded(file));
    per_second(|at| _ = black_box(net.evaluate(planes[at], 0, 1)))
}

/// What `after` adds to `before`.
fn change(before: &Sparse, after: &Sparse) -> Sparse {
    let mut sums = BTreeMap::new();
    for (index, value) in after.iter().chain(before.iter().map(|(index, value)| (index, -value))) {
        *sums.entry(index).or_insert(0.0) += value;
    }
    let mut change = Sparse::default();
    sums.into_iter().for_each(|(index, value)| change.push(index, value));
    change
}

/// The best play of each roll, from the positions of a game of Portes, as its search values them.
fn tavli_speed(file: &[u8]) -> f64 {
    const GAME: Variant = Variant::Portes;
    let brain = Brain::from_bytes(file).expect("the net is sound");
    let [net, _] = brain.nets();
    let net = FixedNet::new(net);
    let mut scratch = FixedScratch::default();
    let mut judge = Judge::new(GAME.into(), &brain);
    let input = |board: &Board| {
        let mut input = Sparse::default();
        tablero_tavli::engine::net_input(GAME, board, &mut input);
        input
    };
    let mut rng = stream(1, 0);
    let mut board = GAME.start();
    let mut sums = Vec::new();
    let mut changes = Vec::new();
    while changes.len() < POSITIONS {
        let plays = judge.best_plays(&board, Stakes::POINTS).map(|rated| rated.play.board);
        changes.extend(plays.map(|next| (sums.len(), change(&input(&board), &input(&next)))));
        let mut first_layer = FixedSums::default();
        net.accumulate(&input(&board), &mut first_layer, &mut scratch);
        sums.push(first_layer);
        let next = plays[rng.random_range(0..plays.len())];
        board = if needs_net(GAME, &next) { next.flipped() } else { GAME.start() };
    }
    per_second(|at| {
        let (position, change) = &changes[at];
        black_box(net.finish(&sums[*position], change, &mut scratch));
    })
}

/// Whole passes over what seats see in deals that `expert` plays, as Escoba's search makes them.
fn escoba_speed(file: &[u8]) -> f64 {
    let net = FixedNet::new(&read_nets(file).expect("the net is sound")[0]);
    let rules = Rules::new(&mut Options::default()).expect("the usual rules");
    let mut rng = stream(1, 0);
    let mut inputs = Vec::new();
    while inputs.len() < POSITIONS {
        let mut deal = Deal::random(&rules, &mut rng);
        while !deal.is_last_hand() {
            let seat = deal.turn();
            let mut input = Sparse::default();
            deal = deal.after(&rules, expert_play(&rules, &deal));
            net_input(&rules, &deal, seat, &mut input);
            inputs.push(input);
            deal.refill(&rules, &mut rng);
        }
    }
    let mut scratch = FixedScratch::default();
    per_second(|at| _ = black_box(net.evaluate(&inputs[at], &mut scratch)))
}

/// `None` if the processor lacks `set`.
fn measured_on(set: &str, net: &str) -> Option<f64> {
    let run = Command::new(env::current_exe().ok()?).arg(net).env("TABLERO_SIMD", set).output();
    String::from_utf8(run.ok()?.stdout).ok()?.strip_prefix(set)?.trim().parse().ok()
}

fn quartiles(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}

fn main() {
    if let Some(net) = env::args().nth(1) {
        let speed = match net.split('/').next() {
            Some("draughts") => draughts_speed,
            Some("tavli") => tavli_speed,
            _ => escoba_speed,
        };
        return println!("{} {}", instruction_set(), speed(&weights(&net)));
    }
    for net in NETS {
        let sets: Vec<_> = SETS.into_iter().filter(|set| measured_on(set, net).is_some()).collect();
        let round = |_| sets.iter().filter_map(|set| measured_on(set, net)).collect();
        let rounds: Vec<Vec<f64>> = (0..ROUNDS).map(round).collect();
        for (at, set) in sets.iter().enumerate() {
            let [_, speed, _] = quartiles(rounds.iter().map(|round| round[at]));
            print!("{net} on {set}: {:.2} million a second", speed / 1e6);
            if let Some(next) = sets.get(at + 1) {
                let ratios = rounds.iter().map(|round| round[at] / round[at + 1]);
                let [low, median, high] = quartiles(ratios);
                print!(", {median:.2} times {next} (quartiles {low:.2} and {high:.2})");
            }
            println!();
        }
    }
}
