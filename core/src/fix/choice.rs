use crate::gaps::Remedy;
use serde::{Deserialize, Serialize};

/// What to do besides the fixes that change no verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct FixChoice {
    /// Make lines do what their author evidently meant.
    pub intent: bool,
    /// Close inheritance gaps in this way.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub gaps: Option<Remedy>,
}

/// The kinds of fix that a file gives occasion for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct FixOptions {
    pub safe: bool,
    pub intent: bool,
    pub gaps: bool,
    /// Some gap can be closed by deleting its group.
    pub deletion: bool,
    /// What is chosen to begin with: all that is on offer, with no group deleted.
    pub preset: FixChoice,
}
