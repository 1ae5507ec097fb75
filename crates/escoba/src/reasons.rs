//! Why a play is right, in a card player's terms.

use tablero_core::{Message, msg};

use crate::cards::{Card, Cards};
use crate::count::Prize;
use crate::deal::{Deal, Play};
use crate::engine::{Search, Valued};
use crate::expert::expert_play;
use crate::rules::Rules;

tablero_core::reasons! {
    /// There is one play, or for the expert one capture.
    OnlyMove = "escoba-only_move",
    /// It takes the whole table.
    Escoba = "escoba-escoba",
    TakesSevenOfOros = "escoba-takes_seven_of_oros",
    /// The expert's tests, in order.
    MoreSevens = "escoba-more_sevens",
    MoreOros = "escoba-more_oros",
    MoreCards = "escoba-more_cards",
    KeepsSevenOfOros = "escoba-keeps_seven_of_oros",
    DeniesEscoba = "escoba-denies_escoba",
    SetsUpEscoba = "escoba-sets_up_escoba",
    LeavesFewerSevens = "escoba-leaves_fewer_sevens",
    LeavesFewerOros = "escoba-leaves_fewer_oros",
    RepeatsFaceCard = "escoba-repeats_face_card",
    Indifferent = "escoba-indifferent",
    /// What goes to the pile, the card played included.
    Takes { cards: u32, sevens: u32, oros: u32 } = "escoba-takes",
    /// These points can no longer be lost.
    Secures { prizes: Vec<Message> } = "escoba-secures",
    /// No unseen card makes fifteen with the whole table left.
    NoEscoba { sum: u32 } = "escoba-no_escoba",
    /// The chance that the next seat can sweep, if every unseen card is as likely to be in its hand.
    EscobaRisk { percent: f64, cards: u32, unseen: u32 } = "escoba-escoba_risk",
    /// The expert's play is worth this much less, and risks an escoba this often.
    WhyNot { other: String, gap: f64, percent: f64 } = "escoba-why_not",
    /// The points that are not yet decided, and the sevens and oros that are still unseen.
    StillOpen { prizes: Vec<Message>, sevens: u32, oros: u32 } = "escoba-still_open",
    /// The opposing hand is known, and best play ends the deal with this difference.
    Solved { margin: f64 } = "escoba-solved",
    /// Another play has more points, but this one more chance of winning the game.
    PlaysForGame { other: String } = "escoba-plays_for_game",
    /// Some captured cards were not given, and count as unseen.
    PilesUnknown = "escoba-piles_unknown",
}

impl Prize {
    pub(crate) fn name(self, rules: &Rules) -> Message {
        match self {
            Self::SevenOfOros => msg!("prize-seven-of-oros"),
            Self::Sevens if rules.setenta.is_some() => msg!("prize-setenta"),
            Self::Sevens => msg!("prize-sevens"),
            Self::Oros => msg!("prize-oros"),
            Self::Cards => msg!("prize-cards"),
        }
    }
}

/// Says so if more cards are unseen than the deck and the hidden hands can hold.
pub(crate) fn caveat(deal: &Deal) -> Option<Reason> {
    let hidden: u32 =
        deal.held.iter().zip(deal.hands).map(|(&held, hand)| u32::from(held) - hand.len()).sum();
    (deal.unseen().len() > u32::from(deal.deck) + hidden).then_some(Reason::PilesUnknown)
}

/// The chance that `held` cards out of `unseen` include one of `wanted`.
#[inline(always)]
pub(crate) fn chance_of_holding(wanted: u32, unseen: u32, held: u32) -> f32 {
    let misses =
        |drawn: u32| (unseen - drawn).saturating_sub(wanted) as f32 / (unseen - drawn) as f32;
    1.0 - (0..held.min(unseen)).map(misses).product::<f32>()
}

/// The unseen cards that would sweep the table of `deal`, and the chance in percent that the seat
/// to move has one, or is dealt one.
fn risk(deal: &Deal) -> (u32, f64) {
    let unseen = deal.unseen();
    let held = if deal.is_between_hands() { deal.deck.min(3) } else { deal.held[deal.turn] };
    let cards = (unseen & deal.table.sweepers()).len();
    (
        cards,
        (f64::from(chance_of_holding(cards, unseen.len(), held.into())) * 1000.0).round() / 10.0,
    )
}

fn rounded(points: f32) -> f64 {
    (f64::from(points) * 100.0).round() / 100.0
}

