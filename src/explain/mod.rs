//! Says which pixel ratios a list matches in each browser, before and after the rewrite.

mod conversions;
mod intervals;
mod setting;

pub use conversions::{Conversion, Printed};
pub use intervals::{End, Interval};

use crate::browsers::{Form, Profile};
use crate::outcome::Outcome;
use crate::plan::{Entry, Options, Origin, Plan};
use crate::syntax::Fault;
use serde::Serialize;
use setting::Setting;

/// The answer of [`explain`].
#[derive(Debug, Default, Serialize)]
pub struct Explanation {
    /// The rewrite itself.
    pub outcome: Outcome,
    /// The media type and the other features that are taken to hold.
    pub assumed: Vec<String>,
    /// The queries that were not understood, and are taken to match nothing.
    pub unexplained: Vec<String>,
    /// The targets, in groups that behave alike.
    pub groups: Vec<Group>,
    /// The queries that the rewrite adds.
    pub fallbacks: Vec<Fallback>,
    /// Each density value of the list.
    pub conversions: Vec<Conversion>,
}

/// Targets that read the same form and match the same ratios.
#[derive(Debug, Serialize)]
pub struct Group {
    /// Their names, as given.
    pub browsers: Vec<String>,
    /// The form of their fallbacks. `None` for targets without media queries.
    pub form: Option<Form>,
    /// What the author meant.
    pub meant: Vec<Interval>,
    /// What the input matches.
    pub before: Vec<Interval>,
    /// What the output matches.
    pub after: Vec<Interval>,
}

/// A query that the rewrite adds.
#[derive(Debug, Serialize)]
pub struct Fallback {
    /// Its text.
    pub query: String,
    /// The form that it is written in.
    pub form: Form,
    /// The targets that it was added for.
    pub browsers: Vec<String>,
}

/// Explains the rewrite of `list` to each of `browsers`, which are names as Browserslist returns them.
pub fn explain(list: &str, browsers: &[&str], options: Options) -> Explanation {
    let read = || Plan::read(list, options);
    let (input, mut output) = match (read(), read().and_then(Plan::run)) {
        (Ok(input), Ok(output)) => (input, output),
        (Err(warning), _) | (_, Err(warning)) => {
            return Explanation { outcome: warning.into(), ..Explanation::default() };
        }
    };
    // The rewrite leaves some of its fallbacks unread.
    let is_unread =
        |entry: &Entry| entry.origin != Origin::Author && entry.query.fault == Some(Fault::Opaque);
    for entry in output.entries.iter_mut().filter(|entry| is_unread(entry)) {
        if let Some(read) = Entry::printed(entry.query.text(), entry.slot, entry.origin) {
            *entry = read;
        }
    }
    let setting = Setting::of(&input.entries);
    let is_unexplained = |entry: &&Entry| matches!(entry.query.fault, Some(Fault::Opaque | Fault::Limit(_)));
    Explanation {
        assumed: setting.assumed.clone(),
        unexplained: input
            .entries
            .iter()
            .filter(is_unexplained)
            .map(|entry| entry.query.text().into())
            .collect(),
        groups: groups(browsers, &setting, &input.entries, &output.entries, options.modernize),
        fallbacks: output.entries.iter().filter_map(|entry| fallback(entry, browsers)).collect(),
        conversions: conversions::of(&input.entries, &output.entries),
        outcome: output.into_outcome(),
    }
}

fn groups(
    browsers: &[&str],
    setting: &Setting,
    input: &[Entry],
    output: &[Entry],
    modernize: bool,
) -> Vec<Group> {
    // A list that current browsers cannot read at all was still meant to match something.
    let works = |entry: &Entry| entry.query.names_density && entry.readers.contains(Profile::Current);
    let meant = if modernize || !input.iter().any(works) {
        setting.meant(input)
    } else {
        setting.matched(input, Profile::Current)
    };
    let mut groups: Vec<Group> = Vec::new();
    let mut placed: Vec<(Option<Profile>, usize)> = Vec::new();
    for &name in browsers {
        let profile = Profile::of(name);
        let known = placed.iter().find(|(other, _)| *other == profile).map(|&(_, index)| index);
        let index = known.unwrap_or_else(|| {
            let matched =
                |entries| profile.map(|profile| setting.matched(entries, profile)).unwrap_or_default();
            let (form, before, after) = (profile.map(Profile::form), matched(input), matched(output));
            let alike = groups
                .iter()
                .position(|group| (group.form, &group.before, &group.after) == (form, &before, &after));
            let index = alike.unwrap_or_else(|| {
                groups.push(Group { browsers: Vec::new(), form, meant: meant.clone(), before, after });
                groups.len() - 1
            });
            placed.push((profile, index));
            index
        });
        groups[index].browsers.push(name.into());
    }
    groups
}

fn fallback(entry: &Entry, browsers: &[&str]) -> Option<Fallback> {
    let Origin::Fallback { form, needed_by } = entry.origin else { return None };
    let needing =
        browsers.iter().filter(|name| Profile::of(name).is_some_and(|profile| needed_by.contains(profile)));
    Some(Fallback {
        query: entry.query.text().into(),
        form,
        browsers: needing.map(|&name| name.into()).collect(),
    })
}
