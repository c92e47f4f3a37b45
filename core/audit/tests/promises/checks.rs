//! Each promise, checked with the matcher on paths made from the rules of both files. The edits
//! check themselves with the diff, so the diff is not used here.

use crate::edits::{
    NOTHING_KNOWN, ai_edit, by_crawler, editing, editing_file, fix, for_goal, generate,
    restricted_crawlers, unchanged_crawlers,
};
use crate::publishing::fits_the_platform;
use robotscope_audit::Conclusion;
use robotscope_audit::ai::{AiState, Inquiry, ai_report};
use robotscope_audit::edit::fix::FixChoice;
use robotscope_audit::edit::goal::{Breach, Goal, GoalPlan, check_goal, meet_goal};
use robotscope_audit::edit::suggest::{SuggestRequest, WantedVerdict, suggest};
use robotscope_audit::edit::{Done, EditedLine, Proposal, Undone, fix};
use robotscope_audit::page::PageFacts;
use robotscope_audit::review::{Context, review};
use robotscope_core::crawlers::{CATALOGUE, KnownCrawler, Purpose};
use robotscope_core::expectations::read_expectations;
use robotscope_core::gaps::find_gaps;
use robotscope_core::internal::fetch::Site;
use robotscope_core::internal::lint::Problem;
use robotscope_core::lint::{Severity, lint};
use robotscope_core::{Budget, Robots, Verdict};
use std::collections::{BTreeMap, BTreeSet, HashSet};

pub type Checked<T = ()> = Result<T, String>;

const ANY_PAGE: &str = "/zqzq";
const GOALS: [Goal; 4] = [Goal::BlockTraining, Goal::NoTraining, Goal::NoAi, Goal::Open];
const MAX_PATHS: usize = 400;

macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err(format!($($message)+));
        }
    };
}

/// The default correction, if it keeps its promises.
pub fn correction(body: &[u8], before: &Robots) -> Checked<Proposal> {
    let correct = |body, robots| fix(body, robots, &FixChoice::default());
    let fixed = correct(body, before);
    if fixed.body == body {
        return Ok(fixed);
    }
    let after = before.reparsed(&fixed.body);
    is_no_stop(&fixed)?;
    if before.host.is_none() {
        fits_the_platform("fix", body, before, &fixed)?;
    }
    adds_no_problem(before, &after)?;
    keeps_search_engines(before, &after)?;
    freed_crawlers_obey_wildcard(before, &after)?;
    lists_its_lines(before, &after, &fixed.lines)?;
    ensure!(correct(&fixed.body, &after).body == fixed.body, "a second run changes the file");
    Ok(fixed)
}

fn is_no_stop(Proposal { lines, review, .. }: &Proposal) -> Checked {
    ensure!(review.conclusion != Conclusion::Stop, "{lines:?} is a stop");
    Ok(())
}

fn adds_no_problem(before: &Robots, after: &Robots) -> Checked {
    let problems = |robots| -> BTreeMap<_, _> {
        let rows = lint(robots, &mut Budget::default()).rows;
        let counted = rows.iter().filter(|row| row.code.severity() != Severity::Note);
        counted.map(|row| (row.code.name(), row.count)).collect()
    };
    let had = problems(before);
    for (code, count) in problems(after) {
        ensure!(had.get(code).is_some_and(|&had| had >= count), "adds {code}");
    }
    let gaps = |robots| -> BTreeSet<_> {
        let groups = find_gaps(robots, &mut Budget::default()).groups;
        let pairs = groups.iter().flat_map(|group| {
            let rules = || group.gaps.iter().map(|gap| gap.rule.value().into_owned());
            group.counted.iter().flat_map(move |name| rules().map(move |rule| (*name, rule)))
        });
        pairs.collect()
    };
    let opened = gaps(after).difference(&gaps(before)).next().cloned();
    ensure!(opened.is_none(), "opens the gap {opened:?}");
    Ok(())
}

