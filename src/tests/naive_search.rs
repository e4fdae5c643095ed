//! Each search as its rules put it, on lists and with floats. It shares no code with the crate.

use crate::search::{Algorithm, GoalTest, Ties};
use std::collections::{BTreeMap, BTreeSet};

pub struct Problem<'a, S> {
    pub starts: Vec<S>,
    pub goals: Vec<S>,
    pub successors: &'a dyn Fn(&S) -> Vec<(S, f64)>,
    pub wins: &'a dyn Fn(&S) -> bool,
    pub estimate: &'a dyn Fn(&S) -> f64,
}

/// The states whose moves were tried, in order, and the cost of the route found.
pub type Searched<S> = (Vec<S>, Option<f64>);

impl<S: Clone + Ord> Problem<'_, S> {
    pub fn search(&self, algorithm: Algorithm, goal_test: GoalTest, ties: Ties) -> Searched<S> {
        if algorithm == Algorithm::TwoWay {
            return self.two_way();
        }
        let stops_early = algorithm == Algorithm::Bfs && goal_test == GoalTest::Found;
        let mut open: Vec<(S, f64)> = self.starts.iter().map(|start| (start.clone(), 0.0)).collect();
        let (mut best, mut taken, mut order) =
            (open.iter().cloned().collect::<BTreeMap<_, _>>(), BTreeSet::new(), Vec::new());
        if stops_early && self.starts.iter().any(self.wins) {
            return (order, Some(0.0));
        }
        let exact = |number: f64| (number * 1e7).round() as i64;
        let rank = |nth: usize, (state, g): &(S, f64)| match (algorithm, (self.estimate)(state)) {
            (Algorithm::Dijkstra, _) => (exact(*g), 0),
            (Algorithm::Astar, h) => (exact(g + h), if ties == Ties::Nearest { exact(h) } else { 0 }),
            (Algorithm::Greedy, h) => (exact(h), 0),
            (Algorithm::Dfs, _) => (-(nth as i64), 0),
            _ => (0, 0),
        };
        while let Some(nth) = (0..open.len()).min_by_key(|&nth| rank(nth, &open[nth])) {
            let (state, g) = open.remove(nth);
            if !taken.insert(state.clone()) {
                continue;
            }
            if (self.wins)(&state) {
                return (order, Some(g));
            }
            order.push(state.clone());
            for (to, step) in (self.successors)(&state) {
                let goes_in = match (algorithm, best.get(&to)) {
                    (_, None) => true,
                    (Algorithm::Dijkstra | Algorithm::Astar, Some(&old)) => exact(g + step) < exact(old),
                    (Algorithm::Dfs, _) => !taken.contains(&to),
                    _ => false,
                };
                if goes_in && stops_early && (self.wins)(&to) {
                    return (order, Some(g + step));
                } else if goes_in {
                    best.insert(to.clone(), g + step);
                    open.push((to, g + step));
                }
            }
        }
        (order, None)
    }

    fn two_way(&self) -> Searched<S> {
        let (mut layers, mut order) = ([self.starts.clone(), self.goals.clone()], Vec::new());
        let mut depths =
            layers.clone().map(|layer| layer.into_iter().map(|it| (it, 0.0)).collect::<BTreeMap<_, _>>());
        if self.starts.iter().any(self.wins) {
            return (order, Some(0.0));
        }
        while layers.iter().all(|layer| !layer.is_empty()) {
            let side = usize::from(layers[1].len() < layers[0].len());
            for state in std::mem::take(&mut layers[side]) {
                order.push(state.clone());
                let depth = depths[side][&state] + 1.0;
                for (to, _) in (self.successors)(&state) {
                    if let Some(rest) = depths[1 - side].get(&to) {
                        return (order, Some(depth + rest));
                    } else if !depths[side].contains_key(&to) {
                        depths[side].insert(to.clone(), depth);
                        layers[side].push(to);
                    }
                }
            }
        }
        (order, None)
    }
}
