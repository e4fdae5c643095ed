//! The dragon garden's direct method: against a plain search where that can go, and against the laws of a tree where it cannot.

use crate::cell::Direction;
use crate::picture::{Layout, View};
use crate::puzzles::garden::{FARTHEST, Garden, Point, Query};
use crate::puzzles::{Answer, Puzzle, Solution};
use std::collections::{HashMap, VecDeque};

type Spot = [i64; 2];

fn puzzle(p: Spot, q: Spot) -> Puzzle {
    Puzzle::new(Query { garden: Garden::Dragon, p: Point::new(p[0], p[1]), q: Point::new(q[0], q[1]) })
}

fn solve(p: Spot, q: Spot) -> Box<dyn Solution> {
    puzzle(p, q).solution().unwrap()
}

/// The points one step away, by the walls themselves.
fn neighbours([x, y]: Spot) -> Vec<Spot> {
    let here = puzzle([x, y], [x, y]);
    let open = (0..).zip(Direction::ALL).filter(|it| here.attempt(here.starts()[0], it.0).is_ok());
    open.map(|(_, way)| way.delta())
        .map(|(down, across)| [x + 2 * i64::from(across), y - 2 * i64::from(down)])
        .collect()
}

/// A breadth-first search that stops once `is_enough` holds, as the point that each was reached from.
fn search(
    start: Spot,
    known: &mut HashMap<Spot, Vec<Spot>>,
    mut is_enough: impl FnMut(Spot) -> bool,
) -> HashMap<Spot, Spot> {
    let (mut parents, mut queue) = (HashMap::from([(start, start)]), VecDeque::from([start]));
    while let Some(here) = queue.pop_front().filter(|&here| !is_enough(here)) {
        for &next in known.entry(here).or_insert_with(|| neighbours(here)).iter() {
            parents.entry(next).or_insert_with(|| {
                queue.push_back(next);
                here
            });
        }
    }
    parents
}

fn path(parents: &HashMap<Spot, Spot>, end: Spot) -> Vec<Spot> {
    let mut path: Vec<Spot> =
        std::iter::successors(Some(end), |here| Some(parents[here]).filter(|it| it != here)).collect();
    path.reverse();
    path
}

/// Positive for a left turn.
fn turn([a, b, c]: &[Spot; 3]) -> i64 {
    ((b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])).signum()
}

fn assert_counts(solution: &dyn Solution, path: &[Spot]) {
    let turns: Vec<i64> = path.array_windows().map(turn).filter(|&it| it != 0).collect();
    let (steps, u_turns) =
        (path.len() as u128 - 1, turns.array_windows().filter(|[a, b]| a == b).count() as u128);
    assert_eq!(
        (solution.steps(), solution.u_turns(), solution.answer()),
        (steps, u_turns, Answer::Distance(2 * steps - 2 * u_turns)),
        "from {:?} to {:?}",
        path[0],
        path.last()
    );
}

/// Anywhere in range, and often on its very edge.
fn far_point(rng: &mut fastrand::Rng) -> Spot {
    [0, 1].map(|_| (2 * rng.i64(-FARTHEST * 6 / 10..=FARTHEST * 6 / 10)).clamp(-FARTHEST, FARTHEST))
}

/// At any distance from `from`, each order of magnitude being as likely.
fn point_near(from: Spot, rng: &mut fastrand::Rng) -> Spot {
    let reach = 1 << rng.u32(..60);
    from.map(|it| (it + 2 * rng.i64(-reach..=reach)).clamp(-FARTHEST, FARTHEST))
}

#[test]
fn every_pair_near_the_origin_agrees_with_the_search() {
    let points: Vec<Spot> = (-8..=8).flat_map(|x| (-8..=8).map(move |y| [2 * x, 2 * y])).collect();
    let mut known = HashMap::new();
    for &p in &points {
        let mut left = points.len();
        let parents = search(p, &mut known, |[x, y]| {
            left -= usize::from(x.abs().max(y.abs()) <= 16);
            left == 0
        });
        points.iter().for_each(|&q| assert_counts(&*solve(p, q), &path(&parents, q)));
    }
}

