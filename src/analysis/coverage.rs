//! Whether regions cover a region.

use super::meaning::Meaning;
use super::ranks::Ranks;
use super::region::{Axis, Region};
use crate::browsers::{Profile, Profiles};
use tiny_sort::stable::sort_by_key;

/// Boxes in many dimensions can cut each other into very many parts.
const MOST_CUTS: usize = 2000;

/// Those of `profiles` in which `list` does not match all of `region`.
///
/// Queries add up along density alone, and `40em` is not compared with `640px`. So a profile may be named
/// although the list covers the region there. That adds a needless fallback, and never gives a wrong answer.
pub fn missing_in<'a>(
    profiles: Profiles,
    region: &Region,
    list: impl Iterator<Item = &'a Meaning>,
) -> Profiles {
    if region.is_empty() {
        return Profiles::default();
    }
    let wanted = region.ranks(&Axis::Density);
    let mut missing = profiles;
    let mut parts: Vec<(Ranks, Profiles)> = Vec::new();
    for meaning in list {
        if missing.without(meaning.readers) == missing {
            continue;
        }
        for other in &meaning.regions {
            let density = other.ranks(&Axis::Density);
            if !density.overlaps(wanted) || !other.includes_apart_from(&Axis::Density, region) {
                continue;
            } else if density.includes(wanted) {
                missing = missing.without(meaning.readers);
            } else {
                parts.push((density, meaning.readers));
            }
        }
        if missing.is_empty() {
            return missing;
        }
    }
    sort_by_key(&mut parts, |(density, _)| density.low);
    missing.filter(|profile| {
        let mut first_unmatched = wanted.low;
        for (density, readers) in &parts {
            if readers.contains(profile) && density.low <= first_unmatched {
                first_unmatched = first_unmatched.max(density.high + 1);
            }
        }
        first_unmatched <= wanted.high
    })
}

/// A part of `region` that none of `others` touches, and that `counts`: the proof that they do not cover it.
/// What does not count has no part that does.
pub fn uncovered(region: &Region, others: &[Region], counts: impl Fn(&Region) -> bool) -> Option<Region> {
    let mut pending = vec![(region.clone(), others)];
    for _ in 0..MOST_CUTS {
        let (part, others) = pending.pop()?;
        if part.is_empty() || !counts(&part) {
            continue;
        }
        let Some(index) = others.iter().position(|other| !other.is_empty() && other.overlaps(&part)) else {
            return Some(part);
        };
        pending.extend(part.without(&others[index]).into_iter().map(|rest| (rest, &others[index + 1..])));
    }
    None
}

/// Whether `list` matches in `judge` wherever `query` matches in `reader`, rightly or not.
pub fn is_matched_by<'a>(
    query: &Meaning,
    reader: Profile,
    list: impl Iterator<Item = &'a Meaning> + Clone,
    judge: Profile,
) -> bool {
    query
        .matches_in(reader)
        .iter()
        .all(|(_, region)| missing_in(judge.into(), region, list.clone()).is_empty())
}
