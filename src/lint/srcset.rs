//! `invalid-srcset`: a mistake in `srcset`, or in what stands beside it, that changes which file a browser takes.

use crate::code::Code;
use crate::diagnostic::Diagnostic;
use crate::edit::{Span, trimmed};
use crate::occurrences::{Attribute, PieceKind};
use crate::problems::quote;
use crate::syntax::{Descriptor, Dropped, SrcsetCandidate};

/// A candidate is compared with this many before it.
const LOOK_BACK: usize = 64;

type Mistake = (Span, String);

pub fn invalid_srcsets(attributes: &[Attribute]) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for tag in attributes.chunk_by(|_, next| next.kind != PieceKind::Srcset) {
        let named = |kind| tag.iter().find(|attribute| attribute.kind == kind);
        let mut report = |attribute: &Attribute, (span, message): Mistake| {
            findings.push(Diagnostic::new(Code::InvalidSrcset, attribute.place(&span), message));
        };
        let srcset = named(PieceKind::Srcset).filter(|srcset| srcset.certain_text().is_some());
        let candidates = srcset.map(|srcset| SrcsetCandidate::parse_all(&srcset.text));
        if let Some((srcset, candidates)) = srcset.zip(candidates.as_deref()) {
            in_srcset(&srcset.text, candidates).for_each(|mistake| report(srcset, mistake));
        }
        if let Some(sizes) = named(PieceKind::SrcsetSizes) {
            let loading = named(PieceKind::Loading).and_then(Attribute::certain_text);
            let mistake =
                sizes.certain_text().and_then(|text| in_sizes(text, candidates.as_deref(), loading));
            mistake.into_iter().for_each(|mistake| report(sizes, mistake));
        }
    }
    findings
}

fn in_srcset<'a>(srcset: &'a str, candidates: &'a [SrcsetCandidate]) -> impl Iterator<Item = Mistake> + 'a {
    let has_widths = candidates.iter().any(SrcsetCandidate::has_width);
    candidates.iter().enumerate().filter_map(move |(index, candidate)| {
        let text = |candidate: &SrcsetCandidate| quote(&srcset[candidate.span()]);
        let url = |candidate: &SrcsetCandidate| &srcset[candidate.url.clone()];
        let message = match candidate.descriptor {
            Err(reason) => format!("No browser loads {}. {}", text(candidate), advice(srcset, candidate, reason)),
            Ok(Descriptor::Density(_)) if has_widths => format!(
                "{} counts as a density, among widths, so it is loaded whatever `sizes` says. \
                 Write the width of its file in pixels, as in `800w`.",
                text(candidate)
            ),
            Ok(descriptor) => {
                let mut earlier = candidates[index.saturating_sub(LOOK_BACK)..index].iter();
                let first = earlier.find(|other| other.descriptor == Ok(descriptor));
                format!(
                    "No browser loads {}, as {} comes first with the same {}. Give each file its own, or remove one.",
                    text(candidate),
                    text(first.filter(|first| url(first) != url(candidate))?),
                    if has_widths { "width" } else { "density" }
                )
            }
        };
        Some((candidate.span(), message))
    })
}

fn advice(srcset: &str, candidate: &SrcsetCandidate, reason: Dropped) -> String {
    let words = Vec::from_iter(candidate.words.iter().map(|word| &srcset[word.clone()]));
    let is_number =
        |word: &str| word.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first));
    let meant = |word: &str| {
        let word = word.to_ascii_lowercase().replace("dppx", "x").replace("px", "w");
        Descriptor::parse(&word).map(|_| word)
    };
    match words[..] {
        [first, second, ..] if Descriptor::parse(first).is_some() && !is_number(second) => {
            format!("Write a comma after {}.", quote(first))
        }
        [first, ..] if !is_number(first) => {
            "A space ends a URL: write `%20` for one inside it, and a comma between two files.".into()
        }
        _ if reason == Dropped::BadCombination => {
            "Write one descriptor: the width of the file, as in `800w`, or its density, as in `2x`.".into()
        }
        _ => match meant(&words.concat()) {
            Some(meant) => format!("Write {} after the URL.", quote(&meant)),
            None => {
                "After the URL, write a whole width above zero, as in `800w`, or a density, as in `1.5x`."
                    .into()
            }
        },
    }
}

/// `candidates` and `loading` are `None` where they are not known.
fn in_sizes(sizes: &str, candidates: Option<&[SrcsetCandidate]>, loading: Option<&str>) -> Option<Mistake> {
    // One that is dropped may have been meant as a width, and has its own finding.
    let is_density = |candidate: &SrcsetCandidate| matches!(candidate.descriptor, Ok(Descriptor::Density(_)));
    let first = trimmed(sizes.split(',').next()?);
    let is_auto = sizes[first.clone()].eq_ignore_ascii_case("auto");
    // The `auto` of an `<img>` also serves the sources of its picture.
    if !first.is_empty() && !is_auto && candidates.is_some_and(|candidates| candidates.iter().all(is_density))
    {
        let message = "A small window loads the same file as a large one, as `sizes` chooses only among widths. \
                       Give each file its width in `srcset`, as in `a.jpg 800w`, or remove `sizes`.";
        return Some((trimmed(sizes), message.into()));
    }
    let is_eager = loading.is_some_and(|loading| !loading.eq_ignore_ascii_case("lazy"));
    let message = "Chrome loads a file for the whole width of the window, as `auto` works only on a lazy image. \
                   Write `loading=\"lazy\"` on the `<img>`, or remove `auto`.";
    (is_eager && is_auto).then(|| (first, message.into()))
}
