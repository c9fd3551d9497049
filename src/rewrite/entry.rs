//! One query of a list that is being rewritten.

use crate::analysis::{Branch, Lengths, Meaning, is_implausible};
use crate::browsers::Profiles;
use crate::lower::{Audience, hidden_from_old_webkit, in_level_3};
use crate::syntax::{Condition, Family, Form, Query, Spelling};

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A bound may have moved, to close a gap.
    Author,
    Modernized,
    Replacement,
    /// It gives current browsers the widths that a replacement lost by stepping to a whole pixel.
    Sliver,
    Fallback {
        form: Form,
        needed_by: Profiles,
    },
}

pub struct Entry {
    pub meaning: Meaning,
    /// The index of the author's query that this is, or was made from.
    pub slot: usize,
    pub origin: Origin,
}

impl Entry {
    pub fn new(query: Query, slot: usize, origin: Origin) -> Entry {
        Entry { meaning: Meaning::of(query, Lengths::ByUnit), slot, origin }
    }

    pub fn query(&self) -> &Query {
        &self.meaning.query
    }

    /// Whether it is the author's text, with at most some names and values changed.
    pub fn is_in_place(&self) -> bool {
        matches!(self.origin, Origin::Author | Origin::Modernized)
    }

    /// Whether it was understood, and is no browser sniff.
    pub fn is_understood(&self) -> bool {
        self.query().fault.is_none() && (self.origin == Origin::Replacement || !self.meaning.is_sniff())
    }

    /// An invalid test stays where its author will find it.
    pub fn may_change(&self) -> bool {
        self.is_understood() && self.query().mistakes().next().is_none()
    }

    /// Whether Less, which puts `and` between nested queries, would make another meaning of it than of its fallbacks.
    pub fn changes_when_joined(&self) -> bool {
        let query = self.query();
        let is_loose =
            query.is_negated() || matches!(query.condition, Some(Condition::Not(_) | Condition::Or(_)));
        query.dialect.is_less && is_loose
    }

    pub fn is_implausible(&self) -> bool {
        self.query().density_tests().any(|(test, density)| is_implausible(test, density))
    }

    /// The prefix of a query such as `(-webkit-device-pixel-ratio >= 2)`, which its fallbacks keep.
    pub fn own_prefix(&self) -> Option<Form> {
        let query = self.query();
        let prefixes = query.uses & Spelling::PREFIXES;
        let form = [Form::Webkit, Form::Moz].into_iter().find(|form| form.spelling() == prefixes);
        form.filter(|_| query.has_only(Family::Prefixed) && !query.is_level_3())
    }

    /// The query for the widths that `whole`, made of the same branch, lost by stepping to a whole pixel.
    pub fn sliver(&self, branch: &Branch, audience: Audience, whole: &Entry) -> Option<Entry> {
        let fine = in_level_3(self.query(), branch, Audience { cuts_lengths: false, ..audience }).ok()?;
        let fine = Meaning::of(fine, Lengths::ByUnit);
        let loses_widths = fine.regions != whole.meaning.regions && !fine.query.is_negated();
        loses_widths.then(|| Entry::new(hidden_from_old_webkit(&fine.query), self.slot, Origin::Sliver))
    }

    /// Whether it is one of the queries that the promise is about.
    pub fn takes_fallbacks(&self, all_queries: bool) -> bool {
        let query = self.query();
        let is_in_scope = if query.density_tests().next().is_some() {
            query.has_only(Family::Resolution) || self.own_prefix().is_some() && self.may_change()
        } else if query.names_density() {
            // `(color) or (resolution: 2)`
            !self.meaning.branches.is_empty()
        } else {
            all_queries
        };
        is_in_scope && self.is_understood()
    }
}
