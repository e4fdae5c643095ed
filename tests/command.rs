//! The `tumbleweed` command, run as a user runs it.

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Child, Command, Stdio};

fn spawn(arguments: &[&str], input: &[u8]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tumbleweed"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child
}

/// The exit code, standard output and standard error.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let output = spawn(arguments, input.as_ref()).wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn every_data_file_gives_exactly_its_expected_output() {
    let paths = std::fs::read_dir("tests/data").unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension().is_some_and(|it| it == "in")).collect();
    assert_eq!(inputs.len(), 32);
    for path in inputs {
        let name = path.to_str().unwrap();
        let garden = if name.contains("dragon") { "dragon" } else { "contest" };
        let expected = std::fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(run(&["solve", name, "--garden", garden], ""), (0, expected, String::new()), "{name}");
    }
}

#[test]
fn every_reported_or_found_input_is_answered_or_asked_about() {
    let entries =
        ["reported", "found"].map(|folder| std::fs::read_dir(format!("tests/data/{folder}")).unwrap());
    let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension().unwrap() == "in").collect();
    assert_eq!(inputs.len(), 31 + 24);
    for path in inputs {
        let (name, beside) =
            (path.to_str().unwrap(), |ending| std::fs::read_to_string(path.with_extension(ending)));
        let (rules, expected) = (beside("rules").unwrap_or_default(), beside("out").unwrap());
        let arguments: Vec<&str> =
            ["solve", name].into_iter().chain(rules.lines().flat_map(|line| ["--rule", line])).collect();
        let fails = expected.is_empty() || name.contains("mistyped-header") || name.contains("not-a-number");
        let (code, out, errors) = run(&arguments, "");
        assert_eq!((code, out), (if fails { 2 } else { 0 }, expected), "{name}: {errors}");
    }
}

#[test]
fn scenarios_print_a_length_a_line_and_a_bad_one_hides_no_other() {
    let map = format!("{}/lake.map", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&map, "type octile\nheight 2\nwidth 4\nmap\n.@..\n...W\n").unwrap();
    let line = |ends: &str| format!("0\tmy maps/lake.map\t4\t2\t{ends}\t0\r\n");
    let scenarios = ["0 0 2 0", "1 1 3 0", "1 0 0 0", "3 1 0 1", "0 1 3 1"].map(line).concat();
    let (code, out, errors) = run(&["solve", &map, "--scen", "-"], format!("version 1\n{scenarios}"));
    assert_eq!((code, &*out), (2, "4\n3\n3\nImpossible\n"));
    assert!(errors.contains("line 4") && errors.contains("x 1, y 0 is a wall"), "{errors}");
}

#[test]
fn json_gives_the_start_among_several_and_the_nearest_cell_of_an_impossible_board() {
    let record =
        |text| serde_json::from_str::<serde_json::Value>(&run(&["solve", "--json"], text).1).unwrap();
    assert_eq!(record("SS..G")["start"].to_string(), "[1,2]");
    assert_eq!(record("S..#G")["nearest"].to_string(), "[1,3]");
    assert_eq!(record("S.\n.G\nmoves octile")["answer"].to_string(), "1.41421356");
}

#[test]
fn the_suggested_rules_can_be_pasted_into_a_shell() {
    for (grid, expected) in
        [("0 0 1\n1 0 1\n0 0 0", "4\n"), ("_'\\_\n###_\n_$'_", "5\n"), ("3 3 1 1 3 1\n___\n%%_\n___", "6\n")]
    {
        let (code, _, errors) = run(&["solve"], grid);
        let rules = errors.lines().find_map(|line| line.split_once("add: ")).unwrap().1;
        let path = format!("{}/asked.txt", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&path, grid).unwrap();
        let line = format!("'{}' solve '{path}' {rules}", env!("CARGO_BIN_EXE_tumbleweed"));
        let output = Command::new("sh").args(["-c", &line]).output().unwrap();
        assert_eq!((code, String::from_utf8(output.stdout).unwrap().as_str()), (2, expected), "{line}");
    }
}

