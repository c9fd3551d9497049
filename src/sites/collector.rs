//! Turns the nodes of a stylesheet into sites. The reader and every host go through here.

use super::content::Content;
use super::scope::{Scope, State};
use super::site::{Site, SiteKind, Sites, Syntax};
use super::statement::statement_end;
use crate::edit::Offsets;
use crate::syntax::may_hold_density_test;
use std::collections::HashMap;
use std::rc::Rc;

/// Every declaration that gets a fallback holds this, in any letter case.
pub const IMAGE_WORD: &str = "image-set(";

/// Which sites are worth keeping.
#[derive(Clone, Copy)]
pub struct Wanted {
    /// Also the lists that name no density.
    pub all_lists: bool,
    pub images: bool,
    /// What `cascade` needs of the style rules.
    #[allow(dead_code)]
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
    text: Box<str>,
    position: Position,
}

pub struct Collector {
    pub wanted: Wanted,
    pub offsets: Offsets,
    sites: Sites,
    scope: Scope,
    /// The index of each content.
    known: HashMap<(SiteKind, Syntax, Rc<str>), usize>,
    /// The open blocks that belong to a list: their depths, and the indexes of their sites.
    parents: Vec<(usize, usize)>,
    waiting: Vec<Waiting>,
    is_in_declarations: bool,
}

impl Collector {
    pub fn new(wanted: Wanted, offsets: Offsets) -> Collector {
        Collector {
            wanted,
            offsets,
            sites: Sites::default(),
            scope: Scope::default(),
            known: HashMap::new(),
            parents: Vec::new(),
            waiting: Vec::new(),
            is_in_declarations: false,
        }
    }

    pub fn depth(&self) -> usize {
        self.scope.depth
    }

    pub fn comment(&mut self, text: &[u8]) {
        self.scope.comment(text);
    }

    /// A node that is no site.
    pub fn other(&mut self) {
        self.scope.begin_node();
    }

    pub fn open(&mut self) {
        self.other();
        self.end_declarations();
        self.scope.open();
    }

    pub fn close(&mut self) {
        self.other();
        self.end_declarations();
        self.parents.pop_if(|(depth, _)| *depth == self.scope.depth);
        self.scope.close();
    }

    /// A list, an import or a `sizes` value. With `opens_block`, the block that follows is the list's own.
    pub fn list(&mut self, kind: SiteKind, text: &str, position: Position, opens_block: bool) {
        let state = self.scope.begin_node();
        self.end_declarations();
        if opens_block {
            self.open();
        }
        if self.wanted.all_lists || may_hold_density_test(text) {
            let index = self.push(kind, text, position, state);
            self.parents.extend(opens_block.then_some((self.scope.depth, index)));
        }
    }

    /// `terminator` is what is to end a declaration that is inserted before this one.
    pub fn declaration(&mut self, text: &str, position: Position, terminator: &str) {
        let state = self.scope.begin_node();
        if !self.wanted.images {
            return;
        } else if !holds_image_set(text.as_bytes()) {
            let takes_images = may_take_image(text.as_bytes());
            return self.waiting.extend(takes_images.then(|| Waiting { text: text.into(), position }));
        }
        if !is_complete(text, position.syntax) {
            return;
        }
        for earlier in std::mem::take(&mut self.waiting) {
            self.push_declaration(&earlier.text, earlier.position, State::On);
        }
        let index = self.push_declaration(text, position, state);
        self.sites.sites[index].terminator = Some(terminator.into());
    }

    pub fn finish(mut self) -> Sites {
        let bytes_per_site = if self.wanted.all_lists { 4000 } else { 1000 };
        make_room(self.sites.contents.len().saturating_mul(bytes_per_site));
        for (index, state) in self.scope.finish() {
            self.sites.sites[index].state = state;
        }
        self.sites
    }

    fn end_declarations(&mut self) {
        self.waiting.clear();
        self.is_in_declarations = false;
    }

    fn push_declaration(&mut self, text: &str, position: Position, state: State) -> usize {
        let index = self.push(SiteKind::Declaration, text, position, state);
        self.sites.sites[index].continues_block = std::mem::replace(&mut self.is_in_declarations, true);
        index
    }

    fn push(&mut self, kind: SiteKind, text: &str, position: Position, state: State) -> usize {
        let Position { piece, start, syntax, group } = position;
        let content = self.content(kind, text, syntax);
        let parent = self.parents.last().map(|&(_, site)| site);
        let index = self.sites.sites.len();
        self.sites.sites.push(Site {
            content,
            piece,
            start,
            parent,
            state,
            group,
            continues_block: false,
            terminator: None,
        });
        self.scope.hold(index);
        index
    }

    fn content(&mut self, kind: SiteKind, text: &str, syntax: Syntax) -> usize {
        let contents = &mut self.sites.contents;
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

pub fn holds_image_set(text: &[u8]) -> bool {
    memchr::memchr_iter(b'(', text).any(|parenthesis| {
        let name = text[..=parenthesis].last_chunk::<{ IMAGE_WORD.len() }>();
        name.is_some_and(|name| name.eq_ignore_ascii_case(IMAGE_WORD.as_bytes()))
    })
}

/// Whether a declaration's property is one whose value can be an image. Any with a vendor prefix may be.
pub fn may_take_image(declaration: &[u8]) -> bool {
    let starts_with = |name: &str| {
        declaration.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
    };
    // Every declaration of a stylesheet comes here, and most are told by two letters.
    match declaration.first_chunk().map(|[first, second]| [first | 0x20, second | 0x20]).as_ref() {
        Some(b"ba") => starts_with("background"),
        Some(b"bo") => starts_with("border-image"),
        Some(b"co") => starts_with("content"),
        Some(b"cu") => starts_with("cursor"),
        Some(b"li") => starts_with("list-style"),
        Some(b"ma") => starts_with("mask"),
        Some(b"sh") => starts_with("shape-outside"),
        Some(b"-w" | b"-m" | b"-o") => true,
        _ => false,
    }
}
