//! Every algorithm on every kind of puzzle, against naive ones: the cost, the count and the order.

use super::common::{Bug, check_moves, grids, naive, puzzle, seeded};
use super::naive_search::Problem;
use super::naive_walker::{Case, Naive, cases};
use crate::check::Verdict;
use crate::puzzles::{Answer, Exploration, MoveOrder, Puzzle, Strategy as Choice};
use crate::search::{
    Algorithm, Cost, Cursor, Failure, GoalTest, Heuristic, Id, Rules, Successor, Ties, Weight, find_route,
};
use crate::work::Work;
use proptest::prelude::*;
use std::collections::BTreeSet;

prop_compose! {
    /// With the order of the four compass moves as numbers too.
    pub fn choices()(
        algorithm in prop::sample::select(&Algorithm::ALL[..]),
        heuristic in prop_oneof![Just(Heuristic::Auto), prop::sample::select(&Heuristic::ALL[..])],
        weight in prop::sample::select(&[1.0, 1.0, 1.0, 0.5, 2.0][..]),
        order in prop_oneof![Just(vec![0, 1, 2, 3]), Just(vec![0, 1, 2, 3]).prop_shuffle()],
        goal_test in prop::sample::select(&[GoalTest::Found, GoalTest::Taken][..]),
        ties in prop::sample::select(&[Ties::Nearest, Ties::Oldest][..]),
    ) -> (Choice, Vec<usize>) {
        let letters: String = order.iter().map(|&way| &"UDLR"[way..=way]).collect();
        let (algorithm, weight) = (Some(algorithm), weight.try_into().unwrap());
        (Choice { algorithm, heuristic, weight, order: letters.try_into().unwrap(), goal_test, ties }, order)
    }
}

pub fn by(algorithm: Algorithm) -> Choice {
    Choice { algorithm: Some(algorithm), ..Choice::default() }
}

fn usual_measure(heuristic: Heuristic, rows: f64, cols: f64) -> f64 {
    match heuristic {
        Heuristic::Auto | Heuristic::Manhattan => rows + cols,
        Heuristic::Euclidean => rows.hypot(cols),
        Heuristic::Octile => (rows - cols).abs() + rows.min(cols) * 2f64.sqrt(),
        Heuristic::Chebyshev => rows.max(cols),
        Heuristic::None => 0.0,
    }
}

fn walker_estimate(case: &Case, heuristic: Heuristic, state: &Naive) -> f64 {
    let between = |a: (i32, i32), b: (i32, i32)| {
        let (rows, cols) = (f64::from((a.0 - b.0).abs()), f64::from((a.1 - b.1).abs()));
        let jumps = |[a, b, c]: [f64; 3]| (rows / a).max(cols / b).max((rows + cols) / c).ceil();
        match (heuristic, case.moves) {
            (Heuristic::Auto, _) if case.mud == Some(0) && !case.cells(b'~').is_empty() => 0.0,
            (Heuristic::Auto, "8") => rows.max(cols),
            (Heuristic::Auto, "octile") => usual_measure(Heuristic::Octile, rows, cols),
            (Heuristic::Auto, "slide") => rows.min(1.0) + cols.min(1.0),
            (Heuristic::Auto, "knight") => jumps([2.0, 2.0, 3.0]),
            (Heuristic::Auto, listed) if listed != "4" => jumps([2.0, 3.0, 3.0]),
            _ => usual_measure(heuristic, rows, cols),
        }
    };
    let to_goal =
        |from| case.goals().into_iter().map(|goal| between(from, goal.at)).reduce(f64::min).unwrap_or(0.0);
    let left = case.items().into_iter().filter(|item| !state.collected.contains(item));
    let via = |item| between(state.at, item) + if case.moves == "slide" { 0.0 } else { to_goal(item) };
    left.map(via).fold(to_goal(state.at), f64::max)
}

pub fn searched(puzzle: &Puzzle, choice: &Choice) -> (Exploration, Vec<Id>, Option<Answer>) {
    let mut exploration = Exploration::by(puzzle, choice).unwrap();
    let answer = exploration.solve().ok();
    let expanded = (0..exploration.end(false).expanded()).map(|turn| exploration.run().taken(turn)).collect();
    (exploration, expanded, answer)
}

/// The route must be legal, cost what the answer says, and be a shortest one if the search says so.
fn assert_route(puzzle: &Puzzle, choice: &Choice, exploration: &Exploration) {
    let Some(route) = exploration.route().filter(|_| !puzzle.properties().is_flood) else { return };
    let [found, least] =
        [exploration.answer().unwrap(), puzzle.clone().solve()].map(|it| it.unwrap().cost().unwrap());
    match check_moves(puzzle, &route).unwrap().verdict {
        Verdict::Shortest => assert_eq!(found, least),
        Verdict::TooLong { extra, .. } if !choice.is_optimal(puzzle) => {
            assert_eq!(found.excess_over(least), extra);
        }
        verdict => panic!("{route} is {verdict:?} by {choice:?}"),
    }
}

