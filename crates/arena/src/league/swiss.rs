//! Drawing a round of a Swiss league.
//!
//! Players are ranked by rating and not by points, so nobody needs a bye: whoever is left over, or has
//! come late, meets someone who already has an opponent in that round.

use std::collections::HashSet;

/// Two players, the one with the lower number first.
pub(super) fn unordered([one, other]: [usize; 2]) -> [usize; 2] {
    [one.min(other), one.max(other)]
}

/// The meetings that give an opponent to each player who has none in `drawn`. `ranking` is best first, and
/// `met` holds the meetings of all rounds.
pub(super) fn complete_round(
    ranking: &[usize],
    drawn: &[[usize; 2]],
    met: &HashSet<[usize; 2]>,
) -> Vec<[usize; 2]> {
    let mut busy: HashSet<usize> = drawn.iter().flatten().copied().collect();
    let mut meetings = Vec::new();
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
        assert_eq!(complete_round(&[0, 1, 2], &[], &HashSet::new()), [[0, 1], [1, 2]]);
    }

    #[test]
    fn a_latecomer_changes_no_meeting_that_was_drawn() {
        let drawn = [[0, 1], [2, 3]];
        assert_eq!(complete_round(&[0, 1, 2, 3], &drawn, &drawn.into()), [[0; 2]; 0]);
        assert_eq!(complete_round(&[0, 1, 2, 3, 4], &drawn, &drawn.into()), [[3, 4]]);
    }
}
