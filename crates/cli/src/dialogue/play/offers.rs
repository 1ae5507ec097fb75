//! Offering a draw, and taking a move back.

use tablero::Seat;
use tablero::host::msg;
use tablero_room::{Command, Due, Proposal, accepts_draw};

use super::Game;
use crate::dialogue::words::Word;

impl Game<'_> {
    /// Asks each of the others in turn. Returns whether the game is drawn.
    pub(super) fn offer_draw(&mut self, proposer: Seat) -> bool {
        let mut answer = Command::Offer { seat: proposer, proposal: Proposal::Draw };
        loop {
            if let Err(refusal) = self.perform(answer) {
                self.console.say(&refusal.message());
            }
            let Some(seat) = self.room.awaited() else { return self.room.is_over() };
            let accepts = if self.room.due() == Some(Due::AnswerDraw(seat)) {
                accepts_draw(self.table().state(), &self.budget)
            } else {
                let question = msg!("play-draw-offer", side = self.table().seat_name(seat));
                self.console.confirm(&question, &[]) == Word::Yes
            };
            answer = match accepts {
                true => Command::Offer { seat, proposal: Proposal::Draw },
                false => Command::Decline,
            };
        }
    }

    /// Takes back the latest move of a person, or a resignation. All at the screen are taken to agree.
    pub(super) fn undo(&mut self) {
        let mut next = self.room.people().max_by_key(|&seat| self.room.last_move_of(seat));
        while let Some(seat) = next {
            if self.perform(Command::Offer { seat, proposal: Proposal::Takeback }).is_err() {
                return self.console.say(&msg!("nothing-to-undo"));
            }
            next = self.room.awaited();
        }
        self.console.say(&msg!("play-undone"));
    }
}
