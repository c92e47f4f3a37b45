//! The parse of a file: its lines, joined into groups of names and rules.

use crate::parse::{Key, Line, Span, read_lines, yandex};
use crate::url::{escape_pattern, needs_escaping};
use memchr::memrchr;
use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// How much of a file counts: 500 KiB, as for Google.
///
/// Read one byte more than this, so that [`crate::Robots::is_truncated`] can tell.
pub const MAX_BYTES: usize = 512_000;

/// An index into [`Document::rules`]. Lower ids stand earlier in the file.
pub type RuleId = u32;
/// An index into [`Document::groups`].
pub type GroupId = u32;

/// Whose way of reading a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    Google,
    Yandex,
}

#[derive(Clone, Copy, Debug)]
pub struct StoredRule {
    /// An index into [`Document::lines`].
    pub line: u32,
    /// The pattern as it is matched: escaped, and never empty.
    pub pattern: Span,
    /// What it competes with.
    pub length: u32,
    pub allow: bool,
    /// The `/dir/$` that Google derives from `Allow: /dir/index.htm…`.
    pub implied: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct AgentLine {
    /// An index into [`Document::lines`].
    pub line: u32,
    pub group: GroupId,
}

#[derive(Clone, Debug)]
pub struct Group {
    /// Indexes into [`Document::lines`], from its first User-agent line up to the next group's.
    pub lines: Range<usize>,
    /// Indexes into [`Document::agents`].
    pub agents: Range<usize>,
    pub rules: Range<RuleId>,
}

#[derive(Debug, Default)]
pub struct Document {
    /// The file, followed by the patterns that differ from their text in it.
    buffer: Vec<u8>,
    file_len: usize,
    pub truncated: bool,
    pub lines: Vec<Line>,
    /// Indexes into `lines`, of the few whose key is none that Google knows.
    pub other_lines: Vec<usize>,
    pub agents: Vec<AgentLine>,
    pub groups: Vec<Group>,
    pub rules: Vec<StoredRule>,
    pub reading: Reading,
    /// The same lines as Yandex reads them. Its groups and rules have ids of their own.
    for_yandex: OnceLock<Arc<Self>>,
}

impl Reading {
    /// The length that a pattern competes with.
    pub fn length_of(self, pattern: &[u8]) -> u32 {
        match self {
            Self::Google => pattern.len() as u32,
            Self::Yandex => yandex::length(pattern) as u32,
        }
    }
}

impl Document {
    pub fn parse(body: &[u8]) -> Self {
        let file = &body[..body.len().min(MAX_BYTES)];
        Self::of_lines(file, read_lines(file), body.len() > MAX_BYTES, Reading::Google)
    }

    /// The file in another reading, which is made on first use. `self` is in Google's.
    pub fn read_by(self: &Arc<Self>, reading: Reading) -> &Arc<Self> {
        if reading == self.reading {
            return self;
        }
        self.for_yandex.get_or_init(|| {
            let lines = self.lines.iter().map(|&line| yandex::line(self.file(), line)).collect();
            Arc::new(Self::of_lines(self.file(), lines, self.truncated, reading))
        })
    }

    fn of_lines(file: &[u8], lines: Vec<Line>, truncated: bool, reading: Reading) -> Self {
        let mut document = Self {
            buffer: file.to_vec(),
            file_len: file.len(),
            truncated,
            rules: Vec::with_capacity(lines.len()),
            reading,
            ..Self::default()
        };
        if reading == Reading::Google || !(truncated && yandex::IGNORES_TRUNCATED_FILE) {
            document.join_groups(file, &lines);
        }
        document.other_lines =
            (0..lines.len()).filter(|&at| lines[at].kind == Key::Other).collect();
        document.lines = lines;
        document
    }

