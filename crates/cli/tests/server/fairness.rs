//! No table, clock or client takes the server from the others.

use std::net::TcpStream;

use serde_json::json;

use crate::client::{Server, Table, ok};

const ENDLESS: &str = "best:time_ms=86400000,book=false";
const ONE_THREAD: [&str; 4] = ["--threads", "1", "--max-time-ms", "86400000"];

fn await_move(server: &Server, table: &Table) {
    assert!(server.watch(table, "").unwrap().any(|view| view["ply"].as_u64() > Some(0)));
}

#[test]
fn a_long_search_stops_no_other_table() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &ONE_THREAD);
    let open = |seats: [&str; 2]| server.open(json!({ "game": "international", "seats": seats }));
    let computers = open([ENDLESS, ENDLESS]);
    await_move(&server, &open(["level:1", "human"]));
    // A person's table did not even cut their search short.
    assert_eq!(ok(server.get(&computers.path, ""))["ply"], 0);

    open([ENDLESS, "human"]);
    await_move(&server, &open(["level:1", "human"]));
    await_move(&server, &open(["level:1", "level:1"]));
}

#[test]
fn a_running_clock_holds_no_place_and_runs_on_out_of_memory() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &["--max-tables", "2"]);
    let running = |start_ms: u64| {
        let clock = json!({ "start_ms": start_ms });
        let table =
            server.open(json!({ "game": "gomoku", "seats": ["human", "human"], "clock": clock }));
        ok(server.step(&table).unwrap());
        table
    };
    let time_left = |table: &Table| server.view(table, 0)["seats"][1]["clock_ms"].as_u64().unwrap();
    let oldest = running(3_600_000);
    std::thread::sleep(std::time::Duration::from_millis(250));
    let before = time_left(&oldest);
    let brief = running(300);
    (0..6).for_each(|_| _ = running(3_600_000));
    assert!(time_left(&oldest) <= before && before < 3_600_000);
    // Each table has had two changes, and nobody has asked for the one whose flag falls.
    server.await_metric("tablero_changes_total 17");
    assert_eq!(server.view(&brief, 0)["result"]["by"], "time");
}

#[test]
fn a_table_is_deleted_by_its_maker_or_by_all_who_played_there() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &ONE_THREAD);
    let make = |seats: [&str; 2]| {
        let made =
            ok(server.post("/v1/tables", "", json!({ "game": "international", "seats": seats })));
        (Table::of(&made), made["maker_token"].as_str().unwrap().to_owned())
    };
    let (computers, maker) = make([ENDLESS, ENDLESS]);
    let mut watcher = server.watch(&computers, "").unwrap();
    assert!(watcher.next().is_some());
    assert_eq!(["", "guess"].map(|token| server.delete(&computers, token).0), [401; 2]);
    assert_eq!(ok(server.delete(&computers, &maker)), json!({ "deleted": true }));
    assert!(watcher.next().is_none());

    let (people, maker) = make(["human", "human"]);
    (0..2).for_each(|_| _ = ok(server.step(&people).unwrap()));
    assert_eq!(server.delete(&people, &maker).0, 409);
    let deleted =
        [0, 0, 1].map(|seat| ok(server.delete(&people, &people.tokens[seat]))["deleted"].take());
    assert_eq!(deleted, [false, false, true]);
    drop(server);
    let server = Server::start(folder.path(), &[]);
    assert_eq!([&computers, &people].map(|table| server.get(&table.path, "").0), [404; 2]);
}

#[test]
fn old_tables_expire_only_if_that_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let [old, recent] = [(); 2].map(|()| server.for_two("english"));
    drop(server);
    let database = rusqlite::Connection::open(folder.path().join("tablero.sqlite")).unwrap();
    database.execute("UPDATE tables SET changed = changed - iif(number = 1, 32, 29)", []).unwrap();

    ok(Server::start(folder.path(), &[]).get(&old.path, ""));
    let server = Server::start(folder.path(), &["--expire-days", "30"]);
    while server.get(&old.path, "").0 != 404 {
        std::thread::yield_now();
    }
    ok(server.get(&recent.path, ""));
}

#[test]
fn one_address_has_only_so_many_connections() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &["--max-connections-per-address", "2"]);
    let held = [(); 2].map(|()| TcpStream::connect(&server.url["http://".len()..]).unwrap());
    assert_eq!(server.get("/v1/health", "").0, 503);
    drop(held);
    while server.get("/v1/health", "").0 != 200 {
        std::thread::yield_now();
    }
}

#[test]
fn a_computer_answers_an_offer_of_a_draw() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    for (score, result) in [("0-6", json!(null)), ("6-0", json!("agreement"))] {
        let position = format!("W:W1:B1:D21:Gportes:S{score}");
        let table = server
            .open(json!({ "game": "tavli", "position": position, "seats": ["human", "best"] }));
        ok(server.act(&table, 0, "draw"));
        let answered = server.watch(&table, "").unwrap().find(|view| view["offer"].is_null());
        assert_eq!(answered.unwrap()["result"]["by"], result);
    }
}
