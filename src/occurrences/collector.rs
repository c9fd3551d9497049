//! Turns the nodes of a stylesheet into occurrences. The reader and every host go through here.

use super::attributes::Attribute;
use super::content::Content;
use super::occurrence::{Occurrence, OccurrenceKind, Occurrences, Syntax, Wrappers};
use super::pieces::PieceKind;
use super::recorder::{Head, Recorder};
use super::scope::{Governed, Scope, State};
use super::statement::statement_end;
use super::styles::Conditional;
use crate::diagnostic::Place;
use crate::edit::{Offsets, Ruler, Span};
use crate::syntax::{Import, may_contain_density_test};
use std::collections::HashMap;
use std::rc::Rc;

/// Every declaration that gets a fallback contains this, in any letter case.
pub const IMAGE_WORD: &str = "image-set(";

/// Which occurrences are worth keeping.
#[derive(Clone, Copy)]
pub struct Wanted {
    /// Also the lists that name no density.
    pub all_lists: bool,
    pub images: bool,
    /// What `cascade` needs of the style rules. It takes all lists too.
    pub styles: bool,
}

/// Where a node stands: the index of its piece, its offset there, and its language.
#[derive(Clone, Copy)]
pub struct Position {
    pub piece: usize,
    pub start: usize,
    pub syntax: Syntax,
    pub group: u32,
}

/// A declaration with no `image-set()`. It matters only if one follows, whose fallback it may be.
struct Waiting {
    /// In `Collector::waiting_texts`.
    text: Span,
    position: Position,
}

pub struct Collector {
    pub wanted: Wanted,
    pub offsets: Offsets,
    occurrences: Occurrences,
    scope: Scope,
    /// The index of each content.
    known: HashMap<(OccurrenceKind, Syntax, Rc<str>), usize>,
    /// The open blocks that belong to a list: their depths, and the indexes of their occurrences.
    parents: Vec<(usize, usize)>,
    /// The open blocks that are the first of their kind: their depths, and all the kinds that are open with them.
    wrappers: Vec<(usize, Wrappers)>,
    recorder: Option<Recorder>,
    waiting: Vec<Waiting>,
    waiting_texts: Vec<u8>,
    is_in_declarations: bool,
}

impl Collector {
    pub fn new(wanted: Wanted, offsets: Offsets) -> Collector {
        Collector {
            wanted,
            offsets,
            occurrences: Occurrences::default(),
            scope: Scope::default(),
            known: HashMap::new(),
            parents: Vec::new(),
            wrappers: Vec::new(),
            recorder: wanted.styles.then(Recorder::default),
            waiting: Vec::new(),
            waiting_texts: Vec::new(),
            is_in_declarations: false,
        }
    }

    pub fn depth(&self) -> usize {
        self.scope.depth
    }

    pub fn comment(&mut self, text: &[u8]) {
        self.scope.comment(text);
    }

    /// A node that is no occurrence.
    pub fn other(&mut self) {
        self.scope.begin_node();
    }

    pub fn open(&mut self, head: Head) {
        let state = self.scope.begin_node();
        self.end_declarations();
        self.scope.open();
        if let Some(recorder) = &mut self.recorder {
            recorder.open(head, state == State::On);
        }
        let outer = self.wrappers();
        let mut wrappers = outer
            | match head {
                Head::Selectors(_) => Wrappers::STYLE_RULE,
                Head::Layer(_) => Wrappers::LAYER,
                Head::Query(Conditional::Media(_)) if outer.contains(Wrappers::MEDIA) => {
                    Wrappers::NESTED_MEDIA
                }
                Head::Query(Conditional::Media(_)) => Wrappers::MEDIA,
                Head::Query(Conditional::Container(_)) => Wrappers::CONTAINER,
                _ => Wrappers::empty(),
            };
        wrappers.set(Wrappers::NESTING, outer.contains(Wrappers::STYLE_RULE));
        if wrappers != outer {
            self.wrappers.push((self.scope.depth, wrappers));
        }
    }

