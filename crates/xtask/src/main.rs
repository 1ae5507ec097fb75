//! `cargo xtask`: the builds that take more than one call of cargo.

mod dist;
mod engine;
mod site;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

const USAGE: &str = "Usage: cargo xtask site|dist

site  Writes the web app, with the engine as WebAssembly, to target/site.
dist  Writes the program's archive, the Python wheel and the site's archive to target/dist, with checksums.";

fn main() -> Result<()> {
    let words: Vec<String> = env::args().skip(1).collect();
    match words.join(" ").as_str() {
        "site" => println!("The site is in {}", build_site()?.display()),
        "dist" => println!("The packages are in {}", dist::write(&build_site()?)?.display()),
        _ => bail!(USAGE),
    }
    Ok(())
}

fn build_site() -> Result<PathBuf> {
    let folder = checkout().join("target/site");
    site::write(&folder, &engine::build()?)?;
    Ok(folder)
}

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this is crates/xtask").into()
}

/// The cargo that is running this, in the checkout.
fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(checkout());
    cargo
}

fn succeeds(command: &mut Command) -> bool {
    command.status().is_ok_and(|status| status.success())
}
