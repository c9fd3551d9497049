//! Turns a finished plan into the smallest edits. Comments are never deleted.

use super::{Origin, Plan};
use crate::Span;
use crate::outcome::Edit;

impl Plan<'_> {
    pub(super) fn edits(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        let last_kept = self.entries.last().map_or(0, |entry| entry.slot);
        let mut groups = self.entries.chunk_by(|a, b| a.slot == b.slot).peekable();
        for (slot, span) in self.slots.iter().enumerate() {
            let Some(group) = groups.next_if(|group| group[0].slot == slot) else {
                self.replace_around_comments(
                    self.with_comma(slot, slot < last_kept),
                    String::new(),
                    &mut edits,
                );
                continue;
            };
            let is_kept = group.iter().any(|entry| entry.origin == Origin::Author);
            let texts = group
                .iter()
                .map(|entry| if entry.origin == Origin::Author { "" } else { entry.query.text() });
            let text = texts.collect::<Vec<_>>().join(self.separator);
            if !is_kept {
                self.replace_around_comments(span.clone(), text, &mut edits);
            } else if !text.is_empty() {
                edits.push(Edit::new(span.start..span.start, text));
            }
        }
        edits
    }

    /// A query with the comma after it or, at the end of the list, the comma before it.
    fn with_comma(&self, slot: usize, has_successor: bool) -> Span {
        if has_successor {
            return self.slots[slot].start..self.slots[slot + 1].start;
        }
        let (previous_end, comma) = (self.slots[slot - 1].end, self.commas[slot - 1]);
        let is_bare = self.source[previous_end..comma].trim_ascii().is_empty();
        (if is_bare { previous_end } else { comma })..self.slots[slot].end
    }

    /// Each comment in `span` stays with the white space after it, unless `text` has a copy of it.
    fn replace_around_comments(&self, span: Span, text: String, edits: &mut Vec<Edit>) {
        let first = self.comments.partition_point(|comment| comment.start < span.start);
        let mut start = span.start;
        let mut copies = text.match_indices("/*").map(|(at, _)| &text[at..]).peekable();
        for comment in self.comments[first..].iter().take_while(|comment| comment.end <= span.end) {
            if copies.next_if(|copy| copy.starts_with(&self.source[comment.clone()])).is_some() {
                continue;
            }
            edits.extend((start < comment.start).then(|| Edit::new(start..comment.start, String::new())));
            start = span.end - self.source[comment.end..span.end].trim_ascii_start().len();
        }
        edits.extend((start < span.end || !text.is_empty()).then(|| Edit::new(start..span.end, text)));
    }
}
