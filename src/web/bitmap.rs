//! A picture of a maze, held while the viewer chooses how it is traced.

use super::convert::thrown;
use crate::read::{self, Tracing};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreBitmap(read::Bitmap);

#[wasm_bindgen]
impl CoreBitmap {
    /// Takes rows of red, green, blue and alpha.
    #[wasm_bindgen(constructor)]
    pub fn new(rgba: &[u8], width: usize) -> Self {
        Self(read::Bitmap::new(rgba, width))
    }

    /// A first guess, for the viewer to correct.
    pub fn suggest(&self) -> Result<Ts<Tracing>, JsError> {
        Ok(self.0.suggest().into_ts()?)
    }

    /// Rows of `#` and `.` under a header.
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]
    pub fn trace(&self, tracing: Ts<Tracing>) -> Result<JsValue, JsValue> {
        Ok(self.0.trace(tracing.to_rust().map_err(thrown)?).map_err(thrown)?.into())
    }
}
