//! The arithmetic behind the printed numbers.

use crate::browsers::Form;
use crate::number::exact_text;
use crate::plan::{Entry, Origin};
use crate::print::Bound;
use serde::Serialize;
use std::collections::HashMap;

/// One density value of the input.
#[derive(Debug, Serialize)]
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
pub struct Printed {
    /// The form that it is printed in.
    pub form: Form,
    /// With its unit, if the form has one.
    pub value: String,
}

pub fn of(input: &[Entry], output: &[Entry]) -> Vec<Conversion> {
    let mut conversions: Vec<Conversion> = Vec::new();
    let mut places = HashMap::new();
    for entry in input {
        let query = &entry.query;
        let in_slot = &output[output.partition_point(|made| made.slot < entry.slot)
            ..output.partition_point(|made| made.slot <= entry.slot)];
        let made = in_slot.iter().filter(|made| made.origin != Origin::Author);
        let values: Vec<_> = made
            .flat_map(|made| {
                made.query.density_tests().map(|(test, _)| (test.needs, made.query.slice(&test.value)))
            })
            .collect();
        for (test, density) in query.density_tests() {
            let source = query.slice(&test.value);
            places.entry(source).or_insert_with(|| {
                conversions.push(Conversion {
                    source: source.into(),
                    exact: exact_text(&density.dppx),
                    printed: Vec::new(),
                });
                conversions.len() - 1
            });
        }
        for (term, density) in entry.branches.iter().flat_map(|branch| branch.bounds(query)).flatten() {
            let bound = Bound::new(term.comparison, density);
            let printed = &mut conversions[places[query.slice(&term.test(query).value)]].printed;
            for form in Form::ALL {
                let value = bound.value(form).filter(|value| values.contains(&(form.needs(), value)));
                printed.extend(
                    value.map(|value| Printed { form, value }).filter(|number| !printed.contains(number)),
                );
            }
        }
    }
    conversions
}
