//! The session and its pictures, with no browser.

mod drawing;
mod gardens;
mod reading;
mod searches;

use super::{Mode, PlayKey, Session, Stride, Views};
use crate::cell::Cell;
use crate::picture::{Palette, Picture};
use crate::puzzles::garden::Garden;
use crate::puzzles::{Board, End, Piece};
use crate::read::{Format, write_board};

const SMALL: &str = "X.....\n...E..\n.#....\n.....O";
const SPLIT: &str = "X...#..#...O\n....#.......\nsplit 1,4 sends 1,6 2,9\nsoft 2,7 opens 1,8";

fn open(text: &str, garden: Garden) -> Session {
    let mut session = Session::default();
    session.set_size([320.0, 240.0]);
    session.edit(|editor| editor.paste(text.into()));
    session.edit(|editor| editor.choose_garden(garden));
    session.settle();
    session
}

fn board(text: &str) -> Session {
    open(text, Garden::Contest)
}

impl Session {
    pub(super) fn settle(&mut self) {
        while self.work(5000) {}
    }

    pub(super) fn shot(&mut self) -> Picture {
        self.paint(1.0, &Palette::DARK).clone()
    }

    /// The middle of a cell, counted from 1.
    fn at(&self, row: i32, col: i32) -> [f64; 2] {
        self.viewport.grid(&self.subject()).square(Cell::new(row - 1, col - 1)).centre()
    }

    fn click(&mut self, row: i32, col: i32) {
        if !self.press(self.at(row, col)) {
            self.tap(self.at(row, col));
        }
        self.release();
        self.settle();
    }

    fn headline(&self) -> String {
        self.report().result.headline
    }
}

#[test]
fn stepping_back_retraces_every_picture_at_every_stride() {
    for text in [SMALL, SPLIT, "S..#\n.#.G", "2 2 2 4"] {
        for stride in [Stride::Move, Stride::State, Stride::Layer] {
            let mut session = board(text);
            session.clock.set_stride(stride);
            let mut shown = Vec::new();
            while !session.track().unwrap().is_at_end(false) {
                shown.push((session.shot(), session.report().timeline.fraction));
                session.step(true);
                assert!(session.report().timeline.fraction >= shown[shown.len() - 1].1);
            }
            assert!(shown.len() > 2);
            while let Some((picture, _)) = shown.pop() {
                session.step(false);
                assert!(session.shot() == picture, "{text} by {stride:?}, step {}", shown.len());
            }
        }
    }
}

#[test]
fn the_default_speed_finishes_a_large_search_in_ten_seconds_and_the_fastest_in_one() {
    let text = write_board(&Board::generate(Piece::Block, 80, 80, 1).unwrap(), Format::Judge, false);
    for (speed, seconds) in [(None, 10), (Some(1.0), 1)] {
        let mut session = board(&text);
        speed.into_iter().for_each(|speed| session.clock.set_speed(speed));
        session.set_playing(true);
        let frames =
            (1..9999).find(|_| !(session.tick(0.01) && session.clock.is_playing())).unwrap_or(0usize);
        assert!(frames.abs_diff(100 * seconds) < 3, "{frames}");
    }
}

#[test]
fn a_corridor_and_a_frontier_one_cell_wide_stay_visible_from_afar() {
    let holes = format!("{}\n", "#".repeat(3001)).repeat(700);
    let mut session = board(&format!("{holes}X{}O\n{holes}", ".".repeat(2999)));
    session.seek(0.5);
    let picture = session.shot();
    let column = |x: usize| picture.pixels.iter().skip(x).step_by(picture.width).copied();
    assert!(picture.pixels.contains(&Palette::DARK.queue));
    assert!([60, 260].iter().all(|&x| column(x).any(|pixel| pixel != Palette::DARK.background)));
}

#[test]
fn a_garden_zooms_from_a_cell_to_everything_and_back_with_no_drift() {
    for garden in [Garden::Contest, Garden::Dragon] {
        let mut session =
            open("100000000000000000 300000000000000000 100000000000000000 300000000000000000", garden);
        session.zoom(1.0, [100.0, 70.0]);
        let close = session.shot();
        for _ in 0..55 {
            session.zoom(0.5, [100.0, 70.0]);
            assert!(session.shot() != close);
        }
        (0..55).for_each(|_| session.zoom(2.0, [100.0, 70.0]));
        assert!(session.shot() == close);
    }
}

#[test]
fn dragging_p_far_from_the_origin_moves_it_by_exactly_the_cells_dragged() {
    let mut session = board("900000000000000000 2 900000000000000000 6");
    assert!(session.press(session.at(1, 1)));
    session.drag(session.at(2, 4));
    assert_eq!(session.editor.text(), "900000000000000006 0 900000000000000000 6");
}