fn keeps_search_engines(before: &Robots, after: &Robots) -> Checked {
    let is_asset = |path: &String| {
        [".css", ".js"].iter().any(|it| path.ends_with(it))
            || ["/css/", "/js/", "/_next/"].iter().any(|it| path.contains(it))
    };
    let mut needed = paths(before, after);
    needed.retain(is_asset);
    needed.extend(["/", ANY_PAGE, "/zq/site.css", "/zq/site.js"].map(String::from));
    for KnownCrawler { name, .. } in of_purpose(Purpose::Search) {
        let (old, new) = (before.access(name), after.access(name));
        let lost = needed.iter().find(|path| old.allows(path) && !new.allows(path));
        ensure!(lost.is_none(), "takes {lost:?} from {name}");
    }
    Ok(())
}

/// A crawler that shared another's rules gains no path that `*` blocks.
fn freed_crawlers_obey_wildcard(before: &Robots, after: &Robots) -> Checked {
    let (paths, wildcard) = (paths(before, after), after.access("Unnamed"));
    for finding in lint(before, &mut Budget::default()).findings() {
        let (Problem::JoinedGroup { name, .. } | Problem::JoinedGroupBlocked { name, .. }) =
            &finding.problem
        else {
            continue;
        };
        // AdsBot and its like do not obey `*` when they are not named either.
        if Robots::parse(b"User-agent: *\nDisallow: /").access(name).allows("/") {
            continue;
        }
        let (old, new) = (before.access(name), after.access(name));
        let is_gained = |path: &&String| {
            let by_allow = new.check(path).rule.is_some();
            !old.allows(path) && new.allows(path) && !by_allow && !wildcard.allows(path)
        };
        let gained = paths.iter().find(is_gained);
        ensure!(gained.is_none(), "frees {name} for {gained:?}");
    }
    Ok(())
}

fn start_of(before: &Robots, edit: &Proposal) -> Robots {
    if edit.done.contains(&Done::NewFile) { Robots::parse(b"") } else { before.clone() }
}

fn lists_its_lines(before: &Robots, after: &Robots, edited: &[EditedLine]) -> Checked {
    let kept = |robots: &Robots, added: bool| -> Vec<String> {
        let listed: BTreeSet<_> =
            edited.iter().filter(|it| it.added == added).map(|it| it.line).collect();
        let lines = robots.lines().zip(1..).filter(|(_, number)| !listed.contains(number));
        lines.map(|(text, _)| text.into_owned()).filter(|text| !text.is_empty()).collect()
    };
    let is_cut = before.is_truncated();
    ensure!(
        is_cut || kept(before, false) == kept(after, true),
        "edits a line that it does not list"
    );
    Ok(())
}

/// Blocks AI training and welcomes AI search. Returns how many crawlers were left as they were.
pub fn generator(body: &[u8], before: &Robots) -> Checked<usize> {
    let named = |purpose| of_purpose(purpose).map(|it| it.name).collect::<Vec<_>>();
    let choices = &by_crawler(&named(Purpose::AiTraining), &named(Purpose::AiSearch));
    let generated = generate(body, choices);
    is_no_stop(&generated)?;
    fits_the_platform("generator", body, before, &generated)?;
    let managed = generated.undone.iter().find_map(|it| match it {
        Undone::ManagedCrawlers { names, .. } => Some(&names[..]),
        _ => None,
    });
    let after = Robots::parse(&generated.body);
    lists_its_lines(&start_of(before, &generated), &after, &generated.lines)?;
    let (paths, wildcard) = (paths(before, &after), after.access("Unnamed"));
    for name in crawlers(before) {
        let (old, new) = (before.access(&name), after.access(&name));
        let is_among = |names: &[String]| names.iter().any(|it| it.eq_ignore_ascii_case(&name));
        let is_met = !is_among(unchanged_crawlers(&generated)) && !managed.is_some_and(is_among);
        if is_met && is_among(&choices.block) {
            let open = paths.iter().find(|path| new.allows(path));
            ensure!(open.is_none(), "leaves {open:?} open to {name}");
        } else if is_met && is_among(&choices.welcome) {
            let closed = paths.iter().find(|path| wildcard.allows(path) && !new.allows(path));
            let is_told = closed.is_none() || is_among(restricted_crawlers(&generated));
            ensure!(new.allows(ANY_PAGE) && is_told, "keeps {name} from {closed:?}");
        } else {
            let changed = paths.iter().find(|path| old.allows(path) != new.allows(path));
            ensure!(changed.is_none(), "changes {changed:?} for {name}");
        }
    }
    Ok(unchanged_crawlers(&generated).len())
}

