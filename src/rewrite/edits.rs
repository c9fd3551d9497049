//! Turns a finished plan into the smallest edits. Comments are never deleted.

use super::entry::Entry;
use super::plan::{Context, Plan};
use super::result::Rewrite;
use crate::browsers::Targets;
use crate::edit::{Edit, Span, trimmed};
use crate::limits::{Limit, MAX_LIST_GROWTH, MAX_QUERIES};
use crate::print::{patches, print};
use crate::syntax::Fault;
use tiny_sort::stable::{sort, sort_by_key};

impl Plan {
    pub fn into_rewrite(mut self) -> Result<Rewrite, Limit> {
        let edits = self.edits()?;
        if self.slots.len() > MAX_QUERIES && !edits.is_empty() {
            return Err(Limit::Queries);
        }
        sort_by_key(&mut self.problems, |problem| (problem.span.start, problem.code as u8));
        self.problems.dedup_by_key(|problem| (problem.span.start, problem.code));
        sort(&mut self.steps);
        self.steps.dedup();
        Ok(Rewrite {
            edits,
            problems: self.problems,
            extent: trimmed(&self.source),
            is_list_in_scope: self.is_in_scope,
            steps: self.steps,
            needed_by: Targets::of_profiles(self.needed_by),
            harm: self.harm,
        })
    }

    /// The text of a query that is not the author's.
    pub fn printed(&self, entry: &Entry) -> String {
        let query = entry.query();
        // One that repeats a hole has no tree.
        let text =
            if matches!(query.fault, Some(Fault::Variable)) { query.text().into() } else { print(query) };
        match self.context {
            _ if !text.is_empty() => text,
            Context::Media => "all".into(),
            Context::Sizes | Context::Less => "(min-width: 0)".into(),
        }
    }

    fn edits(&self) -> Result<Vec<Edit>, Limit> {
        let mut edits = Vec::new();
        let mut growth = 0;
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
            let mut text = String::new();
            for entry in group.iter().filter(|entry| !entry.is_in_place()) {
                text.extend([self.printed(entry).as_str(), &self.separator]);
                if growth + text.len() > MAX_LIST_GROWTH {
                    return Err(Limit::ListSize);
                }
            }
            growth += text.len();
            if let Some(kept) = group.last().filter(|entry| entry.is_in_place()) {
                edits.extend((!text.is_empty()).then(|| Edit::insert(span.start, text)));
                edits.extend(patches(kept.query()));
            } else {
                text.truncate(text.len() - self.separator.len());
                self.replace_around_comments(span.clone(), text, &mut edits);
            }
        }
        Ok(edits)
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
            edits.extend((start < comment.start).then(|| Edit::new(start..comment.start, "")));
            start = span.end - self.source[comment.end..span.end].trim_ascii_start().len();
        }
        edits.extend((start < span.end || !text.is_empty()).then(|| Edit::new(start..span.end, text)));
    }
}
