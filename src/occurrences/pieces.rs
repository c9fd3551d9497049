//! What a host has found, as a flat list in source order.

use super::collector::{Collector, Position, Wanted, contains_image_set, may_take_image};
use super::occurrence::{OccurrenceKind, Occurrences, Syntax};
use super::reader::Reader;
use super::recorder::Head;
use crate::edit::Offsets;
use serde::Serialize;

/// What a [`Piece`] is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PieceKind {
    /// A whole stylesheet, or the declarations of a `style` attribute.
    Stylesheet,
    /// A media query list that stands alone, as an attribute's does.
    List,
    /// The value of `sizes` or `imagesizes`.
    Sizes,
    /// All of an `@media` between its name and its `{`.
    Media,
    /// All of an `@import` between its name and its `;`.
    Import,
    /// `property: value`, with any `!important` and no `;`. A fallback is one edit that inserts
    /// `property: value;` at offset 0. Any other edit is inside the value.
    Declaration,
    /// The text of a comment, with or without the marks around it.
    Comment,
    /// The start of a block. One that opens right after a `Media` or a `List` is that list's.
    Open,
    /// The end of a block.
    Close,
    /// Any other node. Only a comment before it makes it matter, as that may say `ignore next`.
    Other,
    /// A list that a script gives to `matchMedia`, or keeps for it.
    MatchMedia,
    /// The `media` of a `<source>`, which is empty if it has none.
    Source,
    /// All of a `@container` between its name and its `{`.
    Container,
    /// All of a `@custom-media` between its name and its `;`.
    CustomMedia,
    /// The `type` of the `Source` right before it.
    SourceType,
    /// The value of `srcset` or `imagesrcset`, which is empty if the tag has none.
    Srcset,
    /// The `sizes` of the `Srcset` before it, if it has one. Its queries are judged in a `Sizes`.
    SrcsetSizes,
    /// The `loading` of the `<img>` that the `Srcset` before it is for, which is empty if that has none.
    Loading,
}

/// One part of a stylesheet or a page.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Piece<'a> {
    pub kind: PieceKind,
    pub text: &'a str,
    pub syntax: Syntax,
    /// The `<source>`s of one picture share it.
    pub group: u32,
}

impl PieceKind {
    /// Hosts name a kind by its index here.
    pub const ALL: [PieceKind; 18] = {
        use PieceKind::*;
        [
            Stylesheet,
            List,
            Sizes,
            Media,
            Import,
            Declaration,
            Comment,
            Open,
            Close,
            Other,
            MatchMedia,
            Source,
            Container,
            CustomMedia,
            SourceType,
            Srcset,
            SrcsetSizes,
            Loading,
        ]
    };
}

impl<'a> Piece<'a> {
    /// A piece of plain CSS.
    pub fn new(kind: PieceKind, text: &'a str) -> Piece<'a> {
        Piece { kind, text, syntax: Syntax::Css, group: 0 }
    }
}

pub fn collect(pieces: &[Piece], wanted: Wanted, offsets: Offsets) -> Occurrences {
    let mut collector = Collector::new(wanted, offsets);
    let mut pieces = pieces.iter().enumerate().peekable();
    while let Some((index, &Piece { kind, text, syntax, group })) = pieces.next() {
        let position = Position { piece: index, start: 0, syntax, group };
        let mut opens_block = || pieces.next_if(|(_, next)| next.kind == PieceKind::Open).is_some();
        match kind {
            PieceKind::Stylesheet => {
                let mut reader = Reader::begin(&mut collector, index, syntax);
                reader.feed(&mut collector, text.as_bytes(), true);
                reader.end(&mut collector);
            }
            PieceKind::List => collector.list(OccurrenceKind::List, text, position, opens_block()),
            PieceKind::Media => collector.list(OccurrenceKind::Media, text, position, opens_block()),
            PieceKind::MatchMedia => collector.list(OccurrenceKind::MatchMedia, text, position, false),
            PieceKind::Source => collector.list(OccurrenceKind::Source, text, position, false),
            PieceKind::Container => collector.list(OccurrenceKind::Container, text, position, opens_block()),
            PieceKind::CustomMedia => collector.list(OccurrenceKind::CustomMedia, text, position, false),
            PieceKind::Sizes => collector.list(OccurrenceKind::Sizes, text, position, false),
            PieceKind::Import => collector.list(OccurrenceKind::Import, text, position, false),
            PieceKind::Declaration if wanted.images && contains_image_set(text.as_bytes()) => {
                collector.image_set_declaration(text, position, ";");
            }
            PieceKind::Declaration if wanted.images && may_take_image(text.as_bytes()) => {
                collector.plain_declaration(text.as_bytes(), position);
            }
            PieceKind::SourceType | PieceKind::Srcset | PieceKind::SrcsetSizes | PieceKind::Loading => {
                collector.attribute(kind, text, index);
            }
            PieceKind::Comment => collector.comment(text.as_bytes()),
            PieceKind::Open => collector.open(Head::Sheet),
            PieceKind::Close if collector.depth() > 0 => collector.close(),
            PieceKind::Close | PieceKind::Declaration | PieceKind::Other => collector.other(),
        }
    }
    collector.finish()
}
