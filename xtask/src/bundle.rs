//! Builds the extension for each browser, and the site.

use crate::web_build::{Profile, WebBuild};
use crate::{locales, manifest, setup, size_budget, wasm};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use xshell::{Cmd, Shell};

/// A folder with a `main.ts(x)`, and the name of its bundle. HTML beside it is copied as it is.
type Entry = (&'static str, &'static str);

const POPUP: Entry = ("extension/popup", "popup");
const BACKGROUND: Entry = ("extension/background", "background");
const WATCH_PASS: Entry = ("extension/watch/pass", "watch-pass");
const WORKER: Entry = ("www/engine/worker", "worker");
const EXTENSION: &[Entry] = &[
    BACKGROUND,
    WATCH_PASS,
    ("extension/tag-watcher", "tag-watcher"),
    POPUP,
    ("extension/options", "options"),
    ("extension/watch/page", "watch"),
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
        ("chromium", EXTENSION, &["card", "core"][..]),
        ("firefox", EXTENSION, &["card", "core"]),
        ("www", SITE, &["core"]),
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
    }
    write_messages(sh, build, &bundles)?;
    manifest::write_all(sh, build)
}

/// The verdict waits for the popup's messages, so it gets a file with those of its first scripts.
fn write_messages(sh: &Shell, build: WebBuild, bundles: &Path) -> Result<()> {
    let scripts = ["popup.js", "popup-chunk.js"].map(|name| bundles.join(POPUP.1).join(name));
    let popup: String = scripts.iter().map(|file| sh.read_file(file)).collect::<Result<_, _>>()?;
    for language in locales::languages() {
        let write = |folder: &str, targets: &[&str], messages: &_| -> Result<()> {
            for target in targets {
                let file = build.path(target).join(format!("{folder}/{language}.json"));
                sh.write_file(file, serde_json::to_string(messages)?)?;
            }
            Ok(())
        };
        let all = locales::messages(sh, language)?;
        write("locales", &["chromium", "firefox", "www"], &all)?;
        write("popup-locales", &["chromium", "firefox"], &locales::used_by(&popup, all))?;
    }
    Ok(())
}

/// Returns a folder that has one for each bundle. Reading the npm packages is most of esbuild's
/// time, so the bundles share runs.
fn bundle_all(sh: &Shell, profile: Profile) -> Result<PathBuf> {
    let out = profile.generated().join("bundles");
    sh.remove_path(&out)?;
    let mut whole: BTreeSet<_> = EXTENSION.iter().chain(SITE).collect();
    // A service worker that is a module could not load the pass later, so these two are no modules.
    let scripts = [&BACKGROUND, &WATCH_PASS];
    whole.retain(|entry| **entry != POPUP && !scripts.contains(entry));
    // The popup's sections come in a chunk of their own, after the verdict is painted.
    let split = ["--splitting", "--chunk-names=popup/popup-[name]"];
    let mut popup: Command = esbuild(sh, profile, [&POPUP], &out)?.args(split).into();
    thread::scope(|scope| {
        let popup = scope.spawn(move || popup.status());
        esbuild(sh, profile, whole, &out)?.quiet().run()?;
        esbuild(sh, profile, scripts, &out)?.arg("--format=iife").quiet().run()?;
        ensure!(popup.join().expect("waiting does not panic")?.success(), "esbuild failed");
        Ok(())
    })?;
    // The entry's style sheet holds the chunk's too.
    for file in ["popup-details.css", "popup-details.css.map"] {
        sh.remove_path(out.join("popup").join(file))?;
    }
    Ok(out)
}

fn esbuild<'a>(
    sh: &'a Shell,
    profile: Profile,
    entries: impl IntoIterator<Item = &'a Entry>,
    out: &Path,
) -> Result<Cmd<'a>> {
    let mut esbuild = setup::node_tool(sh, "esbuild")?;
    for (folder, name) in entries {
        let is_main = |file: &PathBuf| file.file_stem().is_some_and(|stem| stem == "main");
        let main = sh.read_dir(folder)?.into_iter().find(is_main);
        let main = main.with_context(|| format!("{folder} has no main.ts"))?;
        esbuild = esbuild.arg(format!("{name}/{name}={}", main.display()));
    }
    let options = "--bundle --format=esm --target=chrome140,firefox140 --log-level=warning";
    Ok(esbuild
        .args(options.split(' '))
        .args(match profile {
            Profile::Release => vec!["--minify".to_owned()],
            Profile::Quick => vec!["--sourcemap".to_owned(), icons_in_one_file(sh)?],
        })
        .arg(format!("--conditions={}", profile.name()))
        .arg(format!("--outdir={}", out.display())))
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
