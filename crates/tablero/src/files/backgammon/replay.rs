//! Playing a transcript through: as backgammon, or with the cube left out as a game of tavli.

use tablero_core::text::fold;
use tablero_core::{Result, Seat, Turn, bail, error, msg};

use super::matches::contest;
use super::{Action, SetUp, Terms, Transcript};
use crate::files::{Filed, Reading, Variations, in_line};
use crate::{Ending, Table};

/// Each side's checkers at the start.
const STANDARD: &str = "24x2,13x5,8x3,6x5";
const NACKGAMMON: &str = "24x2,23x2,13x4,8x3,6x4";
/// The other games that the same files can hold.
const OTHER_TAVLI: [&str; 2] = ["plakoto", "fevga"];
pub(super) const SEAT_LETTERS: [&str; 2] = ["W", "B"];
const TRIPLE: u16 = 3;

/// What a file's games are to be played as.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted<'a> {
    /// The game that the file is said to hold.
    pub(crate) forced: Option<&'a str>,
    /// Whether it is backgammon, and not Portes, when nothing else is said.
    pub(crate) with_cube: bool,
}

/// The game that a transcript is of, by its variation.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Variation<'a> {
    Standard,
    Nackgammon,
    Tavli(&'a str),
}

impl Transcript {
    pub(crate) fn replay(self, wanted: Wanted) -> Reading {
        let names = ["White", "Black"].map(str::to_owned).into_iter().zip(self.players.clone());
        (self.tags.iter().cloned().chain(names).collect(), self.filed(wanted))
    }

