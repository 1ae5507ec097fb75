//! Training runs: they learn, they resume, and they repeat.

use tablero_search::coach::Weights;
use tablero_tavli::Variant;
use tablero_train::boards::BoardPupil;
use tablero_train::escoba::EscobaPupil;
use tablero_train::gomoku::GomokuPupil;
use tablero_train::ideas::Family;
use tablero_train::tavli::{TavliPupil, learning_curve};
use tablero_train::{Manifest, Method, Pupil, Stage, train};

fn stage(method: Method, games: u64) -> Stage {
    Stage { method, games, rate: 0.001, final_rate: 0.001, seed: 1 }
}

#[test]
#[ignore = "trains for a while"]
fn portes_is_learnt_from_nothing() {
    let folder = tempfile::tempdir().unwrap();
    train(
        &mut TavliPupil::new(Variant::Portes, Method::Td, 1),
        "portes",
        stage(Method::Td, 2400),
        folder.path(),
        |_, _| {},
    )
    .unwrap();
    let curve = learning_curve(Variant::Portes, folder.path(), 1).unwrap();
    assert!(curve[19].1 < curve[0].1 / 2.0, "{curve:?}");
}

#[test]
#[ignore = "trains for a while"]
fn the_weights_of_ideas_are_learnt_from_the_engines_values() {
    let folder = tempfile::tempdir().unwrap();
    let (path, fits) = Family::named("escoba").unwrap().fit(250, 1, folder.path()).unwrap();
    let weights = Weights::embedded(&std::fs::read_to_string(path).unwrap());
    let worth = |idea: &str| weights.tables["escoba/all"][idea];
    assert!(worth("escoba-escoba") > 2.0 * worth("escoba-wins_oros"), "{weights:?}");
    assert!(fits.iter().any(|fit| fit.table == "escoba/all" && fit.explained > 0.4), "{fits:?}");
}

#[test]
#[ignore = "trains for a while"]
fn a_stopped_run_resumes_at_its_last_checkpoint_and_a_new_stage_follows_on() {
    let folder = tempfile::tempdir().unwrap();
    let run = |stage, report: &mut dyn FnMut(u64)| {
        train(&mut EscobaPupil::new(1), "escoba", stage, folder.path(), |played, _| report(played))
    };
    let killed = std::panic::catch_unwind(|| {
        run(stage(Method::Td, 640), &mut |played| assert!(played < 100, "the power fails"))
    });
    assert!(killed.is_err());
    assert_eq!(Manifest::read(folder.path()).unwrap().stages[0].played, 96);

    let mut first = None;
    run(stage(Method::Td, 640), &mut |played| first = first.or(Some(played))).unwrap();
    let manifest = run(stage(Method::Td, 20), &mut |_| {}).unwrap();
    assert_eq!(
        (first, manifest.stages.len(), manifest.curve.last().unwrap().games),
        (Some(112), 2, 660)
    );
}

#[test]
#[ignore = "trains for a while"]
fn a_seed_gives_the_same_weights_on_any_number_of_threads() {
    let weights = [1, 3].map(|threads| {
        let folder = tempfile::tempdir().unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let pupil = &mut TavliPupil::new(Variant::Fevga, Method::Lookahead, 1);
        pool.install(|| {
            train(pupil, "fevga", stage(Method::Lookahead, 21), folder.path(), |_, _| {})
        })
        .unwrap();
        std::fs::read(folder.path().join("fevga.safetensors")).unwrap()
    });
    assert!(weights[0] == weights[1]);
}

#[test]
#[ignore = "trains for a while"]
fn a_board_games_net_learns_alike_on_any_number_of_threads_and_reads_back() {
    let trained = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let morris = tablero_morris::Morris::nine(&mut Default::default()).unwrap();
        let pupils: [Box<dyn Pupil + Send>; 2] =
            [Box::new(BoardPupil::new(morris, 1)), Box::new(GomokuPupil::default())];
        pupils.map(|mut pupil| {
            let untrained = pupil.weights();
            pool.install(|| pupil.round(Method::Td, &[1, 2, 3, 4], 0.002));
            let weights = pupil.weights();
            assert!(
                weights != untrained
                    && pupil.load(&weights).is_ok()
                    && pupil.load(&weights[1..]).is_err()
            );
            weights
        })
    };
    assert!(trained(1) == trained(3));
}

#[test]
fn the_games_say_which_of_them_are_trained() {
    let mut names = tablero_train::Subject::names();
    names.sort_unstable();
    let expected = "brazilian connect4 czech english escoba fevga gomoku international italian morris \
        plakoto poddavki pool portes russian spanish turkish";
    assert_eq!(names.join(" "), expected);
}
