//! The textbook searches on typed trees.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tablero_core::{Budget, Game};
use tablero_search::textbook::{Algorithm, Outcome, Textbook, Trace};
use tablero_search::{Branch, Leaves};

fn run(tree: &Branch, algorithm: Algorithm, trace: Option<&mut Trace<usize>>) -> Outcome<usize> {
    let game = Leaves::new(tree);
    Textbook::new(algorithm)
        .search(&game, &game.start(), 64, &Budget::default().start(), trace)
        .unwrap()
}

fn example() -> Branch {
    let fork = |values: [f64; 3]| Branch::Fork(values.map(Branch::Leaf).to_vec());
    Branch::Fork([[3., 12., 8.], [2., 4., 6.], [14., 5., 2.]].map(fork).to_vec())
}

#[test]
fn minimax_evaluates_nine_leaves_of_the_example_and_alpha_beta_seven() {
    for (algorithm, leaves) in [(Algorithm::Minimax, 9), (Algorithm::AlphaBeta, 7)] {
        let found = run(&example(), algorithm, None);
        assert_eq!((found.value, found.line, found.leaves), (3.0, vec![0, 0], leaves));
    }
}

#[test]
fn a_trace_over_its_cap_drops_whole_levels() {
    let mut trace = Trace::new(8);
    run(&example(), Algorithm::AlphaBeta, Some(&mut trace));
    let kept: Vec<_> = trace.steps.iter().map(|step| (step.level, step.cut)).collect();
    assert_eq!((kept, trace.dropped), (vec![(1, 0), (1, 2), (1, 0), (0, 0)], Some(2)));
}

fn trees() -> impl Strategy<Value = Branch> {
    let leaf = (-4..=4i8).prop_map(|value| Branch::Leaf(value.into()));
    leaf.prop_recursive(6, 300, 4, |branch| {
        prop::collection::vec(branch, 1..5).prop_map(Branch::Fork)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn alpha_beta_finds_the_value_and_line_of_minimax(tree in trees()) {
        let full = run(&tree, Algorithm::Minimax, None);
        let cut = run(&tree, Algorithm::AlphaBeta, None);
        prop_assert_eq!((full.value, full.line), (cut.value, cut.line));
        prop_assert!(cut.nodes <= full.nodes);
    }
}
