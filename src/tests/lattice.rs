//! The walker's tables, on boards wide enough to need them, against searches that ask the rules for every move.

use super::algorithms::{by, searched};
use super::common::puzzle;
use super::naive_search::Problem;
use crate::puzzles::AnyState;
use crate::search::{Algorithm, GoalTest, Ties};

/// Compares every search, stepped and for its answer alone, with a naive one that asks the rules for every move.
fn assert_tables_follow_the_rules(text: &str) {
    let puzzle = puzzle(text);
    let word = |state: AnyState| state.unpack::<[u64; 2]>();
    let successors = |&from: &[u64; 2]| {
        let from = AnyState::pack(from);
        let successor = |by| Some((word(puzzle.attempt(from, by).ok()?), puzzle.cost(from, by).as_f64()));
        (0..puzzle.move_count(from)).filter_map(successor).collect()
    };
    for choice in Algorithm::ALL.map(by).iter().filter(|it| it.refusal(&puzzle).is_none()) {
        let (algorithm, (search, ids, answer)) = (choice.algorithm.unwrap(), searched(&puzzle, choice));
        assert_eq!(puzzle.solve_by(choice).ok(), answer, "{choice:?}\n{text}");
        let states = search.states(&ids);
        assert!(search.needs_index() || states.iter().map(|&it| search.id(it)).eq(ids.into_iter().map(Some)));
        if algorithm.has_two_sides() || answer.is_none() {
            continue;
        }
        let estimate = |&state: &[u64; 2]| {
            let id = search.id(AnyState::pack(state)).filter(|_| algorithm.uses_estimate());
            id.map_or(0.0, |id| search.run().estimate(id).unwrap().as_f64())
        };
        let problem = Problem {
            starts: puzzle.starts().into_iter().map(word).collect(),
            goals: Vec::new(),
            successors: &successors,
            wins: &|&state| puzzle.is_goal(AnyState::pack(state)),
            estimate: &estimate,
        };
        let (order, _) = problem.search(algorithm, GoalTest::Found, Ties::Nearest);
        assert!(states.into_iter().map(word).eq(order), "{choice:?}\n{text}");
    }
}

#[test]
fn tables_follow_thin_walls_water_and_corridors() {
    let mut random = fastrand::Rng::with_seed(20);
    for lines in ["", "moves 8", "moves octile", "moves knight", "turn 3", "break 1"] {
        let (rows, cols) = (random.usize(4..9), random.usize(60..140));
        let mut drawing = vec![vec![b' '; 2 * cols + 1]; 2 * rows + 1];
        for (row, line) in drawing.iter_mut().enumerate() {
            for (col, stroke) in line.iter_mut().enumerate() {
                let is_wall = row % (2 * rows) == 0 || col % (2 * cols) == 0 || random.u8(..4) == 0;
                *stroke = [[b'+', b'+'], [b' ', b'-'], [b' ', b'|'], [b' ', b' ']][row % 2 * 2 + col % 2]
                    [usize::from(is_wall)];
            }
        }
        (drawing[1][1], drawing[2 * rows - 1][2 * cols - 1]) = (b'S', b'G');
        let drawing = String::from_utf8(drawing.join(&b'\n')).unwrap();
        assert_tables_follow_the_rules(&format!("{drawing}\n{lines}"));

        let mut map = |symbol: &mut dyn FnMut(&mut fastrand::Rng, usize) -> char| {
            let rows = (0..20).map(|row| {
                (0..cols)
                    .map(|col| if col % (cols - 1) == 0 { '.' } else { symbol(&mut random, row) })
                    .collect()
            });
            let rows = rows.collect::<Vec<String>>().join("\n");
            format!(
                "type octile\nheight 20\nwidth {cols}\nmap\n{rows}\nstart 1,1\ngoal -1,-1\n{}",
                if lines.contains("moves") { lines.into() } else { format!("moves 4\n{lines}") }
            )
        };
        assert_tables_follow_the_rules(&map(&mut |random, _| {
            random.choice("......W@".chars().collect::<Vec<_>>()).unwrap()
        }));
        assert_tables_follow_the_rules(&map(&mut |random, row| {
            if row % 2 == 1 && random.u8(..40) > 0 { '@' } else { '.' }
        }));
    }
}

/// Wide enough for every table and queue to grow, wrap round or be given up.
#[test]
fn tables_follow_every_rule() {
    let mut random = fastrand::Rng::with_seed(19);
    for lines in [
        "",
        "moves 8",
        "moves knight",
        "moves 0,70 0,-1 1,0 -1,3 500,0",
        "moves slide",
        "moves octile",
        "moves octile\ncost ~ 7",
        "moves octile\ncost ~ . 900",
        "cost ~ 0\ncost a 3",
        "cost ~ 100000000",
        "turn 1000\ncost ~ 4",
        "turn 2 facing U\nkey a opens A\nbreak 1",
        "key a opens A\ncollect *",
        "climb 1 on ~ a A",
        "climb 0 on . ~\nmoves 8\nkey a opens A",
        "goal border\nmoves 8\nbreak 2",
    ] {
        for _ in 0..3 {
            let (rows, cols, walls) = (random.usize(8..24), random.usize(60..150), random.u8(..40));
            let mut cell =
                || if random.u8(..100) < walls { b'#' } else { b".........~~~A"[random.usize(..13)] };
            let mut grid: Vec<Vec<u8>> = (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect();
            b"a**".iter().for_each(|&it| grid[random.usize(..rows)][random.usize(..cols)] = it);
            grid[random.usize(..rows)][random.usize(..9)] = b'S';
            grid[random.usize(..rows)][cols - random.usize(1..9)] = b'G';
            let grid = String::from_utf8(grid.join(&b'\n')).unwrap();
            let goal = if lines.contains("goal") { "floor G" } else { "goal G" };
            assert_tables_follow_the_rules(&format!(
                "{grid}\nwall #\nfloor . ~ a A *\nstart S\n{goal}\n{lines}"
            ));
        }
    }
}
