//! The ideas that puzzles teach. Each is known by the reasons that the coach gives for it.

use tablero_core::text::{fold, unknown};
use tablero_core::{Code, Message, Reason, Result, msg};

use crate::Judgement;
use crate::catalogue::family_of;

/// A reason further down than this is not the point of a move.
const LEADING_REASONS: usize = 3;
/// It says only that a move wins, so any reason that says how comes before it.
const BARE_WIN: &str = "search-forced_win";

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub(crate) code: &'static str,
    family: &'static str,
    pub(super) extent: Extent,
    /// Whether it is a first step, of which a bank needs few.
    pub(super) is_basic: bool,
    /// The identifiers of the reasons for a move that has the idea, or against one that lacks it.
    reasons: &'static [&'static str],
}

/// How far a solution goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    /// The first move shows it all.
    Move,
    /// To the end of the reason's own line.
    Line,
    /// To the end of the game.
    Win,
}

const fn theme(
    family: &'static str,
    code: &'static str,
    extent: Extent,
    reasons: &'static [&'static str],
) -> Theme {
    Theme { code, family, extent, is_basic: false, reasons }
}

const fn basic(
    family: &'static str,
    code: &'static str,
    extent: Extent,
    reasons: &'static [&'static str],
) -> Theme {
    Theme { is_basic: true, ..theme(family, code, extent, reasons) }
}

/// For a clearly best move that has none of the ideas.
pub(super) static PLAIN: Theme = theme("", "best_move", Extent::Move, &[]);

/// Each family's themes, in the order that its course teaches them.
static THEMES: &[Theme] = &[
    basic("draughts", "capture", Extent::Line, &["draughts-captures"]),
    basic(
        "draughts",
        "defence",
        Extent::Move,
        &["material-meets_threat", "material-loses_material"],
    ),
    theme("draughts", "trap", Extent::Line, &["material-wins_material"]),
    theme("draughts", "shot", Extent::Line, &["draughts-shot"]),
    theme("draughts", "breakthrough", Extent::Line, &["draughts-king_shot", "draughts-makes_king"]),
    theme("draughts", "finish", Extent::Win, &["draughts-blockade", "search-forced_win"]),
    basic("lines", "line", Extent::Win, &["lines-wins"]),
    basic("lines", "block", Extent::Move, &["lines-blocks", "lines-allows_line"]),
    theme("lines", "fork", Extent::Win, &["lines-fork"]),
    theme(
        "lines",
        "foresight",
        Extent::Move,
        &["lines-stops_fork", "lines-meets_attack", "lines-allows_fork", "lines-allows_attack"],
    ),
    theme("lines", "crossing", Extent::Win, &["lines-four_three", "lines-double_three"]),
    theme(
        "lines",
        "forcing",
        Extent::Win,
        &["lines-forcing", "lines-stacked", "lines-prepares_fork", "search-forced_win"],
    ),
    basic("morris", "mill", Extent::Move, &["morris-mill"]),
    basic(
        "morris",
        "stop_mill",
        Extent::Move,
        &["morris-stops_mill", "morris-allows_mill", "material-loses_material"],
    ),
    theme("morris", "double_threat", Extent::Move, &["morris-double_threat"]),
    theme("morris", "double_mill", Extent::Move, &["morris-double_mill"]),
    theme("morris", "win_a_man", Extent::Line, &["material-wins_material"]),
    theme("morris", "shut_in", Extent::Win, &["morris-blockade", "search-forced_win"]),
    theme("halma", "ladder", Extent::Move, &["halma-ladder"]),
    theme("halma", "build_ladder", Extent::Move, &["halma-builds_ladder"]),
    theme("halma", "block_ladder", Extent::Move, &["halma-blocks_ladder", "halma-allows_ladder"]),
    theme("tavli", "hit", Extent::Move, &["tavli-hits", "tavli-attacks"]),
    theme(
        "tavli",
        "pin",
        Extent::Move,
        &["tavli-pins", "tavli-pins_mother", "tavli-keeps_pin", "tavli-pin_holds"],
    ),
    theme("tavli", "point", Extent::Move, &["tavli-makes_point", "tavli-closes_board"]),
    theme(
        "tavli",
        "safety",
        Extent::Move,
        &["tavli-safe", "tavli-fewer_shots", "tavli-tidies", "against-shots"],
    ),
    theme("tavli", "mother", Extent::Move, &["tavli-guards_mother", "tavli-leaves_start"]),
    theme("tavli", "anchor", Extent::Move, &["tavli-makes_anchor", "tavli-keeps_anchor"]),
    theme(
        "tavli",
        "barrier",
        Extent::Move,
        &[
            "tavli-blocks_start",
            "tavli-blocks_path",
            "tavli-keeps_start_block",
            "tavli-keeps_block",
        ],
    ),
    theme(
        "tavli",
        "foothold",
        Extent::Move,
        &["tavli-takes_gap", "tavli-takes_exit", "tavli-landing_place"],
    ),
    theme("tavli", "prime", Extent::Move, &["tavli-prime", "tavli-keeps_prime"]),
    theme(
        "tavli",
        "escape",
        Extent::Move,
        &["tavli-escapes", "tavli-gets_past", "tavli-runs_past", "tavli-races"],
    ),
    theme(
        "tavli",
        "bear_off",
        Extent::Move,
        &["tavli-bears_off", "tavli-brings_home", "tavli-saves_double"],
    ),
    basic("escoba", "escoba", Extent::Move, &["escoba-escoba"]),
    theme("escoba", "sevens", Extent::Move, &["escoba-takes_seven_of_oros", "escoba-wins_sevens"]),
    theme(
        "escoba",
        "majority",
        Extent::Move,
        &["escoba-wins_oros", "escoba-wins_cards", "escoba-secures"],
    ),
    theme("escoba", "guard", Extent::Move, &["escoba-safer_table", "against-risk"]),
    theme(
        "escoba",
        "discard",
        Extent::Move,
        &["escoba-keeps", "escoba-shields", "escoba-starves_sevens"],
    ),
    theme(
        "escoba",
        "last_hand",
        Extent::Line,
        &[
            "escoba-ends_with_escoba",
            "escoba-prevents_escoba",
            "escoba-wins_point",
            "escoba-denies_point",
            "escoba-last_capture",
        ],
    ),
];

