//! Cuts source code into tokens. One set serves C, Java, C#, Python, JavaScript, JSON and numpy's output,
//! since they write lists and strings alike.

use crate::read::even::Even;
use crate::read::position::line_from;
use crate::read::words::{opening, reads_as_words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Open,
    Close,
    /// A string on one line. The token is what the quotes hold.
    Text,
    /// The same, where a backslash is only a backslash.
    RawText,
    /// A string of many lines.
    Lines,
    /// A name, a number, or any other run of symbols.
    Bare,
    Comma,
    Semicolon,
    /// `=` or `:`.
    Key,
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
}

pub struct Tokens<'a> {
    code: &'a str,
    at: usize,
    /// The last token that was not a comma.
    previous: TokenKind,
    /// A string of many lines may open only where a value is due, or a stray quote would swallow the rows below.
    is_value_due: bool,
    /// The closing marks that the rest of the code is known not to have, so that each is looked for once.
    absent: Vec<&'static str>,
}

/// How strings of many lines open and close.
const LONG_QUOTES: [(&str, &str); 7] = [
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("`", "`"),
    ("@\"", "\""),
    ("R\"(", ")\""),
    ("r#\"", "\"#"),
    ("r\"\"\"", "\"\"\""),
];

impl<'a> Tokens<'a> {
    pub fn new(code: &'a str) -> Self {
        Self { code, at: 0, previous: TokenKind::LineEnd, is_value_due: false, absent: Vec::new() }
    }

    /// Goes on from the start of a later line.
    pub fn skip_to(&mut self, at: usize) {
        (self.at, self.previous, self.is_value_due) = (at, TokenKind::LineEnd, false);
    }

    /// After an opening bracket: if the list is all single cells, passes over all but a few, which tell as much.
    /// Returns how many bytes that was.
    pub fn skip_even_cells(&mut self) -> usize {
        let list = self.code[self.at..].trim_start_matches(' ');
        let is_closed =
            |even: &Even| list[even.len()..].trim_start_matches([' ', ',']).starts_with([']', '}']);
        let even = Even::opening(list).filter(|it| it.separator == ',').filter(is_closed);
        let skipped = even.map_or(0, |even| self.code.len() - self.at - list.len() + even.len_before_last(3));
        self.at += skipped;
        skipped
    }

