//! A folder with a JSON file about its sites, and one file for each response.

use super::response::{ResponseHead, VERSION};
use crate::files::{name, read_error, write_error};
use crate::i18n::t;
use crate::output::{Replacement, code};
use anyhow::{Result, anyhow, bail};
use robotscope_audit::Level;
use robotscope_audit::watch::{ChangeHead, Kept, fingerprint, kept_changes};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const RESPONSES: &str = "responses";
const EARLIER: &str = "earlier";

pub struct Store<'a>(pub &'a Path);

pub enum Json<T> {
    Whole(T),
    Missing,
    Damaged,
}

impl Store<'_> {
    /// `None` if the folder has no such file.
    pub fn read_json<T: DeserializeOwned>(&self, file: &str) -> Result<Option<T>> {
        match self.read_versioned(file, VERSION)? {
            Json::Whole(content) => Ok(Some(content)),
            Json::Missing => Ok(None),
            Json::Damaged => bail!(t!("cli.folder.damaged", name = name(&self.0.join(file)))),
        }
    }

    /// It fails on a version after `latest`.
    pub fn read_versioned<T: DeserializeOwned>(&self, file: &str, latest: u64) -> Result<Json<T>> {
        let path = self.0.join(file);
        let Some(bytes) = read_if_present(&path)? else { return Ok(Json::Missing) };
        Ok(parse(&path, &bytes, latest)?.map_or(Json::Damaged, Json::Whole))
    }

    pub fn has_responses(&self) -> bool {
        self.0.join(RESPONSES).is_dir()
    }

    /// `None` if the site was not fetched, or its file is damaged.
    pub fn response(&self, site: &str) -> Result<Option<(ResponseHead, Vec<u8>)>> {
        let path = self.response_path(site);
        let Some(mut bytes) = read_if_present(&path)? else { return Ok(None) };
        let head_len = bytes.iter().position(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let head = parse::<ResponseHead>(&path, &bytes[..head_len], VERSION)?;
        bytes.drain(..head_len);
        Ok(head.filter(|head| head.fits(&bytes)).map(|head| (head, bytes)))
    }

    /// Keeps other runs out of the folder until the returned file is dropped.
    pub fn lock(&self) -> Result<File> {
        let responses = self.0.join(RESPONSES);
        let attempt = || -> io::Result<Option<File>> {
            fs::create_dir_all(&responses)?;
            let lock = File::create(responses.join(".lock"))?;
            if let Err(TryLockError::WouldBlock) = lock.try_lock() {
                return Ok(None);
            }
            Ok(Some(lock))
        };
        let lock = attempt().map_err(|error| write_error(self.0, &error))?;
        lock.ok_or_else(|| anyhow!(t!("cli.folder.busy", name = name(self.0))))
    }

    pub fn save_json(&self, file: &str, content: &impl Serialize) -> Result<()> {
        let json = serde_json::to_vec_pretty(content)?;
        Replacement::holding(&self.0.join(file), &[&json, &b"\n"[..]].concat())?.put_in_place()
    }

    pub fn save_response(&self, site: &str, head: &ResponseHead, body: &[u8]) -> Result<()> {
        let line = serde_json::to_vec(head)?;
        let (path, bytes) = (self.response_path(site), [&line, &b"\n"[..], body].concat());
        remove_if_symlink(&path)?;
        if path.exists() {
            return Replacement::holding(&path, &bytes)?.put_in_place();
        }
        // Waiting for the disk would add a second for each 1,000 sites. There is no old file to
        // lose, and a response that was cut off counts as not fetched.
        fs::write(&path, bytes).map_err(|error| write_error(&path, &error))
    }

    /// Keeps a copy of the site's response, which was fetched at this time, before a change of this
    /// level replaces it.
    pub fn keep_earlier(&self, site: &str, fetched_at: &str, level: Level) -> Result<()> {
        let folder = self.0.join(EARLIER).join(file_name(site));
        let time: String = fetched_at.chars().filter(char::is_ascii_alphanumeric).collect();
        let (path, copy) = (self.response_path(site), folder.join(time + &ending(level)));
        let bytes = fs::read(&path).map_err(|error| read_error(&path, &error))?;
        fs::create_dir_all(&folder).map_err(|error| write_error(&folder, &error))?;
        remove_if_symlink(&copy)?;
        Replacement::holding(&copy, &bytes)?.put_in_place()?;
        thin_out(&folder).map_err(|error| write_error(&folder, &error))
    }

    fn response_path(&self, site: &str) -> PathBuf {
        self.0.join(RESPONSES).join(file_name(site) + ".response")
    }
}

fn ending(level: Level) -> String {
    format!(".before-{}.response", code(level))
}

/// The copies of version 1 name no level, and are left to the user.
fn thin_out(folder: &Path) -> io::Result<()> {
    let mut copies = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_its = |level: &Level| path.to_string_lossy().ends_with(&ending(*level));
        let level = [Level::Stop, Level::Check, Level::Info].into_iter().find(is_its);
        copies.extend(level.map(|level| (path, level)));
    }
    copies.sort_by(|a, b| b.cmp(a));
    let heads =
        copies.iter().map(|it| ChangeHead { level: it.1, is_seen: true, has_earlier_file: true });
    let judged = copies.iter().zip(kept_changes(&Vec::from_iter(heads)));
    judged
        .filter(|(_, kept)| *kept != Kept::Whole)
        .try_for_each(|((path, _), _)| fs::remove_file(path))
}

/// These folders get shared, so a site's answer must not be written to wherever a link leads.
fn remove_if_symlink(path: &Path) -> Result<()> {
    if path.is_symlink() {
        fs::remove_file(path).map_err(|error| write_error(path, &error))?;
    }
    Ok(())
}

/// Safe on any file system, and different for each site by its fingerprint.
fn file_name(site: &str) -> String {
    let safe = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
    format!(
        "{}-{}",
        String::from_iter(site.chars().take(80).map(safe)),
        fingerprint(site.as_bytes())
    )
}

/// `None` if it is damaged, and an error if a newer Robotscope wrote it.
fn parse<T: DeserializeOwned>(path: &Path, json: &[u8], latest: u64) -> Result<Option<T>> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    if let Ok(Versioned { version }) = serde_json::from_slice(json)
        && version > latest
    {
        bail!(t!("cli.folder.newer", name = name(path), version = version));
    }
    Ok(serde_json::from_slice(json).ok())
}

fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(|error| read_error(path, &error)),
    }
}
