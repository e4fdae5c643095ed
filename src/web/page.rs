//! The page's one handle on the core. Each method passes straight to the [`Session`], which
//! documents it; only the types change here.
#![expect(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]

use super::canvas;
use super::convert::{Text, all, thrown};
use crate::cell::Direction;
use crate::check::{Assumptions, KeyForm};
use crate::picture::Palette;
use crate::puzzles::garden::Garden;
use crate::puzzles::{Board, Brush, End, Piece, Verb};
use crate::read::{
    Answers, Format, LineRole, MOST_BYTES, Options, RULE_HELP, RuleHelp, upgrade, write_board,
};
use crate::session::{
    CaseRow, Choices, Contender, Mode, PlayKey, Report, Rulers, ScenarioRow, SearchChoices, Session,
    StateRow, StoredView, Stride, Until, Views,
};

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

type Done<T = ()> = Result<T, JsError>;

#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    MOST_BYTES
}

/// The text of a seeded random board for the block, or maze for the walker.
#[wasm_bindgen]
pub fn generate(piece: Ts<Piece>, rows: usize, cols: usize, seed: f64) -> Result<String, JsValue> {
    let piece = piece.to_rust().map_err(thrown)?;
    let board = Board::generate(piece, rows, cols, seed as u64).map_err(thrown)?;
    Ok(write_board(&board, if piece == Piece::Block { Format::Judge } else { Format::Maze }, true))
}

/// The text that reads as a version 1 link's or draft's text did with its options.
#[wasm_bindgen(js_name = upgradeText)]
pub fn upgrade_text(text: &Text, options: Ts<Options>) -> Result<JsValue, JsValue> {
    Ok(upgrade(&text.fetch(), &options.to_rust().map_err(thrown)?).map_err(thrown)?.into())
}

/// A link's view with every field in place. It throws if one is of the wrong kind.
#[wasm_bindgen(js_name = checkedView)]
pub fn checked_view(view: Ts<StoredView>) -> Done<Ts<StoredView>> {
    Ok(view.to_rust()?.into_ts()?)
}

#[derive(serde::Serialize, Tsify)]
pub struct RuleHelps(Vec<RuleHelp>);

/// Every kind of rule line, with what it means.
#[wasm_bindgen(js_name = ruleHelp)]
pub fn rule_help() -> Done<Ts<RuleHelps>> {
    Ok(RuleHelps(RULE_HELP.into()).into_ts()?)
}

/// The algorithms and estimates to choose from.
#[wasm_bindgen(js_name = searchChoices)]
pub fn search_choices() -> Done<Ts<SearchChoices>> {
    Ok(SearchChoices::default().into_ts()?)
}

/// Why a file cannot be a puzzle, if the start of its text shows it to be binary.
#[wasm_bindgen(js_name = binaryRefusal)]
pub fn binary_refusal(head: &str) -> Option<String> {
    crate::read::binary_refusal(head)
}

/// Whether the start of a text shows it to be a Moving AI scenario file.
#[wasm_bindgen(js_name = areScenarios)]
pub fn are_scenarios(head: &str) -> bool {
    crate::read::are_scenarios(head)
}

fn palette(is_dark: bool) -> &'static Palette {
    if is_dark { &Palette::DARK } else { &Palette::LIGHT }
}