    fn filed(&self, Wanted { forced, with_cube }: Wanted) -> Result<Filed> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let name = forced.and_then(|game| game.split(':').next());
        let variation = self.variation(forced)?;
        match (variation, name) {
            (Variation::Tavli(_), _) => self.as_tavli(variation),
            (_, Some("backgammon")) => self.as_backgammon(variation, forced),
            (_, None) if with_cube => self.as_backgammon(variation, None).or_else(|cause| {
                let mut filed = self.as_tavli(variation)?;
                filed.notes.insert(0, msg!("review-without-cube", cause = cause.message));
                Ok(filed)
            }),
            _ => self.as_tavli(variation),
        }
    }

    /// `forced` may say that a file which names no variation holds another game of tavli.
    fn variation<'a>(&self, forced: Option<&'a str>) -> Result<Variation<'a>> {
        let (line, named) = self.variation.clone().unwrap_or_default();
        Ok(match fold(&named).replace([' ', '-'], "").as_str() {
            "" => forced
                .filter(|game| OTHER_TAVLI.contains(game))
                .map_or(Variation::Standard, Variation::Tavli),
            "backgammon" | "standard" | "standardbackgammon" => Variation::Standard,
            "nackgammon" => Variation::Nackgammon,
            other => match ["portes"].into_iter().chain(OTHER_TAVLI).find(|&game| game == other) {
                Some(game) => Variation::Tavli(game),
                None => bail!(UnknownGame, "error-file-variant", line = line, text = named),
            },
        })
    }

    /// Each roll's seat and dice.
    fn rolls(&self) -> impl Iterator<Item = (Seat, &str)> {
        self.actions.iter().filter_map(|(_, action)| match action {
            Action::Roll { seat, dice, .. } => Some((*seat, dice.as_str())),
            _ => None,
        })
    }

    /// Some sites let a game open with a double.
    fn opens_double(&self) -> bool {
        let is_double = |(_, dice): (Seat, &str)| dice[..1] == dice[1..];
        self.set_up.checkers.is_none() && self.rolls().next().is_some_and(is_double)
    }

    /// The checkers that it is set up with, and who is on roll, as a position.
    fn set_up_position(&self) -> Option<String> {
        let SetUp { checkers, on_roll, dice, .. } = &self.set_up;
        let [white, black] = checkers.as_ref()?.map(|side| {
            let stacks = side.into_iter().enumerate().rev().filter(|&(_, count)| count > 0);
            stacks.map(|(point, count)| format!("{point}x{count}")).collect::<Vec<_>>().join(",")
        });
        let first_to_act = self.actions.iter().find_map(|(_, action)| match action {
            Action::Roll { seat, .. } | Action::Double { seat } => Some(*seat),
            _ => None,
        });
        let mover = SEAT_LETTERS[first_to_act.or(*on_roll).unwrap_or(0)];
        let dice = dice.iter().filter(|_| first_to_act.is_none()).map(|dice| format!(":D{dice}"));
        Some(format!("{mover}:W{white}:B{black}{}", dice.collect::<String>()))
    }

    fn as_tavli(&self, variation: Variation) -> Result<Filed> {
        let game = if let Variation::Tavli(game) = variation { game } else { "portes" };
        let mover = SEAT_LETTERS[self.rolls().next().map_or(0, |(seat, _)| seat)];
        let nackgammon = (variation == Variation::Nackgammon)
            .then(|| format!("{mover}:W{NACKGAMMON}:B{NACKGAMMON}"));
        let start = self.set_up_position().or(nackgammon);
        let opening = if start.is_none() && self.opens_double() { ":opening=coin" } else { "" };
        let mut replay = self.begin(Table::new(&format!("{game}{opening}"), start.as_deref(), 0)?);
        replay.run(self)?;
        if let Some(seat) = replay.resigned.filter(|_| replay.table.turn() != Turn::Over) {
            replay.table.end(Ending::Resignation { seat })?;
        }
        Ok(replay.filed(self))
    }

    /// The game with the options that the file gives, and those of `forced` that it does not.
    fn spec(&self, variation: Variation, forced: Option<&str>) -> String {
        let Terms { length, lacks_crawford_rule, jacoby, is_cubeless, .. } = self.terms;
        let length_option = format!("match={length}");
        let stated = [
            (length > 0, length_option.as_str()),
            (length > 0 && lacks_crawford_rule && !is_cubeless, "crawford=false"),
            (length == 0 && jacoby, "jacoby=true"),
            (variation == Variation::Nackgammon, "start=nackgammon"),
            (is_cubeless, "cube=false"),
            (self.opens_double(), "opening=coin"),
        ];
        let mut options: Vec<&str> =
            stated.iter().filter(|(holds, _)| *holds).map(|stated| stated.1).collect();
        let given = forced.and_then(|game| game.split_once(':')).map_or("", |(_, options)| options);
        for option in given.split_terminator(',') {
            let is_same = |stated: &&str| stated.split('=').next() == option.split('=').next();
            if !options.iter().any(is_same) {
                options.push(option);
            }
        }
        format!("backgammon:{}", options.join(","))
    }

    /// A `.mat` file does not mark its Crawford game, which the scores then show.
    fn is_crawford_game(&self) -> bool {
        let Terms { follows_match_point, is_crawford_game, .. } = self.terms;
        let has_double =
            self.actions.iter().any(|(_, action)| matches!(action, Action::Double { .. }));
        let seems_so = !follows_match_point.unwrap_or(false) && !has_double;
        self.terms.is_at_match_point() && is_crawford_game.unwrap_or(seems_so)
    }

    fn as_backgammon(&self, variation: Variation, forced: Option<&str>) -> Result<Filed> {
        let mut table = Table::new(&self.spec(variation, forced), None, 0)?;
        let terms = contest(table.state()).expect("the game is backgammon");
        let [white, black] = self.terms.score;
        let is_scored = terms.length > 0 && self.terms.score != [0, 0];
        let side = if table.game().contains("nackgammon") { NACKGAMMON } else { STANDARD };
        let opening = is_scored.then(|| format!("W:W{side}:B{side}:opening"));
        if let Some(checkers) = self.set_up_position().or(opening) {
            let owner = self.set_up.owner.map_or("", |seat| SEAT_LETTERS[seat]);
            let fields = [
                self.set_up.cube.as_ref().map(|cube| format!(":C{cube}{owner}")),
                is_scored.then(|| format!(":S{white}-{black}")),
                (terms.has_crawford_rule() && self.is_crawford_game()).then(|| ":crawford".into()),
            ];
            table.reset(Some(&(checkers + &fields.into_iter().flatten().collect::<String>())))?;
        }
        let mut replay = self.begin(table);
        replay.run(self)?;
        replay.settle_resignation()?;
        let stake = replay.table.stake();
        Ok(Filed { stake, ..replay.filed(self) })
    }

    fn begin(&self, table: Table) -> Replay {
        Replay {
            first_score: contest(table.state()).map(|contest| contest.score),
            table,
            filed: Filed::default(),
            later_rolls: self.rolls().count(),
            resigned: None,
            result: None,
        }
    }
}

