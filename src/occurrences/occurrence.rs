//! The places that a rewrite or a lint looks at.

use super::attributes::Attribute;
use super::content::Content;
use super::scope::State;
use super::styles::Styles;
use crate::diagnostic::Place;
use crate::edit::{Edit, Span};
use serde::Serialize;
use std::rc::Rc;

/// The language of a stylesheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Syntax {
    /// Plain CSS.
    #[default]
    Css,
    /// SCSS and templates, with `//` comments and `#{…}`.
    Preprocessed,
    /// Sass with no braces.
    Indented,
    /// As SCSS, but it joins nested queries by their text.
    Less,
}

impl Syntax {
    /// Hosts name a language by its index here.
    pub const ALL: [Syntax; 4] = [Syntax::Css, Syntax::Preprocessed, Syntax::Indented, Syntax::Less];
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum OccurrenceKind {
    /// A list that stands alone.
    List,
    /// All between `@media` and `{`.
    Media,
    /// All between `@import` and `;`.
    Import,
    /// A list that a script gives to `matchMedia`.
    MatchMedia,
    /// The `media` of a `<source>`.
    Source,
    /// All between `@container` and `{`.
    Container,
    /// All between `@custom-media` and `;`.
    CustomMedia,
    Sizes,
    Declaration,
}

bitflags::bitflags! {
    /// What stands around an occurrence, its own rule included. An old browser may skip that, with all that is inside.
    #[derive(Clone, Copy, PartialEq)]
    pub struct Wrappers: u8 {
        const STYLE_RULE = 1;
        const LAYER = 1 << 1;
        const MEDIA = 1 << 2;
        const CONTAINER = 1 << 3;
        /// Any block inside a style rule.
        const NESTING = 1 << 4;
        const NESTED_MEDIA = 1 << 5;
        const IMPORT_SUPPORTS = 1 << 6;
    }
}

pub struct Occurrence {
    /// An index of the contents.
    pub content: usize,
    /// The index of the host's piece that contains it.
    pub piece: usize,
    /// Its offset in that piece.
    pub start: usize,
    /// The index of the innermost `@media` occurrence around it.
    pub parent: Option<usize>,
    pub state: State,
    pub wrappers: Wrappers,
    /// Only for a `<source>`: those of one picture share it.
    pub group: u32,
    /// Only for a declaration: whether it follows the previous occurrence in one block.
    pub continues_block: bool,
    /// Only for a declaration: what ends a declaration that is inserted before it.
    pub terminator: Option<Rc<str>>,
}

impl Occurrence {
    pub fn is_on(&self) -> bool {
        self.state == State::On
    }
}

/// In source order.
#[derive(Default)]
pub struct Occurrences {
    pub(super) occurrences: Vec<Occurrence>,
    pub(super) contents: Vec<Content>,
    /// Empty unless they were wanted.
    pub styles: Styles,
    pub attributes: Vec<Attribute>,
}

impl Occurrences {
    pub fn iter(&self) -> std::slice::Iter<'_, Occurrence> {
        self.occurrences.iter()
    }

    pub fn content(&self, occurrence: &Occurrence) -> &Content {
        &self.contents[occurrence.content]
    }

    /// Turns a span of bytes in the text of an occurrence into a span of its piece.
    pub fn locate(&self, occurrence: &Occurrence, span: &Span) -> Span {
        let ruler = &self.content(occurrence).ruler;
        occurrence.start + ruler.offset(span.start)..occurrence.start + ruler.offset(span.end)
    }

    pub fn place(&self, occurrence: &Occurrence, span: &Span) -> Place {
        let Span { start, end } = self.locate(occurrence, span);
        Place { input: occurrence.piece, start, end }
    }

    pub fn locate_edit(&self, occurrence: &Occurrence, edit: &Edit) -> Edit {
        Edit::new(self.locate(occurrence, &(edit.start..edit.end)), edit.text.as_str())
    }
}

impl std::ops::Index<usize> for Occurrences {
    type Output = Occurrence;

    fn index(&self, index: usize) -> &Occurrence {
        &self.occurrences[index]
    }
}