/// What `play` does, whoever chose it.
pub(crate) fn facts(rules: &Rules, deal: &Deal, play: Play) -> Vec<Reason> {
    let next = deal.after(rules, play);
    let team = rules.team(deal.turn);
    let mut reasons = Vec::new();
    let won = next.piles[team] - deal.piles[team];
    reasons.extend(deal.sweeps(play).then_some(Reason::Escoba));
    reasons.extend(won.has(Card::SEVEN_OF_OROS).then_some(Reason::TakesSevenOfOros));
    if !won.is_empty() {
        reasons.push(Reason::Takes {
            cards: won.len(),
            sevens: (won & Cards::SEVENS).len(),
            oros: (won & Cards::OROS).len(),
        });
    }
    let newly = |prize: &&Prize| {
        prize.secured_by(rules, &deal.piles).is_none()
            && prize.secured_by(rules, &next.piles) == Some(team)
    };
    let prizes: Vec<Message> =
        Prize::ALL[1..].iter().filter(newly).map(|prize| prize.name(rules)).collect();
    if !prizes.is_empty() {
        reasons.push(Reason::Secures { prizes });
    }
    if !next.table.is_empty() && !next.is_over() {
        reasons.push(match risk(&next) {
            (0, _) => Reason::NoEscoba { sum: next.table.sum() },
            (cards, percent) => Reason::EscobaRisk { percent, cards, unseen: next.unseen().len() },
        });
    }
    reasons
}

/// Where `play` does worse than `best`: in what it takes, and in the risk that it leaves.
pub(crate) fn against(rules: &Rules, deal: &Deal, play: Play, best: Play) -> Vec<Message> {
    let [next, better] = [play, best].map(|play| deal.after(rules, play));
    let [won, missed] = [&next, &better].map(|after| after.piles[rules.team(deal.turn)]);
    let missed = missed - won;
    let percent = if next.is_over() { 0.0 } else { risk(&next).1 };
    let facts = [
        (deal.sweeps(best) && !deal.sweeps(play)).then(|| msg!("against-no_escoba")),
        (!missed.is_empty()).then(|| {
            msg!("against-leaves_cards", cards = missed.iter().map(Card::name).collect::<Vec<_>>())
        }),
        (percent > risk(&better).1).then(|| msg!("against-risk", percent = percent)),
    ];
    facts.into_iter().flatten().collect()
}

/// The case for the best play of a search from `deal`.
pub(crate) fn explain(rules: &Rules, deal: &Deal, found: &Search) -> Vec<Reason> {
    let best = found.plays[0];
    let mut reasons = facts(rules, deal, best.play);
    if deal.plays(rules).len() == 1 {
        reasons.insert(0, Reason::OnlyMove);
    }
    reasons
        .extend(found.solution.is_some().then_some(Reason::Solved { margin: best.margin.into() }));
    let obvious = expert_play(rules, deal);
    if let Some(Valued { play, margin, .. }) =
        found.plays.iter().find(|valued| valued.play == obvious && obvious != best.play)
    {
        match rounded(best.margin - margin) {
            gap if gap > 0.0 => reasons.push(Reason::WhyNot {
                other: play.to_string(),
                gap,
                percent: risk(&deal.after(rules, *play)).1,
            }),
            gap if gap < 0.0 && rules.target > 0 && found.worlds > 0 => {
                reasons.push(Reason::PlaysForGame { other: play.to_string() })
            }
            _ => {}
        }
    }
    let next = deal.after(rules, best.play);
    let open = Prize::ALL.into_iter().filter(|prize| prize.is_open(rules, &next.piles));
    let prizes: Vec<Message> = open.map(|prize| prize.name(rules)).collect();
    if found.solution.is_none() && !prizes.is_empty() && caveat(deal).is_none() {
        let unseen = |kind: Cards| (deal.unseen() & kind).len();
        reasons.push(Reason::StillOpen {
            prizes,
            sevens: unseen(Cards::SEVENS),
            oros: unseen(Cards::OROS),
        });
    }
    reasons
}

#[cfg(test)]
mod tests {
    use tablero_core::random::stream;

    use super::*;

    #[test]
    fn the_stated_risk_of_an_escoba_equals_enumeration() {
        let rules = Rules::new(&mut tablero_core::Options::default()).unwrap();
        let mut rng = stream(5, 0);
        let mut risky = 0;
        for _ in 0..12 {
            let mut deal = Deal::random(&rules, &mut rng);
            while !deal.is_over() {
                let plays = deal.plays(&rules);
                let play = plays[plays.len() / 3];
                let seen = deal.seen_by(deal.turn).after(&rules, play);
                let held =
                    if seen.is_between_hands() { seen.deck.min(3) } else { seen.held[seen.turn] };
                let mut hands = vec![Cards::NONE];
                for _ in 0..held {
                    hands = hands
                        .iter()
                        .flat_map(|&hand| {
                            (seen.unseen() - hand).iter().map(move |card| hand | card)
                        })
                        .collect();
                }
                let sweeps = |hand: &&Cards| {
                    !seen.table.is_empty()
                        && hand.iter().any(|card| {
                            seen.table.iter().map(Card::value).sum::<u8>() + card.value() == 15
                        })
                };
                let counted =
                    100.0 * hands.iter().filter(sweeps).count() as f64 / hands.len() as f64;
                assert!((risk(&seen).1 - counted).abs() <= 0.051, "{counted} {seen:?}");
                risky += usize::from(counted > 0.0);
                deal = deal.after(&rules, play);
                deal.refill(&rules, &mut rng);
            }
        }
        assert!(risky > 50);
    }
}
