//! Runs the project's TypeScript programs in Node, which reads no TypeScript itself in version 20.

use crate::setup;
use crate::web_build::WebBuild;
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(sh: &Shell, build: WebBuild, source: &str, arguments: &[String]) -> Result<()> {
    let script = format!("target/scripts/{}.mjs", source.replace('/', "-"));
    let options = "--bundle --platform=node --format=esm --packages=external --log-level=warning";
    let esbuild = setup::node_tool(sh, "esbuild")?.arg(source).args(options.split(' '));
    let esbuild = esbuild.arg(format!("--conditions={}", build.profile.name()));
    esbuild.arg(format!("--outfile={script}")).quiet().run()?;
    Ok(cmd!(sh, "node {script} {arguments...}").envs(build.variables()).quiet().run()?)
}
