//! `play`: a game in the terminal, with a person or a computer at each seat.

mod coaching;

use std::path::PathBuf;

use tablero::{Budget, Ending, Event, PlayerSpec, Record, Result, Seat, Table, Turn};
use tablero_arena::{Allowance, Contestant, Limits};
use tablero_core::random::mix;
use tablero_core::text::{fold, nearest};
use tablero_core::{bail, error, msg};

use super::seating::{HUMAN, computers, seating};
use super::words::Word::{
    self, Board, Coach, Draw, Help, Hint, Moves, Quit, Resign, Save, Undo, Why,
};
use super::{Console, saves};
use crate::args::Play;
use crate::output::interrupt;

const WORDS: [Word; 11] = [Hint, Why, Coach, Undo, Resign, Draw, Save, Moves, Board, Help, Quit];
/// More legal moves than fit in this many characters are listed only on request.
const LISTED: usize = 230;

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
    let (mut save_path, mut coached) = (args.resume.clone(), args.coach);
    loop {
        let mut game = Game {
            computers: computers(&seats, &mut table)?,
            table,
            seats: &seats,
            budget: budget.clone(),
            console,
            save_path: save_path.take(),
            viewer: None,
            coached,
        };
        let again = game.run();
        coached = game.coached;
        game.console.report(&game.record());
        if !again {
            return Ok(());
        }
        budget.seed = mix(budget.seed, 1) >> 32;
        table = Table::new(game.table.game(), game.table.start(), budget.seed)?;
    }
}

/// Sorts moves as people would, with 9-13 before 10-14: a longer run of digits is a larger number.
fn reading_order(mv: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = mv.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| (run.len(), run.to_vec())).collect()
}

