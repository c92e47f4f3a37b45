//! Rebuilds on each save.

use crate::web_build::QUICK;
use crate::{bundle, wasm};
use anyhow::Result;
use notify::{Event, RecursiveMode, Watcher};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use xshell::Shell;

const SOURCE_FOLDERS: [&str; 4] = ["core", "extension", "locales", "www"];
/// An editor's save is several events, and a checkout is thousands.
const QUIET_TIME: Duration = Duration::from_millis(50);

pub fn run(sh: &Shell) -> Result<()> {
    let (sender, saves) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // The build reads what is watched, which must not start another.
        if event.is_ok_and(|event| !event.kind.is_access()) {
            let _ = sender.send(());
        }
    })?;
    let root = sh.current_dir();
    for folder in SOURCE_FOLDERS {
        watcher.watch(&root.join(folder), RecursiveMode::Recursive)?;
    }
    // For manifest.json: a watch on the file itself would end when an editor replaces it.
    watcher.watch(&root, RecursiveMode::NonRecursive)?;

    report(|| bundle::build(sh, QUICK));
    println!("Load {} unpacked. Stop with Ctrl+C.", QUICK.path("chromium").display());
    while saves.recv().is_ok() {
        while saves.recv_timeout(QUIET_TIME).is_ok() {}
        report(|| {
            wasm::build(sh, QUICK.profile)?;
            bundle::write_files(sh, QUICK)
        });
    }
    Ok(())
}

/// A mistake in the sources is shown, and the next save gets another try.
fn report(build: impl FnOnce() -> Result<()>) {
    let started = Instant::now();
    match build() {
        Ok(()) => println!("Built {} in {:.1} s", QUICK.folder, started.elapsed().as_secs_f32()),
        Err(error) => eprintln!("The build failed: {error:#}"),
    }
}
