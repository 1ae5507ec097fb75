//! The words that people type besides moves. Each is understood in all three languages.

use tablero::host::{fold, msg};
use tablero::{Lang, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Help,
    Hint,
    Why,
    More,
    Coach,
    Skip,
    Remove,
    Undo,
    Resign,
    Draw,
    Save,
    Moves,
    Board,
    Quit,
    Unseen,
    Entries,
    Fix,
    Instead,
    Resume,
    Yes,
    No,
    Nothing,
    Me,
    Opponent,
}

impl Word {
    /// Its spellings, the usual one first, with spaces between.
    fn spellings(self) -> Message {
        match self {
            Self::Help => msg!("word-help"),
            Self::Hint => msg!("word-hint"),
            Self::Why => msg!("word-why"),
            Self::More => msg!("word-more"),
            Self::Coach => msg!("word-coach"),
            Self::Skip => msg!("word-skip"),
            Self::Remove => msg!("word-remove"),
            Self::Undo => msg!("word-undo"),
            Self::Resign => msg!("word-resign"),
            Self::Draw => msg!("word-draw"),
            Self::Save => msg!("word-save"),
            Self::Moves => msg!("word-moves"),
            Self::Board => msg!("word-board"),
            Self::Quit => msg!("word-quit"),
            Self::Unseen => msg!("word-unseen"),
            Self::Entries => msg!("word-entries"),
            Self::Fix => msg!("word-fix"),
            Self::Instead => msg!("word-instead"),
            Self::Resume => msg!("word-resume"),
            Self::Yes => msg!("word-yes"),
            Self::No => msg!("word-no"),
            Self::Nothing => msg!("word-nothing"),
            Self::Me => msg!("word-me"),
            Self::Opponent => msg!("word-opponent"),
        }
    }

    pub fn usual(self, lang: Lang) -> String {
        lang.word(&self.spellings()).split(' ').next().unwrap_or_default().to_owned()
    }

    /// Which of `expected` starts `line`, and the rest of the line.
    pub fn read<'a>(line: &'a str, expected: &[Self]) -> Option<(Self, &'a str)> {
        let (first, rest) =
            line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        let typed = fold(first);
        let spelt = |word: &Self| {
            [Lang::En, Lang::Es, Lang::El].iter().any(|lang| {
                fold(&lang.word(&word.spellings())).split(' ').any(|known| known == typed)
            })
        };
        expected.iter().copied().find(spelt).map(|word| (word, rest.trim()))
    }
}
