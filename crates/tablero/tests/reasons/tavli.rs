//! The claims about tavli, on checkers counted from the text of positions.

use tablero::{Budget, Message};

use crate::{Case, Facts, sorted};

/// One side's checkers by its own numbers: 0 is off, and 25 the bar.
#[derive(Clone, Copy, PartialEq)]
struct Side {
    count: [usize; 26],
    pinned: [bool; 26],
}

impl Side {
    fn read(text: &str) -> Self {
        let mut side = Self { count: [0; 26], pinned: [false; 26] };
        for item in text[1..].split(',').filter(|item| !item.is_empty()) {
            let (place, count) = item.split_once('x').unwrap_or((item, "1"));
            let point = place.trim_end_matches('p').parse().unwrap_or(25);
            side.count[point] = count.parse().unwrap();
            side.pinned[point] = place.ends_with('p');
        }
        side.count[0] = 15 - side.on(1..=25);
        side
    }

    fn on(&self, points: std::ops::RangeInclusive<usize>) -> usize {
        self.count[points].iter().sum()
    }

    fn pips(&self) -> usize {
        (1..=25).map(|point| point * self.count[point]).sum()
    }

    fn rear(&self) -> usize {
        (1..=25).rfind(|&point| self.count[point] > 0).unwrap_or(0)
    }
}

/// A position as the advised seat sees it.
struct Board<'a> {
    case: &'a Case,
    text: String,
    me: Side,
    foe: Side,
}

impl<'a> Board<'a> {
    fn read(case: &'a Case, text: String) -> Self {
        let [me, foe] = [case.seat, 1 - case.seat]
            .map(|seat| Side::read(text.split(':').nth(1 + seat).unwrap()));
        Self { case, text, me, foe }
    }

    fn theirs(&self, point: usize) -> usize {
        if self.case.game == "fevga" { (point + 11) % 24 + 1 } else { 25 - point }
    }

    fn pins(&self, point: usize) -> bool {
        self.foe.pinned[self.theirs(point)]
    }

    fn holds(&self, point: usize) -> bool {
        self.me.count[point] > usize::from(self.case.game != "fevga") || self.pins(point)
    }

    fn in_contact(&self) -> bool {
        if self.case.game == "fevga" {
            self.me.rear().max(self.foe.rear()) > 12
        } else {
            self.me.rear() + self.foe.rear() >= 25
        }
    }

    /// The opposing throws in 36 whose plays, each with its steps and the board after it, pass `test`.
    fn throws(&self, test: impl Fn(usize, &[(usize, Board)]) -> bool) -> usize {
        let ways = |(high, low): (usize, usize)| {
            let mut table = self.case.at(&format!("{}:D{high}{low}", self.text));
            let outcome = |mv: String| {
                table.play(&mv).unwrap();
                let board = Self::read(self.case, table.position());
                table.undo();
                (mv.matches('/').count(), board)
            };
            let plays: Vec<_> = self
                .case
                .at(&format!("{}:D{high}{low}", self.text))
                .legal_moves()
                .into_iter()
                .map(outcome)
                .collect();
            usize::from(test(if high == low { 4 } else { 2 }, &plays))
                * if high == low { 1 } else { 2 }
        };
        (1..=6).flat_map(|high| (1..=high).map(move |low| (high, low))).map(ways).sum()
    }

    fn shots(&self) -> usize {
        let is_hit = |later: &Board| {
            later.me.count[25] > self.me.count[25]
                || (1..=24).any(|point| later.me.pinned[point] && !self.me.pinned[point])
        };
        self.throws(|_, plays| plays.iter().any(|(_, later)| is_hit(later)))
    }
}

