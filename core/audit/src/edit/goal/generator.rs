//! Blocks or welcomes chosen crawlers, and no others.

use crate::Conclusion;
use crate::edit::gaps::{Remedy, close_gaps};
use crate::edit::proposal::if_any;
use crate::edit::revision::Revision;
use crate::edit::{Offer, OfferedEdit, Original, Undone, groups};
use crate::review::Review;
use robotscope_core::diff::diff;
use robotscope_core::gaps::find_gaps;
use robotscope_core::internal::crawlers::TRAINING_TOKEN;
use robotscope_core::internal::diff::changes_between;
use robotscope_core::internal::matching::{ANY_PATH, Exhausted, Reach, reach};
use robotscope_core::internal::parse::BodyKind;
use robotscope_core::{Budget, GroupMatch, Robots, Rule, Verdict};

#[derive(Clone)]
pub(super) struct CrawlerChoice {
    pub name: String,
    /// If not, it is welcome: it may fetch all but the paths that `*` blocks, and any that its own rules
    /// do. Where `*` is shut out and Googlebot is not, it may fetch what Googlebot may.
    pub blocks: bool,
}

pub(super) struct Generated {
    /// No verdict differs from the base's, but for the chosen crawlers.
    pub file: Revision,
    pub undone: Vec<Undone>,
    /// For the choices that would be a stop.
    pub offers: Vec<Offer>,
}

/// `also` names the crawlers whose choices are to be met even if that is a stop.
pub(super) fn generate(
    original: Original,
    base: &Revision,
    all: &[CrawlerChoice],
    also: &[String],
) -> Generated {
    let budget = &mut original.budget.clone();
    let (mut met, mut unmet, mut offers) = (Vec::new(), Vec::new(), Vec::new());
    let (mut result, mut managed) = (base.clone(), Vec::new());
    // All at once if that works. Otherwise they are halved, so that one choice cannot cost the others.
    let mut to_try = Vec::from_iter((!all.is_empty()).then_some(all));
    while let Some(trial) = to_try.pop() {
        let edited = checked(base, &[&met[..], trial].concat(), budget);
        let review = edited.as_ref().and_then(|it| original.review_trial(&result, it, budget).ok());
        let is_accepted = match (review, trial) {
            (Some(review), _) if review.conclusion != Conclusion::Stop => true,
            (Some(review), [choice]) => offers.push_mut(choice.offer(&review, also)).is_chosen,
            (None, [choice]) => {
                let names =
                    if choice.is_against_managed_rule(base) { &mut managed } else { &mut unmet };
                names.push(choice.name.clone());
                false
            }
            _ => {
                let (first, second) = trial.split_at(trial.len() / 2);
                to_try.extend([second, first]);
                false
            }
        };
        if let Some(edited) = edited.filter(|_| is_accepted) {
            result = edited;
            met.extend_from_slice(trial);
        }
    }
    let welcomed = met.into_iter().filter(|choice| !choice.blocks).map(|choice| choice.name);
    let restricted =
        welcomed.filter(|name| !matches!(restriction(&result.robots, name, "*", budget), Ok(None)));
    let undone = [
        Undone::for_managed_crawlers(base, managed),
        if_any(unmet, |names| Undone::CrawlersUnchanged { names }),
        if_any(restricted.collect(), |names| Undone::StillRestricted { names }),
    ];
    Generated { file: result, undone: undone.into_iter().flatten().collect(), offers }
}

impl CrawlerChoice {
    /// Whether a managed group names the crawler, and says the opposite for the whole site.
    fn is_against_managed_rule(&self, file: &Revision) -> bool {
        let is_against =
            |rule: Rule| rule.is_allow() == self.blocks && file.hosting.is_managed(rule.line());
        file.is_managed_crawler(&self.name)
            && file.robots.access(&self.name).rules.winner(ANY_PATH).is_some_and(is_against)
    }

    pub fn offer(&self, review: &Review, also: &[String]) -> Offer {
        let names = vec![self.name.clone()];
        let edit =
            if self.blocks { OfferedEdit::Block { names } } else { OfferedEdit::Welcome { names } };
        Offer::new(edit, review, review.harm()).named(&self.name, also)
    }
}

