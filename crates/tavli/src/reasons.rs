//! Facts about a play, and which of them set it apart from the next best.

use crate::board::{BOARD, Board, HOME, OFF, Points, each, longest_run, rearmost};
use crate::dice::Roll;
use crate::notation::place_name;
use crate::rules::{Rules, Variant};

tablero_core::reasons! {
    /// Nothing can move.
    NoMove = "tavli-no_move",
    /// No other play is legal.
    OnlyMove = "tavli-only_move",
    /// It ends the game, winning this many points.
    Wins { points: u8 } = "tavli-wins",
    /// It pins the opposing mother.
    PinsMother = "tavli-pins_mother",
    /// It hits on these points.
    Hits { points: Vec<usize> } = "tavli-hits",
    /// It pins on these points.
    Pins { points: Vec<usize> } = "tavli-pins",
    /// It leaves a run of this many held points, longer than before.
    Prime { length: u32, front: usize, rear: usize } = "tavli-prime",
    /// It closes these points.
    MakesPoint { count: u32, points: Vec<usize> } = "tavli-makes_point",
    /// The mother is not left alone, as she is by the other play.
    GuardsMother { other: String } = "tavli-guards_mother",
    /// It keeps these pins, which the other play gives up.
    KeepsPin { points: Vec<usize>, other: String } = "tavli-keeps_pin",
    /// No throw hits or pins after it, and this many do after the other play.
    Safe { shots: u32, other: String } = "tavli-safe",
    /// Fewer throws hit or pin after it than after the other play.
    FewerShots { shots: u32, more: u32, other: String } = "tavli-fewer_shots",
    /// It keeps these points, which the other play gives up.
    KeepsPoint { count: u32, points: Vec<usize>, other: String } = "tavli-keeps_point",
    /// It breaks contact with this pip count against the opponent's.
    Races { mine: u32, theirs: u32 } = "tavli-races",
    /// It stays in contact while behind in the race, where the other play breaks it.
    KeepsContact { mine: u32, theirs: u32 } = "tavli-keeps_contact",
    /// It takes this many checkers off.
    BearsOff { count: u8 } = "tavli-bears_off",
    /// It brings this many checkers home.
    BringsHome { count: u32 } = "tavli-brings_home",
    /// It moves the last checker on from this place.
    RunsRear { point: String } = "tavli-runs_rear",
    /// It takes a checker off this tall stack.
    Unstacks { point: usize } = "tavli-unstacks",
    /// In each of these, `count` is a measure after the play and `theirs` the same after the other.
    /// The opposing throws in 36 that cannot be played in full.
    Hinders { count: u32, theirs: u32, other: String } = "tavli-hinders",
    /// The lone checkers.
    FewerBlots { count: u32, theirs: u32, other: String } = "tavli-fewer_blots",
    /// The checkers on points 1 to 3, which are out of play.
    BuriesFewer { count: u32, theirs: u32, other: String } = "tavli-buries_fewer",
    /// The checkers on the far side of the board.
    FewerBack { count: u32, theirs: u32, other: String } = "tavli-fewer_back",
    /// The checkers that are not home.
    FewerOutside { count: u32, theirs: u32, other: String } = "tavli-fewer_outside",
    /// The points with any checker.
    Spreads { count: u32, theirs: u32, other: String } = "tavli-spreads",
    /// The checkers on the tallest stack.
    Smoother { count: u32, theirs: u32, other: String } = "tavli-smoother",
    /// The place of the last checker, which is further on, or else held back.
    RearOn { count: u32, theirs: u32, other: String } = "tavli-rear_on",
    StaysBack { count: u32, theirs: u32, other: String } = "tavli-stays_back",
    /// It wins double more often than the other play, in percent.
    MoreDoubles { percent: f64, less: f64, other: String } = "tavli-more_doubles",
    /// It loses double less often than the other play, in percent.
    SavesDouble { percent: f64, more: f64, other: String } = "tavli-saves_double",
    /// Its value is this far above the other play's.
    ScoresHighest { gap: f64, other: String } = "tavli-scores_highest",
    /// A weak level's choice, with nothing to be said for it.
    Hunch = "tavli-hunch",
    /// The expert's strategies, of which it names the one that decided.
    ForPoints = "tavli-strategy_points",
    ForSafety = "tavli-strategy_safety",
    ForAttack = "tavli-strategy_attack",
    ForMother = "tavli-strategy_mother",
    ForBlocks = "tavli-strategy_blocks",
    ForRace = "tavli-strategy_race",
}