pub(crate) fn check(case: &Case, reason: &Message) -> Option<bool> {
    let board = |mv: &str| Board::read(case, case.after(&[mv]).position());
    let before = Board::read(case, case.position.clone());
    let after = board(&case.advice.mv);
    let advice = &case.advice;
    let other = || board(&reason.text("other"));
    let points =
        || sorted(reason.texts("points").iter().map(|point| point.parse::<usize>().unwrap()));
    let all =
        |test: &dyn Fn(usize) -> bool| (1..=24).filter(|&point| test(point)).collect::<Vec<_>>();
    let measure = |more: bool, count: &dyn Fn(&Board) -> usize| {
        let own = count(&after);
        let theirs = count(&other());
        (own, theirs) == (reason.count("count"), reason.count("theirs"))
            && own != theirs
            && (own > theirs) == more
    };
    let pips =
        || (after.me.pips(), after.foe.pips()) == (reason.count("mine"), reason.count("theirs"));
    // The other play's chances come from a search of its own, so they agree only roughly.
    let doubles = |won: bool, name: &str| {
        let odds = advice.probabilities.unwrap();
        let judged = case
            .at(&case.position)
            .judge(&reason.text("other"), &Budget { depth: Some(1), ..Budget::default() });
        let shown = (100.0 * if won { odds.win_double } else { odds.lose_double }
            - reason.number("percent"))
        .abs()
            < 0.051;
        shown && judged.is_ok() && (reason.number("percent") > reason.number(name)) == won
    };
    Some(match reason.code() {
        "no_move" => case.legal == ["pass"],
        "only_move" => case.legal.len() == 1,
        "wins" => case.after(&[&advice.mv]).margin(case.seat) == Some(reason.number("points")),
        "pins_mother" => after.foe.pinned[24] && !before.foe.pinned[24],
        "hits" => {
            points()
                == all(&|point| {
                    before.foe.count[25 - point] == 1 && after.foe.count[25 - point] == 0
                })
        }
        "pins" => points() == all(&|point| after.pins(point) && !before.pins(point)),
        "prime" => {
            let run = reason.count("front")..=reason.count("rear");
            let length = reason.count("length");
            run.clone().count() == length
                && run.into_iter().all(|point| after.holds(point))
                && !(1..=25 - length)
                    .any(|first| (first..first + length).all(|point| before.holds(point)))
        }
        "makes_point" => {
            points().len() == reason.count("count")
                && points().iter().all(|&point| after.holds(point) && !before.holds(point))
        }
        "guards_mother" => after.me.count[24] > 1 && other().me.count[24] == 1,
        "keeps_pin" => points()
            .iter()
            .all(|&point| before.pins(point) && after.pins(point) && !other().pins(point)),
        "keeps_point" => points()
            .iter()
            .all(|&point| before.holds(point) && after.holds(point) && !other().holds(point)),
        "safe" => after.shots() == 0 && other().shots() == reason.count("shots"),
        "fewer_shots" => {
            (after.shots(), other().shots()) == (reason.count("shots"), reason.count("more"))
                && reason.count("shots") < reason.count("more")
        }
        "races" => {
            before.in_contact()
                && !after.in_contact()
                && pips()
                && after.me.pips() < after.foe.pips()
        }
        "keeps_contact" => after.in_contact() && pips() && after.me.pips() > after.foe.pips(),
        "bears_off" => after.me.count[0] - before.me.count[0] == reason.count("count"),
        "brings_home" => before.me.on(7..=25) - after.me.on(7..=25) == reason.count("count"),
        "runs_rear" => {
            reason.text("point").parse().unwrap_or(25) == before.me.rear()
                && after.me.rear() < before.me.rear()
        }
        "unstacks" => {
            before.me.count[reason.count("point")] >= 5
                && after.me.count[reason.count("point")] < before.me.count[reason.count("point")]
        }
        "hinders" => measure(true, &|board| {
            board.throws(|dice, plays| {
                plays.iter().all(|(steps, later)| *steps < dice && later.foe.count[0] < 15)
            })
        }),
        "fewer_blots" => measure(false, &|board| {
            all(&|point| {
                board.me.count[point] == 1 && !board.holds(point) && !board.me.pinned[point]
            })
            .len()
        }),
        "buries_fewer" => measure(false, &|board| board.me.on(1..=3)),
        "fewer_back" => measure(false, &|board| board.me.on(13..=25)),
        "fewer_outside" => measure(false, &|board| board.me.on(7..=25)),
        "spreads" => measure(true, &|board| all(&|point| board.me.count[point] > 0).len()),
        "smoother" => {
            measure(false, &|board| board.me.count[1..=24].iter().copied().max().unwrap())
        }
        "rear_on" => measure(false, &|board| board.me.rear()),
        "stays_back" => measure(true, &|board| board.me.rear()),
        "more_doubles" => doubles(true, "less"),
        "saves_double" => doubles(false, "more"),
        "scores_highest" => {
            let (second, value) = &advice.candidates[1];
            *second == reason.text("other")
                && (advice.value.unwrap() - value - reason.number("gap")).abs() < 0.001
        }
        "hunch" => case.player != "best",
        // A strategy is the expert's account of itself, and the mother is Plakoto's alone.
        "strategy_mother" => case.player == "expert" && case.game == "plakoto",
        "strategy_attack" | "strategy_safety" => {
            case.player == "expert" && (case.game != "fevga" || before.in_contact())
        }
        "strategy_points" | "strategy_blocks" | "strategy_race" => case.player == "expert",
        other => panic!("no check for {other}"),
    })
}
