//! Every game by name. This is the one place where their types are erased.

use tablero_core::text::unknown;
use tablero_core::{Code, Message, OptionInfo, Options, Result, msg};
use tablero_draughts::{Draughts, Rules, Wide};
use tablero_escoba::Escoba;
use tablero_halma::Halma;
use tablero_lines::Lines;
use tablero_morris::Morris;
use tablero_tavli::{Tavli, Variant};

use crate::referee::{Referee, referee};

type Maker = fn(&mut Options) -> Result<Box<dyn Referee>>;

fn draughts(rules: Rules) -> Result<Box<dyn Referee>> {
    Ok(if rules.is_wide() {
        referee(Draughts::<Wide>::new(rules))
    } else {
        referee(Draughts::<u64>::new(rules))
    })
}

/// Each game's name, the identifier of its description, and how to set it up.
const GAMES: &[(&str, &str, Maker)] = &[
    ("tictactoe", "game-tictactoe", |_| Ok(referee(Lines::tictactoe()))),
    ("mnk", "game-mnk", |options| Lines::mnk(options).map(referee)),
    ("gomoku", "game-gomoku", |options| Lines::gomoku(options).map(referee)),
    ("connect4", "game-connect4", |options| Lines::connect4(options).map(referee)),
    ("cube", "game-cube", |options| Ok(referee(Lines::cube(options.number("k", 2..=7, 3)?)))),
    ("qubic", "game-qubic", |_| Ok(referee(Lines::cube(4)))),
    ("polar", "game-polar", |_| Ok(referee(Lines::polar()))),
    ("three-morris", "game-three-morris", |_| Ok(referee(Morris::three()))),
    ("morris", "game-morris", |options| Morris::nine(options).map(referee)),
    ("chinese-checkers", "game-chinese-checkers", |options| Halma::new(options).map(referee)),
    ("checkers", "game-checkers", |options| draughts(Rules::checkers(options)?)),
    ("english", "game-english", |_| draughts(Rules::ENGLISH)),
    ("international", "game-international", |_| draughts(Rules::INTERNATIONAL)),
    ("brazilian", "game-brazilian", |_| draughts(Rules::BRAZILIAN)),
    ("spanish", "game-spanish", |_| draughts(Rules::SPANISH)),
    ("italian", "game-italian", |_| draughts(Rules::ITALIAN)),
    ("russian", "game-russian", |_| draughts(Rules::RUSSIAN)),
    ("poddavki", "game-poddavki", |_| draughts(Rules::PODDAVKI)),
    ("pool", "game-pool", |_| draughts(Rules::POOL)),
    ("turkish", "game-turkish", |_| Ok(referee(Draughts::<u64, true>::new(Rules::TURKISH)))),
    ("portes", "game-portes", |options| Tavli::single(Variant::Portes, options).map(referee)),
    ("plakoto", "game-plakoto", |options| Tavli::single(Variant::Plakoto, options).map(referee)),
    ("fevga", "game-fevga", |options| Tavli::single(Variant::Fevga, options).map(referee)),
    ("tavli", "game-tavli", |options| Tavli::in_turn(options).map(referee)),
    ("escoba", "game-escoba", |options| Escoba::new(options).map(referee)),
];

/// Other names that people know the games by.
const ALIASES: [(&str, &str); 14] = [
    ("connect-four", "connect4"),
    ("conecta4", "connect4"),
    ("σκορ4", "connect4"),
    ("molino", "morris"),
    ("εννιαρα", "morris"),
    ("damaschinas", "chinese-checkers"),
    ("tic-tac-toe", "tictactoe"),
    ("tresenraya", "tictactoe"),
    ("τριλιζα", "tictactoe"),
    ("damas", "spanish"),
    ("πορτεσ", "portes"),
    ("πλακωτο", "plakoto"),
    ("φευγα", "fevga"),
    ("ταβλι", "tavli"),
];

/// A game, set up and at its start.
pub(crate) struct Entry {
    pub(crate) name: &'static str,
    pub(crate) description: Message,
    pub(crate) options: Vec<OptionInfo>,
    pub(crate) referee: Box<dyn Referee>,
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
    GAMES.iter().map(|game| game.0).collect()
}

/// Sets up `name` or `name:option=value,...`.
pub(crate) fn find(spec: &str) -> Result<Entry> {
    let (typed, mut options) = Options::parse(spec)?;
    let wanted =
        ALIASES.iter().find(|(alias, _)| *alias == typed).map_or(typed.as_str(), |(_, name)| name);
    let &(name, id, make) = GAMES
        .iter()
        .find(|game| game.0 == wanted)
        .ok_or_else(|| Code::UnknownGame.because(unknown(msg!("kind-game"), wanted, &names())))?;
    let referee = make(&mut options)?;
    Ok(Entry {
        name,
        description: Message { id, args: Vec::new() },
        options: options.finish(name)?,
        referee,
    })
}
