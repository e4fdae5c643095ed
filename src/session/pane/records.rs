//! A moment of the search, as the page's panels read it.

use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StateRow {
    pub id: usize,
    pub text: String,
    pub cost: String,
    /// The estimate of the rest, and the two together, if the search goes by them.
    pub h: Option<String>,
    pub f: Option<String>,
    /// It was found from the goal.
    pub is_backward: bool,
    /// A class of the page's style sheet.
    pub icon: &'static str,
    /// Such as "Bridges: as at the start".
    pub setting: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attempt {
    pub arrow: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'new' | 'seen' | 'fails' | 'waiting'"))]
    pub kind: &'static str,
    /// As the API's events name it, once it has been tried.
    #[serde(skip)]
    pub outcome: Option<&'static str>,
    /// The state that it leads to, if that has been found by now.
    pub id: Option<usize>,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    /// How many states have been taken, and the last of them.
    pub taken: usize,
    pub took: Option<StateRow>,
    /// What has just happened, and why that state was next.
    pub sentence: String,
    pub why: Option<String>,
    pub attempts: Vec<Attempt>,
    /// The pseudocode, each line with its name, and the name of the line that has just run.
    pub code: Vec<(&'static str, String)>,
    pub line: &'static str,
    pub queue_length: usize,
    /// The lists that make up the frontier. Their rows follow each other.
    pub queues: Vec<QueueHeading>,
    pub pointed: Option<usize>,
    /// Its place in the queue, if it is there.
    pub pointed_place: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct QueueHeading {
    pub name: &'static str,
    pub length: usize,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inspection {
    pub state: StateRow,
    pub parent: Option<StateRow>,
    pub by: Option<String>,
    /// How many shortest routes reach it, if they can be counted.
    pub routes: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SettingRow {
    /// The first state that has it.
    pub id: usize,
    pub text: String,
    /// Left out when the queue is too long to count in a frame.
    pub queued: Option<usize>,
}
