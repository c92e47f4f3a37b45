//! Answers that show no robots.txt: outages, refusals, and none at all.

use super::harm::{Harm, Ledger};
use super::state::WatchState;
use crate::Level;
use crate::review::{FindingKind, unseen_answer};
use robotscope_core::Failure;
use robotscope_core::internal::fetch::{Basis, FetchFacts, Site};

const UNREACHABLE_AFTER_PASSES: u32 = 2;

/// A bot filter, a missing permission or a broken body show that the server is there.
pub(super) fn is_out_of_reach(cause: Failure) -> bool {
    use Failure::{Challenge, Partial, Permission, Undecodable};
    !matches!(cause, Challenge | Permission | Partial | Undecodable)
}

/// Whether to ask over http, for a site that was named without a scheme and has never answered.
pub fn may_be_http_only(https: &FetchFacts) -> bool {
    let is_unanswered = https.hops.is_empty() && https.status.is_none();
    is_unanswered && https.failure.is_some_and(|it| is_out_of_reach(it) && it != Failure::Dns)
}

/// Whether the answer is a failure that the site did not have, and so may be a passing one.
pub(super) fn is_new_failure(
    state: &WatchState,
    ledger: &Ledger,
    last: Option<&Site>,
    fetched: &Site,
) -> bool {
    match fetched.basis() {
        // The pass that would make it unreachable confirms that too.
        Basis::Failed { .. } => {
            state.failure.is_none() || state.missed_passes + 1 == UNREACHABLE_AFTER_PASSES
        }
        _ if fetched.is_seen() => !has_rules(fetched) && last.is_some_and(has_rules),
        _ => !ledger.before.contains(&harm_of(fetched, last)),
    }
}

pub(super) fn has_rules(site: &Site) -> bool {
    site.file().is_some_and(|file| file.document.has_directives())
}

fn harm_of(unseen: &Site, last: Option<&Site>) -> Harm {
    match unseen.basis() {
        Basis::ServerError => Harm::Outage,
        basis => Harm::Refused { is_new_login: basis == Basis::Login && last.is_some() },
    }
}

/// For a fetch that failed. `next` has counted this pass.
pub(super) fn note_failure(ledger: &mut Ledger, next: &WatchState, fetched: &Site) {
    let (basis, status) = (fetched.basis(), fetched.facts.status);
    if next.missed_passes >= UNREACHABLE_AFTER_PASSES && ledger.add(Harm::Unreachable) {
        ledger.findings.push(FindingKind::Unreachable { basis, status }.at(Level::Stop));
    }
    if next.is_overdue(next.tried_at) && ledger.add(Harm::Overdue) {
        ledger.findings.push(FindingKind::Overdue { basis, status }.at(Level::Check));
    }
}

/// For any answer of the server.
pub(super) fn note_answer(ledger: &mut Ledger, last: Option<&Site>, fetched: &Site) {
    let earlier = ledger.take(Harm::is_trouble);
    let Some(finding) = unseen_answer(fetched) else {
        ledger.restates = !earlier.is_empty();
        ledger.findings.extend(ledger.restates.then(|| FindingKind::AnswersAgain.at(Level::Info)));
        return;
    };
    let harm = harm_of(fetched, last);
    let level = harm.condition().level().unwrap_or(finding.level);
    let was_out_of_reach = earlier.iter().any(|it| matches!(it, Harm::Unreachable | Harm::Overdue));
    if ledger.add(harm) || was_out_of_reach {
        ledger.findings.push(finding.with_level(level));
    }
}
