//! What can be wrong with a query.

use crate::edit::{Edit, Span};
use crate::limits::Limit;

/// Why a query was not understood.
#[derive(Clone)]
pub enum Fault {
    /// Sass, Less or template syntax.
    Variable,
    /// A backslash, which is how a query is hidden from all browsers but one.
    Hack,
    /// A value that matches no screen or that no browser reads: `-1x`, `infinite`, `calc(1x +)`.
    Unreadable,
    /// Valid math with no exact value, such as `calc(pi * 1x)`, in the test at this span.
    Inexact(Span),
    Limit(Limit),
    Invalid(Box<Invalid>),
}

impl Fault {
    pub fn invalid(mistake: Mistake, span: &Span, mend: Option<Edit>) -> Fault {
        Fault::Invalid(Box::new(Invalid { mistake, span: span.clone(), mend }))
    }
}

#[derive(Clone)]
pub struct Invalid {
    pub mistake: Mistake,
    pub span: Span,
    /// The edit inside `span` that the author must have meant, if there is no doubt.
    pub mend: Option<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    MissingUnit,
    NotAResolution,
    NotARatio,
    MissingValue,
    PrefixInRange,
    MalformedTest,
    MissingSpace,
    MixedOperators,
    Unclosed,
    MalformedQuery,
    MalformedSize,
}
