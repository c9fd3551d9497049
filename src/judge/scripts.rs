//! `script-mismatch`: a script and the CSS switch one pixel apart, or a listener and its query may.

use super::bounds::{breakpoint, finding, pixels, places_of};
use super::facts::{Bound, Role, SizeTest};
use super::ladder::{LARGEST_SIZE, Ladder, at_breakpoint};
use crate::code::Code;
use crate::diagnostic::{Diagnostic, Place};
use crate::occurrences::Effect;
use crate::problems::quote;
use crate::settings::Extent;
use crate::syntax::Comparison;
use tiny_sort::stable::sort_by_key;

/// Where a script's answer changes.
struct Switch {
    breakpoint: i64,
    /// Whether its test is true for small windows.
    is_upper: bool,
    place: Place,
}

/// The queries that it reports are taken off the ladder, as a gap or an overlap with them has the same cause.
pub fn script_mismatches(ladder: &mut Ladder, size_tests: &[SizeTest]) -> Vec<Diagnostic> {
    if ladder.is_of_container {
        return Vec::new();
    }
    let switch = |breakpoint, comparison: Comparison, place| Switch {
        breakpoint,
        is_upper: comparison.is_upper_bound(),
        place,
    };
    let tests = size_tests.iter().filter(|test| {
        test.feature == ladder.feature && !test.is_in_listener && test.px.abs() < LARGEST_SIZE
    });
    let mut switches: Vec<_> = tests
        .map(|test| switch(breakpoint(test.comparison, test.px), test.comparison, test.place()))
        .collect();
    for bound in ladder.all.iter().filter(|bound| bound.role == Role::Script) {
        switches
            .extend(bound.uses.iter().map(|used| switch(bound.breakpoint(), bound.comparison, used.place())));
    }
    sort_by_key(&mut switches, |switch| (switch.breakpoint, switch.place));

    let is_css = |bound: &&Bound| !matches!(bound.role, Role::Script | Role::Follower) && bound.px > 1.0;
    let css: Vec<_> = ladder.all.iter().copied().filter(is_css).collect();
    let (mut findings, mut breakpoints) = (Vec::new(), Vec::new());
    for switches in switches.chunk_by(|a, b| a.breakpoint == b.breakpoint) {
        let breakpoint = switches[0].breakpoint;
        let beside = [breakpoint - 1, breakpoint + 1]
            .map(|breakpoint| at_breakpoint(&css, breakpoint))
            .into_iter()
            .find(|bounds| !bounds.is_empty());
        if let Some(bounds) = beside.filter(|_| at_breakpoint(&css, breakpoint).is_empty()) {
            findings.push(mismatch(switches, bounds));
            breakpoints.push(breakpoint);
        }
    }
    for side in [&mut ladder.uppers, &mut ladder.lowers] {
        side.retain(|bound| {
            bound.role != Role::Script || breakpoints.binary_search(&bound.breakpoint()).is_err()
        });
    }
    findings
}

/// A listener runs once for each crossing, so a wrong answer there lasts.
pub fn stale_listeners(size_tests: &[SizeTest]) -> impl Iterator<Item = Diagnostic> {
    size_tests.iter().filter(|test| test.is_in_listener).map(|test| {
        let message = format!(
            "After a resize across {}px on a scaled display, the page can keep the state of the other side. \
             This listener runs once, when its query changes, and a script sees the window's {} rounded, \
             so that may not have crossed yet. Read `.matches` of the query instead.",
            pixels(test.px),
            test.feature.name()
        );
        Diagnostic::new(Code::ScriptMismatch, test.place(), message)
    })
}

fn mismatch(switches: &[Switch], css: &[&Bound]) -> Diagnostic {
    let (switch, bound) = (&switches[0], css[css.len() - 1]);
    // `(width < 768px)` is asked as not `(min-width: 768px)`, which every browser reads.
    let asked = if bound.comparison.is_strict() { bound.comparison.complement() } else { None }
        .unwrap_or(bound.comparison);
    let size = switch.breakpoint.min(bound.breakpoint());
    let (small, large) = if bound.feature == Extent::Width { ("narrow", "wide") } else { ("short", "tall") };
    let (in_script, in_css) = if size < switch.breakpoint { (small, large) } else { (large, small) };
    let message = format!(
        "At exactly {size}px the CSS {}, while this script treats the page as {in_script}. \
         The CSS asks {}. Write `{}matchMedia('({}{}: {})').matches`.",
        visible_effect(css, size).unwrap_or_else(|| format!("has its {in_css} layout")),
        bound.quoted(),
        if switch.is_upper == asked.is_upper_bound() { "" } else { "!" },
        asked.prefix(),
        bound.feature.name(),
        bound.length(bound.px),
    );
    finding(
        Code::ScriptMismatch,
        message,
        switches.iter().map(|switch| switch.place).collect(),
        places_of(css),
    )
}

/// What these bounds show or hide at a size: ``shows `.sidebar` ``.
fn visible_effect(css: &[&Bound], size: i64) -> Option<String> {
    let effects = css.iter().flat_map(|bound| {
        let applies = bound.comparison.is_upper_bound() == (size < bound.breakpoint());
        bound.selectors.iter().map(move |selector| (applies, selector))
    });
    let verbs = [
        (true, Effect::Hides, "hides"),
        (true, Effect::Shows, "shows"),
        (false, Effect::Hides, "does not hide"),
    ];
    verbs.into_iter().find_map(|(applies, effect, verb)| {
        let (_, selector) =
            effects.clone().find(|(own, selector)| (*own, selector.effect) == (applies, effect))?;
        Some(format!("{verb} {}", quote(&selector.text)))
    })
}
