//! Warns about what the author wrote, whatever the targets.

use super::{Origin, Plan};
use crate::browsers::Abilities;
use crate::number::Rank;
use crate::syntax::{Family, Fault, Query};
use crate::warnings::Warning;

/// Half of 96: from here on, a number is more likely a dpi than a ratio.
const IMPLAUSIBLE_FROM: Rank = 48f32.to_bits() as Rank;

fn may_have_working_test(query: &Query) -> bool {
    // One test that no browser reads is the end of a plain chain of `and`.
    let is_chain = !query.is_negated() && !query.needs.contains(Abilities::LOGIC);
    let has_real_name = query.has(Family::Resolution) || query.has(Family::Prefixed);
    has_real_name && !(is_chain && query.has(Family::Nonexistent))
        || query.names_density && query.fault == Some(Fault::Opaque)
}

impl Plan<'_> {
    pub(super) fn lint(&mut self) {
        let has_working_test = self.entries.iter().any(|entry| may_have_working_test(&entry.query));
        for entry in self.entries.iter().filter(|entry| entry.origin == Origin::Author) {
            let query = &entry.query;
            match &query.fault {
                Some(Fault::Limit(limit)) => self.warnings.push(Warning::limit(*limit, &query.span)),
                Some(Fault::Invalid(mistake, span)) if query.names_density => {
                    self.warnings.push(Warning::invalid(query, *mistake, span))
                }
                _ => {}
            }
            if !entry.is_open() {
                continue;
            }
            self.warnings.extend(query.density_tests().filter_map(|(test, density)| match density.family {
                Family::WrongNotation => Some(Warning::wrong_notation(query, test, density)),
                Family::Nonexistent if !has_working_test => {
                    Some(Warning::unknown_feature(query, test, density))
                }
                Family::Resolution
                    if density.rank >= IMPLAUSIBLE_FROM && !test.needs.contains(Abilities::DPI) =>
                {
                    Some(Warning::implausible(query, test))
                }
                _ => None,
            }));
        }
    }
}
