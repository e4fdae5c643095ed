//! Times the crate beside the `pathfinding` crate's `bfs`, on the judge-format files that it is given.
//! Both start from a board in memory and end with a route. `npm run bench` runs this.
//! After `--searches` it times the other rules and algorithms instead.

mod searches;

use pathfinding::prelude::bfs;
use std::time::Instant;
use tumbleweed_bfs::puzzles::Piece;
use tumbleweed_bfs::read::{Document, Options};

/// Row, column and pose.
type State = (i32, i32, u8);

const ROLLS: [[State; 4]; 3] = [
    [(-2, 0, 2), (1, 0, 2), (0, -2, 1), (0, 1, 1)],
    [(-1, 0, 1), (1, 0, 1), (0, -1, 0), (0, 2, 0)],
    [(-1, 0, 0), (2, 0, 0), (0, -1, 2), (0, 1, 2)],
];
const STEPS: [State; 4] = [(-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0)];

fn peer(rows: &[&[u8]], piece: Piece) -> Option<usize> {
    let at = |row: i32, col: i32| {
        rows.get(row as usize).and_then(|it| it.get(col as usize)).copied().unwrap_or(b'#')
    };
    let find =
        |symbol| (0..).zip(rows).find_map(|(row, it)| Some((row, memchr::memchr(symbol, it)? as i32, 0)));
    let is_legal = move |&(row, col, pose): &State| {
        let other = at(row + i32::from(pose == 2), col + i32::from(pose == 1));
        at(row, col) != b'#' && other != b'#' && (other != b'E' || pose != 0 || piece == Piece::Walker)
    };
    let next = |&(row, col, pose): &State| {
        let moves = if piece == Piece::Block { ROLLS[usize::from(pose)] } else { STEPS };
        moves.map(|(down, across, pose)| (row + down, col + across, pose)).into_iter().filter(is_legal)
    };
    let goal = find(b'O')?;
    bfs(&find(b'X')?, next, |&state| state == goal).map(|path| path.len() - 1)
}

/// The median in milliseconds, and the answer.
fn time(solve: impl Fn() -> Option<usize>) -> (f64, Option<usize>) {
    let mut runs = [(); 9].map(|()| {
        let started = Instant::now();
        let answer = solve();
        (started.elapsed(), answer)
    });
    runs.sort();
    (runs[4].0.as_secs_f64() * 1000.0, runs[4].1)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    if std::env::args().any(|argument| argument == "--searches") {
        return arguments.as_chunks().0.iter().try_for_each(searches::race);
    }
    for path in arguments {
        let text = std::fs::read_to_string(&path)?;
        let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
        for piece in [Piece::Block, Piece::Walker] {
            let (puzzle, _) =
                Document::new(&text, Options { piece: Some(piece), ..Options::default() }).case(0)?;
            let (ours, answer) = time(|| puzzle.clone().route().ok()?.map(|route| route.len()));
            let (theirs, expected) = time(|| peer(&rows, piece));
            assert_eq!(answer, expected, "{path}");
            println!("{piece:?} {ours} {theirs}");
        }
    }
    Ok(())
}