    pub fn close(&mut self) {
        self.other();
        self.end_declarations();
        self.parents.pop_if(|(depth, _)| *depth == self.scope.depth);
        self.wrappers.pop_if(|(depth, _)| *depth == self.scope.depth);
        self.scope.close();
        if let Some(recorder) = &mut self.recorder {
            recorder.close();
        }
    }

    /// A list, a prelude or a `sizes` value. With `opens_block`, the block that follows is the list's own.
    pub fn list(&mut self, kind: OccurrenceKind, text: &str, position: Position, opens_block: bool) {
        let (state, index) = (self.scope.next_state(), self.occurrences.occurrences.len());
        match kind {
            _ if !opens_block => self.other(),
            OccurrenceKind::Media => self.open(Head::Query(Conditional::Media(index))),
            OccurrenceKind::Container => self.open(Head::Query(Conditional::Container(index))),
            _ => self.open(Head::Sheet),
        }
        self.end_declarations();
        // What a container or a custom query matches does not depend on the `@media` rules around it.
        let stands_apart = matches!(kind, OccurrenceKind::Container | OccurrenceKind::CustomMedia);
        let tests_image =
            || self.wanted.images && kind == OccurrenceKind::Container && contains_image_set(text.as_bytes());
        if self.wanted.all_lists || !stands_apart && may_contain_density_test(text) || tests_image() {
            self.push(kind, text, position, state);
            let mut wrappers = self.wrappers();
            if let Some((import, _)) =
                (kind == OccurrenceKind::Import).then(|| Import::conditions(text)).flatten()
            {
                wrappers.set(Wrappers::LAYER, import.has_layer);
                wrappers.set(Wrappers::IMPORT_SUPPORTS, import.has_supports);
            }
            let occurrence = &mut self.occurrences.occurrences[index];
            occurrence.wrappers = wrappers;
            if stands_apart {
                occurrence.parent = None;
            } else if opens_block {
                self.parents.push((self.scope.depth, index));
            }
        }
    }

    pub fn attribute(&mut self, kind: PieceKind, text: &str, piece: usize) {
        let ruler = Ruler::new(text, self.offsets);
        self.occurrences.attributes.push(Attribute { kind, piece, text: text.into(), ruler });
    }

    pub fn wants_style_declarations(&self) -> bool {
        self.recorder.as_ref().is_some_and(Recorder::wants_declarations)
    }

    /// Notes the next node, a declaration, for the styles.
    pub fn style_declaration(&mut self, text: &[u8], Position { piece, start, .. }: Position) {
        let place = Place { input: piece, start, end: start + self.offsets.length(text) };
        let is_on = self.scope.next_state() == State::On;
        if let Some(index) = self.recorder.as_mut().and_then(|it| it.declare(text, place, is_on)) {
            self.scope.govern(Governed::StyleDeclaration(index));
        }
    }

    /// A declaration that may take an image, and has no `image-set()`.
    pub fn plain_declaration(&mut self, text: &[u8], position: Position) {
        self.other();
        let start = self.waiting_texts.len();
        self.waiting_texts.extend_from_slice(text);
        self.waiting.push(Waiting { text: start..start + text.len(), position });
    }

    /// `terminator` is what is to end a declaration that is inserted before this one.
    pub fn image_set_declaration(&mut self, text: &str, position: Position, terminator: &str) {
        let state = self.scope.begin_node();
        if !is_complete(text, position.syntax) {
            return;
        }
        let texts = std::mem::take(&mut self.waiting_texts);
        for earlier in std::mem::take(&mut self.waiting) {
            self.push_declaration(
                &String::from_utf8_lossy(&texts[earlier.text]),
                earlier.position,
                State::On,
            );
        }
        let index = self.push_declaration(text, position, state);
        self.occurrences.occurrences[index].terminator = Some(terminator.into());
        self.occurrences.occurrences[index].wrappers = self.wrappers();
    }

