//! The gardens' walls against their definitions run literally, and far routes against the search.

mod dragon;

use super::common::{puzzle, puzzle_with, seeded};
use crate::picture::Layout;
use crate::puzzles::garden::{FARTHEST, Garden, Point, Query};
use crate::puzzles::{Answer, Exploration, Fault, Puzzle, Strategy};
use crate::read::Options;
use crate::search::{Algorithm, Outcome};
use crate::work::Work;
use proptest::prelude::*;
use std::collections::HashSet;

fn query(garden: Garden, [px, py, qx, qy]: [i64; 4]) -> Puzzle {
    puzzle_with(&format!("{px} {py} {qx} {qy}"), Options { garden: Some(garden), ..Options::default() })
}

/// The midpoint of each piece of wall that joins successive posts.
fn midpoints(posts: &[(i64, i64)]) -> impl Iterator<Item = (i64, i64)> {
    posts.windows(2).map(|pair| (pair[0].0.midpoint(pair[1].0), pair[0].1.midpoint(pair[1].1)))
}

fn assert_walls(garden: Garden, walls: &HashSet<(i64, i64)>, range: std::ops::Range<i64>) {
    for (x, y) in range.clone().step_by(2).flat_map(|x| range.clone().step_by(2).map(move |y| (x, y))) {
        let here = query(garden, [x, y, x, y]);
        for (by, midpoint) in [(x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)].into_iter().enumerate() {
            let is_wall = here.attempt(here.starts()[0], by as u32) == Err(Fault::WALL);
            assert_eq!(is_wall, walls.contains(&midpoint), "at {midpoint:?}");
        }
    }
}

#[test]
fn the_contest_wall_is_what_the_robot_lays() {
    let (mut tape, mut in_mode_a) = (String::from("X"), true);
    while tape.len() < 16384 {
        if in_mode_a {
            tape.replace_range(..1, if tape.starts_with('X') { "L" } else { "X" });
            tape += &tape.replace('L', "l").replace('R', "L").replace('l', "R");
        } else {
            tape += &tape.chars().rev().collect::<String>();
        }
        in_mode_a = !in_mode_a;
    }
    let (mut posts, mut way) = (vec![(1, 1)], (0, 2));
    for (nth, letter) in tape.chars().skip(1).enumerate() {
        posts.push((posts[nth].0 + way.0, posts[nth].1 + way.1));
        way = match letter {
            'L' => (-way.1, way.0),
            'R' => (way.1, -way.0),
            _ => way,
        };
    }
    assert_eq!(posts[..8], [(1, 1), (1, 3), (3, 3), (3, 1), (5, 1), (7, 1), (7, 3), (5, 3)]);
    assert_walls(Garden::Contest, &midpoints(&posts).collect(), 0..140);
}

#[test]
fn the_dragon_walls_are_the_folded_curve_and_its_quarter_turns() {
    let (mut posts, mut at, mut way) = (Vec::new(), (0, 0), (1, 0));
    for turn in 1..1u32 << 16 {
        let doubled = (2 * at.0 + way.0, 2 * at.1 + way.1);
        posts.push((doubled.0 - doubled.1, doubled.0 + doubled.1));
        at = (at.0 + way.0, at.1 + way.1);
        way = if (turn >> turn.trailing_zeros()) % 4 == 1 { (-way.1, way.0) } else { (way.1, -way.0) };
    }
    let turns = |(x, y): (i64, i64)| [(x, y), (-y, x), (-x, -y), (y, -x)];
    assert_walls(Garden::Dragon, &midpoints(&posts).flat_map(turns).collect(), -50..50);
}

#[test]
fn the_dragon_walls_reach_as_far_as_the_camera() {
    let reach = query(Garden::Dragon, [0; 4]).world(&Layout::default()).high[0];
    let edge = (-20..=20).flat_map(|nth| {
        let along = nth * (reach / 40) * 2;
        [(along, reach), (along, -reach), (reach, along), (-reach, along)]
    });
    for (x, y) in edge {
        // A cell with no wall of its own is a crossroads, whose neighbours have two.
        let here = Puzzle::new(Query { garden: Garden::Dragon, p: Point::new(x, y), q: Point::new(x, y) });
        let has_wall = |state| (0..4).any(|by| here.attempt(state, by).is_err());
        assert!(
            has_wall(here.starts()[0]) || has_wall(here.attempt(here.starts()[0], 0).unwrap()),
            "no wall near ({x}, {y})"
        );
    }
}

