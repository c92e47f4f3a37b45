//! Collects the licences of the crates and npm packages that end up in the zips.

use anyhow::{Context, Result};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const WASM_TARGET: &str = "wasm32-unknown-unknown";

struct Package {
    /// Name, version and licence expression.
    title: String,
    folder: PathBuf,
}

pub fn third_party(sh: &Shell) -> Result<String> {
    // Many packages carry the very same text.
    let mut users_of_text = BTreeMap::<String, Vec<String>>::new();
    for Package { title, folder } in crates(sh)?.into_iter().chain(npm_packages(sh)?) {
        let mut texts = Vec::new();
        for file in sh.read_dir(&folder)?.iter().filter(|file| is_licence(file)) {
            texts.push(sh.read_file(file)?.replace("\r\n", "\n").trim().to_owned());
        }
        if texts.is_empty() {
            texts.push("These packages state their licence by name, and carry no text.".into());
        }
        for text in texts {
            users_of_text.entry(text).or_default().push(title.clone());
        }
    }
    let section =
        |(text, users): (&String, &Vec<String>)| format!("{}\n\n{text}\n", users.join("\n"));
    let sections: Vec<_> = users_of_text.iter().map(section).collect();
    Ok(sections.join(&format!("\n{}\n\n", "=".repeat(80))))
}

fn is_licence(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    file.is_file()
        && ["licen", "copying", "copyright", "notice"].iter().any(|s| name.starts_with(s))
}

fn crates(sh: &Shell) -> Result<Vec<Package>> {
    let linked =
        "-p robotscope-wasm --all-features -e normal,no-proc-macro --prefix none".split(' ');
    let tree = cmd!(sh, "cargo tree {linked...} --target {WASM_TARGET}").read()?;
    let options = ["--format-version", "1", "--all-features", "--filter-platform", WASM_TARGET];
    let metadata: Value = serde_json::from_str(&cmd!(sh, "cargo metadata {options...}").read()?)?;
    let mut packages = Vec::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let text = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", text("name"), text("version"));
        if !package["source"].is_null() && tree.lines().any(|line| line.starts_with(&name)) {
            let folder = Path::new(text("manifest_path")).with_file_name("");
            packages.push(Package { title: format!("{name} ({})", text("license")), folder });
        }
    }
    Ok(packages)
}

fn npm_packages(sh: &Shell) -> Result<Vec<Package>> {
    let lock: Value = serde_json::from_str(&sh.read_file("package-lock.json")?)?;
    let all = lock["packages"].as_object().context("package-lock.json lists no packages")?;
    let shipped = all.iter().filter(|(_, package)| package["dev"] != true);
    let package = |(folder, package): (&String, &Value)| {
        let (_, name) = folder.rsplit_once("node_modules/")?;
        let (version, licence) = (package["version"].as_str()?, package["license"].as_str());
        let title = format!("{name} v{version} ({})", licence.unwrap_or("see its text"));
        Some(Package { title, folder: folder.into() })
    };
    Ok(shipped.filter_map(package).collect())
}
