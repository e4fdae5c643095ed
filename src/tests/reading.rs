//! Grids as people really bring them, and errors that point at the cause.

use super::common::{Grid, answers, board, error, grids, puzzle, puzzle_with, seeded, told};
use crate::cell::Cell;
use crate::puzzles::{Answer, Piece};
use crate::read::{Document, Format, MOST_BYTES, Need, Options, Role, read_scenarios, write_board};
use crate::work::{Task, Work};
use proptest::prelude::*;

/// Floor, hole, fragile, start and goal. A legend with no fragile tiles has floor there.
const LEGENDS: [&str; 8] = [".#EXO", "o-.ST", "101BX", "OXOSG", ".#.SG", ".#.SE", ".#.ST", ".#.AB"];

fn joined(row: &str, separator: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(separator)
}

fn dressed(rows: &[String], disguise: usize) -> String {
    let each = |wrap: &dyn Fn(&str) -> String, between| {
        rows.iter().map(|row| wrap(row)).collect::<Vec<_>>().join(between)
    };
    let (plain, header) = (rows.join("\n"), format!("{} {}", rows.len(), rows[0].len()));
    match disguise {
        0 => plain,
        1 => format!("\u{feff}{header}\r\n{}\r\n0 0\r\n", rows.join("\r\n")),
        2 => rows.join("\r"),
        3 => each(&|row| format!("    {row}  "), "\n"),
        4 => each(&|row| format!("\t{row}\t"), "\n"),
        5 => each(&|row| joined(row, " "), "\n"),
        6 => format!("{header}\n{}", each(&|row| joined(row, "\t"), "\n")),
        7 => format!("{},,,\n{}", header.replace(' ', ","), each(&|row| joined(row, ",") + ",,", "\n")),
        8 => format!("sep=;\n;;;\n{}", each(&|row| format!(";{}", joined(row, ";")), "\n")),
        9 => each(&|row| format!("\"{}\"", joined(row, "\",\"")), "\n"),
        10 => format!("Sample Input\n{header}\n{plain}\n0 0\nSample Output\n10\n"),
        11 => format!("Level 2: the bridge\n\n{plain}\n\nExpected output:\n7\n"),
        12 => format!("```text\n{plain}\n```"),
        13 => format!("[{}]", each(&|row| format!("\"{row}\""), ", ")),
        14 => format!("grid = [\n{}\n]", each(&|row| format!("    '{row}',  # a row"), "\n")),
        15 => format!("val level =\n  \"\"\"{}\"\"\".stripMargin", rows.join("\n    |")),
        16 => format!("[{}]", each(&|row| format!("['{}']", joined(row, "', '")), ",\n ")),
        17 => {
            format!("char g[9][9] = {{\n{}\n}};", each(&|row| format!("  {{{}}},", joined(row, ", ")), "\n"))
        }
        18 => each(&|row| format!("| {} |", joined(row, " | ")), "\n").replacen('\n', "\n|---|---|\n", 1),
        19 => rows.join("\n\n"),
        20 => plain.replace("...", "…").replace('-', "–"),
        21 => format!("1\n\n{header}\n\n{plain}"),
        22 => format!("level = \"\"\"\\\n{plain}\n\"\"\""),
        23 => each(&|row| joined(row, "   "), "\n"),
        24 => plain.to_uppercase(),
        _ => plain.to_lowercase(),
    }
}

fn in_legend(grid: &Grid, legend: &str) -> Vec<String> {
    let swap = |symbol: char| legend.chars().nth(LEGENDS[0].find(symbol).unwrap()).unwrap();
    // A row of floor and a hole leave no doubt about the legend.
    let last = format!("#{}", ".".repeat(grid.0[0].len() - 1));
    grid.rows().iter().chain([&last]).map(|row| row.chars().map(swap).collect()).collect()
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_board_in_any_legend_and_dress_reads_back_the_same(mut grid in grids(2..9), legend in 0..LEGENDS.len(), disguise in 0..26usize) {
        if legend > 1 {
            grid.0.iter_mut().flatten().filter(|cell| **cell == b'E').for_each(|cell| *cell = b'.');
        }
        let (clean, text) = (in_legend(&grid, LEGENDS[0]).join("\n"), dressed(&in_legend(&grid, LEGENDS[legend]), disguise));
        prop_assert_eq!(write_board(&board(&text), Format::Judge, false), clean, "{}", text);
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in r#"([#.EXOSGo01, \t\n\n"'|…–é-]|soft |split |opens |sends |[0-9]{1,2} |"""|```|\[|\]|=|map\n|width 2\n|\PC){0,50}"#) {
        let document = Document::new(&text, Options::default());
        for error in (0..document.case_count()).filter_map(|index| document.case(index).err()) {
            prop_assert!(error.line >= 1 && error.line <= text.split(['\n', '\r']).count() && error.column >= 1);
        }
    }
}

