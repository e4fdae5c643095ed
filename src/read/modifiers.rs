//! Applies the lines about moves, costs and state to one grid, and refuses those that do not go together.

use super::cells::CellGrid;
use super::error::{TextFault, quote};
use super::legend::{Format, Role};
use super::meaning::Meaning;
use super::rules::{CaseRules, MOST_COST, Modifier, Rule, Said};
use super::symbol::integer;
use crate::puzzles::{Aim, Features, Gait, Kind, Movement, Piece};
use crate::work::Meter;

/// If the lines name more symbols than this, those that the grid lacks get no brush.
const MOST_UNUSED: usize = 64;

/// `is_octile` is what a Moving AI header says.
pub fn movement(rules: CaseRules, is_octile: bool) -> Movement {
    let mut movement =
        Movement { gait: if is_octile { Gait::Octile } else { Gait::Four }, ..Movement::default() };
    for said in rules.modifiers().rev() {
        match &said.value {
            Modifier::Moves(gait) => movement.gait = gait.clone(),
            &Modifier::Turn(turn) => movement.turn = Some(turn),
            &Modifier::Break(count) => movement.breaks = count,
            &Modifier::Climb(most, _) => movement.climb = Some(most),
            _ => {}
        }
    }
    movement
}

fn quoted(modifier: &Modifier) -> String {
    quote(&Rule::Modifier(modifier.clone()).to_string())
}

/// `top` is the place of a fault in a rule from outside the text.
pub fn check(rules: CaseRules, piece: Piece, gait: &Gait, top: usize) -> Result<(), TextFault> {
    let refused = |offset: Option<usize>, message| Err(TextFault::new(offset.unwrap_or(top), message));
    let is_cost = |it: &Modifier| matches!(it, Modifier::Cost(..) | Modifier::DigitCosts);
    let moves = rules.modifiers().find(|it| matches!(it.value, Modifier::Moves(_)));
    let mut others = rules.modifiers().filter(|it| !matches!(it.value, Modifier::Moves(_)));
    if piece == Piece::Block {
        let walking = moves
            .filter(|it| it.value != Modifier::Moves(Gait::Four))
            .or(others.find(|it| !is_cost(&it.value)));
        let aim = rules.aim().map(|said| (Rule::Aim(said.value), said.offset));
        let Some((rule, offset)) = walking.map(|it| (Rule::Modifier(it.value.clone()), it.offset)).or(aim)
        else {
            return Ok(());
        };
        let (rule, cause) = (
            quote(&rule.to_string()),
            if rules.piece().is_some() { "" } else { ", which this grid implies" },
        );
        return refused(
            offset,
            format!("{rule} does not go with “piece block”{cause}: it needs “piece walker”"),
        );
    }
    let (is_allowed, reason): (&dyn Fn(&Modifier) -> bool, _) = match gait {
        Gait::Four => return Ok(()),
        Gait::Slide => {
            (&|it| matches!(it, Modifier::Collect(_)), "a slide takes only starts, goals and “collect”")
        }
        Gait::Octile => (&is_cost, "octile moves take only starts, goals and costs"),
        _ => (&|it| !matches!(it, Modifier::Turn(_)), "turns need “moves 4”"),
    };
    let Some(Said { value, offset }) = others.find(|it| !is_allowed(&it.value)) else { return Ok(()) };
    let moves = moves.map_or("“type octile”".into(), |it| quoted(&it.value));
    refused(*offset, format!("{} does not go with {moves}: {reason}", quoted(value)))
}

/// What the lines say of one symbol. The first line to say a thing wins. An end is never a door.
fn kind_of(symbol: &str, rules: CaseRules, keys: &[&String], is_end: bool) -> Kind {
    let bit = |key: &String| keys.iter().position(|it| *it == key).map_or(0, |nth| 1 << nth);
    let place = |symbols: &[String]| symbols.iter().position(|it| it == symbol);
    let mut kind = Kind::plain(symbol.into());
    for scope in rules.0.into_iter().rev() {
        // Within one scope, a symbol's own cost wins over its number.
        if scope.modifiers.iter().any(|it| it.value == Modifier::DigitCosts) {
            kind.cost = integer(symbol).map_or(kind.cost, |it| u32::try_from(it).unwrap_or(u32::MAX));
        }
        let mut lock = 0;
        for said in &scope.modifiers {
            match &said.value {
                Modifier::Cost(symbols, cost) if place(symbols).is_some() => kind.cost = *cost,
                Modifier::Collect(symbols) => kind.is_item |= place(symbols).is_some(),
                Modifier::Climb(_, heights) => kind.height = place(heights).map(|it| it as u32),
                Modifier::Keys(own, doors) => {
                    kind.key |= place(own).map_or(0, |nth| bit(&own[nth]));
                    for (nth, _) in doors.iter().enumerate().filter(|it| it.1 == symbol && !is_end) {
                        lock |= if own.len() == doors.len() {
                            bit(&own[nth])
                        } else {
                            own.iter().fold(0, |all, it| all | bit(it))
                        };
                    }
                }
                _ => {}
            }
        }
        kind.lock = if lock == 0 { kind.lock } else { lock };
    }
    kind
}