#[test]
fn an_end_picked_up_off_its_centre_does_not_jump() {
    let mut session = board("0 0 200 200");
    let [x, y] = session.at(-99, 101);
    assert!(session.press([x + 9.0, y - 9.0]));
    session.drag([x + 9.0, y - 9.0]);
    assert_eq!(session.editor.text(), "0 0 200 200");
}

#[test]
fn the_point_under_a_still_pointer_stays_there_through_any_zoom() {
    let mut session = board("0 0 10 10");
    session.hover(Some([300.0, 30.0]));
    let before = session.report().under_pointer;
    [0.25; 20].into_iter().chain([4.0; 20]).for_each(|factor| session.zoom(factor, [300.0, 30.0]));
    assert_eq!(session.report().under_pointer, before);
}

#[test]
fn a_tool_leaves_nothing_behind() {
    let (mut used, mut fresh) = (board("X..O......\n.........."), board("X..O......\n.........."));
    used.set_placing(Some(End::Start));
    used.set_mode(Mode::Check);
    used.check_distances(
        "1 1 0 0\n1 2 1 1\n2 2 1 2\n1 4 0 2\n2 1 0 3\n2 4 0 3\n1 5 1 3\n1 7 0 9".into(),
        crate::check::Assumptions::default(),
    );
    used.settle();
    assert!(used.pane().unwrap().views().everything && !used.report().views.everything);
    used.check_moves("RU".into());
    used.settle();
    for session in [&mut used, &mut fresh] {
        session.set_mode(Mode::Watch);
        session.seek(0.7);
        assert_eq!(session.report().tool_words.unwrap(), "The route, move by move.");
    }
    assert!(used.shot() == fresh.shot());
    used.set_mode(Mode::Inspect);
    assert!(!used.pane().unwrap().views().everything && used.placing().is_none());
    used.set_placing(Some(End::Start));
    used.edit(|editor| editor.paste("X.O".into()));
    assert_eq!(used.placing(), None);
}

#[test]
fn shortest_routes_across_an_open_room_are_counted_as_binomials() {
    for (side, expected) in [(4, "20"), (30, "30067266499541040"), (600, "about 9.9 × 10^358")] {
        let mut cells = vec![vec!['.'; side]; side];
        (cells[0][0], cells[side - 1][side - 1]) = ('S', 'G');
        let mut session = board(&cells.iter().map(String::from_iter).collect::<Vec<_>>().join("\n"));
        session.with_pane(|pane| pane.inspect(pane.exploration().run().goal()));
        session.settle();
        assert_eq!(session.report().inspection.unwrap().routes.unwrap(), expected);
    }
}

#[test]
fn an_impossible_board_says_why() {
    assert_eq!(
        board("X.O").report().result.note.unwrap(),
        "The block can lie on the goal but never stand on it."
    );
    assert!(
        board("X..#.O")
            .report()
            .result
            .note
            .unwrap()
            .contains("never reaches the goal. It gets within 3 cells")
    );
}

#[test]
fn playing_counts_the_moves_left_and_following_the_hints_wins() {
    let press = |session: &mut Session, key| {
        session.press_key(key);
        session.settle();
        session.report().play.unwrap().message
    };
    let keys = [
        ("change", PlayKey::Swap),
        ("go up", PlayKey::Up),
        ("go down", PlayKey::Down),
        ("go left", PlayKey::Left),
        ("go right", PlayKey::Right),
    ];
    let field = write_board(&Board::generate(Piece::Block, 30, 30, 2).unwrap(), Format::Judge, false);
    for text in [SPLIT, &field, "S....#\n.##...\n...#.G", "S....G..S", "aS.AG\nkey a opens A"] {
        let mut session = board(text);
        let best = session.headline();
        session.set_mode(Mode::Play);
        if text == SPLIT {
            assert!(press(&mut session, PlayKey::Up).contains("falls off"));
        }
        assert_eq!(press(&mut session, PlayKey::Undo), format!("{best} left at best."));
        while !session.report().play.unwrap().is_over {
            let hint = press(&mut session, PlayKey::Hint);
            assert!(hint.contains("Hint: "), "{hint}");
            keys.into_iter()
                .filter(|(words, _)| hint.contains(words))
                .for_each(|(_, key)| _ = press(&mut session, key));
        }
        assert_eq!(
            session.report().play.unwrap().message,
            format!("You won in {best}, the fewest possible.")
        );
    }
}

#[test]
fn a_flight_can_be_slowed_to_a_quarter_and_a_rate_holds_whatever_the_length() {
    let mut session = board("0 0 1000 1000");
    session.set_mode(Mode::Fly);
    assert!(session.report().timeline.speed > 0.2);
    session.clock.set_speed(0.0);
    assert!((session.report().timeline.rate - 0.25).abs() < 1e-9);
    let mut session = Session::default();
    session.edit(|editor| editor.paste(SMALL.into()));
    session.clock.set_rate(3.0);
    session.settle();
    assert!((session.report().timeline.rate - 3.0).abs() < 1e-9);
}