#[test]
fn errors_name_the_cause_the_line_and_the_column() {
    for (text, line, column, cause) in [
        ("2 4\nX..O\n...", 3, 4, "4 columns, but this row has 3"),
        ("3 4\nX..O\n....", 1, 1, "3 rows, but there are only 2"),
        ("1 4\nX..O\n....", 3, 1, "1 row, but there are 2"),
        ("#..O\n....", 1, 1, "no start (X)"),
        ("X...\n.#..", 1, 1, "no goal (O)"),
        ("X..O\n  ..O.", 2, 1, "space"),
        ("S..\n .#.\n..G", 2, 1, "shifts this row"),
        ("S..\n.# .\n..G", 2, 3, "shifts this row"),
        ("X,wall,O\n.,.,.", 1, 3, "“wall”"),
        ("X..O\n.O..", 2, 2, "second goal"),
        ("XX.O\nX...", 2, 1, "third start"),
        ("X..O\n.X..", 2, 2, "does not touch"),
        ("X..O\n..?.", 2, 3, "“?”"),
        ("[\"X..O\",\n \"..?.\"]", 2, 5, "“?”"),
        ("X,.,.,O\n.,,.,.", 2, 3, "an empty cell"),
        ("X . . O\n. .. .\n. . . .", 2, 1, "one space between"),
        ("#######\n#X..O.#\n#.cat.#\n#######", 3, 3, "“c”"),
        ("X..O\n....\n..0.", 3, 3, "“0”"),
        ("So–T\nooooo", 1, 5, "long dash"),
        ("S.O.T", 1, 3, "“O”"),
        ("1 1 0\n1 9 1", 1, 1, "no known legend"),
        ("S. .\n...G", 1, 3, "dots and spaces"),
        ("  S#  \n  ## #\n  G   ", 1, 3, "floor or only a margin"),
        ("999999999999 999999999999\nX..O", 1, 1, "100,000 on a side"),
        ("6000 6000\nX..O", 1, 1, "25 million"),
        ("hello there", 1, 1, "no puzzle"),
        ("3\n1 4\nX..O", 1, 1, "count says 3"),
        ("X..#..O\nsoft 1,2 opens 1,9", 2, 16, "off the 1×7 board"),
        ("X..#..O\nsotf 1,2 opens 1,4", 2, 1, "expected soft, heavy or split"),
        ("X..#..O\nsoft 1,2 open 1,4", 2, 10, "expected opens"),
        ("X..#..O\nsoft 1,2 opens", 2, 15, "the line ends"),
        ("X..#..O\nsoft 1,4 opens 1,5", 2, 6, "it is a hole"),
        ("X..#..O\nsoft 1,2 opens 1,7", 2, 16, "it is the goal"),
        ("X..#..O\nsoft 1,2 opens 1,3\nheavy 1,3 opens 1,4", 3, 7, "it is a bridge"),
        ("X..#..O\nsplit 1,2 sends 1,5 1,5", 2, 21, "two different cells"),
        ("soft 1,2 opens 1,4\nX..#..O", 1, 1, "below the grid"),
        ("2\n0 0 2 2\n0 0 3 2", 3, 5, "odd"),
        ("0 -2 2 2", 1, 3, "negative"),
        ("0 0 2 1000000000000000002", 1, 7, "10^18"),
        ("0 0 2 2e3", 1, 7, "whole number"),
        ("0 0 2 20\n0 0 1 2", 2, 5, "odd"),
        ("0 0 2 2\n0 0 1 2", 1, 1, "no known legend"),
        ("0 0 ten ten\n2 2 2 4", 1, 5, "whole number"),
        ("0 0\n10 10", 1, 1, "no puzzle"),
        ("3\n1 1 1\n0 0 1\n1 1 1", 2, 1, "no known legend"),
        (" S\n #\n E", 1, 2, "floor or only a margin"),
        ("'S#G',\n'... # last row", 2, 1, "“'”"),
        ("1\n0 0 2", 2, 6, "four numbers"),
        ("3\n0 0 2 2\n0 0 4 2", 1, 1, "count says 3 queries, but the text has 2"),
    ] {
        let error = error(text);
        assert!(error.message.contains(cause), "{text:?} gave {error}");
        assert_eq!((error.line, error.column), (line, column), "{text:?} gave {error}");
    }
}

