//! The text, its one undo history, and the case of it that is open. The text is all there is:
//! whatever the viewer tells the reader is written into it as a rule line.

mod cases;
mod choices;
mod history;
mod loading;
mod source;

pub use cases::CaseRow;
pub use choices::Choices;
pub use loading::Asking;
pub use source::Source;

use crate::cell::Cell;
use crate::prose::capitalised;
use crate::puzzles::garden::Garden;
use crate::puzzles::{Edit, End, Piece, Puzzle};
use crate::read::{Answers, Document, Format, LineRole, Need, Reach, Role, Rule, given_rule};
use crate::work::{Progress, Task, Work};
use cases::Cases;
pub use history::Context;
use history::History;
use loading::{Input, Loaded, QuestionPolicy, load};
use std::rc::Rc;

/// Enough to read a text of a few 500×500 boards at once, so that typing in one never shows a wait.
const FIRST_SLICE: usize = 1 << 21;

#[derive(Default)]
pub struct Editor {
    /// The text, while it is newer than what has been loaded.
    unread: Option<Rc<String>>,
    loaded: Loaded,
    loading: Option<Task<Loaded>>,
    cases: Cases,
    history: History,
    context: Context,
    texts_opened: u32,
    /// Count the changes to the text, and to the case shown.
    revision: u32,
    generation: u32,
    choices: Choices,
    /// A new text may be typed a letter at a time, so the choices wait until it is a puzzle.
    is_choice_due: bool,
    was_drawn: bool,
    notice: Option<String>,
}

/// Reads the text and the open case.
impl Work for Editor {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        self.loading.iter_mut().for_each(|task| _ = task.resume(&(), budget));
        if let Some(loaded) = self.loading.take_if(|task| task.output().is_some()).and_then(Task::into_output)
        {
            self.cases.begin(&loaded.document);
            (self.context.case, self.loaded, self.unread) = (loaded.case, loaded, None);
            self.generation += 1;
            self.apply_choices();
        }
        self.progress()
    }
}

impl Editor {
    /// Opens a puzzle that has no text.
    pub fn open_puzzle(&mut self, puzzle: Puzzle) {
        self.open(String::new(), Choices::default());
        self.loaded = Loaded { puzzle: Some(puzzle), ..Loaded::default() };
        self.generation += 1;
    }

    /// Puts another text in place of the open one: an example, a link or a draft.
    pub fn open(&mut self, text: String, choices: Choices) {
        (self.choices, self.is_choice_due) = (choices, false);
        self.replace(text);
    }

    /// As [`open`](Self::open), for a text that the viewer brought. Their choices hold for it.
    pub fn paste(&mut self, text: String) {
        self.is_choice_due = true;
        self.replace(text);
    }

    fn replace(&mut self, text: String) {
        self.end_gesture();
        if self.texts_opened > 0 {
            self.record(&text);
        }
        self.texts_opened += 1;
        self.context = Context { case: 0, text_id: self.texts_opened };
        self.set_text(text, Reach::Text, QuestionPolicy::IfNeeded);
    }

    /// Takes the text as it has been edited by hand. `is_same_step` joins it to the last edit, for Undo.
    pub fn type_text(&mut self, text: String, is_same_step: bool) {
        if !is_same_step {
            self.end_gesture();
        }
        self.commit(text, Reach::Text, QuestionPolicy::IfNeeded);
    }

    pub fn undo(&mut self, is_redo: bool) {
        let text = Self::newest(self.unread.as_deref(), &self.loaded);
        let version = self.history.undo(text, self.context, is_redo);
        self.return_to(version);
    }

    pub fn cancel_gesture(&mut self) {
        let version = self.history.cancel_gesture(Self::newest(self.unread.as_deref(), &self.loaded));
        self.return_to(version);
    }

    fn return_to(&mut self, version: Option<(String, Context)>) {
        if let Some((text, context)) = version {
            (self.context, self.is_choice_due) = (context, false);
            self.set_text(text, Reach::Text, QuestionPolicy::IfNeeded);
        }
    }

    pub fn end_gesture(&mut self) {
        self.history.end_gesture();
    }

