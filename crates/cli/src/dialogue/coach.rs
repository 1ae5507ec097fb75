//! What the coach says of a move, in `play` and `practice`.

use std::time::Duration;

use tablero::host::msg;
use tablero::limits::DEFAULT_TIME;
use tablero::{Budget, Judgement, Verdict};

use super::Console;
use crate::review::verdict_on;

/// However short the opponent is kept, the coach has this long.
const LEAST_TIME: Duration = Duration::from_millis(200);
const LINE_PLIES: usize = 8;

/// `budget` with any limits that would weaken the coach taken off.
pub fn full_strength(budget: &Budget) -> Budget {
    Budget {
        time: Some(budget.time.map_or(DEFAULT_TIME, |time| time.max(LEAST_TIME))),
        nodes: None,
        depth: None,
        ..budget.clone()
    }
}

/// The verdict alone, which does not give the better move away.
pub fn comment(console: &Console, judged: &Judgement) {
    console.stress(&verdict_on(&judged.mv, judged.verdict.code(), judged.loss));
}

/// What is wrong with the move, if anything.
pub fn refute(console: &Console, judged: &Judgement) {
    console.list(&judged.drawbacks);
    if judged.line.len() > 1 && judged.verdict > Verdict::Best {
        console.say(&msg!(
            "advice-line",
            line = judged.line[..judged.line.len().min(LINE_PLIES)].join(" ")
        ));
    }
}

/// The best move, and why.
pub fn reveal(console: &Console, judged: &Judgement) {
    if judged.mv != judged.best.mv {
        let mv = judged.best.mv.as_str();
        console.stress(&match judged.verdict {
            Verdict::Best => msg!("review-as-good", mv = mv),
            _ => msg!("review-better", mv = mv),
        });
    }
    console.list(&judged.best.reasons);
}
