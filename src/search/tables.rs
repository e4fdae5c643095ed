//! Remembers states in a dense table for each setting that is reached.
//!
//! A table is made of pages, each of which is made when the search first touches it. So a setting
//! that only a corner of the board can be reached in costs little.

use super::cost::Cost;
use super::rules::{Failure, Rules, Successor};
use super::run::Id;
use super::visited::Seen;
use crate::memory;
use rustc_hash::FxHashMap;

const PAGE: usize = 64;
/// Of four bytes each.
const MOST_WORDS: usize = 1 << 27;
pub const UNSEEN: u32 = u32::MAX;

/// All that a state holds besides its slot, such as the keys.
pub type Setting = (u64, u32);

/// Rules whose states are each a slot of a table, and a setting that says which table.
pub trait Tabled: Rules {
    fn slot_count(&self) -> usize;
    fn slot(&self, state: Self::State) -> (Setting, usize);

    /// The [`successors`](Rules::successors) of a state that is taken at a cost of `so_far`, less any that
    /// earlier calls have shown cannot go in the frontier again.
    #[inline(always)]
    fn promising(
        &mut self,
        state: Self::State,
        _so_far: Cost,
        _reentry: Reentry,
        found: &mut Vec<Successor<Self::State>>,
    ) -> Result<(), Failure> {
        self.successors(state, found)
    }
}

/// When a state that has been found goes in the frontier again. One that has been taken never does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reentry {
    Never,
    IfWaiting,
    IfCheaper,
}

#[derive(Debug, thiserror::Error)]
#[error("the search's tables passed the limit of 512 MB, so the answer is not known")]
struct TooManySettings;

pub struct Tables {
    /// Each table's list of where its pages are, and the pages themselves, which hold ids.
    words: Vec<u32>,
    pages: usize,
    list_by_setting: FxHashMap<Setting, u32>,
    /// Most moves stay in their setting.
    latest: Option<(Setting, u32)>,
}

impl Tables {
    pub fn with_slots(slots: usize) -> Self {
        let pages = slots.div_ceil(PAGE);
        Self { words: Vec::new(), pages, list_by_setting: FxHashMap::default(), latest: None }
    }

    pub fn get(&self, (setting, slot): (Setting, usize)) -> Option<Id> {
        let page = self.words[*self.list_by_setting.get(&setting)? as usize + slot / PAGE];
        let id = if page == UNSEEN { UNSEEN } else { self.words[page as usize + slot % PAGE] };
        (id != UNSEEN).then_some(id as usize)
    }

    /// The id in a slot, or [`UNSEEN`].
    #[inline(always)]
    pub fn entry(&mut self, (setting, slot): (Setting, usize)) -> Result<&mut u32, Failure> {
        let list = match self.latest {
            Some((latest, list)) if latest == setting => list,
            _ => self.turn_to(setting)?,
        };
        let listed = list as usize + slot / PAGE;
        if self.words[listed] == UNSEEN {
            self.words[listed] = self.allocate(PAGE)?;
        }
        let page = self.words[listed] as usize;
        Ok(&mut self.words[page + slot % PAGE])
    }

    fn turn_to(&mut self, setting: Setting) -> Result<u32, Failure> {
        let known = self.list_by_setting.get(&setting).copied();
        let list = known.map_or_else(|| self.allocate(self.pages), Ok)?;
        self.list_by_setting.extend(known.is_none().then_some((setting, list)));
        self.latest = Some((setting, list));
        Ok(list)
    }

    #[cold]
    fn allocate(&mut self, count: usize) -> Result<u32, Failure> {
        let first = self.words.len();
        if first + count > MOST_WORDS {
            return Err(TooManySettings.into());
        }
        memory::make_room(&mut self.words, first + count, MOST_WORDS)?;
        self.words.resize(first + count, UNSEEN);
        Ok(first as u32)
    }
}

impl<P: Tabled> Seen<P> for Tables {
    const WEIGHT: usize = 12;

    fn new(rules: &P) -> Self {
        Self::with_slots(rules.slot_count())
    }

    fn id(&self, rules: &P, found: &[P::State], state: P::State) -> Option<Id> {
        self.get(rules.slot(state)).filter(|&id| id < found.len())
    }

    #[inline(always)]
    fn insert(&mut self, rules: &P, found: &[P::State], state: P::State) -> Result<bool, Failure> {
        let id = self.entry(rules.slot(state))?;
        let is_new = *id == UNSEEN;
        if is_new {
            *id = found.len() as u32;
        }
        Ok(is_new)
    }
}
