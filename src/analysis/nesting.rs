//! Lists inside the `@media` rules around them. Lengths are compared in px.

use super::constraints::Lengths;
use super::meaning::{Meaning, is_blank};
use super::region::Region;
use crate::limits::Allowance;
use crate::occurrences::{Content, Occurrences};
use crate::syntax::Fault;
use std::collections::HashMap;

/// Past these, a rule is judged without its parents, so that deep nesting stays linear.
const MOST_ALTERNATIVES: usize = 256;
const MOST_INHERITED_AXES: usize = 32;

/// A list, in one place among its parents.
#[derive(Default)]
pub struct Rule {
    /// Where the list begins in the text of its occurrence. The spans of its queries count from there.
    pub start: usize,
    pub queries: Vec<Meaning>,
    /// Each way in which it and its parents can all match.
    pub alternatives: Vec<Alternative>,
    /// Whether it has a query that may match somewhere else too, such as one with a variable.
    pub is_uncertain: bool,
    pub has_dead_parent: bool,
}

pub struct Alternative {
    pub query: usize,
    pub branch: usize,
    pub region: Region,
}

impl Rule {
    fn new(content: &Content, start: usize, parent: Option<&Rule>) -> Rule {
        let queries =
            content.list().and_then(|list| Meaning::of_all(list.queries.clone(), Lengths::InPixels));
        let Ok(queries) = queries else { return Rule { start, is_uncertain: true, ..Rule::default() } };
        Rule { start, ..Rule::inside(parent, queries) }
    }

    pub fn inside(parent: Option<&Rule>, queries: Vec<Meaning>) -> Rule {
        let may_match = |meaning: &Meaning| !matches!(meaning.query.fault, None | Some(Fault::Invalid(_)));
        let count = queries.iter().map(|meaning| meaning.regions.len()).sum();
        let outer = parent.map_or_else(|| vec![Region::default()], |parent| parent.regions_for_inner(count));
        let mut alternatives = Vec::new();
        for (query, meaning) in queries.iter().enumerate() {
            for (branch, own) in meaning.regions.iter().enumerate() {
                let regions =
                    outer.iter().map(|outer| own.intersect(outer)).filter(|region| !region.is_empty());
                alternatives.extend(regions.map(|region| Alternative { query, branch, region }));
            }
        }
        let is_uncertain = is_blank(&queries) || queries.iter().any(may_match);
        Rule { start: 0, queries, alternatives, is_uncertain, has_dead_parent: outer.is_empty() }
    }

    fn size(&self) -> usize {
        let own = self.queries.iter().flat_map(|meaning| &meaning.branches).map(|branch| branch.terms.len());
        let with_parents = self.alternatives.iter().map(|way| way.region.constraints().len());
        own.sum::<usize>().max(with_parents.sum())
    }

    /// Where the rules inside this one apply, for an inner list of `branches` branches.
    fn regions_for_inner(&self, branches: usize) -> Vec<Region> {
        let regions = self.alternatives.iter().map(|alternative| &alternative.region);
        let is_too_much = self.alternatives.len() * branches.max(1) > MOST_ALTERNATIVES
            || regions.clone().any(|region| region.constraints().len() > MOST_INHERITED_AXES);
        if self.is_uncertain || is_too_much { vec![Region::default()] } else { regions.cloned().collect() }
    }
}

/// The rules of a stylesheet or a page. Occurrences with the same list and the same parents share one.
pub struct Rules {
    pub distinct: Vec<Rule>,
    /// For each occurrence that is a list, an index into `distinct`.
    pub of_occurrence: Vec<Option<usize>>,
    /// The occurrence at which they became too many to compare. It and those after it have no rule.
    pub overflow: Option<usize>,
}

impl Rules {
    pub fn of(occurrences: &Occurrences) -> Rules {
        let mut rules = Rules {
            distinct: Vec::new(),
            of_occurrence: vec![None; occurrences.iter().len()],
            overflow: None,
        };
        let mut known = HashMap::new();
        let mut allowance = Allowance::TESTS;
        for (index, occurrence) in occurrences.iter().enumerate() {
            let parent = occurrence.parent.and_then(|parent| rules.of_occurrence[parent]);
            if let Some(&rule) = known.get(&(occurrence.content, parent)) {
                rules.of_occurrence[index] = Some(rule);
                continue;
            }
            let content = occurrences.content(occurrence);
            let Some(start) = content.list_start else {
                continue;
            };
            let rule = Rule::new(content, start, parent.map(|parent| &rules.distinct[parent]));
            if !allowance.spend(rule.size(), content.css.len()) {
                rules.overflow = Some(index);
                break;
            }
            known.insert((occurrence.content, parent), rules.distinct.len());
            rules.of_occurrence[index] = Some(rules.distinct.len());
            rules.distinct.push(rule);
        }
        rules
    }
}
