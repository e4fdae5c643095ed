//! A puzzle that nothing else in the crate knows of, to show that the session needs to know none.
//! A frog on a row of stones hops on by 3 or back by 1, and must not land in the water.

use super::{Mode, PlayKey, Session};
use crate::cell::{Cell, Footprint};
use crate::picture::{Bounds, Layout, Painter, Place};
use crate::puzzles::{AnyState, Control, Fault, Ground, Moves, Puzzle, Scenery, Searchable, StateRun, Words};
use crate::search::{Hashed, Move, Plan, Rules, Search};

const STONES: [bool; 9] = [true, true, true, true, false, true, true, true, true];
static HOPS: [Control; 2] = [
    Control::new(["H", "⇒", ""], &["hop"], Cell::new(0, 3)),
    Control::new(["B", "←", ""], &["back"], Cell::new(0, -1)),
];

#[derive(Clone, Copy)]
struct Frog(i32);

impl Rules for Frog {
    type State = i32;

    fn start(&self) -> i32 {
        self.0
    }

    fn move_count(&self, _: i32) -> u8 {
        2
    }

    fn apply(&self, stone: i32, by: u8) -> Option<i32> {
        Some(stone + HOPS[usize::from(by)].offset.col).filter(|&to| STONES.get(to as usize) == Some(&true))
    }

    fn is_goal(&self, stone: i32) -> bool {
        stone == 8
    }
}

impl Moves for Frog {
    fn starts(&self) -> Vec<AnyState> {
        vec![AnyState::pack(self.0)]
    }

    fn is_goal(&self, state: AnyState) -> bool {
        Rules::is_goal(self, state.unpack())
    }

    fn attempt(&self, from: AnyState, by: Move) -> Result<AnyState, Fault> {
        let splash = Fault { words: "lands in the water", blame: "swims", is_fatal: true };
        self.apply(from.unpack(), by as u8).map(AnyState::pack).ok_or(splash)
    }

    fn landing(&self, from: AnyState, by: Move) -> AnyState {
        AnyState::pack(from.unpack::<i32>() + HOPS[by as usize].offset.col)
    }

    fn controls(&self) -> &[Control] {
        &HOPS
    }
}

impl Searchable for Frog {
    fn search_by(&self, starts: &[AnyState], _: &Plan) -> Box<dyn StateRun> {
        Box::new(Search::new(Hashed::new(Self(starts[0].unpack()))))
    }
}

impl Words for Frog {
    fn describe(&self, state: AnyState) -> String {
        format!("stone {}", state.unpack::<i32>())
    }
}

impl Scenery for Frog {
    fn place(&self, state: AnyState) -> Place {
        Place { footprint: Footprint::at(Cell::new(0, state.unpack())), ..Place::default() }
    }

    fn world(&self, _: &Layout) -> Bounds {
        Bounds { low: [0, 0], high: [9, 1] }
    }

    fn paint_ground(&self, painter: &mut Painter, _: Ground) {
        let grid = painter.view.grid(self.origin());
        for col in (0..9).filter(|&col| STONES[col as usize]) {
            painter.picture.fill(grid.square(Cell::new(0, col)), painter.palette.floor);
        }
    }
}

#[test]
fn a_puzzle_of_ones_own_steps_paints_checks_and_plays() {
    let mut session = Session::default();
    session.edit(|editor| editor.open_puzzle(Puzzle::new(Frog(0))));
    session.settle();
    assert_eq!(
        (session.report().result.headline, session.route_text(false)),
        ("4 moves".into(), Some("HHBH".into()))
    );

    let before = session.shot();
    session.step(true);
    let step = session.report().step.unwrap();
    let attempts: Vec<String> = step.attempts.iter().map(|it| format!("{} {}", it.arrow, it.text)).collect();
    assert_eq!(attempts, ["⇒ new: joins the queue at distance 1", "← lands in the water"]);
    assert!(session.shot() != before);
    session.step(false);
    assert!(session.shot() == before);

    session.set_mode(Mode::Check);
    for (moves, verdict) in [
        ("hop back H2", "Shortest"),
        ("HBBH", "Illegal at move 4: H from stone 1 lands"),
        ("HHBBH", "Illegal at move 4"),
        ("H B3 H2 B H", "Move 3 (B from stone 2)"),
    ] {
        session.check_moves(moves.into());
        session.settle();
        let message = session.report().judgement.unwrap().message;
        assert!(message.contains(verdict), "{message}");
    }

    session.set_mode(Mode::Play);
    [PlayKey::Control(0), PlayKey::Hint].into_iter().for_each(|key| session.press_key(key));
    session.settle();
    assert_eq!(session.report().play.unwrap().message, "3 moves left at best. Hint: go hop.");
}
