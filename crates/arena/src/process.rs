//! An engine's process, which can neither block us, fill our memory nor outlive us.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tablero::Cancel;
use tablero_store::{read_line, with_line_feeds};

use crate::Fault;

/// How long an engine may take to start, or to get ready for a game.
pub(crate) const START_TIME: Duration = Duration::from_secs(30);
const MAX_LINE_BYTES: usize = 1 << 16;
/// The most that an engine may write while one answer is awaited, each line counting 64 bytes more.
const MAX_CHATTER_BYTES: usize = 1 << 23;
/// How often a wait looks at whether the run was cancelled.
pub(crate) const TICK: Duration = Duration::from_millis(50);

pub(crate) struct Process {
    child: Box<dyn ChildWrapper>,
    to_engine: Option<Sender<String>>,
    from_engine: Receiver<String>,
    cancel: Cancel,
    farewell: &'static str,
}

impl Process {
    /// Runs a program directly, without a shell. Its standard error is dropped.
    pub(crate) fn start(words: &[String], cancel: &Cancel) -> Result<Self, Fault> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = tied_to_us(command)
            .spawn()
            .map_err(|cause| Fault::Crash(format!("{}: {cause}", words[0])))?;
        let (mut input, output) =
            child.stdin().take().zip(child.stdout().take()).expect("both were piped");

        let (to_engine, outgoing) = mpsc::channel::<String>();
        thread::spawn(move || {
            outgoing.iter().try_for_each(|line| input.write_all(line.as_bytes()))
        });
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
            child,
            to_engine: Some(to_engine),
            from_engine,
            cancel: cancel.clone(),
            farewell: "quit",
        })
    }

    /// Sets the word that asks it to quit.
    pub(crate) fn ending_with(mut self, farewell: &'static str) -> Self {
        self.farewell = farewell;
        self
    }

    /// Sends a line. If the engine is gone, the next wait says so.
    pub(crate) fn send(&self, line: &str) {
        if let Some(to_engine) = &self.to_engine {
            let _ = to_engine.send(format!("{line}\n"));
        }
    }

    /// Shows `hear` each line until one starts with the word `awaited`, and returns the rest of that.
    pub(crate) fn wait_for(
        &mut self,
        awaited: &str,
        patience: Duration,
        mut hear: impl FnMut(&str),
    ) -> Result<String, Fault> {
        self.wait(awaited, patience, |line| {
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
                    "no '{awaited}' within {} ms",
                    patience.as_millis()
                )));
            }
            let line = match self.from_engine.recv_timeout(left.min(TICK)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Fault::Crash(format!("ended before '{awaited}'")));
                }
            };
            chatter += line.len() + 64;
            if line.len() > MAX_LINE_BYTES || chatter > MAX_CHATTER_BYTES {
                return Err(Fault::Flood(format!("too much output before '{awaited}'")));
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
        self.send(self.farewell);
        self.to_engine = None;
        let deadline = Instant::now() + Duration::from_millis(200);
        while Instant::now() < deadline
            && self.from_engine.recv_timeout(TICK) != Err(RecvTimeoutError::Disconnected)
        {}
        // It is not yet reaped, so its number is still its group's.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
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
