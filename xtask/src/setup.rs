//! Toolchain parts and npm packages.

use anyhow::{Context, Result, ensure};
use std::path::Path;
use xshell::{Cmd, Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const PACKAGING_RUST: &str = "1.95.0";
const REBUILDING: &str = "docs/rebuilding.md";

pub fn wasm_target(sh: &Shell) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if !Path::new(&libraries).exists() {
        cmd!(sh, "rustup target add {WASM_TARGET}")
            .run()
            .with_context(|| format!("install Rust's standard library for {WASM_TARGET}"))?;
    }
    Ok(())
}

/// Another compiler gives other bytes, and Firefox's reviewers allow no difference. A
/// `rust-toolchain.toml` would force this one on every task.
pub fn packaging_toolchain(sh: &Shell) -> Result<()> {
    let pinned = PACKAGING_RUST;
    let installed = cmd!(sh, "rustc --version").read()?;
    ensure!(
        installed.starts_with(&format!("rustc {pinned} ")),
        "the packages are built with Rust {pinned}, and this is {installed}. Run:\n  \
         rustup toolchain install {pinned}\n  cargo +{pinned} xtask package"
    );
    let steps = sh.read_file(REBUILDING)?;
    ensure!(steps.contains(&format!("+{pinned} ")), "{REBUILDING} must name Rust {pinned}");
    Ok(())
}

pub fn rust_components(sh: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(sh, "cargo {command} --version").read().is_err() {
            cmd!(sh, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

pub fn npm_packages(sh: &Shell) -> Result<()> {
    const INSTALLED_LOCK: &str = "node_modules/.installed-lock.json";
    let lock = sh.read_file("package-lock.json")?;
    if sh.read_file(INSTALLED_LOCK).ok().as_ref() != Some(&lock) {
        let npm = which::which("npm").context("install Node.js 20 or later, with npm")?;
        cmd!(sh, "{npm} ci --ignore-scripts --no-audit --no-fund --loglevel=error").run()?;
        sh.write_file(INSTALLED_LOCK, lock)?;
    }
    Ok(())
}

/// A program from the npm packages.
pub fn node_tool<'a>(sh: &'a Shell, name: &str) -> Result<Cmd<'a>> {
    let root = sh.current_dir();
    let program = which::which_in(name, Some(root.join("node_modules/.bin")), &root)
        .with_context(|| format!("{name} is missing: delete node_modules and run this again"))?;
    Ok(sh.cmd(program))
}

/// A program from `xtask/tools`, which is installed on first use.
pub fn large_tool<'a>(sh: &'a Shell, name: &str) -> Result<Cmd<'a>> {
    let _in_tools = sh.push_dir("xtask/tools");
    npm_packages(sh)?;
    node_tool(sh, name)
}
