//! Each of the walker's rules and searches beside the `pathfinding` crate's, on the boards that rules.js makes.

use pathfinding::prelude::{astar, bfs, bfs_bidirectional, dfs, dijkstra};
use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use tumbleweed_bfs::puzzles::Strategy;
use tumbleweed_bfs::read::{Document, Options};
use tumbleweed_bfs::search::Algorithm;

/// Row, column, and whatever else the rule needs.
type State = (i16, i16, u8);
type Offset = (i16, i16);

const FOUR: [Offset; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const EIGHT: [Offset; 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
const KNIGHT: [Offset; 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
/// The peer's costs are whole, so these stand for 1 and √2.
const ONE: u64 = 1_000_000_000;
const ROOT: u64 = 1_414_213_562;

struct Peer<'a> {
    rows: Vec<&'a [u8]>,
    start: State,
    algorithm: Algorithm,
}

impl Peer<'_> {
    /// The symbol of a cell, unless it is off the board.
    fn at(&self, row: i16, col: i16) -> Option<u8> {
        self.rows.get(row as usize)?.get(col as usize).copied()
    }

    fn floor(&self, row: i16, col: i16) -> Option<u8> {
        self.at(row, col).filter(|&symbol| symbol != b'#')
    }

    /// `step` is given a state with its cell moved, and the move. The goal needs the bits of `wanted`.
    fn search<const N: usize>(
        &self,
        offsets: [Offset; N],
        wanted: u8,
        step: impl Fn(State, Offset) -> Option<(State, u64)> + Copy,
    ) -> Option<u64> {
        let (start, last) = (&self.start, self.rows.len() as i16 - 1);
        let priced = move |&(row, col, held): &State| {
            offsets.into_iter().filter_map(move |by| step((row + by.0, col + by.1, held), by))
        };
        let next = move |state: &State| priced(state).map(|it| it.0);
        let wins = |state: &State| (state.0, state.1, state.2 & wanted) == (last, last, wanted);
        let gap = |state: &State| (2 * last - state.0 - state.1) as u64 * ONE;
        let moves = |path: Vec<State>| (path.len() as u64 - 1) * ONE;
        match self.algorithm {
            Algorithm::Bfs => bfs(start, next, wins).map(moves),
            Algorithm::Dijkstra => dijkstra(start, priced, wins).map(|it| it.1),
            Algorithm::Astar => astar(start, priced, gap, wins).map(|it| it.1),
            // It has no greedy search, but that is A* with free moves.
            Algorithm::Greedy => {
                astar(start, |it| next(it).map(|to| (to, 0)), gap, wins).map(|it| moves(it.0))
            }
            // It takes the first move first, and ours the last.
            Algorithm::Dfs => dfs(*start, |it| next(it).rev(), wins).map(moves),
            Algorithm::TwoWay => bfs_bidirectional(start, &(last, last, 0), next, next).map(moves),
        }
    }

    fn solve(&self, rule: &str) -> Option<u64> {
        let plain = |to: State, _| self.floor(to.0, to.1).map(|_| (to, ONE));
        let priced = |price: fn(u8) -> u8| {
            move |to: State, _| self.floor(to.0, to.1).map(|symbol| (to, u64::from(price(symbol)) * ONE))
        };
        match rule {
            "moves 8" => self.search(EIGHT, 0, plain),
            "moves knight" => self.search(KNIGHT, 0, plain),
            "moves slide" => self.search(FOUR, 0, |(mut row, mut col, _), by| {
                self.floor(row, col)?;
                while self.floor(row + by.0, col + by.1).is_some() {
                    (row, col) = (row + by.0, col + by.1);
                }
                Some(((row, col, 0), ONE))
            }),
            "moves octile" => self.search(EIGHT, 0, |to @ (row, col, _), by| {
                self.floor(row, col)?;
                if by.0 == 0 || by.1 == 0 {
                    return Some((to, ONE));
                }
                self.floor(row - by.0, col).and(self.floor(row, col - by.1)).map(|_| (to, ROOT))
            }),
            "key" => self.search(FOUR, 0, |(row, col, keys), _| match self.floor(row, col)? {
                key @ b'a'..=b'c' => Some(((row, col, keys | 1 << (key - b'a')), ONE)),
                door @ b'A'..=b'C' if keys >> (door - b'A') & 1 == 0 => None,
                _ => Some(((row, col, keys), ONE)),
            }),
            "collect" => {
                let items: Vec<Offset> = (0..)
                    .zip(&self.rows)
                    .flat_map(|(row, it)| memchr::memchr_iter(b'*', it).map(move |col| (row, col as i16)))
                    .collect();
                self.search(FOUR, (1 << items.len()) - 1, |(row, col, held), _| {
                    let item = (self.floor(row, col)? == b'*').then(|| items.binary_search(&(row, col)).ok());
                    Some(((row, col, held | item.flatten().map_or(0, |nth| 1 << nth)), ONE))
                })
            }
            "break" => self.search(FOUR, 0, |(row, col, broken), _| {
                let broken = broken + u8::from(self.at(row, col)? == b'#');
                (broken <= 2).then_some(((row, col, broken), ONE))
            }),
            "climb" => self.search(FOUR, 0, |to @ (row, col, _), by| {
                (self.floor(row, col)? <= self.at(row - by.0, col - by.1)? + 1).then_some((to, ONE))
            }),
            "cost" => self.search(FOUR, 0, priced(|symbol| if symbol == b'~' { 5 } else { 1 })),
            "cost digits" => self.search(FOUR, 0, priced(|symbol| symbol - b'0')),
            "turn" => self.search(FOUR, 0, |(row, col, facing), by| {
                let way = 4 + 2 * u8::from(by.0 == 0) + u8::from(by.0 + by.1 > 0);
                let turns = if facing == 0 { 0 } else { [0, 2, 1, 1][usize::from(way ^ facing)] };
                self.floor(row, col).map(|_| ((row, col, way), (1 + 3 * turns) * ONE))
            }),
            _ => self.search(FOUR, 0, plain),
        }
    }
}

/// Prints the median milliseconds for our answer, the peer's route and, by the usual search, our route.
pub fn race([rule, algorithm, path]: &[String; 3]) -> Result<(), Box<dyn Error>> {
    let (text, algorithm) =
        (std::fs::read_to_string(path)?, serde_json::from_value(algorithm.as_str().into())?);
    let (puzzle, _) = Document::new(&text, Options::default()).case(0)?;
    let rows: Vec<&[u8]> =
        text.lines().skip(1).take_while(|it| !it.contains(' ')).map(str::as_bytes).collect();
    let start = text.lines().find_map(|it| it.strip_prefix("start ")?.split_once(',')).ok_or("no start")?;
    let peer = Peer { rows, start: (start.0.parse::<i16>()? - 1, start.1.parse::<i16>()? - 1, 0), algorithm };
    let strategy = Strategy { algorithm: Some(algorithm), ..Strategy::default() };

    let ours = puzzle.solve_by(&strategy)?.cost().map_or(-1.0, |cost| cost.as_f64());
    let theirs = peer.solve(rule).map_or(-1.0, |cost| cost as f64 / ONE as f64);
    // The two break a greedy search's ties differently.
    assert!((ours - theirs).abs() < 1e-4 || algorithm == Algorithm::Greedy, "{rule}: {ours} and {theirs}");

    let tasks: [&dyn Fn(); 3] =
        [&|| _ = black_box(puzzle.solve_by(&strategy)), &|| _ = black_box(peer.solve(rule)), &|| {
            _ = black_box(puzzle.clone().route());
        }];
    let tasks = &tasks[..if rule.starts_with("plain") { 2 } else { 3 }];
    let mut times = vec![Vec::new(); tasks.len()];
    for _ in 0..5 {
        for (task, times) in tasks.iter().zip(&mut times) {
            let started = Instant::now();
            task();
            times.push(started.elapsed().as_secs_f64() * 1000.0);
        }
    }
    let median = |mut times: Vec<f64>| times.select_nth_unstable_by(2, f64::total_cmp).1.to_string();
    println!("{}", times.into_iter().map(median).collect::<Vec<_>>().join(" "));
    Ok(())
}
