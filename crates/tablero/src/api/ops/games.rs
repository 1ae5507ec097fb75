//! `games`: the catalogue, and what each game can do.

use serde_json::json;
use tablero_core::Result;

use super::{Context, Operation};
use crate::api::parts::GameOption;
use crate::api::{GameInfo, Reply, Request};
use crate::{Lang, catalogue};

pub(super) struct Games;

impl Operation for Games {
    const NAME: &str = "games";
    const SEARCHES: bool = false;

    fn from_request(_: &Request) -> Result<Self> {
        Ok(Self)
    }

    fn answer(self, Context { lang, .. }: Context) -> Result<Reply> {
        let games = catalogue::names().into_iter().map(|name| describe(name, lang));
        Ok(Reply::Games { games: games.collect::<Result<_>>()? })
    }
}

fn describe(name: &str, lang: Lang) -> Result<GameInfo> {
    let entry = catalogue::find(name)?;
    let game = entry.root.game();
    let options = entry.options.iter().map(|option| {
        let described = GameOption { default: &option.default, values: &option.values };
        (option.name.to_owned(), json!(described))
    });
    Ok(GameInfo {
        name: entry.name,
        title: lang.word(&entry.title),
        family: entry.family,
        description: lang.word(&entry.description),
        options: options.collect(),
        formats: game.file_formats().iter().map(|format| format.name()).collect(),
        chance: game.has_chance(),
        hidden: game.hides_information(),
        near_side: game.has_near_side(),
    })
}
