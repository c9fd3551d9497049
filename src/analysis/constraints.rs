//! What a media type and each kind of test ask of an axis.

use super::branches::{Branch, Term};
use super::ranks::Ranks;
use super::region::{Axis, Region};
use crate::number::{rank, rank_of};
use crate::syntax::{ASPECT_RATIO, Comparison, Home, Measure, PX, Query, Scale, Subject, unescaped};
use std::rc::Rc;

pub const SCREEN: Ranks = Ranks::point(0);
pub const OTHER_MEDIUM: Ranks = Ranks::point(1);
pub const PRINT: Ranks = Ranks::point(2);

/// How lengths in different units relate.
#[derive(Clone, Copy, PartialEq)]
pub enum Lengths {
    /// Not at all, which is true for any font size. A rewrite counts on no more.
    ByUnit,
    /// With 1em = 16px, as nearly all visitors have it.
    InPixels,
}

/// Features with two values, each as its test for "no", its test for "yes", and its bare name if that says yes.
const OPPOSITES: [[&str; 3]; 5] = [
    [" hover : none", " hover : hover", " hover"],
    [" any-hover : none", " any-hover : hover", " any-hover"],
    [" forced-colors : none", " forced-colors : active", " forced-colors"],
    [" prefers-color-scheme : light", " prefers-color-scheme : dark", ""],
    [
        " prefers-reduced-motion : no-preference",
        " prefers-reduced-motion : reduce",
        " prefers-reduced-motion",
    ],
];

pub fn region_of_branch(query: &Query, branch: &Branch, lengths: Lengths) -> Region {
    let of_terms = branch.terms.iter().map(|&term| of_term(query, term, lengths));
    let name = query.medium.as_ref().filter(|_| branch.has_medium && query.dialect.home == Home::Media);
    let of_medium = name.map_or_else(Vec::new, |name| of_medium(query.slice(name), query.is_negated()));
    of_terms.chain(of_medium).collect()
}

pub fn region_of_term(query: &Query, term: Term, lengths: Lengths) -> Region {
    [of_term(query, term, lengths)].into_iter().collect()
}

fn of_medium(name: &str, is_negated: bool) -> Vec<(Axis, Ranks)> {
    let name = unescaped(name).to_ascii_lowercase();
    match (name.as_str(), is_negated) {
        ("screen", false) => vec![(Axis::Medium, SCREEN)],
        ("print", false) => vec![(Axis::Medium, PRINT)],
        ("screen", true) => vec![(Axis::Medium, Ranks { high: PRINT.high, ..OTHER_MEDIUM })],
        ("print", true) => vec![(Axis::Medium, Ranks { low: SCREEN.low, ..OTHER_MEDIUM })],
        (_, false) => vec![(Axis::Medium, OTHER_MEDIUM), answer(name.into(), true)],
        (_, true) => vec![answer(name.into(), false)],
    }
}

fn answer(question: Rc<str>, is_yes: bool) -> (Axis, Ranks) {
    (
        Axis::Text(question),
        Ranks::satisfying(if is_yes { Comparison::Greater } else { Comparison::AtMost }, 0),
    )
}

fn of_term(query: &Query, term: Term, lengths: Lengths) -> (Axis, Ranks) {
    let test = term.test(query);
    match &test.subject {
        Subject::Density(density) => (Axis::Density, Ranks::satisfying(term.comparison, density.rank)),
        Subject::Measure(measure) => of_measure(measure, term, lengths),
        Subject::Discrete(text) => of_discrete(text, !term.is_negated),
        Subject::UnknownFeature(text) | Subject::Enclosed(text) => answer(text.clone(), !term.is_negated),
        Subject::Invalid(_) => answer(query.slice(&test.span).into(), !term.is_negated),
    }
}

fn of_measure(measure: &Measure, term: Term, lengths: Lengths) -> (Axis, Ranks) {
    let feature = measure.feature.name;
    let amount = if lengths == Lengths::InPixels { measure.usual_amount() } else { measure.amount.as_ref() };
    let Some(amount) = amount else {
        // `5vw` is the zero of an axis of its own.
        let letters =
            measure.expression.as_deref().unwrap_or_default().chars().filter(|c| !c.is_whitespace());
        let name = format!("{feature}:{}", letters.collect::<String>().to_ascii_lowercase());
        return match term.comparison {
            Comparison::Equal => answer(format!("={name}").into(), !term.is_negated),
            comparison => (Axis::Text(name.into()), Ranks::satisfying(comparison, 0)),
        };
    };
    let (unit, rank) = if lengths == Lengths::InPixels && measure.feature.scale == Scale::Length {
        (PX.name, rank(&amount.pixels()))
    } else {
        (amount.unit.without_root().name, rank(&amount.value))
    };
    if term.is_negated && term.comparison == Comparison::Equal {
        return answer(format!("={feature}:{rank}{unit}").into(), false);
    }
    (Axis::Measure { feature, unit }, Ranks::satisfying(term.comparison, rank))
}

fn of_discrete(text: &Rc<str>, is_true: bool) -> (Axis, Ranks) {
    if let Some(orientation @ ("portrait" | "landscape")) = text.strip_prefix(" orientation : ") {
        let is_wide = (orientation == "landscape") == is_true;
        let comparison = if is_wide { Comparison::Greater } else { Comparison::AtMost };
        return (
            Axis::Measure { feature: ASPECT_RATIO, unit: "" },
            Ranks::satisfying(comparison, rank_of(1.0)),
        );
    }
    match OPPOSITES.iter().find(|tests| tests.contains(&&**text)) {
        Some([no, yes, _]) => answer((*yes).into(), (*no != &**text) == is_true),
        None => answer(text.clone(), is_true),
    }
}
