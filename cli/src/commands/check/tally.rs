//! How often each verdict was given.

use crate::i18n::number;
use crate::output::ExitStatus;
use crate::output::phrases;
use robotscope_core::Verdict::{self, Allowed, Blocked, Unavailable, Unknown};

pub const VERDICTS: [Verdict; 4] = [Allowed, Blocked, Unavailable, Unknown];

#[derive(Default)]
pub struct Tally([usize; 4]);

impl Tally {
    pub fn add(&mut self, verdict: Verdict) {
        self.0[verdict as usize] += 1;
    }

    pub fn total(&self) -> usize {
        self.0.iter().sum()
    }

    pub fn exit_status(&self) -> ExitStatus {
        ExitStatus::of(self.count(Blocked) + self.count(Unavailable) > 0, self.count(Unknown) > 0)
    }

    pub fn to_text(&self) -> String {
        let given = VERDICTS.into_iter().filter(|&verdict| self.count(verdict) > 0);
        let counts = given.map(|v| format!("{}: {}", phrases::verdict(v), number(self.count(v))));
        counts.collect::<Vec<_>>().join(" · ")
    }

    fn count(&self, verdict: Verdict) -> usize {
        self.0[verdict as usize]
    }
}
