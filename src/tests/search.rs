//! The search against a naive solver, and against itself however it is cut up.

use super::common::naive;
use super::common::{Bug, grids, moves, puzzle, puzzle_with, seeded, told};
use crate::puzzles::{Answer, AnyState, Board, Exploration, Piece, Puzzle, Solving};
use crate::read::{Format, Options, write_board};
use crate::search::{Cursor, Failure, Hashed, Outcome, Rules, Run, STATE_BUDGET, Search, Successor};
use crate::work::Work;
use proptest::prelude::*;
use std::collections::{HashSet, VecDeque};

/// Any puzzle through its statement of the rules, with no fast path.
struct Plainly(Puzzle);

impl Rules for Plainly {
    type State = AnyState;
    fn start(&self) -> AnyState {
        self.0.starts()[0]
    }
    fn move_count(&self, state: AnyState) -> u8 {
        self.0.move_count(state) as u8
    }
    fn apply(&self, state: AnyState, by: u8) -> Option<AnyState> {
        self.0.attempt(state, by.into()).ok()
    }
    fn is_goal(&self, state: AnyState) -> bool {
        self.0.is_goal(state)
    }
}

/// A graph as lists of neighbours, from several starts. Asking for a node that it lacks is a failure.
#[derive(Clone)]
struct Graph(Vec<Vec<usize>>, usize);

impl Rules for Graph {
    type State = usize;
    fn start(&self) -> usize {
        0
    }
    fn other_starts(&self) -> Vec<usize> {
        (1..self.1).collect()
    }
    fn successors(&self, node: usize, found: &mut Vec<Successor<usize>>) -> Result<(), Failure> {
        found.extend(
            (0..).zip(self.0.get(node).ok_or("no such node")?).map(|(by, &to)| Successor::new(by, to)),
        );
        Ok(())
    }
    fn is_goal(&self, _: usize) -> bool {
        false
    }
}

#[test]
fn any_number_of_starts_and_moves_leave_the_trace_of_a_naive_search() {
    let mut rng = fastrand::Rng::with_seed(12);
    for (nodes, most_moves) in [(30, 4), (200, 20), (3000, 12), (20_000, 19_000)] {
        let moves =
            |node| if most_moves < 100 || node == 1 { rng.usize(most_moves / 2..=most_moves) } else { 2 };
        let counts: Vec<usize> = (0..nodes).map(moves).collect();
        let graph =
            Graph(counts.iter().map(|&count| (0..count).map(|_| rng.usize(..nodes)).collect()).collect(), 3);
        let mut search = Search::new(Hashed::new(graph.clone()));
        while search.run(rng.usize(1..9)) == Outcome::Running {}
        let (mut found, mut seen) = (vec![0, 1, 2], HashSet::from([0, 1, 2]));
        for id in 0.. {
            let Some(&node) = found.get(id) else { break };
            for (by, &to) in (0..).zip(&graph.0[node]) {
                if seen.insert(to) {
                    assert_eq!(search.parent(found.len()), Some((id, by)));
                    found.push(to);
                }
                assert_eq!(
                    search.trace().queue(Cursor { taken: id + 1, tried: by + 1 }),
                    id + 1..found.len()
                );
            }
        }
        assert_eq!(search.states(), found);
    }
}

#[test]
fn a_failure_of_the_rules_ends_the_search_and_keeps_what_was_found() {
    let mut search = Search::new(Hashed::new(Graph(vec![vec![1], vec![7]], 1)));
    assert_eq!((search.finish(), search.states()), (Outcome::Failed, &[0, 1, 7][..]));
    assert_eq!((search.failure().unwrap().to_string(), search.step()), ("no such node".into(), false));
}

