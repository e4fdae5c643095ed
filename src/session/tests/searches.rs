//! Choosing a search, racing several, running until an event, and predicting.

use super::{SMALL, SPLIT, board};
use crate::search::Cursor;
use crate::session::tool::Asked;
use crate::session::{Mode, Session, Stride};
use serde_json::{Value, json};

const DETOUR: &str = "S..G\n.##.\n....";
const ALGORITHMS: [&str; 6] = ["bfs", "dijkstra", "astar", "greedy", "dfs", "two-way"];

fn searched(text: &str, searches: Value) -> Session {
    let mut session = board(text);
    session.set_searches(serde_json::from_value(searches).unwrap());
    session.settle();
    session
}

fn cursor(session: &Session) -> Cursor {
    session.pane().unwrap().playback().cursor()
}

#[test]
fn every_search_steps_to_its_end_and_back_through_the_same_words_and_pictures() {
    for (text, algorithm) in
        [SMALL, SPLIT, "S~.\n.#G\ncost ~ 3"].into_iter().flat_map(|text| ALGORITHMS.map(|it| (text, it)))
    {
        for stride in [Stride::Move, Stride::Layer] {
            let (mut session, mut shown) =
                (searched(text, json!([{ "algorithm": algorithm, "order": "RD" }])), Vec::new());
            session.clock.set_stride(stride);
            while !session.track().unwrap().is_at_end(false) {
                shown.push((
                    session.report().step.unwrap().sentence,
                    (shown.len() < 12).then(|| session.shot()),
                ));
                session.step(true);
            }
            while let Some((sentence, picture)) = shown.pop() {
                session.step(false);
                assert_eq!(session.report().step.unwrap().sentence, sentence, "{algorithm} on {text}");
                assert!(picture.is_none_or(|it| it == session.shot()));
            }
        }
    }
}

#[test]
fn an_answer_that_need_not_be_shortest_says_so_and_play_keeps_the_true_one() {
    let told = |text, search| {
        let report = searched(text, json!([search])).report();
        (
            report.result.headline,
            report.result.caveat.unwrap_or_default(),
            report.panes[0].warning.clone().unwrap_or_default(),
        )
    };
    let dive = json!({ "algorithm": "dfs", "order": "RD" });
    assert_eq!(told(DETOUR, dive.clone()), ("7 moves".into(), "the shortest is 3".into(), String::new()));
    assert_eq!(told("S~G\n...\ncost ~ 9", json!({ "algorithm": "bfs" })).1, "the cheapest is 4");
    assert_eq!(
        told(DETOUR, json!({ "algorithm": "astar" })),
        ("3 moves".into(), String::new(), String::new())
    );
    assert!(
        told(SMALL, json!({ "algorithm": "astar", "heuristic": "manhattan" })).2.contains("can overshoot")
    );
    assert!(
        told(SPLIT, json!({ "algorithm": "two-way" }))
            .2
            .starts_with("Two-way search cannot run with switches")
    );
    assert_eq!(searched(DETOUR, json!([dive])).pane().unwrap().best().unwrap().to_string(), "3 moves");
}

#[test]
fn a_race_has_one_clock_and_a_link_holds_all_of_it() {
    let searches =
        json!([{}, { "algorithm": "astar", "ties": "oldest" }, { "algorithm": "dfs", "piece": "walker" }]);
    let mut session = searched(SMALL, searches);
    let counts = |session: &Session| session.report().panes.iter().map(|it| it.expanded).collect::<Vec<_>>();
    (0..3).for_each(|_| session.step(true));
    assert_eq!(counts(&session), [3, 3, 3]);
    let corner = session.tiling().corner(2);
    session.tap([corner[0] + 5.0, corner[1] + 5.0]);
    assert_eq!(session.report().step.unwrap().took.unwrap().text, "row 1, col 3");

    let stored = serde_json::to_value(session.stored_view()).unwrap();
    let pinned = json!({ "algorithm": "dfs", "heuristic": "auto", "weight": 1.0, "order": "", "goalTest": "found", "ties": "nearest", "piece": "walker" });
    assert_eq!((&stored["searches"][2], &stored["focus"]), (&pinned, &json!(2)));
    let mut opened = board(SMALL);
    opened.restore(serde_json::from_value(stored).unwrap());
    opened.settle();
    assert_eq!(json!(opened.report().panes), json!(session.report().panes));

    session.seek(1.0);
    for (row, pane) in session.report().panes.iter().zip(session.panes.all()) {
        let (run, end) = (pane.exploration().run(), pane.playback().end());
        let lens = (0..=end.taken).map(|taken| run.frontier_len(Cursor::after(taken).min(end)));
        assert_eq!((row.is_over, Some(row.largest_frontier)), (true, lens.max()));
    }
    // It goes right along the top row, back along the second, and right again along the last.
    assert_eq!(session.report().panes[2].cost, "18");

    // A link with no searches is of the usual one alone.
    session.restore(serde_json::from_value(json!({ "taken": 2, "tried": 4 })).unwrap());
    session.settle();
    assert_eq!((counts(&session), session.viewport.size()), (vec![2], [320.0, 240.0]));
}

