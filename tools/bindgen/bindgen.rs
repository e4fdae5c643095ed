//! Writes the JavaScript bindings for a wasm file: `bindgen WASM OUT_DIR`.
//! Cargo.lock holds this at the version of the `wasm-bindgen` library, which the two must share.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out_dir] = arguments.as_slice() else {
        return Err("expected two arguments: the wasm file and the output folder".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out_dir)?;
    Ok(())
}
