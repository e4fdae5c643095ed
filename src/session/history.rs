//! Changes that the session makes to the text itself, and undoing them.

use super::Session;
use crate::read::{Document, Options};

/// Older versions are dropped once they add up to this many bytes.
const MOST_KEPT: usize = 128 << 20;

struct Version {
    text: String,
    options: Options,
    case: usize,
}

#[derive(Default)]
pub struct History {
    undone: Vec<Version>,
    done: Vec<Version>,
    /// The gesture under way has already been recorded, so that all of it is one step to undo.
    is_recorded: bool,
    /// Counts the session's own changes, so that the page knows to fetch the text.
    pub revision: u32,
}

impl History {
    pub fn clear(&mut self) {
        *self = Self { revision: self.revision, ..Self::default() };
    }

    pub fn end_gesture(&mut self) {
        self.is_recorded = false;
    }

    pub fn can_undo_and_redo(&self) -> [bool; 2] {
        [!self.done.is_empty(), !self.undone.is_empty()]
    }
}

impl Session {
    /// The whole text with the open case's lines replaced.
    pub(super) fn with_case(&self, lines: &str) -> String {
        let (text, extent) = (self.document.text(), self.document.extent(self.case).0);
        [&text[..extent.start], lines, &text[extent.end..]].concat()
    }

    pub(super) fn commit(&mut self, document: Document<'static>) {
        if !std::mem::replace(&mut self.history.is_recorded, true) {
            let version = self.version();
            let History { done, undone, .. } = &mut self.history;
            done.push(version);
            undone.clear();
            while done.len() > 1 && done.iter().map(|it| it.text.len()).sum::<usize>() > MOST_KEPT {
                done.remove(0);
            }
        }
        self.adopt(document);
    }

    pub fn undo(&mut self, is_redo: bool) {
        let present = self.version();
        let History { done, undone, .. } = &mut self.history;
        let (from, to) = if is_redo { (undone, done) } else { (done, undone) };
        let Some(Version { text, options, case }) = from.pop() else { return };
        to.push(Version { case, ..present });
        self.case = case;
        self.pen.pending.clear();
        self.adopt(Document::new(text, options));
    }

    fn version(&self) -> Version {
        Version {
            text: self.document.text().into(),
            options: self.document.options().clone(),
            case: self.case,
        }
    }

    fn adopt(&mut self, document: Document<'static>) {
        if document.options() == self.document.options()
            && document.case_count() == self.document.case_count()
        {
            self.cases.forget(self.case);
        } else {
            self.cases = super::cases::Cases::default();
        }
        self.document = document;
        self.history.revision += 1;
        self.read_case();
    }
}