/// Whether a grid is a Pacman layout with several dots, which are then to be collected.
pub fn has_dots(grid: &CellGrid, meaning: &Meaning, rules: CaseRules, piece: Piece) -> bool {
    meaning.legend.is_some_and(|legend| legend.format == Format::Pacman)
        && piece == Piece::Walker
        && rules.role(".").is_none()
        && meaning.codes(Role::Goal).any(|code| code == b'.')
        && grid.cells_with(b'.').nth(1).is_some()
}

/// Whether a `W` is a Moving AI map's water. To the block it is a wall.
pub fn has_water(meaning: &Meaning, rules: CaseRules, piece: Piece) -> bool {
    meaning.legend.is_some_and(|legend| legend.format == Format::MovingAi)
        && piece == Piece::Walker
        && rules.role("W").is_none()
}

pub async fn features(
    grid: &CellGrid<'_>,
    meaning: &Meaning,
    rules: CaseRules<'_>,
    piece: Piece,
    top: usize,
    meter: &Meter,
) -> Result<Features, TextFault> {
    let (has_dots, has_water) = (has_dots(grid, meaning, rules, piece), has_water(meaning, rules, piece));
    if rules.modifiers().next().is_none() && !has_dots && !has_water {
        return Ok(Features::default());
    }
    let mut keys: Vec<&String> = Vec::new();
    for said in rules.modifiers() {
        for key in if let Modifier::Keys(own, _) = &said.value { &own[..] } else { &[] } {
            keys.extend((!keys.contains(&key)).then_some(key));
            if keys.len() > u64::BITS as usize {
                return Err(TextFault::new(said.offset.unwrap_or(top), "this is past the limit of 64 keys"));
            }
        }
    }
    let in_grid: Vec<String> = meaning.roles.iter().map(|it| grid.symbol(it.0)).collect();
    let digits = (0..10).filter(|_| rules.has_digit_costs()).map(|digit| digit.to_string());
    let named = rules.modifiers().flat_map(|said| said.value.symbols().cloned()).chain(digits);
    let (mut kinds, mut kind_by_code) = (Vec::<Kind>::new(), [0; 256]);
    // In the order of the lines, so that drawing on the grid does not renumber them.
    for symbol in named.take(MOST_UNUSED).chain(in_grid.iter().cloned()) {
        let coded = in_grid.iter().position(|it| *it == symbol).map(|nth| meaning.roles[nth]);
        let role = coded.map_or_else(|| rules.role(&symbol), |it| it.1);
        let mut kind = kind_of(&symbol, rules, &keys, role.is_some_and(|it| Role::ENDS.contains(&it)));
        (kind.is_item, kind.is_water) =
            (kind.is_item || (has_dots && symbol == "."), has_water && symbol == "W");
        if kind.cost > MOST_COST && role.is_some_and(|it| !it.is_solid()) {
            let cell = coded.and_then(|it| grid.cells_with(it.0).next()).unwrap_or_default();
            return Err(grid.fault(cell, format!("{} is not a cost from 0 to 100,000,000", quote(&symbol))));
        }
        let is_plain = kind == Kind::plain(symbol.clone()) && !rules.modifies(&symbol);
        if !is_plain && kind.cost <= MOST_COST && kinds.iter().all(|it| it.symbol != symbol) {
            kinds.push(kind);
            let too_many = |_| TextFault::new(top, "this is past the limit of 255 kinds of cell");
            let place = u8::try_from(kinds.len()).map_err(too_many)?;
            coded.into_iter().for_each(|(code, _)| kind_by_code[usize::from(code)] = place);
        }
    }
    let filler = if grid.has_spaces { kind_by_code[usize::from(b' ')] } else { 0 };
    let fill = |kinds: &mut [u8], codes: &[u8]| {
        for (kind, &code) in kinds.iter_mut().zip(codes) {
            *kind = kind_by_code[usize::from(code)];
        }
    };
    let kind_by_cell =
        if kinds.is_empty() { Vec::new() } else { grid.per_cell(0, filler, meter, fill).await };
    Ok(Features::new(kinds, kind_by_cell, keys.into_iter().cloned().collect()))
}

/// Whether a board needs no goal cell.
pub fn can_do_without_goal(features: &Features, aim: Aim) -> bool {
    aim != Aim::Goals || features.present().any(|kind| kind.is_item)
}
