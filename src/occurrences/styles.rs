//! The style rules under a query, and the later ones that share a selector with them.

use super::selectors::split_selectors;
use crate::diagnostic::Place;
use crate::edit::Span;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The selectors for a message are taken from the rules of so many declarations, and from so many bytes of each list.
const LOOK_AHEAD: usize = 32;
const LONGEST_EXAMPLES: usize = 512;

/// What a declaration does to its elements. A visitor notices the first most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    /// `display: none` or `visibility: hidden`.
    Hides,
    /// Any other value of those two.
    Shows,
    /// Any other property.
    Styles,
}

impl Effect {
    pub(super) fn of(declaration: &[u8]) -> Effect {
        fn after<'a>(word: &str, text: &'a [u8]) -> Option<&'a [u8]> {
            let (start, rest) = text.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word.as_bytes()).then(|| rest.trim_ascii_start())
        }
        let value = after("display", declaration).or_else(|| after("visibility", declaration));
        match value.and_then(|rest| after(":", rest)) {
            Some(value) if after("none", value).or(after("hidden", value)).is_some() => Effect::Hides,
            Some(_) => Effect::Shows,
            None => Effect::Styles,
        }
    }
}

/// An at-rule that makes the rules inside it conditional.
#[derive(Clone, Copy, PartialEq)]
pub enum Conditional {
    /// By the index of its occurrence.
    Media(usize),
    /// By the index of its occurrence.
    Container(usize),
    /// By a number that equal preludes share.
    Supports(usize),
}

impl Conditional {
    pub fn occurrence(self) -> Option<usize> {
        match self {
            Conditional::Media(occurrence) | Conditional::Container(occurrence) => Some(occurrence),
            Conditional::Supports(_) => None,
        }
    }
}

pub struct Condition {
    pub conditional: Conditional,
    /// The index of the condition around it.
    pub outer: Option<usize>,
}

/// A block of declarations. An `@media` inside a style rule is one too, with that rule's selectors.
#[derive(Clone)]
pub struct StyleRule {
    /// Its selector list, in [`Styles::text`]. It is empty at the top of a stylesheet, as in CSS-in-JS.
    pub list: Span,
    /// A range of [`Styles::selectors`]: those of its selectors that have stood under a query so far.
    pub selectors: Range<usize>,
    /// The index of its innermost condition.
    pub condition: Option<usize>,
}

pub struct StyleDeclaration {
    /// An index of the rules.
    pub rule: usize,
    /// `property: value`, in [`Styles::text`].
    pub text: Span,
    pub place: Place,
    /// False if a control comment has switched it off.
    pub is_on: bool,
}

/// In source order. Rules are in the order of their `{`.
#[derive(Default)]
pub struct Styles {
    pub conditions: Vec<Condition>,
    pub rules: Vec<StyleRule>,
    pub declarations: Vec<StyleDeclaration>,
    /// Two selectors have one number if they are equal, and stand in the same piece, layer and parent rules.
    pub selectors: Vec<usize>,
    /// For each occurrence that is a conditional, the index of the first declaration after its `{`.
    pub(super) first_under: FxHashMap<usize, usize>,
    /// The declarations that show or hide something, by their indexes.
    pub(super) toggles: Vec<(usize, Effect)>,
    /// A stylesheet arrives in parts, so what is needed later is copied here.
    pub(super) copies: Vec<u8>,
}

impl Styles {
    pub fn text(&self, span: &Span) -> &str {
        str::from_utf8(&self.copies[span.clone()]).unwrap_or_default()
    }

    /// The conditionals from the condition with this index outwards.
    pub fn conditionals(&self, innermost: Option<usize>) -> impl Iterator<Item = Conditional> {
        let at = |index: Option<usize>| Some(&self.conditions[index?]);
        std::iter::successors(at(innermost), move |inner| at(inner.outer))
            .map(|condition| condition.conditional)
    }

    /// The occurrence of the innermost `@media` or `@container`, from the condition with this index outwards.
    pub fn query(&self, innermost: Option<usize>) -> Option<usize> {
        self.conditionals(innermost).find_map(Conditional::occurrence)
    }

    /// The first few selectors under an occurrence that show or hide something, and then the first few of any kind.
    /// With `better_than`, only those that a visitor notices more.
    pub fn examples(&self, occurrence: usize, better_than: Option<Effect>) -> Vec<(&str, Effect)> {
        let Some(&first) = self.first_under.get(&occurrence) else { return Vec::new() };
        let rule_of = |declaration: usize| &self.rules[self.declarations[declaration].rule];
        let is_under = |&(declaration, _): &(usize, Effect)| {
            self.conditionals(rule_of(declaration).condition)
                .any(|conditional| conditional.occurrence() == Some(occurrence))
        };
        let toggles =
            self.toggles[self.toggles.partition_point(|&(index, _)| index < first)..].iter().copied();
        let mut found = Vec::from_iter(toggles.take(LOOK_AHEAD).take_while(is_under));
        match better_than {
            Some(worst) => found.retain(|&(_, effect)| effect < worst),
            None => {
                let any = (first..self.declarations.len()).map(|index| (index, Effect::Styles));
                found.extend(any.take(LOOK_AHEAD).take_while(is_under));
            }
        }
        let mut examples = Vec::new();
        for (declaration, effect) in found {
            let list = &self.copies[rule_of(declaration).list.clone()];
            let selectors = split_selectors(&list[..list.len().min(LONGEST_EXAMPLES)]);
            let named = selectors
                .filter_map(|selector| str::from_utf8(selector).ok())
                .filter(|text| !text.is_empty());
            examples.extend(named.map(|selector| (selector, effect)));
        }
        examples
    }

    pub(super) fn copy(&mut self, text: &[u8]) -> Span {
        self.copies.extend_from_slice(text);
        self.copies.len() - text.len()..self.copies.len()
    }
}
