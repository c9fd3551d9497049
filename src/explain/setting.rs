//! Fixes all but the pixel ratio, so that an answer is a set of intervals.

use super::intervals::{self, Interval};
use crate::browsers::Profile;
use crate::normal::{self, Branch, Constraint, Medium, Term};
use crate::plan::Entry;
use crate::print::lower;
use crate::syntax::Query;
use std::collections::HashSet;

/// One device, on which every other feature that the author wrote holds.
pub struct Setting {
    medium: Medium,
    /// Those features, as written and as a fallback would spell them.
    holding: HashSet<Constraint>,
    pub assumed: Vec<String>,
}

impl Setting {
    pub fn of(input: &[Entry]) -> Setting {
        let screen = Medium::Is("screen".into());
        let about_density = input.iter().filter(|entry| entry.query.names_density);
        let media: Vec<_> =
            about_density.flat_map(|entry| &entry.branches).map(|branch| &branch.medium).collect();
        let medium = match media.first() {
            Some(&medium @ Medium::Is(_)) if !media.iter().any(|medium| medium.includes(&screen)) => {
                medium.clone()
            }
            _ => screen,
        };
        let mut assumed = Vec::new();
        if let Medium::Is(name) = &medium {
            assumed.push(name.to_string());
        }
        let mut holding = HashSet::new();
        for query in input.iter().map(|entry| &entry.query) {
            for term in Term::as_written(query) {
                let Some(constraint) = Constraint::of(query, term) else { continue };
                let text = query.slice(&term.test(query).span);
                if holding.insert(constraint) && assumed.last().is_none_or(|last| last != text) {
                    assumed.push(text.into());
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
        if profile == Profile::OldWebkit && list.iter().any(|entry| entry.query.voids_list) {
            return Vec::new();
        }
        self.union(list, |entry| normal::branches_in(profile, &entry.query).unwrap_or_default())
    }

    fn union(&self, list: &[Entry], branches: impl Fn(&Entry) -> Vec<Branch>) -> Vec<Interval> {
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
