//! Putting the static site together.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};
use tablero::host::WEB_MODULES;
use walkdir::WalkDir;

use crate::checkout;

const ENGINE: &str = "engine.wasm";
const HASH_BYTES: usize = 8;
/// The kinds of file in a crate's `data` folder that the engine asks its host for.
const DATA_KINDS: [&str; 3] = [".safetensors", ".bin", ".tsv"];
/// The files of the app that a browser wants at the top of the site.
const AT_THE_TOP: [&str; 3] = ["index.html", "manifest.webmanifest", SERVICE_WORKER];
const SERVICE_WORKER: &str = "service-worker.js";
/// A phone fetches this once, to install the app, so it is not kept for use offline.
const LARGE_ICON: &str = "app/icon-512.png";
const END_OF_HEAD: &str = "  </head>";
const INSTALLABLE: &str = r#"    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="app/icon-192.png" />
"#;

/// Contents by path, with forward slashes.
type Files = BTreeMap<String, Vec<u8>>;

/// Replaces `folder` with the site.
pub(crate) fn write(folder: &Path, engine: &Path) -> Result<()> {
    let (large, listed) = large_files(engine)?;
    let mut shell = app()?;
    shell.insert("app/files.js".to_owned(), format!("export const FILES = {listed};\n").into());

    // The service worker changes whenever any file does, which is how a browser learns of an update.
    let worker = shell.remove(SERVICE_WORKER).context("web/site has no service worker")?;
    let version = hash(&shell.values().chain([&worker]).flatten().copied().collect::<Vec<u8>>());
    let kept = Vec::from_iter(shell.keys().filter(|&name| name != LARGE_ICON));
    let release = json!({ "version": version, "shell": kept, "files": listed });
    let worker = [format!("const RELEASE = {release};\n").into_bytes(), worker].concat();
    shell.insert(SERVICE_WORKER.to_owned(), worker);

    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (name, contents) in shell.iter().chain(&large) {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, contents).with_context(|| format!("Cannot write {}", path.display()))?;
    }
    Ok(())
}

/// The web app, with `web/site` laid over it and no comments in its scripts.
fn app() -> Result<Files> {
    let mut files = read_all(&checkout().join("web/app"))?;
    files.extend(read_all(&checkout().join("web/site"))?);
    files.extend(
        WEB_MODULES.iter().map(|made| (made.name.to_owned(), made.source.as_bytes().into())),
    );
    for (_, script) in files.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        *script = minifier::js::minify(std::str::from_utf8(script)?).to_string().into();
    }
    let page = String::from_utf8(files["index.html"].clone())?;
    let page = page.replace(END_OF_HEAD, &format!("{INSTALLABLE}{END_OF_HEAD}"));
    files.insert("index.html".to_owned(), page.into());
    let place =
        |name: String| if AT_THE_TOP.contains(&&*name) { name } else { format!("app/{name}") };
    Ok(files.into_iter().map(|(name, contents)| (place(name), contents)).collect())
}

/// The engine and the games' data, and a list of them by name. Each path has its file's hash, so a browser keeps
/// across updates whatever has not changed.
fn large_files(engine: &Path) -> Result<(Files, Value)> {
    let mut files = Files::new();
    let mut listed = Map::new();
    let mut add = |name: &str, family: &str, contents: Vec<u8>| {
        let path = format!("data/{}-{name}", hash(&contents));
        listed.insert(
            name.to_owned(),
            json!({ "path": path, "bytes": contents.len(), "family": family }),
        );
        files.insert(path, contents);
    };
    add(ENGINE, "", fs::read(engine)?);
    for (path, contents) in read_all(&checkout().join("crates"))? {
        if let [family, "data", name] = path.split('/').collect::<Vec<_>>()[..]
            && DATA_KINDS.iter().any(|kind| name.ends_with(kind))
        {
            add(name, family, contents);
        }
    }
    Ok((files, listed.into()))
}

fn read_all(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn hash(contents: &[u8]) -> String {
    hex::encode(&Sha256::digest(contents)[..HASH_BYTES])
}
