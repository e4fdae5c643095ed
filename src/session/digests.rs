//! Pins what the examples look like and say at several moments, so that a change to either is deliberate.
//! Run the test with `RECORD_DIGESTS=1` to accept a change.

use super::{Mode, PlayKey, Session, Stride, Views};
use crate::picture::Palette;
use crate::puzzles::{Board, Piece};
use crate::read::{Format, write_board};
use std::fmt::Write;

const PATH: &str = "tests/data/digests.txt";
/// The parts of a report that are shown as they stand.
const SHOWN: [&str; 15] = [
    "/result/headline",
    "/result/detail",
    "/result/note",
    "/timeline/caption",
    "/timeline/length",
    "/step/took/text",
    "/step/attempts",
    "/step/line",
    "/step/queueLength",
    "/inspection/parent/text",
    "/inspection/routes",
    "/play/message",
    "/tape",
    "/hint",
    "/underPointer",
];

/// FNV-1a, which unlike the standard library's hash is the same in every release.
fn digest(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn picture_and_words(session: &mut Session) -> [u32; 2] {
    while session.work(50_000) {}
    let report = serde_json::to_value(session.report()).unwrap();
    let mut words: String =
        SHOWN.map(|path| report.pointer(path).cloned().unwrap_or_default().to_string()).concat();
    words.extend(session.queue_rows(0, 5).into_iter().map(|row| row.text));
    words.extend(session.route_text(false));
    let picture = session.paint(1.0, &Palette::DARK);
    // Sines differ in their last bits from one machine to another.
    let marks = format!("{:.1?}", picture.marks).replace("-0.0", "0.0");
    [digest(&[bytemuck::cast_slice(&picture.pixels), marks.as_bytes()].concat()), digest(words.as_bytes())]
}

type Scene = (&'static str, fn(&mut Session));

const SCENES: [Scene; 12] = [
    ("start", |_| {}),
    ("move", |session| {
        session.clock.set_stride(Stride::Move);
        (0..13).for_each(|_| session.step(true));
    }),
    ("middle", |session| session.seek(0.6)),
    ("inspected", |session| {
        session.with_pane(|pane| pane.inspect(Some(4)));
        session.hover(Some([250.0, 170.0]));
    }),
    ("end", |session| session.seek(1.0)),
    ("afar", |session| (0..3).for_each(|_| session.zoom(0.5, [200.0, 100.0]))),
    ("views", |session| {
        session.fit();
        session.set_views(Views { tree: true, poses: true, everything: false });
        session.seek(0.7);
    }),
    ("checked", |session| {
        session.set_views(Views::default());
        session.set_mode(Mode::Check);
        session.check_moves("RRDU".into());
    }),
    ("drawn", |session| session.set_mode(Mode::Draw)),
    ("played", |session| {
        session.set_mode(Mode::Play);
        [PlayKey::Right, PlayKey::Hint].into_iter().for_each(|key| session.press_key(key));
        session.tick(9.0);
    }),
    ("watching", |session| session.set_mode(Mode::Watch)),
    ("watched", |session| session.seek(0.43)),
];

#[test]
fn the_examples_look_and_read_as_recorded() {
    let files = std::fs::read_dir("www/examples").unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        let file = std::fs::read_to_string(&path).unwrap();
        (path.file_stem().unwrap().to_string_lossy().into(), file.split_once('\n').unwrap().1.to_owned())
    };
    let made = [
        (Piece::Block, Format::Judge, 200),
        (Piece::Walker, Format::Maze, 15),
        (Piece::Walker, Format::Maze, 151),
    ]
    .map(|(piece, format, side)| {
        (
            format!("{piece:?}-{side}"),
            write_board(&Board::generate(piece, side, side, 1).unwrap(), format, true),
        )
    });
    let mut examples: Vec<(String, String)> = files.map(read).chain(made).collect();
    // Its search runs to the limit.
    examples.retain(|it| it.0 != "garden-3-far");
    examples.sort();
    let mut digests = String::new();
    for (name, text) in examples {
        let mut session = Session::default();
        session.set_size([480.0, 320.0]);
        session.edit(|editor| editor.paste(text));
        for (moment, reach) in SCENES {
            reach(&mut session);
            let [picture, words] = picture_and_words(&mut session);
            writeln!(digests, "{name} {moment} {picture:08x} {words:08x}").unwrap();
        }
    }
    if std::env::var_os("RECORD_DIGESTS").is_some() {
        std::fs::write(PATH, &digests).unwrap();
    }
    let recorded = std::fs::read_to_string(PATH).unwrap();
    let changed: Vec<_> = digests.lines().zip(recorded.lines()).filter(|(now, was)| now != was).collect();
    assert!(digests == recorded, "{changed:#?}");
}
