//! Random faults, recoveries, kills and restarts, against a model that knows only what is broken.

use crate::watch_host::{Host, NO_ANSWER, NOINDEX, Served};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use robotscope_audit::Level;
use robotscope_audit::review::{Finding, FindingKind};
use robotscope_audit::watch::{ChangeHead, Kept, MAX_CHANGES, kept_changes};
use robotscope_core::expectations::read_expectations;
use robotscope_core::internal::url::path_of;
use std::collections::BTreeSet;

const SEQUENCES: usize = 1_000;
const PASSES: usize = 8;

type Harms = BTreeSet<String>;

#[derive(Clone, Debug, Default)]
struct World {
    /// `None` while robots.txt is served.
    trouble: Option<u16>,
    faults: BTreeSet<&'static str>,
    stamp: usize,
}

const FAULTS: [&str; 7] =
    ["closed", "key /a", "key /b", "noindex /", "noindex /a", "404 /b", "500 /c"];

impl World {
    fn served(&self) -> Served {
        let (mut served, mut file) =
            (Served::default(), "User-agent: *\nDisallow: /cart\n".to_owned());
        for fault in &self.faults {
            match fault.split_once(' ') {
                None => file += "Disallow: /\n",
                Some(("key", path)) => file += &format!("Disallow: {path}\n"),
                Some(("noindex", path)) => served = served.with(path, 200, NOINDEX),
                Some((status, path)) => served = served.with(path, status.parse().unwrap(), ""),
            }
        }
        file += &format!("Sitemap: https://shop.test/map.xml?v={}\n", self.stamp);
        served.with("/robots.txt", self.trouble.unwrap_or(200), &file)
    }

    fn harms(&self, of_file: bool) -> Harms {
        let is_closed = self.faults.contains("closed");
        let implied = ["key /a", "key /b", "key /c"].into_iter().filter(|_| is_closed);
        let all = self.faults.iter().copied().chain(implied);
        all.filter(|it| is_of_file(it) == of_file).map(String::from).collect()
    }
}

fn is_of_file(harm: &str) -> bool {
    harm == "closed" || harm.starts_with("key")
}

#[derive(Clone, Default)]
struct Model {
    trouble: Option<&'static str>,
    missed: usize,
    file: Harms,
    pages: Harms,
}

impl Model {
    /// What a pass must report as begun, and as ended.
    fn pass(&mut self, world: &World) -> (Harms, Harms) {
        let before = self.clone();
        self.missed = if world.trouble == Some(NO_ANSWER) { self.missed + 1 } else { 0 };
        self.trouble = match world.trouble {
            Some(NO_ANSWER) if self.missed >= 2 => Some("unreachable"),
            Some(NO_ANSWER) => self.trouble,
            Some(403) => Some("refused"),
            Some(_) => Some("outage"),
            None => None,
        };
        if world.trouble.is_none() {
            self.file = world.harms(true);
        }
        if matches!(world.trouble, None | Some(403)) {
            self.pages = world.harms(false);
        }
        let (was, is) = (&before.file | &before.pages, &self.file | &self.pages);
        let answers_again = before.trouble.is_some() && self.trouble.is_none();
        let reopens = was.contains("closed") && !is.contains("closed");
        let mut began = if answers_again || reopens { is.clone() } else { &is - &was };
        began.extend(self.trouble.filter(|_| self.trouble != before.trouble).map(String::from));
        let mut ended = Harms::from_iter((&was - &is).iter().map(|it| end_of(it)));
        ended.extend(answers_again.then(|| "trouble".into()));
        (began, ended)
    }
}

/// A page has one fault here, so its recovery need not name that.
fn end_of(harm: &str) -> String {
    if is_of_file(harm) { harm.into() } else { format!("page {}", harm.split_once(' ').unwrap().1) }
}

