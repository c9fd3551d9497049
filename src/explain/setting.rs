//! Fixes all but the pixel ratio, so that an answer is a set of intervals.

use super::intervals::{self, Interval};
use crate::browsers::Profile;
use crate::normal::{self, Branch, Constraint, Medium, Term};
use crate::plan::Entry;
use crate::print::lower;
use crate::syntax::Query;
use std::collections::HashSet;

/// One device, on which the other features that the author wrote hold.
pub struct Setting {
    medium: Medium,
    /// Those features, as written and as a fallback would spell them.
    holding: HashSet<Constraint>,
    pub assumed: Vec<String>,
}

/// A list with no query in it matches everywhere.
fn is_blank(list: &[Entry]) -> bool {
    matches!(list, [entry] if entry.query.span.is_empty())
}

fn medium_of(input: &[Entry]) -> Medium {
    let screen = Medium::Is("screen".into());
    let about_density = input.iter().filter(|entry| entry.query.names_density);
    let media: Vec<_> =
        about_density.flat_map(|entry| &entry.branches).map(|branch| &branch.medium).collect();
    match media.first() {
        Some(&medium @ Medium::Is(_)) if !media.iter().any(|medium| medium.includes(&screen)) => {
            medium.clone()
        }
        _ => screen,
    }
}

impl Setting {
    pub fn of(input: &[Entry]) -> Setting {
        let plain = Setting::with(input, |_, term| term);
        let mut about_density = input
            .iter()
            .flat_map(|entry| entry.branches.iter().map(|branch| (&entry.query, branch)))
            .filter(|(query, branch)| {
                branch.medium.includes(&plain.medium) && branch.bounds(query).iter().any(Option::is_some)
            });
        let first = about_density.clone().next();
        let Some((query, branch)) =
            first.filter(|_| !about_density.any(|(query, branch)| plain.admits(query, branch)))
        else {
            return plain;
        };
        // `(not (hover)) and (resolution > 1x)` shows nothing of the ratio unless `hover` is taken to fail.
        let negated = branch.terms.iter().filter(|term| term.is_negated);
        let failing: HashSet<_> = negated.filter_map(|&term| Constraint::of(query, term)).collect();
        Setting::with(input, |query, term| {
            let opposite = term.negated();
            let fails =
                Constraint::of(query, opposite).is_some_and(|constraint| failing.contains(&constraint));
            if fails { opposite } else { term }
        })
    }

    /// `choose` is given each test as written, and returns it or its negation.
    fn with(input: &[Entry], choose: impl Fn(&Query, Term) -> Term) -> Setting {
        let medium = medium_of(input);
        let mut assumed = Vec::new();
        if let Medium::Is(name) = &medium {
            assumed.push(name.to_string());
        }
        let mut holding = HashSet::new();
        for query in input.iter().map(|entry| &entry.query) {
            for term in Term::as_written(query).map(|term| choose(query, term)) {
                let Some(constraint) = Constraint::of(query, term) else { continue };
                let text =
                    [if term.is_negated { "not " } else { "" }, query.slice(&term.test(query).span)].concat();
                if holding.insert(constraint) && assumed.last() != Some(&text) {
                    assumed.push(text);
                }
                holding.extend(lower(query, term, false).and_then(|lowered| lowered.constraint));
            }
        }
        Setting { medium, holding, assumed }
    }

    /// The ratios that match if every test is taken at its word.
    pub fn meant(&self, list: &[Entry]) -> Vec<Interval> {
        self.union(list, |entry| entry.branches.clone())
    }

    /// The ratios that match in one browser.
    pub fn matched(&self, list: &[Entry], profile: Profile) -> Vec<Interval> {
        if profile == Profile::OldWebkit && !is_blank(list) && list.iter().any(|entry| entry.query.voids_list)
        {
            return Vec::new();
        }
        self.union(list, |entry| normal::branches_in(profile, &entry.query).unwrap_or_default())
    }

    fn union(&self, list: &[Entry], branches: impl Fn(&Entry) -> Vec<Branch>) -> Vec<Interval> {
        if is_blank(list) {
            return vec![Interval::every_ratio()];
        }
        let applying = list.iter().flat_map(|entry| {
            let applying = branches(entry).into_iter().filter(|branch| self.admits(&entry.query, branch));
            applying.map(|branch| (branch.density, Interval::of(&entry.query, &branch)))
        });
        intervals::union(applying.collect())
    }

    fn admits(&self, query: &Query, branch: &Branch) -> bool {
        let mut constraints = branch.terms.iter().filter_map(|&term| Constraint::of(query, term));
        branch.medium.includes(&self.medium)
            && constraints.all(|constraint| self.holding.contains(&constraint))
    }
}
