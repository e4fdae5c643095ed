//! Puts a person's answers and drawings into a text, with as few rule lines as it takes.
//! Each way of writing is read back before it is used, so the text cannot say something else.

use super::amend::{Edits, Reach, except, no_cells};
use super::document::Document;
use super::legend::{Format, JUDGE, Role};
use super::question::Question;
use super::reading::Reading;
use super::rules::{Modifier, Options, Rule, symbol_lines, written_cell};
use super::strip::LineRole;
use super::symbol::is_single;
use super::write::{Alphabet, mechanism_rules};
use crate::cell::Cell;
use crate::puzzles::{Aim, Board, Edit, Gait, Kind, Piece};
use crate::work::Meter;
use serde::{Deserialize, Serialize};

/// What was chosen in reply to a [`Question`](super::Question).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Answers {
    /// One for each of the question's symbols.
    pub roles: Vec<Role>,
    pub piece: Piece,
    #[serde(default)]
    pub start: Option<[i32; 2]>,
    #[serde(default)]
    pub goal: Option<[i32; 2]>,
    /// The symbols and the piece hold for every case. The ends never do.
    pub is_for_all: bool,
}

async fn reread(text: String, meter: &Meter) -> Document<'static> {
    Document::outline(text.into(), &Options::default(), meter).await
}

/// How much the lines under a drawn board say. Each says all that the one before does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Saying {
    ChangedEnds,
    Piece,
    Symbols,
    Format,
}

impl Document<'_> {
    /// The text with these answers to a case's question written in.
    pub(crate) async fn answered(
        &self,
        case: usize,
        question: &Question,
        answers: &Answers,
        meter: &Meter,
    ) -> Document<'static> {
        let solid = Role::solid_for(answers.piece);
        let chosen = || {
            question
                .symbols
                .iter()
                .zip(answers.roles.iter().map(|&role| if role.is_solid() { solid } else { role }))
        };
        let reach = if answers.is_for_all && self.case_count() > 1 { Reach::Text } else { Reach::Case };
        let written = |says_all: bool, says_piece: bool| {
            let said =
                chosen().filter(|(symbol, role)| says_all || symbol.is_guess || !symbol.role.is_like(*role));
            let mut rules =
                symbol_lines(&said.map(|(symbol, role)| (symbol.symbol.clone(), role)).collect::<Vec<_>>());
            rules.extend(says_piece.then_some(Rule::Piece(answers.piece)));
            self.amended(case, reach, &rules)
        };
        let has_roles = |asked: Question| {
            asked.symbols.len() == answers.roles.len()
                && asked.symbols.iter().zip(chosen()).all(|(it, (_, role))| it.role.is_like(role))
        };
        let mut document = Document::default();
        for (says_all, says_piece) in [(false, false), (false, true), (true, false), (true, true)] {
            document = reread(written(says_all, says_piece), meter).await;
            let has_piece =
                document.read(case, meter).await.1.is_some_and(|it| it.piece == Some(answers.piece));
            if has_piece && document.question_in_slices(case, meter).await.is_some_and(has_roles) {
                break;
            }
        }
        let ends = Role::ENDS.into_iter().zip([answers.start, answers.goal]);
        let ends: Vec<Rule> = ends.filter_map(|(end, place)| Some(Rule::Ends(end, vec![place?]))).collect();
        if ends.is_empty() {
            document
        } else {
            reread(document.amended(case, Reach::Case, &ends), meter).await
        }
    }

    /// The text with a change to a case that was read as `reading`, or why it cannot be written.
    pub(crate) fn edited(&self, case: usize, reading: &Reading, edit: &Edit) -> Result<String, String> {
        match edit {
            Edit::Board(board) => self.with_board(case, reading, board),
            &Edit::End(end, cell) => {
                let rule = Rule::Ends(Role::ENDS[end as usize], vec![written_cell(cell)]);
                Ok(self.amended(case, Reach::Case, &[rule]))
            }
            Edit::Numbers(numbers) => {
                let (mut edits, line) =
                    (Edits::default(), self.unwrapped.strips[self.section(case).start as usize]);
                edits.replace(line.range(), numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
                Ok(edits.apply(self.text()))
            }
        }
    }

    /// The text with `board` in place of a case that was read as `reading`: in its own symbols if
    /// they can hold it, and otherwise in the judge's.
    fn with_board(&self, case: usize, reading: &Reading, board: &Board) -> Result<String, String> {
        if let Some(plain) = self.without_shared_code(case) {
            return plain.with_board(case, reading, board);
        }
        let (before, piece) = reading
            .shown
            .as_ref()
            .and_then(|it| it.board())
            .zip(reading.piece)
            .ok_or("there is no board here")?;
        let own = own_alphabet(reading);
        let judge = Alphabet::of(JUDGE);
        let is_resized = (before.rows, before.cols) != (board.rows, board.cols);
        let mut refusal = String::new();
        let attempts = [
            (&own, Saying::ChangedEnds),
            (&own, Saying::Piece),
            (&own, Saying::Symbols),
            (&judge, Saying::Format),
        ];
        for (alphabet, says) in attempts.into_iter().filter(|it| it.0.can_write(board)) {
            let mut rules =
                end_rules(alphabet, board, (says < Saying::Symbols && !is_resized).then_some(before));
            rules.extend((says >= Saying::Piece).then_some(Rule::Piece(piece)));
            // A header of two numbers may take the place of one that said so.
            let has_new_header = is_resized || says == Saying::Format;
            rules.extend(
                (reading.is_octile && has_new_header)
                    .then_some(Rule::Modifier(Modifier::Moves(Gait::Octile))),
            );
            rules.extend(if says >= Saying::Symbols { alphabet.rules(piece) } else { Vec::new() });
            rules.extend((says == Saying::Format).then_some(Rule::Format(Format::Judge)));
            let has_new_mechanisms =
                is_resized || (&before.switches, &before.splits) != (&board.switches, &board.splits);
            rules.extend(mechanism_rules(board).filter(|_| has_new_mechanisms));

            let mut edits = Edits::default();
            self.replace_rows(case, board, &alphabet.rows(board), has_new_header, &mut edits);
            let is_kept =
                |rule: &Rule| !(has_new_mechanisms && matches!(rule, Rule::Switch(_) | Rule::Split(_)));
            self.unsay(case, Reach::Case, &mut edits, |old| except(&rules)(old).filter(is_kept));
            self.say(case, Reach::Case, &rules, &mut edits);
            let text = edits.apply(self.text());
            let document = Document::new(&text, Options::default());
            let (puzzle, read) = document.read_at_once(case);
            let is_same = |it: &Reading| {
                let read = it.shown.as_ref().and_then(|it| it.board());
                it.piece == Some(piece) && read.is_some_and(|read| is_written_as(board, read))
            };
            if read.as_ref().is_some_and(is_same) && document.case_count() == self.case_count() {
                drop(document);
                return Ok(text);
            }
            refusal =
                puzzle.err().map_or("that cannot be written into this text".into(), |error| error.message);
        }
        Err(refusal)
    }

    /// Code goes with the rows that it holds. A header stays, unless it has to change.
    fn replace_rows(&self, case: usize, board: &Board, rows: &str, has_new_header: bool, edits: &mut Edits) {
        let range = self.section(case).range();
        let (mut old, header) = (
            self.strips_with(range.clone(), LineRole::Row),
            self.strips_with(range, LineRole::Header).next(),
        );
        let Some(first) = old.next() else { return };
        let lines = self.code_or_lines(first.start as usize..old.next_back().unwrap_or(first).end as usize);
        match header
            .filter(|it| it.start < first.start && (has_new_header || it.start as usize >= lines.start))
        {
            Some(header) => {
                let start = self.code_or_lines(header.range()).start;
                edits.replace(start..lines.end, format!("{} {}\n{rows}", board.rows, board.cols));
            }
            None => edits.replace(lines, rows),
        }
    }
}

