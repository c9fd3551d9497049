//! One list on its way from what the author wrote to what is printed.

use super::entry::{Entry, Origin};
use crate::analysis::{Lengths, Meaning};
use crate::browsers::Profiles;
use crate::edit::Span;
use crate::limits::Limit;
use crate::outcome::Step;
use crate::print::comma_spacing;
use crate::problems::{Harm, Problem, mistakes_in};
use crate::settings::Settings;
use crate::syntax::List;
use std::rc::Rc;

/// Where a list stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Media,
    /// It allows no media type, and so no `not all and`.
    Sizes,
    /// A list of Less, which may be joined to another with `and`. `not all and` would then negate both.
    Less,
}

pub struct Plan {
    pub settings: Settings,
    pub context: Context,
    pub source: Rc<str>,
    /// Where each of the author's queries stands.
    pub slots: Vec<Span>,
    pub commas: Vec<usize>,
    pub comments: Vec<Span>,
    /// What follows each new query.
    pub separator: String,
    pub is_in_scope: bool,
    pub entries: Vec<Entry>,
    pub problems: Vec<Problem>,
    pub steps: Vec<Step>,
    /// The targets that got the list wrong as it was written.
    pub needed_by: Profiles,
    /// What those showed.
    pub harm: Harm,
}

impl Plan {
    pub fn new(list: &List, context: Context, settings: &Settings) -> Result<Plan, Limit> {
        let separator = comma_spacing(list).into();
        let slots = list.queries.iter().map(|query| query.span.clone()).collect();
        let is_in_scope = settings.all_queries || list.queries.iter().any(|query| query.names_density());
        let is_less = list.queries.iter().any(|query| query.dialect.is_less);
        let meanings = Meaning::of_all(list.queries.clone(), Lengths::ByUnit)?.into_iter().enumerate();
        Ok(Plan {
            settings: settings.clone(),
            context: if is_less { Context::Less } else { context },
            source: list.source.clone(),
            slots,
            commas: list.commas.clone(),
            comments: list.comments.clone(),
            separator,
            is_in_scope,
            entries: meanings
                .map(|(slot, meaning)| Entry { meaning, slot, origin: Origin::Author })
                .collect(),
            problems: Vec::new(),
            steps: Vec::new(),
            needed_by: Profiles::default(),
            harm: Harm::default(),
        })
    }

    pub fn run(mut self) -> Result<Plan, Limit> {
        let Settings { add, remove, modernize, .. } = self.settings;
        self.close_gaps();
        if !self.is_in_scope {
            return Ok(self);
        }
        let right_as_written = self.right_before_replacing();
        if modernize {
            self.modernize();
            self.needed_by = self.readers_of_modernized().without(right_as_written);
        }
        self.find_mistakes();
        if add {
            let stuck = self.stuck_targets();
            self.replace_rem();
            self.replace_fractions();
            // A step on a replaced bound can uncover a prefixed query, which a second run would then convert.
            if self.replace() && modernize {
                self.modernize();
            }
            let misreaders = self.needed_by;
            self.add()?;
            self.serve_holes();
            self.needed_by = self.needed_by.without(right_as_written).union(misreaders);
            self.harm = self.harm(stuck, self.needed_by);
        }
        if remove {
            self.remove();
        }
        Ok(self)
    }

    pub(super) fn find_mistakes(&mut self) {
        self.problems = mistakes_in(self.meanings(), self.settings.all_queries, self.targets());
    }

    pub fn targets(&self) -> Profiles {
        self.settings.targets.profiles
    }

    pub fn meanings(&self) -> impl Iterator<Item = &Meaning> + Clone {
        self.entries.iter().map(|entry| &entry.meaning)
    }

    pub(super) fn takes_fallbacks(&self, entry: &Entry) -> bool {
        entry.takes_fallbacks(self.settings.all_queries)
    }

    /// Drops each entry that the others make needless, from the last, so that the first of two equivalents stays.
    pub(super) fn prune(&mut self, is_needless: impl Fn(&Entry, Others) -> bool) {
        for index in (0..self.entries.len()).rev() {
            let (before, after) = (&self.entries[..index], &self.entries[index + 1..]);
            if is_needless(&self.entries[index], before.iter().chain(after)) {
                self.entries.remove(index);
            }
        }
    }
}

pub(super) type Others<'a> = std::iter::Chain<std::slice::Iter<'a, Entry>, std::slice::Iter<'a, Entry>>;
