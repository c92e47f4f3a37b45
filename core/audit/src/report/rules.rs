//! Which line decides each of the site's own URLs, and what that costs.

use super::causes::{Cause, Causes, Entry};
use super::change::undoing;
use super::evidence::Case;
use super::file::Slip;
use super::real_urls::{Count, Known};
use super::remedy::{Mending, Wanted};
use super::{Action, LeadFinding, Matter, Source};
use crate::Conclusion;
use crate::review::{ENGINES, EditedLines, FileLine, FilePair, FindingKind, MeantBlocked};
use robotscope_core::expectations::{Expectation, ExpectationState};
use robotscope_core::internal::sitemap_lines::blocked_sitemaps;
use robotscope_core::{Access, Rule, Verdict};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// The URLs of one cause, for one crawler.
struct Tallied<'a> {
    cause: Cause,
    is_new: bool,
    count: Count<'a>,
    /// Those that should have the other verdict.
    wanted: Vec<&'a str>,
}

pub(super) fn gather(case: &Case, slips: &[Slip], causes: &mut Causes) {
    let (evidence, pair) = (case.evidence, FilePair::new(&case.files));
    let mut keys = BTreeMap::<_, Vec<_>>::from_iter(ENGINES.map(|it| (it, Vec::new())));
    for key in evidence.context.key_urls {
        keys.entry(&key.crawler).or_default().push(key);
    }
    let wildcard = &case.file().access("*");
    let meant = &MeantBlocked::of(evidence.context.key_urls);
    for (crawler, keys) in keys {
        let accesses = case.files.each_ref().map(|file| file.access(crawler));
        let edited = EditedLines::new(&pair, &accesses, &mut case.budget.clone()).ok();
        let judge = Judge {
            case,
            crawler,
            accesses: &accesses,
            edited,
            slips,
            mended: OnceCell::new(),
            wildcard,
            meant,
        };
        let is_engine = ENGINES.contains(&crawler);
        let declared = if is_engine { blocked_sitemaps(case.file(), crawler) } else { Vec::new() };
        let declared = declared.iter().map(|(it, _)| &*it.value);
        let sitemaps = BTreeSet::from_iter(declared.chain(evidence.sitemaps.files.iter().copied()));
        let others = is_engine.then(|| {
            let sitemaps = sitemaps.into_iter().map(|url| (Known::Sitemap, url));
            sitemaps.chain(evidence.pages_known()).chain(evidence.logged(crawler))
        });
        for tallied in judge.tally(&keys, others.into_iter().flatten()) {
            judge.file_under_cause(tallied, causes);
        }
    }
}

struct Judge<'a> {
    case: &'a Case<'a>,
    crawler: &'a str,
    accesses: &'a [Access; 2],
    /// Absent if the budget ran out. The deciding rule is then blamed.
    edited: Option<EditedLines<'a>>,
    slips: &'a [Slip],
    /// The crawler's view with each slip mended, and that slip's line.
    mended: OnceCell<Vec<(usize, Access)>>,
    wildcard: &'a Access,
    meant: &'a MeantBlocked<'a>,
}

fn blocks(winner: Option<Rule>) -> bool {
    winner.is_some_and(|it| !it.is_allow())
}

impl<'a> Judge<'a> {
    fn tally<'u>(
        &self,
        keys: &[&'u Expectation],
        others: impl Iterator<Item = (Known, &'u str)>,
    ) -> Vec<Tallied<'u>> {
        let broken =
            keys.iter().filter(|it| it.state(&self.accesses[1]) == ExpectationState::Broken);
        let (mut all, mut places) = (Vec::<Tallied>::new(), HashMap::new());
        let mut by_winners = HashMap::new();
        for (known, url) in broken.map(|it| (Known::Key, &*it.url)).chain(others) {
            let new = self.accesses[1].check(url).rule;
            let old = if self.case.is_change { self.accesses[0].check(url).rule } else { new };
            let is_new = blocks(old) != blocks(new);
            // A log shows what was fetched, which says nothing of a rule that was there already.
            let is_counted = blocks(new) && !matches!(known, Known::Logged { .. });
            if !(is_new || is_counted || known == Known::Key) {
                continue;
            }
            let mut place_of = |cause: Cause| {
                *places.entry(cause.clone()).or_insert_with(|| {
                    all.push(Tallied {
                        cause,
                        is_new,
                        count: Count::default(),
                        wanted: Vec::new(),
                    });
                    all.len() - 1
                })
            };
            let at = if is_new || blocks(new) {
                let lines = [old, new].map(|it| it.map(Rule::line));
                *by_winners.entry(lines).or_insert_with(|| place_of(self.deciding([old, new])))
            } else {
                place_of(self.leaving_open(url, new))
            };
            all[at].is_new |= is_new;
            all[at].count.add(known, url);
            let matters = match known {
                Known::Logged { .. } => false,
                Known::Listed { clicks } => clicks > 0 && !self.meant.has(url),
                _ => true,
            };
            if known == Known::Key || matters && blocks(new) {
                all[at].wanted.push(url);
            }
        }
        all
    }

