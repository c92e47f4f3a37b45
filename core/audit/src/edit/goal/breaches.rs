//! Checks a site against an AI policy.

use super::generator::restriction;
use crate::ai::{
    GEMINI, Inquiry, Question, Reaches, Remark, RemarkKind, Signal, Stance,
    is_also_used_for_training, joined, operators, out_of_reach, preferences_for, speaks_to,
};
use crate::platform::Hosting;
use robotscope_core::crawlers::KnownCrawler;
use robotscope_core::internal::crawlers::TRAINING_TOKEN;
use robotscope_core::internal::edit::Edit;
use robotscope_core::internal::matching::Reach;
use robotscope_core::internal::preferences::{Item, Vocabulary, own_lines, written_items};
use robotscope_core::{Access, Budget, GroupMatch, Robots};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::mem::discriminant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Says nothing about AI search and assistants.
    BlockTraining,
    /// But visible in AI search and to assistants.
    NoTraining,
    /// Short of leaving Google and Bing.
    NoAi,
    Open,
}

/// Something that contradicts a goal.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Breach {
    pub question: Question,
    pub remark: Remark,
    /// The names that it is about, if any.
    pub names: Vec<&'static str>,
    /// Whether the generator or `edit` can mend it.
    #[serde(skip)]
    pub(super) mending: Mending,
}

#[derive(Clone, Debug)]
pub(super) enum Mending {
    Block,
    Welcome,
    Edit(Edit),
    ByHand,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct GoalReport {
    /// For the whole site, and for the page that was asked about.
    pub breaches: Vec<Breach>,
    /// What the goal costs, or cannot give.
    pub limits: Vec<Remark>,
    /// False if the budget ran out, and there may be more.
    pub complete: bool,
}

impl Breach {
    /// Whether its cause is a managed line, which no edit of the owner's changes.
    pub fn is_managed(&self, hosting: &Hosting) -> bool {
        !matches!(self.mending, Mending::Block)
            && self.remark.line.is_some_and(|it| hosting.is_managed(it))
    }

    pub fn has_edit(&self) -> bool {
        !matches!(self.mending, Mending::ByHand)
    }
}

impl Goal {
    pub(super) fn closes(self, question: Question) -> bool {
        self == Self::NoAi || self != Self::Open && question == Question::Training
    }

    fn is_about(self, question: Question) -> bool {
        self != Self::BlockTraining || question == Question::Training
    }
}

/// `None` unless the site's rules were seen.
pub fn check_goal(inquiry: Inquiry, goal: Goal, budget: &mut Budget) -> Option<GoalReport> {
    let robots = inquiry.site.rules_to_analyse()?;
    let is_let_in = |name: &&str| robots.access(name).site_wide_block().is_none();
    let models = ["Googlebot", "*"].into_iter().filter(is_let_in).collect();
    let mut check = BreachSearch {
        inquiry,
        goal,
        robots,
        models,
        reaches: Reaches::new(budget),
        found: Vec::new(),
        complete: true,
    };
    for question in Question::ALL.into_iter().filter(|&it| goal.is_about(it)) {
        let crawlers = question.crawlers();
        let accesses: Vec<_> = crawlers.iter().map(|it| inquiry.site.access(it.name)).collect();
        for (crawler, access) in crawlers.iter().zip(&accesses) {
            check.crawler(question, crawler, access);
        }
        if question == Question::Training {
            check.token();
        }
        check.lines(question, &accesses);
        check.page(question, &accesses);
    }
    let limits = check.limits();
    Some(GoalReport { breaches: check.found, limits, complete: check.complete })
}

struct BreachSearch<'a> {
    inquiry: Inquiry<'a>,
    goal: Goal,
    robots: Robots,
    /// Those whose rules show what a welcome crawler should still be kept from.
    models: Vec<&'static str>,
    reaches: Reaches<'a>,
    found: Vec<Breach>,
    complete: bool,
}

