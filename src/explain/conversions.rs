//! The arithmetic behind the printed numbers.

use crate::number::exact_text;
use crate::print::value_of;
use crate::rewrite::Plan;
use crate::syntax::{Form, Wording};
use serde::Serialize;
use std::collections::HashMap;

/// One density value of the input.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Conversion {
    /// As written: `113.38dpcm`.
    pub source: String,
    /// In dppx: `719963/240000`.
    pub exact: String,
    /// The numbers that stand for it in the output.
    pub printed: Vec<Printed>,
}

/// A number that the rewrite prints.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Printed {
    /// The form that it is printed in.
    pub form: Form,
    /// With its unit, if the form has one.
    pub value: String,
}

pub fn conversions(input: &Plan, output: &Plan) -> Vec<Conversion> {
    let mut conversions = Vec::new();
    let mut index_of = HashMap::new();
    for query in input.entries.iter().map(|entry| entry.query()) {
        for (test, density) in query.density_tests().filter(|(test, _)| !test.value.is_empty()) {
            let source = query.slice(&test.value);
            index_of.entry(source).or_insert_with(|| {
                conversions.push(Conversion {
                    source: source.into(),
                    exact: exact_text(&density.dppx),
                    printed: Vec::new(),
                });
                conversions.len() - 1
            });
        }
    }
    for query in output.entries.iter().map(|entry| entry.query()) {
        // A new test still points at the value that it was made from.
        for (test, _) in query.density_tests().filter(|(test, _)| test.wording == Wording::NewValue) {
            let Some(&index) = index_of.get(query.slice(&test.value)) else { continue };
            let number = Printed { form: Form::of(test.uses), value: value_of(query, test) };
            if !conversions[index].printed.contains(&number) {
                conversions[index].printed.push(number);
            }
        }
    }
    conversions
}
