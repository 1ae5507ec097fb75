//! Every instruction set that the processor has gives what the portable kernels give, to the bit.

use rand::Rng as _;
use tablero_core::random::{noise, stream};

use super::*;
use crate::Quantised;

#[test]
fn the_float_kernels_equal_the_portable_ones() {
    const ROWS: usize = 20;
    let mut rng = stream(1, 0);
    for width in 1..=64 {
        let mut lanes = |count| -> Vec<Lane> {
            (0..count).map(|_| Lane(std::array::from_fn(|_| noise(&mut rng)))).collect()
        };
        let base = lanes(width);
        let weights = lanes(width * ROWS);
        let output = lanes(width);
        let mut input = Sparse::default();
        (0..30).for_each(|at| input.push(at * 7 % ROWS, noise(&mut rng)));
        let results = |instructions| {
            let mut sums = vec![Lane::default(); width];
            run!(instructions, add_rows(&mut sums, &base, &weights, &input));
            let mut fired = input.clone();
            run!(instructions, keep_positive(&mut fired, &sums));
            let score = (width % 8 == 0)
                .then(|| run!(instructions, score(&base, &weights, &input, &output)));
            (sums, fired.iter().collect::<Vec<_>>(), score)
        };
        for (name, instructions) in Instructions::available() {
            assert_eq!(results(instructions), results(Instructions::Portable), "{name} {width}");
        }
    }
}

#[test]
fn the_widest_layer_may_fire_all_its_neurons() {
    let sums = [Lane([1.0; 8]); 64];
    for (name, instructions) in Instructions::available() {
        let mut fired = Sparse::default();
        run!(instructions, keep_positive(&mut fired, &sums));
        assert!(fired.iter().eq((0..512).map(|index| (index, 1.0))), "{name}");
        let mut fired = FixedSparse::default();
        run!(instructions, keep_fixed_positive(&mut fired, &[StripSums([[2; _]; 2]); 16], 1));
        assert!(fired.iter().eq((0..512).map(|index| (index, 1))), "{name}");
    }
}

#[test]
fn the_fixed_point_kernels_equal_the_portable_ones() {
    const ROWS: usize = 20;
    let mut rng = stream(1, 0);
    for strips in 1..=16 {
        // Numbers of any size, so that wrapping and the cap are covered too.
        let base: Vec<_> = (0..strips).map(|_| StripSums(rng.random())).collect();
        let weights: Vec<_> = (0..strips * ROWS).map(|_| StripWeights(rng.random())).collect();
        let mut input = Sparse::default();
        (0..30).for_each(|at| input.push(at * 7 % ROWS, 20.0 * noise(&mut rng)));
        let shift = rng.random_range(12..20);
        let results = |instructions| {
            let mut entries = FixedSparse::default();
            entries.round(&input);
            let mut sums = vec![StripSums::default(); strips];
            run!(instructions, add_fixed_rows(&mut sums, &base, &weights, &entries));
            run!(instructions, keep_fixed_positive(&mut entries, &sums, shift));
            (sums, entries.iter().collect::<Vec<_>>())
        };
        for (name, instructions) in Instructions::available() {
            assert_eq!(results(instructions), results(Instructions::Portable), "{name} {strips}");
        }
    }
}

#[test]
fn the_integer_kernels_equal_the_portable_ones() {
    let mut rng = stream(1, 0);
    let net = Quantised::<3>::new(&Quantised::<3>::untrained(&mut rng)).unwrap();
    let net = &net.layers;
    for _ in 0..200 {
        let old: [u64; 3] = rng.random();
        let new = old.map(|plane| plane ^ rng.random::<u64>() & rng.random::<u64>());
        // Sums of any size, so that wrapping is covered too.
        let shift = rng.random_range(0..8);
        let before = Row(std::array::from_fn(|_| rng.random::<i16>() >> shift));
        let results = |instructions| {
            let mut sums = before;
            (run!(instructions, evaluate(net, &mut sums, &old, &new)), sums)
        };
        for (name, instructions) in Instructions::available() {
            assert_eq!(results(instructions), results(Instructions::Portable), "{name}");
        }
    }
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn the_usual_processors_have_vector_kernels() {
    let names: Vec<_> = Instructions::available().map(|(name, _)| name).collect();
    println!("{names:?}");
    assert!(names.contains(&"sse2") || names.contains(&"neon"));
}
