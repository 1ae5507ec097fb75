//! A game tree as plain data, which is also our own file for one. `docs/formats.md` describes it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tablero_core::{Error, Result, Seat, Turn, bail, msg};
use tablero_store::{Stamp, parse_json};

use super::{Filed, Reading, Tags, Variations};
use crate::limits::{MAX_NESTING, MAX_STUDY_MOVES, MAX_TAGS, at_most};
use crate::{GameTree, Lang, State};

pub(super) const STAMP: Stamp = Stamp { format: "tablero-study", version: 1 };

/// A game with its variations and comments.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Study {
    /// The game, with its options.
    pub game: String,
    /// Where it starts, unless that is the game's own start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// Its tags, each a name and a value.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(String, String)>,
    /// What is said before the first move.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Its moves, rolls and dealt cards. Of those that follow one position, the first is the main one.
    pub moves: Vec<StudyMove>,
}

/// A move, roll or dealt card of a [`Study`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct StudyMove {
    /// Its notation.
    #[serde(rename = "move")]
    pub mv: String,
    /// The number of the move that it follows, from 1, or 0 for the start. By default it is the one before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<usize>,
    /// Signs such as `!?` or `$14`, with spaces between.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub mark: String,
    /// What is said before it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub preface: String,
    /// What is said after it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// In the reply to `study`, who made it; none for chance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// In that reply, how a list shows it, where that differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown: Option<String>,
}

impl Study {
    /// Lists `tree`, with the main line first. With a `lang`, each move has its seat and its label.
    pub(crate) fn of(tree: &GameTree, tags: Tags, lang: Option<Lang>) -> Self {
        let root = tree.state(tree.root());
        let mut moves = Vec::new();
        let following = |node, number: usize| {
            tree.children(node).iter().rev().map(move |&child| (child, number))
        };
        let mut waiting: Vec<_> = following(tree.root(), 0).collect();
        while let Some((node, after)) = waiting.pop() {
            let event = lang.and_then(|_| tree.state(node).event());
            moves.push(StudyMove {
                mv: tree.event(node).unwrap_or_default().to_owned(),
                after: (after != moves.len()).then_some(after),
                mark: tree.mark(node).to_owned(),
                preface: tree.preface(node).to_owned(),
                comment: tree.comment(node).to_owned(),
                seat: event.as_ref().and_then(|event| match event.turn {
                    Turn::Seat(seat) => Some(seat),
                    _ => None,
                }),
                shown: event.and_then(|event| Some(lang?.word(&event.shown?))),
            });
            waiting.extend(following(node, moves.len()));
        }
        let is_usual =
            |start: &&str| root.restarted(None).is_ok_and(|usual| usual.position(None) == **start);
        Self {
            game: root.game().to_owned(),
            start: root.start().filter(|start| !is_usual(start)).map(str::to_owned),
            tags,
            comment: tree.comment(tree.root()).to_owned(),
            moves,
        }
    }

    /// Plays it through, checking every move.
    pub(crate) fn tree(&self) -> Result<GameTree> {
        at_most("moves", self.moves.len(), MAX_STUDY_MOVES)?;
        at_most("tags", self.tags.len(), MAX_TAGS)?;
        let is_name = |name: &str| {
            !name.is_empty()
                && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        };
        if let Some((name, _)) = self.tags.iter().find(|(name, _)| !is_name(name)) {
            bail!(BadRequest, "error-study-tag", text = name.as_str());
        }
        let mut tree = GameTree::new(&State::new(&self.game, self.start.as_deref())?);
        tree.set_comment(tree.root(), &self.comment);
        // Each move's node, and how deep its variation is nested.
        let mut nodes = vec![(tree.root(), 0)];
        for (at, listed) in self.moves.iter().enumerate() {
            let located = |cause: Error| {
                let text = listed.mv.as_str();
                cause.code.because(msg!(
                    "error-in-move",
                    number = at + 1,
                    text = text,
                    cause = cause.message
                ))
            };
            let (parent, nesting) =
                nodes[at_most("after", listed.after.unwrap_or(at), at).map_err(located)?];
            let node = tree.play(parent, &listed.mv).map_err(located)?;
            let nesting = nesting + usize::from(tree.children(parent)[0] != node);
            if !listed.mark.split_whitespace().all(is_mark) {
                bail!(BadRequest, "error-study-mark", text = listed.mark.as_str());
            }
            tree.add_mark(node, &listed.mark);
            tree.add_preface(node, &listed.preface);
            tree.add_comment(node, &listed.comment);
            nodes.push((node, at_most("nesting", nesting, MAX_NESTING)?));
        }
        Ok(tree)
    }

    /// The study as a file of our own.
    pub(crate) fn text(&self) -> String {
        let mut file = json!({ "format": STAMP.format, "version": STAMP.version });
        file["study"] = json!(self);
        file.to_string() + "\n"
    }

    /// Its main line, with the names that its tags give the players.
    pub(crate) fn filed(&self) -> Result<Filed> {
        let tree = self.tree()?;
        let table = tree.main_table()?;
        let colours = if table.is_draughts() {
            crate::pdn::colours(table.game())?
        } else {
            ["White", "Black"]
        };
        let tag = |name: &str| {
            self.tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone())
        };
        let player =
            |seat: Seat| tag(&format!("Seat{}", seat + 1)).or_else(|| tag(colours.get(seat)?));
        let players = (0..table.seats()).map(|seat| player(seat).unwrap_or_default()).collect();
        let comments = tree.main_line().into_iter().map(|node| tree.comment(node).to_owned());
        Ok(Filed {
            comments: comments.enumerate().filter(|(_, text)| !text.is_empty()).collect(),
            variations: Variations::Study(Box::new(self.clone())),
            ..Filed::of(&table, players)
        })
    }
}

/// `!?`, `(!)` or `$14`.
fn is_mark(word: &str) -> bool {
    let bare = word.strip_prefix('(').and_then(|word| word.strip_suffix(')')).unwrap_or(word);
    let is_strength = !bare.is_empty() && bare.chars().all(|sign| "!?".contains(sign));
    let digits = word.strip_prefix('$').filter(|digits| !digits.is_empty());
    is_strength || digits.is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Reads a file that [`Study::text`] wrote.
pub(super) fn replay(file: &Value) -> Reading {
    let path = "JSON".as_ref();
    let study = STAMP.check(path, &file.to_string());
    match study.and_then(|()| parse_json::<Study>(path, &file["study"].to_string())) {
        Ok(study) => (study.tags.clone(), study.filed()),
        Err(error) => (Tags::new(), Err(error)),
    }
}
