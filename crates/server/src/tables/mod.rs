//! The tables in memory. Each is loaded when asked for, changed under its own lock, and dropped when idle.
//!
//! A change is made in memory and written before the lock is let go, so nobody sees what is not on disk.

mod driver;
pub(crate) mod log;
pub(crate) mod room;
pub(crate) mod view;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use tablero_core::{Result, error, msg};
use tokio::sync::{OwnedMutexGuard, watch};
use tokio_util::sync::CancellationToken;

use self::log::{Deed, Setup};
use self::room::Room;
use crate::Config;
use crate::fair::random_hex;
use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::refusal::{Answer, Refusal};
use crate::storage::{Storage, Stored, Write};

/// How long a table that nobody watches stays in memory.
const IDLE: Duration = Duration::from_secs(30);

pub(crate) struct Tables {
    storage: Storage,
    /// Each with the time that it was last asked for.
    slots: Mutex<HashMap<String, (Arc<Slot>, Instant)>>,
    most: usize,
    /// Where the computers think.
    turns: Pool,
    max_time: Duration,
    metrics: Arc<Metrics>,
    stopping: CancellationToken,
}

/// A table's place in memory. It stays there while anyone else holds it.
pub(crate) struct Slot {
    id: String,
    held: Arc<tokio::sync::Mutex<Held>>,
    /// Told of every change.
    pub(crate) changes: watch::Sender<()>,
}

#[derive(Default)]
struct Held {
    /// `None` until it is loaded, and again after a write has failed.
    room: Option<Room>,
    /// Whether a task is seeing to what is due.
    driven: bool,
}

/// A loaded table, locked.
pub(crate) struct Locked {
    tables: Arc<Tables>,
    slot: Arc<Slot>,
    held: OwnedMutexGuard<Held>,
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a log is plain data")
}

fn restore(id: &str, (setup, entries): Stored) -> Option<Room> {
    let mut room = Room::new(id.to_owned(), serde_json::from_str(&setup).ok()?).ok()?;
    entries.iter().try_for_each(|entry| room.replay(serde_json::from_str(entry).ok()?).ok())?;
    room.drop_stale_offer();
    Some(room)
}

impl Tables {
    /// Takes up the tables where something was due.
    pub(crate) async fn open(
        storage: Storage,
        config: &Config,
        metrics: Arc<Metrics>,
        stopping: CancellationToken,
    ) -> Result<Arc<Self>> {
        let (turns, slots) = (Pool::background(config.threads)?, Mutex::default());
        let tables = Arc::new(Self {
            storage,
            slots,
            most: config.max_tables,
            turns,
            max_time: config.max_time,
            metrics,
            stopping,
        });
        let (due, waking) = (tables.storage.due().await?, tables.clone());
        tokio::spawn(async move {
            for id in due {
                // One that cannot be loaded now is taken up when somebody asks for it.
                let _ = waking.lock(&id).await;
            }
        });
        Ok(tables)
    }

    fn slots(&self) -> std::sync::MutexGuard<'_, HashMap<String, (Arc<Slot>, Instant)>> {
        self.slots.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    pub(crate) fn count(&self) -> usize {
        self.slots().len()
    }

    /// Drops the tables that are idle.
    pub(crate) fn sweep(&self) {
        self.slots().retain(|_, (slot, used)| Arc::strong_count(slot) > 1 || used.elapsed() < IDLE);
    }

    pub(crate) fn slot(&self, id: &str) -> Answer<Arc<Slot>> {
        let mut slots = self.slots();
        if let Some((slot, used)) = slots.get_mut(id) {
            *used = Instant::now();
            return Ok(slot.clone());
        }
        if slots.len() >= self.most {
            slots.retain(|_, (slot, _)| Arc::strong_count(slot) > 1);
        }
        if slots.len() >= self.most {
            return Err(Refusal::unavailable(msg!("error-tables-full", most = self.most)));
        }
        let slot = Arc::new(Slot {
            id: id.to_owned(),
            held: Arc::default(),
            changes: watch::Sender::new(()),
        });
        slots.insert(id.to_owned(), (slot.clone(), Instant::now()));
        Ok(slot)
    }

    pub(crate) async fn lock(self: &Arc<Self>, id: &str) -> Answer<Locked> {
        let missing = || Refusal::new(StatusCode::NOT_FOUND, msg!("error-no-table", id = id));
        if id.len() > 64 {
            return Err(missing());
        }
        let slot = self.slot(id)?;
        let mut held = slot.held.clone().lock_owned().await;
        if held.room.is_none() {
            let stored = self.storage.load(id).await?.ok_or_else(missing)?;
            held.room = Some(
                restore(id, stored)
                    .ok_or_else(|| error!(Failure, "error-table-damaged", id = id))?,
            );
        }
        let mut locked = Locked { tables: self.clone(), slot, held };
        locked.see_to_what_is_due();
        Ok(locked)
    }

    pub(crate) async fn create(self: &Arc<Self>, setup: Setup) -> Answer<Locked> {
        let room = Room::new(random_hex(12), setup)?;
        let slot = self.slot(&room.id)?;
        let mut held = slot.held.clone().lock_owned().await;
        held.room = Some(room);
        Locked { tables: self.clone(), slot, held }.commit(Deed::Open).await
    }
}

impl Locked {
    pub(crate) fn room(&self) -> &Room {
        self.held.room.as_ref().expect("a locked table is loaded")
    }

    /// Does `deed`, and returns once it is on disk.
    pub(crate) async fn commit(mut self, deed: Deed) -> Answer<Self> {
        // Until the write is known to be done the room is out of its slot. If this fails or is dropped
        // midway, the next to ask loads what the disk has.
        let mut room = self.held.room.take().expect("a locked table is loaded");
        let setup = (room.version == 0).then(|| json(&room.setup));
        let entry = match room.perform(deed) {
            Ok(entry) => entry,
            Err(refusal) => {
                self.held.room = Some(room);
                return Err(refusal);
            }
        };
        let write = Write {
            id: room.id.clone(),
            setup,
            number: room.version,
            entry: json(&entry),
            due: room.due().is_some(),
        };
        // A task of its own, so that a client's leaving neither frees the lock early nor silences the news.
        let written = tokio::spawn(async move {
            self.tables.storage.write(write).await?;
            self.held.room = Some(room);
            self.tables.metrics.changes.inc();
            self.slot.changes.send_replace(());
            self.see_to_what_is_due();
            Ok(self)
        });
        written.await.map_err(|_| error!(Failure, "error-stopping"))?
    }

    fn see_to_what_is_due(&mut self) {
        if self.room().due().is_some() && !std::mem::replace(&mut self.held.driven, true) {
            driver::start(self.tables.clone(), self.slot.clone());
        }
    }
}
