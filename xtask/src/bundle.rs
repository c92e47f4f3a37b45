//! Lays out `dist/`.

use crate::{manifest, setup, wasm};
use anyhow::Result;
use serde_json::{Map, Value};
use std::path::Path;
use xshell::{Shell, cmd};

/// Folders with a `main.ts(x)`, and the name of their bundle. HTML beside it is copied as it is.
const EXTENSION: &[(&str, &str)] = &[
    ("extension/background", "background"),
    ("extension/popup", "popup"),
    ("extension/options", "options"),
    ("extension/workbench", "workbench"),
    ("www/worker", "worker"),
];
const SITE: &[(&str, &str)] = &[("www/site", "site"), ("www/worker", "worker")];

pub const LANGUAGES: [&str; 7] = ["en", "es", "nl", "de", "fr", "it", "pt-BR"];

pub fn all(sh: &Shell) -> Result<()> {
    for (target, entries, engines) in [
        ("chromium", EXTENSION, &["core", "workbench"][..]),
        ("firefox", EXTENSION, &["core", "workbench"]),
        ("www", SITE, &["workbench"]),
    ] {
        let out = Path::new("dist").join(target);
        sh.remove_path(&out)?;
        scripts_and_pages(sh, entries, &out)?;
        for name in engines {
            let built = format!("{}/{name}_bg.wasm", wasm::GENERATED);
            sh.copy_file(built, out.join(format!("{name}.wasm")))?;
        }
        let icons = sh.create_dir(out.join("icons"))?;
        for icon in sh.read_dir("www/icons")? {
            sh.copy_file(icon, &icons)?;
        }
        for language in LANGUAGES {
            let compact = serde_json::to_string(&messages(sh, language)?)?;
            sh.write_file(out.join(format!("locales/{language}.json")), compact)?;
        }
    }
    manifest::write_all(sh)
}

/// All but the command line's, which no page needs.
pub fn messages(sh: &Shell, language: &str) -> Result<Map<String, Value>> {
    let mut all: Map<_, _> =
        serde_json::from_str(&sh.read_file(format!("locales/{language}.json"))?)?;
    all.retain(|key, _| !key.starts_with("cli."));
    Ok(all)
}

fn scripts_and_pages(sh: &Shell, entries: &[(&str, &str)], out: &Path) -> Result<()> {
    sh.create_dir(out)?;
    let mut esbuild = setup::node_tool(sh, "esbuild")?;
    for (folder, name) in entries {
        for file in sh.read_dir(folder)? {
            if file.file_stem().is_some_and(|stem| stem == "main") {
                esbuild = esbuild.arg(format!("{name}={}", file.display()));
            } else if file.extension().is_some_and(|extension| extension == "html") {
                sh.copy_file(&file, out)?;
            }
        }
    }
    let options =
        "--bundle --minify --format=esm --target=chrome140,firefox140 --log-level=warning";
    let esbuild = esbuild.args(options.split(' ')).arg(format!("--outdir={}", out.display()));
    Ok(esbuild.quiet().run()?)
}

/// Runs a TypeScript program in Node, which reads no TypeScript itself in version 20.
pub fn run_script(sh: &Shell, source: &str, arguments: &[String]) -> Result<()> {
    let script = format!("target/scripts/{}.mjs", source.replace('/', "-"));
    let options = "--bundle --platform=node --format=esm --packages=external --log-level=warning";
    let esbuild = setup::node_tool(sh, "esbuild")?.arg(source).args(options.split(' '));
    esbuild.arg(format!("--outfile={script}")).quiet().run()?;
    Ok(cmd!(sh, "node {script} {arguments...}").quiet().run()?)
}
