//! A server on a free port of loopback, and requests to it.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common::{Talk, command};

pub struct Server {
    pub process: Talk,
    pub url: String,
    agent: ureq::Agent,
}

/// A table, with its seats' tokens.
#[derive(Clone)]
pub struct Table {
    pub path: String,
    pub tokens: Vec<String>,
}

impl Server {
    pub fn start(folder: &Path, flags: &[&str]) -> Self {
        Self::of(command(folder, &[&["serve", "--json", "--port", "0"], flags].concat()), folder)
    }

    /// Its log goes to the file `log`.
    pub fn of(mut command: Command, folder: &Path) -> Self {
        let log =
            std::fs::File::options().create(true).append(true).open(folder.join("log")).unwrap();
        let mut process = Talk(command.stdout(Stdio::piped()).stderr(log).spawn().unwrap());
        let ready: Value = serde_json::from_str(&process.until("\n")).unwrap();
        let agent =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { process, url: ready["url"].as_str().expect("an address").to_owned(), agent }
    }

    /// The status and the body. A request with a body is a POST, and an empty token is none.
    pub fn try_call(
        &self,
        path: &str,
        token: &str,
        body: Option<Value>,
        headers: &[(&str, &str)],
    ) -> Result<(u16, Value), ureq::Error> {
        let mut request = ureq::http::Request::builder().uri(format!("{}{path}", self.url));
        let bearer = format!("Bearer {token}");
        for (name, value) in
            headers.iter().chain((!token.is_empty()).then_some(&("Authorization", bearer.as_str())))
        {
            request = request.header(*name, *value);
        }
        let mut response = match body {
            Some(body) => self.agent.run(request.method("POST").body(body.to_string())?),
            None => self.agent.run(request.body(())?),
        }?;
        let text = response.body_mut().read_to_string()?;
        Ok((response.status().as_u16(), serde_json::from_str(&text).unwrap_or(text.into())))
    }

    pub fn get(&self, path: &str, token: &str) -> (u16, Value) {
        self.try_call(path, token, None, &[]).unwrap()
    }

    pub fn post(&self, path: &str, token: &str, body: Value) -> (u16, Value) {
        self.try_call(path, token, Some(body), &[]).unwrap()
    }

    pub fn delete(&self, table: &Table, token: &str) -> (u16, Value) {
        let mut request = self.agent.delete(format!("{}{}", self.url, table.path));
        if !token.is_empty() {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let mut response = request.call().unwrap();
        (response.status().as_u16(), response.body_mut().read_json().unwrap())
    }

    pub fn open(&self, setup: Value) -> Table {
        Table::of(&ok(self.post("/v1/tables", "", setup)))
    }

    pub fn for_two(&self, game: &str) -> Table {
        self.open(json!({ "game": game, "seats": ["human", "human"] }))
    }

    pub fn view(&self, table: &Table, seat: usize) -> Value {
        ok(self.get(&table.path, &table.tokens[seat]))
    }

    pub fn send(&self, table: &Table, seat: usize, route: &str, body: Value) -> (u16, Value) {
        self.post(&format!("{}/{route}", table.path), &table.tokens[seat], body)
    }

    pub fn act(&self, table: &Table, seat: usize, action: &str) -> (u16, Value) {
        self.send(table, seat, "actions", json!({ "action": action }))
    }

    /// Makes the last legal move of the seat to move. `None` if the game is over.
    pub fn step(&self, table: &Table) -> Option<(u16, Value)> {
        let seat = self.view(table, 0)["to_move"].as_u64()? as usize;
        let view = self.view(table, seat);
        Some(self.send(
            table,
            seat,
            "moves",
            json!({ "move": view["legal"].as_array()?.last(), "ply": view["ply"] }),
        ))
    }

    pub fn watch(&self, table: &Table, token: &str) -> tungstenite::Result<Watcher> {
        let uri = format!("{}{}/live?board=true", self.url.replace("http", "ws"), table.path);
        let mut request = tungstenite::ClientRequestBuilder::new(uri.parse().unwrap());
        if !token.is_empty() {
            request = request.with_header("Authorization", format!("Bearer {token}"));
        }
        Ok(Watcher(tungstenite::connect(request)?.0))
    }

    /// Waits for a line of `/metrics`.
    pub fn await_metric(&self, line: &str) {
        while !self.get("/metrics", "").1.as_str().unwrap().lines().any(|found| found == line) {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    }
}

impl Table {
    pub fn of(made: &Value) -> Self {
        let tokens = made["tokens"]
            .as_array()
            .unwrap()
            .iter()
            .map(|token| token.as_str().unwrap_or_default().to_owned());
        Self {
            path: format!("/v1/tables/{}", made["id"].as_str().unwrap()),
            tokens: tokens.collect(),
        }
    }
}

pub struct Watcher(
    tungstenite::WebSocket<tungstenite::stream::MaybeTlsStream<std::net::TcpStream>>,
);

impl Iterator for Watcher {
    type Item = Value;

    /// The next view, until the server closes the socket.
    fn next(&mut self) -> Option<Value> {
        std::iter::from_fn(|| self.0.read().ok())
            .find_map(|message| serde_json::from_str(message.to_text().ok()?).ok())
    }
}

#[track_caller]
pub fn ok((status, body): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{body}");
    body
}
