//! Telling that an entrant has changed: by its command, and by the code that the command names.

use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

/// The endings of files of code. Another file in a command may be one that the bot writes to.
const CODE: [&str; 21] = [
    "bat", "class", "clj", "cs", "dll", "exe", "go", "hs", "jar", "java", "jl", "js", "lua", "mjs",
    "php", "pl", "pro", "py", "rb", "sh", "ts",
];

/// The endings that a command leaves out, as in `java Bot` and `python3 -m bot`.
const IMPLIED: [&str; 2] = ["class", "py"];

/// Sixteen hexadecimal digits that stand for `parts`.
pub(super) fn digest<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn is_code(path: &Path) -> bool {
    let ending = path.extension().and_then(|ending| ending.to_str()).unwrap_or_default();
    CODE.contains(&ending.to_lowercase().as_str())
}

/// The files that `words` may run in `folder`.
pub(super) fn code_named(words: &[String], folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let path = folder.join(word);
        paths.extend(IMPLIED.map(|ending| folder.join(format!("{word}.{ending}"))));
        // An interpreter lies elsewhere, and a new version of it is no change to the bot.
        let is_own_program = at == 0 && path.starts_with(folder);
        if is_own_program || is_code(&path) {
            paths.push(path);
        }
    }
    paths
}

/// The files of code in a folder that is one entrant's own.
pub(super) fn code_within(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| is_code(path));
    paths.sort();
    Ok(paths)
}

/// That of `player`, with the contents of those of `paths` that are files.
pub(super) fn fingerprint(player: &str, paths: &[PathBuf]) -> String {
    let contents =
        paths.iter().filter(|path| path.is_file()).filter_map(|path| std::fs::read(path).ok());
    digest([player.as_bytes().to_vec()].into_iter().chain(contents))
}
