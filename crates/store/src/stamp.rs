//! The format name and version that every stored JSON document starts with.

use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tablero_core::{Result, bail, error};

use crate::damaged;

/// Reads `json`, which came from `path`, and names any field whose value is of the wrong kind.
pub fn parse_json<T: DeserializeOwned>(path: &Path, json: &str) -> Result<T> {
    let value: serde_json::Value =
        serde_json::from_str(json).map_err(|cause| damaged(path, cause))?;
    serde_path_to_error::deserialize(value).map_err(|fault| match fault.path().iter().next() {
        None => damaged(path, fault.inner()),
        Some(_) => error!(
            BadRequest,
            "error-damaged-field",
            path = path.display().to_string(),
            field = fault.path().to_string(),
            cause = fault
                .inner()
                .to_string()
                .replace("u32", "a whole number")
                .replace("u64", "a whole number")
        ),
    })
}

/// A format, and the newest version of it that this program knows.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// The document's `format`.
    pub format: &'static str,
    /// The document's `version`.
    pub version: u32,
}

impl Stamp {
    /// Checks that `json`, read from `path`, is of this format and not from a later release.
    pub fn check(&self, path: &Path, json: &str) -> Result<()> {
        #[derive(Deserialize)]
        struct Found {
            format: String,
            version: u32,
        }
        let found: Found = parse_json(path, json)?;
        let path = path.display().to_string();
        if found.format != self.format {
            bail!(
                BadRequest,
                "error-other-format",
                path = path,
                found = found.format,
                wanted = self.format
            );
        }
        if found.version > self.version {
            bail!(BadRequest, "error-newer-format", path = path, version = found.version);
        }
        Ok(())
    }
}