fn near(cost: f64) -> i64 {
    (cost * 1e6).round() as i64
}

/// It falls by no more than a move costs and is 0 at a goal, so it never overshoots either.
fn assert_consistent(puzzle: &Puzzle, choice: &Choice) {
    let mut search = Exploration::by(puzzle, choice).unwrap();
    search.set_past_goal(true);
    search.finish(&());
    let estimate = |id| search.run().estimate(id).unwrap();
    for id in 0..search.run().found() {
        let from = search.state(id);
        assert!(!puzzle.is_goal(from) || estimate(id) == Cost::ZERO);
        for (by, to) in
            (0..puzzle.move_count(from)).filter_map(|by| Some((by, puzzle.attempt(from, by).ok()?)))
        {
            let fall = estimate(id).excess_over(estimate(search.id(to).unwrap()));
            assert!(
                fall.as_f64() <= search.puzzle().cost(from, by).as_f64() + 1e-9,
                "{}",
                puzzle.describe(from)
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn each_search_of_a_maze_agrees_with_a_naive_one(case in cases(), (choice, order) in choices()) {
        let algorithm = choice.algorithm.unwrap();
        let case = if choice.refusal(&puzzle(&case.text())).is_some() { case.reversible() } else { case };
        let (puzzle, mut offsets) = (puzzle(&case.text()), case.offsets());
        let compass = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        offsets.sort_by_key(|offset| order.iter().position(|&way| compass[way] == *offset).unwrap_or(4));
        let problem = Problem {
            starts: case.starts(),
            goals: case.goals(),
            successors: &|state| case.successors(state, &offsets),
            wins: &|state| case.wins(state),
            estimate: &|state| f64::from(choice.weight) * walker_estimate(&case, choice.heuristic, state),
        };
        let ((order, cost), (exploration, ids, answer)) = (problem.search(algorithm, choice.goal_test, choice.ties), searched(&puzzle, &choice));
        let cells: Vec<_> = exploration.places(&ids).iter().map(|it| (it.footprint.first.row, it.footprint.first.col)).collect();
        prop_assert_eq!(cells, order.iter().map(|it| it.at).collect::<Vec<_>>(), "{}", case.text());
        prop_assert_eq!(puzzle.solve_by(&choice).ok(), answer, "{}", case.text());
        let found = answer.unwrap().cost().map(|it| near(it.as_f64()));
        if !puzzle.properties().is_flood {
            prop_assert_eq!(found, cost.map(near), "{}", case.text());
        }
        if choice.is_optimal(&puzzle) {
            prop_assert_eq!(found, case.answer().map(near), "{}", case.text());
        }
        assert_route(&puzzle, &choice, &exploration);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_search_of_the_block_agrees_with_a_naive_one(grid in grids(2..12), (choice, order) in choices()) {
        let (puzzle, goal) = (puzzle(&grid.text()), grid.find(b'O'));
        let estimate = |&(row, col, pose): &(i32, i32, usize)| {
            let gap = |from: i32, is_long: bool, to: i32| (f64::from(from - to) + 0.5 * f64::from(is_long)).abs();
            let (rows, cols) = (gap(row, pose == 2, goal.0), gap(col, pose == 1, goal.1));
            let rolls = (rows / 1.5).ceil() + (cols / 1.5).ceil();
            f64::from(choice.weight) * if choice.heuristic == Heuristic::Auto { rolls } else { usual_measure(choice.heuristic, rows, cols) }
        };
        let problem = Problem {
            starts: vec![grid.start()],
            goals: vec![goal],
            successors: &|&state| order.iter().filter_map(|&by| Some((grid.roll(state, by, Bug::None)?, 1.0))).collect(),
            wins: &|&state| state == goal,
            estimate: &estimate,
        };
        let (order, cost) = problem.search(choice.algorithm.unwrap(), choice.goal_test, choice.ties);
        let (exploration, ids, answer) = searched(&puzzle, &choice);
        prop_assert_eq!(exploration.states(&ids).into_iter().map(naive).collect::<Vec<_>>(), order);
        prop_assert_eq!((answer.unwrap().cost().map(Cost::as_f64), puzzle.solve_by(&choice).ok()), (cost, answer));
        assert_route(&puzzle, &choice, &exploration);
    }

    #[test]
    fn an_estimate_that_is_said_not_to_overshoot_is_consistent(case in cases(), grid in grids(2..9), (choice, _) in choices()) {
        let chosen = Choice { heuristic: choice.heuristic, weight: choice.weight, ..by(Algorithm::Astar) };
        for puzzle in [puzzle(&case.text()), puzzle(&grid.text())] {
            prop_assert!(!by(Algorithm::Astar).can_overshoot(&puzzle));
            assert_consistent(&puzzle, &by(Algorithm::Astar));
            if !chosen.can_overshoot(&puzzle) {
                assert_consistent(&puzzle, &chosen);
            }
        }
    }

    #[test]
    fn every_moment_of_a_search_reads_as_it_was(case in cases(), (choice, _) in choices()) {
        let case = if choice.refusal(&puzzle(&case.text())).is_some() { case.reversible() } else { case };
        let mut exploration = Exploration::by(&puzzle(&case.text()), &choice).unwrap();
        exploration.set_past_goal(true);
        exploration.finish(&());
        let run = exploration.run();
        let key = |id| (run.priority(id), id);
        let mut waiting: BTreeSet<_> = (0..run.found_by(Cursor::START)).map(key).collect();
        for (turn, len) in run.frontier_lens(0..run.expanded().min(150)).into_iter().enumerate() {
            prop_assert!(waiting.first() == Some(&key(run.taken(turn))) || run.is_backward(run.taken(turn)));
            prop_assert!(waiting.remove(&key(run.taken(turn))));
            for (by, id) in run.children(turn) {
                run.replaced(id).into_iter().for_each(|old| assert!(waiting.remove(&key(old))));
                waiting.insert(key(id));
                let (cursor, ids) = (Cursor { taken: turn + 1, tried: by + 1 }, waiting.iter().map(|it| it.1).collect::<Vec<_>>());
                prop_assert_eq!((run.frontier_len(cursor), run.discovery(id)), (ids.len(), cursor));
                prop_assert_eq!(run.place_in_frontier(cursor, id), ids.iter().position(|&it| it == id));
                prop_assert_eq!(run.frontier(cursor, 0..usize::MAX), ids);
            }
            prop_assert_eq!(len, waiting.len());
        }
    }

    #[test]
    fn each_search_of_a_garden_agrees_with_a_naive_one(ends in [0..8i32, 0..8, 0..8, 0..8], is_dragon: bool, (choice, _) in choices()) {
        let [px, py, qx, qy] = ends.map(|it| 2 * it);
        let puzzle = puzzle(&format!("garden {}\n1\n{px} {py} {qx} {qy}", if is_dragon { "dragon" } else { "contest" }));
        let mut search = Exploration::by(&puzzle, &choice).unwrap();
        // Depth-first search may go down an endless corridor.
        (0..300).for_each(|_| _ = search.resume(&(), 1));
        let (ordered, run) = (search.puzzle(), search.run());
        let point = |state| ordered.printed(state).0;
        let state = |at| ordered.read_printed(at, 0).unwrap();
        let goal = [qx, qy].map(i64::from);
        let calls = std::cell::Cell::new(0);
        let successors = |&at: &[i64; 2]| {
            calls.set(calls.get() + 1);
            (0..4).filter(|_| calls.get() <= 300).filter_map(|by| Some((point(ordered.attempt(state(at), by).ok()?), 1.0))).collect()
        };
        let gap = |at: &[i64; 2], axis: usize| (at[axis] - goal[axis]).abs() as f64 / 2.0;
        let problem = Problem {
            starts: vec![[px, py].map(i64::from)],
            goals: vec![goal],
            successors: &successors,
            wins: &|&at| at == goal,
            estimate: &|at| f64::from(choice.weight) * usual_measure(choice.heuristic, gap(at, 0), gap(at, 1)),
        };
        let (mut order, _) = problem.search(choice.algorithm.unwrap(), choice.goal_test, choice.ties);
        order.truncate(300);
        let taken = (0..search.end(false).expanded()).map(|turn| point(search.state(run.taken(turn))));
        prop_assert_eq!(taken.collect::<Vec<_>>(), order);
        if let Some(steps) = run.best() {
            prop_assert_eq!(steps.to_string(), search.solution().unwrap().steps().to_string());
        }
    }
}

#[test]
fn each_search_of_a_level_agrees_with_a_naive_one_and_its_estimate_is_consistent() {
    let paths =
        ["tests/data", "www/examples"].into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let paths = paths.map(|entry| entry.unwrap().path().to_string_lossy().into_owned());
    let mut texts: Vec<_> = paths
        .filter(|path| path.contains("level-") && !path.contains(".out"))
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    texts.push("X..~~....\n...~~.=..\n......=.O\ncost ~ 3\ncost = 0".into());
    assert!(texts.len() > 15);
    for puzzle in texts.iter().map(|text| puzzle(text)) {
        assert_consistent(&puzzle, &by(Algorithm::Astar));
        let mut all = Exploration::by(&puzzle, &by(Algorithm::Astar)).unwrap();
        all.set_past_goal(true);
        all.finish(&());
        let successors = |&id: &Id| {
            let from = all.state(id);
            let successor =
                |by| Some((all.id(puzzle.attempt(from, by).ok()?)?, puzzle.cost(from, by).as_f64()));
            (0..puzzle.move_count(from)).filter_map(successor).collect()
        };
        let problem = Problem {
            starts: vec![0],
            goals: Vec::new(),
            successors: &successors,
            wins: &|&id| puzzle.is_goal(all.state(id)),
            estimate: &|&id| all.run().estimate(id).unwrap().as_f64(),
        };
        for algorithm in Algorithm::ALL.into_iter().filter(|&it| it != Algorithm::TwoWay) {
            let (order, cost) = problem.search(algorithm, GoalTest::Found, Ties::Nearest);
            let (exploration, ids, answer) = searched(&puzzle, &by(algorithm));
            assert_eq!(
                (exploration.states(&ids), answer.unwrap().cost().map(Cost::as_f64)),
                (all.states(&order), cost)
            );
            let backwards =
                Choice { order: MoveOrder::try_from("RLDU".to_owned()).unwrap(), ..by(algorithm) };
            assert_route(&puzzle, &backwards, &searched(&puzzle, &backwards).0);
        }
    }
}

#[test]
fn equal_sums_of_diagonals_tie_under_any_estimate_and_weight() {
    let (half, [one, two]) = (Weight::try_from(0.5).unwrap(), [1, 2].map(Cost::diagonal));
    assert_eq!(half.rank(Cost::ZERO, two), half.rank(one, Cost::ZERO));
    for (gap, diagonals) in [([1, 1], 1), ([1, 7], 5), ([3 << 40, 3 << 40], 3 << 40)] {
        assert_eq!(Heuristic::Euclidean.measure(gap), Cost::diagonal(diagonals));
    }
}

#[test]
fn two_way_search_is_refused_by_name_where_moves_cannot_be_undone() {
    for (text, cause) in [
        ("S~G\ncost ~ 2", "differ in cost"),
        ("SaAG\nkey a opens A", "keys"),
        ("S..G\nmoves slide", "slide"),
        ("S.G\nmoves 0,2 0,-1", "no jump back"),
        ("S..\ngoal none", "no goal"),
        ("X..#..O\nsoft 1,2 opens 1,4", "switches"),
    ] {
        let refusal = Exploration::by(&puzzle(text), &by(Algorithm::TwoWay)).err().unwrap().to_string();
        assert!(refusal.starts_with("two-way search cannot run") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_goal_counts_even_if_its_own_moves_fail() {
    struct Pier;

    impl Rules for Pier {
        type State = u8;

        fn start(&self) -> u8 {
            0
        }
        fn is_goal(&self, at: u8) -> bool {
            at == 2
        }
        fn successors(&self, at: u8, found: &mut Vec<Successor<u8>>) -> Result<(), Failure> {
            found.push(Successor::new(0, at + 1));
            if at < 2 { Ok(()) } else { Err("the pier ends".into()) }
        }
    }

    for algorithm in Algorithm::ALL.into_iter().filter(|it| !it.has_two_sides()) {
        assert_eq!(find_route(&Pier, algorithm).unwrap().unwrap().states, [0, 1, 2]);
    }
}

#[test]
fn an_order_is_read_as_courses_write_it() {
    let tried = |text: &str, order: &str| {
        let choice = Choice { order: order.to_owned().try_into()?, ..Choice::default() };
        let search = Exploration::by(&puzzle(text), &choice).unwrap();
        Ok::<_, String>(search.puzzle().controls().iter().map(|it| &*it.name).collect::<Vec<_>>().join(" "))
    };
    for order in ["UDRL", "nsew", "u, d, r, l", "Up down Right", " ↑↓→ "] {
        assert_eq!(tried("S.G", order).unwrap(), "U D R L");
    }
    assert_eq!(tried("S.G", "RD").unwrap(), "R D U L");
    assert_eq!(tried("S.G\nmoves 8", "N NE E SE").unwrap(), "U UR R DR D L UL DL");
    assert_eq!(tried("S.G\nmoves 0,2 1,-1", "UDRL (1, -1)").unwrap(), "(1,-1) (0,2)");
    assert!(tried("S.G", "UDLX").unwrap_err().contains("not a move"));
    assert!(tried("S.G", "UDLU").unwrap_err().contains("twice"));
}
