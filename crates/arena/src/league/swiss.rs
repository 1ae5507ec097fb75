//! Drawing a round of a Swiss league.
//!
//! Players are ranked by rating and not by points, so nobody needs a bye: whoever is left over, or has
//! come late, meets someone who already has an opponent in that round.

use std::collections::HashSet;

/// How many meetings are tried in search of a round in which nobody plays twice.
const MOST_TRIES: usize = 100_000;

/// Two players, the one with the lower number first.
pub(super) fn unordered([one, other]: [usize; 2]) -> [usize; 2] {
    [one.min(other), one.max(other)]
}

/// Pairs `waiting` from the top, each with the nearest stranger that leaves the rest a way to be paired.
/// At most one is left over. `None` if there is no such way, or `tries` run out.
fn pair_off(
    waiting: &[usize],
    met: &HashSet<[usize; 2]>,
    tries: &mut usize,
) -> Option<Vec<[usize; 2]>> {
    let [player, others @ ..] = waiting else { return Some(Vec::new()) };
    for (at, &opponent) in others.iter().enumerate() {
        let meeting = unordered([*player, opponent]);
        if !met.contains(&meeting) {
            *tries = tries.checked_sub(1)?;
            if let Some(rest) = pair_off(&[&others[..at], &others[at + 1..]].concat(), met, tries) {
                return Some([vec![meeting], rest].concat());
            }
        }
    }
    others.is_empty().then(Vec::new)
}

/// The meetings that give an opponent to each player who has none in `drawn`. `ranking` is best first, and
/// `met` holds the meetings of all rounds.
pub(super) fn complete_round(
    ranking: &[usize],
    drawn: &[[usize; 2]],
    met: &HashSet<[usize; 2]>,
) -> Vec<[usize; 2]> {
    let mut busy: HashSet<usize> = drawn.iter().flatten().copied().collect();
    let waiting: Vec<usize> =
        ranking.iter().copied().filter(|player| !busy.contains(player)).collect();
    let mut tries = MOST_TRIES;
    let mut meetings = pair_off(&waiting, met, &mut tries).unwrap_or_default();
    busy.extend(meetings.iter().flatten());
    for (place, &player) in ranking.iter().enumerate() {
        if busy.contains(&player) {
            continue;
        }
        let others = ranking.iter().enumerate().filter(|&(_, &other)| other != player);
        let strangers = others.filter(|&(_, &other)| !met.contains(&unordered([player, other])));
        let nearest =
            strangers.min_by_key(|&(at, other)| (busy.contains(other), at.abs_diff(place)));
        if let Some((_, &opponent)) = nearest {
            busy.extend([player, opponent]);
            meetings.push(unordered([player, opponent]));
        }
    }
    meetings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_meet_unless_they_have_met_and_the_odd_one_out_still_plays() {
        assert_eq!(complete_round(&[3, 0, 1, 2], &[], &HashSet::new()), [[0, 3], [1, 2]]);
        assert_eq!(complete_round(&[3, 0, 1, 2], &[], &[[0, 3]].into()), [[1, 3], [0, 2]]);
        assert_eq!(complete_round(&[0, 1, 2, 3], &[], &[[2, 3]].into()), [[0, 2], [1, 3]]);
        assert_eq!(complete_round(&[0, 1, 2], &[], &HashSet::new()), [[0, 1], [1, 2]]);
    }

    #[test]
    fn a_latecomer_changes_no_meeting_that_was_drawn() {
        let drawn = [[0, 1], [2, 3]];
        assert_eq!(complete_round(&[0, 1, 2, 3], &drawn, &drawn.into()), [[0; 2]; 0]);
        assert_eq!(complete_round(&[0, 1, 2, 3, 4], &drawn, &drawn.into()), [[3, 4]]);
    }
}
