//! A record as a list of names and values, whether it was JSON, a table's row or `name=value`.

use super::names::{Meaning, Role, meaning};
use foldhash::HashMap;
use std::ops::Range;

/// A record may make up names, such as one for each cookie.
const MAX_REMEMBERED_NAMES: usize = 10_000;
const MAX_NAME_BYTES: usize = 200;

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub name: &'a [u8],
    pub value: &'a [u8],
}

#[derive(Default)]
pub struct Fields {
    /// They outlive their record, since the next one nearly always has the same.
    names: Vec<(Vec<u8>, Option<Meaning>)>,
    meanings: HashMap<Vec<u8>, Option<Meaning>>,
    text: Vec<u8>,
    values: Vec<Range<usize>>,
    /// The places of the fields that have a meaning, the best first.
    known: Vec<(Meaning, usize)>,
}

impl Fields {
    pub fn clear(&mut self) {
        self.text.clear();
        self.values.clear();
        self.known.clear();
    }

    pub fn push(&mut self, name: &[u8], value: &[u8]) {
        let (at, name) = (self.values.len(), &name[name.len().saturating_sub(MAX_NAME_BYTES)..]);
        if self.names.get(at).is_none_or(|(last, _)| last != name) {
            if self.meanings.len() == MAX_REMEMBERED_NAMES {
                self.meanings.clear();
            }
            let found = *self.meanings.entry(name.to_vec()).or_insert_with(|| meaning(name));
            self.names.resize_with(self.names.len().max(at + 1), Default::default);
            self.names[at] = (name.to_vec(), found);
        }
        if let Some(meaning) = self.names[at].1 {
            let place = self.known.partition_point(|(it, _)| it.rank <= meaning.rank);
            self.known.insert(place, (meaning, at));
        }
        self.values.push(self.text.len()..self.text.len() + value.len());
        self.text.extend_from_slice(value);
    }

    pub fn count(&self) -> usize {
        self.values.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Field<'_>> {
        let names = self.names.iter().take(self.count()).enumerate();
        names.map(|(at, (name, _))| Field { name, value: self.value(at) })
    }

    /// The values of the fields that have a meaning, the best first.
    pub fn known(&self) -> impl Iterator<Item = (Meaning, &[u8])> {
        self.known.iter().map(|&(meaning, at)| (meaning, self.value(at)))
    }

    /// The best first.
    pub fn values(&self, role: Role) -> impl Iterator<Item = &[u8]> {
        let own = self.known.iter().filter(move |(it, _)| it.role == role);
        own.map(|&(_, at)| self.value(at))
    }

    /// By its usual name.
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.known.iter().find(|(it, _)| it.name == name).map(|&(_, at)| self.value(at))
    }

    fn value(&self, at: usize) -> &[u8] {
        &self.text[self.values[at].clone()]
    }
}
