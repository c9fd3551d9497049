//! Density tests in each form.

use crate::browsers::Form;
use crate::normal::Ranks;
use crate::number::{Exact, Side, decimal, opera_fraction, rank, step_inside};
use crate::outcome::{Edit, splice};
use crate::syntax::{Comparison, Density, Family, Query};
use std::cell::OnceCell;

/// One inclusive end of a density interval, or an equality.
pub struct Bound {
    comparison: Comparison,
    dppx: Exact,
    pub ranks: Ranks,
    /// Three forms print this same number.
    ratio: OnceCell<String>,
}

fn side(comparison: Comparison) -> Side {
    match comparison.inclusive() {
        Comparison::AtLeast => Side::Above,
        Comparison::AtMost => Side::Below,
        _ => Side::On,
    }
}

impl Bound {
    pub fn new(comparison: Comparison, density: &Density) -> Bound {
        let (dppx, rank) = if comparison.is_strict() {
            let stepped = step_inside(&density.dppx, side(comparison));
            let stepped_rank = rank(&stepped);
            (stepped, stepped_rank)
        } else {
            (density.dppx.clone(), density.rank)
        };
        let comparison = comparison.inclusive();
        Bound { comparison, dppx, ranks: Ranks::satisfying(comparison, rank), ratio: OnceCell::new() }
    }

    pub fn name(&self, form: Form) -> String {
        let prefix = self.comparison.prefix();
        match form {
            Form::Webkit => ["-webkit-", prefix, "device-pixel-ratio"],
            Form::Moz => [prefix, "-moz-", "device-pixel-ratio"],
            Form::O => ["-o-", prefix, "device-pixel-ratio"],
            Form::Dpi | Form::Dppx => [prefix, "resolution", ""],
        }
        .concat()
    }

    pub fn value(&self, form: Form) -> Option<String> {
        let side = side(self.comparison);
        let ratio = || self.ratio.get_or_init(|| decimal(&self.dppx, 1, side)).clone();
        match form {
            Form::Webkit | Form::Moz => Some(ratio()),
            Form::O => opera_fraction(&self.dppx, side),
            Form::Dpi => Some(decimal(&self.dppx, 96, side) + "dpi"),
            Form::Dppx => Some(ratio() + "dppx"),
        }
    }
}

/// The query with `resolution` in dppx in place of each other density test.
pub fn modernized(query: &Query) -> String {
    let mut edits = Vec::new();
    for (test, density) in query.density_tests().filter(|(_, density)| density.family != Family::Resolution) {
        let prefix = if test.is_range_syntax() { "" } else { test.comparison.prefix() };
        edits.push(Edit::new(test.name.clone(), [prefix, "resolution"].concat()));
        edits.push(Edit::new(test.value.clone(), decimal(&density.dppx, 1, side(test.comparison)) + "dppx"));
    }
    edits.sort_unstable_by_key(|edit| edit.start);
    edits.dedup_by_key(|edit| edit.start);
    splice(&query.source, query.span.clone(), &edits)
}
