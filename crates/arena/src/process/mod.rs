//! An engine's process, which can neither block us, fill our memory nor outlive us.

mod input;
mod memory;
mod stderr;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tablero::Cancel;
use tablero_store::{read_line, with_line_feeds};

use self::input::Input;
use self::memory::Watch;
use self::stderr::Tail;
use crate::forfeit::{Failure, note_exchange};
use crate::{Evidence, Fault};

/// How long an engine may take to start, or to get ready for a game.
pub(crate) const START_TIME: Duration = Duration::from_secs(30);
const MAX_LINE_BYTES: usize = 1 << 16;
/// The most that an engine may write while one answer is awaited, each line counting 64 bytes more.
const MAX_CHATTER_BYTES: usize = 1 << 23;
/// How often a wait looks at whether the run was cancelled.
pub(crate) const TICK: Duration = Duration::from_millis(50);

/// How often a program that is starting is looked at, to see whether it has read its input.
const STARTING_TICK: Duration = Duration::from_millis(2);
/// How long one that has been asked to quit, or has closed its output, is given to end.
const LAST_WORDS: Duration = Duration::from_millis(200);

/// Where a program runs, and within what.
#[derive(Clone, Debug, Default)]
pub(crate) struct Confines {
    /// Its working folder, if not ours.
    pub(crate) folder: Option<PathBuf>,
    /// The memory that it may fill, with all that it starts.
    pub(crate) memory_mb: Option<u64>,
}

/// All that it takes to start a program.
#[derive(Clone, Copy)]
pub(crate) struct Launch<'a> {
    /// The program and its arguments.
    pub(crate) words: &'a [String],
    pub(crate) confines: &'a Confines,
    pub(crate) cancel: &'a Cancel,
}

pub(crate) struct Process {
    /// `None` once it has been ended.
    child: Option<Box<dyn ChildWrapper>>,
    to_engine: Option<Input>,
    from_engine: Receiver<String>,
    /// A line that has come, and has not been looked at.
    unread: Option<String>,
    stderr: Tail,
    exchanged: VecDeque<String>,
    memory: Option<Watch>,
    cancel: Cancel,
    farewell: Option<&'static str>,
}

