//! `unsupported-css`: the queries and images that a target never comes to, since it skips what is around them.

use super::support::Feature;
use crate::browsers::{Profile, Traits, phrase_of};
use crate::code::Code;
use crate::diagnostic::Diagnostic;
use crate::edit::trimmed;
use crate::occurrences::{Occurrence, Occurrences, Syntax, Wrappers};
use crate::settings::Settings;

/// Each wrapper that a browser may skip, what does not apply there, and what to do.
const CAUSES: [(Wrappers, &str, &str); 5] = [
    (Wrappers::NESTING, "no nested rule applies", "Have the build flatten the nesting"),
    (Wrappers::LAYER, "nothing in a `@layer` applies", "Have the build flatten the layers"),
    (Wrappers::CONTAINER, "no `@container` rule applies", "Make sure that the page works without them"),
    (Wrappers::NESTED_MEDIA, "no `@media` inside another applies", "Join the queries with `and`"),
    (Wrappers::IMPORT_SUPPORTS, "no `@import` with `supports()` loads", "Write `@supports` inside the file"),
];

/// The wrappers that it skips, with all that is inside.
pub fn skipped_by(browser: &str) -> Wrappers {
    let mut skipped = Wrappers::empty();
    skipped.set(Wrappers::NESTING, Feature::Nesting.is_lacked_by(browser));
    skipped.set(Wrappers::LAYER, Feature::Layers.is_lacked_by(browser));
    skipped.set(Wrappers::CONTAINER, Feature::Containers.is_lacked_by(browser));
    skipped.set(Wrappers::NESTED_MEDIA, Feature::NestedMedia.is_lacked_by(browser));
    let lacks_supports = Profile::of(browser).is_some_and(|profile| !profile.has(Traits::IMPORT_SUPPORTS));
    skipped.set(Wrappers::IMPORT_SUPPORTS, lacks_supports);
    skipped
}

/// What stands around an occurrence when browsers get it, as far as that is known.
fn wrappers_of(occurrence: &Occurrence, occurrences: &Occurrences, settings: &Settings) -> Wrappers {
    let is_final = settings.is_finished && occurrences.content(occurrence).syntax == Syntax::Css;
    if is_final && occurrence.is_on() { occurrence.wrappers } else { Wrappers::empty() }
}

/// Whether no fallback at this occurrence can reach `browser`.
pub fn skips(browser: &str, occurrence: &Occurrence, occurrences: &Occurrences, settings: &Settings) -> bool {
    wrappers_of(occurrence, occurrences, settings).intersects(skipped_by(browser))
}

/// One for each stylesheet and cause, at the first of its places. The others are its repeats.
pub fn unsupported_css(occurrences: &Occurrences, settings: &Settings) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    for &(wrapper, effect, advice) in CAUSES.iter().filter(|_| settings.add) {
        let is_inside =
            |occurrence: &&Occurrence| wrappers_of(occurrence, occurrences, settings).contains(wrapper);
        let inside = Vec::from_iter(occurrences.iter().filter(is_inside));
        let skipping =
            settings.browsers.iter().filter(|name| !inside.is_empty() && skipped_by(name).contains(wrapper));
        let browsers = Vec::from_iter(skipping.cloned());
        if browsers.is_empty() {
            continue;
        }
        let message =
            format!("On {} {effect}, and no fallback can fix that. {advice}.", phrase_of(&browsers));
        for in_piece in inside.chunk_by(|a, b| a.piece == b.piece) {
            let place = |occurrence: &&Occurrence| {
                occurrences.place(occurrence, &trimmed(&occurrences.content(occurrence).css))
            };
            diagnostics.push(Diagnostic {
                repeats: in_piece[1..].iter().map(place).collect(),
                browsers: browsers.clone(),
                ..Diagnostic::new(Code::UnsupportedCss, place(&in_piece[0]), message.clone())
            });
        }
    }
    diagnostics
}
