//! Looks for the devices on which a target is wrong, and explains the rewrite on those.

use super::conversions::conversions;
use super::device::{Device, has_room};
use super::explanation::{Case, Explanation, Fallback, Group};
use super::reach::{Lists, Reach};
use crate::analysis::{Axis, Region, uncovered};
use crate::browsers::{Namer, Profile, Targets};
use crate::limits::Limit;
use crate::occurrences::Content;
use crate::outcome::Outcome;
use crate::rewrite::{Context, Origin, Plan, Rewrite, outcomes_by_piece};
use crate::settings::Settings;
use crate::sheet::Sheet;
use crate::syntax::Fault;
use tiny_sort::stable::sort_by_key;

/// A device on which two answers differ is sought in this many regions of each.
const MOST_SEARCHED: usize = 64;

/// What the targets of one profile match.
struct Answers {
    profile: Profile,
    before: Reach,
    after: Reach,
}

/// Explains the rewrite of the last list of a sheet, inside the lists around it.
pub fn explain_innermost(sheet: &Sheet, settings: &Settings) -> Explanation {
    let occurrences = &sheet.occurrences;
    let Some(last) = occurrences.iter().len().checked_sub(1) else { return Explanation::default() };
    let nest =
        std::iter::successors(Some(&occurrences[last]), |occurrence| Some(&occurrences[occurrence.parent?]));
    let lists: Vec<_> = nest.map(|occurrence| occurrences.content(occurrence)).collect();
    let (explanation, rewrite) = within_limits(&lists, settings)
        .unwrap_or_else(|limit| (Explanation::default(), Rewrite::past_limit(limit, &lists[0].css)));
    let rewrites = Vec::from_iter(occurrences[last].is_on().then(|| (last, rewrite.into())));
    let outcome = outcomes_by_piece(occurrences, &rewrites, settings).pop().unwrap_or_default();
    Explanation { outcome, ..explanation }
}

fn within_limits(lists: &[&Content], settings: &Settings) -> Result<(Explanation, Rewrite), Limit> {
    let browsers = &settings.browsers;
    let plans = || lists.iter().map(|content| Plan::new(content.list()?, Context::Media, settings));
    let inputs = plans().collect::<Result<Vec<_>, _>>()?;
    let mut outputs = plans().map(|plan| plan?.run()).collect::<Result<Vec<_>, _>>()?;
    let (input, output) = (Lists::of(&inputs), Lists::of(&outputs));

    let meant = input.meant(settings.modernize);
    let profiles = settings.targets.profiles.iter();
    let answers: Vec<_> = profiles
        .map(|profile| Answers {
            profile,
            before: input.matched_in(profile),
            after: output.matched_in(profile),
        })
        .collect();
    let mut elsewhere: Vec<_> = telling_devices(&input, &meant, &answers)
        .iter()
        .map(|device| Case {
            assumed: device.describe(&input),
            groups: groups(browsers, device, &meant, &answers),
        })
        .collect();
    let Case { assumed, groups } = elsewhere.remove(0);

    let unexplained = input.meanings().map(|meaning| &meaning.query);
    let unexplained = unexplained.filter(|query| !matches!(query.fault, None | Some(Fault::Invalid(_))));
    let rewritten = outputs.remove(0);
    let explanation = Explanation {
        assumed,
        groups,
        unexplained: unexplained.map(|query| query.text().into()).collect(),
        fallbacks: fallbacks(&rewritten, browsers),
        conversions: conversions(&inputs[0], &rewritten),
        elsewhere,
        outcome: Outcome::default(),
    };
    Ok((explanation, rewritten.into_rewrite()?))
}

/// The device on which most answers are wrong, and then one for each wrong answer that those before do not show.
fn telling_devices(input: &Lists, meant: &Reach, answers: &[Answers]) -> Vec<Device> {
    let answers: Vec<&Reach> = answers.iter().flat_map(|answers| [&answers.before, &answers.after]).collect();
    let judged = |device: Device| {
        let are_wrong: Vec<_> = answers.iter().map(|answer| is_wrong_on(&device, meant, answer)).collect();
        (device, are_wrong)
    };
    let mut devices = vec![judged(Device::typical(input, meant))];
    for (index, answer) in answers.iter().enumerate() {
        if !devices.iter().any(|(_, are_wrong)| are_wrong[index]) {
            let witness = difference(&meant.regions, &answer.regions);
            devices.extend(witness.map(|region| judged(Device::within(&region, input))));
        }
    }
    sort_by_key(&mut devices, |(_, are_wrong)| are_wrong.iter().filter(|is_wrong| !**is_wrong).count());

    let mut are_shown = vec![false; answers.len()];
    let mut telling = Vec::new();
    for (device, are_wrong) in devices {
        if telling.is_empty()
            || are_wrong.iter().zip(&are_shown).any(|(is_wrong, is_shown)| *is_wrong && !is_shown)
        {
            are_shown.iter_mut().zip(are_wrong).for_each(|(is_shown, is_wrong)| *is_shown |= is_wrong);
            telling.push(device);
        }
    }
    telling
}

/// Devices that are in one answer and not in the other.
fn difference(a: &[Region], b: &[Region]) -> Option<Region> {
    let only_in = |own: &[Region], other| {
        own.iter().take(MOST_SEARCHED).find_map(|region| uncovered(region, other, has_room))
    };
    only_in(a, b).or_else(|| only_in(b, a))
}

fn is_wrong_on(device: &Device, meant: &Reach, answer: &Reach) -> bool {
    let densities = |reach| -> Vec<Region> {
        device
            .ratios(reach)
            .into_iter()
            .map(|ranks| Region::default().narrowed(&Axis::Density, ranks))
            .collect()
    };
    difference(&densities(meant), &densities(answer)).is_some()
}

fn groups(browsers: &[String], device: &Device, meant: &Reach, answers: &[Answers]) -> Vec<Group> {
    let meant = device.intervals(meant);
    let of_profiles: Vec<_> = answers
        .iter()
        .map(|own| (own.profile, device.intervals(&own.before), device.intervals(&own.after)))
        .collect();
    let mut groups: Vec<Group> = Vec::new();
    for name in browsers {
        let profile = Profile::of(name);
        let own = of_profiles.iter().find(|(other, ..)| Some(*other) == profile);
        let (before, after) = own.map_or((&[][..], &[][..]), |(_, before, after)| (before, after));
        let form = profile.map(Profile::form);
        match groups
            .iter_mut()
            .find(|group| group.form == form && group.before == before && group.after == after)
        {
            Some(alike) => alike.browsers.push(name.into()),
            None => {
                let (meant, before, after) = (meant.clone(), before.to_vec(), after.to_vec());
                groups.push(Group { browsers: vec![name.into()], form, meant, before, after });
            }
        }
    }
    groups
}

fn fallbacks(plan: &Plan, browsers: &[String]) -> Vec<Fallback> {
    let namer = Namer::new(browsers);
    let fallbacks = plan.entries.iter().filter_map(|entry| {
        let Origin::Fallback { form, needed_by } = entry.origin else { return None };
        Some(Fallback {
            query: plan.printed(entry),
            form,
            browsers: namer.names(Targets::of_profiles(needed_by)),
        })
    });
    fallbacks.collect()
}