#[test]
fn known_answers_come_out() {
    for (text, length) in [("0 0 10 10", 30), ("2 2 2 4", 6), ("30 2 2 30", 146), ("4 4 4 4", 0)] {
        assert_eq!(puzzle(text).solve(), Ok(Answer::Distance(length)));
    }
    assert_eq!(query(Garden::Contest, [0, 0, 1 << 40, 1 << 40]).solve(), Ok(Answer::Distance(1 << 41)));
    assert_eq!(query(Garden::Dragon, [2, 2, 2, 2]).solve(), Ok(Answer::Distance(0)));
    assert_eq!(query(Garden::Dragon, [200, 200, 200, 202]).solve(), Ok(Answer::Distance(7174)));
}

#[test]
fn neighbours_are_in_one_region_exactly_when_their_route_avoids_the_origin() {
    for (x, y) in (1..14).flat_map(|x| (-6..7).map(move |y| (2 * x, 2 * y))) {
        let asked = Query { garden: Garden::Dragon, p: Point::new(x, y), q: Point::new(x, y + 2) };
        let mut search = Exploration::new(Puzzle::new(asked));
        search.finish(&());
        let route = search.states(&search.path(search.run().goal().unwrap()));
        assert_eq!(
            asked.passes_origin(),
            route.iter().any(|state| asked.point(state.unpack()) == Point::default()),
            "({x}, {y})"
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_far_method_and_the_search_find_the_same_route(
        corner in prop_oneof![Just([0, 0]), [0..FARTHEST >> 9, 0..FARTHEST >> 9]],
        offsets in [0..100i64, 0..100i64, 0..100i64, 0..100i64],
    ) {
        let ends: [i64; 4] = std::array::from_fn(|nth| (corner[nth % 2] << 9) + 2 * offsets[nth]);
        let asked = Query { garden: Garden::Contest, p: Point::new(ends[0], ends[1]), q: Point::new(ends[2], ends[3]) };
        let mut search = Exploration::new(query(Garden::Contest, ends));
        if search.solution().unwrap().steps() > 600 {
            return Ok(());
        }
        search.finish(&());
        let cells: Vec<Point> = search.states(&search.path(search.run().goal().unwrap())).iter().map(|state| asked.point(state.unpack())).collect();
        let is_corner = |nth: usize| nth == 0 || nth + 1 == cells.len() || (cells[nth - 1].x != cells[nth + 1].x && cells[nth - 1].y != cells[nth + 1].y);
        prop_assert_eq!(search.solution().unwrap().corners(false), (0..cells.len()).filter(|&nth| is_corner(nth)).map(|nth| [cells[nth].x, cells[nth].y]).collect::<Vec<_>>());
    }

    #[test]
    fn the_tight_route_is_as_long_as_the_answer_from_either_end(halves in prop::array::uniform4(0..=FARTHEST / 2)) {
        let [px, py, qx, qy] = halves.map(|half| 2 * half);
        let exploration = Exploration::new(query(Garden::Contest, [px, py, qx, qy]));
        let tight: Vec<Point> = exploration.solution().unwrap().corners(true).into_iter().map(|[x, y]| Point::new(x, y)).collect();
        let length = tight.windows(2).map(|ends| u128::from(ends[0].length_to(ends[1]))).sum();
        prop_assert_eq!(query(Garden::Contest, [qx, qy, px, py]).solve(), Ok(Answer::Distance(length)));
    }
}

#[test]
fn a_dive_that_strays_is_stopped_and_the_answer_stands() {
    let puzzle = query(Garden::Contest, [2, 2, 8, 6]);
    let strategy = Strategy { algorithm: Some(Algorithm::Dfs), ..Strategy::default() };
    let mut search = Exploration::by(&puzzle, &strategy).unwrap();
    search.finish(&());
    assert_eq!(search.run().outcome(), Outcome::Failed);
    assert!(search.run().failure().unwrap().to_string().contains("strayed"));
    assert_eq!(search.answer(), Some(puzzle.solve()));
}
