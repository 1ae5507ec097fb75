//! `puzzle`, `course` and `progress`: something to practise on, and what has come of it.

use tablero_core::{Budget, Result, error};

use super::{Context, Operation, missing, set_up};
use crate::api::{self, Lesson, PuzzleReply, Reply, Request};
use crate::progress::Profile;
use crate::puzzles::{Bank, Theme, course_for, theme_name};

const PUZZLES_A_LESSON: usize = 3;

pub(super) struct Puzzle {
    game: String,
    theme: Option<String>,
    rating: Option<u32>,
    budget: Budget,
}

impl Operation for Puzzle {
    const NAME: &str = "puzzle";
    const SEARCHES: bool = true;

    fn from_request(request: &Request) -> Result<Self> {
        Ok(Self {
            game: set_up(request)?.game().to_owned(),
            theme: request.theme.clone(),
            rating: request.rating,
            budget: request.budget()?,
        })
    }

    fn answer(self, context: Context) -> Result<Reply> {
        let budget = context.rest_of(&self.budget);
        let puzzle = crate::Puzzle::find(&self.game, self.theme.as_deref(), self.rating, &budget)?;
        Ok(Reply::RatedPuzzle(PuzzleReply::new(puzzle, context.lang)?))
    }
}

pub(super) struct Course(&'static str);

impl Operation for Course {
    const NAME: &str = "course";
    const SEARCHES: bool = false;

    fn from_request(request: &Request) -> Result<Self> {
        let table = set_up(request)?;
        let none = || error!(BadRequest, "error-no-course", game = table.game());
        course_for(table.game()).map(Self).ok_or_else(none)
    }

    fn answer(self, Context { lang, .. }: Context) -> Result<Reply> {
        let Self(game) = self;
        let bank = Bank::shipped(game).expect("a course has a bank");
        let mut lessons = Vec::new();
        for theme in Theme::all(game) {
            let of_theme = || bank.puzzles().filter(|puzzle| puzzle.theme == theme.code);
            let easiest = of_theme().take(PUZZLES_A_LESSON);
            lessons.push(Lesson {
                theme: theme.code,
                title: lang.word(&theme_name(theme.code)),
                text: lang.word(&theme.lesson()),
                count: of_theme().count(),
                puzzles: easiest
                    .map(|puzzle| PuzzleReply::new(puzzle, lang))
                    .collect::<Result<_>>()?,
            });
        }
        lessons.retain(|lesson| lesson.count > 0);
        Ok(Reply::Course(api::Course { game, lessons }))
    }
}

pub(super) struct Progress(Profile);

impl Operation for Progress {
    const NAME: &str = "progress";
    const SEARCHES: bool = false;

    fn from_request(request: &Request) -> Result<Self> {
        let text = request.text.as_deref().ok_or_else(|| missing("text"))?;
        Profile::parse(text, "JSON".as_ref()).map(Self)
    }

    fn answer(self, Context { lang, .. }: Context) -> Result<Reply> {
        Ok(Reply::Progress(self.0.report(lang)))
    }
}
