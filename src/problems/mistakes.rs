//! What the author got wrong, whatever the targets.

use super::problem::{Problem, quote, quote_advice};
use crate::analysis::{Meaning, is_implausible};
use crate::code::Code;
use crate::edit::{Edit, splice};
use crate::lower::modernized;
use crate::number::{Side, decimal, read_literal};
use crate::print::patches;
use crate::syntax::{Family, Fault, Invalid, Mistake, Query, Spelling, Test, Wording, resolution_unit_for};

/// Unless `all_queries`, an invalid query counts only if it names a density.
pub fn mistakes_in<'a>(list: impl Iterator<Item = &'a Meaning> + Clone, all_queries: bool) -> Vec<Problem> {
    let has_working_test = list.clone().any(|meaning| may_have_working_test(&meaning.query));
    let mut problems = Vec::new();
    for meaning in list {
        let query = &meaning.query;
        if let Some(Fault::Limit(limit)) = query.fault {
            problems.push(Problem::limit(limit, &query.span));
        }
        if query.names_density() || all_queries && !query.span.is_empty() {
            problems.extend(query.mistakes().map(|mistake| invalid(query, mistake)));
        }
        if meaning.is_sniff() {
            continue;
        }
        problems.extend(query.density_tests().filter_map(|(test, density)| match density.family {
            Family::WrongNotation => Some(wrong_notation(query, test)),
            Family::Nonexistent if !has_working_test => Some(unknown_name(query, test)),
            // What `modernize` converted is not in the unit that the advice is about.
            _ if test.wording != Wording::AsWritten => None,
            _ => is_implausible(test, density).then(|| implausible(query, test)),
        }));
    }
    problems
}

fn may_have_working_test(query: &Query) -> bool {
    let has_real_name = query.has(Family::Resolution) || query.has(Family::Prefixed);
    let is_dead_chain = query.is_chain() && query.has(Family::Nonexistent);
    let is_unread =
        matches!(query.fault, Some(Fault::Variable | Fault::Hack | Fault::Unreadable | Fault::Inexact(_)));
    has_real_name && !is_dead_chain || query.names_density() && is_unread
}

fn invalid(query: &Query, Invalid { mistake, span, mend }: &Invalid) -> Problem {
    let advice = match mistake {
        Mistake::MissingUnit => {
            "A resolution needs a unit: write `dppx` after a ratio, or `dpi` after dots per inch."
        }
        Mistake::NotAResolution => "Write a number with `dppx`, `x`, `dpi` or `dpcm` right after it.",
        Mistake::NotARatio => {
            "A pixel ratio is a number with no unit. \
             Write just the number, or name the feature `resolution`, with the same `min-` or `max-`."
        }
        Mistake::MissingValue => {
            "`min-` and `max-` need a value: write a colon and a resolution after the name."
        }
        Mistake::PrefixInRange => {
            "`min-` and `max-` do not go with a comparison: write the bare name, or a colon in place of the comparison."
        }
        Mistake::MalformedTest => {
            "Write a test as `(min-resolution: 2dppx)`, `(resolution >= 2dppx)` or `(1dppx < resolution <= 2dppx)`."
        }
        Mistake::MissingSpace => "Write a space between `and`, `or` or `not` and the parenthesis.",
        Mistake::MixedOperators => {
            "Write parentheses wherever `and`, `or` and `not` meet, as in `(not (a)) and ((b) or (c))`."
        }
        Mistake::Unclosed => "Write the closing parenthesis that it lacks.",
        Mistake::MalformedQuery => {
            "Write each test in parentheses, after any media type, as in `screen and (min-resolution: 2dppx)`."
        }
        Mistake::MalformedSize => {
            "Write an entry of `sizes` as a condition with no media type, and a length: `(min-resolution: 2dppx) 50vw`."
        }
    };
    let mut message = format!("{} is not valid. {advice}", quote(query.slice(span)));
    if let Some(mend) = mend {
        let mended = splice(&query.source, span.clone(), std::slice::from_ref(mend));
        message += &format!(" Here that is {}.", quote_advice(&mended));
    }
    Problem { fix: Vec::from_iter(mend.clone()), ..Problem::new(Code::InvalidQuery, span, message) }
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