/// The palette, as CSS declarations.
#[wasm_bindgen(js_name = paletteCss)]
pub fn palette_css() -> String {
    Palette::css()
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Page(pub(super) Session);

/// Exports methods under their JavaScript names: the session's own, or those of the part that
/// `$through` lends. `name: Type => value` converts an argument.
macro_rules! forward {
    ($through:ident; $($js:ident = $method:ident($($name:ident: $type:ty $(=> $value:expr)?),*) $(-> $result:ty)?;)*) => {
        #[wasm_bindgen]
        impl Page {
            $(
                #[allow(unused_parens, reason = "with no result they are the unit type")]
                #[wasm_bindgen(js_name = $js)]
                pub fn $method(&mut self, $($name: $type),*) -> Result<($($result)?), JsError> {
                    $($(let $name = $value;)?)*
                    Ok(Session::$through(&mut self.0, |part| part.$method($($name),*)))
                }
            )*
        }
    };
}

impl Session {
    fn itself<T>(&mut self, call: impl FnOnce(&mut Self) -> T) -> T {
        call(self)
    }
}

forward! {
    edit;
    open = open(text: Text => text.fetch(), choices: Ts<Choices> => choices.to_rust()?);
    paste = paste(text: Text => text.fetch());
    typeText = type_text(text: Text => text.fetch(), is_same_step: bool);
    undo = undo(is_redo: bool);
    selectCase = select_case(index: usize);
    choosePiece = choose_piece(piece: Ts<Piece> => piece.to_rust()?);
    chooseGarden = choose_garden(garden: Ts<Garden> => garden.to_rust()?);
    chooseFormat = choose_format(format: Option<Ts<Format>> => format.map(|it| it.to_rust()).transpose()?);

    openQuestion = open_question();
    preview = preview(answers: Ts<Answers> => answers.to_rust()?);
    confirmAnswers = confirm_answers();
    closeQuestion = close_question();
}

forward! {
    with_pane;
    inspect = inspect(id: Option<usize>);
    pointAt = point_at(id: Option<usize>);
    pointAtMove = point_at_move(by: Option<u32>);
    pickSetting = pick_setting(id: Option<usize>);
}

forward! {
    with_clock;
    setStride = set_stride(stride: Ts<Stride> => stride.to_rust()?);
    setSpeed = set_speed(speed: f64);
    setRate = set_rate(rate: f64);
    setCalm = set_calm(is_calm: bool);
}

forward! {
    itself;
    work = work(budget: usize) -> bool;
    setStopped = set_stopped(is_stopped: bool);
    setMode = set_mode(mode: Ts<Mode> => mode.to_rust()?);
    watchChecked = watch_checked();
    chooseScenario = choose_scenario(index: usize);
    setViews = set_views(views: Ts<Views> => views.to_rust()?);
    setRulers = set_rulers(rulers: Ts<Rulers> => rulers.to_rust()?);
    restore = restore(view: Ts<StoredView> => view.to_rust()?);
    checkMoves = check_moves(text: Text => text.fetch());
    checkDistances = check_distances(text: Text => text.fetch(), assumptions: Ts<Assumptions> => assumptions.to_rust()?);

    checkExpansions = check_expansions(text: Text => text.fetch(), allows_ties: bool);
    seekTaken = seek_taken(taken: f64);
    focusPane = focus_pane(index: usize);
    runUntil = run_until(until: Ts<Until> => until.to_rust()?, is_forward: Option<bool>);
    stepsText = steps_text(form: Ts<KeyForm> => form.to_rust()?) -> Option<String>;
    predictState = predict_state(id: usize);
    pickMove = pick_move(by: u32);
    predictMoves = predict_moves();

    tick = tick(seconds: f64) -> bool;
    setPlaying = set_playing(is_playing: bool);
    step = step(is_forward: bool);
    seek = seek(fraction: f64);
    seekFrame = seek_frame(fraction: f64) -> bool;
    jumpToInspected = jump_to_inspected();
    routeText = route_text(to_inspected: bool) -> Option<String>;

    cancelGesture = cancel_gesture();
    setSize = set_size(size: Pair => size.numbers());
    fit = fit();
    pan = pan(by: Pair => by.numbers());
    zoom = zoom(factor: f64, about: Pair => about.numbers());
    goTo = go_to(end: Ts<End> => end.to_rust()?);

    hover = hover(at: Option<Pair> => at.map(Pair::numbers));
    press = press(at: Pair => at.numbers()) -> bool;
    drag = drag(to: Pair => to.numbers());
    release = release();
    tap = tap(at: Pair => at.numbers());
    nudge = nudge(direction: u8 => Direction::ALL[usize::from(direction) % 4]);
    enter = enter();
    escape = escape();
    setPlacing = set_placing(end: Option<Ts<End>> => end.map(|it| it.to_rust()).transpose()?);

    addRule = add_rule(line: &str);
    addBrush = add_brush(name: &str);
    setBrush = set_brush(brush: Ts<Brush> => brush.to_rust()?, verb: Ts<Verb> => verb.to_rust()?);
    resizeBoard = resize_board(rows: usize, cols: usize);
    pressKey = press_key(key: Ts<PlayKey> => key.to_rust()?);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "readonly [number, number]")]
    pub type Pair;

    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &Pair, index: u8) -> f64;
}