/// The edited file, if it grants every choice and changes nothing for any other crawler.
pub(super) fn checked(
    base: &Revision,
    chosen: &[CrawlerChoice],
    budget: &mut Budget,
) -> Option<Revision> {
    let document = &base.robots.document;
    // A group added to either would not be read, or not be served as it was meant.
    let is_other = !matches!(document.body_kind(), BodyKind::Robots) && document.groups.is_empty();
    if document.truncated || is_other {
        return None;
    }
    // An Allow of the owner's would beat a managed ban, and leave a file that says both.
    if chosen.iter().any(|choice| choice.is_against_managed_rule(base)) {
        return None;
    }
    budget.spend(16 * base.body.len()).ok()?;
    let result = edited(base, chosen, budget).ok()??;
    let changes = diff(&base.robots, &result.robots, &[], budget);
    let is_chosen =
        |name: &String| chosen.iter().any(|choice| choice.name.eq_ignore_ascii_case(name));
    let is_sound = changes.complete
        && !result.robots.is_truncated()
        && changes.rows.iter().flat_map(|row| &row.crawlers).all(is_chosen)
        && chosen.iter().all(|choice| matches!(holds(&result.robots, choice, budget), Ok(true)));
    is_sound.then_some(result)
}

/// `None` if a welcomed crawler would be left with gaps.
fn edited(
    base: &Revision,
    chosen: &[CrawlerChoice],
    budget: &mut Budget,
) -> Result<Option<Revision>, Exhausted> {
    let (mut leaving, mut welcome, mut block, mut token) = (vec![], vec![], vec![], vec![]);
    for choice in chosen {
        let name = choice.name.as_str();
        let has_group = match base.robots.access(name).group_match() {
            GroupMatch::Named => true,
            // Search Console's tester should go on seeing what Googlebot sees.
            GroupMatch::Fallback => !choice.blocks,
            _ => false,
        };
        if !has_group || !holds(&base.robots, choice, budget)? {
            leaving.push(name);
            match (name == TRAINING_TOKEN, choice.blocks) {
                (false, false) => welcome.push(name),
                (false, true) => block.push(name),
                // Without a group it objects to nothing. With one, it must share it with no crawler.
                (true, false) => {}
                (true, true) => token.push(name),
            }
        }
    }
    let mut file = base.edited(groups::remove_names(base, &leaving));
    let (open, closed) = (groups::welcome_lines(base), vec![b"Disallow: /".to_vec()]);
    for (names, rules) in [(welcome, open), (block, closed.clone()), (token, closed)] {
        if !names.is_empty() {
            file = file.edited(vec![groups::append_group(&file.robots, &names, rules)]);
        }
    }

    let mut gaps = find_gaps(&file.robots, budget);
    gaps.keep_crawlers(|it| {
        chosen.iter().any(|choice| choice.name.eq_ignore_ascii_case(it.name()))
    });
    let closing = close_gaps(&file.robots, &file.hosting, &gaps, Remedy::Repeat, budget);
    Ok((gaps.is_complete() && closing.left_open.is_empty()).then(|| file.edited(closing.edits)))
}

/// A crawler that may fetch only a few listed paths is neither blocked nor welcome.
fn holds(robots: &Robots, choice: &CrawlerChoice, budget: &mut Budget) -> Result<bool, Exhausted> {
    let access = robots.access(&choice.name);
    Ok(match choice.blocks {
        true => reach(&access, budget)? == Reach::Closed,
        false if choice.name == TRAINING_TOKEN => reach(&access, budget)? == Reach::Open,
        false => budget.winner(&access.rules, ANY_PATH)?.is_none_or(Rule::is_allow),
    })
}

/// The line of a rule that blocks `name` from a path that `other` may fetch.
pub(crate) fn restriction(
    robots: &Robots,
    name: &str,
    other: &str,
    budget: &mut Budget,
) -> Result<Option<usize>, Exhausted> {
    let (own, other) = (robots.access(name), robots.access(other));
    let mut changes = Vec::new();
    if own.rules_key() != other.rules_key() {
        changes_between(&other.rules, &own.rules, &mut changes, budget)?;
    }
    let blocked = changes.into_iter().filter(|change| change.after == Verdict::Blocked);
    Ok(blocked.filter_map(|change| Some(change.after_rule?.line)).min())
}
