use serde::{Deserialize, Serialize};

/// A response header, or the name and content of a meta tag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Field {
    pub name: String,
    pub value: String,
}
