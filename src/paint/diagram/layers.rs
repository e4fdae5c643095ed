//! Lays out a search tree in layers. Of a layer that is too wide it keeps the part round one line of descent,
//! so the work follows the view and not the search.

use crate::search::{Cursor, Id, Run};

/// A longer line of descent is shown from this many moves before its end.
pub const MOST_LAYERS: usize = 200;
/// Rounds of drawing parents and children towards each other.
const ROUNDS: usize = 3;

#[derive(Clone, Copy)]
pub struct TreeNode {
    pub id: Id,
    /// Its parent's place in the layer above.
    pub parent: Option<usize>,
    /// In columns from the middle.
    pub x: f64,
}

#[derive(Default)]
pub struct TreeLayer {
    pub nodes: Vec<TreeNode>,
    /// The first state that was found of those left out.
    pub first_hidden: Option<Id>,
}

pub struct Layers {
    /// It holds states that are still to be found too, so that none moves when they are.
    pub all: Vec<TreeLayer>,
    /// From the top layer to the target.
    pub line: Vec<Id>,
}

impl Layers {
    /// Round the way to `target`, with at most `columns` states in a layer, `below` layers under it, and no id from `limit` on.
    pub fn of(run: &dyn Run, target: Id, columns: usize, below: usize, limit: Id) -> Self {
        let mut line: Vec<Id> = run.ancestors(target).take(MOST_LAYERS).map(|it| it.0).collect();
        line.reverse();
        line.push(target);
        let starts = run.found_by(Cursor::START);
        let roots = if line[0] < starts { 0..starts } else { line[0]..line[0] + 1 };
        let mut nodes: Vec<TreeNode> = roots.map(|id| TreeNode { id, parent: None, x: 0.0 }).collect();
        let (mut all, mut followed) = (Vec::new(), 0);
        while !nodes.is_empty() && all.len() < line.len() + below {
            followed = match line.get(all.len()) {
                Some(&id) => nodes.iter().position(|node| node.id == id).unwrap_or(0),
                None => nodes.partition_point(|node| node.parent < Some(followed)),
            };
            let first = followed.saturating_sub(columns / 2).min(nodes.len().saturating_sub(columns));
            let kept: Vec<TreeNode> = nodes.drain(first..nodes.len().min(first + columns)).collect();
            let first_hidden = nodes.iter().map(|node| node.id).min();
            followed -= first;
            nodes = children(run, &kept, limit, line.get(all.len() + 1).map(|&id| (followed, id)));
            all.push(TreeLayer { nodes: kept, first_hidden });
        }
        let mut layers = Self { all, line };
        layers.arrange(columns);
        layers
    }

    fn arrange(&mut self, columns: usize) {
        let reach = (columns as f64 - 1.0) / 2.0;
        spread(&mut self.all[0].nodes, reach);
        for _ in 0..ROUNDS {
            for depth in 1..self.all.len() {
                let (above, below) = self.all.split_at_mut(depth);
                for node in &mut below[0].nodes {
                    node.x = node.parent.map_or(0.0, |parent| above[depth - 1].nodes[parent].x);
                }
                spread(&mut below[0].nodes, reach);
            }
            for depth in (1..self.all.len()).rev() {
                let (above, below) = self.all.split_at_mut(depth);
                for family in below[0].nodes.chunk_by(|a, b| a.parent == b.parent) {
                    let middle = family[0].x.midpoint(family[family.len() - 1].x);
                    above[depth - 1].nodes[family[0].parent.unwrap_or(0)].x = middle;
                }
                spread(&mut above[depth - 1].nodes, reach);
            }
        }
    }
}

/// `heir` is a child, with its parent's place, that must be among them: a two-way route's own ids are no one's.
fn children(run: &dyn Run, parents: &[TreeNode], limit: Id, heir: Option<(usize, Id)>) -> Vec<TreeNode> {
    let family = |(place, parent): (usize, &TreeNode)| {
        let found = run.turn(parent.id).map(|turn| run.children(turn)).unwrap_or_default();
        let mut ids: Vec<Id> = found.into_iter().map(|child| child.1).filter(|&id| id < limit).collect();
        let heir = heir.filter(|heir| heir.0 == place && !ids.contains(&heir.1));
        ids.extend(heir.map(|heir| heir.1));
        ids.into_iter().map(move |id| TreeNode { id, parent: Some(place), x: 0.0 })
    };
    parents.iter().enumerate().flat_map(family).collect()
}

/// Moves nodes as little as will keep them in order, a column apart and within `reach` of the middle.
fn spread(nodes: &mut [TreeNode], reach: f64) {
    // Each run of nodes that touch, as its length and the sum of where its members would have the layer begin.
    let mut runs: Vec<(usize, f64)> = Vec::new();
    for (nth, node) in nodes.iter().enumerate() {
        let mut run = (1, node.x - nth as f64);
        while let Some(last) = runs.pop_if(|last| last.1 / last.0 as f64 > run.1 / run.0 as f64) {
            run = (run.0 + last.0, run.1 + last.1);
        }
        runs.push(run);
    }
    let last = reach + 1.0 - nodes.len() as f64;
    let starts = runs.into_iter().flat_map(|(count, sum)| std::iter::repeat_n(sum / count as f64, count));
    for (nth, (node, start)) in nodes.iter_mut().zip(starts).enumerate() {
        node.x = start.min(last).max(-reach) + nth as f64;
    }
}
