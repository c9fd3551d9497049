//! A lossless syntax tree for media query lists: it holds spans of the source, and never fails.
//!
//! <https://drafts.csswg.org/mediaqueries-4/#mq-syntax>

mod density;
mod feature;
mod grammar;
mod math;
mod measure;
mod old_webkit;
mod tokens;

pub use density::{Family, may_hold_density_test};
use measure::Scale;
pub use measure::{Amount, Measure};

use crate::Span;
use crate::browsers::Abilities;
use crate::limits::Limit;
use crate::number::{Exact, Rank};
use std::rc::Rc;

pub struct List {
    pub queries: Vec<Query>,
    /// The offset of the comma after each query but the last.
    pub commas: Vec<usize>,
    pub comments: Vec<Span>,
}

impl List {
    pub fn parse(source: &str) -> Result<List, Limit> {
        let source: Rc<str> = source.into();
        let mut queries = Vec::new();
        let (commas, comments) =
            tokens::split(&source, |query| queries.push(grammar::parse(&source, query)))?;
        Ok(List { queries, commas, comments })
    }
}

pub struct Query {
    /// The whole list, which all spans point into.
    pub source: Rc<str>,
    /// Without the white space and comments around it.
    pub span: Span,
    pub modifier: Option<Modifier>,
    /// The media type.
    pub medium: Option<Span>,
    pub condition: Option<Condition>,
    /// In source order. A two-sided range is two tests with one span.
    pub tests: Vec<Test>,
    /// All that a browser must read to understand the query.
    pub needs: Abilities,
    /// Whether the WebKit before Safari 10.1 ignores the whole list because of this query.
    pub voids_list: bool,
    /// Whether a density feature is named, even in text that was not understood.
    pub names_density: bool,
    /// Why the query was not understood. It then has no condition and no tests.
    pub fault: Option<Fault>,
}

impl Query {
    /// A query of which only the text is known.
    pub fn unread(source: Rc<str>, span: Span) -> Query {
        Query {
            source,
            span,
            modifier: None,
            medium: None,
            condition: None,
            tests: Vec::new(),
            needs: Abilities::empty(),
            voids_list: false,
            names_density: false,
            fault: Some(Fault::Opaque),
        }
    }

    pub fn text(&self) -> &str {
        self.slice(&self.span)
    }

    pub fn slice(&self, span: &Span) -> &str {
        &self.source[span.clone()]
    }

    pub fn is_negated(&self) -> bool {
        self.modifier == Some(Modifier::Not)
    }

    pub fn is_level_3(&self) -> bool {
        !self.needs.intersects(Abilities::LEVEL_4 | Abilities::MATH)
    }

    pub fn density_tests(&self) -> impl Iterator<Item = (&Test, &Density)> {
        self.tests.iter().filter_map(|test| Some((test, test.density()?)))
    }

    pub fn has(&self, family: Family) -> bool {
        self.density_tests().any(|(_, density)| density.family == family)
    }

    /// Whether it has density tests, and all are of this family.
    pub fn has_only(&self, family: Family) -> bool {
        self.has(family) && self.density_tests().all(|(_, density)| density.family == family)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Modifier {
    Only,
    Not,
}

pub enum Condition {
    /// An index into [`Query::tests`].
    Test(usize),
    Not(Box<Condition>),
    And(Vec<Condition>),
    Or(Vec<Condition>),
}

pub struct Test {
    /// With its parentheses.
    pub span: Span,
    pub name: Span,
    pub value: Span,
    /// Read with the name first: `(2x < resolution)` is `Greater`.
    pub comparison: Comparison,
    pub needs: Abilities,
    pub subject: Subject,
}

impl Test {
    pub fn density(&self) -> Option<&Density> {
        match &self.subject {
            Subject::Density(density) => Some(density),
            _ => None,
        }
    }

    pub fn is_range_syntax(&self) -> bool {
        self.needs.intersects(Abilities::NAME_FIRST_RANGE | Abilities::VALUE_FIRST_RANGE)
    }
}

pub enum Subject {
    Density(Density),
    /// Another feature that has a size, such as `width`.
    Measure(Measure),
    /// Any other Level 3 test, known only by its text in a normal spelling.
    Discrete(Rc<str>),
    /// `<general-enclosed>`, or a range of an unknown feature: it has no Level 3 spelling.
    Enclosed(Rc<str>),
}

pub struct Density {
    pub family: Family,
    pub dppx: Exact,
    pub rank: Rank,
}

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
    fn mirrored(self) -> Self {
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

/// Why a query was not understood.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// Written so on purpose, or beyond what can be computed: it is left alone without a warning.
    Opaque,
    Limit(Limit),
    Invalid(Mistake, Span),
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
}
