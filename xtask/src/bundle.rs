//! Builds the extension for each browser, and the site.

use crate::web_build::{Profile, WebBuild};
use crate::{locales, manifest, setup, size_budget, wasm};
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::thread;
use xshell::Shell;

/// A folder with a `main.ts(x)`, and the name of its bundle. HTML beside it is copied as it is.
type Entry = (&'static str, &'static str);

const WORKER: Entry = ("www/engine/worker", "worker");
const EXTENSION: &[Entry] = &[
    ("extension/background", "background"),
    ("extension/popup", "popup"),
    ("extension/options", "options"),
    ("extension/workbench", "workbench"),
    WORKER,
];
const SITE: &[Entry] = &[("www/site", "site"), WORKER];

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
    let bundles = bundle_all(sh, build.profile)?;
    for (target, entries, engines) in [
        ("chromium", EXTENSION, &["core", "workbench"][..]),
        ("firefox", EXTENSION, &["core", "workbench"]),
        ("www", SITE, &["workbench"]),
    ] {
        let out = sh.create_dir(build.path(target))?;
        for (folder, name) in entries {
            let is_page = |file: &PathBuf| file.extension().is_some_and(|ending| ending == "html");
            let pages = sh.read_dir(folder)?.into_iter().filter(is_page);
            for file in pages.chain(sh.read_dir(bundles.join(name))?) {
                sh.copy_file(file, &out)?;
            }
        }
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

/// Returns a folder that has one for each bundle. Reading the npm packages is most of esbuild's
/// time, so one run serves all targets.
fn bundle_all(sh: &Shell, profile: Profile) -> Result<PathBuf> {
    let out = profile.generated().join("bundles");
    sh.remove_path(&out)?;
    let mut esbuild = setup::node_tool(sh, "esbuild")?;
    for (folder, name) in EXTENSION.iter().chain(SITE).collect::<BTreeSet<_>>() {
        let is_main = |file: &PathBuf| file.file_stem().is_some_and(|stem| stem == "main");
        let main = sh.read_dir(folder)?.into_iter().find(is_main);
        let main = main.with_context(|| format!("{folder} has no main.ts"))?;
        esbuild = esbuild.arg(format!("{name}/{name}={}", main.display()));
    }
    let options = "--bundle --format=esm --target=chrome140,firefox140 --log-level=warning";
    let esbuild = esbuild
        .args(options.split(' '))
        .args(match profile {
            Profile::Release => vec!["--minify".to_owned()],
            Profile::Quick => vec!["--sourcemap".to_owned(), icons_in_one_file(sh)?],
        })
        .arg(format!("--conditions={}", profile.name()))
        .arg(format!("--outdir={}", out.display()));
    esbuild.quiet().run()?;
    Ok(out)
}

/// The icon package is two thousand files, which would take three quarters of each rebuild to read.
/// Returns the option that makes esbuild read a joined copy, which `npm ci` removes.
fn icons_in_one_file(sh: &Shell) -> Result<String> {
    const JOINED: &str = "./node_modules/.cache/lucide-preact.js";
    if !sh.path_exists(JOINED) {
        let options = "lucide-preact --bundle --format=esm --external:preact --log-level=warning";
        let esbuild = setup::node_tool(sh, "esbuild")?.args(options.split(' '));
        esbuild.arg(format!("--outfile={JOINED}")).quiet().run()?;
    }
    Ok(format!("--alias:lucide-preact={JOINED}"))
}
