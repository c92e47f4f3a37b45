//! Takes a log's files one after the other, and sums up what they showed.

use crate::crawls::days_per_bar;
use crate::file::{Fault, FileTally, LineCounts};
use crate::files::Files;
use crate::log::Log;
use crate::options::LogOptions;
use crate::summary::{Gravity, LogAnswer, LogNote, LogRefusal, LogSummary};
use crate::totals::{Totals, any};
use crate::unpacking::Source;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::mem::discriminant;

const SHOWN_LINES: usize = 100;
/// Of each kind, since a folder may hold thousands.
const NAMED_FILES: usize = 5;

pub struct LogReader {
    files: Files,
    totals: Totals,
}

impl LogReader {
    pub fn new(options: LogOptions) -> Self {
        Self { files: Files::new(options.fields.clone()), totals: Totals::new(options) }
    }

    /// Starts the next file, which may be packed or an archive. An error in reading it ends it there.
    pub fn open(&mut self, name: &str, source: Box<dyn Source>) {
        self.files.open(name, source);
    }

    /// Reads a piece of the open file. Returns whether more follows.
    pub fn step(&mut self) -> bool {
        let file = self.files.ended.len();
        let has_more = self.files.step(|request, path| self.totals.add(request, path));
        self.totals.judge_batch(file);
        has_more
    }

    pub fn finish(self) -> Log {
        let is_proxied = self.totals.clients.are_proxies();
        let summary = self.summary(is_proxied);
        let Totals { crawls, urls, not_kept, .. } = self.totals;
        let crawlers = crawls.iter().map(|it| it.crawler).collect();
        Log { summary, crawlers, urls: urls.finish(), not_kept, is_proxied }
    }

    fn summary(&self, is_proxied: bool) -> LogSummary {
        let (files, totals) = (&self.files.ended, &self.totals);
        let sum = |count: fn(&LineCounts) -> u64| files.iter().map(|it| count(&it.lines)).sum();
        let lines = LineCounts {
            read: sum(|it| it.read),
            skipped: sum(|it| it.skipped),
            unread: sum(|it| it.unread),
        };
        let refusal = match () {
            () if lines.read == 0 => Some(LogRefusal::NoRequests),
            () if !files.iter().any(FileTally::has_agents) => Some(LogRefusal::NoAgents),
            () => totals.hosts.need_choice().then_some(LogRefusal::WhichHost),
        };
        let crawls = if refusal.is_some() { &[][..] } else { &totals.crawls };
        let counted_from = totals.counted_from(1);
        let mut crawlers: Vec<_> =
            crawls.iter().map(|it| it.traffic(totals.period, counted_from, is_proxied)).collect();
        crawlers.sort_by_key(|it| (Reverse(it.amount.requests), it.name));
        let mut violations: Vec<_> =
            crawls.iter().flat_map(|it| it.violations(is_proxied)).collect();
        violations.sort_by_key(|it| (!it.promises, Reverse(it.requests), it.crawler, it.rule.line));

        let mut notes = notes_on(files, totals.overlaps.all());
        notes.extend(refusal.is_none().then(|| totals.notes()).into_iter().flatten());
        notes.retain(|note| refusal.is_none() || !matches!(note, LogNote::WithoutAgents { .. }));
        // Each file is named then, which says it all.
        notes.retain(|note| lines.read > 0 || !matches!(note, LogNote::Unreadable { .. }));
        notes.sort_by_key(LogNote::gravity);
        let notes_of = |gravity| notes.iter().filter(|note| note.gravity() == gravity).count();
        let (doubts, warnings) = (notes_of(Gravity::Doubt), notes_of(Gravity::Warning));
        let count = violations.iter().map(|it| it.requests).sum();
        let answer = match violations.first() {
            Some(gravest) if gravest.promises => LogAnswer::Violated { count },
            Some(_) => LogAnswer::Disregarded { count },
            None if doubts > 0 || refusal.is_some() => LogAnswer::Doubtful,
            None if crawlers.is_empty() => LogAnswer::NoCrawlers,
            None => LogAnswer::Obeyed,
        };
        let mut unread: Vec<_> = files.iter().flat_map(|it| &it.shown).collect();
        unread.sort_by_key(|it| it.asks_for_no_page);
        // The sample that picking would gain the most from.
        let sampled = files.iter().filter_map(|it| Some((it.sample.as_ref()?, it)));
        let sample = sampled.min_by_key(|(sample, file)| {
            Reverse((sample.has_target, file.lines.unread + file.without_agents()))
        });
        LogSummary {
            refusal,
            conclusion: answer.conclusion(),
            answer,
            notes,
            doubts,
            warnings,
            hosts: totals.hosts.all(),
            judged_hosts: totals.hosts.judged(),
            lines,
            unread: unread.into_iter().take(SHOWN_LINES).cloned().collect(),
            sample: sample.map(|(sample, _)| sample.clone()),
            amount: totals.amount,
            crawler_requests: crawlers.iter().map(|it| it.amount.requests).sum(),
            period: totals.period,
            counted_from,
            days_per_bar: totals.period.map_or(1, days_per_bar),
            crawlers,
            violations,
        }
    }
}

/// `overlaps` gives, for a file's place, that of an earlier one with some of its requests.
fn notes_on(files: &[FileTally], overlaps: BTreeMap<usize, usize>) -> Vec<LogNote> {
    let mut notes: Vec<LogNote> = Vec::new();
    let mut starts = HashMap::new();
    for (at, file) in files.iter().enumerate() {
        let name = || file.name.clone();
        let fault = file.fault.map(|fault| match fault {
            Fault::PackedOtherwise => LogNote::PackedOtherwise { name: name() },
            Fault::Workbook => LogNote::Workbook { name: name() },
            Fault::CutOff => LogNote::CutOff { name: name() },
        });
        let is_foreign = file.lines.read + file.without_page == 0 && file.lines.unread > 0;
        let foreign = is_foreign.then(|| LogNote::UnknownFormat { name: name() });
        let first = (file.lines.read > 0).then(|| *starts.entry(&file.first_request).or_insert(at));
        let other = first.filter(|&first| first != at).or(overlaps.get(&at).copied());
        let overlap =
            other.map(|it| LogNote::Overlap { name: name(), other: files[it].name.clone() });
        for note in [fault, foreign, overlap].into_iter().flatten() {
            let alike = notes.iter().filter(|it| discriminant(*it) == discriminant(&note)).count();
            notes.extend((alike < NAMED_FILES).then_some(note));
        }
    }
    let sum = |count: fn(&FileTally) -> u64| any(files.iter().map(count).sum());
    notes.extend(sum(|it| it.lines.unread).map(|count| LogNote::Unreadable { count }));
    notes.extend(sum(FileTally::without_agents).map(|count| LogNote::WithoutAgents { count }));
    notes.extend(sum(|it| it.without_page).map(|count| LogNote::WithoutPage { count }));
    notes
}
