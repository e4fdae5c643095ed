//! A Moving AI scenario file beside its map, with each length worked out a slice at a time.

use crate::cell::Cell;
use crate::prose::{capitalised, grouped};
use crate::puzzles::{Puzzle, Solving};
use crate::read::Scenario;
use crate::work::{Meter, Progress, Task, Work};
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ScenarioRow {
    /// Its ends, as the file has them.
    pub ends: String,
    pub expected: String,
    /// Our length, or why there is none.
    pub found: String,
    pub is_bad: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ScenarioList {
    pub count: usize,
    pub chosen: Option<usize>,
    /// Such as "160 of 160 match".
    pub summary: String,
}

/// What each came to so far, and how many of those match.
#[derive(Default)]
struct Lengths(Vec<(String, bool)>, usize);

pub struct Scenarios {
    list: Rc<Vec<Scenario>>,
    found: Rc<RefCell<Lengths>>,
    task: Option<Task<()>>,
    pub chosen: Option<usize>,
}

impl Work for Scenarios {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        self.task.as_mut().map_or(Progress::Done, |task| task.resume(&(), budget))
    }
}

async fn length(scenario: &Scenario, map: &Puzzle, meter: &Meter) -> Result<(String, bool), String> {
    meter.spend(1000 + map.board().map_or(0, |board| board.tiles.len() / 8)).await;
    let mut solving = Solving::new(scenario.on(map).map_err(|error| error.message)?);
    meter.drive(&mut solving, &()).await;
    let answer = solving.answer().and_then(Result::ok).ok_or("past the search's limit")?;
    Ok((
        answer
            .cost()
            .map_or_else(|| answer.to_string(), |cost| ((cost.as_f64() * 1e5).round() / 1e5).to_string()),
        scenario.agrees_with(answer),
    ))
}

impl Scenarios {
    pub fn new(list: Vec<Scenario>) -> Self {
        Self { list: list.into(), found: Rc::default(), task: None, chosen: None }
    }

    /// Begins again, on the map as it now is.
    pub fn measure(&mut self, map: Option<&Puzzle>) {
        (self.found, self.chosen) = (Rc::default(), None);
        let (list, found) = (self.list.clone(), self.found.clone());
        self.task = map.cloned().map(|map| {
            Task::new(|meter: Meter| async move {
                for scenario in list.iter() {
                    let row =
                        length(scenario, &map, &meter).await.unwrap_or_else(|why| (capitalised(&why), false));
                    found.borrow_mut().1 += usize::from(row.1);
                    found.borrow_mut().0.push(row);
                }
            })
        });
    }

    /// `None` unless the scenario fits the map.
    pub fn ends(&self, index: usize, map: &Puzzle) -> Option<[Cell; 2]> {
        self.list.get(index).filter(|scenario| scenario.on(map).is_ok()).map(|scenario| scenario.ends)
    }

    pub fn report(&self) -> ScenarioList {
        let (Lengths(rows, matching), count) = (&*self.found.borrow(), self.list.len());
        let [matching, done, all] = [*matching, rows.len(), count].map(|it| grouped(it as u64));
        let summary = match &self.task {
            None => "open their map first".into(),
            Some(_) if rows.len() < count => format!("{matching} of {done} match so far, of {all}"),
            Some(_) => format!("{matching} of {all} match"),
        };
        ScenarioList { count, chosen: self.chosen, summary }
    }

    pub fn rows(&self, first: usize, count: usize) -> Vec<ScenarioRow> {
        let found = self.found.borrow();
        let row = |(index, scenario): (usize, &Scenario)| {
            let ([from, to], (found, agrees)) =
                (scenario.ends, found.0.get(index).cloned().unwrap_or(("…".into(), true)));
            let ends = format!("{},{} → {},{}", from.col, from.row, to.col, to.row);
            ScenarioRow { ends, expected: scenario.length.clone(), found, is_bad: !agrees }
        };
        self.list.iter().enumerate().skip(first).take(count).map(row).collect()
    }
}
