//! Warnings and their wording. Each message says what to write instead.

use crate::Span;
use crate::browsers::{Abilities, Form};
use crate::limits::{Limit, MAX_BRANCHES, MAX_DEPTH, MAX_DIGITS, MAX_EXPONENT, MAX_QUERIES};
use crate::number::{Side, decimal, read_literal};
use crate::print::Bound;
use crate::syntax::{Density, Mistake, Query, Test};
use serde::Serialize;

/// The kind of a warning. Codes are stable; messages are not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    /// A query about density that no browser parses.
    InvalidQuery,
    /// A name that never existed, in a list that has no working density test.
    UnknownFeature,
    /// A resolution of 48dppx or more, where dpi was probably meant.
    ImplausibleValue,
    /// A target cannot be given the right answer.
    NoFallback,
    /// The input is past a limit.
    Limit,
}

/// A message about the input from `start` to `end`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[allow(missing_docs)]
pub struct Warning {
    pub code: Code,
    pub message: String,
    pub start: usize,
    pub end: usize,
}

/// The author's text in backticks, on one line and cut short.
fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let cut = text.char_indices().nth(LONGEST).map_or(text.len(), |(index, _)| index);
    let words: Vec<_> = text[..cut]
        .split(|letter: char| letter == ' ' || letter.is_ascii_control())
        .filter(|word| !word.is_empty())
        .collect();
    format!("`{}{}`", words.join(" "), if cut < text.len() { "…" } else { "" })
}

/// The standard test that means what a misspelled one was meant to.
fn standard_spelling(test: &Test, density: &Density) -> String {
    if test.is_range_syntax() {
        return format!(
            "`(resolution {} {}dppx)`",
            test.comparison.symbol(),
            decimal(&density.dppx, 1, Side::On)
        );
    }
    let bound = Bound::new(test.comparison, density);
    format!("`({}: {})`", bound.name(Form::Dppx), bound.value(Form::Dppx).unwrap_or_default())
}

impl Warning {
    fn new(code: Code, span: &Span, message: String) -> Warning {
        Warning { code, message, start: span.start, end: span.end }
    }

    pub(crate) fn invalid(query: &Query, mistake: Mistake, span: &Span) -> Warning {
        let advice = match mistake {
            Mistake::MissingUnit => {
                "A resolution needs a unit: write `dppx` after a ratio (`2dppx`), or `dpi` (`192dpi`)."
            }
            Mistake::NotAResolution => {
                "Write a number with `dppx`, `x`, `dpi` or `dpcm` right after it, as in `2dppx`."
            }
            Mistake::NotARatio => {
                "A pixel ratio is a number with no unit. Write just the number, or name the feature `resolution`, with the same `min-` or `max-`."
            }
            Mistake::MissingValue => {
                "`min-` and `max-` need a value: write it as in `(min-resolution: 2dppx)`."
            }
            Mistake::PrefixInRange => {
                "`min-` and `max-` do not go with a comparison: write `(resolution >= 2dppx)` or `(min-resolution: 2dppx)`."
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
        };
        Warning::new(Code::InvalidQuery, span, format!("{} is not valid. {advice}", quote(query.slice(span))))
    }

    pub(crate) fn wrong_notation(query: &Query, test: &Test, density: &Density) -> Warning {
        let message = format!(
            "{} is not valid: `-o-` takes only a fraction of whole numbers, and the other prefixes only a number. \
             Write {}, or turn on `modernize`.",
            quote(query.slice(&test.span)),
            standard_spelling(test, density)
        );
        Warning::new(Code::InvalidQuery, &test.span, message)
    }

    pub(crate) fn unknown_feature(query: &Query, test: &Test, density: &Density) -> Warning {
        let (name, standard) = (quote(query.slice(&test.name)), standard_spelling(test, density));
        let message = format!("No browser has ever read {name}. Write {standard}, or turn on `modernize`.");
        Warning::new(Code::UnknownFeature, &test.span, message)
    }

    pub(crate) fn implausible(query: &Query, test: &Test) -> Warning {
        let value = query.slice(&test.value);
        let advice = match read_literal(value) {
            Ok((number, _)) if !test.needs.contains(Abilities::MATH) => {
                format!("If you meant dots per inch, write `{}dpi`.", decimal(&number, 1, Side::On))
            }
            _ => "Write the units so that it comes to a few dppx, each of which is 96dpi.".into(),
        };
        let message = format!("{} is far denser than any screen. {advice}", quote(value));
        Warning::new(Code::ImplausibleValue, &test.span, message)
    }

    pub(crate) fn unspellable(query: &Query, span: &Span) -> Warning {
        let message = format!(
            "Some targets get no fallback, because their syntax cannot express {} as it is used here. \
             Write it as a plain `(name: value)` test with no `not`, or move it to an `@media` rule of its own.",
            quote(query.slice(span))
        );
        Warning::new(Code::NoFallback, span, message)
    }

    pub(crate) fn voided(query: &Query, span: &Span) -> Warning {
        let culprit = if query.span.is_empty() { "an empty query".into() } else { quote(query.text()) };
        let message = format!(
            "Targets as old as Safari 10.0 ignore the whole list because of {culprit}. \
             Write it with `(name: value)` tests and `and` alone, or move it to a rule of its own."
        );
        Warning::new(Code::NoFallback, span, message)
    }

    pub(crate) fn mixed(query: &Query) -> Warning {
        let message = "Some targets get no fallback, because this query mixes `resolution` with a `device-pixel-ratio`. \
                       Write only the `resolution` test, or turn on `modernize`.";
        Warning::new(Code::NoFallback, &query.span, message.into())
    }

    pub(crate) fn limit(limit: Limit, span: &Span) -> Warning {
        let message = match limit {
            Limit::Depth => format!(
                "This query nests more than {MAX_DEPTH} levels deep, so it stays as written. Write it with fewer parentheses."
            ),
            Limit::Queries => format!(
                "This list has more than {MAX_QUERIES} queries, so it stays as written. Write it as several rules."
            ),
            Limit::Branches => format!(
                "This query expands to more than {MAX_BRANCHES} alternatives, so it stays as written. Write it as nested `@media` rules."
            ),
            Limit::Number => format!(
                "This query has a number with more than {MAX_DIGITS} digits or an exponent past {MAX_EXPONENT}, so it stays as written. Write a shorter one."
            ),
            Limit::Search => "This list has too many alternatives to compare with each other, so it stays as written. Write it as several rules.".into(),
        };
        Warning::new(Code::Limit, span, message)
    }
}
