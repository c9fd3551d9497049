//! A search tree of outlines, so that a question about a long list does not look at all of its queries.
//!
//! It is a treap in which each node knows the hull of its subtree, as in an interval tree.

use super::{Budget, Ranks};
use crate::browsers::Targets;

/// What can be told about a region from a few numbers.
#[derive(Clone, Copy)]
pub struct Outline {
    pub readers: Targets,
    pub density: Ranks,
    /// On one other axis, the same for a whole tree.
    pub ranks: Ranks,
}

impl Outline {
    fn includes(&self, other: &Outline) -> bool {
        other.readers.without(self.readers).is_empty()
            && self.density.includes(other.density)
            && self.ranks.includes(other.ranks)
    }

    fn hull(self, other: Outline) -> Outline {
        Outline {
            readers: self.readers.union(other.readers),
            density: self.density.hull(other.density),
            ranks: self.ranks.hull(other.ranks),
        }
    }

    fn order(&self) -> impl Ord {
        (self.readers.0, self.density.low, self.density.high, self.ranks.low, self.ranks.high)
    }
}

#[derive(Default)]
pub struct Outlines {
    nodes: Vec<Node>,
    root: Option<usize>,
}

struct Node {
    outline: Outline,
    hull: Outline,
    id: usize,
    children: [Option<usize>; 2],
}

/// Stands in for a random number, so that every run builds the same tree.
fn priority(node: usize) -> u32 {
    (node as u32).wrapping_mul(0x9E37_79B9)
}

impl Outlines {
    pub fn insert(&mut self, outline: Outline, id: usize) {
        self.nodes.push(Node { outline, hull: outline, id, children: [None; 2] });
        self.root = Some(self.attach(self.nodes.len() - 1, self.root));
    }

    /// Whether `accept` takes the id of some outline that includes `wanted`.
    pub fn any(&self, wanted: &Outline, budget: &Budget, accept: &mut dyn FnMut(usize) -> bool) -> bool {
        self.any_below(self.root, wanted, budget, accept)
    }

    fn any_below(
        &self,
        top: Option<usize>,
        wanted: &Outline,
        budget: &Budget,
        accept: &mut dyn FnMut(usize) -> bool,
    ) -> bool {
        top.map(|top| &self.nodes[top]).is_some_and(|node| {
            budget.spend(1)
                && node.hull.includes(wanted)
                && (node.outline.includes(wanted) && accept(node.id)
                    || node.children.iter().any(|&child| self.any_below(child, wanted, budget, accept)))
        })
    }

    /// Returns the new top of the subtree.
    fn attach(&mut self, new: usize, top: Option<usize>) -> usize {
        let Some(top) = top else { return new };
        let side = usize::from(self.nodes[new].outline.order() >= self.nodes[top].outline.order());
        let child = self.attach(new, self.nodes[top].children[side]);
        if priority(child) < priority(top) {
            self.adopt(top, side, Some(child));
            return top;
        }
        self.adopt(top, side, self.nodes[child].children[1 - side]);
        self.adopt(child, 1 - side, Some(top));
        child
    }

    fn adopt(&mut self, parent: usize, side: usize, child: Option<usize>) {
        self.nodes[parent].children[side] = child;
        let Node { outline, children, .. } = self.nodes[parent];
        self.nodes[parent].hull =
            children.into_iter().flatten().fold(outline, |hull, child| hull.hull(self.nodes[child].hull));
    }
}
