//! `companion`: follows a game on a real table, where the cards, dice and other moves are typed in,
//! and says what one seat should play.

mod corrections;

use std::path::PathBuf;

use tablero::host::{bail, error, mix, msg};
use tablero::{Arg, Budget, Event, Message, PlayerSpec, Record, Result, Seat, Table, Turn};
use tablero_room::HUMAN;

use super::words::Word::{
    self, Board, Entries, Fix, Help, Instead, Me, No, Nothing, Opponent, Quit, Resume, Undo,
    Unseen, Yes,
};
use super::{Console, read_seat, saves, seat_choices};
use crate::args::Companion;
use crate::output::interrupt;
use crate::overwrite::{self, Kind};

const WORDS: [Word; 8] = [Undo, Instead, Entries, Fix, Board, Unseen, Help, Quit];
/// A card dealt where the advised seat cannot see it.
const FACE_DOWN: &str = "?";

pub fn companion(args: &Companion, console: &mut Console) -> Result<()> {
    let budget =
        Budget { cancel: interrupt().clone(), ..args.thinking.request("advise").budget()? };
    let saved = args.resume.as_deref().map(Record::load).transpose()?;
    let game =
        saved.as_ref().map(|record| record.game.clone()).or(args.game.clone()).unwrap_or_default();
    let mut table = Table::new(&game, None, 0)?;
    let named = saved.iter().flat_map(|record| &record.seats).find(|seat| *seat != HUMAN);
    let player_name = args.player.as_ref().or(named).map_or("best", String::as_str).to_owned();
    let player = player_name.parse()?;
    table.admits(&player)?;
    let path = args
        .save
        .clone()
        .or(args.resume.clone())
        .unwrap_or_else(|| saves::usual_path("companion", table.game()));
    if let Some(path) = &args.save {
        overwrite::check(path, Kind::Record, None, args.force)?;
    }
    let mut seated = args.side.as_deref().map(|side| read_seat(&table, side)).transpose()?;
    let mut follower = Follower {
        table,
        seat: 0,
        player,
        player_name,
        budget,
        path,
        owns_file: false,
        warned: false,
        console,
    };
    if let Some(record) = saved {
        seated = Some(follower.resume(&record)?);
    }
    follower.console.say(&msg!("companion-welcome"));
    while let Some(seat) = seated.take().or_else(|| follower.ask_seat()) {
        follower.seat = seat;
        let next = follower.follow();
        if !follower.table.events().is_empty() {
            follower.console.report(&follower.record());
        }
        if next.is_none() {
            if follower.owns_file && !follower.warned && follower.table.turn() != Turn::Over {
                follower.console.say(&msg!(
                    "saved",
                    command = "companion",
                    path = follower.path.display().to_string()
                ));
            }
            break;
        }
        follower.table.reset(None)?;
    }
    Ok(())
}

struct Follower<'a> {
    table: Table,
    /// The seat that is advised.
    seat: Seat,
    player: PlayerSpec,
    player_name: String,
    budget: Budget,
    path: PathBuf,
    /// Whether the file at `path` is this game's.
    owns_file: bool,
    /// Whether a failure to save has been reported.
    warned: bool,
    console: &'a mut Console,
}

