//! The packages of a release, for the system that this runs on.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::{cargo, checkout, succeeds};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// What goes beside the program: the manual, and all that it links to.
const PAPERS: [&str; 7] =
    ["LICENSE", "README.md", "README.es.md", "README.el.md", "CONTRIBUTING.md", "docs", "examples"];
const CHECKSUMS: &str = "SHA256SUMS";
const MATURIN: &str = "maturin>=1.9.4,<2";

/// Replaces `target/dist` with the packages, and returns that folder.
pub(crate) fn write(site: &Path) -> Result<PathBuf> {
    let folder = checkout().join("target/dist");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;

    let program = format!("tablero{EXE_SUFFIX}");
    let mut contents = vec![(build_program()?.join(&program), program.as_str())];
    contents.extend(PAPERS.map(|name| (checkout().join(name), name)));
    archive(&folder, &format!("tablero-{VERSION}-{ARCH}-{OS}"), &contents)?;

    let contents = [(site.to_owned(), ""), (checkout().join("LICENSE"), "LICENSE")];
    archive(&folder, &format!("tablero-{VERSION}-site"), &contents)?;

    build_wheel(&folder)?;
    write_checksums(&folder)?;
    Ok(folder)
}

/// Returns the folder that the program is in.
fn build_program() -> Result<PathBuf> {
    let builds = checkout().join("target");
    let mut cargo = cargo();
    cargo.args(["build", "--locked", "--release", "--bin", "tablero", "--target-dir"]).arg(&builds);
    ensure!(succeeds(&mut cargo), "The program did not build.");
    Ok(builds.join("release"))
}

fn build_wheel(folder: &Path) -> Result<()> {
    let mut maturin = Command::new(maturin()?);
    maturin.current_dir(checkout()).args(["build", "--locked", "--release", "--out"]).arg(folder);
    ensure!(succeeds(&mut maturin), "The wheel did not build.");
    Ok(())
}

/// The maturin on the path, or else one installed for the purpose.
fn maturin() -> Result<PathBuf> {
    if Command::new("maturin").arg("--version").output().is_ok() {
        return Ok("maturin".into());
    }
    let environment = checkout().join("target/dist-tools");
    let programs = environment.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let is_installed = succeeds(Command::new("python3").args(["-m", "venv"]).arg(&environment))
        && succeeds(Command::new(programs.join("pip")).args(["install", "--quiet", MATURIN]));
    ensure!(is_installed, "The wheel needs maturin, and Python's pip could not install it.");
    Ok(programs.join("maturin"))
}

/// Writes `NAME.tar.gz`, which unpacks to the folder `name`. Each of `contents` is a file or a folder,
/// and its place there.
fn archive(folder: &Path, name: &str, contents: &[(PathBuf, &str)]) -> Result<()> {
    let file = File::create(folder.join(format!("{name}.tar.gz")))?;
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    for (source, place) in contents {
        let entries = WalkDir::new(source).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| entry.file_name() != "__pycache__") {
            let path = entry?.into_path();
            let within = path.strip_prefix(source)?.iter();
            let inside: PathBuf = Path::new(name).join(place).iter().chain(within).collect();
            archive
                .append_path_with_name(&path, inside)
                .with_context(|| format!("Cannot pack {}", path.display()))?;
        }
    }
    archive.into_inner()?.finish()?;
    Ok(())
}

/// Lists the files of `folder` as `sha256sum --check` reads them.
fn write_checksums(folder: &Path) -> Result<()> {
    let mut lines = String::new();
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        let entry = entry?;
        let checksum = hex::encode(Sha256::digest(fs::read(entry.path())?));
        lines += &format!("{checksum}  {}\n", entry.file_name().display());
    }
    Ok(fs::write(folder.join(CHECKSUMS), lines)?)
}