    fn line(&self, number: usize) -> FileLine {
        FileLine::new(self.case.file(), number)
    }

    fn deciding(&self, winners @ [old, new]: [Option<Rule>; 2]) -> Cause {
        let edited = self.edited.as_ref().filter(|_| blocks(old) != blocks(new));
        let line = edited.and_then(|it| it.of(winners)).or_else(|| Some(self.line(new?.line())));
        match line {
            Some(line) if blocks(new) => Cause::Blocking(line),
            Some(line) => Cause::Opening(line),
            None => Cause::FileGone,
        }
    }

    /// Why a URL that must stay blocked is not.
    fn leaving_open(&self, url: &str, winner: Option<Rule>) -> Cause {
        let own_name = self.accesses[1].selection.agents.first().map(|it| it.line as usize + 1);
        let escapes = own_name.filter(|_| !self.wildcard.allows(url));
        let mend =
            || self.slips.iter().filter_map(|it| it.mended_for(self.case, self.crawler)).collect();
        let slip = || Some(self.mended.get_or_init(mend).iter().find(|(_, it)| !it.allows(url))?.0);
        let line = escapes.or_else(slip).or(winner.map(Rule::line));
        line.map_or(Cause::NoRule, |number| Cause::Opening(self.line(number)))
    }

    fn file_under_cause(&self, tallied: Tallied, causes: &mut Causes) {
        let Tallied { cause, is_new, count, wanted } = tallied;
        let cost = count.cost;
        if !wanted.is_empty() {
            let (line, is_blocked) = match &cause {
                Cause::Blocking(line) => (Some(line.clone()), true),
                Cause::Opening(line) => (Some(line.clone()), false),
                _ => (None, false),
            };
            let (matter, verdict) = match is_blocked {
                true => (Matter::Blocks, Verdict::Allowed),
                false => {
                    let kind = FindingKind::KeyUrlsOpen { count: cost.key_urls };
                    (Matter::Review { kind }, Verdict::Blocked)
                }
            };
            let (level, action, source) = match cost {
                _ if cost.key_urls > 0 => (Conclusion::Stop, Action::Apply, Source::Expectations),
                _ if cost.sitemaps > 0 => (Conclusion::Check, Action::Apply, Source::Sitemaps),
                _ if cost.listed.clicks > 0 => {
                    (Conclusion::Check, Action::AllowIfWanted, Source::Bulk)
                }
                _ => (Conclusion::Check, Action::AllowOrUnlist, Source::Sitemaps),
            };
            let is_harm = cost.key_urls > 0 || cost.listed.clicks > 0;
            let of_edit = |line| if is_harm { undoing(line) } else { Action::Confirm };
            let action = line.as_ref().filter(|_| is_new).map_or(action, of_edit);
            let crawlers = vec![self.crawler.to_owned()];
            let wanted = wanted.into_iter().map(|url| Wanted {
                url: url.to_owned(),
                crawler: self.crawler.to_owned(),
                verdict,
            });
            let finding =
                LeadFinding { line, is_new, crawlers, ..matter.at(level, action, source) };
            causes.add(cause.clone(), Entry { finding, mending: Mending::urls(wanted) });
        }
        if let Some(entry) = causes.get(&cause) {
            count.charge(self.case.evidence, &mut entry.finding);
        }
    }
}
