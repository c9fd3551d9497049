//! `@container style(--a: image-set(…))` compares texts, and the declaration of `--a` may have been respelled.

use super::result::Rewrite;
use crate::browsers::Targets;
use crate::edit::{Edit, splice, trimmed};
use crate::images::{Remedy, Stack};
use crate::outcome::Step;
use crate::print::image_set_patches;
use crate::problems::Harm;
use crate::settings::Settings;
use crate::syntax::style_tests;
use std::collections::HashSet;

/// Lets each test accept both spellings, which is right whichever file contains the declaration.
pub fn widen_style_tests(prelude: &str, settings: &Settings) -> Rewrite {
    let mut rewrite = Rewrite { extent: trimmed(prelude), harm: Harm::WrongImage, ..Rewrite::default() };
    let tests = if settings.add && settings.image_set { style_tests(prelude) } else { Vec::new() };
    let written: HashSet<_> = tests.iter().map(|span| &prelude[span.clone()]).collect();
    for span in &tests {
        let text = &prelude[span.clone()];
        let stack = Stack::of_text(text);
        let declaration = &stack.last().declaration;
        let needed_by = Remedy::of(&stack, settings.targets).respelled_for;
        let patches: Vec<_> = declaration.sets.iter().flat_map(|set| image_set_patches(text, set)).collect();
        let respelled = splice(text, 0..text.len(), &patches);
        if !needed_by.is_empty() && !declaration.has_variable && !written.contains(&*respelled) {
            rewrite.edits.extend([
                Edit::insert(span.start, format!("({respelled}) or (")),
                Edit::insert(span.end, ")"),
            ]);
            rewrite.needed_by = rewrite.needed_by.union(Targets::of_image_profiles(&needed_by));
            rewrite.steps = vec![Step::Add];
        }
    }
    rewrite
}
