//! Strings and errors, as they cross to and from JavaScript.

use crate::read::ReadError;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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

    #[wasm_bindgen(method, getter)]
    pub fn length(this: &Text) -> usize;

    #[wasm_bindgen(method)]
    fn substring(this: &Text, start: usize) -> Text;

    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &Text, bytes: &mut [u8]) -> Encoded;

    type Encoded;

    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> usize;

    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

impl Text {
    /// wasm-bindgen copies a string one character at a time, which takes longer than reading it.
    pub fn fetch(&self) -> String {
        let (encoder, mut bytes) = (TextEncoder::new(), vec![0; self.length()]);
        let first = encoder.encode_into(self, &mut bytes);
        // What did not fit is not all ASCII, and a UTF-16 unit takes at most three bytes.
        let (rest, written) = (self.substring(first.read()), first.written());
        bytes.resize(written + 3 * rest.length(), 0);
        let more = encoder.encode_into(&rest, &mut bytes[written..]).written();
        bytes.truncate(written + more);
        String::from_utf8(bytes).unwrap_or_default()
    }
}

pub fn all<T: Tsify + serde::Serialize>(records: Vec<T>) -> Result<Vec<Ts<T>>, JsError> {
    Ok(records.into_iter().map(|record| record.into_ts()).collect::<Result<_, _>>()?)
}

pub fn thrown(message: impl std::fmt::Display) -> JsValue {
    js_sys::Error::new(&message.to_string()).into()
}
