//! Rewrites of sites, in the offsets of the pieces that hold them.

use super::result::{Rewrite, Step};
use super::sheet::Rewrites;
use crate::browsers::Namer;
use crate::edit::splice;
use crate::outcome::Outcome;
use crate::sites::{Site, Sites};
use serde::Serialize;

/// One list, `sizes` value or declaration that the rewrite changes: `start` to `end` becomes `text`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Change {
    pub start: usize,
    pub end: usize,
    pub text: String,
    pub steps: Vec<Step>,
    /// The targets that got it wrong as it was written.
    pub browsers: Vec<String>,
}

/// What becomes of one piece.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct PieceOutcome {
    /// The index of the piece.
    pub piece: usize,
    pub outcome: Outcome,
    /// Empty unless they were asked for.
    pub changes: Vec<Change>,
}

/// For sites that are all in one piece.
pub fn outcome_of(sites: &Sites, rewrites: &Rewrites) -> Outcome {
    outcomes_by_piece(sites, rewrites, None).pop().map(|piece| piece.outcome).unwrap_or_default()
}

/// With the names of the targets, it also lists the changes.
pub fn outcomes_by_piece(sites: &Sites, rewrites: &Rewrites, browsers: Option<&[&str]>) -> Vec<PieceOutcome> {
    let namer = browsers.map(Namer::new);
    let in_pieces = rewrites.chunk_by(|a, b| sites[a.0].piece == sites[b.0].piece);
    let outcomes = in_pieces.map(|rewrites| {
        let (mut outcome, mut changes) = (Outcome::default(), Vec::new());
        for (index, rewrite) in rewrites {
            let site = &sites[*index];
            outcome.edits.extend(rewrite.edits.iter().map(|edit| sites.locate_edit(site, edit)));
            let problems = rewrite.problems.iter();
            outcome
                .warnings
                .extend(problems.map(|problem| problem.to_warning(sites.locate(site, &problem.span))));
            if rewrite.is_list_in_scope {
                let extent = sites.locate(site, &rewrite.extent);
                outcome.lists.push([extent.start, extent.end]);
            }
            if let Some(namer) = namer.as_ref().filter(|_| !rewrite.edits.is_empty()) {
                changes.push(change_of(sites, site, rewrite, namer));
            }
        }
        PieceOutcome { piece: sites[rewrites[0].0].piece, outcome, changes }
    });
    outcomes.filter(|piece| piece.outcome != Outcome::default()).collect()
}

fn change_of(sites: &Sites, site: &Site, rewrite: &Rewrite, namer: &Namer) -> Change {
    let span = rewrite.changed_span();
    let place = sites.locate(site, &span);
    Change {
        start: place.start,
        end: place.end,
        text: splice(&sites.content(site).written, span, &rewrite.edits),
        steps: rewrite.steps.clone(),
        browsers: namer.names(rewrite.needed_by),
    }
}
