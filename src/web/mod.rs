//! The only code that knows the browser: the exports, and the canvas that pictures go on.

mod canvas;
mod page;
mod search;

use crate::read::ReadError;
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

/// An `Error` with `line` and `column` properties.
impl From<ReadError> for JsValue {
    fn from(error: ReadError) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("ReadError");
        for (name, value) in [("line", error.line), ("column", error.column)] {
            let _ = js_sys::Reflect::set(&thrown, &name.into(), &value.into());
        }
        thrown.into()
    }
}

#[wasm_bindgen]
extern "C" {
    /// A string that is still on the JavaScript side.
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;

    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &Text) -> Vec<u8>;
}

impl Text {
    /// wasm-bindgen copies a string one character at a time, which takes longer than reading it.
    fn fetch(&self) -> String {
        String::from_utf8(TextEncoder::new().encode(self)).unwrap_or_default()
    }
}

fn thrown(message: impl std::fmt::Display) -> JsValue {
    js_sys::Error::new(&message.to_string()).into()
}
