//! The declarations of one property in one block, of which a browser uses the last that it reads.

use crate::browsers::ImageProfile;
use crate::memo::Memo;
use crate::number::rank;
use crate::sites::{SiteKind, Sites, may_take_image};
use crate::syntax::{Declaration, ImageCandidate, ImageSet, ImageSpelling};
use std::collections::HashMap;
use std::rc::Rc;
use tiny_sort::stable::sort_by_key;

#[derive(Clone)]
pub struct Declared {
    pub site: usize,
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

pub fn stacks_of(sites: &Sites) -> Vec<Stack> {
    let mut parsed = Memo::default();
    let mut declarations = Vec::new();
    for (index, site) in
        sites.iter().enumerate().filter(|(_, site)| sites.content(site).kind == SiteKind::Declaration)
    {
        let text = sites.content(site).css.clone();
        let declaration = parsed.get(site.content, || Rc::new(Declaration::parse(&text))).clone();
        declarations.push(Declared { site: index, is_on: site.is_on(), text, declaration });
    }
    declarations.chunk_by(|_, next| sites[next.site].continues_block).flat_map(stacks_of_block).collect()
}

fn stacks_of_block(block: &[Declared]) -> Vec<Stack> {
    let mut by_property: HashMap<(&str, bool), Vec<Declared>> = HashMap::new();
    for declared in block {
        let Declaration { property, is_important, .. } = &*declared.declaration;
        // An image in an earlier `background` is a fallback for `background-image`.
        let shorthand =
            property.strip_suffix("-image").and_then(|name| by_property.get(&(name, *is_important)));
        let inherited = shorthand.and_then(|stack| stack.last()).cloned();
        by_property
            .entry((property, *is_important))
            .or_insert_with(|| Vec::from_iter(inherited))
            .push(declared.clone());
    }
    let mut stacks = Vec::new();
    for ((property, _), mut stack) in by_property {
        let is_own_set =
            |own: &Declared| !own.declaration.sets.is_empty() && own.declaration.property == property;
        // Nothing is known of the earlier declarations of any other property.
        let takes_images = |own: &Declared| property.starts_with("--") || may_take_image(own.text.as_bytes());
        if let Some(last) = stack.iter().rposition(|own| is_own_set(own) && takes_images(own)) {
            stack.truncate(last + 1);
            stacks.push(Stack(stack));
        }
    }
    sort_by_key(&mut stacks, |stack| stack.last().site);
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