#[test]
fn one_bad_case_hides_no_other() {
    let expected = [Some(Answer::Moves(2)), None, Some(Answer::Impossible)];
    assert_eq!(answers("1 4\nX..O\n2 4\nX.?O\n1 3\nX.O\n0 0"), expected);
    assert_eq!(answers("X..O\n\nX.?O\n\nX.O"), expected);
    assert_eq!(answers("Level one\nX..O\nLevel two\nX.?O\nLevel three\nX.O"), expected);
}

#[test]
fn spaces_are_floor_unless_they_separate_cells_in_every_row() {
    let dotted = board("######\n#S...#\n####G#");
    assert_eq!(board("######\n#S   #\n####G#"), dotted);
    assert_eq!(board("  ######\n  #S   #\n  ####G#"), dotted);
    assert_eq!(board("# # # # # #\n# S       #\n# # # # G #"), dotted);
    assert_eq!(board("3 4\n  S#\n ###\n  G"), board("..S#\n.###\n..G."));
    assert_eq!(board("S #\n   \n# G"), board("S.#\n...\n#.G"));
}

#[test]
fn rows_and_columns_of_spaces_at_a_mazes_edge_are_floor() {
    for (text, dotted) in [
        (r#"["S#E", " # ", "   "]"#, "S#G\n.#.\n..."),
        ("S#E\n # \n   ", "S#G\n.#.\n..."),
        ("S  #\n    \n # #\n    \n#  E", "S..#\n....\n.#.#\n....\n#..G"),
        ("3 5\nS## #\n ## E\n     \n", "S##.#\n.##.G\n....."),
        ("['#S ', '## ', '#E ']", "#S.\n##.\n#G."),
        ("3 5\nS # E\n  #  \n#    \n", "S.#.G\n..#..\n#...."),
    ] {
        assert_eq!(board(text), board(dotted), "{text}");
    }
    let options = || told(&["floor empty"]);
    assert_eq!(puzzle_with("S,#,G\n,#,\n,,", options()).solve(), Ok(Answer::Moves(6)));
    assert_eq!(puzzle_with("#,S,\n#,#,\n#,G,", options()).solve(), Ok(Answer::Moves(4)));
}

#[test]
fn a_row_that_shares_its_line_with_code_is_still_a_row() {
    for text in [
        "solve([\"...\",\n \"S#G\",\n \"#..\"])",
        "grid := []string{\"...\",\n \"S#G\",\n \"#..\"}",
        "grid = r\"\"\"...\nS#G\n#..\"\"\"",
        "let grid = ['...',\n 'S#G',\n '#..'] as const;",
        "let grid = ['...',\n 'S#G',\n '#..'].map(r => r.split(''))",
        "g = [\n list('...'),\n # the middle\n list('S#G'),\n list('#..'),\n]",
        r##"{"name": "one", "grid": ["...", "S#G", "#.."]}"##,
    ] {
        assert_eq!(board(text), board("...\nS#G\n#.."), "{text}");
    }
    assert_eq!(answers(r#"[["X..O", "...."], ["X.O", "..."]]"#).len(), 2);
}

#[test]
fn a_mistyped_rule_is_never_skipped_as_a_title() {
    assert_eq!(puzzle("X..#..O\n- soft 1,2 opens 1,4").solve(), Ok(Answer::Moves(4)));
    for rule in [
        "s 1,2 opens 1,4",
        "sft 1,2 open 1,4",
        "switch 1 2 open 1 4",
        "Rules:\nsotf 1,2 toggle 1,4",
        "soft 1,2 opens 1,5\n and 1,4",
    ] {
        assert!(error(&format!("X..#..O\n{rule}")).message.contains("soft, heavy or split"), "{rule}");
    }
}

#[test]
fn what_follows_the_end_or_the_word_output_is_no_case() {
    for text in [
        "1 4\nX..O\n0 0\n\n1 3\nX.O\n0 0",
        "X..O\nSample Output\n-1\nRR",
        "4 2\nB 1\n1 1\n1 1\nX 1\n0 0",
        "1\nB11X",
    ] {
        assert_eq!(answers(text), [Some(Answer::Moves(2))], "{text}");
    }
    assert_eq!(board("1\nB11X").rows, 1);
}

#[test]
fn ragged_rows_with_no_header_end_in_holes() {
    assert_eq!(board("X..\n.....\n..O"), board("X..##\n.....\n..O##"));
    assert_eq!(board("X..  \n.....\n..O "), board("X..##\n.....\n..O##"));
}

#[test]
fn skipped_lines_are_reported() {
    let document = Document::new("Sample Input\n1 4\nX..O\n0 0\nSample Output\n2", Options::default());
    assert_eq!(document.skipped_lines().collect::<Vec<_>>(), [1, 5, 6]);
}

#[test]
fn a_digit_matrix_is_asked_about_and_then_read() {
    let text = "2 5 1 1\n1 1 1 9 0\n0 1 1 1 1";
    assert_eq!(error(text).need, Some(Need::Symbols));
    let legend = [("1", Role::Floor), ("0", Role::Hole), ("9", Role::Goal)]
        .map(|(name, role)| (name.to_owned(), role));
    let options = Options { legend: legend.into_iter().collect(), from: Some([1, 1]), ..Options::default() };
    assert_eq!(puzzle_with(text, options).solve(), Ok(Answer::Moves(2)));
}

#[test]
fn a_maze_with_walls_of_x_is_offered_to_the_walker() {
    let question = Document::new("XXXXXX\nXS  GX\nXXXXXX", Options::default()).question(0).unwrap();
    assert_eq!(question.piece, Piece::Walker);
    assert_eq!(question.suggested_lines(), ["wall X", "floor space", "start S", "goal G"]);
}

#[test]
fn a_moving_ai_map_needs_its_ends_placed() {
    let text = "type octile\nheight 3\nwidth 4\nmap\nSTOW\n.@G.\n....\n";
    assert_eq!(error(text).need, Some(Need::Ends));
    let options = Options { from: Some([1, 1]), to: Some([2, 3]), ..Options::default() };
    assert_eq!(puzzle_with(text, options).solve(), Ok(Answer::Cost(crate::search::Cost::whole(5))));
}

#[test]
fn the_legend_chooses_the_piece_unless_told() {
    assert_eq!(puzzle("S..G").solve(), Ok(Answer::Moves(3)));
    assert_eq!(
        puzzle_with("S..G", Options { piece: Some(Piece::Block), ..Options::default() }).solve(),
        Ok(Answer::Moves(2))
    );
}

#[test]
fn garden_queries_are_read_however_they_are_punctuated() {
    for text in [
        "0 0 10 10",
        "1\r\n0,0,10,10\r\n",
        "(0, 0) (10, 10)",
        "Px,Py,Qx,Qy\n0,0,10,10",
        "Contest 2011, round 2, problem 5\n1\n0 0 10 10",
        "Input\n1\n0\t0\t10\t10\nOutput\nCase #1: 30",
    ] {
        assert_eq!(puzzle(text).solve(), Ok(Answer::Distance(30)), "{text}");
    }
}

#[test]
fn scenarios_are_read_as_a_spreadsheet_or_a_chat_leaves_them() {
    for text in [
        "version 1\n0\tmy room.map\t4\t3\t0\t1\t3\t2\t3.5",
        "```\nbucket,map,width,height,x,y,x,y,length\n0,room.map,4.0,3.0,0,1,3,2,3.5\n,,,,,,,,\n```",
        "Saved on Monday\n\"version 1\"\n\"0\";\"a, b.map\";\"4\";\"3\";\"0\";\"1\";\"3\";\"2\";\"3.5\"",
    ] {
        let read: Vec<_> = read_scenarios(text).unwrap().into_iter().map(|it| (it.ends, it.length)).collect();
        assert_eq!(read, [([Cell::new(1, 0), Cell::new(2, 3)], "3.5".into())], "{text}");
    }
    assert_eq!(read_scenarios("version 1\n0 room.map 4\n0 room.map 4 3 0 1 3 2 3.5").unwrap_err().line, 2);
    assert_eq!(read_scenarios("0;room.map;4;3;0;1;3;2;3,5").unwrap_err().column, 24);
}

#[test]
fn a_query_may_be_written_in_floats_but_a_matrix_of_floats_is_none() {
    assert_eq!(answers("Px,Py,Qx,Qy\n0.0,0.0,10.0,10.0"), [Some(Answer::Distance(30))]);
    assert_eq!(error("0.0 1.0 0.0 0.0\n0.0 0.0 0.0 1.0").need, Some(Need::Symbols));
}

/// The page goes on drawing between slices, so no form of a large board may be read in a few.
#[test]
fn a_large_board_in_any_form_is_read_in_many_slices() {
    let rows = |first: &str, other: &str| format!("{first}\n{}", format!("{other}\n").repeat(400));
    let (wall, gaps) = ("#".repeat(400), format!("#{}#", " ".repeat(398)));
    for text in [
        rows(&format!("X..O{}", &wall[4..]), &wall),
        rows(&format!("#SG{}", &wall[3..]), &gaps),
        rows(&format!("#SG{}", &wall[3..]), &gaps).replace('#', "█") + "wall █",
        rows(&joined(&format!("X..O{}", &wall[4..]), " "), &joined(&wall, " ")),
        rows(&("+-".repeat(200) + "+"), &format!("|{}|\n{}+", " ".repeat(399), "+ ".repeat(200)))
            + "start 1,1\ngoal 1,2",
    ] {
        let document = Document::new(text, Options::default());
        let mut task = Task::new(|meter| async move { document.read(0, &meter).await.0.is_ok() });
        let slices = (0..1_000_000).take_while(|_| !task.resume(&(), 1000).is_done()).count();
        assert!(task.output() == Some(&true) && slices >= 30, "{slices}");
    }
}

#[test]
fn texts_and_boards_past_the_limits_are_refused() {
    assert!(error(&".".repeat(MOST_BYTES + 1)).message.contains("64 MB"));
    assert!(error(&format!("XO{}", ".".repeat(99_999))).message.contains("100,000"));
    assert!(
        error(&format!("XO{}{}", ".".repeat(90_000), "\n.".repeat(90_000))).message.contains("25 million")
    );
    assert_eq!(puzzle(&format!("X{}O", ".".repeat(99_998))).solve(), Ok(Answer::Moves(66_666)));
}

#[test]
fn code_and_notes_around_a_grid_are_neither_cases_nor_rules() {
    let ones = "wall 1\nfloor 0\nstart 1,1\ngoal -1,-1\n";
    let matrix = |after: &str| format!("{ones}m = [[0,1,0],\n[0,0,0]]\n{after}");
    for (text, expected) in [
        ("....\n.S#G\n....\nStart: (1, 1)\nGoal: (1, 3)".into(), 4),
        (matrix("print(bfs(m, (0, 0), (1, 0)))"), 3),
        (matrix("print(bfs(m, start, goal))"), 3),
        (matrix("solve(m, [0, 0], [1, 1]);"), 3),
        (matrix("dirs = [(0,1),(1,0),(0,-1),(-1,0)]"), 3),
        (matrix("start := point{0, 0}\ngoal = [2 2];"), 3),
        (format!("{ones}int main()\n{{\nint m[2][3] =\n{{\n{{0,1,0}},\n{{0,0,0}}\n}};\n}}"), 3),
        ("M = \"\"\"\nS.G\n\"\"\"\nprint(\"Steps:\", solve(M.split(\"\\n\")))".into(), 2),
        ("1 3\nA.B\nOutput:\nYES\n2\nRR".into(), 2),
        ("1 1\n1 3\n3 5\n#####\n#S.G#\n#####".into(), 2),
        ("1 3\nS.G\n-1 -1".into(), 2),
    ] {
        assert_eq!(answers(&text), [Some(Answer::Moves(expected))], "{text}");
    }
}
