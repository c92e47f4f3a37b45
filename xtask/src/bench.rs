//! Runs the benchmarks. Each prints Markdown for `docs/reference/performance.md`.

use crate::web_build::RELEASE;
use crate::{browsers, script};
use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

/// `native` comes first, since it writes the workload that `node` reads. The rest are in `bench/`.
const NAMES: [&str; 11] = [
    "native", "node", "hostile", "popup", "badge", "bulk", "typing", "suggest", "inspect", "logs",
    "survey",
];

pub fn check_names(chosen: &[String]) -> Result<()> {
    for name in chosen {
        ensure!(NAMES.contains(&name.as_str()), "{name} is not one of {}", NAMES.join(", "));
    }
    Ok(())
}

pub fn run(sh: &Shell, chosen: &[String]) -> Result<()> {
    browsers::require(sh, &browsers::CHROMIUM)?;
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name);
    let needs_workload = is_chosen("node") && !sh.path_exists("target/bench/urls.txt");
    for name in NAMES.into_iter().filter(|&n| is_chosen(n) || (n == "native" && needs_workload)) {
        println!("\n## {name}\n");
        match name {
            "native" => cmd!(sh, "cargo run --quiet --release -p robotscope-bench").run()?,
            _ => script::run(sh, RELEASE, &format!("bench/{name}.ts"), &[])?,
        }
    }
    Ok(())
}
