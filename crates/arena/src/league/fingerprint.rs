//! Telling that an entrant has changed: by its command, and by the code that the command names.

use std::path::Path;

use sha2::{Digest, Sha256};

/// The endings of files of code. Another file in a command may be one that the bot writes to.
const CODE: [&str; 20] = [
    "bat", "clj", "cs", "dll", "exe", "go", "hs", "jar", "java", "jl", "js", "lua", "mjs", "php",
    "pl", "pro", "py", "rb", "sh", "ts",
];

/// Sixteen hexadecimal digits that stand for `parts`.
pub(super) fn digest<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// That of `player`, which runs `words` in `folder`, and depends on the contents of `files` too.
pub(super) fn fingerprint(
    player: &str,
    words: &[String],
    folder: &Path,
    files: Vec<Vec<u8>>,
) -> String {
    let is_code = |&(at, word): &(usize, &String)| {
        let path = Path::new(word);
        let ending = path.extension().and_then(|ending| ending.to_str()).unwrap_or_default();
        // An interpreter lies elsewhere, and a new version of it is no change to the bot.
        let is_own_program = at == 0 && folder.join(path).starts_with(folder);
        is_own_program || CODE.contains(&ending.to_lowercase().as_str())
    };
    let paths = words.iter().enumerate().filter(is_code).map(|(_, word)| folder.join(word));
    let code = paths.filter(|path| path.is_file()).filter_map(|path| std::fs::read(path).ok());
    digest([player.as_bytes().to_vec()].into_iter().chain(code).chain(files))
}