#[test]
fn a_fault_of_the_whole_text_has_a_record_and_an_error_names_its_file_safely() {
    let (code, out, errors) = run(&["solve", "--json"], "3\n0 0 2 2");
    assert!(code == 2 && out.lines().last().unwrap().starts_with(r#"{"error":{"column":1"#), "{out}");
    assert!(errors.starts_with("tumbleweed: standard input: line 1"), "{errors}");
    let errors = run(&["solve", "no\u{1b}[31m\u{202e}file"], "").2;
    assert!(errors.starts_with(r"tumbleweed: no\u{1b}[31m\u{202e}file: "), "{errors}");
}

#[test]
#[cfg(target_os = "linux")]
fn bad_input_exits_2_even_when_nothing_can_be_said_about_it() {
    let line = format!("echo 'X.?O' | '{}' solve 2>/dev/full", env!("CARGO_BIN_EXE_tumbleweed"));
    assert_eq!(Command::new("sh").args(["-c", &line]).status().unwrap().code(), Some(2));
}

#[test]
fn moves_come_from_standard_input_and_a_query_of_one_point_is_a_case() {
    let path = format!("{}/corridor.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "X..O").unwrap();
    let (code, out, _) = run(&["check", &path, "--moves", "-"], "Moves: 2\nright right");
    assert_eq!((code, out.lines().last()), (0, Some("Read as: R2")));
    assert_eq!(run(&["solve", "--garden", "dragon"], "2 2 2 2").1, "Case #1: 0\n");
}

#[test]
fn a_binary_file_is_named_and_not_asked_about() {
    for (bytes, name) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], "PNG"),
        (b"\x7fELF\x02\x01\x01\0\0\0", "binary"),
        (b"X\0.\0.\0O\0", "UTF-16"),
        (b"S\xdb\xdbG", "UTF-8"),
    ] {
        let (code, out, errors) = run(&["solve"], bytes);
        assert!(
            code == 2 && out.is_empty() && errors.contains(name) && !errors.contains("--rule"),
            "{errors}"
        );
    }
}

#[test]
fn a_bad_case_goes_to_standard_error_and_the_rest_are_answered() {
    let (code, out, errors) = run(&["solve"], "1 4\nX..O\n1 4\nX.?O\n1 3\nX.O\n");
    assert_eq!((code, &*out), (2, "2\nImpossible\n"));
    assert!(errors.contains("case 2: line 4, column 3") && errors.contains("--rule 'wall ?'"), "{errors}");
}

#[test]
fn json_has_the_answer_the_route_the_counts_and_the_skipped_lines() {
    let records = |input| -> Vec<Value> {
        run(&["solve", "--json"], input).1.lines().map(|line| line.parse().unwrap()).collect()
    };
    let boards = records("Sample Input\nX..O\n\nX.O");
    let first = json!({"case": 1, "answer": 2, "algorithm": "bfs", "expanded": 2, "route": "RR", "states": 3, "layers": 3, "format": "judge", "piece": "block", "skipped": [1]});
    assert_eq!((&boards[0], &boards[1]["answer"]), (&first, &Value::Null));
    assert_eq!(records("0 0 0 999999999999999998")[0]["answer"], "999999999999999998");
}

#[test]
fn utf16_from_windows_is_read() {
    let units = || "\u{feff}1 4\r\nX..O\r\n".encode_utf16();
    assert_eq!(run(&["solve"], units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).1, "2\n");
    assert_eq!(run(&["solve"], units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()).1, "2\n");
}

#[test]
fn options_supply_the_legend_the_ends_and_the_piece() {
    let arguments =
        ["solve", "--legend", "1=floor,0=wall", "--from", "1,1", "--to", "1,4", "--piece", "walker"];
    assert_eq!(run(&arguments, "1 0 1 1 1\n1 1 1 0 0").1, "5\n");
    assert_eq!(run(&["solve", "--format", "homework"], "SOOG").1, "2\n");
}

