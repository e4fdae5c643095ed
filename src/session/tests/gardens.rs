//! The gardens on the page: far routes, their search, and the flight.

use super::open;
use crate::picture::{Palette, View};
use crate::puzzles::End;
use crate::puzzles::garden::Garden;
use crate::session::{Mode, Session};

const FAR: &str = "314159265358979324 271828182845904524 999999999999999998 577215664901532860";

impl Session {
    fn view(&self) -> View {
        self.viewport.view(&self.subject(), 1.0)
    }

    fn pixel_of(&self, end: End) -> [f64; 2] {
        self.view().pixel(self.editor.shown().unwrap().handles()[end as usize].1)
    }

    fn shows_the_route(&mut self) -> bool {
        let colours = [Palette::DARK.goal, Palette::DARK.mechanism];
        self.shot().pixels.iter().filter(|it| colours.contains(it)).count() > 100
    }
}

#[test]
fn a_far_query_is_answered_and_drawn_with_little_search() {
    for garden in [Garden::Contest, Garden::Dragon] {
        let mut session = open(FAR, garden);
        let result = session.report().result;
        let (prefix, groups) = result.long_number.unwrap();
        assert_eq!(prefix + &groups.concat(), result.headline);
        assert!(result.outlook.unwrap().contains("years"));
        assert_eq!(result.can_copy_route, garden == Garden::Contest);
        assert!(session.pane().unwrap().exploration().run().found() < 200_000);
        assert!(session.shows_the_route());
        session.go_to(End::Goal);
        for nth in 0..28 {
            assert!(session.shows_the_route(), "{garden:?}, zoom {nth}");
            session.zoom(0.25, [160.0, 120.0]);
        }
    }
}

#[test]
fn a_drag_gives_the_answer_and_the_route_with_no_work_between() {
    for text in [FAR, "-14 10 12 -6"] {
        let mut session = open(&format!("garden dragon\n{text}"), Garden::Dragon);
        let ([x, y], before) = (session.pixel_of(End::Goal), session.headline());
        assert!(session.press([x, y]));
        session.drag([x - 30.0, y + 20.0]);
        let (headline, expected) =
            (session.headline(), open(session.editor.text(), Garden::Dragon).headline());
        assert!(headline == expected && headline != before, "{headline}");
        assert!(session.shows_the_route());
    }
}

#[test]
fn the_camera_keeps_a_far_search_s_frontier_in_view() {
    for garden in [Garden::Contest, Garden::Dragon] {
        let mut session = open(FAR, garden);
        let whole = session.view().camera;
        for frame in 0..=20 {
            while !session.seek_frame(f64::from(frame) / 20.0) {}
            let (pane, grid) = (session.pane().unwrap(), session.viewport.grid(&session.subject()));
            let frontier = pane.exploration().run().frontier(pane.playback().cursor(), 0..usize::MAX);
            let places = pane.exploration().places(&frontier);
            assert!(places.iter().all(|it| session.viewport.shows(grid.footprint(it.footprint).centre())));
            assert!(session.shot().pixels.contains(&Palette::DARK.queue) && grid.cell > 0.05);
        }
        session.fit();
        assert_eq!(session.view().camera, whole);
    }
}

#[test]
fn a_flight_leaves_p_shows_the_whole_route_and_lands_on_q() {
    for garden in [Garden::Contest, Garden::Dragon] {
        for text in [FAR, "200 200 200 202", "2 2 2 2"] {
            let mut session = open(text, garden);
            session.set_mode(Mode::Fly);
            for (fraction, end) in [(0.0, End::Start), (1.0, End::Goal)] {
                session.pan([40.0, 0.0]);
                session.seek(fraction);
                let [x, y] = session.pixel_of(end);
                assert!((x - 160.0).hypot(y - 120.0) < 0.01 && session.view().camera.scale > 10.0);
            }
            session.seek(0.5);
            let (seen, route) = (session.view().visible(), session.pane().unwrap().exploration().solution());
            assert_eq!(seen.join(route.unwrap().bounds()), seen);

            session.seek(0.83);
            let mut linked = open(text, garden);
            linked.restore(session.stored_view());
            linked.settle();
            assert!(linked.shot() == session.shot());
            session.edit(|editor| editor.paste("X..O".into()));
            assert_eq!(session.report().mode, Mode::Inspect);
        }
    }
}

#[test]
fn every_search_and_a_race_give_the_one_answer_and_can_be_filmed() {
    let alone = ["bfs", "dijkstra", "astar", "greedy", "dfs", "two-way"].map(|name| vec![name]);
    for (garden, text) in [(Garden::Contest, FAR), (Garden::Dragon, FAR), (Garden::Dragon, "-14 10 12 -6")] {
        let mut session = open(text, garden);
        let answer = session.headline();
        for names in alone.iter().chain([&vec!["bfs", "astar", "dfs"]]) {
            let contender = |name| serde_json::from_value(serde_json::json!({ "algorithm": name })).unwrap();
            session.set_searches(names.iter().map(contender).collect());
            assert_eq!(session.headline(), answer, "{names:?}");
            let [first, last] = [0.0, 1.0].map(|fraction| {
                while !session.seek_frame(fraction) {}
                session.shot()
            });
            assert!(first != last && session.headline() == answer, "{names:?}");
            assert!(
                session.panes.all().iter().all(|pane| pane.exploration().run().found() < 500_000),
                "{names:?}"
            );
        }
    }
}
