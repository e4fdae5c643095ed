//! Any board, in any symbols and any wrapping, and what damage to one line can do.

use super::common::{answers, board, error, grids, moves, seeded, told};
use crate::puzzles::Answer::{Distance, Impossible, Moves};
use crate::read::{Document, Format, Options, write_board};
use proptest::prelude::*;

const SYMBOLS: [&str; 44] = [
    "#",
    ".",
    "X",
    "O",
    "S",
    "G",
    "E",
    "T",
    "A",
    "B",
    "o",
    "a",
    "e",
    "i",
    "n",
    "W",
    "0",
    "1",
    "2",
    "7",
    "9",
    "-",
    "+",
    "*",
    "%",
    "@",
    "_",
    "~",
    "=",
    "?",
    "/",
    "^",
    "$",
    "<",
    "&",
    "█",
    "·",
    "墙",
    "é",
    "⬛️",
    "⬜",
    "🐭",
    "👨‍👩‍👧",
    "🇯🇵",
];
const WRAPPINGS: usize = 24;

/// The text, and whether its rows are bare, so that spaces at their edges may be a margin.
fn wrapped(rows: &[Vec<&str>], wrapping: usize) -> (String, bool) {
    let each = |wrap: &dyn Fn(&[&str]) -> String, between| {
        rows.iter().map(|row| wrap(row)).collect::<Vec<_>>().join(between)
    };
    let quoted = |row: &[&str], quote: char, between| {
        row.iter().map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(between)
    };
    let (plain, (height, width)) = (each(&|row| row.concat(), "\n"), (rows.len(), rows[0].len()));
    let strings = |between| each(&|row| format!("\"{}\"", row.concat()), between);
    let text = match wrapping {
        0 => plain,
        1 => format!("Puzzle of the week\n\n{plain}\n\nSample Output\n12\n"),
        2 => format!("```\n{plain}\n```\n"),
        3 => format!("maze = \"\"\"\\\n{plain}\n\"\"\"\n"),
        4 => format!("var map = @\"{}\";", plain.replace('\n', "\n            ")),
        5 => format!("{height} {width}\r\n{}\r\n", plain.replace('\n', "\r\n")),
        6 => format!("{width} {height}\n{plain}\n0 0\n"),
        7 => format!("{height}x{width}\n{plain}"),
        8 => format!("{height}\n{width}\n{plain}"),
        9 => format!("入力例\n{height} {width} 500\n{plain}\n出力例\n7"),
        10 => format!("[{}]", strings(", ")),
        11 => format!("String[] maze = {{ // row by row\n  {}\n}};", strings(", // a row\n  ")),
        12 => format!(
            "Input: grid = [{}], k = 3, entrance = [1,2]",
            each(&|row| format!("[{}]", quoted(row, '"', ",")), ",")
        ),
        13 => serde_json::to_string_pretty(
            &serde_json::json!({ "name": "first try", "grid": rows, "size": [height, width] }),
        )
        .unwrap(),
        14 => format!(
            "char g[{height}][{width}] = {{\n{}\n}}; /* done */",
            each(&|row| format!("  {{{}}},", quoted(row, '\'', ", ")), "\n")
        ),
        15 => format!(
            "array([{}], dtype='<U1')",
            each(&|row| format!("[{}]", quoted(row, '\'', " ")), "\n       ")
        ),
        16 => format!("val level =\n  \"\"\"{}\"\"\".stripMargin", plain.replace('\n', "\n    |")),
        17 => format!(
            "char[][] g = new char[][] {{\n{}\n}};",
            each(&|row| format!("  \"{}\".toCharArray()", row.concat()), ",\n")
        ),
        18 => format!("const maze = {};", serde_json::to_string(&plain).unwrap()),
        19 => each(&|row| row.join(","), "\n"),
        20 => each(&|row| row.join("\t"), "\n"),
        21 => each(&|row| row.join(" "), "\n"),
        22 => format!("{height} {width}\n{}", each(&|row| row.join(" "), "\n")),
        _ => format!("var g = new T[,] {{ {} }};", each(&|row| format!("{{ {} }}", row.join(", ")), ",\n")),
    };
    (text, wrapping < 5)
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_board_in_any_symbols_and_wrapping_reads_back_or_is_asked_about(seed: u64, wrapping in 0..WRAPPINGS) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut symbols = SYMBOLS;
        rng.shuffle(&mut symbols);
        // Where separators or brackets alone part the cells, a space cannot be one.
        if wrapping < 19 && rng.u8(..3) == 0 {
            symbols[0] = " ";
        }
        // A few are wide enough to be read sixteen bytes at a time.
        let widest = if seed.is_multiple_of(8) { 40 } else { 9 };
        let (height, width, walls) = (rng.usize(2..7), rng.usize(3..widest), rng.u8(..50));
        let mut cells: Vec<usize> = (0..height * width).map(|_| usize::from(rng.u8(..100) < walls)).collect();
        cells[..2].copy_from_slice(&[2, 3]);
        rng.shuffle(&mut cells);
        let rows = |symbols: &[&'static str]| cells.chunks(width).map(|row| row.iter().map(|&it| symbols[it]).collect()).collect::<Vec<Vec<_>>>();
        let (text, is_bare) = wrapped(&rows(&symbols), wrapping);
        let clean = wrapped(&rows(&[".", "#", "X", "O"]), 0).0;
        let lines: Vec<String> = ["floor", "wall", "start", "goal"].iter().zip(&symbols).map(|(role, symbol)| format!("{role} {}", symbol.replace(' ', "space"))).collect();
        let document = Document::new(&text, Options { rules: lines.clone(), ..Options::default() });
        let has_edge_spaces = rows(&symbols).iter().any(|row| row[0] == " " || row[width - 1] == " ");
        match document.case(0) {
            Ok((game, _)) if game.board().is_some() => {
                // Spaces beside a wall with one door at most cannot be told from a margin, and lead nowhere.
                let lost_margin = is_bare && has_edge_spaces && game.board().unwrap().cols < width && game.board().unwrap().rows == height;
                let truth = super::common::puzzle_with(&clean, told(&["piece walker"])).solve();
                prop_assert!(write_board(game.board().unwrap(), Format::Judge, false) == clean || lost_margin, "{}\n{:?}", text, lines);
                prop_assert_eq!((document.case_count(), game.solve()), (1, truth), "{}\n{:?}", text, lines);
            }
            other => prop_assert!(is_bare && has_edge_spaces, "{}\n{:?}\n{:?}", text, lines, other.err()),
        }
    }
}

