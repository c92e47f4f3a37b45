//! Builds a libFuzzer target on the stable toolchain, and runs it from the tests' fixtures.

use anyhow::Result;
use xshell::{Shell, cmd};

const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares --cfg fuzzing";

pub fn run(sh: &Shell, target: &str, seconds: u32) -> Result<()> {
    // Naming the host keeps the coverage flags away from build scripts.
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    cmd!(sh, "cargo build -p robotscope-fuzz --features link --profile fuzz --target {host}")
        .env("RUSTFLAGS", COVERAGE)
        .run()?;
    let corpus = sh.create_dir(format!("target/fuzz-corpus/{target}"))?;
    let seeds = match target {
        "importers" => "core/lists/tests",
        "logs" => "core/logs/tests",
        _ => "core/tests",
    };
    let options = [
        format!("-max_total_time={seconds}"),
        format!("-artifact_prefix=target/fuzz-corpus/{target}-"),
    ];
    let limits = ["-dict=fuzz/words.dict", "-max_len=8192", "-timeout=20", "-print_final_stats=1"];
    Ok(cmd!(sh, "target/{host}/fuzz/{target} {options...} {limits...} {corpus} {seeds}").run()?)
}