/// Makes the edit for each goal. Returns how many goals keep a breach that an edit should mend.
pub fn goals(body: &[u8], before: &Robots) -> Checked<usize> {
    GOALS.map(|it| goal(body, before, it)).into_iter().sum()
}

fn goal(body: &[u8], before: &Robots, goal: Goal) -> Checked<usize> {
    let page = &PageFacts { url: ANY_PAGE.to_owned(), ..PageFacts::default() };
    let inquiry = Inquiry { site: &Site::from_file(body), page, today: "2027-06-01" };
    let budget = &mut Budget::default();
    let GoalPlan { now, edit, .. } =
        editing_file(body, |it| meet_goal(it, page, &for_goal(goal))).unwrap();
    is_no_stop(&edit)?;
    let kind = ["block-training", "no-training", "no-ai", "open"][goal as usize];
    fits_the_platform(kind, body, before, &edit)?;
    let site = &Site::from_file(&edit.body);
    let left = check_goal(Inquiry { site, ..inquiry }, goal, budget).unwrap();
    let is_told = |breach: &Breach| {
        edit.undone.iter().any(|it| match it {
            Undone::Breach { remark, .. } => *remark == breach.remark,
            Undone::ManagedLine { line, .. } => Some(*line) == breach.remark.line,
            Undone::ManagedCrawlers { names, .. } => {
                breach.names.first().is_some_and(|name| names.iter().any(|it| it == name))
            }
            _ => false,
        })
    };
    ensure!(left.breaches.iter().all(is_told), "hides what still contradicts {goal:?}");
    let told = edit.undone.iter().filter(|it| matches!(it, Undone::Breach { .. }));
    ensure!(told.count() <= left.breaches.len(), "invents what contradicts {goal:?}");
    let breaches = now.unwrap().breaches;
    let after = Robots::parse(&edit.body);
    lists_its_lines(&start_of(before, &edit), &after, &edit.lines)?;
    ensure!(!breaches.is_empty() || edit.body == body, "edits a file that meets {goal:?}");
    let paths = paths(before, &after);
    let is_named = |name: &String| {
        breaches.iter().flat_map(|it| &it.names).any(|it| it.eq_ignore_ascii_case(name))
    };
    let mut seen = HashSet::new();
    for name in crawlers(before).iter().filter(|name| !is_named(name)) {
        let (old, new) = (before.access(name), after.access(name));
        if !seen.insert((old.crawler.is_yandex(), old.rules_key().1, new.rules_key().1)) {
            continue;
        }
        let changed = paths.iter().find(|path| old.allows(path) != new.allows(path));
        ensure!(changed.is_none(), "changes {changed:?} for {name} to meet {goal:?}");
    }
    let models = ["*", "Googlebot"].map(|name| before.access(name));
    for name in crawlers(before).iter().filter(|name| is_named(name)) {
        let (old, new) = (before.access(name), after.access(name));
        let is_private = |path: &str| {
            goal != Goal::Open || !name.starts_with('_') && !models.iter().any(|it| it.allows(path))
        };
        let opened = paths.iter().find(|it| is_private(it) && !old.allows(it) && new.allows(it));
        ensure!(opened.is_none(), "opens {opened:?} to {name} to meet {goal:?}");
    }
    if left.breaches.is_empty() && goal != Goal::Open {
        let state = ai_report(Inquiry { site, ..inquiry }, budget).answers[0].state;
        ensure!(state == AiState::Closed, "meets {goal:?} with training {state:?}");
    }
    // The bans that this goal only offers to lift are left on purpose.
    Ok((goal != Goal::NoTraining
        && left.breaches.iter().any(|it| it.has_edit() && !it.is_managed(&edit.hosting)))
    .into())
}

