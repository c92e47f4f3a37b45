//! Derives each browser's manifest, and the strings that it refers to, from the one `manifest.json`.

use crate::locales::{languages, messages};
use crate::web_build::WebBuild;
use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use xshell::Shell;

/// The keys that each browser warns about, as parent and name.
const FOREIGN_KEYS: [(&str, [(&str, &str); 2]); 2] = [
    ("chromium", [("/background", "scripts"), ("", "browser_specific_settings")]),
    ("firefox", [("/background", "service_worker"), ("", "minimum_chrome_version")]),
];

pub fn write_all(sh: &Shell, build: WebBuild) -> Result<()> {
    for (browser, foreign_keys) in FOREIGN_KEYS {
        let mut manifest: Value = serde_json::from_str(&sh.read_file("manifest.json")?)?;
        manifest["version"] = env!("CARGO_PKG_VERSION").into();
        for (parent, key) in foreign_keys {
            let parent = manifest.pointer_mut(parent).and_then(Value::as_object_mut);
            parent.context("manifest.json lacks a section")?.remove(key);
        }
        let out = build.path(browser);
        sh.write_file(out.join("manifest.json"), format!("{manifest:#}\n"))?;
        for language in languages() {
            let folder = language.replace('-', "_");
            let strings = manifest_strings(messages(sh, language)?);
            sh.write_file(out.join(format!("_locales/{folder}/messages.json")), strings)?;
        }
    }
    Ok(())
}

fn manifest_strings(messages: Map<String, Value>) -> String {
    let strings = messages.into_iter().filter_map(|(key, message)| {
        Some((key.strip_prefix("manifest.")?.to_owned(), json!({ "message": message })))
    });
    Value::Object(strings.collect()).to_string()
}
