//! One table under its lock.
//!
//! A change is made in memory and written before the lock is let go, so nobody sees what is not on disk.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tablero::host::error;
use tablero_room::{Command, Room, Time, Viewpoint};
use tokio::sync::OwnedMutexGuard;

use super::{Slot, Tables};
use crate::refusal::Answer;
use crate::storage::Write;

/// How long a view serves others with the same viewpoint, whose clocks are that much behind at worst.
const VIEW_LIFE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Held {
    /// `None` until it is loaded, and again after a write has failed.
    pub(super) room: Option<Room>,
    /// The views made lately, so that a crowd of onlookers costs one.
    shown: Vec<Shown>,
}

struct Shown {
    from: Viewpoint,
    at: Time,
    json: Utf8Bytes,
}

/// A loaded table, locked.
pub(crate) struct Locked {
    pub(super) tables: Arc<Tables>,
    pub(super) slot: Arc<Slot>,
    pub(super) held: OwnedMutexGuard<Held>,
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("logs and views are plain data")
}

impl Locked {
    pub(crate) fn id(&self) -> &str {
        &self.slot.id
    }

    pub(crate) fn room(&self) -> &Room {
        self.held.room.as_ref().expect("a locked table is loaded")
    }

    pub(crate) fn room_mut(&mut self) -> &mut Room {
        self.held.room.as_mut().expect("a locked table is loaded")
    }

    /// The table from a viewpoint, as JSON.
    pub(crate) fn view(&mut self, from: Viewpoint) -> Answer<Utf8Bytes> {
        let now = self.tables.now();
        self.held.shown.retain(|shown| now - shown.at < VIEW_LIFE);
        if let Some(shown) = self.held.shown.iter().find(|shown| shown.from == from) {
            return Ok(shown.json.clone());
        }
        let slot = self.slot.clone();
        let json = Utf8Bytes::from(json(&self.room_mut().view(&slot.id, from, now)?));
        self.held.shown.push(Shown { from, at: now, json: json.clone() });
        Ok(json)
    }

    /// Carries out `command`, and returns once it is on disk.
    pub(crate) async fn commit(mut self, command: Command) -> Answer<Self> {
        let setup = (self.room().version() == 0).then(|| json(self.room().setup()));
        let now = self.tables.now();
        let entry = self.room_mut().perform(command, now)?;
        // Until the write is known to be done the room is out of its slot. If this fails or is dropped
        // midway, the next to ask loads what the disk has.
        let Held { room, .. } = std::mem::take(&mut *self.held);
        let room = room.expect("a locked table is loaded");
        let write = Write {
            id: self.id().to_owned(),
            setup,
            number: room.version(),
            entry: json(&entry),
            due: room.due().is_some(),
        };
        to_the_end(async move {
            self.tables.storage.write(write).await?;
            self.tables.see_to_what_is_due(self.id(), &room);
            self.held.room = Some(room);
            self.tables.metrics.changes.inc();
            self.slot.changes.send_replace(());
            Ok(self)
        })
        .await
    }

    /// Deletes the table for good, unless it has changed within `spared_days`.
    pub(crate) async fn delete(mut self, spared_days: Option<u32>) -> Answer<()> {
        to_the_end(async move {
            if self.tables.storage.delete(self.id(), spared_days).await? {
                self.tables.drivers().remove(self.id());
                *self.held = Held::default();
                self.slot.changes.send_replace(());
            }
            Ok(())
        })
        .await
    }
}

/// Runs `change` as a task of its own, so that a client's leaving neither frees the lock early nor
/// silences the news.
async fn to_the_end<T: Send + 'static>(
    change: impl Future<Output = Answer<T>> + Send + 'static,
) -> Answer<T> {
    tokio::spawn(change).await.map_err(|_| error!(Failure, "error-stopping"))?
}
