//! Load for a server on loopback: many watched tables, moved at a steady pace.
//!
//! `server_load PROGRAM [TABLES [SECONDS [MOVES_A_SECOND]]]` starts `PROGRAM serve` on a new folder.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use serde_json::{Value, json};

const GAMES: [&str; 5] = ["english", "portes", "escoba", "connect4", "morris"];
/// The threads that make moves, each for its share of the tables.
const CLIENTS: usize = 32;

static NEWS: AtomicU64 = AtomicU64::new(0);

struct Client<'a> {
    agent: ureq::Agent,
    url: &'a str,
    watchers: &'a tokio::runtime::Runtime,
}

/// A table for two people, and a WebSocket that watches it.
struct Table {
    made: Value,
    view: Value,
    watcher: tokio::task::JoinHandle<()>,
}

impl Client<'_> {
    fn call(&self, path: &str, token: &Value, body: Option<Value>) -> Value {
        let url = format!("{}/v1/{path}", self.url);
        let token = format!("Bearer {}", token.as_str().unwrap_or_default());
        let response = match body {
            Some(body) => self.agent.post(url).header("Authorization", token).send_json(body),
            None => self.agent.get(url).header("Authorization", token).call(),
        };
        response
            .and_then(|mut response| response.body_mut().read_json())
            .expect("the server answers")
    }

    fn open(&self) -> Table {
        let game = GAMES[rand::random_range(0..GAMES.len())];
        let made = self.call(
            "tables",
            &Value::Null,
            Some(json!({ "game": game, "seats": ["human", "human"] })),
        );
        let path = format!("tables/{}", made["id"].as_str().expect("an id"));
        let live = format!("{}/v1/{path}/live", self.url.replace("http", "ws"));
        let watcher = self.watchers.spawn(async move {
            let config = tokio_tungstenite::tungstenite::protocol::WebSocketConfig::default()
                .read_buffer_size(4096);
            let (mut socket, _) =
                tokio_tungstenite::connect_async_with_config(live, Some(config), true)
                    .await
                    .expect("a socket");
            while let Some(Ok(message)) = socket.next().await {
                NEWS.fetch_add(message.is_text().into(), Relaxed);
            }
        });
        Table { view: self.call(&path, &made["tokens"][0], None), made, watcher }
    }

    /// Makes a random move, and returns how long that took. A finished game gives way to a new table.
    fn step(&self, table: &mut Table) -> Duration {
        let token =
            table.made["tokens"][table.view["to_move"].as_u64().expect("a mover") as usize].clone();
        let path = format!("tables/{}", table.made["id"].as_str().expect("an id"));
        if table.view["legal"][0].is_null() {
            table.view = self.call(&path, &token, None);
        }
        let legal = table.view["legal"].as_array().expect("a list");
        let body =
            json!({ "move": legal[rand::random_range(0..legal.len())], "ply": table.view["ply"] });
        let started = Instant::now();
        table.view = self.call(&format!("{path}/moves"), &token, Some(body));
        let taken = started.elapsed();
        if !table.view["result"].is_null() {
            std::mem::replace(table, self.open()).watcher.abort();
        }
        taken
    }
}

/// Moves at `pace` a second, or as fast as can be, and prints the rate and the times.
fn phase(
    name: &str,
    clients: &mut [(Client, Vec<Table>)],
    time: Duration,
    pace: Option<f64>,
    server: u32,
) {
    let started = Instant::now();
    let news = NEWS.load(Relaxed);
    let work = |(client, tables): &mut (Client, Vec<Table>)| {
        let mut times = Vec::new();
        let offset = rand::random::<f64>();
        while started.elapsed() < time {
            let due =
                pace.map_or(0.0, |pace| (times.len() as f64 + offset) * CLIENTS as f64 / pace);
            std::thread::sleep(Duration::from_secs_f64(due).saturating_sub(started.elapsed()));
            let at = times.len() % tables.len();
            times.push(client.step(&mut tables[at]));
        }
        times
    };
    let mut times: Vec<Duration> = std::thread::scope(|scope| {
        let threads: Vec<_> =
            clients.iter_mut().map(|client| scope.spawn(|| work(client))).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("no move fails")).collect()
    });
    times.sort();
    let seconds = started.elapsed().as_secs_f64();
    let at = |share: usize| times[times.len() * share / 100];
    let status = std::fs::read_to_string(format!("/proc/{server}/status")).unwrap_or_default();
    let memory =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or("unknown").trim();
    let moves = times.len() as f64 / seconds;
    let news = (NEWS.load(Relaxed) - news) as f64 / seconds;
    println!(
        "{name}: {moves:.0} moves and {news:.0} updates a second, median {:.2?}, p99 {:.2?}, memory {memory}",
        at(50),
        at(99)
    );
}

/// Keeps the search pool and its queue full until `stop`, and returns how many searches were refused.
fn saturate(url: &str, stop: &AtomicBool) -> usize {
    let search = || {
        let refused = std::iter::repeat_with(|| {
            std::thread::sleep(Duration::from_millis(100));
            ureq::post(format!("{url}/v1/advise"))
                .send_json(json!({ "game": "international", "time_ms": 300, "book": false }))
        });
        refused.take_while(|_| !stop.load(Relaxed)).filter(Result::is_err).count()
    };
    let askers = 10 * std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..askers).map(|_| scope.spawn(search)).collect();
        threads.into_iter().filter_map(|thread| thread.join().ok()).sum()
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let number = |at: usize, default: usize| args.get(at).map_or(Ok(default), |text| text.parse());
    let tables = number(1, 2000)?;
    let seconds = number(2, 600)?;
    let pace = Some(number(3, 1100)? as f64);
    let data = tempfile::tempdir()?;
    let program = args.first().ok_or("name the tablero program")?;
    let mut server = Command::new(program)
        .args(["serve", "--json", "--port", "0", "--rate", "1000000", "--data"])
        .arg(data.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let ready = BufReader::new(server.stdout.take().ok_or("no output")?)
        .lines()
        .next()
        .ok_or("no address")??;
    let ready = serde_json::from_str::<Value>(&ready)?;
    let watchers = tokio::runtime::Runtime::new()?;
    let url = ready["url"].as_str().ok_or("no address")?;
    let client = |_| {
        let client = Client { agent: ureq::agent(), url, watchers: &watchers };
        let tables = (0..tables.div_ceil(CLIENTS)).map(|_| client.open()).collect();
        (client, tables)
    };
    let mut clients: Vec<_> = (0..CLIENTS).map(client).collect();
    let brief = Duration::from_secs(15);
    phase("flat out", &mut clients, brief, None, server.id());
    phase("idle pool", &mut clients, brief, pace, server.id());
    let stop = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let refused = scope.spawn(|| saturate(url, &stop));
        phase("saturated pool", &mut clients, brief, pace, server.id());
        stop.store(true, Relaxed);
        println!("searches refused: {}", refused.join().unwrap_or_default());
    });
    for minute in 1..=seconds / 60 {
        phase(
            &format!("minute {minute}"),
            &mut clients,
            Duration::from_secs(60),
            pace,
            server.id(),
        );
    }
    server.kill()?;
    Ok(server.wait().map(drop)?)
}