    fn join_groups(&mut self, file: &[u8], lines: &[Line]) {
        let is_google = self.reading == Reading::Google;
        let mut in_run_of_names = false;
        for (index, line) in lines.iter().enumerate() {
            match line.kind {
                Key::UserAgent => {
                    if !in_run_of_names {
                        self.open_group(index);
                    }
                    in_run_of_names = true;
                    if is_google || yandex::heeds(&file[line.value.range()]) {
                        let group = self.groups.len() as GroupId - 1;
                        self.agents.push(AgentLine { line: index as u32, group });
                    }
                }
                Key::Allow | Key::Disallow => {
                    in_run_of_names = false;
                    if !self.groups.is_empty() {
                        self.add_rule(file, index, line);
                    }
                }
                _ => in_run_of_names &= is_google || !yandex::ends_run_of_names(file, line),
            }
            if let Some(group) = self.groups.last_mut() {
                group.lines.end = index + 1;
                group.agents.end = self.agents.len();
                group.rules.end = self.rules.len() as RuleId;
            }
        }
    }

    fn open_group(&mut self, line: usize) {
        let (agent, rule) = (self.agents.len(), self.rules.len() as RuleId);
        self.groups.push(Group { lines: line..line, agents: agent..agent, rules: rule..rule });
    }

    fn add_rule(&mut self, file: &[u8], index: usize, line: &Line) {
        let written = &file[line.value.range()];
        let is_google = self.reading == Reading::Google;
        let (pattern, allow) = match (written, line.kind == Key::Allow) {
            ([], allow) if allow || is_google => return,
            ([], _) => (self.append(yandex::EMPTY_DISALLOW_ALLOWS), true),
            (_, allow) if needs_escaping(written) => (self.append(&escape_pattern(written)), allow),
            (_, allow) => (line.value, allow),
        };
        let length = self.reading.length_of(self.bytes(pattern));
        let rule = StoredRule { line: index as u32, pattern, length, allow, implied: false };
        self.rules.push(rule);
        if allow
            && (is_google || yandex::INDEX_PAGE_OPENS_DIRECTORY)
            && let Some(directory) = directory_of_index_page(self.bytes(pattern))
        {
            let pattern = self.append(&[directory, b"$"].concat());
            let length = self.reading.length_of(self.bytes(pattern));
            self.rules.push(StoredRule { pattern, length, implied: true, ..rule });
        }
    }

    fn append(&mut self, pattern: &[u8]) -> Span {
        let start = self.buffer.len();
        self.buffer.extend_from_slice(pattern);
        Span::new(start..self.buffer.len())
    }

    /// The bytes that were read: the body, up to the limit.
    pub fn file(&self) -> &[u8] {
        &self.buffer[..self.file_len]
    }

    pub fn bytes(&self, span: Span) -> &[u8] {
        &self.buffer[span.range()]
    }

    pub fn text(&self, span: Span) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(span))
    }

    pub fn agent_value(&self, agent: AgentLine) -> &[u8] {
        self.bytes(self.lines[agent.line as usize].value)
    }

    /// The group that the line with this index stands in.
    pub fn group_at(&self, index: usize) -> Option<GroupId> {
        let started = self.groups.partition_point(|group| group.lines.start <= index);
        started.checked_sub(1).map(|id| id as GroupId)
    }

    pub fn has_colon(&self, line: &Line) -> bool {
        line.has_colon(self.file())
    }

    /// The URL of `Sitemap https://…`, which Google splits at the colon of its scheme.
    pub fn sitemap_url_without_colon(&self, line: &Line) -> Option<Span> {
        let key = self.bytes(line.key);
        let is_split = line.kind == Key::Sitemap && self.bytes(line.value).starts_with(b"//");
        let ends_key =
            |scheme: &&str| key[key.len() - scheme.len()..].eq_ignore_ascii_case(scheme.as_bytes());
        let scheme = ["https", "http"].into_iter().filter(|_| is_split).find(ends_key)?;
        Some(Span { start: line.key.end - scheme.len() as u32, end: line.value.end })
    }

    /// Whether `line` has a key that Google does not act on, and it is `name`.
    pub fn has_key(&self, line: &Line, name: &str) -> bool {
        line.kind == Key::Other && self.bytes(line.key).eq_ignore_ascii_case(name.as_bytes())
    }
}

fn directory_of_index_page(pattern: &[u8]) -> Option<&[u8]> {
    let (directory, name) = pattern.split_at(memrchr(b'/', pattern)? + 1);
    name.starts_with(b"index.htm").then_some(directory)
}
