//! Random changes that hit Googlebot and bingbot apart, among closures and missing files.

use crate::watch_host::{Host, SHOP, Served};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use robotscope_audit::Level;
use robotscope_audit::review::{Finding, FindingKind};
use std::collections::BTreeSet;

const SEQUENCES: usize = 400;
const PASSES: usize = 10;
const ENGINES: [&str; 2] = ["Googlebot", "bingbot"];
/// The sitemap lists the first, and the home page loads the second.
const LOSSES: [&str; 2] = ["/sale/", "/zq/"];
const ALLOW_LIST: &str = "/\nAllow: /$";

/// Each an engine, and what a rule blocks for it.
type Blocks = BTreeSet<(&'static str, &'static str)>;

#[derive(Clone, Debug, Default)]
struct World {
    blocks: Blocks,
    is_file_gone: bool,
    /// It has a group of its own where the two differ.
    named: usize,
}

impl World {
    fn served(&self) -> Served {
        let rules = |at: usize| {
            let closure =
                ["/", ALLOW_LIST].into_iter().find(|it| self.blocks.contains(&(ENGINES[at], it)));
            let own = self.blocks.iter().filter(|it| it.0 == ENGINES[at]).map(|it| it.1);
            // These two were blocked from the start, and are never news.
            let all = own.chain(["/old/", "/wp-content/themes/"]);
            String::from_iter(
                all.filter(|it| closure.is_none_or(|rule| *it == rule))
                    .map(|it| format!("Disallow: {it}\n")),
            )
        };
        let mut file = format!("User-agent: *\n{}", rules(1 - self.named));
        if rules(0) != rules(1) {
            file += &format!("User-agent: {}\n{}", ENGINES[self.named], rules(self.named));
        }
        let sitemap = ["/sale/a", "/sale/b", "/old/a"].map(|it| format!("{SHOP}{it}")).into();
        Served { sitemap, ..Served::default() }
            .with("/", 200, "<script src=/zq/main.js></script>")
            .with("/robots.txt", if self.is_file_gone { 404 } else { 200 }, &file)
    }

    fn is_closed_to(&self, engine: &'static str) -> bool {
        !self.is_file_gone && ["/", ALLOW_LIST].iter().any(|it| self.blocks.contains(&(engine, it)))
    }

    /// A closure hides which of them an engine has.
    fn losses(&self, before: &Blocks) -> Blocks {
        let shown = self.blocks.iter().filter(|it| !self.is_file_gone && !self.is_closed_to(it.0));
        let hidden = before.iter().filter(|it| self.is_closed_to(it.0));
        // An allow-list lets the home page in, and not its script.
        let is_listed =
            |it: &&'static str| self.is_closed_to(it) && !self.blocks.contains(&(it, "/"));
        let scripts = ENGINES.into_iter().filter(is_listed).map(|it| (it, LOSSES[1]));
        shown.chain(hidden).copied().chain(scripts).collect()
    }
}

fn named(
    findings: &[Finding],
    is_meant: impl Fn(&Finding) -> bool,
) -> Vec<(&'static str, &'static str)> {
    let mut found = Vec::new();
    for finding in findings.iter().filter(|it| is_meant(it)) {
        let Some(example) = finding.examples.first().filter(|it| *it != "/") else { continue };
        let loss = LOSSES.into_iter().find(|it| example.contains(it)).unwrap_or("another");
        let engines =
            ENGINES.into_iter().filter(|engine| finding.crawlers.iter().any(|it| it == engine));
        found.extend(engines.map(|engine| (engine, loss)));
    }
    found
}

#[test]
fn each_engine_is_told_of_its_own_losses_once() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut met = Blocks::new();
    for _ in 0..SEQUENCES {
        let (mut host, mut world) = (Host::new(Vec::new()), World::default());
        let (mut story, mut losses) = (Vec::new(), Blocks::new());
        for _ in 0..PASSES {
            let served = world.served();
            let update = host.visit(&[&served]);
            host.store_state(&update);
            host.store_file(&update, &served);
            story.push(world.clone());
            let (mut now, found) = (world.losses(&losses), &update.findings);
            let stops = named(found, |it| {
                use FindingKind::{AssetsBlocked, SitemapUrlsBlocked};
                it.level == Level::Stop
                    && matches!(it.kind, AssetsBlocked | SitemapUrlsBlocked { .. })
            });
            let told = Blocks::from_iter(stops.iter().copied());
            // An allow-list blocks the sitemap's URLs too, so it may bring back an earlier loss.
            now.extend(
                told.iter()
                    .filter(|it| it.1 == LOSSES[0] && world.blocks.contains(&(it.0, ALLOW_LIST))),
            );
            assert_eq!(told.len(), stops.len(), "{story:?}");
            assert!(
                told.is_superset(&(&now - &losses)) && told.is_subset(&now),
                "{told:?} {story:?}"
            );
            // The end of a closure repeats what lasts.
            let was_closed = story
                .iter()
                .nth_back(1)
                .is_some_and(|it| ENGINES.iter().any(|name| it.is_closed_to(name)));
            assert!(was_closed || told.is_disjoint(&losses), "{told:?} {story:?}");
            let freed = named(found, |it| it.kind == FindingKind::Unblocked);
            assert_eq!(Blocks::from_iter(freed), &losses - &now, "{story:?}");
            let is_harmed = !now.is_empty() || ENGINES.iter().any(|it| world.is_closed_to(it));
            assert_eq!(host.state.answer.level().is_some(), is_harmed, "{story:?}");
            met.extend(told);
            losses = now;

            for _ in 0..=below(2) {
                let rule = [LOSSES[0], LOSSES[1], "/", "/", ALLOW_LIST][below(5)];
                let engines = [&ENGINES[..1], &ENGINES[1..], &ENGINES][below(3)];
                let is_added = below(if LOSSES.contains(&rule) { 2 } else { 3 }) == 0;
                for &engine in engines {
                    world.blocks.remove(&(engine, rule));
                    world.blocks.extend(is_added.then_some((engine, rule)));
                }
            }
            world.is_file_gone = below(8) == 0;
            world.named ^= usize::from(below(6) == 0);
        }
    }
    assert_eq!(met.len(), ENGINES.len() * LOSSES.len());
}
