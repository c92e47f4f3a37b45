//! Flattens a JSON object into fields. A nested one is named by the way to it, as `request.uri`.

use super::fields::Fields;
use super::syntax::contains;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;
use std::io::Write;

/// The value of a list without items.
pub const EMPTY_LIST: &[u8] = b"[]";
const MAX_FIELDS: usize = 2_000;

#[derive(Default)]
pub struct Flattener {
    name: Vec<u8>,
    number: Vec<u8>,
    /// In a list of `{"name": …, "value": …}`, the name that came last.
    header: Vec<u8>,
}

impl Flattener {
    /// Returns what stands before the object, or `None` if the record does not end in one.
    pub fn flatten<'a>(&mut self, record: &'a [u8], fields: &mut Fields) -> Option<&'a [u8]> {
        let record = record.trim_ascii_end();
        let record = record.strip_suffix(b",").unwrap_or(record);
        record.ends_with(b"}").then_some(())?;
        let (prefix, object) = record.split_at(memchr::memchr(b'{', record)?);
        let text = String::from_utf8_lossy(object);
        // Without `escape=json`, nginx writes `\x22`, which JSON does not have.
        let is_read = self.parse(&text, fields)
            || (contains(object, b"\\x") && self.parse(&text.replace("\\x", "%"), fields));
        is_read.then_some(prefix)
    }

    fn parse(&mut self, text: &str, fields: &mut Fields) -> bool {
        fields.clear();
        self.name.clear();
        let mut json = serde_json::Deserializer::from_str(text);
        let read = Walk { state: self, fields }.deserialize(&mut json).and_then(|()| json.end());
        read.is_ok() && fields.count() < MAX_FIELDS
    }
}

struct Walk<'a> {
    state: &'a mut Flattener,
    fields: &'a mut Fields,
}

impl Walk<'_> {
    fn again(&mut self) -> Walk<'_> {
        Walk { state: self.state, fields: self.fields }
    }

    fn push<E>(self, value: &[u8]) -> Result<(), E> {
        let Flattener { name, header, .. } = self.state;
        if self.fields.count() == MAX_FIELDS {
            return Ok(());
        }
        if name.ends_with(b"eaders.name") {
            value.clone_into(header);
        } else if name.ends_with(b"eaders.value") {
            self.fields.push(&[&name[..name.len() - "value".len()], header].concat(), value);
        } else {
            self.fields.push(name, value);
        }
        Ok(())
    }

    fn push_number<E>(mut self, number: impl fmt::Display) -> Result<(), E> {
        let mut text = std::mem::take(&mut self.state.number);
        text.clear();
        _ = write!(text, "{number}");
        self.again().push(&text)?;
        self.state.number = text;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        let length = self.state.name.len();
        while map.next_key_seed(Key(&mut self.state.name))?.is_some() {
            map.next_value_seed(self.again())?;
            self.state.name.truncate(length);
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        if items.next_element_seed(self.again())?.is_none() {
            return self.push(EMPTY_LIST);
        }
        while items.next_element_seed(self.again())?.is_some() {}
        Ok(())
    }

    fn visit_str<E>(self, value: &str) -> Result<(), E> {
        self.push(value.as_bytes())
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.push(if value { b"true" } else { b"false" })
    }

    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.push_number(value)
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.push_number(value)
    }

    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        self.push_number(value)
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.push(b"")
    }
}

/// Adds a key to the name.
struct Key<'a>(&'a mut Vec<u8>);

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a key")
    }

    fn visit_str<E>(self, key: &str) -> Result<(), E> {
        if !self.0.is_empty() {
            self.0.push(b'.');
        }
        self.0.extend_from_slice(key.as_bytes());
        Ok(())
    }
}
