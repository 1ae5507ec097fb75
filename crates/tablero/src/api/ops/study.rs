//! `import` and `study`: games with their variations and comments, from files and to them.

use tablero_core::{Budget, Result, msg};

use super::{Context, Operation, choice, missing, read};
use crate::api::{GameImported, Reply, Request, Study};
use crate::files::{self, Reading};
use crate::pdn;

#[derive(Clone, Copy)]
enum Format {
    Pdn,
    Sgf,
    Own,
}

const FORMATS: [(&str, Format); 3] =
    [("pdn", Format::Pdn), ("sgf", Format::Sgf), ("study", Format::Own)];

pub(super) struct Import {
    text: String,
    source: read::Source,
    budget: Budget,
}

impl Operation for Import {
    const NAME: &str = "import";
    const SEARCHES: bool = true;

    fn from_request(request: &Request) -> Result<Self> {
        let source = read::Source::of(request);
        Ok(Self { text: read::text(request)?, source, budget: request.time_limit() })
    }

    fn answer(self, Context { lang, .. }: Context) -> Result<Reply> {
        let read::Source { format, game, .. } = self.source;
        let meter = self.budget.start();
        let read =
            files::read_within(&self.text, format.as_deref(), game.as_deref(), meter.clone())?;
        let import = |reading| files::check_time(&meter).map(|()| GameImported::new(reading, lang));
        let games = read.into_iter().flat_map(single_games).map(import);
        Ok(Reply::Import { games: games.collect::<Result<_>>()? })
    }
}

/// A record holds a whole match of backgammon, where other files hold its games one by one.
fn single_games((tags, filed): Reading) -> Vec<Reading> {
    match filed.and_then(files::games_of) {
        Ok(games) => games.into_iter().map(|game| (tags.clone(), Ok(game))).collect(),
        Err(error) => vec![(tags, Err(error))],
    }
}

pub(super) struct Check {
    study: Study,
    format: Option<Format>,
}

impl Operation for Check {
    const NAME: &str = "study";
    const SEARCHES: bool = false;

    fn from_request(request: &Request) -> Result<Self> {
        Ok(Self {
            study: request.study.clone().ok_or_else(|| missing("study"))?,
            format: choice(request.format.as_deref(), msg!("kind-format"), &FORMATS)?,
        })
    }

    fn answer(self, Context { lang, .. }: Context) -> Result<Reply> {
        let Self { study, format } = self;
        let tree = study.tree()?;
        let write = |format| match format {
            Format::Pdn => pdn::write_tree(&tree, &study.tags),
            Format::Sgf => files::write_sgf_tree(&tree, &study.filed()?, &study.tags),
            Format::Own => Ok(Study::of(&tree, study.tags.clone(), None).text()),
        };
        let text = format.map(write).transpose()?;
        Ok(Reply::Study { study: Box::new(Study::of(&tree, study.tags, Some(lang))), text })
    }
}
