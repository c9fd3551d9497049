//! The facts of one sheet.

use super::bounds::Bounds;
use super::facts::{Bound, ContainerName, CustomMedia, Facts, Role, Use};
use crate::analysis::DecidingBound;
use crate::browsers::Profiles;
use crate::diagnostic::Place;
use crate::edit::{Edit, Span, trimmed};
use crate::limits::MAX_QUERIES;
use crate::memo::Memo;
use crate::number::float;
use crate::occurrences::{Content, OccurrenceKind, is_name_byte};
use crate::rewrite::closing_edits;
use crate::settings::{Extent, Settings};
use crate::sheet::Sheet;
use crate::syntax::{Comparison, Fault, LooseTest, Query, Test, has_hole, has_source_variable, loose_tests};

/// What equal occurrences have in common. Spans and edits are in their text.
#[derive(Default)]
struct Mentions {
    /// Each with the index of its bound.
    tests: Vec<(usize, Span, Option<Vec<Edit>>)>,
    custom_media: Vec<(Span, bool)>,
    containers: Vec<Span>,
    unchecked: usize,
}

pub fn facts_of(sheet: &Sheet, settings: &Settings) -> Facts {
    let (occurrences, rules) = (&sheet.occurrences, sheet.rules());
    let (mut facts, mut bounds) = (Facts::default(), Bounds::default());
    let mut memos: [[Memo<Mentions>; 2]; 2] = Default::default();
    for (index, occurrence) in occurrences.iter().enumerate() {
        let (content, rule) = (occurrences.content(occurrence), rules.of_occurrence[index]);
        let memo = &mut memos[usize::from(occurrence.is_on())][usize::from(rule.is_some())];
        let mentions = memo.get(rule.unwrap_or(occurrence.content), || {
            let (is_on, targets, mentions) =
                (occurrence.is_on(), settings.targets.profiles, Mentions::default());
            let deciding = rule.map_or(&[][..], |rule| &sheet.deciding_bounds()[rule]);
            Gatherer { content, is_on, targets, container: None, bounds: &mut bounds, mentions }.run(deciding)
        });
        for (bound, span, closing) in &mentions.tests {
            let Place { input, start, end } = occurrences.place(occurrence, span);
            let closing = closing
                .as_ref()
                .map(|edits| edits.iter().map(|edit| occurrences.locate_edit(occurrence, edit)).collect());
            bounds.all[*bound].uses.push(Use { input, start, end, closing });
            bounds.note_selectors(*bound, &occurrences.styles, index);
        }
        for (span, is_definition) in &mentions.custom_media {
            let Place { input, start, end } = occurrences.place(occurrence, span);
            let name = content.css[span.clone()].into();
            facts.custom_media.push(CustomMedia { input, start, end, name, is_definition: *is_definition });
        }
        for span in &mentions.containers {
            let Place { input, start, end } = occurrences.place(occurrence, span);
            facts.containers.push(ContainerName {
                input,
                start,
                end,
                name: content.css[span.clone()].into(),
            });
        }
        facts.unchecked += mentions.unchecked;
    }
    Facts { bounds: bounds.all, ..facts }
}

struct Gatherer<'a> {
    content: &'a Content,
    is_on: bool,
    targets: Profiles,
    /// The name that the query at hand asks for, in a `@container`.
    container: Option<Span>,
    bounds: &'a mut Bounds,
    mentions: Mentions,
}

