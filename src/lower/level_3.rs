//! One branch as a query of its own, in Level 3.

use super::density::{in_form, with_density};
use super::measure::{as_literal, has_small_terms, is_cut_short, stepped, without_rem};
use crate::analysis::{Branch, Ranks, Term};
use crate::edit::Span;
use crate::number::ratio;
use crate::syntax::{Amount, Comparison, Condition, Density, Family, Form, Measure, Modifier, Query, Scale};
use crate::syntax::{Spacing, Spelling, Subject, Test, Wording};
use num_traits::{Signed, Zero};

/// Whom a new query is written for, and where it will stand.
#[derive(Clone, Copy)]
pub struct Audience {
    pub form: Form,
    /// What all of them read.
    pub reads: Spelling,
    /// Whether a target cuts lengths to whole pixels. It reads the `-webkit-` form, and a query with no density.
    pub cuts_lengths: bool,
    /// Whether a target overflows on a ratio with large terms.
    pub has_small_ratios: bool,
    /// Whether `rem` is written as `em`, which old WebKit gets right.
    pub avoids_rem: bool,
    /// Whether the place allows `not all and`. `sizes` does not.
    pub may_negate: bool,
    /// Whether a lone `(width < 5px)` is negated, and so exact, although a step would do.
    pub prefers_exact: bool,
}

/// Fails with the span of a test that Level 3 cannot spell.
pub fn in_level_3(query: &Query, branch: &Branch, audience: Audience) -> Result<Query, Span> {
    let mut density_tests = Vec::new();
    let [lower, upper] = branch.density_bounds(query);
    for (term, density) in
        lower.into_iter().chain(upper.filter(|(term, _)| term.comparison != Comparison::Equal))
    {
        if !is_left_out(term.test(query), term.comparison, density, audience.form) {
            let test = in_form(term.test(query), term.comparison, density, audience.form);
            density_tests.push((term, test.ok_or_else(|| query.span.clone())?));
        }
    }
    let is_whole = audience.cuts_lengths && (audience.form == Form::Webkit || density_tests.is_empty());
    let is_alone = audience.may_negate && branch.terms.len() == 1 && !branch.has_medium;
    let (mut tests, mut is_negated) = (Vec::new(), false);
    for &term in &branch.terms {
        let test = term.test(query);
        let lowered = match &test.subject {
            Subject::Density(_) => {
                let Some(at) = density_tests.iter().position(|(bound, _)| *bound == term) else { continue };
                Some((density_tests.swap_remove(at).1, false))
            }
            Subject::Measure(_) => lower_measure(test, term, audience, is_whole, is_alone),
            Subject::Discrete(_) => Some((test.clone(), term.is_negated)),
            // Its negation is unknown too, and so never matches.
            Subject::UnknownFeature(_) => (!term.is_negated).then(|| (test.clone(), false)),
            Subject::Enclosed(_) | Subject::Invalid(_) => None,
        };
        let (lowered, needs_not) =
            lowered.filter(|&(_, needs_not)| is_alone || !needs_not).ok_or_else(|| test.span.clone())?;
        is_negated |= needs_not;
        tests.push(in_plain_syntax(query, test, lowered));
    }
    Ok(assemble(query, branch, tests, is_negated))
}

/// A bound that every screen meets is left out where it has no spelling: `0dppx` never matches in old engines.
fn is_left_out(test: &Test, comparison: Comparison, density: &Density, form: Form) -> bool {
    let is_zero = comparison.is_lower_bound() && density.rank == 0;
    let is_infinite = comparison.is_upper_bound()
        && test.uses.intersects(Spelling::MATH)
        && density.rank > Ranks::DENSITIES.high;
    is_infinite || is_zero && matches!(form, Form::Dpi | Form::Dppx)
}

/// An inclusive test, and whether it is the opposite of the term, to stand after `not all and`.
fn lower_measure(
    test: &Test,
    term: Term,
    audience: Audience,
    is_whole: bool,
    is_alone: bool,
) -> Option<(Test, bool)> {
    let comparison = term.comparison;
    let in_em = audience.avoids_rem.then(|| without_rem(test)).flatten();
    let test = in_em.as_ref().unwrap_or(test);
    let literal = readable_literal(test, audience);
    let test = literal.as_ref().unwrap_or(test);
    let measure =
        test.measure().filter(|measure| has_level_3_spelling(test, measure, comparison, audience))?;
    let copied = |comparison| Test { comparison, ..test.clone() };

    if let Some(amount) = measure.amount.as_ref().filter(|amount| amount.value.is_negative())
        && comparison.is_lower_bound()
    {
        let zero = Amount { value: Zero::zero(), ..*amount };
        return Some((as_literal(&copied(Comparison::AtLeast), measure, zero)?, false));
    }
    let is_cut = is_whole && is_cut_short(measure);
    let Some(opposite) = comparison.complement().filter(|_| comparison.is_strict()) else {
        return match comparison {
            Comparison::AtLeast if is_cut => Some((stepped(test, measure, comparison, is_whole)?, false)),
            Comparison::Equal if is_cut => None,
            _ => Some((copied(comparison), term.is_negated && comparison == Comparison::Equal)),
        };
    };
    let has_fine_step = measure.expression.is_none()
        && measure.feature.scale != Scale::Ratio
        && !(is_whole && comparison.is_lower_bound() && measure.feature.scale == Scale::Length);
    let wants_exact = audience.prefers_exact || term.is_negated || !has_fine_step;
    // `not all and (min-width: 600.5px)` would be cut to 600px.
    let is_exact = is_alone && wants_exact && !(is_cut && opposite == Comparison::AtLeast);
    let step = if is_exact { None } else { stepped(test, measure, comparison, is_whole) };
    Some(step.map_or_else(|| (copied(opposite), true), |step| (step, false)))
}

