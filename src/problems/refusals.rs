//! Why a target gets no fallback, or a list stays as written.

use super::problem::{Problem, quote};
use crate::code::Code;
use crate::edit::Span;
use crate::limits::{GROWTH_FACTOR, Limit, MAX_BRANCHES, MAX_DEPTH, MAX_DIGITS, MAX_EXPONENT, MAX_QUERIES};
use crate::syntax::{Query, Spelling, Test};

const FEWER_GROUPS: &str = "fewer queries that join `or` groups with `and`";

impl Problem {
    fn no_fallback(span: &Span, reason: &str) -> Problem {
        Problem::new(Code::NoFallback, span, format!("These browsers get no fallback, because {reason}"))
    }

    pub fn unspellable(query: &Query, span: &Span) -> Problem {
        let is_odd_ratio = |test: &Test| {
            test.span == *span && test.uses.intersects(Spelling::NUMBER_RATIO | Spelling::ODD_RATIO)
        };
        let advice = match query.tests.iter().any(is_odd_ratio) {
            true => "Write the ratio as two small whole numbers above zero, such as `16/9`.",
            false => {
                "Write it as a plain `(name: value)` test with no `not`, or move it to an `@media` rule of its own."
            }
        };
        let reason =
            format!("their syntax cannot express {} as it is used here. {advice}", quote(query.slice(span)));
        Problem::no_fallback(span, &reason)
    }

    pub fn unreadable_math(query: &Query, span: &Span) -> Problem {
        let reason = format!(
            "they cannot read the math in {}, and no plain number is exactly the same. Write a plain number.",
            quote(query.slice(span))
        );
        Problem::no_fallback(span, &reason)
    }

    pub fn mixed(query: &Query) -> Problem {
        let reason = "this query mixes `resolution` with a `device-pixel-ratio`. \
                      Write only the `resolution` test, or turn on `modernize`.";
        Problem::no_fallback(&query.span, reason)
    }

    pub fn unknown_under_not(query: &Query) -> Problem {
        let reason = "under `not`, they pass over a test that they cannot read, and so match too much. Write it with no `not`.";
        Problem::no_fallback(&query.span, reason)
    }

    pub fn several_tests_in_sizes(query: &Query) -> Problem {
        let reason = "they ignore a `sizes` in which an entry has, or needs, an `and`. Write one `(name: value)` test in each entry.";
        Problem::no_fallback(&query.span, reason)
    }

    pub fn math_in_size(length: &str, span: &Span) -> Problem {
        let reason = format!(
            "they pass over an entry with {}. Write a plain length or a `calc()`, with an entry for each range of widths.",
            quote(length)
        );
        Problem::no_fallback(span, &reason)
    }

    pub fn merged_tests(query: &Query, test: &Span) -> Problem {
        let reason = format!(
            "they take {} for the test beside it that has the same name and number. Write only the stricter of the two.",
            quote(query.slice(test))
        );
        Problem::no_fallback(test, &reason)
    }

    pub fn cut_length(query: &Query, test: &Span) -> Problem {
        let reason = format!(
            "they cut {} to a whole pixel. Write a whole number of pixels.",
            quote(query.slice(test))
        );
        Problem::no_fallback(test, &reason)
    }

    pub fn joined_by_less(query: &Query) -> Problem {
        let reason = "Less joins nested rules with `and`, which changes the meaning of a `not` or an `or`. \
                      Write it with neither, or rewrite the compiled CSS.";
        Problem::no_fallback(&query.span, reason)
    }

    pub fn conditional_import(span: &Span) -> Problem {
        let reason = "with one, a browser that lacks `layer` or `supports()` would load the file without them. \
                      Write the query as an `@media` rule inside the imported file.";
        Problem::no_fallback(span, reason)
    }

    pub fn unspellable_image(span: &Span) -> Problem {
        let reason = "this `image-set()` cannot be spelled for them. \
                      Write each candidate as a `url()` with a resolution of its own, in a format that they decode.";
        Problem::no_fallback(span, reason)
    }

    pub fn image_with_variable(span: &Span) -> Problem {
        let reason = "with `var()`, or in a custom property, a browser keeps the last declaration even if it cannot \
                      read it. Write the images out, or put this declaration inside `@supports`.";
        Problem::no_fallback(span, reason)
    }

    pub fn voided(query: &Query, span: &Span) -> Problem {
        let culprit = if query.span.is_empty() { "an empty query".into() } else { quote(query.text()) };
        let reason = format!(
            "they ignore a whole list that has {culprit}. \
             Write it with `(name: value)` tests and `and` alone, or move it to a rule of its own."
        );
        Problem::no_fallback(span, &reason)
    }

    pub fn limit(limit: Limit, span: &Span) -> Problem {
        let (excess, advice) = match limit {
            Limit::Depth => {
                (format!("This nests more than {MAX_DEPTH} levels deep"), "it with fewer parentheses")
            }
            Limit::Queries => {
                (format!("This list has more than {MAX_QUERIES} queries"), "it as several rules")
            }
            Limit::Branches => (
                format!("This query expands to more than {MAX_BRANCHES} alternatives"),
                "it as nested `@media` rules",
            ),
            Limit::Number => (
                format!(
                    "This query has a number with more than {MAX_DIGITS} digits or an exponent past {MAX_EXPONENT}"
                ),
                "a shorter one",
            ),
            Limit::ListSize => {
                ("With its fallbacks, this list would be too long".into(), "it as several rules")
            }
            Limit::Growth => (
                format!(
                    "Up to here, the fallbacks of the stylesheet are over {GROWTH_FACTOR} times as long as its queries"
                ),
                FEWER_GROUPS,
            ),
            Limit::SheetSize => {
                ("Up to here, the stylesheet has too many alternatives to compare".into(), FEWER_GROUPS)
            }
        };
        Problem::new(Code::Limit, span, format!("{excess}, so it stays as written. Write {advice}."))
    }
}
