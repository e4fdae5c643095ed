//! The search against a naive solver, and against itself however it is cut up.

mod common;

use common::{Bug, Naive, grids, moves, puzzle, puzzle_with, seeded};
use proptest::prelude::*;
use std::collections::{HashSet, VecDeque};
use tumbleweed_bfs::puzzles::{Answer, Board, Exploration, Game, Piece, Puzzle, Solving, State};
use tumbleweed_bfs::read::{Format, Options, write_board};
use tumbleweed_bfs::search::{Cursor, Hashed, Outcome, Rules, STATE_BUDGET, Search};

fn naive(state: State) -> Naive {
    (state.first.row, state.first.col, state.pose() as usize)
}

fn game(puzzle: Puzzle) -> Game {
    let Puzzle::Board(game) = puzzle else { panic!("not a board") };
    game
}

fn explore_all(puzzle: Puzzle, budget: usize) -> Exploration {
    let mut exploration = Exploration::new(puzzle);
    exploration.set_past_goal(true);
    while !exploration.is_finished() {
        exploration.run(budget);
    }
    exploration
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_block_finds_the_naive_solvers_states_in_the_same_order(grid in grids(1..14), budget in 1..40usize) {
        let found = explore_all(puzzle(&grid.text()), budget);
        let table: Vec<_> = (0..found.trace().found()).map(|rank| (naive(found.state(rank)), found.trace().distance(rank))).collect();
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
        let fresh = || Search::new(Hashed::new(game(puzzle(&grid.text()))));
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
        prop_assert_eq!(dense.trace(), whole.trace());
    }

    #[test]
    fn seeking_shows_the_queue_as_it_really_stood_after_every_move(grid in grids(2..10)) {
        let found = explore_all(puzzle(&grid.text()), 1000);
        let (mut queue, mut seen) = (VecDeque::from([grid.start()]), HashSet::from([grid.start()]));
        for taken in 1.. {
            let Some(from) = queue.pop_front() else { break };
            for by in 0..4u8 {
                let cursor = Cursor { taken, tried: by + 1 };
                if let Some(to) = grid.roll(from, by.into(), Bug::None).filter(|&to| seen.insert(to)) {
                    queue.push_back(to);
                    prop_assert_eq!(found.trace().discovery(seen.len() - 1), cursor);
                }
                let sought: VecDeque<_> = found.trace().queue(cursor).map(|rank| naive(found.state(rank))).collect();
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
        let answer = std::iter::repeat_with(|| solving.run(budget)).flatten().next();
        prop_assert_eq!(answer, Some(Ok(moves(grid.block_answer()))));
        let found = explore_all(puzzle(&grid.text()), budget);
        for rank in 1..found.trace().found() {
            let (parent, by) = found.trace().parent(rank).unwrap();
            prop_assert_eq!(grid.roll(naive(found.state(parent)), by.into(), Bug::None), Some(naive(found.state(rank))));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn generated_boards_have_the_size_asked_for_and_can_be_won(rows in 5..30usize, cols in 5..30usize, seed: u32) {
        for (piece, format) in [(Piece::Block, Format::Judge), (Piece::Walker, Format::Maze)] {
            let text = write_board(&Board::generate(piece, rows, cols, seed).unwrap(), format, false);
            let read = game(puzzle(&text));
            prop_assert_eq!((read.board().rows(), read.board().cols(), read.piece()), (rows, cols, piece));
            prop_assert!(matches!(puzzle(&text).solve(), Ok(Answer::Moves(1..))), "{}", text);
        }
    }
}

#[test]
fn lying_on_the_goal_does_not_win() {
    assert_eq!(puzzle("X.O").solve(), Ok(Answer::Impossible));
}

#[test]
fn an_endless_search_stops_at_the_budget_and_does_not_say_impossible() {
    use tumbleweed_bfs::search::{MoveSet, Queue, Space};
    struct Counting;
    impl Space for Counting {
        type State = ();
        fn start(&self) {}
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
    assert_eq!(both, include_str!("data/seed-7.txt"));
}
