//! Closes a breakpoint: every size inside it comes to answer as the whole pixel below it does, and no whole size changes.

use super::entry::{Entry, Origin};
use super::plan::Plan;
use crate::analysis::TOLERANCE;
use crate::browsers::{Profiles, Traits};
use crate::edit::Edit;
use crate::lower::with_amount;
use crate::number::{float, of_float};
use crate::outcome::Step;
use crate::print::{print_conjunction, value_of};
use crate::settings::{Breakpoint, Extent};
use crate::syntax::{Amount, Comparison, Condition, Query, Test};

/// What closing a breakpoint does to a test.
enum Closing {
    Stays,
    /// An equality becomes two tests.
    Becomes(Vec<Test>),
    /// No spelling of it keeps every whole size as it was.
    Blocked,
}

/// Of `breakpoints`, the highest up to the next whole pixel counts.
fn closing(test: &Test, breakpoints: &[Breakpoint], targets: Profiles) -> Closing {
    let Some((feature, amount)) = Extent::of_test(test) else { return Closing::Stays };
    let px = float(&amount.pixels());
    let above = breakpoints.iter().filter(|breakpoint| {
        breakpoint.feature == feature && breakpoint.px > px && breakpoint.px <= px.floor() + 1.0
    });
    let Some(breakpoint) = above.map(|breakpoint| breakpoint.px).reduce(f64::max) else {
        return Closing::Stays;
    };
    let at_breakpoint = Amount::from_pixels(of_float(breakpoint), amount.unit);
    let under_breakpoint = just_under(&at_breakpoint);
    if px >= float(&under_breakpoint.pixels()) {
        return Closing::Stays;
    }
    let moved = |comparison, amount| with_amount(&Test { comparison, ..test.clone() }, amount);
    let is_whole = px.fract() == 0.0;
    let tests = match test.comparison {
        Comparison::AtMost | Comparison::Greater => vec![moved(test.comparison, &under_breakpoint)],
        Comparison::Less | Comparison::AtLeast if is_whole => return Closing::Stays,
        Comparison::AtLeast if is_hair_from_whole(test.comparison, px) => return Closing::Blocked,
        Comparison::Less | Comparison::AtLeast => vec![moved(test.comparison, &at_breakpoint)],
        // The oldest WebKit can lose a whole list, or all of `sizes`, to one more `and`.
        Comparison::Equal if is_whole && targets.with(Traits::VOIDS_LISTS).is_empty() => {
            vec![moved(Comparison::AtLeast, amount), moved(Comparison::AtMost, &under_breakpoint)]
        }
        Comparison::Equal => return Closing::Blocked,
    };
    tests.into_iter().collect::<Option<_>>().map_or(Closing::Blocked, Closing::Becomes)
}

/// Whether a bound matches a whole pixel only in Chromium, as `min-width: 767.01px` and `max-width: 767.99px` do.
pub fn is_hair_from_whole(comparison: Comparison, px: f64) -> bool {
    let distance = match comparison {
        Comparison::AtLeast => px - px.floor(),
        Comparison::AtMost => px.ceil() - px,
        _ => return false,
    };
    distance > 0.0 && distance <= TOLERANCE
}

pub fn just_under(Amount { value, unit }: &Amount) -> Amount {
    Amount { value: value - unit.step(), unit }
}

pub fn just_over(Amount { value, unit }: &Amount) -> Amount {
    Amount { value: value + unit.step(), unit }
}

/// The edits that close the breakpoint above a test, or `None` if it cannot move.
/// A bound that is a hair from a whole pixel moves a full step away from that instead.
pub fn closing_edits(query: &Query, test: &Test, targets: Profiles) -> Option<Vec<Edit>> {
    let (feature, amount) = Extent::of_test(test)?;
    let px = float(&amount.pixels());
    let tests = if is_hair_from_whole(test.comparison, px) {
        let whole = Amount::from_pixels(of_float(px.round()), amount.unit);
        vec![with_amount(test, &if px < px.round() { just_under(&whole) } else { just_over(&whole) })?]
    } else {
        match closing(test, &[Breakpoint { feature, px: px.floor() + 1.0 }], targets) {
            Closing::Stays => return Some(Vec::new()),
            Closing::Becomes(tests) => tests,
            Closing::Blocked => return None,
        }
    };
    Some(vec![match &tests[..] {
        [moved] => Edit::new(test.value.clone(), value_of(query, moved)),
        tests => Edit::new(test.span.clone(), print_conjunction(query, tests)),
    }])
}

impl Plan {
    pub(super) fn close_gaps(&mut self) {
        let targets = self.targets();
        for entry in &mut self.entries {
            if let Some(query) = closed(entry.query(), &self.settings.close_gaps, targets) {
                *entry = Entry::new(query, entry.slot, Origin::Author);
                self.steps.push(Step::CloseGap);
            }
        }
    }
}

/// `None` if no test moves.
fn closed(query: &Query, breakpoints: &[Breakpoint], targets: Profiles) -> Option<Query> {
    let closing = |test| closing(test, breakpoints, targets);
    if breakpoints.is_empty() || !query.tests.iter().any(|test| matches!(closing(test), Closing::Becomes(_)))
    {
        return None;
    }
    let (mut tests, mut new_conditions) = (Vec::new(), Vec::new());
    for test in &query.tests {
        let first = tests.len();
        match closing(test) {
            Closing::Becomes(moved) => tests.extend(moved),
            Closing::Stays | Closing::Blocked => tests.push(test.clone()),
        }
        new_conditions.push(Condition::all_of(first..tests.len()));
    }
    let condition = query.condition.as_ref().map(|condition| substituted(condition, &new_conditions));
    let mut closed = Query { tests, condition, ..query.clone() };
    closed.recount_uses();
    Some(closed)
}

/// With the condition at its index in place of each test.
fn substituted(condition: &Condition, tests: &[Condition]) -> Condition {
    let each = |operands: &[Condition]| operands.iter().map(|operand| substituted(operand, tests)).collect();
    match condition {
        Condition::Test(index) => tests[*index].clone(),
        Condition::Not(inner) => Condition::Not(Box::new(substituted(inner, tests))),
        Condition::And(operands) => Condition::And(each(operands)),
        Condition::Or(operands) => Condition::Or(each(operands)),
    }
}
