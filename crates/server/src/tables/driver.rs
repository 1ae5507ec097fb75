//! The task that does what is due at a table: computers' moves, and flags that fall.

use std::sync::Arc;
use std::time::Duration;

use tablero::{Budget, Cancel, PlayerSpec, Record};

use super::log::Deed;
use super::room::Due;
use super::{Slot, Tables};
use crate::refusal::Answer;

/// How long to wait after a failure, such as a full disk, before trying again.
const RETRY: Duration = Duration::from_secs(1);
/// The search that stands in for a player that could not finish in the time allowed.
const STAND_IN_NODES: u64 = 10_000;

pub(super) fn start(tables: Arc<Tables>, slot: Arc<Slot>) {
    let stopping = tables.stopping.clone();
    tokio::spawn(stopping.run_until_cancelled_owned(async move {
        loop {
            match step(&tables, &slot).await {
                Ok(true) => {}
                Ok(false) => return,
                Err(refusal) => {
                    tracing::error!(cause = %refusal.message, "turn");
                    tokio::time::sleep(RETRY).await;
                }
            }
        }
    }));
}

/// Does the next thing that is due, unless the game moves on first. Returns whether there was one.
async fn step(tables: &Arc<Tables>, slot: &Slot) -> Answer<bool> {
    let mut locked = tables.lock(&slot.id).await?;
    let room = locked.room();
    let Some(due) = room.due() else {
        locked.held.driven = false;
        return Ok(false);
    };
    let (turns, mut changes) = (room.turns, slot.changes.subscribe());
    let task = match due {
        Due::Think(seat) => Some((room.setup.seats[seat].player.parse()?, room.table.record())),
        Due::Flag(..) => None,
    };
    drop(locked);
    let work = async {
        let (Due::Think(seat) | Due::Flag(seat, _)) = due;
        if let Due::Flag(_, time) = due {
            tokio::time::sleep_until(time).await;
        }
        let Some((player, record)) = task else { return Ok(Deed::Flag { seat }) };
        let text = tables
            .turns
            .run(tables.max_time, move |cancel| think(&player, &record, cancel))
            .await?;
        Answer::Ok(Deed::Move { seat, text, spent_ms: 0 })
    };
    let overtaken = async {
        while changes.changed().await.is_ok()
            && tables.lock(&slot.id).await.is_ok_and(|locked| locked.room().turns == turns)
        {
        }
    };
    let deed = tokio::select! {
        deed = work => deed?,
        () = overtaken => return Ok(true),
    };
    let locked = tables.lock(&slot.id).await?;
    if (locked.room().turns, locked.room().due()) == (turns, Some(due)) {
        locked.commit(deed).await?;
    }
    Ok(true)
}

/// The game is played afresh for each move, so that an idle table holds no search's memory.
fn think(player: &PlayerSpec, record: &Record, cancel: &Cancel) -> Answer<String> {
    let budget = Budget { seed: rand::random(), explain: false, ..Budget::default() };
    let mut table = record.replay()?;
    let advice = table.advise(player, &Budget { cancel: cancel.clone(), ..budget.clone() });
    let stand_in =
        |_| table.advise(&PlayerSpec::default(), &Budget { nodes: Some(STAND_IN_NODES), ..budget });
    Ok(advice.or_else(stand_in)?.mv)
}
