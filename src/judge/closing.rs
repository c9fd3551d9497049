//! Which gaps to close. A breakpoint moves everywhere or nowhere, so one thing that cannot move keeps its gap open.

use super::bounds::{fix_of, pixels};
use super::facts::{Bound, Role};
use super::ladder::{Ladder, are_exact_sizes, at_breakpoint, by_breakpoint, reported};
use super::mentions::ScriptSizes;
use crate::code::Code;
use crate::diagnostic::{Diagnostic, Fix, Place};
use crate::rewrite::is_hair_from_whole;
use crate::settings::{Breakpoint, Extent};
use crate::syntax::Comparison;

/// Only a browser knows whether a script that may share a breakpoint does.
pub const ASK_THE_AUDIT: &str = "To try closing it in a browser, run `npx resolution-prefixer --audit` with the folder or the URL of the built site.";

/// What keeps a breakpoint open.
pub struct Blocker {
    place: Place,
    /// The end of a sentence, and what to do.
    pub reason: String,
}

pub struct Blockers<'a> {
    paths: &'a [String],
    scripts: &'a ScriptSizes,
    /// The first bound on each feature that may be at any breakpoint.
    variables: [Option<&'a Bound>; 2],
}

impl<'a> Blockers<'a> {
    pub fn new(bounds: &'a [Bound], scripts: &'a ScriptSizes, paths: &'a [String]) -> Blockers<'a> {
        // At a whole pixel, `min-width` and `<` are on the breakpoint's far side already.
        let may_move = |bound: &&Bound| !matches!(bound.comparison, Comparison::AtLeast | Comparison::Less);
        let unknown = bounds
            .iter()
            .filter(|bound| bound.role == Role::Variable && bound.container.is_none())
            .filter(may_move);
        let variables = [Extent::Width, Extent::Height]
            .map(|feature| unknown.clone().find(|bound| bound.feature == feature));
        Blockers { paths, scripts, variables }
    }

    pub fn of(&self, ladder: &Ladder, breakpoint: i64) -> Option<Blocker> {
        let path = |input: usize| self.paths.get(input).map_or("the input", String::as_str);
        let by_query = || {
            inside(ladder, breakpoint).into_iter().find_map(|bound| {
                let place = bound.uses.iter().find(|used| used.closing.is_none() || is_hair(bound))?.place();
                let reason = format!(
                    "{} in {} cannot be moved with the rest. Move it by hand.",
                    bound.quoted(),
                    path(place.input)
                );
                Some(Blocker { place, reason })
            })
        };
        let by_script = || {
            let (reader, place, px) = self.scripts.beside(ladder.feature, breakpoint)?;
            let owner = if place.input == reader { "it" } else { path(place.input) };
            let reason = format!(
                "{} reads the window's {}, which a script sees rounded, and {owner} has the number {}. \
                 Have the script ask `matchMedia`. {ASK_THE_AUDIT}",
                path(reader),
                ladder.feature.name(),
                pixels(px)
            );
            Some(Blocker { place, reason })
        };
        let by_variable = || {
            let bound = self.variables[ladder.feature as usize]?;
            let place = bound.uses.first()?.place();
            let reason = format!(
                "{} in {} may be at the same size. Close the gap in the built CSS.",
                bound.quoted(),
                path(place.input)
            );
            Some(Blocker { place, reason })
        };
        by_query().or_else(by_script).or_else(by_variable)
    }
}

/// Browsers disagree about the whole pixel beside it, so any move changes that size for one of them.
fn is_hair(bound: &Bound) -> bool {
    is_hair_from_whole(bound.as_written(), bound.px)
}

/// The tests that some browser answers differently inside the breakpoint than at the whole pixel below it.
fn inside<'a>(ladder: &Ladder<'a>, breakpoint: i64) -> Vec<&'a Bound> {
    let near = at_breakpoint(&ladder.all, breakpoint).iter().filter(|bound| bound.px < breakpoint as f64);
    // Chromium takes `min-width: 767.01px` for 767px, and Firefox does not.
    let hairs = at_breakpoint(&ladder.all, breakpoint - 1)
        .iter()
        .filter(|bound| bound.px > (breakpoint - 1) as f64 && is_hair(bound));
    near.chain(hairs).copied().collect()
}

pub fn closing_fix(ladder: &Ladder, breakpoint: i64) -> Vec<Fix> {
    fix_of(&inside(ladder, breakpoint))
}

/// Each breakpoint inside which one range has ended and another has not begun: to close, or why it stays open.
///
/// A third rule may cover the sizes between the two. They still get a mix of rules that no whole size has.
pub fn breakpoints_with_gaps(ladder: &Ladder, blockers: &Blockers) -> Vec<Result<Breakpoint, Diagnostic>> {
    let breakpoints =
        by_breakpoint(&ladder.uppers).filter(|_| !ladder.is_of_container).filter_map(|uppers| {
            let breakpoint = uppers[0].breakpoint();
            let uppers = reported(uppers, &|upper| upper.px > 0.0);
            let lowers = reported(at_breakpoint(&ladder.lowers, breakpoint), &|_| true);
            if are_exact_sizes(&uppers, &lowers) {
                return None;
            }
            ladder.size_between(uppers.first()?.reach(), lowers.last()?.reach())?;
            Some(match blockers.of(ladder, breakpoint) {
                None => Ok(Breakpoint { feature: ladder.feature, px: breakpoint as f64 }),
                Some(Blocker { place, reason }) => {
                    let message = format!(
                        "The gap between a {} of {}px and {breakpoint}px stays open, because {reason}",
                        ladder.feature.name(),
                        breakpoint - 1
                    );
                    Err(Diagnostic::new(Code::Skipped, place, message))
                }
            })
        });
    breakpoints.collect()
}
