//! `play`: a game in the terminal, with a person or a computer at each seat.

mod coaching;
mod offers;
mod saving;

use std::path::PathBuf;

use tablero::host::{bail, fold, mix, msg, nearest};
use tablero::{Arg, Budget, Code, Ending, Event, Record, Result, Seat, Table, Turn};
use tablero_arena::{Allowance, Contestant, Fault, Limits};
use tablero_room::{Command, Due, Refusal, Room, Time};

use super::Console;
use super::seating::{computers, seating};
use super::words::Word::{
    self, Board, Coach, Draw, Help, Hint, Moves, Quit, Resign, Save, Undo, Why,
};
use crate::args::Play;
use crate::output::interrupt;

const WORDS: [Word; 11] = [Hint, Why, Coach, Undo, Resign, Draw, Save, Moves, Board, Help, Quit];
/// More legal moves than fit in this many characters are listed only on request.
const LISTED: usize = 230;
/// How long past its time an outside engine is waited for.
const GRACE_MS: u64 = 10_000;
/// Backgammon's move that leaves the cube alone, which Enter plays.
const ROLL: &str = "roll";
/// The terminal's games have no clocks, so their rooms are always told the same time.
const NOW: Time = Time::ZERO;

pub fn play(args: &Play, console: &mut Console) -> Result<()> {
    let mut budget = args.thinking.request("advise").budget()?;
    budget.seed = args.thinking.seed.unwrap_or_else(|| rand::random::<u32>().into());
    budget.cancel = interrupt().clone();
    let saved = args.resume.as_deref().map(Record::load).transpose()?;
    let mut table = match &saved {
        Some(record) if record.companion => {
            bail!(BadRequest, "error-other-command", command = "companion")
        }
        Some(record) => record.replay()?,
        None => Table::new(
            args.game.as_deref().unwrap_or_default(),
            args.position.as_deref(),
            budget.seed,
        )?,
    };
    if table.hides_information() && table.start().is_some() {
        bail!(BadRequest, "error-hidden-start");
    }
    let seats = seating(args, &table, saved)?;
    let mut save_path = args.resume.clone();
    let mut coached = args.coach;
    loop {
        let mut game = Game {
            computers: computers(&seats, &mut table)?,
            room: Room::among_friends(table, &seats, NOW)?,
            budget: budget.clone(),
            console,
            save_path: save_path.take(),
            viewer: None,
            coached,
        };
        let again = game.run();
        coached = game.coached;
        game.console.report(&game.room.record());
        if !again {
            return Ok(());
        }
        budget.seed = mix(budget.seed, 1) >> 32;
        table = Table::new(game.table().game(), game.table().start(), budget.seed)?;
    }
}

/// Sorts moves as people would, with 9-13 before 10-14: a longer run of digits is a larger number.
fn reading_order(mv: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = mv.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| (run.len(), run.to_vec())).collect()
}

struct Game<'a> {
    room: Room,
    computers: Vec<Option<Box<dyn Contestant>>>,
    budget: Budget,
    console: &'a mut Console,
    save_path: Option<PathBuf>,
    /// The person who last had the screen.
    viewer: Option<Seat>,
    /// Whether each of a person's moves gets a comment.
    coached: bool,
}

