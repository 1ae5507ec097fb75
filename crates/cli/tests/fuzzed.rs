//! The fuzzer's first inputs, and those that once showed a fault.

#[path = "../../../fuzz/parsers.rs"]
mod parsers;

macro_rules! replayed {
    ($($parser:ident),+) => {$(
        #[test]
        fn $parser() {
            let inputs = std::fs::read_dir(concat!("../../fuzz/inputs/", stringify!($parser))).unwrap();
            let replay = |input: std::fs::DirEntry| {
                println!("{}", input.path().display());
                parsers::$parser(&std::fs::read(input.path()).unwrap());
            };
            assert!(inputs.map(Result::unwrap).map(replay).count() > 0);
        }
    )+};
}

replayed!(names, position, moves, pdn, mat, sgf, record, request, weights, ugi, hub, gomocup, dxp);
