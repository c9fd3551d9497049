//! The `@media` rules that a target never comes to, since it skips what is around them.

use super::support::Feature;
use crate::browsers::phrase_of;
use crate::code::Code;
use crate::diagnostic::Diagnostic;
use crate::edit::trimmed;
use crate::occurrences::{Occurrence, OccurrenceKind, Occurrences, Syntax, Wrappers};
use crate::settings::Settings;

/// Each wrapper with what it takes, where it puts a rule, and the fix.
const CAUSES: [(Wrappers, Feature, &str, &str); 3] = [
    (Wrappers::STYLE_RULE, Feature::Nesting, "nested in a style rule", "lower the nesting"),
    (Wrappers::LAYER, Feature::Layers, "inside `@layer`", "lower the layers"),
    (Wrappers::MEDIA, Feature::NestedMedia, "nested in another `@media`", "join nested queries with `and`"),
];

/// What stands around an occurrence when browsers get it, as far as that is known.
fn wrappers_of(occurrence: &Occurrence, occurrences: &Occurrences, settings: &Settings) -> Wrappers {
    let content = occurrences.content(occurrence);
    let is_final =
        settings.is_finished && content.syntax == Syntax::Css && content.kind == OccurrenceKind::Media;
    if is_final && occurrence.is_on() { occurrence.wrappers } else { Wrappers::empty() }
}

/// Whether no fallback at this occurrence can reach `browser`.
pub fn skips(browser: &str, occurrence: &Occurrence, occurrences: &Occurrences, settings: &Settings) -> bool {
    let wrappers = wrappers_of(occurrence, occurrences, settings);
    CAUSES.iter().any(|&(wrapper, feature, ..)| wrappers.contains(wrapper) && feature.is_lacked_by(browser))
}

/// One `no-fallback` for each stylesheet with such rules, at the first of them. The others are its repeats.
pub fn skipped_queries(occurrences: &Occurrences, settings: &Settings) -> Vec<Diagnostic> {
    let wrappers = |occurrence: &Occurrence| wrappers_of(occurrence, occurrences, settings);
    let of_piece = |in_piece: &[Occurrence]| {
        let used = in_piece.iter().map(wrappers).collect::<Wrappers>();
        let (mut unread, mut reasons, mut fixes) = (Wrappers::empty(), Vec::new(), Vec::new());
        for &(wrapper, feature, place, fix) in CAUSES.iter().filter(|(wrapper, ..)| used.contains(*wrapper)) {
            let browsers =
                Vec::from_iter(settings.browsers.iter().filter(|name| feature.is_lacked_by(name)).cloned());
            if !browsers.is_empty() {
                unread |= wrapper;
                reasons.push(format!("On {} a query {place} never applies.", phrase_of(&browsers)));
                fixes.push(fix);
            }
        }
        let skipped = in_piece.iter().filter(|occurrence| wrappers(occurrence).intersects(unread));
        let mut places = skipped
            .map(|occurrence| occurrences.place(occurrence, &trimmed(&occurrences.content(occurrence).css)));
        let first = places.next()?;
        let message = format!(
            "{} No fallback can fix that. Have the build {}.",
            reasons.join(" "),
            fixes.join(", and ")
        );
        Some(Diagnostic { repeats: places.collect(), ..Diagnostic::new(Code::NoFallback, first, message) })
    };
    let pieces = occurrences.iter().as_slice().chunk_by(|a, b| a.piece == b.piece);
    pieces.filter(|_| settings.add).filter_map(of_piece).collect()
}
