//! Where a bound switches, and the same bound in many places as one.

use super::facts::{Bound, Role, Selector, Use};
use crate::analysis::TOLERANCE;
use crate::code::Code;
use crate::diagnostic::{Diagnostic, Fix, Pair, Place};
use crate::number::{Side, decimal, of_float};
use crate::occurrences::{Effect, Styles};
use crate::problems::quote;
use crate::rewrite::{just_over, just_under};
use crate::settings::Extent;
use crate::syntax::{Amount, Comparison, PX, Unit};
use std::collections::HashMap;
use tiny_sort::stable::sort_by_key;

const MOST_SELECTORS: usize = 3;

/// Less than any two sizes of a window are apart.
const HAIR: f64 = 1e-6;

/// The size at which a test's answer changes in Chromium. It is never a whole pixel.
fn reach(comparison: Comparison, px: f64) -> f64 {
    match comparison {
        Comparison::Less => px - HAIR,
        Comparison::Greater => px + HAIR,
        Comparison::AtMost | Comparison::Equal => px + TOLERANCE + HAIR,
        Comparison::AtLeast => px - TOLERANCE - HAIR,
    }
}

/// The first whole size past a test's reach: 768 for `max-width: 767px`, and for `min-width: 768px`.
pub fn breakpoint(comparison: Comparison, px: f64) -> i64 {
    reach(comparison, px).ceil() as i64
}

/// Chromium's tolerance follows this, and not what `not` makes of it.
pub fn as_written(comparison: Comparison, is_negated: bool) -> Comparison {
    comparison.complement().filter(|_| is_negated).unwrap_or(comparison)
}

impl Bound {
    pub(super) fn as_written(&self) -> Comparison {
        as_written(self.comparison, self.is_negated)
    }

    pub(super) fn reach(&self) -> f64 {
        reach(self.as_written(), self.px)
    }

    pub(super) fn breakpoint(&self) -> i64 {
        breakpoint(self.as_written(), self.px)
    }

    pub(super) fn quoted(&self) -> String {
        quote(&[if self.is_negated { "not " } else { "" }, &self.text].concat())
    }

    /// A test of its feature that ends at a size, or just under it. Every browser with containers reads range syntax.
    pub(super) fn ending_at(&self, px: f64, is_included: bool) -> String {
        let is_logical = ["inline-size", "block-size"].into_iter().find(|name| self.text.contains(name));
        let name = is_logical.unwrap_or(self.feature.name());
        match (self.container.is_some(), is_included) {
            (true, true) => format!("({name} <= {})", self.length(px)),
            (true, false) => format!("({name} < {})", self.length(px)),
            (false, true) => format!("(max-{name}: {})", self.length(px)),
            (false, false) => format!("(max-{name}: {})", self.length_under(px)),
        }
    }

    /// A size in its own unit.
    pub(super) fn length(&self, px: f64) -> String {
        written(&self.in_own_unit(px))
    }

    pub(super) fn length_under(&self, px: f64) -> String {
        written(&just_under(&self.in_own_unit(px)))
    }

    pub(super) fn length_over(&self, px: f64) -> String {
        written(&just_over(&self.in_own_unit(px)))
    }

    fn in_own_unit(&self, px: f64) -> Amount {
        Amount::from_pixels(of_float(px), Unit::of_length(&self.unit).unwrap_or(&PX))
    }
}

fn written(amount: &Amount) -> String {
    decimal(&amount.value, 1, Side::On) + amount.unit.name
}

/// To two decimals.
pub fn pixels(px: f64) -> String {
    decimal(&of_float((px * 100.0).round() / 100.0), 1, Side::On)
}

/// `wide` or `tall`
pub fn adjective(feature: Extent) -> &'static str {
    if feature == Extent::Width { "wide" } else { "tall" }
}

/// What tells two bounds apart: role, feature, comparison, the bits of the pixels, text and container.
type BoundKey = (Role, Extent, Comparison, u64, String, Option<String>);

/// Each distinct bound once, in the order of its first use.
#[derive(Default)]
pub struct Bounds {
    pub all: Vec<Bound>,
    indexes: HashMap<BoundKey, usize>,
}

