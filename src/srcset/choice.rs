//! The file that a current browser with an empty cache takes.
//!
//! <https://html.spec.whatwg.org/multipage/images.html#select-an-image-source>

use super::screen::Screen;
use crate::number::float;
use crate::syntax::{Descriptor, Query, SizesRun, SrcsetCandidate, read_pixels};
use serde::Serialize;

/// The value of a `sizes` in px, unless its length has none that we can work out.
///
/// `auto` is the width that the image is laid out at, for one that may use it: a lazy image with a box.
pub fn size_on(screen: &Screen, sizes: &str, auto: Option<f64>) -> Option<f64> {
    let sizes = screen.in_pixels(sizes);
    let applies = |run: &&SizesRun| {
        let is_true = |query: &Query| query.span.is_empty() || screen.matches_query(query);
        !run.length.is_empty() && run.list.queries.iter().any(is_true)
    };
    let runs = SizesRun::parse_all(&sizes).ok()?;
    let Some(run) = runs.iter().find(applies) else { return Some(screen.width) };
    let length = &sizes[run.length.clone()];
    if length.eq_ignore_ascii_case("auto") {
        // Chromium reads no further entry, though the standard says to.
        return Some(auto.unwrap_or(screen.width));
    }
    read_pixels(length).map(|pixels| float(&pixels).max(0.0))
}

/// A candidate that a browser keeps.
#[derive(Serialize)]
pub struct Offer<'a> {
    /// As it is written.
    pub url: &'a str,
    /// Only for a `w` descriptor.
    pub width: Option<u32>,
    /// Only for any other.
    pub density: Option<f32>,
}

/// The candidates of a `srcset`, and then `src` unless one of them has a width. A `<source>` has an empty `src`.
pub fn offered_candidates<'a>(srcset: &'a str, src: &'a str) -> Vec<Offer<'a>> {
    let offer = |candidate: SrcsetCandidate| {
        let (width, density) = match candidate.descriptor.ok()? {
            Descriptor::Width(width) => (Some(width), None),
            Descriptor::Density(density) => (None, Some(density)),
        };
        Some(Offer { url: &srcset[candidate.url], width, density })
    };
    let mut offers = Vec::from_iter(SrcsetCandidate::parse_all(srcset).into_iter().filter_map(offer));
    if !src.is_empty() && offers.iter().all(|offer| offer.width.is_none()) {
        offers.push(Offer { url: src, width: None, density: Some(1.0) });
    }
    offers
}

/// The URL of the coarsest candidate that is dense enough, or else of the densest. Of equals, it is the first.
///
/// `size` is the value of `sizes`.
pub fn choose_candidate<'a>(srcset: &'a str, src: &'a str, size: f64, ratio: f64) -> Option<&'a str> {
    let (size, ratio) = (size as f32, ratio as f32);
    let density = |offer: &Offer| offer.density.unwrap_or(offer.width.unwrap_or_default() as f32 / size);
    let chosen = offered_candidates(srcset, src).into_iter().reduce(|best, next| {
        let (old, new) = (density(&best), density(&next));
        let is_better = if old < ratio { new > old } else { (ratio..old).contains(&new) };
        if is_better { next } else { best }
    });
    chosen.map(|offer| offer.url)
}
