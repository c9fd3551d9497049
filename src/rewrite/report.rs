//! Rewrites of occurrences, in the offsets of the pieces that contain them.

use super::result::Rewrite;
use super::sheet::Rewrites;
use crate::browsers::Namer;
use crate::cascade::{skips, unsupported_css};
use crate::edit::splice;
use crate::occurrences::{Occurrence, Occurrences};
use crate::outcome::{Change, Outcome};
use crate::settings::Settings;

/// A piece with nothing to change, to say or to list has no outcome.
pub fn outcomes_by_piece(
    occurrences: &Occurrences,
    rewrites: &Rewrites,
    settings: &Settings,
) -> Vec<Outcome> {
    let namer = settings.changes.then(|| Namer::new(&settings.browsers));
    let in_pieces = rewrites.chunk_by(|a, b| occurrences[a.0].piece == occurrences[b.0].piece);
    let outcomes = in_pieces.map(|rewrites| {
        let mut outcome = Outcome { input: occurrences[rewrites[0].0].piece, ..Outcome::default() };
        for (index, rewrite) in rewrites {
            let occurrence = &occurrences[*index];
            outcome.edits.extend(rewrite.edits.iter().map(|edit| occurrences.locate_edit(occurrence, edit)));
            outcome
                .warnings
                .extend(rewrite.problems.iter().map(|problem| problem.warning(occurrences, occurrence)));
            if rewrite.is_list_in_scope {
                let extent = occurrences.locate(occurrence, &rewrite.extent);
                outcome.lists.push([extent.start, extent.end]);
            }
            if let Some(namer) = namer.as_ref().filter(|_| !rewrite.edits.is_empty()) {
                let mut change = change_of(occurrences, occurrence, rewrite, namer);
                change.browsers.retain(|browser| !skips(browser, occurrence, occurrences, settings));
                outcome.changes.push(change);
            }
        }
        outcome
    });
    let mut outcomes: Vec<_> = outcomes
        .filter(|outcome| *outcome != Outcome { input: outcome.input, ..Outcome::default() })
        .collect();
    for warning in unsupported_css(occurrences, settings) {
        let input = warning.place.input;
        let index = outcomes.partition_point(|outcome| outcome.input < input);
        if outcomes.get(index).is_none_or(|outcome| outcome.input != input) {
            outcomes.insert(index, Outcome { input, ..Outcome::default() });
        }
        let warnings = &mut outcomes[index].warnings;
        warnings.insert(warnings.partition_point(|other| other.place <= warning.place), warning);
    }
    outcomes
}

fn change_of(occurrences: &Occurrences, occurrence: &Occurrence, rewrite: &Rewrite, namer: &Namer) -> Change {
    let span = rewrite.changed_span();
    let place = occurrences.locate(occurrence, &span);
    Change {
        start: place.start,
        end: place.end,
        text: splice(&occurrences.content(occurrence).written, span, &rewrite.edits),
        steps: rewrite.steps.clone(),
        browsers: namer.names(rewrite.needed_by),
    }
}