/// Whether `read` is what `drawn` was meant to be. An end's own symbol replaces the kind under it,
/// and plain floor takes whatever the lines say of its symbol.
fn is_written_as(drawn: &Board, read: &Board) -> bool {
    let keeps_kind = |index: usize| {
        let (own, cell) =
            (drawn.features.kind(index), Cell::new((index / drawn.cols) as i32, (index % drawn.cols) as i32));
        *own == Kind::plain(String::new())
            || own == read.features.kind(index)
            || drawn.is_start(cell)
            || drawn.is_goal(cell)
    };
    (drawn.cols, &drawn.tiles, &drawn.starts, &drawn.goals, drawn.aim)
        == (read.cols, &read.tiles, &read.starts, &read.goals, read.aim)
        && (&drawn.switches, &drawn.splits) == (&read.switches, &read.splits)
        && (0..drawn.features.kind_by_cell.len()).all(keeps_kind)
}

/// A case's own symbols where they can stand side by side, and the judge's for the rest.
fn own_alphabet(reading: &Reading) -> Alphabet {
    let mut alphabet = Alphabet::of(reading.legend.unwrap_or(JUDGE));
    let named = |role: Role| {
        let is_usable =
            |it: &&(String, Role)| it.1.is_like(role) && is_single(&it.0) && !it.0.trim().is_empty();
        reading.named.iter().find(is_usable).map(|it| it.0.clone())
    };
    for (symbol, role) in alphabet.tiles.iter_mut().zip(Alphabet::TILES) {
        *symbol = named(role).unwrap_or(std::mem::take(symbol));
    }
    for (nth, role) in Role::ENDS.into_iter().enumerate() {
        let of_legend = alphabet.ends[nth].take().filter(|_| reading.legend.is_some());
        alphabet.ends[nth] = named(role).or(of_legend).filter(|_| !reading.is_placed[nth]);
    }
    alphabet
}

/// Lines for the ends that have no symbol, unless they are where they were.
fn end_rules(alphabet: &Alphabet, board: &Board, before: Option<&Board>) -> Vec<Rule> {
    let (now, was) = ([&board.starts, &board.goals], before.map(|before| [&before.starts, &before.goals]));
    let rule = |nth: usize| match alphabet.ends[nth] {
        _ if nth == 1 && board.aim != Aim::Goals => None,
        Some(_) => Some(no_cells(Role::ENDS[nth])),
        None if was.as_ref().is_some_and(|was| was[nth] == now[nth]) => None,
        None => Some(Rule::Ends(Role::ENDS[nth], now[nth].iter().copied().map(written_cell).collect())),
    };
    (0..2).filter_map(rule).collect()
}
