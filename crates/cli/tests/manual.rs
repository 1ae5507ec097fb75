//! The manual: its commands run, and its links lead somewhere.

mod common;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Flags that would make a command long, and what they become.
const SHORTER: [(&str, &str); 7] = [
    ("--games", "2"),
    ("--time-ms", "20"),
    ("--clock", "0.3"),
    ("--pieces", "4"),
    ("--count", "1"),
    ("--positions", "8"),
    ("--port", "0"),
];

/// Its commands are run at their full length, by a test of their own.
const TUTORIAL: &str = "docs/tutorial.md";

fn root() -> PathBuf {
    Path::new("../..").canonicalize().unwrap()
}

fn pages() -> Vec<(PathBuf, String)> {
    let files = [root(), root().join("docs")]
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let mut paths: Vec<PathBuf> = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"))
        .collect();
    paths.sort();
    paths.into_iter().map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, text) in pages() {
        let targets = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = || {
                let text = std::fs::read_to_string(&file)
                    .unwrap()
                    .to_lowercase()
                    .replace(['`', ',', '\''], "");
                text.lines().any(|line| {
                    line.starts_with('#')
                        && line.trim_start_matches(['#', ' ']).replace(' ', "-") == heading
                })
            };
            assert!(
                file.exists() && (heading.is_empty() || has_heading()),
                "{}: {target}",
                path.display()
            );
        }
    }
}

fn shortened(line: &str) -> String {
    let mut words: Vec<&str> = line.split(" | dot").next().unwrap().split(' ').collect();
    for at in 1..words.len() {
        words[at] = SHORTER
            .iter()
            .find(|(flag, _)| *flag == words[at - 1])
            .map_or(words[at], |(_, value)| value);
    }
    words.join(" ")
}

fn shell_in(folder: &Path, script: &str) -> Command {
    let mut shell = Command::new("sh");
    let programs = Path::new(common::PROGRAM).parent().unwrap().display();
    shell.args(["-c", script]).current_dir(folder).stdin(Stdio::null()).stdout(Stdio::piped());
    shell.env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap())).env("ROOT", root());
    shell.env("TABLERO_DATA", folder).env("TABLERO_CACHE", folder);
    shell
}

fn blocks<'a>(text: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    text.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Saves each listing whose first line is a comment with a file's name.
fn write_listings(text: &str, folder: &Path) {
    for listing in blocks(text, "python").chain(blocks(text, "toml")) {
        if let Some(name) = listing.lines().next().and_then(|first| first.strip_prefix("# ")) {
            std::fs::write(folder.join(name), listing).unwrap();
        }
    }
}

#[test]
#[ignore = "needs python3, and takes a minute"]
fn the_tutorial_leads_from_a_bot_that_loses_to_level_3_to_one_that_beats_it() {
    let folder = tempfile::tempdir().unwrap();
    let text = std::fs::read_to_string(root().join(TUTORIAL)).unwrap();
    write_listings(&text, folder.path());
    let mut scores = Vec::new();
    for line in blocks(&text, "sh").flat_map(str::lines) {
        let output = shell_in(folder.path(), &format!("{line} --json")).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        if line.starts_with("tablero match") {
            let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
            scores.push(report["pairings"][0]["score"].clone());
        }
    }
    assert!(
        scores[0]["high"].as_f64() < Some(0.5) && scores[1]["low"].as_f64() > Some(0.5),
        "{scores:?}"
    );
}

#[test]
#[ignore = "needs python3 for the example bot, and takes a minute"]
fn every_command_runs() {
    let folder = tempfile::tempdir().unwrap();
    let shell = |script: &str| shell_in(folder.path(), script);
    let files = r#"cp -r "$ROOT/examples" "$ROOT"/crates/tablero/tests/fixtures/* . && cp annotated.pdn games.pdn &&
        cp "$ROOT/crates/cli/tests/fixtures/proof-1.json" proof.json &&
        printf '11-15\nsave game.json\n' | tablero play english --against random &&
        printf '11-15\nresign\n' | tablero play english --against random"#;
    assert!(shell(files).output().unwrap().status.success());
    let mut count = 0;
    for (path, text) in pages().into_iter().filter(|(path, _)| !path.ends_with(TUTORIAL)) {
        write_listings(&text, folder.path());
        for line in blocks(&text, "sh")
            .flat_map(str::lines)
            .filter(|line| line.starts_with("tablero ") || line.contains("| tablero "))
        {
            count += 1;
            let line = line.split("  #").next().unwrap();
            if line.starts_with("tablero serve") || line.contains(" --serve") {
                // Whatever address the manual gives, the test stays on loopback.
                let line = shortened(line).replace("0.0.0.0", "127.0.0.1");
                let port = if line.contains("--port") { "" } else { "--port 0" };
                common::Talk(shell(&format!("exec {line} {port}")).spawn().unwrap())
                    .until("http://127.0.0.1:");
            } else {
                let output = shell(&shortened(line)).output().unwrap();
                assert!(
                    output.status.success(),
                    "{}: {line}: {}",
                    path.display(),
                    String::from_utf8_lossy(&output.stderr)
                );
            }
        }
    }
    assert!(count > 50);
}
