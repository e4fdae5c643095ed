//! The brushes, and undoing what they do.

use super::{SMALL, SPLIT, board};
use crate::puzzles::{Brush, Verb};
use crate::session::{Choices, Mode, Session};

#[test]
fn dragging_an_end_across_a_level_changes_nothing_but_the_end() {
    let mut session = board("X.#...O\n.#.....\nsoft 1,4 opens 1,3");
    session.set_mode(Mode::Draw);
    session.set_brush(Brush::Start, Verb::Toggles);
    session.press(session.at(2, 1));
    [(2, 2), (1, 3), (1, 4), (2, 5)].into_iter().for_each(|(row, col)| session.drag(session.at(row, col)));
    session.release();
    assert_eq!(session.editor.text(), "..#...O\n.#..X..\nsoft 1,4 opens 1,3");
}

#[test]
fn a_stroke_that_costs_a_link_says_so_and_a_switch_on_the_start_can_be_erased() {
    let level = "X.#..#O\n.......\nsoft 1,1 opens 1,3 1,6";
    for (brush, clicks, is_gone) in [
        (Brush::Erase, &[(1, 3)][..], false),
        (Brush::Split, &[(2, 1), (1, 3), (2, 5)], false),
        (Brush::Erase, &[(1, 1)], true),
    ] {
        let mut session = board(level);
        session.set_mode(Mode::Draw);
        session.set_brush(brush, Verb::Toggles);
        clicks.iter().for_each(|&(row, col)| session.click(row, col));
        assert!(session.report().hint.unwrap().contains("took away"), "{brush:?}");
        assert_eq!(session.editor.text().contains("soft"), !is_gone);
    }
}

#[test]
fn a_stroke_is_one_step_to_undo_and_keeps_the_rest_of_the_text() {
    let text = "Title one\noooo\nSooT\n\nLevel two\nX..O\n";
    let mut session = board(text);
    session.set_mode(Mode::Draw);
    session.set_brush(Brush::Erase, Verb::Toggles);
    session.press(session.at(1, 1));
    session.drag(session.at(1, 3));
    session.drag(session.at(2, 3));
    session.release();
    session.drag(session.at(2, 2));
    session.settle();
    assert_eq!(
        (session.editor.text(), &*session.headline()),
        ("Title one\n---o\nSo-T\n\nLevel two\nX..O\n", "Impossible")
    );
    assert_eq!(
        session.editor.case_rows(0, 2).iter().map(|row| &*row.answer).collect::<Vec<_>>(),
        ["Impossible", "2 moves"]
    );
    session.edit(|editor| editor.undo(false));
    assert_eq!(session.editor.text(), text);
    session.edit(|editor| editor.undo(true));
    assert!(session.editor.text().contains("So-T"));
}

#[test]
fn random_drawing_always_leaves_a_board_and_undoes_to_the_first_text() {
    use Brush::{Erase, Floor, Fragile, Goal, Heavy, Soft, Split, Start};
    let mut rng = fastrand::Rng::with_seed(6);
    for text in [SMALL, SPLIT, "S..#\n.#.G", "1B11\n11X0"].repeat(10) {
        let mut session = board(text);
        session.set_mode(Mode::Draw);
        let brushes = if text.starts_with('S') { 4 } else { 8 };
        for _ in 0..40 {
            session.set_brush(
                [Floor, Erase, Start, Goal, Fragile, Soft, Heavy, Split][rng.usize(..brushes)],
                Verb::ALL[rng.usize(..3)],
            );
            (0..3).for_each(|_| session.click(rng.i32(0..6), rng.i32(0..8)));
            if rng.u8(..10) == 0 {
                session.resize_board(rng.usize(1..6), rng.usize(1..8));
            }
            assert!(session.editor.shown().is_some(), "{}", session.editor.text());
            session.shot();
        }
        while session.report().can_undo_and_redo[0] {
            session.edit(|editor| editor.undo(false));
        }
        assert_eq!(session.editor.text(), text);
    }
}

#[test]
fn drawing_on_a_grid_in_code_or_in_its_own_symbols_changes_that_case_alone() {
    let texts = [
        "wall 1\nfloor 0\nstart 1,1\ngoal -1,-1\ngrid = [[0,0,0],\n        [0,0,0]]\n\n00\n10",
        "wall 🧱\nfloor ⬜\nstart 🐭\ngoal 🧀\n🐭⬜⬜\n⬜⬜🧀\n\n🐭⬜\n🧱🧀",
        "[[\"S..\", \"..G\"], [\"S.\", \"#G\"]]",
    ];
    for text in texts {
        let mut session = board(text);
        session.set_mode(Mode::Draw);
        session.set_brush(Brush::Erase, Verb::Toggles);
        session.click(1, 2);
        session.click(2, 2);
        let answers: Vec<String> = session.editor.case_rows(0, 3).into_iter().map(|row| row.answer).collect();
        assert_eq!(answers, ["Impossible", "2 moves"], "{}", session.editor.text());
    }
}

#[test]
fn a_drawn_board_is_indexed_only_as_far_as_it_is_stepped() {
    let mut drawn = board(SMALL);
    drawn.set_mode(Mode::Draw);
    drawn.click(2, 6);
    let indexed = |session: &Session| session.pane().unwrap().exploration().index().by_id().recorded();
    assert!(indexed(&drawn) == 1 && drawn.report().result.progress.is_none());
    let mut fresh = board(drawn.editor.text());
    fresh.set_mode(Mode::Draw);
    for session in [&mut drawn, &mut fresh] {
        session.seek(0.8);
        session.settle();
    }
    assert!(drawn.shot() == fresh.shot());
}

#[test]
fn the_undo_button_of_draw_stops_at_the_board_that_it_began_on() {
    let mut session = board("X..O");
    session.edit(|editor| editor.paste(SMALL.into()));
    session.set_mode(Mode::Draw);
    session.click(2, 6);
    session.edit(|editor| editor.open("X.....O".into(), Choices::default()));
    while session.report().can_undo_and_redo[0] {
        session.edit(|editor| editor.undo(false));
    }
    assert_eq!(session.editor.text(), SMALL);
}

#[test]
fn an_added_brush_is_taken_up_and_its_line_is_one_step_that_spares_the_maze_s_letters() {
    for (maze, line) in [("S..G", "key a-c opens A-C"), ("#####\n#A.B#\n#####", "key k-m opens K-M")] {
        let mut session = board(maze);
        session.set_mode(Mode::Draw);
        assert_eq!(session.report().offer.additions, ["Mud", "Keys and doors", "Items"]);
        session.add_brush("Keys and doors");
        let report = session.report();
        assert_eq!(session.editor.text(), format!("{maze}\n{line}"));
        assert_eq!((report.offer.additions, report.can_undo_and_redo), (vec!["Mud", "Items"], [true, false]));
        assert!(matches!(report.pen, Some((Brush::Kind(_), _))));
        session.edit(|editor| editor.undo(false));
        assert_eq!(session.editor.text(), maze);
    }
}