/// With key URLs that hold, and that stand where the edits are likely to change a verdict.
pub fn no_default_is_a_stop(body: &[u8], before: &Robots) -> Checked {
    let meant = values(before, "low").filter(|it| it.starts_with(char::is_alphanumeric));
    let mut paths: Vec<_> =
        meant.map(|it| format!("/{it}")).take(20).chain([ANY_PAGE.into()]).collect();
    paths.retain(|path| path.bytes().all(|it| it.is_ascii_alphanumeric() || b"/_-.".contains(&it)));
    let mut file = String::new();
    for name in ["Googlebot", "GPTBot", "PerplexityBot"] {
        let access = before.access(name);
        let line = |path| format!("{} {path}\n", access.check(path).verdict.as_str());
        file +=
            &format!("[{name}]\n{}", String::from_iter(paths.iter().map(String::as_str).map(line)));
    }
    let documents = ["/assets/terms.pdf", "/assets/press.zip"];
    let wanted = &documents.map(|url| WantedVerdict {
        url,
        crawler: "Googlebot",
        verdict: Verdict::Blocked,
    });
    let key_urls = &read_expectations(file.as_bytes()).unwrap();
    let context = Context { key_urls, ..NOTHING_KNOWN };
    let proposals = editing(body, before, context, |it| {
        // Between them, these two goals make every edit that the others do.
        let mut all = Vec::from([Goal::NoAi, Goal::Open].map(|goal| ai_edit(it, &for_goal(goal))));
        all.push(fix::fix(it, &FixChoice::default()));
        all.extend(suggest(it, SuggestRequest { wanted, ..SuggestRequest::default() }));
        all
    });
    proposals.iter().skip(3).try_for_each(|it| fits_the_platform("suggest", body, before, it))?;
    for Proposal { body: edited, lines, review: own, .. } in proposals {
        let [old, new] = [body, &edited].map(|it| Site::from_parsed(before.reparsed(it), it));
        let conclusion = review(&old, &new, context, &Budget::default()).conclusion;
        ensure!(conclusion != Conclusion::Stop, "{lines:?} is a stop");
        ensure!(conclusion == own.conclusion, "{lines:?} carries another review");
    }
    Ok(())
}

fn of_purpose(purpose: Purpose) -> impl Iterator<Item = &'static KnownCrawler> {
    CATALOGUE.iter().filter(move |known| known.purpose == purpose && !known.legacy)
}

pub fn crawlers(robots: &Robots) -> BTreeSet<String> {
    let is_token = |name: &String| name.chars().all(|it| it.is_ascii_alphabetic() || it == '-');
    let named = values(robots, "agent").filter(is_token).filter(|name| !name.is_empty()).take(60);
    CATALOGUE.iter().map(|it| it.name.to_owned()).chain(named).chain(["Unnamed".into()]).collect()
}

/// A path for each rule, those of the rules that only one file has first.
pub fn paths(before: &Robots, after: &Robots) -> Vec<String> {
    let [old, new] = [before, after].map(|it| values(it, "low").collect::<BTreeSet<_>>());
    let patterns = old.symmetric_difference(&new).chain(old.intersection(&new));
    let paths = patterns.filter(|it| it.starts_with(['/', '*'])).map(|pattern| {
        let filled = pattern.trim_end_matches('$').replace('*', "zq");
        if filled.starts_with('/') { filled } else { format!("/{filled}") }
    });
    let paths = paths
        .filter(|path| !path.starts_with("//") && !path.contains(' ') && path != "/robots.txt");
    paths.take(MAX_PATHS).chain(["/", ANY_PAGE].map(String::from)).collect()
}

/// Of the lines whose key ends so.
fn values<'a>(robots: &'a Robots, key_end: &'a str) -> impl Iterator<Item = String> + 'a {
    robots.lines().filter_map(move |line| {
        let (key, value) = line.split('#').next()?.split_once(':')?;
        key.trim().to_lowercase().ends_with(key_end).then(|| value.trim().to_owned())
    })
}
