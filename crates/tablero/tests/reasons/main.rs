//! Every reason's claim, line and shapes are checked afresh, from the text of positions and moves
//! alone, over a thousand seeded positions of each family: for the advised move, and against another.

mod board;
mod claim;
mod draughts;
mod escoba;
mod examples;
mod halma;
mod ideas;
mod lines;
mod material;
mod morris;
mod search;
mod survey;
mod tavli;

use claim::{Case, Claim, Facts, sorted};
use survey::{Extent, Subject, survey};

/// A quick test and a whole one for each survey.
macro_rules! surveys {
    ($($survey:ident),+) => {$(
        mod $survey {
            #[test]
            fn the_first_claims_are_true() {
                super::$survey(super::Extent::Sample);
            }

            #[test]
            #[ignore = "slow"]
            fn every_claim_is_true_and_comes_up() {
                super::$survey(super::Extent::Whole);
            }
        }
    )+};
}

surveys!(
    about_line_games,
    about_morris,
    about_chinese_checkers,
    about_draughts,
    about_tavli,
    about_escoba
);

fn about_line_games(extent: Extent) {
    let games = [
        "tictactoe",
        "connect4",
        "connect4:width=5,height=4",
        "gomoku:size=8",
        "gomoku:size=8,rule=exact",
        "cube",
        "qubic",
        "polar",
        "mnk:width=4,height=4,misere=true",
        "mnk:width=5,height=5,k=4,players=3",
    ];
    let also = [
        "search-only_move",
        "search-forced_win",
        "search-delays_loss",
        "search-proven_draw",
        "search-others_lose",
        "search-only_good",
        "search-equal_moves",
        "search-few_good",
        "search-avoids_fault",
        "search-rival_fault",
        "search-misses",
        "search-loses_by_force",
        "search-misses_win",
        "search-scores_highest",
        "search-best_in_playouts",
        "search-at_random",
    ];
    let others = ["level:1", "level:4", "alphabeta:depth=1", "best:nodes=1"];
    let subject = Subject {
        family: "lines-",
        games: &games,
        others: &others,
        check: lines::check,
        also: &also,
    };
    survey(extent, subject);
}

fn about_morris(extent: Extent) {
    let subject = Subject {
        family: "morris-",
        games: &["morris", "morris", "morris:flying=false", "three-morris"],
        others: &["level:3"],
        check: morris::check,
        also: &[],
    };
    survey(extent, subject);
}

fn about_chinese_checkers(extent: Extent) {
    let subject = Subject {
        family: "halma-",
        games: &["chinese-checkers", "chinese-checkers:players=3"],
        others: &["level:2"],
        check: halma::check,
        also: &[],
    };
    survey(extent, subject);
}

fn about_draughts(extent: Extent) {
    let games = [
        "english",
        "international",
        "russian",
        "spanish",
        "italian",
        "poddavki",
        "turkish",
        "checkers:size=6",
    ];
    let also = [
        "material-loses_material",
        "material-gives_up",
        "material-gives_for_now",
        "material-comes_out_behind",
        "material-wins_material",
        "material-meets_threat",
        "material-makes_threat",
        "search-won_game",
        "search-lost_game",
        "search-no_single_idea",
        "search-falls_behind",
    ];
    let subject = Subject {
        family: "draughts-",
        games: &games,
        others: &["level:3"],
        check: draughts::check,
        also: &also,
    };
    survey(extent, subject);
}

fn about_tavli(extent: Extent) {
    let subject = Subject {
        family: "tavli-",
        games: &["portes", "plakoto", "fevga"],
        others: &["expert", "level:1"],
        check: tavli::check,
        also: &["against-shots"],
    };
    survey(extent, subject);
}

fn about_escoba(extent: Extent) {
    let subject = Subject {
        family: "escoba-",
        games: &["escoba", "escoba:rules=spain,target=4"],
        others: &["expert", "expert", "expert", "level:2"],
        check: escoba::check,
        also: &["against-no_escoba", "against-risk"],
    };
    survey(extent, subject);
}
