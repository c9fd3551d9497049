//! Writes the fallbacks of an `image-set()` declaration.

use super::result::Rewrite;
use crate::browsers::{ImageProfile, Targets};
use crate::edit::{Edit, splice};
use crate::images::{Declared, ImageFallback, ImageForm, Remedy, Stack};
use crate::occurrences::Occurrences;
use crate::outcome::Step;
use crate::print::{image_set_patches, print_image, print_image_set};
use crate::problems::{Harm, Problem};
use crate::settings::Settings;

/// The rewrites of the declarations of one property, each under the index of its occurrence.
pub fn rewrite_images(
    stack: &Stack,
    occurrences: &Occurrences,
    settings: &Settings,
) -> Vec<(usize, Rewrite)> {
    let last = stack.last();
    if !settings.add || !last.is_on || last.declaration.has_variable {
        return Vec::new();
    } else if let Some(limit) = last.declaration.limit {
        return vec![(last.occurrence, Rewrite::refusal(Problem::limit(limit, &(0..last.text.len()))))];
    }
    let remedy = Remedy::of(stack, settings.targets);
    let mut own = blank(last);
    if !remedy.unserved.is_empty() {
        let refusal = if last.declaration.is_unchecked {
            Problem::image_with_variable
        } else {
            Problem::unspellable_image
        };
        let wrong_in = Targets::of_image_profiles(&remedy.unserved);
        own.problems.push(refusal(&last.declaration.sets[0].span).seen_as(
            Harm::WrongImage,
            wrong_in,
            settings,
        ));
    }
    if !remedy.respelled_for.is_empty() {
        let patches = last.declaration.sets.iter().flat_map(|set| image_set_patches(&last.text, set));
        own.append(change(patches.collect(), Step::Replace, &remedy.respelled_for));
    }
    let first = stack.first_of_final_sets();
    let mut earlier = blank(first);
    for fallback in &remedy.fallbacks {
        let is_earlier = fallback.form == ImageForm::Plain && first.occurrence != last.occurrence;
        let (occurrence, rewrite) =
            if is_earlier { (first.occurrence, &mut earlier) } else { (last.occurrence, &mut own) };
        let text =
            declaration_of(fallback, last) + occurrences[occurrence].terminator.as_deref().unwrap_or(";");
        rewrite.append(change(vec![Edit::insert(0, text)], Step::Add, &fallback.needed_by));
    }
    let rewrites = [(first.occurrence, earlier), (last.occurrence, own)].into_iter();
    rewrites.filter(|(_, rewrite)| !rewrite.edits.is_empty() || !rewrite.problems.is_empty()).collect()
}

fn blank(declared: &Declared) -> Rewrite {
    Rewrite { extent: 0..declared.text.len(), harm: Harm::WrongImage, ..Rewrite::default() }
}

fn change(edits: Vec<Edit>, step: Step, needed_by: &[ImageProfile]) -> Rewrite {
    Rewrite {
        edits,
        steps: vec![step],
        needed_by: Targets::of_image_profiles(needed_by),
        ..Rewrite::default()
    }
}

/// The author's declaration, with each `image-set()` in the fallback's form.
fn declaration_of(fallback: &ImageFallback, Declared { text, declaration, .. }: &Declared) -> String {
    let respelled = declaration.sets.iter().zip(&fallback.picks).map(|(set, picks)| {
        let printed = match fallback.form {
            ImageForm::Plain => print_image(text, picks[0]),
            form => print_image_set(text, set, picks, form == ImageForm::Prefixed),
        };
        Edit::new(set.span.clone(), printed)
    });
    splice(text, 0..text.len(), &respelled.collect::<Vec<_>>())
}
