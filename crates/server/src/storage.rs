//! The database. One thread owns it, and commits all the writes that are waiting with one flush.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::JoinHandle;

use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, params};
use rusqlite_migration::{M, Migrations};
use tablero::host::{bail, error};
use tablero::{Error, Result};
use tablero_store::{cannot_read, cannot_write, damaged};
use tokio::sync::oneshot;

const FILE: &str = "tablero.sqlite";
/// "Tblr", which marks the file as ours.
const APPLICATION_ID: i32 = 0x5462_6c72;

/// The database's version is the number of these that it has had. They are only ever added to.
const MIGRATIONS: &[M] = &[M::up(FIRST_SCHEMA), M::up(DAY_OF_LAST_CHANGE)];

const FIRST_SCHEMA: &str = "
    PRAGMA application_id = 0x54626c72;
    CREATE TABLE tables (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        created INTEGER NOT NULL DEFAULT (unixepoch()),
        setup TEXT NOT NULL,
        due INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE INDEX due_tables ON tables (number) WHERE due;
    CREATE TABLE entries (
        owner INTEGER NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (owner, number)
    ) STRICT, WITHOUT ROWID;
";

/// In days since 1970, so that a table's row is written again once a day and not at each move. Tables
/// from before it was kept count from the upgrade.
const DAY_OF_LAST_CHANGE: &str = "
    ALTER TABLE tables ADD COLUMN changed INTEGER NOT NULL DEFAULT 0;
    UPDATE tables SET changed = unixepoch() / 86400;
";

/// One entry of a table's log.
pub(crate) struct Write {
    pub(crate) id: String,
    /// The table's setup, with its first entry.
    pub(crate) setup: Option<String>,
    pub(crate) number: u32,
    pub(crate) entry: String,
    /// Whether the server now has something to do there, which a restart must take up.
    pub(crate) due: bool,
}

/// A table's setup and its entries.
pub(crate) struct Stored {
    pub(crate) setup: String,
    pub(crate) entries: Vec<String>,
}

type Reply<T> = oneshot::Sender<Result<T>>;

enum Job {
    Write(Write, Reply<()>),
    Load(String, Reply<Option<Stored>>),
    Due(Reply<Vec<String>>),
    UnchangedFor(u32, Reply<Vec<String>>),
    Delete(String, Option<u32>, Reply<bool>),
    Close,
}

/// The way to the database's thread.
#[derive(Clone)]
pub(crate) struct Storage(mpsc::Sender<Job>);

fn is_damage(cause: &rusqlite::Error) -> bool {
    matches!(cause.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
}

fn failure(path: &Path, cause: &rusqlite::Error) -> Error {
    if is_damage(cause) { damaged(path, cause) } else { cannot_write(path, cause) }
}

/// Refuses another program's database, and one from a later release.
fn check_version(connection: &Connection, path: &Path) -> Result<()> {
    let number = |query: &str| {
        connection
            .query_row(query, [], |row| row.get::<_, i32>(0))
            .map_err(|cause| failure(path, &cause))
    };
    if number("PRAGMA application_id")? != APPLICATION_ID
        && number("SELECT count(*) FROM sqlite_schema")? > 0
    {
        return Err(damaged(path, "another program's database"));
    }
    let version = number("PRAGMA user_version")? as usize;
    if version > MIGRATIONS.len() {
        bail!(
            BadRequest,
            "error-newer-format",
            path = path.display().to_string(),
            version = version
        );
    }
    Ok(())
}

fn prepare(connection: &mut Connection, path: &Path) -> Result<()> {
    check_version(connection, path)?;
    // On macOS a plain `fsync` leaves the data in the drive's cache, and `fullfsync` is off by default.
    let settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
        PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON";
    connection.execute_batch(settings).map_err(|cause| failure(path, &cause))?;
    Migrations::from_slice(MIGRATIONS).to_latest(connection).map_err(|cause| match cause {
        rusqlite_migration::Error::RusqliteError { err, .. } => failure(path, &err),
        other => damaged(path, other),
    })
}

/// Opens or makes a file that only its owner can read, since the database holds cards and secrets.
fn private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

impl Storage {
    /// Opens the database in `folder`, bringing it up to date, and starts its thread.
    pub(crate) fn open(folder: &Path) -> Result<(Self, JoinHandle<()>)> {
        let path = folder.join(FILE);
        let lock = std::fs::create_dir_all(folder)
            .and_then(|()| private(&folder.join("server.lock")))
            .map_err(|cause| cannot_write(folder, cause))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(Failure, "error-in-use", path = path.display().to_string());
        }
        private(&path).map_err(|cause| cannot_write(&path, cause))?;
        let mut connection = Connection::open(&path).map_err(|cause| failure(&path, &cause))?;
        prepare(&mut connection, &path)?;
        let (jobs, queue) = mpsc::channel();
        let keeper = Keeper { connection, path, _lock: lock };
        Ok((Self(jobs), std::thread::spawn(move || keeper.work(&queue))))
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(job(reply));
        answer.await.map_err(|_| error!(Failure, "error-stopping"))?
    }

    /// Returns once the entry is on disk.
    pub(crate) async fn write(&self, write: Write) -> Result<()> {
        self.ask(|reply| Job::Write(write, reply)).await
    }

    pub(crate) async fn load(&self, id: &str) -> Result<Option<Stored>> {
        self.ask(|reply| Job::Load(id.to_owned(), reply)).await
    }

    /// The tables where a computer is to move or a clock runs.
    pub(crate) async fn due(&self) -> Result<Vec<String>> {
        self.ask(Job::Due).await
    }

    /// The tables that have not changed for more than `days`.
    pub(crate) async fn unchanged_for(&self, days: u32) -> Result<Vec<String>> {
        self.ask(|reply| Job::UnchangedFor(days, reply)).await
    }

    /// Deletes a table, unless it has changed within `spared_days`. Returns whether it did.
    pub(crate) async fn delete(&self, id: &str, spared_days: Option<u32>) -> Result<bool> {
        self.ask(|reply| Job::Delete(id.to_owned(), spared_days, reply)).await
    }

    /// Ends the thread after the writes that are waiting.
    pub(crate) fn close(&self) {
        let _ = self.0.send(Job::Close);
    }
}

struct Keeper {
    connection: Connection,
    path: PathBuf,
    _lock: File,
}

impl Keeper {
    fn work(mut self, queue: &mpsc::Receiver<Job>) {
        let mut closing = false;
        while !closing && let Ok(first) = queue.recv() {
            let mut writes = Vec::new();
            let mut replies = Vec::new();
            for job in [first].into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Write(write, reply) => {
                        writes.push(write);
                        replies.push(reply);
                    }
                    Job::Load(id, reply) => _ = reply.send(self.reported(self.load(&id))),
                    Job::Due(reply) => _ = reply.send(self.reported(self.due())),
                    Job::UnchangedFor(days, reply) => {
                        let _ = reply.send(self.reported(self.unchanged_for(days)));
                    }
                    Job::Delete(id, spared_days, reply) => {
                        let deleted = self.delete(&id, spared_days);
                        let _ = reply.send(self.reported(deleted));
                    }
                    Job::Close => closing = true,
                }
            }
            let committed = if writes.is_empty() { Ok(()) } else { self.commit(&writes) };
            let committed = self.reported(committed);
            replies.into_iter().for_each(|reply| _ = reply.send(committed.clone()));
        }
    }

    /// The log gets the file's path, and the client only the cause.
    fn reported<T>(&self, result: rusqlite::Result<T>) -> Result<T> {
        result.map_err(|cause| {
            tracing::error!(path = %self.path.display(), %cause, "storage");
            error!(Failure, "error-storage", cause = cause.to_string())
        })
    }

    fn commit(&mut self, writes: &[Write]) -> rusqlite::Result<()> {
        let all = self.connection.transaction()?;
        for Write { id, setup, number, entry, due } in writes {
            if let Some(setup) = setup {
                all.prepare_cached("INSERT INTO tables (id, setup) VALUES (?, ?)")?
                    .execute([id, setup])?;
            }
            all.prepare_cached("INSERT INTO entries SELECT number, ?, ? FROM tables WHERE id = ?")?
                .execute(params![number, entry, id])?;
            all.prepare_cached(
                "UPDATE tables SET due = ?1, changed = unixepoch() / 86400
                WHERE id = ?2 AND (due, changed) != (?1, unixepoch() / 86400)",
            )?
            .execute(params![due, id])?;
        }
        all.commit()
    }

    fn load(&self, id: &str) -> rusqlite::Result<Option<Stored>> {
        let mut tables =
            self.connection.prepare_cached("SELECT number, setup FROM tables WHERE id = ?")?;
        let found: Option<(i64, String)> =
            tables.query_row([id], |row| row.try_into()).optional()?;
        let Some((owner, setup)) = found else { return Ok(None) };
        let mut entries = self
            .connection
            .prepare_cached("SELECT entry FROM entries WHERE owner = ? ORDER BY number")?;
        let entries = entries.query_map([owner], |row| row.get(0))?;
        Ok(Some(Stored { setup, entries: entries.collect::<rusqlite::Result<_>>()? }))
    }

    fn unchanged_for(&self, days: u32) -> rusqlite::Result<Vec<String>> {
        self.connection
            .prepare("SELECT id FROM tables WHERE changed < unixepoch() / 86400 - ?")?
            .query_map([days], |row| row.get(0))?
            .collect()
    }

    fn delete(&mut self, id: &str, spared_days: Option<u32>) -> rusqlite::Result<bool> {
        let all = self.connection.transaction()?;
        let find = "SELECT number FROM tables
            WHERE id = ?1 AND (?2 IS NULL OR changed < unixepoch() / 86400 - ?2)";
        let found: Option<i64> =
            all.query_row(find, params![id, spared_days], |row| row.get(0)).optional()?;
        let Some(owner) = found else { return Ok(false) };
        all.execute("DELETE FROM entries WHERE owner = ?", [owner])?;
        all.execute("DELETE FROM tables WHERE number = ?", [owner])?;
        all.commit().map(|()| true)
    }

    fn due(&self) -> rusqlite::Result<Vec<String>> {
        self.connection
            .prepare("SELECT id FROM tables WHERE due")?
            .query_map([], |row| row.get(0))?
            .collect()
    }
}

