//! Every game by name.

use std::sync::{Arc, RwLock};

use tablero_core::text::{fold, unknown};
use tablero_core::{Code, Error, Message, OptionInfo, Options, Result, bail, msg};
use tablero_draughts::{Draughts, Rules, Wide};
use tablero_escoba::Escoba;
use tablero_halma::Halma;
use tablero_lines::Lines;
use tablero_morris::Morris;
use tablero_tavli::backgammon::Backgammon;
use tablero_tavli::{Tavli, Variant};

use crate::Lang;
use crate::game_tree::{Node, root};

type Maker = fn(&mut Options) -> Result<Arc<dyn Node>>;

fn draughts(rules: Rules) -> Result<Arc<dyn Node>> {
    Ok(if rules.is_wide() {
        root(Draughts::<Wide>::new(rules))
    } else {
        root(Draughts::<u64>::new(rules))
    })
}

/// Each game's name, its family, the identifier of its description, and how to set it up.
const GAMES: &[(&str, &str, &str, Maker)] = &[
    ("tictactoe", "lines", "game-tictactoe", |_| Ok(root(Lines::tictactoe()))),
    ("mnk", "lines", "game-mnk", |options| Lines::mnk(options).map(root)),
    ("gomoku", "lines", "game-gomoku", |options| Lines::gomoku(options).map(root)),
    ("connect4", "lines", "game-connect4", |options| Lines::connect4(options).map(root)),
    ("cube", "lines", "game-cube", |options| {
        Ok(root(Lines::cube(options.number("k", 2..=7, 3)?)))
    }),
    ("qubic", "lines", "game-qubic", |_| Ok(root(Lines::cube(4)))),
    ("polar", "lines", "game-polar", |_| Ok(root(Lines::polar()))),
    ("three-morris", "morris", "game-three-morris", |_| Ok(root(Morris::three()))),
    ("morris", "morris", "game-morris", |options| Morris::nine(options).map(root)),
    ("chinese-checkers", "halma", "game-chinese-checkers", |options| Halma::new(options).map(root)),
    ("checkers", "draughts", "game-checkers", |options| draughts(Rules::checkers(options)?)),
    ("english", "draughts", "game-english", |_| draughts(Rules::ENGLISH)),
    ("international", "draughts", "game-international", |_| draughts(Rules::INTERNATIONAL)),
    ("brazilian", "draughts", "game-brazilian", |_| draughts(Rules::BRAZILIAN)),
    ("spanish", "draughts", "game-spanish", |_| draughts(Rules::SPANISH)),
    ("italian", "draughts", "game-italian", |_| draughts(Rules::ITALIAN)),
    ("russian", "draughts", "game-russian", |_| draughts(Rules::RUSSIAN)),
    ("poddavki", "draughts", "game-poddavki", |_| draughts(Rules::PODDAVKI)),
    ("pool", "draughts", "game-pool", |_| draughts(Rules::POOL)),
    ("czech", "draughts", "game-czech", |_| draughts(Rules::CZECH)),
    ("turkish", "draughts", "game-turkish", |_| {
        Ok(root(Draughts::<u64, true>::new(Rules::TURKISH)))
    }),
    ("portes", "tavli", "game-portes", |options| Tavli::single(Variant::Portes, options).map(root)),
    ("plakoto", "tavli", "game-plakoto", |options| {
        Tavli::single(Variant::Plakoto, options).map(root)
    }),
    ("fevga", "tavli", "game-fevga", |options| Tavli::single(Variant::Fevga, options).map(root)),
    ("tavli", "tavli", "game-tavli", |options| Tavli::in_turn(options).map(root)),
    ("backgammon", "tavli", "game-backgammon", |options| Backgammon::new(options).map(root)),
    ("escoba", "escoba", "game-escoba", |options| Escoba::new(options).map(root)),
];

/// The games that the program has added.
static REGISTERED: RwLock<Vec<(&str, Maker)>> = RwLock::new(Vec::new());

fn registered() -> Vec<(&'static str, Maker)> {
    REGISTERED.read().map(|games| games.clone()).unwrap_or_default()
}

