//! Rewrites of occurrences, in the offsets of the pieces that contain them.

use super::result::Rewrite;
use super::sheet::Rewrites;
use crate::browsers::Namer;
use crate::cascade::{skips, unsupported_css};
use crate::edit::splice;
use crate::occurrences::{Occurrence, Occurrences};
use crate::outcome::{Change, Outcome};
use crate::settings::Settings;
use tiny_sort::stable::sort_by_key;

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
    let unsupported = unsupported_css(occurrences, settings).into_iter();
    let notes = unsupported.map(|note| Outcome {
        input: note.place.input,
        warnings: vec![note],
        ..Outcome::default()
    });
    let has_content = |outcome: &Outcome| *outcome != Outcome { input: outcome.input, ..Outcome::default() };
    let mut outcomes = Vec::from_iter(outcomes.filter(has_content).chain(notes));
    sort_by_key(&mut outcomes, |outcome| outcome.input);
    outcomes.dedup_by(|note, outcome| {
        let is_same_piece = note.input == outcome.input;
        if let Some(note) = note.warnings.pop_if(|_| is_same_piece) {
            outcome
                .warnings
                .insert(outcome.warnings.partition_point(|other| other.place <= note.place), note);
        }
        is_same_piece
    });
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
