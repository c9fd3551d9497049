//! The queries with a part that a template fills in. Only their spelling is judged, as their values are not known.

use super::entry::{Entry, Origin};
use super::plan::Plan;
use crate::browsers::Profiles;
use crate::code::Code;
use crate::problems::Problem;
use crate::syntax::{Fault, Form, List, Outline, Spelling, has_hole};

const UNKNOWN: &str = "These browsers get no fallback, because part of the query is only known when the code runs. \
                       Write it out in full, or add the fallback by hand.";

impl Plan {
    /// A fallback can repeat the name in `(resolution: ${ratio}dppx)`. Any other target that needs one gets a warning.
    pub(super) fn serve_holes(&mut self) {
        if !has_hole(&self.source) {
            return;
        }
        let outlines: Vec<_> = self.outlines().collect();
        let (mut added, mut refusals) = (Vec::new(), Vec::new());
        // A prefixed query is meant for some browsers alone.
        for (index, entry, outline) in
            outlines.iter().filter(|(.., outline)| !outline.uses.intersects(Spelling::PREFIXES))
        {
            let equivalents = outlines.iter().filter(|(.., other)| outline.may_be_respelled_as(other));
            let mut blind = equivalents.fold(self.targets(), |blind, (.., equivalent)| {
                blind.without(Profiles::reading(equivalent.uses))
            });
            for form in Form::ALL {
                let Some(text) = outline.in_form(form) else { continue };
                let uses = Outline::of(&text).uses;
                let needed_by = blind.filter(|target| target.form() == form && target.reads(uses));
                let fallback =
                    List::parse(&text, entry.query().dialect).ok().and_then(|mut list| list.queries.pop());
                if let Some(query) = fallback.filter(|_| !needed_by.is_empty()) {
                    added.push((*index, Entry::new(query, entry.slot, Origin::Fallback { form, needed_by })));
                    blind = blind.without(needed_by);
                }
            }
            if !blind.is_empty() {
                refusals.push((Problem::new(Code::NoFallback, &entry.query().span, UNKNOWN.into()), blind));
            }
        }
        self.insert(added);
        self.refuse(refusals);
    }

    fn outlines(&self) -> impl Iterator<Item = (usize, &Entry, Outline<'_>)> {
        self.entries.iter().enumerate().filter_map(|(index, entry)| {
            let query = entry.query();
            let is_in_scope = self.settings.all_queries || query.names_density();
            let is_holed = matches!(query.fault, Some(Fault::Variable)) && has_hole(query.text());
            (is_in_scope && is_holed).then(|| (index, entry, Outline::of(query.text())))
        })
    }
}
