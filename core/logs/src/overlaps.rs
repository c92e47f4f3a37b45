//! Notices when two files hold the same requests, as two downloads of one log do.

use foldhash::HashMap;
use std::collections::BTreeMap;

/// Past this, every other fingerprint is dropped, so that those left are a fair sample.
const MAX_KEPT: usize = 1 << 15;
/// Two servers may well log one like request in the same second, but not so many in a row.
const TELLING_RUN: u32 = 3;

#[derive(Default)]
pub struct Overlaps {
    /// Those of the files before this one, with the first that had each.
    earlier: HashMap<u64, usize>,
    own: Vec<u64>,
    /// A fingerprint with any of these bits is not kept.
    mask: u64,
    file: usize,
    /// The other file that the latest requests were in too, and how many in a row.
    run: Option<(usize, u32)>,
    has_own: bool,
    /// For a file, an earlier one that has some of its requests.
    found: BTreeMap<usize, usize>,
}

impl Overlaps {
    #[inline]
    pub fn add(&mut self, file: usize, fingerprint: u64) {
        if fingerprint & self.mask == 0 {
            self.sample(file, fingerprint);
        }
    }

    fn sample(&mut self, file: usize, fingerprint: u64) {
        if file != self.file {
            self.found.extend(self.at_end());
            self.earlier.extend(self.own.drain(..).map(|it| (it, self.file)));
            (self.file, self.run, self.has_own) = (file, None, false);
        }
        let other = self.earlier.get(&fingerprint).copied().unwrap_or(file);
        self.own.extend((other == file).then_some(fingerprint));
        let length = self.run.map_or(0, |(_, length)| length) + 1;
        self.run = (other != file).then_some((other, length));
        // Files that follow each other overlap at their ends.
        if other != file && (length >= TELLING_RUN || !self.has_own) {
            self.found.entry(file).or_insert(other);
        }
        self.has_own |= other == file;
        if self.earlier.len() + self.own.len() > MAX_KEPT {
            self.mask = self.mask << 1 | 1;
            self.own.retain(|fingerprint| fingerprint & self.mask == 0);
            self.earlier.retain(|fingerprint, _| fingerprint & self.mask == 0);
        }
    }

    /// By the files' places.
    pub fn all(&self) -> BTreeMap<usize, usize> {
        self.found.clone().into_iter().chain(self.at_end()).collect()
    }

    fn at_end(&self) -> Option<(usize, usize)> {
        self.run.map(|(other, _)| (self.file, other))
    }
}
