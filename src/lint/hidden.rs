//! `shadowed-rule` where the first match wins: among the entries of `sizes`, and the `<source>`s of a picture.

use crate::analysis::{Lengths, Meaning, is_blank};
use crate::browsers::{Profiles, Traits};
use crate::cascade::{Value, includes, main_profiles};
use crate::code::Code;
use crate::diagnostic::{Diagnostic, Place};
use crate::edit::{Span, trimmed};
use crate::memo::Memo;
use crate::occurrences::{Content, Occurrence, OccurrenceKind, Occurrences, PieceKind};
use crate::problems::quote;
use crate::settings::Settings;
use crate::sheet::Sheet;
use crate::syntax::{Dialect, List, Query, SizesRun, Spelling};
use rustc_hash::FxHashMap;
use std::slice;

/// A choice is compared with the first so many.
const MOST_EARLIER: usize = 32;

/// No browser passes over a `<source>` of these types.
const UNIVERSAL_TYPES: [&str; 5] = ["", "image/jpeg", "image/png", "image/gif", "image/svg+xml"];

pub fn hidden_choices(sheet: &Sheet, settings: &Settings) -> Vec<Diagnostic> {
    let browsers = main_profiles(&settings.browsers);
    let mut findings = hidden_sizes(sheet, browsers);
    findings.extend(hidden_sources(sheet, browsers));
    findings
}

fn hidden_sizes(sheet: &Sheet, browsers: Profiles) -> Vec<Diagnostic> {
    let occurrences = &sheet.occurrences;
    let (mut by_content, mut findings) = (Memo::default(), Vec::new());
    for occurrence in occurrences.iter().filter(|occurrence| {
        occurrence.is_on() && occurrences.content(occurrence).kind == OccurrenceKind::Sizes
    }) {
        let content = occurrences.content(occurrence);
        for (winner, hidden) in by_content.get(occurrence.content, || hidden_entries(content, browsers)) {
            let message = format!(
                "{} is never used: the first entry that matches wins, and {} matches wherever it does. Put it first.",
                quote(&content.css[hidden[0].clone()]),
                quote(&content.css[winner.clone()])
            );
            findings.push(finding(
                occurrences.place(occurrence, winner),
                hidden.iter().map(|span| occurrences.place(occurrence, span)).collect(),
                message,
            ));
        }
    }
    findings
}

/// An entry of `sizes`.
struct Entry<'a> {
    meaning: Meaning,
    span: Span,
    length: &'a str,
    is_read: bool,
}

/// Each entry that hides others, with those.
fn hidden_entries(content: &Content, browsers: Profiles) -> Vec<(Span, Vec<Span>)> {
    let mut entries = Vec::new();
    for run in content.sizes().unwrap_or_default().iter().filter(|run| !run.length.is_empty()) {
        let length = &content.css[run.length.clone()];
        // The entries of a run have equal lengths, each right after its condition.
        let span = |query: &Query| match query.span.is_empty() {
            true => run.length.clone(),
            false => {
                query.span.start
                    ..content.css[query.span.end..]
                        .find(length)
                        .map_or(query.span.end, |at| query.span.end + at + length.len())
            }
        };
        let meanings = Meaning::of_all(run.list.queries.clone(), Lengths::InPixels).unwrap_or_default();
        entries.extend(meanings.into_iter().map(|meaning| Entry {
            span: span(&meaning.query),
            meaning,
            length,
            is_read: is_length_read(run, browsers),
        }));
    }
    if entries.len() < 2 {
        return Vec::new();
    }
    let lengths = Vec::from_iter(entries.iter().map(|entry| Value::parse(entry.length)));
    let hides = |earlier: usize, later: usize| {
        hides(slice::from_ref(&entries[earlier].meaning), slice::from_ref(&entries[later].meaning), browsers)
            && entries[earlier].is_read
    };
    let groups = hidden_by_winner(entries.len(), |later| {
        first_before(later, hides).filter(|&winner| !lengths[winner].equals(&lengths[later]))
    });
    let span = |index: usize| entries[index].span.clone();
    groups
        .into_iter()
        .map(|(winner, hidden)| (span(winner), hidden.into_iter().map(span).collect()))
        .collect()
}

/// A browser passes over an entry with `auto`, a unit such as `dvw` or math that it does not read.
fn is_length_read(run: &SizesRun, browsers: Profiles) -> bool {
    let length = run.list.source[run.length.clone()].to_ascii_lowercase();
    let has_newer_math = run.length_uses.intersects(Spelling::MIN_MAX | Spelling::NEWER_MATH);
    !["auto", "%", "dv", "sv", "lv", "cq"].iter().any(|word| length.contains(word))
        && (!has_newer_math || browsers.with(Traits::ONLY_CALC_IN_SIZES).is_empty())
}