fn reported(findings: &[Finding]) -> (Harms, Harms) {
    use FindingKind::*;
    let (mut began, mut ended) = (Harms::new(), Harms::new());
    for finding in findings {
        let each = |word: &str| {
            Vec::from_iter(finding.examples.iter().map(|it| format!("{word} {}", path_of(it))))
        };
        match &finding.kind {
            SiteClosed => began.extend(["closed".into()]),
            Outage { .. } => began.extend(["outage".into()]),
            NewUnseen { .. } => began.extend(["refused".into()]),
            Unreachable { .. } => began.extend(["unreachable".into()]),
            KeyUrlsBlocked { .. } => began.extend(each("key")),
            PagesLost { fault } => {
                let cause = serde_json::to_value(fault.cause).unwrap();
                began.extend(each(
                    &cause.get("status").map_or("noindex".into(), ToString::to_string),
                ));
            }
            AnswersAgain => ended.extend(["trouble".into()]),
            SiteOpened => ended.extend(["closed".into()]),
            KeyUrlsHold { .. } => ended.extend(each("key")),
            PagesRecovered { .. } | FaultEnded { .. } => ended.extend(each("page")),
            // The review's account of an edit, which the caller holds to there having been one.
            PathsBlocked
            | PathsOpened
            | AiAnswer { .. }
            | SitemapsBlocked { .. }
            | NewProblem { .. }
            | ProblemsGone { .. } => assert_ne!(finding.level, Level::Stop),
            other => panic!("{other:?}"),
        }
    }
    (began, ended)
}

#[test]
fn each_harm_is_reported_when_it_begins_and_when_it_ends_and_nothing_else_is() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let key_urls = read_expectations(b"allowed /a\nallowed /b\nallowed /c").unwrap();
    let mut met = Harms::new();
    for _ in 0..SEQUENCES {
        let (mut host, mut model, mut world) =
            (Host::new(key_urls.clone()), Model::default(), World::default());
        let first = host.visit(&[&world.served()]);
        host.store_state(&first);
        host.store_file(&first, &world.served());
        let (mut story, mut reviewed) = (Vec::new(), world.faults.clone());
        for _ in 0..PASSES {
            for _ in 0..below(3) {
                match (below(4), FAULTS[below(FAULTS.len())]) {
                    (0, _) => {
                        world.trouble =
                            [None, None, Some(503), Some(403), Some(NO_ANSWER)][below(5)]
                    }
                    (_, fault) if world.faults.remove(fault) => {}
                    (_, fault) => drop(world.faults.insert(fault)),
                }
            }
            world.stamp += usize::from(below(4) == 0);
            let (served, fate) = (world.served(), below(8));
            story.push((world.clone(), fate));
            let update = host.visit(&[&served]);
            let mut next = model.clone();
            let expected = next.pass(&world);
            assert_eq!(reported(&update.findings), expected, "{story:?}");
            let edits = (&world.faults ^ &reviewed).into_iter().filter(|it| is_of_file(it));
            let is_edited = world.trouble.is_none() && edits.count() > 0;
            assert!(
                is_edited || expected != Default::default() || update.findings.is_empty(),
                "{story:?}"
            );
            met.extend(expected.0);
            // Killed before anything was stored, so the next pass has the same to report.
            if fate == 0 {
                continue;
            }
            host.store_state(&update);
            model = next;
            if world.trouble.is_none() {
                reviewed = world.faults.clone();
            }
            // Killed before the file was stored, and started again at once.
            if fate == 1 && world.trouble.is_none() {
                let again = host.visit(&[&served]);
                assert_eq!(again.findings.len(), 0, "{story:?}");
            }
            host.store_file(&update, &served);
        }
    }
    assert_eq!(met.len(), FAULTS.len() + ["key /c", "outage", "refused", "unreachable"].len());
}

#[test]
fn no_unseen_stop_is_dropped_and_the_files_stay_few() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let is_unseen_stop = |it: &&ChangeHead| it.level == Level::Stop && !it.is_seen;
    for _ in 0..SEQUENCES {
        let (mut changes, mut unseen, mut has_stopped) = (Vec::<ChangeHead>::new(), 0, false);
        for _ in 0..100 {
            let level = if below(12) == 0 { Level::Stop } else { Level::Check };
            changes.insert(0, ChangeHead { level, is_seen: false, has_earlier_file: true });
            unseen += usize::from(level == Level::Stop);
            has_stopped |= level == Level::Stop;
            let judged =
                changes.iter().zip(kept_changes(&changes)).filter(|it| it.1 != Kept::Nothing);
            let kept = |(it, kept): (&ChangeHead, _)| ChangeHead {
                has_earlier_file: it.has_earlier_file && kept == Kept::Whole,
                ..*it
            };
            changes = judged.map(kept).collect();
            assert_eq!(changes.iter().filter(is_unseen_stop).count(), unseen);
            assert!(changes.iter().filter(|it| it.has_earlier_file).count() <= MAX_CHANGES + 2);
            assert_eq!(
                changes.iter().any(|it| it.level == Level::Stop && it.has_earlier_file),
                has_stopped
            );
            if below(50) == 0 {
                changes.iter_mut().for_each(|it| it.is_seen = true);
                unseen = 0;
            }
        }
    }
}
