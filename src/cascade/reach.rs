//! Whether one rule applies wherever another does. When in doubt, it does not.

use crate::analysis::{Meaning, Region, Rule, Rules};
use crate::browsers::Profiles;
use crate::occurrences::{Guard, Occurrences};

/// A list with more ways to match is not compared, so that one comparison costs little.
const MOST_BRANCHES: usize = 16;

/// Whether `list` matches in all of `region`, a part of `query`, in each of `browsers` that reads that query.
pub fn includes(list: &[Meaning], query: &Meaning, region: &Region, browsers: Profiles) -> bool {
    let browsers = browsers.without(browsers.without(query.readers));
    let read = list.iter().take(MOST_BRANCHES).filter(|meaning| browsers.without(meaning.readers).is_empty());
    let includes =
        |wider: &Region| wider.constraints().iter().all(|(axis, ranks)| ranks.includes(region.ranks(axis)));
    read.flat_map(|meaning| &meaning.regions).take(MOST_BRANCHES).any(includes)
}

/// Compares conditions, which it takes by their indexes in the styles.
pub struct Reach<'a> {
    pub occurrences: &'a Occurrences,
    pub rules: &'a Rules,
    /// The targets, and current browsers.
    pub browsers: Profiles,
}

impl Reach<'_> {
    /// Whether the condition is a query that matches somewhere, and not everywhere.
    pub fn is_query(&self, condition: Option<usize>) -> bool {
        match self.media(condition) {
            Some(rule) => rule.alternatives.iter().any(|way| way.region != Region::default()),
            None => self.occurrences.styles.query(condition).is_some(),
        }
    }

    pub fn includes(&self, wider: Option<usize>, narrower: Option<usize>) -> bool {
        let styles = &self.occurrences.styles;
        styles.guards(wider).all(|guard| match guard {
            Guard::Media(occurrence) => self
                .rule(occurrence)
                .zip(self.media(narrower))
                .is_some_and(|(wider, narrower)| self.has_all(wider, narrower)),
            // Containers with other tests may be other elements, so only the same prelude counts.
            Guard::Container(occurrence) => {
                let is_same =
                    |other: usize| self.occurrences[other].content == self.occurrences[occurrence].content;
                styles.guards(narrower).filter_map(Guard::occurrence).any(is_same)
            }
            Guard::Supports(_) => styles.guards(narrower).any(|other| other == guard),
        })
    }

    /// False only if the two never hold together.
    pub fn may_overlap(&self, first: Option<usize>, second: Option<usize>) -> bool {
        let (Some(first), Some(second)) = (self.media(first), self.media(second)) else { return true };
        first
            .alternatives
            .iter()
            .any(|way| second.alternatives.iter().any(|other| way.region.overlaps(&other.region)))
    }

    fn has_all(&self, wider: &Rule, narrower: &Rule) -> bool {
        narrower
            .alternatives
            .iter()
            .all(|way| includes(&wider.queries, &narrower.queries[way.query], &way.region, self.browsers))
    }

    /// The innermost `@media`, if its alternatives say all that it may match.
    fn media(&self, condition: Option<usize>) -> Option<&Rule> {
        let mut guards = self.occurrences.styles.guards(condition);
        let occurrence = guards.find(|guard| matches!(guard, Guard::Media(_)))?.occurrence()?;
        self.rule(occurrence).filter(|rule| !rule.is_uncertain && rule.alternatives.len() <= MOST_BRANCHES)
    }

    fn rule(&self, occurrence: usize) -> Option<&Rule> {
        Some(&self.rules.distinct[self.rules.of_occurrence[occurrence]?])
    }
}
