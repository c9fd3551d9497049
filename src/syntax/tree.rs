//! The tree of one query. A query that the rewrite makes is such a tree too, whose spans point at its model.

use super::comparison::Comparison;
use super::dialect::Dialect;
use super::fault::{Fault, Invalid};
use super::spelling::Spelling;
use super::table::Feature;
use super::units::{PX, Unit};
use crate::edit::Span;
use crate::number::{Exact, Rank, rank, terminates};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone)]
pub struct Query {
    /// The whole list, which all spans point into.
    pub source: Rc<str>,
    /// Without the white space and comments around it.
    pub span: Span,
    pub dialect: Dialect,
    pub modifier: Option<Modifier>,
    /// The media type, or the name of a container.
    pub medium: Option<Span>,
    pub condition: Option<Condition>,
    /// In source order. A two-sided range is two tests with one span.
    pub tests: Vec<Test>,
    /// All that a browser must read to understand the query.
    pub uses: Spelling,
    /// Whether it keeps to the grammar of `flat.rs`.
    pub is_flat: bool,
    /// The first density name, even in text that was not understood.
    pub density_name: Option<Span>,
    /// Why the query was not understood. It then has no condition and no tests.
    pub fault: Option<Fault>,
}

impl Query {
    /// A query with no type and no tests.
    pub fn empty(source: Rc<str>, span: Span) -> Query {
        Query {
            source,
            span,
            dialect: Dialect::default(),
            modifier: None,
            medium: None,
            condition: None,
            tests: Vec::new(),
            uses: Spelling::empty(),
            is_flat: true,
            density_name: None,
            fault: None,
        }
    }

    /// As the author wrote it.
    pub fn text(&self) -> &str {
        self.slice(&self.span)
    }

    pub fn slice(&self, span: &Span) -> &str {
        &self.source[span.clone()]
    }

    pub fn is_negated(&self) -> bool {
        self.modifier == Some(Modifier::Not)
    }

    /// Whether it is a chain of `and`, which fails as soon as one test does.
    pub fn is_chain(&self) -> bool {
        !self.is_negated() && !self.uses.contains(Spelling::LOGIC)
    }

    pub fn is_level_3(&self) -> bool {
        !self.uses.intersects(Spelling::LEVEL_4 | Spelling::RESOLUTION_MATH)
    }

