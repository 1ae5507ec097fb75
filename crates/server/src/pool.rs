//! A bounded set of threads for work that must stay off the I/O threads.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tablero::Cancel;
use tablero_core::{Result, error, msg};
use tokio::sync::{Semaphore, oneshot};

use crate::refusal::{Answer, Refusal};

/// The jobs that may be running or waiting for each thread.
const SEARCHES_A_THREAD: usize = 8;
const LOOKUPS_A_THREAD: usize = 256;
/// Searches recurse, so they get the stack that a program's main thread has.
const STACK_BYTES: usize = 8 << 20;

pub(crate) struct Pool {
    threads: rayon::ThreadPool,
    running: Arc<Semaphore>,
    places: Semaphore,
    capacity: usize,
}

/// Stops the job when whoever waits for it is dropped, as when its client leaves.
struct StopOnDrop(Cancel);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Lowers this thread's priority, which only Linux can. Much lower, and any other busy program would
/// leave a timed search next to nothing.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

impl Pool {
    /// For searches, which run at a lower priority so that people's moves go first.
    pub(crate) fn background(threads: usize) -> Result<Self> {
        Self::new(threads, threads * SEARCHES_A_THREAD, give_way)
    }

    pub(crate) fn foreground(threads: usize) -> Result<Self> {
        Self::new(threads, threads * LOOKUPS_A_THREAD, || {})
    }

    fn new(threads: usize, capacity: usize, start: fn()) -> Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
        let pool = pool.start_handler(move |_| start()).build();
        Ok(Self {
            threads: pool
                .map_err(|cause| error!(Failure, "error-memory", cause = cause.to_string()))?,
            running: Arc::new(Semaphore::new(threads)),
            places: Semaphore::new(capacity),
            capacity,
        })
    }

    /// The jobs that came by [`try_run`](Self::try_run) and are not done.
    pub(crate) fn load(&self) -> usize {
        self.capacity - self.places.available_permits()
    }

    /// [`run`](Self::run), but refused at once if the queue is full.
    pub(crate) async fn try_run<T: Send + 'static>(
        &self,
        most: Duration,
        job: impl FnOnce(&Cancel) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let _place =
            self.places.try_acquire().map_err(|_| Refusal::unavailable(msg!("error-busy")))?;
        self.run(most, job).await
    }

    /// Waits for a thread and runs `job`, whose switch is set once it has run for `most`.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        most: Duration,
        job: impl FnOnce(&Cancel) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let permit = self.running.clone().acquire_owned().await;
        let (stop, (done, mut result)) = (StopOnDrop(Cancel::default()), oneshot::channel());
        let cancel = stop.0.clone();
        self.threads.spawn(move || {
            let _permit = permit;
            if let Ok(result) = catch_unwind(AssertUnwindSafe(|| job(&cancel))) {
                let _ = done.send(result);
            }
        });
        let result = match tokio::time::timeout(most, &mut result).await {
            Ok(result) => result,
            Err(_) => {
                stop.0.cancel();
                result.await
            }
        };
        result.map_err(|_| error!(Failure, "error-internal"))?
    }
}