pub(crate) fn register(name: &'static str, make: Maker) -> Result<()> {
    let is_plain =
        |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-';
    if name.is_empty() || !name.chars().all(is_plain) || find(name).is_ok() {
        bail!(BadRequest, "error-register", name = name);
    }
    REGISTERED.write().expect("nothing panics while it is held").push((name, make));
    Ok(())
}

/// Other names that people know the games by, besides their titles in each language.
const ALIASES: [(&str, &str); 4] = [
    ("conecta4", "connect4"),
    ("damas", "spanish"),
    ("tateti", "tictactoe"),
    ("noughtsandcrosses", "tictactoe"),
];

/// Games that we do not have under that name, and the nearest that we do.
const RELATIVES: [(&str, &str); 2] = [("draughts", "english"), ("scopa", "escoba")];

/// The name of the game that `typed` is a title or alias of, whatever its punctuation.
fn by_other_name(typed: &str) -> Option<&'static str> {
    let bare = |text: &str| fold(text).replace(|letter: char| !letter.is_alphanumeric(), "");
    let typed = bare(typed);
    let titles = [Lang::En, Lang::Es, Lang::El].into_iter().flat_map(|lang| {
        GAMES.iter().map(move |game| (lang.word(&msg!("title-game", game = game.0)), game.0))
    });
    let own = GAMES.iter().map(|game| (game.0, game.0)).chain(ALIASES);
    let mut all = own.map(|(other, name)| (other.to_owned(), name)).chain(titles);
    all.find(|(other, _)| bare(other) == typed).map(|(_, name)| name)
}

fn no_such_game(typed: &str) -> Error {
    Code::UnknownGame.because(match RELATIVES.iter().find(|(other, _)| *other == typed) {
        Some(&(_, near)) => {
            msg!("error-unknown-near", kind = msg!("kind-game"), name = typed, near = near)
        }
        None => unknown(msg!("kind-game"), typed, &names()),
    })
}

/// A game, set up and at its start.
pub(crate) struct Entry {
    pub(crate) name: &'static str,
    pub(crate) family: &'static str,
    pub(crate) title: Message,
    pub(crate) description: Message,
    pub(crate) options: Vec<OptionInfo>,
    pub(crate) root: Arc<dyn Node>,
}

impl Entry {
    /// The one way of writing this game: its name and the options that are not at their defaults.
    pub(crate) fn spec(&self) -> String {
        let set = self.options.iter().filter(|option| option.value != option.default);
        let set: Vec<String> =
            set.map(|option| format!("{}={}", option.name, option.value)).collect();
        if set.is_empty() {
            self.name.to_owned()
        } else {
            format!("{}:{}", self.name, set.join(","))
        }
    }
}

pub(crate) fn names() -> Vec<&'static str> {
    GAMES.iter().map(|game| game.0).chain(registered().into_iter().map(|game| game.0)).collect()
}

/// Sets up `name` or `name:option=value,...`.
pub(crate) fn find(spec: &str) -> Result<Entry> {
    let (typed, mut options) = Options::parse(spec)?;
    let is_known =
        GAMES.iter().any(|game| game.0 == typed) || registered().iter().any(|game| game.0 == typed);
    let wanted = if is_known { &typed } else { by_other_name(&typed).unwrap_or(&typed) };
    let built_in = GAMES
        .iter()
        .find(|game| game.0 == wanted)
        .map(|&(name, family, id, make)| (name, family, Message { id, args: Vec::new() }, make));
    let added = || {
        let (name, make) = registered().into_iter().find(|game| game.0 == wanted)?;
        Some((name, "custom", msg!("verbatim", text = name), make))
    };
    let (name, family, description, make) =
        built_in.or_else(added).ok_or_else(|| no_such_game(wanted))?;
    let root = make(&mut options)?;
    let title = msg!("title-game", game = name);
    Ok(Entry { name, family, title, description, options: options.finish(name)?, root })
}

/// A game's name, without its options.
pub(crate) fn name_of(game: &str) -> &str {
    game.split(':').next().unwrap_or(game)
}

/// The family of a game that is named as the catalogue names it.
pub(crate) fn family_of(game: &str) -> &'static str {
    let found = GAMES.iter().find(|(name, ..)| *name == name_of(game));
    found.map_or("custom", |&(_, family, ..)| family)
}
