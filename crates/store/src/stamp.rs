//! The format name and version that every stored JSON document starts with.

use std::path::Path;

use serde::Deserialize;
use tablero_core::{Result, bail};

use crate::damaged;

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
        let found: Found = serde_json::from_str(json).map_err(|cause| damaged(path, cause))?;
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
