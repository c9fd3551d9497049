//! What can be wrong with a query.

use crate::edit::{Edit, Span};
use crate::limits::Limit;

/// Why a query was not understood.
#[derive(Clone)]
pub enum Fault {
    /// Sass, Less or template syntax, or a function that is no CSS.
    Variable,
    /// A backslash, which is how a query is hidden from all browsers but one.
    Hack,
    /// A value that matches no screen or that no browser reads: `-1x`, `infinite`.
    Unreadable,
    /// Valid math with no exact value, such as `calc(pi * 1x)`, in the test at this span.
    Inexact(Span),
    Limit(Limit),
    Invalid(Box<Invalid>),
}

impl Fault {
    pub fn invalid(mistake: Mistake, span: &Span, fix: Option<Edit>) -> Fault {
        Fault::Invalid(Box::new(Invalid { mistake, span: span.clone(), fix }))
    }
}

#[derive(Clone)]
pub struct Invalid {
    pub mistake: Mistake,
    pub span: Span,
    /// The edit inside `span` that the author must have meant, if there is no doubt.
    pub fix: Option<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    MissingUnit,
    NotAResolution,
    NotARatio,
    MissingLengthUnit,
    NotALength,
    NotAnAspectRatio,
    NotAnInteger,
    /// It is none of these words.
    NotAKeyword(&'static str),
    MalformedMath,
    CustomProperty,
    MissingValue,
    NotARange,
    CustomMediaWithValue,
    PrefixInRange,
    MalformedTest,
    MissingSpace,
    MixedOperators,
    Unclosed,
    StrayToken,
    MalformedQuery,
    MalformedContainer,
    MalformedSize,
    NegativeSize,
}
