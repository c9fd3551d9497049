//! `image-set()` in the spelling that every version of it reads: `url()` and `x`.

use crate::edit::Edit;
use crate::number::{Side, decimal};
use crate::syntax::{Image, ImageCandidate, ImageSet, is_in_plain_x};

const PREFIX: &str = "-webkit-";

pub fn print_image(source: &str, candidate: &ImageCandidate) -> String {
    let written = &source[candidate.image.clone()];
    if candidate.kind == Image::String { format!("url({written})") } else { written.into() }
}

fn print_resolution(source: &str, candidate: &ImageCandidate) -> String {
    let written = candidate.resolution.clone().map_or("", |span| &source[span]);
    if is_in_plain_x(written) { written.into() } else { decimal(&candidate.dppx, 1, Side::On) + "x" }
}

pub fn print_image_set(
    source: &str,
    model: &ImageSet,
    candidates: &[&ImageCandidate],
    is_prefixed: bool,
) -> String {
    let follows_space =
        |candidate: &ImageCandidate| source[..candidate.image.start].ends_with(char::is_whitespace);
    let is_spaced = model.candidates.iter().flatten().any(follows_space);
    let candidates =
        candidates.iter().map(|pick| print_image(source, pick) + " " + &print_resolution(source, pick));
    let list = candidates.collect::<Vec<_>>().join(if is_spaced { ", " } else { "," });
    format!("{}image-set({list})", if is_prefixed { PREFIX } else { "" })
}

/// The edits that respell a set with no `type()` where it stands, with the prefix.
pub fn image_set_patches(source: &str, set: &ImageSet) -> Vec<Edit> {
    let mut edits = Vec::from_iter((!set.is_prefixed).then(|| Edit::insert(set.span.start, PREFIX)));
    for candidate in set.candidates.iter().flatten() {
        let resolution = print_resolution(source, candidate);
        edits.push(Edit::new(candidate.image.clone(), print_image(source, candidate)));
        edits.push(match candidate.resolution.clone() {
            Some(span) => Edit::new(span, resolution),
            None => Edit::insert(candidate.image.end, format!(" {resolution}")),
        });
    }
    edits.retain(|edit| edit.text != source[edit.start..edit.end]);
    edits
}