/// A transcript in the course of being played through.
struct Replay {
    table: Table,
    /// The score that it began at, if it is played as backgammon.
    first_score: Option<[u16; 2]>,
    /// Its comments and notes so far.
    filed: Filed,
    later_rolls: usize,
    resigned: Option<Seat>,
    /// The winner and the points, as the file gives them.
    result: Option<(Seat, u16)>,
}

impl Replay {
    fn run(&mut self, transcript: &Transcript) -> Result<()> {
        let has_cube = self.first_score.is_some();
        for (line, action) in &transcript.actions {
            let events = self.table.events().len();
            match action {
                Action::Comment(text) => self.filed.comments.push((events, text.clone())),
                Action::Roll { seat, dice, play } => self
                    .roll(*seat, dice, play)
                    .map_err(|cause| in_line(cause, *line, &format!("{dice}: {play}")))?,
                // One that is followed by more play was refused.
                Action::Resign { seat } => {
                    self.resigned = Some(*seat).filter(|_| self.later_rolls == 0);
                }
                Action::Win { seat, points } => self.result = Some((*seat, *points)),
                Action::Dice { .. } | Action::Mark(_) => {}
                Action::Double { seat } if !has_cube => {
                    let side = self.table.seat_name(*seat);
                    self.filed.notes.push(msg!(
                        "review-cube",
                        side = side,
                        number = events / 2 + 1
                    ));
                }
                _ if !has_cube => {}
                Action::Double { .. } => self.say("double", *line)?,
                Action::Take => self.say("take", *line)?,
                Action::Drop => self.say("drop", *line)?,
                Action::Beaver => bail!(BadRequest, "error-beaver", line = *line),
            }
        }
        Ok(())
    }

    /// Whether the game has been scored. In a match, the table has then gone on to the next.
    fn is_scored(&self) -> bool {
        contest(self.table.state()).map(|contest| contest.score) != self.first_score
    }

    fn say(&mut self, word: &str, line: usize) -> Result<()> {
        self.table.play(word).map(drop).map_err(|cause| in_line(cause, line, word))
    }

    fn roll(&mut self, seat: Seat, dice: &str, play: &str) -> Result<()> {
        if self.is_scored() {
            return Err(error!(IllegalMove, "error-game-over"));
        }
        self.later_rolls -= 1;
        self.table.enter(&format!("{}{dice}", SEAT_LETTERS[seat].to_lowercase()))?;
        match self.table.play(if play.is_empty() { "pass" } else { play }).map(drop) {
            // The last to roll may give up instead of playing.
            Err(_) if play.is_empty() && self.later_rolls == 0 => _ = self.table.undo(),
            played => played?,
        }
        Ok(())
    }

    /// Ends a game of backgammon that has a result, though its moves do not finish it.
    fn settle_resignation(&mut self) -> Result<()> {
        let loser = self.resigned.or(self.result.map(|(winner, _)| 1 - winner));
        let (Some(seat), Some(contest)) = (loser, contest(self.table.state())) else {
            return Ok(());
        };
        if self.is_scored() {
            return Ok(());
        }
        let stated = self.result.map_or(1, |(_, points)| points.div_ceil(contest.cube));
        let points = contest.points(stated.clamp(1, TRIPLE) as u8);
        self.table.end_for(Ending::Resignation { seat }, points.try_into().unwrap_or(u8::MAX))
    }

    fn filed(self, transcript: &Transcript) -> Filed {
        let Filed { comments, notes, .. } = self.filed;
        let variations = match &transcript.branches[..] {
            [] => Variations::None,
            branches => Variations::Sgf(branches.to_vec()),
        };
        Filed { comments, notes, variations, ..Filed::of(&self.table, transcript.players.to_vec()) }
    }
}
