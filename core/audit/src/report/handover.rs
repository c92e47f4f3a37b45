//! Gives an edit the form in which the site's owner can apply it, and says where it goes.

use super::evidence::Case;
use crate::edit::publish::{AddedLine, Caution, PublishStep, Publishing, publishing};
use crate::edit::{EditedLine, Proposal};
use crate::platform::Platform;
use robotscope_core::internal::fetch::Site;
use serde::Serialize;

/// More single edits than this are not for a reader to make by hand.
const MAX_EDITED_LINES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Lines {
    /// For the end of the file.
    Add {
        lines: Vec<AddedLine>,
    },
    Edit {
        lines: Vec<EditedLine>,
    },
    /// All that the owner publishes.
    File {
        lines: Vec<AddedLine>,
    },
}

/// Where the lines of one report go.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Delivery {
    /// Empty if the report has no edit of the file.
    pub steps: Vec<PublishStep>,
    pub cautions: Vec<Caution>,
    /// Shopify's, with the lines to add.
    pub template: Option<Vec<AddedLine>>,
    /// Those that the reader is to decide on, which the template leaves out.
    pub has_optional_lines: bool,
    /// The whole file is replaced, so the steps are settled.
    #[serde(skip)]
    has_file: bool,
}

impl Delivery {
    /// `None` where the platform takes no such edit.
    pub(super) fn lines(
        &mut self,
        case: &Case,
        proposal: Proposal,
        is_optional: bool,
    ) -> Option<Lines> {
        if proposal.lines.is_empty() {
            return None;
        }
        let edited = Site::from_parsed(case.file().reparsed(&proposal.body), &proposal.body);
        let way = publishing(Some(case.site), &edited, case.evidence.context.platform, case.budget);
        let has_text_field =
            !matches!(way.hosting.platform, Platform::Shopify | Platform::Squarespace);
        let is_cut = proposal.lines.iter().any(|it| it.added && it.text.ends_with('…'));
        let is_by_hand = has_text_field && !is_cut && proposal.lines.len() <= MAX_EDITED_LINES;
        // Lines that overrule a faulty one leave a file that says two things.
        let added = self.addition(&way, !is_by_hand, is_optional);
        if added.is_none() {
            self.say_where(&way);
        }
        added.or(is_by_hand.then_some(Lines::Edit { lines: proposal.lines }))
    }

    /// How the draft takes the place of the current file.
    pub(super) fn draft(&mut self, case: &Case) -> Option<Lines> {
        let current = case.evidence.pages.around.sides[0];
        let way = publishing(Some(current), case.site, case.evidence.context.platform, case.budget);
        let platform = way.hosting.platform;
        if let Some(added) = self.addition(&way, platform == Platform::Shopify, false) {
            return Some(added);
        }
        let paste = |step| if step == PublishStep::Append { PublishStep::Replace } else { step };
        (self.steps, self.cautions) = (way.steps.into_iter().map(paste).collect(), way.cautions);
        self.has_file = true;
        let body = case.site.body();
        let own = String::from_utf8_lossy(way.hosting.own_part(&body));
        let line = |text: &str| AddedLine::Text { text: text.to_owned() };
        let lines = way
            .template
            .unwrap_or_else(|| own.trim_start_matches('\u{feff}').lines().map(line).collect());
        (platform != Platform::Squarespace).then_some(Lines::File { lines })
    }

    fn addition(
        &mut self,
        way: &Publishing,
        may_leave_lines: bool,
        is_optional: bool,
    ) -> Option<Lines> {
        let added = way.addition.as_ref().filter(|it| may_leave_lines || !it.leaves_lines)?;
        if let Some(whole) = way.template.as_ref().filter(|_| !self.has_file) {
            let defaults = &whole[..whole.len() - added.lines.len()];
            let template = self.template.get_or_insert_with(|| defaults.to_vec());
            template.extend(added.lines.iter().filter(|_| !is_optional).cloned());
            self.has_optional_lines |= is_optional;
        }
        if !self.has_file && self.steps.len() < way.steps.len() {
            (self.steps, self.cautions) = (way.steps.clone(), way.cautions.clone());
        }
        Some(Lines::Add { lines: added.lines.clone() })
    }

    /// For an edit that is made by hand, the first step is all there is to say.
    fn say_where(&mut self, way: &Publishing) {
        if self.steps.is_empty() {
            let is_fixed = way.hosting.platform == Platform::Squarespace;
            self.steps = way.steps[..if is_fixed { way.steps.len() } else { 1 }].to_vec();
            let is_about_template = way.hosting.platform == Platform::Shopify;
            self.cautions = if is_about_template { Vec::new() } else { way.cautions.clone() };
        }
    }

    /// For a finding that asks for an edit of the file, and has no lines.
    pub(super) fn by_hand(&mut self, case: &Case) {
        if self.steps.is_empty() {
            self.say_where(&publishing(
                None,
                case.site,
                case.evidence.context.platform,
                case.budget,
            ));
        }
    }
}
