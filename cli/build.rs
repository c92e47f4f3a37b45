//! Lists the English messages with their placeholders, so that `t!` can check its arguments.

use robotscope_locales::LANGUAGES;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let messages: BTreeMap<String, String> =
        serde_json::from_str(LANGUAGES[0].1).expect("a flat object of strings");
    let entries = messages.iter().map(|(key, text)| {
        let names = text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0));
        format!("({key:?}, &{:?}),\n", Vec::from_iter(names.collect::<BTreeSet<_>>()))
    });
    let path = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("keys.rs");
    fs::write(path, format!("&[{}]", entries.collect::<String>())).expect("OUT_DIR is writable");
}
