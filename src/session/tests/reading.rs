//! Opening a text, and what the viewer tells the reader about it.

use super::board;
use crate::puzzles::{Board, End, Piece};
use crate::read::{Format, write_board};
use crate::session::Choices;

#[test]
fn a_long_text_is_read_in_slices_and_a_link_waits_for_it() {
    let one = write_board(&Board::generate(Piece::Block, 20, 20, 1).unwrap(), Format::Judge, true) + "\n";
    let (mut sent, mut opened) = (board(&one.repeat(3000)), board(""));
    sent.edit(|editor| editor.select_case(2999));
    sent.settle();
    sent.seek(0.5);
    opened.edit(|editor| editor.open(one.repeat(3000), Choices::default()));
    assert_eq!(opened.headline(), "Reading…");
    opened.restore(sent.stored_view());
    opened.settle();
    assert!(opened.shot() == sent.shot() && opened.report().source.case == 2999);
}

#[test]
fn clicks_place_the_ends_of_a_map_as_rule_lines() {
    let text = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...";
    let mut session = board(text);
    session.click(1, 2);
    assert_eq!(session.placing(), Some(End::Start));
    session.click(1, 1);
    session.click(1, 3);
    assert_eq!(
        (session.editor.text(), &*session.headline()),
        (&*format!("{text}\nstart 1,1\ngoal 1,3"), "Cost 4")
    );
}

#[test]
fn a_wall_typed_over_a_placed_start_leaves_the_board_and_the_start_can_be_placed_again() {
    let mut session = board("...\n#..\nstart 1,1\ngoal 1,3");
    session.edit(|editor| editor.type_text("#..\n#..\nstart 1,1\ngoal 1,3".into(), false));
    assert_eq!(session.report().source.error.unwrap().message, "the start at 1,1 is on a hole or a wall");
    session.click(2, 2);
    assert_eq!((session.editor.text(), &*session.headline()), ("#..\n#..\ngoal 1,3\nstart 2,2", "2 moves"));
}

#[test]
fn answers_are_previewed_and_reach_the_text_only_when_confirmed() {
    let text = "3 3 1 1 3 3\n0 1 0\n0 1 0\n0 0 0";
    let mut session = board(text);
    let (suggested, answers) = (session.shot(), session.report().asking.unwrap().answers);
    assert_eq!((answers.piece, answers.start, answers.goal), (Piece::Walker, Some([1, 1]), Some([3, 3])));
    session.edit(|editor| {
        editor.preview(crate::read::Answers {
            roles: answers.roles.iter().rev().copied().collect(),
            ..answers.clone()
        });
    });
    assert!(session.shot() != suggested && session.report().asking.unwrap().problem.is_some());
    assert_eq!((session.editor.text(), &*session.headline()), (text, ""));
    session.edit(|editor| editor.preview(answers));
    session.edit(|editor| editor.confirm_answers());
    session.settle();
    assert_eq!(session.editor.text(), format!("{text}\nwall 1\nfloor 0\nstart 1,1\ngoal 3,3"));
    assert_eq!(session.headline(), "4 moves");
    session.edit(|editor| editor.undo(false));
    assert!(session.editor.text() == text && session.report().asking.is_some());
}

#[test]
fn a_symbol_said_for_every_case_leaves_the_other_mazes_as_they_were() {
    let mut session = board("S..G\n\nS.?.G#\n\nS#G\n...");
    session.edit(|editor| editor.select_case(1));
    session.edit(|editor| editor.confirm_answers());
    session.settle();
    let answers: Vec<String> = session.editor.case_rows(0, 3).into_iter().map(|row| row.answer).collect();
    assert_eq!(answers, ["3 moves", "4 moves", "4 moves"]);
}

#[test]
fn a_chosen_piece_is_in_the_text_and_holds_for_the_next_paste_unless_that_says_otherwise() {
    let mut session = board("S..G");
    session.edit(|editor| editor.choose_piece(Piece::Block));
    assert_eq!(session.editor.text(), "piece block\nS..G");
    for (pasted, expected) in [("S.....G", "piece block\nS.....G"), ("X..O", ""), ("S.G\npiece walker", "")] {
        session.edit(|editor| editor.paste(pasted.into()));
        assert_eq!(session.editor.text(), if expected.is_empty() { pasted } else { expected });
    }
    (0..3).for_each(|_| session.edit(|editor| editor.undo(false)));
    assert_eq!(session.editor.text(), "piece block\nS..G");
}
