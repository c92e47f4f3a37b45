//! What every edit that we offer comes to.

use super::offer::Offer;
use super::revision::{EditedLine, Revision};
use crate::ai::{Question, Remark};
use crate::platform::{Hosting, ManagedBlock};
use crate::review::{Context, Finding, Review, review, review_for_harm};
use robotscope_core::Budget;
use robotscope_core::internal::fetch::Site;
use robotscope_core::internal::lint::{FixAction, Problem, excerpt};
use robotscope_core::internal::matching::Exhausted;
use robotscope_core::internal::parse::BodyKind;
use robotscope_core::lint::Code;
use serde::Serialize;

/// What a screen can show. The rest are counted.
const SHOWN_LINES: usize = 5_000;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Proposal {
    /// The whole file. Comments, order, line ends and text past the size limit are as they were.
    #[serde(serialize_with = "crate::bytes::as_bytes")]
    #[cfg_attr(feature = "ts", tsify(type = "Uint8Array<ArrayBuffer>"))]
    pub body: Vec<u8>,
    /// Its managed lines are as they were. The owner publishes `body` from `own_start` on.
    pub hosting: Hosting,
    /// Empty if the file stays as it is.
    pub lines: Vec<EditedLine>,
    pub unlisted_lines: usize,
    pub review: Review,
    /// What the user must agree to, where the edit is made without showing its review.
    pub harm: Option<Finding>,
    pub done: Vec<Done>,
    pub undone: Vec<Undone>,
    /// They are the same whichever of them are chosen.
    pub offers: Vec<Offer>,
    pub unlisted_offers: usize,
    /// The ids that were chosen, and that stand for nothing on offer.
    #[serde(skip)]
    pub not_offered: Vec<String>,
}

/// What the edited lines do. All but `Fixes` are worded by the message `done.<code>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Done {
    /// The fixes of one kind of problem, with the action of the first.
    Fixes { problem: Code, action: FixAction, count: usize },
    /// For this many crawlers.
    GapsClosed { count: usize },
    /// The site serves a web page in place of a file, so the edit starts a new one.
    NewFile,
    /// URLs that were not chosen change too.
    OthersChange { example: String },
    /// Known crawlers that were not asked about, and that obey the edited rules too.
    AlsoAffects { names: Vec<&'static str> },
    /// Crawlers with groups of their own, into which the new rules of `*` were copied.
    RulesRepeated { names: Vec<String> },
}

/// What was asked for and not done. All but `Unmended` and `Breach` are worded by the message `undone.<code>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Undone {
    /// For want of budget, or of room below the size limit.
    FixesLeftOut,
    GapsLeftOpen {
        names: Vec<String>,
    },
    /// Crawlers with groups of their own that may still fetch what the new rules block.
    StillAllowed {
        names: Vec<String>,
    },
    /// Crawlers that were left as they were, since no edit does what was asked and no more.
    CrawlersUnchanged {
        names: Vec<String>,
    },
    /// Welcomed crawlers whose own rules still block paths that `*` does not.
    StillRestricted {
        names: Vec<String>,
    },
    /// Errors or warnings of one kind that have no fix. The line of the first is one of the edited file.
    Unmended {
        problem: Problem,
        line: Option<usize>,
        count: usize,
    },
    /// What still contradicts a goal. Its line is one of the edited file.
    Breach {
        question: Question,
        remark: Remark,
    },
    /// The budget ran out before all of a goal was checked.
    GoalUnchecked,
    /// Crawlers that Cloudflare's block has rules for. The switch of `block` is said after it.
    ManagedCrawlers {
        names: Vec<String>,
        block: ManagedBlock,
    },
    /// A line of that block that would have to change. The same holds.
    ManagedLine {
        line: usize,
        text: String,
        block: ManagedBlock,
    },
}

impl Undone {
    /// `None` unless the line is managed.
    pub(super) fn for_managed_line(file: &Revision, line: usize) -> Option<Self> {
        let block = file.hosting.managed.filter(|_| file.hosting.is_managed(line))?.block;
        let document = &file.robots.document;
        let text = excerpt(document.bytes(document.lines[line - 1].content()));
        Some(Self::ManagedLine { line, text, block })
    }

    pub(super) fn for_managed_crawlers(file: &Revision, names: Vec<String>) -> Option<Self> {
        let block = file.hosting.managed?.block;
        if_any(names, |names| Self::ManagedCrawlers { names, block })
    }
}

impl Proposal {
    /// Cut down for a screen.
    pub fn shortened(mut self) -> Self {
        self.unlisted_lines += self.lines.split_off(self.lines.len().min(SHOWN_LINES)).len();
        self.harm.iter_mut().for_each(Finding::shorten);
        Self { review: self.review.shortened(), ..self }
    }

    /// Whether a limit of work or size kept something from being done.
    pub fn is_cut_short(&self) -> bool {
        use Undone::{FixesLeftOut, GapsLeftOpen, GoalUnchecked};
        self.undone
            .iter()
            .any(|it| matches!(it, FixesLeftOut | GapsLeftOpen { .. } | GoalUnchecked))
    }
}

/// The file to edit, with what is known of its site. Every edit is reviewed with these.
#[derive(Clone, Copy)]
pub struct Original<'a> {
    pub site: &'a Site,
    pub context: Context<'a>,
    /// Each pass of the search for an edit may spend this, and so may each analysis of its review.
    pub budget: &'a Budget,
}

impl Original<'_> {
    /// The site's file, which is empty if it has none.
    pub(super) fn file(self) -> Revision {
        let robots = self.site.file().cloned().unwrap_or_default();
        Revision::new(&self.site.body(), &robots, Hosting::of(&robots, self.context.platform))
    }

    /// What rules are added to. Crawlers read nothing of a web page, so that is as good as no file.
    pub(super) fn start(self) -> Revision {
        let file = self.file();
        if self.is_web_page() {
            Revision::new(b"", &file.robots.reparsed(b""), Hosting::default())
        } else {
            file
        }
    }

    fn is_web_page(self) -> bool {
        let document = self.site.file().map(|file| &file.document);
        document.is_some_and(|it| it.body_kind() == BodyKind::WebPage && !it.has_directives())
    }

    /// `edited` was made from `start`.
    pub(super) fn propose(self, start: &Revision, edited: Revision) -> Proposal {
        let lines = edited.edited_lines(start);
        let replaces_page = self.is_web_page() && start.body.is_empty() && !lines.is_empty();
        let edited = if lines.is_empty() && start.body.is_empty() { self.file() } else { edited };
        let review = review(self.site, &edited.site(), self.context, self.budget);
        Proposal {
            lines,
            unlisted_lines: 0,
            hosting: Hosting::of(&edited.robots, self.context.platform),
            body: edited.body,
            harm: review.harm().cloned(),
            review,
            done: Vec::from_iter(replaces_page.then_some(Done::NewFile)),
            undone: Vec::new(),
            offers: Vec::new(),
            unlisted_offers: 0,
            not_offered: Vec::new(),
        }
    }

    /// The review of one of many edits that are tried, which share `budget`.
    pub(super) fn review_trial(
        self,
        start: &Revision,
        edited: &Revision,
        budget: &mut Budget,
    ) -> Result<Review, Exhausted> {
        let review = review_for_harm(&start.site(), &edited.site(), self.context, budget);
        budget.spend(review.steps as usize + self.context.list.len())?;
        Ok(review)
    }
}

/// Empty if there are no names.
pub(super) fn if_any<T, Note>(names: Vec<T>, note: impl FnOnce(Vec<T>) -> Note) -> Option<Note> {
    (!names.is_empty()).then(|| note(names))
}
