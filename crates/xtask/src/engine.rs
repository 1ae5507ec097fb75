//! Building the engine as WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{cargo, checkout, succeeds};

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "site";

/// Returns the module's file.
pub(crate) fn build() -> Result<PathBuf> {
    // A folder of its own, since the compiler may not be the one that builds the program.
    let builds = checkout().join("target/wasm");
    let mut cargo = cargo();
    cargo.env("RUSTC", compiler()?);
    cargo.args(["rustc", "--locked", "--package", "tablero-wasm", "--target", TARGET]);
    cargo.args(["--profile", PROFILE, "--target-dir"]).arg(&builds);
    // The linker would otherwise pad every address to five bytes.
    cargo.args(["--", "-C", "link-arg=--compress-relocations"]);
    ensure!(succeeds(&mut cargo), "The engine did not build.");
    Ok(builds.join(TARGET).join(PROFILE).join("tablero_wasm.wasm"))
}

fn has_target(rustc: &Path) -> bool {
    let answer =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

/// A compiler with the target. Where rustup cannot add that, conda-forge has a toolchain with it.
fn compiler() -> Result<PathBuf> {
    let usual = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let toolchain = checkout().join("target/wasm-toolchain");
    let from_conda = toolchain.join("bin/rustc");
    if let Some(ready) = [&usual, &from_conda].into_iter().find(|rustc| has_target(rustc)) {
        return Ok(ready.clone());
    }
    if succeeds(Command::new("rustup").args(["target", "add", TARGET])) {
        return Ok(usual);
    }
    let mut micromamba = Command::new("micromamba");
    micromamba.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]);
    // Old builds of the standard library do not say which compiler they need, and would fit any.
    let library = format!("rust-std-{TARGET}>={}", env!("CARGO_PKG_RUST_VERSION"));
    micromamba.arg(&toolchain).args(["rust", &library]);
    succeeds(&mut micromamba).then_some(from_conda).with_context(|| {
        format!("Rust's target {TARGET} is needed, and neither rustup nor micromamba could add it.")
    })
}
