//! The rewrite of all the sites of a stylesheet or a page.

use super::image::rewrite_images;
use super::result::Rewrite;
use super::site::rewrite_site;
use crate::images::stacks_of;
use crate::limits::{Allowance, Limit};
use crate::memo::Memo;
use crate::settings::Settings;
use crate::sites::{SiteKind, Sites};
use std::rc::Rc;
use tiny_sort::stable::sort_by_key;

/// Each rewrite under the index of its site, in source order.
pub type Rewrites = Vec<(usize, Rc<Rewrite>)>;

pub fn rewrite_sites(sites: &Sites, settings: &Settings) -> Rewrites {
    let images = stacks_of(sites).into_iter().flat_map(|stack| rewrite_images(&stack, sites, settings));
    let images = images.map(|(site, rewrite)| (site, rewrite.into()));
    let mut allowance = Allowance::GROWTH;
    let mut rewrites = Rewrites::new();
    for (site, rewrite) in rewrite_lists(sites, settings).chain(images) {
        let css = &sites.content(&sites[site]).css;
        if !allowance.spend(rewrite.growth(), css.len()) {
            // Half a rewrite would look like a whole one.
            return vec![(site, Rewrite::past_limit(Limit::Growth, css).into())];
        }
        rewrites.push((site, rewrite));
    }
    if !rewrites.is_sorted_by_key(|(site, _)| *site) {
        sort_by_key(&mut rewrites, |(site, _)| *site);
    }
    rewrites
}

/// Equal lists are rewritten once.
fn rewrite_lists(sites: &Sites, settings: &Settings) -> impl Iterator<Item = (usize, Rc<Rewrite>)> {
    let mut by_content = Memo::default();
    let lists = sites.iter().enumerate();
    let lists = lists.filter(|(_, site)| site.is_on() && sites.content(site).kind != SiteKind::Declaration);
    lists.map(move |(index, site)| {
        let rewrite = by_content.get(site.content, || Rc::new(rewrite_site(sites.content(site), settings)));
        (index, rewrite.clone())
    })
}
