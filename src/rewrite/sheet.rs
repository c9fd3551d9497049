//! The rewrite of all the sites of a stylesheet or a page.

use super::gaps::{Closing, closings};
use super::image::rewrite_images;
use super::result::Rewrite;
use super::site::rewrite_site;
use crate::analysis::{Breakpoints, Rules};
use crate::images::stacks_of;
use crate::limits::{Allowance, Limit};
use crate::memo::Memo;
use crate::options::Settings;
use crate::sites::{SiteKind, Sites};
use std::rc::Rc;
use tiny_sort::stable::sort_by_key;

/// Each rewrite under the index of its site, in source order.
pub type Rewrites = Vec<(usize, Rc<Rewrite>)>;

pub fn rewrite_sites(sites: &Sites, settings: Settings) -> Rewrites {
    // Half a rewrite would look like a whole one.
    let refusal = |limit, site: usize| {
        vec![(site, Rewrite::past_limit(limit, &sites.content(&sites[site]).css).into())]
    };
    let rules = settings.close_gaps.then(|| Rules::of(sites));
    if let Some(site) = rules.as_ref().and_then(|rules| rules.overflow) {
        return refusal(Limit::SheetSize, site);
    }
    let images = stacks_of(sites).into_iter().flat_map(|stack| rewrite_images(&stack, sites, settings));
    let images = images.map(|(site, rewrite)| (site, rewrite.into()));
    let mut allowance = Allowance::GROWTH;
    let mut rewrites = Rewrites::new();
    for (site, rewrite) in rewrite_lists(sites, settings, rules).chain(images) {
        if !allowance.spend(rewrite.growth(), sites.content(&sites[site]).css.len()) {
            return refusal(Limit::Growth, site);
        }
        rewrites.push((site, rewrite));
    }
    if settings.image_set {
        sort_by_key(&mut rewrites, |(site, _)| *site);
    }
    rewrites
}

/// Equal lists are rewritten once, unless their parents give them different gaps. `rules` are for closing those.
fn rewrite_lists(
    sites: &Sites,
    settings: Settings,
    rules: Option<Rules>,
) -> impl Iterator<Item = (usize, Rc<Rewrite>)> {
    let gaps = rules.map(|rules| (Breakpoints::of(sites, &rules), rules.of_site));
    let (mut by_content, mut by_rule) = (Memo::default(), Memo::default());
    let lists = sites.iter().enumerate();
    let lists = lists.filter(|(_, site)| site.is_on() && sites.content(site).kind != SiteKind::Declaration);
    lists.map(move |(index, site)| {
        let content = sites.content(site);
        let rewrite =
            |closings: &[Closing]| Rc::new(rewrite_site(content.kind, &content.css, settings, closings));
        let rewrite = match gaps.as_ref().and_then(|(breakpoints, rules)| Some((breakpoints, rules[index]?)))
        {
            Some((breakpoints, rule)) => by_rule.get(rule, || rewrite(&closings(breakpoints, rule))),
            None => by_content.get(site.content, || rewrite(&[])),
        };
        (index, rewrite.clone())
    })
}
