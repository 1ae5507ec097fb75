//! Setting one play against others.

use tablero_core::{Advice, Choice, Grounds, Message, Notation, Reason, Tone};
use tablero_search::Playable;
use tablero_search::coach::{
    Account, Argument, Difference, Field, Panel, Rival, Voice, Weighed, falls_behind,
};

use super::ideas::{
    CARDS, FEEDS, FEEDS_SEVEN, KEEPS, OROS, RISK, SECURES, SHIELDS, cells, valuables,
};
use super::last_hand::{self, prize_named};
use super::odds::risk;
use super::{Claim, caveat, measured};
use crate::cards::{Card, Cards};
use crate::count::Prize;
use crate::deal::{Deal, Play};
use crate::engine::{Search, Valued, play_out};
use crate::expert::expert_play;
use crate::game::{Escoba, Move, State};
use crate::rules::Rules;
use crate::stakes::Stakes;

/// The points that a play must pass up before it is said to play for the game instead.
const FOR_THE_GAME: f32 = 0.1;
/// The points that laying a card must cost before it is named among those to keep.
const WORTH_KEEPING: f32 = 0.125;
/// The least difference between two chances that a player would act on.
const NOTABLE_PERCENT: i32 = 8;
/// The most plays that the best is set against.
const RIVALS: usize = 4;

/// What `play` does, whoever chose it and whatever else was possible.
pub(crate) fn facts(rules: &Rules, deal: &Deal, play: Play) -> Vec<Reason> {
    let next = deal.after(rules, play);
    let team = rules.team(deal.turn);
    let won = next.piles[team] - deal.piles[team];
    let takes = Claim::Takes {
        cards: won.len(),
        sevens: (won & Cards::SEVENS).len(),
        oros: (won & Cards::OROS).len(),
    };
    let claims = [
        deal.sweeps(play).then_some(Claim::Escoba),
        won.has(Card::SEVEN_OF_OROS).then_some(Claim::TakesSevenOfOros),
        (!won.is_empty()).then_some(takes),
    ];
    let gains =
        claims.into_iter().flatten().map(|claim| claim.stated().marking(cells(won), Tone::Good));
    gains.chain(danger(&next)).collect()
}

/// The risk that the seat to move in `next` makes an escoba, if there is any.
fn danger(next: &Deal) -> Option<Reason> {
    let (cards, percent) = risk(next);
    let danger = Claim::EscobaRisk { percent, cards, unseen: next.unseen().len() }.stated();
    (cards > 0 && !next.is_over()).then(|| danger.marking(cells(next.table), Tone::Threat))
}

/// The best play of a search, to be set against others.
pub(crate) struct Contrast<'a> {
    game: &'a Escoba,
    state: &'a State,
    found: &'a Search,
}

impl<'a> Contrast<'a> {
    pub(crate) fn new(game: &'a Escoba, state: &'a State, found: &'a Search) -> Self {
        Self { game, state, found }
    }

    fn best(&self) -> Valued {
        self.found.plays[0]
    }

    /// Whether the search left out a play for being the same as the best but for its suits.
    fn has_twin(&self) -> bool {
        let values = |play: Play| {
            let taken: Vec<_> = play.taken.iter().map(Card::value).collect();
            (play.card.value(), taken)
        };
        let is_searched = |play: Play| self.found.plays.iter().any(|valued| valued.play == play);
        let is_twin = |play: Play| !is_searched(play) && values(play) == values(self.best().play);
        self.state.deal.plays(&self.game.rules).into_iter().any(is_twin)
    }

    fn rival(&self, worse: Valued, is_tempting: bool) -> Rival<Move> {
        let ideas = match &self.found.solution {
            Some(solution) => self.by_ending(solution, worse).unwrap_or_default(),
            None => self.by_ideas(worse.play),
        };
        let gap = self.game.standing((self.best().margin - worse.margin).into()).max(0.0);
        Rival { mv: Move::Play(worse.play), gap, is_tempting, ideas }
    }

    fn by_ending(&self, solution: &[Play], worse: Valued) -> Option<Weighed> {
        let rules = &self.game.rules;
        let deal = &self.state.deal;
        // The search's own line stops short if its budget ran out.
        let cards_left: usize = deal.held.iter().copied().map(usize::from).sum();
        let whole = (solution.len() == cards_left).then(|| solution.to_vec());
        let better = whole.or_else(|| play_out(rules, self.state, self.best().play))?;
        let worse_line = play_out(rules, self.state, worse.play)?;
        (self.best().margin > worse.margin)
            .then(|| last_hand::compare(rules, deal, &better, &worse_line))
    }

