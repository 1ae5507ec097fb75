//! A program's standard input, written from a thread of its own so that a full pipe blocks nobody.

use std::io::Write;
use std::process::ChildStdin;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Sender};
use std::thread;

struct Pipe {
    stdin: ChildStdin,
    /// Lines that are not yet wholly in the pipe.
    backlog: AtomicUsize,
}

/// Dropping it closes the input, once all has been written.
pub(super) struct Input {
    lines: Sender<String>,
    pipe: Arc<Pipe>,
}

impl Input {
    pub(super) fn new(stdin: ChildStdin) -> Self {
        let (lines, outgoing) = mpsc::channel::<String>();
        let pipe = Arc::new(Pipe { stdin, backlog: AtomicUsize::new(0) });
        let shared = pipe.clone();
        thread::spawn(move || -> std::io::Result<()> {
            for line in outgoing {
                (&shared.stdin).write_all(line.as_bytes())?;
                shared.backlog.fetch_sub(1, SeqCst);
            }
            Ok(())
        });
        Self { lines, pipe }
    }

    pub(super) fn send(&self, line: &str) {
        self.pipe.backlog.fetch_add(1, SeqCst);
        let _ = self.lines.send(format!("{line}\n"));
    }

    pub(super) fn backlog(&self) -> usize {
        self.pipe.backlog.load(SeqCst)
    }

    /// Whether the program is known to have read all that was sent. Only Linux tells a pipe's writer.
    pub(super) fn is_read(&self) -> bool {
        #[cfg(target_os = "linux")]
        return self.backlog() == 0 && rustix::io::ioctl_fionread(&self.pipe.stdin) == Ok(0);
        #[cfg(not(target_os = "linux"))]
        false
    }
}
