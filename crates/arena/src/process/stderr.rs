//! The last of what a program writes to its standard error.

use std::collections::VecDeque;
use std::io::Write;
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

const KEPT_BYTES: usize = 16 << 10;

#[derive(Clone, Default)]
struct Kept(Arc<Mutex<VecDeque<u8>>>);

impl Kept {
    fn bytes(&self) -> MutexGuard<'_, VecDeque<u8>> {
        self.0.lock().expect("no thread panics while copying bytes")
    }
}

impl Write for Kept {
    fn write(&mut self, written: &[u8]) -> std::io::Result<usize> {
        let mut bytes = self.bytes();
        bytes.extend(written);
        let excess = bytes.len().saturating_sub(KEPT_BYTES);
        bytes.drain(..excess);
        Ok(written.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

pub(super) struct Tail {
    kept: Kept,
    /// Nothing is sent: it disconnects when the stream ends.
    open: Receiver<()>,
}

impl Tail {
    pub(super) fn of(mut stderr: ChildStderr) -> Self {
        let kept = Kept::default();
        let mut sink = kept.clone();
        let (reading, open) = mpsc::channel();
        thread::spawn(move || {
            let _reading = reading;
            std::io::copy(&mut stderr, &mut sink)
        });
        Self { kept, open }
    }

    pub(super) fn await_end(&self, patience: Duration) {
        let _ = self.open.recv_timeout(patience);
    }

    /// What has come since the last call.
    pub(super) fn take(&self) -> String {
        let bytes = Vec::from(std::mem::take(&mut *self.kept.bytes()));
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
