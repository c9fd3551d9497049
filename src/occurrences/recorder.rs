//! Notes the [`Styles`] of a stylesheet while it is read.
//!
//! Only a rule under a query and the rules after it can shadow each other. So most rules cost one look-up for
//! each selector, and their declarations are never copied.

use super::numbers::Numbers;
use super::selectors::contains_variable;
use super::styles::{Condition, Conditional, Effect, StyleDeclaration, StyleRule, Styles};
use crate::diagnostic::Place;
use crate::edit::Span;

/// Blocks any deeper are passed over.
const MOST_DEPTH: usize = 16;

/// What stands before a `{`.
#[derive(Clone, Copy)]
pub enum Head<'a> {
    /// Nothing: the block is a whole stylesheet, or one that a host has opened.
    Sheet,
    Selectors(&'a [u8]),
    /// With its name, if it has one.
    Layer(&'a [u8]),
    /// With its prelude.
    Supports(&'a [u8]),
    Query(Conditional),
    /// Keyframes, a mixin, control flow: what is inside may apply elsewhere, or never.
    Unknown,
}

/// What the declarations of a block apply to: a stylesheet, a layer or a style rule. A conditional keeps that of its parent.
struct Subject {
    /// The number of the piece, the layers and the rules around it.
    context: usize,
    /// The same for the blocks inside it, once one has asked. They are passed over if it has a variable.
    inner_context: Option<Option<usize>>,
    /// Its selectors, in `Recorder::lists`. Only a style rule has any.
    list: Span,
    /// A rule that was made for it under a query, which the next can copy.
    queried: Option<usize>,
}

/// An open block.
#[derive(Clone, Copy)]
struct Block {
    /// How many subjects are open with it.
    subjects: usize,
    condition: Option<usize>,
    is_on: bool,
    /// The index of its rule, if its declarations are wanted.
    rule: Option<usize>,
}

#[derive(Default)]
pub struct Recorder {
    styles: Styles,
    blocks: Vec<Block>,
    subjects: Vec<Subject>,
    /// The selector lists of the subjects.
    lists: Vec<u8>,
    /// How many blocks are open inside the last of `blocks`, and passed over.
    passed_over: usize,
    contexts: Numbers,
    selectors: Numbers,
}

impl Recorder {
    /// `is_on` is false after `ignore next`.
    pub fn open(&mut self, head: Head, is_on: bool) {
        match self.block(head) {
            Some(block) => self.blocks.push(Block { is_on: is_on && block.is_on, ..block }),
            None => self.passed_over += 1,
        }
    }

    pub fn close(&mut self) {
        if self.passed_over > 0 {
            self.passed_over -= 1;
            return;
        }
        self.blocks.pop();
        self.subjects.truncate(self.blocks.last().map_or(0, |block| block.subjects));
        self.lists.truncate(self.subjects.last().map_or(0, |subject| subject.list.end));
    }

    pub fn wants_declarations(&self) -> bool {
        self.passed_over == 0 && self.blocks.last().is_some_and(|block| block.rule.is_some())
    }

    /// Returns the index of the declaration, if it is wanted.
    pub fn declare(&mut self, text: &[u8], place: Place, is_on: bool) -> Option<usize> {
        let block = self.blocks.last()?;
        let (rule, is_on) = (block.rule?, is_on && block.is_on);
        let effect = Effect::of(text);
        self.styles
            .toggles
            .extend((effect != Effect::Styles).then_some((self.styles.declarations.len(), effect)));
        let text = self.styles.copy(text);
        self.styles.declarations.push(StyleDeclaration { rule, text, place, is_on });
        Some(self.styles.declarations.len() - 1)
    }

    pub fn finish(self) -> Styles {
        self.styles
    }

    /// `None` for a block that is passed over.
    fn block(&mut self, head: Head) -> Option<Block> {
        if self.passed_over > 0 || self.blocks.len() >= MOST_DEPTH {
            return None;
        }
        let outer = self.blocks.last().copied();
        let context = if matches!(head, Head::Sheet) { self.contexts.fresh() } else { self.inner_context()? };
        let mut condition = outer.and_then(|outer| outer.condition);
        match head {
            Head::Unknown => return None,
            // `{% else %}` or `<?php`: what follows may never be in one stylesheet with what came before.
            Head::Selectors([] | [b'<', ..]) => {
                for subject in &mut self.subjects {
                    (subject.context, subject.inner_context) = (self.contexts.fresh(), None);
                    subject.queried = None;
                }
                return None;
            }
            Head::Layer(text) | Head::Supports(text) if contains_variable(text) => {
                return None;
            }
            Head::Sheet => self.open_subject(context, b""),
            Head::Selectors(list) => self.open_subject(context, list),
            Head::Layer(name) => {
                let context = match name {
                    [] => self.contexts.fresh(),
                    _ => self.contexts.of(context, &[b"@", name].concat()),
                };
                self.open_subject(context, b"");
            }
            Head::Supports(prelude) => {
                let conditional = Conditional::Supports(self.contexts.of(0, prelude));
                condition = Some(self.conditional(conditional, condition));
            }
            Head::Query(conditional) => condition = Some(self.conditional(conditional, condition)),
        }
        let is_new_list = matches!(head, Head::Selectors(_));
        Some(Block {
            subjects: self.subjects.len(),
            condition,
            is_on: outer.is_none_or(|outer| outer.is_on),
            rule: self.rule(condition, is_new_list),
        })
    }

    fn open_subject(&mut self, context: usize, list: &[u8]) {
        self.lists.extend_from_slice(list);
        let list = self.lists.len() - list.len()..self.lists.len();
        self.subjects.push(Subject { context, inner_context: None, list, queried: None });
    }

    fn inner_context(&mut self) -> Option<usize> {
        let subject = self.subjects.last_mut()?;
        *subject.inner_context.get_or_insert_with(|| match &self.lists[subject.list.clone()] {
            [] => Some(subject.context),
            list => (!contains_variable(list)).then(|| self.contexts.of(subject.context, list)),
        })
    }

    fn conditional(&mut self, conditional: Conditional, outer: Option<usize>) -> usize {
        let Styles { conditions, first_under, declarations, .. } = &mut self.styles;
        first_under.extend(conditional.occurrence().map(|occurrence| (occurrence, declarations.len())));
        conditions.push(Condition { conditional, outer });
        conditions.len() - 1
    }

    /// Makes a rule for the block that is opening, if one of its selectors is or was under a query.
    fn rule(&mut self, condition: Option<usize>, is_new_list: bool) -> Option<usize> {
        let Recorder { styles, subjects, lists, selectors: numbers, .. } = self;
        let subject = subjects.last_mut()?;
        let is_under_query = styles.query(condition).is_some();
        let rule = if let Some(queried) = subject.queried {
            StyleRule { condition, ..styles.rules[queried].clone() }
        } else if is_under_query || is_new_list {
            let (list, first) = (&lists[subject.list.clone()], styles.selectors.len());
            numbers.of_each(subject.context, list, is_under_query, &mut styles.selectors);
            let selectors = Some(first..styles.selectors.len())
                .filter(|found| !found.is_empty() && !contains_variable(list))?;
            subject.queried = is_under_query.then_some(styles.rules.len());
            StyleRule { list: styles.copy(list), selectors, condition }
        } else {
            return None;
        };
        styles.rules.push(rule);
        Some(styles.rules.len() - 1)
    }
}
