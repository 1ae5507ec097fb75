//! The rules of a variant, for a learner.

use tablero_core::{Game, Message, Notation, msg};

use crate::bits::Bits;
use crate::game::Draughts;
use crate::rules::{Blocked, Choice, Endings, Rules};

impl<B: Bits, const STRAIGHT: bool> Draughts<B, STRAIGHT> {
    pub(crate) fn rules_in_words(&self) -> Vec<Message> {
        let rules = &self.rules;
        let mut moves = Vec::new();
        self.moves(&self.start(), &mut moves);
        let choice = match rules.choice {
            Choice::Free => "free",
            Choice::KingFirst => "king",
            Choice::MostPieces => "pieces",
            Choice::MostKings => "kings",
            Choice::Italian => "italian",
        };
        let passing = match (rules.crowns_in_passing, rules.men_capture_backward || STRAIGHT) {
            (true, _) => "king",
            (false, true) => "man",
            (false, false) => "stops",
        };
        let blocked = match rules.blocked {
            Blocked::Loses => "loses",
            Blocked::Wins => "wins",
            Blocked::Count => "count",
        };
        let endings = match rules.endings {
            Endings::Unlimited => None,
            Endings::International => Some("international"),
            Endings::Russian => Some("russian"),
            Endings::Forzosa => Some("forzosa"),
            Endings::ThirteenCount => Some("thirteen"),
            Endings::OneEach => Some("one"),
        };
        let straight = u8::from(STRAIGHT);
        let lesson = [
            Some(msg!(
                "rule-draughts-start",
                size = rules.size,
                men = Rules::men(rules.size, STRAIGHT),
                first = rules.first.name(),
                straight = straight
            )),
            Some(msg!(
                "rule-draughts-capture",
                ways = if STRAIGHT { 2 } else { u8::from(rules.men_capture_backward) }
            )),
            (!rules.men_capture_kings).then(|| msg!("rule-draughts-kings-safe")),
            Some(msg!("rule-draughts-choice", choice = choice)),
            Some(msg!("rule-draughts-removal", straight = straight)),
            Some(msg!("rule-draughts-crowning", passing = passing)),
            Some(msg!("rule-draughts-king", kind = u8::from(rules.kings_fly) + straight)),
            Some(msg!("rule-draughts-end", blocked = blocked)),
            Some(msg!("rule-draughts-draw", moves = rules.quiet_moves)),
            endings.map(|endings| msg!("rule-draughts-endings", endings = endings)),
            Some(msg!("rule-notation", example = self.write_move(&self.start(), moves[0]))),
        ];
        lesson.into_iter().flatten().collect()
    }
}
