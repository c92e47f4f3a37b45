//! Tables with two URLs in a row. In an export of links, the user's pages are the targets. In a
//! redirect map they are the sources, and the targets say where each should end.

use crate::UrlList;
use crate::table::SAMPLE_ROWS;
use robotscope_core::internal::url::{UrlForm, form_of};

const TARGET_WORDS: &str = "target destination dest to new ziel zielseite neu neue nach destino \
    nueva nuevo nova novo cible nouvelle vers destinazione nuova nuovo doel bestemming nieuwe naar";

/// Words of the columns that only an export of links has.
const LINK_WORDS: &str = "anchor anchors referring nofollow follow backlink backlinks anker \
    ankertext linktext ancla ancre ancora âncora ankertekst";

/// A crawl's column of redirects says where they lead, and not where they should.
const CRAWL_WORDS: &str = "indexability indexierbarkeit indexabilidad indexabilité indicizzabilità";

fn has_word(name: &str, words: &str) -> bool {
    let name = name.to_lowercase();
    name.split(|c: char| !c.is_alphabetic()).any(|word| words.split(' ').any(|it| it == word))
}

pub fn names_targets(name: &str) -> bool {
    name.len() <= 100 && !name.contains('/') && has_word(name, TARGET_WORDS)
}

pub fn is_about_links<'a>(header: impl IntoIterator<Item = &'a str>) -> bool {
    header.into_iter().any(|name| name.len() <= 100 && has_word(name, LINK_WORDS))
}

impl UrlList {
    pub fn other_url_columns(&self) -> Vec<usize> {
        let mut holds_urls = vec![false; self.columns.len()];
        for index in 0..self.len().min(SAMPLE_ROWS) {
            for (holds, cell) in holds_urls.iter_mut().zip(self.cells(index)) {
                *holds |= form_of(cell).is_ok_and(|form| form != UrlForm::HostOnly);
            }
        }
        (0..holds_urls.len()).filter(|&at| holds_urls[at] && at != self.url_column).collect()
    }

    /// Of a redirect map.
    pub fn target_column(&self) -> Option<usize> {
        let names = || self.columns.iter().map(String::as_str);
        if is_about_links(names()) || names().any(|name| has_word(name, CRAWL_WORDS)) {
            return None;
        }
        self.other_url_columns().into_iter().find(|&at| names_targets(&self.columns[at]))
    }

    /// By its name, or its number from 1.
    pub fn find_column(&self, name: &str) -> Option<usize> {
        super::sheet::find(&self.columns, name)
    }
}
