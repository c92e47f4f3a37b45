//! The marks and stock lines of `data/platforms.json`, which also names their sources.

use super::{ManagedBlock, Platform};
use robotscope_core::internal::parse::{Document, Group, Key};
use robotscope_core::lint::Code;
use serde::Deserialize;
use std::sync::LazyLock;

/// No stock group has as many names, and a hostile one has thousands.
const MAX_NAMES: usize = 100;
/// A run of this many digits is a shop's number, which the data writes as `{id}`.
const ID_DIGITS: usize = 5;

pub(super) static FACTS: LazyLock<Facts> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/platforms.json")).expect("the tests read it")
});

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Facts {
    pub blocks: Vec<BlockFacts>,
    /// What a block usually holds. It tells where one without its end mark ends.
    pub block_groups: Vec<StockGroup>,
    /// The first whose marks are found is the likely one.
    pub platforms: Vec<PlatformFacts>,
}

#[derive(Deserialize)]
pub(super) struct BlockFacts {
    pub block: ManagedBlock,
    pub begin: String,
    pub end: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PlatformFacts {
    pub platform: Platform,
    /// A file has all the texts of one of these lists.
    pub marks: Vec<Vec<String>>,
    #[serde(default)]
    pub may_end_open: bool,
    pub stock: Vec<StockGroup>,
    /// What the linter says of the stock lines. Anything else is the owner's doing.
    pub stock_codes: Vec<Code>,
}

/// Lines that the platform writes for any of these names.
#[derive(Deserialize)]
pub(super) struct StockGroup {
    names: Vec<String>,
    lines: Vec<String>,
}

impl StockGroup {
    /// Whether the line with this index is one of its names, or one of its lines under such a name.
    pub fn holds(&self, document: &Document, index: usize) -> bool {
        let Some(line) = document.lines.get(index) else { return false };
        if line.kind == Key::UserAgent {
            return self.has_name(document.bytes(line.value));
        }
        let text =
            format!("{}: {}", document.text(line.key), without_id(&document.text(line.value)));
        let is_for_its_names = |group: &Group| {
            let mut agents = document.agents[group.agents.clone()].iter().take(MAX_NAMES);
            agents.any(|&agent| self.has_name(document.agent_value(agent)))
        };
        self.lines.iter().any(|stock| stock.eq_ignore_ascii_case(&text))
            && document
                .group_at(index)
                .is_some_and(|id| is_for_its_names(&document.groups[id as usize]))
    }

    fn has_name(&self, value: &[u8]) -> bool {
        self.names.iter().any(|name| name.as_bytes().eq_ignore_ascii_case(value))
    }
}

fn without_id(value: &str) -> String {
    let is_id = |part: &str| part.len() >= ID_DIGITS && part.bytes().all(|it| it.is_ascii_digit());
    Vec::from_iter(value.split('/').map(|part| if is_id(part) { "{id}" } else { part })).join("/")
}