    fn take(&mut self, kind: TokenKind, length: usize) -> Token<'a> {
        self.at += length;
        Token { kind, text: &self.code[self.at - length..self.at] }
    }

    fn find(&mut self, rest: &str, close: &'static str) -> Option<usize> {
        (!self.absent.contains(&close)).then_some(())?;
        let found = rest.find(close);
        self.absent.extend(found.is_none().then_some(close));
        found
    }

    /// Takes a string whose opening quotes are `open` bytes long.
    fn string(&mut self, open: usize, close: &'static str) -> Option<Token<'a>> {
        let inside = &self.code[self.at + open..];
        let text = &inside[..self.find(inside, close)?];
        self.at += open + text.len() + close.len();
        Some(Token {
            kind: if text.contains(['\n', '\r']) { TokenKind::Lines } else { TokenKind::RawText },
            text,
        })
    }

    fn short_string(&mut self, prefix: usize, quote: u8) -> Option<Token<'a>> {
        let (inside, is_raw) = (&self.code[self.at + prefix + 1..], self.code[self.at..].starts_with('r'));
        let mut length = 0;
        loop {
            let rest = inside.as_bytes().get(length..)?;
            let end = memchr::memchr3(quote, b'\\', b'\n', rest).unwrap_or(rest.len());
            length += memchr::memchr(b'\r', &rest[..end]).or((end < rest.len()).then_some(end))?;
            match inside.as_bytes()[length] {
                b'\\' if !inside[length + 1..].starts_with(['\n', '\r']) => {
                    length += 1 + usize::from(!is_raw);
                }
                byte if byte == quote => break,
                _ => {
                    return (quote == b'"' && self.is_value_due)
                        .then(|| self.string(prefix + 1, "\""))
                        .flatten();
                }
            }
        }
        self.at += prefix + length + 2;
        Some(Token {
            kind: if is_raw { TokenKind::RawText } else { TokenKind::Text },
            text: &inside[..length],
        })
    }

    fn any_string(&mut self) -> Option<Token<'a>> {
        let rest = &self.code[self.at..];
        let prefix = usize::from(
            rest.starts_with(['r', 'f', 's', 'b', 'u', 'L']) && rest[1..].starts_with(['"', '\'']),
        );
        let long = |skip: usize| {
            LONG_QUOTES.into_iter().find(|it| rest[skip..].starts_with(it.0)).map(|it| (skip, it))
        };
        match (long(0).or_else(|| long(prefix)), rest.as_bytes()[prefix]) {
            (Some((skip, (open, close))), _) => self.string(skip + open.len(), close),
            (None, quote @ (b'"' | b'\'')) => self.short_string(prefix, quote),
            _ => None,
        }
    }

    /// The length of the comment that begins here.
    fn comment(&mut self) -> Option<usize> {
        let rest = &self.code[self.at..];
        if rest.starts_with("/*") {
            return self.find(rest, "*/").map(|end| end + 2);
        }
        // `#` and `%` are also cells, in a list that has no quotes.
        let is_comment = rest.starts_with("//")
            || rest.strip_prefix(['#', '%']).is_some_and(|after| {
                let after = opening(after).split(['\n', '\r', ']', '}']).next().unwrap_or(after).trim();
                let is_ruler = after.contains('1')
                    && after.bytes().all(|byte| byte.is_ascii_digit() || b" ,".contains(&byte));
                matches!(self.previous, TokenKind::Close | TokenKind::Text | TokenKind::RawText)
                    || (after.starts_with(char::is_alphanumeric) && reads_as_words(after))
                    || (is_ruler && self.previous == TokenKind::LineEnd)
            });
        is_comment.then(|| line_from(self.code, self.at).0.len())
    }

    fn token(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = &self.code[self.at..];
            let kind = match *rest.as_bytes().first()? {
                b' ' | b'\t' => {
                    self.at += 1;
                    continue;
                }
                b'/' | b'#' | b'%' if let Some(length) = self.comment() => {
                    self.at += length;
                    continue;
                }
                b'0'..=b'9' => TokenKind::Bare,
                b'[' | b'{' | b'(' => TokenKind::Open,
                b']' | b'}' | b')' => TokenKind::Close,
                b',' => TokenKind::Comma,
                b';' => TokenKind::Semicolon,
                b'=' | b':' => TokenKind::Key,
                b'\n' | b'\r' => TokenKind::LineEnd,
                _ if let Some(token) = self.any_string() => return Some(token),
                _ if let Some(space) = rest.chars().next().filter(|c| c.is_whitespace()) => {
                    self.at += space.len_utf8();
                    continue;
                }
                _ => TokenKind::Bare,
            };
            let ends = |byte: u8| b" \t\n\r[]{}(),;=:\"'`".contains(&byte);
            let rest_of_run = || rest.bytes().skip(1).position(ends).unwrap_or(rest.len() - 1);
            return Some(self.take(kind, 1 + if kind == TokenKind::Bare { rest_of_run() } else { 0 }));
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let token = self.token()?;
        self.is_value_due = token.kind == TokenKind::Key || token.text == "(";
        self.previous = if token.kind == TokenKind::Comma { self.previous } else { token.kind };
        Some(token)
    }
}

/// The cells of a list, each with whether it may hold escapes.
pub fn items(list: &str) -> impl Iterator<Item = (&str, bool)> {
    let cells = Tokens { previous: TokenKind::Open, ..Tokens::new(list) }.filter(|it| {
        matches!(it.kind, TokenKind::Bare | TokenKind::Key | TokenKind::Text | TokenKind::RawText)
    });
    cells.map(|token| (token.text, token.kind == TokenKind::Text && token.text.contains('\\')))
}
