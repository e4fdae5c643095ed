//! Verdicts on routes, and classic bugs traced to their first wrong state.

use super::common::{Bug, Grid, Naive, grids, puzzle, puzzle_with, seeded};
use super::common::{check_distances, check_moves, naive};
use crate::check::{Assumptions, Finding, Verdict, write_distances};
use crate::puzzles::{Exploration, Piece};
use crate::read::Options;
use crate::work::Work;
use proptest::prelude::*;
use std::collections::HashMap;

fn print(table: &[(Naive, usize)], line: impl Fn(Naive, usize) -> [i32; 4]) -> String {
    table
        .iter()
        .map(|&(state, distance)| line(state, distance).map(|it| it.to_string()).join(" ") + "\n")
        .collect()
}

fn ours((row, col, pose): Naive, distance: usize) -> [i32; 4] {
    [row + 1, col + 1, pose as i32, distance as i32]
}

fn check(grid: &Grid, text: &str) -> Finding {
    check_distances(&puzzle(&grid.text()), text, Assumptions::default()).unwrap()
}

/// The states on which two tables first disagree, by distance.
fn first_wrong(truth: &[(Naive, usize)], theirs: &[(Naive, usize)]) -> Vec<Naive> {
    let disagreeing = |a: &[(Naive, usize)], b: &[(Naive, usize)]| {
        let b: HashMap<_, _> = b.iter().copied().collect();
        a.iter().copied().filter(|(state, distance)| b.get(state) != Some(distance)).collect::<Vec<_>>()
    };
    let wrong = [disagreeing(truth, theirs), disagreeing(theirs, truth)].concat();
    let earliest = wrong.iter().map(|it| it.1).min();
    wrong.into_iter().filter(|it| Some(it.1) == earliest).map(|it| it.0).collect()
}

const BUGS: [Bug; 5] =
    [Bug::MoveTable(1, 3, -1), Bug::SecondCell, Bug::StandsOnFragile, Bug::MarksCells, Bug::Stack];

fn lesson() -> Grid {
    let rows = ["X.....#..", "...E.....", ".#...E...", "....#....", "..E.....O", "........."];
    Grid(rows.map(|row| row.as_bytes().to_vec()).to_vec())
}