#[test]
fn a_link_opens_on_the_same_picture_in_every_mode() {
    let setups: [fn(&mut Session); 4] = [
        |session| {
            session.set_views(Views { tree: true, poses: true, everything: true });
            session.settle();
            session.seek(0.8);
            session.with_pane(|pane| pane.inspect(Some(5)));
            let last = session.report().settings.last().map(|it| it.id);
            session.with_pane(|pane| pane.pick_setting(last));
            session.zoom(1.7, [40.0, 90.0]);
        },
        |session| {
            session.set_mode(Mode::Watch);
            session.seek(0.37);
        },
        |session| {
            session.set_mode(Mode::Play);
            [PlayKey::Right, PlayKey::Right, PlayKey::Swap, PlayKey::Left]
                .into_iter()
                .for_each(|key| session.press_key(key));
            session.tick(9.0);
        },
        |session| {
            session.set_mode(Mode::Check);
            session.check_moves("RRU".into());
        },
    ];
    for (nth, setup) in setups.into_iter().enumerate() {
        let (mut shared, mut opened) = (board(SPLIT), board(SPLIT));
        setup(&mut shared);
        shared.settle();
        assert!(opened.shot() != shared.shot());
        opened.restore(shared.stored_view());
        opened.settle();
        assert!(opened.shot() == shared.shot(), "setup {nth}");
    }
}

#[test]
fn no_run_of_commands_makes_a_session_panic() {
    use crate::cell::Direction;
    let texts = [
        SMALL,
        SPLIT,
        "X.O",
        "S..#\n.#.G",
        "...\n.#.",
        "1 0\n9 1",
        "",
        "2\n0 0 10 10\n4 4 4 4",
        "X..O\n\nX?O\n\nX.\n.O",
        "999999999999999998 2 4 1000000000000000000",
    ];
    let mut rng = fastrand::Rng::with_seed(8);
    let mut session = board(SMALL);
    for _ in 0..6000 {
        let at = [rng.f64() * 400.0 - 40.0, rng.f64() * 300.0 - 30.0];
        let (rank, end) =
            (rng.bool().then(|| rng.usize(..40)), if rng.bool() { End::Start } else { End::Goal });
        match rng.u8(..28) {
            0 => {
                let text = texts[rng.usize(..texts.len())].into();
                if rng.bool() {
                    session.edit(|editor| editor.paste(text));
                } else {
                    session.edit(|editor| editor.type_text(text, rng.bool()));
                }
                session.edit(|editor| {
                    editor.choose_garden(if rng.bool() { Garden::Dragon } else { Garden::Contest });
                });
            }
            1 => session.edit(|editor| editor.select_case(rng.usize(..3))),
            2 => session.set_mode(
                [Mode::Inspect, Mode::Check, Mode::Draw, Mode::Play, Mode::Watch, Mode::Fly][rng.usize(..6)],
            ),
            3 => session.set_views(Views { tree: rng.bool(), poses: rng.bool(), everything: rng.bool() }),
            4 => session.clock.set_stride([Stride::Move, Stride::State, Stride::Layer][rng.usize(..3)]),
            5 | 6 => session.step(rng.bool()),
            7 => session.seek(rng.f64() * 1.2),
            8 => session.set_playing(rng.bool()),
            9 => session.zoom((rng.f64() * 60.0 - 30.0).exp2(), at),
            10 => session.pan(at.map(|it| it * 9.0 - 1000.0)),
            11 => session.go_to(end),
            12 => session.hover(Some(at)),
            13 => _ = session.press(at),
            14 => session.drag(at),
            15 => session.release(),
            16 => session.tap(at),
            17 => session.nudge(Direction::ALL[rng.usize(..4)]),
            18 => session.edit(|editor| editor.undo(rng.bool())),
            19 => session.with_pane(|pane| pane.pick_setting(rank)),
            20 => session.restore(session.stored_view()),
            21 => session.check_moves(["RRU", "RSD", "R9", "UDUD"][rng.usize(..4)].into()),
            22 => session.set_size([rng.f64() * 320.0, rng.f64() * 240.0]),
            23 => session.edit(|editor| editor.open_question()),
            24 => session.edit(|editor| editor.confirm_answers()),
            25 => session
                .edit(|editor| editor.choose_piece(if rng.bool() { Piece::Block } else { Piece::Walker })),
            26 => session.cancel_gesture(),
            _ => session.set_placing(rng.bool().then_some(end)),
        }
        (0..rng.u8(..8)).for_each(|_| _ = session.work(2000));
        session.tick(rng.f64() / 4.0);
        session.report();
        session.paint_timeline([50, 10], 1.0, &Palette::DARK);
        let (size, picture) = (session.viewport.size(), session.paint(1.0, &Palette::LIGHT));
        assert_eq!([picture.width, picture.height], size.map(|side| side.round() as usize));
    }
}