    pub fn finish(mut self) -> Occurrences {
        let bytes_per_occurrence = if self.wanted.all_lists { 4000 } else { 1000 };
        make_room(self.occurrences.contents.len().saturating_mul(bytes_per_occurrence));
        self.occurrences.styles = self.recorder.map(Recorder::finish).unwrap_or_default();
        for (node, state) in self.scope.finish() {
            match node {
                Governed::Occurrence(index) => self.occurrences.occurrences[index].state = state,
                Governed::StyleDeclaration(index) => {
                    self.occurrences.styles.declarations[index].is_on = false
                }
            }
        }
        self.occurrences
    }

    fn wrappers(&self) -> Wrappers {
        self.wrappers.last().map_or_else(Wrappers::empty, |&(_, wrappers)| wrappers)
    }

    fn end_declarations(&mut self) {
        self.waiting.clear();
        self.waiting_texts.clear();
        self.is_in_declarations = false;
    }

    fn push_declaration(&mut self, text: &str, position: Position, state: State) -> usize {
        let index = self.push(OccurrenceKind::Declaration, text, position, state);
        self.occurrences.occurrences[index].continues_block =
            std::mem::replace(&mut self.is_in_declarations, true);
        index
    }

    fn push(&mut self, kind: OccurrenceKind, text: &str, position: Position, state: State) -> usize {
        let Position { piece, start, syntax, group } = position;
        let content = self.content(kind, text, syntax);
        let parent = self.parents.last().map(|&(_, occurrence)| occurrence);
        let index = self.occurrences.occurrences.len();
        self.occurrences.occurrences.push(Occurrence {
            content,
            piece,
            start,
            parent,
            state,
            wrappers: Wrappers::empty(),
            group,
            continues_block: false,
            terminator: None,
        });
        self.scope.govern(Governed::Occurrence(index));
        index
    }

    fn content(&mut self, kind: OccurrenceKind, text: &str, syntax: Syntax) -> usize {
        let contents = &mut self.occurrences.contents;
        *self.known.entry((kind, syntax, text.into())).or_insert_with_key(|(.., written)| {
            contents.push(Content::new(kind, written.clone(), syntax, self.offsets));
            contents.len() - 1
        })
    }
}

/// WebAssembly's allocator asks for 64 KiB at a time, and each request can set off JavaScript's garbage collector.
/// One large block, freed at once, spares the work that follows most of those.
fn make_room(bytes: usize) {
    if cfg!(target_arch = "wasm32") {
        let mut block = Vec::<u8>::new();
        // If that much is not to be had, the work may still fit.
        let _ = block.try_reserve_exact(bytes);
        std::hint::black_box(block);
    }
}

/// Whether a `;` would end a copy of the declaration. It would not after a string or a bracket that is still open.
fn is_complete(declaration: &str, syntax: Syntax) -> bool {
    let ended = [declaration, if syntax == Syntax::Indented { "\n;" } else { ";" }].concat();
    statement_end(ended.as_bytes(), 0, syntax == Syntax::Css, &mut Vec::new()) == Some(ended.len() - 1)
}

pub fn contains_image_set(text: &[u8]) -> bool {
    memchr::memchr_iter(b'(', text).any(|parenthesis| ends_with_image_set(&text[..=parenthesis]))
}

pub fn ends_with_image_set(text: &[u8]) -> bool {
    text.last_chunk::<{ IMAGE_WORD.len() }>()
        .is_some_and(|name| name.eq_ignore_ascii_case(IMAGE_WORD.as_bytes()))
}

/// Whether a declaration's property is one whose value can be an image. Any with a vendor prefix may be.
pub fn may_take_image(declaration: &[u8]) -> bool {
    let starts_with = |name: &str| {
        declaration.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
    };
    // Many declarations come here, and most are told by two letters.
    match declaration.first_chunk().map(|[first, second]| [first | 0x20, second | 0x20]).as_ref() {
        Some(b"ba") => starts_with("background"),
        Some(b"bo") => starts_with("border-image") || starts_with("border:"),
        Some(b"co") => starts_with("content"),
        Some(b"cu") => starts_with("cursor"),
        Some(b"li") => starts_with("list-style"),
        Some(b"ma") => starts_with("mask"),
        Some(b"sh") => starts_with("shape-outside"),
        Some(b"-w" | b"-m" | b"-o") => true,
        _ => false,
    }
}