    pub fn names_density(&self) -> bool {
        self.density_name.is_some()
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

    /// Whether it has a density test that is prefixed or misspelled.
    pub fn has_legacy_test(&self) -> bool {
        self.density_tests().any(|(_, density)| density.family != Family::Resolution)
    }

    /// The mistake that voids the query, or those that void single tests of it.
    pub fn mistakes(&self) -> impl Iterator<Item = &Invalid> {
        let own = if let Some(Fault::Invalid(invalid)) = &self.fault { Some(&**invalid) } else { None };
        let of_tests = self.tests.iter().filter_map(|test| match &test.subject {
            Subject::Invalid(invalid) => Some(&**invalid),
            _ => None,
        });
        own.into_iter().chain(of_tests)
    }

    /// Works `uses` out again, after tests were respelled in place.
    pub fn recount_uses(&mut self) {
        let of_structure = Spelling::LOGIC | Spelling::UNKNOWN_TEST | Spelling::UNKNOWN_FIRST_UNDER_NOT;
        self.uses = self.tests.iter().fold(self.uses & of_structure, |uses, test| uses | test.uses);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Modifier {
    Only,
    Not,
}

#[derive(Clone)]
pub enum Condition {
    /// An index into [`Query::tests`].
    Test(usize),
    Not(Box<Condition>),
    And(Vec<Condition>),
    Or(Vec<Condition>),
}

impl Condition {
    /// The tests at these indexes, joined by `and`.
    pub fn all_of(tests: Range<usize>) -> Condition {
        if tests.len() == 1 {
            Condition::Test(tests.start)
        } else {
            Condition::And(tests.map(Condition::Test).collect())
        }
    }

    pub fn has_test(&self, is_wanted: &dyn Fn(usize) -> bool) -> bool {
        match self {
            Condition::Test(index) => is_wanted(*index),
            Condition::Not(inner) => inner.has_test(is_wanted),
            Condition::And(operands) | Condition::Or(operands) => {
                operands.iter().any(|operand| operand.has_test(is_wanted))
            }
        }
    }
}

#[derive(Clone)]
pub struct Test {
    /// With its parentheses.
    pub span: Span,
    pub name: Span,
    /// Empty in `(resolution)`.
    pub value: Span,
    /// Read with the name first: `(2x < resolution)` is `Greater`.
    pub comparison: Comparison,
    pub uses: Spelling,
    /// Whether its name and value would fit the flat grammar.
    pub has_flat_parts: bool,
    pub subject: Subject,
    pub wording: Wording,
    pub spacing: Spacing,
}

impl Test {
    /// A test that is known by its text alone.
    pub fn whole(span: &Span, uses: Spelling, subject: Subject) -> Test {
        Test {
            span: span.clone(),
            name: span.clone(),
            value: span.end..span.end,
            comparison: Comparison::Equal,
            uses,
            has_flat_parts: false,
            subject,
            wording: Wording::AsWritten,
            spacing: Spacing::AsWritten,
        }
    }

    /// A block that Level 4 takes as neither true nor false, and for which Level 3 drops the query.
    pub fn unknown(span: &Span, subject: Subject) -> Test {
        Test::whole(span, Spelling::LEVEL_4 | Spelling::UNKNOWN_TEST, subject)
    }

    pub fn density(&self) -> Option<&Density> {
        match &self.subject {
            Subject::Density(density) => Some(density),
            _ => None,
        }
    }

    pub fn measure(&self) -> Option<&Measure> {
        match &self.subject {
            Subject::Measure(measure) => Some(measure),
            _ => None,
        }
    }

    pub fn is_range_syntax(&self) -> bool {
        self.uses.intersects(Spelling::RANGE)
    }

    /// Whether it is neither true nor false in any browser that we know of.
    pub fn is_unknown(&self) -> bool {
        matches!(self.subject, Subject::UnknownFeature(_) | Subject::Enclosed(_) | Subject::Invalid(_))
    }
}

/// How much of a test differs from the text that its spans point at.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wording {
    AsWritten,
    NewName,
    /// The name may be new too.
    NewValue,
}

/// The white space in a test that is printed as `(name: value)`.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    AsWritten,
    Usual,
    Minified,
}

#[derive(Clone)]
pub enum Subject {
    Density(Density),
    /// Another feature that has a size, such as `width`.
    Measure(Measure),
    /// Any other Level 3 test, by its text in a normal spelling: ` hover : none`.
    Discrete(Rc<str>),
    /// The same, of a feature that no standard has in this kind of condition.
    UnknownFeature(Rc<str>),
    /// `<general-enclosed>`, or a range of an unknown feature: it has no Level 3 spelling.
    Enclosed(Rc<str>),
    /// A test that no browser parses.
    Invalid(Box<Invalid>),
}

#[derive(Clone)]
pub struct Density {
    pub family: Family,
    pub dppx: Exact,
    pub rank: Rank,
}

impl Density {
    pub fn new(family: Family, dppx: Exact) -> Density {
        Density { family, rank: rank(&dppx), dppx }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Resolution,
    /// `-webkit-`, `-moz-` or `-o-`, as that browser spells it.
    Prefixed,
    /// A name that no browser ever had, such as `min-device-pixel-ratio`.
    Nonexistent,
    /// A real prefixed name with a fraction where it takes a number, or the reverse.
    WrongNotation,
}

/// `600px` has an amount, `calc(40em + 1px)` and `5vw` an expression, and `calc(600px + 1px)` both.
#[derive(Clone)]
pub struct Measure {
    pub feature: &'static Feature,
    pub amount: Option<Amount>,
    /// For an expression with no amount, such as `calc(40em + 1px)`: what it comes to with 1em = 16px.
    pub usual: Option<Amount>,
    pub expression: Option<Rc<str>>,
}

impl Measure {
    /// Its size for a visitor with the usual font size.
    pub fn usual_amount(&self) -> Option<&Amount> {
        self.amount.as_ref().or(self.usual.as_ref())
    }
}

#[derive(Clone, PartialEq)]
pub struct Amount {
    pub value: Exact,
    pub unit: &'static Unit,
}

impl Amount {
    /// A length in `unit` if that gives a decimal that ends, and otherwise in px.
    pub fn from_pixels(pixels: Exact, unit: &'static Unit) -> Amount {
        let value = &pixels / unit.pixels();
        if terminates(&value) { Amount { value, unit } } else { Amount { value: pixels, unit: &PX } }
    }

    pub fn pixels(&self) -> Exact {
        if self.unit == &PX { self.value.clone() } else { &self.value * self.unit.pixels() }
    }
}
