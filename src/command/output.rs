//! An answer as the command prints it.

use super::progress::Bar;
use crate::puzzles::{
    Answer, Exploration, Puzzle, Solution, Solving, StateScan, Strategy, Unanswered, caveat,
};
use serde_json::{Value, json};
use std::io::{self, Write};

/// What one case prints on standard output.
pub enum Output {
    Text(String),
    /// A JSON object that lacks its `corners`. They may be millions, so they are listed only as they are written.
    WithCorners(String, Box<dyn Solution>),
}

impl Output {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Text(text) => writeln!(out, "{text}"),
            Self::WithCorners(record, solution) => {
                write!(out, r#"{},"corners":["#, &record[..record.len() - 1])?;
                for (nth, [x, y]) in solution.corners(false).into_iter().enumerate() {
                    write!(out, r#"{}["{x}","{y}"]"#, if nth > 0 { "," } else { "" })?;
                }
                writeln!(out, "]}}")
            }
        }
    }
}

/// As the judge of the case at `index` expects it.
pub fn answer_line(answer: Answer, index: usize) -> String {
    match answer {
        Answer::Moves(moves) => moves.to_string(),
        Answer::Cost(cost) | Answer::Farthest(cost) => cost.to_string(),
        Answer::Impossible => answer.to_string(),
        Answer::Distance(length) => format!("Case #{}: {length}", index + 1),
    }
}

/// Where a garden's route is after `step` steps.
pub fn cell_of(solution: Option<&dyn Solution>, step: u128) -> Result<[i64; 2], String> {
    solution.ok_or("--cell is for gardens; --json gives a board's route")?.cell(step)
}

fn answer_value(answer: Answer) -> Value {
    match answer {
        Answer::Moves(moves) => json!(moves),
        Answer::Cost(cost) | Answer::Farthest(cost) => {
            cost.as_whole().map_or_else(|| json!(cost.rounded()), Value::from)
        }
        Answer::Impossible => Value::Null,
        Answer::Distance(length) => json!(length.to_string()),
    }
}

/// All but the corners, if they can be listed. Its numbers are strings, because many JSON readers round integers past 2⁵³.
pub fn solution_record(solution: &dyn Solution) -> Value {
    let mut record = json!({
        "answer": answer_value(solution.answer()),
        "steps": solution.steps().to_string(),
        "uTurns": solution.u_turns().to_string(),
        "states": 1,
        "layers": 1,
        "expanded": 0,
    });
    if let Err(reason) = solution.can_list() {
        record["corners"] = Value::Null;
        record["note"] = json!(format!("{reason}; --cell K gives any one of its cells"));
    }
    record
}

pub fn searched_answer(puzzle: &Puzzle, strategy: &Strategy, progress: &Bar) -> Result<Answer, Unanswered> {
    progress.until(&mut Solving::by(puzzle, strategy)?, Solving::answer)
}

pub fn searched_record(puzzle: &Puzzle, strategy: &Strategy, progress: &Bar) -> Result<Value, Unanswered> {
    let mut exploration = Exploration::by(puzzle, strategy)?;
    let (answer, run) = (progress.until(&mut exploration, Exploration::answer)?, exploration.run());
    let mut record = json!({
        "answer": answer_value(answer),
        "algorithm": run.algorithm(),
        "states": exploration.searched(),
        "expanded": exploration.end(false).expanded(),
        "layers": run.last_bin(false) + 1,
    });
    if answer != Answer::Impossible && !strategy.is_optimal(puzzle) {
        let best = searched_answer(puzzle, &Strategy::default(), progress);
        record["note"] = json!(caveat(answer, &best).map(|caveat| format!("{answer}; {caveat}")));
        record["shortest"] = best.map_or(Value::Null, answer_value);
    }
    record["route"] = json!(exploration.route());
    record["piece"] = json!(exploration.puzzle().profile().piece);
    if let Some(cell) = StateScan::nearest_cell(&exploration) {
        record["nearest"] = json!(cell.counted_from_one());
    }
    // A route does not say where it begins.
    if let Some(start) = (puzzle.starts().len() > 1).then(|| exploration.origin()).flatten() {
        record["start"] = json!(exploration.place(start).footprint.first.counted_from_one());
    }
    Ok(record)
}
