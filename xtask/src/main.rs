//! `cargo xtask`: each task sets up what it needs.

mod bench;
mod browsers;
mod bundle;
mod dev;
mod fuzz;
mod licences;
mod locales;
mod manifest;
mod package;
mod script;
mod setup;
mod size_budget;
mod test;
mod wasm;
mod web_build;

use anyhow::Result;
use clap::Parser;
use std::path::Path;
use web_build::{Profile, QUICK, RELEASE, WebBuild};
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Open a browser with the extension, on URL or on a demo site
    Run { url: Option<String> },
    /// Rebuild dist/quick on each save, with source maps
    Dev,
    /// Run the tests: TypeScript units, Rust, then those in real browsers
    Test {
        /// `unit`, `rust`, `browser`, or part of a Rust test's name or a test file's path
        filter: Option<String>,
        /// Give the browsers the release build
        #[arg(long, env = "CI", value_parser = clap::builder::FalseyValueParser::new())]
        release: bool,
    },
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
    /// Retake the pictures in docs/images
    Pictures,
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
        Task::Run { url } => run_in_chromium(&sh, "extension/demo/main.ts", url.as_slice()),
        Task::Dev => dev::run(&sh),
        Task::Test { filter, release } => {
            test::run(&sh, filter.as_deref(), if release { RELEASE } else { QUICK })
        }
        Task::Lint => lint(&sh),
        Task::Build { quick: true } => {
            bundle::build(&sh, WebBuild { profile: Profile::Quick, ..RELEASE })
        }
        Task::Build { quick: false } => build(&sh),
        Task::Package => bundle::build(&sh, RELEASE).and_then(|()| package::all(&sh)),
        Task::Pictures => run_in_chromium(&sh, "extension/demo/screenshots.ts", &[]),
        Task::Bench { names } => build(&sh).and_then(|()| bench::run(&sh, &names)),
        Task::Fuzz { target, seconds } => fuzz::run(&sh, &target, seconds),
    }
}

fn build(sh: &Shell) -> Result<()> {
    bundle::build(sh, RELEASE)?;
    Ok(cmd!(sh, "cargo build --release --package robotscope").run()?)
}

fn run_in_chromium(sh: &Shell, source: &str, arguments: &[String]) -> Result<()> {
    browsers::require(sh, &browsers::CHROMIUM)?;
    bundle::build(sh, QUICK)?;
    script::run(sh, QUICK, source, arguments)
}

fn lint(sh: &Shell) -> Result<()> {
    setup::rust_components(sh)?;
    // tsc reads the generated bindings, and web-ext the Firefox build.
    bundle::build(sh, QUICK)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    let all_code = ["--workspace", "--all-targets", "--features", "robotscope-wasm/workbench"];
    cmd!(sh, "cargo clippy {all_code...} -- -D warnings").run()?;
    setup::node_tool(sh, "biome")?.args(["ci", "--error-on-warnings"]).run()?;
    setup::node_tool(sh, "tsc")?.run()?;
    let web_ext = setup::large_tool(sh, "web-ext")?.env("NO_UPDATE_NOTIFIER", "1");
    Ok(web_ext.args(["lint", "--source-dir"]).arg(QUICK.path("firefox")).run()?)
}
