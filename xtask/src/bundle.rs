//! Builds the extension for each browser, and the site.

use crate::web_build::{Profile, WebBuild};
use crate::{locales, manifest, setup, size_budget, wasm};
use anyhow::Result;
use std::path::Path;
use std::thread;
use xshell::Shell;

/// Folders with a `main.ts(x)`, and the name of their bundle. HTML beside it is copied as it is.
const EXTENSION: &[(&str, &str)] = &[
    ("extension/background", "background"),
    ("extension/popup", "popup"),
    ("extension/options", "options"),
    ("extension/workbench", "workbench"),
    ("www/engine/worker", "worker"),
];
const SITE: &[(&str, &str)] = &[("www/site", "site"), ("www/engine/worker", "worker")];

/// Sets up what is missing, and builds into empty folders.
pub fn build(sh: &Shell, build: WebBuild) -> Result<()> {
    // npm mostly waits for the network, so the compiler runs meanwhile.
    thread::scope(|scope| {
        let own_shell = sh.clone();
        let npm = scope.spawn(move || setup::npm_packages(&own_shell));
        wasm::build(sh, build.profile).and(npm.join().expect("setting up does not panic"))
    })?;
    for target in ["chromium", "firefox", "www"] {
        sh.remove_path(build.path(target))?;
    }
    write_files(sh, build)?;
    if build.profile == Profile::Release {
        size_budget::check(sh, &build.path("chromium"))?;
    }
    Ok(())
}

/// Writes over the last build, so that a browser that has it loaded never finds it missing.
pub fn write_files(sh: &Shell, build: WebBuild) -> Result<()> {
    locales::write_language_list(sh, build.profile)?;
    for (target, entries, engines) in [
        ("chromium", EXTENSION, &["core", "workbench"][..]),
        ("firefox", EXTENSION, &["core", "workbench"]),
        ("www", SITE, &["workbench"]),
    ] {
        let out = build.path(target);
        scripts_and_pages(sh, build.profile, entries, &out)?;
        for name in engines {
            let built = build.profile.generated().join(format!("{name}_bg.wasm"));
            sh.copy_file(built, out.join(format!("{name}.wasm")))?;
        }
        let icons = sh.create_dir(out.join("icons"))?;
        for icon in sh.read_dir("www/icons")? {
            sh.copy_file(icon, &icons)?;
        }
        for language in locales::languages() {
            let compact = serde_json::to_string(&locales::messages(sh, language)?)?;
            sh.write_file(out.join(format!("locales/{language}.json")), compact)?;
        }
    }
    manifest::write_all(sh, build)
}

fn scripts_and_pages(
    sh: &Shell,
    profile: Profile,
    entries: &[(&str, &str)],
    out: &Path,
) -> Result<()> {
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
    let options = "--bundle --format=esm --target=chrome140,firefox140 --log-level=warning";
    let esbuild = esbuild
        .args(options.split(' '))
        .arg(if profile == Profile::Release { "--minify" } else { "--sourcemap" })
        .arg(format!("--conditions={}", profile.name()))
        .arg(format!("--outdir={}", out.display()));
    Ok(esbuild.quiet().run()?)
}
