//! The largest that a search's frontier has been, by any moment.

use crate::search::{Cursor, Run};
use crate::work::Progress;

#[derive(Default)]
pub struct Peaks {
    seen: usize,
    /// Each turn after which the frontier was larger than ever, with that length.
    records: Vec<[u32; 2]>,
}

impl Peaks {
    pub fn resume(&mut self, run: &dyn Run, budget: usize) -> Progress {
        let turns = self.seen..run.expanded().min(self.seen + budget.div_ceil(8).min(1 << 16));
        for (turn, len) in turns.clone().zip(run.frontier_lens(turns.clone())) {
            if self.records.last().is_none_or(|record| len > record[1] as usize) {
                self.records.push([turn as u32, len as u32]);
            }
        }
        self.seen = turns.end;
        Progress::of(self.seen, run.expanded())
    }

    pub fn by(&self, run: &dyn Run, cursor: Cursor) -> usize {
        let earlier = self.records.partition_point(|record| record[0] as usize + 1 < cursor.taken);
        let record = self.records[..earlier].last().map_or(0, |record| record[1] as usize);
        record.max(run.frontier_len(cursor)).max(run.frontier_len(Cursor::START))
    }
}
