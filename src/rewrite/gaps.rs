//! Closes an edge: every size inside it comes to answer as the whole pixel below it does, and no whole size changes.

use super::entry::{Entry, Origin};
use super::plan::Plan;
use crate::analysis::{Bound, Rule, TOLERANCE};
use crate::browsers::{Profiles, Traits};
use crate::edit::Edit;
use crate::lower::with_amount;
use crate::number::{Exact, float, of_float};
use crate::outcome::Step;
use crate::print::value_of;
use crate::settings::{Edge, Extent};
use crate::syntax::{Amount, Comparison, Condition, Query, Test};

/// What closing an edge does to a test.
pub enum Closing {
    Stays,
    /// An equality becomes two tests.
    Becomes(Vec<Test>),
    /// No spelling of it keeps every whole size as it was.
    Holds,
}

/// Of `edges`, the highest before the next whole pixel counts.
pub fn closing(query: &Query, test: &Test, edges: &[Edge], targets: Profiles) -> Closing {
    let Some((extent, amount)) =
        test.measure().and_then(|measure| Extent::of(measure.feature.name).zip(measure.usual_amount()))
    else {
        return Closing::Stays;
    };
    let px = float(&amount.pixels());
    let above =
        edges.iter().filter(|edge| edge.feature == extent && edge.px > px && edge.px <= px.floor() + 1.0);
    let Some(edge) = above.map(|edge| edge.px).reduce(f64::max) else { return Closing::Stays };
    let at_edge = Amount::from_pixels(of_float(edge), amount.unit);
    let under_edge = just_under(of_float(edge), amount);
    if amount.pixels() >= under_edge.pixels() {
        return Closing::Stays;
    }
    let moved = |comparison, amount| with_amount(&Test { comparison, ..test.clone() }, amount);
    let is_whole = px.fract() == 0.0;
    let tests = match test.comparison {
        Comparison::AtMost | Comparison::Greater => vec![moved(test.comparison, &under_edge)],
        Comparison::Less | Comparison::AtLeast if is_whole => return Closing::Stays,
        Comparison::Less => vec![moved(test.comparison, &at_edge)],
        // Chromium matches `min-width: 767.01px` at 767px, and Firefox does not.
        Comparison::AtLeast if px.fract() <= TOLERANCE => return Closing::Holds,
        Comparison::AtLeast => {
            // Old WebKit takes `min-width: 767.5px` for 767px, and must go on doing so.
            let is_cut = targets.with(Traits::WHOLE_PIXELS).iter().any(|target| target.reads(query.uses));
            vec![moved(test.comparison, if is_cut { &under_edge } else { &at_edge })]
        }
        Comparison::Equal if is_whole => {
            vec![moved(Comparison::AtLeast, amount), moved(Comparison::AtMost, &under_edge)]
        }
        Comparison::Equal => return Closing::Holds,
    };
    tests.into_iter().collect::<Option<_>>().map_or(Closing::Holds, Closing::Becomes)
}

/// One step under `pixels`, in the unit of `model` if that is exact.
pub fn just_under(pixels: Exact, model: &Amount) -> Amount {
    let Amount { value, unit } = Amount::from_pixels(pixels, model.unit);
    Amount { value: value - unit.step(), unit }
}

/// The edit that gives one bound another value, and changes nothing else.
pub fn edit_of_bound(rule: &Rule, bound: &Bound, amount: &Amount) -> Option<Edit> {
    let query = &rule.queries[bound.query].query;
    let test = with_amount(&query.tests[bound.test], amount)?;
    Some(Edit::new(rule.start + test.value.start..rule.start + test.value.end, value_of(query, &test)))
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
fn closed(query: &Query, edges: &[Edge], targets: Profiles) -> Option<Query> {
    let closing = |test| closing(query, test, edges, targets);
    if edges.is_empty() || !query.tests.iter().any(|test| matches!(closing(test), Closing::Becomes(_))) {
        return None;
    }
    let (mut tests, mut new_conditions) = (Vec::new(), Vec::new());
    for test in &query.tests {
        let first = tests.len();
        match closing(test) {
            Closing::Becomes(moved) => tests.extend(moved),
            Closing::Stays | Closing::Holds => tests.push(test.clone()),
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
