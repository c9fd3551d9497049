//! `invalid-query`: what to write in place of a query or a test that no browser parses.

use super::problem::{Problem, quote, quote_advice};
use crate::analysis::{Lengths, Meaning};
use crate::code::Code;
use crate::edit::splice;
use crate::syntax::{Comparison, Invalid, List, Measure, Mistake, Query, Test, fix_punctuation};
use num_traits::Zero;

pub fn invalid(query: &Query, Invalid { mistake, span, fix }: &Invalid) -> Problem {
    let text = query.slice(span);
    let advice = match text.chars().find(|letter| letter.is_whitespace() && !letter.is_ascii()) {
        Some(space) => {
            format!("CSS takes U+{:04X} for a letter: write a plain space in its place.", u32::from(space))
        }
        None => advice(*mistake),
    };
    let mut message = format!("{} is not valid, so it never matches. {advice}", quote(text));
    let mut fix = Vec::from_iter(fix.clone());
    if fix.is_empty() && !matches!(mistake, Mistake::MalformedSize | Mistake::NegativeSize) {
        fix = fix_punctuation(text, query.dialect);
        fix.iter_mut().for_each(|edit| edit.shift(span.start));
    }
    if !fix.is_empty() {
        let fixed = splice(&query.source, span.clone(), &fix);
        if is_hack(&fixed, query) {
            let message = format!(
                "{} never matches in a current browser, and looks like a hack for an old one. \
                 Remove the rule if no target needs it.",
                quote(text)
            );
            return Problem::new(Code::InvalidQuery, span, message);
        }
        message += &format!(" Here that is {}.", quote_advice(&fixed));
    }
    Problem { fix, ..Problem::new(Code::InvalidQuery, span, message) }
}

/// Whether the fixed text would ask nothing of a screen, or ask for one vendor's feature.
/// The mistake is then what picks out a browser.
fn is_hack(fixed: &str, model: &Query) -> bool {
    let is_always_true = |test: &Test| {
        let amount = test.measure().and_then(Measure::usual_amount);
        test.comparison == Comparison::AtLeast && amount.is_some_and(|amount| amount.value.is_zero())
    };
    let queries = List::parse(fixed, model.dialect).map(|list| list.queries).unwrap_or_default();
    queries.into_iter().any(|query| {
        let is_vendors = |test: &Test| test.is_unknown() && query.slice(&test.name).starts_with('-');
        !query.tests.is_empty() && query.tests.iter().all(is_always_true)
            || query.tests.iter().any(is_vendors)
            || Meaning::of(query, Lengths::ByUnit).is_sniff()
    })
}

fn advice(mistake: Mistake) -> String {
    String::from(match mistake {
        Mistake::NotAKeyword(words) => return format!("Write one of `{}`.", words.replace(' ', "`, `")),
        Mistake::MissingUnit => {
            "A resolution needs a unit: write `dppx` after a ratio, or `dpi` after dots per inch."
        }
        Mistake::NotAResolution => "Write a number with `dppx`, `x`, `dpi` or `dpcm` right after it.",
        Mistake::NotARatio => {
            "A pixel ratio is a number with no unit. \
             Write just the number, or name the feature `resolution`, with the same `min-` or `max-`."
        }
        Mistake::MissingLengthUnit => "A length needs a unit: write `px`, `em` or `vw` after the number.",
        Mistake::NotALength => {
            "Write one length, such as `768px`, `48em` or `50vw`, and any arithmetic inside `calc()`."
        }
        Mistake::NotAnAspectRatio => "Write a ratio of two positive numbers, such as `16/9`.",
        Mistake::NotAnInteger => "Write a whole number with no unit.",
        Mistake::MalformedMath => {
            "Write math with a space on both sides of `+` and `-`, with no percentage, and with a unit on all that is added."
        }
        Mistake::CustomProperty => "`var()` has no value outside a declaration: write the value itself.",
        Mistake::MissingValue => "`min-` and `max-` need a value: write a colon and one after the name.",
        Mistake::NotARange => {
            "The values of this feature have no order: write its name with no `min-` or `max-`, a colon and a value."
        }
        Mistake::CustomMediaWithValue => {
            "Write a custom name alone. To test a custom property, write `@container style(--name: value)`."
        }
        Mistake::PrefixInRange => {
            "`min-` and `max-` do not go with a comparison: write the bare name, or a colon in place of the comparison."
        }
        Mistake::MalformedTest => {
            "Write a test as `(min-name: value)`, `(name >= value)` or `(low < name <= high)`."
        }
        Mistake::MissingSpace => "Write a space before the parenthesis, or the word is taken for a function.",
        Mistake::MixedOperators => {
            "Write parentheses wherever `and`, `or` and `not` meet, as in `(not (a)) and ((b) or (c))`."
        }
        Mistake::Unclosed => "Write the closing parenthesis that it lacks.",
        Mistake::StrayToken => "Write it without the bracket or the quote that has no partner.",
        Mistake::MalformedQuery => {
            "Write any media type first, and each test in parentheses after `and`, as in `screen and (min-width: 40em)`."
        }
        Mistake::MalformedContainer => {
            "Write any name first, and then tests in parentheses, as in `card (width > 40em) and (height > 20em)`."
        }
        Mistake::MalformedSize => {
            "Write an entry of `sizes` as a condition with no media type, and a length: `(min-width: 40em) 50vw`."
        }
        Mistake::NegativeSize => "Write the width that the image is shown at, which is never negative.",
    })
}