fn explore_all(puzzle: Puzzle, budget: usize) -> Exploration {
    let mut exploration = Exploration::new(puzzle);
    exploration.set_past_goal(true);
    while !exploration.run().is_finished() {
        exploration.resume(&(), budget);
    }
    exploration
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_block_finds_the_naive_solvers_states_in_the_same_order(grid in grids(1..14), budget in 1..40usize) {
        let found = explore_all(puzzle(&grid.text()), budget);
        let table: Vec<_> = (0..found.run().found()).map(|id| (naive(found.state(id)), found.run().bin_at(id))).collect();
        prop_assert_eq!(table, grid.block_table([0, 1, 2, 3], Bug::None));
        prop_assert_eq!(puzzle(&grid.text()).solve(), Ok(moves(grid.block_answer())));
    }

    #[test]
    fn the_walker_agrees_with_the_naive_solver(grid in grids(1..14)) {
        let walker = puzzle_with(&grid.text(), Options { piece: Some(Piece::Walker), ..Options::default() });
        prop_assert_eq!(walker.solve(), Ok(moves(grid.walker_table().get(&grid.find(b'O')).copied())));
    }

    #[test]
    fn the_route_is_legal_shortest_and_wins(grid in grids(3..14)) {
        let mut exploration = Exploration::new(puzzle(&grid.text()));
        exploration.solve().unwrap();
        prop_assert_eq!(exploration.route().map(|route| route.len()), grid.block_answer());
        if let Some(route) = exploration.route() {
            let end = route.chars().try_fold(grid.start(), |at, letter| grid.roll(at, "UDLR".find(letter)?, Bug::None));
            prop_assert_eq!(end, Some(grid.find(b'O')));
        }
    }

    #[test]
    fn steps_layers_budgets_and_the_dense_path_leave_the_same_trace(grid in grids(2..12), budget in 1..30usize) {
        let fresh = || Search::new(Hashed::new(Plainly(puzzle(&grid.text()))));
        let (mut whole, mut stepped, mut layered, mut sliced) = (fresh(), fresh(), fresh(), fresh());
        whole.finish();
        while stepped.step() {}
        while layered.step_layer() {}
        while sliced.run(budget) == Outcome::Running {}
        for other in [stepped, layered, sliced] {
            prop_assert_eq!((other.trace(), other.states()), (whole.trace(), whole.states()));
        }
        let mut dense = Exploration::new(puzzle(&grid.text()));
        dense.solve().unwrap();
        let tree = |run: &dyn Run| (0..run.found()).map(|id| (run.parent(id), run.cost(id))).collect::<Vec<_>>();
        prop_assert_eq!(tree(dense.run()), tree(&whole));
    }

    #[test]
    fn seeking_shows_the_queue_as_it_really_stood_after_every_move(grid in grids(2..10)) {
        let found = explore_all(puzzle(&grid.text()), 1000);
        let (mut queue, mut seen) = (VecDeque::from([grid.start()]), HashSet::from([grid.start()]));
        for taken in 1.. {
            let Some(from) = queue.pop_front() else { break };
            for by in 0..4u32 {
                let cursor = Cursor { taken, tried: by + 1 };
                if let Some(to) = grid.roll(from, by as usize, Bug::None).filter(|&to| seen.insert(to)) {
                    queue.push_back(to);
                    prop_assert_eq!(found.run().discovery(seen.len() - 1), cursor);
                }
                let sought: VecDeque<_> = found.run().frontier(cursor, 0..usize::MAX).into_iter().map(|id| naive(found.state(id))).collect();
                prop_assert_eq!(&sought, &queue);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn large_boards_agree_with_the_naive_solver_in_slices_and_in_their_parents(grid in grids(90..150), budget in 1..9000usize) {
        let mut solving = Solving::new(puzzle(&grid.text()));
        let answer = std::iter::repeat_with(|| { solving.resume(&(), budget); solving.answer() }).flatten().next();
        prop_assert_eq!(answer, Some(Ok(moves(grid.block_answer()))));
        let found = explore_all(puzzle(&grid.text()), budget);
        for id in 1..found.run().found() {
            let (parent, by) = found.run().parent(id).unwrap();
            prop_assert_eq!(grid.roll(naive(found.state(parent)), by as usize, Bug::None), Some(naive(found.state(id))));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn generated_boards_have_the_size_asked_for_and_can_be_won(rows in 5..30usize, cols in 5..30usize, seed: u64) {
        for (piece, format) in [(Piece::Block, Format::Judge), (Piece::Walker, Format::Maze)] {
            let text = write_board(&Board::generate(piece, rows, cols, seed).unwrap(), format, false);
            let (read, board) = (puzzle(&text), super::common::board(&text));
            prop_assert_eq!((board.rows, board.cols, read.profile().piece), (rows, cols, Some(piece)));
            prop_assert!(matches!(puzzle(&text).solve(), Ok(Answer::Moves(1..))), "{}", text);
        }
    }
}

/// The answers of the search that moves many states at once, in slices, and of the one that steps.
fn both_answers(puzzle: &Puzzle, starts: &[AnyState], budget: usize) -> [Answer; 2] {
    let mut solving = Solving::starting_at(starts, puzzle.clone());
    assert!(matches!(solving, Solving::Answering(_)));
    while !solving.resume(&(), budget).is_done() {}
    [solving.solve().unwrap(), Exploration::of(puzzle.search(starts), puzzle.clone()).solve().unwrap()]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_blocks_answer_alone_is_the_stepping_searchs_from_any_state(grid in grids(1..70), nth: usize, budget in 1..3000usize) {
        let block = puzzle(&grid.text());
        let found = explore_all(block.clone(), usize::MAX);
        for id in [0, nth % found.run().found()] {
            let [alone, stepped] = both_answers(&block, &[found.state(id)], budget);
            prop_assert_eq!(alone, stepped);
        }
    }

    #[test]
    fn a_level_with_switches_leaves_the_trace_of_its_rules_in_a_hash_table(grid in grids(4..12), seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let cells = (0..grid.0.len() as i32).flat_map(|row| (0..grid.0[0].len() as i32).map(move |col| (row, col)));
        let mut cells: Vec<_> = cells.filter(|&(row, col)| b".#".contains(&grid.at(row, col))).collect();
        rng.shuffle(&mut cells);
        let (bridges, others) = cells.split_at(4);
        let rules = others.iter().filter(|&&(row, col)| grid.at(row, col) == b'.').take(5).map(|(row, col)| {
            let (kind, verb) = (["soft", "heavy"][rng.usize(..2)], ["opens", "closes", "toggles"][rng.usize(..3)]);
            let bridge = bridges[rng.usize(..4)];
            format!("\n{kind} {},{} {verb} {},{}", row + 1, col + 1, bridge.0 + 1, bridge.1 + 1)
        });
        let level = puzzle(&(grid.rows().join("\n") + &rules.collect::<String>()));
        let (found, mut hashed) = (explore_all(level.clone(), rng.usize(1..300)), Search::new(Hashed::new(Plainly(level))));
        hashed.set_past_goal(true);
        hashed.finish();
        prop_assert_eq!((found.run().found(), found.run().goal()), (hashed.trace().found(), hashed.goal()));
        for (id, &state) in hashed.states().iter().enumerate() {
            prop_assert_eq!((found.state(id), found.run().parent(id)), (state, hashed.trace().parent(id)));
            prop_assert!(!found.puzzle().properties().has_settings || found.id(state) == Some(id));
        }
    }

    #[test]
    fn the_walkers_answer_alone_is_the_stepping_searchs_with_any_ends(rows in 1..70usize, cols in 2..70usize, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let walls = rng.usize(..45);
        let mut cells: Vec<u8> = (0..rows * cols).map(|_| if rng.usize(..100) < walls { b'#' } else { b'.' }).collect();
        for symbol in [b'S', b'G'] {
            (0..rng.usize(..5)).for_each(|_| cells[rng.usize(..rows * cols)] = symbol);
        }
        let start = rng.usize(1..cells.len());
        (cells[start], cells[rng.usize(..start)]) = (b'S', b'G');
        let text = String::from_utf8(cells.chunks(cols).collect::<Vec<_>>().join(&b'\n')).unwrap();
        for goal in ["goal G", "goal border", "goal none"] {
            let walker = puzzle_with(&text, told(&["piece walker", "wall #", "floor . G", "start S", goal]));
            let [alone, stepped] = both_answers(&walker, &walker.starts(), rng.usize(1..3000));
            prop_assert_eq!(alone, stepped, "{}\n{}", text, goal);
        }
    }
}

#[test]
fn lying_on_the_goal_does_not_win() {
    assert_eq!(puzzle("X.O").solve(), Ok(Answer::Impossible));
}

#[test]
fn an_endless_search_stops_at_the_budget_and_does_not_say_impossible() {
    use crate::search::{MoveSet, Queue, Space};
    struct Counting;
    impl Space for Counting {
        type State = ();
        fn starts(&self) -> Vec<()> {
            vec![()]
        }
        fn expand(&mut self, (): (), queue: &mut Queue<'_, ()>) -> MoveSet {
            queue.push_first([(); 2], 2);
            0b11
        }
        fn is_goal(&self, (): ()) -> bool {
            false
        }
    }
    let mut search = Search::new(Counting);
    assert_eq!(search.finish(), Outcome::OverBudget);
    assert_eq!(search.trace().found(), STATE_BUDGET + 1);
}

#[test]
fn a_start_that_is_the_goal_needs_no_moves() {
    struct Still;
    impl Rules for Still {
        type State = u8;
        fn start(&self) -> u8 {
            0
        }
        fn move_count(&self, _: u8) -> u8 {
            1
        }
        fn apply(&self, state: u8, _: u8) -> Option<u8> {
            state.checked_add(1)
        }
        fn is_goal(&self, state: u8) -> bool {
            state == 0
        }
    }
    let mut search = Search::new(Hashed::new(Still));
    assert_eq!((search.step(), search.outcome(), search.route()), (false, Outcome::Found(0), Some(vec![])));
}

#[test]
fn a_seed_gives_the_board_that_it_gives_in_wasm() {
    let text = |piece, rows, format| write_board(&Board::generate(piece, rows, 9, 7).unwrap(), format, true);
    let both =
        format!("{}\n\n{}\n", text(Piece::Block, 6, Format::Judge), text(Piece::Walker, 7, Format::Maze));
    assert_eq!(both, include_str!("../../tests/data/seed-7.txt"));
}