impl Game<'_> {
    fn table(&self) -> &Table {
        self.room.table()
    }

    fn has_people(&self) -> bool {
        self.room.people().next().is_some()
    }

    /// Has the room carry out `command`, and tells of what happens.
    fn perform(&mut self, command: Command) -> std::result::Result<(), Refusal> {
        let told = self.table().events().len();
        self.room.perform(command, NOW)?;
        self.table().events().iter().skip(told).for_each(|event| self.announce(event));
        Ok(())
    }

    /// Plays to the end, or until someone leaves. Returns whether another game is wanted.
    fn run(&mut self) -> bool {
        for (seat, occupant) in self.room.setup().seats.iter().enumerate() {
            let side = self.table().seat_name(seat);
            self.console.say(&msg!("play-seat", side = side, player = occupant.player.as_str()));
        }
        if self.has_people() {
            self.console.say(&msg!("play-welcome"));
        }
        for seat in 0..self.table().seats() {
            self.with_computer(seat, |computer, table, allowance| {
                computer.begin(table, seat, allowance)
            });
        }
        self.perform(Command::Open).expect("a room can always be opened");
        loop {
            match (self.room.due(), self.table().turn()) {
                _ if interrupt().is_cancelled() => return self.leave(),
                (Some(Due::Think(seat)), _) => self.computer_turn(seat),
                (_, Turn::Seat(seat)) if self.person_turn(seat).is_none() => return self.leave(),
                (_, Turn::Over) => {
                    self.console.show(self.table(), self.viewer.unwrap_or(0));
                    self.console.stress(&self.table().outcome());
                    match self.ask_again() {
                        Undo => self.undo(),
                        word => {
                            self.keep();
                            return word == Word::Yes;
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn ask_again(&mut self) -> Word {
        while self.has_people() {
            match self.console.confirm(&msg!("play-again"), &[Undo, Save, Why]) {
                Save => self.save(None),
                Why => self.explain_last(self.viewer.unwrap_or(0)),
                word => return word,
            }
        }
        Word::No
    }

    fn announce(&self, event: &Event) {
        // A move that touches no piece, such as a double, is told by its remarks.
        let is_told = self.table().hides_information() || event.is_call;
        if let (Turn::Seat(seat), false) = (event.turn, is_told) {
            self.console.say(&msg!(
                "play-move",
                side = self.table().seat_name(seat),
                mv = event.shown.clone().map_or(event.text.as_str().into(), Arg::from)
            ));
        }
        event.remarks.iter().for_each(|remark| self.console.say(remark));
    }

    /// Lets the computer at `seat`, if there is one, do something. It forfeits if that fails.
    fn with_computer<T>(
        &mut self,
        seat: Seat,
        act: impl FnOnce(&mut dyn Contestant, &mut Table, &Allowance) -> std::result::Result<T, Fault>,
    ) -> Option<T> {
        let Budget { time, nodes, depth, threads, seed, .. } = self.budget;
        let unlimited = nodes.is_none() && depth.is_none();
        let time_ms = time
            .or(unlimited.then_some(tablero::limits::DEFAULT_TIME))
            .map(|time| time.as_millis() as u64);
        let allowance = Allowance {
            limits: Limits { time_ms, clock: None, nodes, depth, grace_ms: GRACE_MS },
            clocks: Vec::new(),
            threads,
            seed: mix(seed, self.table().events().len() as u64),
            cancel: interrupt().clone(),
        };
        match act(self.computers[seat].as_mut()?.as_mut(), self.room.consult(), &allowance) {
            _ if interrupt().is_cancelled() => None,
            Ok(answer) => Some(answer),
            Err(fault) => {
                self.forfeit(seat, fault);
                None
            }
        }
    }

    fn forfeit(&mut self, seat: Seat, fault: Fault) {
        if let Some(computer) = self.computers[seat].as_mut().filter(|_| fault != Fault::Resigned) {
            let evidence = computer.evidence();
            let out = self.console.out;
            evidence.lines(out.lang).iter().for_each(|line| out.note(line));
        }
        let command = match fault.ending(seat) {
            Ending::Forfeit { seat, cause, detail } => Command::Forfeit { seat, cause, detail },
            _ => Command::Resign { seat },
        };
        // If the game is already over, there is nothing left to forfeit.
        let _ = self.perform(command);
    }

    fn computer_turn(&mut self, seat: Seat) {
        if !self.has_people() {
            self.console.show(self.table(), 0);
        }
        let chosen = self.with_computer(seat, |computer, table, allowance| {
            computer.choose(table, seat, allowance)
        });
        let Some(text) = chosen else { return };
        let reason = self.computers[seat].as_ref().and_then(|computer| computer.aside().reason);
        // A reason could give away cards that a person at the table may not see.
        let may_speak = !(self.table().hides_information() && self.has_people());
        match (self.perform(Command::Move { seat, text }), reason) {
            (Err(Refusal::Rules(error)), _) => self.forfeit(seat, error.into()),
            (_, Some(reason)) if may_speak => {
                self.console.say(&msg!("bot-reason", reason = reason))
            }
            _ => {}
        }
    }

    /// Asks until something changes on the table. `None` if the person leaves.
    fn person_turn(&mut self, seat: Seat) -> Option<()> {
        let side = self.table().seat_name(seat);
        if self.table().hides_information()
            && self.room.people().count() > 1
            && self.viewer != Some(seat)
        {
            self.console.wipe();
            self.table()
                .events()
                .iter()
                .rev()
                .find(|event| matches!(event.turn, Turn::Seat(_)))
                .inspect(|event| self.announce(event));
            self.console.ask(&msg!("play-hand-over", side = side.clone()), &[], &[])?;
        }
        self.viewer = Some(seat);
        let mut legal = self.table().legal_moves();
        legal.sort_by_cached_key(|mv| (mv != ROLL, reading_order(mv)));
        self.console.show(self.table(), seat);
        self.console.stress(&msg!("play-turn", side = side.clone()));
        let shown = |mv: &String| self.table().shown(mv).map(|shown| self.console.out.word(&shown));
        let named =
            |moves: Vec<String>| moves.iter().map(|mv| shown(mv).unwrap_or(mv.clone())).collect();
        let listed: Vec<String> = named(legal.clone());
        let mut offers: Vec<String> = named(self.table().resignations());
        self.list_moves(&listed, LISTED);
        loop {
            let line = self.console.ask(&side, &legal, &WORDS)?;
            match Word::read(&line, &WORDS) {
                Some((Quit, _)) => return None,
                Some((Undo, _)) => {
                    self.undo();
                    return Some(());
                }
                Some((Resign, stake))
                    if !stake.is_empty() && !self.table().resignations().is_empty() =>
                {
                    match self.perform(Command::Move { seat, text: format!("resign {stake}") }) {
                        Ok(()) => return Some(()),
                        Err(refusal) => self.console.say(&refusal.message()),
                    }
                }
                Some((Resign, _)) if !offers.is_empty() => {
                    let offers = std::mem::take(&mut offers).join(", ");
                    self.console.say(&msg!("play-resign-stakes", offers = offers));
                }
                Some((Resign, _)) => return self.perform(Command::Resign { seat }).ok(),
                Some((Draw, _)) if self.offer_draw(seat) => return Some(()),
                Some((Draw, _)) => self.console.say(&msg!("play-draw-refused")),
                Some((Hint, _)) => self.hint(),
                Some((Why, "")) => self.explain_last(seat),
                Some((Why, mv)) => {
                    Self::explain(self.room.consult(), mv, &self.budget, self.console)
                }
                Some((Coach, _)) => {
                    self.coached ^= true;
                    self.console.say(&msg!("coach-switched", on = u8::from(self.coached)));
                }
                Some((Save, name)) => {
                    self.save(Some(name).filter(|name| !name.is_empty()).map(PathBuf::from))
                }
                Some((Moves, _)) => self.list_moves(&listed, usize::MAX),
                Some((Board, _)) => self.console.show(self.table(), seat),
                Some(_) => self.console.say(&msg!("play-help", example = legal[0].as_str())),
                None if line.is_empty() && legal.len() > 1 && legal[0] != ROLL => {}
                None if self.try_move(seat, if line.is_empty() { &legal[0] } else { &line }) => {
                    return Some(());
                }
                None => {}
            }
        }
    }

    fn try_move(&mut self, seat: Seat, text: &str) -> bool {
        if self.thinks_again(text) {
            self.console.say(&msg!("play-undone"));
            return false;
        }
        let words = WORDS.map(|word| word.usual(self.console.out.lang));
        let Err(refusal) = self.perform(Command::Move { seat, text: text.to_owned() }) else {
            return true;
        };
        match nearest(&fold(text), &words.each_ref().map(String::as_str)) {
            Some(near) => self.console.say(&msg!("play-did-you-mean", near = near)),
            None => self.console.complain(&Code::IllegalMove.because(refusal.message())),
        }
        false
    }

    fn list_moves(&self, legal: &[String], room: usize) {
        let fitting = legal.iter().scan(0, |width, mv| {
            *width += mv.len() + 2;
            (*width <= room).then_some(mv.as_str())
        });
        let fitting: Vec<&str> = fitting.collect();
        let more = Some(legal.len() - fitting.len())
            .filter(|&more| more > 0)
            .map(|more| self.console.out.word(&msg!("play-more-moves", count = more)));
        let title = self.console.out.word(&msg!("play-legal", count = legal.len()));
        self.console.print(&format!(
            "{title} {}{}",
            fitting.join(", "),
            more.map(|more| format!(" {more}")).unwrap_or_default()
        ));
    }
}
