//! Results to standard output; progress and errors to standard error; and Ctrl-C.

use std::io::{ErrorKind, Write};
use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use tablero::{Cancel, Error, Lang, Message, api};

#[derive(Clone, Copy, Debug)]
pub struct Output {
    pub lang: Lang,
    pub json: bool,
}

impl Output {
    pub fn word(self, message: &Message) -> String {
        self.lang.word(message)
    }

    /// Writes text as it is, less its colours where they would not show.
    pub fn write(self, text: &str) {
        let mut stdout = anstream::stdout();
        match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
            Ok(()) => {}
            // The reader has seen enough, as `head` does.
            Err(cause) if cause.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(cause) => {
                self.note(
                    &self.word(&tablero_store::cannot_write("stdout".as_ref(), cause).message),
                );
                std::process::exit(1)
            }
        }
    }

    pub fn print(self, line: &str) {
        self.write(&format!("{line}\n"));
    }

    pub fn say(self, message: &Message) {
        self.print(&self.word(message));
    }

    /// Prints a result as JSON or in words, as was asked.
    pub fn report(self, json: &serde_json::Value, message: &Message) {
        self.print(&if self.json { json.to_string() } else { self.word(message) });
    }

    /// Reports a file that was made.
    pub fn wrote(self, path: &std::path::Path) {
        let path = path.display().to_string();
        self.report(
            &serde_json::json!({ "file": path }),
            &tablero::host::msg!("train-done", path = path.as_str()),
        );
    }

    /// Writes a line to standard error.
    pub fn note(self, line: &str) {
        let _ = writeln!(anstream::stderr(), "{line}");
    }

    pub fn fail(self, error: &Error) {
        // These come after the one JSON document, which has told of each fault.
        if self.json && !["error-unread-games", "error-bot-faults"].contains(&error.message.id) {
            self.print(&api::failure(error, self.lang).to_string());
        }
        self.note(&format!("tablero: {}", self.word(&error.message)));
    }

    pub fn decimal(self, number: f64, decimals: usize) -> String {
        self.lang.decimal(number, decimals)
    }

    /// The same with a sign.
    pub fn signed(self, number: f64, decimals: usize) -> String {
        let sign = if number.is_sign_negative() { "" } else { "+" };
        format!("{sign}{}", self.decimal(number, decimals).replace("inf", "∞"))
    }
}

/// A progress bar on standard error, hidden unless that is a terminal.
pub fn progress_bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed} +{eta}")
        .expect("the template is sound");
    ProgressBar::new(total).with_style(style)
}

pub fn show(bar: &ProgressBar, done: u64, total: u64) {
    bar.set_length(total);
    bar.set_position(done);
}

/// The threads to use unless told otherwise.
pub fn all_threads() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(tablero::limits::MAX_THREADS)
}

/// Runs `work` under a bar that `watch` keeps up to date.
pub fn watching<T>(watch: impl Fn(&ProgressBar) + Send, work: impl FnOnce() -> T) -> T {
    let style =
        ProgressStyle::with_template("{wide_bar} {elapsed} {msg}").expect("the template is sound");
    let bar = ProgressBar::new(1).with_style(style);
    let (finish, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while finished.recv_timeout(Duration::from_millis(200))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                watch(&bar);
            }
            bar.finish_and_clear();
        });
        let result = work();
        drop(finish);
        result
    })
}

/// From the first call on, Ctrl-C sets this switch, and only a second one ends the program.
pub fn interrupt() -> &'static Cancel {
    static INTERRUPT: LazyLock<Cancel> = LazyLock::new(|| {
        // Without a handler, Ctrl-C simply ends the program at once.
        let _ = ctrlc::set_handler(|| {
            if INTERRUPT.is_cancelled() { std::process::exit(130) } else { INTERRUPT.cancel() }
        });
        Cancel::default()
    });
    &INTERRUPT
}