impl Process {
    /// Runs a program directly, without a shell.
    pub(crate) fn start(Launch { words, confines, cancel }: Launch) -> Result<Self, Fault> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        if let Some(folder) = &confines.folder {
            command.current_dir(folder);
        }
        let mut child = tied_to_us(command)
            .spawn()
            .map_err(|cause| Fault::Crash(format!("{}: {cause}", words[0])))?;
        let output = child.stdout().take().expect("it was piped");
        let (incoming, from_engine) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut output = with_line_feeds(output);
            while let Ok(Some(line)) = read_line(&mut output, MAX_LINE_BYTES) {
                if incoming.send(line).is_err() {
                    break;
                }
            }
        });
        Ok(Self {
            to_engine: child.stdin().take().map(Input::new),
            from_engine,
            unread: None,
            stderr: Tail::of(child.stderr().take().expect("it was piped")),
            exchanged: VecDeque::new(),
            memory: confines.memory_mb.map(|limit_mb| Watch::start(child.id(), limit_mb)),
            child: Some(child),
            cancel: cancel.clone(),
            farewell: Some("quit"),
        })
    }

    /// Starts a program and has `greet` go through its protocol's handshake.
    pub(crate) fn greeted(
        launch: Launch,
        greet: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<Self, Failure> {
        let mut process = Self::start(launch)?;
        match greet(&mut process) {
            Ok(()) => Ok(process),
            Err(fault) => Err(Failure { fault, evidence: process.evidence() }),
        }
    }

    /// Sets the word that asks it to quit. With none, the end of its input does.
    pub(crate) fn ending_with(mut self, farewell: Option<&'static str>) -> Self {
        self.farewell = farewell;
        self
    }

    /// Sends a line. If the engine is gone, the next wait says so.
    pub(crate) fn send(&mut self, line: &str) {
        note_exchange(&mut self.exchanged, '>', line);
        if let Some(to_engine) = &self.to_engine {
            to_engine.send(line);
        }
    }

    /// How many lines wait to be sent, because it has not read the earlier ones.
    pub(crate) fn backlog(&self) -> usize {
        self.to_engine.as_ref().map_or(0, Input::backlog)
    }

    /// Waits until it has read all that was sent, has written a line, or has ended. Returns whether
    /// one of those happened in time.
    pub(crate) fn await_life(&mut self, patience: Duration) -> bool {
        let deadline = Instant::now() + patience;
        while Instant::now() < deadline && !self.cancel.is_cancelled() {
            match self.from_engine.recv_timeout(STARTING_TICK) {
                Err(RecvTimeoutError::Timeout)
                    if !self.to_engine.as_ref().is_some_and(Input::is_read) => {}
                line => {
                    self.unread = line.ok();
                    return true;
                }
            }
        }
        false
    }

    /// A line with some text that it has written since the last wait.
    pub(crate) fn stray_line(&mut self) -> Option<String> {
        const MOST_BLANK_LINES: usize = 64;
        let mut lines = self.from_engine.try_iter().take(MOST_BLANK_LINES);
        let line = lines.find(|line| !line.trim().is_empty())?;
        note_exchange(&mut self.exchanged, '<', &line);
        Some(line)
    }

    /// The latest lines that were exchanged, and what it has written to its standard error since the last call.
    pub(crate) fn evidence(&mut self) -> Evidence {
        Evidence {
            exchanged: self.exchanged.drain(..).collect(),
            stderr: self.stderr.take(),
            is_over_memory: self.memory.as_ref().is_some_and(Watch::is_exceeded),
        }
    }

    /// Ends it and all that it started, and returns how it ended.
    fn end(&mut self) -> Option<ExitStatus> {
        self.memory.iter().for_each(Watch::stop);
        let mut child = self.child.take()?;
        // It is not yet reaped, so its number is still its group's.
        let _ = child.start_kill();
        child.wait().ok()
    }

    /// The fault of one whose output has closed.
    fn crash(&mut self, awaited: &str) -> Fault {
        self.stderr.await_end(LAST_WORDS);
        let code = self.end().and_then(|status| status.code());
        Fault::Crash(match (self.memory.as_ref().filter(|watch| watch.is_exceeded()), code) {
            (Some(watch), _) => format!("used more than {} MB", watch.limit_mb),
            (None, Some(code)) => format!("ended with status {code} before {awaited}"),
            (None, None) => format!("ended before {awaited}"),
        })
    }

    /// Shows `hear` each line until one starts with the word `awaited`, and returns the rest of that.
    pub(crate) fn wait_for(
        &mut self,
        awaited: &str,
        patience: Duration,
        mut hear: impl FnMut(&str),
    ) -> Result<String, Fault> {
        self.wait(&format!("'{awaited}'"), patience, |line| {
            let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            if word != awaited {
                hear(line);
            }
            (word == awaited).then(|| rest.trim().to_owned())
        })
    }

    /// Shows `read` each line until it finds what is `awaited` in one.
    pub(crate) fn wait(
        &mut self,
        awaited: &str,
        patience: Duration,
        mut read: impl FnMut(&str) -> Option<String>,
    ) -> Result<String, Fault> {
        let deadline = Instant::now() + patience;
        let mut chatter = 0;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() || self.cancel.is_cancelled() {
                return Err(Fault::Timeout(format!(
                    "waited {} ms for {awaited}",
                    patience.as_millis()
                )));
            }
            let line = match self
                .unread
                .take()
                .map_or_else(|| self.from_engine.recv_timeout(left.min(TICK)), Ok)
            {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash(awaited)),
            };
            note_exchange(&mut self.exchanged, '<', &line);
            chatter += line.len() + 64;
            if line.len() > MAX_LINE_BYTES || chatter > MAX_CHATTER_BYTES {
                return Err(Fault::Flood(format!("too much output before {awaited}")));
            }
            if let Some(answer) = read(line.trim()) {
                return Ok(answer);
            }
        }
    }
}

impl Drop for Process {
    /// Asks it to quit, gives it a moment, and then ends it and all that it started.
    fn drop(&mut self) {
        if let Some(farewell) = self.farewell {
            self.send(farewell);
        }
        self.to_engine = None;
        let deadline = Instant::now() + LAST_WORDS;
        while Instant::now() < deadline
            && self.from_engine.recv_timeout(TICK) != Err(RecvTimeoutError::Disconnected)
        {}
        self.end();
    }
}

/// Gives an engine a process group or a job of its own, so that all it starts can be ended with it. On
/// Linux it is also killed if we are.
#[allow(unsafe_code)]
fn tied_to_us(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    #[cfg(target_os = "linux")]
    // SAFETY: between fork and exec this makes one system call, and touches no memory.
    unsafe {
        use rustix::process::{Signal, set_parent_process_death_signal};
        std::os::unix::process::CommandExt::pre_exec(command.command_mut(), || {
            Ok(set_parent_process_death_signal(Some(Signal::KILL))?)
        });
    }
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command
}