/// The points where the mover hit or newly pinned, on its own numbering.
pub(crate) fn attacked(variant: Variant, before: &Board, after: &Board) -> Points {
    variant.mirror(before.foe.with(1) & !after.foe.with(1) | after.foe.pinned & !before.foe.pinned)
}

/// How many of the opponent's 36 throws have a legal play that hits or pins, after the mover left `board`.
pub(crate) fn shots(rules: Rules, board: &Board) -> u32 {
    let board = board.flipped();
    let mut plays = Vec::new();
    let hits = Roll::ALL.into_iter().filter(|&roll| {
        rules.plays(&board, roll, &mut plays);
        plays.iter().any(|play| attacked(rules.variant, &board, &play.board) != 0)
    });
    hits.map(Roll::ways).sum()
}

/// How many of the opponent's 36 throws cannot be played in full, after the mover left `board`.
fn hindered(rules: Rules, board: &Board) -> u32 {
    let board = board.flipped();
    let mut plays = Vec::new();
    let stuck = Roll::ALL.into_iter().filter(|&roll| {
        rules.plays(&board, roll, &mut plays);
        let steps = if roll.is_double() { rules.doubles.into() } else { 2 };
        plays.iter().all(|play| {
            play.steps.iter().count() < steps && play.board.me.with(1) & !(1 << OFF) != 0
        })
    });
    stuck.map(Roll::ways).sum()
}

/// A play, the play that came second, and the board that both start from.
pub(crate) struct Contrast<'a> {
    pub(crate) rules: Rules,
    pub(crate) before: &'a Board,
    pub(crate) chosen: &'a Board,
    /// The other play's board and its notation.
    pub(crate) other: Option<(&'a Board, String)>,
}

