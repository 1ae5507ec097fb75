//! Escoba as text and as a scene.

mod cards;
mod plays;
mod position;
mod reckoning;
mod remarks;

use tablero_core::scene::{Cell, Layout, Piece};
use tablero_core::scoring::{MatchScore, Settlement};
use tablero_core::{Arg, Game, Message, Misplay, Notation, Result, Scene, Seat, Shape, Tone, msg};

use crate::cards::Cards;
use crate::game::{Due, Escoba, Move, State, View};

impl Escoba {
    /// What a side is called.
    fn team_name(&self, team: usize) -> Message {
        if self.rules.players == 4 {
            msg!("seat-partners", first = team + 1, second = team + 3)
        } else {
            self.seat_name(team)
        }
    }
}

impl Notation for Escoba {
    fn read_position(&self, text: &str) -> Result<State> {
        position::read(self, text)
    }

    fn write_position(&self, state: &State) -> String {
        position::write(self, state, position::viewer(&self.rules, &state.deal))
    }

    fn write_whole(&self, state: &State) -> String {
        self.write_position(state) + &position::write_others(&self.rules, &state.deal)
    }

    fn write_view(&self, view: &View) -> String {
        position::write(self, &view.state, view.seat)
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Move> {
        match self.due(&state.deal) {
            Some(due) => plays::read_dealt(&self.rules, &state.deal, due, text).map(Move::Deal),
            None => plays::read_play(&self.rules, &state.deal, text).map(Move::Play),
        }
    }

    fn split_events(&self, state: &State, text: &str) -> Result<Vec<String>> {
        if self.due(&state.deal).is_none() || text.trim() == "?" {
            return Ok(vec![text.to_owned()]);
        }
        Ok(cards::read_cards(&self.rules, text)?.iter().map(ToString::to_string).collect())
    }

    fn follow_up(&self, state: &State, text: &str) -> Option<Message> {
        self.due(&state.deal)
            .is_none()
            .then(|| plays::follow_up(&self.rules, &state.deal, text))
            .flatten()
    }

    fn write_move(&self, _: &State, mv: Move) -> String {
        match mv {
            Move::Deal(card) => card.map_or("?".to_owned(), |card| card.to_string()),
            Move::Play(play) => play.to_string(),
        }
    }

    fn scene(&self, view: &View, seat: Seat) -> Scene {
        let rules = &self.rules;
        let deal = view.deal();
        let mut rows = Vec::new();
        let mut cells = Vec::new();
        let mut row = |title: Message, cards: Cards, backs: u32| {
            let faces = cards.iter().map(|card| {
                (card.to_string(), Piece::Card { value: card.value(), suit: card.suit() })
            });
            let pieces = faces.chain((0..backs).map(|_| (String::new(), Piece::Back)));
            cells.extend(pieces.enumerate().map(|(x, (name, piece))| Cell {
                name,
                x,
                y: rows.len(),
                pieces: vec![piece],
            }));
            rows.push(title);
        };
        for other in (1..rules.players).map(|steps| rules.after(seat, steps)) {
            row(self.seat_name(other), Cards::NONE, deal.held[other].into());
        }
        row(msg!("row-table", sum = deal.table.sum()), deal.table, 0);
        row(
            self.seat_name(seat),
            deal.hands[seat],
            u32::from(deal.held[seat]) - deal.hands[seat].len(),
        );
        let mut notes = vec![msg!("note-deck", cards = deal.deck)];
        notes.extend((0..rules.teams()).map(|team| self.pile_note(deal, team)));
        notes.extend((rules.target > 0).then(|| self.score_note(&view.state)));
        Scene { layout: Layout::Cards { rows }, cells, notes }
    }

    fn unseen(&self, view: &View) -> Option<Message> {
        let unseen = view.deal().unseen();
        Some(msg!("note-unseen", count = unseen.len(), cards = cards::list(unseen, " ")))
    }

    fn dealt_card(&self, mv: Move) -> Option<Message> {
        if let Move::Deal(Some(card)) = mv { Some(card.name()) } else { None }
    }

    fn clicks(&self, _: &State, mv: Move, _: Seat) -> Vec<String> {
        let Move::Play(play) = mv else { return Vec::new() };
        [play.card].into_iter().chain(play.taken.iter()).map(|card| card.to_string()).collect()
    }

    fn shapes(&self, state: &State, mv: Move, seat: Seat, tone: Tone) -> Vec<Shape> {
        self.clicks(state, mv, seat).into_iter().map(|card| Shape::cell(card, tone)).collect()
    }

    fn spoken(&self, state: &State, mv: Move) -> Arg {
        match mv {
            Move::Play(play) => play.spoken(state.deal.table),
            Move::Deal(_) => self.write_move(state, mv).into(),
        }
    }

    fn seat_name(&self, seat: Seat) -> Message {
        msg!("seat-number", number = seat + 1)
    }

    fn remarks(&self, state: &State, mv: Move) -> Vec<Message> {
        self.announce(state, mv)
    }

    fn misplay(&self, state: &State, seat: Seat, cells: &[String]) -> Option<Misplay> {
        let text = cells.join("+");
        let refusal = self.read_move(state, &text).err()?;
        let play = plays::read_shape(&self.rules, &text).ok()?;
        if !play.taken.is_empty() || !state.deal.playable().has(play.card) {
            return Some(Misplay { cause: msg!("error-no-capture"), position: None });
        }
        let mut next = self.play(state, Move::Play(play));
        // Nothing can be read from plays that did not keep to the rules.
        next.history.clear();
        Some(Misplay { cause: refusal.message, position: Some(position::write(self, &next, seat)) })
    }

    fn cheer(&self, state: &State, mv: Move) -> Option<Message> {
        let Move::Play(play) = mv else { return None };
        state.deal.sweeps(play).then(|| msg!("remark-escoba"))
    }

    fn holdings(&self, state: &State, seat: Seat) -> Option<Message> {
        let team = self.rules.team(seat);
        let cards = self.pile(&state.deal, team).len();
        Some(msg!("holds-pile", cards = cards, escobas = state.deal.escobas[team]))
    }

    fn match_score(&self, state: &State) -> Option<MatchScore> {
        let points = self.by_team(|team| state.score[team].into());
        (self.rules.target > 0).then(|| MatchScore { points, target: self.rules.target.into() })
    }

    fn settlement(&self, state: &State, mv: Move) -> Option<Settlement> {
        let Move::Play(play) = mv else { return None };
        let deal = state.deal.after(&self.rules, play);
        deal.is_over().then(|| self.reckon(&deal))
    }

    fn has_printed_faces(&self) -> bool {
        self.rules.printed_faces
    }

    fn chance_prompt(&self, state: &State, seat: Seat) -> Option<Message> {
        match self.due(&state.deal)? {
            Due::Table => Some(msg!("ask-table", count = state.deal.deck - 36)),
            Due::Hand(to) => {
                (to == seat).then(|| msg!("ask-hand", count = 3 - state.deal.held[seat]))
            }
        }
    }
}
