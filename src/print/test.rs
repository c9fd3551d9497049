//! Single tests.

use super::style::punctuation;
use crate::number::{Side, decimal, fraction};
use crate::syntax::{Form, Measure, Query, Scale, Subject, Test, Wording};

pub fn write_test(text: &mut String, query: &Query, test: &Test) {
    if test.wording == Wording::AsWritten {
        return text.push_str(query.slice(&test.span));
    }
    let (name, value) = (name_of(query, test), value_of(query, test));
    if test.is_range_syntax() {
        text.extend(["(", &name, " ", test.comparison.symbol(), " ", &value, ")"]);
    } else {
        let [open, colon, close] = punctuation(query, test);
        text.extend([open, &name, colon, &value, close]);
    }
}

pub fn name_of(query: &Query, test: &Test) -> String {
    let prefix = if test.is_range_syntax() { "" } else { test.comparison.prefix() };
    match (&test.subject, Form::of(test.uses)) {
        (Subject::Density(_), Form::Webkit) => ["-webkit-", prefix, "device-pixel-ratio"].concat(),
        (Subject::Density(_), Form::Moz) => [prefix, "-moz-device-pixel-ratio"].concat(),
        (Subject::Density(_), Form::O) => ["-o-", prefix, "device-pixel-ratio"].concat(),
        (Subject::Density(_), Form::Dpi | Form::Dppx) => [prefix, "resolution"].concat(),
        (Subject::Measure(measure), _) => [prefix, measure.feature.name].concat(),
        _ => query.slice(&test.name).into(),
    }
}

pub fn value_of(query: &Query, test: &Test) -> String {
    match (&test.subject, Form::of(test.uses)) {
        _ if test.wording != Wording::NewValue => query.slice(&test.value).into(),
        (Subject::Density(density), Form::O) => fraction(&density.dppx),
        (Subject::Density(density), Form::Dpi) => decimal(&density.dppx, 96, Side::On) + "dpi",
        (Subject::Density(density), Form::Dppx) => decimal(&density.dppx, 1, Side::On) + "dppx",
        (Subject::Density(density), _) => decimal(&density.dppx, 1, Side::On),
        (Subject::Measure(Measure { expression: Some(expression), .. }), _) => expression.to_string(),
        (Subject::Measure(Measure { feature, amount: Some(amount), .. }), _) => match feature.scale {
            Scale::Ratio => fraction(&amount.value),
            _ => decimal(&amount.value, 1, Side::On) + amount.unit.name,
        },
        _ => query.slice(&test.value).into(),
    }
}