const DAMAGE: [&str; 14] = [
    "",
    "TODO fix",
    "8",
    "810",
    "8 -10",
    "1 1O",
    "9 9",
    "?",
    "???????",
    "...",
    "X",
    "# a comment",
    "[",
    "\"oops",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn damage_to_one_line_of_a_case_with_a_header_changes_no_other_case(cases in prop::collection::vec(grids(1..5), 3)) {
        let truth: Vec<_> = cases.iter().map(|grid| Some(moves(grid.block_answer()))).collect();
        let lines: Vec<(usize, String)> = (0..).zip(&cases).flat_map(|(nth, grid)| grid.text().lines().map(|line| (nth, line.to_owned())).collect::<Vec<_>>()).collect();
        for (at, (broken, _)) in lines.iter().enumerate() {
            for damage in DAMAGE.map(Some).into_iter().chain([None]) {
                let kept = lines.iter().enumerate().filter_map(|(nth, it)| if nth == at { damage } else { Some(&*it.1) });
                let text = kept.collect::<Vec<_>>().join("\n") + "\n0 0\n";
                let (found, has_fault) = (answers(&text), Document::new(&text, Options::default()).fault().is_some());
                let is_sound = |nth: usize| found.get(nth) == Some(&truth[nth]) || (nth == *broken && (found[nth].is_none() || damage == Some("...") || damage == Some("X")));
                prop_assert!(found.len() == 3 && (0..3).all(is_sound), "{}{:?} {}", text, found, has_fault);
            }
        }
    }
}

#[test]
fn blank_lines_part_cases_unless_the_ends_show_one_grid() {
    let document = Document::new(".#.\n.#.\n\n...\n...\n\n.#.\n...", told(&["start 1,1", "goal 1,3"]));
    let found: Vec<_> =
        (0..document.case_count()).map(|index| document.case(index).unwrap().0.solve().unwrap()).collect();
    assert_eq!(found, [Impossible, Moves(2), Moves(4)]);
    assert_eq!(answers("X.?O\n\nX.?O\n\nX.?O"), [None; 3]);
    assert_eq!(board("S#G\n\n...\n..."), board("S#G\n...\n..."));
}