    /// The ideas on which the best play is ahead, less those that would repeat others or mislead.
    fn by_ideas(&self, worse: Play) -> Weighed {
        let rules = &self.game.rules;
        let deal = &self.state.deal;
        let plays = [self.best().play, worse];
        let [own, others] = plays.map(|play| measured(rules, deal, play));
        let [own_risk, others_risk] = plays.map(|play| risk(&deal.after(rules, play)).1);
        let is_slight = |chance: &Difference| chance.counts[1] - chance.counts[0] < NOTABLE_PERCENT;
        let mut ideas = Weighed::new(&own, &others);
        ideas.discard(FEEDS, |feeds| own_risk > others_risk || is_slight(feeds));
        for particular in [RISK, SHIELDS, FEEDS_SEVEN] {
            ideas.fold(FEEDS, particular);
        }
        for gain in [OROS, CARDS] {
            ideas.fold(gain, SECURES);
        }
        ideas
    }

    /// The risk of an escoba that the best play runs, if it is a real one that the `rival` avoids.
    fn risk_taken(&self, rival: Move) -> Option<Reason> {
        let rules = &self.game.rules;
        let deal = &self.state.deal;
        let Move::Play(rival) = rival else { return None };
        let [own, others] = [self.best().play, rival].map(|play| risk(&deal.after(rules, play)).1);
        let is_real =
            self.found.solution.is_none() && own - others >= 2.0 * f64::from(NOTABLE_PERCENT);
        danger(&deal.after(rules, self.best().play)).filter(|_| is_real)
    }

    /// The reason, with its cards and prizes by name.
    fn worded(&self, difference: &Difference, voice: Voice, other: Move) -> Reason {
        let rules = &self.game.rules;
        let deal = &self.state.deal;
        let mut reason = difference.reason(voice, self.game.spoken(self.state, other));
        if difference.idea == RISK && voice == Voice::Fault {
            reason = reason.with("percent", difference.counts[1]);
        }
        let Some(named) = &difference.cells else { return reason };
        let prizes: Vec<Message> = named
            .iter()
            .filter_map(|name| prize_named(name))
            .map(|prize| prize.name(rules))
            .collect();
        if !prizes.is_empty() {
            reason.message.args.retain(|(name, _)| *name != "cells");
            reason.shapes.clear();
            return reason
                .with("prizes", prizes)
                .marking(cells(self.best().play.card.into()), Tone::Good);
        }
        let mut cards = Cards::ALL
            .iter()
            .filter(|card| named.contains(&card.to_string()))
            .fold(Cards::NONE, |all, card| all | card);
        if difference.idea == KEEPS && voice == Voice::Merit {
            // What is kept is told whole, though one rival can lay only one card of it.
            let all =
                valuables(rules, deal).iter().fold(Cards::NONE, |all, &(_, cards)| all | cards);
            let is_worse_laid = |valued: &&Valued| {
                valued.play.taken.is_empty() && valued.margin < self.best().margin - WORTH_KEEPING
            };
            let worth_keeping = self.found.plays.iter().filter(is_worse_laid);
            cards = worth_keeping.fold(cards, |kept, valued| kept | valued.play.card) & all;
            cards -= self.best().play.card;
            reason.shapes.clear();
            reason = reason
                .with("cells", cells(cards))
                .with("number", cards.len())
                .marking(cells(cards), Tone::Note);
        }
        reason.with("cards", cards.in_a_sentence())
    }

    /// A card that stays in the hand must not look like the one to play.
    fn with_kept_cards_noted(&self, mut reason: Reason) -> Reason {
        let deal = &self.state.deal;
        let mut kept = deal.hands[deal.turn];
        kept -= self.best().play.card;
        let kept = cells(kept);
        for shape in reason.shapes.iter_mut().filter(|shape| kept.contains(&shape.from)) {
            shape.tone = Tone::Note;
        }
        reason
    }

    /// That the next seat has shown that it lacks the card for an escoba.
    fn revealed(&self) -> Option<Reason> {
        let next = self.state.deal.after(&self.game.rules, self.best().play);
        let sweeper = (next.table.sweepers() & next.unseen()).iter().next()?;
        let was_passed = next.passed[next.turn] >> sweeper.value() & 1 == 1;
        let reason = Claim::Revealed { value: sweeper.value() }.stated();
        // A card of that value on the table may be the very one that was laid instead of capturing.
        let was_laid = self.state.deal.table.iter().any(|card| card.value() == sweeper.value());
        (was_passed && !was_laid).then(|| reason.marking(cells(next.table), Tone::Note))
    }

    fn solved(&self) -> Option<Reason> {
        let line = self.found.solution.as_ref()?;
        let margin = f64::from(self.best().margin);
        let result = match margin {
            0.0 => "level",
            ..0.0 => "behind",
            _ => "ahead",
        };
        let reason = Claim::Solved { margin, points: margin.abs(), result }.stated();
        Some(reason.along(line.iter().map(Play::to_string).collect()))
    }

