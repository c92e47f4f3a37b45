//! The folder in which `watch` remembers its sites.

use crate::commands::survey::MANIFEST;
use crate::files::{name, write_error};
use crate::i18n::t;
use crate::output::print_stderr;
use crate::sites::{Json, Store};
use anyhow::{Result, ensure};
use robotscope_audit::watch::{Alert, WatchState};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;

const FILE: &str = "watch.json";
/// The core reads the states of version 1.
const VERSION: u64 = 2;

/// Keyed by the site as listed. A site that leaves the list keeps its state, in case it returns.
pub type States = BTreeMap<String, WatchState>;

#[derive(Default, Serialize, Deserialize)]
pub struct Stored {
    version: u64,
    pub sites: States,
    /// For the webhook, the oldest first.
    #[serde(default)]
    pub undelivered: Vec<Alert>,
}

pub fn refuse_foreign(store: &Store) -> Result<()> {
    // A pass would write over the survey's responses.
    ensure!(!store.0.join(MANIFEST).exists(), t!("cli.watch.isSurvey", name = name(store.0)));
    let is_damaged = matches!(store.read_versioned::<Stored>(FILE, VERSION)?, Json::Damaged);
    let is_foreign = is_damaged && !store.has_responses();
    ensure!(!is_foreign, t!("cli.folder.damaged", name = name(&store.0.join(FILE))));
    Ok(())
}

/// Also tells whether the file was damaged. The sites' stored files still show what has changed.
pub fn read(store: &Store) -> Result<(Stored, bool)> {
    let (stored, was_damaged) = match store.read_versioned(FILE, VERSION)? {
        Json::Whole(stored) => (stored, false),
        Json::Missing => (Stored::default(), false),
        Json::Damaged => {
            let (path, aside) = (store.0.join(FILE), store.0.join(format!("{FILE}.damaged")));
            fs::rename(&path, &aside).map_err(|error| write_error(&aside, &error))?;
            print_stderr(t!("cli.watch.damaged", name = name(&path), other = name(&aside)));
            (Stored::default(), true)
        }
    };
    Ok((Stored { version: VERSION, ..stored }, was_damaged))
}

pub fn save(store: &Store, stored: &Stored) -> Result<()> {
    store.save_json(FILE, stored)
}
