//! Each parser, given any bytes. None may panic, and what one accepts must read back as it is written.
//!
//! `fuzz_targets/` calls these with libFuzzer's inputs, and `crates/cli/tests/fuzzed.rs` with `inputs/`.

use std::sync::LazyLock;

use tablero::api::{self, Reply, Request};
use tablero::{Budget, Lang, PlayerSpec, Table, Turn};
use tablero_arena::Entrant;
use tablero_arena::protocols::{self, Setup};
use tablero_store::decode;

const VARIATIONS: [&str; 6] = [
    "mnk:width=5,height=4,gravity=true,players=3",
    "gomoku:size=6,rule=exact",
    "checkers:size=12",
    "chinese-checkers:players=3",
    "escoba:players=3,rules=spain",
    "escoba:players=4,rules=argentina,faces=printed",
];

static GAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let Ok(Reply::Games { games }) = api::answer(&Request::new("games"), Lang::En) else {
        unreachable!()
    };
    games.iter().map(|game| game.name).chain(VARIATIONS).collect()
});

/// The game that the first byte chooses, counting from `A`, and the rest as text.
fn game_and_text(data: &[u8]) -> (&'static str, String) {
    let (first, rest) = data.split_first().unwrap_or((&0, &[]));
    (
        GAMES[usize::from(first.wrapping_sub(b'A')) % GAMES.len()],
        String::from_utf8_lossy(rest).into_owned(),
    )
}

fn worded<T>(result: tablero::Result<T>) -> Option<T> {
    result.inspect_err(|error| assert!(!Lang::El.word(&error.message).starts_with("error-"))).ok()
}

/// Names of games and players, with their options.
pub fn names(data: &[u8]) {
    let text = decode(data);
    worded(text.parse::<Entrant>());
    if let Some(table) = worded(Table::new(&text, None, 0)) {
        assert_eq!(Table::new(table.game(), None, 0).unwrap().game(), table.game());
    }
}

/// A position, which must then be fit to draw, search and play on.
pub fn position(data: &[u8]) {
    let (game, text) = game_and_text(data);
    let Some(mut table) = worded(Table::new(game, Some(&text), 0)) else { return };
    assert_eq!(Table::new(game, Some(&table.position()), 0).unwrap().position(), table.position());
    table.roll_and_deal();
    api::Board::new(&table, 0, false, Lang::En);
    let budget = Budget { nodes: Some(30), ..Budget::default() };
    if let Some(advice) = worded(table.advise(&"level:7".parse().unwrap(), &budget)) {
        table.play(&advice.mv).unwrap();
    }
}

/// Lines of moves, dice and cards, as they are typed to the companion. An empty one plays some legal move.
pub fn moves(data: &[u8]) {
    let (game, text) = game_and_text(data);
    let mut table = Table::new(game, None, 0).unwrap();
    for line in text.split('\n').take(80) {
        if line.is_empty() {
            table.roll_and_deal();
            table.legal_moves().pop().inspect(|mv| _ = table.play(mv).unwrap());
        } else if table.turn() != Turn::Over {
            table.follow_up(line);
            let events = worded(table.split_events(line)).unwrap_or_default();
            events.iter().for_each(|event| _ = worded(table.play(event)));
        }
    }
    assert_eq!(table.record().replay().unwrap().position(), table.position());
}

fn read(text: String, format: &str) -> Vec<api::GameRead> {
    let mut request = Request::new("read");
    (request.text, request.format, request.pdn) =
        (Some(text), Some(format.to_owned()), Some(format == "pdn"));
    if let Some(Reply::Read { games }) = worded(api::answer(&request, Lang::En)) {
        games
    } else {
        Vec::new()
    }
}

/// Draughts files.
pub fn pdn(data: &[u8]) {
    for game in read(decode(data), "pdn") {
        game.pdn.inspect(|written| {
            let again: Vec<_> =
                read(written.clone(), "pdn").into_iter().map(|game| game.moves).collect();
            assert_eq!(again, [game.moves], "{written}");
        });
    }
}

/// Backgammon's text files.
pub fn mat(data: &[u8]) {
    read(decode(data), "mat");
}

/// Backgammon's SGF.
pub fn sgf(data: &[u8]) {
    read(decode(data), "sgf");
}

/// Records and results files.
pub fn record(data: &[u8]) {
    read(decode(data), "record");
}

/// A request of the API, whose search is stopped before it starts.
pub fn request(data: &[u8]) {
    let Some(mut request) =
        serde_json::from_slice(data).ok().and_then(|json| worded(Request::from_json(json)))
    else {
        return;
    };
    request.cancel.cancel();
    request.threads = request.threads.map(|threads| threads.min(1));
    worded(api::answer(&request, Lang::En));
}

/// A file of networks.
pub fn weights(data: &[u8]) {
    let _ = tablero_nn::read_nets(data);
}

fn setup(game: &str) -> Setup {
    let player: PlayerSpec = "random".parse().unwrap();
    Setup { game: game.to_owned(), player, threads: 1, seed: 0 }
}

/// What a controller says to a UGI engine.
pub fn ugi(data: &[u8]) {
    let (game, text) = game_and_text(data);
    worded(protocols::ugi::serve(
        setup(game),
        format!("{text}\nstop").as_bytes(),
        std::io::sink(),
        Lang::En,
    ));
}

/// What a controller says to a Hub engine.
pub fn hub(data: &[u8]) {
    worded(protocols::hub::serve(setup("international"), data, std::io::sink(), Lang::En));
}

/// What a manager says to a Gomocup engine.
pub fn gomocup(data: &[u8]) {
    worded(protocols::gomocup::serve(setup("gomoku"), data, std::io::sink(), Lang::En));
}

/// A DXP message, from either side.
pub fn dxp(data: &[u8]) {
    if let Some(written) = protocols::dxp::respelt(&decode(data)) {
        assert!(protocols::dxp::respelt(&written).is_some(), "{written}");
    }
}
