//! Raises an upper bound to one step under the next breakpoint.

use super::entry::{Entry, Origin};
use super::plan::{Place, Plan};
use super::result::Step;
use crate::analysis::{Bound, Breakpoints, Rule};
use crate::edit::Edit;
use crate::limits::Limit;
use crate::lower::{respelled, with_amount};
use crate::options::Settings;
use crate::print::value_of;
use crate::syntax::{Amount, List};

/// A new value for one test, by the indexes of its query and of the test in that.
pub struct Closing {
    query: usize,
    test: usize,
    amount: Amount,
}

/// For one of the distinct rules, in source order.
pub fn closings(breakpoints: &Breakpoints, rule: usize) -> Vec<Closing> {
    let closing = |bound: &Bound| {
        let gap = breakpoints.gap_above(bound).filter(|gap| !gap.holds_whole_pixel)?;
        Some(Closing { query: bound.query, test: bound.test, amount: gap.closed })
    };
    breakpoints.of_rule[rule].iter().filter_map(|bound| closing(bound)).collect()
}

/// The edit that gives one bound another value, and changes nothing else.
pub fn edit_of_bound(rule: &Rule, bound: &Bound, amount: &Amount) -> Option<Edit> {
    let query = &rule.queries[bound.query].query;
    let test = with_amount(&query.tests[bound.test], amount)?;
    Some(Edit::new(rule.start + test.value.start..rule.start + test.value.end, value_of(query, &test)))
}

impl Plan {
    /// A list with its gaps closed, which comes before every other step.
    pub fn of_list(text: &str, settings: Settings, closings: &[Closing]) -> Result<Plan, Limit> {
        let mut plan = Plan::new(List::parse(text)?, Place::Media, settings)?;
        plan.close_gaps(closings);
        Ok(plan)
    }

    fn close_gaps(&mut self, closings: &[Closing]) {
        for of_query in closings.chunk_by(|a, b| a.query == b.query) {
            let slot = of_query[0].query;
            let closed = respelled(self.entries[slot].query(), |index, test| {
                let found = of_query.binary_search_by_key(&index, |closing| closing.test).ok()?;
                with_amount(test, &of_query[found].amount)
            });
            self.entries[slot] = Entry::new(closed, slot, Origin::Author);
            self.steps.push(Step::CloseGap);
        }
    }
}
