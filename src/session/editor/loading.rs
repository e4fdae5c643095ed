//! Reads a text and one case of it, a slice at a time, with the question about that case if there is one.

use crate::puzzles::garden::Garden;
use crate::puzzles::{Piece, Puzzle};
use crate::read::{
    Answers, Document, Format, LineRole, Need, Options, Question, ReadError, Reading, Role, Rule,
};
use crate::work::Meter;
use serde::Serialize;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Loaded {
    pub document: Rc<Document<'static>>,
    /// The first few skipped lines, and how many more there are.
    pub skipped: (Vec<usize>, usize),
    pub case: usize,
    /// The line on which the case begins, if there are several.
    pub case_line: Option<usize>,
    /// The format that a rule line gives, and the garden if the cases are in one.
    pub format: Option<Format>,
    pub garden: Option<Garden>,
    pub puzzle: Option<Puzzle>,
    pub reading: Option<Reading>,
    pub error: Option<ReadError>,
    pub asking: Option<Asking>,
}

/// A question whose answers are being chosen. They reach the text only when they are confirmed.
#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Asking {
    pub question: Question,
    pub answers: Answers,
    /// Why the grid cannot be read with these answers.
    pub problem: Option<String>,
    /// The grid as these answers read it, and the text with them in.
    #[serde(skip)]
    pub preview: Option<Puzzle>,
    #[serde(skip)]
    pub text: Rc<String>,
}

pub enum Input {
    Text(Rc<String>),
    Read(Box<Loaded>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum QuestionPolicy {
    Never,
    /// If the reader has to be told its symbols, or has ends to offer.
    IfNeeded,
    Always,
    /// The open question's answers have changed.
    Again,
}

impl Loaded {
    pub fn needs_block(&self) -> bool {
        self.document.says(self.case, |rule| matches!(rule, Rule::Switch(_) | Rule::Split(_)))
    }
}

/// Fresh memory is slow to write, so a text of many megabytes cannot be copied in one task.
async fn copied(text: &str, meter: &Meter) -> String {
    const CHUNK: usize = 1 << 16;
    let mut copy = String::with_capacity(text.len());
    while copy.len() < text.len() {
        let chunk = &text[copy.len()..text.ceil_char_boundary(copy.len() + CHUNK)];
        copy.push_str(chunk);
        meter.spend(chunk.len() / 4).await;
    }
    copy
}

async fn skipped_lines(document: &Document<'_>, meter: &Meter) -> (Vec<usize>, usize) {
    const MOST_NAMED: usize = 6;
    let (mut named, mut more) = (Vec::new(), 0);
    for (line, role) in document.roles(1).take_while(|_| document.case_count() > 0) {
        match role {
            LineRole::Skipped if named.len() < MOST_NAMED => named.push(line),
            LineRole::Skipped => more += 1,
            _ => {}
        }
        meter.spend(32).await;
    }
    (named, more)
}

/// `piece` is the one that the viewer has chosen, for a question to suggest.
pub async fn load(
    input: Input,
    case: usize,
    policy: QuestionPolicy,
    piece: Option<Piece>,
    meter: &Meter,
) -> Loaded {
    let mut loaded = match input {
        Input::Read(loaded) => *loaded,
        Input::Text(text) => {
            let document =
                Document::outline(copied(&text, meter).await.into(), &Options::default(), meter).await;
            Loaded {
                skipped: skipped_lines(&document, meter).await,
                document: document.into(),
                ..Loaded::default()
            }
        }
    };
    let (document, earlier) =
        (loaded.document.clone(), loaded.asking.take().filter(|_| policy == QuestionPolicy::Again));
    if earlier.is_none() {
        loaded.case = case.min(document.case_count().saturating_sub(1));
        let (puzzle, reading) = document.read(loaded.case, meter).await;
        let error =
            puzzle.as_ref().err().or(document.fault()).filter(|_| !document.text().trim_start().is_empty());
        (loaded.error, loaded.puzzle, loaded.reading) = (error.cloned(), puzzle.ok(), reading);
        let (format, garden) = document.settings(loaded.case);
        (loaded.format, loaded.garden) = (format, document.is_garden().then_some(garden));
        loaded.case_line = (document.case_count() > 1).then(|| document.lines_of(loaded.case).start);
    }
    let asking = if earlier.is_some() { earlier } else { question(&loaded, policy, piece, meter).await };
    if let Some(asking) = asking {
        loaded.asking = Some(previewed(&document, loaded.case, asking, meter).await);
    }
    loaded
}

/// The question, with every suggestion taken.
async fn question(
    loaded: &Loaded,
    policy: QuestionPolicy,
    piece: Option<Piece>,
    meter: &Meter,
) -> Option<Asking> {
    let (need, is_placed) = (
        loaded.error.as_ref().and_then(|it| it.need),
        loaded.reading.as_ref().map_or([false; 2], |it| it.is_placed),
    );
    let is_needed = need == Some(Need::Symbols) || policy == QuestionPolicy::Always;
    let could_offer = need == Some(Need::Ends) && is_placed == [false; 2];
    (policy != QuestionPolicy::Never && (is_needed || could_offer)).then_some(())?;
    let question = loaded
        .document
        .question_in_slices(loaded.case, meter)
        .await
        .filter(|it| is_needed || !it.offers.is_empty())?;
    let offer = |nth: usize| {
        let is_marked = question.symbols.iter().any(|symbol| symbol.role == Role::ENDS[nth]);
        question.offers.first().filter(|_| !is_placed[nth] && !is_marked)
    };
    let answers = Answers {
        roles: question.symbols.iter().map(|symbol| symbol.role).collect(),
        piece: piece.filter(|_| loaded.reading.is_none()).unwrap_or(question.piece),
        start: offer(0).and_then(|offer| offer.start),
        goal: offer(1).and_then(|offer| offer.goal),
        is_for_all: true,
    };
    Some(Asking { question, answers, problem: None, preview: None, text: Rc::default() })
}

async fn previewed(document: &Document<'_>, case: usize, asking: Asking, meter: &Meter) -> Asking {
    let answered = document.answered(case, &asking.question, &asking.answers, meter).await;
    let (puzzle, reading) = answered.read(case, meter).await;
    // An end that is only missing can be placed afterwards.
    let is_placed = asking.answers.start.or(asking.answers.goal).is_some();
    let problem =
        puzzle.err().filter(|error| error.need != Some(Need::Ends) || is_placed).map(|error| error.message);
    let preview = reading.and_then(|it| it.shown).or(asking.preview);
    Asking { problem, preview, text: Rc::new(answered.text().into()), ..asking }
}
