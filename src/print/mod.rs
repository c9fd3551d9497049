//! Prints branches as queries, in the author's style.

mod density;
mod other;
mod style;

pub use density::{Bound, modernized};
pub use other::lower;
pub use style::comma_spacing;

use crate::Span;
use crate::browsers::Form;
use crate::normal::{Branch, Medium, Ranks, Region};
use crate::syntax::{Modifier, Query, Test};
use std::borrow::Cow;

/// A branch as one Level 3 query, ready to be printed in any form.
pub struct Level3<'q> {
    query: &'q Query,
    /// `only screen`, `not all` or nothing.
    head: Cow<'q, str>,
    parts: Vec<(&'q Test, Part<'q>)>,
    /// Where it matches, which is the branch less the steps on its strict bounds.
    pub region: Region,
}

enum Part<'q> {
    Density(Bound),
    Other(Cow<'q, str>),
}

impl<'q> Level3<'q> {
    /// Fails with the span of a test that Level 3 cannot spell.
    pub fn of(query: &'q Query, branch: &Branch) -> Result<Self, Span> {
        let mut head = head(query, &branch.medium);
        let (mut parts, mut constraints, mut density) = (Vec::new(), Vec::new(), Ranks::DENSITIES);
        let bounds = branch.bounds(query);
        let is_alone = branch.terms.len() == 1 && branch.medium == Medium::All;
        for &term in &branch.terms {
            let test = term.test(query);
            if test.density().is_none() {
                let lowered = other::lower(query, term, is_alone).ok_or_else(|| test.span.clone())?;
                if lowered.is_negated {
                    head = "not all".into();
                }
                constraints.extend(lowered.constraint);
                parts.push((test, Part::Other(lowered.text)));
            } else if let Some((_, value)) = bounds.iter().flatten().find(|(bound, _)| *bound == term) {
                let bound = Bound::new(term.comparison, value);
                density = density.intersect(bound.ranks);
                parts.push((test, Part::Density(bound)));
            }
        }
        Ok(Level3 { query, head, parts, region: Region::new(branch.medium.clone(), constraints, density) })
    }

    /// `None` if the form cannot hold one of the numbers.
    pub fn print(&self, form: Form) -> Option<String> {
        let mut text = String::with_capacity(96);
        text.push_str(&self.head);
        let mut previous_end = self.query.medium.as_ref().map_or(0, |medium| medium.end);
        for (test, part) in &self.parts {
            if !text.is_empty() {
                text.push_str(style::conjunction(self.query, previous_end..test.span.start));
            }
            match part {
                Part::Density(bound) => {
                    style::write_test(&mut text, self.query, test, &bound.name(form), &bound.value(form)?)
                }
                Part::Other(copied) => text.push_str(copied),
            }
            previous_end = test.span.end;
        }
        Some(if text.is_empty() { "all".into() } else { text })
    }
}

fn head<'q>(query: &'q Query, medium: &Medium) -> Cow<'q, str> {
    let Some(name) = &query.medium else { return "".into() };
    let written = &query.source[query.span.start..name.end];
    match (query.modifier, medium) {
        (Some(Modifier::Not), Medium::All) => "".into(),
        _ if !written.contains("/*") => written.into(),
        (Some(Modifier::Not), _) => ["not ", query.slice(name)].concat().into(),
        _ => ["only ", query.slice(name)].concat().into(),
    }
}

/// A branch of a negated Level 3 query, which has at most one term, with no step on its bound.
pub fn exactly(query: &Query, branch: &Branch) -> Option<String> {
    match branch.terms[..] {
        [term] if term.test(query).density().is_some() => Some(format!(
            "(resolution {} {})",
            term.comparison.symbol(),
            query.slice(&term.test(query).value)
        )),
        _ => Level3::of(query, branch).ok()?.print(Form::Dppx),
    }
}
