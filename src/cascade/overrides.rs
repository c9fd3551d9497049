//! The declarations under a query that later ones override, wherever they would apply.
//!
//! Equal selectors in one layer have the same specificity, so between those only the order decides. One walk from
//! the last declaration to the first keeps, for each selector and property, those that may still win.

use super::declaration::Declaration;
use super::reach::Reach;
use super::selector::is_read_whole;
use super::support::{Feature, main_targets};
use super::value::Value;
use crate::analysis::Rules;
use crate::occurrences::{Occurrences, StyleRule, Styles, contains_variable};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;

/// A declaration is compared with the last so many of its selector and property, which keeps the walk linear.
const MOST_RIVALS: usize = 32;
/// Nor is a rule looked at whose selectors, times its declarations, are more.
const MOST_PAIRS: usize = 1024;

/// Indexes of the styles' declarations.
pub struct Override {
    pub loser: usize,
    /// One for each selector of its rule.
    pub winners: Vec<usize>,
}

/// In source order.
pub fn overrides(occurrences: &Occurrences, rules: &Rules, targets: &[String]) -> Vec<Override> {
    let styles = &occurrences.styles;
    let are_recent = !main_targets(targets).into_iter().any(|name| Feature::MinMax.is_lacked_by(name));
    let is_read_whole = vec![OnceCell::new(); styles.rules.len()];
    let judge = Judge { styles, reach: Reach::new(occurrences, rules, targets), are_recent, is_read_whole };
    let declared = declared(styles);
    let mut rivals: FxHashMap<(usize, &str, bool), Vec<&Declared>> = FxHashMap::default();
    rivals.reserve(declared.len());
    let mut overrides = Vec::new();
    for own in declared.iter().rev() {
        let Declaration { property, is_important, .. } = &own.declaration;
        let rule = &styles.rules[own.rule];
        let may_lose = judge.reach.is_query(rule.condition);
        let mut winners = Vec::new();
        for &selector in judge.selectors(rule) {
            let later = rivals.entry((selector, property, *is_important)).or_default();
            match may_lose.then(|| judge.winner(own, later)).flatten() {
                Some(winner) => winners.push(winner),
                None if later.len() < MOST_RIVALS => later.push(own),
                None => {}
            }
        }
        if winners.len() == rule.selectors.len() && styles.declarations[own.index].is_on {
            overrides.push(Override { loser: own.index, winners });
        }
    }
    overrides.reverse();
    overrides
}

struct Declared<'a> {
    index: usize,
    rule: usize,
    declaration: Declaration<'a>,
    /// Few are ever needed. `None` if it has a variable.
    value: OnceCell<Option<Box<Value>>>,
}

impl Declared<'_> {
    fn value(&self) -> Option<&Value> {
        let text = self.declaration.value;
        self.value
            .get_or_init(|| (!contains_variable(text.as_bytes())).then(|| Value::parse(text).into()))
            .as_deref()
    }
}

fn declared(styles: &Styles) -> Vec<Declared<'_>> {
    let mut pairs = vec![0; styles.rules.len()];
    for own in &styles.declarations {
        pairs[own.rule] = styles.rules[own.rule].selectors.len().saturating_add(pairs[own.rule]);
    }
    let all = styles.declarations.iter().enumerate().filter(|(_, own)| pairs[own.rule] <= MOST_PAIRS);
    let declared = all.filter_map(|(index, own)| {
        let declaration = Declaration::parse(styles.text(&own.text))?;
        Some(Declared { index, rule: own.rule, declaration, value: OnceCell::new() })
    });
    declared.collect()
}

struct Judge<'a> {
    styles: &'a Styles,
    reach: Reach<'a>,
    are_recent: bool,
    /// For each rule.
    is_read_whole: Vec<OnceCell<bool>>,
}

impl<'a> Judge<'a> {
    fn selectors(&self, rule: &StyleRule) -> &'a [usize] {
        &self.styles.selectors[rule.selectors.clone()]
    }

    /// The last of `later` that overrides `own`, unless a still later one says what `own` says.
    fn winner(&self, own: &Declared, later: &[&Declared]) -> Option<usize> {
        let condition = |declared: &Declared| self.styles.rules[declared.rule].condition;
        for rival in later.iter().filter(|rival| self.reach.may_overlap(condition(own), condition(rival))) {
            if own.declaration.value == rival.declaration.value || rival.declaration.may_revert() {
                return None;
            }
            // Within one block, the earlier is a fallback. And Sass moves a declaration up, past a nested rule.
            if rival.rule <= own.rule || !self.reach.includes(condition(rival), condition(own)) {
                continue;
            }
            // Under the same query it is a plain override, such as every stylesheet has.
            if self.reach.includes(condition(own), condition(rival)) {
                return None;
            }
            let (value, other) = own.value().zip(rival.value())?;
            if value.equals(other) {
                return None;
            } else if other.is_read_with(value, &own.declaration.property, self.are_recent)
                && self.is_rule_read_with(rival.rule, own.rule)
            {
                return Some(rival.index);
            }
        }
        None
    }

    /// Whether a browser that reads the selectors of the `earlier` rule reads those of the `later`.
    fn is_rule_read_with(&self, later: usize, earlier: usize) -> bool {
        let list = |rule: usize| self.styles.text(&self.styles.rules[rule].list);
        *self.is_read_whole[later].get_or_init(|| is_read_whole(list(later))) || list(later) == list(earlier)
    }
}
