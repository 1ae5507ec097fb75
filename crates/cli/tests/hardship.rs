//! Huge and hostile input under a cap on memory and processor time, and a system that will not cooperate.

mod common;

use std::path::Path;
use std::process::{Command, Stdio};

use common::{Finished, PROGRAM, assert_has};

/// Runs `script`, in which `$0` is the program, with 400 MB of data and a minute of processor time.
fn capped(folder: &Path, script: &str) -> Finished {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("ulimit -d 400000; ulimit -t 60; {script}"), PROGRAM])
        .current_dir(folder);
    let output = shell
        .env("LC_ALL", "C")
        .env("TABLERO_DATA", folder)
        .env("TABLERO_CACHE", folder)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Finished { code: output.status.code(), out, err }
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let nested = format!("tree --leaves '{}1{}'", "[".repeat(100), "]".repeat(100));
    let long = format!("advise english {}", "1".repeat(5000));
    for (args, cause) in [
        ("advise english --depth 65", "64"),
        ("advise english --threads 257", "256"),
        ("advise english --time-ms 99999999999", "86400000"),
        ("advise mnk:width=21", "1-20"),
        ("advise checkers:size=18", "4-16"),
        ("match english best best --games 999999999999", "100000000"),
        ("review /dev/zero", "256 MB"),
        ("read /dev/zero", "4 MB"),
        (&nested, "64"),
        (&long, "4096"),
    ] {
        let finished = capped(folder.path(), &format!("\"$0\" {args}"));
        assert!(
            finished.code == Some(2) && finished.err.contains(cause),
            "{args}: {}",
            finished.err
        );
    }
}

#[test]
#[ignore = "slow"]
fn no_shape_of_file_takes_more_than_its_share() {
    let folder = tempfile::tempdir().unwrap();
    let tags = |before: &str| {
        (0..150_000).map(|number| format!("{before}[T{number} \"\"]\n")).collect::<String>()
    };
    let megabytes = |unit: &str| unit.repeat((2 << 20) / unit.len());
    for (format, text) in [
        ("pdn", megabytes("(")),
        ("pdn", megabytes("{\n")),
        ("pdn", megabytes("/\r")),
        ("pdn", megabytes("1-1 - ")),
        ("pdn", tags("")),
        ("mat", tags("; ") + &"Game 1\n".repeat(10_000)),
        ("mat", format!("Game 1\n{}", megabytes(":"))),
        ("mat", format!("Game 1\n1) {}", megabytes("takes "))),
        ("mat", format!("Game 1\n{}", megabytes("1) takes\n"))),
        ("sgf", format!("(;{}{}", "A".repeat(1 << 20), megabytes("[]"))),
        ("sgf", megabytes("(;")),
        ("record", megabytes("{\"a\":")),
        ("record", "{\"a\":\n".repeat(20_000)),
    ] {
        std::fs::write(folder.path().join("file"), &text).unwrap();
        let finished =
            capped(folder.path(), &format!("\"$0\" read file --format {format} > /dev/null"));
        assert!(matches!(finished.code, Some(0 | 2)), "{}: {:?}", &text[..20], finished.code);
    }
}

#[test]
#[ignore = "slow"]
fn a_file_larger_than_the_memory_is_read_to_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let game = format!("[Event \"e\"] {{{}}} 1. 11-15 *", "x".repeat(2000));
    let script = format!(
        "(yes '{game}' | head -n 50000; echo '1. 1-2 *') | (ulimit -d 60000; \"$0\" read /dev/stdin) | tail -n 2"
    );
    let finished = capped(folder.path(), &script);
    assert_has(&finished.out, &["50000", "english"]);
    assert_has(&finished.err, &["50001", "ine 50001", "1-2"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let finished = capped(
        folder.path(),
        r#"yes '{"op":"games"}' | ("$0" api; echo "status $?" >&2) | head -c 1"#,
    );
    assert_eq!((finished.out.as_str(), finished.err.lines().next()), ("{", Some("status 0")));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let finished = capped(folder.path(), "\"$0\" games > /dev/full");
    assert!(finished.code == Some(1) && finished.err.contains("No space"), "{}", finished.err);

    std::fs::write(folder.path().join("game.pdn"), "1. 11-15 *").unwrap();
    std::fs::write(folder.path().join("page.html"), "old").unwrap();
    let finished = capped(
        folder.path(),
        "trap '' XFSZ; ulimit -f 1; \"$0\" review game.pdn --depth 1 --html page.html --force",
    );
    assert!(finished.code == Some(1) && finished.err.contains("page.html"), "{}", finished.err);
    assert_eq!(std::fs::read_to_string(folder.path().join("page.html")).unwrap(), "old");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

/// A file stands where the folders would be, which stops even root from writing.
#[test]
fn a_home_that_cannot_be_written_costs_only_the_save() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("home"), "").unwrap();
    let run = |input: &str, args: &str| {
        capped(
            folder.path(),
            &format!(
                "printf '{input}' | TABLERO_DATA=home/data TABLERO_CACHE=home/cache \"$0\" {args}"
            ),
        )
    };
    let played = run("b2\\na1\\nb1\\na2\\nb3\\n", "play tictactoe --seat human --seat human");
    assert_has(&played.out, &["X wins"]);
    assert_has(&(played.out + &played.err), &["Cannot write home/data"]);
    assert_eq!(run("", "advise english B:WK32:BK1,K2 --time-ms 50").code, Some(0));
    for args in ["serve --port 0", "train tables english --pieces 4"] {
        let finished = run("", args);
        assert!(
            finished.code == Some(1) && finished.err.contains("Cannot write home/"),
            "{args}: {}",
            finished.err
        );
    }
}

#[test]
fn an_instruction_set_that_does_not_exist_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let run = |set: &str| capped(folder.path(), &format!("TABLERO_SIMD={set} \"$0\" games"));
    assert_eq!(run("AVX2").code, Some(0));
    let refused = run("avx3");
    assert_eq!(refused.code, Some(2));
    assert_has(&refused.err, &["TABLERO_SIMD cannot be 'avx3'", "sse2, avx2, avx512"]);
}
