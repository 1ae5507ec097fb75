//! Running the program from tests.
#![allow(dead_code)]

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tablero");

/// The program in English, with its files kept in `folder`.
pub fn command(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .args(args)
        .current_dir(folder)
        .env("TABLERO_DATA", folder)
        .env("TABLERO_CACHE", folder)
        .env("LC_ALL", "en_GB.UTF-8");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn write(folder: &Path, name: &str, text: &str) {
    std::fs::write(folder.join(name), text).unwrap();
}

pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn run_in(folder: &Path, args: &[&str], input: &str) -> Finished {
    let mut child = command(folder, args).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_owned();
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    Finished {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(args: &[&str], input: &str) -> Finished {
    run_in(tempfile::tempdir().unwrap().path(), args, input)
}

/// The JSON that a successful command prints.
pub fn json_in(folder: &Path, args: &[&str]) -> Value {
    let finished = run_in(folder, &[args, &["--json"]].concat(), "");
    assert_eq!(finished.code, Some(0), "{}", finished.err);
    serde_json::from_str(&finished.out).unwrap()
}

pub fn json(args: &[&str]) -> Value {
    json_in(tempfile::tempdir().unwrap().path(), args)
}

/// A running program that is answered as it asks.
pub struct Talk(pub Child);

impl Talk {
    pub fn start(folder: &Path, args: &[&str]) -> Self {
        Self(command(folder, args).spawn().unwrap())
    }

    /// All that it prints up to and including `end`.
    pub fn until(&mut self, end: &str) -> String {
        let mut heard = Vec::new();
        let mut byte = [0];
        while !heard.ends_with(end.as_bytes()) {
            let count = self.0.stdout.as_mut().unwrap().read(&mut byte).unwrap();
            assert!(count == 1, "it ended after: {}", String::from_utf8_lossy(&heard));
            heard.push(byte[0]);
        }
        String::from_utf8(heard).unwrap()
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    pub fn signal(&self, signal: &str) {
        let kill = format!("kill {signal} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Answers, and returns all that it prints up to its next question.
    pub fn answer(&mut self, line: &str) -> String {
        self.send(line);
        self.until(" > ")
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest =
            rest.split_once(part).unwrap_or_else(|| panic!("no '{part}' in order in:\n{text}")).1;
    }
}