struct Game<'a> {
    table: Table,
    seats: &'a [String],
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
    fn record(&self) -> Record {
        let mut record = self.table.record();
        record.seats = self.seats.to_vec();
        record
    }

    fn people(&self) -> Vec<Seat> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat] == HUMAN).collect()
    }

    /// Plays to the end, or until someone leaves. Returns whether another game is wanted.
    fn run(&mut self) -> bool {
        for (seat, name) in self.seats.iter().enumerate() {
            self.console.say(&msg!(
                "play-seat",
                side = self.table.seat_name(seat),
                player = name.as_str()
            ));
        }
        if !self.people().is_empty() {
            self.console.say(&msg!("play-welcome"));
        }
        (0..self.seats.len()).for_each(|seat| {
            self.with_computer(seat, |computer, table, allowance| {
                computer.begin(table, seat, allowance)
            })
        });
        loop {
            let events = self.table.roll_and_deal().to_vec();
            events.iter().for_each(|event| self.announce(event));
            match self.table.turn() {
                _ if interrupt().is_cancelled() => return self.leave(),
                Turn::Seat(seat) if self.computers[seat].is_some() => self.computer_turn(seat),
                Turn::Seat(seat) if self.person_turn(seat).is_none() => return self.leave(),
                Turn::Over => {
                    self.console.show(&self.table, self.viewer.unwrap_or(0));
                    self.console.stress(&self.table.outcome());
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
        while !self.people().is_empty() {
            match self.console.confirm(&msg!("play-again"), &[Undo, Save, Why]) {
                Save => self.save(None),
                Why => self.explain_last(self.viewer.unwrap_or(0)),
                word => return word,
            }
        }
        Word::No
    }

    fn announce(&self, event: &Event) {
        if let (Turn::Seat(seat), false) = (event.turn, self.table.hides_information()) {
            self.console.say(&msg!(
                "play-move",
                side = self.table.seat_name(seat),
                mv = event.text.as_str()
            ));
        }
        event.remarks.iter().for_each(|remark| self.console.say(remark));
    }

    /// Lets the computer at `seat`, if there is one, do something. It forfeits if that fails.
    fn with_computer(
        &mut self,
        seat: Seat,
        act: impl FnOnce(
            &mut dyn Contestant,
            &mut Table,
            &Allowance,
        ) -> std::result::Result<(), tablero_arena::Fault>,
    ) {
        let Budget { time, nodes, depth, threads, seed, .. } = self.budget;
        let unlimited = nodes.is_none() && depth.is_none();
        let time_ms = time
            .or(unlimited.then_some(tablero::limits::DEFAULT_TIME))
            .map(|time| time.as_millis() as u64);
        let limits = Limits { time_ms, clock: None, nodes, depth, grace_ms: 10_000 };
        let allowance = Allowance {
            limits,
            clocks: Vec::new(),
            threads,
            seed: mix(seed, self.table.events().len() as u64),
            cancel: interrupt().clone(),
        };
        if let Some(Err(fault)) = self.computers[seat]
            .as_mut()
            .map(|computer| act(computer.as_mut(), &mut self.table, &allowance))
            && !interrupt().is_cancelled()
        {
            // If the game is already over, there is nothing left to forfeit.
            let _ = self.table.end(fault.ending(seat));
        }
    }

    fn computer_turn(&mut self, seat: Seat) {
        if self.people().is_empty() {
            self.console.show(&self.table, 0);
        }
        let played = self.table.events().len();
        self.with_computer(seat, |computer, table, allowance| {
            let mv = computer.choose(table, seat, allowance)?;
            if !interrupt().is_cancelled() {
                table.play(&mv)?;
            }
            Ok(())
        });
        self.table.events()[played..].iter().for_each(|event| self.announce(event));
    }

    /// Asks until something changes on the table. `None` if the person leaves.
    fn person_turn(&mut self, seat: Seat) -> Option<()> {
        let side = self.table.seat_name(seat);
        if self.table.hides_information() && self.people().len() > 1 && self.viewer != Some(seat) {
            self.console.wipe();
            self.table
                .events()
                .iter()
                .rev()
                .find(|event| matches!(event.turn, Turn::Seat(_)))
                .inspect(|event| self.announce(event));
            self.console.ask(&msg!("play-hand-over", side = side.clone()), &[], &[])?;
        }
        self.viewer = Some(seat);
        let mut legal = self.table.legal_moves();
        legal.sort_by_cached_key(|mv| reading_order(mv));
        self.console.show(&self.table, seat);
        self.console.stress(&msg!("play-turn", side = side.clone()));
        self.list_moves(&legal, LISTED);
        loop {
            let line = self.console.ask(&side, &legal, &WORDS)?;
            match Word::read(&line, &WORDS) {
                Some((Quit, _)) => return None,
                Some((Undo, _)) => {
                    self.undo();
                    return Some(());
                }
                Some((Resign, _)) => return self.table.end(Ending::Resignation { seat }).ok(),
                Some((Draw, _)) if self.draw_is_accepted(seat) => {
                    return self.table.end(Ending::Agreement).ok();
                }
                Some((Draw, _)) => self.console.say(&msg!("play-draw-refused")),
                Some((Hint, _)) => self.hint(),
                Some((Why, "")) => self.explain_last(seat),
                Some((Why, mv)) => Self::explain(&mut self.table, mv, &self.budget, self.console),
                Some((Coach, _)) => {
                    self.coached ^= true;
                    self.console.say(&msg!("coach-switched", on = u8::from(self.coached)));
                }
                Some((Save, name)) => {
                    self.save(Some(name).filter(|name| !name.is_empty()).map(PathBuf::from))
                }
                Some((Moves, _)) => self.list_moves(&legal, usize::MAX),
                Some((Board, _)) => self.console.show(&self.table, seat),
                Some(_) => self.console.say(&msg!("play-help", example = legal[0].as_str())),
                None if line.is_empty() && legal.len() > 1 => {}
                None if self.try_move(if line.is_empty() { &legal[0] } else { &line }) => {
                    return Some(());
                }
                None => {}
            }
        }
    }

    /// Keeps a finished game that a person played, for `review` and `practice`.
    fn keep(&self) {
        match (!self.people().is_empty()).then(|| saves::keep(&self.record())) {
            Some(Ok(path)) => {
                self.console.say(&msg!("play-kept", path = path.display().to_string()))
            }
            Some(Err(error)) => self.console.complain(&error),
            None => {}
        }
    }

    fn try_move(&mut self, text: &str) -> bool {
        if self.thinks_again(text) {
            self.console.say(&msg!("play-undone"));
            return false;
        }
        let words = WORDS.map(|word| word.usual(self.console.out.lang));
        match (
            self.table.play(text).cloned(),
            nearest(&fold(text), &words.each_ref().map(String::as_str)),
        ) {
            (Ok(event), _) => {
                self.announce(&event);
                return true;
            }
            (Err(_), Some(near)) => self.console.say(&msg!("play-did-you-mean", near = near)),
            (Err(error), None) => self.console.complain(&error),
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

    /// Each other side is asked. A computer agrees if it sees no advantage, once the game is under way.
    fn draw_is_accepted(&mut self, seat: Seat) -> bool {
        let others: Vec<Seat> = (0..self.seats.len())
            .filter(|&other| self.table.team(other) != self.table.team(seat))
            .collect();
        others.into_iter().all(|other| match self.computers[other] {
            None => {
                self.console
                    .confirm(&msg!("play-draw-offer", side = self.table.seat_name(other)), &[])
                    == Word::Yes
            }
            Some(_) => {
                let advice = self.table.advise(&PlayerSpec::default(), &self.budget);
                advice.is_ok_and(|advice| {
                    advice.value >= Some(0.0) && (advice.exact || self.table.events().len() >= 30)
                })
            }
        })
    }

    /// Goes back to just before a person's last move, or takes back a resignation.
    fn undo(&mut self) {
        let people = self.people();
        let last =
            self.table.events().iter().rposition(
                |event| matches!(event.turn, Turn::Seat(seat) if people.contains(&seat)),
            );
        let keep =
            if self.table.ending().is_some() { Some(self.table.events().len()) } else { last };
        let Some(keep) = keep else { return self.console.say(&msg!("nothing-to-undo")) };
        while self.table.undo() && self.table.events().len() > keep {}
        self.console.say(&msg!("play-undone"));
    }

    fn save(&mut self, named: Option<PathBuf>) {
        let path = named
            .or(self.save_path.clone())
            .unwrap_or_else(|| saves::usual_path("play", self.table.game()));
        if self.save_path.as_ref() != Some(&path) {
            if path.exists() && Record::load(&path).is_err() {
                return self.console.complain(&error!(
                    BadRequest,
                    "error-would-overwrite",
                    path = path.display().to_string()
                ));
            }
            saves::set_aside(&path);
        }
        match saves::save(&self.record(), &path) {
            Ok(()) => {
                self.console.say(&msg!(
                    "saved",
                    command = "play",
                    path = path.display().to_string()
                ));
                self.save_path = Some(path);
            }
            Err(error) => self.console.complain(&error),
        }
    }

    /// Keeps an unfinished game, in the usual file: one that was saved by name stays as it was saved.
    fn leave(&mut self) -> bool {
        let usual = saves::usual_path("play", self.table.game());
        let unsaved = self
            .save_path
            .as_deref()
            .is_none_or(|path| Record::load(path).ok() != Some(self.record()));
        if unsaved
            && !self.people().is_empty()
            && self.table.events().iter().any(|event| matches!(event.turn, Turn::Seat(_)))
        {
            self.save(Some(usual));
        }
        false
    }
}
