//! Damage that was found in the cache, and the work of mending it, which no search waits for.

use std::sync::Mutex;
use std::thread::JoinHandle;

use tablero_core::{Error, Result};

static FOUND: Mutex<Vec<Error>> = Mutex::new(Vec::new());
static MENDING: Mutex<Vec<JoinHandle<Result<()>>>> = Mutex::new(Vec::new());

fn take<T>(list: &Mutex<Vec<T>>) -> Vec<T> {
    list.lock().map(|mut list| std::mem::take(&mut *list)).unwrap_or_default()
}

pub(crate) fn report(damage: Error) {
    if let Ok(mut found) = FOUND.lock()
        && !found.contains(&damage)
    {
        found.push(damage);
    }
}

/// The damaged tables that were passed over since the last call, for the program to report.
pub fn take_damage() -> Vec<Error> {
    take(&FOUND)
}

/// Starts `work` on a thread of its own. If the process ends first, the damage is found again.
pub fn mend(work: impl FnOnce() -> Result<()> + Send + 'static) {
    if let Ok(mut mending) = MENDING.lock() {
        mending.extend(std::thread::Builder::new().spawn(work));
    }
}

/// Waits for all that [`mend`] has started, and returns what went wrong.
pub fn finish_mending() -> Vec<Error> {
    take(&MENDING).into_iter().filter_map(|thread| thread.join().ok()?.err()).collect()
}
