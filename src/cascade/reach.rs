//! Whether one rule applies wherever another does. When in doubt, it does not.

use super::support::{main_profiles, main_targets};
use super::wrappers::skipped_by;
use crate::analysis::{Meaning, Region, Rule, Rules};
use crate::browsers::Profiles;
use crate::occurrences::{Conditional, Occurrences, Syntax, Wrappers};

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

fn has_all(wider: &Rule, narrower: &Rule, browsers: Profiles) -> bool {
    narrower
        .alternatives
        .iter()
        .all(|way| includes(&wider.queries, &narrower.queries[way.query], &way.region, browsers))
}

/// Compares conditions, which it takes by their indexes in the styles.
pub struct Reach<'a> {
    occurrences: &'a Occurrences,
    rules: &'a Rules,
    /// The main targets, and current browsers.
    browsers: Profiles,
    /// What one of those skips.
    skipped: Wrappers,
}

impl<'a> Reach<'a> {
    pub fn new(occurrences: &'a Occurrences, rules: &'a Rules, targets: &[String]) -> Reach<'a> {
        let skipped = main_targets(targets).into_iter().map(skipped_by).collect();
        Reach { occurrences, rules, browsers: main_profiles(targets), skipped }
    }

    /// Whether the condition is a query that matches somewhere, and not everywhere.
    pub fn is_query(&self, condition: Option<usize>) -> bool {
        match self.media(condition) {
            Some(rule) => rule.alternatives.iter().any(|way| way.region != Region::default()),
            None => self.occurrences.styles.query(condition).is_some(),
        }
    }

    pub fn includes(&self, wider: Option<usize>, narrower: Option<usize>) -> bool {
        let styles = &self.occurrences.styles;
        let includes = |conditional| match conditional {
            Conditional::Media(occurrence) => self
                .rule(occurrence)
                .zip(self.media(narrower))
                .is_some_and(|(wider, narrower)| has_all(wider, narrower, self.browsers)),
            Conditional::Container(occurrence) => styles.conditionals(narrower).any(|other| match other {
                Conditional::Container(other) => self.container_includes(occurrence, other),
                _ => false,
            }),
            Conditional::Supports(_) => styles.conditionals(narrower).any(|other| other == conditional),
        };
        styles.conditionals(wider).all(includes)
            && self.skipped_around(narrower).contains(self.skipped_around(wider))
    }

    fn skipped_around(&self, condition: Option<usize>) -> Wrappers {
        let query = self.occurrences.styles.query(condition).map(|occurrence| &self.occurrences[occurrence]);
        let in_css = query.filter(|query| self.occurrences.content(query).syntax == Syntax::Css);
        in_css.map_or(Wrappers::empty(), |query| query.wrappers & self.skipped)
    }

    /// By the indexes of their occurrences. With another name or feature, they may ask another element, and with
    /// another unit, its font size matters.
    fn container_includes(&self, wider: usize, narrower: usize) -> bool {
        let question = |occurrence: usize| {
            let (content, rule) =
                (self.occurrences.content(&self.occurrences[occurrence]), self.rule(occurrence)?);
            let [Meaning { query, .. }] = &rule.queries[..] else { return None };
            let mut scales = query.tests.iter().map(|test| {
                let measure = test.measure()?;
                Some((measure.feature.name, measure.amount.as_ref()?.unit))
            });
            let scale = scales.next()??;
            scales
                .all(|other| other == Some(scale))
                .then_some(((&content.css[content.container_of(0, query)], scale), rule))
        };
        self.occurrences[wider].content == self.occurrences[narrower].content
            || question(wider).zip(question(narrower)).is_some_and(|((asked, wider), (other, narrower))| {
                asked == other
                    && !narrower.alternatives.is_empty()
                    && has_all(wider, narrower, Profiles::current())
            })
    }

    /// False only if the two are never true together.
    pub fn may_overlap(&self, first: Option<usize>, second: Option<usize>) -> bool {
        let (Some(first), Some(second)) = (self.media(first), self.media(second)) else { return true };
        first
            .alternatives
            .iter()
            .any(|way| second.alternatives.iter().any(|other| way.region.overlaps(&other.region)))
    }

    /// The innermost `@media`, if its alternatives say all that it may match.
    fn media(&self, condition: Option<usize>) -> Option<&Rule> {
        let mut conditionals = self.occurrences.styles.conditionals(condition);
        let occurrence =
            conditionals.find(|conditional| matches!(conditional, Conditional::Media(_)))?.occurrence()?;
        self.rule(occurrence).filter(|rule| !rule.is_uncertain && rule.alternatives.len() <= MOST_BRANCHES)
    }

    fn rule(&self, occurrence: usize) -> Option<&Rule> {
        Some(&self.rules.distinct[self.rules.of_occurrence[occurrence]?])
    }
}