impl Bounds {
    /// Returns its index.
    pub fn add(&mut self, bound: Bound) -> usize {
        let key = (
            bound.role,
            bound.feature,
            bound.comparison,
            bound.px.to_bits(),
            bound.text.clone(),
            bound.container.clone(),
        );
        let index = *self.indexes.entry(key).or_insert(self.all.len());
        if index == self.all.len() {
            self.all.push(bound);
        } else {
            self.all[index].uses.extend(bound.uses);
            for Selector { text, effect } in &bound.selectors {
                add_selector(&mut self.all[index].selectors, text, *effect);
            }
        }
        index
    }

    /// Takes in the selectors under an occurrence of the bound at `index`.
    pub fn note_selectors(&mut self, index: usize, styles: &Styles, occurrence: usize) {
        let known = &mut self.all[index].selectors;
        let worst = known.get(MOST_SELECTORS - 1).map(|selector| selector.effect);
        for (text, effect) in styles.examples(occurrence, worst) {
            add_selector(known, text, effect);
        }
    }
}

/// Keeps the first few of the best effects.
fn add_selector(known: &mut Vec<Selector>, text: &str, effect: Effect) {
    let at = known.partition_point(|other| other.effect <= effect);
    if at < MOST_SELECTORS && known[..at].iter().all(|other| other.text != text) {
        known.retain(|other| other.text != text);
        known.insert(at, Selector { text: text.into(), effect });
        known.truncate(MOST_SELECTORS);
    }
}

/// ``the rules for `.menu` and `.logo` ``, taken from the two sides in turn. Without a selector it is `otherwise`.
pub fn rules_of(uppers: &[&Bound], lowers: &[&Bound], otherwise: &str) -> String {
    let sides = [uppers, lowers].map(|side| {
        let mut best = Vec::new();
        side.iter()
            .flat_map(|bound| &bound.selectors)
            .for_each(|own| add_selector(&mut best, &own.text, own.effect));
        best
    });
    let mut named = Vec::new();
    for selector in (0..MOST_SELECTORS).flat_map(|index| sides.iter().filter_map(move |side| side.get(index)))
    {
        add_selector(&mut named, &selector.text, selector.effect);
    }
    match &Vec::from_iter(named.iter().map(|selector| quote(&selector.text)))[..] {
        [] => otherwise.into(),
        [only] => format!("the rules for {only}"),
        [first @ .., last] => format!("the rules for {} and {last}", first.join(", ")),
    }
}

pub fn places_of(bounds: &[&Bound]) -> Vec<Place> {
    bounds.iter().flat_map(|bound| &bound.uses).map(Use::place).collect()
}

pub fn in_order(mut places: Vec<Place>) -> Vec<Place> {
    sort_by_key(&mut places, |place| *place);
    places.dedup();
    places
}

/// One finding for all the places of one cause, of which there is at least one.
pub fn finding(code: Code, message: String, places: Vec<Place>, related: Vec<Place>) -> Diagnostic {
    let mut repeats = in_order(places);
    let first = repeats.remove(0);
    Diagnostic { repeats, related: in_order(related), ..Diagnostic::new(code, first, message) }
}

/// A finding at each of `uppers`, whose message is about the first of each side.
pub fn finding_between(code: Code, message: String, uppers: &[&Bound], lowers: &[&Bound]) -> Diagnostic {
    let (upper, lower) = (uppers[0], lowers[0]);
    let pair = Pair { feature: upper.feature, upper: upper.px, lower: lower.px };
    Diagnostic {
        pair: (upper.role != Role::Variable).then_some(pair),
        ..finding(code, message, places_of(uppers), places_of(lowers))
    }
}

/// The edits of every use, by file. There are none unless all can move.
pub fn fix_of(bounds: &[&Bound]) -> Vec<Fix> {
    let mut edits = Vec::new();
    for used in bounds.iter().flat_map(|bound| &bound.uses) {
        let Some(closing) = &used.closing else { return Vec::new() };
        edits.extend(closing.iter().map(|edit| (used.input, edit)));
    }
    sort_by_key(&mut edits, |(input, edit)| (*input, edit.start));
    // The two sides of a range are one place, and an attribute gets its quotes once.
    edits.dedup();
    let in_files = edits.chunk_by(|a, b| a.0 == b.0);
    in_files
        .map(|edits| Fix {
            input: edits[0].0,
            edits: edits.iter().map(|(_, edit)| (*edit).clone()).collect(),
        })
        .collect()
}