fn has_level_3_spelling(test: &Test, measure: &Measure, comparison: Comparison, audience: Audience) -> bool {
    if measure.feature.scale == Scale::Ratio {
        let overflows = audience.has_small_ratios && !has_small_terms(measure);
        return !test.uses.intersects(Spelling::NUMBER_RATIO | Spelling::ODD_RATIO) && !overflows;
    }
    comparison == Comparison::Equal || measure.feature.has_level_3_bounds()
}

/// The test with a plain value, if it has another that the audience would get wrong.
fn readable_literal(test: &Test, audience: Audience) -> Option<Test> {
    let measure = test.measure()?;
    let amount = measure.amount.as_ref()?;
    let is_readable = audience.reads.contains(test.uses & (Spelling::MATH | Spelling::EXPONENT))
        && !test.uses.intersects(Spelling::NUMBER_RATIO | Spelling::ODD_RATIO);
    if is_readable { None } else { as_literal(test, measure, amount.clone()) }
}

/// Takes range syntax away from `lowered`, and notes how it differs from the author's test.
fn in_plain_syntax(query: &Query, model: &Test, mut lowered: Test) -> Test {
    if model.is_range_syntax() {
        let is_minified =
            !query.slice(&model.span).contains(char::is_whitespace) && !query.has(Family::Resolution);
        lowered.spacing = if is_minified { Spacing::Minified } else { Spacing::Usual };
        lowered.uses -= Spelling::RANGE;
    }
    if model.is_range_syntax() || lowered.comparison != model.comparison {
        lowered.wording = lowered.wording.max(Wording::NewName);
    }
    lowered
}

/// A branch of a negated Level 3 query, which has at most one term, with no step on a density bound.
pub fn in_range_syntax(query: &Query, branch: &Branch, audience: Audience) -> Result<Query, Span> {
    match branch.terms[..] {
        [term] if term.test(query).density().is_some() && !term.test(query).value.is_empty() => {
            let test = term.test(query);
            let uses = test.uses | Spelling::NAME_FIRST_RANGE;
            let wording = test.wording.max(Wording::NewName);
            let test = Test { comparison: term.comparison, uses, wording, ..test.clone() };
            Ok(assemble(query, branch, vec![test], false))
        }
        _ => in_level_3(query, branch, audience),
    }
}

/// `not all`
pub fn never(model: &Query) -> Query {
    Query { modifier: Some(Modifier::Not), ..Query::empty(model.source.clone(), model.span.clone()) }
}

/// A Level 3 query with `and (min-resolution: 1dpi)`, which is true on every screen, but not in WebKit before 16.
pub fn hidden_from_old_webkit(query: &Query) -> Query {
    let nowhere = query.span.end..query.span.end;
    let blank = Test::whole(&nowhere, Spelling::empty(), Subject::Discrete("".into()));
    let minimum = Test { comparison: Comparison::AtLeast, spacing: Spacing::Usual, ..blank };
    let mut tests = query.tests.clone();
    tests.push(with_density(minimum, ratio(1, 96), Form::Dpi));
    with_tests(query.clone(), tests)
}

fn assemble(model: &Query, branch: &Branch, tests: Vec<Test>, is_negated: bool) -> Query {
    let mut query = Query::empty(model.source.clone(), model.span.clone());
    if is_negated {
        query.modifier = Some(Modifier::Not);
    } else if branch.has_medium || !model.is_negated() {
        (query.modifier, query.medium) = (model.modifier, model.medium.clone());
    }
    with_tests(query, tests)
}

fn with_tests(query: Query, tests: Vec<Test>) -> Query {
    Query {
        condition: (!tests.is_empty()).then(|| Condition::all_of(0..tests.len())),
        uses: tests.iter().fold(Spelling::empty(), |uses, test| uses | test.uses),
        is_flat: tests.iter().all(|test| test.has_flat_parts && !test.is_range_syntax()),
        density_name: tests.iter().find(|test| test.density().is_some()).map(|test| test.name.clone()),
        tests,
        ..query
    }
}