#[test]
fn the_other_piece_is_told_in_its_own_words_and_only_in_a_race() {
    let mut session = searched("X...\n....\n...O", json!([{}, { "piece": "walker" }]));
    session.focus_pane(1);
    let report = session.report();
    assert_eq!(json!(report.panes[1].piece), "walker");
    assert!(report.step.unwrap().code.iter().any(|line| line.1.contains("walk(")));
    session.set_searches(vec![report.panes[1].contender.clone()]);
    session.settle();
    assert_eq!(session.headline(), board("X...\n....\n...O").headline());
}

#[test]
fn the_board_can_be_pointed_at_while_a_search_is_being_indexed() {
    let mut session = board("S~..\n...G\ncost ~ 5");
    session.set_searches(serde_json::from_value(json!([{ "algorithm": "astar" }])).unwrap());
    while session.work(1 << 15) {
        for col in 1..=4 {
            session.hover(Some(session.at(2, col)));
            assert!(session.pane().unwrap().pointed().is_none());
        }
    }
}

#[test]
fn run_until_goes_to_the_next_such_moment_or_the_last() {
    let until = |session: &mut Session, until: Value, is_forward| {
        session.run_until(serde_json::from_value(until).unwrap(), is_forward);
        session.settle();
        session.report().hint.unwrap_or_else(|| session.report().step.unwrap().sentence)
    };
    let session = &mut board("S...\n....\n...G");
    session.click(2, 3);
    assert!(until(session, json!({ "event": "taken" }), None).starts_with("Take row 2, col 3:"));
    assert!(until(session, json!({ "event": "found" }), Some(true)).contains("does not happen later"));
    assert!(until(session, json!({ "event": "found" }), None).starts_with("Take row 2, col 2:"));
    assert!(
        until(session, json!({ "event": "cost", "value": 1 }), Some(false)).starts_with("Take row 2, col 1:")
    );
    assert!(
        until(session, json!({ "event": "cost", "value": 3 }), Some(true)).starts_with("Take row 3, col 2:")
    );
    until(session, json!({ "event": "frontier", "value": 2 }), Some(false));
    assert_eq!((cursor(session), session.report().step.unwrap().queue_length), (Cursor::after(2), 3));
    assert!(until(session, json!({ "event": "frontier", "value": 9 }), None).contains("does not happen in"));

    let session = &mut searched("S..aAG\nkey a opens A\nturn 1", json!([{ "algorithm": "astar" }]));
    assert!(session.report().offer.has_changes);
    assert!(until(session, json!({ "event": "change" }), Some(true)).starts_with("Take row 1, col 3:"));
}

#[test]
fn a_student_who_knows_any_search_gets_every_question_right_and_a_wrong_answer_is_explained() {
    for algorithm in ALGORITHMS {
        let mut session = searched(SMALL, json!([{ "algorithm": algorithm }]));
        session.seek(1.0);
        session.set_mode(Mode::Predict);
        while let Some(question) = session.report().quiz.unwrap().question {
            let (pane, taken) = (session.pane().unwrap(), cursor(&session).taken);
            let (run, grid) = (pane.exploration().run(), session.viewport.grid(&session.subject()));
            let ids = match question {
                Asked::State => vec![run.taken(taken)],
                Asked::Moves => run.children(taken - 1).into_iter().map(|child| child.1).collect(),
            };
            let spots: Vec<_> =
                ids.into_iter().map(|id| pane.layout().centre(grid, pane.exploration().place(id))).collect();
            spots.into_iter().for_each(|at| session.tap(at));
            if question == Asked::Moves {
                session.predict_moves();
            }
            let feedback = session.report().quiz.unwrap().feedback.unwrap();
            assert!(feedback.is_right, "{algorithm}: {}", feedback.text);
        }
        let quiz = session.report().quiz.unwrap();
        assert!(quiz.right == quiz.asked && quiz.asked > 4);
    }

    let mut session = searched(DETOUR, json!([{ "algorithm": "dfs" }]));
    session.set_mode(Mode::Predict);
    session.step(true);
    assert_eq!(session.queue_rows(0, 9).iter().map(|row| row.id).collect::<Vec<_>>(), [1, 2]);
    session.predict_state(1);
    let said = |session: &Session| session.report().quiz.unwrap().feedback.unwrap().text;
    assert_eq!(said(&session), "No: it takes row 1, col 2. It is the newest, on top of the stack.");
    session.pick_move(2);
    session.predict_moves();
    assert!(said(&session).starts_with("Not quite: ← seen before"), "{}", said(&session));
    // Going back and answering again does not mend the score.
    session.step(false);
    session.predict_state(2);
    assert_eq!(session.report().quiz.map(|it| [it.right, it.asked]), Some([0, 2]));
}
