//! The rewrite of all the occurrences of a stylesheet or a page.

use super::image::rewrite_images;
use super::occurrence::rewrite_occurrence;
use super::result::Rewrite;
use crate::images::stacks_of;
use crate::limits::{Allowance, Limit};
use crate::memo::Memo;
use crate::occurrences::{OccurrenceKind, Occurrences};
use crate::settings::Settings;
use std::rc::Rc;
use tiny_sort::stable::sort_by_key;

/// Each rewrite under the index of its occurrence, in source order.
pub type Rewrites = Vec<(usize, Rc<Rewrite>)>;

pub fn rewrite_occurrences(occurrences: &Occurrences, settings: &Settings) -> Rewrites {
    let images = stacks_of(occurrences)
        .into_iter()
        .filter(|_| settings.image_set)
        .flat_map(|stack| rewrite_images(&stack, occurrences, settings));
    let images = images.map(|(occurrence, rewrite)| (occurrence, rewrite.into()));
    let mut allowance = Allowance::GROWTH;
    let mut rewrites = Rewrites::new();
    for (occurrence, rewrite) in rewrite_lists(occurrences, settings).chain(images) {
        let css = &occurrences.content(&occurrences[occurrence]).css;
        if !allowance.spend(rewrite.growth(), css.len()) {
            // Half a rewrite would look like a whole one.
            return vec![(occurrence, Rewrite::past_limit(Limit::Growth, css).into())];
        }
        rewrites.push((occurrence, rewrite));
    }
    if !rewrites.is_sorted_by_key(|(occurrence, _)| *occurrence) {
        sort_by_key(&mut rewrites, |(occurrence, _)| *occurrence);
    }
    rewrites
}

/// Equal lists are rewritten once.
fn rewrite_lists(
    occurrences: &Occurrences,
    settings: &Settings,
) -> impl Iterator<Item = (usize, Rc<Rewrite>)> {
    let mut by_content = Memo::default();
    let lists = occurrences.iter().enumerate();
    let lists = lists.filter(|(_, occurrence)| {
        occurrence.is_on() && occurrences.content(occurrence).kind != OccurrenceKind::Declaration
    });
    lists.map(move |(index, occurrence)| {
        let rewrite = by_content.get(occurrence.content, || {
            Rc::new(rewrite_occurrence(occurrences.content(occurrence), settings))
        });
        (index, rewrite.clone())
    })
}
