//! Features other than density, in Level 3.

use super::style::write_test;
use crate::normal::{Constraint, Term};
use crate::number::{Exact, Side, decimal, fraction, rank};
use crate::syntax::{Amount, Comparison, Measure, Query, Subject, Test};
use num_traits::{Signed, Zero};
use std::borrow::Cow;

pub struct Lowered<'q> {
    pub text: Cow<'q, str>,
    /// Whether it is the opposite of the term, to stand after `not all and`.
    pub is_negated: bool,
    pub constraint: Option<Constraint>,
}

/// Level 3 can negate only a whole query, so only a term that `is_alone` in its branch.
pub fn lower(query: &Query, term: Term, is_alone: bool) -> Option<Lowered<'_>> {
    let test = term.test(query);
    let exact = |text, is_negated: bool| {
        (is_alone || !is_negated).then(|| Lowered {
            text,
            is_negated,
            constraint: Constraint::of(query, term),
        })
    };
    let measure = match &test.subject {
        Subject::Measure(measure) => measure,
        Subject::Discrete(_) => return exact(query.slice(&test.span).into(), term.is_negated),
        _ => return None,
    };
    let Some(opposite) = term.comparison.complement() else {
        return exact(inclusive(query, test, measure, Comparison::Equal), term.is_negated);
    };
    let is_written_so = !term.is_negated && !test.is_range_syntax();
    let moved =
        moved_bound(measure, term.comparison).filter(|_| !(is_written_so || is_alone && term.is_negated));
    if let Some((bound, unit)) = moved {
        let comparison = term.comparison.inclusive();
        let text = spell(query, test, measure, comparison, &(decimal(&bound, 1, Side::On) + unit));
        Some(Lowered {
            text,
            is_negated: false,
            constraint: Some(Constraint::on(measure, comparison, rank(&bound))),
        })
    } else if term.comparison.is_strict() {
        exact(inclusive(query, test, measure, opposite), true)
    } else {
        exact(inclusive(query, test, measure, term.comparison), false)
    }
}

/// The inclusive bound that stands in for a strict one, or for a negative minimum, which Level 3 forbids.
fn moved_bound(measure: &Measure, comparison: Comparison) -> Option<(Exact, &'static str)> {
    let Amount::Stepped { value, step, unit } = &measure.amount else { return None };
    let bound = match comparison {
        Comparison::Greater | Comparison::AtLeast if value.is_negative() => Exact::zero(),
        Comparison::Greater => value + step,
        Comparison::Less => value - step,
        _ => return None,
    };
    (rank(&bound) != measure.rank).then_some((bound, unit))
}

fn inclusive<'q>(query: &'q Query, test: &Test, measure: &Measure, comparison: Comparison) -> Cow<'q, str> {
    match &measure.amount {
        _ if !test.is_range_syntax() => query.slice(&test.span).into(),
        Amount::LooseRatio(ratio) => spell(query, test, measure, comparison, &fraction(ratio)),
        _ => spell(query, test, measure, comparison, query.slice(&test.value)),
    }
}

fn spell(
    query: &Query,
    test: &Test,
    measure: &Measure,
    comparison: Comparison,
    value: &str,
) -> Cow<'static, str> {
    let mut text = String::new();
    write_test(&mut text, query, test, &[comparison.prefix(), measure.feature.as_str()].concat(), value);
    text.into()
}
