//! `density-mismatch`: two spellings in one list that disagree at a common ratio.

use crate::analysis::{Axis, CommonRatios, Meaning, Region, Rule, SCREEN, is_implausible};
use crate::browsers::Profiles;
use crate::code::Code;
use crate::number::{Side, decimal};
use crate::problems::{Problem, quote};
use crate::syntax::{Form, Spelling};

/// No hand-written list has this many different density queries, and they are compared in pairs.
const MOST_COMPARED: usize = 64;

struct Spelled<'a> {
    meaning: &'a Meaning,
    form: Form,
    /// What else it asks of a screen.
    rest: Region,
    ratios: CommonRatios,
}

fn spelled(meaning: &Meaning) -> Option<Spelled<'_>> {
    let query = &meaning.query;
    let [region] = &meaning.regions[..] else { return None };
    let is_judged = query.density_tests().next().is_some()
        && !query.uses.contains(Spelling::MISSPELLED)
        && !query.density_tests().any(|(test, density)| is_implausible(test, density))
        && !meaning.is_sniff()
        && region.ranks(&Axis::Medium).overlaps(SCREEN);
    is_judged.then(|| Spelled {
        meaning,
        form: Form::of(query.uses),
        rest: region.freed(&Axis::Density).freed(&Axis::Medium),
        ratios: CommonRatios::within(region.ranks(&Axis::Density)),
    })
}

pub fn density_mismatch(rule: &Rule, targets: Profiles) -> Option<Problem> {
    let has_old_opera = targets.iter().any(|target| target.reads(Spelling::OPERA));
    let is_read = |query: &Spelled| query.form != Form::O || has_old_opera;
    let all: Vec<_> =
        rule.queries.iter().filter_map(spelled).filter(is_read).take(MOST_COMPARED + 1).collect();
    if all.len() > MOST_COMPARED {
        return None;
    }
    // A query with a true equivalent in the other spelling was not meant to be this one's.
    let has_equivalent = |query: &Spelled, form| {
        all.iter().any(|other| other.form == form && other.ratios == query.ratios && other.rest == query.rest)
    };
    let disagree = |(a, b): &(&Spelled, &Spelled)| {
        let are_related = a.form != b.form && a.rest == b.rest && a.ratios.without(b.ratios) != a.ratios;
        are_related && !has_equivalent(a, b.form) && !has_equivalent(b, a.form)
    };
    let mut pairs =
        all.iter().enumerate().flat_map(|(at, later)| all[..at].iter().map(move |earlier| (earlier, later)));
    let (earlier, later) = pairs.find(disagree)?;
    let only_earlier = earlier.ratios.without(later.ratios);
    let ratio = only_earlier.union(later.ratios.without(earlier.ratios)).lowest()?;
    let (matching, failing) =
        if only_earlier.lowest().as_ref() == Some(&ratio) { (earlier, later) } else { (later, earlier) };
    let ratio = decimal(&ratio, 1, Side::On);
    let message = format!(
        "The two spellings disagree: at a ratio of {ratio}, {} matches and {} does not. \
         Write the same density in both: 1dppx is 96dpi.",
        quote(matching.meaning.query.text()),
        quote(failing.meaning.query.text())
    );
    Some(Problem::new(Code::DensityMismatch, &later.meaning.query.span, message))
}
