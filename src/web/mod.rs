//! The only code that knows the browser: the exports, and the canvas that pictures go on.

mod bitmap;
mod canvas;
mod convert;
mod explain;
mod own;
mod page;
mod search;

use wasm_bindgen::prelude::*;

thread_local! {
    static LAST_PANIC: std::cell::Cell<Option<String>> = const { std::cell::Cell::new(None) };
}

#[wasm_bindgen(start)]
fn keep_panic_messages() {
    std::panic::set_hook(Box::new(|panic| LAST_PANIC.set(Some(panic.to_string()))));
}

/// What the core said as it panicked. To JavaScript, a panic is only an "unreachable" trap.
#[wasm_bindgen(js_name = lastPanic)]
pub fn last_panic() -> Option<String> {
    LAST_PANIC.take()
}