    /// Writes a change to the open case into the text, as part of the gesture under way.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), String> {
        let reading = self.loaded.reading.as_ref().ok_or("this puzzle has no text to change")?;
        let text = self.loaded.document.edited(self.context.case, reading, edit)?;
        let is_drawn = matches!(edit, Edit::Board(_));
        self.commit(
            text,
            Reach::Case,
            if is_drawn { QuestionPolicy::Never } else { QuestionPolicy::IfNeeded },
        );
        self.was_drawn = is_drawn;
        Ok(())
    }

    fn record(&mut self, text: &str) {
        self.history.record(Self::newest(self.unread.as_deref(), &self.loaded), text, self.context);
    }

    fn commit(&mut self, text: String, reach: Reach, policy: QuestionPolicy) {
        if text != self.text() {
            self.record(&text);
            self.set_text(text, reach, policy);
        }
    }

    /// Makes a change that is one step to undo.
    fn commit_step(&mut self, text: String) {
        self.end_gesture();
        self.commit(text, Reach::Text, QuestionPolicy::IfNeeded);
        self.end_gesture();
    }

    /// `reach` says whether any case but the open one may have changed.
    fn set_text(&mut self, text: String, reach: Reach, policy: QuestionPolicy) {
        self.cases.forget((reach == Reach::Case).then_some(self.context.case));
        (self.unread, self.loaded, self.was_drawn) = (Some(text.into()), Loaded::default(), false);
        (self.revision, self.generation) = (self.revision + 1, self.generation + 1);
        self.load(policy);
    }

    fn load(&mut self, policy: QuestionPolicy) {
        let input = self.unread.clone().map_or_else(|| Input::Read(self.loaded.clone().into()), Input::Text);
        let (case, piece) = (self.context.case, self.choices.piece);
        self.loading = Some(Task::new(|meter| async move { load(input, case, policy, piece, &meter).await }));
        self.resume(&(), FIRST_SLICE);
    }

    pub fn select_case(&mut self, index: usize) {
        (self.context.case, self.was_drawn) = (index, false);
        self.load(QuestionPolicy::IfNeeded);
    }

    fn apply_choices(&mut self) {
        let line = self.is_choice_due.then(|| self.choices.line_for(&self.loaded)).flatten();
        self.is_choice_due &= line.is_none() && self.loaded.puzzle.is_none();
        if let Some(line) = line {
            let text =
                self.loaded.document.amended(self.context.case, Reach::Text, std::slice::from_ref(&line));
            self.commit(text, Reach::Text, QuestionPolicy::IfNeeded);
            self.notice = Some(format!("Your choice is kept: “{line}”, on line 1."));
        }
    }

    /// Says a rule for every case.
    fn say(&mut self, rule: Rule) {
        self.commit_step(self.loaded.document.amended(self.context.case, Reach::Text, &[rule]));
    }

    /// Writes a rule line under the open case, in place of any that it contradicts. If it would spoil a sound
    /// case, the first of the `stand_ins` that does not is written instead.
    pub fn add_rule(&mut self, line: &str, stand_ins: &[&str]) {
        self.end_gesture();
        self.finish(&());
        let is_sound = |editor: &Self| editor.loaded.error.is_none() && editor.loaded.asking.is_none();
        let choices = (is_sound(self) && !stand_ins.is_empty()).then(|| [&[line], stand_ins].concat());
        let is_written = choices.into_iter().flatten().any(|choice| {
            self.write_rule(choice);
            is_sound(self) || {
                self.cancel_gesture();
                self.finish(&());
                false
            }
        });
        if !is_written {
            self.write_rule(line);
        }
        self.end_gesture();
    }

    fn write_rule(&mut self, line: &str) {
        match given_rule(line) {
            Ok(rule) => {
                let text = self.loaded.document.amended(self.context.case, Reach::Case, &[rule]);
                self.commit(text, Reach::Text, QuestionPolicy::IfNeeded);
            }
            Err(fault) => self.notice = Some(capitalised(&fault.message)),
        }
    }

    /// Puts the start and the goal on these cells, and reads the text again at once.
    pub fn place_ends(&mut self, cells: [Cell; 2]) {
        self.finish(&());
        let rules =
            [0, 1].map(|nth| Rule::Ends(Role::ENDS[nth], vec![[cells[nth].row + 1, cells[nth].col + 1]]));
        self.commit_step(self.loaded.document.amended(self.context.case, Reach::Case, &rules));
        self.finish(&());
    }

    pub fn choose_piece(&mut self, piece: Piece) {
        self.finish(&());
        if piece != Piece::Block && self.loaded.needs_block() {
            self.notice = Some("Switches and split tiles need the block.".into());
            return;
        }
        self.choices.piece = Some(piece);
        if let Some(asking) = &self.loaded.asking {
            self.preview(Answers { piece, ..asking.answers.clone() });
        } else if self.loaded.reading.as_ref().and_then(|it| it.piece).is_some_and(|present| present != piece)
        {
            self.say(Rule::Piece(piece));
        } else {
            self.is_choice_due = self.loaded.puzzle.is_none();
        }
    }

    pub fn choose_garden(&mut self, garden: Garden) {
        self.finish(&());
        self.choices.garden = Some(garden);
        if self.loaded.garden.is_some_and(|present| present != garden) {
            self.say(Rule::Garden(garden));
        }
    }

    /// `None` leaves the format to be worked out.
    pub fn choose_format(&mut self, format: Option<Format>) {
        self.finish(&());
        match format {
            Some(format) => self.say(Rule::Format(format)),
            None => self
                .commit_step(self.loaded.document.without(self.context.case, &Rule::Format(Format::Judge))),
        }
    }

    /// Asks about the open case, whether or not it needs asking about.
    pub fn open_question(&mut self) {
        self.load(QuestionPolicy::Always);
    }

    pub fn close_question(&mut self) {
        self.load(QuestionPolicy::Never);
    }

    /// Shows the grid as these answers read it. The text stays as it is.
    pub fn preview(&mut self, answers: Answers) {
        let Some(asking) =
            self.loaded.asking.as_mut().filter(|it| it.answers.roles.len() == answers.roles.len())
        else {
            return;
        };
        if answers.piece != asking.answers.piece {
            self.choices.piece = Some(answers.piece);
        }
        asking.answers = answers;
        self.load(QuestionPolicy::Again);
    }

    /// Writes the answers into the text.
    pub fn confirm_answers(&mut self) {
        self.finish(&());
        match self.loaded.asking.as_ref().map(|asking| asking.text.to_string()) {
            Some(text) if text != self.text() => self.commit_step(text),
            _ => self.close_question(),
        }
    }

    fn newest<'a>(unread: Option<&'a String>, loaded: &'a Loaded) -> &'a str {
        unread.map_or(loaded.document.text(), String::as_str)
    }

    pub fn text(&self) -> &str {
        Self::newest(self.unread.as_deref(), &self.loaded)
    }

    pub fn document(&self) -> &Document<'static> {
        &self.loaded.document
    }

    pub fn progress(&self) -> Progress {
        self.loading.as_ref().map_or(Progress::Done, Task::progress)
    }

    pub fn context(&self) -> Context {
        self.context
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// The last change was a brush's.
    pub fn was_drawn(&self) -> bool {
        self.was_drawn
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take_if(|_| self.loading.is_none())
    }

    /// The open case, if it can be searched.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.loaded.puzzle.as_ref().filter(|_| self.loaded.asking.is_none())
    }

    /// What there is to show of the open case, whether or not it can be searched.
    pub fn shown(&self) -> Option<&Puzzle> {
        let as_read = || self.loaded.puzzle.as_ref().or_else(|| self.loaded.reading.as_ref()?.shown.as_ref());
        self.loaded.asking.as_ref().map_or_else(as_read, |asking| asking.preview.as_ref())
    }

    pub fn asking(&self) -> Option<&Asking> {
        self.loaded.asking.as_ref()
    }

    pub fn can_edit(&self) -> bool {
        self.loading.is_none() && self.loaded.asking.is_none() && self.loaded.reading.is_some()
    }

    pub fn missing_end(&self) -> Option<End> {
        let shown = self
            .shown()
            .filter(|_| self.loaded.error.as_ref().is_some_and(|it| it.need == Some(Need::Ends)))?;
        Some(if shown.starts().is_empty() { End::Start } else { End::Goal })
    }

    /// The `text_id` of the text that Undo would return to.
    pub fn text_before(&self) -> Option<u32> {
        self.history.context_before().map(|context| context.text_id)
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// What `count` lines were taken for, from line `first` on.
    pub fn line_roles(&self, first: usize, count: usize) -> Vec<LineRole> {
        self.document().roles(first).take(count).map(|(_, role)| role).collect()
    }

    /// Works on the answers of all the cases.
    pub fn resume_cases(&mut self, budget: usize) -> Progress {
        self.cases.resume(&(), budget)
    }

    pub fn case_rows(&self, first: usize, count: usize) -> Vec<CaseRow> {
        self.cases.rows(first, count)
    }

    /// `title` is the puzzle's own name for its format, if it has one.
    pub fn source(&self, title: Option<&'static str>) -> Source {
        let ((answered, bad_cases), piece) = (self.cases.counts(), self.asking().map(|it| it.answers.piece));
        let source = Source::of(&self.loaded, title);
        Source {
            revision: self.revision,
            generation: self.generation,
            text_id: self.context.text_id,
            case: self.context.case,
            choices: self.choices,
            piece: piece.or(source.piece).or(self.choices.piece.filter(|_| source.garden.is_none())),
            answered,
            bad_cases,
            ..source
        }
    }
}
