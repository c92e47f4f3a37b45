//! The facts of a fetch, as the extension and the command line report them, and their meaning.

use crate::{Failure, MAX_REDIRECTS, Policy, Robots};
use serde::{Deserialize, Serialize};

/// A response that redirected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Hop {
    pub status: u16,
    /// Where it pointed, as an absolute URL.
    pub location: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct FetchFacts {
    pub hops: Vec<Hop>,
    /// Of the last response, if one came.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub status: Option<u16>,
    /// Set beside `status` when the body broke off.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub failure: Option<Failure>,
}

/// What a verdict rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Basis {
    File,
    NoFile,
    TooManyRedirects,
    ServerError,
    Failed { cause: Failure },
}

/// Whether this status may be a bot filter's answer to whoever asked, and not the site's.
pub fn is_refusal(status: u16) -> bool {
    matches!(status, 401 | 403)
}

/// One origin's policy, with the fetch that led to it.
#[derive(Clone, Debug)]
pub struct Site {
    pub policy: Policy,
    pub facts: FetchFacts,
}

impl Site {
    pub fn fetched(facts: FetchFacts, body: &[u8]) -> Self {
        let policy = match (facts.status, facts.failure) {
            _ if facts.hops.len() > MAX_REDIRECTS => Policy::Unrestricted,
            // An error page's body is never read, so it does not matter if that broke off.
            (Some(status @ 400..=599), _) | (Some(status), None) => {
                Policy::from_response(status, body)
            }
            (_, failure) => Policy::Unknown(failure.unwrap_or(Failure::Network)),
        };
        Self { policy, facts }
    }

    /// A file that was not fetched: a draft, or one on disk.
    pub fn from_file(body: &[u8]) -> Self {
        Self { policy: Policy::Rules(Robots::parse(body)), facts: FetchFacts::default() }
    }

    pub fn basis(&self) -> Basis {
        match self.policy {
            Policy::Rules(_) => Basis::File,
            Policy::Unrestricted if self.facts.hops.len() > MAX_REDIRECTS => {
                Basis::TooManyRedirects
            }
            Policy::Unrestricted => Basis::NoFile,
            Policy::Unavailable => Basis::ServerError,
            Policy::Unknown(cause) => Basis::Failed { cause },
        }
    }

    /// Whether the fetch ended in a [refusal](is_refusal).
    pub fn refused_identity(&self) -> bool {
        self.basis() == Basis::NoFile && self.facts.status.is_some_and(is_refusal)
    }

    /// Whether we saw what the site publishes: a file, or that it has none. After an outage, a
    /// failed fetch or a refusal there may well be a file, so nothing can be said about its rules.
    pub fn is_seen(&self) -> bool {
        !self.is_worth_retrying() && !self.refused_identity()
    }

    /// Whether asking again may bring an answer: after a 429, a 5xx or a failed fetch.
    pub fn is_worth_retrying(&self) -> bool {
        matches!(self.policy, Policy::Unavailable | Policy::Unknown(_))
    }

    /// What to audit, compare or keep as a version: empty where the site has no file, and `None`
    /// unless [`Site::is_seen`]. Every analysis of a fetch starts here.
    pub fn rules_to_analyse(&self) -> Option<Robots> {
        self.is_seen().then(|| self.policy.robots().cloned().unwrap_or_default())
    }
}
