//! Motion, pointing and rulers, frame by frame.

use crate::cell::Cell;
use crate::picture::{Mark, Palette, Picture};
use crate::puzzles::{Node, Own, Puzzle, StateSource, Strategy, Traits};
use crate::search::{Cursor, Failure};
use crate::session::Rulers;
use crate::session::{Mode, Session, Stride, Track, Views};

const BLOCK: &str = "X.....\n...E..\n.#....\n.....O";
const MAZE: &str = "S..#\n.#..\n...G";
const KNIGHT: &str = "moves knight\nS....\n.....\n.....\n....G";
const TEXTS: [&str; 6] = [
    BLOCK,
    MAZE,
    KNIGHT,
    "X...#..#...O\n....#.......\nsplit 1,4 sends 1,6 2,9\nsoft 2,7 opens 1,8",
    "S.a\n#A#\n..G\nkey a opens A",
    "2 2 2 4",
];
const FAR: &str = "314159265358979324 271828182845904524 999999999999999998 577215664901532860";

fn open(text: &str) -> Session {
    let mut session = Session::default();
    session.set_size([400.0, 260.0]);
    session.edit(|editor| editor.paste(text.into()));
    session.settle();
    session
}

impl Session {
    fn shot_after(&mut self, seconds: f64) -> Picture {
        self.tick(seconds);
        self.shot()
    }

    /// The seconds for which it goes on moving.
    fn come_to_rest(&mut self) -> f64 {
        (1..2000).find(|_| !self.tick(0.01)).map_or(f64::INFINITY, |frames| f64::from(frames) / 100.0)
    }

    pub(in crate::session) fn paint_timeline(&self, size: [usize; 2], density: f64, palette: &Palette) {
        assert_eq!(
            self.paint_lanes(size, density, palette).iter().map(|lane| lane.height).sum::<usize>(),
            size[1]
        );
    }

    fn expanded(&self) -> usize {
        self.pane().unwrap().exploration().run().expanded()
    }
}

#[test]
fn a_step_moves_and_soon_settles_on_the_picture_that_reduced_motion_shows_at_once() {
    for text in TEXTS {
        for stride in [Stride::Move, Stride::State, Stride::Layer] {
            let (mut moving, mut calm) = (open(text), open(text));
            calm.clock.set_calm(true);
            moving.clock.set_stride(stride);
            calm.clock.set_stride(stride);
            for is_forward in [true, true, false, true, false, false] {
                let before = calm.shot();
                calm.step(is_forward);
                moving.step(is_forward);
                assert!(!calm.tick(0.0));
                assert_eq!(moving.report().timeline.caption, calm.report().timeline.caption);
                let (early, after) = (moving.shot_after(if is_forward { 0.02 } else { 0.32 }), calm.shot());
                assert!(early != before && early != after, "{text} by {stride:?}");
                assert!(moving.come_to_rest() < 0.35);
                assert!(moving.shot() == after, "{text} by {stride:?}");
            }
        }
    }
}

#[test]
fn back_shows_the_same_frames_in_reverse() {
    for text in TEXTS {
        let mut session = open(text);
        session.step(true);
        session.step(true);
        let forwards = session.shot_after(0.17);
        session.step(false);
        assert!(session.shot_after(0.17) == forwards, "{text}");
    }
}

#[test]
fn a_second_press_finishes_the_first_at_once() {
    let [hasty, patient] = [0.05, 9.0].map(|wait| {
        let mut session = open(BLOCK);
        session.step(true);
        session.tick(wait);
        session.step(true);
        session.shot_after(0.1)
    });
    assert!(hasty == patient);
}

#[test]
fn a_pause_at_any_speed_settles_as_soon_as_a_step_does() {
    let row = ".".repeat(90);
    let room = format!("S{row}\n{}{row}G", format!(".{row}\n").repeat(70));
    for speed in [0.0, 0.3, 0.6, 0.95] {
        let mut session = open(&room);
        session.clock.set_speed(speed);
        session.set_playing(true);
        (0..20).for_each(|_| _ = session.tick(0.01));
        session.set_playing(false);
        assert!((0.1..0.36).contains(&session.come_to_rest()), "{speed}");
    }
}

#[test]
fn playing_to_the_goal_draws_the_route_back_and_ends_on_the_picture_of_the_end() {
    let numbers = |picture: &Picture| -> Vec<String> {
        let text = |mark: &Mark| if let Mark::Text { text, .. } = mark { Some(text.clone()) } else { None };
        let mut numbers: Vec<_> = picture.marks.iter().filter_map(text).collect();
        numbers.sort();
        numbers
    };
    for text in TEXTS {
        let (mut played, mut sought) = (open(text), open(text));
        played.set_rulers(Rulers { is_hidden: true, ..Rulers::default() });
        sought.set_rulers(Rulers { is_hidden: true, ..Rulers::default() });
        sought.seek(1.0);
        assert!(!sought.tick(0.0));
        played.set_playing(true);
        while played.pane().unwrap().playback().finale().is_none() {
            assert!(played.tick(0.05));
            played.shot();
        }
        if text == BLOCK {
            let drawn = numbers(&played.shot_after(0.31));
            let whole = numbers(&sought.shot());
            assert!(
                drawn.len() < whole.len()
                    && !drawn.contains(&"0".into())
                    && drawn.contains(&whole[whole.len() - 1])
            );
        }
        while played.tick(0.1) {
            played.shot();
        }
        // Marks that share no spot are drawn in any order.
        assert!(played.shot().pixels == sought.shot().pixels, "{text}");
        assert_eq!(numbers(&played.shot()), numbers(&sought.shot()));
    }
}

