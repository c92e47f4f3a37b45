//! `cargo xtask`: each task sets up what it needs.

mod bench;
mod browsers;
mod bundle;
mod fuzz;
mod licences;
mod manifest;
mod package;
mod setup;
mod wasm;

use anyhow::Result;
use clap::Parser;
use std::path::Path;
use xshell::{Shell, cmd};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Open a browser with the extension, on URL or on a demo site
    Run { url: Option<String> },
    /// Run all tests, those in real browsers included
    Test,
    /// Run rustfmt, clippy, Biome, tsc and web-ext lint
    Lint,
    /// Build dist/chromium, dist/firefox, dist/www and target/release/robotscope
    Build {
        /// Only the extension and the site, unoptimised, for work on them
        #[arg(long)]
        quick: bool,
    },
    /// Make the zips for the stores and the site, in dist/
    Package,
    /// Run the benchmarks, or the named ones
    Bench {
        #[arg(value_parser = bench::NAMES)]
        names: Vec<String>,
    },
    /// Fuzz one target of fuzz/targets
    Fuzz {
        target: String,
        #[arg(long, default_value_t = 600)]
        seconds: u32,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the root"));
    match task {
        Task::Run { url } => run(&sh, url),
        Task::Test => test(&sh),
        Task::Lint => lint(&sh),
        Task::Build { quick: true } => build_web(&sh, wasm::Profile::Quick),
        Task::Build { quick: false } => build(&sh),
        Task::Package => build_web(&sh, wasm::Profile::Release).and_then(|()| package::all(&sh)),
        Task::Bench { names } => build(&sh).and_then(|()| bench::run(&sh, &names)),
        Task::Fuzz { target, seconds } => fuzz::run(&sh, &target, seconds),
    }
}

fn build(sh: &Shell) -> Result<()> {
    build_web(sh, wasm::Profile::Release)?;
    Ok(cmd!(sh, "cargo build --release --package robotscope").run()?)
}

fn build_web(sh: &Shell, profile: wasm::Profile) -> Result<()> {
    setup::npm_packages(sh)?;
    wasm::build(sh, profile)?;
    bundle::all(sh)
}

fn run(sh: &Shell, url: Option<String>) -> Result<()> {
    browsers::require(sh, &browsers::CHROMIUM)?;
    build_web(sh, wasm::Profile::Release)?;
    bundle::run_script(sh, "extension/demo/main.ts", url.as_slice())
}

fn test(sh: &Shell) -> Result<()> {
    for program in [&browsers::CHROMIUM, &browsers::FIREFOX] {
        browsers::require(sh, program)?;
    }
    browsers::require_geckodriver(sh)?;
    build_web(sh, wasm::Profile::Release)?;
    cmd!(sh, "cargo test").run()?;
    Ok(setup::node_tool(sh, "vitest")?.arg("run").run()?)
}

fn lint(sh: &Shell) -> Result<()> {
    setup::rust_components(sh)?;
    // tsc reads the generated bindings, and web-ext the Firefox build.
    build_web(sh, wasm::Profile::Release)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    let all_code = ["--workspace", "--all-targets", "--features", "robotscope-wasm/workbench"];
    cmd!(sh, "cargo clippy {all_code...} -- -D warnings").run()?;
    setup::node_tool(sh, "biome")?.args(["ci", "--error-on-warnings"]).run()?;
    setup::node_tool(sh, "tsc")?.run()?;
    let web_ext = setup::node_tool(sh, "web-ext")?.env("NO_UPDATE_NOTIFIER", "1");
    Ok(web_ext.args(["lint", "--source-dir", "dist/firefox"]).run()?)
}