    fn still_open(&self) -> Option<Reason> {
        let rules = &self.game.rules;
        let deal = &self.state.deal;
        let next = deal.after(rules, self.best().play);
        let open = Prize::ALL.into_iter().filter(|prize| prize.is_open(rules, &next.piles));
        let prizes: Vec<Message> = open.map(|prize| prize.name(rules)).collect();
        let unseen = |kind: Cards| (deal.unseen() & kind).len();
        let is_known = self.found.solution.is_none() && caveat(deal).is_none();
        (is_known && !prizes.is_empty()).then(|| {
            Claim::StillOpen { prizes, sevens: unseen(Cards::SEVENS), oros: unseen(Cards::OROS) }
                .stated()
        })
    }

    /// The play that was `asked` about, or the next best few. A person is tempted by captures, so
    /// those stand alone where they show enough.
    fn panel(&self, field: &Field<Move>, asked: Option<Play>) -> Panel<Move> {
        let obvious = expert_play(&self.game.rules, &self.state.deal);
        let of = |test: &dyn Fn(Play) -> bool| {
            let others = self.found.plays[1..].iter().filter(|own| test(own.play)).take(RIVALS);
            Panel::new(field, others.map(|&own| self.rival(own, own.play == obvious)).collect())
        };
        if let Some(asked) = asked {
            return of(&|play| play == asked);
        }
        let captures = of(&|play| !play.taken.is_empty());
        let is_telling = captures.chief().is_some_and(|chief| captures.is_worse(chief));
        if is_telling && captures.account() == Account::Enough { captures } else { of(&|_| true) }
    }

    /// The case for `advice`, against the play that was `asked` about or else the next best few.
    pub(crate) fn grounds(&self, advice: &Advice<Move>, asked: Option<Play>) -> Grounds<Move> {
        let rules = &self.game.rules;
        let deal = &self.state.deal;
        let best = self.best();
        let mut field = Field::of(self.game, self.state, advice);
        if field.choice == Choice::OnlyGood && self.has_twin() {
            field.choice = Choice::Clear;
        }
        let is_close = matches!(field.choice, Choice::Forced | Choice::Open);
        let panel = self.panel(&field, asked);
        let chief = panel.chief();
        let tell = |(rival, difference): (&Rival<Move>, _)| {
            self.with_kept_cards_noted(self.worded(difference, Voice::Merit, rival.mv))
        };
        let mut argument = Argument {
            ideas: panel.told().into_iter().map(tell).collect(),
            account: panel.account(),
            ..Argument::default()
        };
        let risk_taken = chief.and_then(|chief| self.risk_taken(chief.mv));
        if let Some(reason) = self.revealed().or(risk_taken).filter(|_| !argument.ideas.is_empty())
        {
            argument.ideas.insert(argument.ideas.len().min(1), reason);
        }
        let richer =
            self.found.plays.iter().find(|valued| valued.margin > best.margin + FOR_THE_GAME);
        if let Some(richer) = richer.filter(|_| rules.target > 0 && self.found.worlds > 0) {
            argument
                .proofs
                .push(Claim::PlaysForGame { other: richer.play.spoken(deal.table) }.stated());
        }
        argument.asides.extend(self.solved());
        if is_close && argument.ideas.is_empty() {
            argument.asides.extend(facts(rules, deal, best.play).into_iter().take(2));
        }
        argument.asides.extend(self.still_open().filter(|_| is_close));
        let verdict = match field.choice {
            Choice::Forced => Some(Claim::OnlyMove.stated()),
            _ if self.found.plays.len() == 1 => Some(Claim::NoDifference.stated()),
            _ => field.verdict(self.game, self.state),
        };
        let rival = chief.map(|chief| (self.game.spoken(self.state, chief.mv), chief.gap));
        let mut reasons = argument.arranged(&field, verdict, rival);
        reasons.extend(
            caveat(deal).or(reasons.is_empty().then_some(Claim::Indifferent)).map(Claim::stated),
        );
        let stakes = Stakes::new(rules, self.state.score);
        Grounds {
            choice: field.choice,
            rival: chief.map(|chief| chief.mv),
            reasons,
            expected_score: Some(stakes.expected_score(deal, &best, advice.exact)),
        }
    }

    /// What speaks against the `worse` play.
    pub(crate) fn drawbacks(&self, worse: Valued) -> Vec<Reason> {
        let Rival { gap, ideas, .. } = self.rival(worse, false);
        let best = self.best().play;
        let tell = |difference| self.worded(difference, Voice::Fault, Move::Play(best));
        let mut reasons = ideas.told().map(tell).collect();
        ideas.account(gap).admit(&mut reasons, falls_behind(best.spoken(self.state.deal.table)));
        reasons
    }
}