#[test]
fn every_search_of_a_race_runs_its_own_route_and_all_end_on_the_picture_of_the_end() {
    let searches = ["two-way", "dfs", "astar", "greedy"]
        .map(|name| serde_json::from_value(serde_json::json!({ "algorithm": name })).unwrap());
    let pixels = |session: &mut Session| -> Vec<_> {
        session.paint_timeline([90, 30], 1.0, &Palette::DARK);
        session.paint_stage(1.0, &Palette::DARK).iter().map(|it| it.1.pixels.clone()).collect()
    };
    for text in &TEXTS[..5] {
        let [mut played, mut sought] = [(); 2].map(|()| {
            let mut session = open(text);
            session.set_searches(searches.to_vec());
            session.settle();
            session
        });
        sought.seek(1.0);
        played.set_playing(true);
        let mut frames_of_finale = [0; 4];
        while played.tick(0.1) {
            pixels(&mut played);
            for (frames, pane) in frames_of_finale.iter_mut().zip(played.panes.all()) {
                *frames += usize::from(pane.playback().finale().is_some());
            }
        }
        assert!(frames_of_finale.iter().all(|&frames| frames > 8), "{text}: {frames_of_finale:?}");
        assert!(pixels(&mut played) == pixels(&mut sought), "{text}");
    }
}

#[test]
fn pointing_at_a_line_of_the_step_shows_the_piece_and_lights_the_state_that_it_leads_to() {
    let mut session = open(MAZE);
    session.step(true);
    session.step(true);
    let mut pictures = vec![session.shot()];
    // From row 2, col 1: back to the start, on to a new cell, off the board, and into a wall.
    for (by, expected) in (0..).zip([Some(0), Some(3), None, None]) {
        session.with_pane(|pane| pane.point_at_move(Some(by)));
        let step = session.report().step.unwrap();
        assert_eq!([step.pointed, step.attempts[by as usize].id], [expected; 2]);
        assert!(!pictures.contains(&session.shot()));
        pictures.push(session.shot());
    }
    session.with_pane(|pane| pane.point_at_move(None));
    assert!(session.shot() == pictures[0]);
}

#[test]
fn a_route_of_very_many_bends_is_drawn_over_all_that_it_covers_with_few_curves() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut row = || (0..400).map(|_| if rng.u8(..10) == 0 { '#' } else { '.' }).collect::<String>();
    let field = (0..400).map(|_| row()).collect::<Vec<_>>().join("\n");
    for moves in ["8", "knight"] {
        let mut session = open(&format!("S{}G\n{field}\nmoves {moves}", ".".repeat(398)));
        session
            .set_searches(vec![serde_json::from_value(serde_json::json!({ "algorithm": "dfs" })).unwrap()]);
        session.settle();
        session.seek(1.0);
        let (picture, pane) = (session.shot(), session.pane().unwrap());
        let (ids, grid) = (&pane.way_to_goal().unwrap().ids, session.viewport.grid(&session.subject()));
        assert!(ids.len() > 10_000, "{moves}: {}", ids.len());
        let is_line =
            |x: usize, y: usize| picture.pixels.get(y * picture.width + x) == Some(&Palette::DARK.text);
        for place in pane.exploration().places(ids).into_iter().step_by(97) {
            let [xs, ys] = pane.layout().centre(grid, place).map(|it| (it - 18.0) as usize..it as usize + 18);
            assert!(ys.into_iter().any(|y| xs.clone().any(|x| is_line(x, y))));
        }
        assert!(
            picture.marks.iter().all(|it| !matches!(it, Mark::Curves { curves, .. } if curves.len() > 3000))
        );
    }
}

#[test]
fn no_line_crosses_a_number() {
    for (text, moves) in [(MAZE, "RRDRU"), (KNIGHT, "")] {
        let mut session = open(text);
        session.set_rulers(Rulers { is_hidden: true, ..Rulers::default() });
        session.set_views(Views { tree: true, ..Views::default() });
        session.set_mode(Mode::Check);
        session.check_moves(moves.into());
        session.settle();
        for fraction in [0.7, 1.0] {
            session.seek(fraction);
            let (picture, mut numbers) = (session.shot(), 0);
            for mark in &picture.marks {
                assert!(!matches!(mark, Mark::Curves { .. }));
                if let Mark::Text { at: [x, y], .. } = *mark {
                    let pixel = |[across, down]: [f64; 2]| {
                        picture.pixels[(y + down) as usize * picture.width + (x + across) as usize]
                    };
                    let around = [[6.0, 0.0], [-6.0, 0.0], [0.0, 6.0], [0.0, -6.0], [6.0, 6.0]];
                    assert_eq!(around.map(pixel), [pixel([0.0; 2]); 5]);
                    numbers += 1;
                }
            }
            assert!(numbers > 2);
        }
    }
}

