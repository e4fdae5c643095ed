//! The legends people paste, and the choice among them from a grid's whole set of symbols.

use super::cells::Cells;
use super::{Format, Need, Options, ReadError, Role, Symbol, quote};
use crate::puzzles::Piece;

pub struct Legend {
    pub format: Format,
    /// The symbols for floor, hole, fragile, start and goal. The first of each is the one written.
    pub symbols: [&'static str; 5],
    /// Unless it is asked for, the legend fits only a grid that has one of these.
    telltales: &'static str,
    pub piece: Piece,
}

const ROLES: [Role; 5] = [Role::Floor, Role::Hole, Role::Fragile, Role::Start, Role::Goal];

const fn legend(format: Format, symbols: [&'static str; 5], telltales: &'static str, piece: Piece) -> Legend {
    Legend { format, symbols, telltales, piece }
}

pub static LEGENDS: [Legend; 9] = [
    legend(Format::Judge, [".", "#", "E", "X", "O"], "XxOoEe", Piece::Block),
    legend(Format::Course, ["o", "-", ".", "S", "T"], "o-", Piece::Block),
    legend(Format::Kata, ["1", "0", "", "B", "X"], "BbXx", Piece::Block),
    legend(Format::Homework, ["O", "X", "", "S", "G"], "SsGg", Piece::Block),
    legend(Format::Maze, [". ", "#", "", "S", "G"], "#.SsGg", Piece::Walker),
    legend(Format::Maze, [". ", "#", "", "S", "E"], "Ee", Piece::Walker),
    legend(Format::Maze, [". ", "#", "", "S", "T"], "Tt", Piece::Walker),
    legend(Format::Maze, [". ", "#", "", "A", "B"], "AaBb", Piece::Walker),
    legend(Format::MovingAi, [".GS", "@OTW", "", "", ""], "", Piece::Walker),
];

impl Legend {
    fn role(&self, code: u8, any_case: bool) -> Option<Role> {
        let matches = |symbol: u8| symbol == code || (any_case && symbol.eq_ignore_ascii_case(&code));
        ROLES.into_iter().find(|&role| self.symbols[role as usize].bytes().any(matches))
    }
}

/// Whether one legend has all of these capital letters.
pub fn could_spell(letters: &[char]) -> bool {
    let has = |legend: &Legend, letter: char| letter.is_ascii() && legend.role(letter as u8, true).is_some();
    LEGENDS.iter().any(|legend| letters.iter().all(|&letter| has(legend, letter)))
}

/// Whether a row has any symbol but a maze's walls, ends and spaces.
pub fn has_visible_floor(row: &str) -> bool {
    row.contains(|c: char| !c.is_whitespace() && !"#SGETAB".contains(c.to_ascii_uppercase()))
}

/// What a grid's symbols mean.
pub struct Meaning {
    pub roles: Vec<(u8, Role)>,
    /// `None` if the options gave every meaning.
    pub legend: Option<&'static Legend>,
}

/// How one legend would read the symbols.
struct Fit {
    legend: &'static Legend,
    roles: Vec<Option<Role>>,
}

impl Fit {
    fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    fn unknown(&self) -> usize {
        self.roles.iter().filter(|role| role.is_none()).count()
    }
}

pub fn choose(cells: &Cells, format: Option<Format>, options: &Options) -> Result<Meaning, ReadError> {
    let codes = distinct_codes(cells);
    let given =
        |code| (!options.legend.is_empty()).then(|| options.legend.get(&cells.name(code)).copied()).flatten();
    let given: Vec<Option<Role>> = codes.iter().map(|&code| given(code)).collect();
    let meaning = |roles: &[Option<Role>], legend| {
        Ok(Meaning { roles: codes.iter().copied().zip(roles.iter().flatten().copied()).collect(), legend })
    };
    if !given.contains(&None) {
        return meaning(&given, None);
    }

    let is_open = |legend: &&Legend| match format {
        Some(format) => legend.format == format,
        None => codes
            .iter()
            .zip(&given)
            .any(|(code, role)| role.is_none() && legend.telltales.as_bytes().contains(code)),
    };
    let fits = |any_case| -> Vec<Fit> {
        let roles = |legend: &Legend| {
            codes.iter().zip(&given).map(|(&code, role)| role.or(legend.role(code, any_case))).collect()
        };
        LEGENDS.iter().filter(is_open).map(|legend| Fit { legend, roles: roles(legend) }).collect()
    };
    let is_playable = |fit: &Fit| {
        (fit.has(Role::Start) || options.from.is_some()) && (fit.has(Role::Goal) || options.to.is_some())
    };
    for any_case in [false, true] {
        let fits = fits(any_case);
        let mut playable = fits.iter().filter(|fit| fit.unknown() == 0 && is_playable(fit));
        let Some(first) = playable.next() else { continue };
        let differs = |other: &&Fit| {
            other.roles != first.roles
                || (other.legend.piece != first.legend.piece && options.piece.is_none())
        };
        let Some(other) = playable.find(differs) else { return meaning(&first.roles, Some(first.legend)) };
        let (a, b) = (first.legend.format.title(), other.legend.format.title());
        return Err(ask(
            cells,
            &codes,
            &given,
            &format!("this could be the {a} or a {b}, which read it differently"),
        ));
    }

    let ends = |fit: &Fit| usize::from(fit.has(Role::Start)) + usize::from(fit.has(Role::Goal));
    let is_near = |fit: &Fit| {
        let known = codes.len() - fit.unknown();
        (ends(fit) == 2 && known > 2) || (ends(fit) > 0 && known >= fit.unknown().max(2))
    };
    let nearest = fits(true).into_iter().min_by_key(|fit| (fit.unknown(), 2 - ends(fit)));
    match nearest {
        Some(fit) if fit.unknown() == 0 => meaning(&fit.roles, Some(fit.legend)),
        Some(fit) if format.is_some() || is_near(&fit) => {
            let stray = fit.roles.iter().position(Option::is_none).map_or(0, |nth| codes[nth]);
            let known: Vec<String> =
                fit.legend.symbols.concat().replace(' ', "").chars().map(String::from).collect();
            let (name, title) = (describe(&cells.name(stray)), fit.legend.format.title());
            Err(ask(
                cells,
                &codes,
                &fit.roles,
                &format!("{name} is no symbol of the {title} ({})", known.join(" ")),
            ))
        }
        _ => Err(ask(cells, &codes, &given, "no known legend has these symbols")),
    }
}

fn describe(name: &str) -> String {
    match name {
        "space" => "a space".into(),
        "empty" => "an empty cell".into(),
        _ => quote(name),
    }
}

/// An error at the first cell with no meaning, which lists every symbol.
fn ask(cells: &Cells, codes: &[u8], roles: &[Option<Role>], cause: &str) -> ReadError {
    let symbols: Vec<Symbol> =
        codes.iter().zip(roles).map(|(&code, &role)| Symbol { name: cells.name(code), role }).collect();
    let unknown = roles.iter().position(Option::is_none).map_or(0, |nth| codes[nth]);
    let (row, col) = cells.find(unknown).unwrap_or_default();
    let open: Vec<String> =
        symbols.iter().filter(|it| it.role.is_none()).take(12).map(|it| describe(&it.name)).collect();
    let question = if open.len() == 1 && cause.starts_with(&open[0]) { "it".into() } else { open.join(", ") };
    cells.error(row, col, format!("{cause}; say what is meant by {question}")).needing(Need::Legend(symbols))
}

/// The codes in use, in the order they first appear.
fn distinct_codes(cells: &Cells) -> Vec<u8> {
    #![expect(clippy::needless_bitwise_bool, reason = "a short circuit would not vectorise")]
    let (mut codes, mut is_seen) = (Vec::new(), [false; 256]);
    for row in &cells.rows {
        // Comparing with a few known symbols is done sixteen cells at a time; a table is not.
        let is_known = |&first: &u8| {
            let known: [u8; 6] = std::array::from_fn(|nth| codes.get(nth).copied().unwrap_or(first));
            row.codes
                .iter()
                .fold(true, |all, &code| all & known.iter().fold(false, |any, &it| any | (it == code)))
        };
        if !codes.first().is_some_and(is_known) {
            codes.extend(
                row.codes.iter().filter(|&&code| !std::mem::replace(&mut is_seen[usize::from(code)], true)),
            );
        }
    }
    codes
}
