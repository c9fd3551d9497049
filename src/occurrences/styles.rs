//! The style rules under a query, and the later ones that share a selector with them.

use super::selectors::split_selectors;
use crate::diagnostic::Place;
use crate::edit::Span;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// How many selectors stand for a query in a message.
const EXAMPLES: usize = 3;
/// They are taken from the rules of so many declarations, and from so many bytes of each list.
const LOOK_AHEAD: usize = 32;
const LONGEST_EXAMPLES: usize = 512;

/// An at-rule that makes the rules inside it conditional.
#[derive(Clone, Copy, PartialEq)]
pub enum Guard {
    /// By the index of its occurrence.
    Media(usize),
    /// By the index of its occurrence.
    Container(usize),
    /// By a number that equal preludes share.
    Supports(usize),
}

impl Guard {
    pub fn occurrence(self) -> Option<usize> {
        match self {
            Guard::Media(occurrence) | Guard::Container(occurrence) => Some(occurrence),
            Guard::Supports(_) => None,
        }
    }
}

pub struct Condition {
    pub guard: Guard,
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
    /// For each occurrence that is a guard, the index of the first declaration after its `{`.
    pub(super) first_under: FxHashMap<usize, usize>,
    /// A stylesheet arrives in parts, so what is needed later is copied here.
    pub(super) copies: Vec<u8>,
}

impl Styles {
    pub fn text(&self, span: &Span) -> &str {
        str::from_utf8(&self.copies[span.clone()]).unwrap_or_default()
    }

    /// The guards from the condition with this index outwards.
    pub fn guards(&self, innermost: Option<usize>) -> impl Iterator<Item = Guard> {
        let at = |index: Option<usize>| Some(&self.conditions[index?]);
        std::iter::successors(at(innermost), move |inner| at(inner.outer)).map(|condition| condition.guard)
    }

    /// The occurrence of the innermost `@media` or `@container`, from the condition with this index outwards.
    pub fn query(&self, innermost: Option<usize>) -> Option<usize> {
        self.guards(innermost).find_map(Guard::occurrence)
    }

    /// The first few selectors that have declarations under an occurrence.
    pub(super) fn examples(&self, occurrence: usize) -> Vec<&str> {
        let later = self.first_under.get(&occurrence).map_or(&[][..], |&first| &self.declarations[first..]);
        let rules = later.iter().take(LOOK_AHEAD).map(|declaration| &self.rules[declaration.rule]);
        let mut examples = Vec::new();
        for rule in rules.take_while(|rule| {
            self.guards(rule.condition).any(|guard| guard.occurrence() == Some(occurrence))
        }) {
            let list = &self.copies[rule.list.clone()];
            let selectors = split_selectors(&list[..list.len().min(LONGEST_EXAMPLES)]).take(EXAMPLES);
            for selector in selectors.filter_map(|selector| str::from_utf8(selector).ok()) {
                if examples.len() == EXAMPLES {
                    return examples;
                } else if !selector.is_empty() && !examples.contains(&selector) {
                    examples.push(selector);
                }
            }
        }
        examples
    }

    pub(super) fn copy(&mut self, text: &[u8]) -> Span {
        self.copies.extend_from_slice(text);
        self.copies.len() - text.len()..self.copies.len()
    }
}
