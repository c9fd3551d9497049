//! What the author got wrong, whatever the targets.

use super::invalid::invalid;
use super::problem::{Problem, quote, quote_advice};
use crate::analysis::{Meaning, is_implausible};
use crate::browsers::Profiles;
use crate::code::Code;
use crate::edit::{Edit, Span, splice};
use crate::lower::modernized;
use crate::number::{Side, decimal, read_literal};
use crate::print::patches;
use crate::syntax::{Family, Fault, Query, Spelling, Test, Wording, resolution_unit_for};

/// Unless `all_queries`, an invalid query counts only if it names a density.
pub fn mistakes_in<'a>(
    list: impl Iterator<Item = &'a Meaning> + Clone,
    all_queries: bool,
    targets: Profiles,
) -> Vec<Problem> {
    let has_working_test = list.clone().any(|meaning| may_have_working_test(&meaning.query));
    let has_opera = targets.iter().any(|target| target.reads(Spelling::OPERA));
    let mut problems = Vec::new();
    for meaning in list {
        let query = &meaning.query;
        let counts = |span: &Span| has_opera || !is_about_opera(query, span);
        if let Some(Fault::Limit(limit)) = query.fault {
            problems.push(Problem::limit(limit, &query.span));
        }
        if query.names_density() || all_queries && !query.span.is_empty() {
            let mistakes = query.mistakes().filter(|mistake| query.fault.is_some() || counts(&mistake.span));
            problems.extend(mistakes.map(|mistake| invalid(query, mistake)));
        }
        if meaning.is_sniff() {
            continue;
        }
        let tests = query.density_tests().filter(|(test, _)| counts(&test.name));
        problems.extend(tests.filter_map(|(test, density)| match density.family {
            Family::WrongNotation => Some(wrong_notation(query, test)),
            Family::Nonexistent if !has_working_test => Some(unknown_name(query, test)),
            // What `modernize` converted is not in the unit that the advice is about.
            _ if test.wording != Wording::AsWritten => None,
            _ => is_implausible(test, density).then(|| implausible(query, test)),
        }));
    }
    problems
}

/// Only Opera to 12.0 reads the `-o-` ratio, so without it a mistake in one harms nobody.
pub fn is_about_opera(query: &Query, span: &Span) -> bool {
    query.slice(span).to_ascii_lowercase().contains("-o-")
}

fn may_have_working_test(query: &Query) -> bool {
    let has_real_name = query.has(Family::Resolution) || query.has(Family::Prefixed);
    let is_dead_chain = query.is_chain() && query.has(Family::Nonexistent);
    let is_unread =
        matches!(query.fault, Some(Fault::Variable | Fault::Hack | Fault::Unreadable | Fault::Inexact(_)));
    has_real_name && !is_dead_chain || query.names_density() && is_unread
}

/// The standard test that means what a misspelled one was meant to.
fn standard_spelling(query: &Query, test: &Test) -> Edit {
    // The whole query would be copied for each of its tests.
    let mut alone = Query::empty(query.source.clone(), test.span.clone());
    let first = query.tests.partition_point(|other| other.span.start < test.span.start);
    alone.tests.extend(query.tests[first..].iter().take_while(|other| other.span == test.span).cloned());
    let edits = patches(&modernized(&alone, |_, _| true));
    Edit::new(test.span.clone(), splice(&query.source, test.span.clone(), &edits))
}

fn misspelled(code: Code, query: &Query, test: &Test, reason: String) -> Problem {
    let fix = standard_spelling(query, test);
    let message = format!("{reason} Write {}, or turn on `modernize`.", quote_advice(&fix.text));
    Problem {
        fix: Vec::from_iter(Some(fix).filter(|fix| fix.text != query.slice(&test.span))),
        ..Problem::new(code, &test.span, message)
    }
}

fn wrong_notation(query: &Query, test: &Test) -> Problem {
    let reason = format!(
        "{} is not valid: `-o-` takes only a fraction of whole numbers, and the other prefixes only a number.",
        quote(query.slice(&test.span))
    );
    misspelled(Code::InvalidQuery, query, test, reason)
}

pub fn unknown_name(query: &Query, test: &Test) -> Problem {
    let reason = format!("No browser has ever read {}.", quote(query.slice(&test.name)));
    misspelled(Code::UnknownFeature, query, test, reason)
}

fn implausible(query: &Query, test: &Test) -> Problem {
    let value = query.slice(&test.value);
    let (direction, meaning, unit) = match test.uses.contains(Spelling::DPI) {
        true => ("coarser", "a pixel ratio", "dppx"),
        false => ("denser", "dots per inch", "dpi"),
    };
    let (mut advice, mut fix) =
        ("Write the units so that it comes to a few dppx, each of which is 96dpi.".into(), None);
    if let Some((number, _)) = read_literal(value).ok().filter(|_| !test.uses.intersects(Spelling::MATH)) {
        let meant = decimal(&number, 1, Side::On) + unit;
        advice = format!("If you meant {meaning}, write `{meant}`.");
        fix = (resolution_unit_for(&number) == Some(unit)).then(|| Edit::new(test.value.clone(), meant));
    }
    let message = format!("{} is far {direction} than any screen. {advice}", quote(value));
    Problem { fix: Vec::from_iter(fix), ..Problem::new(Code::ImplausibleValue, &test.span, message) }
}
