//! A bounded set of threads for work that must stay off the I/O threads.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tablero::host::{error, msg};
use tablero::{Cancel, Result};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot, watch};

use crate::refusal::{Answer, Refusal};

/// The jobs that may be running or waiting for each thread.
const SEARCHES_A_THREAD: usize = 8;
const LOOKUPS_A_THREAD: usize = 256;
/// Much more, and any other busy program would leave a timed search next to nothing.
const SEARCH_NICENESS: i32 = 5;
const IDLE_NICENESS: i32 = 10;
/// Searches recurse, so they get the stack that a program's main thread has.
const STACK_BYTES: usize = 8 << 20;
const UNPOISONED: &str = "nothing panics while it holds the lock";

pub(crate) struct Pool {
    /// The threads that have no job. Each is a pool of its own, since a job that waited for its
    /// parallel parts in a shared one would have the next job run inside it.
    free: Arc<Mutex<Vec<Arc<rayon::ThreadPool>>>>,
    running: Arc<Semaphore>,
    places: Semaphore,
    capacity: usize,
    /// How many jobs wait for a thread.
    waiting: watch::Sender<usize>,
}

/// The right to run one job on a pool.
pub(crate) struct Thread<'a> {
    pool: &'a Pool,
    permit: OwnedSemaphorePermit,
}

/// Counts a job as waiting, until it is dropped.
struct Waiting<'a>(&'a watch::Sender<usize>);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.send_modify(|jobs| *jobs -= 1);
    }
}

/// Stops the job when whoever waits for it is dropped, as when its client leaves.
struct StopOnDrop(Cancel);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Lowers this thread's priority, which only Linux can.
fn give_way(_niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(_niceness);
}

impl Pool {
    /// For searches, which run at a lower priority so that people's moves go first.
    pub(crate) fn background(threads: usize) -> Result<Self> {
        Self::new(threads, threads * SEARCHES_A_THREAD, SEARCH_NICENESS)
    }

    /// For searches that nobody waits for.
    pub(crate) fn idle(threads: usize) -> Result<Self> {
        Self::new(threads, threads * SEARCHES_A_THREAD, IDLE_NICENESS)
    }

    pub(crate) fn foreground(threads: usize) -> Result<Self> {
        Self::new(threads, threads * LOOKUPS_A_THREAD, 0)
    }

    fn new(threads: usize, capacity: usize, niceness: i32) -> Result<Self> {
        let start = |_| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES);
            pool.start_handler(move |_| give_way(niceness)).build().map(Arc::new)
        };
        let free = (0..threads).map(start).collect::<std::result::Result<Vec<_>, _>>();
        let free = free.map_err(|cause| error!(Failure, "error-memory", cause = cause.to_string()));
        Ok(Self {
            free: Arc::new(Mutex::new(free?)),
            running: Arc::new(Semaphore::new(threads)),
            places: Semaphore::new(capacity),
            capacity,
            waiting: watch::Sender::new(0),
        })
    }

    /// The jobs that came by [`try_run`](Self::try_run) and are not done.
    pub(crate) fn load(&self) -> usize {
        self.capacity - self.places.available_permits()
    }

    /// Runs `job` for up to `most` when its turn comes, but refuses it at once if the queue is full.
    pub(crate) async fn try_run<T: Send + 'static>(
        &self,
        most: Duration,
        job: impl FnOnce(&Cancel) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let _place =
            self.places.try_acquire().map_err(|_| Refusal::unavailable(msg!("error-busy")))?;
        self.thread().await.run(most, most, job).await
    }

    /// Waits for a thread. They are given out in the order asked for.
    pub(crate) async fn thread(&self) -> Thread<'_> {
        if let Ok(permit) = self.running.clone().try_acquire_owned() {
            return Thread { pool: self, permit };
        }
        self.waiting.send_modify(|jobs| *jobs += 1);
        let _waiting = Waiting(&self.waiting);
        let permit = self.running.clone().acquire_owned().await;
        Thread { pool: self, permit: permit.expect("the semaphore is never closed") }
    }
}

impl Thread<'_> {
    /// Runs `job`. Its switch is set once it has run for `most`, or for `slice` if another job waits.
    pub(crate) async fn run<T: Send + 'static>(
        self,
        most: Duration,
        slice: Duration,
        job: impl FnOnce(&Cancel) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let Self { pool, permit } = self;
        let stop = StopOnDrop(Cancel::default());
        let (done, mut result) = oneshot::channel();
        let cancel = stop.0.clone();
        let free = pool.free.clone();
        let thread = free.lock().expect(UNPOISONED).pop().expect("each permit has a thread");
        thread.clone().spawn(move || {
            let _permit = permit;
            let result = catch_unwind(AssertUnwindSafe(|| job(&cancel)));
            free.lock().expect(UNPOISONED).push(thread);
            if let Ok(result) = result {
                let _ = done.send(result);
            }
        });
        let is_in_the_way = async {
            tokio::time::sleep(slice).await;
            let _ = pool.waiting.subscribe().wait_for(|&jobs| jobs > 0).await;
        };
        let result = tokio::select! {
            result = &mut result => result,
            _ = tokio::time::timeout(most, is_in_the_way) => {
                stop.0.cancel();
                result.await
            }
        };
        result.map_err(|_| error!(Failure, "error-internal"))?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_has_its_thread_to_itself_even_after_one_that_panics() {
        let pool = Pool::background(2).unwrap();
        let most = Duration::from_secs(60);
        for _ in 0..3 {
            let failed = pool.try_run(most, |_| -> Answer<()> { panic!("on purpose") }).await;
            let threads = pool.try_run(most, |_| Ok(rayon::current_num_threads())).await;
            assert!(failed.is_err());
            assert_eq!(threads.ok(), Some(1));
        }
    }
}
