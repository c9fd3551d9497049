//! `shadowed-rule`: what never applies, because something else wins wherever it would.

use super::hidden::hidden_choices;
use crate::cascade::{Override, overrides};
use crate::code::Code;
use crate::diagnostic::Diagnostic;
use crate::occurrences::{OccurrenceKind, Occurrences, StyleDeclaration};
use crate::problems::quote;
use crate::settings::Settings;
use crate::sheet::Sheet;

/// The declarations that a message names.
const MOST_NAMED: usize = 3;
/// The winning rules that a finding points at.
const MOST_WINNERS: usize = 10;

pub fn shadowed_rules(sheet: &Sheet, settings: &Settings) -> Vec<Diagnostic> {
    let (occurrences, declarations) = (&sheet.occurrences, &sheet.occurrences.styles.declarations);
    let overrides = overrides(occurrences, sheet.rules(), &settings.browsers);
    let by_rule = overrides.chunk_by(|a, b| declarations[a.loser].rule == declarations[b.loser].rule);
    by_rule
        .filter_map(|overrides| finding(occurrences, overrides))
        .chain(hidden_choices(sheet, settings))
        .collect()
}

/// For the overridden declarations of one rule. `None` if a comment has switched its query off.
fn finding(occurrences: &Occurrences, overrides: &[Override]) -> Option<Diagnostic> {
    let styles = &occurrences.styles;
    let (first, others) = overrides.split_first()?;
    let (loser, winner) = (&styles.declarations[first.loser], &styles.declarations[first.winners[0]]);
    let rule = &styles.rules[loser.rule];
    let query = occurrences
        .content(Some(&occurrences[styles.query(rule.condition)?]).filter(|occurrence| occurrence.is_on())?);

    let named =
        overrides.iter().take(MOST_NAMED).map(|it| quote(styles.text(&styles.declarations[it.loser].text)));
    let message = format!(
        "{}{} never {}{} under {}: a later rule sets {} wherever this one matches. \
         Move this rule after that one, or remove what is overridden.",
        Vec::from_iter(named).join(", "),
        if overrides.len() > MOST_NAMED { ", …" } else { "" },
        if others.is_empty() { "applies" } else { "apply" },
        match styles.text(&rule.list) {
            "" => String::new(),
            list => format!(" to {}", quote(list)),
        },
        quote(&format!(
            "@{} {}",
            if query.kind == OccurrenceKind::Media { "media" } else { "container" },
            query.css
        )),
        if others.is_empty() { quote(styles.text(&winner.text)) } else { "them".into() },
    );

    let mut winners: Vec<&StyleDeclaration> = Vec::new();
    for winner in overrides.iter().flat_map(|it| &it.winners).map(|&index| &styles.declarations[index]) {
        if winners.len() < MOST_WINNERS && winners.iter().all(|known| known.rule != winner.rule) {
            winners.push(winner);
        }
    }
    Some(Diagnostic {
        related: winners.iter().map(|winner| winner.place).collect(),
        repeats: others.iter().map(|it| styles.declarations[it.loser].place).collect(),
        ..Diagnostic::new(Code::ShadowedRule, loser.place, message)
    })
}