#[test]
fn words_in_place_of_a_row_are_one_error_on_their_line() {
    for (text, line) in [
        ("3 4\nX...\nTODO fix\n...O", 3),
        ("2 4\nTODO fix\nX..O", 2),
        ("2 4\nX..O\nTODO fix", 3),
        ("X..O\nTODO fix\n....", 2),
        ("Input: S..\n..G", 1),
        ("[\"S..\",\n ...,\n \"..G\"]", 2),
    ] {
        assert_eq!((answers(text), error(text).line), (vec![None], line), "{text}");
    }
}

#[test]
fn a_short_row_deep_in_a_tall_board_is_one_error_on_its_line() {
    let text = format!("200 4\nX..O\n{}...\n{}1 4\nX..O", "....\n".repeat(99), "....\n".repeat(99));
    let document = Document::new(text, Options::default());
    let error = document.case(0).unwrap_err();
    assert_eq!((error.line, &*error.message), (102, "the header says 4 columns, but this row has 3"));
    assert!(document.case_count() == 2 && document.case(1).is_ok());
}

#[test]
fn matrices_with_headers_follow_one_another_even_two_wide() {
    let text = "wall 1\nfloor 0\nstart 1,1\ngoal -1,-1\n3\n2 2\n0 1\n0 0\n3 2\n0 0\n1 0\n0 0\n3\n0 0 0\n1 1 1\n0 0 0\n0 0";
    assert_eq!(answers(text), [Some(Moves(2)), Some(Moves(3)), Some(Impossible)]);
}

#[test]
fn code_as_people_write_it_holds_the_same_matrix() {
    for text in [
        "int m[2][3] = {0, 1, 0,\n               0, 0, 0};",
        "M = [0 1 0; 0 0 0];",
        "np.array([[0., 1., 0.],\n          [0., 0., 0.]], dtype=float)",
        "let m = vec![\n    vec![0, 1, 0], // top\n    vec![0, 0, 0],\n];",
        "val m = arrayOf(intArrayOf(0, 1, 0), intArrayOf(0, 0, 0))",
        "m = ((0, 1, 0),\n     (0, 0, 0))\nstart = (0, 0)\ndx = [0, 1, 0, -1]",
        "m = [\n  #  0  1  2\n    [0, 1, 0],  # 0\n    [0, 0, 0],  # 1\n]",
        "[0, 1, 0],\n[0, 0, 0]",
        "Example 1:\nInput: grid = [[0,1,0],[0,0,0]], hits = [[1,0],[0,0]]\nOutput: [[0,0],[1,0],[1,1]]\nExplanation: go round (the wall).",
        "#include <stdio.h>\nint main() {\n  int n = 2;\n  int m[][3] = {{0,1,0},\n   /* low */ {0,0,0}};\n  return solve(m, n);\n}",
        "０ １ ０\n０ ０ ０",
        "[\"\\u0030\\u0031\\u0030\", \"000\"]",
    ] {
        let told = told(&["wall 1", "floor 0", "start 1,1", "goal 1,3"]);
        assert_eq!(super::common::puzzle_with(text, told).solve(), Ok(Moves(4)), "{text}");
    }
}

#[test]
fn a_query_may_have_its_answer_beside_it() {
    assert_eq!(
        answers("2\n0 0 10 10\tCase #1: 30\n2 2 2 4\tCase #2: 6"),
        [Some(Distance(30)), Some(Distance(6))]
    );
}

#[test]
fn every_case_is_read_however_many_come_and_whatever_is_above_them() {
    let many = answers(&"1x4\nX..O\n".repeat(60_000));
    assert!(many.len() == 60_000 && many.iter().all(|&it| it == Some(Moves(2))));
    assert_eq!(answers(&format!("X\nO\n{}\nX..O", ".\n".repeat(100_001))), [None, Some(Moves(2))]);
}

#[test]
fn too_many_grids_and_too_deep_a_nest_are_refused() {
    assert!(error(&"X\n\n".repeat(1_000_001)).message.contains("a million"));
    assert!(error(&"list(".repeat(40_000)).message.contains("nested past the limit of 100"));
}
