//! An opponent, adviser and teacher for traditional table games.
//!
//! A [`Table`] is a game in progress, whichever game it is. [`api`] has the requests that the
//! `tablero` program answers.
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

pub mod api;
mod catalogue;
mod coach;
mod files;
mod lang;
pub mod limits;
mod pdn;
mod picture;
mod player;
mod record;
mod referee;
mod table;
mod text;
mod tree;

pub use coach::{Judgement, Puzzle, Verdict};
pub use lang::Lang;
pub use player::PlayerSpec;
pub use record::{Ending, Record};
pub use table::{Event, Table};
pub use tablero_core::{
    Advice, Aids, Arg, Budget, Cancel, Code, Error, Message, Result, Scene, Seat, Turn, scene,
};
