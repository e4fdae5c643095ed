//! The one undo history. Typing, pasting, drawing, placing and answering are all changes to a text.

/// The oldest steps are dropped once the steps hold this many bytes: two of the longest texts.
const MOST_KEPT: usize = 128 << 20;

/// What a step restores besides the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Context {
    pub case: usize,
    /// Tells apart the texts that have been opened. Editing a text keeps its number.
    pub text_id: u32,
}

/// Turns a text into another by replacing all but its first `head` and last `tail` bytes.
struct Splice {
    head: usize,
    tail: usize,
    middle: String,
    context: Context,
}

#[derive(Default)]
pub struct History {
    done: Vec<Splice>,
    undone: Vec<Splice>,
    /// While a gesture is under way, the steps that it took from `undone`.
    gesture: Option<Vec<Splice>>,
}

/// How many bytes two runs of chunks have in common. Whole chunks compare far faster than bytes.
fn shared<'a>(
    chunks: impl Iterator<Item = (&'a [u8], &'a [u8])>,
    in_chunk: impl Fn(&[u8], &[u8]) -> usize,
) -> usize {
    let mut count = 0;
    for (a, b) in chunks {
        if a != b {
            return count + in_chunk(a, b);
        }
        count += a.len();
    }
    count
}

/// The lengths of the head and of the tail that two texts share. They do not overlap.
fn shared_ends(a: &str, b: &str) -> (usize, usize) {
    const CHUNK: usize = 4096;
    let is_same = |(a, b): &(&u8, &u8)| a == b;
    let heads = a.as_bytes().chunks(CHUNK).zip(b.as_bytes().chunks(CHUNK));
    let head = a.floor_char_boundary(shared(heads, |a, b| a.iter().zip(b).take_while(is_same).count()));
    let tails = a.as_bytes()[head..].rchunks(CHUNK).zip(b.as_bytes()[head..].rchunks(CHUNK));
    let tail = shared(tails, |a, b| a.iter().rev().zip(b.iter().rev()).take_while(is_same).count());
    (head, a.len() - a.ceil_char_boundary(a.len() - tail))
}

impl Splice {
    /// The text that this step makes of `text`, and the step that leads back.
    fn apply(&self, text: &str, context: Context) -> (String, Self) {
        let (head, tail) = (self.head, text.len() - self.tail);
        let back = Self { middle: text[head..tail].into(), context, ..*self };
        ([&text[..head], &self.middle, &text[tail..]].concat(), back)
    }
}

impl History {
    /// Notes a change. All the changes until [`end_gesture`](Self::end_gesture) are one step.
    pub fn record(&mut self, before: &str, after: &str, context: Context) {
        let (head, tail) = shared_ends(before, after);
        if let Some(step) = self.done.last_mut().filter(|_| self.gesture.is_some()) {
            let (head, tail, end) = (head.min(step.head), tail.min(step.tail), before.len());
            let parts = [&before[head..step.head], &step.middle, &before[end - step.tail..end - tail]];
            *step = Splice { head, tail, middle: parts.concat(), context: step.context };
        } else {
            self.done.push(Splice { head, tail, middle: before[head..before.len() - tail].into(), context });
            self.gesture = Some(std::mem::take(&mut self.undone));
            self.drop_oldest();
        }
    }

    fn drop_oldest(&mut self) {
        let mut room = MOST_KEPT;
        let fits = |step: &&Splice| room.checked_sub(step.middle.len()).map(|left| room = left).is_some();
        let kept = self.done.iter().rev().take_while(fits).count();
        self.done.drain(..self.done.len() - kept.max(1));
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// Takes back the gesture under way as if it had never begun, so that Redo is as it was.
    pub fn cancel_gesture(&mut self, text: &str) -> Option<(String, Context)> {
        self.undone = self.gesture.take()?;
        let step = self.done.pop()?;
        Some((step.apply(text, step.context).0, step.context))
    }

    /// The text before the last step, or after the last one undone.
    pub fn undo(&mut self, text: &str, context: Context, is_redo: bool) -> Option<(String, Context)> {
        self.end_gesture();
        let Self { done, undone, .. } = self;
        let (from, to) = if is_redo { (undone, done) } else { (done, undone) };
        let step = from.pop()?;
        // A step within one text belongs to the case that it changed, whichever is open now.
        let left = if step.context.text_id == context.text_id { step.context } else { context };
        let (restored, back) = step.apply(text, left);
        to.push(back);
        Some((restored, step.context))
    }

    pub fn context_before(&self) -> Option<Context> {
        self.done.last().map(|step| step.context)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::{Context, History};

    #[test]
    fn random_gestures_undo_and_redo_through_every_version() {
        let mut rng = fastrand::Rng::with_seed(11);
        for filler in [0, 5000].repeat(40) {
            let (mut history, mut versions) = (History::default(), vec!["é".repeat(filler)]);
            for _ in 0..8 {
                let mut text = versions[versions.len() - 1].clone();
                for _ in 0..rng.usize(1..4) {
                    let [a, b] = [(); 2].map(|()| text.floor_char_boundary(rng.usize(..=text.len())));
                    let mut after = text.clone();
                    after.replace_range(a.min(b)..a.max(b), ["", "é", "è", "aa", "🧱é"][rng.usize(..5)]);
                    history.record(&text, &after, Context::default());
                    text = after;
                }
                history.end_gesture();
                versions.push(text);
            }
            for pair in versions.windows(2).rev() {
                assert_eq!(history.undo(&pair[1], Context::default(), false).unwrap().0, pair[0]);
            }
            for pair in versions.windows(2) {
                assert_eq!(history.undo(&pair[0], Context::default(), true).unwrap().0, pair[1]);
            }
        }
    }
}