#[test]
fn check_exits_zero_only_when_right() {
    let code = |moves| run(&["check", "-", "--moves", moves], "X..O").0;
    assert_eq!([code("RR"), code("RLRR"), code("L"), code("R"), code("hop")], [0, 1, 1, 1, 2]);

    let path = format!("{}/longer-corridor.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "X..O..").unwrap();
    let table = run(&["solve", &path, "--distances"], "").1;
    assert_eq!(table, "1 1 0 0\n1 2 1 1\n1 4 0 2\n1 5 1 3\n");
    let code = |table: &str| run(&["check", &path, "--distances", "-"], table).0;
    assert_eq!([code(&table), code(&table.replace("0 2", "0 4"))], [0, 1]);
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = spawn(&["solve"], "0 0 10 10\n".repeat(50_000).as_bytes());
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn every_example_in_the_docs_prints_what_they_say() {
    let pages = [include_str!("../docs/formats.md"), include_str!("../docs/rules.md")];
    let examples: Vec<&str> = pages.iter().flat_map(|page| page.split("```text\n").skip(1)).collect();
    assert!(examples.len() >= 11);
    for example in examples {
        let (input, below) = example.split_once("```\n").unwrap();
        let mut quoted = below.lines().next().unwrap().split('`').skip(1).step_by(2);
        let arguments: Vec<&str> = quoted.next().unwrap().split(' ').collect();
        let expected = quoted.collect::<Vec<_>>().join("\n") + "\n";
        assert_eq!(run(&arguments, input), (0, expected, String::new()), "{input}");
    }
}

#[test]
fn a_dragon_route_too_long_to_list_keeps_its_answer_and_gives_any_cell() {
    let text = "garden dragon\n200 200 200 202\n-1000000000000000000 6 1000000000000000000 2";
    let (code, out, _) = run(&["solve", "--json", "--cell", "0"], text);
    let [near, far] = [0, 1].map(|nth| out.lines().nth(nth).unwrap().parse::<Value>().unwrap());
    assert_eq!((code, &near["answer"], &near["corners"][0]), (0, &json!("7174"), &json!(["200", "200"])));
    assert_eq!((&far["corners"], &far["cell"]), (&Value::Null, &json!(["-1000000000000000000", "6"])));
    assert!(far["note"].as_str().unwrap().contains("too many to list"));
    let [answer, steps, u_turns] =
        ["answer", "steps", "uTurns"].map(|it| far[it].as_str().unwrap().parse::<u128>().unwrap());
    assert!(answer == 2 * (steps - u_turns) && answer > u64::MAX.into());

    let (code, out, errors) = run(&["solve", "--cell", &steps.to_string()], text);
    assert_eq!((code, out.as_str()), (2, "Case #2: 1000000000000000000 2\n"));
    assert!(errors.contains("case 1: expected a cell of the route from 0 to"), "{errors}");
    assert!(run(&["solve", "--cell", "1"], "X..O").2.contains("for gardens"));
}

const DETOUR: &str = "S..G\n.##.\n....";

#[test]
fn a_chosen_search_gives_its_own_route_and_says_when_that_need_not_be_shortest() {
    let record = |options: &str, text: &str| -> Value {
        let arguments: Vec<&str> =
            ["solve", "--json"].into_iter().chain(options.split_whitespace()).collect();
        serde_json::from_str(&run(&arguments, text).1).unwrap()
    };
    let dived = record("--algorithm dfs --order RD", DETOUR);
    assert_eq!([&dived["answer"], &dived["expanded"], &dived["shortest"]], [7, 7, 3]);
    assert_eq!(dived["note"], "7 moves; the shortest is 3");
    assert_eq!(run(&["solve", "--algorithm", "DFS", "--order", "es"], DETOUR).1, "7\n");
    let counts =
        ["", "--goal-test taken", "--algorithm astar --goal-test found"].map(|it| record(it, DETOUR));
    assert_eq!(counts.each_ref().map(|it| &it["expanded"]), [5, 6, 3]);
    assert!(counts.iter().all(|it| it["answer"] == 3 && it["note"].is_null()));
    assert_eq!(record("--algorithm bfs", "S~G\n...\ncost ~ 9")["note"], "Cost 10; the cheapest is 4");
    assert!(record("--algorithm astar --weight 3", DETOUR)["note"].as_str().unwrap().contains("not always"));

    let (code, _, error) = run(&["solve", "--algorithm", "two-way"], "S~G\ncost ~ 9");
    assert!(code == 2 && error.contains("two-way search cannot run where moves differ in cost"), "{error}");
    assert_eq!(run(&["solve", "--algorithm", "dfs"], "1\n0 0 10 10").1, "Case #1: 30\n");
    for bad in [["--order", "UDX"], ["--weight", "1e9"], ["--algorithm", "ida"]] {
        assert_eq!(run(&["solve", bad[0], bad[1], "missing.txt"], "").0, 2);
    }
}

#[test]
fn the_trace_of_a_search_passes_its_check_and_no_other() {
    let maze = "www/examples/walk-1-plain.txt";
    let (_, key, _) = run(&["solve", "--trace", maze, "--algorithm", "astar"], "");
    assert!(key.starts_with("step,taken,cost,h,f,added,frontier\n"));
    assert!(run(&["solve", "--trace=markdown", maze], "").1.starts_with("| step | taken | cost |"));
    let check = |algorithm| run(&["check", maze, "--expansions", "-", "--algorithm", algorithm], &key);
    assert_eq!([check("astar").0, check("dfs").0], [0, 1]);
}
