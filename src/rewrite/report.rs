//! Rewrites of sites, in the offsets of the pieces that hold them.

use super::result::Rewrite;
use super::sheet::Rewrites;
use crate::browsers::Namer;
use crate::cascade::{skipped_queries, skips};
use crate::edit::splice;
use crate::outcome::{Change, Outcome};
use crate::settings::Settings;
use crate::sites::{Site, Sites};

/// A piece with nothing to change, to say or to list has no outcome.
pub fn outcomes_by_piece(sites: &Sites, rewrites: &Rewrites, settings: &Settings) -> Vec<Outcome> {
    let namer = settings.changes.then(|| Namer::new(&settings.browsers));
    let mut skipped = skipped_queries(sites, settings).into_iter().peekable();
    let in_pieces = rewrites.chunk_by(|a, b| sites[a.0].piece == sites[b.0].piece);
    let outcomes = in_pieces.map(|rewrites| {
        let mut outcome = Outcome { input: sites[rewrites[0].0].piece, ..Outcome::default() };
        for (index, rewrite) in rewrites {
            let site = &sites[*index];
            outcome.edits.extend(rewrite.edits.iter().map(|edit| sites.locate_edit(site, edit)));
            outcome.warnings.extend(rewrite.problems.iter().map(|problem| problem.warning(sites, site)));
            if rewrite.is_list_in_scope {
                let extent = sites.locate(site, &rewrite.extent);
                outcome.lists.push([extent.start, extent.end]);
            }
            if let Some(namer) = namer.as_ref().filter(|_| !rewrite.edits.is_empty()) {
                let mut change = change_of(sites, site, rewrite, namer);
                change.browsers.retain(|browser| !skips(browser, site, sites, settings));
                outcome.changes.push(change);
            }
        }
        if let Some(warning) = skipped.next_if(|warning| warning.place.input == outcome.input) {
            let at = outcome.warnings.partition_point(|other| other.place < warning.place);
            outcome.warnings.insert(at, warning);
        }
        outcome
    });
    outcomes.filter(|outcome| *outcome != Outcome { input: outcome.input, ..Outcome::default() }).collect()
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
