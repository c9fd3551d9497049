//! `doubled-sizes`: an entry that grows with the density, which the browser has already multiplied by.
//! And an entry with nothing in it, which is `invalid-query`.

use crate::analysis::{Axis, Lengths, Meaning, Region};
use crate::code::Code;
use crate::edit::{Span, trimmed};
use crate::number::{Exact, read_literal};
use crate::occurrences::Content;
use crate::problems::{Problem, quote};
use crate::syntax::SizesRun;

/// An entry is compared with this many after it.
const LOOK_AHEAD: usize = 64;

struct Entry<'a> {
    /// Its run of entries, which share a length.
    span: Span,
    region: Region,
    length: &'a str,
}

pub fn doubled_sizes(content: &Content) -> Vec<Problem> {
    let mut entries = Vec::new();
    for SizesRun { list, length, .. } in content.sizes().unwrap_or_default() {
        let span = list.queries[0].span.start..length.end;
        let regions = match list.queries[0].span.is_empty() {
            true => vec![Region::default()],
            false => {
                let meanings = Meaning::of_all(list.queries.clone(), Lengths::InPixels).unwrap_or_default();
                meanings.into_iter().flat_map(|meaning| meaning.regions).collect()
            }
        };
        let length = &content.css[length.clone()];
        entries.extend(regions.into_iter().map(|region| Entry { span: span.clone(), region, length }));
    }
    let problems = entries.iter().enumerate().filter_map(|(at, entry)| {
        let other = entries[at + 1..].iter().take(LOOK_AHEAD).find(|later| takes_over(later, entry))?;
        let is_other_coarser = other.region.ranks(&Axis::Density).low < entry.region.ranks(&Axis::Density).low;
        let (coarse, dense) = if is_other_coarser { (other, entry) } else { (entry, other) };
        let message = format!(
            "A denser screen gets {} here, and a coarser one {}. The browser multiplies by the density itself, \
             so it loads a file that is too large. Write the width that the image is shown at.",
            quote(dense.length),
            quote(coarse.length)
        );
        let (dense, coarse) = comparable(dense.length, coarse.length)?;
        (dense > coarse).then(|| Problem::new(Code::DoubledSizes, &entry.span, message))
    });
    problems.collect()
}

pub fn empty_entries(content: &Content) -> Option<Problem> {
    let is_empty = |run: &SizesRun| run.length.is_empty() && run.list.queries[0].span.is_empty();
    let advice = match content.sizes().ok()? {
        [only] if is_empty(only) => {
            "`sizes` is empty, so it counts as `100vw`. Write the width that the image is shown at."
        }
        runs if runs.iter().any(is_empty) => {
            "An entry of `sizes` is empty, and browsers pass over it. Write its length, or remove the comma."
        }
        _ => return None,
    };
    Some(Problem::new(Code::InvalidQuery, &trimmed(&content.css), advice.into()))
}

/// Whether `later` is for the same windows as `entry`, at other densities.
fn takes_over(later: &Entry, entry: &Entry) -> bool {
    let density = |entry: &Entry| entry.region.ranks(&Axis::Density);
    later.span != entry.span
        && later.region.includes_apart_from(&Axis::Density, &entry.region)
        && !density(entry).includes(density(later))
}

/// The numbers of two lengths in one unit.
fn comparable(a: &str, b: &str) -> Option<(Exact, Exact)> {
    let ((a, unit), (b, other_unit)) = (read_literal(a).ok()?, read_literal(b).ok()?);
    (unit.eq_ignore_ascii_case(other_unit) && !unit.contains('(')).then_some((a, b))
}
