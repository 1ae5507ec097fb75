//! The reply to `import`.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use tablero_core::Result;

use super::Study;
use super::parts::Cause;
use crate::Lang;
use crate::files::{Filed, GameOfMatch, Reading, Tags};

/// One game of a file with all its variations, or else an error.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameImported {
    /// The game. With an error it has only its tags.
    pub study: Study,
    /// Who sat at each seat, as far as the file says.
    pub players: Vec<String>,
    /// The key of the position before each event of the main line, as in a `board`; none with hidden cards.
    pub keys: Vec<u32>,
    /// 1 if the first seat won, a half for a draw and 0 if it lost, where that is known.
    pub score: Option<f64>,
    /// How it ended, as in `read`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Value>,
    /// In backgammon, the points lost by that ending.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stake: Option<u8>,
    /// The `code` and `message` of what kept it from being read.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Cause>")]
    pub error: Option<Value>,
}

impl GameImported {
    pub(super) fn new((tags, filed): Reading, lang: Lang) -> Self {
        filed.and_then(|filed| Self::of(filed, &tags)).unwrap_or_else(|error| Self {
            study: Study { tags, ..Study::default() },
            error: Some(json!(Cause::new(&error, lang))),
            ..Self::default()
        })
    }

    fn of(filed: Filed, tags: &Tags) -> Result<Self> {
        let tree = filed.to_tree()?;
        let mut line = tree.main_line();
        let end = line.pop().expect("it has a root");
        line.retain(|&node| !tree.state(node).node.game().hides_information());
        // Once its squares are renamed, PDN's own tags are the ones that fit.
        let tags = filed.pdn.as_ref().map_or(tags, |(game, _)| &game.tags);
        let by_rules = tree.state(end).margins().map(|margins| (margins[0] + 0.0).total_cmp(&0.0));
        let by_ending = filed.ending.as_ref().map(|ending| match ending.loser() {
            Some(0) => Ordering::Less,
            Some(_) => Ordering::Greater,
            None => Ordering::Equal,
        });
        let by_match = GameOfMatch::of(&filed).and_then(|game| game.result);
        let by_match = by_match.map(|(winner, _)| [Ordering::Greater, Ordering::Less][winner]);
        let by_file = filed.pdn.as_ref().and_then(|(game, _)| game.first_seats_result());
        let result = by_file.or(by_match).or(by_ending).or(by_rules);
        Ok(Self {
            keys: line.into_iter().map(|node| tree.state(node).key()).collect(),
            study: Study::of(&tree, tags.clone(), None),
            score: result.map(|result| f64::from(result as i8 + 1) / 2.0),
            ending: filed.ending.as_ref().map(|ending| json!(ending)),
            stake: filed.stake,
            players: filed.players,
            error: None,
        })
    }
}