impl Gatherer<'_> {
    fn run(mut self, deciding: &[DecidingBound]) -> Mentions {
        let content = self.content;
        let start = content.list_start.unwrap_or(0);
        let lists = match content.kind {
            OccurrenceKind::Sizes => content.sizes().map(|runs| runs.iter().map(|run| &run.list).collect()),
            _ if content.list_start.is_some() => content.list().map(|list| vec![list]),
            _ => Ok(Vec::new()),
        };
        if let (OccurrenceKind::CustomMedia, Some(name)) = (content.kind, &content.name) {
            self.mentions.custom_media.push((name.clone(), true));
        }
        let is_container = content.kind == OccurrenceKind::Container;
        self.container = is_container.then(|| content.name.clone().unwrap_or_default());
        let Ok(lists) = lists else {
            self.unread(&trimmed(&content.css));
            return self.mentions;
        };
        for list in lists {
            let may_move = self.is_on && list.queries.len() <= MAX_QUERIES;
            for (index, query) in list.queries.iter().enumerate() {
                self.container = is_container.then(|| content.container_of(index, query));
                let is_asked = |name: &Span| self.is_on && !name.is_empty() && !has_hole(&content.css);
                self.mentions.containers.extend(self.container.clone().filter(is_asked));
                // What is invalid or a hack matches in no browser whose windows have fractional sizes.
                if !matches!(query.fault, None | Some(Fault::Invalid(_) | Fault::Hack)) {
                    self.unread(&shifted(&query.span, start));
                }
                for (at, test) in query.tests.iter().enumerate() {
                    let own = &deciding
                        [deciding.partition_point(|bound| (bound.query, bound.test) < (index, at))..];
                    let count = own.partition_point(|bound| (bound.query, bound.test) == (index, at));
                    self.test(query, test, start, &own[..count], may_move);
                }
            }
        }
        self.mentions
    }

    /// `start` is where the spans of the query count from.
    fn test(&mut self, query: &Query, test: &Test, start: usize, deciding: &[DecidingBound], may_move: bool) {
        let text = query.slice(&test.span);
        if let Some(name) =
            custom_name(text).filter(|_| self.is_on && self.content.kind != OccurrenceKind::Container)
        {
            self.mentions.custom_media.push((shifted(&name, start + test.span.start), false));
        }
        let Some((feature, amount)) = Extent::of_test(test) else { return };
        let mut closing =
            closing_edits(query, test, self.targets).filter(|edits| may_move || edits.is_empty());
        closing.iter_mut().flatten().for_each(|edit| edit.shift(start));
        let mut readings: Vec<_> =
            deciding.iter().map(|bound| (self.role(bound), bound.comparison, bound.is_negated)).collect();
        if deciding.is_empty() && closing != Some(Vec::new()) {
            readings.push((Role::Follower, test.comparison, false));
        }
        for (role, comparison, is_negated) in readings {
            let (px, unit, text) = (float(&amount.pixels()), amount.unit.name.into(), text.into());
            let bound = Bound { comparison, is_negated, px, unit, text, ..self.bound(role, feature) };
            // Of an equality, only the upper end moves.
            let stays = test.comparison == Comparison::Equal && comparison == Comparison::AtLeast;
            let closing = if stays { Some(Vec::new()) } else { closing.clone() };
            self.mentions.tests.push((self.bounds.add(bound), shifted(&test.span, start), closing));
        }
    }

    fn role(&self, bound: &DecidingBound) -> Role {
        match self.content.kind {
            _ if !self.is_on => Role::Silent,
            _ if bound.is_pinned => Role::Pinned,
            OccurrenceKind::Source => Role::Source,
            OccurrenceKind::MatchMedia => Role::Script,
            _ => Role::Rule,
        }
    }

    /// The tests of a query that has no tree. No edit reaches them.
    fn unread(&mut self, span: &Span) {
        let text = &self.content.css[span.clone()];
        self.mentions.unchecked += usize::from(self.is_on && has_source_variable(text));
        for (inner, test) in loose_tests(text, self.content.dialect()) {
            let inner = shifted(&inner, span.start);
            match test {
                LooseTest::Plain(query) => {
                    query.tests.iter().for_each(|test| self.test(&query, test, inner.start, &[], false));
                }
                LooseTest::Variable { features, comparison, name } => {
                    let name = name.filter(|_| self.is_on).unwrap_or_default();
                    for feature in features {
                        let (unit, text) = (name.clone(), self.content.css[inner.clone()].into());
                        let bound = Bound { comparison, unit, text, ..self.bound(Role::Variable, feature) };
                        self.mentions.tests.push((self.bounds.add(bound), inner.clone(), None));
                    }
                }
            }
        }
    }

    fn bound(&self, role: Role, feature: Extent) -> Bound {
        let container = self.container.clone().map(|name| self.content.css[name].into());
        let (is_negated, unit, text, selectors, uses) = Default::default();
        Bound {
            role,
            feature,
            comparison: Comparison::Equal,
            is_negated,
            px: 0.0,
            unit,
            text,
            container,
            selectors,
            uses,
        }
    }
}

fn shifted(span: &Span, offset: usize) -> Span {
    span.start + offset..span.end + offset
}

/// The name in `(--narrow)`.
fn custom_name(test: &str) -> Option<Span> {
    let inside = test.strip_prefix('(')?.strip_suffix(')')?;
    let name = inside.trim_ascii();
    (name.starts_with("--") && name.bytes().all(is_name_byte)).then(|| shifted(&trimmed(inside), 1))
}
