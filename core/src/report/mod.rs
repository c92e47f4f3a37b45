//! A verdict with everything that explains it.

use crate::crawlers::Obeys;
use crate::fetch::{Basis, Site};
use crate::matching::{Budget, Reach, reach};
use crate::url::{path_of, split};
use crate::{Access, GroupMatch, Rule, Verdict};
use serde::Serialize;
use std::cmp::Reverse;

/// A hostile file can make thousands of rules match one URL.
const MAX_BEATEN: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RuleView {
    pub line: usize,
    pub allow: bool,
    /// Such as `Disallow: /cart`.
    pub text: String,
    /// The length that it competes with.
    pub length: usize,
    /// It matched as the directory of its `index.htm…`.
    pub via_index_page: bool,
}

impl From<Rule<'_>> for RuleView {
    fn from(rule: Rule) -> Self {
        Self {
            line: rule.line(),
            allow: rule.is_allow(),
            text: rule.to_string(),
            length: rule.pattern().len(),
            via_index_page: rule.stored().implied,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct GroupView {
    pub how: GroupMatch,
    pub name: Option<String>,
    /// The User-agent lines with that name.
    pub lines: Vec<usize>,
}

/// A verdict in brief, for tables.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Ruling {
    pub verdict: Verdict,
    pub rule: Option<RuleView>,
    pub group: GroupView,
}

impl Ruling {
    pub fn new(access: &Access, url: &str) -> Self {
        let decision = access.check(url);
        let selection = &access.selection;
        let lines = selection.agents.iter().map(|agent| agent.line as usize + 1).collect();
        let group = GroupView { how: selection.how, name: selection.name.clone(), lines };
        Self { verdict: decision.verdict, rule: decision.rule.map(RuleView::from), group }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LostBecause {
    Shorter,
    AllowWinsTie,
    /// As long and of the same kind, so it agrees with the winner.
    Later,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct BeatenRule {
    pub rule: RuleView,
    pub because: LostBecause,
}

/// What a reader should know before trusting a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Caveat {
    /// 401 or 403: the real crawler may be served a file.
    BotFilter,
    HtmlBody,
    Truncated,
    /// Crawlers fetch `/robots.txt` whatever it says.
    RobotsTxtItself,
    /// The verdict is for the escaped URL, and differs for the URL as it was typed.
    EscapingMatters,
    /// The operator says that it may ignore robots.txt.
    MayIgnore,
    /// The name governs the use of content, and fetches nothing.
    ControlOnly,
    /// Not named, so it may follow a search crawler's group, which gives another verdict.
    MayFollowSearchCrawlers,
    /// `*` would have applied, but this crawler ignores it.
    IgnoresWildcard,
    /// Not Google's: the verdict is the standard's plus the operator's documented exceptions.
    OtherOperator,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The name that was looked for.
    pub crawler: String,
    /// What the rules were matched against.
    pub path: String,
    pub verdict: Verdict,
    pub basis: Basis,
    pub group: GroupView,
    pub rule: Option<RuleView>,
    /// The strongest of the rules that matched and lost, strongest first.
    pub beaten: Vec<BeatenRule>,
    pub beaten_count: usize,
    pub whole_site_blocked: bool,
    /// In seconds.
    pub crawl_delay: Option<f64>,
    pub caveats: Vec<Caveat>,
}

pub fn report(site: &Site, url: &str, crawler: &str) -> Report {
    let access = site.policy.access(crawler);
    let Ruling { verdict, rule, group } = Ruling::new(&access, url);
    let path = path_of(url).into_owned();
    let beaten = beaten_rules(&access, &path);
    Report {
        crawler: access.crawler.name().to_owned(),
        verdict,
        basis: site.basis(),
        group,
        rule,
        beaten_count: beaten.len(),
        beaten: beaten.into_iter().take(MAX_BEATEN).collect(),
        whole_site_blocked: verdict == Verdict::Blocked
            && matches!(reach(&access, &mut Budget::default()), Ok(Reach::Closed)),
        crawl_delay: access.crawl_delay().map(|delay| delay.as_secs_f64()),
        caveats: caveats(site, &access, url, verdict),
        path,
    }
}

/// The Allow and Disallow lines that a crawler obeys, in file order.
pub fn rules_of(access: &Access) -> Vec<RuleView> {
    access.rules.iter().filter(|rule| !rule.stored().implied).map(RuleView::from).collect()
}

fn beaten_rules(access: &Access, path: &str) -> Vec<BeatenRule> {
    let mut matching: Vec<Rule> = access.rules.matching(path.as_bytes()).collect();
    // A line and the rule that it implies count once.
    matching.dedup_by_key(|rule| rule.line());
    matching.sort_by_key(|rule| Reverse(rule.rank()));
    let mut ranked = matching.into_iter();
    let Some(winner) = ranked.next() else { return Vec::new() };
    let because = |rule: Rule| match rule.pattern().len() < winner.pattern().len() {
        true => LostBecause::Shorter,
        false if rule.is_allow() == winner.is_allow() => LostBecause::Later,
        false => LostBecause::AllowWinsTie,
    };
    ranked.map(|rule| BeatenRule { rule: rule.into(), because: because(rule) }).collect()
}

pub(crate) fn caveats(site: &Site, access: &Access, url: &str, verdict: Verdict) -> Vec<Caveat> {
    let document = access.rules.document();
    let known = access.crawler.known();
    let path = path_of(url);
    let typed = split(url).2.split('#').next().filter(|typed| typed.starts_with('/'));
    let differs_as_typed = |typed: &str| {
        let allowed = access.rules.winner(typed.as_bytes()).is_none_or(Rule::is_allow);
        allowed == (verdict == Verdict::Blocked)
    };
    let differs_for = |crawler: &&str| site.policy.access(crawler).check(url).verdict != verdict;
    let applies = [
        (Caveat::BotFilter, site.refused_identity()),
        (Caveat::HtmlBody, document.is_html()),
        (Caveat::Truncated, document.truncated),
        (Caveat::RobotsTxtItself, path == "/robots.txt"),
        // Non-ASCII is left out: every crawler escapes it, and so does Google's parser in rules.
        (
            Caveat::EscapingMatters,
            typed.is_some_and(|typed| typed != path && typed.is_ascii() && differs_as_typed(typed)),
        ),
        (Caveat::MayIgnore, known.is_some_and(|k| matches!(k.obeys, Obeys::No | Obeys::MayNot))),
        (Caveat::ControlOnly, known.is_some_and(|known| known.control_only)),
        (
            Caveat::MayFollowSearchCrawlers,
            known.is_some_and(|known| known.follows_other_search_crawlers)
                && access.group_match() != GroupMatch::Named
                && ["Googlebot", "bingbot"].iter().any(differs_for),
        ),
        (
            Caveat::IgnoresWildcard,
            access.group_match() == GroupMatch::None
                && site.policy.access("*").group_match() == GroupMatch::Wildcard,
        ),
        (Caveat::OtherOperator, known.is_none_or(|known| known.operator != "Google")),
    ];
    applies.into_iter().filter_map(|(caveat, applies)| applies.then_some(caveat)).collect()
}
