//! The answers to all the cases of a text, filled in a slice at a time.

use crate::puzzles::{Answer, Solving};
use crate::read::Document;
use crate::work::{Meter, Progress, Task, Work};
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;

/// Reading and answering even the smallest case takes about as long as this many states.
const CASE_COST: usize = 2000;

#[derive(Clone, Copy)]
enum CaseResult {
    Answered(Answer),
    OverBudget,
    BadLine(u32),
}

#[derive(Default)]
struct CaseResults {
    by_case: Vec<Option<CaseResult>>,
    /// No case before this one lacks its outcome.
    next: usize,
    bad: usize,
}

#[derive(Default)]
pub struct Cases {
    outcomes: Rc<RefCell<CaseResults>>,
    task: Option<Task<()>>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CaseRow {
    pub answer: String,
    pub is_bad: bool,
}

impl Work for Cases {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        self.task.as_mut().map_or(Progress::Done, |task| task.resume(&(), budget))
    }
}

async fn outcome(document: &Document<'_>, index: usize, meter: &Meter) -> CaseResult {
    let mut solving = match document.read(index, meter).await.0 {
        Ok(puzzle) => Solving::new(puzzle),
        Err(error) => return CaseResult::BadLine(error.line as u32),
    };
    meter.drive(&mut solving, &()).await;
    solving.answer().and_then(Result::ok).map_or(CaseResult::OverBudget, CaseResult::Answered)
}

impl Cases {
    /// Drops the answer of one case that has been edited, or of all.
    pub fn forget(&mut self, only: Option<usize>) {
        self.task = None;
        let mut outcomes = self.outcomes.borrow_mut();
        // An error elsewhere is listed by its line, which the edit may have moved.
        match only.filter(|&index| outcomes.bad == 0 && index < outcomes.by_case.len()) {
            Some(index) => (outcomes.by_case[index], outcomes.next) = (None, outcomes.next.min(index)),
            None => *outcomes = CaseResults::default(),
        }
    }

    /// Starts on the cases that lack an answer, unless it has started already.
    pub fn begin(&mut self, document: &Rc<Document<'static>>) {
        let (document, outcomes) = (document.clone(), self.outcomes.clone());
        let count = if document.case_count() > 1 { document.case_count() } else { 0 };
        if outcomes.borrow().by_case.len() != count {
            *outcomes.borrow_mut() = CaseResults { by_case: vec![None; count], ..CaseResults::default() };
        }
        let answer_all = |meter: Meter| async move {
            let first = outcomes.borrow().next;
            for index in first..count {
                if outcomes.borrow().by_case[index].is_none() {
                    let outcome = outcome(&document, index, &meter).await;
                    outcomes.borrow_mut().by_case[index] = Some(outcome);
                    outcomes.borrow_mut().bad += usize::from(matches!(outcome, CaseResult::BadLine(_)));
                    meter.spend(CASE_COST + 3 * document.extent(index).len()).await;
                }
                outcomes.borrow_mut().next = index + 1;
            }
        };
        self.task.get_or_insert_with(|| Task::new(answer_all));
    }

    /// How many cases have been answered, and how many of them are bad.
    pub fn counts(&self) -> (usize, usize) {
        let outcomes = self.outcomes.borrow();
        (outcomes.next, outcomes.bad)
    }

    pub fn rows(&self, first: usize, count: usize) -> Vec<CaseRow> {
        let row = |outcome: &Option<CaseResult>| match outcome {
            Some(CaseResult::Answered(answer)) => CaseRow { answer: answer.to_string(), is_bad: false },
            Some(CaseResult::OverBudget) => {
                CaseRow { answer: "past the search's limit".into(), is_bad: true }
            }
            Some(CaseResult::BadLine(line)) => {
                CaseRow { answer: format!("error on line {line}"), is_bad: true }
            }
            None => CaseRow { answer: "…".into(), is_bad: false },
        };
        self.outcomes.borrow().by_case.iter().skip(first).take(count).map(row).collect()
    }
}