impl Theme {
    /// The themes of a game's family.
    pub(crate) fn all(game: &str) -> impl Iterator<Item = &'static Self> + use<> {
        let family = family_of(game);
        THEMES.iter().filter(move |theme| theme.family == family)
    }

    pub(crate) fn named(game: &str, code: &str) -> Result<&'static Self> {
        let typed = fold(code);
        let known = || Self::all(game).chain([&PLAIN]);
        known().find(|theme| theme.code == typed).ok_or_else(|| {
            let codes: Vec<&str> = known().map(|theme| theme.code).collect();
            Code::BadRequest.because(unknown(msg!("kind-theme"), &typed, &codes))
        })
    }

    /// The theme of a move that has these `reasons`, and the reason that shows it.
    pub(super) fn shown_by<'a>(
        game: &str,
        reasons: &'a [Reason],
    ) -> Option<(&'static Self, &'a Reason)> {
        let themed = reasons.iter().take(LEADING_REASONS).filter_map(|reason| {
            let theme = Self::all(game).find(|theme| theme.reasons.contains(&reason.message.id));
            Some((theme?, reason))
        });
        themed.min_by_key(|(_, reason)| reason.message.id == BARE_WIN)
    }

    /// The idea that a faulty move missed.
    pub(crate) fn missed(game: &str, judgement: &Judgement) -> Option<&'static Self> {
        let by_fault = Self::shown_by(game, judgement.faults.get(..1).unwrap_or_default());
        let by_merit = || Self::shown_by(game, &judgement.explanation.reasons);
        by_fault.or_else(by_merit).map(|(theme, _)| theme)
    }

    /// What a beginner should know of it.
    pub(crate) fn lesson(&self) -> Message {
        msg!("theme-lesson", theme = self.code)
    }
}

/// What the theme with this code is called.
pub fn theme_name(code: &str) -> Message {
    msg!("theme-name", theme = code)
}

/// What the solver of a puzzle with this theme is asked to do.
pub fn theme_task(code: &str) -> Message {
    msg!("theme-task", theme = code)
}