fn hidden_sources(sheet: &Sheet, browsers: Profiles) -> Vec<Diagnostic> {
    let (occurrences, rules) = (&sheet.occurrences, sheet.rules());
    let mut pictures: FxHashMap<u32, Vec<_>> = FxHashMap::default();
    for (occurrence, rule) in occurrences
        .iter()
        .zip(&rules.of_occurrence)
        .filter(|(occurrence, _)| occurrences.content(occurrence).kind == OccurrenceKind::Source)
    {
        pictures
            .entry(occurrence.group)
            .or_default()
            .extend(rule.map(|rule| (occurrence, &rules.distinct[rule].queries)));
    }
    let everywhere = List::parse("all", Dialect::default())
        .and_then(|list| Meaning::of_all(list.queries, Lengths::InPixels))
        .unwrap_or_default();
    let mut findings = Vec::new();
    for sources in pictures.values() {
        let media = |index: usize| &occurrences.content(sources[index].0).css;
        let place = |index: usize| occurrences.place(sources[index].0, &trimmed(media(index)));
        let name = |index: usize| match media(index).trim_ascii() {
            "" => "no `media`".into(),
            media => quote(media),
        };
        let types = Vec::from_iter(sources.iter().map(|(source, _)| type_of(source, occurrences)));
        let hides = |earlier: usize, later: usize| {
            let is_read = |name: &str| UNIVERSAL_TYPES.contains(&name) || types[earlier] == types[later];
            let wanted = if is_blank(sources[later].1) { &everywhere } else { sources[later].1 };
            types[earlier].as_deref().is_some_and(is_read) && hides(sources[earlier].1, wanted, browsers)
        };
        for (winner, hidden) in hidden_by_winner(sources.len(), |later| {
            first_before(later, hides).filter(|_| sources[later].0.is_on())
        }) {
            let message = format!(
                "The `<source>` with {} is never used: the first that matches wins, and an earlier one with {} matches \
                 wherever it does. Put it before that one, or remove it.",
                name(hidden[0]),
                name(winner)
            );
            findings.push(finding(place(winner), hidden.into_iter().map(place).collect(), message));
        }
    }
    findings
}

/// It is empty for a `<source>` with none, and `None` if it is not known.
fn type_of(source: &Occurrence, occurrences: &Occurrences) -> Option<String> {
    let attributes = &occurrences.attributes;
    let next = attributes.binary_search_by_key(&(source.piece + 1), |attribute| attribute.piece);
    match next.ok().map(|index| &attributes[index]).filter(|next| next.kind == PieceKind::SourceType) {
        Some(attribute) => attribute.certain_text().map(|name| name.trim_ascii().to_ascii_lowercase()),
        None => Some(String::new()),
    }
}

/// What never matches is not hidden, and nor is a default after a query such as `(min-width: 0)`.
fn hides(earlier: &[Meaning], later: &[Meaning], browsers: Profiles) -> bool {
    let is_hidden = |meaning: &Meaning| {
        let is_included = |region| includes(earlier, meaning, region, browsers);
        meaning.query.fault.is_none() && meaning.regions.iter().all(is_included)
    };
    let matches = later.iter().flat_map(|meaning| &meaning.regions).any(|region| !region.is_empty());
    if is_blank(earlier) { matches || is_blank(later) } else { matches && later.iter().all(is_hidden) }
}

fn first_before(later: usize, hides: impl Fn(usize, usize) -> bool) -> Option<usize> {
    (0..later.min(MOST_EARLIER)).find(|&earlier| hides(earlier, later))
}

/// The indexes below `count` that have a winner, under its index.
fn hidden_by_winner(count: usize, winner_of: impl Fn(usize) -> Option<usize>) -> Vec<(usize, Vec<usize>)> {
    let mut groups: Vec<(usize, Vec<usize>)> = Vec::new();
    for (winner, hidden) in (0..count).filter_map(|index| Some((winner_of(index)?, index))) {
        match groups.iter_mut().find(|(known, _)| *known == winner) {
            Some((_, group)) => group.push(hidden),
            None => groups.push((winner, vec![hidden])),
        }
    }
    groups
}

fn finding(winner: Place, mut hidden: Vec<Place>, message: String) -> Diagnostic {
    let first = hidden.remove(0);
    Diagnostic {
        related: vec![winner],
        repeats: hidden,
        ..Diagnostic::new(Code::ShadowedRule, first, message)
    }
}