/// Copies the database in `folder` to the new file `to`, whole, while a server may be using it.
pub fn backup(folder: &Path, to: &Path) -> Result<()> {
    let path = folder.join(FILE);
    let connection = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .map_err(|cause| cannot_read(&path, cause))?;
    check_version(&connection, &path)?;
    if to.exists() {
        bail!(BadRequest, "error-exists", path = to.display().to_string());
    }
    // Copying would carry some kinds of damage over unseen, and fail on others as if it could not write.
    let health: String =
        connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)).map_err(|cause| {
            if is_damage(&cause) { damaged(&path, cause) } else { cannot_read(&path, cause) }
        })?;
    if health != "ok" {
        return Err(damaged(&path, health.replace('\n', " ")));
    }
    let beside = to.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let copy = tempfile::NamedTempFile::new_in(beside).map_err(|cause| cannot_write(to, cause))?;
    connection.execute("VACUUM INTO ?", [copy.path().to_string_lossy()]).map_err(|cause| {
        if is_damage(&cause) { damaged(&path, cause) } else { cannot_write(to, cause) }
    })?;
    copy.as_file().sync_all().map_err(|cause| cannot_write(to, cause))?;
    copy.persist_noclobber(to).map(drop).map_err(|cause| cannot_write(to, cause))
}
