//! `cargo xtask`: each task sets up what it needs.

mod bench;
mod browsers;
mod bundle;
mod dev;
mod fuzz;
mod locales;
mod manifest;
mod script;
mod setup;
mod size_budget;
mod test;
mod wasm;
mod web_build;

use anyhow::Result;
use std::path::Path;
use std::thread;
use web_build::{Profile, QUICK, RELEASE, WebBuild};
use xshell::{Shell, cmd};

const FUZZ_SECONDS: u32 = 600;

// xflags compiles in a fraction of clap's time, and every first run waits for it.
xflags::xflags! {
    cmd xtask {
        /// Open a browser with the extension, on a URL or on a demo site
        cmd run {
            optional url: String
        }
        /// Rebuild dist/quick on each save, with source maps
        cmd dev {}
        /// Run the tests: TypeScript units, Rust, then those in real browsers
        cmd test {
            /// `unit`, `rust`, `browser`, or part of a Rust test's name or a test file's path
            optional filter: String
            /// Give the browsers the release build
            optional --release
        }
        /// Run rustfmt, clippy, Biome, tsc and web-ext lint
        cmd lint {}
        /// Build dist/chromium, dist/firefox, dist/www and target/release/robotscope
        cmd build {
            /// Only the extension and the site, unoptimised, for work on them
            optional --quick
        }
        /// Make the zips for the stores and the site, in dist/
        cmd package {}
        /// Retake the pictures in docs/images
        cmd pictures {}
        /// Run the benchmarks, or the named ones
        cmd bench {
            repeated names: String
        }
        /// Fuzz one target of fuzz/targets
        cmd fuzz {
            required target: String
            optional --seconds seconds: u32
        }
    }
}

fn main() -> Result<()> {
    let task = Xtask::from_env_or_exit().subcommand;
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the root"));
    match task {
        XtaskCmd::Run(Run { url }) => {
            run_in_chromium(&sh, "extension/demo/main.ts", url.as_slice())
        }
        XtaskCmd::Dev(_) => dev::run(&sh),
        XtaskCmd::Test(Test { filter, release }) => {
            test::run(&sh, filter.as_deref(), if release { RELEASE } else { build_to_check(&sh) })
        }
        XtaskCmd::Lint(_) => lint(&sh),
        XtaskCmd::Build(Build { quick: true }) => {
            bundle::build(&sh, WebBuild { profile: Profile::Quick, ..RELEASE })
        }
        XtaskCmd::Build(Build { quick: false }) => build(&sh),
        XtaskCmd::Package(_) => package(&sh),
        XtaskCmd::Pictures(_) => run_in_chromium(&sh, "extension/demo/screenshots.ts", &[]),
        XtaskCmd::Bench(Bench { names }) => {
            bench::check_names(&names)?;
            build(&sh)?;
            bench::run(&sh, &names)
        }
        XtaskCmd::Fuzz(Fuzz { target, seconds }) => {
            fuzz::run(&sh, &target, seconds.unwrap_or(FUZZ_SECONDS))
        }
    }
}

fn package(sh: &Shell) -> Result<()> {
    setup::packaging_toolchain(sh)?;
    bundle::build(sh, RELEASE)?;
    Ok(cmd!(sh, "cargo run --quiet --package xtask-package").run()?)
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

fn build_to_check(sh: &Shell) -> WebBuild {
    if sh.var("CI").is_ok_and(|value| value == "true") { RELEASE } else { QUICK }
}

fn lint(sh: &Shell) -> Result<()> {
    setup::rust_components(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    // Linking the WebAssembly leaves a core idle for minutes, which clippy can use.
    let own = sh.clone();
    let clippy = thread::spawn(move || {
        let all_code = ["--workspace", "--all-targets", "--features", "robotscope-wasm/full"];
        cmd!(own, "cargo clippy {all_code...} -- -D warnings").run()
    });
    // tsc reads the generated bindings, and web-ext the Firefox build.
    let build = build_to_check(sh);
    let built = bundle::build(sh, build);
    clippy.join().expect("running a command does not panic")?;
    built?;
    setup::node_tool(sh, "biome")?.args(["ci", "--error-on-warnings"]).run()?;
    setup::node_tool(sh, "tsc")?.args(["--customConditions", build.profile.name()]).run()?;
    let web_ext = setup::large_tool(sh, "web-ext")?.env("NO_UPDATE_NOTIFIER", "1");
    Ok(web_ext.args(["lint", "--source-dir"]).arg(build.path("firefox")).run()?)
}
