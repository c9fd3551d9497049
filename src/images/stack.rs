//! The declarations of one property in one block, of which a browser uses the last that it reads.

use crate::browsers::ImageProfile;
use crate::memo::Memo;
use crate::number::rank;
use crate::occurrences::{OccurrenceKind, Occurrences, may_take_image};
use crate::syntax::{Declaration, ImageCandidate, ImageSet, ImageSpelling};
use std::collections::HashMap;
use std::rc::Rc;
use tiny_sort::stable::sort_by_key;

#[derive(Clone)]
pub struct Declared {
    pub occurrence: usize,
    pub is_on: bool,
    pub text: Rc<str>,
    pub declaration: Rc<Declaration>,
}

impl Declared {
    /// Whether it can use every `image-set()` of the value.
    pub fn is_understood_by(&self, browser: ImageProfile) -> bool {
        let uses =
            |set: &ImageSet| if set.candidates.is_some() { set.uses } else { set.uses | ImageSpelling::TYPE };
        self.declaration.sets.iter().all(|set| browser.reads(set.is_prefixed, uses(set)))
    }

    fn is_kept_by(&self, browser: ImageProfile) -> bool {
        if self.declaration.is_unchecked {
            browser.has_custom_properties
        } else {
            self.is_understood_by(browser)
        }
    }
}

/// In source order. The last one has an `image-set()`, and says what the author means.
pub struct Stack(Vec<Declared>);

impl Stack {
    /// For a declaration that is no occurrence.
    pub fn of_text(text: &str) -> Stack {
        Stack(vec![Declared {
            occurrence: 0,
            is_on: true,
            text: text.into(),
            declaration: Declaration::parse(text).into(),
        }])
    }

    pub fn last(&self) -> &Declared {
        &self.0[self.0.len() - 1]
    }

    /// `None` if the browser is left with no declaration, or with one that it cannot use.
    pub fn used_by(&self, browser: ImageProfile) -> Option<&Declared> {
        self.0
            .iter()
            .rfind(|declared| declared.is_kept_by(browser))
            .filter(|declared| declared.is_understood_by(browser))
    }

    /// Where a plain image goes. Any later, it would hide a `-webkit-image-set()` that is there already.
    pub fn first_of_final_sets(&self) -> &Declared {
        let property = &self.last().declaration.property;
        let is_set = |Declared { is_on, declaration, .. }: &&Declared| {
            *is_on
                && !declaration.sets.is_empty()
                && !declaration.is_unchecked
                && declaration.property == *property
        };
        self.0.iter().rev().take_while(is_set).last().unwrap_or(self.last())
    }
}

pub fn stacks_of(occurrences: &Occurrences) -> Vec<Stack> {
    let mut parsed = Memo::default();
    let mut declarations = Vec::new();
    for (index, occurrence) in occurrences
        .iter()
        .enumerate()
        .filter(|(_, occurrence)| occurrences.content(occurrence).kind == OccurrenceKind::Declaration)
    {
        let text = occurrences.content(occurrence).css.clone();
        let declaration = parsed.get(occurrence.content, || Rc::new(Declaration::parse(&text))).clone();
        declarations.push(Declared { occurrence: index, is_on: occurrence.is_on(), text, declaration });
    }
    declarations
        .chunk_by(|_, next| occurrences[next.occurrence].continues_block)
        .flat_map(stacks_of_block)
        .collect()
}

/// The shorthand that sets a property's image: `border` for `border-image-source`. Any other property is its own.
fn shorthand_of(property: &str) -> &str {
    let name = property.strip_suffix("-source").unwrap_or(property);
    if property.starts_with("--") { property } else { name.strip_suffix("-image").unwrap_or(name) }
}

fn stacks_of_block(block: &[Declared]) -> Vec<Stack> {
    let mut families: HashMap<(&str, bool), Vec<&Declared>> = HashMap::new();
    let mut last_sets = HashMap::new();
    for declared in block {
        let Declaration { property, is_important, sets, .. } = &*declared.declaration;
        let key = (shorthand_of(property), *is_important);
        let family = families.entry(key).or_default();
        // Nothing is known of the earlier declarations of any other property.
        if !sets.is_empty() && (property.starts_with("--") || may_take_image(declared.text.as_bytes())) {
            last_sets.insert((property, key), family.len());
        }
        family.push(declared);
    }
    let mut stacks = Vec::new();
    for ((property, key), last) in last_sets {
        let earlier = &families[&key][..=last];
        // An earlier shorthand sets the image too. An earlier longhand lacks the rest of the value, so counts for nothing.
        let longhand = earlier.iter().rposition(|other| !property.starts_with(&other.declaration.property));
        stacks.push(Stack(earlier[longhand.map_or(0, |at| at + 1)..].iter().copied().cloned().collect()));
    }
    sort_by_key(&mut stacks, |stack| stack.last().occurrence);
    stacks
}

/// For each resolution, the first candidate whose format all of `browsers` decode, in source order.
pub fn choices<'a>(set: &'a ImageSet, browsers: &[ImageProfile]) -> Vec<&'a ImageCandidate> {
    let is_decoded = |mime: &String| browsers.iter().all(|browser| browser.decodes(mime));
    let mut picks: Vec<_> =
        set.candidates.iter().flatten().filter(|pick| pick.format.iter().all(is_decoded)).collect();
    sort_by_key(&mut picks, |pick| rank(&pick.dppx));
    picks.dedup_by_key(|pick| rank(&pick.dppx));
    sort_by_key(&mut picks, |pick| pick.image.start);
    picks
}
