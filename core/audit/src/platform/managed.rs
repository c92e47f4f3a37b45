//! The lines that Cloudflare puts in front of the owner's file.

use super::facts::{BlockFacts, FACTS};
use super::{Hosting, PlatformChoice};
use robotscope_core::internal::edit::{Edit, line_end};
use robotscope_core::internal::fetch::Site;
use robotscope_core::internal::matching::pattern::is_blanket;
use robotscope_core::internal::parse::{Document, Key, Line};
use robotscope_core::internal::preferences::Vocabulary;
use robotscope_core::{Robots, Rule};
use serde::{Deserialize, Serialize};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// The message `platform.switch.<code>` says which setting changes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ManagedBlock {
    #[default]
    ManagedFile,
    PreferenceSync,
}

/// From the top of the file, with the legal comment, to the end mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ManagedPart {
    pub block: ManagedBlock,
    /// Counted from 1.
    pub last_line: usize,
    /// It has a Sitemap line, which Cloudflare is not known to write.
    pub looks_copied: bool,
    /// The offset of the owner's first line that is not blank. It is 0 if the block `looks_copied`,
    /// since a download without it would lose the owner's rules.
    pub own_start: usize,
    /// The line of the owner's `Disallow: /` that the block's `Allow: /` cancels.
    pub cancelled_line: Option<usize>,
    /// The offset of the last line's terminator.
    #[serde(skip)]
    end: usize,
}

impl ManagedPart {
    /// Cloudflare only ever prepends, so marks below any directive of the owner's are a copy. So is a
    /// second block of the same kind.
    pub(super) fn of(robots: &Robots) -> Option<Self> {
        let document = &*robots.document;
        let (mut found, mut last_line) = (Vec::new(), 0);
        while let Some((block, end)) = block_from(document, last_line)
            && !found.contains(&block)
        {
            found.push(block);
            last_line = end;
        }
        let block = *found.first()?;
        let first_own = document.lines[last_line..].iter().find(|line| !is_blank(document, line));
        let own_start = first_own.map_or(document.file().len(), |line| line.span.start as usize);
        let looks_copied = document.lines[..last_line].iter().any(|line| line.kind == Key::Sitemap);
        Some(Self {
            looks_copied,
            block,
            last_line,
            own_start: if looks_copied { 0 } else { own_start },
            cancelled_line: cancelled_line(robots, last_line),
            end: document.lines[last_line - 1].span.end as usize,
        })
    }

    /// Whether the edit would change one of these lines of `body`, or put text among them.
    pub(crate) fn is_touched_by(&self, edit: &Edit, body: &[u8]) -> bool {
        let ends_line = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let follows = edit.text.first().or(body.get(edit.range.end));
        edit.range.start < self.end
            || edit.range.start == self.end && !follows.is_none_or(ends_line)
    }
}

fn is_blank(document: &Document, line: &Line) -> bool {
    document.bytes(line.span).trim_ascii().is_empty()
}

fn is_mark(document: &Document, line: &Line, mark: &str) -> bool {
    let words = |text: &[u8]| -> Vec<u8> {
        text.iter().filter(|it| !it.is_ascii_whitespace()).map(u8::to_ascii_lowercase).collect()
    };
    line.kind == Key::None && words(document.bytes(line.span)).starts_with(&words(mark.as_bytes()))
}

/// The block that has only comments between this index and itself, and the index after its last line.
fn block_from(document: &Document, start: usize) -> Option<(ManagedBlock, usize)> {
    let lines = || document.lines.iter().enumerate();
    let begins = |(index, line): (usize, &Line)| -> Option<(usize, &BlockFacts)> {
        Some((index, FACTS.blocks.iter().find(|it| is_mark(document, line, &it.begin))?))
    };
    let mut comments = lines().skip(start).take_while(|(_, line)| line.key.range().is_empty());
    let (begin, facts) = comments.find_map(begins)?;
    let mut inside = lines().skip(begin + 1).take_while(|&line| begins(line).is_none());
    let end = inside.find(|(_, line)| is_mark(document, line, &facts.end)).map(|(index, _)| index);
    Some((facts.block, end.unwrap_or_else(|| last_usual_line(document, begin)) + 1))
}

/// Without an end mark, the block is taken to last for as long as its groups are the usual ones.
fn last_usual_line(document: &Document, begin: usize) -> usize {
    let is_written = |&index: &usize| document.lines[index].kind != Key::None;
    let is_usual = |index: usize| {
        Vocabulary::of_line(document, &document.lines[index]).is_some()
            || FACTS.block_groups.iter().any(|group| group.holds(document, index))
    };
    let mut last = begin;
    for group in document.groups.iter().filter(|group| group.lines.start > begin) {
        let written = group.lines.clone().filter(is_written);
        let own = written.take_while(|&index| document.lines[index].kind != Key::Sitemap);
        let follows = !(last + 1..group.lines.start).any(|index| is_written(&index));
        if !follows || group.rules.is_empty() || !own.clone().all(is_usual) {
            break;
        }
        last = own.last().unwrap_or(last);
    }
    last
}

fn cancelled_line(robots: &Robots, last_line: usize) -> Option<usize> {
    let access = robots.access("*");
    let blankets = || access.rules.iter().filter(|rule| is_blanket(rule.pattern()));
    let winner = blankets().max_by_key(|rule| rule.rank())?;
    let is_own_block = |rule: &Rule| !rule.is_allow() && rule.line() > last_line;
    let cancels = winner.is_allow() && winner.line() <= last_line;
    blankets().find(is_own_block).filter(|_| cancels).map(Rule::line)
}

/// How a draft's managed lines differ from those of the file that it is to replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum BlockChange {
    /// The draft is the owner's part alone, as a download is.
    Missing,
    Altered,
    /// The current file has none.
    Gone,
}

/// A draft as crawlers will get it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Served {
    pub change: BlockChange,
    #[serde(serialize_with = "crate::bytes::as_bytes")]
    #[cfg_attr(feature = "ts", tsify(type = "Uint8Array<ArrayBuffer>"))]
    pub body: Vec<u8>,
}

/// The owner's part of `draft` behind the managed lines of `current`. `None` if the draft is that
/// already, if either was not seen, or if a block looks copied.
pub fn as_served(current: &Site, draft: &Site, choice: PlatformChoice) -> Option<Served> {
    let files = [current.rules_to_analyse()?, draft.rules_to_analyse()?];
    let [now, drafted] = files.each_ref().map(|file| Hosting::of(file, choice));
    let managed_text = |file: &Robots, hosting: Hosting| -> Vec<String> {
        file.lines().take(hosting.managed_lines()).map(|line| line.trim().to_owned()).collect()
    };
    let looks_copied =
        [now, drafted].iter().any(|it| it.managed.is_some_and(|part| part.looks_copied));
    if looks_copied || managed_text(&files[0], now) == managed_text(&files[1], drafted) {
        return None;
    }
    let change = match (now.managed, drafted.managed) {
        (None, _) => BlockChange::Gone,
        (_, None) => BlockChange::Missing,
        _ => BlockChange::Altered,
    };
    let mut body = files[0].bytes()[..now.managed.map_or(0, |part| part.own_start)].to_vec();
    let whole = draft.body();
    let own = drafted.own_part(&whole);
    if !matches!(body[..], [] | [.., b'\n' | b'\r']) && !own.is_empty() {
        body.extend(line_end(&files[0].document));
    }
    body.extend(own.strip_prefix(BYTE_ORDER_MARK).unwrap_or(own));
    Some(Served { change, body })
}
