//! Sitemaps, indexes and feeds. No entity is expanded but XML's own five.

use super::kind::{SitemapKind, kind_of};
use crate::ListError;
use crate::bytes::LineCounter;
use crate::table::Table;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

/// Far more than any extension of the format needs.
const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Element {
    Root,
    Entry,
    Address,
    Other,
}

pub fn read(text: &str) -> Result<(SitemapKind, Table), ListError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut lines = LineCounter::new(text);
    let mut table = Table::default();
    let mut kind = None;
    let mut open: Vec<Element> = Vec::new();
    let mut address = String::new();
    let mut address_line = 0;
    loop {
        let line = lines.line_at(reader.buffer_position() as usize);
        let broken = || ListError::BrokenXml { line };
        let in_address = open.last() == Some(&Element::Address);
        match reader.read_event().map_err(|_| broken())? {
            Event::DocType(doctype) if doctype.contains("<!ENTITY") => {
                return Err(ListError::XmlEntities);
            }
            Event::Start(_) if open.len() == MAX_DEPTH => return Err(broken()),
            Event::Start(tag) => {
                let element = match (open.last(), tag.local_name().as_ref()) {
                    (None, name) => {
                        kind = Some(kind_of(name)?);
                        Element::Root
                    }
                    (Some(Element::Root), "channel") => Element::Root,
                    (Some(Element::Root), "url" | "sitemap" | "item" | "entry") => Element::Entry,
                    (Some(Element::Entry), "loc") if tag.name().as_ref() != "image:loc" => {
                        Element::Address
                    }
                    (Some(Element::Entry), "link") if kind == Some(SitemapKind::Feed) => {
                        table.push(line, atom_link(&tag).map_err(|_| broken())?)?;
                        Element::Address
                    }
                    _ => Element::Other,
                };
                if element == Element::Address {
                    address_line = line;
                }
                open.push(element);
            }
            Event::Text(text) if in_address => address.push_str(&text),
            Event::CData(text) if in_address => address.push_str(&text),
            Event::GeneralRef(name) if in_address => {
                address.push(resolve(&name).ok_or_else(broken)?)
            }
            Event::End(_) => {
                open.pop();
                if in_address {
                    table.push(address_line, [&address])?;
                    address.clear();
                }
            }
            Event::Eof if !open.is_empty() => return Err(broken()),
            Event::Eof => return Ok((kind.ok_or(ListError::NotSitemap)?, table)),
            _ => {}
        }
    }
}

fn resolve(reference: &BytesRef) -> Option<char> {
    let named = || resolve_predefined_entity(reference)?.chars().next();
    reference.resolve_char_ref().ok()?.or_else(named)
}

/// Atom has the page in an attribute, beside links to comments and enclosures.
fn atom_link(tag: &BytesStart) -> quick_xml::Result<Option<String>> {
    let is_page = tag.try_get_attribute("rel")?.is_none_or(|rel| rel.value == "alternate");
    match tag.try_get_attribute("href")? {
        Some(href) if is_page && tag.name().prefix().is_none() => {
            Ok(Some(href.normalized_value(XmlVersion::Implicit1_0)?.into_owned()))
        }
        _ => Ok(None),
    }
}