impl BreachSearch<'_> {
    fn crawler(&mut self, question: Question, crawler: &KnownCrawler, access: &Access) {
        let (name, is_engine) = (crawler.name, !crawler.purpose.is_ai());
        if self.goal.closes(question) {
            if !is_engine && self.reach(access).is_some_and(|reach| reach != Reach::Closed) {
                let kind = |names| RemarkKind::StillLetIn { names };
                self.add_name(question, name, kind, None, Mending::Block);
            }
        } else if is_also_used_for_training(crawler, question) {
            // It is judged under AI search.
        } else if let Some(rule) = access.site_wide_block() {
            let can_welcome = !is_engine && !self.models.is_empty();
            let mending = if can_welcome { Mending::Welcome } else { Mending::ByHand };
            let kind = |names| RemarkKind::KeptOut { names };
            self.add_name(question, name, kind, Some(rule.line()), mending);
        } else if let Some(rule) =
            access.check(&self.inquiry.page.url).rule.filter(|it| !it.is_allow())
        {
            let kind = |names| RemarkKind::UrlBlocked { names };
            self.add_name(question, name, kind, Some(rule.line()), Mending::ByHand);
        } else if !is_engine && let Some(line) = self.singling_out(name) {
            let kind = |names| RemarkKind::Restricted { names };
            self.add_name(question, name, kind, Some(line), Mending::ByHand);
        }
    }

    /// Rules that `*` or Googlebot has too are housekeeping, and no policy on AI.
    fn singling_out(&mut self, name: &str) -> Option<usize> {
        let mut line = None;
        for model in &self.models {
            let found = restriction(&self.robots, name, model, self.reaches.budget);
            self.complete &= found.is_ok();
            line = Some(found.ok()??);
        }
        line
    }

    fn token(&mut self) {
        let access = self.inquiry.site.access(TRAINING_TOKEN);
        let line = access.selection.agents.first().map(|agent| agent.line as usize + 1);
        let (kind, mending) = match (self.goal.closes(Question::Training), self.reach(&access)) {
            (true, Some(Reach::Open | Reach::Partial)) => {
                (RemarkKind::TokenMissing, Mending::Block)
            }
            (false, Some(Reach::Closed | Reach::Partial)) => {
                (RemarkKind::TokenObjects, Mending::Welcome)
            }
            _ => return,
        };
        let (question, names) = (Question::Training, vec![TRAINING_TOKEN]);
        self.found.push(Breach { question, remark: kind.at(line), names, mending });
    }

    /// Content-Signal and Content-Usage, whatever their paths.
    fn lines(&mut self, question: Question, accesses: &[Access]) {
        let document = self.robots.document.clone();
        let for_all = self.inquiry.site.access("*");
        let let_in = accesses.iter().chain([&for_all]).filter(|it| it.site_wide_block().is_none());
        let closes = self.goal.closes(question);
        for index in let_in.flat_map(own_lines).collect::<BTreeSet<_>>() {
            let line = &document.lines[index];
            let Some(vocabulary) = Vocabulary::of_line(&document, line) else { continue };
            for written in written_items(&document, line) {
                let is_against = |item: &Item| speaks_to(*item, question) && item.allows == closes;
                let Some(item) = vocabulary.read(written.text).filter(is_against) else { continue };
                let edit = written.replace(vocabulary.write(Item { allows: !closes, ..item }));
                let remark = RemarkKind::LineAgainst { preference: vocabulary.quote(item) }
                    .at(Some(index + 1));
                self.add(question, remark, Mending::Edit(edit));
            }
        }
    }

    fn page(&mut self, question: Question, accesses: &[Access]) {
        for preference in accesses
            .iter()
            .flat_map(|access| preferences_for(self.inquiry, question, access))
            .collect::<Vec<_>>()
        {
            let is_against = (preference.stance == Stance::Permits) == self.goal.closes(question);
            if is_against && preference.line.is_none() && preference.stance != Stance::SetsTerms {
                self.add(
                    question,
                    RemarkKind::PageAgainst { preference: preference.text }.at(None),
                    Mending::ByHand,
                );
            }
        }
    }

    fn limits(&mut self) -> Vec<Remark> {
        let Self { inquiry, goal, .. } = *self;
        // What the user can choose comes first, since a report has room for few.
        let mut limits = Vec::from_iter(match goal {
            Goal::BlockTraining | Goal::NoTraining => {
                let access = inquiry.site.access(GEMINI);
                let is_welcome = access.group_match() == GroupMatch::Named && access.allows("/");
                Some(
                    if is_welcome { RemarkKind::GeminiKept } else { RemarkKind::CoversGemini }
                        .at(None),
                )
            }
            Goal::NoAi => Some(RemarkKind::EnginesStay.at(None)),
            Goal::Open => None,
        });
        if goal.closes(Question::Training) {
            let operators = operators(inquiry, Question::Training, &mut self.reaches);
            limits.extend(out_of_reach(inquiry, &operators));
        }
        let preferences = preferences_for(inquiry, Question::Search, &inquiry.site.access("*"));
        let licence = preferences.iter().find(|preference| preference.signal == Signal::License);
        limits.extend(licence.map(|preference| RemarkKind::LicenceUnread.at(preference.line)));
        limits
    }

    fn reach(&mut self, access: &Access) -> Option<Reach> {
        let reach = self.reaches.of(access);
        self.complete &= reach.is_some();
        reach
    }

    /// One line can speak to two questions, and is listed once.
    fn add(&mut self, question: Question, remark: Remark, mending: Mending) {
        if self.found.iter().all(|breach| breach.remark != remark) {
            self.found.push(Breach { question, remark, names: Vec::new(), mending });
        }
    }

    /// Names with the same fault, line and mending share a breach.
    fn add_name(
        &mut self,
        question: Question,
        name: &'static str,
        kind: fn(String) -> RemarkKind,
        line: Option<usize>,
        mending: Mending,
    ) {
        let remark = |names: &[&str]| kind(joined(names.iter().copied())).at(line);
        let is_same = |it: &&mut Breach| {
            it.question == question
                && it.remark == remark(&it.names)
                && discriminant(&it.mending) == discriminant(&mending)
        };
        match self.found.iter_mut().find(is_same) {
            Some(breach) => {
                breach.names.push(name);
                breach.remark = remark(&breach.names);
            }
            None => self.found.push(Breach {
                question,
                remark: remark(&[name]),
                names: vec![name],
                mending,
            }),
        }
    }
}
