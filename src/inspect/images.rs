//! The images that each group of targets chooses from, before and after the rewrite.

use crate::browsers::ImageProfile;
use crate::cascade::skips;
use crate::diagnostic::Place;
use crate::edit::Span;
use crate::images::{ImageForm, Remedy, Stack, choices, stacks_of};
use crate::number::float;
use crate::occurrences::Occurrences;
use crate::settings::Settings;
use crate::syntax::ImageCandidate;
use serde::Serialize;
use tiny_sort::stable::sort_by_key;

/// One `image-set()` declaration, and what each group of targets chooses from.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct ImageChoice {
    #[serde(flatten)]
    pub place: Place,
    pub groups: Vec<ImageGroup>,
}

/// Targets that choose from the same images. Of a value with several `image-set()`s, it shows the first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct ImageGroup {
    pub browsers: Vec<String>,
    pub before: Vec<Candidate>,
    pub after: Vec<Candidate>,
}

/// A browser loads the first candidate at or above its ratio, or else the last.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Candidate {
    /// `None` for a plain image.
    pub ratio: Option<f64>,
    /// As written.
    pub image: String,
}

pub fn image_choices(occurrences: &Occurrences, settings: &Settings) -> Vec<ImageChoice> {
    let profiles: Vec<_> =
        settings.browsers.iter().filter_map(|name| Some((&**name, ImageProfile::of(name)?))).collect();
    let is_understood =
        |stack: &Stack| stack.last().declaration.sets.iter().all(|set| set.candidates.is_some());
    let choice = |stack: Stack| {
        let (last, occurrence) = (stack.last(), &occurrences[stack.last().occurrence]);
        let is_rewritten =
            settings.image_set && settings.add && occurrence.is_on() && !last.declaration.has_variable;
        let remedy = if is_rewritten { Remedy::of(&stack, settings.targets) } else { Remedy::default() };
        let is_skipped_by = |name: &str| skips(name, occurrence, occurrences, settings);
        ImageChoice {
            place: occurrences.place(occurrence, &(0..last.text.len())),
            groups: groups(&stack, &remedy, &profiles, is_skipped_by),
        }
    };
    stacks_of(occurrences).into_iter().filter(is_understood).map(choice).collect()
}

fn groups(
    stack: &Stack,
    remedy: &Remedy,
    browsers: &[(&str, ImageProfile)],
    is_skipped_by: impl Fn(&str) -> bool,
) -> Vec<ImageGroup> {
    let mut groups: Vec<ImageGroup> = Vec::new();
    for &(name, browser) in browsers {
        let (before, after) = if is_skipped_by(name) {
            (Vec::new(), Vec::new())
        } else {
            let before = as_written(stack, browser);
            (before.clone(), as_fixed(stack, remedy, browser).unwrap_or(before))
        };
        match groups.iter_mut().find(|group| group.before == before && group.after == after) {
            Some(alike) => alike.browsers.push(name.into()),
            None => groups.push(ImageGroup { browsers: vec![name.into()], before, after }),
        }
    }
    groups
}

fn as_written(stack: &Stack, browser: ImageProfile) -> Vec<Candidate> {
    let Some(used) = stack.used_by(browser) else { return Vec::new() };
    match used.declaration.sets.first() {
        Some(set) => by_ratio(&used.text, choices(set, &[browser])),
        None => Vec::from_iter(used.declaration.plain_image.as_ref().map(|image| plain(&used.text, image))),
    }
}

/// `None` if the rewrite changes nothing for this browser.
fn as_fixed(stack: &Stack, remedy: &Remedy, browser: ImageProfile) -> Option<Vec<Candidate>> {
    let last = stack.last();
    if remedy.respelled_for.contains(&browser) {
        return Some(by_ratio(&last.text, choices(&last.declaration.sets[0], &[browser])));
    } else if last.is_understood_by(browser) {
        return None;
    }
    let fallback = remedy.fallbacks.iter().rfind(|fallback| fallback.form.is_read_by(browser))?;
    if fallback.form != ImageForm::Plain {
        return Some(by_ratio(&last.text, fallback.picks[0].clone()));
    }
    fallback.needed_by.contains(&browser).then(|| vec![plain(&last.text, &fallback.picks[0][0].image)])
}

fn plain(text: &str, image: &Span) -> Candidate {
    Candidate { ratio: None, image: text[image.clone()].into() }
}

fn by_ratio(text: &str, mut picks: Vec<&ImageCandidate>) -> Vec<Candidate> {
    sort_by_key(&mut picks, |pick| &pick.dppx);
    picks
        .iter()
        .map(|pick| Candidate { ratio: Some(float(&pick.dppx)), ..plain(text, &pick.image) })
        .collect()
}
