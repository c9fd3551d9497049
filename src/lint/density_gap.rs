//! `density-gap`: a common ratio between the end of one density rule and the start of the next.

use crate::analysis::{Alternative, Axis, CommonRatios, Ranks, Region, Rule, Rules};
use crate::browsers::Profile;
use crate::code::Code;
use crate::diagnostic::Place;
use crate::number::{Rank, Side, decimal};
use crate::occurrences::Occurrences;
use crate::problems::{Problem, quote};
use crate::syntax::{Comparison, Test};
use std::collections::HashMap;
use tiny_sort::stable::sort_by_key;

/// The density rules that ask the same of everything else.
#[derive(Default)]
struct Ladder {
    matched: CommonRatios,
    /// Sorted.
    starts: Vec<Start>,
}

struct Start {
    rank: Rank,
    rule: usize,
    quoted: String,
    place: Place,
}

pub struct DensityRules(HashMap<Region, Ladder>);

/// The ways in which a rule depends on the density in a current browser.
fn by_density(rule: &Rule) -> impl Iterator<Item = (&Alternative, Ranks)> {
    let ways = rule.alternatives.iter().map(|way| (way, way.region.ranks(&Axis::Density)));
    ways.filter(|(way, density)| {
        let meaning = &rule.queries[way.query];
        *density != Ranks::DENSITIES && meaning.readers.contains(Profile::current()) && !meaning.is_sniff()
    })
}

/// The rule's own tests at the lower and at the upper end. An equality is neither.
fn bounds<'a>(rule: &'a Rule, way: &Alternative) -> [Option<&'a Test>; 2] {
    let meaning = &rule.queries[way.query];
    let terms = meaning.branches[way.branch].density_bounds(&meaning.query);
    terms.map(|bound| {
        Some(bound.filter(|(term, _)| term.comparison != Comparison::Equal)?.0.test(&meaning.query))
    })
}

impl DensityRules {
    pub fn of(occurrences: &Occurrences, rules: &Rules) -> DensityRules {
        let mut ladders: HashMap<Region, Ladder> = HashMap::new();
        let mut is_seen = vec![false; rules.distinct.len()];
        for (occurrence, index) in rules
            .of_occurrence
            .iter()
            .enumerate()
            .filter_map(|(occurrence, rule)| Some((occurrence, (*rule)?)))
        {
            if std::mem::replace(&mut is_seen[index], true) {
                continue;
            }
            let rule = &rules.distinct[index];
            for (way, density) in by_density(rule) {
                let ladder = ladders.entry(way.region.freed(&Axis::Density)).or_default();
                ladder.matched = ladder.matched.union(CommonRatios::within(density));
                if let [Some(lower), _] = bounds(rule, way)
                    && occurrences[occurrence].is_on()
                {
                    let quoted = quote(rule.queries[way.query].query.slice(&lower.span));
                    let place = occurrences.place(
                        &occurrences[occurrence],
                        &(rule.start + lower.span.start..rule.start + lower.span.end),
                    );
                    ladder.starts.push(Start { rank: density.low, rule: index, quoted, place });
                }
            }
        }
        ladders.values_mut().for_each(|ladder| sort_by_key(&mut ladder.starts, |start| start.rank));
        DensityRules(ladders)
    }

    /// The first gap after the rule, which is the distinct rule at `index`.
    pub fn gap_above(&self, index: usize, rule: &Rule) -> Option<Problem> {
        // `(max-resolution: 1x), (min-resolution: 2x)` leaves the middle out on purpose.
        let last_start = by_density(rule).map(|(_, density)| density.low).max()?;
        by_density(rule).filter(|(_, density)| density.high >= last_start).find_map(|(way, density)| {
            let upper = bounds(rule, way)[1]?;
            let ladder = self.0.get(&way.region.freed(&Axis::Density))?;
            let later = &ladder.starts[ladder.starts.partition_point(|start| start.rank <= density.high)..];
            let next = later.first().filter(|start| start.rule != index)?;
            let between = CommonRatios::within(Ranks { low: density.high + 1, high: next.rank - 1 });
            let ratio = decimal(&between.without(ladder.matched).lowest()?, 1, Side::On);
            let message = format!(
                "A screen with a ratio of {ratio} matches neither {} nor {}. \
                 Write the two with one number, and `<` or `>` on one side, so that they meet.",
                quote(rule.queries[way.query].query.slice(&upper.span)),
                next.quoted
            );
            Some(Problem {
                related: vec![next.place],
                ..Problem::new(Code::DensityGap, &upper.span, message)
            })
        })
    }
}
