//! How a test compares a feature with a value.

use crate::number::Side;
use serde::{Deserialize, Serialize};

/// Read with the feature's name first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub enum Comparison {
    #[serde(rename = "<")]
    Less,
    #[serde(rename = "<=")]
    AtMost,
    #[serde(rename = "=")]
    Equal,
    #[serde(rename = ">=")]
    AtLeast,
    #[serde(rename = ">")]
    Greater,
}

use Comparison::*;

impl Comparison {
    /// The same comparison with its operands swapped.
    pub(crate) fn mirrored(self) -> Self {
        match self {
            Less => Greater,
            AtMost => AtLeast,
            Equal => Equal,
            AtLeast => AtMost,
            Greater => Less,
        }
    }

    /// The comparison that is true where this one does not. Equality has none.
    pub(crate) fn complement(self) -> Option<Self> {
        match self {
            Less => Some(AtLeast),
            AtMost => Some(Greater),
            Equal => None,
            AtLeast => Some(Less),
            Greater => Some(AtMost),
        }
    }

    pub(crate) fn inclusive(self) -> Self {
        match self {
            Less => AtMost,
            Greater => AtLeast,
            other => other,
        }
    }

    pub(crate) fn is_strict(self) -> bool {
        matches!(self, Less | Greater)
    }

    pub(crate) fn is_lower_bound(self) -> bool {
        self.inclusive() == AtLeast
    }

    pub(crate) fn is_upper_bound(self) -> bool {
        self.inclusive() == AtMost
    }

    /// Where the matching values lie, seen from the bound.
    pub(crate) fn side(self) -> Side {
        match self {
            Less | AtMost => Side::Below,
            Equal => Side::On,
            AtLeast | Greater => Side::Above,
        }
    }

    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Less => "<",
            AtMost => "<=",
            Equal => "=",
            AtLeast => ">=",
            Greater => ">",
        }
    }

    /// What a Level 3 feature name starts with.
    pub(crate) fn prefix(self) -> &'static str {
        match self {
            Less | AtMost => "max-",
            Equal => "",
            AtLeast | Greater => "min-",
        }
    }
}
