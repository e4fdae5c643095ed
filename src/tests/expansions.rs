//! The answer key, and the verdict on someone's order of expansion.

use super::algorithms::choices;
use super::common::{grids, puzzle, seeded};
use super::naive_walker::cases;
use crate::check::{AnswerKey, Assumptions, KeyForm, check_expansions};
use crate::puzzles::{Exploration, Puzzle, Strategy as Choice};
use crate::search::{Algorithm, Ties};
use crate::work::unsliced;
use proptest::prelude::*;

fn key(puzzle: &Puzzle, choice: &Choice, form: KeyForm) -> String {
    let mut exploration = Exploration::by(puzzle, choice).unwrap();
    exploration.solve().unwrap();
    AnswerKey::new(&exploration, form).collect()
}

fn judged(puzzle: &Puzzle, choice: &Choice, text: &str, allows_ties: bool) -> String {
    let verdict = unsliced(async |meter| {
        check_expansions(puzzle, choice, text, allows_ties, Assumptions::default(), meter).await
    });
    verdict.map_or_else(|error| error.to_string(), |it| format!("{} [{}]", it.message, it.assumed))
}

fn by(algorithm: Algorithm) -> Choice {
    Choice { algorithm: Some(algorithm), ..Choice::default() }
}

#[test]
fn the_key_lists_each_step_with_what_it_adds_and_the_frontier_after() {
    let maze = puzzle("S~G\n...\ncost ~ 2");
    let rows = [
        "step,taken,cost,h,f,added,frontier",
        r#"0,,,,,"(1,1) f=2","(1,1) f=2""#,
        r#"1,"(1,1)",0,2,2,"(2,1) f=4; (1,2) f=3","(1,2) f=3; (2,1) f=4""#,
        r#"2,"(1,2)",2,1,3,"(2,2) f=5; (1,3) f=3","(1,3) f=3; (2,1) f=4; (2,2) f=5""#,
        r#"3,"(1,3)",3,0,3,,"(2,1) f=4; (2,2) f=5""#,
    ];
    assert_eq!(key(&maze, &by(Algorithm::Astar), KeyForm::Csv).lines().collect::<Vec<_>>(), rows);
    let table = key(&puzzle("X..O"), &Choice::default(), KeyForm::Markdown);
    assert_eq!(table.lines().last(), Some("| 2 | (1,2)+(1,3) | 1 | (1,4) | (1,4) |"));
}

