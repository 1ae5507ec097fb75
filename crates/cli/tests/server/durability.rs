//! Kills, full disks, damage, backups and old databases.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Value, json};

use crate::client::{Server, Table, ok};
use crate::common::{self, PROGRAM};

const CLIENTS: usize = 8;

/// One client's tables, each with the events that were acknowledged, and the move that got no answer.
#[derive(Default)]
struct Ledger {
    tables: Vec<(Table, Value)>,
    unanswered: Option<(usize, Value)>,
}

impl Ledger {
    /// Plays until the server dies.
    fn play(&mut self, server: &Server, acknowledged: &AtomicUsize) -> Result<(), ureq::Error> {
        loop {
            let Some((table, view)) =
                self.tables.last_mut().filter(|(_, view)| view["result"].is_null())
            else {
                let game = ["portes", "english", "morris"][self.tables.len() % 3];
                let made = server.try_call(
                    "/v1/tables",
                    "",
                    Some(json!({ "game": game, "seats": ["human", "human"] })),
                    &[],
                )?;
                let table = Table::of(&ok(made));
                let view = ok(server.try_call(&table.path, "", None, &[])?);
                self.tables.push((table, view));
                continue;
            };
            let ply = view["ply"].as_u64().unwrap() as usize;
            let legal = view["legal"].as_array().unwrap();
            let next = || {
                (
                    view["to_move"].as_u64().unwrap() as usize,
                    json!({ "move": legal[ply * 7 % legal.len()], "ply": ply }),
                )
            };
            let (seat, body) = self.unanswered.get_or_insert_with(next).clone();
            *view = ok(server.try_call(
                &format!("{}/moves", table.path),
                &table.tokens[seat],
                Some(body.clone()),
                &[],
            )?);
            assert_eq!(
                (&view["ply"], &view["history"][ply]),
                (&json!(ply + 1), &body["move"]),
                "a move was made twice"
            );
            self.unanswered = None;
            acknowledged.fetch_add(1, Relaxed);
        }
    }

