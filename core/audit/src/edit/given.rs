//! A proposal for edits that were worked out elsewhere.

use super::{Original, Proposal};
use robotscope_core::internal::edit::Edit;

impl Original<'_> {
    pub(crate) fn with_edits(self, edits: Vec<Edit>) -> Proposal {
        let start = self.file();
        self.propose(&start, start.edited(edits))
    }
}
