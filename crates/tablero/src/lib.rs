//! An opponent, adviser and teacher for traditional table games.
//!
//! | To | Use |
//! | --- | --- |
//! | Play any game, with advice, take-backs and a record | [`Table`] |
//! | Walk positions quickly in a search of your own | [`State`] |
//! | Keep variations and comments | [`GameTree`] |
//! | Watch a search deepen, with several lines | [`Analyser`] |
//! | Solve, review, draw or read files, as the `tablero` program does | [`api`] |
//! | Add a game | [`custom`] |
//!
//! ```
//! use tablero::{Budget, Lang, Table};
//!
//! let mut table = Table::new("tictactoe", Some("XX./OO./..."), 0)?;
//! let advice = table.advise(&"best".parse()?, &Budget::default())?;
//! assert_eq!(advice.mv, "c3");
//! assert_eq!(Lang::Es.word(&advice.reasons[0]), "Gana: completa la línea a3, b3 y c3.");
//! # Ok::<(), tablero::Error>(())
//! ```
//!
//! Dice and cards come from the table's seed, and a player is shown only its own seat's view.
//!
//! ```
//! use tablero::{Budget, Table, Turn};
//!
//! let (mut table, player) = (Table::new("escoba", None, 7)?, "level:3".parse()?);
//! table.roll_and_deal();
//! while let Turn::Seat(_) = table.turn() {
//!     let advice = table.advise(&player, &Budget::default())?;
//!     table.play(&advice.mv)?;
//!     table.roll_and_deal();
//! }
//! assert_eq!(table.record().replay()?.scores(), table.scores());
//! # Ok::<(), tablero::Error>(())
//! ```

mod analyser;
pub mod api;
// A browser runs no batches, and every game would add its own to the download.
#[cfg(not(target_family = "wasm"))]
mod batch;
mod catalogue;
mod coach;
pub mod custom;
mod encoding;
mod files;
mod game_tree;
mod heuristic;
#[doc(hidden)]
pub mod host;
mod lang;
pub mod limits;
mod pdn;
mod picture;
mod player;
mod progress;
mod puzzles;
mod record;
mod replay;
mod search_tree;
mod table;
mod text;
mod web;

pub use analyser::{Analyser, Analysis, Explanation, Line};
pub use coach::{Judgement, Verdict};
pub use encoding::Encoding;
pub use game_tree::{GameTree, NodeId, State};
pub use lang::Lang;
pub use player::PlayerSpec;
pub use puzzles::Puzzle;
pub use record::{Ending, Record};
pub use table::{Event, Table};
pub use tablero_core::{
    Advice, Aids, Arg, Budget, Cancel, Chances, Choice, Code, CubeEquities, Error, Message, Reason,
    Result, Scene, Seat, Shape, Tone, Turn, scene,
};
#[cfg(target_family = "wasm")]
pub use tablero_core::{set_clock, set_data_source};
pub use tablero_search::FileFormat;