impl Pair {
    fn numbers(self) -> [f64; 2] {
        [self.get(0), self.get(1)]
    }
}

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn text(&self) -> JsValue {
        self.0.editor().text().into()
    }

    pub fn report(&self) -> Done<Ts<Report>> {
        Ok(self.0.report().into_ts()?)
    }

    #[wasm_bindgen(js_name = storedView)]
    pub fn stored_view(&self) -> Done<Ts<StoredView>> {
        Ok(self.0.stored_view().into_ts()?)
    }

    #[wasm_bindgen(js_name = caseRows)]
    pub fn case_rows(&self, first: usize, count: usize) -> Done<Vec<Ts<CaseRow>>> {
        all(self.0.editor().case_rows(first, count))
    }

    /// Returns what is wrong with one of them, if anything is.
    #[wasm_bindgen(js_name = setSearches)]
    pub fn set_searches(&mut self, searches: Vec<Ts<Contender>>) -> Option<String> {
        let contenders: Result<_, _> =
            searches.into_iter().map(|it| serde_wasm_bindgen::from_value(it.js_value())).collect();
        let message =
            |error: serde_wasm_bindgen::Error| js_sys::Error::from(JsValue::from(error)).message().into();
        contenders.map(|all| self.0.set_searches(all)).err().map(message)
    }

    /// Returns what is wrong with the text, if anything is.
    #[wasm_bindgen(js_name = openScenarios)]
    pub fn open_scenarios(&mut self, text: &Text) -> Option<String> {
        self.0.open_scenarios(&text.fetch()).err().map(|error| error.to_string())
    }

    #[wasm_bindgen(js_name = scenarioRows)]
    pub fn scenario_rows(&self, first: usize, count: usize) -> Done<Vec<Ts<ScenarioRow>>> {
        all(self.0.scenario_rows(first, count))
    }

    #[wasm_bindgen(js_name = lineRoles)]
    pub fn line_roles(&self, first: usize, count: usize) -> Done<Vec<Ts<LineRole>>> {
        all(self.0.editor().line_roles(first, count))
    }

    #[wasm_bindgen(js_name = queueRows)]
    pub fn queue_rows(&self, first: usize, count: usize) -> Done<Vec<Ts<StateRow>>> {
        all(self.0.queue_rows(first, count))
    }

    /// Draws the board, sizing the canvas to the view times `density`.
    pub fn draw(&mut self, context: &Context, density: f64, is_dark: bool) -> Result<(), JsValue> {
        canvas::show(&self.0.paint_stage(density, palette(is_dark)), context)
    }

    #[wasm_bindgen(js_name = drawTimeline)]
    pub fn draw_timeline(
        &mut self,
        context: &Context,
        size: Pair,
        density: f64,
        is_dark: bool,
    ) -> Result<(), JsValue> {
        let size = size.numbers().map(|side| (side * density).round().max(1.0) as usize);
        let lanes = self.0.paint_lanes(size, density, palette(is_dark));
        let top = |nth: usize| lanes[..nth].iter().map(|lane| lane.height).sum();
        canvas::show(
            &lanes.iter().enumerate().map(|(nth, lane)| ([0, top(nth)], lane)).collect::<Vec<_>>(),
            context,
        )
    }
}