impl Follower<'_> {
    fn record(&self) -> Record {
        let mut record = self.table.record();
        record.seats = (0..self.table.seats())
            .map(|seat| if seat == self.seat { &self.player_name } else { HUMAN }.to_owned())
            .collect();
        record.companion = true;
        record
    }

    fn resume(&mut self, record: &Record) -> Result<Seat> {
        let table = record.replay()?;
        let Some(seat) = record
            .seats
            .iter()
            .take(table.seats())
            .position(|seat| seat != HUMAN)
            .filter(|_| record.companion)
        else {
            bail!(BadRequest, "error-other-command", command = "play");
        };
        self.table = table;
        self.owns_file = true;
        self.console.show(&self.table, seat);
        Ok(seat)
    }

    /// Saves the game so far. If that fails, it says so once and the game goes on.
    fn save(&mut self) {
        if self.table.events().is_empty() && !self.owns_file {
            return;
        }
        if !std::mem::replace(&mut self.owns_file, true) {
            saves::set_aside(&self.path);
        }
        if let Err(error) = saves::save(&self.record(), &self.path)
            && !std::mem::replace(&mut self.warned, true)
        {
            self.console.complain(&error);
        }
    }

    /// Asks who leads, in a card game, and otherwise which side to advise.
    fn ask_seat(&mut self) -> Option<Seat> {
        let seats = self.table.seats();
        let cards = self.table.hides_information();
        let question = if cards {
            msg!("ask-mano", players = seats)
        } else {
            msg!("ask-side", seats = seat_choices(&self.table))
        };
        if !self.owns_file && saves::is_unfinished(&self.path) {
            self.console.say(&msg!("companion-unfinished"));
        }
        loop {
            let words = [Me, Opponent, Resume, Undo, Help, Quit];
            let heard = [&words[..], if cards { &[Yes, No] } else { &[] }].concat();
            let line = self.console.ask(&question, &[], &words)?;
            let seat = match Word::read(&line, &heard) {
                Some((Quit, _)) => return None,
                Some((Resume, _)) => {
                    Record::load(&self.path).and_then(|record| self.resume(&record))
                }
                Some((Undo, _)) => Err(error!(BadRequest, "nothing-to-undo")),
                Some((Help, _)) => {
                    self.console.say(&msg!("companion-help"));
                    continue;
                }
                // The question is often taken as "are you mano?".
                Some((Me | Yes, _)) => Ok(0),
                Some((Opponent | No, _)) if seats == 2 => Ok(1),
                // Seat 0 is mano, and the answer counts from the advised seat.
                _ if cards => read_seat(&self.table, &line)
                    .map(|mano| (seats - mano) % seats)
                    .map_err(|_| error!(BadRequest, "error-mano", players = seats)),
                _ => read_seat(&self.table, &line),
            };
            match seat {
                Ok(seat) => return Some(seat),
                Err(error) => self.console.complain(&error),
            }
        }
    }

    /// Follows one game. `None` if the person leaves, and otherwise a new game is wanted.
    fn follow(&mut self) -> Option<()> {
        loop {
            self.save();
            let question = match self.table.turn() {
                _ if interrupt().is_cancelled() => return None,
                Turn::Seat(seat) if seat == self.seat => {
                    self.advise()?;
                    continue;
                }
                Turn::Seat(seat) if self.table.legal_moves() == ["roll", "double"] => {
                    msg!("ask-dice-or-double", side = self.table.seat_name(seat))
                }
                Turn::Seat(seat) => msg!(
                    "ask-move",
                    side = self.table.seat_name(seat),
                    cards = u8::from(self.table.hides_information())
                ),
                Turn::Chance(_) => match self.table.chance_prompt(self.seat) {
                    Some(question) => question,
                    None => {
                        self.table.play(FACE_DOWN).ok()?;
                        continue;
                    }
                },
                Turn::Over => {
                    self.console.stress(&self.personal(&self.table.outcome()));
                    msg!("companion-again", cards = u8::from(self.table.hides_information()))
                }
            };
            if self.converse(&question)? {
                return Some(());
            }
        }
    }

    /// Marks the advised seat wherever a message names it.
    fn personal(&self, message: &Message) -> Message {
        fn mark(arg: &Arg, own: &Message) -> Arg {
            match arg {
                Arg::Message(message) if message == own => {
                    msg!("seat-you", side = own.clone()).into()
                }
                Arg::Message(Message { id, args }) => Message {
                    id,
                    args: args.iter().map(|(name, arg)| (*name, mark(arg, own))).collect(),
                }
                .into(),
                Arg::List(items) => Arg::List(items.iter().map(|item| mark(item, own)).collect()),
                other => other.clone(),
            }
        }
        let own = self.table.seat_name(self.seat);
        Message {
            id: message.id,
            args: message.args.iter().map(|(name, arg)| (*name, mark(arg, &own))).collect(),
        }
    }

    fn announce(&self, event: &Event) {
        event.remarks.iter().for_each(|remark| self.console.say(&self.personal(remark)));
    }

    fn advise(&mut self) -> Option<()> {
        let budget = Budget {
            seed: mix(self.budget.seed, self.table.events().len() as u64),
            ..self.budget.clone()
        };
        let played = self.table.explain(&self.player, &budget).and_then(|(advice, explanation)| {
            Ok((self.table.play(&advice.mv)?.clone(), explanation))
        });
        let (event, explanation) = played.inspect_err(|error| self.console.complain(error)).ok()?;
        self.console.print("");
        super::coach::advise(self.console, &event.text, &explanation);
        self.announce(&event);
        if !self.table.hides_information() {
            self.console.show(&self.table, self.seat);
        } else if self.table.turn() != Turn::Over {
            self.table.scene(self.seat).notes.iter().skip(1).for_each(|note| {
                self.console.print(&format!("  {}", self.console.out.word(&self.personal(note))))
            });
        }
        Some(())
    }

    /// Asks until the table changes. Returns whether to start afresh, or `None` if the person leaves.
    fn converse(&mut self, question: &Message) -> Option<bool> {
        let over = self.table.turn() == Turn::Over;
        let words =
            [&WORDS[..], if over { &[Word::Yes, Word::No][..] } else { &[Nothing] }].concat();
        // The lines of a move that is being typed piece by piece.
        let mut partial: Vec<String> = Vec::new();
        loop {
            let follow_up = self.table.follow_up(&partial.join("+"));
            let line = self.console.ask(
                &self.personal(follow_up.as_ref().unwrap_or(question)),
                &self.table.legal_moves(),
                &words,
            )?;
            let outcome = match Word::read(&line, &words) {
                Some((Quit | Word::No, _)) => return None,
                Some((Word::Yes, _)) => return Some(true),
                Some((Undo, _)) if partial.pop().is_some() => continue,
                Some((Undo, _)) => return Some(!self.undo()),
                Some((Instead, text)) => self.replace_own_move(text),
                Some((Fix, text)) => self.fix(text),
                Some((Nothing, _)) => self.enter(&partial.join("+")),
                Some((word, _)) => {
                    self.inform(word);
                    continue;
                }
                None if over || line.is_empty() && partial.is_empty() => continue,
                None => {
                    let text = [partial.as_slice(), std::slice::from_ref(&line)].concat().join("+");
                    if !line.is_empty() && self.table.follow_up(&text).is_some() {
                        partial.push(line);
                        continue;
                    }
                    self.enter(&text)
                }
            };
            match outcome {
                Ok(()) => return Some(false),
                Err(error) => self.console.complain(&error),
            }
        }
    }

    fn inform(&self, word: Word) {
        match (word, self.table.unseen(self.seat)) {
            (Unseen, Some(unseen)) => self.console.say(&unseen),
            (Board | Unseen, _) => self.console.show(&self.table, self.seat),
            (Entries, _) => {
                for (number, at) in self.entries().into_iter().enumerate() {
                    let event = &self.table.events()[at];
                    let who = if let Turn::Seat(seat) = event.turn {
                        self.console.out.word(&self.table.seat_name(seat))
                    } else {
                        String::new()
                    };
                    self.console
                        .print(format!("{:>4}  {:14}{who}", number + 1, event.text).trim_end());
                }
            }
            _ => self.console.say(&msg!("companion-help")),
        }
    }

    /// Enters a line, all of it or none.
    fn enter(&mut self, line: &str) -> Result<()> {
        let first = self.table.events().len();
        let parts = self.table.split_events(line)?;
        let question =
            |this: &Self| this.table.chance_prompt(this.seat).map(|question| question.id);
        let first_question = question(self);
        for (at, text) in parts.iter().enumerate() {
            let played = match () {
                () if self.table.hides_information() && question(self) != first_question => {
                    Err(error!(BadRequest, "error-too-many-cards", count = at))
                }
                () if text == FACE_DOWN => Err(error!(IllegalMove, "error-card", text = FACE_DOWN)),
                () => self.table.play(text).map(drop),
            };
            if played.is_err() {
                self.rewind(first);
                return played;
            }
        }
        let entered = &self.table.events()[first..];
        let cards: Vec<Message> = entered.iter().filter_map(|event| event.card.clone()).collect();
        if !cards.is_empty() {
            self.console.say(&msg!("companion-cards", cards = cards));
        }
        entered.iter().for_each(|event| self.announce(event));
        Ok(())
    }
}
