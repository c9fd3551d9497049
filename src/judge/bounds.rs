//! Where a bound switches, and the same bound in many places as one.

use super::facts::{Bound, Role, Use};
use crate::analysis::TOLERANCE;
use crate::code::Code;
use crate::diagnostic::{Diagnostic, Fix, Pair, Place};
use crate::number::{Side, decimal, of_float};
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

impl Bound {
    /// Chromium's tolerance follows this, and not what `not` makes of it.
    pub(super) fn as_written(&self) -> Comparison {
        self.comparison.complement().filter(|_| self.is_negated).unwrap_or(self.comparison)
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
            self.note_selectors(index, &mut bound.selectors.iter().map(String::as_str));
        }
        index
    }

    pub fn note_selectors(&mut self, index: usize, selectors: &mut dyn Iterator<Item = &str>) {
        add_selectors(&mut self.all[index].selectors, selectors);
    }
}

fn add_selectors(known: &mut Vec<String>, selectors: &mut dyn Iterator<Item = &str>) {
    while known.len() < MOST_SELECTORS
        && let Some(selector) = selectors.next()
    {
        if !known.iter().any(|other| other == selector) {
            known.push(selector.into());
        }
    }
}

/// `` `.menu`, `.logo` ``, or nothing.
pub fn selectors_of(bounds: &[&Bound]) -> String {
    let mut selectors = Vec::new();
    add_selectors(&mut selectors, &mut bounds.iter().flat_map(|bound| &bound.selectors).map(String::as_str));
    Vec::from_iter(selectors.iter().map(|selector| quote(selector))).join(", ")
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