    fn check(&self, server: &Server) {
        for (table, known) in &self.tables {
            let found = ok(server.get(&table.path, ""));
            let [found_events, known_events] =
                [&found, known].map(|view| view["events"].as_array().unwrap());
            assert!(
                found_events.starts_with(known_events),
                "an acknowledged move or roll was lost"
            );
            assert!(
                found["ply"].as_u64()
                    <= known["ply"].as_u64().map(|ply| ply + u64::from(self.unanswered.is_some()))
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_hundred_kills_under_load_lose_no_acknowledged_move_and_repeat_none() {
    let folder = tempfile::tempdir().unwrap();
    let acknowledged = AtomicUsize::new(0);
    let mut ledgers: [Ledger; CLIENTS] = Default::default();
    for round in 0..100 {
        let server = Server::start(folder.path(), &[]);
        ledgers.iter().for_each(|ledger| ledger.check(&server));
        let goal = acknowledged.load(Relaxed) + 20 + round * 13 % 60;
        std::thread::scope(|scope| {
            let clients = ledgers
                .each_mut()
                .map(|ledger| scope.spawn(|| ledger.play(&server, &acknowledged)));
            while acknowledged.load(Relaxed) < goal
                && !clients.iter().any(|client| client.is_finished())
            {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            server.process.signal("-KILL");
        });
        assert!(acknowledged.load(Relaxed) >= goal);
    }
}

#[test]
fn a_computers_turn_is_taken_up_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &["--max-time-ms", "86400000"]);
    let table = server.open(
        json!({ "game": "international", "seats": ["best:time_ms=86400000,book=false", "human"] }),
    );
    drop(server);
    let server = Server::start(folder.path(), &["--max-time-ms", "50"]);
    // Nobody has asked for the table.
    server.await_metric("tablero_changes_total 1");
    assert_eq!(server.view(&table, 1)["to_move"], 1);
}

/// A limit on the size of files stands in for the full disk.
#[test]
fn a_full_disk_gives_an_error_and_no_damage() {
    let folder = tempfile::tempdir().unwrap();
    let mut cramped = Command::new("sh");
    cramped
        .args([
            "-c",
            r#"trap '' XFSZ; ulimit -f 300; exec "$0" serve --json --port 0 --data "$1""#,
            PROGRAM,
        ])
        .arg(folder.path());
    let server = Server::of(cramped, folder.path());
    let table = server.for_two("international");
    let mut made = 0;
    let (status, reply) = std::iter::from_fn(|| server.step(&table))
        .inspect(|_| made += 1)
        .find(|(status, _)| *status != 200)
        .unwrap();
    assert!(status == 503 && reply.to_string().contains("disk"), "{reply}");
    let before = server.view(&table, 0);
    assert_eq!(before["ply"], made - 1);
    drop(server);

    let server = Server::start(folder.path(), &[]);
    assert_eq!(server.view(&table, 0), before);
    assert_eq!(ok(server.step(&table).unwrap())["ply"], made);
}

#[test]
fn a_backup_of_a_running_server_serves_the_same_tables() {
    let [folder, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let server = Server::start(folder.path(), &[]);
    let table = server.for_two("escoba");
    ok(server.step(&table).unwrap());
    let copy = other.path().join("tablero.sqlite");
    let backup = || common::run_in(folder.path(), &["backup", copy.to_str().unwrap()], "");
    assert_eq!([backup().code, backup().code], [Some(0), Some(2)]);
    assert_eq!(Server::start(other.path(), &[]).view(&table, 1), server.view(&table, 1));
    common::assert_has(
        &common::run_in(folder.path(), &["serve", "--port", "0"], "").err,
        &["tablero.sqlite"],
    );
}

const VERSION_1: &str = "tests/fixtures/database-1.sqlite";

#[test]
fn a_damaged_or_later_database_is_named_and_left_alone() {
    let mut later = std::fs::read(VERSION_1).unwrap();
    // The last byte of the header's `user_version`.
    later[63] = 99;
    for (bytes, cause) in
        [(b"not a database, whatever its name may say".repeat(50), "damaged"), (later, "later")]
    {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("tablero.sqlite"), &bytes).unwrap();
        common::assert_has(
            &common::run_in(folder.path(), &["serve", "--port", "0"], "").err,
            &["tablero.sqlite", cause],
        );
        assert!(std::fs::read(folder.path().join("tablero.sqlite")).unwrap() == bytes);
    }
}

/// Serves a copy of `database`, and holds each table to its view in `views`, which are returned.
fn assert_opens(database: &str, views: &str, folder: &Path) -> (Server, Vec<Value>) {
    std::fs::copy(database, folder.join("tablero.sqlite")).unwrap();
    let server = Server::start(folder, &[]);
    let stored: Vec<Value> = serde_json::from_str(views).unwrap();
    for table in &stored {
        let path = format!("/v1/tables/{}", table["view"]["id"].as_str().unwrap());
        let view = ok(server.get(&path, table["token"].as_str().unwrap()));
        for (name, value) in table["view"].as_object().unwrap() {
            assert_eq!(&view[name], value, "{name}");
        }
    }
    (server, stored)
}

/// Spanish games past twenty quiet moves: one unfinished, one resigned, and one drawn by an offer that
/// was made with the twentieth.
#[test]
fn tables_that_ran_past_a_corrected_count_open_with_their_results() {
    let folder = tempfile::tempdir().unwrap();
    let views = include_str!("../fixtures/long-counts-1.json");
    assert_eq!(
        assert_opens("tests/fixtures/long-counts-1.sqlite", views, folder.path()).1.len(),
        3
    );
}

#[test]
fn a_backup_of_a_damaged_database_names_the_database_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut bytes = std::fs::read(VERSION_1).unwrap();
    // The first page, with the header and the schema, is left sound.
    bytes[4096..].fill(0xaa);
    std::fs::write(folder.path().join("tablero.sqlite"), bytes).unwrap();
    let said = common::run_in(folder.path(), &["backup", "copy.sqlite"], "").err;
    common::assert_has(&said, &["tablero.sqlite", "damaged"]);
    assert!(!said.contains("copy.sqlite") && !folder.path().join("copy.sqlite").exists());
}

/// The fixture has every kind of entry, and beside it are the views that version 1 gave.
#[test]
fn a_database_and_a_proof_of_version_1_open() {
    let folder = tempfile::tempdir().unwrap();
    let views = include_str!("../fixtures/database-1.json");
    let (server, stored) = assert_opens(VERSION_1, views, folder.path());
    let proof: Value = serde_json::from_str(include_str!("../fixtures/proof-1.json")).unwrap();
    assert_eq!(
        ok(server.post("/v1/verify", "", proof))["commitment"],
        stored[0]["view"]["commitment"]
    );
}