#[test]
fn a_list_is_read_however_it_is_written() {
    let maze = puzzle("#S.\n#..\n#.G");
    for (text, numbering) in [
        ("(1,2) (2,2) (1,3) (3,2)", "row and column, counted from 1"),
        (
            "Order of expansion\r\n\r\n1. 1 2\r\n2. 2 2\r\n3. 1 3\r\n4. 3 2\r\n4 nodes expanded",
            "counted from 1",
        ),
        ("[(0, 1), (1, 1), (0, 2), (2, 1), (2, 2)]", "row and column, counted from 0"),
        ("[[2,1],[2,2],[3,1],[2,3]]", "top left, counted from 1"),
        ("1,2 -> 1,1 -> 2,2 -> 1,0", "bottom left, counted from 0"),
        ("Step 1: row 1, col 2\nStep 2: row 2, col 2\nStep 3: row 1, col 3\nStep 4: row 3, col 2", "row and"),
        ("pop (1, 2) g=0\npop (2, 2) g=1\npop (1, 3) g=1\npop (3, 2) g=2", "row and"),
        ("1, 2; 2, 2; 1, 3; 3, 2", "row and"),
        ("1.0 2.0\n2.0 2.0\n1.0 3.0\n3.0 2.0", "row and"),
        ("\u{feff}col,row\n2.0,1.0\n2.0,2.0\n3.0,1.0\n2.0,3.0", "row and"),
        (&serde_json::to_string_pretty(&[[1, 2], [2, 2], [1, 3], [3, 2]]).unwrap(), "row and"),
        ("Run of 2027-01-04\nLayer 0\n1;2\nLayer 1\n2;2\n1;3\n3;2", "row and"),
        ("cost;col;row\n0;2;1\n1;2;2\n\n1;3;1\n2;2;3", "row and"),
        ("# Mine\nadded,state taken\n(2,2) (1,3),(1,2)\n(3,2),(2,2)\n,(1,3)\n(3,3),(3,2)", "row and"),
    ] {
        let verdict = judged(&maze, &Choice::default(), text, false);
        assert!(verdict.starts_with("Right") && verdict.contains(numbering), "{text}: {verdict}");
    }
    assert!(judged(&maze, &Choice::default(), "1 2\n22", false).starts_with("line 2, column 1"));
    assert!(judged(&maze, &Choice::default(), "1 2 2 2 1 3", false).contains("not one state"));
    for (text, fault) in [
        ("row,col\n1,2\n2,NaN", "line 3, column 3"),
        ("step,taken\n1,(1,2)\n2,?", "line 3, column 3"),
        ("1 2\n２ 2", "line 2, column 1"),
    ] {
        assert!(judged(&maze, &Choice::default(), text, false).starts_with(fault), "{text}");
    }
    assert!(judged(&maze, &Choice::default(), "RRDD", false).contains("no states"));
    for text in ["1 1 0\n1 2 1", "row 1, col 1, standing\nrow 1, col 2, lying east–west", "(1,1) (1,3)+(1,2)"]
    {
        assert!(judged(&puzzle("X..O"), &Choice::default(), text, false).starts_with("Right"), "{text}");
    }
    assert!(judged(&puzzle("X..O"), &Choice::default(), "1 1 0\n1 2 2", false).starts_with("Step 2"));
}

#[test]
fn the_first_step_that_differs_is_named_and_a_fair_tie_is_allowed_when_asked() {
    let (maze, astar) = (puzzle("....\n.S..\n...G"), by(Algorithm::Astar));
    let by_the_right = "(2,2) (2,3) (2,4) (3,4)";
    assert!(
        judged(&maze, &astar, by_the_right, false)
            .starts_with("Step 2 (line 1) is “(2,3)”, but A* takes (3,2).")
    );
    assert!(judged(&maze, &astar, by_the_right, true).starts_with("Right"));
    let unfair = judged(&maze, &astar, "(2,2) (1,2)", true);
    assert!(unfair.contains("Yours is waiting behind 2 others, with f = 5."), "{unfair}");
    assert!(judged(&maze, &astar, "(2,2) (3,2) (2,2)", true).contains("taken at step 1"));
    assert!(judged(&maze, &astar, "(2,2) (3,2)", false).contains("goes on with (3,3)"));
    assert!(judged(&maze, &astar, "(2,2) (3,2) (3,3) (3,4) (2,3)", false).contains("is over by then"));
    assert!(judged(&maze, &by(Algorithm::Dfs), "(2,2) (1,2) (3,2)", true).starts_with("Step 3"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_search_passes_with_its_own_key_and_with_another_way_to_break_ties(case in cases(), grid in grids(2..8), (choice, _) in choices()) {
        for puzzle in [puzzle(&case.text()), puzzle(&grid.text())].iter().filter(|it| choice.refusal(it).is_none()) {
            for form in [KeyForm::Csv, KeyForm::Markdown] {
                let key = key(puzzle, &choice, form);
                let verdict = judged(puzzle, &choice, &key, false);
                // With the start a goal, a search may take nothing.
                prop_assert!(verdict.starts_with("Right") || key.lines().count() <= 3, "{}\n{}", verdict, key);
                let other = Choice { order: "RULD".to_owned().try_into().unwrap(), ties: Ties::Oldest, ..choice.clone() };
                if !puzzle.properties().has_settings && key.lines().count() > 3 {
                    let verdict = judged(puzzle, &other, &key, true);
                    prop_assert!(verdict.starts_with("Right"), "{}\n{}", verdict, key);
                }
            }
        }
    }
}
