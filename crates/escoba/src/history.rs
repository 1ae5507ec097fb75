//! Working back from the present to the deal as it stood before each known play.

use crate::cards::Cards;
use crate::deal::{Deal, Play};
use crate::rules::Rules;

/// The deal before each of `plays`, with every card since played back in its hand, and last the
/// deal as it is now. `None` if the plays cannot have led to `now`.
pub(crate) fn rewind(rules: &Rules, now: &Deal, plays: &[Play]) -> Option<Vec<Deal>> {
    let mut deals = vec![*now];
    for &play in plays.iter().rev() {
        let mut deal = deals[deals.len() - 1];
        if deal.held[..rules.players].iter().all(|&held| held == 3) {
            (deal.hands, deal.held) = Default::default();
            deal.deck += 3 * rules.players as u8;
        }
        let seat = rules.after(deal.turn, rules.players - 1);
        let team = rules.team(seat);
        let place = if play.taken.is_empty() { &mut deal.table } else { &mut deal.piles[team] };
        if !((play.taken | play.card) - *place).is_empty()
            || deal.deck > 36 - 3 * rules.players as u8
        {
            return None;
        }
        *place -= play.taken | play.card;
        deal.table |= play.taken;
        deal.escobas[team] = deal.escobas[team].saturating_sub(deal.sweeps(play).into());
        deal.hands[seat] |= play.card;
        deal.held[seat] += 1;
        deal.turn = seat;
        deal.passed = [0; 4];
        deals.push(deal);
    }
    deals.reverse();
    // Who captured last, and what was passed over, can only be followed forward.
    if deals[0].piles == [Cards::NONE; 3] && !plays.is_empty() {
        deals[0].last = None;
    }
    for (at, &play) in plays.iter().enumerate() {
        let next = deals[at].after(rules, play);
        deals[at + 1].last = next.last;
        deals[at + 1].passed = next.passed;
    }
    Some(deals)
}
