//! What the targets that cannot use an `image-set()` declaration need.

use super::stack::{Declared, Stack, choices};
use crate::browsers::{ImageProfile, Targets};
use crate::number::{Rank, rank, rank_of};
use crate::syntax::{ImageCandidate, ImageSet, ImageSpelling};
use tiny_sort::stable::sort;

/// In the order in which fallbacks are written.
#[derive(Clone, Copy, PartialEq)]
pub enum ImageForm {
    /// `url(a.png)`
    Plain,
    /// `-webkit-image-set(url(a.png) 1x)`
    Prefixed,
    /// `image-set(url(a.png) 1x)`
    Unprefixed,
}

impl ImageForm {
    pub fn is_read_by(self, browser: ImageProfile) -> bool {
        self == ImageForm::Plain || browser.reads(self == ImageForm::Prefixed, ImageSpelling::empty())
    }

    fn best_for(browser: ImageProfile) -> ImageForm {
        let forms = [ImageForm::Prefixed, ImageForm::Unprefixed];
        forms.into_iter().find(|form| form.is_read_by(browser)).unwrap_or(ImageForm::Plain)
    }
}

pub struct ImageFallback<'a> {
    pub form: ImageForm,
    /// The candidates that it keeps of each `image-set()` in the value.
    pub picks: Vec<Vec<&'a ImageCandidate>>,
    pub needed_by: Vec<ImageProfile>,
}

#[derive(Default)]
pub struct Remedy<'a> {
    pub fallbacks: Vec<ImageFallback<'a>>,
    /// The targets for whose sake the declaration itself is respelled with the prefix.
    pub respelled_for: Vec<ImageProfile>,
    /// The targets that are still left with a wrong image, or none.
    pub unserved: Vec<ImageProfile>,
}

impl<'a> Remedy<'a> {
    pub fn of(stack: &'a Stack, targets: Targets) -> Remedy<'a> {
        let last = stack.last();
        let is_owed = |target: &ImageProfile| target.has_custom_properties || !last.declaration.is_unchecked;
        let (readers, blind): (Vec<_>, Vec<_>) =
            targets.image_profiles().filter(is_owed).partition(|&target| last.is_understood_by(target));
        let mut remedy = match last.declaration.is_unchecked {
            true => Remedy::in_place(last, &readers, blind),
            false => Remedy::with_fallbacks(stack, &blind),
        };
        if has_duplicates(last) {
            remedy.unserved.extend(readers.into_iter().filter(|reader| reader.may_take_the_last_duplicate()));
        }
        remedy
    }

    fn in_place(last: &Declared, readers: &[ImageProfile], blind: Vec<ImageProfile>) -> Remedy<'a> {
        let is_simple = |set: &ImageSet| {
            set.candidates.is_some() && !set.uses.intersects(ImageSpelling::TYPE | ImageSpelling::GRADIENT)
        };
        let reads_prefix = |browser: &ImageProfile| ImageForm::Prefixed.is_read_by(*browser);
        let is_lossless = last.declaration.sets.iter().all(is_simple)
            && !has_duplicates(last)
            && readers.iter().all(reads_prefix);
        let (served, unserved): (Vec<_>, Vec<_>) =
            blind.into_iter().partition(|target| is_lossless && reads_prefix(target));
        Remedy { respelled_for: served, unserved, ..Remedy::default() }
    }

    fn with_fallbacks(stack: &'a Stack, blind: &[ImageProfile]) -> Remedy<'a> {
        let sets = &stack.last().declaration.sets;
        let first_set = stack.first_of_final_sets().occurrence;
        let with_form =
            |form| blind.iter().copied().filter(move |&target| ImageForm::best_for(target) == form);
        let mut remedy = Remedy::default();
        let mut without_set: Vec<_> = with_form(ImageForm::Plain).collect();
        for form in [ImageForm::Prefixed, ImageForm::Unprefixed] {
            // It also reaches the targets that an earlier declaration served.
            let audience: Vec<_> = blind.iter().copied().filter(|&target| form.is_read_by(target)).collect();
            let picks: Vec<_> = sets.iter().map(|set| choices(set, &audience)).collect();
            let counts = |used: &Declared| used.occurrence >= first_set && serves(used, &picks);
            let lacks_it = |&target: &ImageProfile| !stack.used_by(target).is_some_and(counts);
            let needed_by: Vec<_> = with_form(form).filter(lacks_it).collect();
            if needed_by.is_empty() {
                continue;
            } else if are_spellable(sets, &picks) {
                remedy.fallbacks.push(ImageFallback { form, picks, needed_by });
            } else {
                remedy.unserved.extend(&needed_by);
                without_set.extend(needed_by);
            }
        }
        let has_image =
            |used: &Declared| used.declaration.plain_image.is_some() || !used.declaration.sets.is_empty();
        let picks: Vec<_> = sets.iter().map(|set| nearest_to_1x(choices(set, &without_set))).collect();
        without_set.retain(|&target| !stack.used_by(target).is_some_and(has_image));
        if !without_set.is_empty() && are_spellable(sets, &picks) {
            remedy
                .fallbacks
                .insert(0, ImageFallback { form: ImageForm::Plain, picks, needed_by: without_set });
        } else {
            remedy.unserved.extend(without_set);
        }
        remedy
    }
}

/// A gradient or another function may be invalid. Browsers then drop the declaration, and would keep a fallback without it.
fn are_spellable(sets: &[ImageSet], picks: &[Vec<&ImageCandidate>]) -> bool {
    sets.iter().all(|set| !set.uses.contains(ImageSpelling::GRADIENT))
        && picks.iter().all(|picks| !picks.is_empty())
}

fn nearest_to_1x(picks: Vec<&ImageCandidate>) -> Vec<&ImageCandidate> {
    let distance = |pick: &&ImageCandidate| rank(&pick.dppx).abs_diff(rank_of(1.0));
    Vec::from_iter(picks.into_iter().min_by_key(distance))
}

fn resolutions(set: &ImageSet) -> Vec<Rank> {
    let mut ranks: Vec<_> = set.candidates.iter().flatten().map(|candidate| rank(&candidate.dppx)).collect();
    sort(&mut ranks);
    ranks
}

/// Whether two candidates of one set have the same resolution.
fn has_duplicates(declared: &Declared) -> bool {
    declared.declaration.sets.iter().any(|set| resolutions(set).windows(2).any(|pair| pair[0] == pair[1]))
}

/// Whether an earlier declaration has an image for each resolution that our fallback would. It may name other files.
fn serves(earlier: &Declared, picks: &[Vec<&ImageCandidate>]) -> bool {
    let sets = &earlier.declaration.sets;
    let has_all = |(set, picks): (&ImageSet, &Vec<&ImageCandidate>)| {
        let resolutions = resolutions(set);
        picks.iter().all(|pick| resolutions.binary_search(&rank(&pick.dppx)).is_ok())
    };
    sets.len() == picks.len() && sets.iter().zip(picks).all(has_all) && !has_duplicates(earlier)
}
