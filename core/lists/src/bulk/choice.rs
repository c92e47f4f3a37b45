//! The URLs that a user has picked from the table.

use super::hosts::OWN;
use super::{BulkTest, RowFilter};
use robotscope_audit::edit::suggest::ChosenWhole;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum RowChoice {
    /// By their places in the list, from 1.
    Numbers(Vec<usize>),
    Filter(RowFilter),
    /// Those whose pages were read, or are waiting to be.
    Read,
}

pub struct Chosen<'a> {
    /// Those that the own file judges.
    pub urls: Vec<&'a str>,
    /// How many others were picked.
    pub elsewhere: usize,
    /// What the filter picked as such, if nothing narrows it further.
    pub whole: Option<ChosenWhole>,
    /// All URLs of the list that the own file judges.
    pub own_urls: Vec<&'a str>,
}

impl BulkTest {
    /// By the last complete run.
    pub fn chosen(&self, choice: &RowChoice) -> Chosen<'_> {
        let indexes = self.indexes(choice);
        let own_url = |index: usize| {
            let judgement = self.finished.as_ref()?.judgements(index).next()?;
            (judgement.host == OWN).then(|| self.list.url(index))
        };
        let urls: Vec<_> = indexes.iter().copied().filter_map(own_url).collect();
        let own_urls = (0..self.list.len()).filter_map(own_url).collect();
        Chosen {
            elsewhere: indexes.len() - urls.len(),
            whole: self.whole(choice, indexes.first()),
            urls,
            own_urls,
        }
    }

    pub(super) fn indexes(&self, choice: &RowChoice) -> Vec<usize> {
        match choice {
            RowChoice::Numbers(numbers) => numbers
                .iter()
                .filter_map(|it| it.checked_sub(1))
                .filter(|&it| it < self.list.len())
                .collect(),
            RowChoice::Read => self.pages.indexes(),
            RowChoice::Filter(filter) => {
                self.passing(filter).into_iter().map(|it| it as usize).collect()
            }
        }
    }

    fn whole(&self, choice: &RowChoice, first: Option<&usize>) -> Option<ChosenWhole> {
        match choice {
            RowChoice::Filter(filter) if filter.text.is_empty() && filter.pages.is_none() => {
                match (&filter.section, filter.rule) {
                    (Some(section), _) => Some(ChosenWhole::Section(section.clone())),
                    (None, Some(rule)) if rule.host == OWN && !rule.changed => {
                        let judgement =
                            self.finished.as_ref()?.judgements(*first?).nth(filter.crawler)?;
                        Some(ChosenWhole::Rule(judgement.after.rule.clone()))
                    }
                    (None, _) => None,
                }
            }
            _ => None,
        }
    }
}
