//! How a test compares a feature with a value.

use crate::number::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    AtLeast,
    Greater,
}

use Comparison::*;

impl Comparison {
    /// The same comparison with its operands swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Less => Greater,
            AtMost => AtLeast,
            Equal => Equal,
            AtLeast => AtMost,
            Greater => Less,
        }
    }

    /// The comparison that holds where this one does not. Equality has none.
    pub fn complement(self) -> Option<Self> {
        match self {
            Less => Some(AtLeast),
            AtMost => Some(Greater),
            Equal => None,
            AtLeast => Some(Less),
            Greater => Some(AtMost),
        }
    }

    pub fn inclusive(self) -> Self {
        match self {
            Less => AtMost,
            Greater => AtLeast,
            other => other,
        }
    }

    pub fn is_strict(self) -> bool {
        matches!(self, Less | Greater)
    }

    pub fn is_lower_bound(self) -> bool {
        self.inclusive() == AtLeast
    }

    pub fn is_upper_bound(self) -> bool {
        self.inclusive() == AtMost
    }

    /// Where the matching values lie, seen from the bound.
    pub fn side(self) -> Side {
        match self {
            Less | AtMost => Side::Below,
            Equal => Side::On,
            AtLeast | Greater => Side::Above,
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Less => "<",
            AtMost => "<=",
            Equal => "=",
            AtLeast => ">=",
            Greater => ">",
        }
    }

    /// What a Level 3 feature name starts with.
    pub fn prefix(self) -> &'static str {
        match self {
            Less | AtMost => "max-",
            Equal => "",
            AtLeast | Greater => "min-",
        }
    }
}
