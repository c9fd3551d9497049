//! The author's query with some of its names and values changed, and all else where it was.

use super::density::with_density;
use super::measure;
use crate::number::{is_printable, rounded};
use crate::syntax::{Amount, Comparison, Density, Form, Query, Test};

/// The query with each test that `respell` gives another one for.
pub fn respelled(query: &Query, respell: impl Fn(&Test) -> Option<Test>) -> Query {
    let mut query = query.clone();
    for test in &mut query.tests {
        if let Some(new) = respell(test) {
            *test = new;
        }
    }
    query.recount_uses();
    query
}

/// The query with `resolution` in dppx in place of each density test that `is_wanted`.
pub fn modernized(query: &Query, is_wanted: impl Fn(&Test, &Density) -> bool) -> Query {
    respelled(query, |test| {
        let density = test.density().filter(|density| is_wanted(test, density))?;
        let dppx = rounded(&density.dppx, 1, test.comparison.side());
        is_printable(&dppx, 1).then(|| with_density(test.clone(), dppx, Form::Dppx))
    })
}

/// A test of a length, with another one.
pub fn with_amount(test: &Test, amount: &Amount) -> Option<Test> {
    measure::with_amount(test, test.measure()?, amount.clone())
}

/// Whether WebKit before 16 has the test match a whole pixel that is too small.
pub fn is_cut(test: &Test) -> bool {
    matches!(test.comparison, Comparison::AtLeast | Comparison::Equal)
        && test.measure().is_some_and(measure::is_cut_short)
}

/// The query with each such minimum at the next whole pixel, where it can move.
pub fn on_whole_pixels(query: &Query) -> Query {
    respelled(query, |test| {
        let measure = test.measure().filter(|_| is_cut(test) && test.comparison == Comparison::AtLeast)?;
        measure::stepped(test, measure, test.comparison, true)
    })
}
