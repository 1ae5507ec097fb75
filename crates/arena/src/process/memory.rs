//! A limit on the memory that a program and its descendants fill.
//!
//! One thread looks at them all, ten times a second. A limit on address space would need no looking, but
//! Java and Node reserve gigabytes that they never use, and do not start under one.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

const INTERVAL: Duration = Duration::from_millis(100);
/// How far up a process's ancestors are followed.
const MOST_GENERATIONS: usize = 32;

struct Limit {
    bytes: u64,
    is_exceeded: Arc<AtomicBool>,
}

struct Watched {
    limits: BTreeMap<Pid, Limit>,
    has_watcher: bool,
}

fn watched() -> MutexGuard<'static, Watched> {
    static WATCHED: Mutex<Watched> =
        Mutex::new(Watched { limits: BTreeMap::new(), has_watcher: false });
    WATCHED.lock().expect("no thread panics while watching")
}

/// Ends each family of processes that is over its limit.
fn enforce(system: &System, limits: &BTreeMap<Pid, Limit>) {
    let mut families: BTreeMap<Pid, Vec<&Process>> = BTreeMap::new();
    for (&pid, process) in system.processes() {
        let line = std::iter::successors(Some(pid), |&pid| system.process(pid)?.parent());
        if let Some(head) = line.take(MOST_GENERATIONS).find(|pid| limits.contains_key(pid)) {
            families.entry(head).or_default().push(process);
        }
    }
    for (head, family) in families {
        let limit = &limits[&head];
        if family.iter().map(|process| process.memory()).sum::<u64>() > limit.bytes {
            limit.is_exceeded.store(true, SeqCst);
            family.iter().for_each(|process| _ = process.kill());
        }
    }
}

fn keep_watch() {
    let mut system = System::new();
    let facts = ProcessRefreshKind::nothing().with_memory().without_tasks();
    loop {
        thread::sleep(INTERVAL);
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, facts);
        let mut watched = watched();
        if watched.limits.is_empty() {
            watched.has_watcher = false;
            return;
        }
        enforce(&system, &watched.limits);
    }
}

/// The watch on one program.
pub(super) struct Watch {
    pub(super) limit_mb: u64,
    is_exceeded: Arc<AtomicBool>,
}

impl Watch {
    pub(super) fn start(pid: u32, limit_mb: u64) -> Self {
        let pid = Pid::from_u32(pid);
        let is_exceeded = Arc::<AtomicBool>::default();
        let mut watched = watched();
        watched
            .limits
            .insert(pid, Limit { bytes: limit_mb << 20, is_exceeded: is_exceeded.clone() });
        if !std::mem::replace(&mut watched.has_watcher, true) {
            thread::spawn(keep_watch);
        }
        Self { limit_mb, is_exceeded }
    }

    /// Whether the program was ended for its memory.
    pub(super) fn is_exceeded(&self) -> bool {
        self.is_exceeded.load(SeqCst)
    }

    /// It must come before the program is reaped, when its number is free for another.
    pub(super) fn stop(&self) {
        let is_own = |limit: &Limit| Arc::ptr_eq(&limit.is_exceeded, &self.is_exceeded);
        watched().limits.retain(|_, limit| !is_own(limit));
    }
}
