//! The walker's rules, against a naive Dijkstra that shares no code with the crate.

use super::common::{check_moves, error, puzzle, seeded};
use super::naive_walker::cases;
use crate::check::Verdict;
use crate::puzzles::Answer;
use crate::read::{Options, RULE_HELP, given_rule, upgrade};
use crate::search::Cost;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_combination_of_rules_agrees_with_a_naive_dijkstra(case in cases()) {
        let (text, expected) = (case.text(), case.answer());
        let (puzzle, near) = (puzzle(&text), |cost: f64| (cost * 1e6).round());
        let answer = puzzle.clone().solve().unwrap();
        prop_assert_eq!(answer.cost().map(|it| near(it.as_f64())), expected.map(near), "{}", text);
        if let Some(route) = puzzle.clone().route().unwrap() {
            let replay = check_moves(&puzzle, &route).unwrap();
            prop_assert_eq!(replay.verdict, Verdict::Shortest, "{}\n{}", text, route);
        }
    }
}

fn solved(text: &str) -> String {
    puzzle(text).solve().unwrap().to_string()
}

#[test]
fn legends_bring_their_own_rules() {
    assert_eq!(solved("SS..G"), "3 moves");
    assert_eq!(solved("XX..O\npiece walker"), "4 moves");
    assert_eq!(solved("%%%%%%%\n%. P .%\n%%%%%%%"), "6 moves");
    assert_eq!(solved("Sacd\nabbd\naacE\nclimb 1 on a-d"), "5 moves");
    assert_eq!(solved("1 9 1 1\n1 0 1 12\ncost digits\nstart 1,1\ngoal -1,-1"), "Cost 14");
    assert_eq!(solved("S ~ ~\n~ ~ G\ncost ~ 2"), "Cost 5");
    assert_eq!(solved("#######\n#a S A#\n##### #\n#G    #\n#######\nkey a opens A"), "12 moves");
    assert_eq!(solved("aSAG\n.###\nkey a opens A"), "4 moves");
    assert_eq!(solved("abab\nS#AG\nkey a-z opens A-Z\nstart S\ngoal G"), "5 moves");
    assert_eq!(solved("Sample\n\nSabE\nclimb 1 on a-z"), "Impossible");
    assert_eq!(solved("a.SAG\nkey a opens A"), "6 moves");
    assert_eq!(solved("S.\n.G\nmoves (1,1) (0,1)\nstart (1,1) (1,2)"), "1 move");
    // The block pays for the dearer of the two cells that it lies on.
    assert_eq!(solved("X~=O\ncost ~ 3\ncost = 5"), "Cost 6");
    assert!(error("XO..O").message.contains("second goal"));
    assert!(error("AAB\nABB").message.contains("may not be a start"));
}

#[test]
fn a_drawing_has_thin_walls_until_its_strokes_are_named() {
    let maze = "+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+";
    assert_eq!(solved(maze), "3 moves");
    assert_eq!(solved(&format!("{maze}\nmoves 8")), "2 moves");
    assert_eq!(solved(&format!("{maze}\nmoves octile")), "Cost 3");
    assert_eq!(solved(&format!("{maze}\nwall + - |")), "7 moves");
    assert_eq!(solved("+  +--+\n|  |  |\n+  +  +\n|\n+--+--+\nstart 1,1\ngoal 1,2"), "3 moves");
    assert_eq!(solved("+---+---+\n| S | . |\n+---+---+\n| # | G |\n+---+---+"), "2 moves");
    let fault = error(&maze.replacen("--", "S-", 1));
    assert_eq!((fault.line, fault.column, fault.message.contains("marks go inside")), (1, 2, true));
}

#[test]
fn a_refusal_names_both_lines_or_the_limit() {
    for [first, second] in [
        ["moves 8", "turn 2"],
        ["moves slide", "break 1"],
        ["moves octile", "key a-c opens A-C"],
        ["piece block", "goal none"],
    ] {
        let message = error(&format!("S..G\n{first}\n{second}")).message;
        assert!(message.contains(first) && message.contains(second), "{message}");
    }
    assert!(error(&format!("S{}G\ncollect *", "*".repeat(65))).message.contains("limit of 64"));
    let dear = format!("S{0}~\n~{0}G\ncost ~ 100000000\nmoves octile", "~".repeat(30));
    assert!(puzzle(&dear).solve().unwrap_err().to_string().contains("exact arithmetic"));
}

#[test]
fn a_dear_route_is_told_where_it_first_wastes() {
    let maze = puzzle("S~G\n...\ncost ~ 9");
    let judged = |route| check_moves(&maze, route).unwrap().verdict;
    assert_eq!(judged("DRRU"), Verdict::Shortest);
    assert_eq!(judged("DRUR"), Verdict::TooLong { extra: Cost::whole(8), first_wasted: 3 });
    let eight = puzzle("S..\n...\n..G\nmoves 8");
    assert_eq!(check_moves(&eight, "down-right, DR").unwrap().verdict, Verdict::Shortest);
    assert!(check_moves(&eight, "DRDR").unwrap_err().message.contains("put spaces"));
    let jumps = puzzle("S...G\nmoves 0,2 0,-1");
    for route in ["(0,2) (0, 2)", "0,2 0,+2", "(0,2)×2"] {
        assert_eq!(check_moves(&jumps, route).unwrap().verdict, Verdict::Shortest, "{route}");
    }
}

#[test]
fn version_1_keeps_four_moves_one_start_and_water_as_a_wall() {
    let old = |text, options| puzzle(&upgrade(text, &options).unwrap()).solve();
    let ends = |to| Options { from: Some([1, 1]), to: Some(to), ..Options::default() };
    assert_eq!(old("SS..G", Options::default()), Ok(Answer::Moves(4)));
    assert_eq!(old("type octile\nheight 2\nwidth 3\nmap\n..W\n...", ends([2, 3])), Ok(Answer::Moves(3)));
}

#[test]
fn every_line_that_is_offered_reads_back_as_written() {
    for help in RULE_HELP.iter().filter(|it| !it.group.is_empty()) {
        assert_eq!(given_rule(help.line).unwrap().to_string(), help.line);
    }
}