#[test]
fn the_words_and_the_rulers_follow_the_numbering_of_their_own_session() {
    let (mut own, mut other) = (open(MAZE), open(BLOCK));
    let took = |session: &mut Session| {
        session.seek(0.0);
        session.step(true);
        session.step(true);
        session.report().step.unwrap().took.unwrap().text
    };
    own.set_rulers(Rulers { is_from_zero: true, ..Rulers::default() });
    assert_eq!(took(&mut own), "row 1, col 0");
    own.set_rulers(Rulers { is_from_zero: true, is_xy: true, is_hidden: false });
    own.edit(|editor| editor.paste(BLOCK.into()));
    own.settle();
    assert_eq!(took(&mut own), "x 0, y 1, lying north–south");
    assert_eq!(took(&mut other), "row 2, col 1, lying north–south");
    own.set_mode(Mode::Check);
    own.check_moves("U".into());
    own.settle();
    assert!(own.report().judgement.unwrap().message.contains("from x 0, y 0, standing"));
    let has = |session: &mut Session, number: &str| {
        session.shot().marks.iter().any(|mark| matches!(mark, Mark::Text { text, .. } if text == number))
    };
    assert!(has(&mut other, "6") && has(&mut own, "5") && !has(&mut own, "6"));
}

/// Each number leads to its double and to one more than that, as far as the goal's layer.
struct Doubling(Node);

impl StateSource for Doubling {
    fn expand(&self, node: Node) -> Result<u32, Failure> {
        if node > self.0 { Err("too far".into()) } else { Ok(2) }
    }
    fn neighbour(&self, node: Node, nth: u32) -> Node {
        2 * node + 1 + nth
    }
    fn cost(&self, _: Node, _: u32) -> f64 {
        1.0
    }
    fn is_goal(&self, node: Node) -> bool {
        node == self.0
    }
    fn estimate(&self, _: Node) -> f64 {
        0.0
    }
    fn label(&self, node: Node) -> String {
        format!("n{}", node + 1)
    }
    fn cell(&self, _: Node) -> Cell {
        Cell::default()
    }
}

#[test]
fn a_puzzle_with_no_map_shows_its_current_state_under_its_parent_in_a_tree_of_any_size() {
    for goal in [12, 70_000] {
        let mut session = open("");
        let own = Own::new(std::sync::Arc::new(Doubling(goal)), Traits::default()).unwrap();
        session.open_search(Puzzle::new(own), &Strategy::default());
        session.settle();
        for fraction in [0.5, 0.7, 0.9, 1.0] {
            session.seek(fraction);
            let current = session.pane().unwrap().playback().current().unwrap();
            let number = if fraction < 1.0 { current + 1 } else { goal as usize + 1 };
            let picture = session.shot();
            let [parent, child] = [number / 2, number].map(|number| {
                let at = |mark: &Mark| match mark {
                    Mark::Text { at, text, .. } if *text == format!("n{number}") => Some(*at),
                    _ => None,
                };
                picture.marks.iter().find_map(at).unwrap()
            });
            assert!(parent[1] < child[1] && session.viewport.shows(parent) && session.viewport.shows(child));
            assert_eq!(session.id_in_tree(child), Some(number - 1));
            assert!(picture.marks.len() < 200);
        }
        session.set_playing(true);
        while session.tick(0.07) {
            session.shot();
        }
    }
}

#[test]
fn a_far_query_is_searched_only_a_little_past_what_has_been_watched() {
    let mut session = open(FAR);
    let unwatched = session.expanded();
    assert!(unwatched < 100_000 && session.report().result.progress.is_none());
    for fraction in [0.99, 1.0, 0.99, 1.0] {
        session.seek(fraction);
        session.settle();
    }
    assert_eq!(session.expanded(), unwatched);
    session.step(true);
    assert!(session.pane().unwrap().playback().cursor().taken > unwatched);
    session.set_playing(true);
    for _ in 0..50 {
        session.settle();
        assert!(session.tick(0.1));
    }
    let taken = session.pane().unwrap().playback().cursor().taken;
    assert!(taken > unwatched * 3 / 2 && session.expanded() < taken * 3 / 2);
    session.with_pane(|pane| pane.playback_mut().seek(Cursor::after(300_000)));
    session.settle();
    assert_eq!(session.pane().unwrap().playback().cursor().taken, 300_000);
}

#[test]
fn a_near_query_has_its_whole_timeline_and_is_not_searched_far_past_its_goal() {
    let mut session = open("122 60 68 94");
    session.seek(1.0);
    assert!(session.pane().unwrap().playback().is_at_end(false));
    session.set_views(Views { everything: true, ..Views::default() });
    session.settle();
    assert!((10_000..100_000).contains(&session.expanded()));
}