#[test]
fn short_routes_far_out_are_the_search_s_cell_for_cell() {
    let mut rng = fastrand::Rng::with_seed(16);
    for _ in 0..25 {
        let (p, mut taken) = (far_point(&mut rng).map(|it| it - it.signum() * 2000), Vec::new());
        let parents = search(p, &mut HashMap::new(), |here| {
            taken.push(here);
            taken.len() == 500
        });
        for _ in 0..20 {
            let q = taken[rng.usize(1..taken.len())];
            let (solution, path) = (solve(p, q), path(&parents, q));
            assert_counts(&*solution, &path);
            assert_eq!((0..).map_while(|steps| solution.point_after(steps)).collect::<Vec<_>>(), path);
            let turns = path.array_windows().filter(|it| turn(it) != 0).map(|it| it[1]);
            assert_eq!(solution.corners(false), [p].into_iter().chain(turns).chain([q]).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_route_is_the_same_backwards_and_after_a_quarter_turn() {
    let mut rng = fastrand::Rng::with_seed(17);
    for _ in 0..2000 {
        let p = far_point(&mut rng);
        let (q, turned) = (point_near(p, &mut rng), |[x, y]: Spot| [-y, x]);
        let (there, back, round) = (solve(p, q), solve(q, p), solve(turned(p), turned(q)));
        assert_eq!([back.answer(), round.answer()], [there.answer(); 2]);
        let (all, some) = (there.steps(), rng.u128(..=there.steps()));
        assert_eq!([0, all, all + 1].map(|it| there.point_after(it)), [Some(p), Some(q), None]);
        assert_eq!(there.point_after(some), back.point_after(all - some));
    }
}

#[test]
fn far_routes_keep_the_laws_of_a_tree() {
    let (mut rng, steps) = (fastrand::Rng::with_seed(18), |p, q| solve(p, q).steps());
    for _ in 0..500 {
        let p = far_point(&mut rng);
        let [q, r, s] = [(); 3].map(|()| point_near(p, &mut rng));
        // Of the three ways to pair four points, the two longest are equally long.
        let mut sums = [steps(p, q) + steps(r, s), steps(p, r) + steps(q, s), steps(p, s) + steps(q, r)];
        sums.sort_unstable();
        assert_eq!(sums[1], sums[2]);
        // One neighbour is a step nearer, and it is the route's next cell. The others are a step farther.
        let route = solve(p, q);
        for next in neighbours(p) {
            let is_on_route = route.point_after(1) == Some(next);
            assert_eq!(steps(next, q), if is_on_route { route.steps() - 1 } else { route.steps() + 1 });
        }
        // Anywhere along it, the route passes through no wall, and is the route to where it has got.
        let some = rng.u128(..=route.steps());
        let here = route.point_after(some).unwrap();
        assert!(route.point_after(some + 1).is_none_or(|next| neighbours(here).contains(&next)));
        if here.iter().all(|it| it.abs() <= FARTHEST) {
            assert_eq!([steps(p, here), steps(here, q)], [some, route.steps() - some]);
        }
    }
}

#[test]
fn the_camera_can_reach_all_of_any_route() {
    let mut rng = fastrand::Rng::with_seed(19);
    for _ in 0..1000 {
        let puzzle = puzzle(far_point(&mut rng), far_point(&mut rng));
        let (world, route) = (puzzle.world(&Layout::default()), puzzle.solution().unwrap().bounds());
        assert_eq!(world.join(route), world);
        let size = [1200.0, 400.0];
        let seen = View { camera: puzzle.fit(size, &Layout::default(), None), size, density: 1.0 }.visible();
        assert_eq!(seen.join(route), seen);
    }
}