impl Contrast<'_> {
    /// The facts for the chosen play: first those that the other play lacks.
    pub(crate) fn facts(&self) -> Vec<Reason> {
        if let Some(points @ 1..) = self.rules.variant.outcome(self.chosen) {
            return vec![Reason::Wins { points: points as u8 }];
        }
        let own = self.achievements(self.chosen);
        let Some((board, name)) = &self.other else {
            let forced = if self.before == self.chosen { Reason::NoMove } else { Reason::OnlyMove };
            return [vec![forced], own].concat();
        };
        let theirs = self.achievements(board);
        let (shared, mut facts): (Vec<_>, Vec<_>) =
            own.into_iter().partition(|fact| theirs.contains(fact));
        facts.extend(self.avoided(board, name));
        facts.extend(shared);
        if facts.is_empty() {
            let unstacked =
                self.before.me.with(5) & self.before.me.differences(&self.chosen.me) & BOARD;
            facts.extend(
                each(unstacked)
                    .find(|&point| {
                        self.chosen.me.count[point]
                            < board.me.count[point].min(self.before.me.count[point])
                    })
                    .map(|point| Reason::Unstacks { point }),
            );
            facts.extend(self.measures(board, name).take(2));
        }
        facts
    }

    /// The counts in which the chosen play does better than the other, the weightiest first.
    fn measures<'b>(
        &'b self,
        board: &'b Board,
        name: &'b str,
    ) -> impl Iterator<Item = Reason> + 'b {
        let rules = self.rules;
        let contact = self.rules.variant.in_contact(self.chosen);
        macro_rules! measure {
            ($reason:ident, $applies:expr, $better:tt, $count:expr) => {{
                let [count, theirs]: [u32; 2] = [self.chosen, board].map($count);
                ($applies && count $better theirs).then(|| Reason::$reason { count, theirs, other: name.to_owned() })
            }};
        }
        let rear = |board: &Board| rearmost(board.me.with(1)) as u32;
        let facts = [
            measure!(FewerBlots, contact, <, |board| rules.variant.blots(&board.me, &board.foe).count_ones()),
            measure!(BuriesFewer, contact, <, |board| board.me.checkers_on(0b1110)),
            measure!(FewerBack, true, <, |board| board.me.checkers_on(!0 << 13)),
            measure!(FewerOutside, true, <, |board| board.me.checkers_on(!HOME)),
            measure!(Spreads, true, >, |board| (board.me.with(1) & BOARD).count_ones()),
            measure!(Smoother, true, <, |board| (1..=24).map(|point| board.me.count[point].into()).max().unwrap_or(0)),
            measure!(RearOn, true, <, rear),
            measure!(StaysBack, contact, >, rear),
        ];
        facts.into_iter().flatten()
    }

    fn held(&self, board: &Board) -> Points {
        self.rules.variant.held(&board.me, &board.foe)
    }

    /// What a play does, whatever the alternatives.
    fn achievements(&self, after: &Board) -> Vec<Reason> {
        let variant = self.rules.variant;
        let before = self.before;
        let mut facts = Vec::new();
        let attacked = attacked(variant, before, after);
        let held = self.held(after);
        let points = each(attacked).collect();
        match variant {
            _ if attacked == 0 => {}
            Variant::Portes => facts.push(Reason::Hits { points }),
            _ if attacked & 2 != 0 => facts.push(Reason::PinsMother),
            _ => facts.push(Reason::Pins { points }),
        }
        let mine = after.me.pips();
        let theirs = after.foe.pips();
        if variant.in_contact(after) {
            let (length, front) = longest_run(held);
            if length >= 3 && length > longest_run(self.held(before)).0 {
                facts.push(Reason::Prime { length, front, rear: front + length as usize - 1 });
            }
            let made = held
                & !self.held(before)
                & if variant == Variant::Plakoto { !attacked } else { !0 };
            if made != 0 {
                facts.push(Reason::MakesPoint {
                    count: made.count_ones(),
                    points: each(made).collect(),
                });
            }
            let rear = rearmost(before.me.with(1));
            if rear > 12 && after.me.count[rear] == 0 {
                facts.push(Reason::RunsRear { point: place_name(rear) });
            }
        } else if variant.in_contact(before) && mine < theirs {
            facts.push(Reason::Races { mine, theirs });
        }
        let off = after.me.count[OFF] - before.me.count[OFF];
        let home = before.me.checkers_on(!HOME) - after.me.checkers_on(!HOME);
        facts.extend((off > 0).then_some(Reason::BearsOff { count: off }));
        facts.extend(
            (home > 0 && !variant.in_contact(after)).then_some(Reason::BringsHome { count: home }),
        );
        facts
    }

    /// The faults of the other play that the chosen one is free of.
    fn avoided(&self, board: &Board, name: &str) -> Vec<Reason> {
        let variant = self.rules.variant;
        let chosen = self.chosen;
        let mut facts = Vec::new();
        let other = || name.to_owned();
        if !variant.in_contact(chosen) && !variant.in_contact(board) {
            return facts;
        }
        if variant == Variant::Plakoto && board.me.count[24] == 1 && chosen.me.count[24] > 1 {
            facts.push(Reason::GuardsMother { other: other() });
        }
        let pins = variant.mirror(self.before.foe.pinned & chosen.foe.pinned & !board.foe.pinned);
        if pins != 0 {
            facts.push(Reason::KeepsPin { points: each(pins).collect(), other: other() });
        }
        match (shots(self.rules, chosen), shots(self.rules, board)) {
            (0, shots @ 1..) => facts.push(Reason::Safe { shots, other: other() }),
            (shots, more) if shots < more => {
                facts.push(Reason::FewerShots { shots, more, other: other() })
            }
            _ => {}
        }
        let [count, theirs] = [chosen, board].map(|board| hindered(self.rules, board));
        if count > theirs && variant.in_contact(chosen) {
            facts.push(Reason::Hinders { count, theirs, other: other() });
        }
        let kept = self.held(self.before) & self.held(chosen) & !self.held(board) & !pins;
        if kept != 0 && variant.in_contact(chosen) {
            facts.push(Reason::KeepsPoint {
                count: kept.count_ones(),
                points: each(kept).collect(),
                other: other(),
            });
        }
        let mine = chosen.me.pips();
        let theirs = chosen.foe.pips();
        if !variant.in_contact(board) && mine > theirs {
            facts.push(Reason::KeepsContact { mine, theirs });
        }
        facts
    }
}