#[test]
fn five_classic_bugs_are_each_traced_and_named() {
    let (grid, order) = (lesson(), [0, 1, 2, 3]);
    let causes = ["you have 2", "over a hole", "stands on a fragile tile", "never reached", "reachable in"];
    for (bug, cause) in BUGS.into_iter().zip(causes) {
        let theirs = grid.block_table(order, bug);
        let finding = check(&grid, &print(&theirs, ours));
        let state = finding.state.unwrap();
        let wrong = first_wrong(&grid.block_table(order, Bug::None), &theirs);
        assert!(wrong.contains(&naive(state)), "{bug:?}: {}", finding.message);
        assert!(!finding.is_right && finding.message.contains(cause), "{bug:?}: {}", finding.message);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_planted_bug_is_traced_to_a_true_first_wrong_state(grid in grids(5..11), bug in 0..5usize) {
        let (truth, theirs) = (grid.block_table([0, 1, 2, 3], Bug::None), grid.block_table([3, 0, 2, 1], BUGS[bug]));
        let assumed = Assumptions { count_from: Some(1), swapped: Some(false), poses: Some([0, 1, 2]), anchor: Some(crate::check::Anchor::UpperLeft), start_at: Some(0), step: None };
        let finding = check_distances(&puzzle(&grid.text()), &print(&theirs, ours), assumed).unwrap();
        let wrong = [first_wrong(&truth, &theirs), first_wrong(&grid.block_table([0, 1, 2, 3], Bug::StopsAtGoal), &theirs)].concat();
        if let Some(state) = finding.state {
            prop_assert!(wrong.contains(&naive(state)), "{}", finding.message);
        } else {
            // Only states that a program stopping at the goal would not reach may be missing.
            let at_goal = grid.block_answer().unwrap_or(usize::MAX);
            prop_assert!(first_wrong(&truth, &theirs).iter().all(|state| truth.iter().any(|it| it.0 == *state && it.1 >= at_goal)));
        }
    }

    #[test]
    fn a_right_solver_passes_in_any_order_and_convention_and_when_it_stops_at_the_goal(grid in grids(4..11), stops: bool) {
        let mut table = grid.block_table([3, 1, 0, 2], Bug::None);
        if let Some(goal) = table.iter().position(|it| stops && it.0 == grid.find(b'O')) {
            table.truncate(goal + 1);
        }
        let other = |(row, col, pose): Naive, distance: usize| {
            [col + i32::from(pose == 1), row + i32::from(pose == 2), [3, 1, 2][pose], distance as i32 + 1]
        };
        for text in [print(&table, ours), print(&table, other)] {
            let finding = check(&grid, &text);
            prop_assert!(finding.is_right, "{}", finding.message);
        }
    }

    #[test]
    fn the_first_wasted_move_is_the_first_that_does_not_bring_the_goal_nearer(grid in grids(5..9), seed: u64) {
        let (mut rng, mut trail, mut route) = (fastrand::Rng::with_seed(seed), vec![grid.start()], String::new());
        while trail[trail.len() - 1] != grid.find(b'O') && route.len() < 3000 && grid.block_answer().is_some() {
            let by = rng.usize(..4);
            if let Some(next) = grid.roll(trail[trail.len() - 1], by, Bug::None) {
                trail.push(next);
                route.push(char::from(b"UDLR"[by]));
            }
        }
        // Moves can be undone, so distances from the goal are distances to it.
        let from_goal = Grid(grid.0.iter().map(|row| row.iter().map(|&it| match it { b'X' => b'.', b'O' => b'X', _ => it }).collect()).collect());
        let left: HashMap<_, _> = from_goal.block_table([0, 1, 2, 3], Bug::None).into_iter().collect();
        let expected = match grid.block_answer().filter(|_| trail[trail.len() - 1] == grid.find(b'O')) {
            None => Verdict::Unfinished,
            Some(best) if best == route.len() => Verdict::Shortest,
            Some(best) => {
                let first_wasted = (0..trail.len()).find(|&nth| nth + left[&trail[nth]] > best).unwrap();
                Verdict::TooLong { extra: crate::search::Cost::whole((route.len() - best) as u64), first_wasted }
            }
        };
        prop_assert_eq!(check_moves(&puzzle(&grid.text()), &route).unwrap().verdict, expected);
    }
}

#[test]
fn routes_are_read_as_letters_counts_words_and_arrows() {
    let corner = puzzle("X...\n....\n....\n...O");
    for text in [
        "RRDD",
        "r r d d",
        "R2 D2",
        "2R 2D",
        "2r2d",
        "R x2, D*2",
        "right, Right, DOWN down",
        "→→↓↓",
        "List(Right, Right, Down, Down)",
        "1. R\n2. R\n3. D\n4. D",
        "step,move\n1,R\n2,R\n3,D\n4,D",
        "R 0\nR 1\nD 2\nD 3",
        "1 R\n1 R\n2 D",
        "```json\n// saved\n[\n  [\n    \"R\",\n    2\n  ],\n  [\n    \"D\",\n    2\n  ]\n]\n```",
        "R->R->D->D",
        ">>vv",
        "[('R', 2), ('D', 2)]",
        "right 2, down 2.",
        "4\nRRDD",
        "4 moves: RRDD",
        "RRDD (4 moves)",
        "RRDD 4",
        "R → R → D → D",
        "R 2 D 2",
        "Moves: 4\nR R D D",
        "R R D D\nMoves: 4",
        "Moves: 4 RRDD",
        "RRDD Moves: 4",
        "R R D D 4",
        "4 R R D D",
        "R 2 D 2 (4 moves)",
        "(4, [\"R\", \"R\", \"D\", \"D\"])",
        "0: right\n1: right\n2: down\n3: down",
        "Shortest path: R R D D",
        "Shortest path (4 moves): RRDD",
        "Step 1: right\nStep 2: right\nStep 3: down\nStep 4: down",
        "path = ['R', 'R', 'D', 'D'], length = 4",
        "right 2 steps, down 2 steps",
    ] {
        assert_eq!(check_moves(&corner, text).unwrap().verdict, Verdict::Shortest, "{text}");
    }
    assert_eq!(check_moves(&corner, "right right D 1 d").unwrap().read_as, "R2 D2");
    assert!(check_moves(&corner, "(RD)2").unwrap_err().message.contains("group"));
    let error = check_moves(&corner, "RR\nDQ").unwrap_err();
    assert_eq!((error.line, error.column), (2, 2));
    assert!(check_moves(&corner, "R99999999999").unwrap_err().message.contains("limit"));
}

/// Each of a convention's fields at random, the documented one in a third of all cases.
fn random_convention(rng: &mut fastrand::Rng) -> impl Fn(Naive, usize) -> [i32; 4] + use<> {
    let is_ours = rng.u8(..3) == 0;
    let mut flip = |in_every: u8| !is_ours && rng.u8(..in_every) == 0;
    let (from_zero, swapped, is_far, starts_at_one, other_poses) =
        (flip(2), flip(4), flip(4), flip(4), flip(3));
    move |(row, col, pose), distance| {
        let [row, col] = [(row, 2), (col, 1)]
            .map(|(at, lying)| at + i32::from(!from_zero) + i32::from(is_far && pose == lying));
        let [a, b] = if swapped { [col, row] } else { [row, col] };
        [
            a,
            b,
            if other_poses { [1, 3, 2][pose] } else { pose as i32 },
            distance as i32 + i32::from(starts_at_one),
        ]
    }
}

#[test]
fn each_usual_bug_under_any_convention_is_traced_to_a_true_first_wrong_state() {
    let slips = [(0, 3, 1), (0, 1, 1), (0, 0, -1), (0, 2, -1), (1, 3, -1), (2, 1, -1), (1, 2, 1)];
    let bugs = BUGS.into_iter().chain(slips.map(|(pose, by, slip)| Bug::MoveTable(pose, by, slip)));
    let mut rng = fastrand::Rng::with_seed(13);
    let mut misses = Vec::new();
    for (bug, seed) in bugs.flat_map(|bug| (0..40).map(move |seed| (bug, seed))) {
        let text = crate::read::write_board(
            &crate::puzzles::Board::generate(Piece::Block, 9, 11, seed).unwrap(),
            crate::read::Format::Judge,
            false,
        );
        let grid = Grid(text.lines().map(|row| row.as_bytes().to_vec()).collect());
        let (truth, theirs) =
            (grid.block_table([0, 1, 2, 3], Bug::None), grid.block_table([3, 0, 2, 1], bug));
        let (wrong, finding) =
            (first_wrong(&truth, &theirs), check(&grid, &print(&theirs, random_convention(&mut rng))));
        let is_named = |&(row, col, pose): &Naive| {
            let pose = ["standing", "lying east–west", "lying north–south"][pose];
            finding.message.contains(&format!("row {}, col {}, {pose}:", row + 1, col + 1))
        };
        // A table of a line or two fits too many conventions to tell them apart.
        let is_blamed = finding.state.is_some_and(|state| wrong.contains(&naive(state)))
            || (theirs.len() < 8 && wrong.iter().any(is_named));
        let is_harmless = wrong
            .iter()
            .all(|state| truth.iter().any(|it| it.0 == *state && Some(it.1) >= grid.block_answer()));
        if !(is_blamed || (is_harmless && finding.is_right)) {
            misses.push(format!("{bug:?} on board {seed}, {} lines: {}", theirs.len(), finding.message));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn a_program_that_makes_no_moves_from_the_goal_is_right() {
    let table = "1 1 0 0\n1 2 1 1\n1 4 0 2";
    let beyond = puzzle("X..O......");
    assert!(check_distances(&beyond, table, Assumptions::default()).unwrap().is_right);
    let maze = puzzle("SG.\n...\n...\n...");
    let round_the_goal = "0 1 4\n1 2 3\n2 3 4\n3 4 5";
    assert!(check_distances(&maze, round_the_goal, Assumptions::default()).unwrap().is_right);
    assert!(
        !check_distances(&maze, &round_the_goal.replacen('4', "3", 1), Assumptions::default())
            .unwrap()
            .is_right
    );
}

#[test]
fn a_table_of_nothing_true_and_a_wrong_answer_under_a_right_table_are_not_right() {
    let check = |board, text| check_distances(&puzzle(board), text, Assumptions::default()).unwrap();
    assert!(!check("X.#O", "9 9 0 0\n8 8 0 0\n7 7 0 0").is_right);
    for (answer, is_right) in
        [("2", true), ("Answer: 2", true), ("3", false), ("Impossible", false), ("-1", false)]
    {
        let finding = check_distances(
            &puzzle("X..O"),
            &format!("1 1 0 0\n1 2 1 1\n1 4 0 2\n{answer}\n"),
            Assumptions::default(),
        )
        .unwrap();
        assert_eq!((finding.is_right, finding.message.contains("line 4")), (is_right, !is_right), "{answer}");
    }
}

#[test]
fn the_first_wasted_move_is_found_with_switches_and_in_a_garden() {
    let wasted = |text, route| check_moves(&puzzle(text), route).unwrap().verdict;
    assert_eq!(
        wasted("X..#..O\nsoft 1,2 opens 1,4", "RRRLRR"),
        Verdict::TooLong { extra: crate::search::Cost::whole(2), first_wasted: 4 }
    );
    assert_eq!(
        wasted("0 0 6 0", "RRLRR"),
        Verdict::TooLong { extra: crate::search::Cost::whole(2), first_wasted: 3 }
    );
}

#[test]
fn an_illegal_move_is_numbered_and_explained() {
    let replay = check_moves(&puzzle("X..E..O"), "RR").unwrap();
    assert_eq!(replay.verdict, Verdict::Illegal { at: 2 });
    assert!(replay.message.contains("breaks a fragile tile"));
    assert!(check_moves(&puzzle("2 2 2 4"), "U").unwrap().message.contains("hits a wall"));
}

#[test]
fn a_walkers_matrix_is_checked() {
    let maze = puzzle("S..#\n.#.G");
    let check = |text| check_distances(&maze, text, Assumptions::default()).unwrap();
    assert!(
        check("0 1 2 -1\n1 -1 3 4").is_right
            && check("[1, 2, 3, 0]\n[2, 0, 4, 5]").is_right
            && check("0 1 2 #\n1 # 3 4\n4").is_right
    );
    assert!(check("0 1 2 -1\n1 2 3 4").message.contains("row 2, col 2: your program walks into a wall"));
}

#[test]
fn tables_are_read_as_programs_really_print_them() {
    let check = |board, text: &str| check_distances(&puzzle(board), text, Assumptions::default());
    for marker in ["0", "-1", "999", "1000000", "1e9", "inf"] {
        let text = format!("1 4\n1 1 0 0\n1 1 1 {marker}\n1 2 0 {marker}\n1 2 1 1\n1 3 2 {marker}\n1 4 0 2");
        assert!(check("X..O", &text).unwrap().is_right, "{marker}");
    }
    for text in ["{(0, 0, 0): 0, (0, 1, 1): 1, (0, 3, 0): 2}", "(0,0,0)->0\n{0, 1, 1} 1\nr=0 c=3 pose=0 d=2"]
    {
        assert!(check("X..O", text).unwrap().is_right, "{text}");
    }
    let maze = "####\n#S.#\n##G#";
    for text in [
        "wall wall wall wall\nwall 0 1 wall\nwall wall 2 wall",
        "array([[inf inf inf inf]\n [inf 0. 1. inf]\n [inf inf 2. inf]])",
        "[[-1, -1, -1, -1], [-1, 0, 1, -1], [-1, -1, 2, -1]]",
        &serde_json::to_string_pretty(&[[-1, -1, -1, -1], [-1, 0, 1, -1], [-1, -1, 2, -1]]).unwrap(),
        ",,,\n,0,1,\n,,2,",
        "# # # #\n# ０ １ #\n# # ２ #",
        "distance,row,col\n0,2,2\n1,2,3\n2,3,3",
    ] {
        assert!(check(maze, text).unwrap().is_right, "{text}");
    }
    assert!(!check(maze, "# # # #\n# 150 1 #\n# # 2 #").unwrap().is_right);
    assert!(check(maze, "5 5 -1").is_err());
    for text in ["2 2 0\r2 3 1\r3 3 2\r7", "```\n2 2 0\n2 3 1\n3 3 2\n7\n```"] {
        assert!(check(maze, text).unwrap().message.contains("says 7"), "{text}");
    }
}

#[test]
fn our_own_tables_pass_and_fail_once_a_line_is_lost() {
    let walker = puzzle_with(&lesson().text(), Options { piece: Some(Piece::Walker), ..Options::default() });
    for puzzle in [puzzle(&lesson().text()), walker, puzzle("0 0 10 10")] {
        let (mut exploration, mut text) = (Exploration::new(puzzle.clone()), Vec::new());
        exploration.finish(&());
        write_distances(&exploration, &mut text).unwrap();
        let mut lines: Vec<&str> = std::str::from_utf8(&text).unwrap().lines().collect();
        assert!(check_distances(&puzzle, &lines.join("\n"), Assumptions::default()).unwrap().is_right);
        lines.remove(7);
        assert_eq!(
            check_distances(&puzzle, &lines.join("\n"), Assumptions::default()).unwrap().state,
            Some(exploration.state(7))
        );
    }
}
